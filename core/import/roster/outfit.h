/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/roster/match.h"

/* @unit as @candidate, with its quality, men and options at the list's prices. The entry is
 * stretched where it lacks that quality or that many men. */
OrbatUnit *orbat_roster_unit_outfit (const OrbatRosterUnit *unit, const OrbatCandidate *candidate);

/* match.c: brings the match into line with the unit's kind, and the guesses with the match. */
void orbat_roster_unit_follow_match (OrbatRosterUnit *self);
void orbat_match_free (OrbatMatch *self);
