/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Plans a battle, then shows each force's mission and offers the sheets. */

#define ORBAT_TYPE_PLAN_DIALOG (orbat_plan_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatPlanDialog, orbat_plan_dialog, ORBAT, PLAN_DIALOG, AdwWindow)

/* Musters again for @plan, or with 0 plans a new battle. */
GtkWindow *orbat_plan_dialog_new (OrbatSession *session, GtkWindow *parent, int plan);

/* Plans a new battle for the region at @position. */
GtkWindow *orbat_plan_dialog_new_for_region (OrbatSession *session, GtkWindow *parent,
                                             int position);
