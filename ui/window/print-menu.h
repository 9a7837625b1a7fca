/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gio/gio.h>

#include "core/rules/model/campaign.h"

/* What a page can print or copy: the roster of @force, or if that is 0 the standings and the sheets
 * of each planned battle. The week's pack and the exports are on every page. */
GMenuModel *orbat_print_menu_new (const OrbatCampaign *campaign, int force);
