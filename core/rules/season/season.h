/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/action.h"
#include "core/rules/season/alliances.h"

/* The campaign over its weeks: schedules, records and honours. */

typedef enum {
  ORBAT_SCHEDULE_OPEN,
  ORBAT_SCHEDULE_FROM_500, /* 500 to 1,250 points, with 10 to 25 order dice. */
  ORBAT_SCHEDULE_FROM_250, /* 250 to 1,250 points. */
} OrbatSchedule;

#define ORBAT_WEEKS_PER_LEVEL 2 /* Unless the organiser says otherwise. */

/* A set-schedule action that stays at each points level for @weeks_per_level. */
JsonObject *orbat_schedule_to_action (OrbatSchedule schedule, int weeks_per_level);

/* Appends the set actions of the gentler preset, or those that put its settings back to @rules. */
void orbat_append_gentle_preset (GPtrArray *actions);
void orbat_append_written_preset (GPtrArray *actions, const OrbatRuleSet *rules);
gboolean orbat_campaign_is_gentle (const OrbatCampaign *self);

/* The highest supply limit after @battles, had every RP gone on supply. */
int orbat_campaign_get_most_supply (const OrbatCampaign *self, int battles);

typedef struct {
  int week; /* The first whose points no force can field, at one battle a week. */
  int points;
  int supply;
  OrbatRound round;
} OrbatSupplyGap;

/* Whether the schedule outruns supply, from week @first on. */
gboolean orbat_campaign_find_supply_gap (const OrbatCampaign *self, int first, OrbatSupplyGap *gap);

/* Whether supply-follows-week is off, and a week still to start has more points than a new force
 * has supply. A bye or a late start then leaves a force short, even where there is no gap. */
gboolean orbat_campaign_needs_supply_to_follow (const OrbatCampaign *self);

/* Whether early-supply lets @force buy supply yet. */
gboolean orbat_campaign_may_buy_supply (const OrbatCampaign *self, const OrbatForce *force);

/* The limit that supply-follows-week promises every force: this week's points, or 0. */
int orbat_campaign_get_least_supply (const OrbatCampaign *self);

/* The limit that a force joining now starts with. */
int orbat_campaign_get_joining_supply (const OrbatCampaign *self);

/* The supply that it may be given on top, for the weeks that it missed. */
int orbat_campaign_get_catch_up (const OrbatCampaign *self);

int orbat_campaign_count_byes (const OrbatCampaign *self, int force);
int orbat_force_get_gain (const OrbatForce *self, int week);
int orbat_force_get_territory_after (const OrbatForce *self, int week);

typedef struct {
  const OrbatForce *opponent;
  int wins;
  int draws;
  int losses;
} OrbatRivalry;

/* One for each force that @force has fought, in the order they first met. */
GArray *orbat_campaign_list_rivalries (const OrbatCampaign *self, int force);

typedef enum {
  ORBAT_HONOUR_MOST_DECORATED,  /* Most skills, then most XP earned; the score is that XP. */
  ORBAT_HONOUR_TANK_HUNTER,     /* The score is armoured vehicles knocked out. */
  ORBAT_HONOUR_LONGEST_SERVING, /* Of the units that a force began with; the score is battles. */
} OrbatHonourKind;

typedef struct {
  OrbatHonourKind kind;
  const OrbatForce *force;
  const OrbatUnit *unit; /* Living or fallen. */
  int score;
} OrbatHonour;

/* Units that tie share an honour; one that nobody has earned is left out. */
GArray *orbat_campaign_list_honours (const OrbatCampaign *self);
