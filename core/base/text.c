/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/base/error.h"
#include "core/base/xml.h"

/* Whether @data holds a Latin letter or punctuation mark in UTF-8. Other UTF-8 sequences are not
 * looked for, because they occur by chance in Windows-1252. */
static gboolean
has_utf8_letter (const char *data, gsize size)
{
  for (gsize i = 0; i < size; i++)
    if (strchr ("\xc2\xc3\xc5\xe2", data[i]) &&
        g_utf8_get_char_validated (data + i, (gssize) (size - i)) < (gunichar) -2)
      return TRUE;
  return FALSE;
}

/* NULL if @data is not Unicode. UTF-16 with no mark has a zero byte in its first character. */
static const char *
find_unicode_form (const char *data, gsize size)
{
  if (size >= 2) {
    if (memcmp (data, "\xff\xfe", 2) == 0 || (data[0] != '\0' && data[1] == '\0'))
      return "UTF-16LE";
    if (memcmp (data, "\xfe\xff", 2) == 0 || (data[0] == '\0' && data[1] != '\0'))
      return "UTF-16BE";
  }
  if ((size >= 3 && memcmp (data, ORBAT_BYTE_ORDER_MARK, 3) == 0) ||
      g_utf8_validate_len (data, size, NULL))
    return "UTF-8";
  return NULL;
}

/* An editor may have changed the encoding and left the declaration, so it must fit the bytes. */
static char *
dup_declared (const char *data, gsize size)
{
  g_autofree char *name = orbat_xml_dup_legacy_encoding (data, size);
  g_autofree char *trial =
    name != NULL ? g_convert (data, (gssize) size, "UTF-8", name, NULL, NULL, NULL) : NULL;

  return trial != NULL ? g_steal_pointer (&name) : NULL;
}

GBytes *
orbat_text_convert (GBytes *bytes, OrbatEncoding *encoding, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *name = find_unicode_form (data, size);
  g_autofree char *declared = name == NULL ? dup_declared (data, size) : NULL;
  g_autofree char *text = NULL;
  gsize used = 0;
  gsize length = 0;
  int line = 1;

  if (name == NULL)
    name = encoding != NULL && encoding->name != NULL ? encoding->name : declared;
  /* A stray byte in UTF-8 is refused, since Windows-1252 would garble every other letter. */
  if (name == NULL && has_utf8_letter (data, size))
    name = "UTF-8";
  if (name == NULL) {
    name = "Windows-1252";
    if (encoding != NULL)
      encoding->assumed = TRUE;
  }

  text = g_convert (size > 0 ? data : "", (gssize) size, "UTF-8", name, &used, &length, NULL);
  if (text != NULL && used == size && g_utf8_validate_len (text, length, NULL))
    return g_bytes_new_take (g_steal_pointer (&text), length);

  if (used == size || memchr (data, '\0', size) != NULL) {
    orbat_fail (error, ORBAT_ERROR_INVALID,
                _ ("The file is not text that Orbat can read. Save it as plain text, in UTF-8."));
    return NULL;
  }
  for (gsize i = 0; i < used; i++)
    line += data[i] == '\n';
  /* Translators: %s is an encoding, such as Windows-1252. */
  orbat_fail (error, ORBAT_ERROR_INVALID, _ ("This line is not %s. Save the file as UTF-8."), name);
  orbat_prefix_line (error, line);
  return NULL;
}

char *
orbat_text_decode (GBytes *bytes, OrbatEncoding *encoding, GError **error)
{
  g_autoptr (GBytes) converted = orbat_text_convert (bytes, encoding, error);
  const char *text;
  GString *tidied;

  if (converted == NULL)
    return NULL;

  text = g_bytes_get_data (converted, NULL); /* g_convert() ends it with a zero byte. */
  tidied = g_string_sized_new (g_bytes_get_size (converted));
  if (g_str_has_prefix (text, ORBAT_BYTE_ORDER_MARK))
    text += strlen (ORBAT_BYTE_ORDER_MARK);
  for (const char *c = text; *c != '\0'; c++) {
    if (*c != '\r')
      g_string_append_c (tidied, *c);
    else if (c[1] != '\n')
      g_string_append_c (tidied, '\n');
  }
  return g_string_free (tidied, FALSE);
}

const char *
orbat_text_get_encoding_warning (void)
{
  return _ ("The file is not UTF-8, so it was read as Windows-1252. Some letters may be wrong.");
}

char *
orbat_text_tidy (const char *text, int limit, const char *ellipsis)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *tidy = g_string_new (NULL);
  gboolean gap = FALSE;
  int length = 0;

  for (const char *c = valid; *c != '\0'; c = g_utf8_next_char (c)) {
    gunichar letter = g_utf8_get_char (c);

    if (g_unichar_isspace (letter) || g_unichar_iscntrl (letter)) {
      gap = length > 0;
      continue;
    }
    length += 1 + gap;
    if (length > limit) {
      g_string_append (tidy, ellipsis);
      break;
    }
    if (gap)
      g_string_append_c (tidy, ' ');
    g_string_append_unichar (tidy, letter);
    gap = FALSE;
  }
  return g_string_free (tidy, FALSE);
}

gboolean
orbat_check_size (gsize size, gsize limit, GError **error)
{
  g_autofree char *most = NULL;

  if (size <= limit)
    return TRUE;

  most = g_format_size_full (limit, G_FORMAT_SIZE_IEC_UNITS);
  return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("The file is too large: the limit is %s."),
                     most);
}

void
orbat_prefix_line (GError **error, int line)
{
  /* Translators: this goes before an error message. */
  g_prefix_error (error, _ ("Line %d: "), line);
}
