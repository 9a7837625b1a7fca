/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <sqlite3.h>

#include "core/base/error.h"

/* A hardened SQLite connection. Private to core/store.
 *
 * The first failure sticks: every later call does nothing until orbat_database_finish() reports
 * it. A run of statements therefore needs one check, at its end. */
typedef struct {
  sqlite3 *handle;
  GHashTable *statements;
  GError *error;
} OrbatDatabase;

/* With no @path, an empty database in memory. */
OrbatDatabase *orbat_database_open (const char *path, gboolean read_only, GError **error);
void orbat_database_close (OrbatDatabase *self);

void orbat_database_run (OrbatDatabase *self, const char *script);

/* Replaces everything in it with what @source holds. */
void orbat_database_copy (OrbatDatabase *self, OrbatDatabase *source);

/* A cached statement, ready to bind; NULL after a failure. */
sqlite3_stmt *orbat_database_prepare (OrbatDatabase *self, const char *sql);

/* The same, with its arguments bound. Each letter of @types is one of: i, an int; n, an int for
 * which 0 is NULL; l, a gint64; s, a string. */
sqlite3_stmt *orbat_database_query (OrbatDatabase *self, const char *sql, const char *types, ...);

/* Whether there is another row. The statement is reset when there is not. */
gboolean orbat_database_next (OrbatDatabase *self, sqlite3_stmt *statement);

#define orbat_database_put(self, ...)                                                              \
  orbat_database_next (self, orbat_database_query (self, __VA_ARGS__))
gint64 orbat_database_get_number (OrbatDatabase *self, const char *sql);

/* Columns of a file that anyone may have written: a value out of range is a failure. */
int orbat_database_read_int (OrbatDatabase *self, sqlite3_stmt *row, int column, int min, int max);
const char *orbat_database_read_text (OrbatDatabase *self, sqlite3_stmt *row, int column);

void orbat_database_fail (OrbatDatabase *self, GError *error);
void orbat_database_reject (OrbatDatabase *self, const char *what);

/* Commits the open transaction, if any; after a failure rolls it back and reports that. */
gboolean orbat_database_finish (OrbatDatabase *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatDatabase, orbat_database_close)
