/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/file-read.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "core/base/error.h"
#include "core/base/file-identity.h"
#include "core/base/text.h"

#define CHUNK_BYTES 32768
#define MAX_ZIP_HEADERS 64

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

static const char *
describe_failure (int code)
{
  if (code == ENOENT)
    return _ ("There is no such file.");
  if (code == EISDIR)
    return _ ("This is a folder, not a file.");
  return code == EACCES ? _ ("You do not have permission to read this file.") : g_strerror (code);
}

GBytes *
orbat_source_load (const char *path, GError **error)
{
  return orbat_source_load_within (path, (gsize) ORBAT_MAX_SOURCE_BYTES, error);
}

GBytes *
orbat_source_load_within (const char *path, gsize limit, GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  FILE *stream;
  int failure;

  if (path != NULL && orbat_file_is_database (path)) {
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("This is a campaign or another database."));
    return NULL;
  }

  stream = path != NULL ? g_fopen (path, "rb") : stdin;
  failure = stream == NULL ? errno : 0;
  /* Windows says only that a folder may not be read. */
  if (failure == EACCES && path != NULL && g_file_test (path, G_FILE_TEST_IS_DIR))
    failure = EISDIR;
  while (stream != NULL && failure == 0 && !feof (stream) && data->len <= limit) {
    guint8 chunk[CHUNK_BYTES];
    size_t length = fread (chunk, 1, sizeof chunk, stream);

    failure = ferror (stream) ? errno : 0;
    g_byte_array_append (data, chunk, length);
  }
  if (stream != NULL && path != NULL)
    fclose (stream);

  if (failure != 0)
    orbat_fail (error, ORBAT_ERROR_IO, "%s", describe_failure (failure));
  else if (orbat_check_size (data->len, limit, error))
    return g_byte_array_free_to_bytes (g_steal_pointer (&data));
  return NULL;
}

static gboolean
fail_damaged (GError **error)
{
  return orbat_fail (error, ORBAT_ERROR_INVALID,
                     _ ("The zip file is damaged or incomplete. Save or download it again."));
}

/* Folders, and the shadow files that macOS adds, do not count as members. */
static gboolean
is_member (struct archive_entry *entry)
{
  const char *name = archive_entry_pathname (entry);

  return archive_entry_filetype (entry) == AE_IFREG &&
         (name == NULL || !g_str_has_prefix (name, "__MACOSX/"));
}

/* Word's and LibreOffice's own files are zips. */
static gboolean
is_office_file (GBytes *bytes)
{
  static const char *const marks[] = { "[Content_Types].xml", "mimetypeapplication/vnd.oasis" };
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (gsize at = 0; at < size; at++)
    for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
      if (data[at] == *marks[i] && size - at >= strlen (marks[i]) &&
          memcmp (data + at, marks[i], strlen (marks[i])) == 0)
        return TRUE;
  return FALSE;
}

/* The size that a zip declares may be false, so the bytes are counted as they come. */
static gboolean
read_member (Archive *zip, GByteArray *data, GError **error)
{
  guint8 chunk[CHUNK_BYTES];
  la_ssize_t length;

  while ((length = archive_read_data (zip, chunk, sizeof chunk)) > 0) {
    if (data->len + (gsize) length > (gsize) ORBAT_MAX_SOURCE_BYTES) {
      g_autofree char *most =
        g_format_size_full ((gsize) ORBAT_MAX_SOURCE_BYTES, G_FORMAT_SIZE_IEC_UNITS);

      return orbat_fail (error, ORBAT_ERROR_INVALID,
                         _ ("The zip file unpacks to too much: the limit is %s."), most);
    }
    g_byte_array_append (data, chunk, length);
  }
  return length == 0 || fail_damaged (error);
}

static gboolean
read_zip (Archive *zip, GByteArray *data, GError **error)
{
  struct archive_entry *entry;
  gboolean found = FALSE;
  int status;

  /* A warning is only that a member's name, which is never used, does not suit the locale. */
  for (int i = 0; (status = archive_read_next_header (zip, &entry)) != ARCHIVE_EOF; i++) {
    if (status < ARCHIVE_WARN)
      return fail_damaged (error);
    if (i >= MAX_ZIP_HEADERS || (found && is_member (entry)))
      return orbat_fail (error, ORBAT_ERROR_INVALID,
                         _ ("The zip file holds several files. Unpack it and choose one."));
    if (!is_member (entry))
      continue;
    if (archive_entry_is_encrypted (entry))
      return orbat_fail (error, ORBAT_ERROR_INVALID,
                         _ ("The zip file has a password. Unpack it first."));
    if (!read_member (zip, data, error))
      return FALSE;
    found = TRUE;
  }
  return found || orbat_fail (error, ORBAT_ERROR_INVALID, _ ("The zip file is empty."));
}

GBytes *
orbat_source_unpack (GBytes *bytes, GError **error)
{
  gsize size;
  const char *start = g_bytes_get_data (bytes, &size);
  g_autoptr (Archive) zip = NULL;
  g_autoptr (GByteArray) data = NULL;

  if (size < 4 || (memcmp (start, "PK\3\4", 4) != 0 && memcmp (start, "PK\5\6", 4) != 0))
    return g_bytes_ref (bytes);

  if (is_office_file (bytes)) {
    orbat_fail (error, ORBAT_ERROR_INVALID,
                _ ("Of office files, Orbat reads only rosters in .xlsx and .ods. Open this one, "
                   "and paste the list or save it as CSV."));
    return NULL;
  }

  zip = archive_read_new ();
  archive_read_support_format_zip_seekable (zip);
  if (archive_read_open_memory (zip, start, size) != ARCHIVE_OK) {
    fail_damaged (error);
    return NULL;
  }
  data = g_byte_array_new ();
  return read_zip (zip, data, error) ? g_byte_array_free_to_bytes (g_steal_pointer (&data)) : NULL;
}
