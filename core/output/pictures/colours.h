/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

typedef struct {
  double red;
  double green;
  double blue;
} OrbatColour;

/* The colour of @force, or a neutral grey for NULL. On a light ground it is dark enough to carry
 * white text, and on a dark ground light enough to carry black. */
OrbatColour orbat_force_get_colour (const OrbatForce *force, gboolean dark_ground);

/* The same for a place in the palette; grey if that is negative. */
OrbatColour orbat_get_colour (int colour, gboolean dark_ground);

/* The first letters of the first two words. A leading number stands alone: "21st Lancers" is 21. */
char *orbat_make_initials (const char *name);
