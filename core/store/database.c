/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/store/database.h"

#include <errno.h>
#include <glib/gi18n-lib.h>

#define BUSY_TIMEOUT_MS 10000
#define BUSY_PAUSE_MS 5
#define MAX_VALUE_BYTES (64 * 1024 * 1024)

void
orbat_database_fail (OrbatDatabase *self, GError *error)
{
  if (self->error)
    g_error_free (error);
  else
    self->error = error;
}

void
orbat_database_reject (OrbatDatabase *self, const char *what)
{
  orbat_database_fail (self, g_error_new (ORBAT_ERROR, ORBAT_ERROR_DAMAGED,
                                          _ ("It holds an impossible value for “%s”."), what));
}

/* SQLite calls a file busy when its drive has no locks to give; only errno tells the two apart. */
static int
wait_for_lock (void *data, int tries)
{
  if (errno == ENOLCK || tries * BUSY_PAUSE_MS >= BUSY_TIMEOUT_MS)
    return FALSE;
  g_usleep (BUSY_PAUSE_MS * G_TIME_SPAN_MILLISECOND);
  return TRUE;
}

static void
check (OrbatDatabase *self, int status)
{
  g_autofree char *detail = NULL;
  GError **error = &self->error;

  if (status == SQLITE_OK || self->error)
    return;

  if ((status == SQLITE_BUSY && errno == ENOLCK) || status == SQLITE_IOERR_LOCK ||
      status == SQLITE_IOERR_RDLOCK) {
    orbat_fail (error, ORBAT_ERROR_IO,
                _ ("Its drive cannot lock files, as happens on some network shares. Keep it on "
                   "this computer’s own disk."));
    return;
  }

  detail = g_utf8_make_valid (sqlite3_errmsg (self->handle), -1);
  switch (status == SQLITE_READONLY_DBMOVED ? status : status & 0xff) {
  case SQLITE_NOTADB:
    orbat_fail (error, ORBAT_ERROR_NOT_A_CAMPAIGN, "%s", detail);
    break;
  case SQLITE_CORRUPT:
  case SQLITE_CONSTRAINT:
  case SQLITE_TOOBIG:
  case SQLITE_ERROR:
    orbat_fail (error, ORBAT_ERROR_DAMAGED, _ ("SQLite reports: %s."), detail);
    break;
  case SQLITE_READONLY_DBMOVED:
    orbat_fail (error, ORBAT_ERROR_IO, _ ("It was moved, replaced or deleted while it was open."));
    break;
  case SQLITE_READONLY:
    orbat_fail (error, ORBAT_ERROR_READ_ONLY, "%s", detail);
    break;
  case SQLITE_BUSY:
    orbat_fail (error, ORBAT_ERROR_IO, _ ("Another program is holding it. Try again in a moment."));
    break;
  case SQLITE_FULL:
    orbat_fail (error, ORBAT_ERROR_IO, _ ("The disk is full."));
    break;
  default:
    orbat_fail (error, ORBAT_ERROR_IO, _ ("SQLite reports: %s."), detail);
  }
}

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

OrbatDatabase *
orbat_database_open (const char *path, gboolean read_only, GError **error)
{
  g_autoptr (OrbatDatabase) self = g_new0 (OrbatDatabase, 1);
  int flags = (read_only ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE) | SQLITE_OPEN_EXRESCODE;

  self->statements = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, finalize_statement);
  check (self, sqlite3_open_v2 (path ? path : ":memory:", &self->handle, flags, NULL));
  if (!self->error) {
    sqlite3_busy_handler (self->handle, wait_for_lock, NULL);
    sqlite3_limit (self->handle, SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES);
    sqlite3_db_config (self->handle, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config (self->handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config (self->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
  }
  orbat_database_run (self, "PRAGMA cell_size_check = ON; PRAGMA mmap_size = 0");
  orbat_database_run (self, "PRAGMA foreign_keys = ON; PRAGMA recursive_triggers = ON");
  /* So that no trace stays of a picture that was removed. */
  orbat_database_run (self, "PRAGMA secure_delete = ON");
  /* On macOS a plain fsync() leaves the data in the drive's cache. */
  orbat_database_run (self, "PRAGMA fullfsync = ON");
  return orbat_database_finish (self, error) ? g_steal_pointer (&self) : NULL;
}

void
orbat_database_close (OrbatDatabase *self)
{
  g_hash_table_unref (self->statements);
  sqlite3_close (self->handle);
  g_clear_error (&self->error);
  g_free (self);
}

void
orbat_database_run (OrbatDatabase *self, const char *script)
{
  if (!self->error)
    check (self, sqlite3_exec (self->handle, script, NULL, NULL, NULL));
}

void
orbat_database_copy (OrbatDatabase *self, OrbatDatabase *source)
{
  sqlite3_backup *backup;
  int status;

  if (self->error)
    return;

  backup = sqlite3_backup_init (self->handle, "main", source->handle, "main");
  status = backup ? sqlite3_backup_step (backup, -1) : sqlite3_errcode (self->handle);
  sqlite3_backup_finish (backup);
  check (self, status == SQLITE_DONE ? SQLITE_OK : status);
}

sqlite3_stmt *
orbat_database_prepare (OrbatDatabase *self, const char *sql)
{
  sqlite3_stmt *statement = g_hash_table_lookup (self->statements, sql);

  if (self->error)
    return NULL;

  if (statement) {
    sqlite3_reset (statement);
  } else {
    check (self,
           sqlite3_prepare_v3 (self->handle, sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL));
    if (statement)
      g_hash_table_insert (self->statements, g_strdup (sql), statement);
  }
  return statement;
}

sqlite3_stmt *
orbat_database_query (OrbatDatabase *self, const char *sql, const char *types, ...)
{
  sqlite3_stmt *statement = orbat_database_prepare (self, sql);
  va_list args;

  va_start (args, types);
  for (int i = 0; statement && types[i]; i++) {
    if (types[i] == 's') {
      check (self,
             sqlite3_bind_text (statement, i + 1, va_arg (args, const char *), -1, SQLITE_STATIC));
    } else {
      gint64 value = types[i] == 'l' ? va_arg (args, gint64) : va_arg (args, int);

      check (self, types[i] == 'n' && !value ? sqlite3_bind_null (statement, i + 1)
                                             : sqlite3_bind_int64 (statement, i + 1, value));
    }
  }
  va_end (args);
  return statement;
}

gboolean
orbat_database_next (OrbatDatabase *self, sqlite3_stmt *statement)
{
  int status = self->error ? SQLITE_DONE : sqlite3_step (statement);

  if (status == SQLITE_ROW)
    return TRUE;
  if (status != SQLITE_DONE)
    check (self, status);
  sqlite3_reset (statement);
  return FALSE;
}

gint64
orbat_database_get_number (OrbatDatabase *self, const char *sql)
{
  sqlite3_stmt *row = orbat_database_prepare (self, sql);
  gint64 number = orbat_database_next (self, row) ? sqlite3_column_int64 (row, 0) : 0;

  sqlite3_reset (row);
  return number;
}

int
orbat_database_read_int (OrbatDatabase *self, sqlite3_stmt *row, int column, int min, int max)
{
  gint64 value = sqlite3_column_int64 (row, column);

  if (value >= min && value <= max)
    return (int) value;
  orbat_database_reject (self, sqlite3_column_name (row, column));
  return min;
}

const char *
orbat_database_read_text (OrbatDatabase *self, sqlite3_stmt *row, int column)
{
  const char *text = (const char *) sqlite3_column_text (row, column);

  if (text && g_utf8_validate_len (text, sqlite3_column_bytes (row, column), NULL))
    return text;
  orbat_database_reject (self, sqlite3_column_name (row, column));
  return "";
}

gboolean
orbat_database_finish (OrbatDatabase *self, GError **error)
{
  if (self->handle) {
    for (sqlite3_stmt *next = sqlite3_next_stmt (self->handle, NULL); next;
         next = sqlite3_next_stmt (self->handle, next))
      sqlite3_reset (next);
    if (!sqlite3_get_autocommit (self->handle))
      orbat_database_run (self, "COMMIT");
    if (!sqlite3_get_autocommit (self->handle))
      sqlite3_exec (self->handle, "ROLLBACK", NULL, NULL, NULL);
  }

  if (!self->error)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}
