/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Rosters in .xlsx and .ods files, in other people's CSV, and in Orbat's own. */

#include <archive.h>
#include <archive_entry.h>

#include "core/import/content.h"
#include "core/import/roster/cells.h"
#include "core/import/roster/workbook.h"
#include "core/output/exports/csv.h"
#include "tests/support/story.h"

static const OrbatRosterUnit *
roster_unit (const OrbatRoster *roster, guint index)
{
  return roster->units->pdata[index];
}

/* @members is a path and its text by turns, and then NULL. */
static GBytes *
zip (const char *const *members)
{
  gsize room = 1 << 20;
  char *data = g_malloc (room);
  struct archive *archive = archive_write_new ();
  size_t size;

  archive_write_set_format_zip (archive);
  archive_write_open_memory (archive, data, room, &size);
  for (; *members != NULL; members += 2) {
    struct archive_entry *entry = archive_entry_new ();

    archive_entry_set_pathname (entry, members[0]);
    archive_entry_set_filetype (entry, AE_IFREG);
    archive_write_header (archive, entry);
    archive_write_data (archive, members[1], strlen (members[1]));
    archive_entry_free (entry);
  }
  archive_write_free (archive);
  return g_bytes_new_take (data, size);
}

static GBytes *
make_ods (const char *tables)
{
  g_autofree char *content =
    g_strconcat ("<document><body><spreadsheet>", tables, "</spreadsheet></body></document>", NULL);

  return zip ((const char *[]){ "content.xml", content, "META-INF/manifest.xml", "<m/>", NULL });
}

static GBytes *
make_xlsx (const char *rows)
{
  g_autofree char *sheet = g_strconcat (
    "<worksheet><sheetData><row><c t='s'><v>0</v></c><c r='C1' t='s'><v>1</v></c></row>", rows,
    "</sheetData></worksheet>", NULL);

  return zip ((const char *[]){
    "xl/workbook.xml",
    "<workbook><sheets><sheet name='Old' state='hidden' id='a'/><sheet name='Chart' id='c'/>"
    "<sheet name='Army' id='a'/></sheets></workbook>",
    "xl/_rels/workbook.xml.rels",
    "<r><Relationship Id='a' Type='x/worksheet' Target='/xl/one.xml'/>"
    "<Relationship Id='s' Type='x/sharedStrings' Target='words.xml'/></r>",
    "xl/words.xml",
    "<sst><si><r><t>Un</t></r><r><t>it</t></r><rPh><t>x</t></rPh></si><si><t>Points</t></si></sst>",
    "xl/one.xml", sheet, NULL });
}

#define TEXT(text) "<table-cell><p>" text "</p></table-cell>"
#define HEADINGS "<table-row>" TEXT ("Unit") TEXT ("Points") "</table-row>"
#define UNIT(name, points) TEXT (name) "<table-cell value='" points "'><p>€</p></table-cell>"
#define SHEET(name, rows) "<table name='" name "'>" rows "</table>"
#define ROW(cells) "<table-row>" cells "</table-row>"

/* Takes @bytes. */
static void
assert_refused (GBytes *bytes, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (orbat_roster_read (bytes, NULL, &error));
  assert_contains (error->message, words);
  g_bytes_unref (bytes);
}

static void
test_saved_files (void)
{
  static const struct {
    const char *name;
    int total;
    guint units;
    int men[4];
  } files[] = {
    { "club.xlsx", 241, 4, { 1, 8, 10, 2 } },    { "club.ods", 241, 4, { 1, 8, 10, 2 } },
    { "cost-and-total.csv", 333, 2, { 10, 1 } }, { "german-spreadsheet.csv", 555, 2 },
    { "quoted-nickname.tsv", 395, 4 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "import/sheets", files[i].name, NULL);
    g_autoptr (GError) error = NULL;
    OrbatContent content;
    g_autoptr (GBytes) bytes = orbat_content_load (path, &content, &error);
    g_autoptr (OrbatRoster) roster = bytes ? orbat_roster_read (bytes, NULL, &error) : NULL;

    g_assert_no_error (error);
    g_assert_cmpint (orbat_roster_get_total (roster), ==, files[i].total);
    g_assert_cmpuint (roster->units->len, ==, files[i].units);
    for (guint j = 0; j < files[i].units && files[i].men[j] > 0; j++) {
      g_assert_cmpint (roster_unit (roster, j)->men, ==, files[i].men[j]);
      g_assert_cmpuint (roster_unit (roster, j)->equipment->len, ==, 0);
    }
    g_assert_cmpint (roster_unit (roster, 0)->waiting, ==, *files[i].name == 'g');
  }
}

static void
test_xlsx_cells (void)
{
  g_autoptr (GBytes) bytes =
    make_xlsx ("<row r='4'><c t='inlineStr'><is><t>\"Lucky\" &amp; co</t></is></c>"
               "<c r='C4'><f>50*1.1</f><v>55.000000000000007</v></c></row>"
               "<row r='1048576'><c r='XFD1048576' s='1'/></row>");
  g_autoptr (OrbatRoster) roster = orbat_roster_read (bytes, NULL, NULL);

  g_assert_cmpuint (roster->units->len, ==, 1);
  g_assert_cmpstr (roster_unit (roster, 0)->name, ==, "\"Lucky\" & co");
  g_assert_cmpint (roster_unit (roster, 0)->points, ==, 55);

  assert_refused (
    make_xlsx ("<row r='7'><c t='str'><v>A</v></c><c r='C7' t='e'><v>#REF!</v></c></row>"),
    "Row 7: Cannot read “#REF!”");
  assert_refused (make_xlsx ("<row><c t='str'><v>A</v></c><c r='C2'><v>1.125</v></c></row>"),
                  "whole number");
}

static void
test_sheets (void)
{
  g_autoptr (GBytes) bytes = make_ods (
    SHEET ("Notes", ROW (TEXT ("Bring 500 pts"))) SHEET ("Blank", "")
      SHEET ("Red", HEADINGS ROW (UNIT ("Able<s/><span>One</span>", "70")))
        SHEET ("Blue", HEADINGS
               "<table-row number-rows-repeated='2'>" UNIT ("Baker", "40") "</table-row>"));
  g_autoptr (OrbatRoster) first = orbat_roster_read (bytes, NULL, NULL);
  g_autoptr (OrbatRoster) blue = orbat_content_read_roster (bytes, NULL, "blue", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (roster_unit (first, 0)->name, ==, "Able One");
  assert_contains ((char *) first->warnings->pdata[first->warnings->len - 1], "sheet “Red”");
  g_assert_cmpint (orbat_roster_get_total (blue), ==, 80);
  g_assert_null (orbat_content_read_roster (bytes, NULL, "Green", &error));
  assert_contains (error->message, "Notes, Red, Blue.");
}

static void
test_limits (void)
{
  g_autofree char *spaces = g_strnfill (17 << 20, ' ');
  g_autoptr (GBytes) styled = make_ods (
    SHEET ("A", HEADINGS ROW (UNIT (
                  "Able", "70")) "<table-row number-rows-repeated='1048570'>"
                                 "<table-cell number-columns-repeated='1000000'/></table-row>"));
  g_autoptr (OrbatRoster) roster = orbat_roster_read (styled, NULL, NULL);

  g_assert_cmpint (orbat_roster_get_total (roster), ==, 70);
  assert_refused (make_ods (SHEET ("A", HEADINGS "<table-row number-rows-repeated='1000000'>" UNIT (
                                          "A", "1") "</table-row>")),
                  "at most 20000 rows");
  assert_refused (
    make_ods (SHEET ("A", ROW ("<table-cell number-columns-repeated='1000000' value='1'/>"))),
    "1000 columns");
  assert_refused (make_ods (spaces), "unpacks to more than");
  assert_refused (make_ods ("<table>"), "damaged");
  assert_refused (make_ods (SHEET ("A", "")), "empty");
}

static void
test_other_kinds (void)
{
  static const char *const kinds[][2] = {
    { "{\\rtf1\\ansi Rifle squad 70}", "RTF" },
    { "\x89PNG\r\n", "picture" },
    { "\xff\xd8\xff\xe0", "picture" },
    { "\xd0\xcf\x11\xe0\xa1\xb1", ".xls" },
    { "%PDF-1.4", "PDF" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    assert_refused (g_bytes_new (kinds[i][0], strlen (kinds[i][0])), kinds[i][1]);
}

static void
test_running_total (void)
{
  g_autoptr (OrbatRoster) roster =
    orbat_roster_read_text ("Unit,Cost,Total\nA,100,100\nB,50,150\nSum,150,150", NULL);

  g_assert_cmpint (roster_unit (roster, 1)->points, ==, 50);
}

static void
test_lists_in_a_cell (void)
{
  static const char *const items[] = { "Mortar 3\"", "Smoke, white", "\"A\"; b|c", "2 × SMG" };
  g_autoptr (GString) cell = g_string_new (NULL);
  g_autoptr (GPtrArray) read = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (items); i++)
    orbat_cell_append_item (cell, items[i]);
  read = orbat_cell_list_items (cell->str);
  g_assert_cmpuint (read->len, ==, G_N_ELEMENTS (items));
  for (guint i = 0; i < read->len; i++)
    g_assert_cmpstr (read->pdata[i], ==, items[i]);
}

static void
test_export_reads_back (void)
{
  static const char *const names[] = { "'Ard Boys", "Total", "Subtotal", "a;b, c" };
  g_autoptr (Story) story = story_new ();
  g_autoptr (GBytes) commas = NULL;
  g_autoptr (GBytes) semicolons = NULL;
  g_autoptr (OrbatRoster) sent = orbat_roster_read_text (
    "Unit,Kind,Quality,Men,Points,Equipment\n'Ard Boys,team,inexp,2,20,\"Smoke, white;\"\n"
    "Total,team,inexp,2,20\nSubtotal,team,inexp,2,20\n\"a;b, c\",team,inexp,2,20",
    NULL);
  g_autoptr (GPtrArray) actions = NULL;
  char *csv;

  story_do (story, "'do': 'add-force', 'force': 'Sum'");
  actions = orbat_roster_to_actions (sent, story->campaign, story->campaign->forces->pdata[0],
                                     ORBAT_QUALITY_ACCEPT, ORBAT_SUPPLY_GRANT, NULL);
  for (guint i = 0; i < actions->len; i++)
    story_apply (story, actions->pdata[i]);
  csv = orbat_csv_of_units (story->campaign, 0);
  commas = g_bytes_new_take (csv, strlen (csv));
  semicolons = orbat_csv_with_semicolons (commas);
  g_assert_cmpmem ((const char *) g_bytes_get_data (semicolons, NULL) + 3, 11, "Force;Unit;", 11);

  for (int i = 0; i < 2; i++) {
    g_autoptr (OrbatRoster) roster = orbat_roster_read (i ? semicolons : commas, NULL, NULL);

    g_assert_cmpuint (roster->units->len, ==, G_N_ELEMENTS (names));
    for (guint j = 0; j < G_N_ELEMENTS (names); j++)
      g_assert_cmpstr (roster_unit (roster, j)->name, ==, names[j]);
    g_assert_cmpstr (roster_unit (roster, 0)->equipment->pdata[0], ==, "Smoke, white");
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/workbooks/saved-files", test_saved_files);
  g_test_add_func ("/workbooks/xlsx-cells", test_xlsx_cells);
  g_test_add_func ("/workbooks/sheets", test_sheets);
  g_test_add_func ("/workbooks/limits", test_limits);
  g_test_add_func ("/workbooks/other-kinds", test_other_kinds);
  g_test_add_func ("/workbooks/running-total", test_running_total);
  g_test_add_func ("/workbooks/lists-in-a-cell", test_lists_in_a_cell);
  g_test_add_func ("/workbooks/export-reads-back", test_export_reads_back);
  return g_test_run ();
}
