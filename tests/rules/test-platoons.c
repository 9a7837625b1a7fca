/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/selector-reader.h"
#include "core/report/words-line-up.h"
#include "core/rules/loan.h"
#include "core/rules/nations.h"
#include "tests/support/story.h"

#define CRAFT(type)                                                                                \
  "{'name': 'Boat', 'profile': {'type': '" type                                                    \
  " landing craft', 'kind': 'transport', 'price': {'regular': 50}}}"

/* Red, with a unit of each type, named U1, U2 and so on. */
static Story *
red_with (const char *types)
{
  g_auto (GStrv) each = g_strsplit (types, ";", -1);
  Story *story = story_new ();

  story_set (story, "start-supply", "9000");
  story_set (story, "start-quality", "regular");
  story_add_force (story, "Red", "Germany");
  for (int i = 0; each[i]; i++) {
    g_autofree char *name = g_strdup_printf ("U%d", i + 1);

    story_add_unit (story, "Red", name, each[i], 0);
  }
  return story;
}

/* Plans a battle for all of Red's units, with more of the party's @members. */
static void
assert_findings (Story *story, const char *members, const char *expected)
{
  g_autoptr (GBytes) xml = orbat_selector_set_dup_built_in ();
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatSelectorSet) set = orbat_selector_set_read (xml, &error);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (OrbatLineUp) line_up = NULL;

  g_assert_no_error (error);
  for (guint i = 0; i < story_force (story, "Red")->units->len; i++)
    g_string_append_printf (text, "%s'U%u'", i ? ", " : "", i + 1);
  story_do (story,
            "'do': 'plan-battle', 'forces': [{'force': 'Red', 'units': [%s], %s}, {'guest': 'G'}]",
            text->str, members);

  line_up = orbat_line_up_new (set, story->campaign, story_last_battle (story)->parties->pdata[0]);
  g_string_truncate (text, 0);
  for (guint i = 0; i < line_up->findings->len; i++) {
    g_autofree char *words =
      orbat_finding_describe (line_up, &g_array_index (line_up->findings, OrbatFinding, i));

    g_string_append_printf (text, "%s%s", i ? "|" : "", words);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_each_unit_on_foot_and_each_gun_may_have_a_transport (void)
{
  g_autoptr (Story) story =
    red_with ("Truck;Truck;Jeep;Artillery tractor;Officer;Rifle squad;Rifle squad;Light howitzer");

  assert_findings (story, "'platoons': ['reinforced']", "");
  story_add_unit (story, "Red", "U9", "Truck", 0);
  assert_findings (story, "'platoons': ['reinforced']",
                   "U9 is one too many: no “Transport or tow” slot is free");
}

static void
test_two_platoons_each_have_an_officer_and_a_tank (void)
{
  g_autoptr (Story) story = red_with (
    "Officer;Officer;Medium tank;Heavy tank;Rifle squad;Rifle squad;Rifle squad;Rifle squad");

  assert_findings (story, "'platoons': ['reinforced', 'reinforced']", "");
  assert_findings (
    story, "'platoons': ['reinforced']",
    "U2 is one too many: no “Lieutenant” slot is free|U4 is one too many: no “Tank” slot is free");
}

static void
test_a_stand_in_fills_a_slot_and_a_free_unit_takes_none (void)
{
  g_autoptr (Story) story = red_with ("Rifle squad;Air observer");
  g_autoptr (OrbatUnit) loan = NULL;
  const OrbatParty *party;

  assert_findings (
    story, "'platoons': ['reinforced']",
    "Reinforced platoon still needs 1 × Lieutenant|Reinforced platoon still needs 1 × Squad");
  assert_findings (
    story,
    "'platoons': ['reinforced'], 'borrowed': [{'name': 'Sub', 'list': 'generic-2e', 'type': "
    "'Officer'}, {'name': 'FO', 'list': 'generic-2e', 'type': 'Artillery observer', 'free': true}]",
    "Reinforced platoon still needs 1 × Squad");

  /* The squad is 50, the air observer 75 and the stand-in 50. */
  story_do (story,
            "'do': 'battle', 'plan': %d, 'winner': 1, 'forces': [{'force': 'Red'}, {'guest': 'G'}]",
            story_last_battle (story)->id);
  party = story_last_battle (story)->parties->pdata[0];
  loan = orbat_muster_dup_loan (party->muster->pdata[3]);
  g_assert_cmpint (story_supply_used (story, "Red"), ==, 125);
  g_assert_cmpint (
    orbat_campaign_get_muster_points (story->campaign, story_last_battle (story), party), ==, 175);
  g_assert_cmpint (orbat_party_count_order_dice (party), ==, 4);
  g_assert_cmpstr (loan->profile->type, ==, "Artillery observer");
  g_assert_cmpstr (party->platoons, ==, "reinforced");
}

static void
test_a_light_mortar_goes_where_it_is_needed (void)
{
  g_autoptr (Story) story =
    red_with ("Officer;Officer;Light mortar;Light mortar;Rifle squad;Rifle squad");

  assert_findings (story, "'platoons': ['rifle', 'heavy-weapons']", "");
  assert_findings (story, "'platoons': ['heavy-weapons']",
                   "Each “Heavy weapons platoon” needs a “Rifle platoon” beside it|U2 is one too "
                   "many: no “Platoon commander” slot is free|U5 fits no slot of the chosen "
                   "platoons|U6 fits no slot of the chosen platoons");
}

static void
test_air_observers_arrive_in_june_1917 (void)
{
  g_autoptr (Story) story = red_with ("Officer;Rifle squad;Rifle squad;Air observer");

  story_set (story, "year", "1917");
  story_set (story, "month", "5");
  assert_findings (story, "'platoons': ['great-war-german']",
                   "U4 is not allowed until month 6 of 1917");
  story_set (story, "month", "6");
  assert_findings (story, "'platoons': ['great-war-german']", "");
}

static void
test_only_listed_squads_jump_from_an_ordinary_platoon (void)
{
  g_autoptr (Story) story = red_with ("Officer;Paratroop squad;Paratroop squad");

  assert_findings (story, "'platoons': ['airborne']", "");
  assert_findings (story,
                   "'platoons': ['reinforced'], 'arrivals': [{'unit': 'U1', 'by': 'parachute'}, "
                   "{'unit': 'U2', 'by': 'parachute'}]",
                   "U1 may jump only as part of an airborne platoon");
  assert_findings (
    story,
    "'arrivals': [{'unit': 'U2', 'by': 'glider', 'carrier': 1}, {'unit': 'U3', 'by': 'glider', "
    "'carrier': 1}]",
    "Glider 1 is overloaded: it takes one squad and one small team, or one gun or vehicle");
  story_do (
    story,
    "'do': 'adjust', 'force': 'Red', 'unit': 'U1', 'quality': 'inexperienced', 'reason': 'x'");
  assert_findings (story, "'platoons': ['glider']",
                   "U1 is inexperienced, which a platoon that lands from the air does not allow");
}

static void
test_landing_craft_take_one_load_each (void)
{
  static const struct {
    gboolean mechanised;
    const char *vehicles;
    int men;
    gboolean fits;
  } loads[] = {
    { FALSE, "", 36, TRUE },
    { FALSE, "", 37, FALSE },
    { FALSE, "Jeep", 16, TRUE },
    { FALSE, "Jeep", 17, FALSE },
    { FALSE, "Truck", 0, FALSE },
    { TRUE, "Medium tank", 0, TRUE },
    { TRUE, "Heavy tank", 0, FALSE },
    { TRUE, "Truck;Truck", 0, TRUE },
    { TRUE, "Truck;Truck;Truck", 0, FALSE },
    { TRUE, "Medium tank", 1, FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (loads); i++) {
    g_autoptr (Story) story = red_with (loads[i].vehicles);
    g_autoptr (GString) members = g_string_new (NULL);
    const char *limit = loads[i].mechanised
                          ? "Boat is overloaded: it takes 100 men, or two soft-skins or guns, or "
                            "one armoured vehicle of up to 9+"
                          : "Boat is overloaded: it takes 36 men, or 16 men and one jeep or gun";

    if (loads[i].men)
      story_do (story,
                "'do': 'add-unit', 'force': 'Red', 'unit': 'U%u', 'profile': {'type': 'Men', "
                "'kind': 'squad', 'men': %d, 'price': {'regular': 1}}",
                story_force (story, "Red")->units->len + 1, loads[i].men);
    g_string_printf (members, "'borrowed': [%s], 'arrivals': [",
                     loads[i].mechanised ? CRAFT ("Mechanised") : CRAFT ("Personnel"));
    for (guint j = 0; j < story_force (story, "Red")->units->len; j++)
      g_string_append_printf (members, "%s{'unit': 'U%u', 'by': 'craft'}", j ? ", " : "", j + 1);
    g_string_append_c (members, ']');
    assert_findings (story, members->str, loads[i].fits ? "" : limit);
  }
}

static void
test_a_mistake_in_the_selectors_names_its_line (void)
{
  const char *text = "<selectors>\n<selector id='a' name='A' editions='second'>\n<slot name='S' "
                     "roles='nobody'/></selector></selectors>";
  g_autoptr (GBytes) xml = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;

  g_assert_null (orbat_selector_set_read (xml, &error));
  assert_contains (error->message, "Line 3: There is no role “nobody”");
}

static void
test_a_nation_goes_by_several_names (void)
{
  g_assert_true (orbat_same_nation ("usa", "United States"));
  g_assert_true (orbat_same_nation ("Ruritania", " RURITANIA"));
  g_assert_false (orbat_same_nation ("British", "German"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/platoons", test_each_unit_on_foot_and_each_gun_may_have_a_transport);
  ADD_TEST ("/rules/platoons", test_two_platoons_each_have_an_officer_and_a_tank);
  ADD_TEST ("/rules/platoons", test_a_stand_in_fills_a_slot_and_a_free_unit_takes_none);
  ADD_TEST ("/rules/platoons", test_a_light_mortar_goes_where_it_is_needed);
  ADD_TEST ("/rules/platoons", test_air_observers_arrive_in_june_1917);
  ADD_TEST ("/rules/platoons", test_only_listed_squads_jump_from_an_ordinary_platoon);
  ADD_TEST ("/rules/platoons", test_landing_craft_take_one_load_each);
  ADD_TEST ("/rules/platoons", test_a_mistake_in_the_selectors_names_its_line);
  ADD_TEST ("/rules/platoons", test_a_nation_goes_by_several_names);
  return g_test_run ();
}
