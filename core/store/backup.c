/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/store/backup-private.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "core/base/file-identity.h"
#include "core/base/file-write.h"
#include "core/store/copy.h"
#include "core/store/document.h"
#include "core/store/identity.h"
#include "core/store/images.h"
#include "core/store/schema.h"

/* A backup is NAME_PLACE_IDENTITY/TIME_REASON_MARK.orbat.
 *
 * IDENTITY finds a campaign's backups wherever its file has been. PLACE, a digest of the file's
 * real path, keeps two copies of a campaign from rotating away each other's backups, and finds
 * those of a file that cannot be read.
 *
 * Pictures would soon be nearly all of every backup, so each is kept once, beside them. */

#define SUFFIX ".orbat"
#define DIGEST_LENGTH 12
#define MAX_NAME_CHARS 40

static const char *const reason_ids[] = {
  [ORBAT_BACKUP_LATEST] = "latest",   [ORBAT_BACKUP_CORRECTION] = "correction",
  [ORBAT_BACKUP_DAY] = "day",         [ORBAT_BACKUP_WEEK] = "week",
  [ORBAT_BACKUP_UPGRADE] = "upgrade", [ORBAT_BACKUP_REPLACED] = "replaced",
};

void
orbat_backup_free (OrbatBackup *self)
{
  g_free (self->path);
  g_date_time_unref (self->time);
  g_free (self->mark);
  g_free (self->other_file);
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
dup_place (const char *absolute)
{
  g_autofree char *digest = dup_digest (absolute);

  return g_strconcat ("_", digest, "_", NULL);
}

/* Orbat 1.0 named folders by the time of the founding alone, so that comes before the UUID. */
static char *
dup_identity (OrbatDatabase *source)
{
  g_autofree char *uuid = orbat_identity_load (source);
  sqlite3_stmt *row = orbat_database_prepare (source, "SELECT time FROM entry WHERE number = 1");
  g_autofree char *founding =
    dup_digest (orbat_database_next (source, row) ? orbat_database_read_text (source, row, 0) : "");

  return g_strjoin ("-", founding, uuid, NULL);
}

static OrbatBackup *
parse_name (const char *folder, const char *name)
{
  g_auto (GStrv) parts = g_strsplit (name, "_", 3);
  g_autoptr (GDateTime) time = NULL;

  if (g_strv_length (parts) == 3 && g_str_has_suffix (parts[2], SUFFIX))
    time = g_date_time_new_from_iso8601 (parts[0], NULL);

  for (guint reason = 0; time && reason < G_N_ELEMENTS (reason_ids); reason++) {
    if (g_str_equal (parts[1], reason_ids[reason])) {
      OrbatBackup *self = g_new (OrbatBackup, 1);

      *self = (OrbatBackup){ g_build_filename (folder, name, NULL), g_date_time_to_local (time),
                             reason, g_strndup (parts[2], strlen (parts[2]) - strlen (SUFFIX)) };
      return self;
    }
  }
  return NULL;
}

static char *
make_path (const char *folder, GDateTime *time, OrbatBackupReason reason, const char *mark)
{
  g_autoptr (GDateTime) utc = g_date_time_to_utc (time);
  g_autofree char *text = g_date_time_format (utc, "%Y%m%dT%H%M%S.%fZ");

  return g_strconcat (folder, G_DIR_SEPARATOR_S, text, "_", reason_ids[reason], "_", mark, SUFFIX,
                      NULL);
}

static void
add_folder (GPtrArray *backups, const char *root, const char *folder_name, const char *other_file)
{
  g_autofree char *folder = g_build_filename (root, folder_name, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    OrbatBackup *backup = parse_name (folder, name);

    if (backup) {
      backup->other_file = other_file ? g_filename_display_name (other_file) : NULL;
      g_ptr_array_add (backups, backup);
    }
  }
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare ((*(OrbatBackup *const *) b)->time, (*(OrbatBackup *const *) a)->time);
}

/* With no @identity, those of any campaign; with no @path, those of any place. */
static GPtrArray *
list (const char *path, const char *identity, gboolean other_places)
{
  GPtrArray *backups = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_backup_free);
  g_autofree char *root = orbat_backups_dup_folder ();
  g_autoptr (GDir) dir = root ? g_dir_open (root, 0, NULL) : NULL;
  g_autofree char *real = orbat_file_resolve (path ? path : ".");
  g_autofree char *spelt = g_canonicalize_filename (path ? path : ".", NULL);
  g_autofree char *place = dup_place (real);
  g_autofree char *old_place = dup_place (spelt); /* Orbat 1.0 did not follow links. */

  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    const char *end = strrchr (name, '_');
    gboolean here = !path || strstr (name, place) || strstr (name, old_place);
    g_autofree char *file = NULL;

    if (!end || end - name <= DIGEST_LENGTH || (!here && !other_places))
      continue;
    if (identity && !g_str_has_prefix (identity, end + 1) && !g_str_has_prefix (end + 1, identity))
      continue;
    file = here ? NULL : g_strndup (name, end - name - DIGEST_LENGTH - 1);
    add_folder (backups, root, name, file);
  }
  g_ptr_array_sort (backups, compare_newest_first);
  return backups;
}

/* A file that is missing or damaged is taken for the campaign that was last backed up in its place.
 */
static char *
identify (const char *path)
{
  g_autoptr (OrbatDatabase) source =
    orbat_file_is_database (path) ? orbat_database_open (path, TRUE, NULL) : NULL;
  g_autofree char *identity = source ? dup_identity (source) : NULL;
  g_autoptr (GPtrArray) here = list (path, identity, FALSE);
  g_autofree char *folder = NULL;

  /* A campaign that has no backups here is either new to this place, or misread. */
  if (source && here->len == 0)
    orbat_schema_verify (source);
  if (source && orbat_database_finish (source, NULL))
    return g_steal_pointer (&identity);

  g_ptr_array_unref (here);
  here = list (path, NULL, FALSE);
  folder = here->len > 0 ? g_path_get_dirname (((OrbatBackup *) here->pdata[0])->path) : NULL;
  return folder ? g_strdup (strrchr (folder, '_') + 1) : g_steal_pointer (&identity);
}

GPtrArray *
orbat_backups_list (const char *path)
{
  g_autofree char *identity = path ? identify (path) : NULL;

  return list (path, identity, identity != NULL);
}

GPtrArray *
orbat_backups_list_by (OrbatDatabase *source, const char *path)
{
  g_autofree char *identity = dup_identity (source);

  return list (path, identity, TRUE);
}

/* A drive that is unplugged leaves no folder where it was or, if it is mounted by hand, an empty
 * one. An empty folder anywhere else is only a new place for backups. */
static gboolean
is_unplugged (const char *root)
{
  g_autofree char *parent = g_path_get_dirname (root);
  g_autoptr (GDir) dir = g_dir_open (parent, 0, NULL);
  gboolean for_drives = g_regex_match_simple ("/(mnt|media|Volumes)/", root, 0, 0);

  return !g_file_test (root, G_FILE_TEST_EXISTS) &&
         (!dir || (for_drives && !g_dir_read_name (dir)));
}

gboolean
orbat_backups_erase_image (const char *path, const char *hash)
{
  g_autoptr (GPtrArray) backups = orbat_backups_list (path);
  g_autofree char *root = orbat_backups_dup_folder ();
  gboolean erased = !root || !g_getenv ("ORBAT_BACKUP_DIR") || !is_unplugged (root);

  for (guint i = 0; i < backups->len; i++)
    erased &= orbat_images_erase_from (((OrbatBackup *) backups->pdata[i])->path, hash);
  return erased;
}

static char *
make_folder (const char *path, const char *identity, GError **error)
{
  g_autofree char *root = orbat_backups_dup_folder ();
  g_autofree char *real = orbat_file_resolve (path);
  g_autofree char *place = dup_place (real);
  g_autofree char *name = g_filename_display_basename (real);
  g_autofree char *start =
    g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_NAME_CHARS));
  g_autofree char *safe = NULL;
  g_autofree char *folder = NULL;

  if (g_str_has_suffix (start, SUFFIX))
    start[strlen (start) - strlen (SUFFIX)] = '\0';
  safe = orbat_make_file_name (start, NULL);
  folder = g_strconcat (root, G_DIR_SEPARATOR_S, safe, place, identity, NULL);

  if (g_getenv ("ORBAT_BACKUP_DIR") && is_unplugged (root))
    orbat_fail (error, ORBAT_ERROR_IO,
                _ ("There is no such folder. Plug in its drive, or make the folder."));
  else if (g_mkdir_with_parents (folder, 0700) != 0)
    orbat_fail (error, ORBAT_ERROR_IO, "%s.", g_strerror (errno));
  else
    return g_steal_pointer (&folder);
  return NULL;
}

/* Backups are made, renamed and removed only within a transaction that reads their campaign. No
 * program can add an entry meanwhile, so all that work on them at once agree on which is newest. */

static const guint kept[] = {
  [ORBAT_BACKUP_LATEST] = 3, [ORBAT_BACKUP_CORRECTION] = 10, [ORBAT_BACKUP_DAY] = 14,
  [ORBAT_BACKUP_WEEK] = 30,  [ORBAT_BACKUP_UPGRADE] = 5,     [ORBAT_BACKUP_REPLACED] = 10,
};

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

/* A clock that was set back leaves backups dated in the future. Those are left out, so that they
 * do not crowd out new ones. */
static GPtrArray *
list_own (OrbatDatabase *source, const char *path)
{
  g_autofree char *identity = dup_identity (source);
  GPtrArray *backups = list (path, identity, FALSE);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();

  while (backups->len > 0 &&
         g_date_time_compare (((OrbatBackup *) backups->pdata[0])->time, now) > 0)
    g_ptr_array_remove_index (backups, 0);
  return backups;
}

/* Whether @backup ends in an entry that @source lacks. */
static gboolean
is_ahead (const OrbatBackup *backup, OrbatDatabase *source)
{
  gint64 number = g_ascii_strtoll (backup->mark, NULL, 10);
  g_autofree char *own = dup_entry_mark (source, (int) CLAMP (number, 1, G_MAXINT));

  return !source->error && !g_str_has_prefix (backup->mark, own);
}

static gboolean
relabel (const OrbatBackup *backup, GDateTime *time, OrbatBackupReason reason)
{
  g_autofree char *folder = g_path_get_dirname (backup->path);
  g_autofree char *path = make_path (folder, time, reason, backup->mark);

  return g_rename (backup->path, path) == 0;
}

static gboolean
add_backup (OrbatDatabase *source, const char *path, OrbatBackupReason reason, GError **error)
{
  g_autoptr (GPtrArray) backups = list_own (source, path);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *identity = dup_identity (source);
  g_autofree char *last = dup_entry_mark (source, 0);
  g_autofree char *mark = g_strdup_printf (
    "%s-%d", last, (int) orbat_database_get_number (source, "PRAGMA user_version"));
  g_autoptr (OrbatDatabase) slim = orbat_copy_slim (source);
  OrbatDatabase *content = slim ? slim : source;
  g_autofree char *folder = NULL;
  g_autofree char *target = NULL;

  for (guint i = 0; i < backups->len && !source->error; i++) {
    const OrbatBackup *backup = backups->pdata[i];

    if (i == 0 && is_ahead (backup, source))
      relabel (backup, backup->time, ORBAT_BACKUP_REPLACED);
    else if (g_str_equal (backup->mark, mark) && orbat_copy_matches (backup->path, content) &&
             (!slim || orbat_images_set_beside (source, backup->path, NULL)) &&
             relabel (backup, now, MAX (reason, backup->reason)))
      return TRUE;
  }
  if (source->error)
    return orbat_database_finish (source, error);

  folder = make_folder (path, identity, error);
  target = folder ? make_path (folder, now, reason, mark) : NULL;
  return target && (!slim || orbat_images_set_beside (source, target, error)) &&
         orbat_copy_write (content, target, error);
}

static void
rotate (OrbatDatabase *source, const char *path)
{
  g_autoptr (GPtrArray) backups = list_own (source, path);
  guint seen[G_N_ELEMENTS (kept)] = { 0 };

  for (guint i = 0; i < backups->len && !source->error; i++) {
    const OrbatBackup *backup = backups->pdata[i];

    if (++seen[backup->reason] > kept[backup->reason])
      g_remove (backup->path);
  }
}

gboolean
orbat_back_up_from (OrbatDatabase *source, const char *path, OrbatBackupReason reason,
                    GError **error)
{
  g_autofree char *root = orbat_backups_dup_folder ();
  g_autofree char *shown = root ? g_filename_display_name (root) : NULL;
  gboolean made;

  if (!root)
    return TRUE;

  orbat_database_run (source, "BEGIN");
  made = add_backup (source, path, reason, error);
  if (made)
    rotate (source, path);
  else
    g_prefix_error (error, _ ("No backup could be made in “%s”. "), shown);
  orbat_database_finish (source, NULL);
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
  g_autoptr (OrbatDatabase) source = orbat_database_open (path, TRUE, NULL);
  g_autoptr (GPtrArray) backups = NULL;
  OrbatBackup **newest;

  if (!source)
    return FALSE;

  orbat_database_run (source, "BEGIN");
  backups = list_own (source, path);
  newest = (OrbatBackup **) backups->pdata;

  /* An older copy in an older format was backed up on opening, before anyone could be told. */
  if (backups->len > 1 && newest[0]->reason == ORBAT_BACKUP_UPGRADE &&
      newest[1]->reason == ORBAT_BACKUP_REPLACED)
    newest++;
  return backups->len > 0 && is_ahead (*newest, source);
}

gboolean
orbat_backups_cover_today (const char *path)
{
  g_autoptr (GPtrArray) backups = orbat_backups_list (path);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  for (guint i = 0; i < backups->len; i++) {
    const OrbatBackup *backup = backups->pdata[i];

    if (backup->reason >= ORBAT_BACKUP_DAY && !backup->other_file &&
        g_date_time_get_year (backup->time) == g_date_time_get_year (now) &&
        g_date_time_get_day_of_year (backup->time) == g_date_time_get_day_of_year (now))
      return TRUE;
  }
  return FALSE;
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

  for (int of_others = FALSE; of_others <= TRUE; of_others++) {
    for (guint i = 0; i < backups->len; i++) {
      const OrbatBackup *backup = backups->pdata[i];
      g_autoptr (OrbatDocument) document =
        (backup->other_file != NULL) == of_others ? open_checked (backup->path, NULL) : NULL;

      if (document)
        return g_ptr_array_steal_index (backups, i);
    }
  }
  return NULL;
}

gboolean
orbat_backup_restore (const char *backup, const char *path, GError **error)
{
  g_autoptr (OrbatDocument) document = open_checked (backup, error);

  return document && orbat_document_save_copy (document, path, error);
}
