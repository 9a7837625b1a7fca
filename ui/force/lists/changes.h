/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/lists/army-list.h"

/* Changing the organiser's lists from the window. They belong to no campaign, so each change has
 * its own Undo, on a toast.
 *
 * A widget that makes such changes emits "saved" (AdwToast *), for its owner to show or drop. */

/* Makes a "saved" signal for @klass. */
guint orbat_list_saved_signal_new (gpointer klass);

/* The list as its file has it now, which may not be as it was when a dialog opened. */
const OrbatArmyList *orbat_list_get_latest (const char *id, GError **error);

/* Saves @list or, if that is NULL, removes the own list @id. Then has @widget emit "saved" with a
 * toast that says @done. */
gboolean orbat_list_commit (GtkWidget *widget, const char *id, const OrbatArmyList *list,
                            const char *done, GError **error);

/* "Germany · 24 entries" */
char *orbat_list_summarise (const OrbatArmyList *list);
