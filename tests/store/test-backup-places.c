/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>
#include <sqlite3.h>

#include "core/store/rebuild.h"
#include "core/words/words-backup.h"
#include "tests/store/safety.h"
#include "tests/support/unix-only.h"

/* Campaigns that are moved, copied and linked to, and what lies in wait where a file is written. */

/* A letter for each backup's reason, newest first; in lower case if it is another copy's. */
static void
assert_backups (const char *path, const char *expected)
{
  g_autoptr (GPtrArray) backups = orbat_backups_list (path);
  g_autoptr (GString) reasons = g_string_new (NULL);

  for (guint i = 0; i < backups->len; i++) {
    const OrbatBackup *backup = backups->pdata[i];

    g_string_append_c (reasons, (backup->other_file ? "lcdwur" : "LCDWUR")[backup->reason]);
  }
  g_assert_cmpstr (reasons->str, ==, expected);
}

static void
back_up (const char *path, OrbatBackupReason reason)
{
  g_autoptr (GError) error = NULL;

  orbat_back_up (path, reason, &error);
  g_assert_no_error (error);
}

static char *
beside (Desk *desk, const char *name)
{
  return g_build_filename (desk->folder, name, NULL);
}

#ifdef G_OS_UNIX
static char *
make_link (Desk *desk, const char *name, const char *target)
{
  g_autoptr (GFile) link = g_file_new_build_filename (desk->folder, name, NULL);

  g_assert_true (g_file_make_symbolic_link (link, target, NULL, NULL));
  return g_file_get_path (link);
}

static void
test_a_link_leads_to_the_same_backups (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autofree char *name = g_path_get_basename (desk->path);
  g_autofree char *link = make_link (desk, "Tonight.orbat", name);
  g_autofree char *folder = make_link (desk, "club", ".");
  g_autofree char *through = g_build_filename (folder, name, NULL);

  back_up (link, ORBAT_BACKUP_WEEK);
  assert_backups (desk->path, "W");
  assert_backups (through, "W");

  desk_close (desk);
  g_assert_cmpint (g_remove (desk->path), ==, 0);
  assert_backups (link, "W");
  assert_backups (through, "W");
  g_assert_cmpint (g_remove (folder), ==, 0);
}
#endif

static void
test_a_new_campaign_does_not_inherit_its_place (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();

  back_up (desk->path, ORBAT_BACKUP_WEEK);
  desk_close (desk);
  g_assert_cmpint (g_remove (desk->path), ==, 0);
  assert_backups (desk->path, "W");

  desk->document = orbat_document_create (desk->path, "Next Season", NULL, NULL);
  assert_backups (desk->path, "");
  g_assert_false (orbat_backups_are_ahead (desk->path));
  desk_do (desk, "'do': 'add-force', 'force': 'Green'");
  assert_backups (desk->path, "D");
  assert_backups (NULL, "DW");

  desk_close (desk);
  desk_tamper (desk, "DROP TABLE identity");
  assert_backups (desk->path, "D");
  g_assert_true (g_file_set_contents (desk->path, "Ruined", -1, NULL));
  assert_backups (desk->path, "D");
}

static void
test_a_moved_campaign_keeps_its_backups (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autofree char *moved = beside (desk, "Moved.orbat");
  g_autoptr (OrbatBackup) good = NULL;
  g_autofree char *title = NULL;

  back_up (desk->path, ORBAT_BACKUP_WEEK);
  desk_close (desk);
  g_assert_cmpint (g_rename (desk->path, moved), ==, 0);
  good = orbat_backups_find_good (moved);
  title = orbat_backup_describe (good);
  assert_contains (title, "Before a new round · From another copy, “");
}

static void
test_a_restored_file_and_its_original_keep_apart (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autofree char *restored = beside (desk, "Restored.orbat");
  g_autoptr (OrbatBackup) old = NULL;
  g_autoptr (OrbatBackup) good = NULL;

  back_up (desk->path, ORBAT_BACKUP_LATEST);
  old = orbat_backups_find_good (desk->path);
  g_assert_true (orbat_backup_restore (old->path, restored, NULL));
  back_up (restored, ORBAT_BACKUP_LATEST);
  for (int i = 0; i < 4; i++) {
    desk_do (desk, "'do': 'add-force', 'force': 'Force %d'", i);
    back_up (desk->path, ORBAT_BACKUP_LATEST);
  }

  assert_backups (restored, "lllL");
  g_assert_false (orbat_backups_are_ahead (restored));
  good = orbat_backups_find_good (restored);
  g_assert_null (good->other_file);
}

static char *
dup_digest (const char *text)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  return g_strndup (digest, 12);
}

/* The folder and the name are those that Orbat 1.0 gave. */
static void
test_the_backups_of_1_0_are_offered (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autofree char *sample =
    g_test_build_filename (G_TEST_DIST, "store/versions/1-us-army.orbat", NULL);
  g_autofree char *path = beside (desk, "Old.orbat");
  g_autofree char *time = NULL;
  g_autofree char *place = dup_digest (path);
  g_autofree char *founding = NULL;
  g_autofree char *folder = NULL;
  g_autofree char *file = NULL;
  g_autoptr (OrbatBackup) good = NULL;

  safety_copy_file (sample, path);
  time = desk_query (&(Desk){ .path = path }, "SELECT time FROM entry WHERE number = 1");
  founding = dup_digest (time);
  folder = g_strdup_printf ("%s" G_DIR_SEPARATOR_S "Old_%s_%s", g_getenv ("ORBAT_BACKUP_DIR"),
                            place, founding);
  file = g_build_filename (folder, "20010203T120000.000000Z_week_1-0123456789ab-1.orbat", NULL);
  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  safety_copy_file (sample, file);
  assert_backups (path, "W");

  /* Its mark is of an entry that the file lacks, which the upgrade must not hide. */
  g_object_unref (orbat_document_open (path, NULL));
  assert_backups (path, "UR");
  g_assert_true (orbat_backups_are_ahead (path));

  g_assert_true (g_file_set_contents (path, "", 0, NULL));
  assert_backups (path, "UR");
  good = orbat_backups_find_good (path);
  g_assert_cmpint (g_remove (good->path), ==, 0);
  g_clear_pointer (&good, orbat_backup_free);
  good = orbat_backups_find_good (path);
  g_assert_true (g_str_has_prefix (good->path, folder));
}

static void
test_a_backup_that_has_changed_does_not_serve_again (void)
{
  const char *const harms[] = { "UPDATE force SET rp = 0", "PRAGMA application_id = 7" };

  for (guint i = 0; i < G_N_ELEMENTS (harms); i++) {
    g_autoptr (Desk) desk = safety_desk_new ();
    g_autoptr (OrbatBackup) first = NULL;
    g_autoptr (OrbatBackup) good = NULL;

    back_up (desk->path, ORBAT_BACKUP_LATEST);
    first = orbat_backups_find_good (desk->path);
    desk_tamper (&(Desk){ .path = first->path }, harms[i]);
    desk_do (desk, "'do': 'start-week'");
    good = orbat_backups_find_good (desk->path);
    g_assert_nonnull (good);
    g_assert_cmpint (good->reason, ==, ORBAT_BACKUP_WEEK);
  }
}

static void
test_an_unplugged_stick_is_not_made_up (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autofree char *stick = beside (desk, "mnt/stick");
  g_autofree char *folder = g_build_filename (stick, "orbat", NULL);
  gboolean has_mount_points = G_DIR_SEPARATOR == '/'; /* Windows gives a drive a letter. */

  g_setenv ("ORBAT_BACKUP_DIR", folder, TRUE);
  for (int mount_point_stays = FALSE; mount_point_stays <= has_mount_points; mount_point_stays++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (orbat_back_up (desk->path, ORBAT_BACKUP_DAY, &error));
    assert_contains (error->message, "Plug in its drive");
    g_assert_cmpint (g_mkdir_with_parents (mount_point_stays ? folder : stick, 0700), ==, 0);
  }
  back_up (desk->path, ORBAT_BACKUP_DAY);
}

/* Leaves at @path what a crash in the middle of a large step would. */
static void
crash_into (Desk *desk, const char *path)
{
  g_autofree char *log = g_strconcat (desk->path, "-journal", NULL);
  g_autofree char *left = g_strconcat (path, "-journal", NULL);
  sqlite3 *writer;

  sqlite3_open (desk->path, &writer);
  g_assert_cmpint (sqlite3_exec (writer, "BEGIN; UPDATE force SET rp = 0", NULL, NULL, NULL), ==,
                   0);
  g_assert_cmpint (sqlite3_db_cacheflush (writer), ==, 0);
  safety_copy_file (desk->path, path);
  safety_copy_file (log, left);
  sqlite3_close (writer);
}

static void
test_a_leftover_journal_does_not_touch_a_new_file (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autofree char *path = beside (desk, "New.orbat");
  g_autofree char *aside = beside (desk, "New.orbat-journal.old");

  crash_into (desk, path);
  g_assert_cmpint (g_remove (path), ==, 0);
  desk_do (desk, BATTLE);
  g_assert_true (orbat_document_save_as (desk->document, path, NULL));
  desk_check (desk);
  g_assert_cmpint (desk_force (desk, "Red")->territory, ==, 4);
  g_assert_true (g_file_test (aside, G_FILE_TEST_EXISTS));
}

static void
test_a_crashed_file_is_rebuilt (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autofree char *crashed = beside (desk, "Crashed.orbat");
  g_autofree char *rebuilt = beside (desk, "Rebuilt.orbat");

  crash_into (desk, crashed);
  orbat_rebuild (crashed, rebuilt, &desk->error);
  g_assert_no_error (desk->error);
  desk_assert_query (&(Desk){ .path = rebuilt }, "3", "SELECT rp FROM force WHERE name = 'Red'");
}

void
add_backup_place_tests (void)
{
  ADD_UNIX_TEST ("/places", test_a_link_leads_to_the_same_backups, NEEDS_LINKS);
  ADD_TEST ("/places", test_a_new_campaign_does_not_inherit_its_place);
  ADD_TEST ("/places", test_a_moved_campaign_keeps_its_backups);
  ADD_TEST ("/places", test_a_restored_file_and_its_original_keep_apart);
  ADD_TEST ("/places", test_the_backups_of_1_0_are_offered);
  ADD_TEST ("/places", test_a_backup_that_has_changed_does_not_serve_again);
  ADD_TEST ("/places", test_an_unplugged_stick_is_not_made_up);
  ADD_TEST ("/places", test_a_leftover_journal_does_not_touch_a_new_file);
  ADD_TEST ("/places", test_a_crashed_file_is_rebuilt);
}
