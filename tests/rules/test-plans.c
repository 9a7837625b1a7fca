/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/story.h"

#define RECORD                                                                                     \
  "'do': 'battle', 'plan': %d, 'winner': 1, 'forces': [{'force': 'Red'}, {'force': 'Blue'}]"

static int
plan (Story *story, int points, const char *units)
{
  story_do (story,
            "'do': 'plan-battle', 'points': %d, 'scenario': 'Raid', 'forces': ["
            "{'force': 'Red', 'units': [%s], 'dice': {'mission': [3, 4]}},"
            "{'force': 'Blue', 'mission': 11}]",
            points, units);
  return story_last_battle (story)->id;
}

static const OrbatParty *
party (Story *story, const char *force)
{
  return orbat_battle_find_party (story_last_battle (story), story_force (story, force)->id);
}

static void
test_two_dice_give_each_force_its_own_mission (void)
{
  static const char *const names[] = {
    "Control the Flanks", "Decapitation",         "Envelopment",    "Fuel Shortage",
    "Hold This",          "Keep Up the Pressure", "Probe Defences", "Reckless Bravery",
    "Shock and Awe",      "Take Prisoners",       "The Mole"
  };
  g_autoptr (Story) story = story_new_with_forces ();

  for (int a = 1; a <= 6; a++) {
    for (int b = 1; b <= 6; b++) {
      story_do (story,
                "'do': 'plan-battle', 'forces': [{'force': 'Red', 'dice': {'mission': [%d, %d]}}, "
                "{'force': 'Blue'}]",
                a, b);
      g_assert_cmpint (party (story, "Red")->mission, ==, a + b);
      g_assert_cmpint (party (story, "Blue")->mission, ==, 12);
      g_assert_cmpstr (story_effect (story, ORBAT_EFFECT_MISSION_ROLLED)->text, ==,
                       names[a + b - 2]);
    }
  }
}

static void
test_a_battle_takes_its_details_from_its_plan (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  int id;

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 5);
  story_add_unit (story, "Red", "Bravo", "Rifle squad", 5);
  id = plan (story, 500, "'Alpha'");
  g_assert_cmpint (story_force (story, "Red")->battles, ==, 0);
  g_assert_cmpint (story_last_battle (story)->state, ==, ORBAT_BATTLE_PLANNED);

  story_do (story, RECORD, id);
  g_assert_cmpint (story->campaign->battles->len, ==, 1);
  g_assert_cmpint (story_last_battle (story)->state, ==, ORBAT_BATTLE_FOUGHT);
  g_assert_cmpint (story_last_battle (story)->points, ==, 500);
  g_assert_cmpstr (story_last_battle (story)->scenario, ==, "Raid");
  g_assert_cmpint (party (story, "Red")->mission, ==, 7);
  g_assert_cmpint (party (story, "Blue")->mission, ==, 11);
  g_assert_cmpint (story_unit (story, "Alpha")->xp, ==, 1);
  g_assert_cmpint (story_unit (story, "Bravo")->xp, ==, 0);

  story_refuse (story, ORBAT_ERROR_REFUSED, RECORD, id);
}

static void
test_mustering_again_keeps_the_missions (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 5);
  story_add_unit (story, "Red", "Bravo", "Rifle squad", 10);
  story_do (story,
            "'do': 'replan-battle', 'plan': %d, 'points': 600, 'forces': [{'force': 'Red', "
            "'units': ['Alpha', 'Bravo']}, {'force': 'Blue'}]",
            plan (story, 500, "'Alpha'"));
  g_assert_cmpint (party (story, "Red")->mission, ==, 7);
  g_assert_cmpint (story_count_dice (story, "mission"), ==, 0);
  g_assert_cmpint (story_last_battle (story)->points, ==, 600);
  g_assert_cmpint (orbat_party_count_order_dice (party (story, "Red")), ==, 2);
  g_assert_cmpint (orbat_campaign_get_muster_points (story->campaign, story_last_battle (story),
                                                     party (story, "Red")),
                   ==, 35 + 70);
}

static void
test_a_cancelled_battle_cannot_be_recorded (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  int id = plan (story, 500, "");

  story_do (story, "'do': 'cancel-battle', 'plan': %d", id);
  g_assert_cmpint (story_last_battle (story)->state, ==, ORBAT_BATTLE_CANCELLED);
  story_refuse (story, ORBAT_ERROR_REFUSED, RECORD, id);
}

static void
test_a_doubtful_muster_is_warned_of_and_never_refused (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 5);
  story_add_unit (story, "Red", "Bravo", "Rifle squad", 5);
  plan (story, 70, "'Alpha', 'Bravo'");
  g_assert_null (story_effect (story, ORBAT_EFFECT_OVER_POINTS));
  g_assert_null (story_effect (story, ORBAT_EFFECT_SQUAD_SHORT));

  story_do (story, "'do': 'start-week', 'order_dice': 1");
  story_fight (story, "{'unit': 'Alpha', 'lost': 1, 'dice': {'survival': [1]}}");
  plan (story, 60, "'Alpha', 'Bravo'");
  g_assert_cmpint (story_effect (story, ORBAT_EFFECT_OVER_POINTS)->excess, ==, 28 + 35 - 60);
  g_assert_cmpint (story_effect (story, ORBAT_EFFECT_SQUAD_SHORT)->unit, ==,
                   story_unit (story, "Alpha")->id);
  g_assert_cmpint (story_effect (story, ORBAT_EFFECT_OVER_ORDER_DICE)->excess, ==, 1);
}

static void
test_a_fought_muster_keeps_the_points_that_it_fought_at (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 10);
  story_fight (story, "{'unit': 'Alpha', 'lost': 2, 'dice': {'survival': [1, 1]}}");
  g_assert_cmpint (orbat_campaign_get_muster_points (story->campaign, story_last_battle (story),
                                                     party (story, "Red")),
                   ==, 70);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/plans", test_two_dice_give_each_force_its_own_mission);
  ADD_TEST ("/rules/plans", test_a_battle_takes_its_details_from_its_plan);
  ADD_TEST ("/rules/plans", test_mustering_again_keeps_the_missions);
  ADD_TEST ("/rules/plans", test_a_cancelled_battle_cannot_be_recorded);
  ADD_TEST ("/rules/plans", test_a_doubtful_muster_is_warned_of_and_never_refused);
  ADD_TEST ("/rules/plans", test_a_fought_muster_keeps_the_points_that_it_fought_at);
  return g_test_run ();
}
