/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/output/front/front.h"

/* A map of regions, on which one may be selected with the pointer or the arrow keys. Its accessible
 * name tells of that region.
 *
 * Signals:
 *   "selected" ()    the selection changed
 *   "activated" ()   Enter was pressed, or an inset was clicked */

#define ORBAT_TYPE_FRONT_VIEW (orbat_front_view_get_type ())
G_DECLARE_FINAL_TYPE (OrbatFrontView, orbat_front_view, ORBAT, FRONT_VIEW, GtkWidget)

typedef enum {
  ORBAT_FRONT_VIEW_PAGE,   /* It fills whatever room it is given. */
  ORBAT_FRONT_VIEW_INSET,  /* It is as tall as its width calls for. */
  ORBAT_FRONT_VIEW_EDITOR, /* It has handles, and leaves the pointer to its owner. */
} OrbatFrontViewKind;

OrbatFrontView *orbat_front_view_new (OrbatFrontViewKind kind);

/* @week is as in OrbatFrontOptions. The selection keeps its position, if the map still has that. */
void orbat_front_view_show (OrbatFrontView *self, const OrbatCampaign *campaign, int week);

void orbat_front_view_select (OrbatFrontView *self, int region);
int orbat_front_view_get_selected (OrbatFrontView *self);

/* Draws a line from @region to the selection, for a link in the making. */
void orbat_front_view_set_anchor (OrbatFrontView *self, int region);

/* The map as it is now laid out. Valid until the view next changes. */
const OrbatFront *orbat_front_view_get_front (OrbatFrontView *self);

/* Whether @key is an arrow, and which way it points. */
gboolean orbat_read_arrow_key (guint key, OrbatMapPoint *way);
