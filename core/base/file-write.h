/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Writes something that Orbat made for the user to @path: all of it, or nothing. It replaces an
 * ordinary file, but never a campaign. */
gboolean orbat_write_output (const char *path, const void *data, gsize length, GError **error);

/* Only the check that @path may be replaced, for a file that something else writes. */
gboolean orbat_check_output (const char *path, GError **error);

/* A name made from @title that any file system will take. A folder has no @extension. */
char *orbat_make_file_name (const char *title, const char *extension);
