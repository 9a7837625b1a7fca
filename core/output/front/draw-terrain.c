/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The light marks that say what kind of country a cell is. */

#include <math.h>

#include "core/output/front/front-private.h"

#define HILL_POINTS 9

/* A patch of one kind of country, about @radius each way from its centre. */
typedef struct {
  OrbatMapPoint at;
  double radius;
  int seed;
} Patch;

/* Contours, one inside another. */
static void
draw_hill (const OrbatPen *self, Patch patch)
{
  int rings = CLAMP ((int) (patch.radius / (0.55 * self->em)), 2, 6);

  for (int ring = rings; ring > 0; ring--) {
    OrbatMapPoint points[HILL_POINTS];

    for (int i = 0; i < HILL_POINTS; i++) {
      double reach =
        patch.radius * ring / rings *
        (0.55 + 0.65 * orbat_scatter (patch.seed, i, 21) + 0.1 * orbat_scatter (ring, i, 22));

      points[i] = (OrbatMapPoint){ patch.at.x + 1.15 * reach * cos (2 * G_PI * i / HILL_POINTS),
                                   patch.at.y + reach * sin (2 * G_PI * i / HILL_POINTS) };
    }
    cairo_move_to (self->cr, (points[0].x + points[1].x) / 2, (points[0].y + points[1].y) / 2);
    for (int i = 1; i <= HILL_POINTS; i++) {
      OrbatMapPoint a = points[i - 1];
      OrbatMapPoint b = points[i % HILL_POINTS];
      OrbatMapPoint c = points[(i + 1) % HILL_POINTS];

      cairo_curve_to (self->cr, (a.x + 5 * b.x) / 6, (a.y + 5 * b.y) / 6, (c.x + 5 * b.x) / 6,
                      (c.y + 5 * b.y) / 6, (b.x + c.x) / 2, (b.y + c.y) / 2);
    }
  }
  orbat_pen_stroke (self, ORBAT_INK_BROWN, 0.42, 0.055);
}

/* Traces a mark at each of some points about @pitch ems apart, which spiral out as seeds do. */
static void
sow (const OrbatPen *self, Patch patch, double pitch, void (*trace) (cairo_t *cr))
{
  int count = CLAMP ((int) (G_PI * pow (patch.radius / (pitch * self->em), 2)), 3, 60);

  for (int i = 0; i < count; i++) {
    double reach =
      patch.radius * sqrt ((i + 0.5) / count) * (0.85 + 0.3 * orbat_scatter (patch.seed, i, 23));

    if (orbat_scatter (patch.seed, i, 24) < 0.2)
      continue;
    cairo_save (self->cr);
    cairo_translate (self->cr, patch.at.x + 1.1 * reach * cos (2.4 * i + patch.seed),
                     patch.at.y + 0.9 * reach * sin (2.4 * i + patch.seed));
    cairo_scale (self->cr, self->em, self->em);
    trace (self->cr);
    cairo_restore (self->cr);
  }
}

static void
trace_tree (cairo_t *cr)
{
  cairo_move_to (cr, 0, -0.4);
  cairo_line_to (cr, 0.24, 0.2);
  cairo_line_to (cr, 0.04, 0.2);
  cairo_line_to (cr, 0, 0.42);
  cairo_line_to (cr, -0.04, 0.2);
  cairo_line_to (cr, -0.24, 0.2);
  cairo_close_path (cr);
}

static void
trace_reeds (cairo_t *cr)
{
  cairo_move_to (cr, -0.45, 0);
  cairo_line_to (cr, 0.45, 0);
  for (int i = -1; i <= 1; i++) {
    cairo_move_to (cr, 0.12 * i, 0);
    cairo_line_to (cr, 0.25 * i, i == 0 ? -0.38 : -0.27);
  }
}

static void
trace_furrows (cairo_t *cr)
{
  for (int i = -1; i <= 1; i++) {
    cairo_move_to (cr, -0.5 - 0.1 * i, 0.22 * i + 0.1);
    cairo_rel_line_to (cr, 1, -0.2);
  }
}

static void
draw_wood (const OrbatPen *self, Patch patch)
{
  sow (self, patch, 0.85, trace_tree);
  orbat_pen_dip (self, ORBAT_INK_GREEN, 0.48);
  cairo_fill (self->cr);
}

static void
draw_marsh (const OrbatPen *self, Patch patch)
{
  sow (self, patch, 1.2, trace_reeds);
  orbat_pen_stroke (self, ORBAT_INK_BLUE, 0.55, 0.06);
}

static void
draw_fields (const OrbatPen *self, Patch patch)
{
  sow (self, patch, 1.6, trace_furrows);
  orbat_pen_stroke (self, ORBAT_INK_BROWN, 0.4, 0.055);
}

/* Blocks of houses along slanting streets, thinning towards the edge. */
static void
draw_town (const OrbatPen *self, Patch patch)
{
  double pitch = fmax (0.68 * self->em, patch.radius / 6);
  int reach = (int) (patch.radius / pitch) + 1;

  cairo_save (self->cr);
  cairo_translate (self->cr, patch.at.x, patch.at.y);
  cairo_rotate (self->cr, 0.2 + orbat_scatter (patch.seed, 0, 25));
  cairo_scale (self->cr, pitch, pitch);
  for (int row = -reach; row <= reach; row++) {
    for (int column = -reach; column <= reach; column++) {
      double chance = orbat_scatter (column + 16 * patch.seed, row, 26);

      if (hypot (row, column) * pitch < patch.radius * (0.6 + 0.5 * chance))
        cairo_rectangle (self->cr, column - 0.35, row - 0.35, 0.4 + 0.35 * chance,
                         0.75 - 0.35 * orbat_scatter (column, row + patch.seed, 27));
    }
  }
  orbat_pen_dip (self, ORBAT_INK_BLACK, 0.2);
  cairo_fill (self->cr);
  cairo_restore (self->cr);
}

static void
draw_river (const OrbatPen *self, Patch patch)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, patch.at.x, patch.at.y);
  cairo_rotate (self->cr, 0.9 + 1.3 * orbat_scatter (patch.seed, 0, 28));
  for (int i = -24; i <= 24; i++) {
    int along = 24 - 2 * abs (i);
    double width = 0.2 * self->em * sin (i * G_PI / 24);

    cairo_line_to (self->cr, along * patch.radius / 19,
                   0.14 * patch.radius * (sin (along / 3.5) + 0.4 * sin (along / 1.7)) + width);
  }
  orbat_pen_dip (self, ORBAT_INK_BLUE, 0.6);
  cairo_fill (self->cr);
  cairo_restore (self->cr);
}

static const struct {
  const char *terrain;
  void (*draw) (const OrbatPen *self, Patch patch);
} painters[] = {
  { "hills", draw_hill },  { "forest", draw_wood }, { "fields", draw_fields },
  { "marsh", draw_marsh }, { "town", draw_town },   { "river", draw_river },
};

/* A cell of no stated kind is hills, woods or bare, by chance. */
void
orbat_pen_draw_country (const OrbatPen *self)
{
  const OrbatFront *front = self->front;

  for (int i = 0; i < (int) front->land->cells->len; i++) {
    const OrbatCell *cell = &g_array_index (front->land->cells, OrbatCell, i);
    gboolean is_region = i < front->situation->n_holdings;
    const char *terrain = is_region ? front->situation->holdings[i].region->terrain : "";
    Patch patch = { cell->centre, 0.42 * front->land->spacing, is_region ? i : cell->seed };
    double chance = orbat_scatter (patch.seed, 0, 29);

    if (cell->sea || (is_region && front->situation->holdings[i].beach))
      continue;
    if (*terrain == '\0')
      terrain = chance < 0.4 ? "hills" : chance < 0.6 ? "forest" : "";
    for (guint j = 0; j < G_N_ELEMENTS (painters); j++)
      if (g_str_equal (painters[j].terrain, terrain))
        painters[j].draw (self, patch);
  }
}
