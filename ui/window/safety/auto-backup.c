/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/window/safety/auto-backup.h"

#include "core/base/error.h"
#include "core/store/backup.h"

/* Long enough to let the window appear first, and a run of clicks finish. */
#define FIRST_DELAY_MS 1000
#define DELAY_MS 4000

struct _OrbatAutoBackup {
  GObject parent_instance;

  OrbatDocument *document;
  guint timer;
  gboolean checked;
  gboolean due;

  /* While there is a worker, these are its own. */
  GThread *worker;
  GSource *finished;
  char *path;
  OrbatDocument *twin; /* The file, as the check read it. */
  gboolean behind;
  GError *damage;
  GError *fault;
};

G_DEFINE_FINAL_TYPE (OrbatAutoBackup, orbat_auto_backup, G_TYPE_OBJECT)

enum {
  DAMAGED,
  BEHIND,
  BACKUP_FAILED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void schedule (OrbatAutoBackup *self);

static gpointer
work (gpointer data)
{
  OrbatAutoBackup *self = data;

  if (!self->checked) {
    self->twin = orbat_document_open_read_only (self->path, &self->damage);
    if (self->twin)
      orbat_document_check (self->twin, &self->damage);
    self->behind = orbat_backups_are_ahead (self->path);
  }
  if (!self->damage)
    orbat_back_up (self->path,
                   orbat_backups_cover_today (self->path) ? ORBAT_BACKUP_LATEST : ORBAT_BACKUP_DAY,
                   &self->fault);
  g_source_set_ready_time (self->finished, 0);
  return NULL;
}

static void
join (OrbatAutoBackup *self)
{
  g_thread_join (g_steal_pointer (&self->worker));
  g_source_destroy (self->finished);
  g_clear_pointer (&self->finished, g_source_unref);
  g_clear_pointer (&self->path, g_free);
}

static gboolean
finished_cb (gpointer data)
{
  OrbatAutoBackup *self = data;
  g_autoptr (OrbatDocument) twin = NULL;
  g_autoptr (GError) damage = NULL;
  g_autoptr (GError) fault = NULL;
  gboolean behind;

  join (self);
  behind = self->behind;
  self->behind = FALSE;
  twin = g_steal_pointer (&self->twin);
  damage = g_steal_pointer (&self->damage);
  fault = g_steal_pointer (&self->fault);
  self->checked = damage == NULL;
  if (self->due)
    schedule (self);

  if (g_error_matches (damage, ORBAT_ERROR, ORBAT_ERROR_DAMAGED))
    g_signal_emit (self, signals[DAMAGED], 0, damage->message);
  else if (behind)
    g_signal_emit (self, signals[BEHIND], 0);
  else if (fault && g_file_test (orbat_document_get_path (self->document), G_FILE_TEST_EXISTS))
    g_signal_emit (self, signals[BACKUP_FAILED], 0, fault->message);
  return G_SOURCE_REMOVE;
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  return callback (data);
}

/* A thread of its own rather than a GTask, so that closing the campaign can wait for it. */
static gboolean
start_cb (gpointer data)
{
  static GSourceFuncs when_ready = { .dispatch = dispatch };
  OrbatAutoBackup *self = data;

  self->timer = 0;
  self->due = FALSE;
  self->path = g_strdup (orbat_document_get_path (self->document));
  self->finished = g_source_new (&when_ready, sizeof (GSource));
  g_source_set_callback (self->finished, finished_cb, self, NULL);
  g_source_attach (self->finished, NULL);
  self->worker = g_thread_new ("auto-backup", work, self);
  return G_SOURCE_REMOVE;
}

static void
schedule (OrbatAutoBackup *self)
{
  self->due = !orbat_document_is_scratch (self->document);
  if (self->due && !self->timer && !self->worker)
    self->timer = g_timeout_add (self->checked ? DELAY_MS : FIRST_DELAY_MS, start_cb, self);
}

static void
orbat_auto_backup_dispose (GObject *object)
{
  OrbatAutoBackup *self = ORBAT_AUTO_BACKUP (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->worker)
    join (self);
  if (self->document) {
    g_signal_handlers_disconnect_by_data (self->document, self);
    if (self->due && !self->damage)
      orbat_back_up (orbat_document_get_path (self->document), ORBAT_BACKUP_LATEST, NULL);
  }
  g_clear_object (&self->document);
  g_clear_object (&self->twin);
  g_clear_error (&self->damage);
  g_clear_error (&self->fault);

  G_OBJECT_CLASS (orbat_auto_backup_parent_class)->dispose (object);
}

static void
orbat_auto_backup_class_init (OrbatAutoBackupClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = orbat_auto_backup_dispose;
  signals[DAMAGED] = g_signal_new ("damaged", ORBAT_TYPE_AUTO_BACKUP, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[BEHIND] = g_signal_new ("behind", ORBAT_TYPE_AUTO_BACKUP, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  signals[BACKUP_FAILED] = g_signal_new ("backup-failed", ORBAT_TYPE_AUTO_BACKUP, G_SIGNAL_RUN_LAST,
                                         0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
orbat_auto_backup_init (OrbatAutoBackup *self)
{
}

OrbatAutoBackup *
orbat_auto_backup_new (OrbatDocument *document)
{
  OrbatAutoBackup *self = g_object_new (ORBAT_TYPE_AUTO_BACKUP, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (schedule), self);
  schedule (self);
  return self;
}
