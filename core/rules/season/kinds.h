/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/action.h"

/* The kinds of campaign that a new one starts from. A kind is only a first choice of settings and
 * schedule: the campaign does not remember it. */

/* A league's schedule, whose points go evenly from those of the first round to those of the last.
 */
typedef struct {
  int first;
  int last;
  int rounds;
} OrbatLevels;

typedef struct {
  OrbatSetting setting;
  int value;
} OrbatSettingValue;

typedef struct {
  const char *id;
  const char *name; /* This and the sentence are English, and marked for translation. */
  const char *sentence;
  gboolean gentle;
  OrbatLevels levels;                /* Only a league has rounds. */
  const OrbatSettingValue *settings; /* A league's own. They end with ORBAT_N_SETTINGS. */
} OrbatCampaignKind;

/* The first is the default, and the last is empty. */
extern const OrbatCampaignKind orbat_campaign_kinds[];

const OrbatCampaignKind *orbat_campaign_kind_find (const char *id); /* Or NULL. */

/* Fills @values with the settings of a league of this kind. */
void orbat_campaign_kind_get_values (const OrbatCampaignKind *self, int *values);

/* Appends the set actions that make a campaign one of this kind. */
void orbat_campaign_kind_append_settings (const OrbatCampaignKind *self, GPtrArray *actions);

int orbat_levels_get_points (const OrbatLevels *self, int round); /* From 1. */

/* Appends the schedule, and a supply limit that follows it. */
void orbat_levels_append_actions (const OrbatLevels *self, GPtrArray *actions);

/* The rounds in which each of so many forces meets each other once. */
int orbat_count_round_robin (int forces);

/* An add-force action for each line of @text that is not blank. A line is a name, then perhaps a
 * nation and an alliance, with commas or tabs between. */
GPtrArray *orbat_players_to_actions (const char *text);
