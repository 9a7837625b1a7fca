/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <pango/pangocairo.h>

#include "core/output/pictures/atlas.h"

/* A campaign's map of regions, laid out at one size and ready to be drawn on any cairo surface.
 * Lengths are in the surface's units, from the top left corner. A region is known by its index
 * among the campaign's. Laying out is quick enough to do for each frame of a drag. */

typedef struct OrbatFront OrbatFront;

#define ORBAT_NO_REGION (-1)

typedef struct {
  double width; /* The map and its key fill these. */
  double height;
  double text_size;
  gboolean key_below; /* The map alone fills the height, and the key adds to it. */
  gboolean titled;    /* With the campaign's name and the week. */
  int week;           /* As it stood at the end of this week; 0 for now, -1 as it began. */
  int picture_side;   /* The most pixels a side for a club's own picture, or 0 for all it has. */

  /* While a region is dragged: its index, and where it is, from 0 to 1. */
  gboolean moving;
  int moved;
  OrbatMapPoint moved_to;
} OrbatFrontOptions;

OrbatFront *orbat_front_new (const OrbatCampaign *campaign, PangoContext *context,
                             const OrbatFrontOptions *options);
void orbat_front_free (OrbatFront *self);

double orbat_front_get_width (const OrbatFront *self);
double orbat_front_get_height (const OrbatFront *self);

/* It paints no ground of its own outside the map's frame. */
void orbat_front_draw (const OrbatFront *self, cairo_t *cr, gboolean dark_ground);

/* Outlines a region and shows its links, over what orbat_front_draw() drew. */
void orbat_front_draw_selection (const OrbatFront *self, cairo_t *cr, int region,
                                 gboolean dark_ground);

/* The region whose marker, label or ground is at @x, @y, or ORBAT_NO_REGION. */
int orbat_front_find_region (const OrbatFront *self, double x, double y);

/* The same, but only its marker or label counts: elsewhere there is room for another. */
int orbat_front_find_marker (const OrbatFront *self, double x, double y);

OrbatMapPoint orbat_front_locate_region (const OrbatFront *self, int region); /* Its marker. */

/* Between the surface and a region's `x` and `y`, which are kept from 0 to 1. */
OrbatMapPoint orbat_front_to_map (const OrbatFront *self, double x, double y);
OrbatMapPoint orbat_front_from_map (const OrbatFront *self, OrbatMapPoint point);

/* What the map shows, as lines of plain text. @week is as in the options. */
char *orbat_front_describe (const OrbatCampaign *campaign, int week);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatFront, orbat_front_free)
