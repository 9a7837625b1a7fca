/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

#define ORBAT_TYPE_PAST_DIALOG (orbat_past_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatPastDialog, orbat_past_dialog, ORBAT, PAST_DIALOG, AdwWindow)

/* A force's Order of Battle as it stood at the end of an earlier week, to read or print. */
GtkWindow *orbat_past_dialog_new (OrbatSession *session, GtkWindow *parent, int force);
