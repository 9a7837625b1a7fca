/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/story.h"

#define RIFLES "'force': 'Red', 'unit': 'Alpha', 'list': 'generic-2e', 'type': 'Rifle squad'"

static void
test_a_unit_starts_at_its_lowest_priced_quality (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 0);
  story_add_unit (story, "Red", "Doc", "Medic", 0);
  story_add_unit (story, "Red", "Paras", "Paratroop squad", 0);
  g_assert_cmpint (story_unit (story, "Alpha")->quality, ==, ORBAT_INEXPERIENCED);
  g_assert_cmpint (story_unit (story, "Doc")->quality, ==, ORBAT_REGULAR);
  g_assert_cmpint (story_unit (story, "Paras")->quality, ==, ORBAT_VETERAN);
  g_assert_cmpint (story_unit (story, "Paras")->xp, ==, 0);
  g_assert_cmpint (story_supply_used (story, "Red"), ==, 35 + 23 + 70);

  story_refuse (story, ORBAT_ERROR_REFUSED, "'do': 'edit-unit', " RIFLES ", 'quality': 'veteran'");
  story_do (story, "'do': 'edit-unit', " RIFLES ", 'quality': 'inexperienced'");
}

static void
test_start_quality_regular (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_set (story, "start-quality", "regular");
  story_add_unit (story, "Red", "Alpha", "Rifle squad", 0);
  story_add_unit (story, "Red", "Paras", "Paratroop squad", 0);
  story_do (story, "'do': 'add-unit', 'force': 'Red', 'unit': 'Militia', 'profile':"
                   "{'type': 'Militia', 'kind': 'squad', 'price': {'inexperienced': 30}}");
  g_assert_cmpint (story_unit (story, "Alpha")->quality, ==, ORBAT_REGULAR);
  g_assert_cmpint (story_unit (story, "Paras")->quality, ==, ORBAT_VETERAN);
  g_assert_cmpint (story_unit (story, "Militia")->quality, ==, ORBAT_INEXPERIENCED);
}

static void
test_start_quality_any (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_set (story, "start-quality", "any");
  story_do (story, "'do': 'add-unit', " RIFLES ", 'quality': 'veteran', 'men': 6");
  g_assert_cmpint (story_cost (story, "Alpha"), ==, 65 + 13);
  story_refuse_saying (story, "Medic",
                       "'do': 'add-unit', 'force': 'Red', 'list': 'generic-2e',"
                       "'type': 'Medic', 'quality': 'inexperienced'");
}

static void
test_a_unit_is_bought_between_its_base_and_full_size (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_refuse_saying (story, "5", "'do': 'add-unit', " RIFLES ", 'men': 4");
  story_refuse_saying (story, "10", "'do': 'add-unit', " RIFLES ", 'men': 11");
  story_do (story, "'do': 'add-unit', " RIFLES ", 'men': 10");
  g_assert_cmpint (story_cost (story, "Alpha"), ==, 35 + 5 * 7);
}

static void
test_an_officer_is_priced_by_rank (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "HQ", "Officer", 2);
  story_do (story, "'do': 'add-unit', 'force': 'Red', 'unit': 'Staff', 'list': 'generic-2e',"
                   "'type': 'Officer', 'rank': 'Captain'");
  g_assert_cmpstr (orbat_unit_get_rank_name (story_unit (story, "HQ")), ==, "Second Lieutenant");
  g_assert_cmpint (story_cost (story, "HQ"), ==, 35 + 7);
  g_assert_cmpint (story_cost (story, "Staff"), ==, 95);
}

static void
test_a_unit_costs_what_it_would_field_today (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story,
            "'do': 'add-unit', " RIFLES ", 'men': 8, 'equipment':"
            "[{'option': 'smg', 'count': 4}, {'option': 'anti-tank-grenades', 'count': 'each'}]");
  g_assert_cmpint (story_cost (story, "Alpha"), ==, 35 + 3 * 7 + 4 * 3 + 8 * 2);

  story_fight (story, "{'unit': 'Alpha', 'lost': 5, 'dice': {'survival': [1, 1, 1, 1, 1]}}");
  g_assert_cmpint (story_cost (story, "Alpha"), ==, 35 - 2 * 7 + 3 * 3 + 3 * 2);
  g_assert_true (orbat_unit_is_short (story_unit (story, "Alpha")));

  /* The fourth SMG was kept, and is charged again once there is a man to carry it. */
  story_do (
    story,
    "'do': 'recruit', 'force': 'Red', 'unit': 'Alpha', 'dice': {'recruits': [2, 2, 1, 1, 1]}");
  g_assert_cmpint (story_cost (story, "Alpha"), ==, 35 + 4 * 3 + 5 * 2);
}

static void
test_without_a_man_price_losses_free_no_points (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Gun", "Medium machine gun", 0);
  story_fight (story, "{'unit': 'Gun', 'lost': 2, 'dice': {'survival': [1, 1]}}");
  g_assert_cmpint (story_unit (story, "Gun")->men, ==, 1);
  g_assert_cmpint (story_cost (story, "Gun"), ==, 35);
}

static void
test_a_cost_is_never_below_zero (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story,
            "'do': 'add-unit', 'force': 'Red', 'unit': 'Levy', 'profile': {'type': 'Levy',"
            "'kind': 'squad', 'men': 5, 'price': {'regular': 10}, 'man_price': {'regular': 10}},"
            "'equipment': [{'name': 'Flag', 'points': 25}]");
  story_fight (story, "{'unit': 'Levy', 'lost': 3, 'dice': {'survival': [1, 1, 1]}}");
  g_assert_cmpint (story_cost (story, "Levy"), ==, 0 + 25);

  story_do (story, "'do': 'rearm', 'force': 'Red', 'unit': 'Levy', 'equipment': [{'name': "
                   "'Shirkers', 'points': -3}]");
  g_assert_cmpint (story_cost (story, "Levy"), ==, 0);
}

static void
test_a_vehicle_pays_for_every_weapon (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story, "'do': 'add-unit', 'force': 'Red', 'unit': 'Lorry', 'profile': {'type': 'Lorry',"
                   "'kind': 'transport', 'damage': 6, 'price': {'regular': 39}},"
                   "'equipment': [{'name': 'MMG', 'points': 15, 'count': 3}]");
  g_assert_cmpint (story_cost (story, "Lorry"), ==, 39 + 3 * 15);
}

static void
test_more_men_come_at_the_units_quality_with_their_weapons (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 5);
  story_earn (story, "Alpha", 5);
  story_do (story, "'do': 'promote', 'force': 'Red', 'unit': 'Alpha'");
  story_do (story, "'do': 'add-men', 'force': 'Red', 'unit': 'Alpha', 'men': 2, 'equipment': "
                   "[{'option': 'smg', 'count': 2}]");
  g_assert_cmpint (story_unit (story, "Alpha")->men, ==, 7);
  g_assert_cmpint (story_cost (story, "Alpha"), ==, 50 + 2 * 10 + 2 * 3);
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 5);
  story_refuse_saying (story, "Alpha",
                       "'do': 'add-men', 'force': 'Red', 'unit': 'Alpha', 'men': 4");
}

static void
test_new_men_cannot_rearm_the_old (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 5);
  story_refuse (story, ORBAT_ERROR_REFUSED,
                "'do': 'add-men', 'force': 'Red', 'unit': 'Alpha', 'men': 1,"
                "'equipment': [{'option': 'smg', 'count': 2}]");
  story_refuse (story, ORBAT_ERROR_REFUSED,
                "'do': 'add-men', 'force': 'Red', 'unit': 'Alpha', 'men': 1,"
                "'equipment': [{'option': 'smg'}, {'option': 'assault-rifle'}]");
  story_do (story, "'do': 'add-men', 'force': 'Red', 'unit': 'Alpha', 'men': 1,"
                   "'equipment': [{'option': 'smg'}, {'option': 'panzerfaust'}]");
  g_assert_cmpint (story_cost (story, "Alpha"), ==, 35 + 7 + 3 + 5);
}

static void
test_bought_men_do_not_fill_vacancies (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 9);
  story_fight (story, "{'unit': 'Alpha', 'lost': 3, 'dice': {'survival': [1, 1, 1]}}");
  g_assert_cmpint (orbat_campaign_get_room_for_men (story->campaign, story_unit (story, "Alpha")),
                   ==, 1);
  story_refuse_saying (story, "Alpha",
                       "'do': 'add-men', 'force': 'Red', 'unit': 'Alpha', 'men': 2");
  story_do (story, "'do': 'add-men', 'force': 'Red', 'unit': 'Alpha', 'men': 1");
  g_assert_cmpint (story_unit (story, "Alpha")->men, ==, 7);
  g_assert_cmpint (story_unit (story, "Alpha")->vacancies, ==, 3);
}

static void
test_replace_dead_points (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_set (story, "replace-dead", "points");
  story_add_unit (story, "Red", "Alpha", "Rifle squad", 9);
  story_fight (story, "{'unit': 'Alpha', 'lost': 3, 'dice': {'survival': [1, 1, 1]}}");
  g_assert_cmpint (orbat_campaign_get_room_for_men (story->campaign, story_unit (story, "Alpha")),
                   ==, 4);
  story_do (story, "'do': 'add-men', 'force': 'Red', 'unit': 'Alpha', 'men': 2");
  g_assert_cmpint (story_unit (story, "Alpha")->vacancies, ==, 1);
  story_do (story, "'do': 'add-men', 'force': 'Red', 'unit': 'Alpha', 'men': 2");
  g_assert_cmpint (story_unit (story, "Alpha")->men, ==, 10);
  g_assert_cmpint (story_unit (story, "Alpha")->vacancies, ==, 0);
}

static void
test_a_unit_is_edited_freely_until_it_fights (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 5);
  story_do (story, "'do': 'edit-unit', " RIFLES ", 'men': 7, 'equipment': [{'option': 'lmg'}]");
  g_assert_cmpint (story_cost (story, "Alpha"), ==, 35 + 14 + 20);
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 5);

  story_earn (story, "Alpha", 1);
  story_refuse (story, ORBAT_ERROR_REFUSED, "'do': 'edit-unit', " RIFLES ", 'men': 5");
}

static void
test_a_tank_is_not_told_to_add_men (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story, "'do': 'add-unit', 'force': 'Red', 'unit': 'Tank', 'profile': {'type': 'Tank',"
                   " 'kind': 'armoured', 'damage': 8, 'price': {'regular': 100}}");
  story_earn (story, "Tank", 1);
  story_refuse_saying (story, "Rearm it instead.",
                       "'do': 'edit-unit', 'force': 'Red', 'unit': 'Tank'");
}

static void
test_rearm_always_costs_its_rp (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story, "'do': 'add-unit', " RIFLES ", 'equipment': [{'option': 'lmg'}]");
  story_do (
    story,
    "'do': 'rearm', 'force': 'Red', 'unit': 'Alpha', 'equipment': [{'option': 'smg', 'count': 2}]");
  g_assert_cmpint (story_cost (story, "Alpha"), ==, 35 + 6);
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 4);
  story_refuse_saying (
    story, "LMG",
    "'do': 'rearm', 'force': 'Red', 'unit': 'Alpha', 'equipment': [{'option': 'lmg', 'count': 3}]");
}

static void
test_equipment_stays_within_the_options (void)
{
  static const struct {
    const char *equipment;
    const char *fault;
  } cases[] = {
    { "{'option': 'knife'}", NULL },
    { "{'option': 'knife'}, {'option': 'gun'}, {'option': 'tripod'}", NULL },
    { "", "Blades" },
    { "{'option': 'knife'}, {'option': 'sabre', 'count': 2}", "Blades" },
    { "{'option': 'knife'}, {'option': 'gun', 'count': 2}", "Gun" },
    { "{'option': 'knife'}, {'option': 'gun'}, {'option': 'gun'}", "Gun" },
    { "{'option': 'knife'}, {'option': 'tripod'}", "Gun" },
    { "{'option': 'sabre'}, {'option': 'gun'}", "Sabre" },
    { "{'option': 'knife'}, {'option': 'flag'}", "Flag" },
    { "{'option': 'knife'}, {'name': 'Laser', 'points': 1}", "Laser" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Story) story = story_new_with_forces ();
    g_autofree char *action = g_strdup_printf (
      "'do': 'add-unit', 'force': 'Red', 'equipment': [%s], 'profile': {"
      "'type': 'Raiders', 'kind': 'squad', 'men': 5, 'max_men': 8, 'price': {'regular': 50},"
      "'options': ["
      "  {'id': 'gun', 'name': 'Gun', 'points': 20, 'max': 1},"
      "  {'id': 'tripod', 'name': 'Tripod', 'points': 5, 'requires': ['gun']},"
      "  {'id': 'flag', 'name': 'Flag', 'points': 25, 'min_men': 8},"
      "  {'id': 'blades', 'name': 'Blades', 'min': 1, 'max': 2, 'options': ["
      "    {'id': 'knife', 'name': 'Knife', 'points': 1},"
      "    {'id': 'sabre', 'name': 'Sabre', 'points': 2, 'excludes': ['gun']}]}]}",
      cases[i].equipment);

    if (cases[i].fault != NULL)
      story_refuse_saying (story, cases[i].fault, "%s", action);
    else
      story_do (story, "%s", action);
  }
}

static void
test_weapons_follow_the_men_and_their_equipment (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (GArray) weapons = NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  story_do (story, "'do': 'add-unit', " RIFLES ", 'men': 8, 'equipment':"
                   "[{'option': 'smg', 'count': 3}, {'option': 'panzerfaust', 'count': 2}]");
  weapons = orbat_unit_list_weapons (story_unit (story, "Alpha"));
  for (guint i = 0; i < weapons->len; i++) {
    const OrbatWeapon *weapon = &g_array_index (weapons, OrbatWeapon, i);

    g_string_append_printf (text, "%d %s; ", weapon->count, weapon->name);
  }
  g_assert_cmpstr (text->str, ==, "5 Rifle; 3 SMG; 2 Panzerfaust; ");
}

static void
test_a_change_that_does_not_raise_the_cost_is_always_allowed (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_set (story, "promotion-over-supply", "allow");
  story_do (story, "'do': 'add-unit', " RIFLES ", 'men': 10, 'equipment': [{'option': 'lmg'}]");
  story_do (story, "'do': 'add-unit', 'force': 'Red', 'profile': {'type': 'Fort', 'kind': "
                   "'artillery', 'price': {'regular': 410}}");
  story_earn (story, "Alpha", 5);
  story_do (story, "'do': 'promote', 'force': 'Red', 'unit': 'Alpha'");
  g_assert_cmpint (story_supply_used (story, "Red"), ==, 530);

  story_do (story,
            "'do': 'rearm', 'force': 'Red', 'unit': 'Alpha', 'equipment': [{'option': 'smg'}]");
  g_assert_cmpint (story_supply_used (story, "Red"), ==, 513);
  story_do (story, "'do': 'add-unit', 'force': 'Red', 'profile': {'type': 'Free observer', 'kind': "
                   "'observer', 'price': {'regular': 0}}");
  story_refuse (
    story, ORBAT_ERROR_SUPPLY,
    "'do': 'rearm', 'force': 'Red', 'unit': 'Alpha', 'equipment': [{'option': 'smg', 'count': 2}]");
  g_assert_cmpint (orbat_error_get_shortfall (story->error), ==, 16);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/units", test_a_unit_starts_at_its_lowest_priced_quality);
  ADD_TEST ("/rules/units", test_start_quality_regular);
  ADD_TEST ("/rules/units", test_start_quality_any);
  ADD_TEST ("/rules/units", test_a_unit_is_bought_between_its_base_and_full_size);
  ADD_TEST ("/rules/units", test_an_officer_is_priced_by_rank);
  ADD_TEST ("/rules/units", test_a_unit_costs_what_it_would_field_today);
  ADD_TEST ("/rules/units", test_without_a_man_price_losses_free_no_points);
  ADD_TEST ("/rules/units", test_a_cost_is_never_below_zero);
  ADD_TEST ("/rules/units", test_a_vehicle_pays_for_every_weapon);
  ADD_TEST ("/rules/units", test_more_men_come_at_the_units_quality_with_their_weapons);
  ADD_TEST ("/rules/units", test_new_men_cannot_rearm_the_old);
  ADD_TEST ("/rules/units", test_bought_men_do_not_fill_vacancies);
  ADD_TEST ("/rules/units", test_replace_dead_points);
  ADD_TEST ("/rules/units", test_a_unit_is_edited_freely_until_it_fights);
  ADD_TEST ("/rules/units", test_a_tank_is_not_told_to_add_men);
  ADD_TEST ("/rules/units", test_rearm_always_costs_its_rp);
  ADD_TEST ("/rules/units", test_equipment_stays_within_the_options);
  ADD_TEST ("/rules/units", test_weapons_follow_the_men_and_their_equipment);
  ADD_TEST ("/rules/units", test_a_change_that_does_not_raise_the_cost_is_always_allowed);
  return g_test_run ();
}
