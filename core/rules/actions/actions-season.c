/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/actions/muster.h"
#include "core/rules/season/season.h"

#include <glib/gi18n-lib.h>

static gboolean
sit_out (OrbatDraft *draft, GError **error)
{
  OrbatCampaign *campaign = draft->campaign;
  OrbatForce *force = orbat_draft_read_force (draft, draft->action, error);
  gboolean away =
    !orbat_json_has (draft->action, "away") || orbat_json_get_flag (draft->action, "away");

  if (!force)
    return FALSE;

  force->away_week = away ? campaign->week : 0;
  ORBAT_TELL (draft, force, NULL, SAT_OUT, .week = campaign->week, .away = away);

  for (guint i = 0; away && i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    if (battle->state == ORBAT_BATTLE_PLANNED && orbat_battle_find_party (battle, force->id)) {
      orbat_draft_tell_battle (draft, battle, ORBAT_EFFECT_POSTPONED);
      orbat_draft_edit_battle (draft, battle)->state = ORBAT_BATTLE_POSTPONED;
    }
  }
  return TRUE;
}

static gboolean
retire (OrbatDraft *draft, GError **error)
{
  OrbatForce *force = orbat_draft_read_force (draft, draft->action, error);

  if (!force)
    return FALSE;
  if (force->retired)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("%s has already retired."), force->name);

  force->retired = TRUE;
  ORBAT_TELL (draft, force, NULL, RETIRED);

  for (guint i = 0; i < draft->campaign->battles->len; i++) {
    const OrbatBattle *battle = draft->campaign->battles->pdata[i];

    if (orbat_battle_is_open (battle) && orbat_battle_find_party (battle, force->id))
      orbat_draft_cancel_plan (draft, battle);
  }
  return TRUE;
}

static gboolean
return_to_campaign (OrbatDraft *draft, GError **error)
{
  OrbatForce *force = orbat_draft_read_force (draft, draft->action, error);

  if (!force)
    return FALSE;
  if (!force->retired)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("%s has not retired."), force->name);

  force->retired = FALSE;
  ORBAT_TELL (draft, force, NULL, RETURNED);
  return TRUE;
}

static void
award (OrbatDraft *draft, const OrbatBattle *battle, OrbatParty *party, int rp, int territory)
{
  OrbatForce *force = orbat_draft_edit_party_force (draft, party);

  party->territory = territory;
  orbat_draft_gain_territory (draft, force, battle->week, territory, FALSE);
  orbat_draft_gain_rp (draft, force, rp);
}

static gboolean
check_bye (const OrbatCampaign *campaign, const OrbatForce *force, int week, GError **error)
{
  if (force->retired || force->away_week == week)
    return orbat_fail (error, ORBAT_ERROR_REFUSED,
                       _ ("%s is not playing in week %d, so it gets no bye."), force->name, week);

  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    if (battle->state == ORBAT_BATTLE_BYE && battle->week == week &&
        orbat_battle_find_party (battle, force->id))
      return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("%s has already had a bye in week %d."),
                         force->name, week);
  }
  return TRUE;
}

static gboolean
is_due_a_bye (const OrbatCampaign *campaign, const OrbatForce *force)
{
  int byes = orbat_campaign_count_byes (campaign, force->id);

  for (guint i = 0; byes && i < campaign->forces->len; i++) {
    const OrbatForce *other = campaign->forces->pdata[i];

    if (!other->retired && other->away_week != campaign->week &&
        orbat_campaign_count_byes (campaign, other->id) < byes)
      return FALSE;
  }
  return TRUE;
}

static gboolean
bye (OrbatDraft *draft, GError **error)
{
  const OrbatRuleSet *rules = draft->campaign->rules;
  OrbatForce *force = orbat_draft_read_force (draft, draft->action, error);
  g_autoptr (OrbatBattle) battle = force ? orbat_draft_new_battle (draft, NULL, error) : NULL;

  if (!battle || !check_bye (draft->campaign, force, battle->week, error))
    return FALSE;

  battle->state = ORBAT_BATTLE_BYE;
  ORBAT_TELL (draft, force, NULL, BYE, .battle = battle->id, .week = battle->week);
  if (!is_due_a_bye (draft->campaign, force))
    ORBAT_TELL (draft, force, NULL, SECOND_BYE);
  award (draft, battle, orbat_battle_add_party (battle, force->id, 1), rules->bye_rp,
         rules->bye_territory);
  orbat_draft_put_battle (draft, g_steal_pointer (&battle), NULL);
  return TRUE;
}

/* "force" came, and so did its allies; the other side of the plan did not. */
static gboolean
no_show (OrbatDraft *draft, GError **error)
{
  const OrbatRuleSet *rules = draft->campaign->rules;
  const OrbatBattle *plan =
    orbat_draft_check_running (draft, error) ? orbat_draft_read_plan (draft, error) : NULL;
  const OrbatForce *force = plan ? orbat_draft_read_force (draft, draft->action, error) : NULL;
  const OrbatParty *present = force ? orbat_battle_find_party (plan, force->id) : NULL;
  OrbatBattle *battle;
  int side;

  if (!force)
    return FALSE;
  if (!present)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("%s is not in the plan for battle %d."),
                       force->name, plan->id);

  side = present->side;
  battle = orbat_draft_edit_battle (draft, plan);
  battle->state = ORBAT_BATTLE_NO_SHOW;
  battle->entry = draft->context->entry;
  battle->winner = battle->result = side;
  orbat_draft_tell_battle (draft, battle, ORBAT_EFFECT_NO_SHOW);

  for (guint i = 0; i < battle->parties->len; i++) {
    OrbatParty *party = battle->parties->pdata[i];

    g_ptr_array_set_size (party->muster, 0);
    if (party->side == side)
      award (draft, battle, party, rules->no_show_rp, rules->no_show_territory);
  }
  return TRUE;
}

const OrbatActionType orbat_season_actions[] = {
  { "sit-out", sit_out, ORBAT_KEYS (ORBAT_FORCE_KEYS, { "away", ORBAT_KEY_FLAG }) },
  { "retire", retire, ORBAT_KEYS (ORBAT_FORCE_KEYS) },
  { "return", return_to_campaign, ORBAT_KEYS (ORBAT_FORCE_KEYS) },
  { "bye", bye,
    ORBAT_KEYS (ORBAT_FORCE_KEYS, ORBAT_ID_KEY ("id", FALSE),
                { "week", ORBAT_KEY_NUMBER, FALSE, 1, ORBAT_MAX_WEEKS }) },
  { "no-show", no_show, ORBAT_KEYS (ORBAT_FORCE_KEYS, ORBAT_ID_KEY ("plan", TRUE)) },
  { NULL },
};
