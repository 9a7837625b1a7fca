/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* The club's written scenarios. A week, region or battle holds only a scenario's name, which may be
 * any name; where the campaign has a scenario of that name, this is what it says. */

#define ORBAT_MAX_SCENARIOS 100
#define ORBAT_MAX_SCENARIO_TEXT 4000 /* Characters in each part. */

typedef enum {
  ORBAT_SCENARIO_SETUP,
  ORBAT_SCENARIO_OBJECTIVES,
  ORBAT_SCENARIO_ATTACKER, /* The two briefings. */
  ORBAT_SCENARIO_DEFENDER,
  ORBAT_N_SCENARIO_PARTS,
} OrbatScenarioPart;

/* It is reference-counted, and never changes once a campaign holds it. */
typedef struct {
  char *name;
  char *parts[ORBAT_N_SCENARIO_PARTS]; /* Markdown. */
  char *add_ons;                       /* Ids and spaces: those that it adds to the campaign's. */
  char *picture;                       /* The hash of the table's picture, or "". */
} OrbatScenario;

OrbatScenario *orbat_scenario_new (void);
OrbatScenario *orbat_scenario_copy (const OrbatScenario *self);
OrbatScenario *orbat_scenario_ref (const OrbatScenario *self);
void orbat_scenario_unref (OrbatScenario *self);
GPtrArray *orbat_scenario_list_new (void);

/* The one of that name in @list, or NULL. */
const OrbatScenario *orbat_scenario_list_find (GPtrArray *list, const char *name);

/* Which briefing is for @side. Where the battle names no attacker, side 1 attacks. */
OrbatScenarioPart orbat_battle_get_briefing (const OrbatBattle *battle, int side);

/* Its keys, as `write-scenario` and `show --json` have them. */
const char *orbat_scenario_part_to_id (OrbatScenarioPart part);
void orbat_scenario_write (const OrbatScenario *self, JsonObject *object);

JsonObject *orbat_build_write_scenario (const OrbatScenario *scenario);
JsonObject *orbat_build_rename_scenario (const char *scenario, const char *name);
JsonObject *orbat_build_remove_scenario (const char *scenario);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatScenario, orbat_scenario_unref)
