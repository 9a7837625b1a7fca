/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/import/roster/match.h"

/* The two ways to say which entry of the army list a unit is. Each changes @unit, which must
 * outlive it, and then calls @chosen, which may remove it. */

typedef void (*OrbatMatchChosenFunc) (gpointer data);

/* A button for each of the likeliest entries. */
GtkWidget *orbat_match_buttons_new (OrbatRosterUnit *unit, OrbatMatchChosenFunc chosen,
                                    gpointer data);

/* Every entry, the likeliest first. */
GtkWidget *orbat_match_picker_new (OrbatRosterUnit *unit, OrbatMatchChosenFunc chosen,
                                   gpointer data);
