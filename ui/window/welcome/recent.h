/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* The campaigns that this user has had open. The list is a convenience, so nothing here fails. */

typedef struct {
  char *path;
  char *name;
} OrbatRecent;

/* OrbatRecent, latest first. */
GPtrArray *orbat_recent_list (void);

void orbat_recent_note (const char *path, const char *name);
void orbat_recent_forget (const char *path);
