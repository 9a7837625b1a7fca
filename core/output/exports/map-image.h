/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* The territory map on white, under the campaign's name and week, as the bytes of a file. */

GBytes *orbat_map_to_png (const OrbatCampaign *campaign, GError **error);
GBytes *orbat_map_to_svg (const OrbatCampaign *campaign, GError **error);
