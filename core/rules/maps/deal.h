/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/action.h"

/* Sharing out a map's starting ground. A map that is not yet in use is its `use-map` action. */

typedef enum {
  ORBAT_HELD_BY_FORCES,
  ORBAT_HELD_BY_SIDES,
} OrbatHolders;

/* By sides if there are two alliances or more, and every force that still plays is in one. */
OrbatHolders orbat_campaign_suggest_holders (const OrbatCampaign *self);

/* Who is to hold ground: a JsonNode for each, as a region's `owner`. */
GPtrArray *orbat_campaign_list_holders (const OrbatCampaign *self, OrbatHolders holders);

/* Gives each of @owners a patch of linked regions, and leaves the rest to nobody. The patches match
 * region for region in value, income and whether there is a bonus, and each touches other ground.
 * Returns the regions that each gets, which is 0 where the map has no equal shares for so many. */
guint orbat_map_deal (JsonObject *map, GPtrArray *owners, guint32 seed);
