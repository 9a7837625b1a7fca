/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/words/difference.h"
#include "core/words/words-season.h"
#include "tests/support/story.h"

#define PLAN                                                                                       \
  "'do': 'plan-battle', 'id': 90, 'forces': [{'force': 'Red', 'mission': 4}, {'force': 'Blue'}]"

static void
test_a_bye_gives_rp_and_two_territories_but_no_battle (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story, "'do': 'buy-supply', 'force': 'Red'");
  story_do (story, "'do': 'bye', 'force': 'Red'");
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 5);
  g_assert_cmpint (story_force (story, "Red")->territory, ==, 2);
  g_assert_cmpint (story_force (story, "Red")->battles, ==, 0);
  story_refuse_saying (story, "already had a bye", "'do': 'bye', 'force': 'Red'");

  story_do (story, "'do': 'start-week'");
  g_assert_cmpint (story->campaign->week, ==, 2);
  story_do (story, "'do': 'bye', 'force': 'Red'");
  g_assert_nonnull (story_effect (story, ORBAT_EFFECT_SECOND_BYE));
}

static void
test_a_no_show_rewards_only_who_came (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story, "'do': 'buy-supply', 'force': 'Red'");
  story_do (story, "'do': 'buy-supply', 'force': 'Blue'");
  story_do (story, PLAN);
  story_do (story, "'do': 'no-show', 'plan': 90, 'force': 'Blue'");
  g_assert_cmpint (story_force (story, "Blue")->territory, ==, 4);
  g_assert_cmpint (story_force (story, "Blue")->rp, ==, 5);
  g_assert_cmpint (story_force (story, "Red")->territory, ==, 0);
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 4);
  story_refuse_saying (story, "already been recorded",
                       "'do': 'no-show', 'plan': 90, 'force': 'Red'");
}

static void
test_a_postponed_battle_keeps_its_missions (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story, "'do': 'start-week'");
  story_do (story, PLAN);
  story_do (story, "'do': 'sit-out', 'force': 'Blue'");
  g_assert_cmpint (story_last_battle (story)->state, ==, ORBAT_BATTLE_POSTPONED);
  story_do (story, "'do': 'start-week'");
  story_do (
    story,
    "'do': 'battle', 'plan': 90, 'winner': 0, 'forces': [{'force': 'Red'}, {'force': 'Blue'}]");
  g_assert_cmpint (story_last_battle (story)->week, ==, 2);
  g_assert_cmpint (((OrbatParty *) story_last_battle (story)->parties->pdata[0])->mission, ==, 4);
}

static void
test_a_late_joiner_starts_as_the_others_did (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story, "'do': 'start-week'");
  story_fight (story, " ");
  for (int week = 2; week <= 4; week++)
    story_do (story, "'do': 'start-week'");
  story_add_force (story, "Late", "Italy");
  story_do (story, "'do': 'add-force', 'force': 'Helped', 'catch_up': true");

  g_assert_cmpint (story_force (story, "Late")->supply_limit, ==, 500);
  g_assert_cmpint (story_force (story, "Late")->rp, ==, 5);
  g_assert_cmpint (story_force (story, "Helped")->supply_limit, ==, 650);
  g_assert_cmpint (orbat_campaign_get_place (story->campaign, story_force (story, "Red")), ==, 1);
  g_assert_cmpint (orbat_campaign_get_place (story->campaign, story_force (story, "Blue")), ==, 2);
}

static void
test_opponents_keep_their_results_when_a_force_retires (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_fight (story, " ");
  story_do (story, PLAN);
  story_do (story, "'do': 'retire', 'force': 'Blue'");
  g_assert_cmpint (story_force (story, "Red")->wins, ==, 1);
  g_assert_cmpint (story_force (story, "Red")->territory, ==, 6);
  g_assert_cmpint (story_force (story, "Blue")->territory, ==, 3);
  g_assert_cmpint (story_last_battle (story)->state, ==, ORBAT_BATTLE_CANCELLED);
  story_refuse_saying (
    story, "retired",
    "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Red'}, {'force': 'Blue'}]");
}

static void
test_each_ally_gets_the_whole_award (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (GArray) alliances = NULL;
  g_autoptr (GArray) rivalries = NULL;

  story_do (story, "'do': 'add-force', 'force': 'Green', 'alliance': 'Allies'");
  story_do (story, "'do': 'edit-force', 'force': 'Blue', 'alliance': 'allies'");
  story_do (story,
            "'do': 'battle', 'winner': 0, 'dice': {'territory': [5]}, 'forces': [{'force': 'Red'}, "
            "{'force': 'Blue'}, {'force': 'Green', 'side': 2, 'mission_done': true}]");
  g_assert_cmpint (story_force (story, "Blue")->territory, ==, 5);
  g_assert_cmpint (story_force (story, "Green")->territory, ==, 5);
  g_assert_cmpint (story_force (story, "Red")->territory, ==, 3);

  alliances = orbat_campaign_list_alliances (story->campaign);
  g_assert_cmpint (alliances->len, ==, 1);
  g_assert_cmpint (g_array_index (alliances, OrbatAlliance, 0).score, ==, 5);
  g_assert_cmpint (g_array_index (alliances, OrbatAlliance, 0).wins, ==, 1);

  rivalries = orbat_campaign_list_rivalries (story->campaign, story_force (story, "Red")->id);
  g_assert_cmpint (rivalries->len, ==, 2);
  g_assert_cmpint (g_array_index (rivalries, OrbatRivalry, 1).losses, ==, 1);
}

static void
test_a_guest_affects_only_the_member (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story, "'do': 'battle', 'winner': 0, 'dice': {'territory': [3]}, 'forces': [{'guest': "
                   "'Sam', 'mission_done': true}, {'force': 'Red'}]");
  g_assert_cmpint (story_force (story, "Red")->losses, ==, 1);
  g_assert_cmpint (story_force (story, "Red")->territory, ==, 2);
  g_assert_cmpint (story->campaign->forces->len, ==, 2);
  story_refuse (story, ORBAT_ERROR_REFUSED,
                "'do': 'battle', 'winner': 0, 'forces': [{'guest': 'Sam'}, {'guest': 'Jo'}]");
}

static void
test_a_late_result_keeps_its_week (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  for (int week = 1; week <= 3; week++)
    story_do (story, "'do': 'start-week'");
  story_do (
    story,
    "'do': 'battle', 'week': 2, 'winner': 1, 'forces': [{'force': 'Red'}, {'force': 'Blue'}]");
  story_do (story, "'do': 'adjust', 'force': 'Red', 'territory': -1, 'reason': 'Ceded'");
  g_assert_cmpint (orbat_force_get_territory_after (story_force (story, "Red"), 1), ==, 0);
  g_assert_cmpint (orbat_force_get_territory_after (story_force (story, "Red"), 2), ==, 6);
  g_assert_cmpint (orbat_force_get_territory_after (story_force (story, "Red"), 3), ==, 5);
}

static void
test_a_schedule_warns_where_supply_lags (void)
{
  g_autoptr (Story) story = story_new ();
  g_autoptr (JsonObject) schedule = orbat_schedule_to_action (ORBAT_SCHEDULE_FROM_500, 1);
  OrbatSupplyGap gap;

  g_assert_cmpint (orbat_campaign_get_most_supply (story->campaign, 8), ==, 1150);
  story_apply (story, schedule);
  g_assert_nonnull (story_effect (story, ORBAT_EFFECT_SUPPLY_LAGS));

  /* Week 3 allows 500 + 7 × 50; week 4 lacks 350 over three battles. */
  g_assert_true (orbat_campaign_find_supply_gap (story->campaign, 1, &gap));
  g_assert_cmpint (gap.week, ==, 3);
  g_assert_cmpint (gap.supply, ==, 850);
  g_assert_true (orbat_campaign_needs_supply_to_follow (story->campaign));
  story_set (story, "supply-per-battle", "120");
  g_assert_false (orbat_campaign_find_supply_gap (story->campaign, 1, &gap));

  story_do (story, "'do': 'start-week'");
  story_do (story, "'do': 'start-week'");
  g_assert_cmpint (orbat_campaign_get_week (story->campaign, story->campaign->week)->points, ==,
                   750);
  g_assert_cmpint (orbat_campaign_get_week (story->campaign, story->campaign->week)->order_dice, ==,
                   15);
}

static void
test_an_adjustment_needs_a_reason_and_goes_below_nothing (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (OrbatCampaign) before = NULL;
  g_autoptr (GPtrArray) differences = NULL;

  story_add_unit (story, "Red", "A", "Rifle squad", 6);
  before = orbat_campaign_ref (story->campaign);
  story_refuse (story, ORBAT_ERROR_INVALID, "'do': 'adjust', 'force': 'Red', 'unit': 'A', 'xp': 2");
  story_refuse (story, ORBAT_ERROR_CONDITION,
                "'do': 'adjust', 'force': 'Red', 'unit': 'A', 'xp': -1, 'reason': 'x'");
  story_refuse (story, ORBAT_ERROR_CONDITION,
                "'do': 'adjust', 'force': 'Red', 'rp': 1, 'reason': 'x'");
  story_refuse (story, ORBAT_ERROR_CONDITION,
                "'do': 'adjust', 'force': 'Red', 'unit': 'A', 'vacancies': 5, 'reason': 'x'");

  story_do (story, "'do': 'adjust', 'force': 'Red', 'unit': 'A', 'xp': 2, 'quality': 'veteran', "
                   "'skills': ['resolve'], 'reason': 'Best painted'");
  g_assert_cmpstr (story_effect (story, ORBAT_EFFECT_ADJUSTED)->text, ==, "Best painted");
  differences = orbat_campaign_compare (before, story->campaign);
  g_assert_cmpint (differences->len, ==, 2);
  g_assert_cmpstr (((OrbatDifference *) differences->pdata[0])->text, ==, "Supply used 42 → 78");
  g_assert_cmpstr (
    ((OrbatDifference *) differences->pdata[1])->text, ==,
    "Quality Inexperienced → Veteran; XP 0 → 2; Skills none → Resolve; Points 42 → 78");
}

static void
test_the_end_brings_honours_and_no_more_battles (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (GArray) honours = NULL;
  const char *winners[] = { "Raiders", "Jeep", "Old" };

  story_add_unit (story, "Red", "Old", "Rifle squad", 0);
  story_fight (story, "{'unit': 'Old'}");
  story_do (story, "'do': 'start-week'");
  story_add_unit (story, "Red", "Raiders", "Rifle squad", 0);
  story_add_unit (story, "Red", "Jeep", "Armed jeep", 0);
  story_fight (story, "{'unit': 'Raiders', 'deeds': {'assaulted': 2}}, {'unit': 'Jeep', 'deeds': "
                      "{'armour-kills': 3}}");
  story_fight (story, "{'unit': 'Raiders'}");
  story_do (story, "'do': 'buy-skill', 'force': 'Red', 'unit': 'Raiders'");
  story_do (story, "'do': 'end-campaign'");

  honours = orbat_campaign_list_honours (story->campaign);
  g_assert_cmpint (honours->len, ==, 3);
  for (guint i = 0; i < G_N_ELEMENTS (winners); i++)
    g_assert_cmpstr (g_array_index (honours, OrbatHonour, i).unit->name, ==, winners[i]);

  story_refuse_saying (story, "has ended", PLAN);
  story_do (story, "'do': 'reopen-campaign'");
  story_do (story, PLAN);
}

static void
assert_chance (OrbatChance chance, const char *expected)
{
  g_autofree char *fraction = orbat_chance_to_fraction (chance);

  g_assert_cmpstr (fraction, ==, expected);
}

static const OrbatUnit *
set_squad (Story *story, int men, int vacancies, const char *quality)
{
  const OrbatUnit *unit = story_unit (story, "A");

  story_do (story,
            "'do': 'adjust', 'force': 'Red', 'unit': 'A', 'men': %d, 'vacancies': %d, 'quality': "
            "'%s', 'reason': 'x'",
            men - unit->men, vacancies - unit->vacancies, quality);
  return story_unit (story, "A");
}

static void
test_odds_of_being_wiped_out (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  const char *expected[2][3] = { { "25/36", "4/9", "1/4" }, { "3125/7776", "32/243", "1/32" } };
  OrbatCasualtyOdds odds;

  story_add_unit (story, "Red", "A", "Rifle squad", 0);
  for (int size = 0; size < 2; size++) {
    for (int quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
      const OrbatUnit *unit = set_squad (story, size ? 5 : 2, 0, orbat_quality_to_id (quality));

      g_assert_true (orbat_odds_of_casualties (story->campaign, unit, unit->men, FALSE, &odds));
      assert_chance (odds.wiped_out, expected[size][quality]);
    }
  }

  story_add_unit (story, "Red", "Jeep", "Jeep", 0);
  story_do (story,
            "'do': 'adjust', 'force': 'Red', 'unit': 'Jeep', 'quality': 'regular', 'reason': 'x'");
  g_assert_true (
    orbat_odds_of_casualties (story->campaign, story_unit (story, "Jeep"), 1, FALSE, &odds));
  assert_chance (odds.waits, "1/2");
  assert_chance (odds.loses_quality, "1/4");
}

static void
test_odds_of_fresh_recruits (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  const char *expected[] = { "0/1", "34375/93312", "34375/69984" };
  OrbatRecruitOdds odds;

  story_add_unit (story, "Red", "A", "Rifle squad", 0);
  for (int i = 0; i < 3; i++) {
    const OrbatUnit *unit = set_squad (story, 5 - i, 5 + i, "regular");

    g_assert_true (orbat_odds_of_recruits (story->campaign, unit, &odds));
    assert_chance (odds.loses_quality, expected[i]);
    g_assert_cmpfloat_with_epsilon (odds.mean, (5 + i) * 5 / 6.0, 1e-9);
  }
  assert_chance (odds.arrivals[7], "78125/279936");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/season", test_a_bye_gives_rp_and_two_territories_but_no_battle);
  ADD_TEST ("/rules/season", test_a_no_show_rewards_only_who_came);
  ADD_TEST ("/rules/season", test_a_postponed_battle_keeps_its_missions);
  ADD_TEST ("/rules/season", test_a_late_joiner_starts_as_the_others_did);
  ADD_TEST ("/rules/season", test_opponents_keep_their_results_when_a_force_retires);
  ADD_TEST ("/rules/season", test_each_ally_gets_the_whole_award);
  ADD_TEST ("/rules/season", test_a_guest_affects_only_the_member);
  ADD_TEST ("/rules/season", test_a_late_result_keeps_its_week);
  ADD_TEST ("/rules/season", test_a_schedule_warns_where_supply_lags);
  ADD_TEST ("/rules/season", test_an_adjustment_needs_a_reason_and_goes_below_nothing);
  ADD_TEST ("/rules/season", test_the_end_brings_honours_and_no_more_battles);
  ADD_TEST ("/rules/season", test_odds_of_being_wiped_out);
  ADD_TEST ("/rules/season", test_odds_of_fresh_recruits);
  return g_test_run ();
}
