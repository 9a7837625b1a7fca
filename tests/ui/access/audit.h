/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* In place of drive_init(), with GTK on the accessibility bus. FALSE if there is no such bus, or
 * no reader. */
gboolean audit_init (int *argc, char ***argv);

/* What a screen reader would stumble on in @window, the newest: controls and pictures with no name.
 * One fault to a line. */
char *audit_list_faults (gpointer window);

/* Fails the test if there are any, and goes on. @screen names what is on show. */
void audit (gpointer window, const char *screen);

/* Whether the last audit met a picture whose name or description has @text. */
gboolean audit_saw_picture (const char *text);
