/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/relevance.h"
#include "core/words/words-example.h"
#include "tests/support/story.h"

static void
assert_example (Story *story, const char *expected)
{
  g_autofree char *example = orbat_settings_describe_example (story->campaign->settings);

  g_assert_cmpstr (example, ==, expected);
}

static void
test_example_of_territory (void)
{
  g_autoptr (Story) story = story_new ();

  assert_example (story, "Win: 1 to 6 territory · 1 RP\nDraw: 1 to 3 territory · 1 RP\n"
                         "Loss: 1 to 3 territory · 1 RP");
  story_set (story, "draw-territory", "none");
  story_set (story, "rp-per-battle", "0");
  story_set (story, "supply-per-battle", "50");
  assert_example (story, "Win: 1 to 6 territory · 50 supply\nDraw: no territory · 50 supply\n"
                         "Loss: 1 to 3 territory · 50 supply");
}

static void
test_example_of_a_league (void)
{
  g_autoptr (Story) story = story_new ();

  story_set (story, "rp-per-battle", "0");
  story_set (story, "scoring", "points");
  story_set (story, "points-win", "5");
  assert_example (story, "Win: 5 points\nDraw: 1 point\nLoss: 0 points");
  story_set (story, "scoring", "ladder");
  assert_example (story, "Win: up 2 places against a force two places higher, "
                         "up 1 place against one two lower\nDraw: no move\n"
                         "Loss: no move against a force two places higher, "
                         "down 2 places against one two lower");
}

static void
test_what_matters (void)
{
  static const struct {
    const char *setting, *value;
    OrbatSetting other;
    gboolean matters; /* Afterwards; before, it was the opposite. */
  } steps[] = {
    { "scoring", "points", ORBAT_SETTING_POINTS_WIN, TRUE },
    { "scored-games-per-week", "2", ORBAT_SETTING_POINTS_EXTRA_GAME, TRUE },
    { "scored-games-per-week", "0", ORBAT_SETTING_SCORED_GAMES, FALSE },
    { "missions", "off", ORBAT_SETTING_POINTS_MISSION, FALSE },
    { "scoring", "ladder", ORBAT_SETTING_POINTS_WIN, FALSE },
    { "scoring", "territory", ORBAT_SETTING_DRAW_TERRITORY, TRUE },
    { "casualties", "off", ORBAT_SETTING_SURVIVAL_BONUS, FALSE },
    { "experience", "off", ORBAT_SETTING_SKILLS, FALSE },
    { "requisitions", "off", ORBAT_SETTING_MAX_RP, FALSE },
    { "year", "1944", ORBAT_SETTING_MONTH, TRUE },
  };
  g_autoptr (Story) story = story_new ();

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++) {
    g_assert_cmpint (orbat_setting_matters (story->campaign->settings, steps[i].other), !=,
                     steps[i].matters);
    story_set (story, steps[i].setting, steps[i].value);
    g_assert_cmpint (orbat_setting_matters (story->campaign->settings, steps[i].other), ==,
                     steps[i].matters);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/house-rules", test_example_of_territory);
  ADD_TEST ("/house-rules", test_example_of_a_league);
  ADD_TEST ("/house-rules", test_what_matters);
  return g_test_run ();
}
