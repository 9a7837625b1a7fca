/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>

#include "tests/app/program.h"

#define BUY_SUPPLY "{'do': 'buy-supply', 'force': 'süd'}\n"

static void
test_from_a_file_or_standard_input (void)
{
  const char *state;

  program_start_club ();
  program_write ("más.jsonl", "{\"do\": \"buy-supply\", \"force\": 10}\r\n");

  assert_contains (succeeds ("apply", CLUB, "más.jsonl"), "550");
  assert_contains (program_applies (BUY_SUPPLY), "600");
  assert_contains (
    program_run ((ProgramSetup){ .input = BUY_SUPPLY }, "apply", CLUB, "-", NULL)->out, "650");

  state = program_state ();
  assert_json (state, "$.forces[*].supply_limit", "650,500");
  assert_json (state, "$.forces[*].rp", "2,5");
}

static void
test_refusal_names_its_line_and_keeps_nothing (void)
{
  g_autoptr (GBytes) before = NULL;

  program_start_club ();
  before = program_read (CLUB);

  /* Five RP buy five steps. The blank line counts as a line. */
  assert_contains (
    program_refuses (BUY_SUPPLY "\n" BUY_SUPPLY BUY_SUPPLY BUY_SUPPLY BUY_SUPPLY BUY_SUPPLY),
    "Line 7:");
  assert_unchanged (CLUB, before);
}

static void
test_bad_input_names_its_line (void)
{
  static const char *const lines[] = {
    "{'do': 'buy-supply', 'force': ",
    "['buy-supply']",
    "{'do': 'surrender'}",
    "{'do': 'buy-supply', 'force': 10, 'colour': 'red'}",
    "{'do': 'buy-supply', 'force': 'Nobody'}",
    "{'do': 'add-men', 'force': 10, 'unit': 11, 'men': 'two'}",
  };
  g_autoptr (GBytes) before = NULL;

  program_start_club ();
  before = program_read (CLUB);

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_autofree char *actions = g_strconcat (BUY_SUPPLY, lines[i], "\n" BUY_SUPPLY, NULL);

    assert_contains (program_refuses (actions), "Line 2:");
  }

  assert_contains (is_refused ("apply", CLUB, "absent.jsonl"), "absent.jsonl");
  assert_contains (is_refused ("apply", CLUB, "."), "a folder");
  assert_unchanged (CLUB, before);
}

static void
test_no_actions_make_no_step (void)
{
  g_autoptr (GBytes) before = NULL;

  program_start_club ();
  before = program_read (CLUB);

  g_assert_cmpstr (program_applies ("\n\n"), ==, "");
  assert_json (succeeds ("apply", CLUB, "--json"), "$.entries", "[]");
  assert_unchanged (CLUB, before);
}

static void
test_effects_as_json (void)
{
  const ProgramRun *run;

  program_start_club ();
  run =
    program_run ((ProgramSetup){ .input = BUY_SUPPLY BUY_SUPPLY }, "apply", CLUB, "--json", NULL);

  g_assert_cmpstr (run->err, ==, "");
  assert_json (run->out, "$.dry_run", "false");
  assert_json (run->out, "$.entries[*].undecided", "false,false");
  assert_json (run->out, "$.entries[*].effects[0].code", "'supply-raised','supply-raised'");
  assert_json (run->out, "$.entries[*].effects[0].b", "550,600");
  assert_json (run->out, "$.entries[0].effects[0].force", "10");
  assert_contains (run->out, "\"sentences\"");
}

static void
test_dry_run_saves_and_rolls_nothing (void)
{
  ProgramSetup battle = { .input = program_battle };
  g_autoptr (GBytes) before = NULL;
  const ProgramRun *run;

  program_start_club ();
  before = program_read (CLUB);

  run = program_run (battle, "apply", CLUB, "--dry-run", NULL);
  assert_contains (run->out, "Scouts");
  assert_contains (run->err, "nothing was saved");

  run = program_run (battle, "apply", "--json", "--dry-run", CLUB, NULL);
  assert_json (run->out, "$.dry_run", "true");
  assert_json (run->out, "$.undecided", "true");
  assert_json (run->out, "$.entries[0].undecided", "true");
  assert_unchanged (CLUB, before);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);

  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    g_autofree char *inner = g_build_filename (path, name, NULL);

    remove_tree (inner);
  }
  g_remove (path);
}

static void
test_steps_outlive_an_older_copy (void)
{
  g_autofree char *club = program_path (CLUB);
  g_autofree char *backups = program_path ("backups");
  g_autoptr (GBytes) older = NULL;
  const char *listed;

  g_setenv ("ORBAT_BACKUP_DIR", backups, TRUE);
  program_start_club ();
  older = program_read (CLUB);
  program_applies (program_battle);
  g_assert_cmpstr (program_run ((ProgramSetup){ 0 }, "check", CLUB, NULL)->err, ==, "");

  g_assert_true (g_file_set_contents (club, g_bytes_get_data (older, NULL),
                                      (gssize) g_bytes_get_size (older), NULL));
  assert_contains (program_run ((ProgramSetup){ 0 }, "show", CLUB, NULL)->err, "lacks entries");
  assert_contains (program_run ((ProgramSetup){ 0 }, "undo", CLUB, NULL)->err, "lacks entries");
  for (int i = 0; i < 3; i++)
    g_assert_cmpstr (program_run ((ProgramSetup){ 0 }, i % 2 ? "undo" : "redo", CLUB, NULL)->err,
                     ==, "");

  listed = strstr (succeeds ("backups", CLUB), "Before the file was replaced");
  g_assert_nonnull (listed);
  assert_contains (listed, "1 battle");
  g_setenv ("ORBAT_BACKUP_DIR", "", TRUE);
  remove_tree (backups);
}

int
main (int argc, char **argv)
{
  program_init (&argc, &argv);

  g_test_add_func ("/command/apply/from-a-file-or-standard-input",
                   test_from_a_file_or_standard_input);
  g_test_add_func ("/command/apply/refusal-names-its-line-and-keeps-nothing",
                   test_refusal_names_its_line_and_keeps_nothing);
  g_test_add_func ("/command/apply/bad-input-names-its-line", test_bad_input_names_its_line);
  g_test_add_func ("/command/apply/no-actions-make-no-step", test_no_actions_make_no_step);
  g_test_add_func ("/command/apply/effects-as-json", test_effects_as_json);
  g_test_add_func ("/command/apply/dry-run-saves-and-rolls-nothing",
                   test_dry_run_saves_and_rolls_nothing);
  g_test_add_func ("/command/apply/steps-outlive-an-older-copy", test_steps_outlive_an_older_copy);

  return g_test_run ();
}
