/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/library.h"
#include "core/lists/selector-reader.h"
#include "core/output/sheets/words-line-up.h"
#include "core/rules/actions/loan.h"
#include "core/rules/model/nations.h"
#include "tests/support/story.h"

#define CRAFT(type)                                                                                \
  "{'name': 'Boat', 'profile': {'type': '" type                                                    \
  " landing craft', 'kind': 'transport', 'price': {'regular': 50}}}"

/* Red, with a unit of each type, named U1, U2 and so on. */
static Story *
red_from (const char *list, const char *nation, const char *types)
{
  g_auto (GStrv) each = g_strsplit (types, ";", -1);
  Story *story = story_new ();

  story_set (story, "start-supply", "9000");
  story_set (story, "start-quality", "regular");
  story_add_force (story, "Red", nation);
  for (int i = 0; each[i]; i++)
    story_do (story, "'do': 'add-unit', 'force': 'Red', 'unit': 'U%d', 'list': '%s', 'type': '%s'",
              i + 1, list, each[i]);
  return story;
}

static Story *
red_with (const char *types)
{
  return red_from ("generic-2e", "Germany", types);
}

#define NOT_VETERAN " is regular, and must be veteran in a platoon that lands from the air"

static void
make_veteran (Story *story)
{
  for (guint i = 1; i <= story_force (story, "Red")->units->len; i++)
    if (((OrbatUnit *) story_force (story, "Red")->units->pdata[i - 1])->quality != ORBAT_VETERAN)
      story_do (
        story, "'do': 'adjust', 'force': 'Red', 'unit': 'U%u', 'quality': 'veteran', 'reason': 'x'",
        i);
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

  assert_findings (story, "'platoons': ['airborne']", "U1" NOT_VETERAN);
  make_veteran (story);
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
test_a_club_may_set_the_seats_in_a_glider (void)
{
  g_autoptr (Story) story = red_with ("Paratroop squad;Paratroop squad");
  const char *together = "'arrivals': [{'unit': 'U1', 'by': 'glider', 'carrier': 1}, {'unit': "
                         "'U2', 'by': 'glider', 'carrier': 1}]";

  story_set (story, "glider-seats", "10");
  assert_findings (story, together, "");
  story_set (story, "glider-seats", "9");
  assert_findings (story, together,
                   "Glider 1 is overloaded: it takes 9 men, or one gun or vehicle");
}

static void
test_an_arrival_chooses_between_two_platoons (void)
{
  g_autoptr (Story) story = red_with (
    "Officer;Officer;Paratroop squad;Paratroop squad;Rifle squad;Rifle squad;Sniper;Medic");
  g_autoptr (OrbatLineUp) line_up = NULL;
  static const int platoons[] = { 0, 1, 0, 0, 1, 1, 0, 1 };

  make_veteran (story);

  assert_findings (story,
                   "'platoons': ['airborne', 'reinforced'], 'arrivals': [{'unit': 'U1', 'by': "
                   "'parachute'}, {'unit': 'U7', 'by': 'parachute'}]",
                   "");
  line_up = orbat_line_up_new (orbat_selector_set_get (NULL), story->campaign,
                               story_last_battle (story)->parties->pdata[0]);
  for (guint i = 0; i < G_N_ELEMENTS (platoons); i++) {
    g_assert_cmpint (orbat_line_up_get (line_up, i)->platoon, ==, platoons[i]);
    g_assert_cmpint (orbat_line_up_get (line_up, i)->arrival, ==,
                     platoons[i] == 0 ? ORBAT_ARRIVAL_PARACHUTE : ORBAT_ARRIVAL_GROUND);
  }
}

static void
test_all_of_an_airborne_platoon_drops (void)
{
  g_autoptr (Story) story = red_with ("Officer;Paratroop squad;Paratroop squad");

  make_veteran (story);
  assert_findings (story, "'platoons': ['airborne'], 'arrivals': [{'unit': 'U1', 'by': 'glider'}]",
                   "U1 must arrive with the rest of the “Airborne platoon”");
  assert_findings (
    story,
    "'platoons': ['airborne'], 'borrowed': [{'name': 'FO', 'list': 'generic-2e', 'type': "
    "'Artillery observer', 'free': true}], 'arrivals': [{'borrowed': 'FO', 'by': 'parachute'}]",
    "");
}

static void
test_a_spare_squad_walks_rather_than_want_a_transport (void)
{
  g_autoptr (Story) story =
    red_from ("generic-3e", "Italy",
              "Officer;Officer;Rifle squad;Rifle squad;Rifle squad;Rifle squad;Jeep;Truck");

  assert_findings (story, "'platoons': ['recce-infantry', 'rifle']", "");
  assert_findings (story, "'platoons': ['rifle', 'recce-infantry']", "");
}

static void
test_a_craft_keeps_its_number (void)
{
  g_autoptr (Story) story = red_with ("Rifle squad");

  assert_findings (story,
                   "'borrowed': [" CRAFT (
                     "Personnel") "], 'arrivals': [{'unit': 'U1', 'by': 'craft', 'carrier': 2}]",
                   "U1 has no landing craft to arrive in");
  assert_findings (
    story,
    "'borrowed': [" CRAFT ("Personnel") "], 'arrivals': [{'unit': 'U1', 'by': 'craft', 'carrier': "
                                        "2}, {'borrowed': 'Boat', 'by': 'craft', 'carrier': 2}]",
    "");
  story_refuse_saying (story, "Several borrowed units are called “Boat”",
                       "'do': 'plan-battle', 'forces': [{'force': 'Red', 'borrowed': [%s, %s], "
                       "'arrivals': [{'borrowed': 'Boat', 'by': 'craft'}]}, {'guest': 'G'}]",
                       CRAFT ("Personnel"), CRAFT ("Mechanised"));
}

#define TWICE(types) types ";" types
#define WESTERN_FRONT "Officer;Medic;Artillery observer;Machine gun team;Sniper team;"
#define SUPPORT "Medic;Air observer;Medium machine gun;Sniper;Flamethrower;Bazooka;"

/* Each platoon is as full as its rules allow, so one more unit is too many for the slot named. */
static void
test_each_list_fills_its_platoons (void)
{
  static const struct {
    const char *list, *nation, *platoons, *types, *extra, *slot;
  } musters[] = {
    { "generic-2e", "Finland", "'reinforced'",
      "Officer;" SUPPORT TWICE (
        "Rifle squad;Engineer squad") ";Cavalry squad;Heavy mortar;Heavy howitzer;Armoured "
                                      "car;Medium tank;Half-track",
      "Machine-gun tank", "Tank" },
    { "generic-2e", "USA", "'airborne'",
      "Officer;" SUPPORT TWICE ("Paratroop squad") ";Medium mortar;Light howitzer",
      "Light autocannon", "Light gun" },
    { "generic-2e", "British", "'glider'",
      "Officer;" SUPPORT "Paratroop squad;Rifle squad;Heavy mortar;Medium anti-tank gun;Jeep",
      "Armed jeep", "Jeep" },
    { "generic-3e", "Japan", "'airborne'",
      "Officer;" TWICE (TWICE ("Paratroop squad")) ";Paratroop squad", "Paratroop squad",
      "Parachute squad" },
    { "generic-3e", "Germany", "'rifle'",
      "Officer;Medic;Air observer;Sniper;Panzerschreck;" TWICE (
        "Rifle squad;Rifle squad;Light mortar"),
      "Rifle squad", "Squad" },
    { "generic-3e", "Germany", "'rifle', 'heavy-weapons', 'artillery', 'armoured', 'engineer'",
      TWICE ("Officer;Officer;Rifle squad;Engineer squad;Medium machine gun;Medium tank;Armoured "
             "car") ";Heavy tank;Flamethrower;Light howitzer;Artillery tractor",
      "Assault gun", "Vehicle" },
    { "generic-3e", "Italy", "'rifle', 'recce-infantry'",
      TWICE ("Officer;Rifle squad;Jeep;Air observer") ";Rifle squad;Truck;Truck;Truck;Truck;Truck",
      "Artillery observer", "Observer" },
    { "great-war-british", "Great Britain", "'great-war-british'",
      WESTERN_FRONT TWICE (
        TWICE ("Infantry section")) ";Infantry section;Air observer;Cavalry troop;Assault "
                                    "party;Stokes mortar;18-pounder field gun;Whippet tank;Gun tow",
      "Scout section", "Scouts or assault party" },
    { "great-war-german", "Germany", "'great-war-german'",
      WESTERN_FRONT TWICE (
        "Infantry squad") ";Air observer;1918 Stosstruppen squad;Granatwerfer;3.7cm anti-tank "
                          "gun;77mm field gun;A7V tank;Gun tow;Gun tow",
      "Anti-tank rifle", "Anti-tank rifle or gun" },
    { "great-war-american", "United States", "'great-war-american'",
      WESTERN_FRONT TWICE (
        "Infantry section;Marine section") ";Air observer;Cavalry troop;Scout section;Stokes "
                                           "mortar;37mm infantry gun;White armoured car;Gun tow",
      "Infantry section", "Infantry section" },
    { "great-war-french", "France", "'great-war-french'",
      WESTERN_FRONT TWICE ("Infantry squad") ";Cavalry troop;Scout section;Stokes mortar;75mm "
                                             "field gun;St Chamond tank;FT-17 tank, MG;Gun tow",
      "FT-17 tank, 37mm", "Tank" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (musters); i++) {
    g_autoptr (Story) story = red_from (musters[i].list, musters[i].nation, musters[i].types);
    g_autofree char *platoons = g_strdup_printf ("'platoons': [%s]", musters[i].platoons);
    guint next = story_force (story, "Red")->units->len + 1;
    g_autofree char *over =
      g_strdup_printf ("U%u is one too many: no “%s” slot is free", next, musters[i].slot);

    make_veteran (story);
    assert_findings (story, platoons, "");
    story_do (story, "'do': 'add-unit', 'force': 'Red', 'unit': 'U%u', 'list': '%s', 'type': '%s'",
              next, musters[i].list, musters[i].extra);
    make_veteran (story);
    assert_findings (story, platoons, over);
  }
}

static gboolean
has_a_slot (GPtrArray *selectors, const OrbatUnit *unit, const char *nation)
{
  for (guint i = 0; i < selectors->len; i++) {
    GPtrArray *slots = ((const OrbatSelector *) selectors->pdata[i])->slots;

    for (guint j = 0; j < slots->len; j++)
      if (orbat_unit_has_any_role (unit, nation, ((const OrbatSlot *) slots->pdata[j])->roles))
        return TRUE;
  }
  return FALSE;
}

static void
test_every_built_in_unit_has_a_place (void)
{
  const OrbatSelectorSet *set = orbat_selector_set_get (NULL);
  GPtrArray *lists = orbat_library_get_lists ();

  g_assert_cmpuint (lists->len, >=, 7);
  for (guint i = 0; i < lists->len; i++) {
    const OrbatArmyList *list = lists->pdata[i];
    int edition = *list->nation                       ? ORBAT_EDITION_GREAT_WAR
                  : g_str_has_suffix (list->id, "3e") ? ORBAT_EDITION_THIRD
                                                      : ORBAT_EDITION_SECOND;
    g_autoptr (GPtrArray) selectors = orbat_selector_set_list (set, edition, list->nation);

    for (guint j = 0; j < list->entries->len; j++) {
      g_autoptr (OrbatUnit) unit = orbat_unit_new (list->entries->pdata[j]);

      if (g_str_equal (list->id, ORBAT_CRAFT_LIST) ? !orbat_selector_set_find_craft (set, unit)
                                                   : !has_a_slot (selectors, unit, list->nation))
        g_error ("%s of %s has no place", unit->profile->type, list->id);
    }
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

static void
test_who_may_drop_follows_the_lists (void)
{
  static const char *const cases[][6] = {
    { "Germany", "squad", "Heer Pioneer squad", "veteran", "parachute",
      "U1 may not jump, in any platoon" },
    { "Germany", "squad", "Heer Pioneer squad", "veteran", "glider", "" },
    { "Germany", "squad", "Waffen SS squad (late war)", "regular", "glider", "" },
    { "Germany", "squad", "Waffen SS squad (early war)", "regular", "glider",
      "U1 may not land by glider, in any platoon" },
    { "Germany", "team", "Sniper", "veteran", "glider",
      "U1 may land by glider only as part of a glider platoon" },
    { "Japan", "squad", "Teishin Shudan paratroopers", "veteran", "parachute", "" },
    { "Japan", "squad", "Teishin Shudan paratroopers", "veteran", "glider",
      "U1 may not land by glider, in any platoon" },
    { "Japan", "team", "Sniper", "veteran", "glider", "U1 may not land by glider, in any platoon" },
    { "France", "squad", "SES veteran infantry section", "veteran", "parachute", "" },
    { "Great Britain", "squad", "Rifle squad", "regular", "glider", "" },
    { "Great Britain", "squad", "Rifle squad", "inexperienced", "glider",
      "U1 may not land by glider, in any platoon" },
    { "Soviet Union", "squad", "Rifle squad", "veteran", "glider", "" },
    { "Soviet Union", "squad", "Veteran squad", "regular", "glider",
      "U1 may not land by glider, in any platoon" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Story) story = red_from ("generic-2e", cases[i][0], "");
    g_autofree char *arrival =
      g_strdup_printf ("'arrivals': [{'unit': 'U1', 'by': '%s'}]", cases[i][4]);

    story_do (story,
              "'do': 'add-unit', 'force': 'Red', 'unit': 'U1', 'profile': {'kind': '%s', 'type': "
              "'%s', 'men': 2, 'price': {'%s': 50}}",
              cases[i][1], cases[i][2], cases[i][3]);
    assert_findings (story, arrival, cases[i][5]);
  }
}

static void
test_a_regular_may_drop_if_it_has_no_veteran_price (void)
{
  g_autoptr (Story) story = red_with ("Officer;Paratroop squad;Paratroop squad");

  make_veteran (story);
  story_do (story, "'do': 'add-unit', 'force': 'Red', 'unit': 'U4', 'profile': {'kind': 'team', "
                   "'type': 'Sniper', 'men': 2, 'price': {'regular': 50}}");
  assert_findings (story, "'platoons': ['glider']", "");
  story_add_unit (story, "Red", "U5", "Medic", 0);
  assert_findings (story, "'platoons': ['glider']", "U5" NOT_VETERAN);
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
  ADD_TEST ("/rules/platoons", test_a_club_may_set_the_seats_in_a_glider);
  ADD_TEST ("/rules/platoons", test_an_arrival_chooses_between_two_platoons);
  ADD_TEST ("/rules/platoons", test_all_of_an_airborne_platoon_drops);
  ADD_TEST ("/rules/platoons", test_a_spare_squad_walks_rather_than_want_a_transport);
  ADD_TEST ("/rules/platoons", test_a_craft_keeps_its_number);
  ADD_TEST ("/rules/platoons", test_each_list_fills_its_platoons);
  ADD_TEST ("/rules/platoons", test_every_built_in_unit_has_a_place);
  ADD_TEST ("/rules/platoons", test_a_mistake_in_the_selectors_names_its_line);
  ADD_TEST ("/rules/platoons", test_a_nation_goes_by_several_names);
  ADD_TEST ("/rules/platoons", test_who_may_drop_follows_the_lists);
  ADD_TEST ("/rules/platoons", test_a_regular_may_drop_if_it_has_no_veteran_price);
  return g_test_run ();
}
