/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/import/roster/roster.h"
#include "tests/support/story.h"

/* Each test is named for a fault that has been reported in another campaign tool. */

static void
add_fort (Story *story, int price)
{
  story_do (story,
            "'do': 'add-unit', 'force': 'Red', 'unit': 'Fort', 'profile': {'type': 'Fort', 'kind': "
            "'artillery', 'price': {'regular': %d}}",
            price);
}

static void
test_cost_not_recomputed_after_removal (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "HQ", "Officer", 0);
  story_add_unit (story, "Red", "Alpha", "Rifle squad", 5);
  story_earn (story, "Alpha", 5);
  story_do (story, "'do': 'promote', 'force': 'Red', 'unit': 'Alpha'");
  g_assert_cmpint (story_supply_used (story, "Red"), ==, 35 + 50);
  story_fight (story, "{'unit': 'Alpha', 'lost': 5, 'dice': {'survival': [1, 1, 1, 1, 1]}}");
  g_assert_cmpint (story_supply_used (story, "Red"), ==, 35);
  g_assert_cmpint (story_effect (story, ORBAT_EFFECT_WIPED_OUT)->points, ==, 50);
}

static void
test_one_path_skips_the_rule (void)
{
  static const char *const routes[] = {
    "'do': 'add-unit', 'profile': {'type': 'Team', 'kind': 'team', 'price': {'regular': 30}}",
    "'do': 'edit-unit', 'unit': 'Fort', 'equipment': [{'name': 'Moat', 'points': 30}]",
    "'do': 'add-men', 'unit': 'Alpha', 'men': 3",
    "'do': 'rearm', 'unit': 'Alpha', 'equipment': [{'name': 'Guns', 'points': 30}]",
    "'do': 'recruit', 'unit': 'Alpha'",
    "'do': 'promote', 'unit': 'Alpha'",
    "'do': 'promote-rank', 'unit': 'HQ'",
  };
  g_autoptr (OrbatRoster) roster =
    orbat_roster_read_text ("Unit,Quality,Points\nScouts,Inexperienced,30", NULL);
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (GError) error = NULL;

  story_do (
    story, "'do': 'add-unit', 'force': 'Red', 'unit': 'Alpha', 'men': 8, 'profile': {'type': "
           "'Squad', 'kind': 'squad', 'men': 5, 'max_men': 12,"
           "'price': {'regular': 50, 'veteran': 80}, 'man_price': {'regular': 10, 'veteran': 16}}");
  story_do (
    story,
    "'do': 'add-unit', 'force': 'Red', 'unit': 'HQ', 'profile': {'type': 'Officer', 'kind': "
    "'officer', 'ranks': ["
    "{'name': 'Ensign', 'price': {'regular': 35}}, {'name': 'Major', 'price': {'regular': 65}}]}");
  story_earn (story, "HQ", 5);
  story_fight (
    story, "{'unit': 'Alpha', 'lost': 3, 'deeds': {'shot': 4}, 'dice': {'survival': [1, 1, 1]}}");
  add_fort (story, 395);
  g_assert_cmpint (story_supply_used (story, "Red"), ==, 480);

  for (guint i = 0; i < G_N_ELEMENTS (routes); i++) {
    story_refuse (story, ORBAT_ERROR_SUPPLY, "'force': 'Red', %s", routes[i]);
    g_assert_cmpint (orbat_error_get_shortfall (story->error), ==, 10);
    assert_contains (story->error->message, "10");
  }
  g_assert_null (orbat_roster_to_actions (roster, story->campaign, story_force (story, "Red"),
                                          ORBAT_QUALITY_ACCEPT, ORBAT_SUPPLY_REFUSE, &error));
  g_assert_cmpint (orbat_error_get_shortfall (error), ==, 10);

  story_do (story, "'do': 'add-men', 'force': 'Red', 'unit': 'Alpha', 'men': 2");
  g_assert_cmpint (story_supply_used (story, "Red"), ==, 500);
}

static void
test_history_cut_short (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  const OrbatBattle *first;

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 5);
  story_fight (story, "{'unit': 'Alpha', 'deeds': {'shot': 2}}");
  story_earn (story, "Alpha", 59);
  g_assert_cmpint (story->campaign->battles->len, ==, 60);
  first = story->campaign->battles->pdata[0];
  g_assert_cmpint (
    orbat_muster_count_deed (
      orbat_party_find_unit (first->parties->pdata[0], story_unit (story, "Alpha")->id), "shot"),
    ==, 2);
}

static void
test_rigid_costing (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  add_fort (story, 137);
  g_assert_cmpint (story_cost (story, "Fort"), ==, 137);
}

static void
test_opaque_number (void)
{
  static const int points[] = { 35, 14, 20, 14 };
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (GArray) lines = NULL;

  story_do (story,
            "'do': 'add-unit', 'force': 'Red', 'unit': 'Alpha', 'list': 'generic-2e', 'type': "
            "'Rifle squad', 'men': 7,"
            "'equipment': [{'option': 'lmg'}, {'option': 'anti-tank-grenades', 'count': 'each'}]");
  lines = orbat_unit_itemise (story_unit (story, "Alpha"));
  g_assert_cmpint (lines->len, ==, G_N_ELEMENTS (points));
  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    g_assert_cmpint (g_array_index (lines, OrbatCostLine, i).points, ==, points[i]);
  g_assert_cmpint (story_cost (story, "Alpha"), ==, 83);

  story_do (story, "'do': 'buy-supply', 'force': 'Red'");
  g_assert_cmpint (story_effect (story, ORBAT_EFFECT_RP_CHANGED)->change, ==, -1);
  g_assert_cmpint (story_effect (story, ORBAT_EFFECT_RP_CHANGED)->total, ==, 4);
  story_fight (story, "%s", "");
  g_assert_cmpint (story_effect (story, ORBAT_EFFECT_RP_CHANGED)->change, ==, 1);
  g_assert_cmpint (story_effect (story, ORBAT_EFFECT_RP_CHANGED)->total, ==, 5);
}

static void
test_double_application (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  const char *battle =
    "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Red', 'units': ["
    "{'unit': 'Alpha', 'lost': 3, 'dice': {'survival': [1, 1, 1]}}]}, {'force': 'Blue'}]";

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 10);
  story_preview (story, "%s", battle);
  story_preview (story, "%s", battle);
  story_do (story, "%s", battle);
  g_assert_cmpint (story_unit (story, "Alpha")->men, ==, 7);
}

static void
test_draw_unhandled (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story, "'do': 'battle', 'winner': 0, 'dice': {'territory': [3]}, 'forces': [{'force': "
                   "'Red'}, {'force': 'Blue'}]");
  g_assert_cmpint (story_force (story, "Red")->territory, ==, 2);
  g_assert_cmpint (story_force (story, "Blue")->territory, ==, 2);
  g_assert_true (story_effect (story, ORBAT_EFFECT_TERRITORY_ROLLED)->drawn);

  story_set (story, "draw-territory", "none");
  story_do (story, "'do': 'battle', 'winner': 0, 'forces': [{'force': 'Red'}, {'force': 'Blue'}]");
  g_assert_cmpint (story_force (story, "Red")->territory, ==, 2);
  g_assert_nonnull (story_effect (story, ORBAT_EFFECT_DRAW_UNREWARDED));
}

static void
test_escaping (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  const char *name = "Müller & Sons <\"A\">, 1st";
  g_autoptr (JsonObject) again = NULL;
  g_autofree char *text = NULL;

  story_add_unit (story, "Red", "Müller & Sons <\\'A\\'>, 1st", "Rifle squad", 0);
  g_assert_cmpstr (story_effect (story, ORBAT_EFFECT_UNIT_JOINED)->subject, ==, name);
  text = orbat_json_print (story->outcome->action, FALSE);
  again = orbat_json_parse (text, -1, NULL);
  g_assert_cmpstr (orbat_json_get_text (again, "unit", NULL), ==, name);
}

static void
test_partial_update (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 10);
  story_add_unit (story, "Red", "Bravo", "Rifle squad", 10);
  story_add_unit (story, "Red", "Charlie", "Rifle squad", 10);
  story_fight (story,
               "{'unit': 'Charlie', 'lost': 3, 'dice': {'survival': [1, 1, 1]}},"
               "{'unit': 'Alpha', 'lost': 2, 'deeds': {'shot': 1}, 'dice': {'survival': [6, 1]}},"
               "{'unit': 'Bravo', 'deeds': {'assaulted': 1}}");
  g_assert_cmpint (story_unit (story, "Alpha")->men, ==, 9);
  g_assert_cmpint (story_unit (story, "Bravo")->men, ==, 10);
  g_assert_cmpint (story_unit (story, "Charlie")->men, ==, 7);
  g_assert_cmpint (story_unit (story, "Alpha")->xp, ==, 2);
  g_assert_cmpint (story_unit (story, "Bravo")->xp, ==, 4);
  g_assert_cmpint (story_unit (story, "Charlie")->xp, ==, 1);
}

static void
test_cap_ignored (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Doc", "Medic", 0);
  story_add_unit (story, "Red", "HQ", "Officer", 0);
  story_fight (
    story,
    "{'unit': 'Doc', 'deeds': {'saves': 5}}, {'unit': 'HQ', 'deeds': {'snap': 2, 'lead': 4}}");
  g_assert_cmpint (story_unit (story, "Doc")->xp, ==, 3 + 1);
  g_assert_cmpint (story_unit (story, "HQ")->xp, ==, 1 + 1 + 1);
}

static void
test_stale_reference (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 5);
  story_add_unit (story, "Red", "Bravo", "Rifle squad", 5);
  story_do (story, "'do': 'plan-battle', 'forces': [{'force': 'Red', 'units': ['Alpha', 'Bravo']}, "
                   "{'force': 'Blue'}]");
  story_do (story, "'do': 'remove-unit', 'force': 'Red', 'unit': 'Alpha'");
  story_do (
    story,
    "'do': 'battle', 'plan': %d, 'winner': 1, 'forces': [{'force': 'Red'}, {'force': 'Blue'}]",
    story_last_battle (story)->id);
  g_assert_cmpint (story_unit (story, "Alpha")->fate, ==, ORBAT_FATE_REMOVED);
  g_assert_cmpint (story_unit (story, "Alpha")->xp, ==, 0);
  g_assert_cmpint (story_unit (story, "Bravo")->xp, ==, 1);
  g_assert_cmpint (story_force (story, "Red")->units->len, ==, 1);
}

static void
test_two_limits_confused (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  for (int i = 0; i < 4; i++)
    story_do (story, "'do': 'buy-supply', 'force': 'Red'");
  story_do (story, "'do': 'start-week', 'points': 500");
  story_add_unit (story, "Red", "Tank", "Heavy tank", 0);
  add_fort (story, 255);
  g_assert_cmpint (story_supply_used (story, "Red"), ==, 650);

  story_do (story, "'do': 'plan-battle', 'points': 500, 'forces': [{'force': 'Red', 'units': "
                   "['Tank']}, {'force': 'Blue'}]");
  g_assert_null (story_effect (story, ORBAT_EFFECT_OVER_POINTS));
  story_do (story, "'do': 'plan-battle', 'points': 500, 'forces': [{'force': 'Red', 'units': "
                   "['Tank', 'Fort']}, {'force': 'Blue'}]");
  g_assert_cmpint (story_effect (story, ORBAT_EFFECT_OVER_POINTS)->excess, ==, 150);
}

static void
test_sit_out_bookkeeping (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_force (story, "Green", "Italy");
  story_add_unit (story, "Red", "Tank", "Medium tank", 0);
  story_fight (story, "{'unit': 'Tank', 'lost': 1, 'dice': {'survival': [3]}}");
  story_do (story,
            "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Blue'}, {'force': 'Green'}]");
  story_do (story, "'do': 'start-week'");
  g_assert_true (story_unit (story, "Tank")->waiting);
  story_refuse_saying (
    story, "Tank",
    "'do': 'plan-battle', 'forces': [{'force': 'Red', 'units': ['Tank']}, {'force': 'Blue'}]");
  story_refuse_saying (story, "Tank",
                       "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Red', 'units': "
                       "[{'unit': 'Tank'}]}, {'force': 'Blue'}]");

  story_fight (story, "%s", "");
  g_assert_false (story_unit (story, "Tank")->waiting);
  g_assert_cmpint (story_unit (story, "Tank")->xp, ==, 0);
  story_earn (story, "Tank", 1);
  g_assert_cmpint (story_unit (story, "Tank")->xp, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/faults", test_cost_not_recomputed_after_removal);
  ADD_TEST ("/rules/faults", test_one_path_skips_the_rule);
  ADD_TEST ("/rules/faults", test_history_cut_short);
  ADD_TEST ("/rules/faults", test_rigid_costing);
  ADD_TEST ("/rules/faults", test_opaque_number);
  ADD_TEST ("/rules/faults", test_double_application);
  ADD_TEST ("/rules/faults", test_draw_unhandled);
  ADD_TEST ("/rules/faults", test_escaping);
  ADD_TEST ("/rules/faults", test_partial_update);
  ADD_TEST ("/rules/faults", test_cap_ignored);
  ADD_TEST ("/rules/faults", test_stale_reference);
  ADD_TEST ("/rules/faults", test_two_limits_confused);
  ADD_TEST ("/rules/faults", test_sit_out_bookkeeping);
  return g_test_run ();
}
