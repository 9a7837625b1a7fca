/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Leagues that clubs run, each set up as the recipes in docs/leagues.md say. The standings are
 * worked out by hand in the comments. */
#include "core/rules/model/standings.h"
#include "core/rules/season/pairings.h"
#include "core/rules/season/season.h"
#include "tests/support/story.h"

#define PLAIN "casualties=off experience=off requisitions=off supply-follows-week=on "

/* @settings are such as "scoring=points round=month". Each letter of @forces is a force. */
static Story *
league_new (const char *settings, const char *forces)
{
  Story *story = story_new ();
  g_auto (GStrv) words = g_strsplit_set (settings, " =", -1);

  for (int i = 0; words[i]; i += 2)
    story_set (story, words[i], words[i + 1]);
  g_assert_true (orbat_settings_check (story->campaign->settings, NULL));
  for (const char *name = forces; *name; name++)
    story_do (story, "'do': 'add-force', 'force': '%c'", *name);
  return story;
}

/* In @games, "A>B" is a win for A and "A=B" a draw. A star after a force completes its mission. */
static void
play (Story *story, const char *games)
{
  g_auto (GStrv) each = g_strsplit (games, " ", -1);

  for (int i = 0; each[i]; i++) {
    const char *sign = strpbrk (each[i], ">=");

    story_do (story,
              "'do': 'battle', 'winner': %d, 'forces': [{'force': '%c'%s}, {'force': '%c'%s}]",
              *sign == '>', each[i][0], each[i][1] == '*' ? ", 'mission_done': true" : "", sign[1],
              sign[2] == '*' ? ", 'mission_done': true" : "");
  }
}

static void
play_round (Story *story, const char *games)
{
  story_do (story, "'do': 'start-week'");
  play (story, games);
}

/* @expected has the place, name and score of each force. */
static void
assert_standings (Story *story, const char *expected)
{
  g_autoptr (GArray) standings = orbat_standings_new (story->campaign);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < standings->len; i++) {
    const OrbatStanding *standing = &g_array_index (standings, OrbatStanding, i);

    g_string_append_printf (text, "%s%d. %s %d", i ? ", " : "", standing->place,
                            standing->force->name, standing->score);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

/* Gives A @count of @type, called "@name 1" and so on. */
static void
buy (Story *story, const char *name, const char *type, int count)
{
  for (int i = 1; i <= count; i++) {
    g_autofree char *numbered = g_strdup_printf ("%s %d", name, i);

    story_add_unit (story, "A", numbered, type, 0);
  }
}

static gboolean
muster_is_warned (Story *story, OrbatEffectCode code, const char *units)
{
  story_preview (
    story, "'do': 'plan-battle', 'forces': [{'force': 'A', 'units': [%s]}, {'force': 'B'}]", units);
  return story_effect (story, code) != NULL;
}

static void
test_everyone_meets_twice (void)
{
  g_autoptr (Story) story =
    league_new (PLAIN "missions=off scoring=points points-win=5 points-draw=3 points-loss=1 "
                      "pairing=round-robin round=round start-supply=1000",
                "ABCD");

  /* At a first meeting the earlier letter wins. At the second D wins, and the others draw. */
  for (int round = 1; round <= 6; round++) {
    g_autoptr (GArray) pairs = NULL;

    story_do (story, "'do': 'start-week', 'points': 1000");
    pairs = orbat_campaign_propose_pairings (story->campaign);
    g_assert_cmpuint (pairs->len, ==, 2);
    for (guint i = 0; i < pairs->len; i++) {
      OrbatPair pair = g_array_index (pairs, OrbatPair, i);
      int early = MIN (pair.first, pair.second);
      int late = MAX (pair.first, pair.second);
      int met = orbat_campaign_count_meetings (story->campaign, early, late);
      int rematch_winner = late == story_force (story, "D")->id ? 2 : 0;

      g_assert_cmpint (met, ==, round > 3);
      story_do (story, "'do': 'battle', 'winner': %d, 'forces': [{'force': %d}, {'force': %d}]",
                met ? rematch_winner : 1, early, late);
    }
  }

  /* A: 5+5+5 and 3+3+1. B: 1+5+5 and 3+3+1. C: 1+1+5 and 3+3+1. D: 1+1+1 and 5+5+5.
   * D has three wins to B's two. */
  assert_standings (story, "1. A 22, 2. D 18, 3. B 18, 4. C 14");
}

static void
test_best_two_of_three (void)
{
  static const char limits[] = "'limits': [{'roles': ['flamethrower'], 'max': 1}, "
                               "{'roles': ['vehicle'], 'min_damage': 9, 'max': 1}]";
  g_autoptr (Story) story =
    league_new (PLAIN "missions=off scoring=points scored-games-per-week=2 scored-games=best "
                      "round=month start-supply=250",
                "ABC");

  story_do (story, "'do': 'set-schedule', 'weeks': [{'points': 250, %s}, {'points': 1250, %s}]",
            limits, limits);

  /* A drops its loss: 3+1. B: 3+1. C: 0. */
  play_round (story, "B>A A>C A=B");
  assert_standings (story, "1. B 4, 2. A 4, 3. C 0");

  /* Only two of C's three wins count. A and B have a win each, and B has played fewer games. */
  play_round (story, "C>A C>B C>A");
  assert_standings (story, "1. C 6, 2. B 4, 3. A 4");

  buy (story, "Flame", "Flamethrower", 2);
  buy (story, "Medium", "Medium tank", 1);
  buy (story, "Heavy", "Heavy tank", 1);
  buy (story, "Light", "Light tank, light gun", 1);
  g_assert_false (
    muster_is_warned (story, ORBAT_EFFECT_OVER_LIMIT, "'Flame 1', 'Heavy 1', 'Light 1'"));
  g_assert_true (muster_is_warned (story, ORBAT_EFFECT_OVER_LIMIT, "'Flame 1', 'Flame 2'"));
  g_assert_true (muster_is_warned (story, ORBAT_EFFECT_OVER_LIMIT, "'Medium 1', 'Heavy 1'"));
}

static void
test_first_two_and_an_objective (void)
{
  g_autoptr (Story) story =
    league_new (PLAIN "missions=draws scoring=points points-win=10 points-draw=5 points-loss=3 "
                      "points-mission=2 scored-games-per-week=2 points-extra-game=1 round=month "
                      "start-supply=400",
                "ABC");

  story_do (story, "'do': 'set-schedule', 'weeks': [{'points': 400}, {'points': 1000}]");

  /* A's objective breaks the first draw. C's scores, but does not save it from defeat.
   * A: 10+2, 10, then 1 for a third game. B: 3, 10, then 1. C: 3+2, 5. */
  play_round (story, "A*=B A>C* B>A* B=C");
  assert_standings (story, "1. A 23, 2. B 14, 3. C 10");

  /* The count starts again. With both objectives a draw stands. A: 5+2. C: 5+2, 10. B: 3. */
  play_round (story, "C*=A* C>B");
  assert_standings (story, "1. A 30, 2. C 27, 3. B 17");
}

static void
test_lists_rewritten_freely (void)
{
  g_autoptr (Story) story = league_new (
    PLAIN "missions=off scoring=points points-draw=2 tie-break=points-destroyed", "ABC");

  story_do (story, "'do': 'start-week', 'points': 500, 'limits': "
                   "[{'duplicates': true, 'not_roles': ['infantry', 'transport'], 'max': 3}]");
  buy (story, "Squad", "Rifle squad", 4);
  buy (story, "Jeep", "Jeep", 4);
  g_assert_false (muster_is_warned (story, ORBAT_EFFECT_OVER_LIMIT,
                                    "'Squad 1', 'Squad 2', 'Squad 3', 'Squad 4', "
                                    "'Jeep 1', 'Jeep 2', 'Jeep 3', 'Jeep 4'"));
  story_do (story,
            "'do': 'battle', 'winner': 1, 'forces': [{'force': 'A', 'points_destroyed': 200, "
            "'units': [{'unit': 'Squad 1', 'lost': 5}]}, {'force': 'B', 'points_destroyed': 35}]");

  /* The squad that was wiped out is whole again, and changing it costs nothing. */
  g_assert_cmpint (story_unit (story, "Squad 1")->men, ==, 5);
  story_do (story, "'do': 'add-men', 'force': 'A', 'unit': 'Squad 1', 'men': 5");
  story_do (story, "'do': 'remove-unit', 'force': 'A', 'unit': 'Squad 2'");
  story_do (story, "'do': 'edit-week', 'points': 1250");
  buy (story, "Gun", "Light howitzer", 4);
  g_assert_false (muster_is_warned (story, ORBAT_EFFECT_OVER_LIMIT, "'Gun 1', 'Gun 2', 'Gun 3'"));
  g_assert_true (
    muster_is_warned (story, ORBAT_EFFECT_OVER_LIMIT, "'Gun 1', 'Gun 2', 'Gun 3', 'Gun 4'"));

  /* A: 3+2, with 200 destroyed. C: 3+2, with 450. B: 0. */
  story_do (story, "'do': 'battle', 'winner': 1, 'forces': "
                   "[{'force': 'C', 'points_destroyed': 450}, {'force': 'B'}]");
  play_round (story, "A=C");
  assert_standings (story, "1. C 5, 2. A 5, 3. B 0");
}

static void
assert_alliance (Story *story, guint index, const char *name, int score)
{
  g_autoptr (GArray) alliances = orbat_campaign_list_alliances (story->campaign);

  g_assert_cmpstr (g_array_index (alliances, OrbatAlliance, index).name, ==, name);
  g_assert_cmpint (g_array_index (alliances, OrbatAlliance, index).score, ==, score);
}

static void
test_axis_and_allies (void)
{
  g_autoptr (Story) story = league_new (PLAIN "missions=off scoring=points round=round", "");

  for (const char *name = "ABCDE"; *name; name++)
    story_do (story, "'do': 'add-force', 'force': '%c', 'alliance': '%s'", *name,
              strchr ("ACE", *name) ? "Axis" : "Allies");
  story_do (story, "'do': 'set-schedule', 'weeks': ["
                   "{'date': '2027-03-04', 'points': 400, 'limits': [{'roles': ['vehicle', "
                   "'observer'], 'max': 0}]}, "
                   "{'date': '2027-03-18', 'points': 600, 'max_damage': 7}, "
                   "{'date': '2027-04-01', 'points': 800, 'max_damage': 8}, "
                   "{'date': '2027-04-15', 'points': 1000, 'max_damage': 8}, "
                   "{'date': '2027-04-29', 'points': 1250, 'max_damage': 9}]");
  buy (story, "Observer", "Air observer", 1);
  buy (story, "Car", "Armoured car", 1);
  buy (story, "Tank", "Light tank, light gun", 1);

  play_round (story, "A>B D>C");
  story_do (story, "'do': 'bye', 'force': 'E'");
  g_assert_true (muster_is_warned (story, ORBAT_EFFECT_OVER_LIMIT, "'Observer 1'"));
  g_assert_true (muster_is_warned (story, ORBAT_EFFECT_OVER_LIMIT, "'Car 1'"));

  play_round (story, "B>E A=D");
  story_do (story, "'do': 'bye', 'force': 'C'");
  g_assert_false (muster_is_warned (story, ORBAT_EFFECT_OVER_LIMIT, "'Observer 1', 'Car 1'"));
  g_assert_false (muster_is_warned (story, ORBAT_EFFECT_OVER_DAMAGE, "'Car 1'"));
  g_assert_true (muster_is_warned (story, ORBAT_EFFECT_OVER_DAMAGE, "'Tank 1'"));

  play_round (story, "C=B E>D");
  story_do (story, "'do': 'bye', 'force': 'A'");
  g_assert_false (muster_is_warned (story, ORBAT_EFFECT_OVER_DAMAGE, "'Tank 1'"));
  play_round (story, "D>A B=E");
  story_do (story, "'do': 'bye', 'force': 'C'");

  /* A: 3+1+bye+0. B: 0+3+1+1. C: 0+bye+1+bye. D: 3+1+0+3. E: bye+0+3+1.
   * A, B and E have a win each, but B has played once more. */
  assert_standings (story, "1. D 7, 2. A 5, 2. E 5, 4. B 5, 5. C 3");

  /* The Axis forces add up to 13, but four of those are byes. */
  assert_alliance (story, 0, "Allies", 12);
  assert_alliance (story, 1, "Axis", 9);
}

static void
test_painting_playing_and_winning (void)
{
  /* A point for playing, with two more for winning or one for a draw. */
  g_autoptr (Story) story = league_new (
    PLAIN "missions=off scoring=points points-win=3 points-draw=2 points-loss=1 round=month",
    "ABC");

  play_round (story, "A>B A>C B=C");
  story_do (story, "'do': 'award', 'force': 'B', 'name': 'Painting', 'points': 3");
  story_do (story, "'do': 'award', 'force': 'C', 'name': 'Painting', 'points': 1");
  play_round (story, "A>B");
  story_do (story, "'do': 'award', 'force': 'B', 'name': 'Painting', 'points': 3");

  /* A: 3+3+3. B: 1+2+1, and 6 for painting. C: 1+2, and 1. */
  assert_standings (story, "1. B 10, 2. A 9, 3. C 4");
}

static void
test_ladder (void)
{
  g_autoptr (Story) story = league_new (PLAIN "missions=off scoring=ladder round=month", "ABCDE");

  story_do (story, "'do': 'set-schedule', 'weeks': [{'points': 500}, {'points': 1000}]");
  assert_standings (story, "1. A 5, 2. B 4, 3. C 3, 4. D 2, 5. E 1");

  /* D swaps with A: DBCAE. C wins from above, and climbs past B: DCBAE. A draw moves nobody. */
  play_round (story, "D>A C>E E=D");
  assert_standings (story, "1. D 5, 2. C 4, 3. B 3, 4. A 2, 5. E 1");

  /* F joins at the foot: DCBAEF. D can climb no higher. F swaps with B: DCFAEB. */
  story_do (story, "'do': 'add-force', 'force': 'F'");
  play_round (story, "D>C F>B");
  assert_standings (story, "1. D 6, 2. C 5, 3. F 4, 4. A 3, 5. E 2, 6. B 1");
}

static void
test_musters_from_a_company (void)
{
  static const struct {
    int winner, die;
  } games[8] = { { 1, 6 }, { 2, 1 }, { 2, 2 }, { 0, 3 }, { 1, 5 }, { 2, 1 }, { 2, 3 }, { 1, 4 } };
  g_autoptr (Story) story = league_new ("start-supply=2000", "AB");

  /* The company is worth far more than any one game. */
  buy (story, "Squad", "Rifle squad", 8);
  buy (story, "Tank", "Medium tank", 4);
  for (guint i = 0; i < G_N_ELEMENTS (games); i++) {
    story_do (story, "'do': 'start-week', 'points': 500");
    story_do (story,
              "'do': 'battle', 'winner': %d, 'dice': {'territory': [%d]}, "
              "'forces': [{'force': 'A', 'units': [{'unit': 'Squad %u'}]}, {'force': 'B'}]",
              games[i].winner, games[i].die, i + 1);
  }
  g_assert_true (
    muster_is_warned (story, ORBAT_EFFECT_OVER_POINTS, "'Tank 1', 'Tank 2', 'Tank 3', 'Tank 4'"));

  /* The winner gains the die, and anyone else half of it, rounded up. B wins more, but gains less.
   * A: 6+1+1+2+5+1+2+4. B: 3+1+2+2+3+1+3+2. */
  assert_standings (story, "1. A 22, 2. B 17");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/leagues", test_everyone_meets_twice);
  ADD_TEST ("/leagues", test_best_two_of_three);
  ADD_TEST ("/leagues", test_first_two_and_an_objective);
  ADD_TEST ("/leagues", test_lists_rewritten_freely);
  ADD_TEST ("/leagues", test_axis_and_allies);
  ADD_TEST ("/leagues", test_painting_playing_and_winning);
  ADD_TEST ("/leagues", test_ladder);
  ADD_TEST ("/leagues", test_musters_from_a_company);
  return g_test_run ();
}
