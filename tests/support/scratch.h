/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* The running test's own folder, which goes when the test ends. It stands in for
 * G_TEST_OPTION_ISOLATE_DIRS, with which GLib leaks on every test after the first. */
const char *scratch_get_folder (void);

/* Removes a file, or a folder with all that is in it. */
void scratch_remove (const char *path);
