/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/actions/odds.h"
#include "core/rules/season/season.h"

/* Odds and honours in the user's language, as plain text. */

char *
orbat_chance_to_fraction (OrbatChance chance); /* "35/216", never translated; NULL if inexact. */
char *orbat_chance_to_percent (OrbatChance chance); /* "16%" */
char *orbat_chance_describe (OrbatChance chance);   /* "16% (35/216)" */

char *orbat_recruit_odds_describe (const OrbatRecruitOdds *odds);
char *orbat_casualty_odds_describe (const OrbatCasualtyOdds *odds, const OrbatUnit *unit);

char *orbat_supply_gap_describe (const OrbatSupplyGap *gap);

const char *orbat_honour_get_title (OrbatHonourKind kind);
char *orbat_honour_describe_score (const OrbatHonour *honour); /* "3 skills, 34 XP earned" */
