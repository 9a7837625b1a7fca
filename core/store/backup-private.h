/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/backup.h"
#include "core/store/database.h"

/* As orbat_back_up(), from a connection to the file that is or was at @path. */
gboolean orbat_back_up_from (OrbatDatabase *source, const char *path, OrbatBackupReason reason,
                             GError **error);
