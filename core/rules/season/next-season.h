/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/action.h"

/* The actions that begin a campaign from an earlier one. Scores, records and weeks start afresh. */

/* Each includes those before it. */
typedef enum {
  ORBAT_KEEP_RULES,
  ORBAT_KEEP_PLAYERS,
  ORBAT_KEEP_VETERANS,
} OrbatKeep;

/* For a campaign that is still empty. @changes, which may be NULL, are actions that go after the
 * old rules and before any force joins under them. */
GPtrArray *orbat_next_season_to_actions (const OrbatCampaign *old, OrbatKeep keep,
                                         GPtrArray *changes);

/* "Autumn 1944" gives "Autumn 1945", and "Club League" gives "Club League 2". */
char *orbat_name_next_season (const char *name);
