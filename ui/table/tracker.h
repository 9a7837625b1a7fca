/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/table/procedure.h"

/* The units whose throws depend on their earlier ones, of which one is always chosen.
 *
 * Signals:
 *   "chosen" ()   another unit is chosen, or this one was put back to an earlier state */

#define ORBAT_TYPE_TRACKER (orbat_tracker_get_type ())
G_DECLARE_FINAL_TYPE (OrbatTracker, orbat_tracker, ORBAT, TRACKER, GtkBox)

/* Gives FALSE, and stays hidden, if @procedure follows no units. */
gboolean orbat_tracker_set_up (OrbatTracker *self, const OrbatProcedure *procedure);

/* Adds a unit and chooses it. It takes the place of a first unit that was never used. */
void orbat_tracker_bring (OrbatTracker *self, const OrbatInputs *inputs);

/* These are about the chosen unit. */
const char *orbat_tracker_get_name (OrbatTracker *self);
const OrbatTrack *orbat_tracker_get_track (OrbatTracker *self);
void orbat_tracker_set_inputs (OrbatTracker *self, const OrbatInputs *inputs);
void orbat_tracker_follow (OrbatTracker *self, const OrbatThrow *throw);
