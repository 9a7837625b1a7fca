/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/app/program.h"

/* Süd wins its planned battle with a 5, which is 5 territories to 3. Its Rifles shoot four men and
 * live, and spend those 5 XP on a skill. The battle is entry 8, and the skill entry 9. */
static void
fight_and_spend (void)
{
  program_start_club ();
  program_applies (
    "{'do': 'plan-battle', 'id': 30, 'forces': [{'force': 'Süd'}, {'force': 'Able'}]}\n"
    "{'do': 'battle', 'plan': 30, 'winner': 1, 'dice': {'territory': [5]}, 'forces': ["
    " {'force': 'Süd', 'units': [{'unit': 'Rifles', 'deeds': {'shot': 4}}]}, {'force': 'Able'}]}\n"
    "{'do': 'buy-skill', 'force': 'Süd', 'unit': 'Rifles', 'dice': {'skill': [2]}}");
}

static const char void_battle[] = "{'do': 'void', 'entry': 8, 'cascade': true}";

static void
test_dry_run_says_what_would_change (void)
{
  g_autoptr (GBytes) before = NULL;
  const char *out;

  fight_and_spend ();
  before = program_read (CLUB);
  assert_contains (program_refuses ("{'do': 'void', 'entry': 8}"), "Entry 9: Needs 5 XP");

  out = program_run ((ProgramSetup){ .input = void_battle }, "apply", CLUB, "--dry-run", NULL)->out;
  assert_contains (out, "No longer holds:\n   9  Rifles learned Fieldcraft");
  assert_contains (out, "What would change:");
  assert_contains (out, "  Süd: Territory 5 → 0; Wins 1 → 0\n    Rifles: ");

  out =
    program_run ((ProgramSetup){ .input = void_battle }, "apply", CLUB, "--dry-run", "--json", NULL)
      ->out;
  assert_json (out, "$.changes[*].force", "null,10,10,20");
  assert_json (out, "$.changes[*].unit", "null,null,11,null");
  assert_json (out, "$.breaks[*].entry", "9");
  assert_unchanged (CLUB, before);
}

static void
test_void_keeps_the_pairing (void)
{
  fight_and_spend ();
  assert_contains (program_applies (void_battle), "What changed:");
  assert_json (program_state (), "$.battles[*].state", "'planned'");
  assert_json (program_state (), "$.forces[*].territory", "0,0");
  assert_json (program_state (), "$.forces[0].units[0].xp", "0");
  assert_contains (succeeds ("undo", CLUB), "undone");
  assert_json (program_state (), "$.forces[0].units[0].skills", "['fieldcraft']");
}

static void
test_grant_xp_with_a_reason (void)
{
  program_start_club ();
  program_applies (
    "{'do': 'adjust', 'force': 'Able', 'unit': 'Scouts', 'xp': 2, 'reason': 'Best painted'}");
  assert_json (program_state (), "$.forces[1].units[0].xp", "2");
  assert_contains (succeeds ("log", CLUB), "Best painted");
  assert_contains (succeeds ("undo", CLUB), "undone");
  assert_json (program_state (), "$.forces[1].units[0].xp", "0");
  assert_contains (
    program_applies ("{'do': 'adjust', 'force': 'Able', 'rp': -2, 'reason': 'Unpainted'}"),
    "Able lost 2 RP, and has 3");
}

static void
test_comings_and_goings (void)
{
  fight_and_spend ();
  program_applies ("{'do': 'start-week'}\n{'do': 'start-week'}\n{'do': 'start-week'}\n"
                   "{'do': 'add-force', 'force': 'Late', 'alliance': 'Allies'}\n"
                   "{'do': 'retire', 'force': 'Able'}\n{'do': 'sit-out', 'force': 'Süd'}");
  assert_json (program_state (), "$.week", "4");
  assert_json (program_state (), "$.forces[2].supply_limit", "500");
  assert_json (program_state (), "$.forces[2].rp", "5");
  assert_json (program_state (), "$.forces[*].territory", "5,3,0");
  assert_json (program_state (), "$.forces[*].alliance", "'','','Allies'");
  assert_json (program_state (), "$.forces[*].retired", "false,true,false");
  assert_json (program_state (), "$.forces[*].away", "true,false,false");
}

static void
test_show_an_earlier_week (void)
{
  fight_and_spend ();
  program_applies ("{'do': 'start-week'}\n"
                   "{'do': 'remove-unit', 'force': 'Süd', 'unit': 'Rifles'}\n{'do': 'add-force', "
                   "'force': 'Late'}");

  assert_json (succeeds ("show", CLUB, "--week", "1", "--json"), "$.forces[*].units[*].name",
               "'Rifles','Scouts'");
  assert_json (succeeds ("show", CLUB, "--week", "2", "--json"), "$.forces[*].units[*].name",
               "'Scouts'");
  assert_contains (succeeds ("show", CLUB, "Süd", "--week", "1"), "Fieldcraft");
  assert_contains (succeeds ("show", CLUB, "Süd", "--week", "1"),
                   "As it stood at the end of week 1");
  assert_contains (succeeds ("show", CLUB, "--week", "1"), "end of week 1\n");
  g_assert_null (strstr (succeeds ("show", CLUB, "Süd", "--week", "2"), "As it stood"));
  assert_contains (is_refused ("show", CLUB, "Late", "--week", "1"), "Late");
  assert_contains (is_refused ("show", CLUB, "--week", "3"), "Week 3 has not started");
  assert_contains (is_misused ("show", CLUB, "--week", "0"), "from 1");
  assert_contains (is_misused ("show", CLUB, "--week", "last"), "last");
}

static void
test_dry_run_shows_new_standings (void)
{
  const ProgramSetup points = { .input = "{'do': 'set', 'setting': 'scoring', 'value': 'points'}" };
  const ProgramSetup idle = { .input = "{'do': 'set', 'setting': 'points-win', 'value': 9}" };
  const char *out;

  fight_and_spend ();
  assert_contains (program_run (points, "apply", CLUB, "--dry-run", NULL)->out,
                   "The standings would be:\n   1  Süd: 3 (was in place 1 with 5)\n"
                   "   2  Able: 0 (was in place 2 with 3)\n");
  out = program_run (points, "apply", CLUB, "--dry-run", "--json", NULL)->out;
  assert_json (out, "$.rescored[*].force", "10,20");
  assert_json (out, "$.rescored[*].old_score", "5,3");
  assert_json (out, "$.rescored[*].score", "3,0");
  g_assert_null (strstr (program_run (idle, "apply", CLUB, "--dry-run", NULL)->out, "standings"));
}

int
main (int argc, char **argv)
{
  program_init (&argc, &argv);
  g_test_add_func ("/command/season/dry-run-says-what-would-change",
                   test_dry_run_says_what_would_change);
  g_test_add_func ("/command/season/void-keeps-the-pairing", test_void_keeps_the_pairing);
  g_test_add_func ("/command/season/grant-xp-with-a-reason", test_grant_xp_with_a_reason);
  g_test_add_func ("/command/season/comings-and-goings", test_comings_and_goings);
  g_test_add_func ("/command/season/show-an-earlier-week", test_show_an_earlier_week);
  g_test_add_func ("/command/season/dry-run-shows-new-standings", test_dry_run_shows_new_standings);
  return g_test_run ();
}
