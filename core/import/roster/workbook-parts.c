/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The XML files within a workbook's zip. */

#include "config.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>

#include "core/import/roster/workbook-private.h"

#include "core/base/error.h"
#include "core/base/file-read.h"

#define CHUNK_BYTES 32768
#define MAX_MEMBERS 5000

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

gboolean
orbat_parts_fail_damaged (GError **error)
{
  return orbat_fail (error, ORBAT_ERROR_INVALID,
                     _ ("The spreadsheet is damaged, or has a password. Save it again without "
                        "one, or copy its cells and paste them."));
}

/* The size that a zip declares may be false, so @total counts the bytes as they come. */
static char *
read_member (Archive *zip, gsize *total, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  char chunk[CHUNK_BYTES];
  la_ssize_t length;

  while ((length = archive_read_data (zip, chunk, sizeof chunk)) > 0) {
    *total += length;
    if (*total > (gsize) ORBAT_MAX_SOURCE_BYTES) {
      g_autofree char *most =
        g_format_size_full ((gsize) ORBAT_MAX_SOURCE_BYTES, G_FORMAT_SIZE_IEC_UNITS);

      orbat_fail (error, ORBAT_ERROR_INVALID,
                  _ ("The spreadsheet unpacks to more than %s. Copy the roster’s cells and paste "
                     "them."),
                  most);
      return NULL;
    }
    g_string_append_len (text, chunk, length);
  }
  if (length == 0)
    return g_string_free (g_steal_pointer (&text), FALSE);

  orbat_parts_fail_damaged (error);
  return NULL;
}

static gboolean
read_members (Archive *zip, GHashTable *parts, GError **error)
{
  struct archive_entry *entry;
  gsize total = 0;
  int status;

  for (int i = 0; (status = archive_read_next_header (zip, &entry)) != ARCHIVE_EOF; i++) {
    const char *path;
    char *text;

    if (status < ARCHIVE_WARN || i >= MAX_MEMBERS)
      return orbat_parts_fail_damaged (error);

    path = archive_entry_pathname (entry);
    if (path == NULL || !(g_str_has_suffix (path, ".xml") || g_str_has_suffix (path, ".rels")))
      continue;

    text = read_member (zip, &total, error);
    if (text == NULL)
      return FALSE;
    g_hash_table_insert (parts, g_strdup (path), text);
  }
  return TRUE;
}

GHashTable *
orbat_parts_unpack (GBytes *bytes, GError **error)
{
  g_autoptr (GHashTable) parts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (Archive) zip = archive_read_new ();

  archive_read_support_format_zip_seekable (zip);
  if (archive_read_open_memory (zip, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) !=
      ARCHIVE_OK) {
    orbat_parts_fail_damaged (error);
    return NULL;
  }
  return read_members (zip, parts, error) ? g_steal_pointer (&parts) : NULL;
}

xmlDoc *
orbat_parts_take (GHashTable *parts, const char *path, GError **error)
{
  const char *text = g_hash_table_lookup (parts, path);
  xmlDoc *document = text != NULL ? orbat_xml_parse (text, NULL) : NULL;

  g_hash_table_remove (parts, path);
  if (document == NULL)
    orbat_parts_fail_damaged (error);
  return document;
}

const char *
orbat_part_get_attribute (const xmlNode *node, const char *name)
{
  for (const xmlAttr *each = node->properties; each != NULL; each = each->next)
    if (g_str_equal (each->name, name) && each->children != NULL && each->children->content != NULL)
      return (const char *) each->children->content;
  return "";
}
