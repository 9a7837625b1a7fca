/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* The players' reports that a session has been given. They wait here, until the campaign is
 * closed, for Record Battle to be filled in from them.
 *
 * Signals:
 *   gboolean "arrived" (int battle)   an open Record Battle returns TRUE to take the reports */

#define ORBAT_TYPE_INBOX (orbat_inbox_get_type ())
G_DECLARE_FINAL_TYPE (OrbatInbox, orbat_inbox, ORBAT, INBOX, GObject)

OrbatInbox *orbat_inbox_get (OrbatSession *session);

/* Opens Record Battle on the reports in @bytes, or says why not. It returns FALSE, having done
 * nothing, if there is no trace of one. */
gboolean orbat_inbox_receive (OrbatInbox *self, GtkWidget *parent, GBytes *bytes);

/* Takes the reports that are pasted into @dialog or dropped on it, and gives it reports.paste. */
void orbat_inbox_watch (OrbatInbox *self, GtkWindow *dialog);

/* The OrbatReport of @battle, oldest first. */
GPtrArray *orbat_inbox_list_reports (OrbatInbox *self, int battle);
void orbat_inbox_discard (OrbatInbox *self, int battle);

/* The GError of each report that came with the latest ones and was refused. Borrowed. */
GPtrArray *orbat_inbox_get_refusals (OrbatInbox *self);
