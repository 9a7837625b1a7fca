/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/story.h"

static void
fight (Story *story, const char *first, const char *second, int winner, int die)
{
  story_do (story,
            "'do': 'battle', 'winner': %d, 'dice': {'territory': [%d]},"
            "'forces': [{'force': '%s'}, {'force': '%s'}]",
            winner, die, first, second);
}

static int
place (Story *story, const char *force)
{
  return orbat_campaign_get_place (story->campaign, story_force (story, force));
}

static void
test_result_mapping (void)
{
  static const struct {
    int winner;
    gboolean red_done;
    gboolean blue_done;
    int result;
  } cases[] = {
    { 1, FALSE, FALSE, 1 }, { 1, TRUE, FALSE, 1 }, { 1, FALSE, TRUE, 0 }, { 1, TRUE, TRUE, 1 },
    { 0, FALSE, FALSE, 0 }, { 0, TRUE, FALSE, 1 }, { 0, FALSE, TRUE, 2 }, { 0, TRUE, TRUE, 0 },
    { 2, FALSE, FALSE, 2 }, { 2, TRUE, FALSE, 0 }, { 2, FALSE, TRUE, 2 }, { 2, TRUE, TRUE, 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Story) story = story_new_with_forces ();
    int result = cases[i].result;

    story_do (story,
              "'do': 'battle', 'winner': %d, 'dice': {'territory': [5]}, 'forces': ["
              "{'force': 'Red', 'mission': 4, 'mission_done': %s},"
              "{'force': 'Blue', 'mission': 9, 'mission_done': %s}]",
              cases[i].winner, cases[i].red_done ? "true" : "false",
              cases[i].blue_done ? "true" : "false");

    g_assert_cmpint (story_last_battle (story)->winner, ==, cases[i].winner);
    g_assert_cmpint (story_last_battle (story)->result, ==, result);
    g_assert_cmpint (story_force (story, "Red")->wins, ==, result == 1);
    g_assert_cmpint (story_force (story, "Red")->draws, ==, result == 0);
    g_assert_cmpint (story_force (story, "Red")->losses, ==, result == 2);
    g_assert_cmpint (story_force (story, "Blue")->wins, ==, result == 2);
    g_assert_cmpint (story_force (story, "Blue")->draws, ==, result == 0);
    g_assert_cmpint (story_force (story, "Blue")->losses, ==, result == 1);
    g_assert_cmpint (story_force (story, "Red")->territory, ==, result == 1 ? 5 : 3);
    g_assert_cmpint (story_force (story, "Blue")->territory, ==, result == 2 ? 5 : 3);
    g_assert_cmpint (story_effect (story, ORBAT_EFFECT_RESULT_MOVED) != NULL, ==,
                     result != cases[i].winner);
  }
}

static void
test_the_loser_gains_half_rounded_up (void)
{
  static const int halves[] = { 1, 1, 2, 2, 3, 3 };

  for (int die = 1; die <= 6; die++) {
    g_autoptr (Story) story = story_new_with_forces ();

    fight (story, "Red", "Blue", 2, die);
    g_assert_cmpint (story_force (story, "Blue")->territory, ==, die);
    g_assert_cmpint (story_force (story, "Red")->territory, ==, halves[die - 1]);
    g_assert_cmpint (story_count_dice (story, "territory"), ==, 1);
  }
}

static void
test_draw_territory_none (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_set (story, "draw-territory", "none");
  fight (story, "Red", "Blue", 0, 6);
  g_assert_cmpint (story_force (story, "Red")->territory + story_force (story, "Blue")->territory,
                   ==, 0);
  g_assert_cmpint (story_force (story, "Red")->draws, ==, 1);
  fight (story, "Red", "Blue", 1, 6);
  g_assert_cmpint (story_force (story, "Blue")->territory, ==, 3);
}

static void
test_scored_games_per_week (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_force (story, "Green", "Italy");
  story_set (story, "scored-games-per-week", "1");
  story_do (story, "'do': 'start-week'");
  fight (story, "Red", "Blue", 1, 4);
  fight (story, "Red", "Green", 1, 6);
  g_assert_cmpint (story_force (story, "Red")->territory, ==, 4);
  g_assert_cmpint (story_force (story, "Red")->wins, ==, 2);
  g_assert_cmpint (story_force (story, "Green")->territory, ==, 3);

  story_do (story, "'do': 'start-week'");
  fight (story, "Red", "Blue", 1, 5);
  g_assert_cmpint (story_force (story, "Red")->territory, ==, 9);
}

static void
test_allies_share_one_result_and_one_die (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_force (story, "Green", "Italy");
  story_do (story, "'do': 'battle', 'winner': 0, 'dice': {'territory': [5]}, 'forces': ["
                   "{'force': 'Red', 'side': 1}, {'force': 'Blue', 'side': 2},"
                   "{'force': 'Green', 'side': 1, 'mission': 7, 'mission_done': true}]");
  g_assert_cmpint (story_force (story, "Red")->territory, ==, 5);
  g_assert_cmpint (story_force (story, "Red")->wins, ==, 1);
  g_assert_cmpint (story_force (story, "Green")->territory, ==, 5);
  g_assert_cmpint (story_force (story, "Blue")->territory, ==, 3);
}

static void
test_standings_go_by_territory_then_wins_then_fewer_battles (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (GPtrArray) standings = NULL;

  story_add_force (story, "Green", "Italy");
  story_add_force (story, "Grey", "Finland");
  story_add_force (story, "Gold", "France");
  g_assert_cmpint (place (story, "Gold"), ==, 1);

  fight (story, "Red", "Blue", 1, 1);   /* Red 1, Blue 1. */
  fight (story, "Red", "Blue", 0, 1);   /* Red 2 with a win, Blue 2 with none. */
  fight (story, "Green", "Grey", 0, 4); /* 2 each, from one battle. */
  g_assert_cmpint (place (story, "Red"), ==, 1);
  g_assert_cmpint (place (story, "Green"), ==, 2);
  g_assert_cmpint (place (story, "Grey"), ==, 2);
  g_assert_cmpint (place (story, "Blue"), ==, 4);
  g_assert_cmpint (place (story, "Gold"), ==, 5);

  fight (story, "Blue", "Gold", 0, 2);
  standings = orbat_campaign_list_standings (story->campaign);
  g_assert_true (standings->pdata[0] == story_force (story, "Blue"));
  g_assert_true (standings->pdata[1] == story_force (story, "Red"));
  g_assert_true (standings->pdata[4] == story_force (story, "Gold"));
}

static void
test_the_same_pair_on_the_same_date_is_a_warning (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  fight (story, "Red", "Blue", 1, 1);
  g_assert_null (story_effect (story, ORBAT_EFFECT_DOUBLE_ENTRY));
  fight (story, "Blue", "Red", 1, 1);
  g_assert_nonnull (story_effect (story, ORBAT_EFFECT_DOUBLE_ENTRY));
  g_assert_cmpint (story_force (story, "Red")->battles, ==, 2);
  story_do (story, "'do': 'battle', 'date': '2027-05-01', 'winner': 1, 'forces': [{'force': "
                   "'Red'}, {'force': 'Blue'}]");
  g_assert_null (story_effect (story, ORBAT_EFFECT_DOUBLE_ENTRY));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/results", test_result_mapping);
  ADD_TEST ("/rules/results", test_the_loser_gains_half_rounded_up);
  ADD_TEST ("/rules/results", test_draw_territory_none);
  ADD_TEST ("/rules/results", test_scored_games_per_week);
  ADD_TEST ("/rules/results", test_allies_share_one_result_and_one_die);
  ADD_TEST ("/rules/results", test_standings_go_by_territory_then_wins_then_fewer_battles);
  ADD_TEST ("/rules/results", test_the_same_pair_on_the_same_date_is_a_warning);
  return g_test_run ();
}
