/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/season/alliances.h"

/* The standings, and how each score is made up. The window, the sheets, the site and the exports
 * all draw this one table. */

typedef enum {
  ORBAT_COLUMN_TERRITORY,
  ORBAT_COLUMN_PART, /* Any other part of the score, or an award. */
  ORBAT_COLUMN_SCORE,
  ORBAT_COLUMN_TIE_BREAK,
} OrbatScoreColumnKind;

typedef struct {
  OrbatScoreColumnKind kind;
  const char *name;  /* In English, or as the award was typed. */
  const char *title; /* In the user's language. */
  int *figures;      /* One for each standing. */
} OrbatScoreColumn;

/* It borrows from the campaign. */
typedef struct {
  GArray *standings; /* OrbatStanding, from the top. */
  /* OrbatScoreColumn: each part that somebody has scored, each award, the score, and any tie-break
   * but wins. There are none where the score needs no explaining, as with plain territory. */
  GArray *columns;
} OrbatStandingsTable;

OrbatStandingsTable *orbat_standings_table_new (const OrbatCampaign *campaign);
void orbat_standings_table_free (OrbatStandingsTable *self);
const OrbatScoreColumn *orbat_standings_table_get_column (const OrbatStandingsTable *self, guint n);

/* "For wins: 6 · Painting: 2": a row's parts and tie-break, other than noughts. It may be empty. */
char *orbat_standings_table_describe_row (const OrbatStandingsTable *self, guint row);

/* "Territory" or "Rung" where that is all there is to it, and otherwise "Score". */
const char *orbat_campaign_get_score_title (const OrbatCampaign *self);
char *orbat_campaign_describe_score (const OrbatCampaign *self, int score); /* "7 territory" */
char *orbat_campaign_describe_gain (const OrbatCampaign *self, int gain);   /* "+3 points" */

/* Who leads and how ties are broken, in a few sentences. */
char *orbat_campaign_describe_ranking (const OrbatCampaign *self);

/* The winning force and the winning side; empty until the campaign has ended. */
char *orbat_campaign_describe_winners (const OrbatCampaign *self);

/* "For games: 9 · Painting: 2", or empty for an alliance that has no award. */
char *orbat_alliance_describe_parts (const OrbatCampaign *campaign, const OrbatAlliance *alliance);
const char *orbat_alliances_get_rule (const OrbatCampaign *campaign);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatStandingsTable, orbat_standings_table_free)
