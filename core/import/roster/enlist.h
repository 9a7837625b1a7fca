/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/roster/roster.h"

/* How one unit of a roster joins a force. */

/* Whether the force's unit that this is `known` to be has other equipment or another type. */
gboolean orbat_roster_unit_rearms (const OrbatRosterUnit *unit, const OrbatCampaign *campaign,
                                   const OrbatForce *force);

/* Appends the actions that add @unit, or refit it if it is `known`, for exactly its points. If
 * @accepted, the history records that the organiser allowed the quality. */
gboolean orbat_roster_unit_enlist (const OrbatRosterUnit *unit, const OrbatCampaign *campaign,
                                   const OrbatForce *force, gboolean accepted, GPtrArray *actions,
                                   GError **error);
