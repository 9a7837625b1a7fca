/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* Who leads, and why. This is worked out afresh from the battles, the awards and today's settings,
 * so a change of scoring applies to the whole season. docs/leagues.md has the rules. */

#define ORBAT_MAX_AWARD_NAMES 50

/* What a score is made up of, besides awards. */
typedef enum {
  ORBAT_SCORE_TERRITORY,
  ORBAT_SCORE_RUNGS, /* On a ladder: 1 for the bottom rung. */
  ORBAT_SCORE_REGIONS,
  ORBAT_SCORE_WINS,
  ORBAT_SCORE_DRAWS,
  ORBAT_SCORE_LOSSES,
  ORBAT_SCORE_MISSIONS,
  ORBAT_SCORE_EXTRA_GAMES, /* Under territory, it takes back what was gained outside the best. */
  ORBAT_SCORE_NO_SHOWS,
  ORBAT_SCORE_BYES,
  ORBAT_N_SCORE_PARTS
} OrbatScorePart;

typedef struct {
  const OrbatForce *force;
  int place; /* From 1. Forces that nothing parts share one. */
  int score;
  int parts[ORBAT_N_SCORE_PARTS]; /* With the awards, these add up to the score. */
  int awards;
  int tie_break; /* Wins; wins less losses against forces on the same score; or points destroyed. */
} OrbatStanding;

/* An OrbatStanding for each force, from the top. */
GArray *orbat_standings_new (const OrbatCampaign *campaign);
const OrbatStanding *orbat_standings_find (GArray *standings, int force);

/* For when only that much is wanted. The forces are borrowed. */
int orbat_campaign_get_place (const OrbatCampaign *self, const OrbatForce *force);
GPtrArray *orbat_campaign_list_standings (const OrbatCampaign *self);

/* The names of the awards given to forces, or else to alliances, in the order first given. Each is
 * a column of the standings. Borrowed. */
GPtrArray *orbat_campaign_list_award_names (const OrbatCampaign *self, gboolean of_alliances);

/* The points awarded under @name, or under any for NULL, to @force or else to @alliance. */
int orbat_campaign_sum_awards (const OrbatCampaign *self, int force, const char *alliance,
                               const char *name);

/* What a settled battle is worth to @party, unless it is past the week's scored games. */
int orbat_campaign_value_game (const OrbatCampaign *self, const OrbatBattle *battle,
                               const OrbatParty *party);

/* Whether it is past them. A bye never is. */
gboolean orbat_campaign_is_extra_game (const OrbatCampaign *self, const OrbatBattle *battle,
                                       const OrbatParty *party);

/* What a settled battle adds to @party's score, past the week's scored games or not. On a ladder it
 * is the rungs climbed, which may be negative. */
int orbat_campaign_score_battle (const OrbatCampaign *self, const OrbatBattle *battle,
                                 const OrbatParty *party);

/* Territory is counted whatever the scoring, but spoken of only where this is true. */
gboolean orbat_campaign_uses_territory (const OrbatCampaign *self);

/* As typed, or else the cost of the other side's units that were destroyed on the table. */
int orbat_battle_count_points_destroyed (const OrbatBattle *self, const OrbatParty *party);
