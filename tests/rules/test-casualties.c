/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/story.h"

static void
add_at (Story *story, const char *name, const char *type, OrbatQuality quality)
{
  story_set (story, "start-quality", "any");
  story_do (story,
            "'do': 'add-unit', 'force': 'Red', 'unit': '%s', 'list': 'generic-2e', 'type': '%s', "
            "'quality': '%s'",
            name, type, orbat_quality_to_id (quality));
}

static void
test_men_live_on_six_five_or_four_by_quality (void)
{
  static const int needs[] = { 6, 5, 4 };

  for (int bonus = 0; bonus <= 3; bonus++) {
    for (OrbatQuality quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
      for (int die = 1; die <= 6; die++) {
        g_autoptr (Story) story = story_new_with_forces ();
        gboolean lives = die + bonus >= needs[quality];

        story_do (story, "'do': 'set', 'setting': 'survival-bonus', 'value': %d", bonus);
        add_at (story, "Alpha", "Rifle squad", quality);
        g_assert_cmpint (
          orbat_campaign_get_survival_need (story->campaign, story_unit (story, "Alpha")), ==,
          needs[quality] - bonus);
        story_fight (story, "{'unit': 'Alpha', 'lost': 1, 'dice': {'survival': [%d]}}", die);
        g_assert_cmpint (story_unit (story, "Alpha")->men, ==, lives ? 5 : 4);
        g_assert_cmpint (story_unit (story, "Alpha")->vacancies, ==, lives ? 0 : 1);
      }
    }
  }
}

static void
test_the_chance_that_two_men_are_wiped_out (void)
{
  static const int in_36[] = { 25, 16, 9 };

  for (OrbatQuality quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    g_autoptr (Story) story = story_new_with_forces ();
    int wiped_out = 0;

    add_at (story, "Team", "Bazooka", quality);
    for (int roll = 0; roll < 36; roll++) {
      story_preview (
        story,
        "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Red', 'units': ["
        "{'unit': 'Team', 'lost': 2, 'dice': {'survival': [%d, %d]}}]}, {'force': 'Blue'}]",
        roll / 6 + 1, roll % 6 + 1);
      wiped_out += story_effect (story, ORBAT_EFFECT_WIPED_OUT) != NULL;
    }
    g_assert_cmpint (wiped_out, ==, in_36[quality]);
  }
}

/* Each man rolls the best face that kills him or the worst that does not, for all the faces alike.
 */
static void
test_the_chance_that_five_men_are_wiped_out (void)
{
  static const struct {
    int need;
    int numerator;
    int denominator;
  } cases[] = { { 6, 3125, 7776 }, { 5, 32, 243 }, { 4, 1, 32 } };

  for (OrbatQuality quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    g_autoptr (Story) story = story_new_with_forces ();
    int need = cases[quality].need;
    int wiped_out = 0;

    add_at (story, "Alpha", "Rifle squad", quality);
    for (int pattern = 0; pattern < 32; pattern++) {
      int dice[5];
      int ways = 1;

      for (int man = 0; man < 5; man++) {
        dice[man] = need - ((pattern >> man) & 1);
        ways *= dice[man] == need ? 7 - need : need - 1;
      }
      story_preview (story,
                     "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Red', 'units': ["
                     "{'unit': 'Alpha', 'lost': 5, 'dice': {'survival': [%d, %d, %d, %d, %d]}}]},"
                     "{'force': 'Blue'}]",
                     dice[0], dice[1], dice[2], dice[3], dice[4]);
      if (story_effect (story, ORBAT_EFFECT_WIPED_OUT) != NULL)
        wiped_out += ways;
    }
    g_assert_cmpint (wiped_out * cases[quality].denominator, ==, 7776 * cases[quality].numerator);
  }
}

static void
test_a_unit_with_nobody_left_joins_the_roll_of_honour (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 5);
  story_fight (story, "{'unit': 'Alpha', 'lost': 5, 'dice': {'survival': [1, 2, 3, 4, 5]}}");
  g_assert_cmpint (story_force (story, "Red")->units->len, ==, 0);
  g_assert_cmpint (story_force (story, "Red")->fallen->len, ==, 1);
  g_assert_cmpint (story_unit (story, "Alpha")->fate, ==, ORBAT_FATE_WIPED_OUT);
}

static void
test_the_first_die_is_the_leaders (void)
{
  static const char *const types[] = { "Officer", "Medic", "Air observer" };
  static const struct {
    const char *losses;
    int men; /* 0: the unit is lost. */
    int xp;
  } cases[] = {
    { "'lost': 2, 'leader_lost': true, 'dice': {'survival': [1, 6]}", 0, 0 },
    { "'lost': 2, 'leader_lost': true, 'dice': {'survival': [6, 1]}", 2, 0 },
    { "'lost': 2, 'dice': {'survival': [1, 1]}", 1, 1 },
    { "'lost': 3, 'dice': {'survival': [1, 6, 6]}", 0, 0 },
    { "'lost': 3, 'dice': {'survival': [6, 1, 1]}", 1, 0 },
  };

  for (guint t = 0; t < G_N_ELEMENTS (types); t++) {
    for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
      g_autoptr (Story) story = story_new_with_forces ();

      story_add_unit (story, "Red", "HQ", types[t], 3);
      story_fight (story, "{'unit': 'HQ', %s}", cases[i].losses);
      g_assert_cmpint (story_unit (story, "HQ")->fate, ==,
                       cases[i].men > 0 ? ORBAT_FATE_SERVING : ORBAT_FATE_WIPED_OUT);
      g_assert_cmpint (story_unit (story, "HQ")->xp, ==, cases[i].xp);
      if (cases[i].men > 0)
        g_assert_cmpint (story_unit (story, "HQ")->men, ==, cases[i].men);
    }
  }
}

static void
test_a_vehicle_survives_on_four_at_any_quality (void)
{
  for (OrbatQuality quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    for (int roll = 0; roll < 36; roll++) {
      g_autoptr (Story) story = story_new_with_forces ();
      int survival = roll / 6 + 1;
      int crew = roll % 6 + 1;
      gboolean drops = survival <= 3 && crew <= 3 && quality != ORBAT_INEXPERIENCED;

      add_at (story, "Tank", "Medium tank", quality);
      story_fight (story,
                   "{'unit': 'Tank', 'lost': 1, 'deeds': {'soft-kills': 2}, 'dice': {'survival': "
                   "[%d], 'crew': [%d]}}",
                   survival, crew);
      g_assert_cmpint (story_unit (story, "Tank")->waiting, ==, survival <= 3);
      g_assert_cmpint (story_unit (story, "Tank")->quality, ==, drops ? quality - 1 : quality);
      g_assert_cmpint (story_unit (story, "Tank")->xp, ==, 2);
      g_assert_cmpint (story_unit (story, "Tank")->men, ==, 1);
      g_assert_cmpint (story_unit (story, "Tank")->vacancies, ==, 0);
      g_assert_cmpint (story_supply_used (story, "Red"), ==,
                       156 + 39 * (int) story_unit (story, "Tank")->quality);
    }
  }
}

static void
test_recovery_vehicle_survives_on_three (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Tank", "Medium tank", 0);
  story_earn (story, "Tank", 5);
  story_do (story, "'do': 'buy-skill', 'force': 'Red', 'unit': 'Tank', 'dice': {'skill': [6]}");
  story_fight (story, "{'unit': 'Tank', 'lost': 1, 'dice': {'survival': [3]}}");
  g_assert_false (story_unit (story, "Tank")->waiting);
  story_fight (story, "{'unit': 'Tank', 'lost': 1, 'dice': {'survival': [2]}}");
  g_assert_true (story_unit (story, "Tank")->waiting);
  g_assert_true (orbat_unit_has_skill (story_unit (story, "Tank"), "recovery-vehicle"));
}

static void
test_the_survival_bonus_helps_vehicles_but_not_their_crews (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_set (story, "survival-bonus", "1");
  add_at (story, "Tank", "Medium tank", ORBAT_VETERAN);
  story_fight (story, "{'unit': 'Tank', 'lost': 1, 'dice': {'survival': [3]}}");
  g_assert_false (story_unit (story, "Tank")->waiting);
  story_fight (story, "{'unit': 'Tank', 'lost': 1, 'dice': {'survival': [2], 'crew': [3]}}");
  g_assert_cmpint (story_unit (story, "Tank")->quality, ==, ORBAT_REGULAR);
}

static void
test_a_lost_level_is_the_next_that_the_profile_prices (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_set (story, "start-quality", "any");
  story_do (story,
            "'do': 'add-unit', 'force': 'Red', 'unit': 'Car', 'quality': 'veteran', 'profile': "
            "{'type': 'Car',"
            "'kind': 'armoured', 'damage': 7, 'price': {'inexperienced': 60, 'veteran': 90}}");
  add_at (story, "Tank", "Heavy tank", ORBAT_REGULAR);
  story_fight (story, "{'unit': 'Car', 'lost': 1, 'dice': {'survival': [1], 'crew': [1]}},"
                      "{'unit': 'Tank', 'lost': 1, 'dice': {'survival': [1], 'crew': [1]}}");
  g_assert_cmpint (story_unit (story, "Car")->quality, ==, ORBAT_INEXPERIENCED);
  g_assert_cmpint (story_unit (story, "Tank")->quality, ==, ORBAT_REGULAR);
}

static void
test_crews_are_drafted_from_the_largest_squad_one_man_at_a_time (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Gun", "Heavy howitzer", 0);
  story_add_unit (story, "Red", "Alpha", "Rifle squad", 6);
  story_add_unit (story, "Red", "Bravo", "Paratroop squad", 7);
  story_fight (story, "{'unit': 'Gun', 'lost': 2, 'dice': {'survival': [1, 1]}}");

  /* Bravo gives the first man, and Alpha, the older of two sixes, the second. */
  g_assert_cmpint (story_unit (story, "Alpha")->men, ==, 5);
  g_assert_cmpint (story_unit (story, "Alpha")->vacancies, ==, 1);
  g_assert_cmpint (story_unit (story, "Bravo")->men, ==, 6);
  g_assert_cmpint (story_unit (story, "Bravo")->vacancies, ==, 1);
  g_assert_cmpint (story_unit (story, "Gun")->men, ==, 5);
  g_assert_cmpint (story_unit (story, "Gun")->vacancies, ==, 0);
  g_assert_cmpint (story_unit (story, "Gun")->quality, ==, ORBAT_INEXPERIENCED);
}

static void
test_the_named_donor_gives_until_it_has_one_man (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Gun", "Heavy howitzer", 0);
  story_add_unit (story, "Red", "Alpha", "Rifle squad", 10);
  story_add_unit (story, "Red", "Bravo", "Rifle squad", 5);
  story_fight (story,
               "{'unit': 'Gun', 'lost': 3, 'donor': 'Bravo', 'dice': {'survival': [1, 1, 1]}},"
               "{'unit': 'Bravo', 'lost': 2, 'dice': {'survival': [1, 1]}}");
  g_assert_cmpint (story_unit (story, "Bravo")->men, ==, 1);
  g_assert_cmpint (story_unit (story, "Bravo")->vacancies, ==, 4);
  g_assert_cmpint (story_unit (story, "Alpha")->men, ==, 9);
  g_assert_cmpint (story_unit (story, "Gun")->men, ==, 5);
}

static void
test_a_named_donor_that_is_wiped_out_is_passed_over (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Gun", "Light mortar", 0);
  story_add_unit (story, "Red", "Alpha", "Rifle squad", 5);
  story_add_unit (story, "Red", "Bravo", "Rifle squad", 5);
  story_fight (story, "{'unit': 'Bravo', 'lost': 5, 'dice': {'survival': [1, 1, 1, 1, 1]}},"
                      "{'unit': 'Gun', 'lost': 1, 'donor': 'Bravo', 'dice': {'survival': [1]}}");
  g_assert_cmpint (story_unit (story, "Alpha")->men, ==, 4);
  g_assert_cmpint (story_unit (story, "Gun")->men, ==, 2);
}

static void
test_the_oldest_crew_is_served_first_and_the_rest_stay_short (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Gun", "Light howitzer", 0);
  story_add_unit (story, "Red", "Team", "Medium machine gun", 0);
  story_add_unit (story, "Red", "Alpha", "Rifle squad", 5);
  story_add_unit (story, "Red", "HQ", "Officer", 3);
  story_fight (story, "{'unit': 'Team', 'lost': 1, 'dice': {'survival': [1]}},"
                      "{'unit': 'Gun', 'lost': 1, 'dice': {'survival': [1]}},"
                      "{'unit': 'Alpha', 'lost': 3, 'dice': {'survival': [1, 1, 1]}}");
  g_assert_cmpint (story_unit (story, "Gun")->men, ==, 3);
  g_assert_cmpint (story_unit (story, "Team")->men, ==, 2);
  g_assert_cmpint (story_unit (story, "Team")->vacancies, ==, 1);
  g_assert_cmpint (story_unit (story, "Alpha")->men, ==, 1);
  g_assert_cmpint (story_unit (story, "HQ")->men, ==, 3);
  g_assert_nonnull (story_effect (story, ORBAT_EFFECT_CREW_SHORT));

  /* Only a battle's own dead are replaced. */
  story_add_unit (story, "Red", "Bravo", "Rifle squad", 10);
  story_fight (story, "{'unit': 'Team', 'lost': 1, 'dice': {'survival': [1]}}");
  g_assert_cmpint (story_unit (story, "Team")->men, ==, 2);
  g_assert_cmpint (story_unit (story, "Bravo")->men, ==, 9);
}

static void
test_a_crew_with_nobody_left_is_not_replaced (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Team", "Bazooka", 0);
  story_add_unit (story, "Red", "Alpha", "Rifle squad", 10);
  story_fight (story, "{'unit': 'Team', 'lost': 2, 'dice': {'survival': [1, 1]}}");
  g_assert_cmpint (story_unit (story, "Team")->fate, ==, ORBAT_FATE_WIPED_OUT);
  g_assert_cmpint (story_unit (story, "Alpha")->men, ==, 10);
}

static void
test_crew_refill_free (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_set (story, "crew-refill", "free");
  story_add_unit (story, "Red", "Team", "Medium machine gun", 0);
  story_add_unit (story, "Red", "Alpha", "Rifle squad", 10);
  story_fight (story, "{'unit': 'Team', 'lost': 2, 'dice': {'survival': [1, 1]}}");
  g_assert_cmpint (story_unit (story, "Team")->men, ==, 3);
  g_assert_cmpint (story_unit (story, "Alpha")->men, ==, 10);
}

/* Inexperienced men live on a 6, and the first die is the leader's. */
static void
test_a_team_may_survive_its_officer (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_set (story, "leader-death", "team-survives");
  story_add_unit (story, "Red", "HQ", "Officer", 3);
  story_fight (story,
               "{'unit': 'HQ', 'lost': 2, 'leader_lost': true, 'dice': {'survival': [1, 6]}}");
  g_assert_cmpint (story_unit (story, "HQ")->fate, ==, ORBAT_FATE_SERVING);
  g_assert_cmpint (story_unit (story, "HQ")->men, ==, 2);
  g_assert_cmpint (story_unit (story, "HQ")->vacancies, ==, 1);
  g_assert_cmpint (story_cost (story, "HQ"), ==, 35 + 7);

  story_fight (story, "{'unit': 'HQ', 'lost': 2, 'dice': {'survival': [5, 5]}}");
  g_assert_cmpint (story_unit (story, "HQ")->fate, ==, ORBAT_FATE_WIPED_OUT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/casualties", test_men_live_on_six_five_or_four_by_quality);
  ADD_TEST ("/rules/casualties", test_the_chance_that_two_men_are_wiped_out);
  ADD_TEST ("/rules/casualties", test_the_chance_that_five_men_are_wiped_out);
  ADD_TEST ("/rules/casualties", test_a_unit_with_nobody_left_joins_the_roll_of_honour);
  ADD_TEST ("/rules/casualties", test_the_first_die_is_the_leaders);
  ADD_TEST ("/rules/casualties", test_a_vehicle_survives_on_four_at_any_quality);
  ADD_TEST ("/rules/casualties", test_recovery_vehicle_survives_on_three);
  ADD_TEST ("/rules/casualties", test_the_survival_bonus_helps_vehicles_but_not_their_crews);
  ADD_TEST ("/rules/casualties", test_a_lost_level_is_the_next_that_the_profile_prices);
  ADD_TEST ("/rules/casualties", test_crews_are_drafted_from_the_largest_squad_one_man_at_a_time);
  ADD_TEST ("/rules/casualties", test_the_named_donor_gives_until_it_has_one_man);
  ADD_TEST ("/rules/casualties", test_a_named_donor_that_is_wiped_out_is_passed_over);
  ADD_TEST ("/rules/casualties", test_the_oldest_crew_is_served_first_and_the_rest_stay_short);
  ADD_TEST ("/rules/casualties", test_a_crew_with_nobody_left_is_not_replaced);
  ADD_TEST ("/rules/casualties", test_crew_refill_free);
  ADD_TEST ("/rules/casualties", test_a_team_may_survive_its_officer);
  return g_test_run ();
}
