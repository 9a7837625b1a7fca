/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/base/markdown.h"

/* The pages of docs/ that are compiled in. Pictures are left out, and so are links that lead out of
 * these pages. A link is a place, such as "guide.md#forces". */

/* The OrbatPassages of @page, such as "guide.md", or NULL if there is no such page. */
GPtrArray *orbat_manual_read (const char *page);

/* A heading's anchor, as GitHub spells it. */
char *orbat_manual_dup_anchor (const OrbatPassage *heading);
