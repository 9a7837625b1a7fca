/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/story.h"

static void
test_each_kind_earns_its_own_deeds (void)
{
  static const struct {
    const char *type;
    const char *deeds;
    int xp;
    const char *not_its_own;
  } cases[] = {
    { "Rifle squad", "'shot': 2, 'assaulted': 2", 9, "soft-kills" },
    { "Sniper", "'shot': 1, 'assaulted': 1", 5, "snap" },
    { "Light howitzer", "'shot': 4, 'assaulted': 1", 8, "armour-kills" },
    { "Officer", "'snap': 1, 'lead': 1", 3, "shot" },
    { "Medic", "'saves': 2", 3, "lead" },
    { "Air observer", "", 1, "saves" },
    { "Armed jeep", "'soft-kills': 2, 'armour-kills': 1", 6, "shot" },
    { "Armoured car", "'soft-kills': 1, 'armour-kills': 2", 8, "assaulted" },
    { "Half-track", "'soft-kills': 3, 'armour-kills': 1", 7, "saves" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Story) story = story_new_with_forces ();

    story_add_unit (story, "Red", "Hero", cases[i].type, 0);
    story_refuse_saying (story, "Hero",
                         "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Red', 'units':"
                         "[{'unit': 'Hero', 'deeds': {'%s': 1}}]}, {'force': 'Blue'}]",
                         cases[i].not_its_own);
    story_fight (story, "{'unit': 'Hero', 'deeds': {%s}}", cases[i].deeds);
    g_assert_cmpint (story_unit (story, "Hero")->xp, ==, cases[i].xp);
  }
}

static void
test_a_destroyed_unit_that_lives_keeps_only_its_deeds (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 5);
  story_add_unit (story, "Red", "Bravo", "Rifle squad", 5);
  story_fight (story, "{'unit': 'Alpha', 'lost': 5, 'deeds': {'shot': 2}},"
                      "{'unit': 'Bravo', 'lost': 4, 'deeds': {'shot': 2}}");
  g_assert_cmpint (story_unit (story, "Alpha")->men, ==, 5);
  g_assert_cmpint (story_unit (story, "Alpha")->xp, ==, 2);
  g_assert_cmpint (story_unit (story, "Bravo")->xp, ==, 3);
}

static void
test_xp_is_spent_on_quality (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 8);
  story_earn (story, "Alpha", 4);
  story_refuse (story, ORBAT_ERROR_XP, "'do': 'promote', 'force': 'Red', 'unit': 'Alpha'");

  story_earn (story, "Alpha", 11);
  story_do (story, "'do': 'promote', 'force': 'Red', 'unit': 'Alpha'");
  g_assert_cmpint (story_cost (story, "Alpha"), ==, 80);
  story_do (story, "'do': 'promote', 'force': 'Red', 'unit': 'Alpha'");
  g_assert_cmpint (story_unit (story, "Alpha")->quality, ==, ORBAT_VETERAN);
  g_assert_cmpint (story_cost (story, "Alpha"), ==, 104);
  g_assert_cmpint (story_unit (story, "Alpha")->xp, ==, 5);
  g_assert_cmpint (story_unit (story, "Alpha")->xp_earned, ==, 15);
  story_refuse_saying (story, "Alpha", "'do': 'promote', 'force': 'Red', 'unit': 'Alpha'");
}

static void
test_headquarters_may_buy_quality (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "HQ", "Officer", 0);
  story_add_unit (story, "Red", "Doc", "Medic", 0);
  story_add_unit (story, "Red", "Eyes", "Air observer", 0);
  for (int i = 0; i < 5; i++)
    story_fight (story, "{'unit': 'HQ'}, {'unit': 'Doc'}, {'unit': 'Eyes'}");
  story_do (story, "'do': 'promote', 'force': 'Red', 'unit': 'HQ'");
  story_do (story, "'do': 'promote', 'force': 'Red', 'unit': 'Doc'");
  story_do (story, "'do': 'promote', 'force': 'Red', 'unit': 'Eyes'");
  g_assert_cmpint (story_supply_used (story, "Red"), ==, 50 + 30 + 90);
}

static void
test_an_officer_climbs_one_rank_at_a_time (void)
{
  static const int prices[] = { 60, 95, 135 };
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "HQ", "Officer", 2);
  story_add_unit (story, "Red", "Doc", "Medic", 0);
  story_earn (story, "HQ", 20);
  for (guint i = 0; i < G_N_ELEMENTS (prices); i++) {
    story_do (story, "'do': 'promote-rank', 'force': 'Red', 'unit': 'HQ'");
    g_assert_cmpint (story_cost (story, "HQ"), ==, prices[i] + 7);
  }
  g_assert_cmpstr (orbat_unit_get_rank_name (story_unit (story, "HQ")), ==, "Major");
  g_assert_cmpint (story_unit (story, "HQ")->xp, ==, 5);
  story_refuse_saying (story, "HQ", "'do': 'promote-rank', 'force': 'Red', 'unit': 'HQ'");

  story_earn (story, "Doc", 5);
  story_refuse_saying (story, "Doc", "'do': 'promote-rank', 'force': 'Red', 'unit': 'Doc'");
}

static void
test_an_unpriced_quality_needs_a_price (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (
    story,
    "'do': 'add-unit', 'force': 'Red', 'unit': 'Levy', 'men': 7, 'profile': {'type': 'Levy', "
    "'kind': 'squad',"
    "'men': 5, 'max_men': 10, 'price': {'inexperienced': 35}, 'man_price': {'inexperienced': 7}}");
  story_earn (story, "Levy", 5);
  story_refuse (story, ORBAT_ERROR_NEEDS_PRICE, "'do': 'promote', 'force': 'Red', 'unit': 'Levy'");
  story_refuse (story, ORBAT_ERROR_NEEDS_PRICE,
                "'do': 'promote', 'force': 'Red', 'unit': 'Levy', 'price': 55");
  story_do (story, "'do': 'promote', 'force': 'Red', 'unit': 'Levy', 'price': 55, 'man_price': 11");
  g_assert_cmpint (story_cost (story, "Levy"), ==, 77);
  g_assert_cmpint (orbat_profile_get_price (story_unit (story, "Levy")->profile, 0, ORBAT_REGULAR),
                   ==, 55);
}

static void
test_an_unpriced_rank_needs_a_price (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story, "'do': 'add-unit', 'force': 'Red', 'unit': 'HQ', 'profile': {'type': 'Officer', "
                   "'kind': 'officer', 'ranks': ["
                   "{'name': 'Ensign', 'price': {'inexperienced': 30}}, {'name': 'Colonel', "
                   "'price': {'veteran': 200}}]}");
  story_earn (story, "HQ", 5);
  story_refuse (story, ORBAT_ERROR_NEEDS_PRICE,
                "'do': 'promote-rank', 'force': 'Red', 'unit': 'HQ'");
  story_do (story, "'do': 'promote-rank', 'force': 'Red', 'unit': 'HQ', 'price': 170");
  g_assert_cmpint (story_cost (story, "HQ"), ==, 170);
  g_assert_cmpint (story_unit (story, "HQ")->quality, ==, ORBAT_INEXPERIENCED);
}

static void
test_the_proposed_price_depends_on_the_kind (void)
{
  static const struct {
    const char *profile;
    int price;
    int man_price;
  } cases[] = {
    { "'kind': 'squad', 'men': 5, 'price': {'regular': 50}, 'man_price': {'regular': 10}", 65, 13 },
    { "'kind': 'team', 'men': 3, 'price': {'regular': 50}", 65, ORBAT_NO_PRICE },
    { "'kind': 'team', 'men': 3, 'price': {'inexperienced': 35}", 50, ORBAT_NO_PRICE },
    { "'kind': 'artillery', 'men': 3, 'price': {'regular': 75}", 90, ORBAT_NO_PRICE },
    { "'kind': 'armoured', 'damage': 9, 'price': {'regular': 195}", 234, ORBAT_NO_PRICE },
    { "'kind': 'armoured', 'damage': 9, 'price': {'inexperienced': 156}", 195, ORBAT_NO_PRICE },
    { "'kind': 'team', 'price': {'regular': 50, 'veteran': 60}", ORBAT_NO_PRICE, ORBAT_NO_PRICE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Story) story = story_new_with_forces ();
    int price;
    int man_price;

    story_do (story,
              "'do': 'add-unit', 'force': 'Red', 'unit': 'Hero', 'profile': {'type': 'Custom', %s}",
              cases[i].profile);
    orbat_campaign_propose_price (story->campaign, story_unit (story, "Hero"),
                                  ORBAT_PURCHASE_QUALITY, &price, &man_price);
    g_assert_cmpint (price, ==, cases[i].price);
    g_assert_cmpint (man_price, ==, cases[i].man_price);
  }
}

static void
test_promotion_over_supply (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "HQ", "Officer", 0);
  story_do (story, "'do': 'add-unit', 'force': 'Red', 'profile': {'type': 'Fort', 'kind': "
                   "'artillery', 'price': {'regular': 465}}");
  story_earn (story, "HQ", 10);
  story_refuse (story, ORBAT_ERROR_SUPPLY, "'do': 'promote', 'force': 'Red', 'unit': 'HQ'");
  story_refuse (story, ORBAT_ERROR_SUPPLY, "'do': 'promote-rank', 'force': 'Red', 'unit': 'HQ'");

  story_set (story, "promotion-over-supply", "allow");
  story_do (story, "'do': 'promote', 'force': 'Red', 'unit': 'HQ'");
  story_do (story, "'do': 'promote-rank', 'force': 'Red', 'unit': 'HQ'");
  g_assert_cmpint (story_supply_used (story, "Red"), ==, 465 + 75);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/experience", test_each_kind_earns_its_own_deeds);
  ADD_TEST ("/rules/experience", test_a_destroyed_unit_that_lives_keeps_only_its_deeds);
  ADD_TEST ("/rules/experience", test_xp_is_spent_on_quality);
  ADD_TEST ("/rules/experience", test_headquarters_may_buy_quality);
  ADD_TEST ("/rules/experience", test_an_officer_climbs_one_rank_at_a_time);
  ADD_TEST ("/rules/experience", test_an_unpriced_quality_needs_a_price);
  ADD_TEST ("/rules/experience", test_an_unpriced_rank_needs_a_price);
  ADD_TEST ("/rules/experience", test_the_proposed_price_depends_on_the_kind);
  ADD_TEST ("/rules/experience", test_promotion_over_supply);
  return g_test_run ();
}
