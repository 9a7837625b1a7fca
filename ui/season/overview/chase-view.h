/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Fills @list with a row each for this week's orders, musters and reports. It returns whether
 * anybody still owes one. */
gboolean orbat_chase_fill (GtkListBox *list, OrbatSession *session);

void orbat_chase_copy_reminder (GtkWidget *parent, OrbatSession *session);
