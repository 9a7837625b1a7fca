/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/backup.h"

char *orbat_backup_describe_time (const OrbatBackup *backup);
char *orbat_backup_describe (const OrbatBackup *backup); /* When and why it was made. */

/* Opens it, and says which campaign it holds and how far that had got. Any thread may call this. */
char *orbat_backup_describe_contents (const char *path, GError **error);
