/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/sheets/sheet.h"

/* The map of regions as a poster. It refuses a campaign that has none. */
OrbatSheet *orbat_sheet_new_map (const OrbatCampaign *campaign, GError **error);

/* Adds a heading and a table of the regions, with their holders and what they give. */
void orbat_blocks_add_regions (GPtrArray *blocks, const OrbatCampaign *campaign);
