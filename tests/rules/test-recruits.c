/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/story.h"

/* Red's Alpha is a regular squad of ten that has lost @dead men. */
static Story *
story_new_with_losses (int dead)
{
  Story *story = story_new_with_forces ();

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 10);
  story_earn (story, "Alpha", 5);
  story_do (story, "'do': 'promote', 'force': 'Red', 'unit': 'Alpha'");
  story_fight (story,
               "{'unit': 'Alpha', 'lost': %d, 'dice': {'survival': [1, 1, 1, 1, 1, 1, 1, 1, 1]}}",
               dead);
  return story;
}

static void
recruit (Story *story, const char *recruits, int dilution)
{
  story_do (story,
            "'do': 'recruit', 'force': 'Red', 'unit': 'Alpha', 'dice': {'recruits': [%s], "
            "'dilution': [%d]}",
            recruits, dilution);
}

static void
test_each_two_or_more_fills_a_vacancy (void)
{
  g_autoptr (Story) story = story_new_with_losses (4);

  recruit (story, "1, 2, 6, 1", 1);
  g_assert_cmpint (story_unit (story, "Alpha")->men, ==, 8);
  g_assert_cmpint (story_unit (story, "Alpha")->vacancies, ==, 2);
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 4);
  g_assert_cmpint (story_count_dice (story, "recruits"), ==, 4);

  recruit (story, "3, 3, 3, 3", 1);
  g_assert_cmpint (story_count_dice (story, "recruits"), ==, 2);
  g_assert_cmpint (story_unit (story, "Alpha")->men, ==, 10);
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 3);
  story_refuse_saying (story, "Alpha", "'do': 'recruit', 'force': 'Red', 'unit': 'Alpha'");
}

static void
test_as_many_new_men_as_old_never_dilute (void)
{
  g_autoptr (Story) story = story_new_with_losses (5);

  recruit (story, "6, 6, 6, 6, 6", 1);
  g_assert_cmpint (story_unit (story, "Alpha")->quality, ==, ORBAT_REGULAR);
  g_assert_cmpint (story_count_dice (story, "dilution"), ==, 0);
}

static void
test_more_new_men_than_old_dilute_on_one_to_three (void)
{
  for (int die = 1; die <= 6; die++) {
    g_autoptr (Story) story = story_new_with_losses (6);

    recruit (story, "2, 2, 2, 2, 2, 1", die);
    g_assert_cmpint (story_unit (story, "Alpha")->quality, ==,
                     die <= 3 ? ORBAT_INEXPERIENCED : ORBAT_REGULAR);
    g_assert_cmpint (story_cost (story, "Alpha"), ==, die <= 3 ? 63 : 90);
    g_assert_cmpint (story_unit (story, "Alpha")->xp, ==, 1);
  }
}

static void
test_only_men_who_arrive_count_towards_dilution (void)
{
  g_autoptr (Story) story = story_new_with_losses (6);

  recruit (story, "2, 2, 2, 2, 1, 1", 1);
  g_assert_cmpint (story_unit (story, "Alpha")->quality, ==, ORBAT_REGULAR);
}

static void
test_supply_is_needed_for_every_vacancy_before_rolling (void)
{
  g_autoptr (Story) story = story_new_with_losses (4);

  story_do (story, "'do': 'add-unit', 'force': 'Red', 'profile': {'type': 'Fort', 'kind': "
                   "'artillery', 'price': {'regular': 401}}");
  story_refuse (
    story, ORBAT_ERROR_SUPPLY,
    "'do': 'recruit', 'force': 'Red', 'unit': 'Alpha', 'dice': {'recruits': [1, 1, 1, 1]}");
  g_assert_cmpint (orbat_error_get_shortfall (story->error), ==, 1);
}

static void
test_recruits_need_an_rp (void)
{
  g_autoptr (Story) story = story_new_with_losses (1);

  while (story_force (story, "Red")->rp > 0)
    story_do (story, "'do': 'buy-supply', 'force': 'Red'");
  story_refuse (story, ORBAT_ERROR_RP, "'do': 'recruit', 'force': 'Red', 'unit': 'Alpha'");
}

/* Tries every pattern of arrivals with every dilution die, weighing each by the rolls that give it.
 */
static void
test_the_chance_of_losing_a_level (void)
{
  static const struct {
    int vacancies;
    gint64 numerator;
    gint64 denominator;
  } cases[] = { { 5, 0, 1 }, { 6, 34375, 93312 }, { 7, 34375, 69984 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Story) story = story_new_with_losses (cases[i].vacancies);
    int id = story_unit (story, "Alpha")->id;
    gint64 lost = 0;
    gint64 all = 0;

    for (int pattern = 0; pattern < 1 << cases[i].vacancies; pattern++) {
      g_autoptr (GString) dice = g_string_new (NULL);
      gint64 ways = 1;

      for (int man = 0; man < cases[i].vacancies; man++) {
        gboolean arrives = (pattern >> man) & 1;

        g_string_append_printf (dice, "%s%d", man > 0 ? ", " : "", arrives ? 2 : 1);
        ways *= arrives ? 5 : 1;
      }
      for (int die = 1; die <= 6; die++) {
        story_preview (story,
                       "'do': 'recruit', 'force': 'Red', 'unit': 'Alpha', 'dice': {'recruits': "
                       "[%s], 'dilution': [%d]}",
                       dice->str, die);
        all += ways;
        if (orbat_campaign_get_unit (story->outcome->campaign, id)->quality != ORBAT_REGULAR)
          lost += ways;
      }
    }
    g_assert_cmpint (lost * cases[i].denominator, ==, all * cases[i].numerator);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/recruits", test_each_two_or_more_fills_a_vacancy);
  ADD_TEST ("/rules/recruits", test_as_many_new_men_as_old_never_dilute);
  ADD_TEST ("/rules/recruits", test_more_new_men_than_old_dilute_on_one_to_three);
  ADD_TEST ("/rules/recruits", test_only_men_who_arrive_count_towards_dilution);
  ADD_TEST ("/rules/recruits", test_supply_is_needed_for_every_vacancy_before_rolling);
  ADD_TEST ("/rules/recruits", test_recruits_need_an_rp);
  ADD_TEST ("/rules/recruits", test_the_chance_of_losing_a_level);
  return g_test_run ();
}
