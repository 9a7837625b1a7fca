/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/roster/roster.h"

/* How one unit of a roster joins a force. */

/* Appends the actions that add @unit for exactly its points. If @accepted, the history
 * records that the organiser allowed the quality. */
gboolean orbat_roster_unit_enlist (const OrbatRosterUnit *unit, const OrbatCampaign *campaign,
                                   const OrbatForce *force, gboolean accepted, GPtrArray *actions,
                                   GError **error);
