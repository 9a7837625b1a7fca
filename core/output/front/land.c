/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/front/land.h"

#include <math.h>

/* Cells are cut on a sheet of this width and a height of 1, which is then stretched to the frame.
 */
#define SHEET_WIDTH 1.45
#define BLEED 0.15 /* Cells run this far past the sheet, so that bending bares no corner. */
#define MAX_CORNERS 256
#define STEP 6 /* Between an outline's points, on the surface. */

/* In spacings. */
#define REACH 1.05 /* How near to a region a point of the outside may be. */
#define OUTSIDE_PITCH 0.75
#define LONGEST_SHARED_LINK 2.4
#define SHORTEST_BORDER 0.12

typedef struct {
  OrbatMapPoint point;
  int beyond; /* Of the side that starts here. */
} Corner;

typedef struct {
  const OrbatSituation *situation;
  cairo_rectangle_t frame;
  double spacing;
  GArray *sites; /* OrbatMapPoint: one for each cell. */
  OrbatLand *land;
} Survey;

#define SITE(survey, i) g_array_index ((survey)->sites, OrbatMapPoint, i)

double
orbat_scatter (int a, int b, int layer)
{
  guint64 hash = (guint32) a * G_GUINT64_CONSTANT (374761393) +
                 (guint32) b * G_GUINT64_CONSTANT (668265263) + (guint64) layer * 1442695041;

  hash = ((hash ^ (hash >> 13)) & G_MAXUINT32) * 1274126177;
  return (double) ((hash ^ (hash >> 16)) & 0xffff) / 0xffff;
}

/* Rolls smoothly between -1 and 1. */
static double
noise (double x, double y, int layer)
{
  int column = (int) floor (x);
  int row = (int) floor (y);
  double u = (x - column) * (x - column) * (3 - 2 * (x - column));
  double v = (y - row) * (y - row) * (3 - 2 * (y - row));
  double top =
    orbat_scatter (column, row, layer) * (1 - u) + orbat_scatter (column + 1, row, layer) * u;
  double bottom = orbat_scatter (column, row + 1, layer) * (1 - u) +
                  orbat_scatter (column + 1, row + 1, layer) * u;

  return 2 * (top * (1 - v) + bottom * v) - 1;
}

static OrbatMapPoint
find_bend (const Survey *self, OrbatMapPoint at)
{
  double wave = self->spacing * 0.8;
  OrbatMapPoint bend = { 0, 0 };

  for (int octave = 0; octave < 3; octave++) {
    double depth = (0.16 + 0.035 * octave) * wave;

    bend.x += depth * noise (at.x / wave, at.y / wave, 2 * octave);
    bend.y += depth * noise (at.x / wave + 0.5, at.y / wave + 0.5, 2 * octave + 1);
    wave /= 2.9;
  }
  return bend;
}

static double
distance (OrbatMapPoint a, OrbatMapPoint b)
{
  return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static OrbatMapPoint
project (const Survey *self, OrbatMapPoint point)
{
  OrbatMapPoint bend = find_bend (self, point);

  return (OrbatMapPoint){ self->frame.x + (point.x + bend.x) / SHEET_WIDTH * self->frame.width,
                          self->frame.y + (point.y + bend.y) * self->frame.height };
}

static void
add_site (Survey *self, OrbatMapPoint point, gboolean sea)
{
  OrbatCell cell = { sea, project (self, point), (int) (997 * point.x + 7919 * point.y) };

  g_array_append_val (self->sites, point);
  g_array_append_val (self->land->cells, cell);
}

/* Its site is wherever bending brings to the region's point. */
static void
add_region (Survey *self, OrbatMapPoint point, double inset)
{
  OrbatMapPoint goal = { (inset + point.x * (1 - 2 * inset)) * SHEET_WIDTH,
                         inset + point.y * (1 - 2 * inset) };
  OrbatMapPoint site = goal;

  for (int i = 0; i < 12; i++) {
    OrbatMapPoint bend = find_bend (self, site);

    site = (OrbatMapPoint){ (site.x + goal.x - bend.x) / 2, (site.y + goal.y - bend.y) / 2 };
  }
  add_site (self, site, FALSE);
}

static double
measure_to_nearest (const Survey *self, OrbatMapPoint point, gboolean beach)
{
  double least = INFINITY;

  for (int i = 0; i < self->situation->n_holdings; i++)
    if (!beach || self->situation->holdings[i].beach)
      least = fmin (least, distance (point, SITE (self, i)));
  return least;
}

/* Whether a site at @point would come between two linked regions that could share a border. */
static gboolean
parts_a_link (const Survey *self, OrbatMapPoint point)
{
  double longest = LONGEST_SHARED_LINK * self->spacing;

  for (int i = 0; i < self->situation->n_holdings; i++) {
    OrbatMapPoint a = SITE (self, i);

    for (int j = distance (a, point) < longest ? 0 : i; j < i; j++) {
      OrbatMapPoint b = SITE (self, j);

      if (orbat_situation_links (self->situation, i, j) && distance (a, b) < longest &&
          distance (point, (OrbatMapPoint){ (a.x + b.x) / 2, (a.y + b.y) / 2 }) <
            0.6 * distance (a, b))
        return TRUE;
    }
  }
  return FALSE;
}

/* Every beach has water, on whichever side has most room. */
static void
add_bay (Survey *self, int beach)
{
  OrbatMapPoint from = SITE (self, beach);
  OrbatMapPoint best = from;
  double most = -1;

  for (int i = 0; i < 16; i++) {
    OrbatMapPoint point = { from.x + 0.8 * self->spacing * cos (i * G_PI / 8),
                            from.y + 0.8 * self->spacing * sin (i * G_PI / 8) };
    double crowding = 0;

    for (int j = 0; j < self->situation->n_holdings; j++)
      crowding += 1 / (pow (distance (point, SITE (self, j)), 3) + 1e-9);
    if (1 / crowding > most) {
      most = 1 / crowding;
      best = point;
    }
  }
  add_site (self, best, TRUE);
}

static void
add_outside (Survey *self)
{
  int columns = (int) ceil ((SHEET_WIDTH / self->spacing + 1) / OUTSIDE_PITCH);
  int rows = (int) ceil ((1 / self->spacing + 1) / OUTSIDE_PITCH);

  for (int row = 0; row <= rows; row++) {
    for (int column = 0; column <= columns; column++) {
      OrbatMapPoint point = {
        (SHEET_WIDTH + self->spacing) * column / columns +
          self->spacing * (0.3 * orbat_scatter (column, row, 10) - 0.65),
        (1 + self->spacing) * row / rows +
          self->spacing * (0.3 * orbat_scatter (column, row, 11) - 0.65),
      };
      double nearest = measure_to_nearest (self, point, FALSE);

      if (nearest > REACH * self->spacing && !parts_a_link (self, point))
        add_site (self, point,
                  measure_to_nearest (self, point, TRUE) < nearest + 0.55 * self->spacing);
    }
  }
}

/* Keeps the part of the polygon that is nearer to @site than to that of the cell @other. */
static int
cut (Corner *corners, int count, OrbatMapPoint site, OrbatMapPoint rival, int other)
{
  OrbatMapPoint normal = { rival.x - site.x, rival.y - site.y };
  double limit = (normal.x * (site.x + rival.x) + normal.y * (site.y + rival.y)) / 2;
  Corner kept[MAX_CORNERS];
  int n_kept = 0;

  /* Most rivals are too far away to take anything. */
  while (n_kept < count &&
         normal.x * corners[n_kept].point.x + normal.y * corners[n_kept].point.y <= limit)
    n_kept++;
  if (n_kept == count)
    return count;

  n_kept = 0;
  for (int i = 0; i < count && n_kept + 2 <= MAX_CORNERS; i++) {
    OrbatMapPoint a = corners[i].point;
    OrbatMapPoint b = corners[(i + 1) % count].point;
    double past_a = normal.x * a.x + normal.y * a.y - limit;
    double past_b = normal.x * b.x + normal.y * b.y - limit;

    if (past_a <= 0)
      kept[n_kept++] = corners[i];
    if ((past_a <= 0) != (past_b <= 0)) {
      double part = past_a / (past_a - past_b);

      kept[n_kept++] = (Corner){ { a.x + (b.x - a.x) * part, a.y + (b.y - a.y) * part },
                                 past_a <= 0 ? other : corners[i].beyond };
    }
  }
  memcpy (corners, kept, (gsize) n_kept * sizeof (Corner));
  return n_kept;
}

static void
add_border (Survey *self, int cell, Corner from, OrbatMapPoint to)
{
  OrbatLand *land = self->land;
  int regions = self->situation->n_holdings;
  double length = distance (from.point, to);
  gboolean unseen =
    from.beyond == ORBAT_NO_CELL || (cell >= regions && from.beyond >= regions &&
                                     g_array_index (land->cells, OrbatCell, cell).sea ==
                                       g_array_index (land->cells, OrbatCell, from.beyond).sea);
  int steps = unseen ? 1 : 1 + (int) (length * land->spacing / self->spacing / STEP);
  OrbatBorder border = { cell, from.beyond, land->points->len, land->points->len + (guint) steps };

  for (int i = 0; i <= steps; i++) {
    OrbatMapPoint point = { from.point.x + (to.x - from.point.x) * i / steps,
                            from.point.y + (to.y - from.point.y) * i / steps };

    point = project (self, point);
    g_array_append_val (land->points, point);
  }
  g_array_append_val (land->borders, border);
  if (cell < regions && from.beyond >= 0 && from.beyond < regions)
    land->touching[cell * regions + from.beyond] =
      length > SHORTEST_BORDER * self->spacing ||
      !orbat_situation_links (self->situation, cell, from.beyond);
}

static void
cut_cell (Survey *self, int index)
{
  OrbatCell *cell = &g_array_index (self->land->cells, OrbatCell, index);
  Corner corners[MAX_CORNERS] = {
    { { -BLEED, -BLEED }, ORBAT_NO_CELL },
    { { SHEET_WIDTH + BLEED, -BLEED }, ORBAT_NO_CELL },
    { { SHEET_WIDTH + BLEED, 1 + BLEED }, ORBAT_NO_CELL },
    { { -BLEED, 1 + BLEED }, ORBAT_NO_CELL },
  };
  int count = 4;

  for (int other = 0; other < (int) self->sites->len; other++) {
    if (distance (SITE (self, index), SITE (self, other)) > 0)
      count = cut (corners, count, SITE (self, index), SITE (self, other), other);
    else if (other < index)
      count = 0;
  }
  cell->first = self->land->points->len;
  for (int i = 0; i < count; i++)
    add_border (self, index, corners[i], corners[(i + 1) % count].point);
  cell->end = self->land->points->len;
}

OrbatLand *
orbat_land_new (const OrbatSituation *situation, cairo_rectangle_t frame, double inset)
{
  int regions = situation->n_holdings;
  OrbatLand *self = g_new0 (OrbatLand, 1);
  g_autoptr (GArray) sites = g_array_new (FALSE, FALSE, sizeof (OrbatMapPoint));
  Survey survey = { situation, frame, 0.74 * sqrt (SHEET_WIDTH / MAX (regions, 6)), sites, self };

  self->cells = g_array_new (FALSE, FALSE, sizeof (OrbatCell));
  self->borders = g_array_new (FALSE, FALSE, sizeof (OrbatBorder));
  self->points = g_array_new (FALSE, FALSE, sizeof (OrbatMapPoint));
  self->touching = g_new0 (guint8, (gsize) regions * regions + 1);
  self->spacing = survey.spacing * sqrt (frame.width * frame.height / SHEET_WIDTH);

  for (int i = 0; i < regions; i++)
    add_region (&survey, situation->holdings[i].point, inset);
  for (int i = 0; i < regions; i++)
    if (situation->holdings[i].beach)
      add_bay (&survey, i);
  add_outside (&survey);
  for (guint i = 0; i < sites->len; i++)
    cut_cell (&survey, (int) i);
  return self;
}

void
orbat_land_free (OrbatLand *self)
{
  g_array_unref (self->cells);
  g_array_unref (self->borders);
  g_array_unref (self->points);
  g_free (self->touching);
  g_free (self);
}

int
orbat_land_find_cell (const OrbatLand *self, OrbatMapPoint point)
{
  for (guint i = 0; i < self->cells->len; i++) {
    const OrbatCell *cell = &g_array_index (self->cells, OrbatCell, i);
    gboolean inside = FALSE;

    for (guint j = cell->first, before = cell->end - 1; j < cell->end; before = j++) {
      OrbatMapPoint a = g_array_index (self->points, OrbatMapPoint, j);
      OrbatMapPoint b = g_array_index (self->points, OrbatMapPoint, before);

      if ((a.y > point.y) != (b.y > point.y) &&
          point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
        inside = !inside;
    }
    if (inside)
      return (int) i;
  }
  return ORBAT_NO_CELL;
}

static void
trace (const OrbatLand *self, cairo_t *cr, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    cairo_line_to (cr, g_array_index (self->points, OrbatMapPoint, i).x,
                   g_array_index (self->points, OrbatMapPoint, i).y);
}

void
orbat_land_trace_cell (const OrbatLand *self, cairo_t *cr, int cell)
{
  cairo_new_sub_path (cr);
  trace (self, cr, g_array_index (self->cells, OrbatCell, cell).first,
         g_array_index (self->cells, OrbatCell, cell).end);
  cairo_close_path (cr);
}

void
orbat_land_trace_border (const OrbatLand *self, cairo_t *cr, const OrbatBorder *border)
{
  OrbatMapPoint start = g_array_index (self->points, OrbatMapPoint, border->first);
  OrbatMapPoint pen;
  gboolean joins;

  /* One line that runs on is quicker to stroke than two, and has no seam. */
  cairo_get_current_point (cr, &pen.x, &pen.y);
  joins = cairo_has_current_point (cr) && distance (pen, start) < 0.05;
  if (!joins)
    cairo_new_sub_path (cr);
  trace (self, cr, border->first + (joins ? 1 : 0), border->last + 1);
}
