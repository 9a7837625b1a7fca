/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/exports/state-json.h"
#include "core/output/sheets/book.h"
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/story", test_each_teller_has_one_account);
  ADD_TEST ("/story", test_an_account_follows_its_battle);
  ADD_TEST ("/story", test_the_site_tells_it);
  ADD_TEST ("/story", test_the_book_tells_it_in_order);
  return g_test_run ();
}
