/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Reads a BattleScribe catalogue or an Orbat army list off the main thread, says what it found,
 * and adds it to the organiser's lists. It emits "saved"; see changes.h. */

#define ORBAT_TYPE_ADD_LIST_DIALOG (orbat_add_list_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatAddListDialog, orbat_add_list_dialog, ORBAT, ADD_LIST_DIALOG, AdwWindow)

/* @session, which may be NULL, has the forces that are offered the list. */
GtkWindow *orbat_add_list_dialog_new (OrbatSession *session, GtkWindow *parent, const char *path);

/* Presents the dialog, and toasts its result in @session's window. */
void orbat_lists_add_file (GtkWidget *parent, OrbatSession *session, const char *path);
