/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/messages/inbox.h"
#include "ui/session/session.h"

/* The session's inbox, which lasts until the campaign is closed. Borrowed. */
OrbatInbox *orbat_session_get_inbox (OrbatSession *session);

/* Returns FALSE if @dialog has closed instead of taking the reports of @battle. */
typedef gboolean (*OrbatReportsFunc) (gpointer dialog, int battle);

/* Puts reports that are pasted into @dialog, or dropped on it, in the inbox, and then calls
 * @arrived. It gives @dialog the action reports.paste. */
void orbat_dialog_receive_reports (GtkWindow *dialog, OrbatSession *session,
                                   OrbatReportsFunc arrived);
