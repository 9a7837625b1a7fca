/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/rules/table/procedure.h"

/* One procedure of the Table page: its inputs, its dice, its result and its odds.
 *
 * Signals:
 *   "boarded" (const OrbatInputs *)   the players go on to a glider's passengers */

#define ORBAT_TYPE_PANEL (orbat_panel_get_type ())
G_DECLARE_FINAL_TYPE (OrbatPanel, orbat_panel, ORBAT, PANEL, AdwBin)

OrbatPanel *orbat_panel_new (const OrbatProcedure *procedure);

/* Must be called before it is shown. @fubar is the campaign's house rule, which the players may
 * override until that next changes. */
void orbat_panel_set_rules (OrbatPanel *self, const OrbatRuleSet *rules, int fubar);

/* Takes on a unit to follow. */
void orbat_panel_bring (OrbatPanel *self, const OrbatInputs *inputs);
