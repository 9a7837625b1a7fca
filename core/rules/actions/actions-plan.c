/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/actions/muster.h"
#include "core/rules/table/add-ons.h"

/* A force keeps the mission that it has, unless the action types another. */
static void
roll_mission (OrbatTurn *turn, OrbatParty *party, JsonObject *source)
{
  const OrbatForce *force = orbat_campaign_get_force (turn->campaign, party->force);
  const OrbatMission *mission;
  OrbatDie dice[2];
  int n_dice = 0;

  orbat_turn_take_dice (turn, source, party->force);
  if (!party->mission) {
    for (; n_dice < 2; n_dice++)
      dice[n_dice] = orbat_turn_roll (turn, party->force, "mission", n_dice);
    party->mission = dice[0].face && dice[1].face ? dice[0].face + dice[1].face : 0;
  }

  mission = orbat_rule_set_get_mission (turn->campaign->rules, party->mission);
  ORBAT_TELL (turn, force, NULL, MISSION_ROLLED, .a = party->mission,
              .text = mission ? mission->name : "", .dice = dice, .n_dice = n_dice);
}

static gboolean
muster (OrbatTurn *turn, const OrbatBattle *battle, const OrbatBattle *old, OrbatParty *party,
        JsonObject *source, GError **error)
{
  for (guint i = 0; i < orbat_json_get_length (source, "units"); i++)
    if (!orbat_turn_muster_unit (turn, party, orbat_json_get_item (source, "units", i), error))
      return FALSE;
  if (!orbat_turn_read_line_up (turn, party, source,
                                old ? orbat_battle_find_party (old, party->force) : NULL, error))
    return FALSE;

  if (party->muster->len)
    ORBAT_TELL (turn, orbat_campaign_get_force (turn->campaign, party->force), NULL, MUSTERED,
                .a = orbat_campaign_get_muster_points (turn->campaign, battle, party),
                .b = orbat_party_count_order_dice (party));
  orbat_turn_warn_of_muster (turn, battle, party);
  roll_mission (turn, party, source);
  return TRUE;
}

static gboolean
plan (OrbatTurn *turn, const OrbatBattle *old, GError **error)
{
  g_autoptr (OrbatBattle) battle = orbat_turn_new_battle (turn, old, error);
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();

  if (!battle || !orbat_turn_read_sides (turn, battle, old, sources, error))
    return FALSE;

  orbat_turn_tell_battle (turn, battle, old ? ORBAT_EFFECT_REPLANNED : ORBAT_EFFECT_PLANNED,
                          battle->points);
  if (!g_str_equal (battle->add_ons, old ? old->add_ons : ""))
    ORBAT_TELL (turn, NULL, NULL, ADD_ONS_CHOSEN,
                .a = (int) orbat_campaign_get_battle_add_ons (turn->campaign, battle));
  for (guint i = 0; i < sources->len; i++)
    if (!muster (turn, battle, old, battle->parties->pdata[i], sources->pdata[i], error))
      return FALSE;

  orbat_turn_put_battle (turn, g_steal_pointer (&battle), old);
  return TRUE;
}

static gboolean
plan_battle (OrbatTurn *turn, GError **error)
{
  return plan (turn, NULL, error);
}

static gboolean
replan_battle (OrbatTurn *turn, GError **error)
{
  const OrbatBattle *old = orbat_turn_read_plan (turn, error);

  return old && plan (turn, old, error);
}

static gboolean
cancel_battle (OrbatTurn *turn, GError **error)
{
  const OrbatBattle *old = orbat_turn_read_plan (turn, error);

  if (!old)
    return FALSE;

  orbat_turn_tell_battle (turn, old, ORBAT_EFFECT_PLAN_CANCELLED, old->points);
  orbat_turn_edit_battle (turn, old)->state = ORBAT_BATTLE_CANCELLED;
  return TRUE;
}

static gboolean
postpone_battle (OrbatTurn *turn, GError **error)
{
  const OrbatBattle *old = orbat_turn_read_plan (turn, error);

  if (!old)
    return FALSE;

  orbat_turn_tell_battle (turn, old, ORBAT_EFFECT_POSTPONED, old->points);
  orbat_turn_edit_battle (turn, old)->state = ORBAT_BATTLE_POSTPONED;
  return TRUE;
}

static const OrbatKey party_keys[] = {
  ORBAT_PARTY_KEYS,
  { "units", ORBAT_KEY_REFERENCES },
  ORBAT_DICE_KEY (ORBAT_PURPOSE ("mission")),
  { NULL },
};

const OrbatActionType orbat_plan_actions[] = {
  { "plan-battle", plan_battle,
    ORBAT_KEYS (ORBAT_BATTLE_KEYS, ORBAT_ID_KEY ("id", FALSE),
                { "forces", ORBAT_KEY_OBJECTS, TRUE, .keys = party_keys }) },
  { "replan-battle", replan_battle,
    ORBAT_KEYS (ORBAT_BATTLE_KEYS, ORBAT_ID_KEY ("plan", TRUE),
                { "forces", ORBAT_KEY_OBJECTS, TRUE, .keys = party_keys }) },
  { "postpone-battle", postpone_battle, ORBAT_KEYS (ORBAT_DO_KEY, ORBAT_ID_KEY ("plan", TRUE)) },
  { "cancel-battle", cancel_battle, ORBAT_KEYS (ORBAT_DO_KEY, ORBAT_ID_KEY ("plan", TRUE)) },
  { NULL },
};
