/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/form/form.h"
#include "core/rules/platoons/line-up.h"

/* One unit or loan of a muster: its tick, and how it arrives. It writes to its line, and emits
 * "changed". */

#define ORBAT_TYPE_MUSTER_ROW (orbat_muster_row_get_type ())
G_DECLARE_FINAL_TYPE (OrbatMusterRow, orbat_muster_row, ORBAT, MUSTER_ROW, GtkBox)

GtkWidget *orbat_muster_row_new (const OrbatCampaign *campaign, const OrbatForce *force,
                                 OrbatFormUnit *line);

/* @lines are those of @line_up's placings. */
void orbat_muster_row_show (OrbatMusterRow *self, const OrbatLineUp *line_up, GPtrArray *lines,
                            gboolean asks_arrival);
