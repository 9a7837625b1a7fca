/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/store/job.h"

#include <glib/gstdio.h>

#include "core/history/step.h"
#include "core/store/document-private.h"

#define LONG_HISTORY 2500
#define LONG_FILE_BYTES (8 << 20)

struct OrbatJob {
  OrbatDocument *document; /* Not the worker's to touch. */
  OrbatJobKind kind;
  GPtrArray *actions;

  /* The document as it was at the beginning. */
  char *path;
  OrbatStamp stamp;
  guint n_entries;
  gboolean scratch;
  int day_of_use;

  OrbatDocument *twin;
  OrbatChange *change;
  GError *error;
};

gboolean
orbat_job_is_long (OrbatDocument *document, OrbatJobKind kind, GPtrArray *actions)
{
  int step = kind == ORBAT_JOB_UNDO ? orbat_document_get_undo_step (document)
                                    : orbat_document_get_redo_step (document);

  /* Only the document itself knows why it refuses to write, or which write is in doubt. */
  if (document->journal->entries->len < LONG_HISTORY || document->damage || document->in_doubt ||
      document->only_reads)
    return FALSE;
  if (kind == ORBAT_JOB_PREVIEW || kind == ORBAT_JOB_APPLY)
    return orbat_step_corrects (actions);
  return step != 0 && !g_hash_table_contains (document->recent, GINT_TO_POINTER (step));
}

gboolean
orbat_file_is_long (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 && status.st_size >= LONG_FILE_BYTES;
}

OrbatChange *
orbat_job_do_now (OrbatDocument *document, OrbatJobKind kind, GPtrArray *actions, GError **error)
{
  switch (kind) {
  case ORBAT_JOB_PREVIEW:
    return orbat_document_preview (document, actions, NULL, error);
  case ORBAT_JOB_APPLY:
    return orbat_document_apply (document, actions, NULL, error);
  case ORBAT_JOB_UNDO:
    return orbat_document_undo (document, error);
  default:
    return orbat_document_redo (document, error);
  }
}

OrbatJob *
orbat_job_begin (OrbatDocument *document, OrbatJobKind kind, GPtrArray *actions)
{
  OrbatJob *self = g_new (OrbatJob, 1);

  *self = (OrbatJob){
    .document = g_object_ref (document),
    .kind = kind,
    .actions = orbat_action_list_new (),
    .path = g_strdup (document->path),
    .stamp = document->stamp,
    .n_entries = document->journal->entries->len,
    .scratch = document->scratch,
    .day_of_use = document->day_of_use,
  };
  for (guint i = 0; actions && i < actions->len; i++)
    g_ptr_array_add (self->actions, orbat_json_copy (actions->pdata[i]));
  document->n_jobs++;
  return self;
}

static gboolean
is_as_at_beginning (const OrbatJob *self, const OrbatDocument *document)
{
  return memcmp (&self->stamp, &document->stamp, sizeof self->stamp) == 0 &&
         self->n_entries == document->journal->entries->len;
}

void
orbat_job_work (OrbatJob *self)
{
  self->twin = orbat_document_open (self->path, &self->error);
  if (!self->twin)
    return;

  if (!is_as_at_beginning (self, self->twin)) {
    g_clear_object (&self->twin);
    orbat_document_refuse_stale (&self->error);
    return;
  }

  self->twin->scratch = self->scratch;
  self->twin->day_of_use = self->day_of_use;
  self->change = orbat_job_do_now (self->twin, self->kind, self->actions, &self->error);
}

static void
hand_over (OrbatJob *self, OrbatDocument *twin)
{
  OrbatDocument *document = self->document;

  document->diverged |= twin->diverged;
  if (!document->backup_fault)
    document->backup_fault = g_steal_pointer (&twin->backup_fault);

  if (twin->in_doubt) {
    document->in_doubt = TRUE;
    if (!document->doubted)
      document->doubted = g_steal_pointer (&twin->doubted);
  } else if (self->kind == ORBAT_JOB_PREVIEW) {
    orbat_document_learn_from (document, twin);
  } else if (is_as_at_beginning (self, document) && !document->damage && !document->in_doubt &&
             !is_as_at_beginning (self, twin)) {
    orbat_document_take_over (document, twin);
  }
}

OrbatChange *
orbat_job_finish (OrbatJob *self, GError **error)
{
  g_autoptr (OrbatDocument) document = self->document;
  g_autoptr (OrbatCampaign) old = orbat_campaign_ref (document->campaign);
  OrbatChange *change = self->change;

  if (self->twin)
    hand_over (self, self->twin);
  if (self->error)
    g_propagate_error (error, self->error);
  g_clear_object (&self->twin);
  g_ptr_array_unref (self->actions);
  g_free (self->path);
  g_free (self);

  document->n_jobs--;
  orbat_document_announce (document, old);
  if (!document->in_doubt)
    orbat_document_refresh (document, NULL);
  return change;
}
