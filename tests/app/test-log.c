/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/app/program.h"

/* The log's line for the first action called @name. Every line must be JSON, and in order. */
static char *
find_line (const char *name)
{
  g_auto (GStrv) lines = g_strsplit (succeeds ("log", CLUB, "--json"), "\n", -1);
  g_autofree char *wanted = g_strdup_printf ("\"do\":\"%s\"", name);
  char *found = NULL;

  for (guint i = 0; lines[i + 1] != NULL; i++) {
    g_autofree char *number = g_strdup_printf ("%u", i + 1);

    assert_json (lines[i], "$.entry", number);
    if (found == NULL && strstr (lines[i], wanted) != NULL)
      found = g_strdup (lines[i]);
  }
  g_assert_nonnull (found);

  return found;
}

static void
test_dice_say_whether_they_were_typed (void)
{
  g_autofree char *line = NULL;

  program_start_club ();
  assert_contains (program_applies (program_battle), "[battle 30]");
  assert_contains (succeeds ("log", CLUB), "typed 5");

  line = find_line ("battle");
  assert_json (line, "$.void", "false");
  assert_json (line, "$.status", "'counts'");
  assert_json (line, "$.action.dice.territory", "[5]");
  assert_json (line, "$.dice[*].purpose", "'territory','survival','survival'");
  assert_json (line, "$.dice[*].typed", "true,false,false");
  assert_json (line, "$.dice[*].for", "null,21,21");
}

static void
test_undo_takes_back_a_whole_apply (void)
{
  g_autofree char *line = NULL;

  program_start_club ();
  program_applies ("{'do': 'buy-supply', 'force': 10}\n{'do': 'buy-supply', 'force': 20}");

  assert_contains (succeeds ("undo", CLUB), "Able");
  assert_json (program_state (), "$.forces[*].supply_limit", "500,500");
  assert_contains (succeeds ("log", CLUB), "[undone]");

  line = find_line ("buy-supply");
  assert_json (line, "$.void", "true");
  assert_json (line, "$.status", "'undone'");

  assert_contains (succeeds ("redo", CLUB), "[redone]");
  assert_json (program_state (), "$.forces[*].supply_limit", "550,550");
}

static void
test_redo_keeps_the_dice (void)
{
  g_autofree char *before = NULL;

  program_start_club ();
  program_applies (program_battle);
  before = g_strdup (program_state ());

  assert_contains (succeeds ("undo", CLUB), "Süd");
  assert_contains (succeeds ("redo", CLUB), "Süd");
  g_assert_cmpstr (program_state (), ==, before);
}

static void
test_nothing_to_undo_or_redo (void)
{
  program_start_club ();
  assert_contains (is_refused ("redo", CLUB), "redo");
  assert_contains (succeeds ("undo", CLUB), "Scouts");
  assert_contains (is_refused ("undo", CLUB), "undo");

  program_applies ("{'do': 'add-force', 'force': 'Baker'}");
  assert_contains (is_refused ("redo", CLUB), "redo");
}

static void
test_voided_entry_stays_in_the_log (void)
{
  g_autofree char *line = NULL;
  g_autofree char *action = NULL;
  g_autoptr (JsonNode) entry = NULL;

  program_start_club ();
  program_applies (program_battle);
  line = find_line ("battle");
  entry = json_from_string (line, NULL);
  action =
    g_strdup_printf ("{'do': 'void', 'entry': %d, 'reason': 'Wrong table'}",
                     (int) json_object_get_int_member (json_node_get_object (entry), "entry"));

  assert_contains (program_applies (action), "Wrong table");
  assert_json (program_state (), "$.forces[*].battles", "0,0");
  assert_contains (succeeds ("log", CLUB), "[voided by entry");

  g_free (line);
  line = find_line ("battle");
  assert_json (line, "$.void", "true");
  assert_json (line, "$.status", "'voided'");
  assert_json (line, "$.action.dice.territory", "[5]");
}

int
main (int argc, char **argv)
{
  program_init (&argc, &argv);

  g_test_add_func ("/command/log/dice-say-whether-they-were-typed",
                   test_dice_say_whether_they_were_typed);
  g_test_add_func ("/command/log/undo-takes-back-a-whole-apply",
                   test_undo_takes_back_a_whole_apply);
  g_test_add_func ("/command/log/redo-keeps-the-dice", test_redo_keeps_the_dice);
  g_test_add_func ("/command/log/nothing-to-undo-or-redo", test_nothing_to_undo_or_redo);
  g_test_add_func ("/command/log/voided-entry-stays-in-the-log",
                   test_voided_entry_stays_in_the_log);

  return g_test_run ();
}
