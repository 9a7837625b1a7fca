/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/rules/model/relevance.h"
#include "core/rules/model/settings.h"

#include <glib/gi18n-lib.h>

static const OrbatSettingInfo settings[ORBAT_N_SETTINGS] = {
  [ORBAT_SETTING_SCORING] = { "scoring", 0, 0, 3, { "territory", "points", "ladder", "map" } },
  [ORBAT_SETTING_POINTS_WIN] = { "points-win", 3, 0, 1000 },
  [ORBAT_SETTING_POINTS_DRAW] = { "points-draw", 1, 0, 1000 },
  [ORBAT_SETTING_POINTS_LOSS] = { "points-loss", 0, 0, 1000 },
  [ORBAT_SETTING_POINTS_MISSION] = { "points-mission", 0, 0, 1000 },
  [ORBAT_SETTING_POINTS_EXTRA_GAME] = { "points-extra-game", 0, 0, 1000 },
  [ORBAT_SETTING_POINTS_BYE] = { "points-bye", 1, 0, 1000 },
  [ORBAT_SETTING_SCORED_GAMES] = { "scored-games", 0, 0, 1, { "first", "best" } },
  [ORBAT_SETTING_TIE_BREAK] = { "tie-break",
                                0,
                                0,
                                2,
                                { "wins", "head-to-head", "points-destroyed" } },
  [ORBAT_SETTING_MISSIONS] = { "missions", 0, 0, 2, { "on", "draws", "off" } },
  [ORBAT_SETTING_CASUALTIES] = { "casualties", 0, 0, 1, { "on", "off" } },
  [ORBAT_SETTING_EXPERIENCE] = { "experience", 0, 0, 1, { "on", "off" } },
  [ORBAT_SETTING_REQUISITIONS] = { "requisitions", 0, 0, 1, { "on", "off" } },
  [ORBAT_SETTING_START_SUPPLY] = { "start-supply", 500, 0, ORBAT_MAX_POINTS },
  [ORBAT_SETTING_SUPPLY_STEP] = { "supply-step", 50, 0, ORBAT_MAX_POINTS },
  [ORBAT_SETTING_SUPPLY_PER_BATTLE] = { "supply-per-battle", 0, 0, ORBAT_MAX_POINTS },
  [ORBAT_SETTING_SUPPLY_FOLLOWS_WEEK] = { "supply-follows-week", 0, 0, 1, { "off", "on" } },
  [ORBAT_SETTING_EARLY_SUPPLY] = { "early-supply", 0, 0, 1, { "allow", "refuse" } },
  [ORBAT_SETTING_START_RP] = { "start-rp", 5, 0, 1000 },
  [ORBAT_SETTING_MAX_RP] = { "max-rp", 5, 0, 1000 },
  [ORBAT_SETTING_RP_PER_BATTLE] = { "rp-per-battle", 1, 0, 1000 },
  [ORBAT_SETTING_SURVIVAL_BONUS] = { "survival-bonus", 0, 0, 3 },
  [ORBAT_SETTING_START_QUALITY] = { "start-quality", 0, 0, 2, { "lowest", "regular", "any" } },
  [ORBAT_SETTING_REPLACE_DEAD] = { "replace-dead", 0, 0, 1, { "recruits", "points" } },
  [ORBAT_SETTING_CREW_REFILL] = { "crew-refill", 0, 0, 1, { "donor", "free" } },
  [ORBAT_SETTING_LEADER_DEATH] = { "leader-death", 0, 0, 1, { "unit-lost", "team-survives" } },
  [ORBAT_SETTING_SKILLS] = { "skills", 0, 0, 1, { "roll", "choose" } },
  [ORBAT_SETTING_PROMOTION_OVER_SUPPLY] = { "promotion-over-supply",
                                            0,
                                            0,
                                            1,
                                            { "refuse", "allow" } },
  [ORBAT_SETTING_DRAW_TERRITORY] = { "draw-territory", 0, 0, 1, { "half", "none" } },
  [ORBAT_SETTING_ROUND] = { "round", 0, 0, 3, { "week", "round", "month", "turn" } },
  [ORBAT_SETTING_PAIRING] = { "pairing", 0, 0, 1, { "standings", "round-robin" } },
  [ORBAT_SETTING_SCORED_GAMES_PER_WEEK] = { "scored-games-per-week", 0, 0, 100 },
  [ORBAT_SETTING_FUBAR] = { "fubar", 0, 0, 1, { "self-hit", "removed" } },
  [ORBAT_SETTING_EDITION] = { "edition", 0, 0, 2, { "second", "third", "great-war" } },
  [ORBAT_SETTING_YEAR] = { "year", 0, 0, 1999 },
  [ORBAT_SETTING_MONTH] = { "month", 1, 1, 12 },
  [ORBAT_SETTING_AIRBORNE] = { "airborne", 0, 0, 1, { "off", "on" } },
  [ORBAT_SETTING_AMPHIBIOUS] = { "amphibious", 0, 0, 1, { "off", "on" } },
  [ORBAT_SETTING_STRAY_SHELLS] = { "stray-shells", 0, 0, 1, { "off", "on" } },
  [ORBAT_SETTING_GREAT_WAR] = { "great-war", 0, 0, 1, { "off", "on" } },
  [ORBAT_SETTING_GLIDER_SEATS] = { "glider-seats", 0, 0, ORBAT_MAX_MEN },
};

const OrbatSettingInfo *
orbat_setting_get_info (OrbatSetting setting)
{
  return &settings[setting];
}

gboolean
orbat_setting_from_id (const char *id, OrbatSetting *setting, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (int i = 0; i < ORBAT_N_SETTINGS; i++) {
    if (g_str_equal (settings[i].id, id)) {
      *setting = i;
      return TRUE;
    }
    g_string_append_printf (known, "%s%s", i ? ", " : "", settings[i].id);
  }
  orbat_fail (error, ORBAT_ERROR_INVALID, _ ("There is no setting “%s”. The settings are: %s."), id,
              known->str);
  return FALSE;
}

gboolean
orbat_parse_choice (const char *id, const char *const *choices, int min, int max, const char *text,
                    int *value, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  g_autofree char *known = NULL;
  gint64 number;

  if (!choices[0]) {
    if (!g_ascii_string_to_signed (trimmed, 10, min, max, &number, NULL))
      return orbat_fail (error, ORBAT_ERROR_INVALID,
                         _ ("“%s” must be a whole number from %d to %d."), id, min, max);
    *value = (int) number;
    return TRUE;
  }

  for (int i = 0; i <= max; i++) {
    if (g_ascii_strcasecmp (choices[i], trimmed) == 0) {
      *value = i;
      return TRUE;
    }
  }
  known = g_strjoinv (", ", (char **) choices);
  return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” must be one of: %s."), id, known);
}

gboolean
orbat_setting_parse (OrbatSetting setting, const char *text, int *value, GError **error)
{
  const OrbatSettingInfo *info = &settings[setting];

  return orbat_parse_choice (info->id, info->choices, info->min, info->max, text, value, error);
}

char *
orbat_setting_format (OrbatSetting setting, int value)
{
  const OrbatSettingInfo *info = &settings[setting];

  return info->choices[0] ? g_strdup (info->choices[CLAMP (value, 0, info->max)])
                          : g_strdup_printf ("%d", value);
}

gboolean
orbat_settings_use (const int *values, OrbatSetting setting)
{
  return !g_str_equal (settings[setting].choices[values[setting]], "off");
}

gboolean
orbat_settings_check (const int *values, GError **error)
{
  OrbatContradiction found = orbat_settings_find_contradiction (values);
  g_autofree char *one = orbat_setting_format (found.first, values[found.first]);
  g_autofree char *other = orbat_setting_format (found.second, values[found.second]);

  return !found.reason ||
         orbat_fail (error, ORBAT_ERROR_REFUSED,
                     _ ("“%s=%s” contradicts “%s=%s”: %s Change the other first, or both at once."),
                     settings[found.first].id, one, settings[found.second].id, other, found.reason);
}
