/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* House rules. A value is a number, or the index of one of the setting's choices. */

typedef enum {
  ORBAT_SETTING_SCORING,
  ORBAT_SETTING_POINTS_WIN,
  ORBAT_SETTING_POINTS_DRAW,
  ORBAT_SETTING_POINTS_LOSS,
  ORBAT_SETTING_POINTS_MISSION,
  ORBAT_SETTING_POINTS_EXTRA_GAME,
  ORBAT_SETTING_POINTS_BYE,
  ORBAT_SETTING_SCORED_GAMES,
  ORBAT_SETTING_TIE_BREAK,
  ORBAT_SETTING_MISSIONS,
  ORBAT_SETTING_CASUALTIES,
  ORBAT_SETTING_EXPERIENCE,
  ORBAT_SETTING_REQUISITIONS,
  ORBAT_SETTING_START_SUPPLY,
  ORBAT_SETTING_SUPPLY_STEP,
  ORBAT_SETTING_SUPPLY_PER_BATTLE,
  ORBAT_SETTING_SUPPLY_FOLLOWS_WEEK,
  ORBAT_SETTING_EARLY_SUPPLY,
  ORBAT_SETTING_START_RP,
  ORBAT_SETTING_MAX_RP,
  ORBAT_SETTING_RP_PER_BATTLE,
  ORBAT_SETTING_SURVIVAL_BONUS,
  ORBAT_SETTING_START_QUALITY,
  ORBAT_SETTING_REPLACE_DEAD,
  ORBAT_SETTING_CREW_REFILL,
  ORBAT_SETTING_LEADER_DEATH,
  ORBAT_SETTING_SKILLS,
  ORBAT_SETTING_PROMOTION_OVER_SUPPLY,
  ORBAT_SETTING_DRAW_TERRITORY,
  ORBAT_SETTING_ROUND,
  ORBAT_SETTING_PAIRING,
  ORBAT_SETTING_SCORED_GAMES_PER_WEEK,
  ORBAT_SETTING_FUBAR,
  ORBAT_SETTING_EDITION,
  ORBAT_SETTING_YEAR,
  ORBAT_SETTING_MONTH,
  ORBAT_SETTING_GLIDER_SEATS,
  ORBAT_SETTING_AIRBORNE, /* One for each OrbatAddOn, in its order. */
  ORBAT_SETTING_AMPHIBIOUS,
  ORBAT_SETTING_STRAY_SHELLS,
  ORBAT_SETTING_GREAT_WAR,
  ORBAT_N_SETTINGS
} OrbatSetting;

/* What the campaign calls its rounds. The code and JSON always say "week". */
typedef enum {
  ORBAT_ROUND_WEEK,
  ORBAT_ROUND_ROUND,
  ORBAT_ROUND_MONTH,
  ORBAT_ROUND_TURN,
  ORBAT_N_ROUNDS
} OrbatRound;

enum {
  ORBAT_SCORING_TERRITORY,
  ORBAT_SCORING_POINTS,
  ORBAT_SCORING_LADDER,
  ORBAT_SCORING_MAP
};
enum {
  ORBAT_SCORED_FIRST,
  ORBAT_SCORED_BEST
};
enum {
  ORBAT_TIE_WINS,
  ORBAT_TIE_HEAD_TO_HEAD,
  ORBAT_TIE_POINTS_DESTROYED
};
enum {
  ORBAT_PAIRING_STANDINGS,
  ORBAT_PAIRING_ROUND_ROBIN
};
enum {
  ORBAT_MISSIONS_ON,
  ORBAT_MISSIONS_BREAK_DRAWS,
  ORBAT_MISSIONS_OFF
};
enum {
  ORBAT_EDITION_SECOND,
  ORBAT_EDITION_THIRD,
  ORBAT_EDITION_GREAT_WAR
};
enum {
  ORBAT_START_LOWEST,
  ORBAT_START_REGULAR,
  ORBAT_START_ANY
};
enum {
  ORBAT_REPLACE_BY_RECRUITS,
  ORBAT_REPLACE_BY_POINTS
};
enum {
  ORBAT_CREW_FROM_DONOR,
  ORBAT_CREW_FREE
};
enum {
  ORBAT_EARLY_SUPPLY_ALLOWED,
  ORBAT_EARLY_SUPPLY_REFUSED
};
enum {
  ORBAT_LEADER_UNIT_LOST,
  ORBAT_LEADER_TEAM_SURVIVES
};
enum {
  ORBAT_SKILLS_ROLLED,
  ORBAT_SKILLS_CHOSEN
};
enum {
  ORBAT_OVER_SUPPLY_REFUSED,
  ORBAT_OVER_SUPPLY_ALLOWED
};
enum {
  ORBAT_DRAW_HALF,
  ORBAT_DRAW_NONE
};
enum {
  ORBAT_FUBAR_SELF_HIT,
  ORBAT_FUBAR_REMOVED
};

typedef struct {
  const char *id;
  int fallback;
  int min;
  int max;
  const char *choices[5]; /* Ends with NULL; none for a number. */
} OrbatSettingInfo;

const OrbatSettingInfo *orbat_setting_get_info (OrbatSetting setting);
gboolean orbat_setting_from_id (const char *id, OrbatSetting *setting, GError **error);
gboolean orbat_setting_parse (OrbatSetting setting, const char *text, int *value, GError **error);
char *orbat_setting_format (OrbatSetting setting, int value);

/* Reads a number in a range or, where there are @choices, the index of one. */
gboolean orbat_parse_choice (const char *id, const char *const *choices, int min, int max,
                             const char *text, int *value, GError **error);

/* Whether the missions, casualties, experience or requisitions that @setting switches are played.
 */
gboolean orbat_settings_use (const int *values, OrbatSetting setting);

/* Refuses, naming both, a setting that contradicts another. */
gboolean orbat_settings_check (const int *values, GError **error);
