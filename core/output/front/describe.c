/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/output/front/front.h"
#include "core/output/front/situation.h"
#include "core/rules/model/round.h"

static void
describe_ground (GString *out, const OrbatSituation *situation, int holder)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (int i = 0; i < situation->n_holdings; i++)
    if (situation->holdings[i].holder == holder)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                              situation->holdings[i].region->name);
  if (names->len == 0)
    return;

  if (holder == ORBAT_NO_POWER) {
    /* Translators: %s is a list of regions. */
    g_string_append_printf (out, _ ("Held by nobody: %s."), names->str);
  } else {
    /* Translators: a force or an alliance, and a list of regions. */
    g_string_append_printf (out, _ ("Held by %s: %s."),
                            orbat_situation_get_power (situation, holder)->name, names->str);
  }
  g_string_append_c (out, '\n');
}

char *
orbat_front_describe (const OrbatCampaign *campaign, int week)
{
  g_autoptr (OrbatSituation) situation = orbat_situation_new (campaign, week);
  GString *out = g_string_new (NULL);

  for (int i = 0; i < (int) situation->powers->len; i++)
    describe_ground (out, situation, i);
  describe_ground (out, situation, ORBAT_NO_POWER);

  for (int i = 0; i < situation->n_holdings; i++) {
    const OrbatHolding *holding = &situation->holdings[i];

    if (holding->holder == holding->former)
      continue;
    /* Translators: %s is a region. */
    g_string_append_printf (out, orbat_round_text (campaign, _ ("%s changed hands in week %d.")),
                            holding->region->name, situation->marked_week);
    g_string_append_c (out, '\n');
  }
  for (guint i = 0; i < situation->thrusts->len; i++) {
    const OrbatThrust *thrust = &g_array_index (situation->thrusts, OrbatThrust, i);

    /* Translators: a region, then a force or an alliance. */
    g_string_append_printf (
      out, thrust->planned ? _ ("Attack on %s by %s.") : _ ("Attack on %s declared by %s."),
      situation->holdings[thrust->to].region->name,
      orbat_situation_get_power (situation, thrust->power)->name);
    g_string_append_c (out, '\n');
  }
  return g_strchomp (g_string_free (out, FALSE));
}
