/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#define ORBAT_TYPE_BACKUPS_DIALOG (orbat_backups_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatBackupsDialog, orbat_backups_dialog, ORBAT, BACKUPS_DIALOG, AdwWindow)

/* The backups of the campaign at @path, or with NULL those of every campaign. */
GtkWindow *orbat_backups_dialog_new (GtkWindow *parent, const char *path);
