/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/import/roster/roster.h"

/* The file that a roster came in, and the choice of how to read it: its sheet, or its encoding. It
 * is hidden where there is nothing to choose.
 *
 * Signals:
 *   "changed" ()   the organiser chose, so it should be read again */

#define ORBAT_TYPE_ROSTER_FILE (orbat_roster_file_get_type ())
G_DECLARE_FINAL_TYPE (OrbatRosterFile, orbat_roster_file, ORBAT, ROSTER_FILE, GtkBox)

/* Reads @bytes in the likeliest way. If that fails, the widget is visible only if another choice
 * might do better. */
OrbatRoster *orbat_roster_file_open (OrbatRosterFile *self, GBytes *bytes, GError **error);
OrbatRoster *orbat_roster_file_read (OrbatRosterFile *self, GError **error);

/* The text that @roster was read from, if it is a list that is worth editing; otherwise NULL. */
char *orbat_roster_file_dup_text (OrbatRosterFile *self, const OrbatRoster *roster);
