/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/words/words-season.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"

char *
orbat_chance_to_fraction (OrbatChance chance)
{
  if (!chance.denominator)
    return NULL;
  return g_strdup_printf ("%" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT, chance.numerator,
                          chance.denominator);
}

char *
orbat_chance_to_percent (OrbatChance chance)
{
  double percent = 100 * chance.value;

  /* Rounding must not make the possible look impossible, or the likely certain. */
  if (chance.denominator != 1 && percent < 0.1)
    return g_strdup (_ ("under 0.1%"));
  if (chance.denominator != 1 && percent > 99.9)
    return g_strdup (_ ("over 99.9%"));
  return g_strdup_printf (_ ("%.*f%%"), chance.denominator != 1 && (percent < 10 || percent > 99),
                          percent);
}

char *
orbat_chance_describe (OrbatChance chance)
{
  g_autofree char *percent = orbat_chance_to_percent (chance);
  g_autofree char *fraction = chance.denominator > 1 ? orbat_chance_to_fraction (chance) : NULL;

  return fraction ? g_strdup_printf ("%s (%s)", percent, fraction) : g_steal_pointer (&percent);
}

char *
orbat_recruit_odds_describe (const OrbatRecruitOdds *odds)
{
  g_autofree char *all = orbat_chance_to_percent (odds->arrivals[odds->places]);
  g_autofree char *risk = orbat_chance_to_percent (odds->loses_quality);
  g_autofree char *arrivals =
    odds->places == 1
      ? g_strdup_printf (_ ("Chance that he arrives: %s."), all)
      : g_strdup_printf (_ ("On average %.1f of the %d arrive. Chance of all of them: %s."),
                         odds->mean, odds->places, all);

  if (odds->loses_quality.value == 0)
    return g_strdup_printf (_ ("%s There is no risk to quality."), arrivals);
  return g_strdup_printf (_ ("%s Risk of losing a level of quality: %s."), arrivals, risk);
}

char *
orbat_casualty_odds_describe (const OrbatCasualtyOdds *odds, const OrbatUnit *unit)
{
  gboolean vehicle = orbat_kind_is_vehicle (unit->profile->kind);
  g_autofree char *fate = orbat_chance_to_percent (vehicle ? odds->waits : odds->wiped_out);
  g_autofree char *risk = orbat_chance_to_percent (odds->loses_quality);

  if (vehicle && odds->loses_quality.value > 0)
    return g_strdup_printf (
      _ ("Chance of missing the next battle: %s. Of also losing quality: %s."), fate, risk);
  if (vehicle)
    return g_strdup_printf (_ ("Chance of missing the next battle: %s."), fate);
  if (odds->wiped_out.value > 0)
    return g_strdup_printf (_ ("Chance of being wiped out: %s."), fate);
  return g_strdup_printf (_ ("Cannot be wiped out. Deaths on average: %.1f."), odds->mean_dead);
}

char *
orbat_supply_gap_describe (const OrbatSupplyGap *gap)
{
  OrbatEffect effect = { .code = ORBAT_EFFECT_SUPPLY_LAGS,
                         .week = gap->week,
                         .points = gap->points,
                         .supply = gap->supply,
                         .round = gap->round };

  return orbat_effect_describe (&effect);
}

const char *
orbat_honour_get_title (OrbatHonourKind kind)
{
  static const char *const titles[] = { N_ ("Most decorated unit"), N_ ("Top tank hunter"),
                                        N_ ("Longest-serving founder") };

  return _ (titles[kind]);
}

char *
orbat_honour_describe_score (const OrbatHonour *honour)
{
  int skills = (int) honour->unit->skills->len;
  int score = honour->score;

  if (honour->kind == ORBAT_HONOUR_TANK_HUNTER)
    return g_strdup_printf (
      ngettext ("%d armoured vehicle knocked out", "%d armoured vehicles knocked out", score),
      score);
  if (honour->kind == ORBAT_HONOUR_LONGEST_SERVING)
    return g_strdup_printf (ngettext ("%d battle", "%d battles", score), score);
  if (!skills)
    return g_strdup_printf (_ ("%d XP earned"), score);
  return g_strdup_printf (ngettext ("%d skill, %d XP earned", "%d skills, %d XP earned", skills),
                          skills, score);
}
