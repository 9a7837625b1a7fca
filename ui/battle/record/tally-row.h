/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/form/form.h"
#include "ui/session/session.h"

/* One unit's line in Record Battle: a tick, and a cell for each thing that can happen to it.
 * It writes to its line of the form, and emits "changed". */

#define ORBAT_TYPE_TALLY_ROW (orbat_tally_row_get_type ())
G_DECLARE_FINAL_TYPE (OrbatTallyRow, orbat_tally_row, ORBAT, TALLY_ROW, GtkBox)

GtkWidget *orbat_tally_row_new (const OrbatCampaign *campaign, OrbatFormUnit *line);

/* Headings for the row's cells, unless @above, which may be NULL, has the same; then NULL. */
GtkWidget *orbat_tally_row_make_headings (OrbatTallyRow *self, OrbatTallyRow *above);

/* Shows the XP in a preview's @effects, which may be NULL, and the unit's own among @mistakes,
 * which are GErrors. */
void orbat_tally_row_show_preview (OrbatTallyRow *self, GPtrArray *effects, GPtrArray *mistakes);

/* Whether to ask for dice and a donor once the unit has lost a model. */
void orbat_tally_row_set_asks_dice (OrbatTallyRow *self, gboolean asks_dice);

/* A narrow row gives the room of its symbol to the name. */
void orbat_tally_row_set_narrow (OrbatTallyRow *self, gboolean narrow);

GtkCheckButton *orbat_tally_row_get_tick (OrbatTallyRow *self);

/* The column that holds @widget: 0 for the tick, then each cell from 1; or -1. */
int orbat_tally_row_find_column (OrbatTallyRow *self, GtkWidget *widget);

/* Each of these returns whether the focus could go there. Past the last column is the last. */
gboolean orbat_tally_row_focus_column (OrbatTallyRow *self, int column);
gboolean orbat_tally_row_focus_mistake (OrbatTallyRow *self);

/* What may come of the losses typed, with the unit's name; or NULL. */
char *orbat_tally_row_describe_odds (OrbatTallyRow *self);
