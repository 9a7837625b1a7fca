/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/store/schema.h"

#include <glib/gi18n-lib.h>

#include <gio/gio.h>

#define APPLICATION_ID 1330790996 /* "ORBT" */

/* A file's user_version is how many of these it has had. A released one never changes. */
static const char *const migrations[] = {
  "001-campaign.sql",
};

static void
migrate_to (OrbatDatabase *database, gint64 wanted)
{
  for (gint64 version = orbat_database_get_number (database, "PRAGMA user_version");
       version < wanted; version++) {
    g_autofree char *path = g_strconcat ("/org/orbat/Orbat/schema/", migrations[version], NULL);
    g_autoptr (GBytes) script = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autofree char *stamp = g_strdup_printf (
      "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID, (int) version + 1);

    orbat_database_run (database, g_bytes_get_data (script, NULL));
    orbat_database_run (database, stamp);
  }
}

void
orbat_schema_migrate (OrbatDatabase *database)
{
  migrate_to (database, G_N_ELEMENTS (migrations));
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

void
orbat_schema_verify (OrbatDatabase *database)
{
  gint64 version = orbat_database_get_number (database, "PRAGMA user_version");
  sqlite3_stmt *row;

  if (orbat_database_get_number (database, "PRAGMA application_id") != APPLICATION_ID ||
      version < 1)
    orbat_database_fail (database,
                         g_error_new (ORBAT_ERROR, ORBAT_ERROR_NOT_A_CAMPAIGN, "application_id"));
  if (version > (gint64) G_N_ELEMENTS (migrations))
    orbat_database_fail (database, g_error_new (ORBAT_ERROR, ORBAT_ERROR_NEWER, "user_version"));
  check_length (database);
  compare_with_fresh (database, version);

  row = orbat_database_prepare (database, "PRAGMA quick_check (1)");
  while (orbat_database_next (database, row)) {
    const char *verdict = orbat_database_read_text (database, row, 0);
    const char *last_line = strrchr (verdict, '\n');

    if (!g_str_equal (verdict, "ok"))
      orbat_database_fail (database,
                           g_error_new (ORBAT_ERROR, ORBAT_ERROR_DAMAGED, _ ("SQLite reports: %s."),
                                        last_line ? last_line + 1 : verdict));
  }
}
