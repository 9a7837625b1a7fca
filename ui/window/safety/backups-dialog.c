/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/window/safety/backups-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/words/words-backup.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/paths.h"
#include "ui/widgets/widgets.h"
#include "ui/window/safety/recovery.h"

#define ROWS_AT_A_TIME 25

struct _OrbatBackupsDialog {
  AdwWindow parent_instance;

  GtkWidget *empty;
  GtkLabel *explanation;
  GtkListBox *list;
  GtkWidget *older_button;
  GtkWidget *all_button;

  char *path;
  GPtrArray *backups;
  guint timer;
  guint describing;
  guint n_rows;
  guint n_described;
};

G_DEFINE_FINAL_TYPE (OrbatBackupsDialog, orbat_backups_dialog, ADW_TYPE_WINDOW)

static void
restore_cb (GtkWidget *button, OrbatBackupsDialog *self)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW);
  const OrbatBackup *backup =
    self->backups->pdata[gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row))];
  g_autoptr (GtkWindow) dialog = g_object_ref (GTK_WINDOW (self));
  GtkWindow *parent = gtk_window_get_transient_for (dialog);

  gtk_window_close (dialog);
  orbat_restore (GTK_WIDGET (parent), backup->path, self->path);
}

static void
add_row (OrbatBackupsDialog *self, const OrbatBackup *backup)
{
  g_autofree char *time = orbat_backup_describe_time (backup);
  g_autofree char *title = orbat_backup_describe (backup);
  g_autofree char *name = g_strdup_printf (_ ("Restore the backup from %s"), time);
  GtkWidget *row = orbat_row_new (title, _ ("Reading…"));
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "label", _ ("Restore"), "valign", GTK_ALIGN_CENTER, NULL);

  orbat_set_tooltip (button, name);
  g_signal_connect (button, "clicked", G_CALLBACK (restore_cb), self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  gtk_list_box_append (self->list, row);
}

/* One at a time, so that the dialog answers meanwhile. */
static gboolean
describe_next_cb (gpointer data)
{
  OrbatBackupsDialog *self = data;
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int) self->n_described);
  g_autofree char *contents = NULL;

  if (!row) {
    self->describing = 0;
    return G_SOURCE_REMOVE;
  }
  contents = orbat_backup_describe_contents (
    ((OrbatBackup *) self->backups->pdata[self->n_described++])->path, NULL);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row),
                               contents ? contents : _ ("This backup cannot be read."));
  gtk_widget_set_sensitive (GTK_WIDGET (row), contents != NULL);
  return G_SOURCE_CONTINUE;
}

static void
show_older_cb (OrbatBackupsDialog *self)
{
  for (int i = 0; i < ROWS_AT_A_TIME && self->n_rows < self->backups->len; i++)
    add_row (self, self->backups->pdata[self->n_rows++]);
  gtk_widget_set_visible (self->older_button, self->n_rows < self->backups->len);
  if (!self->describing)
    self->describing = g_idle_add (describe_next_cb, self);
}

static void
show_backups (OrbatBackupsDialog *self)
{
  orbat_clear (GTK_WIDGET (self->list));
  g_clear_pointer (&self->backups, g_ptr_array_unref);
  self->backups = orbat_backups_list (self->path);
  self->n_rows = self->n_described = 0;
  show_older_cb (self);
  gtk_widget_set_visible (GTK_WIDGET (self->list), self->n_rows > 0);
  gtk_widget_set_visible (self->empty, self->n_rows == 0);
  gtk_widget_set_visible (self->all_button, self->path != NULL);
}

/* A new backup may rename or remove one of those on show. */
static gboolean
look_again_cb (gpointer data)
{
  OrbatBackupsDialog *self = data;

  for (guint i = 0; i < self->n_rows; i++) {
    if (!g_file_test (((OrbatBackup *) self->backups->pdata[i])->path, G_FILE_TEST_EXISTS)) {
      show_backups (self);
      break;
    }
  }
  return G_SOURCE_CONTINUE;
}

static void
orbat_backups_dialog_dispose (GObject *object)
{
  g_clear_handle_id (&ORBAT_BACKUPS_DIALOG (object)->timer, g_source_remove);
  g_clear_handle_id (&ORBAT_BACKUPS_DIALOG (object)->describing, g_source_remove);

  G_OBJECT_CLASS (orbat_backups_dialog_parent_class)->dispose (object);
}

static void
show_all_cb (OrbatBackupsDialog *self)
{
  g_clear_pointer (&self->path, g_free);
  show_backups (self);
}

static void
orbat_backups_dialog_finalize (GObject *object)
{
  OrbatBackupsDialog *self = ORBAT_BACKUPS_DIALOG (object);

  g_free (self->path);
  g_ptr_array_unref (self->backups);

  G_OBJECT_CLASS (orbat_backups_dialog_parent_class)->finalize (object);
}

static void
orbat_backups_dialog_class_init (OrbatBackupsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_backups_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = orbat_backups_dialog_finalize;
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/window/safety/backups-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatBackupsDialog, empty);
  gtk_widget_class_bind_template_child (widget_class, OrbatBackupsDialog, explanation);
  gtk_widget_class_bind_template_child (widget_class, OrbatBackupsDialog, list);
  gtk_widget_class_bind_template_child (widget_class, OrbatBackupsDialog, older_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatBackupsDialog, all_button);
  gtk_widget_class_bind_template_callback (widget_class, show_older_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_all_cb);
}

static void
orbat_backups_dialog_init (OrbatBackupsDialog *self)
{
  g_autofree char *folder = orbat_backups_dup_folder ();
  g_autofree char *shown = folder ? orbat_path_describe (folder) : NULL;
  g_autofree char *text =
    shown ? g_strdup_printf (_ ("Orbat keeps these by itself, in %s. Restoring one makes a new "
                                "file, and changes nothing else."),
                             shown)
          : g_strdup (_ ("Backups are turned off, because ORBAT_BACKUP_DIR is empty."));

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_text (self->explanation, text);
}

GtkWindow *
orbat_backups_dialog_new (GtkWindow *parent, const char *path)
{
  OrbatBackupsDialog *self = g_object_new (ORBAT_TYPE_BACKUPS_DIALOG, NULL);

  self->path = g_strdup (path);
  orbat_dialog_attach (GTK_WINDOW (self), parent, 600, 560);
  show_backups (self);
  self->timer = g_timeout_add_seconds (1, look_again_cb, self);
  return GTK_WINDOW (self);
}
