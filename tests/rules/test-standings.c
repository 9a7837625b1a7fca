/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/story.h"

#include "core/words/standings-table.h"

/* Forces are letters, and each expected figure is worked out by hand from docs/leagues.md. */

static Story *
league_new (const char *scoring, const char *letters)
{
  Story *story = story_new ();

  story_set (story, "scoring", scoring);
  for (const char *letter = letters; *letter; letter++)
    story_do (story, "'do': 'add-force', 'force': '%c'", *letter);
  return story;
}

/* "A>B C=D": A beats B, and C draws with D. */
static void
play (Story *story, const char *games)
{
  g_auto (GStrv) list = g_strsplit (games, " ", -1);

  for (GStrv game = list; *game; game++)
    story_do (story, "'do': 'battle', 'winner': %d, 'forces': [{'force': '%c'}, {'force': '%c'}]",
              (*game)[1] == '>', (*game)[0], (*game)[2]);
}

static void
fail_to_come (Story *story, const char *present, const char *absent)
{
  story_do (story, "'do': 'plan-battle', 'forces': [{'force': '%s'}, {'force': '%s'}]", present,
            absent);
  story_do (story, "'do': 'no-show', 'plan': %d, 'force': '%s'", story_last_battle (story)->id,
            present);
}

static void
ally (Story *story, const char *alliance, const char *letters)
{
  for (const char *letter = letters; *letter; letter++)
    story_do (story, "'do': 'edit-force', 'force': '%c', 'alliance': '%s'", *letter, alliance);
}

/* "1A6 2B3": each force's place, name and score. */
static void
assert_standings (Story *story, const char *expected)
{
  g_autoptr (GArray) standings = orbat_standings_new (story->campaign);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < standings->len; i++) {
    const OrbatStanding *line = &g_array_index (standings, OrbatStanding, i);

    g_string_append_printf (text, " %d%s%d", line->place, line->force->name, line->score);
  }
  g_assert_cmpstr (text->str + 1, ==, expected);
}

static void
assert_alliances (Story *story, const char *expected)
{
  g_autoptr (GArray) alliances = orbat_campaign_list_alliances (story->campaign);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < alliances->len; i++) {
    const OrbatAlliance *line = &g_array_index (alliances, OrbatAlliance, i);

    g_string_append_printf (text, " %d%s%d", line->place, line->name, line->score);
  }
  g_assert_cmpstr (text->str + 1, ==, expected);
}

static void
assert_leader_has (Story *story, const char *expected)
{
  g_autoptr (OrbatStandingsTable) table = orbat_standings_table_new (story->campaign);
  g_autofree char *parts = orbat_standings_table_describe_row (table, 0);

  g_assert_cmpstr (parts, ==, expected);
}

static int
score_battle (Story *story, guint index)
{
  const OrbatBattle *battle = story->campaign->battles->pdata[index];

  return orbat_campaign_score_battle (story->campaign, battle, battle->parties->pdata[0]);
}

static void
test_points_for_results_byes_and_no_shows (void)
{
  g_autoptr (Story) story = league_new ("points", "ABC");

  story_set (story, "points-loss", "1");
  story_set (story, "points-draw", "2");
  play (story, "A>B A=C");
  story_do (story, "'do': 'bye', 'force': 'A'");
  fail_to_come (story, "A", "B");
  assert_standings (story, "1A9 2C2 3B1");
  assert_leader_has (story, "For wins: 3 · For draws: 2 · For no-shows: 3 · For byes: 1");
}

static void
test_first_or_best_games (void)
{
  g_autoptr (Story) story = league_new ("points", "ABCD");

  story_set (story, "points-win", "5");
  story_set (story, "points-draw", "3");
  story_set (story, "points-loss", "2");
  story_set (story, "points-extra-game", "1");
  story_set (story, "scored-games-per-week", "2");
  play (story, "B>A A=C A>D");
  assert_standings (story, "1A6 2B5 3C3 4D2");
  g_assert_cmpint (score_battle (story, 2), ==, 1);

  story_set (story, "scored-games", "best");
  assert_standings (story, "1A9 2B5 3C3 4D2");
  g_assert_cmpint (score_battle (story, 2), ==, 5);
}

/* Every die shows a 6, so a win gains 6 and anything else 3. A no-show gives 4. */
static void
test_best_territory (void)
{
  g_autoptr (Story) story = league_new ("territory", "AB");

  play (story, "A=B");
  assert_leader_has (story, "");
  story_set (story, "scored-games", "best");
  story_set (story, "scored-games-per-week", "1");
  play (story, "A>B");
  fail_to_come (story, "A", "B");
  assert_standings (story, "1A10 2B3");
  assert_leader_has (story, "Territory: 13 · For extra games: -3");
  g_assert_cmpint (story_force (story, "A")->territory, ==, 13);
}

static void
test_ladder (void)
{
  g_autoptr (Story) story = league_new ("ladder", "ABCD");

  play (story, "D>A");
  assert_standings (story, "1D4 2B3 3C2 4A1");
  play (story, "C>A B=A D>B");
  assert_standings (story, "1D4 2C3 3B2 4A1");
  story_add_force (story, "E", "");
  assert_standings (story, "1D5 2C4 3B3 4A2 5E1");
  fail_to_come (story, "E", "C");
  assert_standings (story, "1D5 2E4 3B3 4A2 5C1");
}

static void
test_tie_breaks (void)
{
  g_autoptr (Story) story = league_new ("points", "ABCD");

  play (story, "B>A A>C");
  story_do (story, "'do': 'battle', 'winner': 1, 'forces': [{'force': 'A', "
                   "'points_destroyed': 300}, {'force': 'D', 'points_destroyed': 50}]");
  story_do (story, "'do': 'award', 'force': 'B', 'name': 'Painting', 'points': 3");
  assert_standings (story, "1A6 2B6 3C0 3D0");
  story_set (story, "tie-break", "head-to-head");
  assert_standings (story, "1B6 2A6 3C0 3D0");
  story_set (story, "tie-break", "points-destroyed");
  assert_standings (story, "1A6 2B6 3D0 4C0");
  assert_leader_has (story, "For wins: 6 · Points destroyed: 300");
}

static void
test_awards (void)
{
  g_autoptr (Story) story = league_new ("territory", "AB");
  const char *const awards[] = { "'Painting', 'points': 4", "'painting', 'points': 2",
                                 "'Late', 'points': -1" };

  play (story, "A>B");
  for (guint i = 0; i < G_N_ELEMENTS (awards); i++)
    story_do (story, "'do': 'award', 'force': 'B', 'name': %s", awards[i]);
  assert_standings (story, "1B8 2A6");
  assert_leader_has (story, "Territory: 3 · Painting: 6 · Late: -1");

  story_refuse (story, ORBAT_ERROR_INVALID, "'do': 'award', 'name': 'X', 'points': 1");
  story_refuse (story, ORBAT_ERROR_NOT_FOUND,
                "'do': 'award', 'alliance': 'Axis', 'name': 'X', 'points': 1");
  for (int i = 2; i < ORBAT_MAX_AWARD_NAMES; i++)
    story_do (story, "'do': 'award', 'force': 'A', 'name': 'No. %d', 'points': 1", i);
  story_refuse_saying (story, "50", "'do': 'award', 'force': 'A', 'name': 'X', 'points': 1");
  story_do (story, "'do': 'award', 'force': 'A', 'name': 'Late', 'points': 1");
}

static void
test_the_larger_side_gains_nothing (void)
{
  g_autoptr (Story) story = league_new ("territory", "ABCDXYZ");
  g_autofree char *winners = NULL;

  ally (story, "Axis", "ABCD");
  ally (story, "Allies", "XYZ");
  play (story, "A>X Y>B Z>C");
  assert_alliances (story, "1Allies15 2Axis12");
  story_do (story, "'do': 'bye', 'force': 'D'");
  play (story, "A>D");
  assert_alliances (story, "1Allies15 2Axis12");

  story_set (story, "scoring", "points");
  story_do (story, "'do': 'award', 'force': 'A', 'name': 'Painting', 'points': 9");
  story_do (story, "'do': 'award', 'alliance': 'axis', 'name': 'Bridge', 'points': 2");
  assert_alliances (story, "1Allies6 2Axis5");
  story_do (story, "'do': 'end-campaign'");
  winners = orbat_campaign_describe_winners (story->campaign);
  g_assert_cmpstr (winners, ==, "Winning side: Allies · Winning force: A");
}

/* The example in the manual. G belongs to no side. */
static void
test_sides_that_play_unequally_often (void)
{
  g_autoptr (Story) story = league_new ("points", "ABXG");

  ally (story, "Axis", "AB");
  ally (story, "Allies", "X");
  play (story, "A>G A>G B>G G>A G>B G>B X>G X>G X=G X=G");
  assert_alliances (story, "1Allies10 2Axis8");
}

static void
test_a_team_game_counts_once (void)
{
  g_autoptr (Story) story = league_new ("points", "ABX");

  ally (story, "Axis", "AB");
  ally (story, "Allies", "X");
  story_do (story, "'do': 'battle', 'winner': 1, 'forces': [{'force': 'A', 'side': 1}, "
                   "{'force': 'B', 'side': 1}, {'force': 'X', 'side': 2}]");
  fail_to_come (story, "X", "A");
  assert_alliances (story, "1Axis3 1Allies3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/standings", test_points_for_results_byes_and_no_shows);
  ADD_TEST ("/standings", test_first_or_best_games);
  ADD_TEST ("/standings", test_best_territory);
  ADD_TEST ("/standings", test_ladder);
  ADD_TEST ("/standings", test_tie_breaks);
  ADD_TEST ("/standings", test_awards);
  ADD_TEST ("/standings", test_the_larger_side_gains_nothing);
  ADD_TEST ("/standings", test_sides_that_play_unequally_often);
  ADD_TEST ("/standings", test_a_team_game_counts_once);
  return g_test_run ();
}
