/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/front/front.h"
#include "core/output/sheets/sheet-content.h"

/* Sheets for a terminal. Whatever is too long for its line or its column wraps. */

#define LINE_WIDTH 80
#define INDENT 2
#define GAP 2

/* In terminal cells. */
static int
measure_character (const char *text)
{
  gunichar c = g_utf8_get_char (text);

  if (g_unichar_iszerowidth (c))
    return 0;
  return g_unichar_iswide (c) ? 2 : 1;
}

static int
measure (const char *text)
{
  int width = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    width += measure_character (p);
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

/* Appends as much of @text as fits in @width, breaking at a space if it can, and gives the rest. */
static const char *
take_line (GString *out, const char *text, int width)
{
  const char *space = NULL;
  const char *end = text;

  for (; *end != '\0'; end = g_utf8_next_char (end)) {
    space = *end == ' ' ? end : space;
    width -= measure_character (end);
    if (width < 0 && end > text) {
      end = space != NULL ? space : end;
      break;
    }
  }
  g_string_append_len (out, text, end - text);
  return end + strspn (end, " ");
}

static void
write_text (GString *out, const char *text, int indent)
{
  do {
    pad (out, indent);
    text = take_line (out, text, LINE_WIDTH - indent);
    end_line (out);
  } while (*text != '\0');
}

static void
write_underlined (GString *out, const char *title, char rule)
{
  g_autofree char *underline = g_strnfill (MIN (measure (title), LINE_WIDTH), rule);

  write_text (out, title, 0);
  write_text (out, underline, 0);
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

  if (g_str_has_suffix (phrase->label, "?"))
    between = " ";
  return g_strconcat (phrase->label, both ? between : "", phrase->text, NULL);
}

static void
write_lines (GString *out, const char *text, int indent)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    write_text (out, *line, indent);
}

static void
write_paragraph (GString *out, const OrbatBlock *block, int indent)
{
  for (guint i = 0; i < block->phrases->len; i++) {
    g_autofree char *text = join_phrase (block->phrases->pdata[i], ": ");

    write_lines (out, text, indent);
  }
}

static void
write_picture (GString *out, const OrbatBlock *block, int indent)
{
  g_autofree char *text = block->picture == ORBAT_PICTURE_FRONT
                            ? orbat_front_describe (block->campaign, block->week)
                            : orbat_picture_describe (block->picture, block->campaign);

  write_lines (out, text, indent);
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

/* Takes from the widest column until together they fit in @room. */
static void
narrow_columns (int *widths, guint count, int room)
{
  for (guint i = 0; i < count; i++)
    room -= widths[i];
  for (; room < 0; room++) {
    guint widest = 0;

    for (guint i = 1; i < count; i++)
      widest = widths[i] > widths[widest] ? i : widest;
    widths[widest]--;
  }
}

static void
write_row (GString *out, const OrbatBlock *table, const char **cells, const int *widths, int indent)
{
  g_autofree const char **rest = g_memdup2 (cells, table->columns->len * sizeof *cells);
  g_autoptr (GString) line = g_string_new (NULL);
  gboolean more = TRUE;

  while (more) {
    more = FALSE;
    for (guint i = 0; i < table->columns->len; i++) {
      const OrbatColumn *column = table->columns->pdata[i];
      int spare;

      rest[i] = take_line (g_string_truncate (line, 0), rest[i], widths[i]);
      more |= *rest[i] != '\0';
      spare = widths[i] - measure (line->str);
      pad (out, (i == 0 ? indent : GAP) + (column->numeric ? spare : 0));
      g_string_append (out, line->str);
      pad (out, column->numeric ? 0 : spare);
    }
    end_line (out);
  }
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

  narrow_columns (widths, n_columns, LINE_WIDTH - indent - GAP * ((int) n_columns - 1));
  for (guint i = 0; i < cells->len; i += n_columns)
    write_row (out, block, (const char **) cells->pdata + i, widths, indent);
}

static void
write_card_title (GString *out, const OrbatBlock *card)
{
  g_autofree char *title =
    g_strdup_printf (*card->subtitle != '\0' ? "%s%s (%s)" : "%s%s", card->optional ? "[ ] " : "",
                     card->title, card->subtitle);

  write_text (out, title, 0);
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
    case ORBAT_BLOCK_BATTLE:
      write_underlined (out, block->title, '-');
      break;
    case ORBAT_BLOCK_PARAGRAPH:
    case ORBAT_BLOCK_PROSE:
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
    case ORBAT_BLOCK_PHOTOS:
      break;
    case ORBAT_BLOCK_PICTURE:
      write_picture (out, block, indent);
      break;
    case ORBAT_BLOCK_CARD:
      write_card_title (out, block);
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
      write_text (out, section->subtitle, 0);
    write_blocks (out, section->blocks, 0);
  }
  return g_string_free (out, FALSE);
}
