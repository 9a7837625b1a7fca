/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "tests/app/program.h"

static const char *const commands[] = { "new",  "apply", "show",  "log",
                                        "undo", "redo",  "check", "print" };

static void
test_version (void)
{
  g_assert_cmpstr (succeeds ("--version"), ==, "orbat " ORBAT_VERSION "\n");
}

static void
test_every_command_has_help (void)
{
  g_autofree char *overview = g_strdup (succeeds ("--help"));

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_autofree char *usage = g_strdup_printf ("orbat %s FILE", commands[i]);

    assert_contains (overview, usage);
    assert_contains (succeeds (commands[i], "--help"), usage);
  }
}

static void
test_every_command_needs_a_file (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    assert_contains (is_misused (commands[i]), "Usage:");
}

static void
test_mistyped_command_is_no_file (void)
{
  assert_contains (is_misused ("shwo"), "“shwo” is not a command");
  assert_contains (is_misused ("shwo", CLUB), "“shwo” is not a command");
  if (program_takes_any_argument ())
    assert_contains (is_misused (""), "not a command");
}

static void
test_stray_arguments (void)
{
  assert_contains (is_misused ("--frobnicate"), "--frobnicate");
  assert_contains (is_misused ("show", CLUB, "--jsön"), "--jsön");
  assert_contains (is_misused ("undo", CLUB, "twice"), "twice");
  assert_contains (is_misused ("new", CLUB, "--name"), "--name");
  if (program_takes_any_argument ())
    assert_contains (is_misused ("new", ""), "empty");
  g_assert_cmpuint (program_count_files (), ==, 0);
}

static void
test_window_without_display (void)
{
#ifdef G_OS_WIN32
  g_test_skip ("Windows always has a display.");
#else
  const ProgramRun *run = program_run ((ProgramSetup){ .status = 1 }, NULL);

  assert_contains (run->err, "no display");
  assert_contains (run->err, " new demo.orbat --demo");
  assert_contains (is_refused ("my club.orbat"), " show 'my club.orbat'");
#endif
}

static void
test_bad_files_are_left_alone (void)
{
  g_autoptr (GBytes) before = NULL;

  program_write ("notes.txt", "Bring more dice next week.\n");
  before = program_read ("notes.txt");

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (g_str_equal (commands[i], "new") || g_str_equal (commands[i], "print"))
      continue;

    assert_contains (is_refused (commands[i], "absent.orbat"), "absent.orbat");
    assert_contains (is_refused (commands[i], "notes.txt"), "notes.txt");
  }
  assert_contains (is_refused ("print", "notes.txt", "standings", "-o", "out.pdf"), "notes.txt");

  assert_unchanged ("notes.txt", before);
  g_assert_cmpuint (program_count_files (), ==, 1);
}

static void
test_lost_output_is_a_failure (void)
{
  ProgramSetup full = { .output = "/dev/full", .status = 1 };

  if (!g_file_test (full.output, G_FILE_TEST_EXISTS)) {
    g_test_skip ("This system has no full device to write to.");
    return;
  }

  program_start_club ();
  assert_contains (program_run (full, "--help", NULL)->err, "standard output");
  assert_contains (program_run (full, "show", "--help", NULL)->err, "standard output");
  assert_contains (program_run (full, "show", CLUB, "--json", NULL)->err, "standard output");

  /* A script must not be led to apply its actions a second time. */
  full.input = "{'do': 'buy-supply', 'force': 'Able'}";
  assert_contains (program_run (full, "apply", CLUB, NULL)->err, "was saved");
  assert_json (program_state (), "$.forces[1].supply_limit", "550");
}

int
main (int argc, char **argv)
{
  program_init (&argc, &argv);

  g_test_add_func ("/command/usage/version", test_version);
  g_test_add_func ("/command/usage/every-command-has-help", test_every_command_has_help);
  g_test_add_func ("/command/usage/every-command-needs-a-file", test_every_command_needs_a_file);
  g_test_add_func ("/command/usage/mistyped-command-is-no-file", test_mistyped_command_is_no_file);
  g_test_add_func ("/command/usage/stray-arguments", test_stray_arguments);
  g_test_add_func ("/command/usage/window-without-display", test_window_without_display);
  g_test_add_func ("/command/usage/bad-files-are-left-alone", test_bad_files_are_left_alone);
  g_test_add_func ("/command/usage/lost-output-is-a-failure", test_lost_output_is_a_failure);

  return g_test_run ();
}
