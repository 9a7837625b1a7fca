/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

#define ORBAT_TYPE_DESK_DIALOG (orbat_desk_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatDeskDialog, orbat_desk_dialog, ORBAT, DESK_DIALOG, AdwWindow)

/* Spend and Muster: one table for a force, with a key for every purchase and for the muster. */
GtkWindow *orbat_desk_dialog_new (OrbatSession *session, GtkWindow *parent, int force);
