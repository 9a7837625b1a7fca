/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* Ways back from a damaged or lost campaign. Each makes a new file and opens it in the main window
 * that holds @parent. */

/* Whether @error, from opening @path, calls for the next. It may be NULL. */
gboolean orbat_wants_recovery (const char *path, const GError *error);

/* Says that the file at @path is damaged, in the sentence @fault, and offers whichever it can of a
 * rebuild and the newest good backup. */
void orbat_propose_recovery (GtkWidget *parent, const char *path, const char *fault);

/* The new file goes beside @original, or among the documents if that is NULL. */
void orbat_restore (GtkWidget *parent, const char *backup, const char *original);
