/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/ownership.h"

/* One region of the map, in words. It is as it stood at the end of @week, with 0 as it is, and with
 * -1 as it began. */

char *orbat_region_describe_holder (const OrbatCampaign *campaign, const OrbatRegion *region,
                                    int week); /* "Held by Red since Week 2" */

/* "Worth 2 · 50 supply a week" */
char *orbat_region_describe_worth (const OrbatCampaign *campaign, const OrbatRegion *region);

/* "Week 2 · Taken by Red" */
char *orbat_region_describe_battle (const OrbatCampaign *campaign, const OrbatRegion *region,
                                    const OrbatBattle *battle);

/* It is "" where there are none. */
char *orbat_region_name_neighbours (const OrbatCampaign *campaign, const OrbatRegion *region);

/* Its name, holder, worth and neighbours, to be read aloud. */
char *orbat_region_summarise (const OrbatCampaign *campaign, const OrbatRegion *region, int week);
