/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/ownership.h"

/* Sharing out the starting ground of a map that is not yet in use. */

typedef enum {
  ORBAT_HELD_BY_FORCES,
  ORBAT_HELD_BY_SIDES,
} OrbatHeldBy;

/* By sides if there are two alliances or more, and every force that still plays is in one. */
OrbatHeldBy orbat_campaign_suggest_held_by (const OrbatCampaign *self);

/* Who is to be dealt ground, as OrbatHolder. A force in no alliance is a side of its own. */
GArray *orbat_campaign_list_contenders (const OrbatCampaign *self, OrbatHeldBy held_by);

/* Gives each of @holders a patch of linked regions, and leaves the rest to nobody. The patches
 * match region for region in value, income and whether there is a bonus, and each touches other
 * ground. Returns how many regions each gets: 0 where the map has no equal shares for so many. */
int orbat_map_deal (OrbatMap *map, GArray *holders, guint32 seed);

/* A sentence that says who starts with how much. */
char *orbat_map_describe_deal (const OrbatMap *map, GArray *holders);

/* The step that starts afresh on @map and, if it is to be @scored, ranks by the ground held. */
GPtrArray *orbat_map_to_actions (const OrbatMap *map, const OrbatCampaign *campaign,
                                 gboolean scored);
