/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* What every reader of a text file needs. */

#define ORBAT_BYTE_ORDER_MARK "\xef\xbb\xbf"

/* A file's text as UTF-8 with "\n" line ends, however an editor saved it: UTF-8 or UTF-16, with or
 * without a byte order mark, or Windows-1252; LF, CRLF or CR. */
char *orbat_text_decode (GBytes *bytes, GError **error);

gboolean orbat_check_size (gsize size, gsize limit, GError **error);

/* Puts "Line N: " before the message of @error, if it is set. */
void orbat_prefix_line (GError **error, int line);
