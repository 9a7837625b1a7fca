/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/force/import/import-preview.h"

/* One list in the import dialog. It reads the file or the text into its preview, and again whenever
 * that changes. A typed list's text stands beside the preview, or above it where that is narrow. */

#define ORBAT_TYPE_IMPORT_PAGE (orbat_import_page_get_type ())
G_DECLARE_FINAL_TYPE (OrbatImportPage, orbat_import_page, ORBAT, IMPORT_PAGE, GtkWidget)

/* Gives NULL if @bytes cannot be read. With no @bytes it starts from empty text. @force is the one
 * to propose, or 0. @name, which may be NULL, is for a new force that the roster does not name. */
OrbatImportPage *orbat_import_page_new (OrbatSession *session, GBytes *bytes, const char *name,
                                        int force, GError **error);

OrbatImportPreview *orbat_import_page_get_preview (OrbatImportPage *self);

/* The editable text, or NULL if it has none. */
GtkWidget *orbat_import_page_get_text (OrbatImportPage *self);

/* Reads at once whatever has been typed and not yet read. */
void orbat_import_page_catch_up (OrbatImportPage *self);

/* As orbat_import_preview_plan(), but it also fails while the list cannot be read. */
gboolean orbat_import_page_plan (OrbatImportPage *self, GPtrArray *actions, GError **error);

/* After an import, moves on to the next force of a club's spreadsheet, if there is one. */
gboolean orbat_import_page_advance (OrbatImportPage *self, const OrbatCampaign *campaign);
