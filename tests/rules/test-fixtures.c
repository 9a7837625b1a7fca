/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/form/pairing-actions.h"
#include "core/rules/season/dates.h"
#include "core/rules/season/fixtures.h"
#include "tests/support/story.h"

#define MOST_FORCES 12

static void
join (Story *story)
{
  guint n = story->campaign->forces->len;

  story_do (story, "'do': 'add-force', 'force': 'F%u'", n);
}

static const OrbatForce *
get_force (Story *story, int position)
{
  return story->campaign->forces->pdata[position];
}

static Story *
club_of (int forces, const char *pairing)
{
  Story *story = story_new ();

  story_set (story, "pairing", pairing);
  for (int i = 0; i < forces; i++)
    join (story);
  return story;
}

static void
pair_week (Story *story)
{
  g_autoptr (GArray) pairs = orbat_campaign_propose_pairings (story->campaign);
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();

  orbat_pairings_append_actions (story->campaign, pairs, actions);
  for (guint i = 0; i < actions->len; i++)
    story_apply (story, actions->pdata[i]);
}

static int
get_party (const OrbatBattle *battle, guint index)
{
  return index < battle->parties->len ? ((const OrbatParty *) battle->parties->pdata[index])->force
                                      : 0;
}

/* Between two forces, or byes if @second is 0. A @week of 0 stands for all. */
static int
count_games (Story *story, int first, int second, int week)
{
  int games = 0;

  for (guint i = 0; i < story->campaign->battles->len; i++) {
    const OrbatBattle *battle = story->campaign->battles->pdata[i];
    int one = get_party (battle, 0);
    int other = get_party (battle, 1);

    games += battle->state != ORBAT_BATTLE_CANCELLED && (!week || battle->week == week) &&
             ((one == first && other == second) || (one == second && other == first));
  }
  return games;
}

/* Plays, forfeits, postpones or leaves one of this week's planned games, if there is one. */
static void
settle_a_game (Story *story, GRand *rand)
{
  GPtrArray *battles = story->campaign->battles;
  const OrbatBattle *battle =
    battles->len
      ? battles->pdata[battles->len - 1 - g_rand_int_range (rand, 0, MIN ((int) battles->len, 6))]
      : NULL;
  int fate = g_rand_int_range (rand, 0, 3);

  if (!battle || battle->state != ORBAT_BATTLE_PLANNED || battle->week != story->campaign->week)
    return;
  if (fate == 0)
    story_do (story, "'do': 'postpone-battle', 'plan': %d", battle->id);
  else if (fate == 1)
    story_do (story, "'do': 'no-show', 'plan': %d, 'force': %d", battle->id, get_party (battle, 1));
  else
    story_do (
      story, "'do': 'battle', 'plan': %d, 'winner': %d, 'forces': [{'force': %d}, {'force': %d}]",
      battle->id, g_rand_int_range (rand, 0, 3), get_party (battle, 0), get_party (battle, 1));
}

static void
disturb (Story *story, GRand *rand)
{
  int forces = (int) story->campaign->forces->len;
  const OrbatForce *force = get_force (story, g_rand_int_range (rand, 0, forces));

  switch (g_rand_int_range (rand, 0, 7)) {
  case 0:
    if (forces < MOST_FORCES)
      join (story);
    break;
  case 1:
    story_do (story, "'do': '%s', 'force': %d", force->retired ? "return" : "retire", force->id);
    break;
  case 2:
  case 3:
    story_do (story, "'do': 'sit-out', 'force': %d, 'away': %s", force->id,
              force->away_week == story->campaign->week ? "false" : "true");
    break;
  default:
    settle_a_game (story, rand);
  }
}

/* Just after pairing, whoever is present has exactly one game or bye, and nobody has more. */
static void
assert_one_game_each (Story *story)
{
  const OrbatCampaign *campaign = story->campaign;

  for (int i = 0; i < (int) campaign->forces->len; i++) {
    const OrbatForce *force = get_force (story, i);
    int games = 0;

    for (guint j = 0; j < campaign->battles->len; j++) {
      const OrbatBattle *battle = campaign->battles->pdata[j];

      games += battle->week == campaign->week && battle->state != ORBAT_BATTLE_CANCELLED &&
               battle->state != ORBAT_BATTLE_POSTPONED &&
               orbat_battle_find_party (battle, force->id);
    }
    g_assert_cmpint (games, <=, 1);
    g_assert_cmpint (games, >=, !force->retired && force->away_week != campaign->week);
    for (int j = 0; j < i; j++)
      g_assert_cmpint (count_games (story, force->id, get_force (story, j)->id, campaign->week), <=,
                       1);
  }
}

static void
test_nobody_has_two_games_in_a_week (void)
{
  for (guint32 seed = 0; seed < 200; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (Story) story =
      club_of (2 + (int) seed / 2 % 7, seed % 2 ? "round-robin" : "standings");

    for (int step = 0; step < 70; step++) {
      int move = g_rand_int_range (rand, 0, 10);

      if (move == 0) {
        story_do (story, "'do': 'start-week'");
      } else if (move < 4) {
        pair_week (story);
        assert_one_game_each (story);
      } else {
        disturb (story, rand);
      }
    }
  }
}

static void
assert_all_have_met (Story *story, int times)
{
  int forces = (int) story->campaign->forces->len;

  for (int i = 0; i < forces; i++) {
    g_assert_cmpint (count_games (story, get_force (story, i)->id, 0, 0), ==, forces % 2 * times);
    for (int j = 0; j < i; j++)
      g_assert_cmpint (count_games (story, get_force (story, i)->id, get_force (story, j)->id, 0),
                       ==, times);
  }
}

/* It takes n − 1 weeks for an even number of forces, and n with a bye each for an odd one. */
static void
test_all_meet_before_any_meet_again (void)
{
  for (guint32 seed = 0; seed < 44; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    int forces = 2 + (int) seed % (MOST_FORCES - 1);
    g_autoptr (Story) story = club_of (forces, "round-robin");

    for (int times = 1; times <= 2; times++) {
      for (int week = 0; week < forces - 1 + forces % 2; week++) {
        story_do (story, "'do': 'start-week'");
        pair_week (story);
        for (int i = 0; i < 4; i++)
          settle_a_game (story, rand);
        if (g_rand_boolean (rand))
          pair_week (story);
      }
      assert_all_have_met (story, times);
    }
  }
}

static void
test_a_game_played_late_keeps_its_week (void)
{
  g_autoptr (Story) story = club_of (4, "round-robin");

  for (int week = 1; week <= 3; week++) {
    const OrbatBattle *late = week > 1 ? story_last_battle (story) : NULL;
    g_autoptr (JsonObject) result =
      late ? story_action ("'do': 'battle', 'plan': %d, 'winner': 1, 'forces': [{'force': %d}, "
                           "{'force': %d}]",
                           late->id, get_party (late, 0), get_party (late, 1))
           : NULL;

    story_do (story, "'do': 'start-week'");
    if (result)
      story_apply (story, result);
    pair_week (story);
    assert_one_game_each (story);
  }
  assert_all_have_met (story, 1);
}

/* Plays out the season that is foretold, and returns its last week. */
static int
follow_fixtures (Story *story, GRand *rand)
{
  g_autoptr (GArray) fixtures = orbat_campaign_list_fixtures (story->campaign);

  for (guint i = 0; i < fixtures->len; i++) {
    const OrbatFixture *fixture = &g_array_index (fixtures, OrbatFixture, i);

    if (fixture->battle)
      continue;
    if (fixture->week > story->campaign->week) {
      settle_a_game (story, rand);
      story_do (story, "'do': 'start-week'");
    }
    if (!i || fixture[-1].week != fixture->week)
      pair_week (story);
    g_assert_cmpint (count_games (story, fixture->pair.first, fixture->pair.second, fixture->week),
                     ==, 1);
  }
  return story->campaign->week;
}

static void
test_fixtures_are_what_is_then_paired (void)
{
  for (guint32 seed = 0; seed < 100; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (Story) story = club_of (3 + (int) seed % 7, "round-robin");

    for (guint32 week = 0; week <= seed % 3; week++) {
      story_do (story, "'do': 'start-week'");
      disturb (story, rand);
      pair_week (story);
      disturb (story, rand);
    }
    follow_fixtures (story, rand);

    for (int i = 0; i < (int) story->campaign->forces->len; i++)
      for (int j = 0; j < i; j++)
        g_assert_true (get_force (story, i)->retired || get_force (story, j)->retired ||
                       count_games (story, get_force (story, i)->id, get_force (story, j)->id, 0));
  }
}

/* One who joins after two weeks meets everybody, with at most a week to spare. */
static void
test_a_late_joiner_loses_no_time (void)
{
  for (int forces = 3; forces < MOST_FORCES; forces++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (1);
    g_autoptr (Story) story = club_of (forces, "round-robin");

    for (int week = 0; week < 2; week++) {
      story_do (story, "'do': 'start-week'");
      pair_week (story);
    }
    join (story);
    g_assert_cmpint (follow_fixtures (story, rand), <=, 2 + forces + 1);
    for (int i = 0; i < forces; i++)
      g_assert_cmpint (
        count_games (story, get_force (story, forces)->id, get_force (story, i)->id, 0), >=, 1);
  }
}

static void
test_a_longer_schedule_goes_twice_round (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (Story) story = club_of (4, "round-robin");

  story_do (story, "'do': 'set-schedule', 'weeks': [{}, {}, {}, {}, {}, {}]");
  story_do (story, "'do': 'start-week'");
  g_assert_cmpint (follow_fixtures (story, rand), ==, 6);
  assert_all_have_met (story, 2);
}

static void
assert_third_date (OrbatDateStep step, const char *first, const char *third)
{
  g_autoptr (JsonObject) action = story_action ("'weeks': [{}, {}, {}]");

  g_assert_cmpint (orbat_schedule_step_dates (action, 0, first, step), ==, third != NULL);
  g_assert_cmpstr (
    orbat_json_get_text (orbat_json_get_object_item (action, "weeks", 2), "date", NULL), ==, third);
}

static void
test_dates_step (void)
{
  assert_third_date (ORBAT_DATES_WEEKLY, "2027-12-23", "2028-01-06");
  assert_third_date (ORBAT_DATES_FORTNIGHTLY, "2027-02-04", "2027-03-04");
  assert_third_date (ORBAT_DATES_MONTHLY, "2027-01-31", "2027-03-31");
  assert_third_date (ORBAT_DATES_MONTHLY, "2026-12-31", "2027-02-28");
  assert_third_date (ORBAT_DATES_MONTHLY, "2027-02-30", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/fixtures", test_nobody_has_two_games_in_a_week);
  ADD_TEST ("/rules/fixtures", test_all_meet_before_any_meet_again);
  ADD_TEST ("/rules/fixtures", test_a_game_played_late_keeps_its_week);
  ADD_TEST ("/rules/fixtures", test_fixtures_are_what_is_then_paired);
  ADD_TEST ("/rules/fixtures", test_a_late_joiner_loses_no_time);
  ADD_TEST ("/rules/fixtures", test_a_longer_schedule_goes_twice_round);
  ADD_TEST ("/rules/fixtures", test_dates_step);
  return g_test_run ();
}
