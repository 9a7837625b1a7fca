/* SPDX-License-Identifier: GPL-3.0-or-later */
#define _XOPEN_SOURCE 700 /* NOLINT: for realpath(). */

#include "core/base/file-identity.h"

#include <gio/gio.h>
#include <sqlite3.h>
#include <stdlib.h>

#define MAX_LINKS 16
#define SQLITE_MARK "SQLite format 3"

#ifdef G_OS_WIN32
#define realpath(path, buffer) NULL
#endif

char *
orbat_file_resolve (const char *path)
{
  g_autofree char *target = g_strdup (path);

  for (int i = 0;; i++) {
    g_autofree char *link = i < MAX_LINKS ? g_file_read_link (target, NULL) : NULL;
    g_autofree char *name = g_path_get_basename (target);
    g_autofree char *folder = g_path_get_dirname (target);
    g_autofree char *real = realpath (folder, NULL);

    if (link == NULL)
      return real ? g_build_filename (real, name, NULL) : g_canonicalize_filename (target, NULL);
    g_free (target);
    target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
  }
}

/* NULL if there is no such file. Unlike stat(), GIO knows this on Windows too. */
static char *
dup_file_id (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);
  char *id = info ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;

  /* Some drives number every file 0. */
  if (id != NULL && g_str_has_suffix (id, ":0"))
    g_clear_pointer (&id, g_free);
  return id;
}

gboolean
orbat_file_is_same (const char *a, const char *b)
{
  g_autofree char *real_a = orbat_file_resolve (a);
  g_autofree char *real_b = orbat_file_resolve (b);
  g_autofree char *id_a = dup_file_id (real_a);
  g_autofree char *id_b = dup_file_id (real_b);

  return g_str_equal (real_a, real_b) || (id_a != NULL && g_strcmp0 (id_a, id_b) == 0);
}

/* SQLite holds its descriptor open for as long as any other connection has a lock. Only a regular
 * file is looked into, since a pipe can be read but once. */
gboolean
orbat_file_is_database (const char *path)
{
  g_autofree char *absolute = orbat_file_resolve (path);
  char head[sizeof SQLITE_MARK] = "";
  sqlite3 *connection = NULL;
  sqlite3_file *file = NULL;

  if (g_file_test (absolute, G_FILE_TEST_IS_REGULAR) &&
      sqlite3_open_v2 (absolute, &connection, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK &&
      sqlite3_file_control (connection, "main", SQLITE_FCNTL_FILE_POINTER, &file) == SQLITE_OK &&
      file->pMethods)
    file->pMethods->xRead (file, head, sizeof head, 0);
  sqlite3_close (connection);
  return memcmp (head, SQLITE_MARK, sizeof head) == 0;
}
