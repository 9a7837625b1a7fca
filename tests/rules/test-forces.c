/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/season/season.h"
#include "tests/support/story.h"

static void
test_a_new_force_has_500_supply_and_5_rp (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  const OrbatForce *red = story_force (story, "Red");

  g_assert_cmpstr (red->player, ==, "Player of Red");
  g_assert_cmpstr (red->nation, ==, "Germany");
  g_assert_cmpint (red->supply_limit, ==, 500);
  g_assert_cmpint (red->rp, ==, 5);
  g_assert_cmpint (red->battles + red->wins + red->draws + red->losses + red->territory, ==, 0);
  g_assert_cmpint (story_supply_used (story, "Red"), ==, 0);
}

static void
test_settings_give_the_starting_supply_and_rp (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_set (story, "start-supply", "750");
  story_set (story, "start-rp", "2");
  story_add_force (story, "Green", "Italy");
  g_assert_cmpint (story_force (story, "Green")->supply_limit, ==, 750);
  g_assert_cmpint (story_force (story, "Green")->rp, ==, 2);
  g_assert_cmpint (story_force (story, "Red")->supply_limit, ==, 500);
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 5);
}

static void
test_a_force_never_starts_above_the_rp_cap (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_set (story, "max-rp", "3");
  story_add_force (story, "Green", "Italy");
  g_assert_cmpint (story_force (story, "Green")->rp, ==, 3);
}

static void
test_each_rp_buys_50_supply (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  for (int i = 0; i < 5; i++)
    story_do (story, "'do': 'buy-supply', 'force': 'Red'");
  g_assert_cmpint (story_force (story, "Red")->supply_limit, ==, 750);
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 0);
  story_refuse (story, ORBAT_ERROR_RP, "'do': 'buy-supply', 'force': 'Red'");

  story_set (story, "supply-step", "125");
  story_do (story, "'do': 'buy-supply', 'force': 'Blue'");
  g_assert_cmpint (story_force (story, "Blue")->supply_limit, ==, 625);
}

static void
test_the_highest_limit_after_eight_battles_is_1150 (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  for (int battles = 0; battles <= 8; battles++) {
    if (battles > 0)
      story_fight (story, "%s", "");
    while (story_force (story, "Red")->rp > 0)
      story_do (story, "'do': 'buy-supply', 'force': 'Red'");
  }
  g_assert_cmpint (story_force (story, "Red")->supply_limit, ==, 1150);
}

static void
test_rp_over_the_cap_is_lost (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story, "'do': 'buy-supply', 'force': 'Red'");
  story_preview (story,
                 "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Red'}, {'force': 'Blue'}]");
  g_assert_cmpint (story_effect (story, ORBAT_EFFECT_RP_LOST)->force, ==,
                   story_force (story, "Blue")->id);
  g_assert_cmpint (orbat_effect_get_tone (story_effect (story, ORBAT_EFFECT_RP_LOST)), ==,
                   ORBAT_TONE_WARNING);

  story_fight (story, "%s", "");
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 5);
  g_assert_cmpint (story_force (story, "Blue")->rp, ==, 5);
}

static void
test_a_lower_rp_cap_bites_at_the_next_battle (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_set (story, "max-rp", "2");
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 5);
  story_fight (story, "%s", "");
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 2);
}

static void
test_settings_give_the_rp_and_supply_for_a_battle (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_set (story, "max-rp", "10");
  story_set (story, "rp-per-battle", "3");
  story_set (story, "supply-per-battle", "25");
  story_fight (story, "%s", "");
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 8);
  g_assert_cmpint (story_force (story, "Blue")->rp, ==, 8);
  g_assert_cmpint (story_force (story, "Red")->supply_limit, ==, 525);
  g_assert_cmpint (story_force (story, "Blue")->supply_limit, ==, 525);
}

static void
test_names_are_unique_in_any_letter_case (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_force (story, "Süd", "Germany");
  story_refuse_saying (story, "Süd", "'do': 'add-force', 'force': 'SÜD'");
  story_refuse_saying (story, "Red", "'do': 'rename', 'force': 'Blue', 'name': 'Red'");

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 0);
  story_add_unit (story, "Blue", "Alpha", "Rifle squad", 0);
  story_refuse_saying (story, "lpha",
                       "'do': 'add-unit', 'force': 'red', 'unit': 'alpha',"
                       "'list': 'generic-2e', 'type': 'Sniper'");

  story_do (story, "'do': 'rename', 'force': 'Red', 'unit': 'Alpha', 'name': 'ALPHA'");
  g_assert_cmpstr (orbat_force_find_unit (story_force (story, "Red"), "alpha")->name, ==, "ALPHA");
}

static void
test_units_without_names_are_numbered (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  const OrbatUnit *first;
  const OrbatUnit *second;

  for (int i = 0; i < 2; i++)
    story_do (story, "'do': 'add-unit', 'force': 'Red', 'list': 'generic-2e', 'type': 'Sniper'");
  first = story_force (story, "Red")->units->pdata[0];
  second = story_force (story, "Red")->units->pdata[1];
  assert_contains (first->name, "Sniper");
  assert_contains (second->name, "2");
  g_assert_cmpstr (first->name, !=, second->name);
}

static void
test_names_and_notes_can_always_be_changed (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 0);
  story_earn (story, "Alpha", 1);
  story_do (story, "'do': 'note', 'force': 'Red', 'text': 'A grudge.\\nA long one.'");
  story_do (story, "'do': 'note', 'force': 'Red', 'unit': 'Alpha', 'text': 'Held the mill.'");
  story_do (story, "'do': 'rename', 'force': 'Red', 'unit': 'Alpha', 'name': 'Millers'");
  story_do (story, "'do': 'edit-force', 'force': 'Red', 'player': 'Ada'");
  story_do (story, "'do': 'rename-campaign', 'name': 'Winter'");

  g_assert_cmpstr (story_force (story, "Red")->notes, ==, "A grudge.\nA long one.");
  g_assert_cmpstr (story_force (story, "Red")->player, ==, "Ada");
  g_assert_cmpstr (story_force (story, "Red")->nation, ==, "Germany");
  g_assert_cmpstr (story_unit (story, "Millers")->notes, ==, "Held the mill.");
  g_assert_cmpint (story_unit (story, "Millers")->xp, ==, 1);
  g_assert_cmpstr (story->campaign->name, ==, "Winter");
}

static void
test_another_nations_unit_is_refused (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story, "'do': 'add-unit', 'force': 'Red', 'profile': {'type': 'Jäger', 'kind': 'squad',"
                   "'nation': 'germany', 'price': {'regular': 50}}");
  story_refuse (story, ORBAT_ERROR_REFUSED,
                "'do': 'add-unit', 'force': 'Blue', 'profile': {'type': 'Jäger',"
                "'kind': 'squad', 'nation': 'Germany', 'price': {'regular': 50}}");
}

static void
test_a_removed_unit_is_gone_for_good (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  int id;

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 0);
  story_earn (story, "Alpha", 2);
  id = story_unit (story, "Alpha")->id;
  story_do (story, "'do': 'remove-unit', 'force': 'Red', 'unit': 'Alpha'");
  g_assert_cmpint (story_unit (story, "Alpha")->fate, ==, ORBAT_FATE_REMOVED);
  g_assert_cmpint (story_force (story, "Red")->fallen->len, ==, 1);
  g_assert_cmpint (story_force (story, "Red")->supply_limit, ==, 500);
  g_assert_cmpint (story_supply_used (story, "Red"), ==, 0);
  story_refuse_saying (story, "Alpha", "'do': 'add-men', 'force': 'Red', 'unit': %d, 'men': 1", id);

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 0);
  g_assert_cmpint (story_unit (story, "Alpha")->id, !=, id);
  g_assert_cmpint (story_unit (story, "Alpha")->xp, ==, 0);
}

static void
test_repair_removes_one_scar (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 0);
  story_refuse_saying (story, "Alpha",
                       "'do': 'repair', 'force': 'Red', 'unit': 'Alpha', 'scar': 'Shaken'");

  story_earn (story, "Alpha", 5);
  story_do (story, "'do': 'buy-skill', 'force': 'Red', 'unit': 'Alpha'");
  g_assert_cmpint (orbat_force_get_strength (story_force (story, "Red")), ==, 1);
  story_do (story, "'do': 'add-scar', 'force': 'Red', 'unit': 'Alpha', 'scar': 'Shaken'");
  story_do (story, "'do': 'add-scar', 'force': 'Red', 'unit': 'Alpha', 'scar': 'Footsore'");
  g_assert_cmpint (orbat_force_get_strength (story_force (story, "Red")), ==, -1);
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 5);

  story_do (story, "'do': 'repair', 'force': 'Red', 'unit': 'Alpha', 'scar': 'Shaken'");
  g_assert_cmpint (story_unit (story, "Alpha")->scars->len, ==, 1);
  g_assert_cmpstr (story_unit (story, "Alpha")->scars->pdata[0], ==, "Footsore");
  g_assert_cmpint (orbat_force_get_strength (story_force (story, "Red")), ==, 0);
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 4);
}

static void
test_weeks_are_numbered_from_one (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  g_assert_cmpint (orbat_campaign_get_next_week (story->campaign), ==, 1);
  story_do (story, "'do': 'start-week', 'points': 500");
  story_do (story, "'do': 'start-week', 'points': 600, 'order_dice': 8, 'scenario': 'Raid',"
                   "'date': '2027-01-14'");
  g_assert_cmpint (story->campaign->week, ==, 2);
  g_assert_cmpint (orbat_campaign_get_week (story->campaign, 1)->points, ==, 500);
  g_assert_cmpint (orbat_campaign_get_week (story->campaign, 2)->order_dice, ==, 8);
  g_assert_cmpstr (orbat_campaign_get_week (story->campaign, 2)->scenario, ==, "Raid");

  story_fight (story, "%s", "");
  g_assert_cmpint (story_last_battle (story)->week, ==, 2);
  g_assert_cmpstr (story_last_battle (story)->date, ==, STORY_TODAY);
}

static void
test_supply_may_have_to_wait_for_the_first_battle (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_set (story, "early-supply", "refuse");
  story_refuse_saying (story, "before its first battle", "'do': 'buy-supply', 'force': 'Red'");
  story_fight (story, "%s", "");
  story_do (story, "'do': 'buy-supply', 'force': 'Red'");
  g_assert_cmpint (story_force (story, "Red")->supply_limit, ==, 550);

  /* The first battle's RP is lost at the cap of 5. */
  g_assert_cmpint (orbat_campaign_get_most_supply (story->campaign, 0), ==, 500);
  g_assert_cmpint (orbat_campaign_get_most_supply (story->campaign, 1), ==, 750);
  g_assert_cmpint (orbat_campaign_get_most_supply (story->campaign, 8), ==, 1100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/forces", test_a_new_force_has_500_supply_and_5_rp);
  ADD_TEST ("/rules/forces", test_settings_give_the_starting_supply_and_rp);
  ADD_TEST ("/rules/forces", test_a_force_never_starts_above_the_rp_cap);
  ADD_TEST ("/rules/forces", test_each_rp_buys_50_supply);
  ADD_TEST ("/rules/forces", test_the_highest_limit_after_eight_battles_is_1150);
  ADD_TEST ("/rules/forces", test_rp_over_the_cap_is_lost);
  ADD_TEST ("/rules/forces", test_a_lower_rp_cap_bites_at_the_next_battle);
  ADD_TEST ("/rules/forces", test_settings_give_the_rp_and_supply_for_a_battle);
  ADD_TEST ("/rules/forces", test_names_are_unique_in_any_letter_case);
  ADD_TEST ("/rules/forces", test_units_without_names_are_numbered);
  ADD_TEST ("/rules/forces", test_names_and_notes_can_always_be_changed);
  ADD_TEST ("/rules/forces", test_another_nations_unit_is_refused);
  ADD_TEST ("/rules/forces", test_a_removed_unit_is_gone_for_good);
  ADD_TEST ("/rules/forces", test_repair_removes_one_scar);
  ADD_TEST ("/rules/forces", test_weeks_are_numbered_from_one);
  ADD_TEST ("/rules/forces", test_supply_may_have_to_wait_for_the_first_battle);
  return g_test_run ();
}
