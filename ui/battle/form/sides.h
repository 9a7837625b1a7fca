/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* A battle's two sides: next to each other where there is room, else one above the other. */

#define ORBAT_TYPE_SIDES (orbat_sides_get_type ())
G_DECLARE_FINAL_TYPE (OrbatSides, orbat_sides, ORBAT, SIDES, GtkWidget)

/* @side is 1 or 2. */
void orbat_sides_append (OrbatSides *self, int side, GtkWidget *child);
void orbat_sides_clear (OrbatSides *self);
