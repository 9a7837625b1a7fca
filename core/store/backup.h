/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Automatic copies of a campaign, kept apart from it. Each is an ordinary campaign file. */

/* Why one was made. A later reason is kept for longer. */
typedef enum {
  ORBAT_BACKUP_LATEST,
  ORBAT_BACKUP_CORRECTION,
  ORBAT_BACKUP_DAY,
  ORBAT_BACKUP_WEEK,
  ORBAT_BACKUP_UPGRADE,
  ORBAT_BACKUP_REPLACED,
} OrbatBackupReason;

typedef struct {
  char *path;
  GDateTime *time; /* Local. */
  OrbatBackupReason reason;
  char *mark;       /* The same for backups that end in the same entry. */
  char *other_file; /* If it was made of the campaign in another place, that file's name. */
} OrbatBackup;

/* In the user's data folder, unless ORBAT_BACKUP_DIR names another; NULL if that is empty. */
char *orbat_backups_dup_folder (void);

/* Copies the campaign at @path, verifies the copy, and only then drops the oldest of its kind.
 * Where a backup is still the same as the file, that one serves. */
gboolean orbat_back_up (const char *path, OrbatBackupReason reason, GError **error);

/* Whether the newest backup has entries that the file lacks. The next backup then keeps that one
 * from being rotated away. */
gboolean orbat_backups_are_ahead (const char *path);

/* Whether today has had its backup. */
gboolean orbat_backups_cover_today (const char *path);

/* The OrbatBackups of the campaign at @path, wherever it or its copies have been, or with NULL of
 * every campaign; newest first. The file may be damaged or missing. */
GPtrArray *orbat_backups_list (const char *path);

/* The newest of those that passes every check, or NULL. This file's own come before a copy's. */
OrbatBackup *orbat_backups_find_good (const char *path);

/* Checks a backup and copies it to @path, where there must be no file. */
gboolean orbat_backup_restore (const char *backup, const char *path, GError **error);

void orbat_backup_free (OrbatBackup *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatBackup, orbat_backup_free)
