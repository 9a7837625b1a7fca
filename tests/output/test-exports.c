/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <csv.h>
#include <libxml/parser.h>

#include "core/lists/action-reader.h"
#include "core/output/exports/chat.h"
#include "core/output/exports/export.h"
#include "core/output/sheets/pack.h"
#include "tests/output/club.h"
#include "tests/support/desk.h"
#include "tests/support/disk.h"
#include "tests/support/pdf.h"
#include "tests/support/season.h"

static GBytes *
export_bytes (Desk *desk, const char *format, OrbatExportScope scope)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes = orbat_export_find_format (format)->make (desk->document, scope, &error);

  g_assert_no_error (error);
  return bytes;
}

static char *
export_text (Desk *desk, const char *format, int force, int battle)
{
  g_autoptr (GBytes) bytes = export_bytes (desk, format, (OrbatExportScope){ force, battle });

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

/* Actions */

/* Entries are numbered afresh, and nothing else may differ. */
static char *
take_snapshot (Desk *desk)
{
  g_autofree char *entries = desk_query (desk, "SELECT 'UPDATE battle SET entry = ' || entry || "
                                               "' WHERE id = ' || id || ';' FROM battle");
  g_autofree char *snapshot = NULL;

  desk_tamper (desk, "UPDATE battle SET entry = 1");
  snapshot = desk_snapshot (desk);
  desk_tamper (desk, entries);
  return g_strconcat (snapshot, desk_campaign (desk)->rules->xml, NULL);
}

static void
assert_rebuilds (Desk *desk)
{
  g_autoptr (GBytes) bytes = export_bytes (desk, "actions", (OrbatExportScope){ 0 });
  g_autoptr (GPtrArray) actions = orbat_actions_read (bytes, NULL, NULL);
  g_autoptr (Desk) copy = desk_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatChange) change = orbat_document_apply (copy->document, actions, NULL, &error);
  g_autofree char *expected = take_snapshot (desk);
  g_autofree char *rebuilt = take_snapshot (copy);

  g_assert_no_error (error);
  g_assert_cmpstr (rebuilt, ==, expected);
  desk_assert_query (copy, "", "SELECT * FROM die WHERE NOT typed");
}

static void
change_rules (Desk *desk, const char *old, const char *replacement)
{
  g_autofree char *xml = story_replace (desk_campaign (desk)->rules->xml, old, replacement);
  g_autoptr (JsonObject) action = orbat_action_new ("use-rules", 0, 0);

  json_object_set_string_member (action, "xml", xml);
  orbat_change_free (orbat_document_apply_one (desk->document, action, NULL));
}

static void
test_the_demo_rebuilds (void)
{
  g_autoptr (Desk) desk = desk_new_bare ();

  desk->document = orbat_document_create_demo (desk->path, NULL);
  assert_rebuilds (desk);
}

static void
test_any_season_rebuilds (void)
{
  for (guint32 seed = 1; seed <= (g_test_thorough () ? 50 : 5); seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (Desk) desk = desk_new ();

    orbat_document_seed_dice (desk->document, seed);
    season_play (random, desk->document, 3, 2);
    for (int step = 0; step < 60; step++) {
      g_autoptr (JsonObject) action = step % 3 == 2
                                        ? season_invent_correction (random, desk->document)
                                        : season_invent_action (random, desk_campaign (desk));
      g_autoptr (OrbatChange) change = orbat_document_apply_one (desk->document, action, NULL);

      if (change != NULL && step % 7 == 0)
        desk_undo (desk);
      if (step == 30)
        change_rules (desk, "name=\"Shot\" xp=\"1\"", "name=\"Shot\" xp=\"2\"");
    }
    assert_rebuilds (desk);
  }
}

static void
test_a_muster_that_was_put_in_later_does_not_fight (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  int plan = desk_do (desk, "'do': 'plan-battle', 'id': 9, 'forces': [{'force': 1}, {'force': 3}]");

  desk_do (desk, "'do': 'battle', 'plan': 9, 'winner': 1, 'forces': [{'force': 1}, {'force': 3}]");
  desk_do (desk,
           "'do': 'amend', 'entry': %d, 'with': {'do': 'plan-battle', 'forces': [{'force': 1, "
           "'units': ['Rifles']}, {'force': 3}]}",
           plan);
  assert_rebuilds (desk);
}

/* CSV */

static void
cell_cb (void *cell, size_t length, void *rows)
{
  GPtrArray *row = ((GPtrArray *) rows)->pdata[((GPtrArray *) rows)->len - 1];

  g_ptr_array_add (row, g_strndup (length > 0 ? cell : "", length));
}

static void
row_cb (int end, void *rows)
{
  g_ptr_array_add (rows, g_ptr_array_new_with_free_func (g_free));
}

/* It fails the test unless every row is as wide as the headings, and no cell is a formula. */
static GPtrArray *
read_table (Desk *desk, const char *format)
{
  g_autofree char *text = export_text (desk, format, 0, 0);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  struct csv_parser parser;

  g_assert_true (g_str_has_prefix (text, "\ufeff") && g_str_has_suffix (text, "\r\n"));
  row_cb (0, rows);
  csv_init (&parser, CSV_STRICT | CSV_STRICT_FINI);
  g_assert_cmpuint (csv_parse (&parser, text + 3, strlen (text + 3), cell_cb, row_cb, rows), ==,
                    strlen (text + 3));
  g_assert_cmpint (csv_fini (&parser, cell_cb, row_cb, rows), ==, 0);
  csv_free (&parser);
  g_ptr_array_set_size (rows, (int) rows->len - 1);

  for (guint i = 0; i < rows->len; i++) {
    GPtrArray *row = rows->pdata[i];

    g_assert_cmpuint (row->len, ==, ((GPtrArray *) rows->pdata[0])->len);
    for (guint j = 0; j < row->len; j++)
      g_assert_cmpuint (strspn (row->pdata[j], "=+-@\t\r"), ==, 0);
  }
  return rows;
}

static const char *
get_cell (GPtrArray *rows, guint row, const char *heading)
{
  guint column;

  g_assert_true (g_ptr_array_find_with_equal_func (rows->pdata[0], heading, g_str_equal, &column));
  return ((GPtrArray *) rows->pdata[row])->pdata[column];
}

static void
test_commas_line_breaks_and_formulas_stay_in_their_cells (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  g_autoptr (GPtrArray) units = NULL;
  g_autoptr (GPtrArray) standings = NULL;
  g_autoptr (GPtrArray) battles = NULL;

  desk_do (desk, "'scenario': '@home, \\u0027twas', " RED_WINS (""));
  desk_do (desk, "'do': 'rename', 'force': 1, 'unit': 2, 'name': 'Müller & Sons <\\'A\\'>, 1st'\n"
                 "'do': 'rename', 'force': 3, 'unit': 4, 'name': '\\u0027Arry'\n"
                 "'do': 'note', 'force': 1, 'unit': 2, 'text': '-one,\\r\\ntwo\\n\\'three\\''\n"
                 "'do': 'rename', 'force': 1, 'name': '=SUM(A1,A2)'\n"
                 "'do': 'rename', 'force': 3, 'name': 'Blue,\\nand; Grey'");
  units = read_table (desk, "units-csv");
  standings = read_table (desk, "standings-csv");
  battles = read_table (desk, "battles-csv");

  g_assert_cmpuint (units->len, ==, 3);
  g_assert_cmpstr (get_cell (units, 1, "Force"), ==, "'=SUM(A1,A2)");
  g_assert_cmpstr (get_cell (units, 1, "Unit"), ==, "Müller & Sons <\"A\">, 1st");
  g_assert_cmpstr (get_cell (units, 1, "Notes"), ==, "'-one,\r\ntwo\n\"three\"");
  g_assert_cmpstr (get_cell (units, 2, "Unit"), ==, "''Arry");
  g_assert_cmpuint (standings->len, ==, 3);
  g_assert_cmpstr (get_cell (standings, 2, "Force"), ==, "Blue,\nand; Grey");
  g_assert_cmpuint (battles->len, ==, 3);
  g_assert_cmpstr (get_cell (battles, 1, "Scenario"), ==, "'@home, 'twas");
}

static void
test_a_name_is_not_taken_for_a_figure (void)
{
  static const char *const names[][2] = {
    { "007", "'007" }, { "1.10", "'1.10" }, { "1,50", "'1,50" }, { "2E3", "'2E3" },
    { ".50", "'.50" }, { "131", "131" },    { "0", "0" },        { "1. Zug", "1. Zug" },
  };
  g_autoptr (Desk) desk = desk_new_with_forces ();

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (GPtrArray) units = NULL;

    desk_do (desk, "'do': 'rename', 'force': 1, 'unit': 2, 'name': '%s'", names[i][0]);
    units = read_table (desk, "units-csv");
    g_assert_cmpstr (get_cell (units, 1, "Unit"), ==, names[i][1]);
  }
}

/* Red wins 5 territory and Blue half of that, rounded up. Of three Rifles removed, one dies. */
static Desk *
fight (void)
{
  Desk *desk = desk_new_with_forces ();

  desk_do (desk, "'id': 9, 'points': 500, 'dice': {'territory': 5}, " RED_WINS (
                   ", 'lost': 3, 'deeds': {'shot': 2}, 'dice': {'survival': [6, 1, 6]}"));
  return desk;
}

static void
test_the_tables_hold_the_campaign (void)
{
  g_autoptr (Desk) desk = fight ();
  g_autoptr (GPtrArray) units = read_table (desk, "units-csv");
  g_autoptr (GPtrArray) standings = read_table (desk, "standings-csv");
  g_autoptr (GPtrArray) battles = read_table (desk, "battles-csv");

  g_assert_cmpstr (get_cell (units, 1, "Men"), ==, "9");
  g_assert_cmpstr (get_cell (units, 1, "Vacancies"), ==, "1");
  g_assert_cmpstr (get_cell (units, 1, "Points"), ==, "63");
  g_assert_cmpstr (get_cell (standings, 1, "Territory"), ==, "5");
  g_assert_cmpstr (get_cell (standings, 2, "Territory"), ==, "3");
  g_assert_cmpstr (get_cell (standings, 2, "Losses"), ==, "1");
  g_assert_cmpstr (get_cell (battles, 1, "Opponent"), ==, "Blue");
  g_assert_cmpstr (get_cell (battles, 1, "Result"), ==, "win");
  g_assert_cmpstr (get_cell (battles, 2, "Result"), ==, "loss");
  g_assert_cmpstr (get_cell (battles, 1, "Points Fielded"), ==, "70");
  g_assert_cmpstr (get_cell (battles, 1, "Lost"), ==, "3");
  g_assert_cmpstr (get_cell (battles, 1, "Died"), ==, "1");
}

/* Text, the map and the pack */

static void
test_chat_text (void)
{
  g_autoptr (Desk) desk = fight ();
  g_autofree char *standings = export_text (desk, "standings-text", 0, 0);
  g_autofree char *games = export_text (desk, "pairings-text", 0, 0);
  g_autofree char *roster = export_text (desk, "text", 1, 0);
  g_autofree char *aftermath = export_text (desk, "text", 0, 9);

  assert_contains (standings, "1 – Red\n    5 territory · 1 won, 0 drawn, 0 lost\n2 – Blue\n");
  assert_contains (games, "• Red beat Blue\n");
  assert_contains (roster, "• Rifles · 63 points");
  g_assert_null (strstr (roster, "Tommies"));
  g_assert_true (g_str_has_prefix (aftermath, "Red beat Blue\n"));
  assert_contains (aftermath, "\n• Red\n    +5 territory · 3 XP earned · 1 man died\n• Blue\n");
  g_assert_null (strstr (aftermath, "6 1 6"));
  assert_contains (roster, "\n    Can buy: ");
  assert_contains (roster, "\nTo spend: ");
}

static GStrv
split_repeated (const char *piece, int times)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < times; i++)
    g_string_append (text, piece);
  return orbat_chat_make_messages (text->str);
}

static void
test_long_text_is_cut_into_messages (void)
{
  const struct {
    const char *piece;
    int times;
    guint messages;
    long first; /* The characters in the first message. */
  } cases[] = {
    { " \n", 3, 0, 0 },
    { "é", 2000, 1, 2000 },
    { "é", 2001, 2, 2000 },
    { "🎲", 1001, 2, 1000 },
    { "eleven-long ", 200, 2, 166 * 12 - 1 },
    { "• Rifles\n    ten men\n", 100, 2, 95 * 21 - 1 },
    { "Red\nwon\nit\n\n", 400, 3, 166 * 12 - 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (GStrv) messages = split_repeated (cases[i].piece, cases[i].times);

    g_assert_cmpuint (g_strv_length (messages), ==, cases[i].messages);
    if (messages[0] != NULL)
      g_assert_cmpint (g_utf8_strlen (messages[0], -1), ==, cases[i].first);
    for (guint j = 0; messages[j] != NULL; j++)
      g_assert_cmpint (g_utf8_get_char (messages[j]), ==, g_utf8_get_char (cases[i].piece));
  }
}

static void
test_no_line_reads_as_a_numbered_list (void)
{
  g_auto (GStrv) messages = orbat_chat_make_messages ("2. Kompanie beat 1. Zug\n  12. SS\n1.5 men");

  g_assert_cmpstr (messages[0], ==, "\u20602. Kompanie beat 1. Zug\n  \u206012. SS\n1.5 men");
}

static void
test_the_map_is_a_picture (void)
{
  g_autoptr (Desk) desk = fight ();
  g_autoptr (GBytes) png = export_bytes (desk, "map-png", (OrbatExportScope){ 0 });
  g_autofree char *before = export_text (desk, "map-svg", 0, 0);
  g_autofree char *after = NULL;
  xmlDoc *svg;

  g_assert_cmpmem (g_bytes_get_data (png, NULL), 4, "\x89PNG", 4);
  desk_do (desk, "'do': 'rename', 'force': 1, 'name': '<script>&'\n"
                 "'do': 'battle', 'winner': 1, 'forces': [{'force': 1}, {'force': 3}]");
  after = export_text (desk, "map-svg", 0, 0);
  g_assert_cmpuint (strlen (after), >, strlen (before));
  svg = xmlReadDoc ((const xmlChar *) after, NULL, NULL, XML_PARSE_NONET);
  g_assert_cmpstr ((const char *) xmlDocGetRootElement (svg)->name, ==, "svg");
  xmlFreeDoc (svg);
}

static void
test_the_pack_has_pairings_sheets_standings_and_blanks (void)
{
  g_autoptr (Story) story = club_new (6, 1);
  g_autoptr (OrbatSheet) pack = NULL;
  g_auto (GStrv) pages = NULL;

  club_pair (story, "plan-battle");
  story_do (story, "'do': 'postpone-battle', 'plan': %d", story_last_battle (story)->id);
  pack = orbat_sheet_new_pack (story->campaign, ORBAT_PACK_USUAL, 2);
  pages = pdf_read_pages (pack, ORBAT_PAPER_LETTER);

  g_assert_cmpuint (g_strv_length (pages), ==, 1 + 4 + 1 + 2);
  g_assert_cmpint (count_occurrences (pages[0], " v "), >=, 3);
  assert_contains (pages[0], "Postponed");
  for (int i = 0; i < 4; i++) {
    assert_contains (pages[1 + i], club_get_force (story, i)->name);
    assert_contains (pages[1 + i], "Against");
  }
  assert_contains (pages[5], "Most territory leads");
  assert_contains (pages[7], "Armour Kills (3 XP)");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  disk_install ();
  ADD_TEST ("/exports", test_the_demo_rebuilds);
  ADD_TEST ("/exports", test_any_season_rebuilds);
  ADD_TEST ("/exports", test_a_muster_that_was_put_in_later_does_not_fight);
  ADD_TEST ("/exports", test_commas_line_breaks_and_formulas_stay_in_their_cells);
  ADD_TEST ("/exports", test_a_name_is_not_taken_for_a_figure);
  ADD_TEST ("/exports", test_the_tables_hold_the_campaign);
  ADD_TEST ("/exports", test_chat_text);
  ADD_TEST ("/exports", test_long_text_is_cut_into_messages);
  ADD_TEST ("/exports", test_no_line_reads_as_a_numbered_list);
  ADD_TEST ("/exports", test_the_map_is_a_picture);
  ADD_TEST ("/exports", test_the_pack_has_pairings_sheets_standings_and_blanks);
  return g_test_run ();
}
