/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Splits a spreadsheet's text into rows of cells. */

#include "config.h"

#include <csv.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/import/roster/private.h"

#define MAX_COLUMNS 1000
#define BLOCK 4096

typedef struct {
  GPtrArray *rows;
  GPtrArray *row;
  guint widest;
} Cells;

static void
cell_cb (void *data, size_t length, void *user_data)
{
  Cells *self = user_data;
  char *cell = length > 0 ? g_strstrip (g_strndup (data, length)) : g_strdup ("");

  /* An apostrophe keeps a spreadsheet from taking text for a formula, and is no part of it. */
  if (*cell == '\'' && strspn (cell + strspn (cell, "'"), "=+-@") > 0)
    memmove (cell, cell + 1, strlen (cell));
  g_ptr_array_add (self->row, cell);
  self->widest = MAX (self->widest, self->row->len);
}

static void
row_cb (int terminator, void *user_data)
{
  Cells *self = user_data;

  g_ptr_array_add (self->rows, self->row);
  self->row = g_ptr_array_new_with_free_func (g_free);
}

void
orbat_prefix_row (GError **error, guint index)
{
  /* Translators: this goes before an error message about a spreadsheet. */
  g_prefix_error (error, _ ("Row %u: "), index + 1);
}

static gboolean
check_extent (const Cells *self, GError **error)
{
  return (self->rows->len <= ORBAT_MAX_ROSTER_ROWS && self->widest <= MAX_COLUMNS) ||
         orbat_fail (error, ORBAT_ERROR_INVALID,
                     _ ("A spreadsheet can have at most %d rows and %d columns."),
                     ORBAT_MAX_ROSTER_ROWS, MAX_COLUMNS);
}

static gboolean
parse (Cells *self, struct csv_parser *parser, const char *text, GError **error)
{
  gsize length = strlen (text);

  for (gsize done = 0; done < length; done += BLOCK) {
    csv_parse (parser, text + done, MIN (BLOCK, length - done), cell_cb, row_cb, self);
    if (!check_extent (self, error))
      return FALSE;
  }

  /* Only now is it strict: an inch mark within a cell is no fault, but an open quote is. */
  csv_set_opts (parser, CSV_STRICT | CSV_STRICT_FINI);
  if (csv_fini (parser, cell_cb, row_cb, self) == 0)
    return check_extent (self, error);

  orbat_fail (error, ORBAT_ERROR_INVALID, _ ("A quotation mark is never closed."));
  orbat_prefix_row (error, self->rows->len);
  return FALSE;
}

GPtrArray *
orbat_cells_split (const char *text, char separator, GError **problem)
{
  Cells cells = {
    g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref),
    g_ptr_array_new_with_free_func (g_free),
  };
  struct csv_parser parser;

  csv_init (&parser, CSV_REPALL_NL);
  csv_set_delim (&parser, (unsigned char) separator);
  csv_set_blk_size (&parser, BLOCK);
  parse (&cells, &parser, text, problem);
  csv_free (&parser);
  g_ptr_array_unref (cells.row);
  return cells.rows;
}
