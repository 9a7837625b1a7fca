/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/model/campaign.h"
#include "core/rules/model/effect.h"

/* The small drawings that give Orbat its character. Each follows the theme and has an accessible
 * name that says what it shows. */

/* The map symbol for a kind of unit, in the colour of @force, which may be NULL. */
GtkWidget *orbat_symbol_new (OrbatKind kind, const OrbatForce *force);

/* A force's badge: its initials on its colour, @size pixels square. */
GtkWidget *orbat_badge_new (const OrbatForce *force, int size);

/* One, two or three chevrons. */
GtkWidget *orbat_chevrons_new (OrbatQuality quality);

/* Filled pips, then hollow ones. */
GtkWidget *orbat_pips_new (int filled, int hollow, const char *accessible_name);

/* A die's face; 0 shows a question mark. With a @need above 0 it shows whether it passed. */
GtkWidget *orbat_die_face_new (int face, int need);

/* An effect as a line of a story: its sentence in its tone, and its dice. */
GtkWidget *orbat_effect_line_new (const OrbatEffect *effect);

/* A bar in the colour of @force: @value out of @limit, then @pending more in a lighter shade.
 * Whatever passes the limit is drawn as an error. */
GtkWidget *orbat_bar_new (void);
void orbat_bar_set (GtkWidget *bar, const OrbatForce *force, int value, int pending, int limit,
                    const char *accessible_name);
