/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/force/desk/offer-cell.h"

/* A unit in the table: its tick for the muster, its state, and a cell for each kind of purchase.
 *
 * Signals:
 *   "ticked" ()                  its tick was clicked
 *   "chosen" (OrbatOfferCell *)  a cell was clicked */

#define ORBAT_TYPE_DESK_ROW (orbat_desk_row_get_type ())
G_DECLARE_FINAL_TYPE (OrbatDeskRow, orbat_desk_row, ORBAT, DESK_ROW, GtkListBoxRow)

/* A @narrow row has its cells under the unit, and needs no headings. */
GtkWidget *orbat_desk_row_new (gboolean narrow);
GtkWidget *orbat_desk_headings_new (const OrbatCampaign *campaign, const OrbatForce *force);

void orbat_desk_row_show (OrbatDeskRow *self, const OrbatCampaign *campaign, const OrbatUnit *unit,
                          gboolean mustered);

int orbat_desk_row_get_unit (OrbatDeskRow *self);
OrbatOfferCell *orbat_desk_row_get_cell (OrbatDeskRow *self, guint column);
