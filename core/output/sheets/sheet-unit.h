/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/sheets/sheet-content.h"

/* What the roster and the battle sheet both say about a unit. */

/* A card with the unit's name and insignia. @details follow its quality and type. */
OrbatBlock *orbat_blocks_add_unit (GPtrArray *blocks, const OrbatUnit *unit, const char *details);

/* Morale and damage value. */
void orbat_block_add_unit_values (OrbatBlock *self, const OrbatUnit *unit,
                                  const OrbatRuleSet *rules);

/* Each skill with its effect, and each scar. */
void orbat_card_add_skills (OrbatBlock *self, const OrbatUnit *unit, const OrbatRuleSet *rules);

/* Weapons as a table, or as phrases of a paragraph. */
void orbat_card_add_weapon_table (OrbatBlock *self, const OrbatUnit *unit);
void orbat_paragraph_add_weapons (OrbatBlock *self, const OrbatUnit *unit);

/* The equipment that is not among the weapons, and the special rules. */
void orbat_paragraph_add_extras (OrbatBlock *self, const OrbatUnit *unit);
