/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/messages/report-reader.h"
#include "core/store/document.h"

/* Whether a player's report can be used, and if not, why. */

/* The codes are OrbatReportFault. */
#define ORBAT_REPORT_ERROR (orbat_report_error_quark ())
GQuark orbat_report_error_quark (void);

/* Those of @reports that are for an open battle of @document. Each different refusal of the others
 * is added to @refusals as a GError. */
GPtrArray *orbat_reports_sift (GPtrArray *reports, OrbatDocument *document, GPtrArray *refusals);

/* For each of @reports, the GError that refuses it, or NULL. */
GPtrArray *orbat_reports_list_refusals (GPtrArray *reports, OrbatDocument *document);

/* Whether a report that was once sifted still suits its battle. */
gboolean orbat_report_check_plan (const OrbatReport *self, const OrbatCampaign *campaign,
                                  GError **error);
