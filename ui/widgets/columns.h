/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Where there is room, its children go by turns into two columns; otherwise all into one. */

#define ORBAT_TYPE_COLUMNS (orbat_columns_get_type ())
G_DECLARE_FINAL_TYPE (OrbatColumns, orbat_columns, ORBAT, COLUMNS, GtkWidget)

/* Keeps the second column to @width, and gives the first the rest. */
void orbat_columns_set_side_width (OrbatColumns *self, int width);
