/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/document.h"

/* Looks after an open campaign on another thread: checks it once, makes the day's backup, and backs
 * it up again shortly after each change. Whatever is still due is done when it is disposed.
 *
 * Signals:
 *   "damaged" (char *)         the check failed, for that reason
 *   "behind" ()                the file, as opened, lacks entries that its newest backup has
 *   "backup-failed" (char *)   */

#define ORBAT_TYPE_AUTO_BACKUP (orbat_auto_backup_get_type ())
G_DECLARE_FINAL_TYPE (OrbatAutoBackup, orbat_auto_backup, ORBAT, AUTO_BACKUP, GObject)

OrbatAutoBackup *orbat_auto_backup_new (OrbatDocument *document);
