/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/share/publish-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-write.h"
#include "core/output/site/site.h"
#include "core/rules/model/round.h"
#include "ui/compat/toolkit.h"
#include "ui/session/dialog-frame.h"
#include "ui/share/printing.h"
#include "ui/share/site-folder.h"
#include "ui/widgets/background.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/paths.h"
#include "ui/widgets/preferences.h"
#include "ui/widgets/widgets.h"

#define PROGRESS_STEPS 1000
#define PROGRESS_INTERVAL_MS 50

/* The other thread touches nothing but this. */
typedef struct {
  OrbatSite *site;
  char *path;
  gboolean one_file;
  OrbatPaper paper;
  int progress; /* Atomic. */
} Job;

struct _OrbatPublishDialog {
  AdwWindow parent_instance;

  /* Template children */
  GtkStack *stack;
  AdwActionRow *folder_row;
  GtkWidget *publish_button;
  GtkLabel *error_label;
  GtkProgressBar *progress_bar;
  GtkLabel *done_heading;
  GtkLabel *done_label;
  GtkWidget *open_button;

  /* Borrowed */
  Job *job;

  /* Owned */
  OrbatSession *session;
  GCancellable *cancellable;
  char *folder;
  char *start; /* The page to open. */
  guint timer;
};

G_DEFINE_FINAL_TYPE (OrbatPublishDialog, orbat_publish_dialog, ADW_TYPE_WINDOW)

static void
job_free (gpointer data)
{
  Job *job = data;

  orbat_site_free (job->site);
  g_free (job->path);
  g_free (job);
}

static void
note_progress_cb (double fraction, gpointer data)
{
  Job *job = data;

  g_atomic_int_set (&job->progress, (int) (fraction * PROGRESS_STEPS));
}

static void
work_cb (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (job->one_file ? orbat_site_write_one_file (job->site, job->path, &error)
                    : orbat_site_publish (job->site, job->path, job->paper, note_progress_cb, job,
                                          cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static gboolean
show_progress_cb (gpointer data)
{
  OrbatPublishDialog *self = data;

  if (self->job->one_file)
    gtk_progress_bar_pulse (self->progress_bar);
  else
    gtk_progress_bar_set_fraction (
      self->progress_bar, (double) g_atomic_int_get (&self->job->progress) / PROGRESS_STEPS);
  return G_SOURCE_CONTINUE;
}

static void
show_failure (OrbatPublishDialog *self, const GError *error)
{
  orbat_label_show (self->error_label, error->message);
  gtk_stack_set_visible_child_name (self->stack, "choices");
  gtk_widget_grab_focus (self->publish_button);
}

static void
show_success (OrbatPublishDialog *self, const Job *job)
{
  g_autofree char *place = orbat_path_describe (job->path);
  g_autofree char *advice = NULL;
  g_autofree char *notice = orbat_site_dup_notice (job->site);
  g_autofree char *text = NULL;

  if (job->one_file) {
    advice = g_strdup_printf (_ ("Post “%s” in the club’s chat. It opens in any browser."), place);
  } else {
    advice = g_strdup_printf (_ ("Put the folder “%s” on any web host. Or post %s from it in the "
                                 "club’s chat: that is every page in one file."),
                              place, ORBAT_SITE_ONE_FILE);
    orbat_site_folder_remember (orbat_session_get_document (self->session), job->path);
  }

  self->start = g_build_filename (job->path, job->one_file ? NULL : ORBAT_SITE_INDEX, NULL);
  gtk_label_set_label (self->done_heading, job->one_file ? _ ("Site Saved") : _ ("Site Published"));
  text = g_strjoin ("\n\n", advice, notice, NULL);
  gtk_label_set_label (self->done_label, text);
  gtk_stack_set_visible_child_name (self->stack, "done");
  gtk_widget_grab_focus (self->open_button);
}

static void
finished_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  OrbatPublishDialog *self = ORBAT_PUBLISH_DIALOG (source);
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->timer, g_source_remove);
  if (g_task_propagate_boolean (G_TASK (result), &error))
    show_success (self, self->job);
  else if (!g_cancellable_is_cancelled (self->cancellable))
    show_failure (self, error);
  self->job = NULL;
}

static void
start (OrbatPublishDialog *self, const char *path, gboolean one_file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GTask) task = NULL;
  OrbatSite *site = orbat_site_new (orbat_session_get_document (self->session), &error);

  if (site == NULL) {
    show_failure (self, error);
    return;
  }

  self->job = g_new (Job, 1);
  *self->job = (Job){ site, g_strdup (path), one_file, orbat_preferences_get_paper () };
  self->timer = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress_cb, self);
  gtk_progress_bar_set_fraction (self->progress_bar, 0);
  gtk_stack_set_visible_child_name (self->stack, "working");

  task = g_task_new (self, self->cancellable, finished_cb, NULL);
  g_task_set_task_data (task, self->job, job_free);
  orbat_run_in_background (task, work_cb);
}

static void
publish_cb (OrbatPublishDialog *self)
{
  if (self->job == NULL && self->start == NULL)
    start (self, self->folder, FALSE);
}

static void
take_folder (OrbatPublishDialog *self, char *folder)
{
  g_autofree char *place = orbat_path_describe (folder);

  g_free (self->folder);
  self->folder = folder;
  adw_action_row_set_subtitle (self->folder_row, place);
  orbat_label_show (self->error_label, NULL);
}

static void
folder_chosen_cb (GtkWidget *self, const char *folder, gpointer data)
{
  take_folder (ORBAT_PUBLISH_DIALOG (self), g_strdup (folder));
}

static void
choose_folder_cb (OrbatPublishDialog *self)
{
  g_autofree char *parent = g_path_get_dirname (self->folder);

  orbat_choose_folder (GTK_WIDGET (self), _ ("Choose a Folder for the Site"),
                       g_file_test (self->folder, G_FILE_TEST_IS_DIR) ? self->folder : parent,
                       folder_chosen_cb, NULL);
}

static void
file_chosen_cb (GtkWidget *self, const char *chosen, gpointer data)
{
  g_autofree char *path = orbat_complete_path (chosen, "html");

  start (ORBAT_PUBLISH_DIALOG (self), path, TRUE);
}

static void
save_file_cb (OrbatPublishDialog *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  g_autofree char *title = g_strdup_printf (orbat_round_text (campaign, _ ("%s, week %d")),
                                            campaign->name, campaign->week);
  g_autofree char *name = orbat_make_file_name (title, "html");
  g_autofree char *parent = g_path_get_dirname (self->folder);

  orbat_choose_save_file (GTK_WIDGET (self), _ ("Save as One File"), parent, name, file_chosen_cb,
                          NULL);
}

static void
show_path (OrbatPublishDialog *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *uri = g_file_get_uri (file);

  orbat_launch_uri (GTK_WINDOW (self), uri);
}

static void
open_site_cb (OrbatPublishDialog *self)
{
  show_path (self, self->start);
}

static void
open_folder_cb (OrbatPublishDialog *self)
{
  g_autofree char *folder = g_path_get_dirname (self->start);

  show_path (self, folder);
}

/* A running task holds the dialog, so closing it does not dispose of it. */
static void
orbat_publish_dialog_unrealize (GtkWidget *widget)
{
  OrbatPublishDialog *self = ORBAT_PUBLISH_DIALOG (widget);

  g_cancellable_cancel (self->cancellable);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->session);

  GTK_WIDGET_CLASS (orbat_publish_dialog_parent_class)->unrealize (widget);
}

static void
orbat_publish_dialog_finalize (GObject *object)
{
  OrbatPublishDialog *self = ORBAT_PUBLISH_DIALOG (object);

  g_clear_object (&self->session);
  g_object_unref (self->cancellable);
  g_free (self->folder);
  g_free (self->start);

  G_OBJECT_CLASS (orbat_publish_dialog_parent_class)->finalize (object);
}

static void
orbat_publish_dialog_class_init (OrbatPublishDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_publish_dialog_finalize;
  widget_class->unrealize = orbat_publish_dialog_unrealize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/share/publish-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatPublishDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, OrbatPublishDialog, folder_row);
  gtk_widget_class_bind_template_child (widget_class, OrbatPublishDialog, publish_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatPublishDialog, error_label);
  gtk_widget_class_bind_template_child (widget_class, OrbatPublishDialog, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, OrbatPublishDialog, done_heading);
  gtk_widget_class_bind_template_child (widget_class, OrbatPublishDialog, done_label);
  gtk_widget_class_bind_template_child (widget_class, OrbatPublishDialog, open_button);
  gtk_widget_class_bind_template_callback (widget_class, publish_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_folder_cb);
  gtk_widget_class_bind_template_callback (widget_class, save_file_cb);
  gtk_widget_class_bind_template_callback (widget_class, open_site_cb);
  gtk_widget_class_bind_template_callback (widget_class, open_folder_cb);
}

static void
orbat_publish_dialog_init (OrbatPublishDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->cancellable = g_cancellable_new ();
}

GtkWindow *
orbat_publish_dialog_new (OrbatSession *session, GtkWindow *parent)
{
  OrbatPublishDialog *self = g_object_new (ORBAT_TYPE_PUBLISH_DIALOG, NULL);

  self->session = g_object_ref (session);
  orbat_dialog_attach (GTK_WINDOW (self), parent, 440, 500);
  take_folder (self, orbat_site_folder_recall (orbat_session_get_document (session)));
  gtk_window_set_focus (GTK_WINDOW (self), self->publish_button);
  return GTK_WINDOW (self);
}
