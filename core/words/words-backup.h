/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/backup.h"

char *orbat_backup_describe_time (const OrbatBackup *backup);
const char *orbat_backup_describe_reason (const OrbatBackup *backup);

/* Opens it, and says which campaign it holds and how far that had got. Any thread may call this. */
char *orbat_backup_describe_contents (const char *path, GError **error);
