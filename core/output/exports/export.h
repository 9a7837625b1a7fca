/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/document.h"

/* Everything that `orbat export` and the window's exports can give. */

/* What to narrow an export to: ids that the campaign has, or 0. */
typedef struct {
  int force;
  int battle;
} OrbatExportScope;

typedef struct {
  const char *id;
  const char *name; /* For a file's name; marked with N_(). */
  const char *extension;
  gboolean takes_force;
  gboolean takes_battle;
  GBytes *(*make) (OrbatDocument *document, OrbatExportScope scope, GError **error);
} OrbatExportFormat;

/* The list ends with a format whose id is NULL. */
const OrbatExportFormat *orbat_export_list_formats (void);
const OrbatExportFormat *orbat_export_find_format (const char *id); /* Or NULL. */

/* A sentence on what @bytes, which @format made, leave out; or NULL. */
const char *orbat_export_get_caveat (const OrbatExportFormat *format, GBytes *bytes);
