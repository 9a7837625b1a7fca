/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/front/front.h"
#include "core/output/front/land.h"

/* Words in their place. */
typedef struct {
  PangoLayout *text; /* Or NULL. */
  cairo_rectangle_t box;
} OrbatCaption;

/* What stands on a region. No box here overlaps any other, or leaves the frame. */
typedef struct {
  OrbatMapPoint point;
  cairo_rectangle_t counter; /* The holder's initials, then the worth. Empty if there is no room. */
  PangoLayout *worth;        /* Or NULL. */
  OrbatCaption name;
  gboolean numbered; /* The name did not fit, so its caption is a number. */
} OrbatStation;

typedef enum {
  ORBAT_SIGN_NONE,
  ORBAT_SIGN_POWER,
  ORBAT_SIGN_WORTH,
  ORBAT_SIGN_FRONT,
  ORBAT_SIGN_PLANNED,
  ORBAT_SIGN_DECLARED,
  ORBAT_SIGN_TAKEN,
  ORBAT_SIGN_ROUTE,
  ORBAT_SIGN_BARRIER,
} OrbatSign;

/* A line of the title or key. Its sign is drawn to the left of its caption. */
typedef struct {
  OrbatSign sign;
  int power;
  OrbatCaption caption;
} OrbatKeyEntry;

#define ORBAT_MANY_REGIONS 50 /* Past this, labels hide most ornament, and it is left out. */
#define ORBAT_SIGN_WIDTH 2.7  /* In ems, with the gap after it. */

typedef struct {
  OrbatMapPoint tail;
  OrbatMapPoint head;
} OrbatArrow;

struct OrbatFront {
  OrbatSituation *situation;
  PangoContext *context;
  OrbatFrontOptions options;
  cairo_surface_t *background; /* The club's own picture, or NULL. */
  double height;
  cairo_rectangle_t frame;
  double inset; /* The part of the frame on each side that lies outside the regions' 0 to 1. */
  double em;    /* The size of text on the map, which is less when it is crowded. */
  OrbatLand *land;
  OrbatStation *stations; /* One for each region. */
  OrbatArrow *arrows;     /* One for each thrust. */
  GPtrArray *initials;    /* PangoLayout: one for each power. */
  GArray *key;            /* OrbatKeyEntry */
};

/* stations.c */

/* Cut short if it needs more than @lines of @width. */
OrbatCaption orbat_caption_new (const OrbatFront *self, const char *text, double size,
                                gboolean bold, double width, int lines);
void orbat_caption_draw (const OrbatCaption *self, cairo_t *cr); /* In the middle of its box. */
void orbat_front_place_stations (OrbatFront *self);
void orbat_front_clear_stations (OrbatFront *self);

/* key.c: each adds entries from @y down, and gives the y below them. */

double orbat_front_add_title (OrbatFront *self, double y);
double orbat_front_add_key (OrbatFront *self, double y);
double orbat_front_add_index (OrbatFront *self, double y);

/* draw-ground.c, draw-terrain.c and draw-forces.c */

typedef struct {
  const OrbatFront *front;
  cairo_t *cr;
  gboolean dark;
  double em;
} OrbatPen;

typedef enum {
  ORBAT_INK_PAPER,
  ORBAT_INK_BLACK,
  ORBAT_INK_BROWN,
  ORBAT_INK_GREEN,
  ORBAT_INK_SEA,
  ORBAT_INK_BLUE,
  ORBAT_INK_SAND,
} OrbatInk;

void orbat_pen_dip (const OrbatPen *self, OrbatInk ink, double alpha);
void orbat_pen_stroke (const OrbatPen *self, OrbatInk ink, double alpha, double ems);
void orbat_pen_draw_terrain (const OrbatPen *self);
void orbat_pen_draw_country (const OrbatPen *self);
void orbat_pen_draw_grid (const OrbatPen *self);
void orbat_pen_draw_frame (const OrbatPen *self);
void orbat_pen_draw_peak (const OrbatPen *self, OrbatMapPoint at);
