/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/battle.h"
#include "core/rules/model/region.h"

/* A campaign in memory. It is read freely and changed only by orbat_apply(), which gives a new one
 * that shares whatever did not change. Hold a reference to keep one; hold ids, not pointers, to
 * follow a force, unit or battle from one campaign to the next. No string or array is NULL. */

/* That a set of a player's orders was accepted. */
typedef struct {
  int week;
  int for_week; /* The week that its heading gave, or else the same. */
  int mark;     /* The same for the same orders. */
} OrbatReceipt;

typedef struct {
  int id;
  int position; /* Its index among the campaign's forces. */
  int colour;   /* From 0, its place in the palette. */
  char *name;
  char *player;
  char *nation;       /* As it was typed. */
  char *known_nation; /* What orbat_nation_resolve() made of that. */
  char *notes;
  char *alliance;
  char *list;   /* The id of the army list that it usually buys from, or "". */
  char *attack; /* The region that it means to attack in its next game, or "". */
  int supply_limit;
  int rp;
  int battles;
  int wins;
  int draws;
  int losses;
  int territory;
  int joined_week;
  int away_week; /* The week that it sits out, or 0. */
  gboolean retired;
  OrbatParty *kept;   /* The muster that waits for its next game; empty if there is none. */
  int own_muster;     /* The battle whose muster it last chose for itself, or 0. */
  int first_newcomer; /* Units whose `joined` is at least this came after it last mustered. */
  GArray *receipts;   /* OrbatReceipt, oldest first. */
  GArray *gains; /* int: the territory gained in each week from week 1, as far as the last gain. */
  GPtrArray *units;  /* OrbatUnit: the living, in the order they joined. */
  GPtrArray *fallen; /* OrbatUnit: the roll of honour. */
  guint draft_id;
} OrbatForce;

#define ORBAT_MAX_WEEKS 1000
#define ORBAT_MAX_WEEK_NOTE 1000

typedef struct {
  int number;
  char *date;
  int points; /* 0: none set. */
  int order_dice;
  char *scenario;
  char *name;
  char *note;
  int max_damage; /* 0: none set. */
  char *limits;   /* One to a line; see season/limits.h. */
} OrbatWeek;

#define ORBAT_MAX_AWARDS 5000

/* Points for something other than a battle, such as painting. */
typedef struct {
  int force;      /* 0 for an alliance's. */
  char *alliance; /* "" for a force's. */
  char *name;
  int points;
  int week;
} OrbatAward;

typedef struct {
  char *name;
  OrbatRuleSet *rules;
  int settings[ORBAT_N_SETTINGS];
  int week;              /* From 1. */
  gboolean week_started; /* FALSE until the organiser first starts a week. */
  gboolean ended;
  GPtrArray *weeks;     /* OrbatWeek, from week 1; those past the present are the schedule. */
  GPtrArray *forces;    /* OrbatForce, in the order they joined. */
  GPtrArray *battles;   /* OrbatBattle, in the order they were planned or recorded. */
  guint closed_battles; /* At least this many, from the first, are no longer open. */
  int decided_battles;  /* The latest battle's sequence. */
  GPtrArray *awards;    /* OrbatAward, oldest first. */
  OrbatMap *map;
  GPtrArray *scenarios; /* OrbatScenario, oldest first; see scenario.h. */
  GPtrArray *photos;    /* OrbatPhoto, oldest first: see photo.h. */
  int next_id;
} OrbatCampaign;

OrbatForce *orbat_force_new (void);
OrbatForce *orbat_force_copy (const OrbatForce *self);
OrbatForce *orbat_force_ref (const OrbatForce *self);
void orbat_force_unref (OrbatForce *self);

int orbat_force_get_supply_used (const OrbatForce *self);
int orbat_force_get_strength (const OrbatForce *self);
const OrbatUnit *orbat_force_get_unit (const OrbatForce *self, int id); /* Living or fallen. */
const OrbatUnit *orbat_force_find_unit (const OrbatForce *self, const char *name); /* Living. */

/* The living units as every sheet and screen lists them: by kind, then in the order they joined.
 * With a @party, only those that it musters, fallen or not. The units are borrowed. */
GPtrArray *orbat_force_list_units (const OrbatForce *self, const OrbatParty *party);

OrbatWeek *orbat_week_new (int number);
OrbatAward *orbat_award_copy (const OrbatAward *self);

OrbatCampaign *orbat_campaign_new (void);
OrbatCampaign *orbat_campaign_copy (const OrbatCampaign *self);
OrbatCampaign *orbat_campaign_ref (const OrbatCampaign *self);
void orbat_campaign_unref (OrbatCampaign *self);

/* Each of these gives NULL where there is none. */
const OrbatForce *orbat_campaign_get_force (const OrbatCampaign *self, int id);
const OrbatForce *orbat_campaign_find_force (const OrbatCampaign *self, const char *name_or_id);
const OrbatUnit *orbat_campaign_get_unit (const OrbatCampaign *self, int id);
const OrbatBattle *orbat_campaign_get_battle (const OrbatCampaign *self, int id);
const OrbatWeek *orbat_campaign_get_week (const OrbatCampaign *self, int number);

/* The number that the next start-week action gives its week. */
int orbat_campaign_get_next_week (const OrbatCampaign *self);

/* The names of a side's forces and guest, joined by " & ". */
char *orbat_campaign_name_side (const OrbatCampaign *self, const OrbatBattle *battle, int side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatForce, orbat_force_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatCampaign, orbat_campaign_unref)
