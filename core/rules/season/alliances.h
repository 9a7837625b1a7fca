/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/standings.h"

/* How the sides stand. An alliance is scored by its average game against outsiders, so that neither
 * its size nor its byes count for anything. docs/leagues.md has the rules. */

typedef struct {
  const char *name; /* Borrowed from its first force. */
  int place;        /* From 1. Alliances that nothing parts share one. */
  int forces;
  int wins; /* Of the games that count. A team game is one, and so is a no-show. */
  int draws;
  int losses;
  int earned;    /* In those games. */
  int for_games; /* That, had it played as many as the average alliance; or its regions' value. */
  int score;     /* That and its awards. */
} OrbatAlliance;

GArray *orbat_campaign_list_alliances (const OrbatCampaign *self); /* From the top. */
