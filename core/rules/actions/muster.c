/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/actions/loan.h"
#include "core/rules/actions/muster.h"
#include "core/rules/model/round.h"
#include "core/rules/season/breaches.h"
#include "core/rules/season/fixtures.h"
#include "core/rules/table/add-ons.h"

#include <glib/gi18n-lib.h>

const OrbatKey orbat_arrival_keys[] = {
  { "unit", ORBAT_KEY_REFERENCE },
  ORBAT_NAME_KEY ("borrowed", FALSE),
  ORBAT_NAME_KEY ("by", TRUE),
  ORBAT_COUNT_KEY ("carrier", 0),
  { NULL },
};

const OrbatBattle *
orbat_draft_read_plan (OrbatDraft *draft, GError **error)
{
  int id = orbat_json_get_int (draft->action, "plan", 0);
  const OrbatBattle *plan = orbat_campaign_get_battle (draft->campaign, id);

  if (!plan)
    orbat_refuse (error, "plan", ORBAT_ERROR_NOT_FOUND,
                  _ ("There is no planned battle with the id %d."), id);
  else if (plan->state == ORBAT_BATTLE_CANCELLED)
    orbat_refuse (error, "plan", ORBAT_ERROR_REFUSED, _ ("Battle %d was cancelled."), id);
  else if (!orbat_battle_is_open (plan))
    orbat_refuse (error, "plan", ORBAT_ERROR_REFUSED, _ ("Battle %d has already been recorded."),
                  id);
  else
    return plan;
  return NULL;
}

static gconstpointer
find_battle (const OrbatCampaign *campaign, int id)
{
  return orbat_campaign_get_battle (campaign, id);
}

static gboolean
read_add_ons (JsonObject *action, OrbatBattle *battle, const OrbatBattle *plan, GError **error)
{
  guint add_ons;

  if (!orbat_action_read_add_ons (action, &add_ons, error))
    return FALSE;
  if (orbat_json_has (action, "add_ons"))
    orbat_battle_set_add_ons (battle, add_ons);
  else if (plan)
    orbat_set_text (&battle->add_ons, plan->add_ons);
  return TRUE;
}

OrbatBattle *
orbat_draft_new_battle (OrbatDraft *draft, const OrbatBattle *plan, GError **error)
{
  g_autoptr (OrbatBattle) battle = orbat_battle_new ();
  JsonObject *action = draft->action;
  int fixed_week = orbat_campaign_get_fixed_week (draft->campaign, plan);
  const OrbatWeek *week;

  if (!orbat_draft_check_running (draft, error))
    return NULL;

  battle->entry = draft->context->entry;
  battle->week =
    orbat_json_get_int (action, "week", fixed_week ? fixed_week : draft->campaign->week);
  if (battle->week > draft->campaign->week) {
    orbat_refuse (error, "week", ORBAT_ERROR_REFUSED,
                  orbat_round_text (draft->campaign, _ ("Week %d has not started.")), battle->week);
    return NULL;
  }
  if (plan && orbat_json_get_int (action, "id", plan->id) != plan->id) {
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("A planned battle keeps its plan’s id, %d."),
                plan->id);
    return NULL;
  }

  battle->id = plan ? plan->id : orbat_draft_take_id (draft, find_battle, error);
  if (!battle->id || !read_add_ons (action, battle, plan, error))
    return NULL;

  week = orbat_campaign_get_week (draft->campaign, battle->week);
  battle->points = orbat_json_get_int (action, "points", plan ? plan->points : week->points);
  orbat_set_text (&battle->date, orbat_json_get_text (action, "date", ""));
  orbat_set_text (&battle->scenario,
                  orbat_json_get_text (action, "scenario", plan ? plan->scenario : week->scenario));
  g_strstrip (battle->scenario);
  return g_steal_pointer (&battle);
}

static gboolean
read_guest (OrbatBattle *battle, JsonObject *source, int side, GError **error)
{
  char **guest = &battle->guests[side - 1];

  if (orbat_json_has (source, "force") || orbat_json_get_length (source, "units") ||
      orbat_json_has (source, "dice"))
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("A guest has only a name: no force, units or dice."));
  if (**guest)
    return orbat_refuse (error, "guest", ORBAT_ERROR_REFUSED,
                         _ ("A side can have only one guest."));

  g_free (*guest);
  *guest = orbat_json_dup_name (source, "guest");
  battle->guest_mission_done[side - 1] = orbat_json_get_flag (source, "mission_done");
  return **guest || orbat_refuse (error, "guest", ORBAT_ERROR_INVALID, _ ("A guest needs a name."));
}

static gboolean
read_party (OrbatDraft *draft, OrbatBattle *battle, const OrbatBattle *plan, JsonObject *source,
            int side, GError **error)
{
  const OrbatParty *planned;
  OrbatParty *party;
  OrbatForce *force;

  if (!orbat_json_has (source, "force"))
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” is missing."), "force");
  force = orbat_draft_read_force (draft, source, error);
  if (!force)
    return FALSE;
  if (orbat_battle_find_party (battle, force->id))
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("%s is in the battle twice."), force->name) ||
           orbat_blame (error, force->id, 0, "force");
  if (force->retired)
    return orbat_fail (error, ORBAT_ERROR_REFUSED,
                       _ ("%s has retired from the campaign. It must return before it can fight."),
                       force->name) ||
           orbat_blame (error, force->id, 0, "force");

  planned = plan ? orbat_battle_find_party (plan, force->id) : NULL;
  party = orbat_battle_add_party (battle, force->id, side);
  party->mission = orbat_json_get_int (source, "mission", planned ? planned->mission : 0);
  party->mission_done =
    orbat_json_get_flag (source, "mission_done") && ORBAT_USES (draft->campaign, MISSIONS);
  party->points_destroyed = orbat_json_get_int (source, "points_destroyed", -1);
  return TRUE;
}

gboolean
orbat_draft_read_sides (OrbatDraft *draft, OrbatBattle *battle, const OrbatBattle *plan,
                        GPtrArray *sources, GError **error)
{
  gboolean manned[2] = { FALSE, FALSE };

  for (guint i = 0; i < orbat_json_get_length (draft->action, "forces"); i++) {
    JsonObject *source = orbat_json_get_object_item (draft->action, "forces", i);
    gboolean guest = orbat_json_has (source, "guest");
    int side = orbat_json_get_int (source, "side", (int) i + 1);

    if (side > 2)
      return orbat_fail (error, ORBAT_ERROR_INVALID,
                         _ ("With more than two forces, each after the second needs its “side”."));
    if (guest ? !read_guest (battle, source, side, error)
              : !read_party (draft, battle, plan, source, side, error))
      return FALSE;

    orbat_draft_settle_int (draft, source, "side", side);
    manned[side - 1] = TRUE;
    if (!guest)
      g_ptr_array_add (sources, source);
  }

  if (!manned[0] || !manned[1])
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("A battle needs someone on each side."));
  if (!battle->parties->len)
    return orbat_fail (error, ORBAT_ERROR_REFUSED,
                       _ ("A battle needs at least one of the campaign’s forces."));
  return TRUE;
}

OrbatForce *
orbat_draft_edit_party_force (OrbatDraft *draft, const OrbatParty *party)
{
  return orbat_draft_edit_force (draft, orbat_campaign_get_force (draft->campaign, party->force));
}

OrbatUnit *
orbat_draft_muster_unit (OrbatDraft *draft, OrbatParty *party, JsonNode *reference, GError **error)
{
  OrbatUnit *unit =
    orbat_draft_read_unit (draft, orbat_draft_edit_party_force (draft, party), reference, error);

  if (!unit)
    return NULL;
  if (unit->waiting) {
    orbat_fail (error, ORBAT_ERROR_CONDITION,
                _ ("%s is waiting for a crew, and sits this battle out."), unit->name);
  } else if (orbat_party_find_unit (party, unit->id)) {
    orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("%s is mustered twice."), unit->name);
  } else {
    orbat_party_add_unit (party, unit->id);
    return unit;
  }
  orbat_blame (error, party->force, unit->id, "unit");
  return NULL;
}

static gboolean
read_loans (OrbatDraft *draft, OrbatParty *party, JsonObject *source, const OrbatParty *planned,
            GError **error)
{
  for (guint i = 0; i < orbat_json_get_length (source, "borrowed"); i++)
    if (!orbat_party_borrow (party, orbat_json_get_object_item (source, "borrowed", i),
                             draft->context, error))
      return FALSE;

  for (guint i = 0; planned && !orbat_json_has (source, "borrowed") && i < planned->muster->len;
       i++) {
    const OrbatMuster *muster = planned->muster->pdata[i];
    g_autoptr (JsonObject) item = muster->unit ? NULL : orbat_muster_to_borrowed (muster);

    if (item && !orbat_party_borrow (party, item, draft->context, error))
      return FALSE;
  }
  return TRUE;
}

static OrbatMuster *
find_muster (const OrbatParty *party, int unit, const char *borrowed)
{
  for (guint i = 0; i < party->muster->len; i++) {
    OrbatMuster *muster = party->muster->pdata[i];

    if (muster->unit == unit && (unit || orbat_same_name (muster->borrowed, borrowed)))
      return muster;
  }
  return NULL;
}

static int
count_loans (const OrbatParty *party, const char *name)
{
  int count = 0;

  for (guint i = 0; i < party->muster->len; i++) {
    const OrbatMuster *muster = party->muster->pdata[i];

    count += !muster->unit && orbat_same_name (muster->borrowed, name);
  }
  return count;
}

static gboolean
read_arrival (OrbatDraft *draft, OrbatParty *party, JsonObject *item, GError **error)
{
  JsonNode *reference = orbat_json_get (item, "unit");
  const OrbatUnit *unit =
    reference
      ? orbat_draft_read_unit (draft, orbat_draft_edit_party_force (draft, party), reference, error)
      : NULL;
  const char *name = unit ? unit->name : orbat_json_get_text (item, "borrowed", "");
  OrbatMuster *muster = find_muster (party, unit ? unit->id : 0, name);

  if (reference && !unit)
    return FALSE;
  if (!muster)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("“%s” has an arrival, but is not mustered."),
                       name);
  if (!unit && count_loans (party, name) > 1)
    return orbat_fail (error, ORBAT_ERROR_REFUSED,
                       _ ("Several borrowed units are called “%s”. Give each its own name."), name);
  if (!orbat_arrival_from_id (orbat_json_get_text (item, "by", ""), &muster->arrival))
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” must be one of: %s."), "by",
                       "ground, parachute, glider, craft");

  muster->carrier = orbat_json_get_int (item, "carrier", 0);
  return TRUE;
}

static gboolean
read_arrivals (OrbatDraft *draft, OrbatParty *party, JsonObject *source, const OrbatParty *planned,
               GError **error)
{
  for (guint i = 0; i < orbat_json_get_length (source, "arrivals"); i++)
    if (!read_arrival (draft, party, orbat_json_get_object_item (source, "arrivals", i), error))
      return FALSE;

  for (guint i = 0; planned && !orbat_json_has (source, "arrivals") && i < planned->muster->len;
       i++) {
    const OrbatMuster *old = planned->muster->pdata[i];
    OrbatMuster *muster = find_muster (party, old->unit, old->borrowed);

    if (muster) {
      muster->arrival = old->arrival;
      muster->carrier = old->carrier;
    }
  }
  return TRUE;
}

gboolean
orbat_draft_read_line_up (OrbatDraft *draft, OrbatParty *party, JsonObject *source,
                          const OrbatParty *planned, GError **error)
{
  if (orbat_json_has (source, "platoons")) {
    g_autoptr (GPtrArray) ids = orbat_json_dup_texts (source, "platoons");

    if (ids->len > ORBAT_MAX_PLATOONS)
      return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” must list from %d to %d items."),
                         "platoons", 0, ORBAT_MAX_PLATOONS);
    g_ptr_array_add (ids, NULL);
    g_free (party->platoons);
    party->platoons = g_strjoinv ("\n", (char **) ids->pdata);
  } else if (planned) {
    orbat_set_text (&party->platoons, planned->platoons);
  }
  return read_loans (draft, party, source, planned, error) &&
         read_arrivals (draft, party, source, planned, error);
}

void
orbat_draft_warn_of_limits (OrbatDraft *draft, const OrbatBattle *battle, const OrbatParty *party,
                            int max_points, const OrbatWeek *week)
{
  int max_order_dice = week ? week->order_dice : 0;
  const OrbatForce *force = orbat_campaign_get_force (draft->campaign, party->force);
  int points = orbat_campaign_get_muster_points (draft->campaign, battle, party);
  int dice = orbat_party_count_order_dice (party);

  if (max_points && points > max_points)
    ORBAT_TELL (draft, force, NULL, OVER_POINTS, .excess = points - max_points,
                .limit = max_points);
  if (max_order_dice && dice > max_order_dice)
    ORBAT_TELL (draft, force, NULL, OVER_ORDER_DICE, .excess = dice - max_order_dice,
                .limit = max_order_dice);
  if (week && (week->max_damage || *week->limits)) {
    g_autoptr (GPtrArray) units = orbat_party_dup_units (party, force);

    orbat_effect_list_add_breaches (draft->effects, force, units, week);
  }

  for (guint i = 0; i < party->muster->len; i++) {
    const OrbatUnit *unit =
      orbat_force_get_unit (force, ((const OrbatMuster *) party->muster->pdata[i])->unit);

    if (unit && orbat_unit_is_short (unit))
      ORBAT_TELL (draft, force, unit, SQUAD_SHORT, .men = unit->men, .limit = unit->profile->men);
  }
}

void
orbat_draft_warn_of_muster (OrbatDraft *draft, const OrbatBattle *battle, const OrbatParty *party)
{
  orbat_draft_warn_of_limits (draft, battle, party, battle->points,
                              orbat_campaign_get_week (draft->campaign, battle->week));
}

void
orbat_draft_drop_kept_muster (OrbatDraft *draft, const OrbatParty *party)
{
  OrbatForce *force = orbat_draft_edit_party_force (draft, party);

  g_ptr_array_set_size (force->kept->muster, 0);
  orbat_set_text (&force->kept->platoons, "");
}

void
orbat_draft_cancel_plan (OrbatDraft *draft, const OrbatBattle *plan)
{
  orbat_draft_tell_battle (draft, plan, ORBAT_EFFECT_PLAN_CANCELLED);
  orbat_draft_edit_battle (draft, plan)->state = ORBAT_BATTLE_CANCELLED;

  for (guint i = 0; i < plan->parties->len; i++) {
    const OrbatParty *party = plan->parties->pdata[i];
    OrbatForce *force = orbat_draft_edit_party_force (draft, party);

    if (force->own_muster != plan->id || force->retired || force->kept->muster->len ||
        !party->muster->len || orbat_campaign_get_next_game (draft->campaign, force->id))
      continue;

    orbat_party_free (force->kept);
    force->kept = orbat_party_copy (party);
    force->kept->side = 1;
    force->kept->mission = 0;
    ORBAT_TELL (draft, force, NULL, MUSTER_KEPT);
  }
}

void
orbat_draft_tell_battle (OrbatDraft *draft, const OrbatBattle *battle, OrbatEffectCode code)
{
  g_autofree char *first = orbat_campaign_name_side (draft->campaign, battle, 1);
  g_autofree char *second = orbat_campaign_name_side (draft->campaign, battle, 2);

  orbat_draft_tell (draft, NULL, NULL,
                    (OrbatEffect){ code, .text = first, .other = second, .battle = battle->id,
                                   .points = battle->points, .result = battle->result });
}
