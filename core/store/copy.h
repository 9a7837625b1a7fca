/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/database.h"

/* Copies of a campaign. Private to core/store. They go through SQLite: closing any other descriptor
 * on an open file would drop this process's locks. */

/* Fails, with a sentence that says so, if there is something at @path. */
gboolean orbat_check_vacant (const char *path, GError **error);

/* Makes a new file at @path, which appears only once it is whole, synced and verified. */
gboolean orbat_copy_write (OrbatDatabase *source, const char *path, GError **error);

/* Whether the file at @path is sound, and holds byte for byte what @source does. */
gboolean orbat_copy_matches (const char *path, OrbatDatabase *source);

OrbatDatabase *orbat_copy_to_memory (OrbatDatabase *source, GError **error);

/* A copy in memory that has the hashes of @source's pictures but not their bytes, nor the room that
 * removed ones have left. It is NULL where a whole copy is as good, or is all that can be made: of
 * a file that has been replaced, say. @source is in a transaction, and has read something. */
OrbatDatabase *orbat_copy_slim (OrbatDatabase *source);
