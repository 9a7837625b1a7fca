/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/report/paper/galley-private.h"

/* Gives the place of a column's text in a table that starts at @x. */
static cairo_rectangle_t
locate_column (OrbatGalley *self, const OrbatBlock *table, guint index, double x)
{
  const OrbatColumn *wanted = table->columns->pdata[index];
  int before = 0;
  int total = 0;
  double unit;

  for (guint i = 0; i < table->columns->len; i++) {
    const OrbatColumn *column = table->columns->pdata[i];

    before += i < index ? column->share : 0;
    total += column->share;
  }
  unit = (self->width - x) / MAX (total, 1);
  return orbat_at (x + before * unit, 0,
                   wanted->share * unit - (wanted->numeric ? 0 : GUTTER / 2.0));
}

static OrbatStrip *
table_head_new (OrbatGalley *self, const OrbatBlock *table, double x, gboolean ruled)
{
  OrbatStrip *strip = orbat_strip_new ();

  for (guint i = 0; i < table->columns->len; i++) {
    const OrbatColumn *column = table->columns->pdata[i];

    orbat_galley_put_text (
      self, strip, column->title, table->prominent && !table->dense ? BODY_SIZE : LABEL_SIZE, FALSE,
      locate_column (self, table, i, x), column->numeric ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT);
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
  guint first_row = self->strips->len + 1;

  g_ptr_array_add (self->strips, table_head_new (self, table, x, ruled));
  orbat_galley_get_last (self)->space = table->prominent ? 14 : 3;

  for (guint cell = 0; cell < table->phrases->len; cell += n_columns) {
    g_autoptr (GPtrArray) texts = orbat_text_list_new ();
    guint first = self->strips->len;

    for (guint i = 0; i < n_columns; i++) {
      const OrbatColumn *column = table->columns->pdata[i];
      cairo_rectangle_t place = locate_column (self, table, i, x);
      OrbatText *text = orbat_text_new_cell (self->context, table->phrases->pdata[cell + i], size,
                                             table->dense, place.x, place.width);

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
  orbat_galley_set_reminder (self, first_row, table_head_new (self, table, x, ruled));
}
