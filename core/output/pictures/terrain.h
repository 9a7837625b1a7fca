/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/pictures/picture.h"

/* The country that the map's forces fight over: sea, coast, rivers, woods and hills. It is only
 * scenery, and has no bearing on the rules. Both functions work in units of one hex. */

/* @hairline is the width of the finest line worth drawing. */
void orbat_terrain_draw (const OrbatAtlas *atlas, cairo_t *cr, double hairline, gboolean dark);

/* Each adds to the path. */
void orbat_trace_hex (cairo_t *cr, OrbatHex hex);
void orbat_trace_side (cairo_t *cr, OrbatHex hex, int side);
