/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sets a sheet's cells out as text parted by tabs, which is then read as if it had been pasted. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/import/roster/workbook-private.h"

#include "core/base/file-read.h"
#include "core/import/roster/cells.h"
#include "core/import/roster/private.h"

void
orbat_grid_put (OrbatGrid *self, gint64 row, gint64 column, const char *cell)
{
  if (*cell == '\0' || self->overflowed)
    return;
  if (self->text == NULL)
    self->text = g_string_new (NULL);

  self->overflowed = row >= ORBAT_MAX_ROSTER_ROWS || column >= ORBAT_MAX_ROSTER_COLUMNS ||
                     self->text->len + strlen (cell) > (gsize) ORBAT_MAX_ROSTER_TEXT;
  if (self->overflowed)
    return;

  for (; self->row < row; self->row++, self->column = 0)
    g_string_append_c (self->text, '\n');
  for (; self->column < column; self->column++)
    g_string_append_c (self->text, '\t');

  /* A sheet that began with a bracket would be taken for XML or JSON. */
  if (strpbrk (cell, "\t\r\n") != NULL || strchr ("\"<{", *cell) != NULL)
    orbat_cell_append_quoted (self->text, cell, strlen (cell));
  else
    g_string_append (self->text, cell);
}

gboolean
orbat_grid_end_sheet (OrbatGrid *self, OrbatWorkbook *workbook, const char *name, GError **error)
{
  gsize written = self->written;

  if (self->text != NULL) {
    written += self->text->len;
    g_ptr_array_add (workbook->names, orbat_roster_tidy (name));
    g_ptr_array_add (workbook->texts, g_string_free (self->text, self->overflowed));
  }
  *self = (OrbatGrid){ .written = written };

  if (workbook->names->len > ORBAT_MAX_WORKBOOK_SHEETS)
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("A spreadsheet can have at most %d sheets."),
                       ORBAT_MAX_WORKBOOK_SHEETS);
  return orbat_check_size (written, (gsize) ORBAT_MAX_SOURCE_BYTES, error);
}

char *
orbat_grid_format_number (const char *stored)
{
  char shown[G_ASCII_DTOSTR_BUF_SIZE];
  char *end;
  double value = g_ascii_strtod (stored, &end);
  const char *point;

  if (end == stored || *end != '\0')
    return g_strdup (stored);

  /* Exactly three decimals would be read as thousands. */
  point = strchr (g_ascii_formatd (shown, sizeof shown, "%.12g", value), '.');
  return g_strconcat (shown, point != NULL && strlen (point + 1) == 3 ? "0" : "", NULL);
}
