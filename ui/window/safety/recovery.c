/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/window/safety/recovery.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-write.h"
#include "core/store/document.h"
#include "core/store/rebuild.h"
#include "core/words/words-backup.h"
#include "ui/compat/message.h"
#include "ui/widgets/background.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/paths.h"
#include "ui/widgets/widgets.h"

typedef struct {
  char *original; /* Or NULL. */
  char *backup;   /* NULL for a rebuild. */
} Recovery;

static void
recovery_free (gpointer data)
{
  Recovery *self = data;

  g_free (self->original);
  g_free (self->backup);
  g_free (self);
}

static char *
dup_name (const Recovery *self)
{
  g_autoptr (OrbatDocument) backup =
    self->original ? NULL : orbat_document_open_read_only (self->backup, NULL);
  char *name;

  if (!self->original)
    return g_strdup (backup ? orbat_document_get_campaign (backup)->name : _ ("Campaign"));

  name = g_filename_display_basename (self->original);
  if (g_str_has_suffix (name, ".orbat"))
    *strrchr (name, '.') = '\0';
  return name;
}

static char *
choose_path (const Recovery *self, const char *folder)
{
  g_autofree char *name = dup_name (self);

  for (int n = 1;; n++) {
    g_autofree char *title = n == 1 ? g_strdup_printf (_ ("%s (restored)"), name)
                                    : g_strdup_printf (_ ("%s (restored %d)"), name, n);
    g_autofree char *file_name = orbat_make_file_name (title, "orbat");
    g_autofree char *path = g_build_filename (folder, file_name, NULL);

    /* A very long name loses its number when it is cut to fit. */
    if (!g_file_test (path, G_FILE_TEST_EXISTS) || n == 1000)
      return g_steal_pointer (&path);
  }
}

static char *
recover_into (const Recovery *self, const char *folder, GError **error)
{
  g_autofree char *path = choose_path (self, folder);
  gboolean made = self->backup ? orbat_backup_restore (self->backup, path, error)
                               : orbat_rebuild (self->original, path, error);

  return made ? g_steal_pointer (&path) : NULL;
}

static void
recover_in_thread (GTask *task, gpointer parent, gpointer data, GCancellable *cancellable)
{
  const Recovery *self = data;
  g_autofree char *beside = self->original ? g_path_get_dirname (self->original) : NULL;
  g_autofree char *documents = orbat_get_documents_folder ();
  char *path = beside ? recover_into (self, beside, NULL) : NULL;
  GError *error = NULL;

  if (!path)
    path = recover_into (self, documents, &error);
  if (path)
    g_task_return_pointer (task, path, g_free);
  else
    g_task_return_error (task, error);
}

static void
recovered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkWidget *window = GTK_WIDGET (source);
  g_autoptr (GError) error = NULL;
  g_autofree char *path = g_task_propagate_pointer (G_TASK (result), &error);
  g_autofree char *shown = path ? orbat_path_describe (path) : NULL;
  g_autofree char *body = NULL;

  if (!gtk_widget_get_visible (window))
    return;

  gtk_widget_set_cursor (window, NULL);
  if (!path) {
    orbat_tell (window, _ ("Cannot Restore Campaign"), error->message);
    return;
  }
  gtk_widget_activate_action (window, "win.open-path", "^ay", path);
  body = g_strdup_printf (_ ("It is in a new file, “%s”. Use that one from now on."), shown);
  orbat_tell (window, _ ("Campaign Restored"), body);
}

void
orbat_restore (GtkWidget *parent, const char *backup, const char *original)
{
  GtkWindow *window = orbat_get_window (parent);
  g_autoptr (GTask) task = g_task_new (window, NULL, recovered_cb, NULL);
  Recovery *self = g_new (Recovery, 1);

  *self = (Recovery){ g_strdup (original), g_strdup (backup) };
  gtk_widget_set_cursor_from_name (GTK_WIDGET (window), "progress");
  g_task_set_task_data (task, self, recovery_free);
  orbat_run_in_background (task, recover_in_thread);
}

/* What can be done for a damaged file. */
typedef struct {
  char *path;
  gboolean rebuildable;
  OrbatBackup *backup;
  char *contents;
} Survey;

static void
survey_clear (gpointer data)
{
  Survey *self = data;

  g_free (self->path);
  g_clear_pointer (&self->backup, orbat_backup_free);
  g_free (self->contents);
}

static void
survey_unref (gpointer self)
{
  g_atomic_rc_box_release_full (self, survey_clear);
}

static void
survey_in_thread (GTask *task, gpointer dialog, gpointer data, GCancellable *cancellable)
{
  Survey *self = data;

  self->rebuildable = orbat_rebuild (self->path, NULL, NULL);
  self->backup = orbat_backups_find_good (self->path);
  if (self->backup)
    self->contents = orbat_backup_describe_contents (self->backup->path, NULL);
  g_task_return_boolean (task, TRUE);
}

static void
offer (GtkWindow *dialog, const char *response, const char *label)
{
  orbat_message_add_answer (dialog, response, label);
  if (g_str_equal (orbat_message_get_default_answer (dialog), "close"))
    orbat_message_suggest_answer (dialog, response);
}

static void
surveyed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkWindow *dialog = GTK_WINDOW (source);
  const Survey *self = g_task_get_task_data (G_TASK (result));
  g_autoptr (GString) body = NULL;

  if (!gtk_widget_get_visible (GTK_WIDGET (dialog)))
    return;

  body = g_string_new (orbat_message_get_body (dialog));
  if (self->rebuildable) {
    g_string_append_printf (body, "\n\n%s",
                            _ ("Its history is whole, so Orbat can rebuild it with nothing lost."));
    offer (dialog, "rebuild", _ ("Re_build"));
  }
  if (self->contents) {
    g_autofree char *time = orbat_backup_describe_time (self->backup);

    g_string_append (body, "\n\n");
    g_string_append_printf (body, _ ("The newest good backup is from %s: %s"), time,
                            self->contents);
    offer (dialog, "restore", _ ("_Restore Backup"));
  }
  if (!self->rebuildable && !self->contents)
    g_string_append_printf (
      body, "\n\n%s",
      _ ("No backup was made of a campaign in this place. If the file has been moved or renamed, "
         "look under Backups in the main menu."));
  orbat_message_set_child (dialog, NULL);
  orbat_message_set_body (dialog, body->str);
}

static void
response_cb (GtkWindow *dialog, const char *response, const Survey *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (dialog));

  if (g_str_equal (response, "rebuild"))
    orbat_restore (window, NULL, self->path);
  else if (g_str_equal (response, "restore"))
    orbat_restore (window, self->backup->path, self->path);
}

/* Damage to its first bytes makes a campaign look like any other file. */
gboolean
orbat_wants_recovery (const char *path, const GError *error)
{
  g_autoptr (GPtrArray) backups = NULL;

  if (!g_error_matches (error, ORBAT_ERROR, ORBAT_ERROR_NOT_A_CAMPAIGN) &&
      !g_error_matches (error, ORBAT_ERROR, ORBAT_ERROR_NOT_FOUND))
    return g_error_matches (error, ORBAT_ERROR, ORBAT_ERROR_DAMAGED);

  backups = orbat_backups_list (path);
  return backups->len > 0;
}

void
orbat_offer_recovery (GtkWidget *parent, const char *path, const char *fault)
{
  GtkWindow *dialog =
    orbat_message_new (orbat_get_window (parent),
                       g_file_test (path, G_FILE_TEST_EXISTS) ? _ ("Campaign Is Damaged")
                                                              : _ ("Campaign File Is Missing"),
                       fault, _ ("_Close"));
  GtkWidget *spinner = g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, NULL);
  g_autoptr (GTask) task = g_task_new (dialog, NULL, surveyed_cb, NULL);
  Survey *self = g_atomic_rc_box_new0 (Survey);

  self->path = g_strdup (path);
  g_task_set_task_data (task, self, survey_unref);
  g_object_set_data_full (G_OBJECT (dialog), "survey", g_atomic_rc_box_acquire (self),
                          survey_unref);
  g_signal_connect (dialog, "response", G_CALLBACK (response_cb), self);

  orbat_set_accessible_name (spinner, _ ("Looking for a way to restore it"));
  orbat_message_set_child (dialog, spinner);
  gtk_window_present (dialog);
  g_task_run_in_thread (task, survey_in_thread);
}
