/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/base/text.h"
#include "core/base/xml.h"

/* Reading a catalogue, and finding the files that it needs in its folder. */

/* Parses the file at @path, plain or zipped. BattleScribe 1's format is refused. */
xmlDoc *cat_load (const char *path, OrbatEncoding *encoding, GError **error);

typedef struct {
  const char *folder;
  OrbatEncoding *encoding;   /* May be NULL. */
  GCancellable *cancellable; /* May be NULL. */
} CatFolder;

/* Each gives the latest revision of the file that has @id. */
xmlDoc *cat_folder_find_system (const CatFolder *self, const char *id, GError **error);
xmlDoc *cat_folder_find_catalogue (const CatFolder *self, const char *id, GError **error);
