/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/rule-set.h"

#define ORBAT_EACH (-1) /* An equipment count: one for every living man. */

/* Costs and tallies stop here, far above any real one, so that no sum of them overflows. */
#define ORBAT_MAX_COST 2000000

typedef struct {
  char *name;
  char *option; /* The profile's option that it is, or "". */
  int points;
  int count;
} OrbatEquipment;

/* How a unit comes to a battle. */
typedef enum {
  ORBAT_ARRIVAL_GROUND,
  ORBAT_ARRIVAL_PARACHUTE,
  ORBAT_ARRIVAL_GLIDER,
  ORBAT_ARRIVAL_CRAFT,
} OrbatArrival;
#define ORBAT_N_ARRIVALS 4

typedef enum {
  ORBAT_FATE_SERVING,
  ORBAT_FATE_WIPED_OUT,
  ORBAT_FATE_REMOVED,
} OrbatFate;

typedef struct {
  int id;
  int force;
  char *name;
  char *notes;
  char *service; /* Its earlier campaigns, or ""; see service.h. */
  OrbatProfile *profile;
  OrbatQuality quality;
  int rank; /* An index into the profile's ranks. */
  int men;
  int vacancies;
  GPtrArray *equipment; /* OrbatEquipment */
  int xp;
  int xp_earned;
  GPtrArray *skills; /* Ids, in the order bought. */
  GPtrArray *scars;
  gboolean waiting;
  int battles;
  int joined; /* Its place in the order that the force's units joined. */
  int joined_week;
  OrbatFate fate;
  int left; /* Its place on the roll of honour. */
  int left_week;
  guint draft_id; /* The draft that may change it; see actions/draft.h. */
} OrbatUnit;

typedef enum {
  ORBAT_COST_BASE,      /* The profile's price, for count men. */
  ORBAT_COST_MEN,       /* count men above, or if negative below, the base size. */
  ORBAT_COST_EQUIPMENT, /* count of name. */
  ORBAT_COST_FLOOR,     /* What keeps the sum from going below 0. */
} OrbatCostKind;

typedef struct {
  OrbatCostKind kind;
  const char *name; /* Borrowed from the unit. */
  int count;
  int points; /* The line's whole. */
} OrbatCostLine;

OrbatEquipment *orbat_equipment_new (const char *name, const char *option, int points, int count);
GPtrArray *orbat_equipment_list_new (void);
GPtrArray *orbat_equipment_list_copy (GPtrArray *equipment);
char *orbat_equipment_list_join (GPtrArray *equipment); /* The names, with commas between. */
JsonArray *orbat_equipment_list_to_json (GPtrArray *equipment);

#define ORBAT_PRICE_DIFFERENCE N_ ("Roster’s price difference")

/* Whether @line only makes up a roster's price, and so is nothing that the unit carries. */
gboolean orbat_equipment_is_price_difference (const OrbatEquipment *line);
const OrbatEquipment *orbat_unit_find_price_difference (const OrbatUnit *unit); /* Or NULL. */

OrbatUnit *orbat_unit_new (const OrbatProfile *profile);
OrbatUnit *orbat_unit_copy (const OrbatUnit *self);
OrbatUnit *orbat_unit_ref (const OrbatUnit *self);
void orbat_unit_unref (OrbatUnit *self);

int orbat_unit_get_cost (const OrbatUnit *self);
GArray *orbat_unit_itemise (const OrbatUnit *self); /* OrbatCostLine, adding up to the cost. */
int orbat_unit_count_equipment (const OrbatUnit *self, const OrbatEquipment *line);
const char *orbat_unit_get_rank_name (const OrbatUnit *self); /* NULL unless it is an officer. */
int orbat_unit_get_morale (const OrbatUnit *self, const OrbatRuleSet *rules);
int orbat_unit_get_damage (const OrbatUnit *self, const OrbatRuleSet *rules);
gboolean orbat_unit_has_skill (const OrbatUnit *self, const char *id);
gboolean orbat_unit_has_fought (const OrbatUnit *self); /* In this campaign or an earlier one. */
gboolean orbat_unit_is_short (const OrbatUnit *self);   /* A squad under its base size. */

/* What the unit carries today, as OrbatWeapon with real counts. Their strings are borrowed. */
GArray *orbat_unit_list_weapons (const OrbatUnit *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatUnit, orbat_unit_unref)
