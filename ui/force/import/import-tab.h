/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/force/import/import-preview.h"

/* Stands for one of several lists in the import dialog: its force, its points, and whether it is
 * ready.
 *
 * Signals:
 *   "chosen" ()    the organiser wants to see it
 *   "removed" ()   the organiser wants to leave it out */

#define ORBAT_TYPE_IMPORT_TAB (orbat_import_tab_get_type ())
G_DECLARE_FINAL_TYPE (OrbatImportTab, orbat_import_tab, ORBAT, IMPORT_TAB, GtkBox)

void orbat_import_tab_show (OrbatImportTab *self, OrbatImportPreview *preview, gboolean ready,
                            gboolean current);
