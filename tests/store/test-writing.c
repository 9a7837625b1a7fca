/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/desk.h"
#include "tests/support/disk.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

#define BATTLE RED_WINS (", 'lost': 2, 'dice': {'survival': [6, 1]}") ", 'dice': {'territory': 4}"

/* Red has 3 RP, so that an award made twice would show. */
static Desk *
new_desk (void)
{
  Desk *desk = desk_new_with_forces ();

  desk_do (desk, "'do': 'buy-supply', 'force': 'Red'\n'do': 'buy-supply', 'force': 'Red'");
  return desk;
}

static void
test_a_failed_correction_or_undo_changes_nothing (void)
{
  g_autoptr (Desk) desk = new_desk ();
  int battle = desk_do (desk, BATTLE);
  g_autofree char *before = desk_snapshot (desk);
  g_autofree char *checksum = desk_checksum (desk);
  g_autoptr (GError) error = NULL;

  disk_break (DISK_HICCUP, 8);
  desk_refuse (desk, ORBAT_ERROR_IO, "'do': 'amend', 'entry': %d, 'with': {%s}", battle,
               RED_WINS (", 'lost': 7"));
  disk_break (DISK_HICCUP, 8);
  g_assert_null (orbat_document_undo (desk->document, &error));
  g_assert_error (error, ORBAT_ERROR, ORBAT_ERROR_IO);
  disk_mend ();

  desk_assert_snapshot (desk, before);
  desk_assert_checksum (desk, checksum);
  g_assert_cmpint (orbat_document_get_undo_step (desk->document), ==, battle);
  desk_check (desk);
}

static void
test_a_campaign_that_cannot_be_written_leaves_no_file (void)
{
  g_autoptr (Desk) desk = desk_new_bare ();

  disk_break (DISK_FULL, 12);
  g_assert_null (orbat_document_create (desk->path, "League", NULL, &desk->error));
  g_assert_true (disk_mend ());
  assert_contains (desk->error->message, "disk is full");
  g_assert_false (g_file_test (desk->path, G_FILE_TEST_EXISTS));
}

static void
test_a_file_moved_while_open_is_not_written (void)
{
#ifdef G_OS_UNIX
  g_autoptr (Desk) desk = new_desk ();
  g_autofree char *checksum = desk_checksum (desk);
  g_autofree char *elsewhere = g_strconcat (desk->path, ".moved", NULL);

  g_assert_cmpint (g_rename (desk->path, elsewhere), ==, 0);
  desk_refuse (desk, ORBAT_ERROR_IO, BATTLE);
  assert_contains (desk->error->message, "moved");
  g_assert_cmpint (g_rename (elsewhere, desk->path), ==, 0);
  desk_assert_checksum (desk, checksum);
  desk_do (desk, BATTLE);
#else
  g_test_skip ("An open file cannot be moved here");
#endif
}

static void
test_the_journal_is_append_only (void)
{
  const char *const scripts[] = { "UPDATE entry SET action = '{}'", "DELETE FROM entry",
                                  "UPDATE die SET face = 6", "DELETE FROM die" };
  g_autoptr (Desk) desk = new_desk ();
  sqlite3 *handle = NULL;

  desk_do (desk, BATTLE);
  g_assert_cmpint (sqlite3_open (desk->path, &handle), ==, SQLITE_OK);
  for (guint i = 0; i < G_N_ELEMENTS (scripts); i++)
    g_assert_cmpint (sqlite3_exec (handle, scripts[i], NULL, NULL, NULL), ==, SQLITE_CONSTRAINT);
  sqlite3_close (handle);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/writing", test_a_failed_correction_or_undo_changes_nothing);
  ADD_TEST ("/writing", test_a_campaign_that_cannot_be_written_leaves_no_file);
  ADD_TEST ("/writing", test_a_file_moved_while_open_is_not_written);
  ADD_TEST ("/writing", test_the_journal_is_append_only);
  return g_test_run ();
}
