/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/app/program.h"

static void
test_a_map_passes_to_another_club (void)
{
  program_start_club ();
  assert_contains (is_refused ("map", CLUB, "-o", "ours.orbatmap"), "no map");
  assert_contains (succeeds ("map", CLUB, "--use", "city", "--score", "-o", "ours.orbatmap"),
                   "Each starts with 4 regions");
  /* All but the square, which has no match: two sectors worth 2, and two worth 1. */
  assert_json (program_state (), "$.forces[*].score", "6,6");

  assert_contains (succeeds ("new", "theirs.orbat"), "theirs");
  assert_contains (succeeds ("map", "theirs.orbat", "--use", "ours.orbatmap"), "9 regions");
  assert_json (succeeds ("show", "theirs.orbat", "--json"), "$.regions[0].name", "'West Station'");
}

static void
test_a_slip_changes_nothing (void)
{
  g_autoptr (GBytes) before = NULL;

  program_start_club ();
  before = program_read (CLUB);
  assert_contains (is_misused ("map", CLUB), "--generate");
  assert_contains (is_misused ("map", CLUB, "--generate", "--use", "city"), "not both");
  assert_contains (is_misused ("map", CLUB, "--generate", "--held-by", "teams"), "teams");
  assert_contains (is_refused ("map", CLUB, "--use", "moon"), "moon");
  assert_contains (is_refused ("map", CLUB, "--generate", "-o", CLUB), "campaign");
  assert_unchanged (CLUB, before);
}

static void
test_the_map_demo_is_sound (void)
{
  assert_contains (succeeds ("new", CLUB, "--map-demo"), "Sablon");
  assert_contains (succeeds ("check", CLUB), "sound");
  assert_json (program_state (), "$.forces[*].score", "14,14,14,13,13,13");
}

int
main (int argc, char **argv)
{
  program_init (&argc, &argv);
  g_test_add_func ("/map/another-club", test_a_map_passes_to_another_club);
  g_test_add_func ("/map/slips", test_a_slip_changes_nothing);
  g_test_add_func ("/map/demo", test_the_map_demo_is_sound);
  return g_test_run ();
}
