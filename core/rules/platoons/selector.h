/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/unit.h"

/* Platoon selectors and what may land how, as data. No string or array is NULL.
 *
 * These only ever warn, so no action depends on them and they stay out of the journal. */

/* One way for a unit to have a role. Every part that is not empty must hold. */
typedef struct {
  guint kinds;     /* A bit (1 << kind) for each. */
  GStrv words;     /* In lower case; its type or rank must contain one, */
  GStrv not_words; /* and none of these. */
  GStrv nations;
  int max_damage;
  OrbatQuality min_quality;
} OrbatRoleMatch;

/* A unit has a role if it meets one of the matches, or has the role's id as a trait. */
typedef struct {
  char *id;
  GPtrArray *matches; /* OrbatRoleMatch */
  int morale_bonus;   /* What an officer with the role gives, or 0, */
  int morale_range;   /* and within how many inches. */
} OrbatRole;

typedef struct {
  char *name;
  GPtrArray *roles; /* OrbatRole, borrowed. */
  int min;
  int max;
  GPtrArray *per; /* If any: min and max are for each of the platoon's units with one of these. */
  gboolean once;  /* One for the whole muster, however many platoons have it. */
  int from;       /* Not before this year × 100 + month; or 0. */
} OrbatSlot;

typedef struct {
  char *id;
  char *name;
  char *note;
  guint editions;       /* A bit for each value of the edition setting. */
  GStrv nations;        /* None: any. */
  char *needs;          /* The id of a selector that it may not outnumber, or "". */
  OrbatArrival arrival; /* How all of it arrives; on foot if it has a free choice. */
  GPtrArray *slots;     /* OrbatSlot */
} OrbatSelector;

/* Part of a load: units with one of the roles, up to so many men or units (0: any number). */
typedef struct {
  GPtrArray *roles;
  int men;
  int units;
} OrbatRoom;

typedef struct {
  char *name;
  char *limit;           /* Its loads, in words. */
  OrbatArrival arrival;  /* A glider or a landing craft. */
  const OrbatRole *role; /* The units that are such a craft; NULL for a glider, which is no unit. */
  GPtrArray *loads;      /* Alternatives, each a GPtrArray of OrbatRoom. */
} OrbatCarrier;

typedef struct {
  GPtrArray *roles;                        /* OrbatRole */
  GPtrArray *selectors;                    /* OrbatSelector */
  GPtrArray *carriers;                     /* OrbatCarrier */
  GPtrArray *may_arrive[ORBAT_N_ARRIVALS]; /* The roles that may, from any platoon; none: all. */

  /* It owns everything above through these two, so that no part needs a function to free it. */
  GPtrArray *blocks; /* Each struct, string and vector. */
  GPtrArray *lists;  /* Each GPtrArray. */
} OrbatSelectorSet;

void orbat_selector_set_free (OrbatSelectorSet *self);

const OrbatRole *orbat_selector_set_find_role (const OrbatSelectorSet *self, const char *id);
const OrbatSelector *orbat_selector_set_find (const OrbatSelectorSet *self, const char *id);

/* The selectors for an edition and a nation, as borrowed OrbatSelector. */
GPtrArray *orbat_selector_set_list (const OrbatSelectorSet *self, int edition, const char *nation);

gboolean orbat_unit_has_role (const OrbatUnit *unit, const char *nation, const OrbatRole *role);
gboolean orbat_unit_has_any_role (const OrbatUnit *unit, const char *nation, GPtrArray *roles);

/* The kind of landing craft that @unit is, or NULL. */
const OrbatCarrier *orbat_selector_set_find_craft (const OrbatSelectorSet *self,
                                                   const OrbatUnit *unit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatSelectorSet, orbat_selector_set_free)
