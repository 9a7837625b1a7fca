/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/table/procedure.h"

/* Fills @box with a line for each outcome: its name, a bar, its percentage and its exact fraction.
 * Those of @fallen, which may be NULL, are marked. */
void orbat_odds_view_fill (GtkBox *box, const OrbatProcedure *procedure, const OrbatRuleSet *rules,
                           const OrbatThrowOdds *odds, const OrbatThrow *fallen,
                           gboolean fractions);
