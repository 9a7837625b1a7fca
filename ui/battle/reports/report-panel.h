/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/form/form.h"
#include "ui/session/session.h"

/* The strip over Record Battle that says whose reports filled it in, what to check, and where they
 * disagree. It hides itself when there are none. It writes to the form.
 *
 * Signals:
 *   "changed" ()     an answer was chosen
 *   "discarded" ()   the reports were thrown away */

#define ORBAT_TYPE_REPORT_PANEL (orbat_report_panel_get_type ())
G_DECLARE_FINAL_TYPE (OrbatReportPanel, orbat_report_panel, ORBAT, REPORT_PANEL, AdwBin)

/* Puts into @form whatever the session's reports say that it has not been given before, so a second
 * half leaves alone what the organiser has typed. */
void orbat_report_panel_fill (OrbatReportPanel *self, OrbatSession *session, OrbatForm *form);

/* Shows the disagreements about units if @of_units, and else those about the result. */
void orbat_report_panel_show_step (OrbatReportPanel *self, gboolean of_units);

/* Marks the answers that the form now holds. */
void orbat_report_panel_follow_form (OrbatReportPanel *self);
