/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/store/copy.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "core/store/images.h"
#include "core/store/schema.h"

/* SQLite's header counts commits, so it differs in a copy. */
#define HEADER_BYTES 100

#define FEW_FREE_PAGES 256

gboolean
orbat_check_vacant (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  if (g_file_test (path, G_FILE_TEST_EXISTS) || g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    return orbat_fail (error, ORBAT_ERROR_REFUSED,
                       _ ("“%s” already exists, and Orbat never overwrites a file."), name);
  return TRUE;
}

static gboolean
verify (const char *path, GError **error)
{
  g_autoptr (OrbatDatabase) copy = orbat_database_open (path, TRUE, error);

  if (!copy)
    return FALSE;

  /* SQLite has just made a slim copy's tables from the campaign's, which were compared with the
   * format when it was opened. Restoring compares them again. */
  if (orbat_images_exist (copy) && orbat_images_are_apart (copy))
    orbat_schema_run_check (copy, "PRAGMA quick_check (1)");
  else
    orbat_schema_verify (copy);
  return orbat_database_finish (copy, error);
}

gboolean
orbat_copy_matches (const char *path, OrbatDatabase *source)
{
  g_autoptr (OrbatDatabase) copy =
    verify (path, NULL) ? orbat_database_open (path, TRUE, NULL) : NULL;
  sqlite3_int64 size = 0;
  sqlite3_int64 copy_size = 0;
  guint8 *bytes = copy ? sqlite3_serialize (source->handle, "main", &size, 0) : NULL;
  guint8 *copy_bytes = copy ? sqlite3_serialize (copy->handle, "main", &copy_size, 0) : NULL;
  gboolean same =
    bytes && copy_bytes && size == copy_size &&
    memcmp (bytes + HEADER_BYTES, copy_bytes + HEADER_BYTES, size - HEADER_BYTES) == 0;

  sqlite3_free (bytes);
  sqlite3_free (copy_bytes);
  return same;
}

static gboolean
fill (OrbatDatabase *source, const char *path, GError **error)
{
  g_autoptr (OrbatDatabase) copy = orbat_database_open (path, FALSE, error);

  if (!copy)
    return FALSE;

  /* A copy that fails is thrown away, so it needs no journal on disk. */
  orbat_database_run (copy, "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL");
  orbat_database_copy (copy, source);
  return orbat_database_finish (copy, error);
}

/* SQLite would play a log that an earlier file of this name left behind into the new one. The log
 * is kept, since that file may only have been moved, and need it. */
static gboolean
set_log_aside (const char *path, const char *suffix, GError **error)
{
  g_autofree char *log = g_strconcat (path, suffix, NULL);
  g_autofree char *aside = g_strconcat (log, ".old", NULL);

  return !g_file_test (log, G_FILE_TEST_EXISTS) || g_rename (log, aside) == 0 ||
         orbat_fail (error, ORBAT_ERROR_IO, "%s.", g_strerror (errno));
}

static gboolean
move_into_place (const char *temporary, const char *path, GError **error)
{
  g_autoptr (GFile) from = g_file_new_for_path (temporary);
  g_autoptr (GFile) to = g_file_new_for_path (path);

  return orbat_check_vacant (path, error) && set_log_aside (path, "-journal", error) &&
         set_log_aside (path, "-wal", error) &&
         g_file_move (from, to, G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL, NULL, NULL, error);
}

gboolean
orbat_copy_write (OrbatDatabase *source, const char *path, GError **error)
{
  g_autofree char *temporary = g_strconcat (path, ".XXXXXX", NULL);
  int descriptor = g_mkstemp_full (temporary, 0, 0666);

  if (descriptor < 0)
    return orbat_fail (error, ORBAT_ERROR_IO, "%s.", g_strerror (errno));

  g_close (descriptor, NULL);
  if (fill (source, temporary, error) && verify (temporary, error) &&
      move_into_place (temporary, path, error))
    return TRUE;
  g_remove (temporary);
  return FALSE;
}

OrbatDatabase *
orbat_copy_to_memory (OrbatDatabase *source, GError **error)
{
  g_autoptr (OrbatDatabase) copy = orbat_database_open (NULL, FALSE, error);

  if (!copy)
    return NULL;
  orbat_database_copy (copy, source);
  return orbat_database_finish (copy, error) ? g_steal_pointer (&copy) : NULL;
}

/* Runs each statement that @query gives. */
static void
run_each (OrbatDatabase *copy, OrbatDatabase *source, const char *query)
{
  sqlite3_stmt *row = orbat_database_prepare (source, query);

  while (orbat_database_next (source, row))
    orbat_database_put (copy, orbat_database_read_text (source, row, 0), "");
}

#define OWN_SCHEMA "FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*' AND "

/* As VACUUM does it. SQLite moves rows between tables of one shape without unpacking them. */
OrbatDatabase *
orbat_copy_slim (OrbatDatabase *source)
{
  g_autoptr (OrbatDatabase) copy = NULL;
  int moved = FALSE;

  sqlite3_file_control (source->handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  if (moved || (!orbat_images_exist (source) &&
                orbat_database_get_number (source, "PRAGMA freelist_count") <= FEW_FREE_PAGES))
    return NULL;
  copy = orbat_database_open (NULL, FALSE, NULL);
  if (!copy)
    return NULL;

  orbat_database_put (copy, "ATTACH ? AS source", "s",
                      sqlite3_db_filename (source->handle, "main"));
  orbat_database_run (copy, "PRAGMA foreign_keys = OFF; BEGIN");
  run_each (copy, source, "SELECT sql " OWN_SCHEMA "type IN ('table', 'index') ORDER BY type DESC");
  run_each (copy, source,
            "SELECT printf ('INSERT INTO main.\"%w\" SELECT %s FROM source.\"%w\"', name, "
            "iif (name = 'picture_data', 'hash, zeroblob (0)', '*'), name) " OWN_SCHEMA
            "type = 'table'");
  run_each (copy, source, "SELECT sql " OWN_SCHEMA "type IN ('view', 'trigger')");
  run_each (copy, source,
            "SELECT 'PRAGMA application_id = ' || application_id FROM pragma_application_id UNION "
            "SELECT 'PRAGMA user_version = ' || user_version FROM pragma_user_version");
  return orbat_database_finish (copy, NULL) && !source->error ? g_steal_pointer (&copy) : NULL;
}
