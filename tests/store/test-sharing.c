/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <errno.h>
#include <glib/gstdio.h>
#include <sqlite3.h>

#include "core/base/file-identity.h"
#include "core/base/file-read.h"
#include "core/base/file-write.h"
#include "core/import/content.h"
#include "core/store/backup.h"
#include "tests/store/safety.h"
#include "tests/support/unix-only.h"

/* What other programs do to a file that is open. */

#define HELD_OPEN "Windows lets nothing replace or delete an open file."
#define OTHER_LOCKS "It is about Unix’s locks."

static void
test_two_writers_lose_no_update (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autoptr (GSubprocess) first = safety_start_writer (desk->path, 10);
  g_autoptr (GSubprocess) second = safety_start_writer (desk->path, 10);
  g_autoptr (GPtrArray) backups = NULL;

  for (int i = 0; i < 10; i++)
    desk_do (desk, RED_WINS ("") ", 'dice': {'territory': 1}");
  g_assert_true (g_subprocess_wait_check (first, NULL, NULL));
  g_assert_true (g_subprocess_wait_check (second, NULL, NULL));

  desk_check (desk);
  g_assert_cmpint (desk_force (desk, "Red")->territory, ==, 30);

  /* The writers backed up as they went, and neither took the other's work for a replacement. */
  g_assert_false (orbat_backups_are_ahead (desk->path));
  backups = orbat_backups_list (desk->path);
  g_assert_cmpuint (backups->len, >=, 3);
  for (guint i = 0; i < backups->len; i++)
    g_assert_cmpint (((OrbatBackup *) backups->pdata[i])->reason, !=, ORBAT_BACKUP_REPLACED);
}

static void
count (int *counter)
{
  ++*counter;
}

/* A copy of the campaign on another laptop, where Green has joined. */
static char *
make_other_version (Desk *desk)
{
  g_autoptr (JsonObject) action = story_action ("'do': 'add-force', 'force': 'Green'");
  char *path = g_build_filename (desk->folder, "Theirs.orbat", NULL);
  g_autoptr (OrbatDocument) other = NULL;

  safety_copy_file (desk->path, path);
  other = orbat_document_open (path, NULL);
  orbat_document_set_scratch (other);
  orbat_change_free (orbat_document_apply_one (other, action, NULL));
  return path;
}

static void
test_a_later_version_is_simply_followed (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autofree char *theirs = make_other_version (desk);
  int diverged = 0;

  g_signal_connect_swapped (desk->document, "diverged", G_CALLBACK (count), &diverged);
  g_assert_cmpint (g_rename (theirs, desk->path), ==, 0);
  desk_do (desk, BATTLE);
  desk_reopen (desk);
  g_assert_cmpuint (desk_campaign (desk)->forces->len, ==, 3);
  g_assert_cmpuint (desk_campaign (desk)->battles->len, ==, 1);
  g_assert_cmpint (diverged, ==, 0);
}

static void
replace_with_a_rival (gboolean in_place)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autofree char *theirs = make_other_version (desk);
  g_autoptr (OrbatDocument) ours = NULL;
  g_autoptr (GPtrArray) backups = NULL;
  g_autoptr (OrbatBackup) backup = NULL;
  int diverged = 0;

  g_signal_connect_swapped (desk->document, "diverged", G_CALLBACK (count), &diverged);
  desk_do (desk, BATTLE);
  if (in_place) {
    g_assert_true (orbat_back_up (desk->path, ORBAT_BACKUP_LATEST, NULL));
    g_usleep (20000); /* A file's time moves in ticks. */
    safety_copy_file (theirs, desk->path);
  } else {
    g_assert_cmpint (g_rename (theirs, desk->path), ==, 0);
  }

  desk_refuse (desk, ORBAT_ERROR_IO, "'do': 'buy-supply', 'force': 'Red'");
  assert_contains (desk->error->message, "different version");
  g_assert_cmpint (diverged, ==, 1);
  g_assert_cmpuint (desk_campaign (desk)->forces->len, ==, 3);
  desk_do (desk, "'do': 'buy-supply', 'force': 'Red'");
  desk_check (desk);

  g_assert_true (orbat_back_up (desk->path, ORBAT_BACKUP_LATEST, NULL));
  backups = orbat_backups_list (desk->path);
  backup = g_ptr_array_steal_index (backups, 1);
  g_assert_cmpint (backup->reason, ==, ORBAT_BACKUP_REPLACED);
  ours = orbat_document_open_read_only (backup->path, NULL);
  g_assert_cmpuint (orbat_document_get_campaign (ours)->battles->len, ==, 1);
}

static void
test_entries_that_a_sync_tool_drops_are_kept (void)
{
  replace_with_a_rival (FALSE);
  replace_with_a_rival (TRUE);
}

static void
test_a_deleted_or_spoilt_file_can_be_saved_again (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();

  desk_do (desk, BATTLE);
  g_assert_true (
    g_file_set_contents (desk->path, "A sync tool's placeholder, and no campaign", -1, NULL));
  desk_refuse (desk, ORBAT_ERROR_NOT_A_CAMPAIGN, BATTLE);
  g_assert_cmpint (g_remove (desk->path), ==, 0);
  desk_refuse (desk, ORBAT_ERROR_IO, BATTLE);
  assert_contains (desk->error->message, "moved or deleted");

  g_assert_true (orbat_document_save_as (desk->document, desk->path, NULL));
  desk_do (desk, BATTLE);
  desk_reopen (desk);
  g_assert_cmpuint (desk_campaign (desk)->battles->len, ==, 2);
}

static void
test_read_only_comes_and_goes (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();

  g_assert_cmpint (g_chmod (desk->path, 0444), ==, 0);
  g_assert_true (orbat_document_refresh (desk->document, NULL));
  g_assert_true (orbat_document_is_read_only (desk->document));
  desk_refuse (desk, ORBAT_ERROR_READ_ONLY, BATTLE);
  g_assert_cmpint (g_chmod (desk->path, 0644), ==, 0);
  desk_do (desk, BATTLE);
}

#ifdef G_OS_UNIX
static void
test_looking_into_an_open_campaign_keeps_its_locks (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autofree char *link = g_build_filename (desk->folder, "report.txt", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (link);
  g_autoptr (GBytes) bytes = NULL;
  OrbatContent content;
  sqlite3 *reader;

  g_assert_true (g_file_make_symbolic_link (file, desk->path, NULL, NULL));
  sqlite3_open (desk->path, &reader);
  g_assert_cmpint (sqlite3_exec (reader, "BEGIN; SELECT * FROM force", NULL, NULL, NULL), ==, 0);

  g_assert_null (orbat_source_load (link, NULL));
  bytes = orbat_content_load (link, &content, NULL);
  g_assert_cmpint (content, ==, ORBAT_CONTENT_CAMPAIGN);
  g_assert_false (orbat_check_output (link, NULL));
  g_assert_true (safety_is_locked (desk->path));

  /* Reading it in the ordinary way is what lets go of them. */
  safety_copy_file (desk->path, "/dev/null");
  g_assert_false (safety_is_locked (desk->path));
  sqlite3_close (reader);
}

static int lock_errno;

static int
refuse_lock (int descriptor, int command, ...)
{
  errno = lock_errno;
  return -1;
}

static void
test_a_drive_without_locks_is_named (void)
{
  const int causes[] = { ENOLCK, ENOSYS, EOPNOTSUPP };
  sqlite3_vfs *vfs = sqlite3_vfs_find ("unix");
  g_autoptr (Desk) desk = safety_desk_new ();

  for (guint i = 0; i < G_N_ELEMENTS (causes); i++) {
    g_autoptr (GError) error = NULL;

    lock_errno = causes[i];
    vfs->xSetSystemCall (vfs, "fcntl", (sqlite3_syscall_ptr) (void (*) (void)) refuse_lock);
    g_assert_null (orbat_document_open (desk->path, &error));
    vfs->xSetSystemCall (vfs, "fcntl", NULL);
    assert_contains (error->message, "cannot lock files");
  }
  desk_do (desk, BATTLE);
}
#endif

#ifdef G_OS_WIN32
static void
test_windows_holds_an_open_campaign_in_place (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autofree char *other = g_strconcat (desk->path, ".other", NULL);
  g_autofree char *capitals = g_ascii_strup (desk->path, -1);

  g_assert_cmpint (g_remove (desk->path), !=, 0);
  g_assert_cmpint (g_rename (desk->path, other), !=, 0);
  safety_copy_file (desk->path, other);
  g_assert_cmpint (g_rename (other, desk->path), !=, 0);
  desk_do (desk, BATTLE);

  g_assert_true (orbat_file_is_same (desk->path, capitals));
  g_assert_false (orbat_file_is_same (desk->path, other));
}
#endif

void
add_sharing_tests (void)
{
  ADD_TEST ("/sharing", test_two_writers_lose_no_update);
  ADD_TEST ("/sharing", test_read_only_comes_and_goes);
  ADD_UNIX_TEST ("/sharing", test_a_later_version_is_simply_followed, HELD_OPEN);
  ADD_UNIX_TEST ("/sharing", test_entries_that_a_sync_tool_drops_are_kept, HELD_OPEN);
  ADD_UNIX_TEST ("/sharing", test_a_deleted_or_spoilt_file_can_be_saved_again, HELD_OPEN);
  ADD_UNIX_TEST ("/sharing", test_looking_into_an_open_campaign_keeps_its_locks, OTHER_LOCKS);
  ADD_UNIX_TEST ("/sharing", test_a_drive_without_locks_is_named, OTHER_LOCKS);
#ifdef G_OS_WIN32
  ADD_TEST ("/sharing", test_windows_holds_an_open_campaign_in_place);
#endif
}
