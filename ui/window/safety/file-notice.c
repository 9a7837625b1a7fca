/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/window/safety/file-notice.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-identity.h"
#include "core/base/file-write.h"
#include "core/store/backup.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/paths.h"
#include "ui/widgets/widgets.h"
#include "ui/window/safety/recovery.h"

/* Sync tools take a file away for a moment, or write it in pieces. */
#define SETTLING_MS 400

/* Long enough to let the window appear first, and a run of clicks finish. */
#define FIRST_BACKUP_MS 1000
#define BACKUP_MS 4000

typedef enum {
  WELL,
  READ_ONLY,
  GONE,
  UNUSABLE,
  DAMAGED,
} Condition;

struct _OrbatFileNotice {
  AdwBin parent_instance;

  GtkLabel *label;
  GtkButton *button;

  OrbatDocument *document;
  GFileMonitor *monitor;
  char *watched;
  guint timer;
  guint backup_timer;
  gboolean checked;
  gboolean behind; /* As opened, the file lacked entries that its newest backup has. */
  Condition condition;
  gboolean told_of_backups;
};

G_DEFINE_FINAL_TYPE (OrbatFileNotice, orbat_file_notice, ADW_TYPE_BIN)

/* A half-filled dialog may be in front, and must be able to go on afterwards. */
static GtkWidget *
find_front (OrbatFileNotice *self)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWindow *front = orbat_get_window (GTK_WIDGET (self));

  for (GList *item = windows; item;) {
    gboolean above = gtk_widget_get_visible (item->data) && front &&
                     gtk_window_get_transient_for (item->data) == front;

    front = above ? item->data : front;
    item = above ? windows : item->next;
  }
  return GTK_WIDGET (front);
}

static void
save_as_cb (GtkWidget *parent, const char *path, gpointer data)
{
  g_autoptr (GError) error = NULL;

  if (!orbat_document_save_as (data, path, &error))
    orbat_tell (parent, _ ("Cannot Save Campaign"), error->message);
}

static void
choose_place (GtkWidget *parent, gpointer document)
{
  g_autofree char *folder = orbat_get_documents_folder ();
  g_autofree char *name =
    orbat_make_file_name (orbat_document_get_campaign (document)->name, "orbat");

  orbat_choose_save_file (parent, _ ("Save Campaign As"), folder, name, save_as_cb, document);
}

static void
save_again_cb (GtkWidget *parent, gpointer document)
{
  g_autofree char *path = orbat_file_resolve (orbat_document_get_path (document));

  if (!g_file_test (path, G_FILE_TEST_EXISTS) && !orbat_document_save_as (document, path, NULL))
    choose_place (parent, document);
}

static void
button_cb (OrbatFileNotice *self)
{
  if (self->condition == DAMAGED)
    orbat_propose_recovery (GTK_WIDGET (self), self->watched, gtk_label_get_text (self->label));
  else if (self->condition == GONE)
    save_again_cb (GTK_WIDGET (self), self->document);
  else
    choose_place (GTK_WIDGET (self), self->document);
}

static void
show_condition (OrbatFileNotice *self, Condition condition, const char *text)
{
  gboolean news = condition != self->condition;

  self->condition = condition;
  gtk_widget_set_visible (GTK_WIDGET (self), condition != WELL);
  gtk_label_set_text (self->label, text);
  gtk_button_set_label (self->button, condition == DAMAGED ? _ ("Restore…")
                                      : condition == GONE  ? _ ("Save Again")
                                                           : _ ("Save As…"));
  if (news && condition == GONE && find_front (self))
    orbat_ask (find_front (self), _ ("Campaign File Is Missing"),
               _ ("It was moved or deleted while it was open. Put it back, or have Orbat save it "
                  "again as it last stood."),
               _ ("_Save Again"), FALSE, save_again_cb, self->document);
}

static void
show_soundness (OrbatFileNotice *self)
{
  if (orbat_document_is_read_only (self->document))
    show_condition (self, READ_ONLY,
                    _ ("This campaign’s file is read-only. You can look and print; to make "
                       "changes, save it somewhere else."));
  else
    show_condition (self, WELL, "");
}

void
orbat_file_notice_look (OrbatFileNotice *self)
{
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->timer, g_source_remove);
  if (orbat_document_refresh (self->document, &error)) {
    if (self->condition != DAMAGED)
      show_soundness (self);
  } else if (!g_file_test (self->watched, G_FILE_TEST_EXISTS)) {
    show_condition (self, GONE,
                    _ ("This campaign’s file was moved or deleted, so changes cannot be saved."));
  } else {
    show_condition (self,
                    g_error_matches (error, ORBAT_ERROR, ORBAT_ERROR_DAMAGED) ? DAMAGED : UNUSABLE,
                    error->message);
  }
}

static gboolean
settled_cb (gpointer data)
{
  OrbatFileNotice *self = data;

  self->timer = 0;
  orbat_file_notice_look (self);
  return G_SOURCE_REMOVE;
}

static void
file_changed_cb (OrbatFileNotice *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add (SETTLING_MS, settled_cb, self);
}

static void
stop_watching (OrbatFileNotice *self)
{
  if (self->monitor) {
    g_signal_handlers_disconnect_by_data (self->monitor, self);
    g_file_monitor_cancel (self->monitor);
  }
  g_clear_object (&self->monitor);
  g_clear_pointer (&self->watched, g_free);
}

static void
diverged_cb (OrbatFileNotice *self)
{
  orbat_tell (find_front (self), _ ("Campaign File Was Replaced"),
              _ ("Another program, perhaps a sync tool, put in its place a version that lacks some "
                 "of your entries. Orbat now shows that version. The last backup of yours is under "
                 "Backups in the main menu."));
}

static void
show_damage (OrbatFileNotice *self, const char *reason)
{
  if (self->condition == DAMAGED)
    return;
  orbat_document_mark_damaged (self->document, reason);
  show_condition (self, DAMAGED, reason);
  button_cb (self);
}

static void
backup_failed_cb (OrbatFileNotice *self, const char *reason)
{
  if (!self->told_of_backups)
    orbat_tell (find_front (self), _ ("Saved, but Not Backed Up"), reason);
  self->told_of_backups = TRUE;
}

/* The file is checked once, so that a damaged one does not push out good backups. */
static gboolean
back_up_cb (gpointer data)
{
  OrbatFileNotice *self = data;
  g_autoptr (GError) error = NULL;

  self->checked = self->checked || orbat_document_check (self->document, &error);
  self->backup_timer = 0;
  if (error) {
    if (g_error_matches (error, ORBAT_ERROR, ORBAT_ERROR_DAMAGED))
      show_damage (self, error->message);
    return G_SOURCE_REMOVE;
  }

  if (self->behind)
    diverged_cb (self);
  self->behind = FALSE;
  if (!orbat_back_up (self->watched,
                      orbat_backups_cover_today (self->watched) ? ORBAT_BACKUP_LATEST
                                                                : ORBAT_BACKUP_DAY,
                      &error) &&
      g_file_test (self->watched, G_FILE_TEST_EXISTS))
    backup_failed_cb (self, error->message);
  return G_SOURCE_REMOVE;
}

/* A campaign changes only when its file was fit to read, and that may now be another file. */
static void
campaign_changed_cb (OrbatFileNotice *self)
{
  const char *path = orbat_document_get_path (self->document);

  if (g_strcmp0 (self->watched, path) != 0) {
    g_autofree char *real = orbat_file_resolve (path);
    g_autoptr (GFile) file = g_file_new_for_path (real);

    stop_watching (self);
    self->watched = g_strdup (path);
    self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->monitor)
      g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (file_changed_cb), self);
  }
  if (!self->backup_timer && !orbat_document_is_scratch (self->document))
    self->backup_timer =
      g_timeout_add (self->checked ? BACKUP_MS : FIRST_BACKUP_MS, back_up_cb, self);
  show_soundness (self);
}

void
orbat_file_notice_watch (OrbatFileNotice *self, OrbatSession *session)
{
  OrbatDocument *document = orbat_session_get_document (session);

  self->document = g_object_ref (document);
  self->behind = orbat_backups_are_ahead (orbat_document_get_path (document));
  g_signal_connect_swapped (document, "changed", G_CALLBACK (campaign_changed_cb), self);
  g_signal_connect_swapped (document, "diverged", G_CALLBACK (diverged_cb), self);
  g_signal_connect_swapped (document, "backup-failed", G_CALLBACK (backup_failed_cb), self);
  campaign_changed_cb (self);
}

static void
orbat_file_notice_dispose (GObject *object)
{
  OrbatFileNotice *self = ORBAT_FILE_NOTICE (object);

  if (self->backup_timer && self->condition != DAMAGED)
    orbat_back_up (self->watched, ORBAT_BACKUP_LATEST, NULL);
  stop_watching (self);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_handle_id (&self->backup_timer, g_source_remove);
  if (self->document)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (orbat_file_notice_parent_class)->dispose (object);
}

static void
orbat_file_notice_class_init (OrbatFileNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_file_notice_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/window/safety/file-notice.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatFileNotice, label);
  gtk_widget_class_bind_template_child (widget_class, OrbatFileNotice, button);
  gtk_widget_class_bind_template_callback (widget_class, button_cb);
}

static void
orbat_file_notice_init (OrbatFileNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
