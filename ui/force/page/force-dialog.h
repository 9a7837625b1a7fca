/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

#define ORBAT_TYPE_FORCE_DIALOG (orbat_force_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatForceDialog, orbat_force_dialog, ORBAT, FORCE_DIALOG, AdwWindow)

/* Edits a force's name, player, nation and alliance, or adds a force if @force is 0. */
GtkWindow *orbat_force_dialog_new (OrbatSession *session, GtkWindow *parent, int force);
