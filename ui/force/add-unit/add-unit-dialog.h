/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

#define ORBAT_TYPE_ADD_UNIT_DIALOG (orbat_add_unit_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatAddUnitDialog, orbat_add_unit_dialog, ORBAT, ADD_UNIT_DIALOG, AdwWindow)

/* Adds units to a force, one after another, from an army list or typed in. */
GtkWindow *orbat_add_unit_dialog_new (OrbatSession *session, GtkWindow *parent, int force);
