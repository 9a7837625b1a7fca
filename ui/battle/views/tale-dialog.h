/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Writing the accounts of a battle, starting with that of @force, or with 0 the organiser's. */

#define ORBAT_TYPE_TALE_DIALOG (orbat_tale_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatTaleDialog, orbat_tale_dialog, ORBAT, TALE_DIALOG, AdwWindow)

GtkWindow *orbat_tale_dialog_new (OrbatSession *session, GtkWindow *parent, int battle, int force);
