/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/app/program.h"

static void
test_state_after_a_battle (void)
{
  const char *state;

  program_start_club ();
  program_applies ("{'do': 'battle', 'id': 30, 'winner': 1, 'dice': {'territory': [5]}, 'forces': ["
                   "{'force': 'Süd', 'units': [{'unit': 'Rifles', 'lost': 2, 'deeds': {'shot': 2},"
                   " 'dice': {'survival': [6, 5]}}]},"
                   "{'force': 'Able', 'units': [{'unit': 'Scouts', 'lost': 5,"
                   " 'dice': {'survival': [1, 2, 3, 4, 5]}}]}]}");

  state = program_state ();
  assert_json (state, "$.forces[*].id", "10,20");
  assert_json (state, "$.forces[*].player", "'Jo',''");
  assert_json (state, "$.forces[*].place", "1,2");
  assert_json (state, "$.forces[*].wins", "1,0");
  assert_json (state, "$.forces[*].draws", "0,0");
  assert_json (state, "$.forces[*].losses", "0,1");
  assert_json (state, "$.forces[*].supply_used", "28,0");
  assert_json (state, "$.forces[0].units",
               "[{'id':11,'name':'Rifles','type':'Rifle squad','kind':'squad',"
               "'quality':'inexperienced','rank':null,'men':4,'vacancies':1,'cost':28,'xp':3,"
               "'xp_earned':3,'skills':[],'scars':[],'waiting':false,'equipment':[],'notes':''}]");
  assert_json (state, "$.forces[1].units", "[]");
  assert_json (state, "$.forces[1].fallen[*].name", "'Scouts'");
  assert_json (state, "$.battles[*].id", "30");
  assert_json (state, "$.battles[0].forces[*].units", "[11],[21]");
}

static void
test_one_force_by_name_or_id (void)
{
  program_start_club ();

  assert_json (succeeds ("show", CLUB, "SÜD", "--json"), "$.forces[*].name", "'Süd'");
  assert_json (succeeds ("show", CLUB, "20", "--json"), "$.forces[*].name", "'Able'");
  assert_contains (is_refused ("show", CLUB, "Nörd"), "Nörd");
}

static void
test_in_words (void)
{
  const char *text;

  program_start_club ();

  text = succeeds ("show", CLUB);
  assert_contains (text, "Süd");
  assert_contains (text, "Able");

  text = succeeds ("show", CLUB, "Able");
  assert_contains (text, "Scouts");
  g_assert_null (strstr (text, "Rifles"));
}

/* What one of Poppler's tools, given @option, says of out.pdf. */
static void
assert_pdf (const char *tool, const char *option, const char *part)
{
  g_autofree char *path = program_path ("out.pdf");
  g_autoptr (GSubprocess) process =
    g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, tool, path, option, NULL);
  g_autofree char *text = NULL;

  if (process == NULL) {
    g_test_skip ("Poppler’s tools are not installed.");
    return;
  }

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &text, NULL, NULL));
  assert_contains (text, part);
}

/* Five men at 7 points, and a 13-point mortar. */
static void
test_one_total_after_a_rearm (void)
{
  program_start_club ();
  program_applies ("{'do': 'rearm', 'force': 'Süd', 'unit': 'Rifles', 'equipment': [{'name': "
                   "'Mortar', 'points': 13}]}");

  assert_json (program_state (), "$.forces[0].supply_used", "48");
  assert_contains (succeeds ("show", CLUB, "Süd"), "48");
  g_assert_cmpstr (succeeds ("print", CLUB, "roster", "Süd", "-o", "out.pdf"), ==, "");
  assert_pdf ("pdftotext", "-", "48");
}

static void
test_a_noncharacter_spoils_no_document (void)
{
  program_start_club ();
  program_applies ("{'do': 'rename-campaign', 'name': 'League \\uffff'}\n{'do': 'add-force', "
                   "'force': 'Odd \\ufdd0 One'}");

  g_assert_cmpstr (succeeds ("print", CLUB, "standings", "-o", "out.pdf"), ==, "");
  assert_pdf ("pdftotext", "-", "Odd");
  assert_contains (succeeds ("publish", CLUB, "site"), "site");
}

static void
test_print_each_sheet (void)
{
  program_start_club ();
  program_applies (program_battle);

  g_assert_cmpstr (succeeds ("print", CLUB, "roster", "Süd", "-o", "out.pdf"), ==, "");
  assert_pdf ("pdftotext", "-", "Rifles");
  assert_pdf ("pdfinfo", NULL, "(A4)");

  g_assert_cmpstr (succeeds ("print", CLUB, "battle", "30", "-o", "out.pdf"), ==, "");
  assert_pdf ("pdftotext", "-", "Scouts");

  g_assert_cmpstr (succeeds ("print", CLUB, "standings", "--paper", "letter", "-o", "out.pdf"), ==,
                   "");
  assert_pdf ("pdftotext", "-", "Standings");
  assert_pdf ("pdfinfo", NULL, "(letter)");
}

static void
test_print_wrongly (void)
{
  program_start_club ();

  assert_contains (is_misused ("print", CLUB, "standings"), "-o");
  assert_contains (is_misused ("print", CLUB, "poster", "-o", "out.pdf"), "poster");
  assert_contains (is_misused ("print", CLUB, "roster", "-o", "out.pdf"), "followed by FORCE");
  assert_contains (is_misused ("print", CLUB, "standings", "Able", "-o", "out.pdf"), "Able");
  assert_contains (is_misused ("print", CLUB, "battle", "last", "-o", "out.pdf"), "last");
  assert_contains (is_misused ("print", CLUB, "standings", "--paper", "a3", "-o", "out.pdf"), "a3");

  assert_contains (is_refused ("print", CLUB, "roster", "Baker", "-o", "out.pdf"), "Baker");
  assert_contains (is_refused ("print", CLUB, "battle", "11", "-o", "out.pdf"), "no battle 11");
  assert_contains (is_refused ("print", CLUB, "standings", "-o", "absent/out.pdf"), "out.pdf");
  g_assert_cmpuint (program_count_files (), ==, 1);
}

static void
test_print_spares_the_campaign (void)
{
  g_autoptr (GBytes) before = NULL;

  program_start_club ();
  before = program_read (CLUB);

  assert_contains (is_refused ("print", CLUB, "standings", "-o", CLUB), CLUB);
  assert_unchanged (CLUB, before);
}

static void
test_reference (void)
{
  assert_contains (succeeds ("reference"), "Combat Jump");
  assert_contains (succeeds ("reference", "great-war"), "Unreliable");
  assert_contains (succeeds ("reference", "awful", "miss"), "double 6");
  assert_contains (is_refused ("reference", "zeppelin"), "zeppelin");

  program_start_club ();
  g_assert_null (strstr (succeeds ("reference", "--campaign", CLUB), "Combat Jump"));
}

static void
test_publish (void)
{
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) page = NULL;

  program_start_club ();
  before = program_read (CLUB);

  assert_contains (is_refused ("publish", CLUB, CLUB), "Could not publish");
  assert_contains (is_refused ("publish", CLUB, CLUB, "--one-file"), "campaign");
  g_assert_cmpuint (program_count_files (), ==, 1);

  assert_contains (succeeds ("publish", CLUB, "."), "index.html");
  page = program_read ("index.html");
  assert_contains (g_bytes_get_data (page, NULL), "Süd");
  assert_unchanged (CLUB, before);
}

int
main (int argc, char **argv)
{
  program_init (&argc, &argv);

  g_test_add_func ("/command/show/state-after-a-battle", test_state_after_a_battle);
  g_test_add_func ("/command/show/one-force-by-name-or-id", test_one_force_by_name_or_id);
  g_test_add_func ("/command/show/in-words", test_in_words);
  g_test_add_func ("/command/show/print-each-sheet", test_print_each_sheet);
  g_test_add_func ("/command/show/one-total-after-a-rearm", test_one_total_after_a_rearm);
  g_test_add_func ("/command/show/noncharacter", test_a_noncharacter_spoils_no_document);
  g_test_add_func ("/command/show/print-wrongly", test_print_wrongly);
  g_test_add_func ("/command/reference", test_reference);
  g_test_add_func ("/command/show/print-spares-the-campaign", test_print_spares_the_campaign);
  g_test_add_func ("/command/show/publish", test_publish);

  return g_test_run ();
}
