/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/store/images.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "core/base/file-read.h"
#include "core/rules/model/photo.h"

#define FOLDER "pictures"

gboolean
orbat_images_exist (OrbatDatabase *database)
{
  return orbat_database_get_number (database, "PRAGMA user_version") > 1 &&
         orbat_database_get_number (database, "SELECT EXISTS (SELECT 1 FROM picture_data)");
}

gboolean
orbat_images_are_apart (OrbatDatabase *database)
{
  return (gboolean) orbat_database_get_number (
    database, "SELECT length (bytes) = 0 FROM picture_data ORDER BY rowid LIMIT 1");
}

void
orbat_images_put (OrbatDatabase *database, const OrbatImage *image)
{
  sqlite3_stmt *statement =
    orbat_database_query (database,
                          "INSERT INTO picture_data VALUES (?, ?) ON CONFLICT DO UPDATE "
                          "SET bytes = excluded.bytes WHERE bytes != excluded.bytes",
                          "s", image->hash);

  if (statement)
    sqlite3_bind_blob64 (statement, 2, g_bytes_get_data (image->bytes, NULL),
                         g_bytes_get_size (image->bytes), SQLITE_STATIC);
  orbat_database_next (database, statement);
}

/* Every connection has secure_delete on, so the bytes are overwritten. */
void
orbat_images_delete (OrbatDatabase *database, const char *hash)
{
  orbat_database_put (database, "DELETE FROM picture_data WHERE hash = ?", "s", hash);
}

char *
orbat_images_locate (const char *path, const char *hash)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_build_filename (folder, FOLDER, hash, NULL);
}

static GBytes *
load_bytes (OrbatDatabase *database, const char *path, const char *hash)
{
  sqlite3_stmt *row =
    orbat_database_query (database, "SELECT bytes FROM picture_data WHERE hash = ?", "s", hash);
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *beside = NULL;

  if (!orbat_is_hash (hash) || !orbat_database_next (database, row))
    return NULL;
  bytes = g_bytes_new (sqlite3_column_blob (row, 0), sqlite3_column_bytes (row, 0));
  sqlite3_reset (row);
  if (g_bytes_get_size (bytes) > 0 || !path)
    return g_steal_pointer (&bytes);

  beside = orbat_images_locate (path, hash);
  return orbat_source_load (beside, NULL);
}

OrbatImage *
orbat_images_get (OrbatDatabase *database, const char *path, const char *hash)
{
  g_autoptr (GBytes) bytes = load_bytes (database, path, hash);

  return orbat_image_new_checked (bytes, hash);
}

GBytes *
orbat_images_read (const char *path, const char *hash)
{
  g_autoptr (OrbatDatabase) database = orbat_database_open (path, TRUE, NULL);

  return database ? load_bytes (database, path, hash) : NULL;
}

static GPtrArray *
list_hashes (OrbatDatabase *database)
{
  GPtrArray *hashes = g_ptr_array_new_with_free_func (g_free);
  sqlite3_stmt *row = orbat_database_prepare (database, "SELECT hash FROM picture_data");

  while (orbat_database_next (database, row))
    g_ptr_array_add (hashes, g_strdup (orbat_database_read_text (database, row, 0)));
  return hashes;
}

void
orbat_images_salvage (OrbatDatabase *to, OrbatDatabase *from, const char *path)
{
  g_autoptr (GPtrArray) hashes = list_hashes (from);

  orbat_database_finish (from, NULL);
  orbat_database_run (to, "DELETE FROM picture_data");
  for (guint i = 0; i < hashes->len; i++) {
    g_autoptr (OrbatImage) image = orbat_images_get (from, path, hashes->pdata[i]);

    orbat_database_finish (from, NULL);
    if (image)
      orbat_images_put (to, image);
  }
}

gboolean
orbat_images_set_beside (OrbatDatabase *source, const char *path, GError **error)
{
  g_autoptr (GPtrArray) hashes = orbat_images_exist (source) ? list_hashes (source) : NULL;
  g_autofree char *folder = orbat_images_locate (path, NULL);

  if (!hashes)
    return TRUE;
  if (g_mkdir_with_parents (folder, 0700) != 0)
    return orbat_fail (error, ORBAT_ERROR_IO, "%s.", g_strerror (errno));

  for (guint i = 0; i < hashes->len; i++) {
    g_autofree char *file = g_build_filename (folder, hashes->pdata[i], NULL);
    g_autoptr (OrbatImage) image =
      !orbat_is_hash (hashes->pdata[i]) || g_file_test (file, G_FILE_TEST_EXISTS)
        ? NULL
        : orbat_images_get (source, sqlite3_db_filename (source->handle, "main"), hashes->pdata[i]);

    if (image &&
        !g_file_set_contents_full (
          file, g_bytes_get_data (image->bytes, NULL), (gssize) g_bytes_get_size (image->bytes),
          G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, error))
      return FALSE;
  }
  return TRUE;
}

/* A backup has the bytes inside it only if it had to be a whole copy: see orbat_copy_slim(). */
gboolean
orbat_images_erase_from (const char *path, const char *hash)
{
  g_autofree char *beside = orbat_images_locate (path, hash);
  g_autoptr (OrbatDatabase) backup = orbat_database_open (path, FALSE, NULL);
  gboolean erased = g_remove (beside) == 0 || errno == ENOENT;

  if (!backup || !orbat_images_exist (backup))
    return erased;
  orbat_database_put (backup, "DELETE FROM picture_data WHERE hash = ? AND length (bytes) > 0", "s",
                      hash);
  return orbat_database_finish (backup, NULL) && erased;
}
