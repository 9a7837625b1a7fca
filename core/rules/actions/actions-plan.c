/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/actions/muster.h"
#include "core/rules/table/add-ons.h"

/* A force keeps the mission that it has, unless the action types another. */
static void
roll_mission (OrbatDraft *draft, OrbatParty *party, JsonObject *source)
{
  const OrbatForce *force = orbat_campaign_get_force (draft->campaign, party->force);
  const OrbatMission *mission;
  OrbatDie dice[2];
  int n_dice = 0;

  orbat_draft_take_dice (draft, source, party->force);
  if (!party->mission) {
    for (; n_dice < 2; n_dice++)
      dice[n_dice] = orbat_draft_roll (draft, party->force, "mission", n_dice);
    party->mission = dice[0].face && dice[1].face ? dice[0].face + dice[1].face : 0;
  }

  mission = orbat_rule_set_get_mission (draft->campaign->rules, party->mission);
  ORBAT_TELL (draft, force, NULL, MISSION_ROLLED, .total = party->mission,
              .text = mission ? mission->name : "", .dice = dice, .n_dice = n_dice);
}

static gboolean
muster (OrbatDraft *draft, const OrbatBattle *battle, const OrbatBattle *old, OrbatParty *party,
        JsonObject *source, GError **error)
{
  for (guint i = 0; i < orbat_json_get_length (source, "units"); i++)
    if (!orbat_draft_muster_unit (draft, party, orbat_json_get_item (source, "units", i), error))
      return FALSE;
  if (!orbat_draft_read_line_up (draft, party, source,
                                 old ? orbat_battle_find_party (old, party->force) : NULL, error))
    return FALSE;

  if (party->muster->len)
    ORBAT_TELL (draft, orbat_campaign_get_force (draft->campaign, party->force), NULL, MUSTERED,
                .points = orbat_campaign_get_muster_points (draft->campaign, battle, party),
                .order_dice = orbat_party_count_order_dice (party));
  orbat_draft_warn_of_muster (draft, battle, party);
  roll_mission (draft, party, source);
  return TRUE;
}

static gboolean
plan (OrbatDraft *draft, const OrbatBattle *old, GError **error)
{
  g_autoptr (OrbatBattle) battle = orbat_draft_new_battle (draft, old, error);
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();

  if (!battle || !orbat_draft_read_sides (draft, battle, old, sources, error))
    return FALSE;

  orbat_draft_tell_battle (draft, battle, old ? ORBAT_EFFECT_REPLANNED : ORBAT_EFFECT_PLANNED);
  if (!g_str_equal (battle->add_ons, old ? old->add_ons : ""))
    ORBAT_TELL (draft, NULL, NULL, ADD_ONS_CHOSEN,
                .value = (int) orbat_campaign_get_battle_add_ons (draft->campaign, battle));
  for (guint i = 0; i < sources->len; i++)
    if (!muster (draft, battle, old, battle->parties->pdata[i], sources->pdata[i], error))
      return FALSE;

  orbat_draft_put_battle (draft, g_steal_pointer (&battle), old);
  return TRUE;
}

static gboolean
plan_battle (OrbatDraft *draft, GError **error)
{
  return plan (draft, NULL, error);
}

static gboolean
replan_battle (OrbatDraft *draft, GError **error)
{
  const OrbatBattle *old = orbat_draft_read_plan (draft, error);

  return old && plan (draft, old, error);
}

static gboolean
cancel_battle (OrbatDraft *draft, GError **error)
{
  const OrbatBattle *old = orbat_draft_read_plan (draft, error);

  if (!old)
    return FALSE;

  orbat_draft_tell_battle (draft, old, ORBAT_EFFECT_PLAN_CANCELLED);
  orbat_draft_edit_battle (draft, old)->state = ORBAT_BATTLE_CANCELLED;
  return TRUE;
}

static gboolean
postpone_battle (OrbatDraft *draft, GError **error)
{
  const OrbatBattle *old = orbat_draft_read_plan (draft, error);

  if (!old)
    return FALSE;

  orbat_draft_tell_battle (draft, old, ORBAT_EFFECT_POSTPONED);
  orbat_draft_edit_battle (draft, old)->state = ORBAT_BATTLE_POSTPONED;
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
