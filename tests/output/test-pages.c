/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How sheets fall on pages. Reading a PDF back also checks its margins. */

#include "core/output/paper/pages.h"
#include "core/output/paper/strip.h"
#include "core/output/pictures/picture.h"
#include "core/output/sheets/pack.h"
#include "core/output/sheets/sheet-content.h"
#include "tests/support/pdf.h"
#include "tests/support/story.h"

/* Gives Red a unit called "Unit 01" and so on, whose skills are the first of its table. */
static void
add_unit (Story *story, int number, const char *type, int skills)
{
  g_autofree char *name = g_strdup_printf ("Unit %02d", number);

  story_add_unit (story, "Red", name, type, 0);
  for (int i = 1; i <= skills; i++) {
    story_earn (story, name, 5 * i);
    story_do (story, "'do': 'buy-skill', 'force': 'Red', 'unit': '%s'", name);
  }
}

static OrbatSheet *
muster_everyone (Story *story)
{
  GPtrArray *units = story_force (story, "Red")->units;
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < units->len; i++)
    g_string_append_printf (ids, "%s%d", i > 0 ? "," : "", ((OrbatUnit *) units->pdata[i])->id);

  /* The twelfth mission has the longest objective. */
  story_do (story,
            "'do': 'plan-battle', 'points': 500, 'scenario': 'Hold Until Relieved', 'forces': ["
            "{'force': 'Red', 'mission': 12, 'units': [%s]}, {'force': 'Blue', 'units': []}]",
            ids->str);
  return orbat_sheet_new_battle (story->campaign, story_last_battle (story)->id);
}

static OrbatSheet *
roster_new (Story *story)
{
  return orbat_sheet_new_roster (story->campaign, story_force (story, "Red")->id);
}

/* Each of Red's pages must hold as many last skills as it holds units. */
static void
assert_units_whole (GStrv pages, guint n_pages, int n_units)
{
  int total = 0;

  g_assert_cmpuint (n_pages, >, 1);
  for (guint i = 0; i < n_pages; i++) {
    g_autofree char *header = g_strdup_printf ("Red · Week 1 Page %u of %u", i + 1, n_pages);
    int units = count_occurrences (pages[i], "Unit ");

    assert_contains (pages[i], header);
    g_assert_cmpint (count_occurrences (pages[i], "Stubborn"), ==, units);
    g_assert_cmpint (count_occurrences (pages[i], "begin in Ambush."), ==, units);
    g_assert_cmpint (count_occurrences (pages[i], "Tough Fighter"), ==, units);
    g_assert_null (strstr (pages[i], "continued"));
    total += units;
  }
  g_assert_cmpint (total, ==, n_units);
}

static void
test_overflow (gconstpointer data)
{
  OrbatPaper paper = GPOINTER_TO_INT (data);
  g_autoptr (Story) story = story_new ();
  g_autoptr (OrbatSheet) roster = NULL;
  g_autoptr (OrbatSheet) battle = NULL;
  g_auto (GStrv) roster_pages = NULL;
  g_auto (GStrv) battle_pages = NULL;

  story_set (story, "start-supply", "1000");
  story_add_force (story, "Red", "Germany");
  story_add_force (story, "Blue", "Great Britain");
  for (int i = 1; i <= 25; i++)
    add_unit (story, i, "Rifle squad", 3);
  roster = roster_new (story);
  battle = muster_everyone (story);
  roster_pages = pdf_read_pages (roster, paper);
  battle_pages = pdf_read_pages (battle, paper);

  assert_units_whole (roster_pages, g_strv_length (roster_pages), 25);
  assert_units_whole (battle_pages, g_strv_length (battle_pages) - 1, 25);
}

static void
test_muster_fits_one_page (gconstpointer data)
{
  /* 35 + 23 + 4 × 35 + 35 + 42 + 24 + 40 + 81 + 71 = 491 points. */
  const char *types[] = { "Officer",      "Medic",          "Rifle squad",        "Rifle squad",
                          "Rifle squad",  "Rifle squad",    "Medium machine gun", "Bazooka",
                          "Light mortar", "Light howitzer", "Armoured car",       "Half-track" };
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (OrbatSheet) sheet = NULL;
  g_auto (GStrv) pages = NULL;

  for (int i = 0; i < (int) G_N_ELEMENTS (types); i++)
    add_unit (story, i + 1, types[i], 1);
  sheet = muster_everyone (story);
  pages = pdf_read_pages (sheet, GPOINTER_TO_INT (data));

  assert_contains (pages[0], "Page 1 of 1");
  assert_contains (pages[0], "Points 491 / 500 Order dice 12");
  g_assert_cmpint (count_occurrences (pages[0], "Unit "), ==, 12);
}

static OrbatSheet *
roster_with_note (const char *piece, int times)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (GString) note = g_string_new (NULL);

  for (int i = 0; i < times; i++)
    g_string_append (note, piece);
  for (int i = 1; i <= 8; i++)
    add_unit (story, i, "Rifle squad", 0);
  story_do (story, "'do': 'note', 'force': 'Red', 'unit': 'Unit 08', 'text': '%s'", note->str);
  return roster_new (story);
}

static void
test_long_note_stays_with_its_unit (void)
{
  g_autoptr (OrbatSheet) sheet = roster_with_note ("officially ", 182);
  g_auto (GStrv) pages = pdf_read_pages (sheet, ORBAT_PAPER_LETTER);

  g_assert_cmpuint (g_strv_length (pages), ==, 2);
  assert_contains (pages[1], "Unit 08");
  g_assert_cmpint (count_occurrences (pages[1], "officially"), ==, 182);
}

static void
test_longer_note_flows_on (void)
{
  g_autoptr (OrbatSheet) sheet = roster_with_note ("Dear diary\\n", 300);
  g_autofree char *text = pdf_read_text (sheet, ORBAT_PAPER_A4);

  g_assert_cmpint (count_occurrences (text, "Dear diary"), ==, 300);
  assert_contains (text, "Unit 08 (continued)");
}

static void
test_unbroken_text_wraps (void)
{
  g_autoptr (OrbatSheet) sheet = roster_with_note ("Q", 2000);
  g_autofree char *text = pdf_read_text (sheet, ORBAT_PAPER_A4);

  g_assert_cmpint (count_occurrences (text, "Q"), ==, 2000);
  g_assert_null (strstr (text, "Q-"));
  g_assert_null (strstr (text, "Q‐"));
}

static void
test_longest_names_wrap (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autofree char *force = g_strnfill (ORBAT_MAX_NAME, 'Q');
  g_autofree char *unit = g_strnfill (ORBAT_MAX_NAME, 'Z');
  int id = story_force (story, "Red")->id;
  g_autoptr (OrbatSheet) sheet = NULL;
  g_autofree char *text = NULL;

  story_add_unit (story, "Red", unit, "Rifle squad", 0);
  story_do (story, "'do': 'rename', 'force': 'Red', 'name': '%s'", force);
  sheet = orbat_sheet_new_roster (story->campaign, id);
  text = pdf_read_text (sheet, ORBAT_PAPER_A4);

  /* The force is named in the header and in the title. */
  g_assert_cmpint (count_occurrences (text, "Q"), ==, 2 * (gint64) ORBAT_MAX_NAME);
  g_assert_cmpint (count_occurrences (text, "Z"), ==, ORBAT_MAX_NAME);
}

static void
test_long_table_repeats_its_head (void)
{
  g_autoptr (Story) story = story_new ();
  g_autoptr (OrbatSheet) sheet = NULL;
  g_auto (GStrv) pages = NULL;
  int total = 0;

  for (int i = 0; i < 40; i++) {
    g_autofree char *name = g_strdup_printf ("Company %d", i);

    story_add_force (story, name, "Finland");
  }
  sheet = orbat_sheet_new_standings (story->campaign);
  pages = pdf_read_pages (sheet, ORBAT_PAPER_A4);

  g_assert_cmpuint (g_strv_length (pages), >, 1);
  for (char **page = pages; *page != NULL; page++) {
    if (strstr (*page, "Player of") != NULL)
      assert_contains (*page, "Place Force Battles Won Drawn Lost Territory");
    g_assert_cmpint (count_occurrences (*page, "Player of"), ==,
                     count_occurrences (*page, "Finland"));
    total += count_occurrences (*page, "Finland");
  }
  g_assert_cmpint (total, ==, 40);
}

/* A dark theme hands over a pale source. */
static void
test_ink_is_black (void)
{
  const int width = 612;
  const int height = 792;
  g_autoptr (OrbatSheet) sheet = roster_with_note ("officially ", 182);
  g_autoptr (OrbatPages) pages = orbat_pages_new (sheet, width, height);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  int inked = 0;

  cairo_set_source_rgb (cr, 0.9, 0.9, 1);
  orbat_pages_draw (pages, 0, cr);
  cairo_surface_flush (surface);
  for (int i = 0; i < width * height; i++) {
    g_assert_cmphex (pixels[i] & 0xffffff, ==, 0);
    inked += pixels[i] != 0;
  }
  g_assert_cmpint (inked, >, 0);
  g_assert_cmpint (inked, <, width * height / 4);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_headings_keep_their_words (void)
{
  g_autoptr (Story) story = story_new ();
  g_autoptr (OrbatSheet) sheet = orbat_sheet_new ("Tabelle");
  OrbatSection *section = orbat_sheet_add_section (sheet, story->campaign, NULL, 1, "Tabelle", "");
  OrbatBlock *table = orbat_blocks_add (section->blocks, ORBAT_BLOCK_TABLE, "");
  const char *const headings[] = { "Durchschlag", "Gefecht", "Unentschieden", "Punkte" };
  g_autofree char *text = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (headings); i++) {
    orbat_block_add_column (table, headings[i], i == 1 ? 97 : 1, i > 1);
    orbat_block_add_phrase (table, "", "1");
  }
  text = pdf_read_text (sheet, ORBAT_PAPER_A4);
  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    assert_contains (text, headings[i]);
}

static void
test_chart_keeps_long_names (void)
{
  g_autoptr (Story) story = story_new ();
  PangoContext *context = orbat_text_context_new ();

  story_do (story, "'do': 'add-force', 'force': 'The Queen’s Own Royal West Kent Regiment'");
  for (int width = 360; width <= 900; width += 540) {
    g_autoptr (OrbatPicture) chart =
      orbat_picture_new (ORBAT_PICTURE_CHART, story->campaign, context, 12, width, 280);

    for (guint i = 0; i < chart->labels->len; i++)
      g_assert_false (pango_layout_is_ellipsized (((OrbatLabel *) chart->labels->pdata[i])->text));
  }
  g_object_unref (context);
}

static void
test_price_difference_is_no_equipment (void)
{
  g_autoptr (Story) story = story_new ();
  g_autoptr (OrbatSheet) roster = NULL;
  g_autofree char *text = NULL;

  story_do (story, "'do': 'add-force', 'force': 'Red'");
  story_do (story,
            "'do': 'add-unit', 'force': 'Red', 'unit': 'Scouts', 'profile': {'type': 'Scouts',"
            " 'kind': 'squad', 'men': 5, 'price': {'inexperienced': 35}}, 'equipment': ["
            "{'name': 'Roster’s price difference', 'points': 4}, {'name': 'Skis', 'points': 2}]");
  roster = roster_new (story);
  text = pdf_read_text (roster, ORBAT_PAPER_A4);
  assert_contains (text, "Equipment Skis");
  g_assert_null (strstr (text, "price difference"));
}

/* Red has a unit, so its scenario takes a second page. Green has none, and so has room for it. */
static void
test_two_sided (gconstpointer paper)
{
  const char *const expected[] = { "Pairings",       "", "Red · Week 1", "Burn the ferry",
                                   "Hold the ferry", "", "Standings",    "",
                                   "not planned",    "" };
  g_autoptr (Story) story = story_new ();
  g_autoptr (OrbatSheet) pack = NULL;
  g_auto (GStrv) pages = NULL;

  story_do (story, "'do': 'add-force', 'force': 'Red'");
  story_do (story, "'do': 'add-force', 'force': 'Green'");
  add_unit (story, 1, "Rifle squad", 0);
  story_do (story, "'do': 'write-scenario', 'name': 'Ferry', "
                   "'attacker_briefing': 'Burn the ferry', 'defender_briefing': 'Hold the ferry'");
  story_do (story, "'do': 'plan-battle', 'scenario': 'Ferry', "
                   "'forces': [{'force': 'Red'}, {'force': 'Green'}]");
  pack = orbat_sheet_new_pack (story->campaign, ORBAT_PACK_USUAL, 1);
  pack->two_sided = TRUE;
  pages = pdf_read_pages (pack, GPOINTER_TO_INT (paper));

  g_assert_cmpuint (g_strv_length (pages), ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++) {
    g_autofree char *words = g_utf8_casefold (pages[i], -1);
    g_autofree char *part = g_utf8_casefold (expected[i], -1);

    assert_contains (words, part);
    g_assert_cmpint (*words == '\0', ==, *part == '\0');
  }
}

int
main (int argc, char **argv)
{
  gconstpointer a4 = GINT_TO_POINTER (ORBAT_PAPER_A4);
  gconstpointer letter = GINT_TO_POINTER (ORBAT_PAPER_LETTER);

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/pages/overflow/a4", a4, test_overflow);
  g_test_add_data_func ("/pages/overflow/letter", letter, test_overflow);
  g_test_add_data_func ("/pages/muster-fits-one-page/a4", a4, test_muster_fits_one_page);
  g_test_add_data_func ("/pages/muster-fits-one-page/letter", letter, test_muster_fits_one_page);
  g_test_add_data_func ("/pages/two-sided/a4", a4, test_two_sided);
  g_test_add_data_func ("/pages/two-sided/letter", letter, test_two_sided);
  g_test_add_func ("/pages/long-note-stays-with-its-unit", test_long_note_stays_with_its_unit);
  g_test_add_func ("/pages/longer-note-flows-on", test_longer_note_flows_on);
  g_test_add_func ("/pages/unbroken-text-wraps", test_unbroken_text_wraps);
  g_test_add_func ("/pages/longest-names-wrap", test_longest_names_wrap);
  g_test_add_func ("/pages/long-table-repeats-its-head", test_long_table_repeats_its_head);
  g_test_add_func ("/pages/ink-is-black", test_ink_is_black);
  g_test_add_func ("/pages/headings-keep-their-words", test_headings_keep_their_words);
  g_test_add_func ("/pages/chart-keeps-long-names", test_chart_keeps_long_names);
  g_test_add_func ("/pages/price-difference-is-no-equipment",
                   test_price_difference_is_no_equipment);
  return g_test_run ();
}
