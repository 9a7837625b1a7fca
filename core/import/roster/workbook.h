/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/roster/roster.h"

/* Rosters in the files that spreadsheet programs save: .xlsx and .ods. A formula gives the value
 * that was stored with it. */

#define ORBAT_MAX_WORKBOOK_SHEETS 200

typedef struct {
  GPtrArray *names; /* Of the sheets that are not blank, in order. It ends with NULL. */
  GPtrArray *texts; /* Each as its cells would be pasted, or NULL if it is past a limit. */
} OrbatWorkbook;

gboolean orbat_workbook_detect (GBytes *bytes);

/* It has at least one sheet. */
OrbatWorkbook *orbat_workbook_open (GBytes *bytes, GError **error);
void orbat_workbook_free (OrbatWorkbook *self);

/* The first sheet with a row of headings; failing that, the first with any units, or the first. */
guint orbat_workbook_propose_sheet (const OrbatWorkbook *self);
OrbatRoster *orbat_workbook_read_sheet (const OrbatWorkbook *self, guint sheet, GError **error);

/* Reads the sheet called @name. Given NULL it takes the proposed one, and if there are several a
 * warning says which. */
OrbatRoster *orbat_workbook_read (GBytes *bytes, const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatWorkbook, orbat_workbook_free)
