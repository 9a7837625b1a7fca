/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Fails if @bytes are of a kind that players send but Orbat does not read, such as a PDF or a
 * picture. The error names the kind, and what to ask for instead. */
gboolean orbat_check_readable (GBytes *bytes, GError **error);
