/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* The button that goes beside an entry in which any scenario's name may be typed. Its menu fills
 * @field with a scenario that is picked or rolled for, and opens the Scenarios dialog. Before there
 * is a campaign @session is NULL, and it offers only those that ship. */

#define ORBAT_TYPE_SCENARIO_CHOOSER (orbat_scenario_chooser_get_type ())
G_DECLARE_FINAL_TYPE (OrbatScenarioChooser, orbat_scenario_chooser, ORBAT, SCENARIO_CHOOSER, AdwBin)

GtkWidget *orbat_scenario_chooser_new (OrbatSession *session, GtkEditable *field);
