/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

#define ORBAT_TYPE_ADJUST_DIALOG (orbat_adjust_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatAdjustDialog, orbat_adjust_dialog, ORBAT, ADJUST_DIALOG, AdwWindow)

/* Overrules the rules, with a reason: for a serving @unit, or if that is 0 for @force itself. */
GtkWindow *orbat_adjust_dialog_new (OrbatSession *session, GtkWindow *parent, int force, int unit);
