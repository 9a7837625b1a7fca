/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/lists/army-list.h"

/* The organiser's own army lists, as files. Private to the library. */

typedef struct {
  char *path;
  char *stamp;         /* Changes whenever the file does. */
  OrbatArmyList *list; /* Or NULL, and then */
  char *problem;       /* says why, naming the file. */
} OrbatListFile;

/* Every OrbatListFile, by name. Those of @known, which may be NULL, are not read again unless they
 * have changed. */
GPtrArray *orbat_list_folder_scan (GPtrArray *known);

/* The one of @files that holds the list @id, or NULL. */
OrbatListFile *orbat_list_folder_find (GPtrArray *files, const char *id);

/* Writes @list over its file, or to a new one, and notes that in @files. */
gboolean orbat_list_folder_save (GPtrArray *files, const OrbatArmyList *list, GError **error);
gboolean orbat_list_folder_remove (GPtrArray *files, const char *id, GError **error);
