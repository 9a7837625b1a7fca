/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/backup.h"
#include "core/store/database.h"

/* As orbat_back_up(), from a connection to the file that is or was at @path. */
gboolean orbat_back_up_from (OrbatDatabase *source, const char *path, OrbatBackupReason reason,
                             GError **error);

/* As orbat_backups_list(), but it asks @source for the identity, and so works in mid-transaction.
 */
GPtrArray *orbat_backups_list_by (OrbatDatabase *source, const char *path);

/* Takes a picture out of every backup of the campaign, and says whether that could be done. */
gboolean orbat_backups_erase_image (const char *path, const char *hash);
