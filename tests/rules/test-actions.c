/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/story.h"

static Story *
story_new_with_units (void)
{
  Story *story = story_new_with_forces ();

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 5);
  story_add_unit (story, "Red", "HQ", "Officer", 2);
  story_add_unit (story, "Red", "Team", "Bazooka", 0);
  story_add_unit (story, "Red", "Tank", "Medium tank", 0);
  story_add_unit (story, "Blue", "Theirs", "Rifle squad", 5);
  return story;
}

static void
test_a_malformed_action_is_refused_by_name (void)
{
  static const char *const cases[][2] = {
    { "do", "'force': 'Red'" },
    { "do", "'do': 7" },
    { "surrender", "'do': 'surrender'" },
    { "colour", "'do': 'buy-supply', 'force': 'Red', 'colour': 1" },
    { "force", "'do': 'buy-supply'" },
    { "force", "'do': 'buy-supply', 'force': ['Red']" },
    { "force", "'do': 'add-force', 'force': '  '" },
    { "Mauve", "'do': 'buy-supply', 'force': 'Mauve'" },
    { "Theirs", "'do': 'remove-unit', 'force': 'Red', 'unit': 'Theirs'" },
    { "men", "'do': 'add-men', 'force': 'Red', 'unit': 'Alpha', 'men': -1" },
    { "men", "'do': 'add-men', 'force': 'Red', 'unit': 'Alpha', 'men': 1.5" },
    { "men", "'do': 'add-men', 'force': 'Red', 'unit': 'Alpha', 'men': 'two'" },
    { "men", "'do': 'add-men', 'force': 'Red', 'unit': 'Alpha', 'men': 4294967297" },
    { "luck", "'do': 'set', 'setting': 'luck', 'value': 1" },
    { "survival-bonus", "'do': 'set', 'setting': 'survival-bonus', 'value': 4" },
    { "choose", "'do': 'set', 'setting': 'skills', 'value': 'steal'" },
    { "date", "'do': 'start-week', 'date': '2027-02-30'" },
    { "profile", "'do': 'add-unit', 'force': 'Red', 'unit': 'New'" },
    { "Dragon", "'do': 'add-unit', 'force': 'Red', 'list': 'generic-2e', 'type': 'Dragon'" },
    { "ship", "'do': 'add-unit', 'force': 'Red', 'profile': {'type': 'A', 'kind': 'ship', 'price': "
              "{'regular': 1}}" },
    { "price",
      "'do': 'add-unit', 'force': 'Red', 'profile': {'type': 'A', 'kind': 'team', 'price': {}}" },
    { "regular", "'do': 'add-unit', 'force': 'Red', 'profile': {'type': 'A', 'kind': 'team', "
                 "'price': {'regular': -5}}" },
    { "max_men", "'do': 'add-unit', 'force': 'Red', 'profile': {'type': 'A', 'kind': 'team', "
                 "'price': {'regular': 5}, 'men': 3, 'max_men': 2}" },
    { "winner", "'do': 'battle', 'forces': [{'force': 'Red'}, {'force': 'Blue'}]" },
    { "winner", "'do': 'battle', 'winner': 3, 'forces': [{'force': 'Red'}, {'force': 'Blue'}]" },
    { "Red", "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Red'}, {'force': 'Red'}]" },
    { "side",
      "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Red'}, {'force': 'Blue', 'side': 1}]" },
    { "mission", "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Red', 'mission': 13}, "
                 "{'force': 'Blue'}]" },
    { "999", "'do': 'cancel-battle', 'plan': 999" },
    { "Line 1", "'do': 'use-rules', 'xml': '<rule-set>'" },
  };
  g_autoptr (Story) story = story_new_with_units ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    story_refuse_saying (story, cases[i][0], "%s", cases[i][1]);
}

static void
test_an_impossible_report_is_refused_and_changes_nothing (void)
{
  static const char *const cases[][2] = {
    { "Alpha", "{'unit': 'Alpha', 'lost': 6}" },
    { "Tank", "{'unit': 'Tank', 'lost': 2}" },
    { "lost", "{'unit': 'Alpha', 'lost': -1}" },
    { "Alpha", "{'unit': 'Alpha'}, {'unit': 'alpha'}" },
    { "Theirs", "{'unit': 'Theirs'}" },
    { "Alpha", "{'unit': 'Alpha', 'lost': 1, 'leader_lost': true}" },
    { "HQ", "{'unit': 'HQ', 'leader_lost': true}" },
    { "looted", "{'unit': 'Alpha', 'deeds': {'looted': 1}}" },
    { "shot", "{'unit': 'Alpha', 'deeds': {'shot': -1}}" },
    { "HQ", "{'unit': 'Team', 'lost': 1, 'donor': 'HQ'}" },
    { "Theirs", "{'unit': 'Team', 'lost': 1, 'donor': 'Theirs'}" },
    { "survival", "{'unit': 'Alpha', 'lost': 1, 'dice': {'survival': [7]}}" },
    { "survival", "{'unit': 'Alpha', 'lost': 1, 'dice': {'survival': [0]}}" },
    { "fate", "{'unit': 'Alpha', 'lost': 1, 'dice': {'fate': [1]}}" },
  };
  g_autoptr (Story) story = story_new_with_units ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    story_refuse_saying (
      story, cases[i][0],
      "'do': 'battle', 'winner': 1, 'forces': ["
      "{'force': 'Blue', 'units': [{'unit': 'Theirs', 'lost': 1, 'dice': {'survival': [1]}}]},"
      "{'force': 'Red', 'units': [%s]}]",
      cases[i][1]);
  g_assert_cmpint (story_unit (story, "Theirs")->men, ==, 5);
  g_assert_cmpint (story_force (story, "Blue")->battles, ==, 0);
  g_assert_cmpint (story->campaign->battles->len, ==, 0);
}

static void
test_an_action_leaves_the_old_campaign_as_it_was (void)
{
  g_autoptr (Story) story = story_new_with_units ();
  g_autoptr (OrbatCampaign) before = orbat_campaign_ref (story->campaign);
  int id = story_unit (story, "Alpha")->id;

  story_fight (story, "{'unit': 'Team', 'lost': 1, 'dice': {'survival': [1]}}");
  g_assert_cmpint (story_unit (story, "Alpha")->men, ==, 4);
  g_assert_cmpint (orbat_campaign_get_unit (before, id)->men, ==, 5);
  g_assert_cmpint (orbat_campaign_find_force (before, "Red")->battles, ==, 0);
}

static void
test_missing_dice_are_rolled_and_spare_ones_ignored (void)
{
  g_autoptr (Story) story = story_new_with_units ();
  int typed = 0;

  story_fight (story, "{'unit': 'Alpha', 'lost': 3, 'dice': {'survival': [1]}},"
                      "{'unit': 'Tank', 'dice': {'survival': [1], 'crew': [1]}}");
  g_assert_cmpint (story_unit (story, "Alpha")->men, ==, 4);
  g_assert_false (story_unit (story, "Tank")->waiting);
  g_assert_cmpint (story_count_dice (story, "survival"), ==, 3);
  for (guint i = 0; i < story->outcome->dice->len; i++)
    typed += g_array_index (story->outcome->dice, OrbatDie, i).typed;
  g_assert_cmpint (typed, ==, 1);
}

static void
test_a_preview_rolls_nothing (void)
{
  g_autoptr (Story) story = story_new_with_units ();

  story_preview (story, "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Red', 'units': "
                        "[{'unit': 'Alpha', 'lost': 5}]}, {'force': 'Blue'}]");
  g_assert_true (story->outcome->undecided);
  g_assert_null (story_effect (story, ORBAT_EFFECT_WIPED_OUT));
  story_preview (story, "'do': 'buy-supply', 'force': 'Red'");
  g_assert_false (story->outcome->undecided);
}

static void
test_forces_and_units_answer_to_their_ids (void)
{
  g_autoptr (Story) story = story_new_with_units ();

  story_do (story, "'do': 'add-force', 'force': 'Green', 'id': 70");
  story_do (story, "'do': 'add-unit', 'force': 70, 'unit': 'New', 'id': 80, 'list': 'generic-2e', "
                   "'type': 'Rifle squad'");
  story_do (story, "'do': 'add-men', 'force': 70, 'unit': 80, 'men': 1");
  g_assert_cmpint (story_unit (story, "New")->men, ==, 6);
  story_refuse_saying (story, "70", "'do': 'add-force', 'force': 'Grey', 'id': 70");
}

static void
test_random_dice_are_fair_and_repeatable (void)
{
  OrbatRandomDice dice[2];
  int counts[7] = { 0 };

  orbat_random_dice_init (&dice[0], 1944);
  orbat_random_dice_init (&dice[1], 1944);
  for (int i = 0; i < 60000; i++) {
    OrbatDie a = { .purpose = "survival" };
    OrbatDie b = a;

    dice[0].source.roll (&dice[0].source, &a);
    dice[1].source.roll (&dice[1].source, &b);
    g_assert_true (a.face == b.face && a.face >= 1 && a.face <= 6);
    counts[a.face]++;
  }

  /* One standard deviation is 91. */
  for (int face = 1; face <= 6; face++)
    g_assert_cmpint (ABS (counts[face] - 10000), <, 450);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/actions", test_a_malformed_action_is_refused_by_name);
  ADD_TEST ("/rules/actions", test_an_impossible_report_is_refused_and_changes_nothing);
  ADD_TEST ("/rules/actions", test_an_action_leaves_the_old_campaign_as_it_was);
  ADD_TEST ("/rules/actions", test_missing_dice_are_rolled_and_spare_ones_ignored);
  ADD_TEST ("/rules/actions", test_a_preview_rolls_nothing);
  ADD_TEST ("/rules/actions", test_forces_and_units_answer_to_their_ids);
  ADD_TEST ("/rules/actions", test_random_dice_are_fair_and_repeatable);
  return g_test_run ();
}
