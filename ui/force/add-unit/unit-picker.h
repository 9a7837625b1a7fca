/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/lists/army-list.h"
#include "ui/session/session.h"

/* A searchable list of what a force can buy: an army list's entries, the custom units already in
 * the campaign, and a row for typing a new one.
 *
 * Signals:
 *   "picked" ()      the selection changed
 *   "confirmed" ()   the selection was clicked, or Enter pressed */

#define ORBAT_TYPE_UNIT_PICKER (orbat_unit_picker_get_type ())
G_DECLARE_FINAL_TYPE (OrbatUnitPicker, orbat_unit_picker, ORBAT, UNIT_PICKER, GtkBox)

void orbat_unit_picker_set_up (OrbatUnitPicker *self, OrbatSession *session, int force);

/* Clears the search and the selection, and takes in any new custom unit. */
void orbat_unit_picker_restart (OrbatUnitPicker *self);

/* Takes in a change to the list, and selects the entry called @type. */
void orbat_unit_picker_reload (OrbatUnitPicker *self, const char *type);

/* The list that has @profile; NULL for one that is only used in the campaign. */
const OrbatArmyList *orbat_unit_picker_find_source (OrbatUnitPicker *self,
                                                    const OrbatProfile *profile);

const OrbatArmyList *orbat_unit_picker_get_list (OrbatUnitPicker *self);
const char *orbat_unit_picker_get_search (OrbatUnitPicker *self);
gboolean orbat_unit_picker_wants_custom (OrbatUnitPicker *self);
const OrbatProfile *orbat_unit_picker_get_profile (OrbatUnitPicker *self); /* Or NULL. */
