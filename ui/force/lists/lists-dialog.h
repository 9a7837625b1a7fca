/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Every army list on this computer, for correcting and adding to. */

#define ORBAT_TYPE_LISTS_DIALOG (orbat_lists_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatListsDialog, orbat_lists_dialog, ORBAT, LISTS_DIALOG, AdwWindow)

GtkWindow *orbat_lists_dialog_new (OrbatSession *session,
                                   GtkWindow *parent); /* @session may be NULL. */
