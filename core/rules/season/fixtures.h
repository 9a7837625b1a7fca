/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/season/pairings.h"

/* No more weeks are looked ahead to once there are this many games to come. */
#define ORBAT_MAX_FIXTURES 5000

typedef struct {
  int week;
  const OrbatBattle *battle; /* Borrowed; NULL for a game that is not planned yet, */
  OrbatPair pair;            /* which is between these. */
} OrbatFixture;

gboolean orbat_campaign_has_fixtures (const OrbatCampaign *self); /* It is a round robin. */

/* The whole season, week by week, as OrbatFixture: the games so far, then those that pair-week will
 * make if nobody joins, leaves or is away. It runs until everybody has met as often as everybody
 * else, or to the end of the schedule if that is later. */
GArray *orbat_campaign_list_fixtures (const OrbatCampaign *self);

/* A game counts for the week in which it is played, but a round robin's keeps the week of its @plan
 * however late it is. Gives that week, or 0. @plan may be NULL. */
int orbat_campaign_get_fixed_week (const OrbatCampaign *self, const OrbatBattle *plan);
