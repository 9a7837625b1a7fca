/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/sheets/sheet-content.h"

/* A battle's written scenario, on its sheets and the site. */

#define ORBAT_BOTH_SIDES 0

/* Adds the table, set-up and objectives, and the briefing of @side. What is for ORBAT_BOTH_SIDES
 * has no briefing until the battle is fought, and then has both. A bare name adds nothing. */
void orbat_blocks_add_scenario (GPtrArray *blocks, const OrbatCampaign *campaign,
                                const OrbatBattle *battle, int side);

/* The same on a page of its own, for @party or with NULL for both sides. */
void orbat_sheet_add_scenario (OrbatSheet *sheet, const OrbatCampaign *campaign,
                               const OrbatBattle *battle, const OrbatParty *party);
