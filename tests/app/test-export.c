/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "tests/app/program.h"

static void
test_actions_rebuild_the_campaign (void)
{
  g_autofree char *state = NULL;

  program_start_club ();
  program_applies (program_battle);
  state = g_strdup (program_state ());
  program_run ((ProgramSetup){ 0 }, "export", CLUB, "--format", "actions", "-o", "club.jsonl",
               NULL);
  program_run ((ProgramSetup){ 0 }, "new", "copy.orbat", NULL);
  program_run ((ProgramSetup){ 0 }, "apply", "copy.orbat", "club.jsonl", NULL);
  g_assert_cmpstr (succeeds ("show", "copy.orbat", "--json"), ==, state);
}

static void
test_a_force_or_a_battle_is_picked (void)
{
  const char *units;

  program_start_club ();
  program_applies (program_battle);
  units = succeeds ("export", CLUB, "--format", "units-csv", "--force", "süd");
  assert_contains (units, "\r\nSüd,Rifles,");
  g_assert_null (strstr (units, "Scouts"));
  assert_contains (succeeds ("export", CLUB, "--format", "text", "--battle", "30"),
                   "Süd beat Able");
  assert_contains (is_refused ("export", CLUB, "--format", "text", "--battle", "31"), "31");
}

static void
test_mistakes_write_nothing (void)
{
  g_autoptr (GBytes) before = NULL;

  program_start_club ();
  before = program_read (CLUB);
  program_write ("chat.txt", "See you on Thursday");
  program_write ("cut.txt", "ORBAT-R1 0ZZZZ");

  assert_contains (is_misused ("export", CLUB), "units-csv");
  assert_contains (is_misused ("export", CLUB, "--format", "xlsx"), "units-csv");
  assert_contains (is_misused ("export", CLUB, "--format", "map-png"), "-o");
  assert_contains (is_misused ("export", CLUB, "--format", "actions", "--force", "10"), "--force");
  assert_contains (is_misused ("print", CLUB, "week", "--blanks", "41", "-o", "week.pdf"), "40");
  assert_contains (is_refused ("export", CLUB, "--format", "text", "-o", CLUB), "campaign");
  assert_contains (is_refused ("report", CLUB, "chat.txt"), "no report");
  assert_contains (is_refused ("report", CLUB, "cut.txt"), "cut short");
  assert_unchanged (CLUB, before);
  g_assert_cmpuint (program_count_files (), ==, 3);
}

static void
test_a_copy_says_where_it_is (void)
{
  program_start_club ();
  assert_contains (succeeds ("rebuild", CLUB, "mended.orbat"), "now in mended.orbat");
  assert_contains (succeeds ("restore", CLUB, "copy.orbat"), "now in copy.orbat");
  assert_json (succeeds ("show", "mended.orbat", "--json"), "$.forces[*].id", "10,20");
}

static void
test_the_week_is_printed (void)
{
  g_autoptr (GBytes) pdf = NULL;

  program_start_club ();
  program_run ((ProgramSetup){ 0 }, "print", CLUB, "week", "--rosters", "-o", "week.pdf", NULL);
  pdf = program_read ("week.pdf");
  g_assert_cmpmem (g_bytes_get_data (pdf, NULL), 5, "%PDF-", 5);
}

static void
test_no_font_is_an_error (void)
{
  static const char *const commands[][6] = {
    { "print", CLUB, "standings", "-o", "out.pdf" },
    { "print", CLUB, "book", "-o", "out.pdf" },
    { "reference", "-o", "out.pdf" },
    { "publish", CLUB, "site" },
    { "publish", CLUB, "out.html", "--one-file" },
    { "export", CLUB, "--format", "map-png", "-o", "out.png" },
    { "export", CLUB, "--format", "map-svg", "-o", "out.svg" },
  };
  g_autofree char *fonts = program_path ("fonts.conf");

  program_start_club ();
  program_write ("fonts.conf", "<fontconfig><cachedir>.</cachedir></fontconfig>");
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++) {
    const char *const *words = commands[i];
    const ProgramRun *run = program_run ((ProgramSetup){ .fonts = fonts, .status = 1 }, words[0],
                                         words[1], words[2], words[3], words[4], words[5], NULL);

    assert_contains (run->err, "No font could be found");
    g_assert_cmpuint (program_count_files (), ==, 2);
  }
  assert_contains (program_run ((ProgramSetup){ .fonts = fonts }, "show", CLUB, NULL)->out, "Able");
}

int
main (int argc, char **argv)
{
  program_init (&argc, &argv);
  g_test_add_func ("/export/actions-rebuild-the-campaign", test_actions_rebuild_the_campaign);
  g_test_add_func ("/export/a-force-or-a-battle-is-picked", test_a_force_or_a_battle_is_picked);
  g_test_add_func ("/export/mistakes-write-nothing", test_mistakes_write_nothing);
  g_test_add_func ("/export/a-copy-says-where-it-is", test_a_copy_says_where_it_is);
  g_test_add_func ("/export/the-week-is-printed", test_the_week_is_printed);
  g_test_add_func ("/command/export/no-font-is-an-error", test_no_font_is_an_error);

  return g_test_run ();
}
