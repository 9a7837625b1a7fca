/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/ownership.h"

/* Regions and attacks in the user's language, as plain text. */

char *orbat_region_describe_prize (const OrbatCampaign *campaign,
                                   const OrbatRegion *region); /* "Held by Red · worth 2" */

/* "Caen · Red": a region in a list to choose from. */
char *orbat_region_name_with_holder (const OrbatCampaign *campaign, const OrbatRegion *region);

/* "Blue attacks Caen", or as much of that as the battle has; or "". */
char *orbat_battle_describe_ground (const OrbatCampaign *campaign, const OrbatBattle *battle);
