/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Asks which of the open plans was fought.
 *
 * Signals:
 *   "chosen" (int plan)   0 for a battle without a plan */

#define ORBAT_TYPE_PLAN_CHOOSER (orbat_plan_chooser_get_type ())
G_DECLARE_FINAL_TYPE (OrbatPlanChooser, orbat_plan_chooser, ORBAT, PLAN_CHOOSER, AdwBin)

/* Lists the planned battles, then the postponed. Call it once at most. */
void orbat_plan_chooser_fill (OrbatPlanChooser *self, OrbatSession *session);

gboolean orbat_plan_chooser_has_plans (OrbatPlanChooser *self);

/* There must be a plan. */
void orbat_plan_chooser_focus_first (OrbatPlanChooser *self);
