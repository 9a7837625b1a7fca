/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/report/sheet.h"
#include "ui/common/session.h"

/* Each takes over @sheet, and reports how it went through @session's toasts. */
void orbat_print_sheet (OrbatSession *session, GtkWidget *parent, OrbatSheet *sheet);
void orbat_save_sheet_as_pdf (OrbatSession *session, GtkWidget *parent, OrbatSheet *sheet);

/* Whether the battle has sheets. If not, a toast says why. */
gboolean orbat_may_print_battle (OrbatSession *session, int battle);
