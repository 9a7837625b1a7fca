/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/share/printing.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-write.h"
#include "core/output/paper/pages.h"
#include "core/output/sheets/sheet-content.h"
#include "ui/compat/message.h"
#include "ui/compat/toolkit.h"
#include "ui/widgets/background.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/preferences.h"
#include "ui/widgets/widgets.h"

/* A session remembers the last choices under these keys. */
#define PRINT_SETTINGS "orbat-print-settings"
#define PAGE_SETUP "orbat-page-setup"

#define JOB "orbat-print-job"

typedef struct {
  OrbatSession *session;
  OrbatSheet *sheet;

  /* For a printer. */
  OrbatPages *pages;
  gboolean previewed;

  /* For a PDF. */
  OrbatPaper paper;
  char *path;
  AdwToast *progress;
} Job;

static void
job_free (gpointer data)
{
  Job *self = data;

  g_clear_object (&self->progress);
  g_free (self->path);
  g_object_unref (self->session);
  orbat_sheet_free (self->sheet);
  g_clear_pointer (&self->pages, orbat_pages_free);
  g_free (self);
}

/* The job lasts as long as @owner. */
static Job *
job_new (OrbatSession *session, OrbatSheet *sheet, gpointer owner)
{
  Job *self = g_new0 (Job, 1);

  self->session = g_object_ref (session);
  self->sheet = sheet;
  g_object_set_data_full (owner, JOB, self, job_free);
  return self;
}

/* The print dialog's Print to File can be pointed at a campaign too. */
static gboolean
check_print_target (GtkPrintOperation *operation, GError **error)
{
  GtkPrintSettings *settings = gtk_print_operation_get_print_settings (operation);
  const char *uri =
    settings ? gtk_print_settings_get (settings, GTK_PRINT_SETTINGS_OUTPUT_URI) : NULL;
  g_autofree char *path = uri ? g_filename_from_uri (uri, NULL, NULL) : NULL;

  return path == NULL || !g_file_test (path, G_FILE_TEST_IS_REGULAR) ||
         orbat_check_output (path, error);
}

/* For a printer with no driver, GTK passes on CUPS's own word and leaves its setting unset. */
static gboolean
prints_two_sided (GtkPrintSettings *settings)
{
  const char *sides = gtk_print_settings_get (settings, "cups-sides");

  return gtk_print_settings_get_duplex (settings) != GTK_PRINT_DUPLEX_SIMPLEX ||
         (sides != NULL && g_str_has_prefix (sides, "two-sided"));
}

/* GTK's "horizontal" turns the paper on its long edge, like a book. */
static void
ask_for_two_sides (GtkPrintSettings *settings)
{
  gtk_print_settings_set_duplex (settings, GTK_PRINT_DUPLEX_HORIZONTAL);
  gtk_print_settings_set (settings, "cups-Duplex", "DuplexNoTumble");
  gtk_print_settings_set (settings, "cups-sides", "two-sided-long-edge");
}

static void
begin_print_cb (GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
  g_autoptr (GError) error = NULL;

  job->sheet->two_sided = prints_two_sided (gtk_print_operation_get_print_settings (operation));
  g_clear_pointer (&job->pages, orbat_pages_free);
  job->pages = orbat_pages_new (job->sheet, gtk_print_context_get_width (context),
                                gtk_print_context_get_height (context));
  gtk_print_operation_set_n_pages (operation, orbat_pages_count (job->pages));

  if (!check_print_target (operation, &error)) {
    orbat_session_toast (job->session, error->message);
    gtk_print_operation_cancel (operation);
  }
}

/* GTK reports a preview as it does a job that was printed. It still shows the preview itself. */
static gboolean
preview_cb (Job *job)
{
  job->previewed = TRUE;
  return FALSE;
}

static void
draw_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int index, Job *job)
{
  orbat_pages_draw (job->pages, index, gtk_print_context_get_cairo_context (context));
}

static void
remember_print_choices (OrbatSession *session, GtkPrintOperation *operation)
{
  GtkPrintSettings *settings = gtk_print_operation_get_print_settings (operation);
  GtkPageSetup *setup = gtk_print_operation_get_default_page_setup (operation);

  if (settings != NULL) {
    settings = gtk_print_settings_copy (settings);

    /* These belong to one sheet, not to the printer. */
    gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
    gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_N_COPIES);
    gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_PRINT_PAGES);
    gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_PAGE_RANGES);
    gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_PAGE_SET);
    gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_REVERSE);
    g_object_set_data_full (G_OBJECT (session), PRINT_SETTINGS, settings, g_object_unref);
  }
  if (setup != NULL) {
    const char *paper = gtk_paper_size_get_name (gtk_page_setup_get_paper_size (setup));

    g_object_set_data_full (G_OBJECT (session), PAGE_SETUP, g_object_ref (setup), g_object_unref);
    orbat_preferences_set_paper (g_str_equal (paper, GTK_PAPER_NAME_LETTER) ? ORBAT_PAPER_LETTER
                                                                            : ORBAT_PAPER_A4);
  }
}

static GtkPageSetup *
dup_page_setup (OrbatSession *session)
{
  GtkPageSetup *setup = g_object_get_data (G_OBJECT (session), PAGE_SETUP);
  g_autoptr (GtkPaperSize) paper = orbat_preferences_dup_paper_size ();

  if (setup != NULL)
    return g_object_ref (setup);
  setup = gtk_page_setup_new ();
  gtk_page_setup_set_paper_size_and_default_margins (setup, paper);
  return setup;
}

static void
print_done_cb (GtkPrintOperation *operation, GtkPrintOperationResult result, Job *job)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR) {
    gtk_print_operation_get_error (operation, &error);
    message = error ? g_strdup_printf (_ ("Could not print: %s"), error->message)
                    : g_strdup (_ ("Could not print"));
  } else if (result == GTK_PRINT_OPERATION_RESULT_APPLY && check_print_target (operation, NULL)) {
    remember_print_choices (job->session, operation);
    if (!job->previewed)
      message = g_strdup_printf (_ ("Sent “%s” to print"), orbat_sheet_get_title (job->sheet));
  }
  if (message != NULL)
    orbat_session_toast (job->session, message);
}

void
orbat_print_sheet (OrbatSession *session, GtkWidget *parent, OrbatSheet *sheet)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  GtkPrintSettings *last = g_object_get_data (G_OBJECT (session), PRINT_SETTINGS);
  g_autoptr (GtkPrintSettings) settings =
    last ? gtk_print_settings_copy (last) : gtk_print_settings_new ();
  g_autoptr (GtkPageSetup) setup = dup_page_setup (session);
  g_autofree char *name = orbat_sheet_dup_file_name (sheet, "pdf");
  Job *job = job_new (session, sheet, operation);

  /* GTK adds the extension. */
  *strrchr (name, '.') = '\0';
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  if (sheet->two_sided)
    ask_for_two_sides (settings);
  gtk_print_operation_set_print_settings (operation, settings);
  gtk_print_operation_set_default_page_setup (operation, setup);
  gtk_print_operation_set_job_name (operation, orbat_sheet_get_title (sheet));
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_use_full_page (operation, TRUE);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  gtk_print_operation_set_show_progress (operation, TRUE);
  gtk_print_operation_set_allow_async (operation, TRUE);

  g_signal_connect (operation, "begin-print", G_CALLBACK (begin_print_cb), job);
  g_signal_connect_swapped (operation, "preview", G_CALLBACK (preview_cb), job);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), job);
  g_signal_connect (operation, "done", G_CALLBACK (print_done_cb), job);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           orbat_get_window (parent), NULL);
}

static void
open_file_cb (AdwToast *toast, const char *uri)
{
  orbat_launch_uri (NULL, uri);
}

void
orbat_toast_saved (OrbatSession *session, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *markup = g_markup_printf_escaped (_ ("Saved “%s”"), name);
  g_autoptr (AdwToast) toast = adw_toast_new (markup);
  char *uri = g_file_get_uri (file);

  adw_toast_set_button_label (toast, _ ("_Open"));
  g_object_set_data_full (G_OBJECT (toast), "uri", uri, g_free);
  g_signal_connect (toast, "button-clicked", G_CALLBACK (open_file_cb), uri);
  g_signal_emit_by_name (session, "toast", toast);
}

char *
orbat_complete_path (const char *path, const char *extension)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);
  g_autofree char *suffix = g_strconcat (".", extension, NULL);
  g_autofree char *completed = g_strconcat (path, suffix, NULL);

  if (g_str_has_suffix (lower, suffix) || g_file_test (path, G_FILE_TEST_EXISTS) ||
      g_file_test (completed, G_FILE_TEST_EXISTS))
    return g_strdup (path);
  return g_steal_pointer (&completed);
}

static void
write_in_thread (GTask *task, gpointer parent, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;

  if (orbat_sheet_write_pdf (job->sheet, job->paper, job->path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) parent = data;
  Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  adw_toast_dismiss (job->progress);
  if (g_task_propagate_boolean (G_TASK (result), &error))
    orbat_toast_saved (job->session, job->path);
  else if (gtk_widget_get_realized (parent))
    orbat_tell (parent, _ ("PDF Not Saved"), error->message);
  job_free (job);
}

static void
file_chosen_cb (GtkWidget *parent, const char *chosen, gpointer data)
{
  Job *job = g_object_steal_data (G_OBJECT (parent), JOB);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, written_cb, g_object_ref (parent));
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;

  job->path = orbat_complete_path (chosen, "pdf");
  name = g_filename_display_basename (job->path);
  text = g_strdup_printf (_ ("Saving “%s”…"), name);
  job->progress = orbat_session_show_progress (job->session, text);
  g_task_set_task_data (task, job, NULL);
  orbat_run_in_background (task, write_in_thread);
}

static void
paper_chosen_cb (GtkWidget *parent, const char *response, GtkWindow *dialog)
{
  Job *job = g_object_steal_data (G_OBJECT (dialog), JOB);
  g_autofree char *folder = NULL;
  g_autofree char *name = NULL;

  if (job == NULL)
    return;
  if (g_str_equal (response, "close")) {
    job_free (job);
    return;
  }

  /* A cancelled file chooser does not call back, so the window holds the job from here. */
  g_object_set_data_full (G_OBJECT (parent), JOB, job, job_free);
  job->paper = g_str_equal (response, "letter") ? ORBAT_PAPER_LETTER : ORBAT_PAPER_A4;
  if (g_str_equal (response, "a3"))
    job->paper = ORBAT_PAPER_A3;
  else
    orbat_preferences_set_paper (job->paper);
  g_object_set_data (G_OBJECT (job->session), PAGE_SETUP, NULL);
  folder = g_path_get_dirname (orbat_document_get_path (orbat_session_get_document (job->session)));
  name = orbat_sheet_dup_file_name (job->sheet, "pdf");
  orbat_choose_save_file (parent, _ ("Save as PDF"), folder, name, file_chosen_cb, job);
}

void
orbat_save_sheet_as_pdf (OrbatSession *session, GtkWidget *parent, OrbatSheet *sheet)
{
  GtkWindow *window = orbat_get_window (parent);
  const char *usual = orbat_preferences_get_paper () == ORBAT_PAPER_LETTER ? "letter" : "a4";
  GtkWindow *dialog = orbat_message_new (window, _ ("Save as PDF"),
                                         _ ("Which paper will it be printed on?"), _ ("_Cancel"));

  job_new (session, sheet, dialog);
  orbat_message_add_answer (dialog, "letter", _ ("US _Letter"));
  if (orbat_sheet_is_poster (sheet))
    orbat_message_add_answer (dialog, "a3", _ ("A_3"));
  orbat_message_add_answer (dialog, "a4", _ ("_A4"));
  orbat_message_suggest_answer (dialog, usual);
  g_signal_connect_object (dialog, "response", G_CALLBACK (paper_chosen_cb), window,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

gboolean
orbat_may_print_battle (OrbatSession *session, int battle)
{
  g_autoptr (GError) error = NULL;

  if (orbat_sheet_check_battle (orbat_session_get_campaign (session), battle, &error))
    return TRUE;
  orbat_session_toast (session, error->message);
  return FALSE;
}
