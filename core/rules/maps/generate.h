/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/maps/deal.h"

/* An invented map of a size to suit the campaign's forces. Each holder
 * starts with as many regions as any other, worth as much. Each @seed gives a different one. */
OrbatMap *orbat_map_generate (const OrbatCampaign *campaign, OrbatHeldBy held_by, guint32 seed);
