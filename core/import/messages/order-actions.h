/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* The actions that one line of a player's orders stands for, with its names matched against
 * @force as it is in @campaign. No rule is checked here.
 *
 * Where a name is a near miss, @mended gets the line with the likely name in its place. */
GPtrArray *orbat_order_to_actions (const char *line, const OrbatCampaign *campaign,
                                   const OrbatForce *force, char **mended, GError **error);

/* @line with the last @typed in it replaced by @meant; or NULL if @meant is. */
char *orbat_order_mend (const char *line, const char *typed, const char *meant);
