/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/actions/ground.h"
#include "core/rules/actions/muster.h"
#include "core/rules/model/round.h"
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
  orbat_set_text (&force->attack, "");
  ORBAT_TELL (draft, force, NULL, RETIRED);
  orbat_draft_warn_of_empty_ground (draft, (OrbatHolder){ force->id, "" });
  orbat_draft_warn_of_empty_ground (draft, (OrbatHolder){ 0, force->alliance });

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
compensate (OrbatDraft *draft, const OrbatBattle *battle, OrbatParty *party, int rp, int territory)
{
  OrbatForce *force = orbat_draft_edit_party_force (draft, party);
  guint told = draft->effects->len;

  party->territory = territory;
  orbat_draft_gain_territory (draft, force, battle->week, territory, FALSE);
  orbat_draft_hide_territory (draft, told);
  orbat_draft_gain_rp (draft, force, rp);
}

static gboolean
check_bye (const OrbatCampaign *campaign, const OrbatForce *force, int week, GError **error)
{
  if (force->retired || force->away_week == week)
    return orbat_fail (
      error, ORBAT_ERROR_REFUSED,
      orbat_round_text (campaign, _ ("%s is not playing in week %d, so it gets no bye.")),
      force->name, week);

  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    if (battle->state == ORBAT_BATTLE_BYE && battle->week == week &&
        orbat_battle_find_party (battle, force->id))
      return orbat_fail (error, ORBAT_ERROR_REFUSED,
                         orbat_round_text (campaign, _ ("%s has already had a bye in week %d.")),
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
  compensate (draft, battle, orbat_battle_add_party (battle, force->id, 1), rules->bye_rp,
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
  battle->sequence = ++draft->campaign->decided_battles;
  orbat_draft_tell_battle (draft, battle, ORBAT_EFFECT_NO_SHOW);
  orbat_draft_move_front (draft, battle);

  for (guint i = 0; i < battle->parties->len; i++) {
    OrbatParty *party = battle->parties->pdata[i];

    g_ptr_array_set_size (party->muster, 0);
    if (party->side == side)
      compensate (draft, battle, party, rules->no_show_rp, rules->no_show_territory);
  }
  return TRUE;
}

/* Each name is a column of the standings. */
static gboolean
has_room_for_name (const OrbatCampaign *campaign, gboolean of_alliances, const char *name)
{
  g_autoptr (GPtrArray) names = orbat_campaign_list_award_names (campaign, of_alliances);

  return names->len < ORBAT_MAX_AWARD_NAMES ||
         g_ptr_array_find_with_equal_func (names, name, (GEqualFunc) orbat_same_name, NULL);
}

static gboolean
give_award (OrbatDraft *draft, GError **error)
{
  const char *typed = orbat_json_get_text (draft->action, "alliance", NULL);
  const char *alliance = typed ? orbat_campaign_find_alliance (draft->campaign, typed) : "";
  g_autofree char *name = orbat_json_dup_name (draft->action, "name");
  OrbatAward award = { 0, (char *) alliance, name, orbat_json_get_int (draft->action, "points", 0),
                       draft->campaign->week };
  const OrbatForce *force = NULL;

  if (orbat_json_has (draft->action, "force") == (typed != NULL))
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("An award goes to either a “force” or an “alliance”."));
  if (!alliance)
    return orbat_refuse (error, "alliance", ORBAT_ERROR_NOT_FOUND,
                         _ ("There is no alliance called “%s”."), typed);
  if (draft->campaign->awards->len >= ORBAT_MAX_AWARDS)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("A campaign can have at most %d awards."),
                       ORBAT_MAX_AWARDS);
  if (!has_room_for_name (draft->campaign, typed != NULL, name))
    return orbat_refuse (error, "name", ORBAT_ERROR_REFUSED,
                         _ ("Awards can have at most %d different names."), ORBAT_MAX_AWARD_NAMES);
  if (!typed) {
    force = orbat_draft_read_force (draft, draft->action, error);
    if (!force)
      return FALSE;
    award.force = force->id;
  }

  orbat_draft_add_award (draft, &award);
  ORBAT_TELL (draft, force, NULL, AWARDED, .subject = alliance, .text = name,
              .points = award.points);
  return TRUE;
}

const OrbatActionType orbat_season_actions[] = {
  { "award", give_award,
    ORBAT_KEYS (ORBAT_DO_KEY, { "force", ORBAT_KEY_REFERENCE }, ORBAT_NAME_KEY ("alliance", FALSE),
                ORBAT_NAME_KEY ("name", TRUE),
                { "points", ORBAT_KEY_NUMBER, TRUE, -ORBAT_MAX_POINTS, ORBAT_MAX_POINTS }) },
  { "sit-out", sit_out, ORBAT_KEYS (ORBAT_FORCE_KEYS, { "away", ORBAT_KEY_FLAG }) },
  { "retire", retire, ORBAT_KEYS (ORBAT_FORCE_KEYS) },
  { "return", return_to_campaign, ORBAT_KEYS (ORBAT_FORCE_KEYS) },
  { "bye", bye,
    ORBAT_KEYS (ORBAT_FORCE_KEYS, ORBAT_ID_KEY ("id", FALSE),
                { "week", ORBAT_KEY_NUMBER, FALSE, 1, ORBAT_MAX_WEEKS }) },
  { "no-show", no_show, ORBAT_KEYS (ORBAT_FORCE_KEYS, ORBAT_ID_KEY ("plan", TRUE)) },
  { NULL },
};
