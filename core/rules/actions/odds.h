/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/dice/chance.h"
#include "core/rules/model/campaign.h"

/* The exact odds of the campaign's gambles, found by applying the real actions to every way that
 * the dice can fall. Each gives FALSE where the unit cannot face that gamble. */

typedef struct {
  int places;
  OrbatChance arrivals[ORBAT_MAX_MEN + 1]; /* Of exactly 0 to `places` men. */
  double mean;
  OrbatChance loses_quality;
} OrbatRecruitOdds;

gboolean orbat_odds_of_recruits (const OrbatCampaign *campaign, const OrbatUnit *unit,
                                 OrbatRecruitOdds *odds);

typedef struct {
  OrbatChance wiped_out;
  OrbatChance waits; /* These two are for vehicles. */
  OrbatChance loses_quality;
  double mean_dead;
} OrbatCasualtyOdds;

/* What becomes of a unit that had @lost models removed. */
gboolean orbat_odds_of_casualties (const OrbatCampaign *campaign, const OrbatUnit *unit, int lost,
                                   gboolean leader_lost, OrbatCasualtyOdds *odds);
