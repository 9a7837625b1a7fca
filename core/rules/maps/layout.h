/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Finding places for regions that were given none. */

/* From 0 to 1 across and down the map. A negative x is no place yet. */
typedef struct {
  double x, y;
} OrbatSpot;

/* Places each of the @n @spots that has no place: near those that it is linked to, with few links
 * crossing, and clear of all others. The same map always gets the same places.
 *
 * @linked has n × n flags, and [i * n + j] links i and j both ways. */
void orbat_lay_out_spots (OrbatSpot *spots, guint n, const guint8 *linked);
