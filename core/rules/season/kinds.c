/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/season/kinds.h"

#include "core/rules/season/season.h"

#include <glib/gi18n-lib.h>

#define POINTS_ROUNDING 50

/* clang-format off */
#define SETTINGS(...) (const OrbatSettingValue[]) { __VA_ARGS__, { ORBAT_N_SETTINGS } }

/* A league records only who won, and lets players write what lists they like. */
#define LEAGUE(...) SETTINGS ( \
  { ORBAT_SETTING_MISSIONS, ORBAT_MISSIONS_OFF }, { ORBAT_SETTING_CASUALTIES, OFF }, \
  { ORBAT_SETTING_EXPERIENCE, OFF }, { ORBAT_SETTING_REQUISITIONS, OFF }, \
  { ORBAT_SETTING_START_QUALITY, ORBAT_START_ANY }, __VA_ARGS__)
/* clang-format on */
#define OFF 1 /* The second of “on” and “off”. */

const OrbatCampaignKind orbat_campaign_kinds[] = {
  { "written", N_ ("The Campaign as Written"),
    N_ ("Green troops fight for territory, take lasting losses and earn skills.") },
  { "gentle", N_ ("A Gentler Campaign"),
    N_ ("The same, but units start as regulars and every battle brings supply."), .gentle = TRUE },
  { "map", N_ ("A Map Campaign"), N_ ("Attack named regions, and win by the ground that you hold."),
    .settings = SETTINGS ({ ORBAT_SETTING_SCORING, ORBAT_SCORING_MAP }) },
  { "league", N_ ("An Escalation League"),
    N_ ("Armies grow each round, and every result scores fixed points."),
    .levels = { 500, 1250, 4 },
    .settings = LEAGUE ({ ORBAT_SETTING_SCORING, ORBAT_SCORING_POINTS },
                        { ORBAT_SETTING_ROUND, ORBAT_ROUND_MONTH }) },
  { "ladder", N_ ("A Ladder"), N_ ("Beat someone above you, and take their place."),
    .levels = { 500, 1000, 3 },
    .settings = LEAGUE ({ ORBAT_SETTING_SCORING, ORBAT_SCORING_LADDER },
                        { ORBAT_SETTING_ROUND, ORBAT_ROUND_MONTH }) },
  { "round-robin", N_ ("A Round Robin"), N_ ("Everyone meets everyone, with armies of one size."),
    .levels = { 1000, 1000, 5 },
    .settings = LEAGUE ({ ORBAT_SETTING_SCORING, ORBAT_SCORING_POINTS },
                        { ORBAT_SETTING_PAIRING, ORBAT_PAIRING_ROUND_ROBIN },
                        { ORBAT_SETTING_ROUND, ORBAT_ROUND_ROUND }) },
  { NULL },
};

const OrbatCampaignKind *
orbat_campaign_kind_find (const char *id)
{
  for (const OrbatCampaignKind *kind = orbat_campaign_kinds; kind->id; kind++)
    if (g_str_equal (kind->id, id))
      return kind;
  return NULL;
}

void
orbat_campaign_kind_get_values (const OrbatCampaignKind *self, int *values)
{
  for (int i = 0; i < ORBAT_N_SETTINGS; i++)
    values[i] = orbat_setting_get_info (i)->fallback;
  for (const OrbatSettingValue *own = self->settings; own && own->setting != ORBAT_N_SETTINGS;
       own++)
    values[own->setting] = own->value;
}

void
orbat_campaign_kind_append_settings (const OrbatCampaignKind *self, GPtrArray *actions)
{
  if (self->gentle)
    orbat_append_gentle_preset (actions);
  for (const OrbatSettingValue *own = self->settings; own && own->setting != ORBAT_N_SETTINGS;
       own++)
    g_ptr_array_add (actions, orbat_build_set (own->setting, own->value));
}

int
orbat_levels_get_points (const OrbatLevels *self, int round)
{
  int points;

  if (round <= 1)
    return self->first;
  if (round >= self->rounds)
    return self->last;

  points = self->first + (self->last - self->first) * (round - 1) / (self->rounds - 1);
  points = (points + POINTS_ROUNDING / 2) / POINTS_ROUNDING * POINTS_ROUNDING;
  return CLAMP (points, MIN (self->first, self->last), MAX (self->first, self->last));
}

void
orbat_levels_append_actions (const OrbatLevels *self, GPtrArray *actions)
{
  JsonObject *schedule;

  if (!self->rounds)
    return;

  schedule = orbat_action_new ("set-schedule", 0, 0);
  for (int round = 1; round <= self->rounds; round++)
    json_object_set_int_member (orbat_json_append_object (schedule, "weeks"), "points",
                                orbat_levels_get_points (self, round));
  g_ptr_array_add (actions, orbat_build_set (ORBAT_SETTING_START_SUPPLY, self->first));
  g_ptr_array_add (actions, orbat_build_set (ORBAT_SETTING_SUPPLY_FOLLOWS_WEEK, TRUE));
  g_ptr_array_add (actions, schedule);
}

int
orbat_count_round_robin (int forces)
{
  return forces < 2 ? 0 : forces - 1 + forces % 2;
}

GPtrArray *
orbat_players_to_actions (const char *text)
{
  GPtrArray *actions = orbat_action_list_new ();
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);

  for (GStrv line = lines; *line; line++) {
    g_auto (GStrv) cells = g_strsplit_set (g_strstrip (*line), ",\t", 3);
    const char *given[3] = { NULL };

    for (guint i = 0; cells[i]; i++)
      given[i] = g_strstrip (cells[i]);
    if (given[0])
      g_ptr_array_add (actions, orbat_build_force (0, &(OrbatForceSpec){ .name = given[0],
                                                                         .nation = given[1],
                                                                         .alliance = given[2] }));
  }
  return actions;
}
