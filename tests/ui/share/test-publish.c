/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>

#include "tests/ui/support/drive.h"
#include "ui/share/publish-dialog.h"
#include "ui/share/site-folder.h"

static GtkWindow *
open_dialog (OrbatSession *session)
{
  return drive_show (GTK_WIDGET (orbat_publish_dialog_new (session, NULL)));
}

static void
publish (GtkWindow *dialog)
{
  drive_click (drive_find_type (dialog, GTK_TYPE_STACK), "Publish");
  while (drive_try_find (dialog, "Publishing…") != NULL)
    g_main_context_iteration (NULL, TRUE);
  drive_settle ();
}

static void
test_refused_then_published (void)
{
  g_autoptr (OrbatSession) session = drive_session_new ();
  g_autofree char *folder = orbat_site_folder_recall (orbat_session_get_document (session));
  g_autofree char *index = g_build_filename (folder, "index.html", NULL);
  g_autofree char *page = NULL;
  GtkWindow *dialog = open_dialog (session);

  drive_apply (session, "{'do': 'add-force', 'force': 'Desert Rats'}");
  g_mkdir (folder, 0700);
  g_assert_true (g_file_set_contents (index, "Mine", -1, NULL));
  publish (dialog);
  drive_assert_shows (dialog, "Orbat will not replace it");

  g_remove (index);
  publish (dialog);
  drive_assert_shows (dialog, "Site Published");
  drive_assert_shows (dialog, "Open in Browser");
  g_assert_true (g_file_get_contents (index, &page, NULL, NULL));
  g_assert_nonnull (strstr (page, "Desert Rats"));
  gtk_window_destroy (dialog);
}

static void
test_each_campaign_has_its_folder (void)
{
  g_autoptr (OrbatSession) ours = drive_session_new ();
  g_autoptr (OrbatSession) theirs = drive_session_new ();
  g_autofree char *folder = drive_scratch_path ("Sword & Board <2>");
  GtkWindow *dialog;

  orbat_site_folder_remember (orbat_session_get_document (ours), folder);
  dialog = open_dialog (ours);
  drive_assert_shows (dialog, "Sword & Board <2>");
  gtk_window_destroy (dialog);
  dialog = open_dialog (theirs);
  drive_assert_hides (dialog, "Sword & Board");
  gtk_window_destroy (dialog);
}

/* Whether or not the thread had finished, there is a whole site or none. */
static void
test_closed_while_publishing (void)
{
  g_autoptr (OrbatSession) session = drive_session_new_demo ();
  g_autofree char *folder = drive_scratch_path ("Site");
  g_autofree char *first = g_build_filename (folder, "battles.html", NULL);
  g_autofree char *last = g_build_filename (folder, "rules.html", NULL);
  GtkWindow *dialog;

  orbat_site_folder_remember (orbat_session_get_document (session), folder);
  dialog = open_dialog (session);
  g_object_add_weak_pointer (G_OBJECT (dialog), (gpointer *) &dialog);
  drive_click (drive_find_type (dialog, GTK_TYPE_STACK), "Publish");
  gtk_window_close (dialog);
  while (g_atomic_pointer_get (&dialog) != NULL)
    g_main_context_iteration (NULL, FALSE);
  g_assert_cmpint (g_file_test (first, G_FILE_TEST_EXISTS), ==,
                   g_file_test (last, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/publish/refused-then-published", test_refused_then_published);
  g_test_add_func ("/publish/each-campaign-has-its-folder", test_each_campaign_has_its_folder);
  g_test_add_func ("/publish/closed-while-publishing", test_closed_while_publishing);
  return g_test_run ();
}
