/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/sheets/sheet.h"
#include "ui/session/session.h"

/* Each takes over @sheet, and reports how it went through @session's toasts. */
void orbat_print_sheet (OrbatSession *session, GtkWidget *parent, OrbatSheet *sheet);
void orbat_save_sheet_as_pdf (OrbatSession *session, GtkWidget *parent, OrbatSheet *sheet);

/* Whether the battle has sheets. If not, a toast says why. */
gboolean orbat_may_print_battle (OrbatSession *session, int battle);

/* Says that @path was saved, and offers to open it. */
void orbat_toast_saved (OrbatSession *session, const char *path);

/* Adds a missing @extension, unless that changes which file is replaced. */
char *orbat_complete_path (const char *path, const char *extension);
