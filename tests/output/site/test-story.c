/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/exports/state-json.h"
#include "core/output/front/front.h"
#include "core/output/sheets/book.h"
#include "core/output/sheets/sheet-content.h"
#include "core/rules/model/photo.h"
#include "tests/output/site/press.h"
#include "tests/support/camera.h"
#include "tests/support/pdf.h"

#define STORIES "SELECT ifnull(force, 0), text FROM story ORDER BY position"

static void
test_each_teller_has_one_account (void)
{
  g_autoptr (Desk) desk = press_new_club ();
  g_autoptr (JsonObject) state = NULL;
  JsonObject *story;

  desk_do (desk, "'do': 'story', 'battle': 30, 'force': 'Blue', 'text': 'We ran.'");
  desk_do (desk, "'do': 'story', 'battle': 30, 'text': 'It rained.'");
  desk_do (desk, "'do': 'story', 'battle': 30, 'force': 'Blue', 'text': 'We withdrew.'");
  desk_assert_query (desk, "0|It rained.\n3|We withdrew.", STORIES);
  desk_do (desk, "'do': 'story', 'battle': 30, 'text': ' '");
  desk_assert_query (desk, "3|We withdrew.", STORIES);
  desk_undo (desk);
  desk_reopen (desk);
  desk_check (desk);

  state = orbat_state_to_json (desk_campaign (desk), NULL);
  story =
    orbat_json_get_object_item (orbat_json_get_object_item (state, "battles", 0), "stories", 1);
  g_assert_cmpint (orbat_json_get_int (story, "force", 0), ==, 3);
  g_assert_cmpstr (orbat_json_get_text (story, "text", ""), ==, "We withdrew.");

  desk_do (desk, "'do': 'add-force', 'force': 'Green'");
  desk_refuse (desk, ORBAT_ERROR_REFUSED,
               "'do': 'story', 'battle': 30, 'force': 'Green', 'text': 'x'");
  desk_refuse (desk, ORBAT_ERROR_REFUSED, "'do': 'story', 'battle': 40, 'text': 'x'");
  desk_refuse (desk, ORBAT_ERROR_NOT_FOUND, "'do': 'story', 'battle': 99, 'text': 'x'");
}

static void
test_an_account_follows_its_battle (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  int entry = desk_do (desk, "'id': 30, " RED_WINS (""));

  desk_do (desk, "'do': 'story', 'battle': 30, 'force': 'Red', 'text': 'Ours.'");
  desk_do (desk, "'do': 'amend', 'entry': %d, 'with': {'scenario': 'Hill', " RED_WINS ("") "}",
           entry);
  desk_assert_query (desk, "1|Ours.", STORIES);
  g_assert_false (desk_try (desk, "'do': 'void', 'entry': %d", entry));
  desk_do (desk, "'do': 'void', 'entry': %d, 'cascade': true", entry);
  desk_assert_query (desk, "", STORIES);
  desk_undo (desk);
  desk_assert_query (desk, "1|Ours.", STORIES);
}

static int
add_photo (Desk *desk, int battle, int force, guint32 seed)
{
  g_autoptr (GBytes) bytes = camera_shoot (400, 300, seed);
  g_autoptr (OrbatImage) image = orbat_image_import (bytes, NULL);
  OrbatPhoto photo = { 0, image->hash, (char *) "", battle, force, .width = 400, .height = 300 };
  g_autoptr (JsonObject) action = orbat_build_add_picture (&photo);
  g_autoptr (OrbatChange) change = orbat_document_apply_one (desk->document, action, NULL);
  g_autoptr (GPtrArray) photos = orbat_campaign_list_photos (change->after, battle, force, 0);

  return ((const OrbatPhoto *) photos->pdata[photos->len - 1])->id;
}

static int
count_in (const char *name, const char *part)
{
  g_autofree char *page = press_read (name);

  return count_occurrences (page, part);
}

static gboolean
has_photo_files (void)
{
  g_autoptr (GPtrArray) names = press_list ();

  for (guint i = 0; i < names->len; i++) {
    if (g_str_has_suffix (names->pdata[i], ".jpg"))
      return TRUE;
  }
  return FALSE;
}

static void
test_the_site_tells_it (void)
{
  g_autoptr (Desk) desk = press_new_club ();
  int photo = add_photo (desk, 30, 0, 1);

  desk_do (desk, "'do': 'story', 'battle': 30, 'force': 'Red', 'text': 'We **held** <hr>'");
  press_publish (desk);
  g_assert_cmpint (count_in ("index.html", "We held &lt;hr&gt;"), ==, 1);
  g_assert_cmpint (count_in ("index.html", "2 men killed"), ==, 1);
  g_assert_cmpint (count_in ("force-1.html", "We held &lt;hr&gt;"), ==, 1);
  g_assert_cmpint (count_in ("force-3.html", "We held"), ==, 0);
  g_assert_cmpint (count_in ("battle-30.html", "We <b>held</b> &lt;hr&gt;"), ==, 1);
  g_assert_cmpint (count_in ("battle-30.html", "<img loading=\"lazy\" alt=\"Red"), ==, 1);
  g_assert_cmpint (count_in (ORBAT_SITE_ONE_FILE, "data:image/jpeg"), ==, 2);
  g_assert_true (has_photo_files ());

  desk_do (desk, "'do': 'remove-picture', 'picture': %d", photo);
  press_publish (desk);
  g_assert_false (has_photo_files ());
  g_assert_cmpint (count_in (ORBAT_SITE_ONE_FILE, "data:image/jpeg"), ==, 0);
}

static cairo_status_t
append_cb (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Noise, which no copy makes small. */
static OrbatImage *
make_noise (GRand *random, int side)
{
  g_autofree guint32 *pixels = g_new (guint32, (gsize) side * side);
  g_autoptr (GBytes) bytes = NULL;
  GByteArray *png = g_byte_array_new ();
  cairo_surface_t *surface;

  for (int i = 0; i < side * side; i++)
    pixels[i] = g_rand_boolean (random) ? 0xffffffff : 0xff000000;
  surface = cairo_image_surface_create_for_data ((guchar *) pixels, CAIRO_FORMAT_RGB24, side, side,
                                                 side * 4);
  cairo_surface_write_to_png_stream (surface, append_cb, png);
  cairo_surface_destroy (surface);
  bytes = g_byte_array_free_to_bytes (png);
  return orbat_image_import (bytes, NULL);
}

static void
test_the_single_file_says_what_it_leaves_out (void)
{
  const int count = 40;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (Desk) desk = press_new_club ();
  g_autofree char *path = pdf_path ("one.html");
  g_autoptr (OrbatSite) site = NULL;
  g_autofree char *notice = NULL;
  g_autofree char *expected = NULL;
  g_autofree char *html = NULL;
  gsize size;

  for (int i = 1; i <= count; i++) {
    g_autoptr (OrbatImage) image = make_noise (random, 900);

    desk_do (desk,
             "'do': 'add-picture', 'hash': '%s', 'width': 900, 'height': 900, 'force': 1, "
             "'caption': 'Number %d'",
             image->hash, i);
  }
  site = orbat_site_new (desk->document, NULL);
  g_assert_true (orbat_site_write_one_file (site, path, NULL));
  g_assert_true (g_file_get_contents (path, &html, &size, NULL));
  notice = orbat_site_dup_notice (site);
  expected = g_strdup_printf ("%d pictures are left out of the single file, to keep it under 8 MB.",
                              count - count_occurrences (html, "<figure>"));

  g_assert_cmpuint (size, <, 8000000);
  g_assert_cmpstr (notice, ==, expected);
  g_assert_nonnull (strstr (html, expected));
  g_assert_nonnull (strstr (html, "\"Number 40\""));
  g_assert_null (strstr (html, "\"Number 1\""));
}

static char *
read_book (Desk *desk)
{
  g_autoptr (OrbatSheet) book = orbat_sheet_new_book (desk->document, NULL);

  return pdf_read_text (book, ORBAT_PAPER_A4);
}

static void
test_the_book_tells_it_in_order (void)
{
  static const char *const parts[] = {
    "The Story of the Campaign",
    "The Forces",
    "Week 1: Thaw",
    "Red beat Blue",
    "Account by Red",
    "Line 1 ",
    "Line 150 ",
    "2 men killed",
    "Final Standings",
    "Honours",
  };
  g_autoptr (Desk) desk = press_new_club ();
  g_autoptr (Desk) empty = desk_new ();
  g_autoptr (GString) account = g_string_new (NULL);
  g_autofree char *nothing = read_book (empty);
  g_autofree char *text = NULL;
  const char *rest;

  for (int i = 1; i <= 150; i++)
    g_string_append_printf (account, "Line *%d*\\n", i);
  desk_do (desk, "'do': 'edit-week', 'name': 'Thaw'");
  desk_do (desk, "'do': 'end-campaign'");
  desk_do (desk, "'do': 'story', 'battle': 30, 'force': 'Red', 'text': '%s'", account->str);
  add_photo (desk, 0, 1, 2);

  rest = text = read_book (desk);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++) {
    g_test_message ("Looking for “%s”", parts[i]);
    rest = strstr (rest, parts[i]);
    g_assert_nonnull (rest);
  }
  g_assert_cmpint (count_occurrences (text, "Line "), ==, 150);
  g_assert_nonnull (strstr (nothing, "No forces have joined yet."));
}

static void
test_the_last_map_shows_its_attacks (void)
{
  g_autoptr (Desk) desk = press_new_club ();
  g_autofree char *map = NULL;

  desk_do (desk, "'do': 'use-map', 'regions': [{'name': 'Farm', 'owner': 'Red'}, "
                 "{'name': 'Bridge', 'owner': 'Blue'}]");
  desk_do (desk, "'do': 'battle', 'region': 'Bridge', 'attacker': 1, 'winner': 2, "
                 "'forces': [{'force': 'Red'}, {'force': 'Blue'}]");
  desk_do (desk, "'do': 'end-campaign'");
  map = orbat_front_describe (desk_campaign (desk), desk_campaign (desk)->week);
  g_assert_true (g_str_has_suffix (map, "Attack on Bridge by Red."));
}

/* Lines of text push the table down the page and on to the next. */
static void
test_a_short_table_stays_on_one_page (void)
{
  g_autoptr (Desk) desk = desk_new ();
  gboolean seen[2] = { FALSE, FALSE };

  for (int lines = 24; lines < 60; lines += 3) {
    g_autoptr (OrbatSheet) sheet = orbat_sheet_new ("Tables");
    GPtrArray *blocks =
      orbat_sheet_add_section (sheet, desk_campaign (desk), NULL, 0, "", "")->blocks;
    g_auto (GStrv) pages = NULL;
    OrbatBlock *table;
    int rows;

    for (int i = 0; i < lines; i++)
      orbat_blocks_add_paragraph (blocks, "", "Line");
    table = orbat_blocks_add (blocks, ORBAT_BLOCK_TABLE, "");
    orbat_block_add_column (table, "Region", 100, FALSE);
    for (int i = 0; i < 6; i++)
      orbat_block_add_phrase (table, "", "Farm");
    pages = pdf_read_pages (sheet, ORBAT_PAPER_A4);
    rows = count_occurrences (pages[0], "Farm");
    g_assert_cmpint (rows % 6, ==, 0);
    seen[rows / 6] = TRUE;
  }
  g_assert_true (seen[0] && seen[1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/story", test_each_teller_has_one_account);
  ADD_TEST ("/story", test_an_account_follows_its_battle);
  ADD_TEST ("/story", test_the_site_tells_it);
  ADD_TEST ("/story", test_the_single_file_says_what_it_leaves_out);
  ADD_TEST ("/story", test_the_book_tells_it_in_order);
  ADD_TEST ("/story", test_the_last_map_shows_its_attacks);
  ADD_TEST ("/story", test_a_short_table_stays_on_one_page);
  return g_test_run ();
}
