/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/roster/roster.h"
#include "ui/session/session.h"

/* The preview of one roster or several: what was read, the corrections, and the import as one step.
 */

#define ORBAT_TYPE_IMPORT_DIALOG (orbat_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatImportDialog, orbat_import_dialog, ORBAT, IMPORT_DIALOG, AdwWindow)

/* Reads the roster in @bytes, and gives NULL if it cannot; with no @bytes the list is to be typed.
 * @force is the one to propose, or 0. */
GtkWindow *orbat_import_dialog_new (OrbatSession *session, GtkWindow *parent, GBytes *bytes,
                                    int force, GError **error);

/* A dialog for several lists, which is presented once at least one has been added. Each goes to the
 * force that it names, or else to that called @name, which may be NULL. */
GtkWindow *orbat_import_dialog_new_for_several (OrbatSession *session, GtkWindow *parent);
gboolean orbat_import_dialog_add (OrbatImportDialog *self, GBytes *bytes, const char *name,
                                  GError **error);
