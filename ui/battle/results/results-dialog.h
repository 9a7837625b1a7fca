/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* The results of all the open games on one page, recorded as one step. It is for campaigns that
 * tally no units. */

#define ORBAT_TYPE_RESULTS_DIALOG (orbat_results_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatResultsDialog, orbat_results_dialog, ORBAT, RESULTS_DIALOG, AdwWindow)

GtkWindow *orbat_results_dialog_new (OrbatSession *session, GtkWindow *parent);
