/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/stock-scenarios.h"
#include "core/output/sheets/sheet-content.h"
#include "core/rules/season/next-season.h"
#include "core/rules/table/add-ons.h"
#include "tests/support/story.h"

#define PLAN "'do': 'plan-battle', 'forces': [{'force': 'Red'}, {'force': 'Blue'}]"
#define MILL                                                                                       \
  "'do': 'write-scenario', 'name': 'Mill', 'setup': 'A millpond', 'objectives': 'Hold it', "       \
  "'attacker_briefing': 'Storm it', 'defender_briefing': 'Bar the door', 'add_ons': ['airborne']"

static const OrbatScenario *
find (Story *story, const char *name)
{
  return orbat_scenario_list_find (story->campaign->scenarios, name);
}

static guint
get_add_ons (Story *story)
{
  return orbat_campaign_get_battle_add_ons (story->campaign, story_last_battle (story));
}

static void
test_changing_keeps_the_rest (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story, MILL);
  story_do (story, "'do': 'write-scenario', 'name': 'mill', 'objectives': 'Burn it'");
  g_assert_cmpuint (story->campaign->scenarios->len, ==, 1);
  g_assert_cmpstr (find (story, "Mill")->parts[ORBAT_SCENARIO_SETUP], ==, "A millpond");
  g_assert_cmpstr (find (story, "Mill")->parts[ORBAT_SCENARIO_OBJECTIVES], ==, "Burn it");
  g_assert_cmpstr (find (story, "Mill")->add_ons, ==, "airborne");

  story_refuse_saying (story, "hash", "'do': 'write-scenario', 'name': 'X', 'picture': 'a.png'");
  story_refuse_saying (story, "add_ons", "'do': 'write-scenario', 'name': 'X', 'add_ons': ['x']");
  story_refuse_saying (story, "Ford", "'do': 'remove-scenario', 'scenario': 'Ford'");
  for (int i = 1; i < ORBAT_MAX_SCENARIOS; i++)
    story_do (story, "'do': 'write-scenario', 'name': 'No. %d'", i);
  story_refuse_saying (story, "at most 100", "'do': 'write-scenario', 'name': 'X'");
}

static void
test_renaming_and_removing (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story, MILL);
  story_do (story, "'do': 'use-map', 'regions': [{'name': 'Vale', 'scenario': 'Mill'}]");
  story_do (story, "'do': 'start-week', 'scenario': 'MILL'");
  story_do (story, PLAN);
  story_do (story, "'do': 'write-scenario', 'name': 'Ford'");
  story_refuse_saying (story, "already",
                       "'do': 'rename-scenario', 'scenario': 'Mill', 'name': 'ford'");

  story_do (story, "'do': 'rename-scenario', 'scenario': 'Mill', 'name': 'Weir'");
  g_assert_cmpstr (orbat_campaign_get_week (story->campaign, 1)->scenario, ==, "Weir");
  g_assert_cmpstr (orbat_map_find_region (story->campaign->map, "Vale")->scenario, ==, "Weir");
  g_assert_cmpuint (get_add_ons (story), ==, 1U << ORBAT_ADD_ON_AIRBORNE);

  story_do (story, "'do': 'remove-scenario', 'scenario': 'Weir'");
  g_assert_cmpstr (story_last_battle (story)->scenario, ==, "Weir");
  g_assert_cmpuint (get_add_ons (story), ==, 0);
}

static void
test_whose_add_ons (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story, MILL);
  story_do (story, "'do': 'use-map', 'regions': [{'name': 'Vale', 'scenario': 'Mill'}, "
                   "{'name': 'Bay', 'scenario': 'Mill', 'add_ons': ['amphibious']}]");
  story_do (story, PLAN ", 'region': 'Vale'");
  g_assert_cmpuint (get_add_ons (story), ==, 1U << ORBAT_ADD_ON_AIRBORNE);
  story_do (story, PLAN ", 'region': 'Bay'");
  g_assert_cmpuint (get_add_ons (story), ==, 1U << ORBAT_ADD_ON_AMPHIBIOUS);
  story_do (story, PLAN ", 'scenario': 'Mill', 'add_ons': []");
  g_assert_cmpuint (get_add_ons (story), ==, 0);
}

static void
test_first_use_takes_a_copy (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (OrbatCampaign) before = orbat_campaign_ref (story->campaign);
  OrbatContext without_library = { .dice = orbat_dice_none (), .replay = TRUE };
  g_autoptr (OrbatOutcome) replayed = NULL;

  story_do (story, "'do': 'start-week', 'scenario': 'Beach Landing', 'version': 1");
  story_do (story, "'do': 'start-week', 'scenario': 'Any Old Name'");
  g_assert_cmpuint (story->campaign->scenarios->len, ==, 0);

  story_do (story, PLAN ", 'scenario': 'beach landing'");
  g_assert_cmpuint (get_add_ons (story), ==, 1U << ORBAT_ADD_ON_AMPHIBIOUS);

  /* A later use holds the copy too, in case the first is voided. */
  story_do (story, "'do': 'start-week', 'scenario': 'Beach Landing'");
  g_assert_cmpuint (story->campaign->scenarios->len, ==, 1);
  replayed = orbat_apply (before, story->outcome->action, &without_library, NULL);
  g_assert_nonnull (orbat_scenario_list_find (replayed->campaign->scenarios, "Beach Landing"));

  story_do (story, "'do': 'write-scenario', 'name': 'Beach Landing', 'setup': 'Ours'");
  story_do (story, "'do': 'start-week', 'scenario': 'Beach Landing'");
  g_assert_cmpstr (find (story, "Beach Landing")->parts[ORBAT_SCENARIO_SETUP], ==, "Ours");
}

static void
test_those_that_ship_are_whole (void)
{
  GPtrArray *stock = orbat_stock_scenarios_get ();
  g_autoptr (Story) story = story_new ();

  g_assert_cmpuint (stock->len, ==, 5);
  for (guint i = 0; i < stock->len; i++) {
    const OrbatScenario *scenario = stock->pdata[i];
    g_autoptr (JsonObject) action = orbat_build_write_scenario (scenario);

    story_apply (story, action);
    for (int part = 0; part < ORBAT_N_SCENARIO_PARTS; part++)
      g_assert_cmpuint (strlen (find (story, scenario->name)->parts[part]), >, 100);
  }
}

static void
assert_rolls (Story *story, const char *dice, const char *name)
{
  story_do (story, "'do': 'roll-scenario', 'week': 1, 'dice': {'scenario': [%s]}", dice);
  g_assert_cmpstr (orbat_campaign_get_week (story->campaign, 1)->scenario, ==, name);
}

static void
test_rolling_is_fair (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_refuse_saying (story, "no written", "'do': 'roll-scenario'");
  for (int i = 1; i <= 2; i++)
    story_do (story, "'do': 'write-scenario', 'name': 'S%d'", i);
  assert_rolls (story, "3", "S1");
  assert_rolls (story, "4", "S2");

  for (int i = 3; i <= 4; i++)
    story_do (story, "'do': 'write-scenario', 'name': 'S%d'", i);
  assert_rolls (story, "5, 6, 3", "S3");
  g_assert_cmpint (story_count_dice (story, "scenario"), ==, 3);

  /* Seven share 35 of two dice's 36 ways. */
  for (int i = 5; i <= 7; i++)
    story_do (story, "'do': 'write-scenario', 'name': 'S%d'", i);
  assert_rolls (story, "1, 5", "S1");
  assert_rolls (story, "1, 6", "S2");
  assert_rolls (story, "6, 6, 6, 5", "S7");

  story_do (story, PLAN);
  story_do (story, "'do': 'roll-scenario', 'plan': %d, 'dice': {'scenario': [1, 1]}",
            story_last_battle (story)->id);
  g_assert_cmpstr (story_last_battle (story)->scenario, ==, "S1");
  story_do (story, "'do': 'use-map', 'regions': [{'name': 'Vale'}]");
  story_do (story, "'do': 'roll-scenario', 'region': 'Vale', 'dice': {'scenario': [2, 1]}");
  g_assert_cmpstr (orbat_map_find_region (story->campaign->map, "Vale")->scenario, ==, "S2");
  story_refuse_saying (story, "only one", "'do': 'roll-scenario', 'region': 'Vale', 'week': 1");
}

/* Checks that @first comes before Blue's sheet and @second on it, each only once. */
static void
assert_briefings (Story *story, const char *first, const char *second)
{
  g_autoptr (OrbatSheet) sheet =
    orbat_sheet_new_battle (story->campaign, story_last_battle (story)->id);
  g_autofree char *text = orbat_sheet_to_text (sheet);
  g_auto (GStrv) parts = g_strsplit (text, "A millpond", -1);

  g_assert_cmpuint (g_strv_length (parts), ==, 3);
  assert_contains (parts[1], first);
  g_assert_null (strstr (parts[1], second));
  assert_contains (parts[2], second);
  g_assert_null (strstr (parts[2], first));
}

static char *
dup_public_text (Story *story)
{
  g_autoptr (OrbatSheet) sheet =
    orbat_sheet_new_public_battle (story->campaign, story_last_battle (story)->id);

  return orbat_sheet_to_text (sheet);
}

static void
test_each_reads_only_their_briefing (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autofree char *planned = NULL;
  g_autofree char *fought = NULL;

  story_do (story, MILL);
  story_do (story, PLAN ", 'scenario': 'Mill'");
  assert_briefings (story, "Storm it", "Bar the door");
  story_do (story, PLAN ", 'scenario': 'Mill', 'attacker': 2");
  assert_briefings (story, "Bar the door", "Storm it");

  planned = dup_public_text (story);
  assert_contains (planned, "Hold it");
  g_assert_null (strstr (planned, "Storm it"));
  g_assert_null (strstr (planned, "Bar the door"));

  story_do (story,
            "'do': 'battle', 'plan': %d, 'winner': 1, "
            "'forces': [{'force': 'Red'}, {'force': 'Blue'}]",
            story_last_battle (story)->id);
  fought = dup_public_text (story);
  assert_contains (fought, "Storm it");
  assert_contains (fought, "Bar the door");
}

static void
test_the_next_season_keeps_them (void)
{
  g_autoptr (Story) old = story_new_with_forces ();
  g_autoptr (Story) next = story_new ();
  g_autoptr (GPtrArray) actions = NULL;

  story_do (old, MILL);
  story_do (old, "'do': 'start-week', 'scenario': 'Three Farms'");
  story_do (old, "'do': 'write-scenario', 'name': 'Three Farms', 'setup': 'Four farms'");
  actions = orbat_next_season_to_actions (old->campaign, ORBAT_KEEP_RULES, NULL);
  for (guint i = 0; i < actions->len; i++)
    story_apply (next, actions->pdata[i]);
  g_assert_cmpstr (find (next, "Mill")->parts[ORBAT_SCENARIO_DEFENDER], ==, "Bar the door");
  g_assert_cmpstr (find (next, "Three Farms")->parts[ORBAT_SCENARIO_SETUP], ==, "Four farms");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/scenarios", test_changing_keeps_the_rest);
  ADD_TEST ("/scenarios", test_renaming_and_removing);
  ADD_TEST ("/scenarios", test_whose_add_ons);
  ADD_TEST ("/scenarios", test_first_use_takes_a_copy);
  ADD_TEST ("/scenarios", test_those_that_ship_are_whole);
  ADD_TEST ("/scenarios", test_rolling_is_fair);
  ADD_TEST ("/scenarios", test_each_reads_only_their_briefing);
  ADD_TEST ("/scenarios", test_the_next_season_keeps_them);
  return g_test_run ();
}
