/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/words/standings-table.h"

/* A card with a row for each force and @table's columns, which scrolls sideways if it must. */
GtkWidget *orbat_score_grid_new (const OrbatStandingsTable *table);
