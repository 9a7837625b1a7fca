/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Lays its children out side by side, and starts a new line when the next would not fit. Those
 * that expand share their line's spare width. */

#define ORBAT_TYPE_WRAP_BOX (orbat_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (OrbatWrapBox, orbat_wrap_box, ORBAT, WRAP_BOX, GtkWidget)

GtkWidget *orbat_wrap_box_new (int gap, int line_gap);
void orbat_wrap_box_append (OrbatWrapBox *self, GtkWidget *child);
void orbat_wrap_box_clear (OrbatWrapBox *self);
