/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/window/safety/recovery.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-write.h"
#include "core/store/document.h"
#include "core/store/rebuild.h"
#include "core/words/words-backup.h"
#include "ui/compat/message.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/paths.h"
#include "ui/widgets/widgets.h"

typedef struct {
  const char *original; /* Or NULL. */
  const char *backup;   /* NULL for a rebuild. */
} Recovery;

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

void
orbat_restore (GtkWidget *parent, const char *backup, const char *original)
{
  const Recovery recovery = { original, backup };
  GtkWidget *window = GTK_WIDGET (orbat_get_window (parent));
  g_autofree char *beside = original ? g_path_get_dirname (original) : NULL;
  g_autofree char *documents = orbat_get_documents_folder ();
  g_autofree char *path = beside ? recover_into (&recovery, beside, NULL) : NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *shown = NULL;
  g_autofree char *body = NULL;

  if (!path)
    path = recover_into (&recovery, documents, &error);
  if (!path) {
    orbat_tell (window, _ ("Cannot Restore Campaign"), error->message);
    return;
  }
  gtk_widget_activate_action (window, "win.open-path", "^ay", path);
  shown = orbat_path_describe (path);
  body = g_strdup_printf (_ ("It is in a new file, “%s”. Use that one from now on."), shown);
  orbat_tell (window, _ ("Campaign Restored"), body);
}

static void
offer (GtkWindow *dialog, const char *response, const char *label)
{
  orbat_message_add_answer (dialog, response, label);
  if (g_str_equal (orbat_message_get_default_answer (dialog), "close"))
    orbat_message_suggest_answer (dialog, response);
}

static void
response_cb (GtkWindow *dialog, const char *response)
{
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (dialog));
  const char *path = g_object_get_data (G_OBJECT (dialog), "path");

  if (g_str_equal (response, "rebuild"))
    orbat_restore (window, NULL, path);
  else if (g_str_equal (response, "restore"))
    orbat_restore (window, g_object_get_data (G_OBJECT (dialog), "backup"), path);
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
orbat_propose_recovery (GtkWidget *parent, const char *path, const char *fault)
{
  GtkWindow *dialog =
    orbat_message_new (orbat_get_window (parent),
                       g_file_test (path, G_FILE_TEST_EXISTS) ? _ ("Campaign Is Damaged")
                                                              : _ ("Campaign File Is Missing"),
                       fault, _ ("_Close"));
  g_autoptr (GString) body = g_string_new (fault);
  gboolean rebuildable = orbat_rebuild (path, NULL, NULL);
  g_autoptr (OrbatBackup) backup = orbat_backups_find_good (path);
  g_autofree char *contents = backup ? orbat_backup_describe_contents (backup->path, NULL) : NULL;

  if (rebuildable) {
    g_string_append_printf (body, "\n\n%s",
                            _ ("Its history is whole, so Orbat can rebuild it with nothing lost."));
    offer (dialog, "rebuild", _ ("Re_build"));
  }
  if (contents) {
    g_autofree char *time = orbat_backup_describe_time (backup);

    g_string_append (body, "\n\n");
    g_string_append_printf (body, _ ("The newest good backup is from %s: %s"), time, contents);
    g_object_set_data_full (G_OBJECT (dialog), "backup", g_strdup (backup->path), g_free);
    offer (dialog, "restore", _ ("_Restore Backup"));
  }
  if (!rebuildable && !contents)
    g_string_append_printf (
      body, "\n\n%s",
      _ ("No backup was made of a campaign in this place. If the file has been moved or renamed, "
         "look under Backups in the main menu."));

  orbat_message_set_body (dialog, body->str);
  g_object_set_data_full (G_OBJECT (dialog), "path", g_strdup (path), g_free);
  g_signal_connect (dialog, "response", G_CALLBACK (response_cb), NULL);
  gtk_window_present (dialog);
}
