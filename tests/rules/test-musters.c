/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/season/next-muster.h"
#include "core/rules/season/season.h"
#include "tests/support/story.h"

#define MUSTER "'do': 'muster', 'force': 'Red', 'units': "
#define PLAN "'do': 'plan-battle', 'forces': [{'force': 'Red'}, {'force': 'Blue'}]"

/* An inexperienced rifle squad costs 7 a man. */
static Story *
open_club (void)
{
  Story *story = story_new_with_forces ();

  story_add_unit (story, "Red", "A", "Rifle squad", 5);
  story_add_unit (story, "Red", "B", "Rifle squad", 10);
  story_add_unit (story, "Blue", "X", "Rifle squad", 5);
  story_do (story,
            "'do': 'set-schedule', 'weeks': [{'points': 100, 'order_dice': 1}, {'points': 200}]");
  story_do (story, "'do': 'start-week'");
  return story;
}

static OrbatNextMuster
next (Story *story, const char *force)
{
  return orbat_campaign_get_next_muster (story->campaign, story_force (story, force));
}

static void
test_a_muster_leaves_the_other_side_alone (void)
{
  g_autoptr (Story) story = open_club ();
  int mission;

  story_do (story, PLAN);
  mission = next (story, "Red").party->mission;
  story_do (story, MUSTER "['B'], 'platoons': ['rifle']");
  g_assert_true (next (story, "Red").battle == story_last_battle (story));
  g_assert_cmpint (next (story, "Red").points, ==, 70);
  g_assert_cmpint (next (story, "Red").party->mission, ==, mission);
  g_assert_false (next (story, "Blue").mustered);

  story_do (story, "'do': 'muster', 'force': 'Blue', 'units': ['X']");
  story_do (story, MUSTER "['A', 'B']");
  g_assert_cmpint (story_effect (story, ORBAT_EFFECT_OVER_POINTS)->excess, ==, 5);
  g_assert_cmpint (story_effect (story, ORBAT_EFFECT_OVER_ORDER_DICE)->excess, ==, 1);
  g_assert_cmpstr (next (story, "Red").party->platoons, ==, "rifle");
  g_assert_cmpint (next (story, "Blue").points, ==, 35);

  story_do (story, MUSTER "[]");
  g_assert_false (next (story, "Red").mustered);
}

static void
test_a_muster_is_kept_for_the_next_game (void)
{
  g_autoptr (Story) story = open_club ();

  g_assert_cmpint (next (story, "Red").max_points, ==, 100);
  story_do (story, "'do': 'bye', 'force': 'Red'");
  story_do (story, MUSTER "['A', 'B'], 'arrivals': [{'unit': 'B', 'by': 'glider'}]");
  g_assert_nonnull (story_effect (story, ORBAT_EFFECT_MUSTER_KEPT));
  g_assert_null (story_effect (story, ORBAT_EFFECT_OVER_POINTS));
  g_assert_null (next (story, "Red").battle);
  g_assert_cmpint (next (story, "Red").week, ==, 2);
  g_assert_cmpint (next (story, "Red").max_points, ==, 200);

  story_do (story, "'do': 'remove-unit', 'force': 'Red', 'unit': 'A'");
  g_assert_cmpint (next (story, "Red").order_dice, ==, 1);

  /* Being paired afresh does not lose it. */
  story_do (story, "'do': 'start-week'");
  story_do (story, PLAN);
  g_assert_cmpuint (story_force (story, "Red")->kept->muster->len, ==, 0);
  story_do (story, "'do': 'cancel-battle', 'plan': %d", story_last_battle (story)->id);
  story_do (story, PLAN);
  g_assert_cmpint (next (story, "Red").points, ==, 70);
  g_assert_cmpint (
    orbat_party_find_unit (next (story, "Red").party, story_unit (story, "B")->id)->arrival, ==,
    ORBAT_ARRIVAL_GLIDER);
  g_assert_false (next (story, "Blue").mustered);
}

static void
test_a_kept_muster_and_unplanned_games (void)
{
  g_autoptr (Story) story = open_club ();

  story_do (story, "'do': 'start-week'");
  story_do (story, MUSTER "['A', 'B']");
  story_do (
    story, "'do': 'battle', 'week': 1, 'winner': 1, 'forces': [{'force': 'Blue'}, {'force': 'Red', "
           "'units': [{'unit': 'A', 'lost': 5, 'dice': {'survival': [1, 1, 1, 1, 1]}}]}]");
  g_assert_cmpint (next (story, "Red").points, ==, 70);

  story_do (story, "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Blue'}, {'force': 'Red'}]");
  g_assert_cmpint (story_unit (story, "B")->battles, ==, 1);
  g_assert_false (next (story, "Red").mustered);
}

static void
test_this_weeks_game_comes_first (void)
{
  g_autoptr (Story) story = open_club ();
  int overdue;

  story_do (story, PLAN);
  overdue = story_last_battle (story)->id;
  story_do (story, "'do': 'start-week'");
  story_do (story, PLAN);
  story_do (story, MUSTER "['B']");
  story_do (story, MUSTER "['A'], 'plan': %d", overdue);
  g_assert_cmpint (next (story, "Red").week, ==, 2);
  g_assert_cmpint (next (story, "Red").points, ==, 70);

  story_do (story, "'do': 'postpone-battle', 'plan': %d", story_last_battle (story)->id);
  g_assert_cmpint (next (story, "Red").battle->id, ==, overdue);
  g_assert_cmpint (next (story, "Red").points, ==, 35);
}

static void
test_refusals_name_their_place (void)
{
  g_autoptr (Story) story = open_club ();

  story_refuse_saying (story, "Red has no unit called “X”", MUSTER "['A', 'X']");
  g_assert_cmpint (orbat_error_get_place (story->error).force, ==, story_force (story, "Red")->id);
  g_assert_cmpstr (orbat_error_get_place (story->error).key, ==, "unit");
  story_refuse_saying (story, "A is mustered twice", MUSTER "['A', 'B', 'a']");
  g_assert_cmpint (orbat_error_get_place (story->error).unit, ==, story_unit (story, "A")->id);

  story_add_unit (story, "Red", "Tank", "Light tank, medium gun", 0);
  story_do (story,
            "'do': 'adjust', 'reason': 'x', 'force': 'Red', 'unit': 'Tank', 'waiting': true");
  story_refuse_saying (story, "Tank is waiting", MUSTER "['Tank']");
  g_assert_cmpint (orbat_error_get_place (story->error).unit, ==, story_unit (story, "Tank")->id);

  story_do (story, "'do': 'plan-battle', 'forces': [{'force': 'Blue'}, {'guest': 'Pat'}]");
  story_refuse_saying (story, "not in the plan", MUSTER "['A'], 'plan': %d",
                       story_last_battle (story)->id);
  story_do (story, "'do': 'retire', 'force': 'Red'");
  story_refuse_saying (story, "has retired", MUSTER "['A']");
}

static int
count_newcomers (Story *story)
{
  g_autoptr (GArray) notices = orbat_campaign_list_attention (story->campaign);
  int count = 0;

  for (guint i = 0; i < notices->len; i++)
    count += g_array_index (notices, OrbatAttention, i).counts[ORBAT_ATTENTION_NOT_MUSTERED];
  return count;
}

static void
test_a_unit_bought_after_the_muster (void)
{
  g_autoptr (Story) story = open_club ();

  story_do (story, PLAN);
  story_do (story, MUSTER "['A']");
  story_add_unit (story, "Blue", "Y", "Rifle squad", 5);
  g_assert_null (story_effect (story, ORBAT_EFFECT_NOT_MUSTERED));
  story_add_unit (story, "Red", "C", "Rifle squad", 5);
  g_assert_cmpstr (story_effect (story, ORBAT_EFFECT_NOT_MUSTERED)->subject, ==, "C");

  /* The notice outlasts the opponent's muster, and is not about B, which was left out by choice. */
  story_do (story,
            "'do': 'replan-battle', 'plan': %d, 'forces': [{'force': 'Red', 'units': ['A']}, "
            "{'force': 'Blue', 'units': ['X']}]",
            story_last_battle (story)->id);
  g_assert_cmpint (count_newcomers (story), ==, 1);
  story_do (story, MUSTER "['A']");
  g_assert_cmpint (count_newcomers (story), ==, 0);

  story_do (
    story,
    "'do': 'add-unit', 'version': 1, 'force': 'Red', 'list': 'generic-2e', 'type': 'Rifle squad'");
  g_assert_null (story_effect (story, ORBAT_EFFECT_NOT_MUSTERED));
}

static void
test_games_follow_their_weeks_points (void)
{
  g_autoptr (Story) story = open_club ();

  story_do (story, PLAN);
  story_do (story, MUSTER "['B']");
  story_do (story, PLAN ", 'points': 90");
  story_do (story, "'do': 'edit-week', 'points': 60");
  g_assert_cmpint (next (story, "Red").max_points, ==, 60);
  g_assert_cmpint (story_effect (story, ORBAT_EFFECT_OVER_POINTS)->excess, ==, 10);
  g_assert_cmpint (story_last_battle (story)->points, ==, 90);

  story_do (story, "'do': 'edit-week', 'points': 300, 'version': 1");
  g_assert_cmpint (next (story, "Red").max_points, ==, 60);
}

/* Nobody buys supply, one force has each bye, and another joins in week 4. */
static void
test_supply_follows_the_week (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (JsonObject) schedule = orbat_schedule_to_action (ORBAT_SCHEDULE_FROM_500, 2);

  story_add_force (story, "Green", "Italy");
  story_set (story, "supply-follows-week", "on");
  story_apply (story, schedule);
  g_assert_null (story_effect (story, ORBAT_EFFECT_SUPPLY_LAGS));

  for (int week = 1; week <= 8; week++) {
    story_do (story, "'do': 'start-week'");
    if (week == 4)
      story_do (story, "'do': 'add-force', 'force': 'Late', 'catch_up': true");
    for (guint i = 0; i < story->campaign->forces->len; i++)
      g_assert_cmpint (((OrbatForce *) story->campaign->forces->pdata[i])->supply_limit, ==,
                       500 + (week - 1) / 2 * 250);
    story_do (story,
              "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Red'}, {'force': 'Blue'}]");
    story_do (story, "'do': 'bye', 'force': 'Green'");
  }

  story_do (story, "'do': 'buy-supply', 'force': 'Red'");
  story_do (story, "'do': 'edit-week', 'points': 1260");
  g_assert_cmpint (story_force (story, "Red")->supply_limit, ==, 1300);
  g_assert_cmpint (story_force (story, "Blue")->supply_limit, ==, 1260);

  story_set (story, "supply-follows-week", "off");
  story_do (story, "'do': 'start-week', 'points': 2000");
  g_assert_cmpint (story_force (story, "Blue")->supply_limit, ==, 1260);
  story_set (story, "supply-follows-week", "on");
  g_assert_cmpint (story_force (story, "Blue")->supply_limit, ==, 2000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/musters", test_a_muster_leaves_the_other_side_alone);
  ADD_TEST ("/musters", test_a_muster_is_kept_for_the_next_game);
  ADD_TEST ("/musters", test_a_kept_muster_and_unplanned_games);
  ADD_TEST ("/musters", test_this_weeks_game_comes_first);
  ADD_TEST ("/musters", test_refusals_name_their_place);
  ADD_TEST ("/musters", test_a_unit_bought_after_the_muster);
  ADD_TEST ("/musters", test_games_follow_their_weeks_points);
  ADD_TEST ("/musters", test_supply_follows_the_week);
  return g_test_run ();
}
