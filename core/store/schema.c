/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/store/schema.h"

#include <glib/gi18n-lib.h>

#include <gio/gio.h>

#include "core/store/images.h"

#define APPLICATION_ID 1330790996 /* "ORBT" */

#define FOLDER "/org/orbat/Orbat/schema/"

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* A file's user_version is how many of these it has had. A released one never changes. */
static GPtrArray *
list_migrations (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (FOLDER, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (char **name = names; *name; name++)
    if (g_str_has_suffix (*name, ".sql"))
      g_ptr_array_add (paths, g_strconcat (FOLDER, *name, NULL));
  g_ptr_array_sort (paths, compare_names);
  return paths;
}

static gint64
get_present_version (void)
{
  g_autoptr (GPtrArray) migrations = list_migrations ();

  return migrations->len;
}

static gint64
get_version (OrbatDatabase *database)
{
  return orbat_database_get_number (database, "PRAGMA user_version");
}

static void
migrate_to (OrbatDatabase *database, gint64 wanted)
{
  g_autoptr (GPtrArray) migrations = list_migrations ();

  for (gint64 version = get_version (database); version >= 0 && version < wanted; version++) {
    g_autoptr (GBytes) script = g_resources_lookup_data (migrations->pdata[version], 0, NULL);
    g_autofree char *stamp = g_strdup_printf (
      "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID, (int) version + 1);

    orbat_database_run (database, g_bytes_get_data (script, NULL));
    orbat_database_run (database, stamp);
  }
}

void
orbat_schema_migrate (OrbatDatabase *database)
{
  migrate_to (database, get_present_version ());
}

gboolean
orbat_schema_is_old (OrbatDatabase *database)
{
  return get_version (database) < get_present_version () && !database->error;
}

/* The organiser may add tables, views and indexes of their own, but no trigger, and may not alter
 * ours. */
static void
compare_with_fresh (OrbatDatabase *database, gint64 version)
{
  const char *count_triggers = "SELECT count (*) FROM sqlite_schema WHERE type = 'trigger'";
  /* A build made on Windows may have had other line ends in its scripts. */
  const char *find_twin = "SELECT 1 FROM sqlite_schema WHERE name = ? AND "
                          "replace (sql, char (13), '') = replace (?, char (13), '')";
  g_autoptr (OrbatDatabase) fresh =
    database->error ? NULL : orbat_database_open (NULL, FALSE, &database->error);
  sqlite3_stmt *row;

  if (!fresh)
    return;

  migrate_to (fresh, version);
  row = orbat_database_prepare (fresh, "SELECT name, sql FROM sqlite_schema WHERE sql NOT NULL");
  while (orbat_database_next (fresh, row))
    if (!orbat_database_put (database, find_twin, "ss", sqlite3_column_text (row, 0),
                             sqlite3_column_text (row, 1)))
      orbat_database_fail (database, g_error_new (ORBAT_ERROR, ORBAT_ERROR_DAMAGED,
                                                  _ ("Its “%s” is missing or has been altered."),
                                                  sqlite3_column_text (row, 0)));

  if (orbat_database_get_number (database, count_triggers) !=
      orbat_database_get_number (fresh, count_triggers))
    orbat_database_fail (database, g_error_new (ORBAT_ERROR, ORBAT_ERROR_DAMAGED,
                                                _ ("A trigger has been added to it.")));
  if (fresh->error)
    orbat_database_fail (database, g_steal_pointer (&fresh->error));
}

/* SQLite makes up the rest of a last page that is cut short. */
static void
check_length (OrbatDatabase *database)
{
  gint64 page_size = orbat_database_get_number (database, "PRAGMA page_size");
  sqlite3_file *file = NULL;
  sqlite3_int64 length = 0;

  sqlite3_file_control (database->handle, "main", SQLITE_FCNTL_FILE_POINTER, &file);
  if (page_size && file && file->pMethods &&
      file->pMethods->xFileSize (file, &length) == SQLITE_OK && length % page_size != 0 &&
      length < page_size * orbat_database_get_number (database, "PRAGMA page_count"))
    orbat_database_fail (database,
                         g_error_new (ORBAT_ERROR, ORBAT_ERROR_DAMAGED, _ ("Its end is missing.")));
}

/* SQLite's checks list a page that the disk would not give among their findings. */
static gboolean
is_failed_read (const char *verdict)
{
  const char *code = strstr (verdict, "error code=");

  if (code)
    return (g_ascii_strtoll (strchr (code, '=') + 1, NULL, 10) & 0xff) == SQLITE_IOERR;
  return strstr (verdict, "failed to get page") != NULL;
}

void
orbat_schema_run_check (OrbatDatabase *database, const char *pragma)
{
  sqlite3_stmt *row = orbat_database_prepare (database, pragma);

  while (orbat_database_next (database, row)) {
    const char *verdict = orbat_database_read_text (database, row, 0);
    const char *last_line = strrchr (verdict, '\n');

    /* Only the check of foreign keys has more columns, and it names a table. */
    if (sqlite3_column_count (row) > 1)
      orbat_database_reject (database, verdict);
    else if (!g_str_equal (verdict, "ok"))
      orbat_database_fail (
        database,
        g_error_new (ORBAT_ERROR, is_failed_read (verdict) ? ORBAT_ERROR_IO : ORBAT_ERROR_DAMAGED,
                     _ ("SQLite reports: %s."), last_line ? last_line + 1 : verdict));
  }
}

static void
check_identity (OrbatDatabase *database)
{
  if (orbat_database_get_number (database, "PRAGMA application_id") != APPLICATION_ID ||
      get_version (database) < 1)
    orbat_database_fail (database,
                         g_error_new (ORBAT_ERROR, ORBAT_ERROR_NOT_A_CAMPAIGN, "application_id"));
  if (get_version (database) > get_present_version ())
    orbat_database_fail (database, g_error_new (ORBAT_ERROR, ORBAT_ERROR_NEWER, "user_version"));
  check_length (database);
}

/* SQLite's check reads every page, and pictures can be nearly all of them. Each is checked against
 * its hash when it is read instead. */
static void
check_all_but_pictures (OrbatDatabase *database)
{
  sqlite3_stmt *row = orbat_database_prepare (
    database, "SELECT printf ('PRAGMA quick_check (%Q)', name) FROM sqlite_schema "
              "WHERE type = 'table' AND name != 'picture_data'");

  while (orbat_database_next (database, row))
    orbat_schema_run_check (database, orbat_database_read_text (database, row, 0));
}

void
orbat_schema_verify (OrbatDatabase *database)
{
  check_identity (database);
  compare_with_fresh (database, get_version (database));
  if (orbat_images_exist (database) && !orbat_images_are_apart (database))
    check_all_but_pictures (database);
  else
    orbat_schema_run_check (database, "PRAGMA quick_check (1)");
}

void
orbat_schema_verify_journal (OrbatDatabase *database)
{
  check_identity (database);
  orbat_schema_run_check (database, "PRAGMA quick_check (entry)");
  orbat_schema_run_check (database, "PRAGMA quick_check (die)");
}
