/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* The little that GLib and GTK leave different on Windows. */

/* The command line as GLib's file names, which on Windows are UTF-8 although @argv is not. */
char **orbat_platform_dup_arguments (char **argv);

/* Where the translations are, for bindtextdomain(). */
char *orbat_platform_dup_locale_folder (void);

/* Chooses how text is drawn, and makes the standard streams carry UTF-8, byte for byte. Call it
 * after orbat_console_init(), and before anything is drawn. */
void orbat_platform_init (void);

/* Sets the windows' font, and has dialogs open over their parent. Call it once GTK has started. */
void orbat_platform_init_windows (void);
