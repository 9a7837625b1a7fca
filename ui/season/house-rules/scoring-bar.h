/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Changes the settings that bear on scoring. It stays hidden, and applies each at once, unless the
 * standings would move or two settings contradict. Then it says so, and holds that change and any
 * that follow, to be applied as one step.
 *
 * Signals:
 *   "changed" ()    what orbat_scoring_bar_get_values() gives may be different
 *   "deciding" ()   Apply or Discard was pressed: the last chance to set what has been typed */

#define ORBAT_TYPE_SCORING_BAR (orbat_scoring_bar_get_type ())
G_DECLARE_FINAL_TYPE (OrbatScoringBar, orbat_scoring_bar, ORBAT, SCORING_BAR, AdwBin)

GtkWidget *orbat_scoring_bar_new (OrbatSession *session);
void orbat_scoring_bar_set (OrbatScoringBar *self, int setting, int value);

/* Fills @values with the campaign's settings, as changed by those that are held. */
void orbat_scoring_bar_get_values (OrbatScoringBar *self, int *values);
