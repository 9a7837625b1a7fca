/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/file-write.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/base/file-identity.h"

#define MAX_FILE_NAME_BYTES 120

/* A campaign is known by its name, in case it is damaged, and by its start, in case it is renamed.
 */
static gboolean
check_replaceable (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *lower = g_ascii_strdown (path, -1);
  g_autoptr (GFileInfo) info = NULL;

  if (g_str_has_suffix (lower, ".orbat"))
    return orbat_fail (error, ORBAT_ERROR_IO, _ ("That name is for a campaign. Choose another."));
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return orbat_fail (error, ORBAT_ERROR_IO, _ ("It is not an ordinary file."));
  if (orbat_file_is_database (path))
    return orbat_fail (error, ORBAT_ERROR_IO,
                       _ ("It is a campaign or another database. Choose another name."));

  info = g_file_query_info (file, "access::*", 0, NULL, NULL);
  if (info != NULL && !g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_ACCESS_CAN_READ))
    return orbat_fail (error, ORBAT_ERROR_IO, _ ("You do not have permission to read this file."));
  if (info != NULL && !g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE))
    return orbat_fail (error, ORBAT_ERROR_IO, _ ("It is read-only."));
  return TRUE;
}

static gboolean
fail_to_write (const char *path, const char *reason, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: a file, then a sentence that gives the reason. */
  return orbat_fail (error, ORBAT_ERROR_IO, _ ("Could not write “%s”. %s"), name, reason);
}

gboolean
orbat_check_output (const char *path, GError **error)
{
  g_autofree char *target = orbat_file_resolve (path);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autoptr (GError) cause = NULL;

  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    return fail_to_write (path, _ ("Its folder does not exist."), error);
  if (!check_replaceable (target, &cause))
    return fail_to_write (path, cause->message, error);
  return TRUE;
}

gboolean
orbat_write_output (const char *path, const void *data, gsize length, GError **error)
{
  g_autofree char *target = orbat_file_resolve (path);
  g_autoptr (GError) cause = NULL;

  if (!orbat_check_output (path, error))
    return FALSE;
  if (!g_file_set_contents (target, data, (gssize) length, &cause))
    return fail_to_write (path, cause->message, error);
  return TRUE;
}

/* Windows takes these for devices, whatever follows the first dot. */
static gboolean
is_device (const char *name)
{
  return g_regex_match_simple ("^(CON|CONIN\\$|CONOUT\\$|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]) *(\\.|$)",
                               name, G_REGEX_CASELESS, 0);
}

char *
orbat_make_file_name (const char *title, const char *extension)
{
  g_autofree char *start = g_strndup (title + strspn (title, ". -"), MAX_FILE_NAME_BYTES);
  const char *end;
  GString *name;

  g_utf8_validate (start, -1, &end);
  name = g_string_new_len (start, end - start);
  for (char *c = name->str; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c) || strchr ("/\\:*?\"<>|", *c) != NULL)
      *c = '_';
  while (name->len > 0 && strchr (". ", name->str[name->len - 1]) != NULL)
    g_string_truncate (name, name->len - 1);

  if (name->len == 0 || is_device (name->str))
    g_string_insert_c (name, (gssize) strcspn (name->str, ". "), '_');
  if (extension != NULL)
    g_string_append_printf (name, ".%s", extension);
  return g_string_free (name, FALSE);
}
