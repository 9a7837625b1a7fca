/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* What every reader of a text file needs. */

#define ORBAT_BYTE_ORDER_MARK "\xef\xbb\xbf"

/* The encoding of a file that is not Unicode. Wherever one is asked for, NULL names none. */
typedef struct {
  const char *name; /* What the user named, or NULL. */
  gboolean assumed; /* Set by a reader that had to assume Windows-1252, even if it then failed. */
} OrbatEncoding;

/* The one place where bytes become UTF-8. UTF-8 and UTF-16 are read as such. Anything else is read
 * in the encoding that the user names, or else that its XML declares, or else as Windows-1252. */
GBytes *orbat_text_convert (GBytes *bytes, OrbatEncoding *encoding, GError **error);

/* The same as a string, with no byte order mark, and "\n" at the end of each line. */
char *orbat_text_decode (GBytes *bytes, OrbatEncoding *encoding, GError **error);

/* What to tell the user when Windows-1252 was assumed. */
const char *orbat_text_get_encoding_warning (void);

/* @text as one trimmed line with single spaces. Past @limit characters it ends with @ellipsis. */
char *orbat_text_tidy (const char *text, int limit, const char *ellipsis);

gboolean orbat_check_size (gsize size, gsize limit, GError **error);

/* Puts "Line N: " before the message of @error, if it is set. */
void orbat_prefix_line (GError **error, int line);
