/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/form/form.h"

/* What is unusual about a battle: allies, an earlier week, other forces than were planned. It goes
 * above the control that starts with the focus, so that an ordinary battle never tabs through it.
 * It writes to the form.
 *
 * Signals:
 *   "sides-changed" ()   parties came, went or were freed from their plan
 *   "week-changed" ()    and with it, perhaps, the terms */

#define ORBAT_TYPE_SEATING (orbat_seating_get_type ())
G_DECLARE_FINAL_TYPE (OrbatSeating, orbat_seating, ORBAT, SEATING, GtkBox)

GtkWidget *orbat_seating_new_for_plan (OrbatForm *form);
GtkWidget *orbat_seating_new_for_result (OrbatForm *form, const OrbatCampaign *campaign);
