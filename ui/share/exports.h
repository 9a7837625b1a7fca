/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/exports/export.h"
#include "ui/session/session.h"

/* Each says how it went through @session's toasts. @format is the id of an OrbatExportFormat. */

/* Puts a format that is text on the clipboard. */
void orbat_copy_export (OrbatSession *session, GtkWidget *parent, const char *format,
                        OrbatExportScope scope);

/* Asks where to save it. */
void orbat_save_export (OrbatSession *session, GtkWidget *parent, const char *format);
