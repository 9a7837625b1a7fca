/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Gives one award to any number of forces and alliances, as one step. */

#define ORBAT_TYPE_AWARD_DIALOG (orbat_award_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatAwardDialog, orbat_award_dialog, ORBAT, AWARD_DIALOG, AdwWindow)

GtkWindow *orbat_award_dialog_new (OrbatSession *session, GtkWindow *parent);
