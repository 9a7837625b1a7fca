/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/maps/walk.h"

#include <math.h>

#define SIDEWAYS_COST 2

int
orbat_walk_spots (const OrbatSpot *spots, int n, int from, OrbatSpot way)
{
  double least = G_MAXDOUBLE;
  int best = from;

  for (int i = 0; i < n; i++) {
    double x = spots[i].x - spots[from].x;
    double y = spots[i].y - spots[from].y;
    double ahead = x * way.x + y * way.y;
    double cost = hypot (ahead, SIDEWAYS_COST * (x * way.y + y * way.x));

    if (ahead > 0 && cost < least) {
      least = cost;
      best = i;
    }
  }
  return best;
}
