/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/table/procedure.h"

/* The table from above, to scale, with north at the top. It is drawn for a dark ground. */

#define ORBAT_TYPE_PLOT (orbat_plot_get_type ())
G_DECLARE_FINAL_TYPE (OrbatPlot, orbat_plot, ORBAT, PLOT, GtkDrawingArea)

/* Where a throw may come down, and where one did. The plot hides if there is no such place. */
void orbat_plot_show_odds (OrbatPlot *self, const OrbatProcedure *procedure,
                           const OrbatInputs *inputs, const OrbatThrowOdds *odds);
void orbat_plot_show_throw (OrbatPlot *self, const OrbatThrow *throw);
