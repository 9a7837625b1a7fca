/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/actions/aftermath.h"
#include "core/rules/actions/ground.h"
#include "core/rules/actions/muster.h"

static void
settle_result (OrbatDraft *draft, OrbatBattle *battle)
{
  int missions = draft->campaign->settings[ORBAT_SETTING_MISSIONS];
  gboolean done[2] = { battle->guest_mission_done[0], battle->guest_mission_done[1] };

  for (guint i = 0; i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];

    done[party->side - 1] |= party->mission_done;
  }

  if (missions == ORBAT_MISSIONS_OFF || (missions == ORBAT_MISSIONS_BREAK_DRAWS && battle->winner))
    done[0] = done[1] = FALSE;
  battle->result = orbat_result_after_missions (battle->winner, done[0], done[1]);
  orbat_draft_tell_battle (draft, battle, ORBAT_EFFECT_FOUGHT);
  if (battle->result != battle->winner) {
    g_autofree char *side = orbat_campaign_name_side (draft->campaign, battle, done[0] ? 1 : 2);

    ORBAT_TELL (draft, NULL, NULL, RESULT_MOVED, .text = side, .won = battle->result != 0);
  } else if (done[0] && done[1]) {
    ORBAT_TELL (draft, NULL, NULL, MISSIONS_CANCEL);
  }
}

static gboolean
is_scored (const OrbatCampaign *campaign, const OrbatBattle *latest, int force)
{
  int left = campaign->settings[ORBAT_SETTING_SCORED_GAMES_PER_WEEK];

  /* Which are the best is not known yet, so the standings leave out the others. */
  if (!left || campaign->settings[ORBAT_SETTING_SCORED_GAMES] == ORBAT_SCORED_BEST)
    return TRUE;

  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    left -= battle != latest && battle->state == ORBAT_BATTLE_FOUGHT &&
            battle->week == latest->week && orbat_battle_find_party (battle, force);
  }
  return left > 0;
}

static void
award_territory (OrbatDraft *draft, OrbatBattle *battle)
{
  const int *settings = draft->campaign->settings;
  OrbatDie die;

  if (!battle->result && settings[ORBAT_SETTING_DRAW_TERRITORY] == ORBAT_DRAW_NONE) {
    ORBAT_TELL (draft, NULL, NULL, DRAW_UNREWARDED);
    return;
  }

  die = orbat_draft_roll (draft, 0, "territory", 0);
  ORBAT_TELL (draft, NULL, NULL, TERRITORY_ROLLED, .total = die.face, .drawn = !battle->result,
              .dice = &die, .n_dice = 1);

  for (guint i = 0; i < battle->parties->len; i++) {
    OrbatParty *party = battle->parties->pdata[i];
    OrbatForce *force = orbat_draft_edit_party_force (draft, party);

    if (is_scored (draft->campaign, battle, party->force)) {
      party->territory = party->side == battle->result ? die.face : (die.face + 1) / 2;
      orbat_draft_gain_territory (draft, force, battle->week, party->territory, !die.face);
    } else {
      ORBAT_TELL (draft, force, NULL, UNSCORED,
                  .limit = settings[ORBAT_SETTING_SCORED_GAMES_PER_WEEK]);
    }
  }
}

static void
release_waiting_vehicles (OrbatDraft *draft, OrbatForce *force)
{
  for (guint i = 0; i < force->units->len; i++) {
    OrbatUnit *unit = force->units->pdata[i];

    if (unit->waiting) {
      unit = orbat_draft_edit_unit (draft, force, unit);
      unit->waiting = FALSE;
      ORBAT_TELL (draft, force, unit, VEHICLE_READY);
    }
  }
}

static void
earn_xp (OrbatDraft *draft, const OrbatForce *force, OrbatUnit *unit, OrbatMuster *muster)
{
  const OrbatRuleSet *rules = draft->campaign->rules;
  int for_surviving = muster->destroyed ? 0 : rules->survival_xp;
  gint64 for_deeds = 0;

  for (guint i = 0; i < muster->deeds->len; i++) {
    const OrbatDeedCount *done = muster->deeds->pdata[i];
    const OrbatDeed *deed = orbat_rule_set_find_deed (rules, done->id);

    for_deeds += (gint64) deed->xp * (deed->cap ? MIN (done->count, deed->cap) : done->count);
  }

  muster->xp = (int) MIN (for_deeds + for_surviving, ORBAT_MAX_COST);
  unit->xp = MIN (unit->xp + muster->xp, ORBAT_MAX_COST);
  unit->xp_earned = MIN (unit->xp_earned + muster->xp, ORBAT_MAX_COST);
  ORBAT_TELL (draft, force, unit, XP_EARNED, .for_deeds = muster->xp - for_surviving,
              .for_surviving = for_surviving, .xp = unit->xp);
}

static void
recover_vehicle (OrbatDraft *draft, const OrbatForce *force, OrbatUnit *unit)
{
  int need = orbat_campaign_get_survival_need (draft->campaign, unit);
  gboolean failed;
  OrbatDie die;

  if (orbat_draft_roll_against (draft, unit->id, "survival", 0, 1, need, &die)) {
    ORBAT_TELL (draft, force, unit, VEHICLE_RECOVERED, .dice = &die, .n_dice = 1, .need = need);
    return;
  }

  unit->waiting = TRUE;
  orbat_draft_leave_plans (draft, unit);
  ORBAT_TELL (draft, force, unit, VEHICLE_WAITS, .dice = &die, .n_dice = 1, .need = need);

  need = draft->campaign->rules->crew_keeps_quality;
  failed = !orbat_draft_roll_against (draft, unit->id, "crew", 0, 1, need, &die);
  ORBAT_TELL (draft, force, unit, NEW_CREW, .failed = failed, .dice = &die, .n_dice = 1,
              .need = need);
  if (failed)
    orbat_draft_lose_quality (draft, force, unit);
}

static void
roll_casualties (OrbatDraft *draft, OrbatForce *force, OrbatUnit *unit, OrbatMuster *muster)
{
  int need = orbat_campaign_get_survival_need (draft->campaign, unit);
  int others = muster->lost - muster->leader_lost;
  gboolean leader_died = FALSE;
  OrbatDie dice[ORBAT_MAX_MEN];
  int died;

  if (muster->leader_lost) {
    leader_died = !orbat_draft_roll_against (draft, unit->id, "survival", 0, 1, need, dice);
    orbat_draft_tell (
      draft, force, unit,
      (OrbatEffect){ leader_died ? ORBAT_EFFECT_LEADER_DIED : ORBAT_EFFECT_LEADER_LIVED,
                     .dice = dice, .n_dice = 1, .need = need });
  }

  died = others - orbat_draft_roll_against (draft, unit->id, "survival", muster->leader_lost,
                                            others, need, dice);
  muster->died = died + leader_died;
  unit->men -= muster->died;
  unit->vacancies += muster->died;
  if (others)
    orbat_draft_tell (draft, force, unit,
                      (OrbatEffect){ died ? ORBAT_EFFECT_MEN_DIED : ORBAT_EFFECT_ALL_RETURNED,
                                     .casualties = others, .died = died, .men = unit->men,
                                     .dice = dice, .n_dice = others, .need = need });

  if (!unit->men || (leader_died && draft->campaign->settings[ORBAT_SETTING_LEADER_DEATH] ==
                                      ORBAT_LEADER_UNIT_LOST)) {
    ORBAT_TELL (draft, force, unit, WIPED_OUT, .points = muster->cost);
    orbat_draft_lose_unit (draft, force, unit, ORBAT_FATE_WIPED_OUT);
  }
}

static gboolean
can_spare_a_man (const OrbatUnit *unit)
{
  return unit && unit->fate == ORBAT_FATE_SERVING && unit->profile->kind == ORBAT_KIND_SQUAD &&
         unit->men >= 2;
}

static const OrbatUnit *
choose_donor (const OrbatForce *force, int named)
{
  const OrbatUnit *donor = orbat_force_get_unit (force, named);

  if (can_spare_a_man (donor))
    return donor;

  donor = NULL;
  for (guint i = 0; i < force->units->len; i++) {
    const OrbatUnit *unit = force->units->pdata[i];

    if (can_spare_a_man (unit) && (!donor || unit->men > donor->men))
      donor = unit;
  }
  return donor;
}

static void
tell_transfer (OrbatDraft *draft, const OrbatForce *force, const OrbatUnit *crew,
               const OrbatUnit *donor, int men)
{
  if (men)
    ORBAT_TELL (draft, force, crew, CREW_REFILLED, .men = men, .text = donor ? donor->name : "");
  if (men && donor)
    ORBAT_TELL (draft, force, donor, CREW_GIVEN, .men = men, .text = crew->name);
}

static void
refill_crew (OrbatDraft *draft, OrbatForce *force, OrbatUnit *crew, int dead, int named)
{
  gboolean for_free = draft->campaign->settings[ORBAT_SETTING_CREW_REFILL] == ORBAT_CREW_FREE;
  OrbatUnit *last = NULL;
  int run = 0;

  for (; dead > 0; dead--, run++) {
    const OrbatUnit *chosen = for_free ? NULL : choose_donor (force, named);
    OrbatUnit *donor = chosen ? orbat_draft_edit_unit (draft, force, chosen) : NULL;

    if (!for_free && !donor)
      break;
    if (donor != last) {
      tell_transfer (draft, force, crew, last, run);
      last = donor;
      run = 0;
    }
    if (donor) {
      donor->men--;
      donor->vacancies++;
    }
    crew->men++;
    crew->vacancies--;
  }

  tell_transfer (draft, force, crew, last, run);
  if (dead)
    ORBAT_TELL (draft, force, crew, CREW_SHORT, .men = dead);
}

static void
refill_crews (OrbatDraft *draft, OrbatForce *force, const OrbatParty *party, GHashTable *donors)
{
  for (guint i = 0; i < force->units->len; i++) {
    OrbatUnit *unit = force->units->pdata[i];
    const OrbatMuster *muster =
      orbat_kind_has_crew (unit->profile->kind) ? orbat_party_find_unit (party, unit->id) : NULL;

    if (muster && muster->died)
      refill_crew (draft, force, orbat_draft_edit_unit (draft, force, unit), muster->died,
                   GPOINTER_TO_INT (g_hash_table_lookup (donors, GINT_TO_POINTER (unit->id))));
  }
}

static void
tally (OrbatDraft *draft, OrbatForce *force, const OrbatBattle *battle, const OrbatParty *party)
{
  const int *settings = draft->campaign->settings;

  force->battles++;
  if (!battle->result)
    force->draws++;
  else if (battle->result == party->side)
    force->wins++;
  else
    force->losses++;

  orbat_draft_gain_rp (draft, force, settings[ORBAT_SETTING_RP_PER_BATTLE]);
  if (settings[ORBAT_SETTING_SUPPLY_PER_BATTLE])
    orbat_draft_gain_supply (draft, force, settings[ORBAT_SETTING_SUPPLY_PER_BATTLE]);
}

static void
settle_party (OrbatDraft *draft, const OrbatBattle *battle, const OrbatParty *party,
              GHashTable *donors)
{
  OrbatForce *force = orbat_draft_edit_party_force (draft, party);

  orbat_draft_warn_of_muster (draft, battle, party);
  release_waiting_vehicles (draft, force);

  for (guint i = 0; i < party->muster->len; i++) {
    OrbatMuster *muster = party->muster->pdata[i];
    OrbatUnit *unit;

    if (!muster->unit)
      continue;

    unit = orbat_draft_edit_unit (draft, force, orbat_force_get_unit (force, muster->unit));
    unit->battles++;
    if (ORBAT_USES (draft->campaign, EXPERIENCE))
      earn_xp (draft, force, unit, muster);
    if (!muster->lost || !ORBAT_USES (draft->campaign, CASUALTIES))
      continue;
    if (orbat_kind_is_vehicle (unit->profile->kind))
      recover_vehicle (draft, force, unit);
    else
      roll_casualties (draft, force, unit, muster);
  }

  refill_crews (draft, force, party, donors);
  tally (draft, force, battle, party);
}

void
orbat_draft_settle_battle (OrbatDraft *draft, OrbatBattle *battle, const OrbatBattle *plan,
                           GHashTable *donors)
{
  guint told;

  settle_result (draft, battle);
  orbat_draft_launch_attack (draft, battle, plan);
  orbat_draft_move_front (draft, battle);
  told = draft->effects->len;
  award_territory (draft, battle);
  orbat_draft_hide_territory (draft, told);
  for (guint i = 0; i < battle->parties->len; i++)
    settle_party (draft, battle, battle->parties->pdata[i], donors);
}
