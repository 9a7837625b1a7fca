/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/exports/state-json.h"
#include "core/rules/model/ownership.h"
#include "core/rules/season/alliances.h"
#include "core/rules/season/next-season.h"
#include "core/words/difference.h"
#include "tests/support/desk.h"

/* Ford - Mill - Hill - Port, in a line. Red holds the first, and Blue the next two. */
#define VALLEY                                                                                     \
  "'do': 'use-map', 'regions': [{'name': 'Ford', 'owner': 'Red', 'neighbours': ['Mill']}, "        \
  "{'name': 'Mill', 'owner': 'Blue', 'value': 2, 'supply': 50, 'rp': 1, 'x': 0.25, 'y': 1}, "      \
  "{'name': 'Hill', 'owner': 'Blue', 'neighbours': ['mill', 'Port']}, "                            \
  "{'name': 'Port', 'value': 4, 'scenario': 'Landing', 'add_ons': ['amphibious']}]"

static void
add_force (Desk *desk, const char *name, const char *alliance)
{
  desk_do (desk, "'do': 'add-force', 'force': '%s', 'alliance': '%s', 'supply': 500, 'rp': 0", name,
           alliance);
}

static void
set (Desk *desk, const char *setting, const char *value)
{
  desk_do (desk, "'do': 'set', 'setting': '%s', 'value': '%s'", setting, value);
}

/* Only the map pays and scores. */
static Desk *
new_war (void)
{
  Desk *desk = desk_new ();

  set (desk, "scoring", "map");
  set (desk, "missions", "off");
  set (desk, "rp-per-battle", "0");
  set (desk, "supply-per-battle", "0");
  return desk;
}

static Desk *
new_valley (void)
{
  Desk *desk = new_war ();

  add_force (desk, "Red", "");
  add_force (desk, "Blue", "");
  add_force (desk, "Green", "");
  desk_do (desk, VALLEY);
  return desk;
}

static int
fight (Desk *desk, const char *attacker, const char *defender, const char *region, int winner)
{
  return desk_do (desk,
                  "'do': 'battle', 'region': '%s', 'attacker': 1, 'winner': %d, "
                  "'forces': [{'force': '%s'}, {'force': '%s'}]",
                  region, winner, attacker, defender);
}

static const OrbatBattle *
last_battle (Desk *desk)
{
  GPtrArray *battles = desk_campaign (desk)->battles;

  return battles->pdata[battles->len - 1];
}

static int
plan (Desk *desk, const char *first, const char *second, const char *region)
{
  desk_do (desk,
           "'do': 'plan-battle', 'region': '%s', 'forces': [{'force': '%s'}, {'force': '%s'}]",
           region, first, second);
  return last_battle (desk)->id;
}

static gboolean
told (Desk *desk, OrbatEffectCode code)
{
  g_autofree char *count = desk_query (desk,
                                       "SELECT count(*) FROM effect WHERE code = '%s' AND "
                                       "entry = (SELECT max(entry) FROM effect)",
                                       orbat_effect_code_to_id (code));

  return *count != '0';
}

/* Each region's holder at the end of @week, with "-" for nobody. */
static void
assert_front_at (const OrbatCampaign *campaign, int week, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < campaign->map->regions->len; i++) {
    const char *name = orbat_campaign_name_holder (
      campaign, orbat_region_get_owner_at (campaign->map->regions->pdata[i], week));

    g_string_append_printf (names, "%s%s", i ? " " : "", *name ? name : "-");
  }
  g_assert_cmpstr (names->str, ==, expected);
}

static void
assert_front (Desk *desk, const char *expected)
{
  assert_front_at (desk_campaign (desk), ORBAT_MAX_WEEKS, expected);
}

static int
score (Desk *desk, const char *force)
{
  g_autoptr (GArray) standings = orbat_standings_new (desk_campaign (desk));

  return orbat_standings_find (standings, desk_force (desk, force)->id)->score;
}

static void
assert_survives_reopening (Desk *desk)
{
  g_autofree char *snapshot = desk_snapshot (desk);

  desk_reopen (desk);
  desk_assert_snapshot (desk, snapshot);
  desk_check (desk);
}

static void
test_only_a_win_against_the_holder_takes_a_region (void)
{
  g_autoptr (Desk) desk = new_valley ();

  fight (desk, "Red", "Blue", "Mill", 0);
  fight (desk, "Red", "Blue", "Mill", 2);
  fight (desk, "Red", "Blue", "Port", 0);
  fight (desk, "Red", "Green", "Mill", 1);
  g_assert_true (told (desk, ORBAT_EFFECT_THIRD_PARTY));
  desk_do (desk, "'do': 'battle', 'region': 'Mill', 'winner': 1, "
                 "'forces': [{'guest': 'Pat'}, {'force': 'Blue'}]");
  assert_front (desk, "Red Blue Blue -");

  desk_do (desk, "'do': 'battle', 'region': 'mill', 'winner': 2, 'forces': [{'force': 'Blue'}, "
                 "{'force': 'Green'}, {'force': 'Red', 'side': 2}]");
  g_assert_cmpint (last_battle (desk)->attacker, ==, 2);
  fight (desk, "Red", "Blue", "Port", 2);
  assert_front (desk, "Red Green Blue Blue");
  assert_survives_reopening (desk);
}

static void
test_reach_warns_and_never_refuses (void)
{
  g_autoptr (Desk) desk = new_valley ();

  desk_do (desk, "'do': 'attack', 'force': 'Red', 'region': 'Mill'");
  g_assert_false (told (desk, ORBAT_EFFECT_OUT_OF_REACH));
  desk_do (desk, "'do': 'attack', 'force': 'Green', 'region': 'Hill'");
  g_assert_false (told (desk, ORBAT_EFFECT_OUT_OF_REACH));
  desk_do (desk, "'do': 'attack', 'force': 'Blue', 'region': 'Hill'");
  g_assert_true (told (desk, ORBAT_EFFECT_OWN_GROUND));

  fight (desk, "Red", "Blue", "Hill", 1);
  g_assert_true (told (desk, ORBAT_EFFECT_OUT_OF_REACH));
  assert_front (desk, "Red Blue Red -");
  g_assert_cmpstr (desk_force (desk, "Red")->attack, ==, "Mill");
  assert_survives_reopening (desk);
  plan (desk, "Red", "Blue", "Mill");
  g_assert_cmpstr (desk_force (desk, "Red")->attack, ==, "");
}

static void
test_a_region_gives_its_terms_to_a_battle_without_its_own (void)
{
  g_autoptr (Desk) desk = new_valley ();
  int id;

  desk_do (desk, "'do': 'start-week', 'scenario': 'Patrol'");
  id = plan (desk, "Blue", "Red", "Port");
  g_assert_cmpstr (last_battle (desk)->scenario, ==, "Landing");
  g_assert_cmpstr (last_battle (desk)->add_ons, ==, "amphibious");

  desk_do (desk,
           "'do': 'replan-battle', 'plan': %d, 'region': 'Ford', "
           "'forces': [{'force': 'Blue'}, {'force': 'Red'}]",
           id);
  g_assert_cmpstr (last_battle (desk)->scenario, ==, "Patrol");
  g_assert_cmpstr (last_battle (desk)->add_ons, ==, "");

  desk_do (desk,
           "'do': 'battle', 'plan': %d, 'winner': 2, "
           "'forces': [{'force': 'Red'}, {'force': 'Blue'}]",
           id);
  g_assert_cmpint (last_battle (desk)->attacker, ==, 2);
  assert_front (desk, "Blue Blue Blue -");

  desk_do (desk, "'do': 'battle', 'region': 'Port', 'scenario': 'Raid', 'add_ons': [], "
                 "'winner': 0, 'forces': [{'force': 'Red'}, {'force': 'Blue'}]");
  g_assert_cmpstr (last_battle (desk)->scenario, ==, "Raid");
  g_assert_cmpstr (last_battle (desk)->add_ons, ==, "none");
}

static void
test_income_follows_the_switches_and_skips_the_retired (void)
{
  g_autoptr (Desk) desk = new_valley ();

  desk_do (desk, "'do': 'start-week'");
  set (desk, "requisitions", "off");
  desk_do (desk, "'do': 'start-week'");
  set (desk, "requisitions", "on");
  desk_do (desk, "'do': 'retire', 'force': 'Blue'");
  g_assert_true (told (desk, ORBAT_EFFECT_REGIONS_LEFT));
  desk_do (desk, "'do': 'start-week'");
  g_assert_cmpint (desk_force (desk, "Blue")->supply_limit, ==, 600);
  g_assert_cmpint (desk_force (desk, "Blue")->rp, ==, 1);
  g_assert_cmpint (desk_force (desk, "Red")->supply_limit, ==, 500);
}

static void
test_corrections_move_the_front (void)
{
  g_autoptr (Desk) desk = new_valley ();
  int entry = fight (desk, "Red", "Blue", "Mill", 1);
  g_autoptr (OrbatCampaign) before = NULL;
  g_autoptr (GPtrArray) differences = NULL;

  desk_undo (desk);
  assert_front (desk, "Red Blue Blue -");
  desk_redo (desk);
  desk_do (desk, "'do': 'start-week'");
  fight (desk, "Green", "Red", "Mill", 1);
  assert_front (desk, "Red Green Blue -");
  g_assert_cmpint (desk_force (desk, "Red")->supply_limit, ==, 550);

  /* Had Red only drawn, Blue would have been paid, and no party to the second battle. */
  before = orbat_campaign_ref (desk_campaign (desk));
  desk_do (desk,
           "'do': 'amend', 'entry': %d, 'with': {'do': 'battle', 'region': 'Mill', 'winner': 0, "
           "'forces': [{'force': 'Red'}, {'force': 'Blue'}]}",
           entry);
  assert_front (desk, "Red Blue Blue -");
  g_assert_cmpint (desk_force (desk, "Red")->supply_limit, ==, 500);
  g_assert_cmpint (desk_force (desk, "Blue")->supply_limit, ==, 550);
  differences = orbat_campaign_compare (before, desk_campaign (desk));
  g_assert_cmpstr (((OrbatDifference *) differences->pdata[0])->text, ==,
                   "Mill passes from Green to Blue");

  desk_undo (desk);
  assert_front (desk, "Red Green Blue -");
  desk_do (desk, "'do': 'void', 'entry': %d", entry);
  assert_front (desk, "Red Blue Blue -");
  assert_survives_reopening (desk);
}

static void
test_changing_the_map_keeps_owners (void)
{
  g_autoptr (Desk) desk = new_valley ();
  const OrbatCampaign *campaign;

  fight (desk, "Red", "Blue", "Mill", 1);
  desk_do (desk, VALLEY);
  assert_front (desk, "Red Red Blue -");

  plan (desk, "Red", "Blue", "Hill");
  desk_do (desk, "'do': 'attack', 'force': 'Green', 'region': 'Mill'");
  desk_do (desk, "'do': 'rename-region', 'region': 'Mill', 'name': 'Ruin'");
  desk_do (desk, "'do': 'rename', 'force': 'Red', 'name': 'Rust'");
  desk_do (desk, "'do': 'use-map', 'regions': [{'name': 'Wood', 'owner': 'Green'}, "
                 "{'name': 'RUIN', 'owner': 'Green'}]");
  g_assert_true (told (desk, ORBAT_EFFECT_OWNER_IGNORED));
  g_assert_true (told (desk, ORBAT_EFFECT_REGION_REMOVED));
  assert_front (desk, "Green Rust");
  campaign = desk_campaign (desk);
  assert_front_at (campaign, 0, "Green Blue");
  g_assert_cmpstr (((const OrbatBattle *) campaign->battles->pdata[0])->region, ==, "RUIN");
  g_assert_cmpstr (last_battle (desk)->region, ==, "");
  g_assert_cmpstr (desk_force (desk, "Green")->attack, ==, "RUIN");
  assert_survives_reopening (desk);

  desk_do (desk, "'do': 'use-map', 'afresh': true, 'regions': [{'name': 'Ruin'}]");
  assert_front (desk, "-");
  desk_do (desk, "'do': 'remove-map'");
  g_assert_cmpstr (desk_force (desk, "Green")->attack, ==, "");
  assert_survives_reopening (desk);
}

static void
test_bad_maps_are_refused (void)
{
  static const char *const cases[][2] = {
    { "{'name': 'A'}, {'name': ' a'}", "already a region called “A”" },
    { "{'name': 'A', 'neighbours': ['B']}", "Region “A”: Its neighbour “B”" },
    { "{'name': 'A', 'neighbours': ['A']}", "its own neighbour" },
    { "{'name': 'A', 'owner': 'Rde'}", "no force or alliance called “Rde”" },
    { "{'name': 'A', 'owner': 99}", "id 99" },
    { "{'name': 'A', 'owner': true}", "“owner”" },
    { "{'name': 'A', 'x': 1.5, 'y': 0}", "“x” must be a number from 0 to 1" },
    { "{'name': 'A', 'x': 0.5}", "“y” must be a number from 0 to 1" },
    { "{'name': 'A', 'add_ons': ['naval']}", "add_ons" },
    { "", "“regions”" },
  };
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (GString) many = g_string_new ("{'name': 'Last'}");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    story_refuse_saying (story, cases[i][1], "'do': 'use-map', 'regions': [%s]", cases[i][0]);
  story_refuse_saying (story, "has no map", "'do': 'hold', 'region': 'A', 'owner': 'Red'");

  for (int i = 1; i < ORBAT_MAX_REGIONS; i++)
    g_string_append_printf (many, ", {'name': 'R%d'}", i);
  story_do (story, "'do': 'use-map', 'regions': [%s]", many->str);
  story_refuse_saying (story, "at most 200 regions",
                       "'do': 'use-map', 'regions': [%s, {'name': 'More'}]", many->str);
}

static void
test_a_map_may_come_before_its_forces (void)
{
  g_autoptr (Desk) desk = new_war ();

  desk_do (desk, VALLEY);
  add_force (desk, "Red", "Axis");
  add_force (desk, "Blue", "Allies");
  fight (desk, "Red", "Blue", "Mill", 1);
  assert_front (desk, "Red Red Blue -");
  assert_survives_reopening (desk);
}

static void
assert_next_season (Desk *desk, OrbatKeep keep, const char *expected)
{
  g_autoptr (GPtrArray) actions = orbat_next_season_to_actions (desk_campaign (desk), keep, NULL);
  g_autoptr (Story) story = story_new ();

  for (guint i = 0; i < actions->len; i++)
    story_apply (story, actions->pdata[i]);
  assert_front_at (story->campaign, 1, expected);
}

static void
test_the_next_season_has_the_map_as_it_began (void)
{
  g_autoptr (Desk) desk = new_valley ();

  fight (desk, "Red", "Blue", "Mill", 1);
  desk_do (desk, "'do': 'hold', 'region': 'Port', 'owner': 'Green', 'reason': 'Joined late'");
  desk_do (desk, "'do': 'hold', 'region': 'Hill', 'owner': null, 'reason': 'Revolt'");
  assert_front (desk, "Red Red - Green");
  assert_next_season (desk, ORBAT_KEEP_PLAYERS, "Red Blue Blue -");
  assert_next_season (desk, ORBAT_KEEP_RULES, "- - - -");
  desk_do (desk, "'do': 'retire', 'force': 'Red'");
  assert_next_season (desk, ORBAT_KEEP_VETERANS, "- Blue Blue -");
}

/* Five monthly turns. Each attacks a neighbouring country, and the beaten come back by sea.
 * Gold has its one RP for the no-show. */
static void
test_scarborough (void)
{
  static const struct {
    const char *name;
    int score, supply, rp;
  } ends[] = {
    { "Red", 5, 800, 3 }, { "Blue", 0, 550, 0 }, { "Green", 2, 500, 0 }, { "Gold", 2, 700, 1 }
  };
  g_autoptr (Desk) desk = new_war ();

  set (desk, "round", "turn");
  set (desk, "max-rp", "3");
  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    add_force (desk, ends[i].name, "");
  desk_do (desk,
           "'do': 'use-map', 'regions': ["
           "{'name': 'North', 'owner': 'Red', 'rp': 1, 'neighbours': ['East', 'West']}, "
           "{'name': 'East', 'owner': 'Blue', 'supply': 50}, "
           "{'name': 'South', 'owner': 'Green', 'neighbours': ['East', 'West', 'Coast']}, "
           "{'name': 'West', 'owner': 'Gold'}, "
           "{'name': 'Capital', 'value': 3, 'supply': 100, 'neighbours': ['North', 'West']}, "
           "{'name': 'Coast', 'value': 2, 'scenario': 'Landing', 'add_ons': ['amphibious']}]");

  desk_do (desk, "'do': 'start-week'");
  fight (desk, "Red", "Blue", "East", 1);
  fight (desk, "Green", "Gold", "West", 0);

  desk_do (desk, "'do': 'start-week'");
  fight (desk, "Blue", "Green", "Coast", 1);
  g_assert_false (told (desk, ORBAT_EFFECT_OUT_OF_REACH));
  g_assert_cmpstr (last_battle (desk)->add_ons, ==, "amphibious");
  fight (desk, "Red", "Gold", "Capital", 2);

  desk_do (desk, "'do': 'start-week'");
  fight (desk, "Blue", "Green", "South", 1);
  fight (desk, "Gold", "Red", "North", 2);

  desk_do (desk, "'do': 'start-week'");
  fight (desk, "Green", "Blue", "Coast", 1);
  fight (desk, "Red", "Gold", "Capital", 1);

  desk_do (desk, "'do': 'start-week'");
  fight (desk, "Green", "Red", "North", 2);
  g_assert_true (told (desk, ORBAT_EFFECT_OUT_OF_REACH));
  desk_do (desk, "'do': 'no-show', 'force': 'Gold', 'plan': %d",
           plan (desk, "Gold", "Blue", "South"));

  assert_survives_reopening (desk);
  assert_front_at (desk_campaign (desk), 0, "Red Blue Green Gold - -");
  assert_front_at (desk_campaign (desk), 1, "Red Red Green Gold - -");
  assert_front_at (desk_campaign (desk), 2, "Red Red Green Gold Gold Blue");
  assert_front_at (desk_campaign (desk), 3, "Red Red Blue Gold Gold Blue");
  assert_front_at (desk_campaign (desk), 4, "Red Red Blue Gold Red Green");
  assert_front_at (desk_campaign (desk), 5, "Red Red Gold Gold Red Green");
  for (guint i = 0; i < G_N_ELEMENTS (ends); i++) {
    g_assert_cmpint (score (desk, ends[i].name), ==, ends[i].score);
    g_assert_cmpint (desk_force (desk, ends[i].name)->supply_limit, ==, ends[i].supply);
    g_assert_cmpint (desk_force (desk, ends[i].name)->rp, ==, ends[i].rp);
  }
}

/* A battle a turn, for eight sectors that two sides hold. They are worth 16 in all. */
static void
test_stalingrad (void)
{
  g_autoptr (Desk) desk = new_war ();
  g_autoptr (GArray) sides = NULL;
  g_autoptr (JsonObject) state = NULL;

  desk_do (desk, "'do': 'use-map', 'regions': [{'name': 'Steppe', 'owner': 'Axis'}, "
                 "{'name': 'Airfield', 'owner': 'Axis', 'supply': 25, 'neighbours': 'Steppe'}, "
                 "{'name': 'Suburbs', 'owner': 'Soviets', 'neighbours': 'Airfield'}, "
                 "{'name': 'Station', 'owner': 'Soviets', 'value': 2, 'neighbours': 'Suburbs'}, "
                 "{'name': 'Kurgan', 'owner': 'Soviets', 'value': 3, 'neighbours': 'Suburbs'}, "
                 "{'name': 'Elevator', 'owner': 'Soviets', 'neighbours': 'Station'}, "
                 "{'name': 'Factory', 'owner': 'Soviets', 'value': 3, 'neighbours': 'Kurgan'}, "
                 "{'name': 'Ferry', 'owner': 'Soviets', 'value': 4, 'rp': 1, "
                 "'neighbours': ['Factory', 'Station']}]");
  add_force (desk, "Jaegers", "Axis");
  add_force (desk, "Pioneers", "axis");
  add_force (desk, "Guards", "Soviets");

  desk_do (desk, "'do': 'start-week'");
  fight (desk, "Jaegers", "Guards", "Suburbs", 1);
  desk_do (desk, "'do': 'start-week'");
  fight (desk, "Pioneers", "Guards", "Kurgan", 1);
  g_assert_false (told (desk, ORBAT_EFFECT_OUT_OF_REACH));
  desk_do (desk, "'do': 'start-week'");
  fight (desk, "Jaegers", "Guards", "Factory", 0);
  desk_do (desk, "'do': 'start-week'");
  fight (desk, "Guards", "Jaegers", "Kurgan", 1);
  desk_do (desk, "'do': 'start-week'");
  fight (desk, "Pioneers", "Guards", "Station", 1);
  desk_do (desk, "'do': 'hold', 'region': 'Elevator', 'owner': 'Axis', 'reason': 'Cut off'");
  desk_do (desk, "'do': 'award', 'alliance': 'Axis', 'name': 'Painting', 'points': 1");

  assert_survives_reopening (desk);
  assert_front (desk, "Axis Axis Axis Axis Soviets Axis Soviets Soviets");
  assert_next_season (desk, ORBAT_KEEP_RULES,
                      "Axis Axis Soviets Soviets Soviets Soviets Soviets Soviets");
  sides = orbat_campaign_list_alliances (desk_campaign (desk));
  g_assert_cmpstr (g_array_index (sides, OrbatAlliance, 0).name, ==, "Soviets");
  g_assert_cmpint (g_array_index (sides, OrbatAlliance, 0).score, ==, 10);
  g_assert_cmpint (g_array_index (sides, OrbatAlliance, 1).score, ==, 7);
  g_assert_cmpint (score (desk, "Jaegers"), ==, 6);
  g_assert_cmpint (score (desk, "Pioneers"), ==, 6);
  g_assert_cmpint (desk_force (desk, "Pioneers")->supply_limit, ==, 625);
  g_assert_cmpint (desk_force (desk, "Guards")->rp, ==, 5);

  state = orbat_state_to_json (desk_campaign (desk), NULL);
  g_assert_cmpstr (
    orbat_json_get_text (orbat_json_get_object_item (state, "regions", 3), "owner", NULL), ==,
    "Axis");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/map", test_only_a_win_against_the_holder_takes_a_region);
  ADD_TEST ("/map", test_reach_warns_and_never_refuses);
  ADD_TEST ("/map", test_a_region_gives_its_terms_to_a_battle_without_its_own);
  ADD_TEST ("/map", test_income_follows_the_switches_and_skips_the_retired);
  ADD_TEST ("/map", test_corrections_move_the_front);
  ADD_TEST ("/map", test_changing_the_map_keeps_owners);
  ADD_TEST ("/map", test_bad_maps_are_refused);
  ADD_TEST ("/map", test_a_map_may_come_before_its_forces);
  ADD_TEST ("/map", test_the_next_season_has_the_map_as_it_began);
  ADD_TEST ("/map", test_scarborough);
  ADD_TEST ("/map", test_stalingrad);
  return g_test_run ();
}
