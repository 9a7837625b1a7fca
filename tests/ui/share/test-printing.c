/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Printing, and Save as PDF from the question about paper to the toast. */

#include "tests/ui/support/drive.h"
#include "ui/compat/message.h"
#include "ui/season/map/picture-view.h"
#include "ui/share/printing.h"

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
/* The dialog that GTK shows is a GtkFileChooser, whichever call opened it. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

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

static GtkPrintSettings *
open_print_dialog (Fixture *fixture)
{
  GtkPrintSettings *settings;

  orbat_print_sheet (fixture->session, GTK_WIDGET (fixture->window),
                     orbat_sheet_new_standings (orbat_session_get_campaign (fixture->session)));
  drive_settle ();
  g_object_get (drive_get_dialog (fixture->window), "print-settings", &settings, NULL);
  return settings;
}

static gboolean
has_remembered (gpointer session)
{
  return g_object_get_data (session, "orbat-print-settings") != NULL;
}

static void
test_preview_of_some_sheets (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GtkPrintSettings) first = NULL;
  g_autoptr (GtkPrintSettings) second = NULL;

  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file",
                "gtk-print-preview-command", "rm %f %s", NULL);
  first = open_print_dialog (fixture);
  gtk_print_settings_set_page_set (first, GTK_PAGE_SET_ODD);
  gtk_print_settings_set_scale (first, 90);
  g_object_set (drive_get_dialog (fixture->window), "print-settings", first, NULL);
  gtk_dialog_response (GTK_DIALOG (drive_get_dialog (fixture->window)), GTK_RESPONSE_APPLY);
  drive_wait (has_remembered, fixture->session);
  g_assert_null (fixture->toast);

  second = open_print_dialog (fixture);
  g_assert_cmpint (gtk_print_settings_get_page_set (second), ==, GTK_PAGE_SET_ALL);
  g_assert_cmpfloat (gtk_print_settings_get_scale (second), ==, 90);
  gtk_dialog_response (GTK_DIALOG (drive_get_dialog (fixture->window)), GTK_RESPONSE_CANCEL);
}

G_GNUC_END_IGNORE_DEPRECATIONS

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
  g_assert_cmpstr (orbat_message_get_default_answer (question), ==, "letter");
  drive_click (question, "Cancel");
  g_assert_null (drive_get_dialog (fixture->window));
}

static void
test_bye (Fixture *fixture, gconstpointer data)
{
  const OrbatCampaign *campaign;
  const OrbatBattle *bye;

  drive_apply (fixture->session,
               "{'do': 'add-force', 'force': 'Red', 'player': 'Ann', 'nation': 'Italy'}");
  drive_apply (fixture->session, "{'do': 'bye', 'force': 'Red'}");
  campaign = orbat_session_get_campaign (fixture->session);
  bye = campaign->battles->pdata[0];

  g_assert_false (orbat_may_print_battle (fixture->session, bye->id));
  g_assert_cmpstr (adw_toast_get_title (fixture->toast), ==,
                   "Red has a bye, so there is no battle sheet to print.");
}

static void
test_pictures_follow_the_campaign (Fixture *fixture, gconstpointer data)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *map = orbat_map_view_new (fixture->session);
  GtkWidget *chart = orbat_chart_view_new (fixture->session);

  gtk_box_append (GTK_BOX (box), map);
  gtk_box_append (GTK_BOX (box), chart);
  gtk_window_destroy (fixture->window);
  fixture->window = drive_show (g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, NULL));
  gtk_test_accessible_assert_property (map, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       "No forces have joined yet.");

  drive_apply (fixture->session,
               "{'do': 'add-force', 'force': 'Red', 'player': 'Ann', 'nation': 'Italy'}");
  drive_apply (fixture->session,
               "{'do': 'adjust', 'force': 'Red', 'territory': 4, 'reason': 'Raid'}");
  drive_settle ();
  gtk_test_accessible_assert_property (map, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       "Red holds 4, having gained 4 in week 1.");
  gtk_test_accessible_assert_property (chart, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       "Red, from week 1: 4.");
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  drive_check_leaks_now ();
  g_test_add ("/printing/save", Fixture, NULL, set_up, test_save, tear_down);
#if defined(G_OS_UNIX) && !defined(__APPLE__)
  g_test_add ("/printing/preview", Fixture, NULL, set_up, test_preview_of_some_sheets, tear_down);
#endif
  g_test_add ("/printing/bye", Fixture, NULL, set_up, test_bye, tear_down);
  g_test_add ("/pictures/follow-the-campaign", Fixture, NULL, set_up,
              test_pictures_follow_the_campaign, tear_down);
  return g_test_run ();
}
