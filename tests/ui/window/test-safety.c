/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>

#include "core/store/backup.h"
#include "tests/support/desk.h"
#include "tests/support/disk.h"
#include "tests/ui/support/hall.h"

typedef struct {
  gpointer parent;
  const char *name;
} Wanted;

static gboolean
has_dialog_with (gpointer data)
{
  const Wanted *wanted = data;
  GtkWindow *dialog = drive_get_dialog (wanted->parent);

  return dialog && drive_try_find (dialog, wanted->name);
}

static GtkWindow *
await_dialog (gpointer parent, const char *name)
{
  drive_wait (has_dialog_with, &(Wanted){ parent, name });
  return drive_get_dialog (parent);
}

static const char *
get_path (OrbatWindow *window)
{
  return orbat_document_get_path (orbat_session_get_document (orbat_window_get_session (window)));
}

static OrbatWindow *
open_club (void)
{
  OrbatWindow *window = hall_open_new ();

  hall_add_force (window, "Red");
  hall_add_force (window, "Blue");
  return window;
}

static GtkWindow *
fill_in_battle (OrbatWindow *window)
{
  GtkWindow *dialog = hall_open_dialog (window, "Record Battle");

  drive_click (dialog, "Red won");
  drive_click (dialog, "Next");
  drive_click (dialog, "Type the players’ own dice");
  drive_type (dialog, "Territory die", "5");
  return dialog;
}

static void
finish_battle (OrbatWindow *window, GtkWindow *dialog)
{
  g_autoptr (OrbatDocument) file = NULL;

  drive_click (dialog, "Record");
  drive_click (dialog, "Done");
  file = orbat_document_open_read_only (get_path (window), NULL);
  g_assert_cmpuint (orbat_document_get_campaign (file)->battles->len, ==, 1);
  g_assert_cmpint (orbat_campaign_find_force (orbat_document_get_campaign (file), "Red")->territory,
                   ==, 5);
}

static void
test_a_full_disk_keeps_what_was_typed (void)
{
  OrbatWindow *window = open_club ();
  GtkWindow *dialog = fill_in_battle (window);

  disk_break (DISK_FULL, 0);
  drive_click (dialog, "Record");
  g_assert_true (disk_mend ());
  g_assert_true (
    orbat_document_refresh (orbat_session_get_document (orbat_window_get_session (window)), NULL));
  drive_assert_shows (dialog, "The disk is full");
  g_assert_cmpuint (hall_campaign (window)->battles->len, ==, 0);
  finish_battle (window, dialog);
  hall_close (window);
}

static void
test_a_file_deleted_under_a_dialog_is_saved_again (void)
{
  OrbatWindow *window = open_club ();
  GtkWindow *dialog = fill_in_battle (window);

  g_assert_cmpint (g_remove (get_path (window)), ==, 0);
  drive_click (await_dialog (dialog, "Campaign File Is Missing"), "Save Again");
  drive_assert_hides (window, "moved or deleted");
  finish_battle (window, dialog);
  hall_close (window);
}

static gboolean
shows_green (gpointer window)
{
  return drive_try_find (window, "Green") != NULL;
}

static gboolean
shows_read_only (gpointer window)
{
  return drive_try_find (window, "*read-only*") != NULL;
}

static void
test_the_window_follows_other_programs (void)
{
  OrbatWindow *window = open_club ();
  Desk script = { .path = (char *) get_path (window) };

  desk_reopen (&script);
  desk_do (&script, "'do': 'add-force', 'force': 'Green'");
  desk_close (&script);
  drive_wait (shows_green, window);

  g_assert_cmpint (g_chmod (script.path, 0444), ==, 0);
  drive_wait (shows_read_only, window);
  g_assert_false (gtk_widget_is_sensitive (drive_find (window, "Record Battle")));
  hall_close (window);
}

#ifdef G_OS_UNIX
static void
test_a_link_leads_to_the_open_window (void)
{
  g_autoptr (GtkApplication) application = gtk_application_new (NULL, G_APPLICATION_NON_UNIQUE);
  g_autoptr (Desk) desk = desk_new_with_forces ();
  g_autofree char *path = drive_scratch_path ("Tonight.orbat");
  g_autoptr (GFile) link = g_file_new_for_path (path);
  OrbatWindow *window = hall_welcome ();

  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  gtk_window_set_application (GTK_WINDOW (window), application);
  g_assert_true (g_file_make_symbolic_link (link, desk->path, NULL, NULL));
  orbat_window_open (window, path);
  drive_settle ();
  g_assert_true (orbat_window_find (application, desk->path) == window);
  g_assert_null (orbat_window_find (application, desk->folder));

  desk_do (desk, "'do': 'add-force', 'force': 'Green'");
  drive_wait (shows_green, window);
  hall_close (window);
}
#endif

static char *
make_closed_club (void)
{
  OrbatWindow *window = open_club ();
  char *path = g_strdup (get_path (window));

  hall_close (window);
  return path;
}

static void
assert_restored (OrbatWindow *window)
{
  drive_click (await_dialog (window, "Campaign Restored"), "Close");
  g_assert_true (g_str_has_suffix (get_path (window), " (restored).orbat"));
  g_assert_cmpint (orbat_campaign_find_force (hall_campaign (window), "Blue")->rp, ==, 5);
  hall_close (window);
}

static void
test_a_ruined_file_gives_way_to_its_backup (void)
{
  g_autofree char *path = make_closed_club ();
  OrbatWindow *window = hall_welcome ();

  g_assert_true (g_file_set_contents (path, "", 0, NULL));
  orbat_window_open (window, path);
  drive_click (await_dialog (window, "Restore Backup"), "Restore Backup");
  assert_restored (window);
}

static void
test_wrong_tables_are_found_and_rebuilt (void)
{
  g_autofree char *path = make_closed_club ();
  g_autoptr (JsonObject) action = story_action ("'do': 'add-force', 'force': 'Green'");
  OrbatWindow *window = hall_welcome ();
  g_autoptr (GError) error = NULL;
  GtkWindow *dialog;

  desk_tamper (&(Desk){ .path = path }, "UPDATE force SET rp = 1");
  orbat_window_open (window, path);
  dialog = await_dialog (window, "Rebuild");
  g_assert_null (orbat_session_apply (orbat_window_get_session (window), action, &error));
  assert_contains (error->message, "is damaged");
  drive_click (dialog, "Rebuild");
  assert_restored (window);
}

static void
test_an_older_copy_is_noticed_on_opening (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  g_autofree char *older = drive_scratch_path ("Older.orbat");
  OrbatWindow *window = hall_welcome ();

  g_assert_true (orbat_document_save_copy (desk->document, older, NULL));
  desk_close (desk);
  orbat_window_open (window, desk->path);
  hall_add_force (window, "Green");
  hall_close (window);

  g_assert_cmpint (g_rename (older, desk->path), ==, 0);
  window = hall_welcome ();
  orbat_window_open (window, desk->path);
  drive_click (await_dialog (window, "Campaign File Was Replaced"), "Close");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-backups", NULL);
  gtk_window_destroy (await_dialog (window, "*Before the file was replaced"));
  hall_close (window);
}

static void
test_a_backup_is_chosen_by_its_contents (void)
{
  OrbatWindow *window = open_club ();
  GtkWindow *dialog;

  g_assert_true (orbat_back_up (get_path (window), ORBAT_BACKUP_WEEK, NULL));
  hall_add_force (window, "Green");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-backups", NULL);
  dialog = await_dialog (window, "*week 1, 0 battles. Last entry: Rifles*");
  drive_click (drive_find_row (dialog, "*Before a new round"), "Restore");
  await_dialog (window, "Campaign Restored");
  g_assert_cmpuint (hall_campaign (window)->forces->len, ==, 2);
  assert_restored (window);
}

int
main (int argc, char **argv)
{
  g_unsetenv ("ORBAT_BACKUP_DIR");
  disk_install ();
  drive_init (&argc, &argv);
  ADD_TEST ("/safety", test_a_full_disk_keeps_what_was_typed);
  ADD_TEST ("/safety", test_a_file_deleted_under_a_dialog_is_saved_again);
  ADD_TEST ("/safety", test_the_window_follows_other_programs);
  ADD_TEST ("/safety", test_a_ruined_file_gives_way_to_its_backup);
  ADD_TEST ("/safety", test_wrong_tables_are_found_and_rebuilt);
  ADD_TEST ("/safety", test_a_backup_is_chosen_by_its_contents);
  ADD_TEST ("/safety", test_an_older_copy_is_noticed_on_opening);
#ifdef G_OS_UNIX
  ADD_TEST ("/safety", test_a_link_leads_to_the_open_window);
#endif
  return g_test_run ();
}
