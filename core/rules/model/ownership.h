/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/action.h"

/* Who holds what on the campaign's map, and who can attack where. Each list borrows its items. */

gboolean orbat_campaign_has_map (const OrbatCampaign *self);
gboolean orbat_campaign_is_scored_by_map (const OrbatCampaign *self);

/* Whether there is a map to draw: of its regions, or else of its territory. */
gboolean orbat_campaign_can_draw_map (const OrbatCampaign *self);

const OrbatRegion *orbat_campaign_find_region (const OrbatCampaign *self, const char *name);

/* Whether a winner takes a region for its alliance: the map names one, or one holds a region. */
gboolean orbat_campaign_is_held_by_alliances (const OrbatCampaign *self);

/* Whom @force takes regions for: its alliance on such a map, if it has one, and else itself. */
OrbatHolder orbat_campaign_get_holder (const OrbatCampaign *self, const OrbatForce *force);

/* Whether @self is @force or its alliance. A force's ground is what such holders hold. */
gboolean orbat_holder_includes (OrbatHolder self, const OrbatForce *force);

/* Everyone who can take a region or has ever held one, as OrbatHolder, in a steady order. */
GArray *orbat_campaign_list_holders (const OrbatCampaign *self);

const char *orbat_campaign_name_holder (const OrbatCampaign *self, OrbatHolder holder); /* Or "". */

/* A place in the palette, or -1 for nobody. An alliance has that of its first force. */
int orbat_campaign_get_holder_colour (const OrbatCampaign *self, OrbatHolder holder);

/* OrbatRegion, in the map's order. */
GPtrArray *orbat_campaign_list_held (const OrbatCampaign *self, OrbatHolder holder);
GPtrArray *orbat_campaign_list_ground (const OrbatCampaign *self, const OrbatForce *force);
GPtrArray *orbat_campaign_list_in_reach (const OrbatCampaign *self, const OrbatForce *force);

/* Whether @region is not the force's ground, and either touches it or the force has none. */
gboolean orbat_campaign_is_in_reach (const OrbatCampaign *self, const OrbatForce *force,
                                     const OrbatRegion *region);

/* The value of the regions that @holder holds. */
int orbat_campaign_sum_held (const OrbatCampaign *self, OrbatHolder holder);

/* OrbatBattle: those planned or decided there, oldest first. */
GPtrArray *orbat_campaign_list_region_battles (const OrbatCampaign *self,
                                               const OrbatRegion *region);

/* Whether @holder, or a force of it, is on @side of @battle. */
gboolean orbat_campaign_is_on_side (const OrbatCampaign *self, const OrbatBattle *battle, int side,
                                    OrbatHolder holder);

/* Builders, as in action.h. The map's regions are given with their first owners, which count only
 * for those new to the campaign, before it is under way, or if it starts @afresh. */
JsonObject *orbat_build_use_map (const OrbatMap *map, gboolean afresh);
JsonObject *orbat_build_remove_map (void);
JsonObject *orbat_build_rename_region (const char *region, const char *name);
JsonObject *orbat_build_hold (const char *region, OrbatHolder holder, const char *reason);
JsonObject *orbat_build_attack (int force, const char *region); /* "" calls it off. */

/* For a plan or a battle. A @region of "" is none. An @attacker of 0 is the side that does not hold
 * the region, if the other does. */
void orbat_action_set_region (JsonObject *action, const char *region, int attacker);
