/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "tests/support/story.h"

/* A club whose forces, in two alliances, have gained 1 to 6 territory in each of @weeks. */
Story *club_new (int forces, int weeks);

const OrbatForce *club_get_force (Story *self, int position);
void club_gain (Story *self, int position, int territory);

/* Pairs the forces off in order, with @action "battle" or "plan-battle". */
void club_pair (Story *self, const char *action);
