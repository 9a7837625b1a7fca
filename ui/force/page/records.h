/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* What a unit or a force has been through, built afresh each time. */

/* What happened to a unit, newest first, with a link to each of its battles. */
GtkWidget *orbat_service_record_new (OrbatSession *session, int unit);

/* Gives @list a row for each OrbatRivalry. */
void orbat_rivalries_show (GtkListBox *list, GArray *rivalries);

/* The accounts of the entries that count, in the order that they take effect. If they cannot be
 * read there are none, and the reason is appended to @box. */
GPtrArray *orbat_load_standing_accounts (OrbatSession *session, int force, int unit,
                                         GtkWidget *box);
