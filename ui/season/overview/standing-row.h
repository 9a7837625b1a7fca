/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/season/season.h"

/* A force's line in the standings, which opens the force. Its bar is full at @most territory. */
GtkWidget *orbat_standing_row_new (const OrbatCampaign *campaign, const OrbatForce *force,
                                   int most);

GtkWidget *orbat_alliance_row_new (const OrbatAlliance *alliance);

/* A row that opens the honoured unit. */
GtkWidget *orbat_honour_row_new (const OrbatHonour *honour);
