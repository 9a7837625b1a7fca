/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/sheets/sheet-content.h"

/* A round robin's whole season. Any other campaign is refused. */
OrbatSheet *orbat_sheet_new_fixtures (const OrbatCampaign *campaign, GError **error);

/* A heading and a table for each week, or @ahead only for those that are not paired yet. */
void orbat_blocks_add_fixtures (GPtrArray *blocks, const OrbatCampaign *campaign, gboolean ahead);

/* A week's name, note and limits, if it has any. */
void orbat_blocks_add_week_terms (GPtrArray *blocks, const OrbatCampaign *campaign, int week);
