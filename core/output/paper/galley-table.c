/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/paper/galley-private.h"

/* A table of at most this many rows is not parted by the end of a page. */
#define SHORT_TABLE 6

static double
get_heading_size (const OrbatBlock *table)
{
  return table->prominent && !table->dense ? BODY_SIZE : LABEL_SIZE;
}

static double
measure_longest_word (OrbatGalley *self, const char *words, double size)
{
  OrbatText *text = orbat_text_new (self->context, words, size, FALSE, 0, 0);
  double width;

  pango_layout_set_wrap (text->layout, PANGO_WRAP_WORD);
  width = orbat_text_get_width (text);
  orbat_text_free (text);
  return width;
}

/* Gives the place of each column's text in a table that starts at @x. A column whose share would
 * break a word of its heading is widened, at the cost of those with room to spare. */
static cairo_rectangle_t *
locate_columns (OrbatGalley *self, const OrbatBlock *table, double x)
{
  guint n_columns = table->columns->len;
  cairo_rectangle_t *places = g_new0 (cairo_rectangle_t, n_columns);
  g_autofree double *spare = g_new0 (double, n_columns);
  double all_spare = 0;
  double all_lacking = 0;
  double moved;
  int total = 0;

  for (guint i = 0; i < n_columns; i++)
    total += ((const OrbatColumn *) table->columns->pdata[i])->share;
  for (guint i = 0; i < n_columns; i++) {
    const OrbatColumn *column = table->columns->pdata[i];
    double word = measure_longest_word (self, column->title, get_heading_size (table));

    places[i].width = (self->width - x) * column->share / MAX (total, 1);
    spare[i] = places[i].width - (word + 1 + GUTTER / 2.0);
    all_spare += MAX (spare[i], 0);
    all_lacking += MAX (-spare[i], 0);
  }

  moved = MIN (all_spare, all_lacking);
  for (guint i = 0; i < n_columns; i++) {
    const OrbatColumn *column = table->columns->pdata[i];

    if (moved > 0)
      places[i].width -= moved * spare[i] / (spare[i] > 0 ? all_spare : all_lacking);
    places[i].x = x;
    x += places[i].width;
    places[i].width -= column->numeric ? 0 : GUTTER / 2.0;
  }
  return places;
}

static OrbatStrip *
table_head_new (OrbatGalley *self, const OrbatBlock *table, const cairo_rectangle_t *places,
                double x, gboolean ruled)
{
  OrbatStrip *strip = orbat_strip_new ();

  for (guint i = 0; i < table->columns->len; i++) {
    const OrbatColumn *column = table->columns->pdata[i];

    orbat_galley_put_text (self, strip, column->title, get_heading_size (table), FALSE, places[i],
                           column->numeric ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT);
  }
  if (ruled)
    orbat_strip_add_rule (strip, x, strip->height + 2, self->width - x, MEDIUM_RULE);
  strip->keep = ORBAT_KEEP_CLOSE;
  return strip;
}

void
orbat_galley_add_table (OrbatGalley *self, const OrbatBlock *table, double x, double size,
                        gboolean ruled)
{
  guint n_columns = table->columns->len;
  double padding = ruled ? size * (table->dense ? 0.24 : 0.36) : 0.5;
  g_autofree cairo_rectangle_t *places = locate_columns (self, table, x);
  guint first_row = self->strips->len + 1;

  g_ptr_array_add (self->strips, table_head_new (self, table, places, x, ruled));
  orbat_galley_get_last (self)->space = table->prominent ? 14 : 3;

  for (guint cell = 0; cell < table->phrases->len; cell += n_columns) {
    g_autoptr (GPtrArray) texts = orbat_text_list_new ();
    guint first = self->strips->len;

    for (guint i = 0; i < n_columns; i++) {
      const OrbatColumn *column = table->columns->pdata[i];
      OrbatText *text = orbat_text_new_cell (self->context, table->phrases->pdata[cell + i], size,
                                             table->dense, places[i].x, places[i].width);

      text->alignment = column->numeric ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT;
      g_ptr_array_add (texts, text);
    }
    orbat_galley_add_lines (self, texts, padding);
    orbat_galley_keep_whole (self, first);
    if (ruled)
      orbat_strip_add_rule (orbat_galley_get_last (self), x,
                            orbat_galley_get_last (self)->height + padding, self->width - x,
                            LIGHT_RULE);
  }
  if (table->phrases->len > 0 && table->phrases->len <= SHORT_TABLE * n_columns)
    orbat_galley_keep_whole (self, first_row);
  orbat_galley_set_reminder (self, first_row, table_head_new (self, table, places, x, ruled));
}
