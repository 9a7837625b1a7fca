/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/maps/layout.h"

/* Where an arrow key leads from the spot at @from: the nearest of the @n @spots that lies @way,
 * preferring those straight ahead. At the edge it is @from. */
int orbat_walk_spots (const OrbatSpot *spots, int n, int from, OrbatSpot way);
