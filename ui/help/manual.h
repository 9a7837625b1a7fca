/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* The pages of docs/ that are compiled in, read from Markdown. Pictures are left out, and so are
 * links that lead out of these pages. */

typedef enum {
  ORBAT_MANUAL_HEADING,
  ORBAT_MANUAL_PARAGRAPH,
  ORBAT_MANUAL_CODE,
  ORBAT_MANUAL_CELL,
} OrbatManualKind;

typedef struct {
  OrbatManualKind kind;
  GString *markup; /* For a GtkLabel. A link is a place, such as "guide.md#forces". */
  GString *text;
  int level;       /* Of a heading, from 1; or how deep in lists a paragraph is. */
  char *marker;    /* "•" or "2." where a paragraph starts an item, or NULL. */
  char *anchor;    /* Of a heading, as GitHub spells it. */
  int row, column; /* Of a cell. */
} OrbatManualBlock;

/* The OrbatManualBlocks of @page, such as "guide.md", or NULL if there is no such page. */
GPtrArray *orbat_manual_read (const char *page);
