/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/sheets/sheet.h"

/* What the organiser prints for a club night. */

typedef enum {
  ORBAT_PACK_PAIRINGS = 1 << 0,
  ORBAT_PACK_BATTLES = 1 << 1, /* The sheets of every battle that is still to fight. */
  ORBAT_PACK_STANDINGS = 1 << 2,
  ORBAT_PACK_ROSTERS = 1 << 3,
  ORBAT_PACK_USUAL = ORBAT_PACK_PAIRINGS | ORBAT_PACK_BATTLES | ORBAT_PACK_STANDINGS,
} OrbatPackParts;

#define ORBAT_MAX_BLANK_SHEETS 40
#define ORBAT_USUAL_BLANK_SHEETS 2 /* For one game that nobody planned. */

/* It has no pages if nothing is asked for, or there is nothing of what is. */
OrbatSheet *orbat_sheet_new_pack (const OrbatCampaign *campaign, OrbatPackParts parts, int blanks);

/* This week's games and byes, then any left over from earlier weeks, as borrowed OrbatBattle. */
GPtrArray *orbat_campaign_list_games (const OrbatCampaign *campaign);

/* "Sam v Alex", or "" unless every force names its player. */
char *orbat_game_describe_players (const OrbatCampaign *campaign, const OrbatBattle *battle);

/* "Postponed", "From week 2" or "". */
char *orbat_game_describe_delay (const OrbatCampaign *campaign, const OrbatBattle *battle);
