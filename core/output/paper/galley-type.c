/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/paper/galley-private.h"

#define MIN_FIGURE_WIDTH 42

static OrbatStrip *
get_strip (OrbatGalley *self, guint index)
{
  return self->strips->pdata[index];
}

OrbatStrip *
orbat_galley_get_last (OrbatGalley *self)
{
  return get_strip (self, self->strips->len - 1);
}

OrbatStrip *
orbat_galley_add_strip (OrbatGalley *self, double space, OrbatKeep keep)
{
  OrbatStrip *strip = orbat_strip_new ();

  strip->space = space;
  strip->keep = keep;
  g_ptr_array_add (self->strips, strip);
  return strip;
}

double
orbat_galley_put_text (OrbatGalley *self, OrbatStrip *strip, const char *words, double size,
                       gboolean bold, cairo_rectangle_t column, PangoAlignment alignment)
{
  g_autoptr (OrbatText) text =
    orbat_text_new (self->context, words, size, bold, column.x, column.width);

  text->alignment = alignment;
  return orbat_strip_add_text (strip, text, column.y);
}

double
orbat_galley_measure (OrbatGalley *self, const char *words, double size, gboolean bold)
{
  g_autoptr (OrbatText) text = orbat_text_new (self->context, words, size, bold, 0, self->width);

  return orbat_text_get_width (text) + 1;
}

void
orbat_galley_keep_whole (OrbatGalley *self, guint first)
{
  for (guint i = first; i + 1 < self->strips->len; i++)
    get_strip (self, i)->keep = MAX (get_strip (self, i)->keep, ORBAT_KEEP_WHOLE);
  orbat_galley_get_last (self)->keep = ORBAT_KEEP_NONE;
}

void
orbat_galley_set_reminder (OrbatGalley *self, guint first, OrbatStrip *reminder)
{
  g_ptr_array_add (self->reminders, reminder);
  for (guint i = first; i < self->strips->len; i++)
    get_strip (self, i)->reminder = reminder;
}

void
orbat_galley_add_lines (OrbatGalley *self, GPtrArray *texts, double space)
{
  guint first = self->strips->len;
  OrbatStrip *line;

  for (int i = 0; (line = orbat_strip_new_line (texts, i)) != NULL; i++)
    g_ptr_array_add (self->strips, line);

  get_strip (self, first)->space = space;
  if (self->strips->len > first + 1) {
    get_strip (self, first)->keep = ORBAT_KEEP_CLOSE;
    get_strip (self, self->strips->len - 2)->keep = ORBAT_KEEP_CLOSE;
  }
}

void
orbat_galley_add_paragraph (OrbatGalley *self, const OrbatBlock *block, double x, double size,
                            double space)
{
  g_autoptr (GPtrArray) texts = orbat_text_list_new ();

  if (block->phrases->len == 0)
    return;

  g_ptr_array_add (
    texts, orbat_text_new_phrases (self->context, block->phrases, size, x, self->width - x));
  orbat_galley_add_lines (self, texts, space);
}

static void
put_figure (OrbatGalley *self, OrbatStrip *strip, const OrbatPhrase *figure, double size,
            cairo_rectangle_t column, PangoAlignment alignment)
{
  column.y =
    orbat_galley_put_text (self, strip, figure->label, LABEL_SIZE, FALSE, column, alignment);
  orbat_galley_put_text (self, strip, figure->text, size, TRUE, column, alignment);
}

static double
measure_figure_column (OrbatGalley *self, GPtrArray *figures, guint index, double size)
{
  const OrbatPhrase *figure = figures->pdata[index];
  double width = MAX (orbat_galley_measure (self, figure->label, LABEL_SIZE, FALSE),
                      orbat_galley_measure (self, figure->text, size, TRUE));

  return CLAMP (width + size * 0.7, MIN_FIGURE_WIDTH, self->width * 0.7 / figures->len);
}

double
orbat_galley_locate_figures (OrbatGalley *self, GPtrArray *figures, double size)
{
  double x = self->width;

  for (guint i = 0; i < figures->len; i++)
    x -= measure_figure_column (self, figures, i, size);
  return x;
}

void
orbat_galley_put_figures (OrbatGalley *self, OrbatStrip *strip, GPtrArray *figures, double size,
                          double y)
{
  double x = orbat_galley_locate_figures (self, figures, size);

  for (guint i = 0; i < figures->len; i++) {
    double width = measure_figure_column (self, figures, i, size);

    put_figure (self, strip, figures->pdata[i], size, orbat_at (x, y, width), PANGO_ALIGN_RIGHT);
    x += width;
  }
}

void
orbat_galley_add_figures (OrbatGalley *self, const OrbatBlock *block)
{
  OrbatStrip *strip = orbat_galley_add_strip (self, 7, ORBAT_KEEP_NONE);
  double width = self->width / MAX (block->phrases->len, 1);

  for (guint i = 0; i < block->phrases->len; i++)
    put_figure (self, strip, block->phrases->pdata[i], FIGURE_SIZE,
                orbat_at (i * width, 0, width - GUTTER / 2.0), PANGO_ALIGN_LEFT);
  strip->height += 3;
}
