/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gio/gio.h>

#include "core/rules/campaign.h"

/* What a page can print: the roster of @force, or if that is 0 the standings and the sheets of each
 * planned battle. Its items activate win.print and win.save-pdf. */
GMenuModel *orbat_print_menu_new (const OrbatCampaign *campaign, int force);
