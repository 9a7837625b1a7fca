/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/exports/export.h"
#include "ui/session/session.h"

/* Each says how it went through @session's toasts. @format is the id of an OrbatExportFormat. */

/* Puts @text on the clipboard. If it is too long for one message, that is its first part, and a
 * question over @parent copies each of the others at a click. */
void orbat_copy_for_chat (OrbatSession *session, GtkWidget *parent, const char *text);

/* The same for a format that is text. */
void orbat_copy_export (OrbatSession *session, GtkWidget *parent, const char *format,
                        OrbatExportScope scope);

/* Asks where to save it. @semicolons is for CSV. */
void orbat_save_export (OrbatSession *session, GtkWidget *parent, const char *format,
                        gboolean semicolons);
