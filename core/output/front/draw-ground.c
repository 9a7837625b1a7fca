/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the surveyors printed: paper, the sea, the grid and the frame. */

#include <math.h>

#include "core/output/front/front-private.h"

#define GRID_SQUARES 10 /* Along the longer side. */

/* For a light ground, then a dark one. */
static const guint32 inks[][2] = {
  [ORBAT_INK_PAPER] = { 0xf5eed9, 0x292a26 }, [ORBAT_INK_BLACK] = { 0x2a241c, 0xf1ead6 },
  [ORBAT_INK_BROWN] = { 0x9a6a34, 0xb5966a }, [ORBAT_INK_GREEN] = { 0x5f8748, 0x7fa468 },
  [ORBAT_INK_SEA] = { 0xb7dae3, 0x1a2b36 },   [ORBAT_INK_BLUE] = { 0x3c7893, 0x6ba3bd },
  [ORBAT_INK_SAND] = { 0xebcf85, 0x8f7c48 },
};

void
orbat_pen_dip (const OrbatPen *self, OrbatInk ink, double alpha)
{
  guint32 rgb = inks[ink][self->dark ? 1 : 0];

  cairo_set_source_rgba (self->cr, (rgb >> 16) / 255.0, ((rgb >> 8) & 0xff) / 255.0,
                         (rgb & 0xff) / 255.0, alpha);
}

void
orbat_pen_stroke (const OrbatPen *self, OrbatInk ink, double alpha, double ems)
{
  orbat_pen_dip (self, ink, alpha);
  cairo_set_line_width (self->cr, ems * self->em);
  cairo_stroke (self->cr);
}

static gboolean
is_sea (const OrbatLand *land, int cell)
{
  return g_array_index (land->cells, OrbatCell, cell).sea;
}

static void
trace_coast (const OrbatPen *self, gboolean only_beaches)
{
  const OrbatSituation *situation = self->front->situation;
  const OrbatLand *land = self->front->land;

  for (guint i = 0; i < land->borders->len; i++) {
    const OrbatBorder *border = &g_array_index (land->borders, OrbatBorder, i);
    gboolean beach =
      border->cell < situation->n_holdings && situation->holdings[border->cell].beach;

    if (border->beyond != ORBAT_NO_CELL && !is_sea (land, border->cell) &&
        is_sea (land, border->beyond) && (beach || !only_beaches))
      orbat_land_trace_border (land, self->cr, border);
  }
}

static void
draw_sea (const OrbatPen *self)
{
  const OrbatLand *land = self->front->land;

  cairo_save (self->cr);
  for (int i = 0; i < (int) land->cells->len; i++)
    if (is_sea (land, i))
      orbat_land_trace_cell (land, self->cr, i);
  orbat_pen_dip (self, ORBAT_INK_SEA, 1);
  cairo_fill_preserve (self->cr);
  cairo_clip (self->cr);
  for (int band = 3; band > 0; band--) {
    trace_coast (self, FALSE);
    orbat_pen_stroke (self, ORBAT_INK_BLUE, 0.09, 0.5 + 0.38 * band * band);
  }
  trace_coast (self, TRUE);
  orbat_pen_stroke (self, ORBAT_INK_SAND, 1, 1.2);
  cairo_restore (self->cr);
  trace_coast (self, FALSE);
  orbat_pen_stroke (self, ORBAT_INK_BLUE, 1, 0.11);
}

void
orbat_pen_draw_terrain (const OrbatPen *self)
{
  orbat_pen_dip (self, ORBAT_INK_PAPER, 1);
  cairo_paint (self->cr);
  if (self->front->situation->n_holdings <= ORBAT_MANY_REGIONS)
    orbat_pen_draw_country (self);
  draw_sea (self);
}

void
orbat_pen_draw_peak (const OrbatPen *self, OrbatMapPoint at)
{
  double size = 0.46 * self->em;

  cairo_move_to (self->cr, at.x - size, at.y + 0.6 * size);
  cairo_line_to (self->cr, at.x, at.y - size);
  cairo_line_to (self->cr, at.x + size, at.y + 0.6 * size);
  orbat_pen_dip (self, ORBAT_INK_PAPER, 1);
  cairo_fill_preserve (self->cr);
  orbat_pen_stroke (self, ORBAT_INK_BROWN, 1, 0.09);
  cairo_move_to (self->cr, at.x + 0.15 * size, at.y + 0.6 * size);
  cairo_line_to (self->cr, at.x, at.y - size);
  cairo_line_to (self->cr, at.x + size, at.y + 0.6 * size);
  cairo_fill (self->cr);
}

static double
get_grid_pitch (const cairo_rectangle_t *frame)
{
  return fmax (frame->width, frame->height) / GRID_SQUARES;
}

void
orbat_pen_draw_grid (const OrbatPen *self)
{
  const cairo_rectangle_t *frame = &self->front->frame;
  double pitch = get_grid_pitch (frame);
  double line = 0.05 * self->em;

  orbat_pen_dip (self, ORBAT_INK_BLUE, 0.3);
  for (int i = 1; i < GRID_SQUARES; i++) {
    cairo_rectangle (self->cr, frame->x + i * pitch, frame->y, line, frame->height);
    cairo_rectangle (self->cr, frame->x, frame->y + i * pitch, frame->width, line);
  }
  cairo_fill (self->cr);
}

/* Two rules, with every other half square of the grid filled in between them. */
void
orbat_pen_draw_frame (const OrbatPen *self)
{
  const cairo_rectangle_t *frame = &self->front->frame;
  double step = get_grid_pitch (frame) / 2;
  double band = 0.4 * self->em;

  cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_MITER);
  cairo_rectangle (self->cr, frame->x - band / 2, frame->y - band / 2, frame->width + band,
                   frame->height + band);
  orbat_pen_stroke (self, ORBAT_INK_PAPER, 1, 0.4);
  for (int i = 0; i < 2 * GRID_SQUARES; i += 2) {
    double across = CLAMP (frame->width - i * step, 0, step);
    double down = CLAMP (frame->height - i * step, 0, step);

    cairo_rectangle (self->cr, frame->x + i * step, frame->y - band, across, band);
    cairo_rectangle (self->cr, frame->x + i * step, frame->y + frame->height, across, band);
    cairo_rectangle (self->cr, frame->x - band, frame->y + i * step, band, down);
    cairo_rectangle (self->cr, frame->x + frame->width, frame->y + i * step, band, down);
  }
  orbat_pen_dip (self, ORBAT_INK_BLACK, self->dark ? 0.4 : 0.75);
  cairo_fill (self->cr);
  cairo_rectangle (self->cr, frame->x, frame->y, frame->width, frame->height);
  cairo_rectangle (self->cr, frame->x - band, frame->y - band, frame->width + 2 * band,
                   frame->height + 2 * band);
  orbat_pen_stroke (self, ORBAT_INK_BLACK, self->dark ? 0.6 : 1, 0.08);
  cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_ROUND);
}
