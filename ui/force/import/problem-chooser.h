/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Something that stands in an import's way, and two ways out, of which neither need be chosen yet.
 *
 * Signals:
 *   "changed" ()   the organiser chose a way */

#define ORBAT_TYPE_SNAG (orbat_snag_get_type ())
G_DECLARE_FINAL_TYPE (OrbatSnag, orbat_snag, ORBAT, SNAG, GtkBox)

/* Hides the snag if @text is NULL. */
void orbat_snag_show (OrbatSnag *self, const char *text);

/* @way is 1 or 2. One that is not @open cannot be chosen, and @text says why. */
void orbat_snag_set_way (OrbatSnag *self, int way, const char *text, gboolean open);

int orbat_snag_get_way (OrbatSnag *self);          /* Or 0. */
void orbat_snag_choose (OrbatSnag *self, int way); /* Emits nothing. */
void orbat_snag_reset (OrbatSnag *self);
