/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Reading a file that a user hands over. Errors give the cause; the caller names the file. */

/* The most that a file may hold, and the most that a zip may unpack to. */
#define ORBAT_MAX_SOURCE_BYTES (16 * 1024 * 1024)

/* The file's bytes as they are on disk. A NULL @path is standard input. */
GBytes *orbat_source_load (const char *path, GError **error);
GBytes *orbat_source_load_within (const char *path, gsize limit, GError **error);

/* A zip's one member, or @bytes themselves if they are not a zip. */
GBytes *orbat_source_unpack (GBytes *bytes, GError **error);
