/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <cairo.h>

#include "core/output/front/situation.h"

/* The shapes of the regions. Each has the ground that is nearer to its point than to any other, and
 * further points round the outside stand for sea and open country. The whole plane is then bent by
 * one fixed noise, so that borders wander and yet neighbours still share them. Which cells touch
 * does not depend on the size at which the map is drawn. */

#define ORBAT_NO_CELL (-1)

/* A stretch of a cell's outline: its points from @first to @last. */
typedef struct {
  int cell;
  int beyond; /* The cell on the other side, or ORBAT_NO_CELL. */
  guint first;
  guint last;
} OrbatBorder;

typedef struct {
  gboolean sea;
  OrbatMapPoint centre; /* Its point, on the surface. */
  int seed;             /* Outside the regions, it stays with the place. */
  guint first;          /* Its outline's points. A cell that another's point hides has none. */
  guint end;
} OrbatCell;

typedef struct {
  GArray *cells;   /* OrbatCell: the regions', then those outside. */
  GArray *borders; /* OrbatBorder: each appears once for the cell on either side. */
  GArray *points;  /* OrbatMapPoint, on the surface. */
  guint8
    *touching;    /* For each pair of regions: they meet and, if linked, for long enough to see. */
  double spacing; /* The usual distance between regions, on the surface. */
} OrbatLand;

/* The land fills @frame, and the regions' 0 to 1 is @inset from its edges by that part of it. */
OrbatLand *orbat_land_new (const OrbatSituation *situation, cairo_rectangle_t frame, double inset);
void orbat_land_free (OrbatLand *self);

int orbat_land_find_cell (const OrbatLand *self, OrbatMapPoint point); /* Or ORBAT_NO_CELL. */

/* These add to the path. */
void orbat_land_trace_cell (const OrbatLand *self, cairo_t *cr, int cell);
void orbat_land_trace_border (const OrbatLand *self, cairo_t *cr, const OrbatBorder *border);

/* From 0 to 1, and the same on every run. */
double orbat_scatter (int a, int b, int layer);
