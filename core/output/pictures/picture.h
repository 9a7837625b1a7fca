/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <pango/pangocairo.h>

#include "core/output/pictures/atlas.h"

/* The territory map or the chart of territory by week, laid out at one size and ready to be drawn
 * on any cairo surface. Lengths are in the surface's units, from the top left corner. */

typedef enum {
  ORBAT_PICTURE_MAP,
  ORBAT_PICTURE_CHART,
  ORBAT_PICTURE_FRONT, /* Only on a sheet: the map of regions, which front/front.h draws. */
} OrbatPictureKind;

typedef enum {
  ORBAT_LABEL_NOTE,
  ORBAT_LABEL_FORCE,  /* A force's name and territory. */
  ORBAT_LABEL_LETTER, /* On a map too small for names, what stands for one. */
  ORBAT_LABEL_HOME,   /* These three explain the symbol that is drawn before them. */
  ORBAT_LABEL_GAINED,
  ORBAT_LABEL_LOST,
} OrbatLabelKind;

typedef struct {
  OrbatLabelKind kind;
  const OrbatForce *force; /* Or NULL. */
  PangoLayout *text;
  PangoLayout *figure; /* Set at the right, or NULL. */
  cairo_rectangle_t box;
} OrbatLabel;

typedef struct {
  OrbatPictureKind kind;
  OrbatCampaign *campaign;
  PangoContext *context;
  double text_size;
  double width;
  double height;           /* A whole number. */
  GPtrArray *labels;       /* OrbatLabel: no two overlap. */
  cairo_rectangle_t frame; /* The map without its key, or the chart without its labels. */
  OrbatAtlas *atlas;       /* Of a map. */
  OrbatMapPoint origin;    /* Where hex 0, 0 or the chart's zero lies. */
  OrbatMapPoint unit;      /* The size of a hex, or of one week and one territory. */
} OrbatPicture;

/* The frame keeps within @height where it can. A key, or the labels of many forces, add to it. */
OrbatPicture *orbat_picture_new (OrbatPictureKind kind, const OrbatCampaign *campaign,
                                 PangoContext *context, double text_size, double width,
                                 double height);
void orbat_picture_free (OrbatPicture *self);

/* It paints no ground of its own outside the map's frame. */
void orbat_picture_draw (const OrbatPicture *self, cairo_t *cr, gboolean dark_ground);

/* What the picture shows, as a line of plain text for each force. */
char *orbat_picture_describe (OrbatPictureKind kind, const OrbatCampaign *campaign);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatPicture, orbat_picture_free)
