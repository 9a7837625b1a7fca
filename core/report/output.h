/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Writes something that Orbat made for the user to @path: all of it, or nothing. It replaces an
 * ordinary file, but never a campaign. */
gboolean orbat_write_output (const char *path, const void *data, gsize length, GError **error);
