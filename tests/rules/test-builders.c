/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the builders make, and what refusals are about. */

#include "core/rules/form/form.h"
#include "tests/support/story.h"

static void
assert_built (JsonObject *built, const char *members)
{
  g_autoptr (JsonObject) action = built;
  g_autoptr (JsonObject) expected = story_action ("%s", members);
  g_autofree char *text = orbat_json_print (action, FALSE);
  g_autofree char *expected_text = orbat_json_print (expected, FALSE);

  g_assert_cmpstr (text, ==, expected_text);
  g_assert_true (orbat_action_check (action, NULL));
}

static void
test_builders_write_the_documented_keys (void)
{
  assert_built (orbat_build_promote (1, 2, FALSE, 0, ORBAT_NO_PRICE),
                "'do': 'promote', 'force': 1, 'unit': 2, 'price': 0");
  assert_built (orbat_build_recruit (1, 2, "6, 2", ""),
                "'do': 'recruit', 'force': 1, 'unit': 2, 'dice': {'recruits': [6, 2]}");
  assert_built (orbat_build_buy_skill (1, 2, "fanatics", NULL),
                "'do': 'buy-skill', 'force': 1, 'unit': 2, 'skill': 'fanatics'");
  assert_built (orbat_build_rearm (1, 2, NULL),
                "'do': 'rearm', 'force': 1, 'unit': 2, 'equipment': []");
  assert_built (orbat_build_note (1, 0, ""), "'do': 'note', 'force': 1, 'text': ''");
  assert_built (orbat_build_sit_out (1, FALSE), "'do': 'sit-out', 'force': 1, 'away': false");
  assert_built (orbat_build_set (ORBAT_SETTING_SUPPLY_PER_BATTLE, 0),
                "'do': 'set', 'setting': 'supply-per-battle', 'value': 0");
  assert_built (orbat_build_force (0, &(OrbatForceSpec){ "Red", .list = "" }),
                "'do': 'add-force', 'force': 'Red', 'list': ''");
}

static Story *
story_with_squad (void)
{
  Story *story = story_new_with_forces ();

  story_do (story, "'do': 'add-unit', 'force': 'Red', 'unit': 'A', 'profile': {'type': 'Squad', "
                   "'kind': 'squad', 'men': 5, 'price': {'regular': 50}}");
  return story;
}

static void
assert_place (Story *story, const char *unit, const char *key)
{
  OrbatErrorPlace place = orbat_error_get_place (story->error);

  g_assert_cmpint (place.force, ==, story_force (story, "Red")->id);
  g_assert_cmpint (place.unit, ==, unit ? story_unit (story, unit)->id : 0);
  g_assert_cmpstr (place.key, ==, key);
}

static void
test_a_refusal_names_its_force_unit_and_key (void)
{
  static const char *const lines[][2] = {
    { "'lost': 6", "lost" },
    { "'lost': 999", "lost" },
    { "'lost': 1, 'leader_lost': true", "leader_lost" },
    { "'deeds': {'armour-kills': 999}", "deeds.armour-kills" },
    { "'donor': 'A'", "donor" },
    { "'dice': {'survival': [7]}", "survival" },
  };
  g_autoptr (Story) story = story_with_squad ();

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
    story_refuse_saying (story, "",
                         "'do': 'battle', 'winner': 1, 'forces': [{'force': %d, 'units': [{'unit': "
                         "%d, %s}]}, {'force': 'Blue'}]",
                         story_force (story, "Red")->id, story_unit (story, "A")->id, lines[i][0]);
    assert_place (story, "A", lines[i][1]);
  }

  story_refuse (story, ORBAT_ERROR_XP, "'do': 'buy-skill', 'force': 'Red', 'unit': 'A'");
  assert_place (story, "A", NULL);
  story_refuse_saying (story, "no scar",
                       "'do': 'repair', 'force': 'Red', 'unit': 'A', 'scar': 'X'");
  assert_place (story, "A", "scar");
  story_refuse_saying (story, "already", "'do': 'rename', 'force': 'Red', 'name': 'Blue'");
  assert_place (story, NULL, "name");
  story_refuse (story, ORBAT_ERROR_NOT_FOUND, "'do': 'promote', 'force': 'Red', 'unit': 'Z'");
  assert_place (story, NULL, "unit");
}

static void
test_spare_dice_are_a_slip_only_in_a_form (void)
{
  g_autoptr (Story) story = story_with_squad ();
  g_autoptr (OrbatForm) form = orbat_form_new (story->campaign);
  OrbatFormUnit *line = orbat_form_ensure_unit (form, story_unit (story, "A"));
  g_autoptr (GPtrArray) slips = NULL;

  line->lost = 1;
  orbat_set_text (&line->survival_dice.text, "66");
  slips = orbat_form_list_slips (form);
  g_assert_cmpuint (slips->len, ==, 1);
  g_assert_cmpint (orbat_error_get_place (slips->pdata[0]).unit, ==, line->unit);
  g_assert_cmpstr (orbat_error_get_place (slips->pdata[0]).key, ==, "survival");

  story_fight (story, "{'unit': 'A', 'lost': 1, 'dice': {'survival': [6, 6]}}");
  g_assert_cmpint (story_unit (story, "A")->men, ==, 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/builders", test_builders_write_the_documented_keys);
  ADD_TEST ("/rules/builders", test_a_refusal_names_its_force_unit_and_key);
  ADD_TEST ("/rules/builders", test_spare_dice_are_a_slip_only_in_a_form);
  return g_test_run ();
}
