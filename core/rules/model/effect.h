/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/dice/dice.h"

/* What an action did, and why. An action's first effect is its headline; words/words.h puts each
 * into words. Codes are stored by their ids, which never change.
 *
 * Each line gives the code, its id, its tone and what its arguments hold. The subject is the name,
 * at the time, of the effect's unit, or else of its force. */
/* clang-format off */
#define ORBAT_EFFECTS(X) \
  X (CAMPAIGN_NAMED, "campaign-named", PLAIN)   /* text */ \
  X (RULES_ADOPTED, "rules-adopted", PLAIN)     /* text */ \
  X (SETTING_CHANGED, "setting-changed", PLAIN) /* text: id; a: new; b: old */ \
  X (WEEK_STARTED, "week-started", PLAIN)       /* a: week; b: points; c: order dice; text: scenario */ \
  X (FORCE_JOINED, "force-joined", PLAIN)       /* text: player; other: nation; a: supply */ \
  X (FORCE_EDITED, "force-edited", PLAIN)       /* text: player; other: nation */ \
  X (RENAMED, "renamed", PLAIN)                 /* text: old name */ \
  X (NOTED, "noted", PLAIN)                     /* a: whether there is a note now */ \
  X (UNIT_JOINED, "unit-joined", PLAIN)         /* text: type; other: force; a: cost; b: men, 0 for a vehicle; c: quality */ \
  X (UNIT_EDITED, "unit-edited", PLAIN)         /* a: cost; b: old cost */ \
  X (UNIT_REMOVED, "unit-removed", PLAIN)       /* a: points freed */ \
  X (MEN_ADDED, "men-added", PLAIN)             /* a: added; b: men */ \
  X (REARMED, "rearmed", PLAIN)                 /* text: the equipment's names */ \
  X (REPRICED, "repriced", PLAIN)               /* a: cost; b: old cost */ \
  X (SCARRED, "scarred", BAD)                   /* text */ \
  X (REPAIRED, "repaired", GOOD)                /* text */ \
  X (SUPPLY_RAISED, "supply-raised", GOOD)      /* a: gain; b: limit */ \
  X (RP_CHANGED, "rp-changed", PLAIN)           /* a: change; b: RP; text: the action's name */ \
  X (RP_LOST, "rp-lost", WARNING)               /* a: lost; b: cap */ \
  X (RECRUITED, "recruited", GOOD)              /* a: arrived; b: vacancies tried; c: men; dice */ \
  X (DILUTION, "dilution", PLAIN)               /* a: whether it failed; dice */ \
  X (QUALITY_LOST, "quality-lost", BAD)         /* a: quality */ \
  X (QUALITY_KEPT, "quality-kept", PLAIN)       /* a: quality, there being none lower */ \
  X (PROMOTED, "promoted", GOOD)                /* a: quality; b: XP spent */ \
  X (RANK_RAISED, "rank-raised", GOOD)          /* text: rank; b: XP spent */ \
  X (SKILL_LEARNED, "skill-learned", GOOD)      /* text: name; other: id; b: XP spent; dice */ \
  X (PLANNED, "planned", PLAIN)                 /* text, other: the sides; a: battle; b: points */ \
  X (REPLANNED, "replanned", PLAIN)             /* the same */ \
  X (PLAN_CANCELLED, "plan-cancelled", PLAIN)   /* the same */ \
  X (ADD_ONS_CHOSEN, "add-ons-chosen", PLAIN)   /* a: a bit for each */ \
  X (MUSTERED, "mustered", PLAIN)               /* a: points; b: order dice */ \
  X (MISSION_ROLLED, "mission-rolled", PLAIN)   /* a: total; text: name; dice */ \
  X (OVER_POINTS, "over-points", WARNING)       /* a: over by; b: points agreed */ \
  X (OVER_ORDER_DICE, "over-order-dice", WARNING) /* a: over by; b: cap */ \
  X (SQUAD_SHORT, "squad-short", WARNING)       /* a: men; b: base size */ \
  X (DOUBLE_ENTRY, "double-entry", WARNING)     /* text: date */ \
  X (FOUGHT, "fought", PLAIN)                   /* text, other: the sides; a: battle; b: result */ \
  X (RESULT_MOVED, "result-moved", PLAIN)       /* text: the side that moved it; a: whether it won */ \
  X (MISSIONS_CANCEL, "missions-cancel", PLAIN) \
  X (TERRITORY_ROLLED, "territory-rolled", PLAIN) /* a: face; b: whether it is a draw; dice */ \
  X (DRAW_UNREWARDED, "draw-unrewarded", PLAIN) \
  X (TERRITORY_GAINED, "territory-gained", GOOD) /* a: gain; b: total */ \
  X (UNSCORED, "unscored", PLAIN)               /* a: scored games a week */ \
  X (VEHICLE_READY, "vehicle-ready", GOOD) \
  X (XP_EARNED, "xp-earned", GOOD)              /* a: for deeds; b: for surviving; c: XP to spend */ \
  X (LEADER_LIVED, "leader-lived", GOOD)        /* dice */ \
  X (LEADER_DIED, "leader-died", BAD)           /* dice */ \
  X (ALL_RETURNED, "all-returned", GOOD)        /* a: removed; dice */ \
  X (MEN_DIED, "men-died", BAD)                 /* a: removed; b: died; c: men; dice */ \
  X (WIPED_OUT, "wiped-out", BAD)               /* a: points freed */ \
  X (VEHICLE_RECOVERED, "vehicle-recovered", GOOD) /* dice */ \
  X (VEHICLE_WAITS, "vehicle-waits", BAD)       /* dice */ \
  X (NEW_CREW, "new-crew", PLAIN)               /* a: whether it failed; dice */ \
  X (CREW_REFILLED, "crew-refilled", PLAIN)     /* a: men; text: donor, or "" if free */ \
  X (CREW_GIVEN, "crew-given", PLAIN)           /* a: men; text: to whom */ \
  X (CREW_SHORT, "crew-short", BAD)             /* a: places */ \
  X (WEEK_EDITED, "week-edited", PLAIN)         /* a: week */ \
  X (SCHEDULED, "scheduled", PLAIN)             /* a: weeks; b: the first of them */ \
  X (SUPPLY_LAGS, "supply-lags", WARNING)       /* a: week; b: its points; c: the most supply by then */ \
  X (CAMPAIGN_ENDED, "campaign-ended", PLAIN)   /* a: week */ \
  X (CAMPAIGN_REOPENED, "campaign-reopened", PLAIN) \
  X (POSTPONED, "postponed", PLAIN)             /* text, other: the sides; a: battle */ \
  X (NO_SHOW, "no-show", PLAIN)                 /* the same; b: the side that came */ \
  X (BYE, "bye", PLAIN)                         /* a: battle; b: week */ \
  X (SECOND_BYE, "second-bye", WARNING) \
  X (SAT_OUT, "sat-out", PLAIN)                 /* a: week; b: whether it is away */ \
  X (RETIRED, "retired", PLAIN) \
  X (RETURNED, "returned", PLAIN) \
  X (ADJUSTED, "adjusted", PLAIN)               /* text: reason */ \
  X (FIGURE_ADJUSTED, "figure-adjusted", PLAIN) /* text: the action's key; a: new; b: old */ \
  X (DETAIL_ADJUSTED, "detail-adjusted", PLAIN) /* text: the action's key; other: the new value */ \
  X (OVER_SUPPLY, "over-supply", WARNING)       /* a: over by */ \
  X (VOIDED, "voided", PLAIN)                   /* a: entry; b: the entry that forced it; text: reason */ \
  X (AMENDED, "amended", PLAIN)                 /* a: entry; text: reason */ \
  X (FORMERLY, "formerly", PLAIN)               /* What follows is how the amended entry read. */ \
  X (INSERTED, "inserted", PLAIN)               /* a: the entry that it precedes; text: reason */ \
  X (ATTEMPTED, "attempted", PLAIN)             /* a: the same */ \
  X (FORGOTTEN, "forgotten", PLAIN)             /* In a rebuilt file: its effects were lost. */ \
  X (UNDONE, "undone", PLAIN)                   /* a: the step's first entry; b: its last */ \
  X (REDONE, "redone", PLAIN)                   /* the same */ \
  X (DEPENDS, "depends", WARNING)               /* text: the refusal that other dice might avoid */

typedef enum {
#define X(code, id, tone) ORBAT_EFFECT_##code,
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
  int a;
  int b;
  int c;
  const OrbatDie *dice; /* Of these only the face and whether it was typed are kept. */
  int n_dice;
  int need;           /* What each die had to show, or 0. */
  gboolean undecided; /* In a preview: it hangs on dice that are not rolled yet. */
} OrbatEffect;

/* Appends a copy of @effect, in which no string is NULL. */
void orbat_effect_list_add (GPtrArray *list, const OrbatEffect *effect);
GPtrArray *orbat_effect_list_new (void);
const OrbatEffect *orbat_effect_list_find (GPtrArray *list, OrbatEffectCode code);
guint64 orbat_effect_list_digest (GPtrArray *list);

OrbatTone orbat_effect_get_tone (const OrbatEffect *self);
const char *orbat_effect_code_to_id (OrbatEffectCode code);
gboolean orbat_effect_code_from_id (const char *id, OrbatEffectCode *code);
