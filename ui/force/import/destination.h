/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/import/roster/roster.h"

/* Where a roster goes: into one of the campaign's forces, or into a new one. For a spreadsheet of
 * several forces it also asks whose rows to take.
 *
 * Signals:
 *   "changed" ()          anything was chosen or typed
 *   "source-changed" ()   other rows were chosen; "changed" follows */

#define ORBAT_TYPE_DESTINATION (orbat_destination_get_type ())
G_DECLARE_FINAL_TYPE (OrbatDestination, orbat_destination, ORBAT, DESTINATION, GtkBox)

/* Proposes @force or, given 0, the force that the roster names, or else a new one. There may
 * be no @roster yet. */
void orbat_destination_set_up (OrbatDestination *self, const OrbatCampaign *campaign,
                               const OrbatRoster *roster, int force);

/* What to propose for a roster that has no name. */
void orbat_destination_set_spare_name (OrbatDestination *self, const char *name);

/* Takes the name and nation of an edited roster, except where others were typed. Emits nothing. */
void orbat_destination_follow (OrbatDestination *self, const OrbatRoster *roster);

/* Gives the keyboard to whatever is most likely to need it. */
void orbat_destination_focus (OrbatDestination *self);

/* Whose rows are chosen, or NULL if the roster holds one force. */
const char *orbat_destination_get_source (OrbatDestination *self);

/* Moves on to the next force's rows, if there are any. */
gboolean orbat_destination_advance (OrbatDestination *self, const OrbatCampaign *campaign);

/* The chosen force, or 0 for a new one, whose action is then NULL until it has a name. */
int orbat_destination_get_force (OrbatDestination *self);
JsonObject *orbat_destination_make_action (OrbatDestination *self);
const char *orbat_destination_get_name (OrbatDestination *self);

/* The action for a new force of the chosen nation, under another @name. */
JsonObject *orbat_destination_make_stand_in (OrbatDestination *self, const char *name);
