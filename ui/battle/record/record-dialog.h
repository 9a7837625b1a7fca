/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Records a battle, then tells its aftermath. */

#define ORBAT_TYPE_RECORD_DIALOG (orbat_record_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatRecordDialog, orbat_record_dialog, ORBAT, RECORD_DIALOG, AdwWindow)

/* Starts from @plan; with 0 it offers the open plans, if there are any. Where there are several and
 * no units are tallied, it is the page of results instead. */
GtkWindow *orbat_record_dialog_new (OrbatSession *session, GtkWindow *parent, int plan);

/* Starts from a `battle` action, whose forces and units must be in the session's campaign.
 * On a correcting session this dialog amends, and the other puts a battle in late. Each then
 * proposes its battle, and closes once that is committed. */
GtkWindow *orbat_record_dialog_new_for_action (OrbatSession *session, GtkWindow *parent,
                                               JsonObject *action);

/* If Orbat stopped while a battle of this campaign was being typed, offers to go on with it. */
void orbat_propose_unfinished_battle (OrbatSession *session, GtkWindow *window);
