/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/model/relevance.h"

#include <glib/gi18n-lib.h>

OrbatContradiction
orbat_settings_find_contradiction (const int *values)
{
  gboolean ladder = values[ORBAT_SETTING_SCORING] == ORBAT_SCORING_LADDER;

  if (values[ORBAT_SETTING_POINTS_MISSION] && !orbat_settings_use (values, ORBAT_SETTING_MISSIONS))
    return (OrbatContradiction){ ORBAT_SETTING_POINTS_MISSION, ORBAT_SETTING_MISSIONS,
                                 _ ("there would be no mission to score.") };
  if (values[ORBAT_SETTING_POINTS_DRAW] > values[ORBAT_SETTING_POINTS_WIN])
    return (OrbatContradiction){ ORBAT_SETTING_POINTS_DRAW, ORBAT_SETTING_POINTS_WIN,
                                 _ ("a draw would score more than a win.") };
  if (values[ORBAT_SETTING_POINTS_LOSS] > values[ORBAT_SETTING_POINTS_DRAW])
    return (OrbatContradiction){ ORBAT_SETTING_POINTS_LOSS, ORBAT_SETTING_POINTS_DRAW,
                                 _ ("a loss would score more than a draw.") };
  if (ladder && values[ORBAT_SETTING_SCORED_GAMES] == ORBAT_SCORED_BEST)
    return (OrbatContradiction){ ORBAT_SETTING_SCORED_GAMES, ORBAT_SETTING_SCORING,
                                 _ ("every game moves a ladder.") };
  if (ladder && values[ORBAT_SETTING_SCORED_GAMES_PER_WEEK])
    return (OrbatContradiction){ ORBAT_SETTING_SCORED_GAMES_PER_WEEK, ORBAT_SETTING_SCORING,
                                 _ ("every game moves a ladder.") };
  return (OrbatContradiction){ 0 };
}

gboolean
orbat_setting_matters (const int *values, OrbatSetting setting)
{
  gboolean points = values[ORBAT_SETTING_SCORING] == ORBAT_SCORING_POINTS;
  gboolean ladder = values[ORBAT_SETTING_SCORING] == ORBAT_SCORING_LADDER;
  gboolean by_games = points || values[ORBAT_SETTING_SCORING] == ORBAT_SCORING_TERRITORY;
  gboolean limited = values[ORBAT_SETTING_SCORED_GAMES_PER_WEEK] > 0;
  OrbatContradiction found = orbat_settings_find_contradiction (values);

  if (found.reason && (setting == found.first || setting == found.second))
    return TRUE;

  switch (setting) {
  case ORBAT_SETTING_POINTS_WIN:
  case ORBAT_SETTING_POINTS_DRAW:
  case ORBAT_SETTING_POINTS_LOSS:
  case ORBAT_SETTING_POINTS_BYE:
    return points;
  case ORBAT_SETTING_POINTS_MISSION:
    return points && orbat_settings_use (values, ORBAT_SETTING_MISSIONS);
  case ORBAT_SETTING_POINTS_EXTRA_GAME:
    return points && limited;
  case ORBAT_SETTING_SCORED_GAMES_PER_WEEK:
    return by_games;
  case ORBAT_SETTING_SCORED_GAMES:
    return by_games && limited;
  case ORBAT_SETTING_TIE_BREAK:
    /* Only awards can bring two rungs level, so a ladder seldom has a use for it. */
    return !ladder || values[setting] != ORBAT_TIE_WINS;
  case ORBAT_SETTING_DRAW_TERRITORY:
    return values[ORBAT_SETTING_SCORING] == ORBAT_SCORING_TERRITORY;
  case ORBAT_SETTING_SURVIVAL_BONUS:
  case ORBAT_SETTING_CREW_REFILL:
  case ORBAT_SETTING_LEADER_DEATH:
    return orbat_settings_use (values, ORBAT_SETTING_CASUALTIES);
  case ORBAT_SETTING_REPLACE_DEAD:
    return orbat_settings_use (values, ORBAT_SETTING_CASUALTIES) &&
           orbat_settings_use (values, ORBAT_SETTING_REQUISITIONS);
  case ORBAT_SETTING_SKILLS:
  case ORBAT_SETTING_PROMOTION_OVER_SUPPLY:
    return orbat_settings_use (values, ORBAT_SETTING_EXPERIENCE);
  case ORBAT_SETTING_START_RP:
  case ORBAT_SETTING_MAX_RP:
  case ORBAT_SETTING_RP_PER_BATTLE:
  case ORBAT_SETTING_SUPPLY_STEP:
  case ORBAT_SETTING_EARLY_SUPPLY:
    return orbat_settings_use (values, ORBAT_SETTING_REQUISITIONS);
  case ORBAT_SETTING_MONTH:
    return values[ORBAT_SETTING_YEAR] != 0;
  default:
    return TRUE;
  }
}
