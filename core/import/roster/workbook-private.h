/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/base/xml.h"
#include "core/import/roster/workbook.h"

/* What the readers of .xlsx and .ods share. */

/* workbook-parts.c: the XML files within the zip, as text by their paths. */
GHashTable *orbat_parts_unpack (GBytes *bytes, GError **error);
gboolean orbat_parts_fail_damaged (GError **error);

/* Parses the part at @path and removes it, so that none is parsed twice. */
xmlDoc *orbat_parts_take (GHashTable *parts, const char *path, GError **error);

/* An attribute in any namespace, or "". Borrowed. */
const char *orbat_part_get_attribute (const xmlNode *node, const char *name);

/* workbook-grid.c: sets a sheet's cells out as text. Start from zeros. */
typedef struct {
  GString *text;
  gint64 row; /* Where the last cell was put. Both count from 0. */
  gint64 column;
  gboolean overflowed; /* A cell lay past a limit, so the rest need not be read. */
  gsize written;       /* Bytes, in all the sheets so far. */
} OrbatGrid;

/* Cells come in reading order. A blank one costs nothing, wherever it lies. */
void orbat_grid_put (OrbatGrid *self, gint64 row, gint64 column, const char *cell);

/* Adds the sheet to @workbook unless it is blank, and makes the grid ready for the next. */
gboolean orbat_grid_end_sheet (OrbatGrid *self, OrbatWorkbook *workbook, const char *name,
                               GError **error);

/* A stored number as a spreadsheet shows it: 55 for 55.000000000000007. */
char *orbat_grid_format_number (const char *stored);

/* The formats. */
gboolean orbat_xlsx_read (OrbatWorkbook *workbook, GHashTable *parts, GError **error);
gboolean orbat_ods_read (OrbatWorkbook *workbook, GHashTable *parts, GError **error);
