/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* The form on which players report a planned battle. A page may hold any number of them, and needs
 * the script once. It is a classic script, safe to inline. A form stays hidden until it has run.
 *
 *   form.report-form
 *     fieldset.report-choice > legend, label > input[type=radio]   whose report it is; who won
 *     label.report-pick > span, input[type=date]
 *     fieldset.report-force > legend, p.report-hint, label.report-tick, p.report-total
 *       div.report-unit
 *         label.report-tick.report-fought > input, span > (b, small)
 *         fieldset.report-tallies > label.report-tick, or
 *           div.report-count > label > (span, small), span.report-stepper > (button, input, button)
 *           fieldset.report-tallies > label.report-tick, or label.report-pick > (span, select)
 *     div.report-send > textarea, div.report-buttons > button[data-send], p.report-status
 */

#define ORBAT_REPORT_SCRIPT_RESOURCE "/org/orbat/Orbat/data/site/report.js"

/* @battle is the id of a battle that is open. */
void orbat_report_form_append_html (GString *html, const OrbatCampaign *campaign, int battle);
