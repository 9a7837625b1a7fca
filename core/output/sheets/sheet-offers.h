/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/sheets/sheet-content.h"

/* A force's offers, as a player reads them on a roster or in a chat. */

/* The offers that @unit has in reach, in one line; or "". */
char *orbat_unit_describe_offers (const OrbatCampaign *campaign, const OrbatUnit *unit);

/* The same for what the force may buy for no one unit. */
char *orbat_force_describe_offers (const OrbatCampaign *campaign, const OrbatForce *force);

/* The new units that it has the supply for, with their points; or "". */
char *orbat_force_describe_new_units (const OrbatCampaign *campaign, const OrbatForce *force,
                                      GPtrArray *profiles);

/* Every offer, a line each, with why not where it cannot be had. */
char *orbat_offers_to_text (const OrbatCampaign *campaign, const OrbatForce *force);
