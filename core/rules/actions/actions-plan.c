/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/actions/ground.h"
#include "core/rules/actions/muster.h"
#include "core/rules/season/next-muster.h"
#include "core/rules/table/add-ons.h"

#include <glib/gi18n-lib.h>

/* A force keeps the mission that it has, unless the action types another. */
static void
roll_mission (OrbatDraft *draft, OrbatParty *party, JsonObject *source)
{
  const OrbatForce *force = orbat_campaign_get_force (draft->campaign, party->force);
  const OrbatMission *mission;
  OrbatDie dice[2];
  int n_dice = 0;

  orbat_draft_take_dice (draft, source, party->force);
  if (!ORBAT_USES (draft->campaign, MISSIONS))
    return;
  if (!party->mission) {
    for (; n_dice < 2; n_dice++)
      dice[n_dice] = orbat_draft_roll (draft, party->force, "mission", n_dice);
    party->mission = dice[0].face && dice[1].face ? dice[0].face + dice[1].face : 0;
  }

  mission = orbat_rule_set_get_mission (draft->campaign->rules, party->mission);
  ORBAT_TELL (draft, force, NULL, MISSION_ROLLED, .total = party->mission,
              .text = mission ? mission->name : "", .dice = dice, .n_dice = n_dice);
}

/* Reads a party's units and line-up. What the line-up does not give stays as in @old. */
static gboolean
read_muster (OrbatDraft *draft, OrbatParty *party, JsonObject *source, const OrbatParty *old,
             GError **error)
{
  for (guint i = 0; i < orbat_json_get_length (source, "units"); i++)
    if (!orbat_draft_muster_unit (draft, party, orbat_json_get_item (source, "units", i), error))
      return orbat_blame (error, party->force, 0, "unit");
  return orbat_draft_read_line_up (draft, party, source, old, error);
}

static gboolean
take_kept_muster (OrbatDraft *draft, OrbatParty *party, JsonObject *source, const OrbatParty *kept,
                  GError **error)
{
  for (guint i = 0; i < kept->muster->len; i++) {
    const OrbatMuster *muster = kept->muster->pdata[i];

    if (muster->unit)
      orbat_party_add_unit (party, muster->unit);
  }
  return orbat_draft_read_line_up (draft, party, source, kept, error);
}

static gboolean
has_same_units (const OrbatParty *party, const OrbatParty *other)
{
  for (guint i = 0; other && i < party->muster->len; i++)
    if (!orbat_party_find_unit (other, ((const OrbatMuster *) party->muster->pdata[i])->unit))
      return FALSE;
  return other && party->muster->len == other->muster->len;
}

/* The force has just chosen among all its units, so none of them is a newcomer. */
static void
note_choice (OrbatForce *force)
{
  force->first_newcomer = (int) (force->units->len + force->fallen->len);
}

static void
tell_muster (OrbatDraft *draft, const OrbatBattle *battle, const OrbatParty *party)
{
  ORBAT_TELL (draft, orbat_campaign_get_force (draft->campaign, party->force), NULL, MUSTERED,
              .points = orbat_campaign_get_muster_points (draft->campaign, battle, party),
              .order_dice = orbat_party_count_order_dice (party));
}

static gboolean
plan_party (OrbatDraft *draft, const OrbatBattle *battle, const OrbatBattle *old, OrbatParty *party,
            JsonObject *source, GError **error)
{
  OrbatForce *force = orbat_draft_edit_party_force (draft, party);
  const OrbatParty *planned = old ? orbat_battle_find_party (old, party->force) : NULL;
  gboolean takes_kept = force->kept->muster->len && !orbat_json_get_length (source, "units");

  if (takes_kept ? !take_kept_muster (draft, party, source, force->kept, error)
                 : !read_muster (draft, party, source, planned, error))
    return FALSE;

  if (force->kept->muster->len)
    force->own_muster = battle->id;
  if (party->muster->len && !has_same_units (party, force->kept) &&
      !has_same_units (party, planned))
    note_choice (force);
  orbat_draft_drop_kept_muster (draft, party);

  if (party->muster->len)
    tell_muster (draft, battle, party);
  orbat_draft_warn_of_muster (draft, battle, party);
  roll_mission (draft, party, source);
  return TRUE;
}

static gboolean
plan (OrbatDraft *draft, const OrbatBattle *old, GError **error)
{
  g_autoptr (OrbatBattle) battle = orbat_draft_new_battle (draft, old, error);
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();

  if (!battle || !orbat_draft_read_sides (draft, battle, old, sources, error) ||
      !orbat_draft_read_attack (draft, battle, old, error))
    return FALSE;

  orbat_draft_tell_battle (draft, battle, old ? ORBAT_EFFECT_REPLANNED : ORBAT_EFFECT_PLANNED);
  orbat_draft_launch_attack (draft, battle, old);
  if (!g_str_equal (battle->add_ons, old ? old->add_ons : ""))
    ORBAT_TELL (draft, NULL, NULL, ADD_ONS_CHOSEN,
                .value = (int) orbat_campaign_get_battle_add_ons (draft->campaign, battle));
  for (guint i = 0; i < sources->len; i++)
    if (!plan_party (draft, battle, old, battle->parties->pdata[i], sources->pdata[i], error))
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

  orbat_draft_cancel_plan (draft, old);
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

/* Finds the game that a muster is for, which is NULL if the muster is to be kept. */
static gboolean
read_game (OrbatDraft *draft, const OrbatForce *force, const OrbatBattle **game, GError **error)
{
  if (!orbat_json_has (draft->action, "plan")) {
    *game = orbat_campaign_get_next_game (draft->campaign, force->id);
    return TRUE;
  }

  *game = orbat_draft_read_plan (draft, error);
  return *game &&
         (orbat_battle_find_party (*game, force->id) ||
          orbat_refuse (error, "plan", ORBAT_ERROR_REFUSED,
                        _ ("%s is not in the plan for battle %d."), force->name, (*game)->id));
}

static gboolean
muster (OrbatDraft *draft, GError **error)
{
  OrbatForce *force = orbat_draft_check_running (draft, error)
                        ? orbat_draft_read_force (draft, draft->action, error)
                        : NULL;
  g_autoptr (OrbatParty) old = NULL;
  const OrbatBattle *game;
  OrbatParty *party;

  if (!force || !read_game (draft, force, &game, error))
    return FALSE;
  if (force->retired)
    return orbat_refuse (
      error, "force", ORBAT_ERROR_REFUSED,
      _ ("%s has retired from the campaign. It must return before it can fight."), force->name);

  game = game ? orbat_draft_edit_battle (draft, game) : NULL;
  party = game ? (OrbatParty *) orbat_battle_find_party (game, force->id) : force->kept;
  old = orbat_party_copy (party);
  g_ptr_array_set_size (party->muster, 0);
  if (!read_muster (draft, party, draft->action, old, error))
    return FALSE;

  note_choice (force);
  force->own_muster = game ? game->id : 0;
  if (!party->muster->len) {
    ORBAT_TELL (draft, force, NULL, MUSTER_WITHDRAWN);
    return TRUE;
  }

  tell_muster (draft, game, party);
  if (game) {
    orbat_draft_warn_of_muster (draft, game, party);
  } else {
    OrbatNextMuster next = orbat_campaign_get_next_muster (draft->campaign, force);

    ORBAT_TELL (draft, force, NULL, MUSTER_KEPT);
    orbat_draft_warn_of_limits (draft, NULL, party, next.max_points,
                                orbat_campaign_get_week (draft->campaign, next.week));
  }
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
  { "muster", muster,
    ORBAT_KEYS (ORBAT_FORCE_KEYS, { "units", ORBAT_KEY_REFERENCES, TRUE },
                ORBAT_ID_KEY ("plan", FALSE), ORBAT_LINE_UP_KEYS) },
  { "postpone-battle", postpone_battle, ORBAT_KEYS (ORBAT_DO_KEY, ORBAT_ID_KEY ("plan", TRUE)) },
  { "cancel-battle", cancel_battle, ORBAT_KEYS (ORBAT_DO_KEY, ORBAT_ID_KEY ("plan", TRUE)) },
  { NULL },
};
