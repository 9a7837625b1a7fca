/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/lists/army-list.h"

/* Each of these gives a changed copy of a list, which is sure to read back from its file. */

/* @profile in place of the entry called @old_type, or after the others if that is NULL. */
OrbatArmyList *orbat_army_list_with_entry (const OrbatArmyList *self, const char *old_type,
                                           const OrbatProfile *profile, GError **error);
OrbatArmyList *orbat_army_list_without_entry (const OrbatArmyList *self, const char *type);

/* New figures for a weapon, in the chart and wherever an entry has it. */
OrbatArmyList *orbat_army_list_with_weapon (const OrbatArmyList *self, const OrbatWeapon *weapon,
                                            GError **error);
OrbatArmyList *orbat_army_list_with_title (const OrbatArmyList *self, const char *name,
                                           const char *nation, GError **error);

/* Without the entries that a file cannot hold, for each of which @skipped gets a sentence. */
OrbatArmyList *orbat_army_list_sift (const OrbatArmyList *self, GPtrArray *skipped, GError **error);
