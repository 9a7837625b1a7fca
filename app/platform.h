/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* The little that GLib leaves different on Windows. */

/* The command line as GLib's file names, which on Windows are UTF-8 although @argv is not. */
char **orbat_platform_dup_arguments (char **argv);

/* Where the translations are, for bindtextdomain(). */
char *orbat_platform_dup_locale_folder (void);

/* Makes the standard streams carry UTF-8, byte for byte. */
void orbat_platform_prepare_console (void);
