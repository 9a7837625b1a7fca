/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/model/scenario.h"

/* All that a scenario says, as the organiser reads it. */
GtkWidget *orbat_scenario_view_new (const OrbatScenario *scenario);

/* The picture of a table, or NULL if @hash is empty. */
GtkWidget *orbat_table_picture_new (const char *hash);
