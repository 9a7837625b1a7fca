/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* The absolute path that @path leads to through any links. The file need not exist. */
char *orbat_file_resolve (const char *path);

/* Whether two paths lead to one file, however they are spelt. */
gboolean orbat_file_is_same (const char *a, const char *b);

/* Whether it starts as a campaign does. Ask this before opening a file that the user chose: closing
 * any descriptor on an open campaign drops all of this process's locks on it. */
gboolean orbat_file_is_database (const char *path);
