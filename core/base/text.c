/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/base/error.h"

/* It looks only for Latin letters and punctuation: other pairs occur by chance in Windows-1252. */
static gboolean
has_utf8_letter (const char *data, gsize size)
{
  for (gsize i = 0; i < size; i++)
    if (strchr ("\xc2\xc3\xc5\xe2", data[i]) &&
        g_utf8_get_char_validated (data + i, (gssize) (size - i)) < (gunichar) -2)
      return TRUE;
  return FALSE;
}

/* Whether the file holds UTF-8 beside bytes that are not, so that either reading would garble some.
 */
static gboolean
is_mixed (const char *data, gsize size, int *line)
{
  const char *end;

  if (g_utf8_validate_len (data, size, &end) || memchr (data, '\0', size) ||
      !has_utf8_letter (data, size))
    return FALSE;

  *line = 1;
  for (const char *c = data; c < end; c++)
    *line += *c == '\n';
  return TRUE;
}

/* Without a mark, UTF-16 shows in the zero byte of its first ASCII character. */
static const char *
guess_encoding (const char *data, gsize size)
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
  return "WINDOWS-1252";
}

static char *
tidy (const char *text)
{
  GString *tidied = g_string_sized_new (strlen (text));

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

char *
orbat_text_decode (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text = NULL;
  gsize used = 0;
  gsize length = 0;
  int line;

  if (size == 0)
    return g_strdup ("");

  if (is_mixed (data, size, &line)) {
    orbat_fail (error, ORBAT_ERROR_INVALID,
                _ ("This line is not UTF-8, though the rest of the file is."));
    orbat_prefix_line (error, line);
    return NULL;
  }

  text =
    g_convert (data, (gssize) size, "UTF-8", guess_encoding (data, size), &used, &length, NULL);
  if (text == NULL || used != size || !g_utf8_validate_len (text, length, NULL)) {
    orbat_fail (error, ORBAT_ERROR_INVALID,
                _ ("The file is not text that Orbat can read. Save it as plain text, in UTF-8."));
    return NULL;
  }
  return tidy (text);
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
