/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/actions/muster.h"
#include "core/rules/season/season.h"

#include <glib/gi18n-lib.h>

static gboolean
sit_out (OrbatTurn *turn, GError **error)
{
  OrbatCampaign *campaign = turn->campaign;
  OrbatForce *force = orbat_turn_read_force (turn, turn->action, error);
  gboolean away =
    !orbat_json_has (turn->action, "away") || orbat_json_get_flag (turn->action, "away");

  if (!force)
    return FALSE;

  force->away_week = away ? campaign->week : 0;
  ORBAT_TELL (turn, force, NULL, SAT_OUT, .a = campaign->week, .b = away);

  for (guint i = 0; away && i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    if (battle->state == ORBAT_BATTLE_PLANNED && orbat_battle_find_party (battle, force->id)) {
      orbat_turn_tell_battle (turn, battle, ORBAT_EFFECT_POSTPONED, battle->points);
      orbat_turn_edit_battle (turn, battle)->state = ORBAT_BATTLE_POSTPONED;
    }
  }
  return TRUE;
}

static gboolean
retire (OrbatTurn *turn, GError **error)
{
  OrbatForce *force = orbat_turn_read_force (turn, turn->action, error);

  if (!force)
    return FALSE;
  if (force->retired)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("%s has already retired."), force->name);

  force->retired = TRUE;
  ORBAT_TELL (turn, force, NULL, RETIRED, .a = 0);

  for (guint i = 0; i < turn->campaign->battles->len; i++) {
    const OrbatBattle *battle = turn->campaign->battles->pdata[i];

    if (orbat_battle_is_open (battle) && orbat_battle_find_party (battle, force->id)) {
      orbat_turn_tell_battle (turn, battle, ORBAT_EFFECT_PLAN_CANCELLED, battle->points);
      orbat_turn_edit_battle (turn, battle)->state = ORBAT_BATTLE_CANCELLED;
    }
  }
  return TRUE;
}

static gboolean
return_to_campaign (OrbatTurn *turn, GError **error)
{
  OrbatForce *force = orbat_turn_read_force (turn, turn->action, error);

  if (!force)
    return FALSE;
  if (!force->retired)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("%s has not retired."), force->name);

  force->retired = FALSE;
  ORBAT_TELL (turn, force, NULL, RETURNED, .a = 0);
  return TRUE;
}

static void
award (OrbatTurn *turn, const OrbatBattle *battle, OrbatParty *party, int rp, int territory)
{
  OrbatForce *force = orbat_turn_edit_party_force (turn, party);

  party->territory = territory;
  orbat_turn_gain_territory (turn, force, battle->week, territory, FALSE);
  orbat_turn_gain_rp (turn, force, rp);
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
bye (OrbatTurn *turn, GError **error)
{
  const OrbatRuleSet *rules = turn->campaign->rules;
  OrbatForce *force = orbat_turn_read_force (turn, turn->action, error);
  g_autoptr (OrbatBattle) battle = force ? orbat_turn_new_battle (turn, NULL, error) : NULL;

  if (!battle || !check_bye (turn->campaign, force, battle->week, error))
    return FALSE;

  battle->state = ORBAT_BATTLE_BYE;
  ORBAT_TELL (turn, force, NULL, BYE, .a = battle->id, .b = battle->week);
  if (!is_due_a_bye (turn->campaign, force))
    ORBAT_TELL (turn, force, NULL, SECOND_BYE, .a = 0);
  award (turn, battle, orbat_battle_add_party (battle, force->id, 1), rules->bye_rp,
         rules->bye_territory);
  orbat_turn_put_battle (turn, g_steal_pointer (&battle), NULL);
  return TRUE;
}

/* "force" came, and so did its allies; the other side of the plan did not. */
static gboolean
no_show (OrbatTurn *turn, GError **error)
{
  const OrbatRuleSet *rules = turn->campaign->rules;
  const OrbatBattle *plan =
    orbat_turn_check_running (turn, error) ? orbat_turn_read_plan (turn, error) : NULL;
  const OrbatForce *force = plan ? orbat_turn_read_force (turn, turn->action, error) : NULL;
  const OrbatParty *present = force ? orbat_battle_find_party (plan, force->id) : NULL;
  OrbatBattle *battle;
  int side;

  if (!force)
    return FALSE;
  if (!present)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("%s is not in the plan for battle %d."),
                       force->name, plan->id);

  side = present->side;
  battle = orbat_turn_edit_battle (turn, plan);
  battle->state = ORBAT_BATTLE_NO_SHOW;
  battle->entry = turn->context->entry;
  battle->winner = battle->result = side;
  orbat_turn_tell_battle (turn, battle, ORBAT_EFFECT_NO_SHOW, side);

  for (guint i = 0; i < battle->parties->len; i++) {
    OrbatParty *party = battle->parties->pdata[i];

    g_ptr_array_set_size (party->muster, 0);
    if (party->side == side)
      award (turn, battle, party, rules->no_show_rp, rules->no_show_territory);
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
