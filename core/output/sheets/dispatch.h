/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/sheets/sheet-content.h"

/* A dispatch tells one week: its map, what changed hands, its battles with their accounts and
 * photos, its promotions and its losses. The site opens on one, and each is a chapter of the book.
 */

/* The promotions and new skills among @accounts, as OrbatEffects with their `week`. @counting has
 * the OrbatEntries that count, in order. */
GPtrArray *orbat_list_promotions (GPtrArray *accounts, GPtrArray *counting);

/* The latest week in which a battle was decided, or 0. */
int orbat_campaign_find_latest_dispatch (const OrbatCampaign *self);

/* Whether it has a map of regions, an account or a photo. */
gboolean orbat_campaign_has_story (const OrbatCampaign *self);

/* The map at the end of @week, if the campaign has one of either kind. */
void orbat_blocks_add_map (GPtrArray *blocks, const OrbatCampaign *campaign, int week);

/* All but the map. A @brief one has only the openings of accounts, and a photo or two. */
void orbat_blocks_add_captures (GPtrArray *blocks, const OrbatCampaign *campaign, int week);
void orbat_blocks_add_news (GPtrArray *blocks, const OrbatCampaign *campaign, GPtrArray *promotions,
                            int week, gboolean brief);

/* A battle's accounts, each under its teller's name. */
void orbat_blocks_add_tales (GPtrArray *blocks, const OrbatCampaign *campaign,
                             const OrbatBattle *battle, gboolean brief);

/* The photos that orbat_campaign_list_photos() gives. */
void orbat_blocks_add_gallery (GPtrArray *blocks, const OrbatCampaign *campaign, int battle,
                               int force, int unit);
