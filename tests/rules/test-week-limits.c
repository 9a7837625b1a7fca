/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/words/words-week.h"
#include "core/words/words.h"
#include "tests/support/story.h"

static Story *
open_club (void)
{
  static const char *const units[][2] = {
    { "Car", "Armoured car" }, { "Light", "Light tank, light gun" }, { "Medium", "Medium tank" },
    { "Heavy", "Heavy tank" }, { "Eyes", "Air observer" },           { "Torch", "Flamethrower" },
  };
  Story *story = story_new ();

  story_set (story, "start-supply", "5000");
  story_set (story, "start-quality", "any");
  story_set (story, "start-rp", "0");
  story_add_force (story, "Red", "Germany");
  story_add_force (story, "Blue", "France");
  for (guint i = 0; i < G_N_ELEMENTS (units); i++)
    story_add_unit (story, "Red", units[i][0], units[i][1], 0);
  story_do (story, "'do': 'add-unit', 'force': 'Red', 'unit': 'Sappers', 'list': 'generic-2e', "
                   "'type': 'Engineer squad', "
                   "'equipment': [{'option': 'flamethrower'}]");
  for (int i = 1; i <= 4; i++) {
    story_do (story,
              "'do': 'add-unit', 'force': 'Red', 'unit': 'S%d', 'list': 'generic-2e', 'type': "
              "'Rifle squad'",
              i);
    story_do (
      story,
      "'do': 'add-unit', 'force': 'Red', 'unit': 'T%d', 'list': 'generic-2e', 'type': 'Truck'", i);
    story_do (story,
              "'do': 'add-unit', 'force': 'Red', 'unit': 'G%d', 'list': 'generic-2e', 'type': "
              "'Light howitzer'",
              i);
  }
  return story;
}

static void
assert_warnings (Story *story, const char *expected)
{
  g_autoptr (GString) warnings = g_string_new (NULL);

  for (guint i = 0; i < story->outcome->effects->len; i++)
    if (orbat_effect_get_tone (story->outcome->effects->pdata[i]) == ORBAT_TONE_WARNING)
      orbat_facts_take (warnings, orbat_effect_describe (story->outcome->effects->pdata[i]));
  g_assert_cmpstr (warnings->str, ==, expected);
}

static void
test_the_limits_that_leagues_use (void)
{
  static const struct {
    const char *terms, *words, *within, *beyond, *warning;
  } cases[] = {
    { "'limits': [{'roles': 'vehicle', 'max': 0}]", "Vehicles: none", "'S1', 'G1'", "'T1', 'Car'",
      "Vehicles: Red musters 2, and none are allowed" },
    { "'max_damage': 8", "Armour up to 8+", "'Car', 'Light'", "'Light', 'Medium'",
      "Medium has armour of 9+, over the limit of 8+" },
    { "'limits': [{'roles': ['observer'], 'max': 0}]", "Observers: none", "'S1'", "'S1', 'Eyes'",
      "Observers: Red musters 1, and none are allowed" },
    { "'limits': [{'roles': ['flamethrower'], 'max': 1}]", "Flamethrowers: at most 1",
      "'Torch', 'S1'", "'Torch', 'Sappers'", "Flamethrowers: Red musters 2, over the limit of 1" },
    { "'limits': [{'roles': ['vehicle'], 'min_damage': 9, 'max': 1}]",
      "Vehicles of 9+ or more: at most 1", "'Light', 'Heavy'", "'Light', 'Medium', 'Heavy'",
      "Vehicles of 9+ or more: Red musters 2, over the limit of 1" },
    { "'limits': [{'duplicates': true, 'not_roles': ['infantry', 'transport'], 'max': 3}]",
      "Units (except Transports, Infantry): at most 3 of a type",
      "'S1', 'S2', 'S3', 'S4', 'T1', 'T2', 'T3', 'T4', 'G1', 'G2', 'G3', 'Car'",
      "'G1', 'Car', 'G2', 'G3', 'G4'", "Light howitzer: Red musters 4, over the limit of 3" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Story) story = open_club ();
    g_autofree char *words = NULL;

    story_do (story, "'do': 'set-schedule', 'weeks': [{%s}, {}]", cases[i].terms);
    story_do (story, "'do': 'start-week'");
    words = orbat_week_describe_limits (orbat_campaign_get_week (story->campaign, 1));
    g_assert_cmpstr (words, ==, cases[i].words);

    story_do (story, "'do': 'muster', 'force': 'Red', 'units': [%s]", cases[i].within);
    assert_warnings (story, "");
    story_do (story, "'do': 'muster', 'force': 'Red', 'units': [%s]", cases[i].beyond);
    assert_warnings (story, cases[i].warning);
    story_do (story, "'do': 'plan-battle', 'forces': [{'force': 'Red'}, {'force': 'Blue'}]");
    assert_warnings (story, cases[i].warning);
  }
}

static void
test_a_battle_keeps_its_own_weeks_limits (void)
{
  static const char battle[] = "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Red', "
                               "'units': [{'unit': 'Light'}]}, {'force': 'Blue'}]";
  g_autoptr (Story) story = open_club ();

  story_do (story, "'do': 'start-week', 'max_damage': 7");
  story_do (story, "'do': 'start-week'");
  story_preview (story, "%s", battle);
  assert_warnings (story, "");
  story_do (story, "%s, 'week': 1", battle);
  assert_warnings (story, "Light has armour of 8+, over the limit of 7+");
}

static void
test_an_edit_changes_only_what_it_gives (void)
{
  g_autoptr (Story) story = story_new ();
  const OrbatWeek *week;

  story_do (story, "'do': 'start-week', 'name': ' Thaw ', 'note': 'Mud', 'limits': [{'max': 9}]");
  story_do (story, "'do': 'edit-week', 'note': ''");
  week = orbat_campaign_get_week (story->campaign, 1);
  g_assert_cmpstr (week->name, ==, "Thaw");
  g_assert_cmpstr (week->note, ==, "");
  g_assert_cmpstr (week->limits, ==, "{\"max\":9}");

  story_refuse_saying (story, "no role called “zeppelin”",
                       "'do': 'edit-week', 'limits': [{'roles': 'zeppelin', 'max': 1}]");
  story_refuse_saying (story, "max", "'do': 'edit-week', 'limits': [{'roles': 'gun'}]");
  story_do (story, "'do': 'edit-week', 'limits': []");
  g_assert_cmpstr (orbat_campaign_get_week (story->campaign, 1)->limits, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/week-limits", test_the_limits_that_leagues_use);
  ADD_TEST ("/rules/week-limits", test_a_battle_keeps_its_own_weeks_limits);
  ADD_TEST ("/rules/week-limits", test_an_edit_changes_only_what_it_gives);
  return g_test_run ();
}
