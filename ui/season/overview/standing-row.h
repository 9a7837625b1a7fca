/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/season/season.h"
#include "core/words/standings-table.h"

/* The line of @table's @n-th force, which opens the force. */
GtkWidget *orbat_standing_row_new (const OrbatCampaign *campaign, const OrbatStandingsTable *table,
                                   guint n);

GtkWidget *orbat_alliance_row_new (const OrbatCampaign *campaign, const OrbatAlliance *alliance);

/* A row that opens the honoured unit. */
GtkWidget *orbat_honour_row_new (const OrbatHonour *honour);
