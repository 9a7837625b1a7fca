/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/form/form.h"
#include "tests/ui/battle/club.h"

static JsonObject *
parse (const char *text)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');

  return orbat_json_parse (json, -1, NULL);
}

static void
test_action_survives_the_form (Club *club, gconstpointer data)
{
  g_autofree char *text = g_strdup_printf (
    "{'do': 'battle', 'points': 500, 'scenario': 'Ford', 'date': '2027-01-14', 'winner': 2, "
    "'dice': {'territory': [4]}, 'forces': ["
    "{'force': %d, 'side': 1, 'mission': 9, 'mission_done': true, 'units': ["
    "{'unit': %d, 'lost': 1, 'leader_lost': true, 'deeds': {'lead': 1, 'snap': 2}}, "
    "{'unit': %d, 'lost': 2, 'donor': %d, 'dice': {'survival': [6, 1]}}, "
    "{'unit': %d, 'lost': 1, 'dice': {'survival': [2], 'crew': [3]}}]}, "
    "{'force': %d, 'side': 2, 'mission_done': false, 'units': []}]}",
    club_force (club, "Red")->id, club_unit (club, "Red", "HQ")->id,
    club_unit (club, "Red", "MG")->id, club_unit (club, "Red", "2")->id,
    club_unit (club, "Red", "Tank")->id, club_force (club, "Blue")->id);
  g_autoptr (JsonObject) action = parse (text);
  g_autoptr (OrbatForm) form = orbat_form_new_for_action (club_campaign (club), action, FALSE);
  g_autoptr (JsonObject) again = orbat_form_to_battle (form);

  g_assert_true (json_object_equal (action, again));
}

static void
test_action_leans_on_its_plan (Club *club, gconstpointer data)
{
  g_autofree char *text = g_strdup_printf (
    "{'do': 'battle', 'plan': %d, 'winner': 1, 'forces': [{'force': 'Red', 'units': "
    "[{'unit': 'Red 3'}]}, {'force': 'Blue'}]}",
    club_plan (club));
  g_autoptr (JsonObject) action = parse (text);
  g_autoptr (OrbatForm) form = orbat_form_new_for_action (club_campaign (club), action, FALSE);
  g_autoptr (JsonObject) full = orbat_form_to_battle (form);
  JsonObject *red = orbat_json_get_object_item (full, "forces", 0);
  JsonObject *blue = orbat_json_get_object_item (full, "forces", 1);

  g_assert_cmpstr (form->scenario, ==, "Bridge");
  g_assert_cmpint (orbat_json_get_int (red, "mission", 0), ==, 7);
  g_assert_cmpuint (orbat_json_get_length (red, "units"), ==, 1);
  g_assert_cmpuint (orbat_json_get_length (blue, "units"), ==, 2);
}

static void
test_amendment_leaves_out_dice_left_alone (Club *club, gconstpointer data)
{
  g_autoptr (JsonObject) action =
    parse ("{'do': 'battle', 'winner': 1, 'dice': {'territory': 4}, 'forces': [{'force': 'Red', "
           "'borrowed': [{'name': 'Jeep', 'points': 20}], 'units': ["
           "{'unit': 'Red 1', 'lost': 2, 'dice': {'survival': [6, 1]}}, "
           "{'unit': 'Red 2', 'lost': 2, 'dice': {'survival': [2, 3]}}]}, {'guest': 'Sam'}]}");
  g_autoptr (OrbatForm) form = orbat_form_new_for_action (club_campaign (club), action, TRUE);
  g_autoptr (JsonObject) again = NULL;
  JsonObject *red;

  orbat_set_text (&orbat_form_ensure_unit (form, club_unit (club, "Red", "1"))->survival_dice.text,
                  "6 1");
  orbat_set_text (&orbat_form_ensure_unit (form, club_unit (club, "Red", "2"))->survival_dice.text,
                  "2 5");
  again = orbat_form_to_battle (form);
  red = orbat_json_get_object_item (again, "forces", 0);

  g_assert_false (orbat_json_has (again, "dice"));
  g_assert_false (orbat_json_has (orbat_json_get_object_item (red, "units", 0), "dice"));
  g_assert_true (orbat_json_has (orbat_json_get_object_item (red, "units", 1), "dice"));
  g_assert_cmpuint (orbat_json_get_length (red, "borrowed"), ==, 1);
  g_assert_cmpstr (
    orbat_json_get_text (orbat_json_get_object_item (again, "forces", 1), "guest", ""), ==, "Sam");
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  club_add_test ("/form/action-survives-the-form", test_action_survives_the_form);
  club_add_test ("/form/action-leans-on-its-plan", test_action_leans_on_its_plan);
  club_add_test ("/form/amendment-leaves-out-dice-left-alone",
                 test_amendment_leaves_out_dice_left_alone);
  return g_test_run ();
}
