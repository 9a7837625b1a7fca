/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/history/step.h"
#include "core/store/backup-private.h"
#include "core/store/document-private.h"

#include <glib/gi18n-lib.h>

/* Guarding an open campaign: its backups, and what other programs do to its file. */

static GFileInfo *
query (const char *path, const char *attributes)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_query_info (file, attributes, G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

/* The mode is heeded too, since it does not stop an administrator from writing. */
static gboolean
is_read_only (GFileInfo *info)
{
  return !g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE) ||
         (g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_UNIX_MODE) &&
          !(g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_UNIX_MODE) & 0222));
}

gboolean
orbat_stamp_take (OrbatStamp *self, const char *path)
{
  g_autoptr (GFileInfo) info = query (path, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE
                                      "," G_FILE_ATTRIBUTE_UNIX_MODE "," G_FILE_ATTRIBUTE_ID_FILE
                                      "," G_FILE_ATTRIBUTE_ETAG_VALUE);

  if (!info)
    return FALSE;

  *self = (OrbatStamp){ .read_only = is_read_only (info) };
  g_strlcpy (self->identity,
             g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_ID_FILE)
               ? g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE)
               : "",
             sizeof self->identity);
  g_strlcpy (self->version,
             g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_ETAG_VALUE)
               ? g_file_info_get_etag (info)
               : "",
             sizeof self->version);
  return TRUE;
}

void
orbat_document_note_write (OrbatDocument *self)
{
  OrbatStamp now;

  if (orbat_stamp_take (&now, self->path))
    memcpy (self->stamp.version, now.version, sizeof now.version);
}

/* A file that was put in its place leaves the old one readable through our connection. One that
 * was written over leaves only the backups, of which the next to be made keeps the newest. */
static void
rescue (OrbatDocument *self, const OrbatDocument *fresh)
{
  self->diverged = TRUE;
  if (!self->scratch && !g_str_equal (self->stamp.identity, fresh->stamp.identity))
    orbat_back_up_from (self->database, self->path, ORBAT_BACKUP_REPLACED, NULL);
}

#define SWAP(type, a, b)                                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    type held = (a);                                                                               \
    (a) = (b);                                                                                     \
    (b) = held;                                                                                    \
  }                                                                                                \
  G_STMT_END

void
orbat_document_take_over (OrbatDocument *self, OrbatDocument *fresh)
{
  if (!g_str_equal (self->path, fresh->path))
    SWAP (char *, self->path, fresh->path);
  SWAP (OrbatDatabase *, self->database, fresh->database);
  SWAP (OrbatCampaign *, self->campaign, fresh->campaign);
  SWAP (OrbatJournal *, self->journal, fresh->journal);
  self->stamp = fresh->stamp;
  self->data_version = fresh->data_version;
  self->in_doubt = FALSE;
  g_clear_pointer (&self->doubted, orbat_entry_unref);
  g_clear_pointer (&self->damage, g_free);
}

/* SQLite alone would trust its cache of a file that was written over by one with as many commits,
 * and would go on reading one that was replaced. So any change means a new connection. */
void
orbat_document_follow_file (OrbatDocument *self, gboolean writing)
{
  g_autoptr (OrbatDocument) fresh = NULL;

  gboolean kept;
  gboolean landed;
  OrbatStamp now;

  if (!orbat_stamp_take (&now, self->path)) {
    orbat_fail (&self->database->error, ORBAT_ERROR_IO,
                _ ("It was moved or deleted while it was open."));
    return;
  }
  if (!self->in_doubt && memcmp (&now, &self->stamp, sizeof now) == 0)
    return;

  fresh = orbat_document_load_file (self->path, self->only_reads, &self->database->error);
  if (!fresh)
    return;

  kept = orbat_journal_is_stored (fresh->database,
                                  orbat_journal_get (self->journal, (int) self->journal->n_saved));
  landed = self->doubted && orbat_journal_is_stored (fresh->database, self->doubted);
  if (!orbat_database_finish (fresh->database, &self->database->error))
    return;

  if (!kept)
    rescue (self, fresh);

  /* A failed write that left nothing behind is no change to announce. */
  if (self->in_doubt && kept && fresh->journal->n_saved == self->journal->n_saved) {
    orbat_campaign_unref (fresh->campaign);
    fresh->campaign = orbat_campaign_ref (self->campaign);
  }
  orbat_document_take_over (self, fresh);

  /* The organiser was told that it failed, and is probably entering it again. */
  if (landed && writing)
    orbat_fail (&self->database->error, ORBAT_ERROR_REFUSED,
                _ ("The change that seemed to fail was saved after all. Look at the history before "
                   "you enter it again."));
  else if (self->diverged && writing)
    orbat_fail (&self->database->error, ORBAT_ERROR_IO,
                _ ("Another program has replaced it with a different version. Look at the history, "
                   "then try again."));
}

static gboolean
includes (GPtrArray *actions, const char *name)
{
  for (guint i = 0; i < actions->len; i++)
    if (g_str_equal (orbat_action_get_name (actions->pdata[i]), name))
      return TRUE;
  return FALSE;
}

static gboolean
is_first_use_today (OrbatDocument *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  int last = self->day_of_use;

  self->day_of_use = g_date_time_get_year (now) * 1000 + g_date_time_get_day_of_year (now);
  return last != self->day_of_use && !orbat_backups_cover_today (self->path);
}

static void
back_up (OrbatDocument *self, OrbatBackupReason reason)
{
  g_autoptr (GError) error = NULL;

  /* A step is worth more than its backup, so it goes ahead without one. */
  if (!orbat_back_up_from (self->database, self->path, reason, &error)) {
    g_free (self->backup_fault);
    self->backup_fault = g_strdup (error->message);
  }
}

void
orbat_document_back_up_before (OrbatDocument *self, GPtrArray *actions)
{
  gboolean first;

  if (self->scratch || self->database->error)
    return;

  first = is_first_use_today (self);
  if (actions && includes (actions, "start-week"))
    back_up (self, ORBAT_BACKUP_WEEK);
  else if (first)
    back_up (self, ORBAT_BACKUP_DAY);
  else if (actions && (orbat_step_corrects (actions) || includes (actions, "remove-picture")))
    back_up (self, ORBAT_BACKUP_CORRECTION);
}

void
orbat_document_set_scratch (OrbatDocument *self)
{
  self->scratch = TRUE;
}

gboolean
orbat_document_is_scratch (OrbatDocument *self)
{
  return self->scratch;
}

void
orbat_document_mark_damaged (OrbatDocument *self, const char *reason)
{
  g_free (self->damage);
  self->damage = g_strdup (reason);
}
