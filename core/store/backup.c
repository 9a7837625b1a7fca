/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/store/backup-private.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "core/store/copy.h"
#include "core/store/document.h"

/* A campaign's folder is NAME_PLACE_FOUNDING, and a backup in it TIME_REASON_MARK.orbat. PLACE
 * comes from the campaign's path, so that its backups can be found when it cannot be read.
 * FOUNDING keeps a new campaign at that path from rotating away those of an old one. */

#define SUFFIX ".orbat"
#define DIGEST_LENGTH 12
#define MAX_NAME_CHARS 40

static const struct {
  const char *id;
  guint kept;
} reasons[] = {
  [ORBAT_BACKUP_LATEST] = { "latest", 3 },   [ORBAT_BACKUP_CORRECTION] = { "correction", 10 },
  [ORBAT_BACKUP_DAY] = { "day", 14 },        [ORBAT_BACKUP_WEEK] = { "week", 30 },
  [ORBAT_BACKUP_UPGRADE] = { "upgrade", 5 }, [ORBAT_BACKUP_REPLACED] = { "replaced", 10 },
};

G_LOCK_DEFINE_STATIC (folders);

void
orbat_backup_free (OrbatBackup *self)
{
  g_free (self->path);
  g_date_time_unref (self->time);
  g_free (self->mark);
  g_free (self);
}

char *
orbat_backups_dup_folder (void)
{
  const char *chosen = g_getenv ("ORBAT_BACKUP_DIR");

  if (chosen)
    return *chosen ? g_canonicalize_filename (chosen, NULL) : NULL;
  return g_build_filename (g_get_user_data_dir (), "orbat", "backups", NULL);
}

static char *
dup_digest (const char *text)
{
  char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  digest[DIGEST_LENGTH] = '\0';
  return digest;
}

static char *
dup_place (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *digest = dup_digest (absolute);

  return g_strconcat ("_", digest, "_", NULL);
}

static char *
digest_query (OrbatDatabase *source, const char *sql)
{
  sqlite3_stmt *row = orbat_database_prepare (source, sql);

  return dup_digest (orbat_database_next (source, row) ? orbat_database_read_text (source, row, 0)
                                                       : "");
}

/* What an entry is known by: the last one, if @number is 0. */
static char *
dup_entry_mark (OrbatDatabase *source, int number)
{
  sqlite3_stmt *row = orbat_database_query (
    source,
    "SELECT number, time || action FROM entry WHERE ?1 IN (0, number) ORDER BY number DESC LIMIT 1",
    "i", number);
  g_autofree char *digest = NULL;

  if (!orbat_database_next (source, row))
    return g_strdup ("0-");
  digest = dup_digest (orbat_database_read_text (source, row, 1));
  return g_strdup_printf ("%d-%s", sqlite3_column_int (row, 0), digest);
}

static char *
dup_mark (OrbatDatabase *source)
{
  g_autofree char *last = dup_entry_mark (source, 0);

  return g_strdup_printf ("%s-%d", last,
                          (int) orbat_database_get_number (source, "PRAGMA user_version"));
}

static char *
dup_campaign_folder (OrbatDatabase *source, const char *root, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *start =
    g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_NAME_CHARS));
  g_autofree char *place = dup_place (path);
  g_autofree char *founding = digest_query (source, "SELECT time FROM entry WHERE number = 1");

  if (g_str_has_suffix (start, SUFFIX))
    start[strlen (start) - strlen (SUFFIX)] = '\0';
  return g_strconcat (root, G_DIR_SEPARATOR_S, start, place, founding, NULL);
}

static OrbatBackup *
parse_name (const char *folder, const char *name)
{
  g_auto (GStrv) parts = g_strsplit (name, "_", 3);
  g_autoptr (GDateTime) time = NULL;

  if (g_strv_length (parts) == 3 && g_str_has_suffix (parts[2], SUFFIX))
    time = g_date_time_new_from_iso8601 (parts[0], NULL);

  for (guint reason = 0; time && reason < G_N_ELEMENTS (reasons); reason++) {
    if (g_str_equal (parts[1], reasons[reason].id)) {
      OrbatBackup *self = g_new (OrbatBackup, 1);

      *self = (OrbatBackup){ g_build_filename (folder, name, NULL), g_date_time_to_local (time),
                             reason, g_strndup (parts[2], strlen (parts[2]) - strlen (SUFFIX)) };
      return self;
    }
  }
  return NULL;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare ((*(OrbatBackup *const *) b)->time, (*(OrbatBackup *const *) a)->time);
}

static GPtrArray *
list_folder (const char *folder)
{
  GPtrArray *backups = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_backup_free);
  g_autoptr (GDir) dir = folder ? g_dir_open (folder, 0, NULL) : NULL;

  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    OrbatBackup *backup = parse_name (folder, name);

    if (backup)
      g_ptr_array_add (backups, backup);
  }
  g_ptr_array_sort (backups, compare_newest_first);
  return backups;
}

GPtrArray *
orbat_backups_list (const char *path)
{
  g_autofree char *root = orbat_backups_dup_folder ();
  g_autofree char *place = path ? dup_place (path) : g_strdup ("");
  g_autoptr (GDir) dir = root ? g_dir_open (root, 0, NULL) : NULL;
  GPtrArray *backups = list_folder (NULL);

  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    g_autofree char *folder = g_build_filename (root, name, NULL);

    if (strstr (name, place))
      g_ptr_array_extend_and_steal (backups, list_folder (folder));
  }
  g_ptr_array_sort (backups, compare_newest_first);
  return backups;
}

static char *
make_path (const char *folder, GDateTime *when, OrbatBackupReason reason, const char *mark)
{
  g_autoptr (GDateTime) utc = when ? g_date_time_to_utc (when) : g_date_time_new_now_utc ();
  g_autofree char *time = g_date_time_format (utc, "%Y%m%dT%H%M%S.%fZ");

  return g_strconcat (folder, G_DIR_SEPARATOR_S, time, "_", reasons[reason].id, "_", mark, SUFFIX,
                      NULL);
}

static gboolean
renew (const OrbatBackup *backup, OrbatBackupReason reason)
{
  g_autofree char *folder = g_path_get_dirname (backup->path);
  g_autofree char *path = make_path (folder, NULL, MAX (reason, backup->reason), backup->mark);

  return g_rename (backup->path, path) == 0;
}

static void
keep_as_replaced (const OrbatBackup *backup)
{
  g_autofree char *folder = g_path_get_dirname (backup->path);
  g_autofree char *path = make_path (folder, backup->time, ORBAT_BACKUP_REPLACED, backup->mark);

  g_rename (backup->path, path);
}

/* A clock that was set back leaves backups dated in the future. They must not crowd out new ones.
 */
static GPtrArray *
list_until_now (const char *folder)
{
  GPtrArray *backups = list_folder (folder);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();

  while (backups->len > 0 &&
         g_date_time_compare (((OrbatBackup *) backups->pdata[0])->time, now) > 0)
    g_ptr_array_remove_index (backups, 0);
  return backups;
}

/* The newest backup, if it ends in an entry that @source lacks. */
static OrbatBackup *
find_ahead (OrbatDatabase *source, const char *folder)
{
  g_autoptr (GPtrArray) backups = list_until_now (folder);
  const OrbatBackup *newest = backups->len > 0 ? backups->pdata[0] : NULL;
  g_autofree char *own =
    newest
      ? dup_entry_mark (source, (int) CLAMP (g_ascii_strtoll (newest->mark, NULL, 10), 1, G_MAXINT))
      : NULL;

  if (!newest || source->error || g_str_has_prefix (newest->mark, own))
    return NULL;
  return g_ptr_array_steal_index (backups, 0);
}

/* The day's backup looks again at the one that it would take over, which may have lain a while. */
static gboolean
take_over_twin (const char *folder, OrbatBackupReason reason, const char *mark)
{
  g_autoptr (GPtrArray) backups = list_folder (folder);

  for (guint i = 0; i < backups->len; i++) {
    const OrbatBackup *backup = backups->pdata[i];

    if (g_str_equal (backup->mark, mark) &&
        (reason != ORBAT_BACKUP_DAY || orbat_copy_verify (backup->path, NULL)))
      return renew (backup, reason);
  }
  return FALSE;
}

static void
rotate (const char *folder)
{
  g_autoptr (GPtrArray) backups = list_until_now (folder);
  guint seen[G_N_ELEMENTS (reasons)] = { 0 };

  for (guint i = 0; i < backups->len; i++) {
    const OrbatBackup *backup = backups->pdata[i];

    if (++seen[backup->reason] > reasons[backup->reason].kept)
      g_remove (backup->path);
  }
}

static gboolean
add_backup (OrbatDatabase *source, const char *folder, OrbatBackupReason reason, const char *mark,
            GError **error)
{
  g_autofree char *path = make_path (folder, NULL, reason, mark);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return orbat_fail (error, ORBAT_ERROR_IO, "%s.", g_strerror (errno));
  return take_over_twin (folder, reason, mark) || orbat_copy_write (source, path, error);
}

gboolean
orbat_back_up_from (OrbatDatabase *source, const char *path, OrbatBackupReason reason,
                    GError **error)
{
  g_autofree char *root = orbat_backups_dup_folder ();
  g_autofree char *folder = NULL;
  g_autoptr (OrbatBackup) ahead = NULL;
  g_autofree char *mark = NULL;
  gboolean made;

  if (!root)
    return TRUE;

  /* The copy is made in this transaction, so that it holds what its mark says. */
  G_LOCK (folders);
  orbat_database_run (source, "BEGIN");
  folder = dup_campaign_folder (source, root, path);
  mark = dup_mark (source);
  ahead = find_ahead (source, folder);
  if (ahead)
    keep_as_replaced (ahead);
  made = source->error || add_backup (source, folder, reason, mark, error);
  made &= orbat_database_finish (source, made ? error : NULL);
  if (made)
    rotate (folder);
  G_UNLOCK (folders);

  if (!made) {
    g_autofree char *shown = g_filename_display_name (root);

    g_prefix_error (error, _ ("No backup could be made in “%s”. "), shown);
  }
  return made;
}

gboolean
orbat_back_up (const char *path, OrbatBackupReason reason, GError **error)
{
  g_autoptr (OrbatDatabase) source = orbat_database_open (path, TRUE, error);

  return source && orbat_back_up_from (source, path, reason, error);
}

gboolean
orbat_backups_are_ahead (const char *path)
{
  g_autofree char *root = orbat_backups_dup_folder ();
  g_autoptr (OrbatDatabase) source = root ? orbat_database_open (path, TRUE, NULL) : NULL;
  g_autoptr (OrbatBackup) ahead = NULL;
  g_autofree char *folder = NULL;

  if (!source)
    return FALSE;

  orbat_database_run (source, "BEGIN");
  folder = dup_campaign_folder (source, root, path);
  ahead = find_ahead (source, folder);
  return orbat_database_finish (source, NULL) && ahead;
}

gboolean
orbat_backups_cover_today (const char *path)
{
  g_autoptr (GPtrArray) backups = orbat_backups_list (path);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  for (guint i = 0; i < backups->len; i++) {
    const OrbatBackup *backup = backups->pdata[i];

    if (backup->reason >= ORBAT_BACKUP_DAY &&
        g_date_time_get_year (backup->time) == g_date_time_get_year (now) &&
        g_date_time_get_day_of_year (backup->time) == g_date_time_get_day_of_year (now))
      return TRUE;
  }
  return FALSE;
}

void
orbat_backups_keep_newest (const char *path)
{
  g_autoptr (GPtrArray) backups = orbat_backups_list (path);

  if (backups->len > 0)
    keep_as_replaced (backups->pdata[0]);
}

static OrbatDocument *
open_checked (const char *backup, GError **error)
{
  g_autoptr (OrbatDocument) document = orbat_document_open_read_only (backup, error);

  return document && orbat_document_check (document, error) ? g_steal_pointer (&document) : NULL;
}

OrbatBackup *
orbat_backups_find_good (const char *path)
{
  g_autoptr (GPtrArray) backups = orbat_backups_list (path);

  for (guint i = 0; i < backups->len; i++) {
    g_autoptr (OrbatDocument) document =
      open_checked (((OrbatBackup *) backups->pdata[i])->path, NULL);

    if (document)
      return g_ptr_array_steal_index (backups, i);
  }
  return NULL;
}

gboolean
orbat_backup_restore (const char *backup, const char *path, GError **error)
{
  g_autoptr (OrbatDocument) document = open_checked (backup, error);

  return document && orbat_document_save_copy (document, path, error);
}
