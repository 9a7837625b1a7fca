/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/content.h"

#include <gio/gio.h>

#include "core/base/file-read.h"
#include "core/base/xml.h"
#include "core/import/catalogue/catalogue.h"

#define SQLITE_MARK "SQLite format 3"

/* Only a regular file is peeked at: a pipe can be read but once. */
static gboolean
is_database (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream =
    g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_file_read (file, NULL, NULL) : NULL;
  char head[sizeof SQLITE_MARK] = "";

  return stream != NULL &&
         g_input_stream_read_all (G_INPUT_STREAM (stream), head, sizeof head, NULL, NULL, NULL) &&
         memcmp (head, SQLITE_MARK, sizeof head) == 0;
}

GBytes *
orbat_content_load (const char *path, OrbatContent *content, GError **error)
{
  g_autoptr (GBytes) packed = NULL;
  GBytes *bytes;

  *content = ORBAT_CONTENT_OTHER;
  if (is_database (path)) {
    *content = ORBAT_CONTENT_CAMPAIGN;
    return g_bytes_new (NULL, 0);
  }

  packed = orbat_source_load (path, error);
  bytes = packed != NULL ? orbat_source_unpack (packed, error) : NULL;
  if (bytes != NULL && orbat_catalogue_detect (bytes))
    *content = ORBAT_CONTENT_CATALOGUE;
  else if (bytes != NULL && orbat_xml_has_root (bytes, "army-list"))
    *content = ORBAT_CONTENT_ARMY_LIST;
  return bytes;
}
