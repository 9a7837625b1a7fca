/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/site/site.h"

/* The list of what Orbat has written into a folder: a line for each file, with its checksum. */
#define ORBAT_FOLDER_LIST "orbat-files.txt"

/* From a file's name to its GBytes. */
GHashTable *orbat_folder_content_new (void);

/* Makes @files all that Orbat keeps in the folder at @path, which is made if need be.
 *
 * Only a file that is still as Orbat wrote it is replaced or removed; any other in the way is a
 * refusal. After a failure the folder is as it was. */
gboolean orbat_folder_update (const char *path, GHashTable *files, OrbatProgressFunc progress,
                              gpointer data, GCancellable *cancellable, GError **error);
