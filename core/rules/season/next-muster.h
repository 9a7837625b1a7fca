/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/queries.h"

/* What a force will take to its next game. The pointers are borrowed from the campaign. */
typedef struct {
  const OrbatBattle *battle; /* Its next planned game, or NULL. */
  const OrbatParty *party;   /* Its side of that game, or else the muster that it keeps. */
  gboolean mustered;         /* Whether the party holds any unit. */
  int points;
  int order_dice;
  int week;           /* The game's, or else the week in which it can next play. */
  int max_points;     /* The game's, or else that week's; 0 for no limit. */
  int max_order_dice; /* That week's; 0 for no limit. */
} OrbatNextMuster;

/* orbat_force_list_units() gives its units, from the party. */
OrbatNextMuster orbat_campaign_get_next_muster (const OrbatCampaign *self, const OrbatForce *force);
