/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Save as PDF, from the question about paper to the toast. */

#include "tests/ui/support/drive.h"
#include "ui/common/printing.h"

typedef struct {
  OrbatSession *session;
  GtkWindow *window;
  AdwToast *toast;
} Fixture;

static void
toast_cb (OrbatSession *session, AdwToast *toast, Fixture *fixture)
{
  g_set_object (&fixture->toast, toast);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->session = drive_session_new ();
  fixture->window = drive_show (gtk_label_new ("Standings"));
  g_signal_connect (fixture->session, "toast", G_CALLBACK (toast_cb), fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  gtk_window_destroy (fixture->window);
  drive_settle ();
  g_clear_object (&fixture->toast);
  g_object_unref (fixture->session);
}

static GtkWindow *
begin_saving (Fixture *fixture)
{
  orbat_save_sheet_as_pdf (
    fixture->session, GTK_WIDGET (fixture->window),
    orbat_sheet_new_standings (orbat_session_get_campaign (fixture->session)));
  drive_settle ();
  return drive_get_dialog (fixture->window);
}

/* The chooser looks at the disk in the background, both before it answers and after. */
static void
save_as (Fixture *fixture, const char *name)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (drive_get_dialog (fixture->window));
  g_autoptr (GFile) folder = NULL;

  while ((folder = gtk_file_chooser_get_current_folder (chooser)) == NULL)
    g_main_context_iteration (NULL, TRUE);
  gtk_file_chooser_set_current_name (chooser, name);
  drive_click (chooser, "Save");
  while (GTK_IS_FILE_CHOOSER (drive_get_dialog (fixture->window)))
    g_main_context_iteration (NULL, TRUE);
  drive_settle ();
}

static void
test_save (Fixture *fixture, gconstpointer data)
{
  const char *campaign = orbat_document_get_path (orbat_session_get_document (fixture->session));
  g_autofree char *folder = g_path_get_dirname (campaign);
  g_autofree char *path = g_build_filename (folder, "Sword & Board.pdf", NULL);
  g_autofree char *contents = NULL;
  GtkWindow *question;

  drive_click (begin_saving (fixture), "US Letter");
  save_as (fixture, "Sword & Board");

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_true (g_str_has_prefix (contents, "%PDF-"));
  g_assert_cmpstr (adw_toast_get_title (fixture->toast), ==, "Saved “Sword &amp; Board.pdf”");
  g_assert_cmpstr (adw_toast_get_button_label (fixture->toast), ==, "_Open");

  question = begin_saving (fixture);
  g_assert_cmpstr (adw_message_dialog_get_default_response (ADW_MESSAGE_DIALOG (question)), ==,
                   "letter");
  drive_click (question, "Cancel");
  g_assert_null (drive_get_dialog (fixture->window));
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add ("/printing/save", Fixture, NULL, set_up, test_save, tear_down);
  return g_test_run ();
}
