/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/report/sheet-content.h"

/* Sheets for a terminal. Paragraphs wrap; names and rows of tables stay on one line each. */

#define LINE_WIDTH 80
#define INDENT 2
#define GAP 2

/* In terminal cells. */
static int
measure (const char *text)
{
  int width = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (!g_unichar_iszerowidth (c))
      width += g_unichar_iswide (c) ? 2 : 1;
  }
  return width;
}

static void
pad (GString *out, int width)
{
  for (int i = 0; i < width; i++)
    g_string_append_c (out, ' ');
}

static void
end_line (GString *out)
{
  while (out->len > 0 && out->str[out->len - 1] == ' ')
    g_string_truncate (out, out->len - 1);
  g_string_append_c (out, '\n');
}

static void
skip_line (GString *out)
{
  if (out->len > 0 && !g_str_has_suffix (out->str, "\n\n"))
    g_string_append_c (out, '\n');
}

static void
write_underlined (GString *out, const char *title, char rule)
{
  g_autofree char *underline = g_strnfill (MIN (measure (title), LINE_WIDTH), rule);

  g_string_append_printf (out, "%s\n%s\n", title, underline);
}

/* Writes as many of @items to a line as will fit, with @gap spaces between them. */
static void
write_wrapped (GString *out, char **items, int gap, int indent)
{
  int column = 0;

  for (; *items != NULL; items++) {
    int width = measure (*items);
    int space;

    if (column > 0 && column + gap + width > LINE_WIDTH) {
      end_line (out);
      column = 0;
    }
    space = column > 0 ? gap : indent;
    pad (out, space);
    g_string_append (out, *items);
    column += space + width;
  }
  end_line (out);
}

static char *
join_phrase (const OrbatPhrase *phrase, const char *between)
{
  gboolean both = *phrase->label != '\0' && *phrase->text != '\0';

  return g_strconcat (phrase->label, both ? between : "", phrase->text, NULL);
}

static void
write_paragraph (GString *out, const OrbatBlock *block, int indent)
{
  for (guint i = 0; i < block->phrases->len; i++) {
    g_autofree char *text = join_phrase (block->phrases->pdata[i], ": ");
    g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

    for (char **line = lines; *line != NULL; line++) {
      g_auto (GStrv) words = g_strsplit (*line, " ", -1);

      write_wrapped (out, words, 1, indent);
    }
  }
}

static char *
describe_tally (const OrbatTally *tally)
{
  GString *text = g_string_new (tally->label);

  g_string_append_c (text, ' ');
  for (int i = 0; i < tally->boxes; i++)
    g_string_append (text, i < tally->marked ? "[x]" : "[ ]");
  if (tally->boxes == ORBAT_OPEN_TALLY && tally->marked > 0)
    g_string_append_printf (text, "[%3d  ]", tally->marked);
  else if (tally->boxes == ORBAT_OPEN_TALLY)
    g_string_append (text, "[     ]");
  return g_string_free (text, FALSE);
}

static void
write_figures_and_tallies (GString *out, const OrbatBlock *block, int indent)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (guint i = 0; i < block->phrases->len; i++)
    g_ptr_array_add (items, join_phrase (block->phrases->pdata[i], ": "));
  for (guint i = 0; i < block->tallies->len; i++)
    g_ptr_array_add (items, describe_tally (block->tallies->pdata[i]));
  if (items->len > 0)
    write_wrapped (out, (char **) items->pdata, GAP + 1, indent);
}

static void
write_table (GString *out, const OrbatBlock *block, int indent)
{
  guint n_columns = block->columns->len;
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  g_autofree int *widths = NULL;

  g_return_if_fail (n_columns > 0);

  widths = g_new0 (int, n_columns);
  for (guint i = 0; i < n_columns; i++)
    g_ptr_array_add (cells, g_strdup (((OrbatColumn *) block->columns->pdata[i])->title));
  for (guint i = 0; i < block->phrases->len; i++)
    g_ptr_array_add (cells, join_phrase (block->phrases->pdata[i], " · "));
  for (guint i = 0; i < cells->len; i++)
    widths[i % n_columns] = MAX (widths[i % n_columns], measure (cells->pdata[i]));

  for (guint i = 0; i < cells->len; i++) {
    guint index = i % n_columns;
    const OrbatColumn *column = block->columns->pdata[index];
    int spare = widths[index] - measure (cells->pdata[i]);

    pad (out, (index == 0 ? indent : GAP) + (column->numeric ? spare : 0));
    g_string_append (out, cells->pdata[i]);
    pad (out, column->numeric ? 0 : spare);
    if (index == n_columns - 1)
      end_line (out);
  }
}

static void
write_blocks (GString *out, GPtrArray *blocks, int indent)
{
  gboolean after_heading = FALSE;

  for (guint i = 0; i < blocks->len; i++) {
    const OrbatBlock *block = blocks->pdata[i];

    if (indent == 0 && !after_heading)
      skip_line (out);
    after_heading = block->kind == ORBAT_BLOCK_HEADING;

    switch (block->kind) {
    case ORBAT_BLOCK_HEADING:
      write_underlined (out, block->title, '-');
      break;
    case ORBAT_BLOCK_PARAGRAPH:
      write_paragraph (out, block, indent);
      break;
    case ORBAT_BLOCK_TALLIES:
      g_string_append_printf (out, "%s\n", block->title);
      write_figures_and_tallies (out, block, indent + INDENT);
      break;
    case ORBAT_BLOCK_FIGURES:
      write_figures_and_tallies (out, block, indent);
      break;
    case ORBAT_BLOCK_TABLE:
      write_table (out, block, indent);
      break;
    case ORBAT_BLOCK_CARD:
      g_string_append_printf (out, "%s (%s)\n", block->title, block->subtitle);
      write_figures_and_tallies (out, block, indent + INDENT);
      write_blocks (out, block->blocks, indent + INDENT);
      break;
    }
  }
}

char *
orbat_sheet_to_text (const OrbatSheet *self)
{
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < self->sections->len; i++) {
    const OrbatSection *section = self->sections->pdata[i];
    g_autofree char *title = orbat_join_details (section->label, section->header, NULL);

    skip_line (out);
    write_underlined (out, title, '=');
    if (*section->subtitle != '\0' && !g_str_has_suffix (title, section->subtitle))
      g_string_append_printf (out, "%s\n", section->subtitle);
    write_blocks (out, section->blocks, 0);
  }
  return g_string_free (out, FALSE);
}
