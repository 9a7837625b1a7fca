/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Something that stands in an import's way, and two ways out, of which neither need be chosen yet.
 *
 * Signals:
 *   "changed" ()   the organiser chose a way */

#define ORBAT_TYPE_PROBLEM_CHOOSER (orbat_problem_chooser_get_type ())
G_DECLARE_FINAL_TYPE (OrbatProblemChooser, orbat_problem_chooser, ORBAT, PROBLEM_CHOOSER, GtkBox)

/* Hides the chooser if @text is NULL. */
void orbat_problem_chooser_show (OrbatProblemChooser *self, const char *text);

/* @way is 1 or 2. One that is not @open cannot be chosen, and @text says why. With no
 * @text it is hidden. */
void orbat_problem_chooser_set_way (OrbatProblemChooser *self, int way, const char *text,
                                    gboolean open);

int orbat_problem_chooser_get_way (OrbatProblemChooser *self);          /* Or 0. */
void orbat_problem_chooser_choose (OrbatProblemChooser *self, int way); /* Emits nothing. */
void orbat_problem_chooser_reset (OrbatProblemChooser *self);
