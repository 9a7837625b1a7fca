/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* A force's page as it stood before an entry. What is bought there is pending until reviewed.
 */

#define ORBAT_TYPE_LATE_PURCHASE_DIALOG (orbat_late_purchase_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatLatePurchaseDialog, orbat_late_purchase_dialog, ORBAT,
                      LATE_PURCHASE_DIALOG, AdwWindow)

/* @past is a correcting session before @entry, with at least one force. */
GtkWindow *orbat_late_purchase_dialog_new (OrbatSession *past, GtkWindow *parent, int entry,
                                           int force);
