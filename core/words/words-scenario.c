/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/words/words-scenario.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"

const char *
orbat_scenario_part_get_title (OrbatScenarioPart part)
{
  static const char *const titles[] = { N_ ("Set-Up"), N_ ("Objectives"),
                                        N_ ("Attacker’s Briefing"), N_ ("Defender’s Briefing") };

  return _ (titles[part]);
}

char *
orbat_scenario_translate_part (const OrbatScenario *self, OrbatScenarioPart part)
{
  g_auto (GStrv) paragraphs = g_strsplit (self->parts[part], "\n\n", -1);

  /* The translator's short words, such as a weapon's name, are not for a club's own text. */
  for (guint i = 0; paragraphs[i]; i++)
    if (g_str_has_suffix (paragraphs[i], "."))
      orbat_set_text (&paragraphs[i], orbat_translate (paragraphs[i]));
  return g_strjoinv ("\n\n", paragraphs);
}

char *
orbat_effect_describe_scenario (const OrbatEffect *effect)
{
  switch (effect->code) {
  case ORBAT_EFFECT_SCENARIO_WRITTEN:
    return g_strdup_printf (effect->old ? _ ("The scenario “%s” was changed")
                                        : _ ("The scenario “%s” was added"),
                            effect->text);
  case ORBAT_EFFECT_SCENARIO_RENAMED:
    return g_strdup_printf (_ ("The scenario “%s” is now “%s”"), effect->other, effect->text);
  case ORBAT_EFFECT_SCENARIO_REMOVED:
    return g_strdup_printf (_ ("The scenario “%s” was removed"), effect->text);
  case ORBAT_EFFECT_SCENARIO_ROLLED:
    return *effect->text ? g_strdup_printf (_ ("The dice chose the scenario “%s”"), effect->text)
                         : g_strdup (_ ("The dice will choose a scenario"));
  default:
    return NULL;
  }
}
