/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/form/form.h"
#include "ui/session/session.h"

/* Chooses a unit for @party to borrow, under a name that its muster does not yet have.
 *
 * Signals:
 *   "chosen" (JsonObject *)   an item for a battle's "borrowed" */

#define ORBAT_TYPE_LOAN_DIALOG (orbat_loan_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatLoanDialog, orbat_loan_dialog, ORBAT, LOAN_DIALOG, AdwWindow)

GtkWindow *orbat_loan_dialog_new (OrbatSession *session, GtkWindow *parent,
                                  const OrbatFormParty *party);
