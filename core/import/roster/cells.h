/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* How text is kept in a cell, which those who write cells and those who read them must agree on. */

#define ORBAT_MAX_ROSTER_COLUMNS 1000

/* Whether @text is written after an apostrophe, lest a spreadsheet take it for a formula or a
 * figure, or drop its own apostrophe. */
gboolean orbat_cell_needs_guard (const char *text);

void orbat_cell_append_quoted (GString *out, const char *text, gsize length);

/* A list within a cell is parted by commas, and an item that holds a separator is quoted. */
void orbat_cell_append_item (GString *list, const char *item);

/* The items of such a list, or of one that a person parted by semicolons, bars or lines. */
GPtrArray *orbat_cell_list_items (const char *cell);

/* Whether @text, parted by tabs, has a row of headings that a roster could stand under. */
gboolean orbat_spreadsheet_detect (const char *text);
