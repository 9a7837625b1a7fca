/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/scenario.h"
#include "ui/session/session.h"

/* Writes a scenario, starting from the campaign's own, one that ships, or a blank one.
 *
 * Signals:
 *   "saved" (const char *old, const char *name)   @old is "" if it is new to the campaign */

#define ORBAT_TYPE_SCENARIO_EDITOR (orbat_scenario_editor_get_type ())
G_DECLARE_FINAL_TYPE (OrbatScenarioEditor, orbat_scenario_editor, ORBAT, SCENARIO_EDITOR, AdwWindow)

GtkWindow *orbat_scenario_editor_new (OrbatSession *session, GtkWindow *parent,
                                      const OrbatScenario *scenario);
