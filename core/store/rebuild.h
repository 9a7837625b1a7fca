/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Makes a new campaign file at @to from nothing but the journal of the one at @from, which is only
 * read. With no @to, it says whether that can be done. */
gboolean orbat_rebuild (const char *from, const char *to, GError **error);
