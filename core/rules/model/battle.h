/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/unit.h"

#define ORBAT_MAX_PLATOONS 20

typedef struct {
  char *id;
  int count;
} OrbatDeedCount;

/* One unit's part in a battle. Those after `cost` are set once it is fought. */
typedef struct {
  int unit;       /* 0 for a borrowed unit. */
  char *borrowed; /* A borrowed unit's name. */
  char *loan;     /* The rest of it, if that was given; see loan.h. */
  gboolean free;  /* A borrowed unit that the nation gets for nothing. */
  OrbatArrival arrival;
  int carrier; /* The number of its glider or landing craft, or a craft's own; from 1, or 0. */
  int cost;    /* As it fought; for a plan, only a borrowed unit's. */
  int men;
  int lost;
  gboolean leader_lost;
  gboolean destroyed; /* On the table. */
  int died;
  int xp;
  GPtrArray *deeds; /* OrbatDeedCount */
} OrbatMuster;

/* One force's part in a battle. */
typedef struct {
  int force;
  int side;    /* 1 or 2. */
  int mission; /* 2 to 12, or 0 for none. */
  gboolean mission_done;
  int territory;        /* Gained. */
  int points_destroyed; /* As typed, or -1 to work it out from the losses. */
  char *platoons;       /* Selectors' ids, one a line. */
  GPtrArray *muster;    /* OrbatMuster */
} OrbatParty;

/* Someone's account of a battle, which the `story` action gives. */
typedef struct {
  int force;  /* Whose it is, or 0 for the organiser's. */
  char *text; /* Markdown, and never empty. */
} OrbatTale;

typedef enum {
  ORBAT_BATTLE_PLANNED,
  ORBAT_BATTLE_FOUGHT,
  ORBAT_BATTLE_POSTPONED,
  ORBAT_BATTLE_CANCELLED,
  ORBAT_BATTLE_NO_SHOW, /* The result names the side that came. */
  ORBAT_BATTLE_BYE,     /* One force, on side 1. */
} OrbatBattleState;

typedef struct {
  int id;
  int position; /* Its index among the campaign's battles. */
  int entry;    /* The history entry that planned or, once it is over, recorded it. */
  OrbatBattleState state;
  int sequence; /* From 1, the order in which battles and no-shows were decided; else 0. */
  int week;
  char *date;
  int points; /* 0: none agreed. */
  char *scenario;
  char *add_ons;   /* Ids and spaces, or "none"; "" to follow the campaign. See add-ons.h. */
  char *region;    /* The name of the one that it is fought for, or "". */
  int attacker;    /* Side 1 or 2, or 0 for neither. */
  int winner;      /* The scenario's: side 1 or 2, or 0 for a draw. */
  int result;      /* The same, after missions. */
  char *guests[2]; /* The guest on each side, or "". */
  gboolean guest_mission_done[2];
  GPtrArray *parties; /* OrbatParty */
  GPtrArray *tales;   /* OrbatTale: the organiser's, then the forces' by id. */
  guint draft_id;
} OrbatBattle;

OrbatBattle *orbat_battle_new (void);
OrbatBattle *orbat_battle_copy (const OrbatBattle *self);
OrbatBattle *orbat_battle_ref (const OrbatBattle *self);
void orbat_battle_unref (OrbatBattle *self);

OrbatParty *orbat_party_new (int force, int side);
OrbatParty *orbat_party_copy (const OrbatParty *self);
void orbat_party_free (OrbatParty *self);

OrbatParty *orbat_battle_add_party (OrbatBattle *self, int force, int side);
OrbatMuster *orbat_party_add_unit (OrbatParty *self, int unit);
void orbat_muster_add_deed (OrbatMuster *self, const char *id, int count);

/* The account by @force, or with 0 by the organiser. "" is none. */
const char *orbat_battle_get_tale (const OrbatBattle *self, int force);
void orbat_battle_set_tale (OrbatBattle *self, int force, const char *text);

const OrbatParty *orbat_battle_find_party (const OrbatBattle *self, int force);
const OrbatMuster *orbat_party_find_unit (const OrbatParty *self, int unit);
int orbat_muster_count_deed (const OrbatMuster *self, const char *id);
gboolean orbat_battle_is_open (const OrbatBattle *self); /* Planned or postponed. */

gboolean orbat_battle_is_settled (const OrbatBattle *self); /* Fought, a no-show or a bye. */

const char *orbat_battle_state_to_id (OrbatBattleState state);
const char *orbat_arrival_to_id (OrbatArrival arrival);
gboolean orbat_arrival_from_id (const char *id, OrbatArrival *arrival);

/* The result once missions have moved it. */
int orbat_result_after_missions (int winner, gboolean side_1_done, gboolean side_2_done);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatParty, orbat_party_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatBattle, orbat_battle_unref)
