/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/story.h"

/* Two battles from first roster to standings. Every figure was worked out from the rules. */

static void
assert_unit (Story *story, const char *name, OrbatQuality quality, int men, int vacancies, int cost,
             int xp)
{
  const OrbatUnit *unit = story_unit (story, name);

  g_test_message ("%s", name);
  g_assert_cmpint (unit->fate, ==, ORBAT_FATE_SERVING);
  g_assert_cmpint (unit->quality, ==, quality);
  g_assert_cmpint (unit->men, ==, men);
  g_assert_cmpint (unit->vacancies, ==, vacancies);
  g_assert_cmpint (orbat_unit_get_cost (unit), ==, cost);
  g_assert_cmpint (unit->xp, ==, xp);
}

static void
raise_the_forces (Story *story)
{
  story_add_unit (story, "Red", "Stab", "Officer", 2);
  story_do (story, "'do': 'add-unit', 'force': 'Red', 'unit': 'Anton', 'list': 'generic-2e', "
                   "'type': 'Rifle squad', 'men': 9,"
                   "'equipment': [{'option': 'lmg'}, {'option': 'smg', 'count': 2}]");
  story_add_unit (story, "Red", "Berta", "Rifle squad", 6);
  story_add_unit (story, "Red", "Werfer", "Medium mortar", 0);
  story_add_unit (story, "Red", "Wagen", "Armoured car", 0);
  g_assert_cmpint (story_supply_used (story, "Red"), ==, 42 + 89 + 42 + 35 + 81);

  story_add_unit (story, "Blue", "Skipper", "Officer", 1);
  story_add_unit (story, "Blue", "Devils", "Paratroop squad", 8);
  story_add_unit (story, "Blue", "Doc", "Medic", 0);
  story_add_unit (story, "Blue", "Sharp", "Sniper", 0);
  story_add_unit (story, "Blue", "Duke", "Medium tank", 0);
  g_assert_cmpint (story_supply_used (story, "Blue"), ==, 35 + 112 + 23 + 50 + 156);
  story_do (story, "'do': 'buy-supply', 'force': 'Red'");
}

static void
fight_the_first_battle (Story *story)
{
  /* A draw on the table, which Red's mission makes a win: 3 territories to 2. */
  story_do (
    story,
    "'do': 'battle', 'date': '2027-01-07', 'winner': 0, 'dice': {'territory': [3]}, 'forces': ["
    "{'force': 'Red', 'mission': 3, 'mission_done': true, 'units': ["
    "  {'unit': 'Stab', 'lost': 1, 'deeds': {'snap': 1, 'lead': 3}, 'dice': {'survival': [2]}},"
    "  {'unit': 'Anton', 'lost': 3, 'deeds': {'shot': 1, 'assaulted': 1},"
    "   'dice': {'survival': [5, 6, 4]}},"
    "  {'unit': 'Berta'},"
    "  {'unit': 'Werfer', 'lost': 3, 'dice': {'survival': [1, 6, 5]}},"
    "  {'unit': 'Wagen', 'deeds': {'armour-kills': 1, 'soft-kills': 1}}]},"
    "{'force': 'Blue', 'mission': 10, 'units': ["
    "  {'unit': 'Skipper', 'lost': 1, 'dice': {'survival': [5]}},"
    "  {'unit': 'Devils', 'lost': 8, 'deeds': {'assaulted': 1},"
    "   'dice': {'survival': [4, 3, 3, 2, 1, 6, 1, 2]}},"
    "  {'unit': 'Doc', 'deeds': {'saves': 4}},"
    "  {'unit': 'Sharp', 'lost': 2, 'dice': {'survival': [5, 4]}},"
    "  {'unit': 'Duke', 'lost': 1, 'dice': {'survival': [2], 'crew': [1]}}]}]");

  /* Anton's seven are the most and then the oldest of two sixes, so both mortarmen are theirs. */
  assert_unit (story, "Stab", ORBAT_INEXPERIENCED, 1, 1, 35, 3);
  assert_unit (story, "Anton", ORBAT_INEXPERIENCED, 5, 4, 61, 5);
  assert_unit (story, "Berta", ORBAT_INEXPERIENCED, 6, 0, 42, 1);
  assert_unit (story, "Werfer", ORBAT_INEXPERIENCED, 3, 0, 35, 0);

  /* Two paratroopers live, and one of them joins the sniper. */
  assert_unit (story, "Devils", ORBAT_VETERAN, 1, 7, 14, 3);
  assert_unit (story, "Sharp", ORBAT_REGULAR, 2, 0, 50, 0);
  g_assert_cmpint (story_unit (story, "Skipper")->fate, ==, ORBAT_FATE_WIPED_OUT);
  g_assert_true (story_unit (story, "Duke")->waiting);
}

static void
test_two_battles (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  raise_the_forces (story);
  fight_the_first_battle (story);

  story_do (story, "'do': 'promote', 'force': 'Red', 'unit': 'Anton'");
  story_do (story,
            "'do': 'recruit', 'force': 'Red', 'unit': 'Anton', 'dice': {'recruits': [2, 1, 5, 3]}");
  story_do (story,
            "'do': 'buy-skill', 'force': 'Red', 'unit': 'Wagen', 'dice': {'skill': [4, 1, 3]}");
  story_do (story, "'do': 'recruit', 'force': 'Blue', 'unit': 'Devils', 'dice': {'recruits': [6, "
                   "6, 6, 6, 6, 1, 1], 'dilution': [2]}");
  story_add_unit (story, "Blue", "Sprog", "Officer", 3);

  /* Blue wins, and the two missions cancel out: 6 territories to 3. */
  story_do (
    story,
    "'do': 'battle', 'date': '2027-01-14', 'winner': 1, 'dice': {'territory': [6]}, 'forces': ["
    "{'force': 'Blue', 'mission': 6, 'mission_done': true, 'units': ["
    "  {'unit': 'Sprog'}, {'unit': 'Doc'}, {'unit': 'Devils', 'deeds': {'shot': 1}}]},"
    "{'force': 'Red', 'mission': 7, 'mission_done': true, 'units': ["
    "  {'unit': 'Stab', 'deeds': {'lead': 1}},"
    "  {'unit': 'Anton', 'lost': 2, 'dice': {'survival': [5, 4]}},"
    "  {'unit': 'Berta', 'lost': 6, 'dice': {'survival': [5, 5, 4, 3, 2, 1]}}]}]");
  story_do (story, "'do': 'promote-rank', 'force': 'Red', 'unit': 'Stab'");
  story_do (story, "'do': 'promote', 'force': 'Blue', 'unit': 'Doc'");
  story_do (story,
            "'do': 'buy-skill', 'force': 'Blue', 'unit': 'Devils', 'dice': {'skill': [1, 4]}");

  assert_unit (story, "Stab", ORBAT_INEXPERIENCED, 1, 1, 60, 0);
  assert_unit (story, "Anton", ORBAT_REGULAR, 7, 2, 96, 1);
  assert_unit (story, "Wagen", ORBAT_INEXPERIENCED, 1, 0, 81, 0);
  assert_unit (story, "Devils", ORBAT_VETERAN, 6, 2, 84, 0);
  assert_unit (story, "Doc", ORBAT_VETERAN, 1, 0, 30, 0);
  assert_unit (story, "Duke", ORBAT_INEXPERIENCED, 1, 0, 156, 0);
  g_assert_true (orbat_unit_has_skill (story_unit (story, "Wagen"), "maximum-impact"));
  g_assert_true (orbat_unit_has_skill (story_unit (story, "Devils"), "behind-enemy-lines"));
  g_assert_false (story_unit (story, "Duke")->waiting);

  g_assert_cmpint (story_supply_used (story, "Red"), ==, 60 + 96 + 35 + 81);
  g_assert_cmpint (story_supply_used (story, "Blue"), ==, 84 + 30 + 50 + 156 + 49);
  g_assert_cmpint (story_force (story, "Red")->supply_limit, ==, 550);
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 5);
  g_assert_cmpint (story_force (story, "Blue")->rp, ==, 5);
  g_assert_cmpint (story_force (story, "Red")->territory, ==, 6);
  g_assert_cmpint (story_force (story, "Blue")->territory, ==, 8);
  g_assert_cmpint (orbat_campaign_get_place (story->campaign, story_force (story, "Blue")), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/campaign", test_two_battles);
  return g_test_run ();
}
