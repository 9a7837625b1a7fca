/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <sqlite3.h>

#include "tests/app/program.h"

static void
test_named_after_its_file (void)
{
  const char *state;

  assert_contains (succeeds ("new", CLUB), "“club”");

  state = program_state ();
  assert_json (state, "$.name", "'club'");
  assert_json (state, "$.forces", "[]");
  assert_json (state, "$.settings['start-supply']", "500");
  assert_json (state, "$.settings['start-quality']", "'lowest'");
}

static void
test_any_text_in_any_locale (void)
{
  assert_contains (succeeds ("new", "戦役 é.orbat", "--name", "Müller & Sons <\"A\">, 1st"),
                   "戦役 é.orbat");
  assert_json (succeeds ("show", "戦役 é.orbat", "--json"), "$.name",
               "'Müller & Sons <\\'A\\'>, 1st'");
  if (program_takes_any_argument ())
    assert_contains (is_misused ("new", CLUB, "--name", "M\xfcller"), "UTF-8");
}

static void
test_house_rules_from_the_start (void)
{
  const char *state;

  assert_contains (succeeds ("new", CLUB, "--set", "start-supply=750", "--set=skills=choose"),
                   CLUB);
  program_applies ("{'do': 'add-force', 'force': 'Able'}");

  state = program_state ();
  assert_json (state, "$.settings.skills", "'choose'");
  assert_json (state, "$.forces[0].supply_limit", "750");
}

static void
test_bad_setting_leaves_no_file (void)
{
  assert_contains (is_refused ("new", CLUB, "--set", "max-rp=9", "--set", "colour=red"), "colour");
  assert_contains (is_refused ("new", CLUB, "--set", "skills=guess"), "skills");
  assert_contains (is_refused ("new", CLUB, "--demo", "--set", "start-rp=-1"), "start-rp");
  assert_contains (is_misused ("new", CLUB, "--set", "max-rp"), "KEY=VALUE");
  g_assert_cmpuint (program_count_files (), ==, 0);
}

static void
test_never_overwrites (void)
{
  g_autoptr (GBytes) before = NULL;

  program_start_club ();
  before = program_read (CLUB);

  assert_contains (is_refused ("new", CLUB), CLUB);
  assert_contains (is_refused ("new", CLUB, "--demo"), CLUB);
  assert_unchanged (CLUB, before);
}

static void
test_demo_takes_a_name_and_settings (void)
{
  const char *state;

  assert_contains (succeeds ("new", CLUB, "--demo", "--name", "Trial", "--set", "max-rp=9"),
                   "Trial");

  state = program_state ();
  assert_json (state, "$.name", "'Trial'");
  assert_json (state, "$.settings['max-rp']", "9");
  assert_contains (succeeds ("check", CLUB), "is sound");
}

static void
test_check_finds_an_edited_table (void)
{
  g_autofree char *path = program_path (CLUB);
  sqlite3 *database;

  program_start_club ();
  assert_contains (succeeds ("check", CLUB), "is sound");

  g_assert_cmpint (sqlite3_open (path, &database), ==, SQLITE_OK);
  g_assert_cmpint (
    sqlite3_exec (database, "UPDATE unit SET xp = 3, xp_earned = 3", NULL, NULL, NULL), ==,
    SQLITE_OK);
  sqlite3_close (database);

  assert_contains (is_refused ("check", CLUB), "history");
}

static void
test_cut_short_file_is_not_written_to (void)
{
  g_autofree char *path = program_path (CLUB);
  g_autoptr (GBytes) whole = NULL;
  g_autoptr (GBytes) half = NULL;

  program_start_club ();
  whole = program_read (CLUB);
  half = g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) / 2);
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (half, NULL),
                                      (gssize) g_bytes_get_size (half), NULL));

  assert_contains (is_refused ("check", CLUB), "damaged");
  assert_contains (program_refuses ("{'do': 'buy-supply', 'force': 'Able'}"), "damaged");
  assert_unchanged (CLUB, half);
}

static void
test_preset_and_schedule (void)
{
  assert_contains (program_run ((ProgramSetup){ 0 }, "new", "hard.orbat", "--schedule", "from-500",
                                "--set", "supply-follows-week=off", NULL)
                     ->err,
                   "supply-follows-week to on");
  assert_contains (succeeds ("new", CLUB, "--preset", "gentle", "--schedule", "from-250"), "Made");
  assert_json (program_state (), "$.settings['supply-per-battle']", "50");
  assert_json (program_state (), "$.settings['supply-follows-week']", "'on'");
  assert_json (program_state (), "$.settings['start-quality']", "'regular'");
  assert_contains (succeeds ("log", CLUB), "10 weeks");
  assert_contains (is_misused ("new", "other.orbat", "--preset", "harsh"), "gentle");
  assert_contains (is_misused ("new", "other.orbat", "--schedule", "weekly"), "from-500");
}

static void
test_rule_set_in_any_encoding (void)
{
  static const struct {
    const char *encoding;
    const char *declared;
  } savings[] = {
    { "UTF-8", "UTF-8" },        { "UTF-16", "UTF-8" },          { "UTF-16BE", "UTF-16" },
    { "WINDOWS-1252", "UTF-8" }, { "ISO-8859-2", "ISO-8859-2" }, { "UTF-8", "ISO-8859-1" },
  };
  g_autofree char *path = program_path ("ours.xml");
  g_autofree char *ascii = NULL;
  g_autoptr (GString) ours = NULL;

  assert_contains (succeeds ("new", CLUB), "Made");
  ascii =
    g_convert_with_fallback (succeeds ("rules", CLUB), -1, "ASCII", "UTF-8", "?", NULL, NULL, NULL);
  ours = g_string_new (ascii);
  g_string_replace (ours, "name=\"Escalation\"", "name=\"Šumava Süd\"", 1);

  for (guint i = 0; i < G_N_ELEMENTS (savings); i++) {
    g_autoptr (GString) edited = g_string_new (ours->str);
    g_autofree char *campaign = g_strdup_printf ("%u.orbat", i);
    g_autofree char *data = NULL;
    gsize size;

    g_string_replace (edited, "UTF-8", savings[i].declared, 1);
    g_string_replace (edited, "\n", "\r\n", 0);
    data = g_convert (edited->str, -1, savings[i].encoding, "UTF-8", NULL, &size, NULL);
    g_assert_nonnull (data);
    g_assert_true (g_file_set_contents (path, data, (gssize) size, NULL));
    assert_contains (succeeds ("new", campaign, "--rules", "ours.xml"), "Made");
    g_assert_cmpstr (succeeds ("rules", campaign), ==, ours->str);
  }
}

static void
test_mistake_in_a_rule_set (void)
{
  program_write ("ours.xml", "<rule-set name='Ours'>\n\n<settings></setings>\n");
  assert_contains (is_refused ("new", CLUB, "--rules", "ours.xml"), "ours.xml: Line 3: ");
  assert_contains (is_refused ("new", CLUB, "--rules", "absent.xml"),
                   "absent.xml: There is no such file.");
  g_assert_cmpuint (program_count_files (), ==, 1);

  assert_contains (succeeds ("new", CLUB), "Made");
  assert_contains (is_refused ("rules", CLUB, "-o", CLUB), "campaign");
  g_assert_cmpstr (succeeds ("rules", CLUB, "-o", "ours.xml"), ==, "");
  assert_contains (succeeds ("new", "other.orbat", "--rules", "ours.xml"), "Made");
}

static void
test_kinds (void)
{
  const char *state;

  assert_contains (is_misused ("new", CLUB, "--kind", "knockout"), "round-robin");
  assert_contains (succeeds ("new", CLUB, "--kind", "league", "--set", "points-win=5"), "Made");
  state = program_state ();
  assert_json (state, "$.settings.scoring", "'points'");
  assert_json (state, "$.settings.casualties", "'off'");
  assert_json (state, "$.settings['points-win']", "5");
}

static void
test_next_season (void)
{
  g_autoptr (GBytes) before = NULL;
  const char *state;

  program_start_club ();
  program_applies (program_battle);
  before = program_read (CLUB);
  assert_contains (is_misused ("new", "next.orbat", "--keep", "rules"), "--from");
  assert_contains (is_misused ("new", "next.orbat", "--from", CLUB, "--keep", "all"), "veterans");
  assert_contains (is_misused ("new", "next.orbat", "--from", CLUB, "--demo"), "--demo");
  assert_contains (is_refused ("new", "next.orbat", "--from", "lost.orbat"), "lost.orbat");
  assert_contains (is_refused ("new", CLUB, "--from", CLUB), CLUB);

  assert_contains (succeeds ("new", "next.orbat", "--from", CLUB, "--set", "start-supply=750"),
                   "Made");
  state = succeeds ("show", "next.orbat", "--json");
  assert_json (state, "$.forces[*].supply_limit", "750,750");
  assert_json (state, "$.forces[*].units", "[],[]");
  assert_unchanged (CLUB, before);
}

/* Format 1 would be upgraded, were it opened to be written. */
static void
test_veterans_of_format_1 (void)
{
  const char *source = g_test_get_filename (G_TEST_DIST, "store", "versions", "1-demo.orbat", NULL);
  g_autofree char *path = program_path ("old.orbat");
  g_autofree char *bytes = NULL;
  g_autoptr (GBytes) before = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (source, &bytes, &length, NULL));
  g_assert_true (g_file_set_contents (path, bytes, (gssize) length, NULL));
  before = program_read ("old.orbat");

  assert_contains (succeeds ("new", CLUB, "--from", "old.orbat", "--keep", "veterans"), "Made");
  assert_unchanged ("old.orbat", before);
  g_assert_cmpuint (program_count_files (), ==, 2);
  assert_contains (succeeds ("check", CLUB), "sound");
  assert_contains (program_state (), "\"service\"");
}

int
main (int argc, char **argv)
{
  program_init (&argc, &argv);

  g_test_add_func ("/command/new/named-after-its-file", test_named_after_its_file);
  g_test_add_func ("/command/new/any-text-in-any-locale", test_any_text_in_any_locale);
  g_test_add_func ("/command/new/house-rules-from-the-start", test_house_rules_from_the_start);
  g_test_add_func ("/command/new/bad-setting-leaves-no-file", test_bad_setting_leaves_no_file);
  g_test_add_func ("/command/new/never-overwrites", test_never_overwrites);
  g_test_add_func ("/command/new/demo-takes-a-name-and-settings",
                   test_demo_takes_a_name_and_settings);
  g_test_add_func ("/command/new/check-finds-an-edited-table", test_check_finds_an_edited_table);
  g_test_add_func ("/command/new/cut-short-file-is-not-written-to",
                   test_cut_short_file_is_not_written_to);
  g_test_add_func ("/command/new/kinds", test_kinds);
  g_test_add_func ("/command/new/next-season", test_next_season);
  g_test_add_func ("/command/new/veterans-of-format-1", test_veterans_of_format_1);
  g_test_add_func ("/command/new/preset-and-schedule", test_preset_and_schedule);
  g_test_add_func ("/command/new/rule-set-in-any-encoding", test_rule_set_in_any_encoding);
  g_test_add_func ("/command/new/mistake-in-a-rule-set", test_mistake_in_a_rule_set);

  return g_test_run ();
}
