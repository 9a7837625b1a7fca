/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/words/words-example.h"

#include <glib/gi18n-lib.h>

#include "core/base/json.h"
#include "core/rules/actions/apply.h"
#include "core/rules/model/relevance.h"
#include "core/rules/model/standings.h"
#include "core/words/words.h"

/* The example follows the middle one of five forces, so that a ladder can move it either way. */
enum {
  TOP = 0,
  MIDDLE = 2,
  BOTTOM = 4
};

typedef struct {
  OrbatDice source;
  int face;
} LoadedDice;

typedef struct {
  int score, rp, supply;
} Gain;

static void
roll_loaded (OrbatDice *dice, OrbatDie *die)
{
  die->face = ((LoadedDice *) dice)->face;
}

static OrbatCampaign *
apply (const OrbatCampaign *campaign, JsonObject *action, int face)
{
  LoadedDice dice = { { .roll = roll_loaded }, face };
  OrbatContext context = { .dice = &dice.source, .entry = 1 };
  g_autoptr (OrbatOutcome) outcome = orbat_apply (campaign, action, &context, NULL);

  return orbat_campaign_ref (outcome ? outcome->campaign : campaign);
}

static OrbatCampaign *
make_campaign (const int *values)
{
  OrbatCampaign *campaign = orbat_campaign_new ();

  memcpy (campaign->settings, values, sizeof campaign->settings);
  campaign->settings[ORBAT_SETTING_START_RP] = 0; /* Or the cap would hide what is gained. */
  for (int i = TOP; i <= BOTTOM; i++) {
    const char name[] = { (char) ('A' + i), '\0' };
    g_autoptr (JsonObject) action = orbat_build_force (0, &(OrbatForceSpec){ .name = name });
    g_autoptr (OrbatCampaign) before = campaign;

    campaign = apply (before, action, 1);
  }
  return campaign;
}

static Gain
take_stock (const OrbatCampaign *campaign)
{
  const OrbatForce *force = campaign->forces->pdata[MIDDLE];
  g_autoptr (GArray) standings = orbat_standings_new (campaign);

  return (Gain){ orbat_standings_find (standings, force->id)->score, force->rp,
                 force->supply_limit };
}

/* What the middle force, on side 1, gains from a game in which every die shows @face. */
static Gain
play (const OrbatCampaign *campaign, int opponent, int winner, int face)
{
  OrbatForce **forces = (OrbatForce **) campaign->forces->pdata;
  g_autoptr (JsonObject) action = orbat_action_new ("battle", 0, 0);
  g_autoptr (OrbatCampaign) after = NULL;
  Gain old = take_stock (campaign);
  Gain now;

  orbat_action_add_party (action, forces[MIDDLE]->id, 1, NULL);
  orbat_action_add_party (action, forces[opponent]->id, 2, NULL);
  json_object_set_int_member (action, "winner", winner);
  after = apply (campaign, action, face);
  now = take_stock (after);
  return (Gain){ now.score - old.score, now.rp - old.rp, now.supply - old.supply };
}

static char *
describe_move (int rungs)
{
  if (!rungs)
    return g_strdup (_ ("no move"));
  return g_strdup_printf (rungs > 0 ? ngettext ("up %d place", "up %d places", rungs)
                                    : ngettext ("down %d place", "down %d places", -rungs),
                          ABS (rungs));
}

static char *
describe_moves (int against_higher, int against_lower)
{
  g_autofree char *higher = describe_move (against_higher);
  g_autofree char *lower = describe_move (against_lower);

  if (against_higher == against_lower)
    return g_steal_pointer (&higher);
  /* Translators: on a ladder. Each %s is "up 2 places", "no move" or the like. */
  return g_strdup_printf (_ ("%s against a force two places higher, %s against one two lower"),
                          higher, lower);
}

static char *
describe_score (int scoring, int first, int second)
{
  if (scoring == ORBAT_SCORING_LADDER)
    return describe_moves (first, second);
  if (scoring == ORBAT_SCORING_POINTS)
    return g_strdup_printf (ngettext ("%d point", "%d points", first), first);
  return second ? g_strdup_printf (_ ("%d to %d territory"), first, second)
                : g_strdup (_ ("no territory"));
}

static char *
describe_front (int winner)
{
  if (!winner)
    return g_strdup (_ ("the region stays as it was"));
  return g_strdup (winner == 1 ? _ ("takes or keeps the region")
                               : _ ("loses the region, if it held it"));
}

static char *
describe_game (const OrbatCampaign *campaign, int winner)
{
  int scoring = campaign->settings[ORBAT_SETTING_SCORING];
  Gain first = play (campaign, TOP, winner, 1);
  Gain second = play (campaign, BOTTOM, winner, 6);
  GString *facts = g_string_new (NULL);

  orbat_facts_take (facts, scoring == ORBAT_SCORING_MAP
                             ? describe_front (winner)
                             : describe_score (scoring, first.score, second.score));
  if (first.rp)
    orbat_facts_take (facts, g_strdup_printf (_ ("%d RP"), first.rp));
  if (first.supply)
    orbat_facts_take (facts, g_strdup_printf (_ ("%d supply"), first.supply));
  return g_string_free (facts, FALSE);
}

char *
orbat_settings_describe_example (const int *values)
{
  g_autoptr (OrbatCampaign) campaign = make_campaign (values);
  g_autofree char *win = describe_game (campaign, 1);
  g_autofree char *draw = describe_game (campaign, 0);
  g_autofree char *loss = describe_game (campaign, 2);

  /* Translators: each %s is what a force gains, such as "3 points · 1 RP". */
  return g_strdup_printf (_ ("Win: %s\nDraw: %s\nLoss: %s"), win, draw, loss);
}

static char *
quote_setting (const int *values, OrbatSetting setting)
{
  g_autofree char *value = orbat_setting_describe_value (setting, values[setting]);

  /* Translators: a house rule and what it is set to, such as “Points for a win: 3”. */
  return g_strdup_printf (_ ("“%s: %s”"), orbat_setting_get_title (setting), value);
}

char *
orbat_settings_describe_contradiction (const int *values)
{
  OrbatContradiction found = orbat_settings_find_contradiction (values);
  g_autofree char *first = quote_setting (values, found.first);
  g_autofree char *second = quote_setting (values, found.second);

  if (!found.reason)
    return NULL;
  /* Translators: two house rules, and a reason such as "every game moves a ladder." */
  return g_strdup_printf (_ ("%s contradicts %s: %s"), first, second, found.reason);
}
