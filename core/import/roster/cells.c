/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Splits a spreadsheet's text into rows of cells. */

#include "config.h"

#include <csv.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/import/roster/cells.h"
#include "core/import/roster/private.h"

#define BLOCK 4096
#define EXACT_DIGITS 15

typedef struct {
  GPtrArray *rows;
  GPtrArray *row;
  guint widest;
} Cells;

/* Such as 007, 1.10 or 2E3, which come back as 7, 1.1 and 2000. A plain whole number is safe. */
static gboolean
would_change_as_figure (const char *text)
{
  gsize length = strlen (text);
  gboolean plain = strspn (text, "0123456789") == length && (*text != '0' || length == 1) &&
                   length <= EXACT_DIGITS;

  return !plain && g_ascii_isdigit (text[*text == '.' || *text == ',']) &&
         strspn (text, "0123456789.,eE+-") == length;
}

gboolean
orbat_cell_needs_guard (const char *text)
{
  gunichar first = g_utf8_get_char (text);

  return first != 0 && (g_unichar_isspace (first) || would_change_as_figure (text) ||
                        g_utf8_strchr ("=+-@'＝＋－＠", -1, first));
}

void
orbat_cell_append_quoted (GString *out, const char *text, gsize length)
{
  gsize start = out->len;

  g_string_set_size (out, start + csv_write (NULL, 0, text, length));
  csv_write (out->str + start, out->len - start, text, length);
}

/* Where the quotation that opens at @start ends, or NULL. A doubled mark does not end it. */
static const char *
skip_quotation (const char *start)
{
  const char *mark = strchr (start + 1, '"');

  while (mark != NULL && mark[1] == '"')
    mark = strchr (mark + 2, '"');
  return mark != NULL ? mark + 1 : NULL;
}

static gboolean
is_at_end (const char *text, const char *separators)
{
  return strchr (separators, text[strspn (text, " ")]) != NULL;
}

void
orbat_cell_append_item (GString *list, const char *item)
{
  if (list->len > 0)
    g_string_append (list, ", ");
  if (strpbrk (item, ",;|") == NULL && *item != '"')
    g_string_append (list, item);
  else
    orbat_cell_append_quoted (list, item, strlen (item));
}

GPtrArray *
orbat_cell_list_items (const char *cell)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (g_free);
  gboolean quotes = *cell == '"' || strstr (cell, ", \"") != NULL;
  const char *separators = quotes ? ",;|\n" : strchr (cell, ';') != NULL ? ";\n" : ",|\n";

  for (int i = 0; *cell != '\0' && i < ORBAT_MAX_ITEMS; i++) {
    const char *start = cell + strspn (cell, " ");
    const char *end = *start == '"' ? skip_quotation (start) : NULL;
    g_autoptr (GString) item = g_string_new (NULL);

    if (end != NULL && is_at_end (end, separators)) {
      g_string_append_len (item, start + 1, end - start - 2);
      g_string_replace (item, "\"\"", "\"", 0);
    } else {
      end = start + strcspn (start, separators);
      g_string_append_len (item, start, end - start);
    }
    orbat_roster_add_name (items, item->str);
    cell = end + (*end != '\0');
  }
  return items;
}

/* Copied cells leave their quotation marks bare, as in `"Lucky" Squad`, which a CSV parser would
 * run on into the next rows. This quotes such cells properly. */
static char *
quote_bare_marks (const char *text, char separator)
{
  const char separators[] = { separator, '\r', '\n', '\0' };
  GString *out = g_string_new (NULL);

  while (*text != '\0') {
    const char *start = text + strspn (text, " ");
    const char *end = *start == '"' ? skip_quotation (start) : start;
    gboolean bare = end != NULL && end != start && !is_at_end (end, separators);

    if (end == NULL)
      break;
    if (bare && memchr (start, '\n', end - start) != NULL)
      end = start;
    end += strcspn (end, separators);

    if (bare)
      orbat_cell_append_quoted (out, start, end - start);
    else
      g_string_append_len (out, text, end - text);
    if (*end != '\0')
      g_string_append_c (out, *end++);
    text = end;
  }
  return g_string_free (g_string_append (out, text), FALSE);
}

static void
cell_cb (void *data, size_t length, void *user_data)
{
  Cells *self = user_data;
  char *cell = length > 0 ? g_strstrip (g_strndup (data, length)) : g_strdup ("");

  if (*cell == '\'' && orbat_cell_needs_guard (cell + 1))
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
  return (self->rows->len <= ORBAT_MAX_ROSTER_ROWS && self->widest <= ORBAT_MAX_ROSTER_COLUMNS) ||
         orbat_fail (error, ORBAT_ERROR_INVALID,
                     _ ("A spreadsheet can have at most %d rows and %d columns."),
                     ORBAT_MAX_ROSTER_ROWS, ORBAT_MAX_ROSTER_COLUMNS);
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
  g_autofree char *quoted = quote_bare_marks (text, separator);
  struct csv_parser parser;

  csv_init (&parser, CSV_REPALL_NL);
  csv_set_delim (&parser, (unsigned char) separator);
  csv_set_blk_size (&parser, BLOCK);
  parse (&cells, &parser, quoted, problem);
  csv_free (&parser);
  g_ptr_array_unref (cells.row);
  return cells.rows;
}
