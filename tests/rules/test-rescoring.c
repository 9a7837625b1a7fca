/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The standings follow from the battles and the awards, whenever the scoring was chosen. */
#include "core/rules/model/standings.h"
#include "core/rules/season/rescoring.h"
#include "tests/support/story.h"

#define SEASONS 60
#define FORCES 6

static void
set (Story *story, OrbatSetting setting, int value)
{
  g_autoptr (JsonObject) action = orbat_build_set (setting, value);

  story_apply (story, action);
}

static void
choose_scoring (Story *story, guint seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  int scoring = (int) seed % 3;
  gboolean best = scoring != ORBAT_SCORING_LADDER && g_rand_boolean (random);

  /* Territory that a limit on the first games withholds is part of the battle's record. */
  gboolean limited = best || scoring == ORBAT_SCORING_POINTS;

  set (story, ORBAT_SETTING_SCORING, scoring);
  set (story, ORBAT_SETTING_POINTS_WIN, g_rand_int_range (random, 5, 11));
  set (story, ORBAT_SETTING_POINTS_DRAW, g_rand_int_range (random, 2, 6));
  set (story, ORBAT_SETTING_POINTS_LOSS, g_rand_int_range (random, 0, 3));
  set (story, ORBAT_SETTING_POINTS_MISSION, g_rand_int_range (random, 0, 3));
  set (story, ORBAT_SETTING_POINTS_EXTRA_GAME, g_rand_int_range (random, 0, 3));
  set (story, ORBAT_SETTING_POINTS_BYE, g_rand_int_range (random, 0, 4));
  set (story, ORBAT_SETTING_TIE_BREAK, g_rand_int_range (random, 0, 3));
  set (story, ORBAT_SETTING_SCORED_GAMES, best);
  set (story, ORBAT_SETTING_SCORED_GAMES_PER_WEEK, limited ? g_rand_int_range (random, 0, 3) : 0);
}

static const char *
toss (GRand *random)
{
  return g_rand_boolean (random) ? "true" : "false";
}

static void
play_event (Story *story, GRand *random, int n_forces)
{
  int first = g_rand_int_range (random, 0, n_forces);
  int second = (first + g_rand_int_range (random, 1, n_forces)) % n_forces;
  int figure = g_rand_int_range (random, 1, 7);

  switch (g_rand_int_range (random, 0, 6)) {
  case 0:
    story_do (story, "'do': 'award', 'force': 'F%d', 'name': 'Prize', 'points': %d", first,
              figure % 2 ? figure : -1);
    break;
  case 1:
    story_do (story, "'do': 'plan-battle', 'forces': [{'force': 'F%d'}, {'force': 'F%d'}]", first,
              second);
    story_do (story, "'do': 'no-show', 'plan': %d, 'force': 'F%d'", story_last_battle (story)->id,
              first);
    break;
  default:
    story_do (story,
              "'do': 'battle', 'winner': %d, 'dice': {'territory': [%d]}, 'forces': ["
              "{'force': 'F%d', 'mission_done': %s, 'points_destroyed': %d}, {'force': 'F%d'}]",
              (first + second + figure) % 3, figure, first, toss (random), 50 * figure, second);
  }
}

/* Each week has a newcomer, who takes the bye. */
static void
play_season (Story *story, guint seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  story_do (story, "'do': 'add-force', 'force': 'F0'");
  for (int joiner = 1; joiner < FORCES; joiner++) {
    story_do (story, "'do': 'start-week'");
    story_do (story, "'do': 'add-force', 'force': 'F%d'", joiner);
    story_do (story, "'do': 'bye', 'force': 'F%d'", joiner);
    for (int i = 0; i < 6; i++)
      play_event (story, random, joiner + 1);
  }
}

static void
assert_same_standings (GArray *expected, const OrbatCampaign *campaign)
{
  g_autoptr (GArray) standings = orbat_standings_new (campaign);

  for (guint i = 0; i < FORCES; i++) {
    const OrbatStanding *a = &g_array_index (expected, OrbatStanding, i);
    const OrbatStanding *b = &g_array_index (standings, OrbatStanding, i);

    g_assert_cmpstr (a->force->name, ==, b->force->name);
    g_assert_cmpint (a->place, ==, b->place);
    g_assert_cmpint (a->score, ==, b->score);
    g_assert_cmpint (a->tie_break, ==, b->tie_break);
    g_assert_cmpmem (a->parts, sizeof a->parts, b->parts, sizeof b->parts);
  }
}

static void
test_early_or_late_is_the_same (void)
{
  for (guint seed = 0; seed < SEASONS; seed++) {
    g_autoptr (Story) early = story_new ();
    g_autoptr (Story) late = story_new ();
    g_autoptr (GArray) expected = NULL;
    g_autoptr (GArray) foretold = NULL;
    const int *settings;

    choose_scoring (early, seed);
    play_season (early, seed);
    expected = orbat_standings_new (early->campaign);
    settings = early->campaign->settings;

    set (late, ORBAT_SETTING_SCORING, (int) (seed / 3 % 3));
    play_season (late, seed);
    foretold = orbat_campaign_rescore (late->campaign, late->campaign->settings, settings);
    for (guint i = 0; foretold && i < FORCES; i++) {
      const OrbatRescored *row = &g_array_index (foretold, OrbatRescored, i);

      g_assert_cmpint (row->place, ==, orbat_standings_find (expected, row->force->id)->place);
      g_assert_cmpint (row->score, ==, orbat_standings_find (expected, row->force->id)->score);
    }

    choose_scoring (late, seed);
    assert_same_standings (expected, late->campaign);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rescoring", test_early_or_late_is_the_same);
  return g_test_run ();
}
