/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/dice/dice.h"
#include "core/rules/model/settings.h"

/* What an action did, and why. An action's first effect is its headline; words/words.h puts each
 * into words. Codes are stored by their ids, which never change.
 *
 * Each line gives the code, its id, its tone and its three figures: the fields of OrbatEffect that
 * it uses, in the order that the file and JSON keep them. The subject is the name, at the time, of
 * the effect's unit, or else of its force. */
/* clang-format off */
#define ORBAT_EFFECTS(X) \
  X (CAMPAIGN_NAMED, "campaign-named", PLAIN, none, none, none) /* text: the name */ \
  X (RULES_ADOPTED, "rules-adopted", PLAIN, none, none, none) /* text: their name */ \
  X (SETTING_CHANGED, "setting-changed", PLAIN, value, old, none) /* text: its id */ \
  X (WEEK_STARTED, "week-started", PLAIN, week, points, order_dice) /* text: the scenario */ \
  X (FORCE_JOINED, "force-joined", PLAIN, supply, none, none) /* text: player; other: nation */ \
  X (FORCE_EDITED, "force-edited", PLAIN, none, none, none) /* text: player; other: nation */ \
  X (NATION_UNDERSTOOD, "nation-understood", PLAIN, none, none, none) /* text: as typed; other: as known */ \
  X (ORDERS_ACCEPTED, "orders-accepted", PLAIN, week, none, none) \
  X (RENAMED, "renamed", PLAIN, none, none, none) /* text: the old name */ \
  X (NOTED, "noted", PLAIN, value, none, none) /* value: whether there is a note now */ \
  X (UNIT_JOINED, "unit-joined", PLAIN, points, men, quality) /* text: type; other: force */ \
  X (UNIT_EDITED, "unit-edited", PLAIN, points, old, none) \
  X (UNIT_REMOVED, "unit-removed", PLAIN, points, none, none) \
  X (MEN_ADDED, "men-added", PLAIN, change, men, none) \
  X (REARMED, "rearmed", PLAIN, none, none, none) /* text: the equipment */ \
  X (REPRICED, "repriced", PLAIN, points, old, none) \
  X (SCARRED, "scarred", BAD, none, none, none) /* text: the scar */ \
  X (REPAIRED, "repaired", GOOD, none, none, none) /* text: the scar */ \
  X (SUPPLY_RAISED, "supply-raised", GOOD, change, total, none) \
  X (RP_CHANGED, "rp-changed", PLAIN, change, total, none) /* text: the action's name */ \
  X (RP_LOST, "rp-lost", WARNING, excess, limit, none) \
  X (RECRUITED, "recruited", GOOD, change, vacancies, men) \
  X (DILUTION, "dilution", PLAIN, failed, none, none) \
  X (QUALITY_LOST, "quality-lost", BAD, quality, none, none) \
  X (QUALITY_KEPT, "quality-kept", PLAIN, quality, none, none) /* There is no lower one. */ \
  X (PROMOTED, "promoted", GOOD, quality, xp, none) \
  X (RANK_RAISED, "rank-raised", GOOD, none, xp, none) /* text: the rank */ \
  X (SKILL_LEARNED, "skill-learned", GOOD, none, xp, none) /* text: its name; other: its id */ \
  X (PLANNED, "planned", PLAIN, battle, points, none) /* text, other: the sides */ \
  X (REPLANNED, "replanned", PLAIN, battle, points, none) /* text, other: the sides */ \
  X (PLAN_CANCELLED, "plan-cancelled", PLAIN, battle, points, none) /* text, other: the sides */ \
  X (ADD_ONS_CHOSEN, "add-ons-chosen", PLAIN, value, none, none) /* value: a bit for each */ \
  X (MUSTERED, "mustered", PLAIN, points, order_dice, none) \
  X (MUSTER_KEPT, "muster-kept", PLAIN, none, none, none) \
  X (MUSTER_WITHDRAWN, "muster-withdrawn", PLAIN, none, none, none) \
  X (NOT_MUSTERED, "not-mustered", WARNING, none, none, none) /* other: its force */ \
  X (POINTS_FOLLOWED, "points-followed", PLAIN, battle, points, none) /* text, other: the sides */ \
  X (MISSION_ROLLED, "mission-rolled", PLAIN, total, none, none) /* text: its name */ \
  X (OVER_POINTS, "over-points", WARNING, excess, limit, none) \
  X (OVER_ORDER_DICE, "over-order-dice", WARNING, excess, limit, none) \
  X (OVER_DAMAGE, "over-damage", WARNING, value, limit, none) \
  X (OVER_LIMIT, "over-limit", WARNING, total, limit, none) /* text: the limit; other: the type duplicated */ \
  X (SQUAD_SHORT, "squad-short", WARNING, men, limit, none) /* limit: its base size */ \
  X (DOUBLE_ENTRY, "double-entry", WARNING, none, none, none) /* text: the date */ \
  X (PLAN_LEFT_OPEN, "plan-left-open", WARNING, battle, points, none) /* text, other: the sides */ \
  X (FOUGHT, "fought", PLAIN, battle, result, none) /* text, other: the sides */ \
  X (RESULT_MOVED, "result-moved", PLAIN, won, none, none) /* text: the side that moved it */ \
  X (MISSIONS_CANCEL, "missions-cancel", PLAIN, none, none, none) \
  X (TERRITORY_ROLLED, "territory-rolled", PLAIN, total, drawn, none) \
  X (DRAW_UNREWARDED, "draw-unrewarded", PLAIN, none, none, none) \
  X (TERRITORY_GAINED, "territory-gained", GOOD, change, total, none) \
  X (UNSCORED, "unscored", PLAIN, limit, none, none) /* limit: scored games a week */ \
  X (VEHICLE_READY, "vehicle-ready", GOOD, none, none, none) \
  X (XP_EARNED, "xp-earned", GOOD, for_deeds, for_surviving, xp) /* xp: what it has to spend */ \
  X (LEADER_LIVED, "leader-lived", GOOD, none, none, none) \
  X (LEADER_DIED, "leader-died", BAD, none, none, none) \
  X (ALL_RETURNED, "all-returned", GOOD, casualties, died, men) \
  X (MEN_DIED, "men-died", BAD, casualties, died, men) \
  X (WIPED_OUT, "wiped-out", BAD, points, none, none) \
  X (VEHICLE_RECOVERED, "vehicle-recovered", GOOD, none, none, none) \
  X (VEHICLE_WAITS, "vehicle-waits", BAD, none, none, none) \
  X (NEW_CREW, "new-crew", PLAIN, failed, none, none) \
  X (CREW_REFILLED, "crew-refilled", PLAIN, men, none, none) /* text: the donor, if any */ \
  X (CREW_GIVEN, "crew-given", PLAIN, men, none, none) /* text: to whom */ \
  X (CREW_SHORT, "crew-short", BAD, men, none, none) \
  X (SCENARIO_WRITTEN, "scenario-written", PLAIN, old, none, none) /* text: its name; old: whether it was there */ \
  X (SCENARIO_RENAMED, "scenario-renamed", PLAIN, none, none, none) /* text: its name; other: the old one */ \
  X (SCENARIO_REMOVED, "scenario-removed", PLAIN, none, none, none) /* text: its name */ \
  X (SCENARIO_ROLLED, "scenario-rolled", PLAIN, none, none, none) /* text: its name */ \
  X (WEEK_EDITED, "week-edited", PLAIN, week, none, none) \
  X (SCHEDULED, "scheduled", PLAIN, total, week, none) /* total: weeks, from week on */ \
  X (SUPPLY_LAGS, "supply-lags", WARNING, week, points, supply) \
  X (CAMPAIGN_ENDED, "campaign-ended", PLAIN, week, none, none) \
  X (CAMPAIGN_REOPENED, "campaign-reopened", PLAIN, week, none, none) \
  X (POSTPONED, "postponed", PLAIN, battle, points, none) /* text, other: the sides */ \
  X (NO_SHOW, "no-show", PLAIN, battle, result, none) /* text, other: the sides */ \
  X (BYE, "bye", PLAIN, battle, week, none) \
  X (SECOND_BYE, "second-bye", WARNING, none, none, none) \
  X (SAT_OUT, "sat-out", PLAIN, week, away, none) \
  X (AWARDED, "awarded", PLAIN, points, none, none) /* text: its name; the subject may be an alliance */ \
  X (MAP_ADOPTED, "map-adopted", PLAIN, total, none, none) /* text: its name; total: regions */ \
  X (MAP_REMOVED, "map-removed", PLAIN, none, none, none) \
  /* From here to OWN_GROUND, text is the region, and the subject may be an alliance or nobody. */ \
  X (REGION_RENAMED, "region-renamed", PLAIN, none, none, none) /* other: the old name */ \
  X (REGION_REMOVED, "region-removed", WARNING, none, none, none) \
  X (OWNER_IGNORED, "owner-ignored", WARNING, none, none, none) \
  X (REGION_GIVEN, "region-given", PLAIN, none, none, none) /* other: the reason */ \
  X (REGION_CONTESTED, "region-contested", PLAIN, none, none, none) /* subject: the attacking side */ \
  X (REGION_TAKEN, "region-taken", GOOD, none, none, none) /* other: who held it */ \
  X (REGION_KEPT, "region-kept", PLAIN, none, none, none) \
  X (THIRD_PARTY, "third-party", WARNING, none, none, none) \
  X (ATTACK_DECLARED, "attack-declared", PLAIN, none, none, none) /* With no region, called off. */ \
  X (ATTACK_DENIED, "attack-denied", WARNING, value, none, none) /* value: OrbatDenial; other: the holder */ \
  X (OUT_OF_REACH, "out-of-reach", WARNING, none, none, none) \
  X (OWN_GROUND, "own-ground", WARNING, none, none, none) \
  X (REGIONS_PAID, "regions-paid", PLAIN, total, none, none) /* total: regions */ \
  X (REGIONS_LEFT, "regions-left", WARNING, total, none, none) /* total: regions */ \
  X (PICTURE_ADDED, "picture-added", PLAIN, value, none, none) /* value: its id; text: what it shows; other: its hash */ \
  X (PICTURE_CAPTIONED, "picture-captioned", PLAIN, value, none, none) /* The same. */ \
  X (PICTURE_REMOVED, "picture-removed", PLAIN, value, none, none) /* The same. */ \
  X (PICTURE_ERASED, "picture-erased", PLAIN, none, none, none) /* other: its hash */ \
  X (RETIRED, "retired", PLAIN, none, none, none) \
  X (RETURNED, "returned", PLAIN, none, none, none) \
  X (ADJUSTED, "adjusted", PLAIN, none, none, none) /* text: the reason */ \
  X (FIGURE_ADJUSTED, "figure-adjusted", PLAIN, value, old, none) /* text: the action's key */ \
  X (DETAIL_ADJUSTED, "detail-adjusted", PLAIN, value, none, none) /* text: key; other: new names */ \
  X (OVER_SUPPLY, "over-supply", WARNING, excess, none, none) \
  X (STORY_TOLD, "story-told", PLAIN, battle, value, none) /* value: whether there is one now; text, other: the sides */ \
  X (VOIDED, "voided", PLAIN, entry, cause, none) /* text: the reason */ \
  X (AMENDED, "amended", PLAIN, entry, none, none) /* text: the reason */ \
  X (FORMERLY, "formerly", PLAIN, none, none, none) /* The old effects follow. */ \
  X (INSERTED, "inserted", PLAIN, entry, none, none) /* text: the reason */ \
  X (ATTEMPTED, "attempted", PLAIN, entry, none, none) \
  X (FORGOTTEN, "forgotten", PLAIN, none, none, none) /* Lost when a file was rebuilt. */ \
  X (UNDONE, "undone", PLAIN, entry, last_entry, none) \
  X (REDONE, "redone", PLAIN, entry, last_entry, none) \
  X (DEPENDS, "depends", WARNING, none, none, none) /* text: a refusal that dice may avoid */

typedef enum {
#define X(code, ...) ORBAT_EFFECT_##code,
  ORBAT_EFFECTS (X)
#undef X
  ORBAT_N_EFFECTS
} OrbatEffectCode;
/* clang-format on */

typedef enum {
  ORBAT_TONE_PLAIN,
  ORBAT_TONE_GOOD,
  ORBAT_TONE_BAD,
  ORBAT_TONE_WARNING, /* Worth showing before the action is applied. */
} OrbatTone;

typedef struct {
  OrbatEffectCode code;
  int force; /* Or 0. */
  int unit;  /* Or 0. */
  const char *subject;
  const char *text;
  const char *other;

  /* Figures. Only those that the code's line names are kept; the rest are 0. */
  int none; /* Stands for a figure that the code does not use. */
  int week, battle;
  int entry, last_entry;
  int cause;      /* The entry that forced a void, or 0. */
  int value, old; /* Something as it is now, and as it was. */
  int change, total;
  int excess, limit;
  int points, order_dice, supply;
  int men, vacancies, casualties, died;
  int quality;
  int xp, for_deeds, for_surviving;
  int result; /* The side that won or came, or 0 for a draw. */
  gboolean won, drawn, failed, away;

  const OrbatDie *dice; /* Of these only the face and whether it was typed are kept. */
  int n_dice;
  int need;           /* What each die had to show, or 0. */
  gboolean undecided; /* In a preview: it hangs on dice that are not rolled yet. */

  OrbatRound round; /* What its sentence calls a week. It is not stored. */
} OrbatEffect;

/* Appends a copy of @effect, in which no string is NULL. */
void orbat_effect_list_add (GPtrArray *list, const OrbatEffect *effect);
GPtrArray *orbat_effect_list_new (void);
const OrbatEffect *orbat_effect_list_find (GPtrArray *list, OrbatEffectCode code);
void orbat_effect_list_set_round (GPtrArray *list, OrbatRound round);
guint64 orbat_effect_list_digest (GPtrArray *list);

/* An effect's figures by position, as the file and JSON keep them. Set the code first. */
#define ORBAT_EFFECT_FIGURES 3
int orbat_effect_get_figure (const OrbatEffect *self, int position);
void orbat_effect_set_figure (OrbatEffect *self, int position, int value);

OrbatTone orbat_effect_get_tone (const OrbatEffect *self);
const char *orbat_effect_code_to_id (OrbatEffectCode code);
gboolean orbat_effect_code_from_id (const char *id, OrbatEffectCode *code);
