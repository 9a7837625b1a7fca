/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/button-guard.h"

/* The foot of a dialog that prices a unit: its cost against the force's supply, and the button
 * that buys it. */

#define ORBAT_TYPE_COST_BAR (orbat_cost_bar_get_type ())
G_DECLARE_FINAL_TYPE (OrbatCostBar, orbat_cost_bar, ORBAT, COST_BAR, GtkBox)

/* Makes the button, labelled @verb, its window's default. Returns the offer behind it. */
OrbatButtonGuard *orbat_cost_bar_set_up (OrbatCostBar *self, OrbatSession *session, int force,
                                         const char *verb, const char *way_out);

/* @action is one that orbat_quote_unit() takes, on @unit or, if that is 0, on a new one. */
void orbat_cost_bar_offer (OrbatCostBar *self, JsonObject *action, int unit);

/* Shows the supply alone. @reason may be NULL. */
void orbat_cost_bar_withdraw (OrbatCostBar *self, const char *reason);
