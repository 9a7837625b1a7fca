/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Changes one value or line of @text and leaves its syntax alone, where changing bytes would seldom
 * get past the parser. @words are in double quotes. It fails if there is nothing to change. */
gboolean mutate (GString *text, GStrv words, guint seed);
