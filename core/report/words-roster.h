/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/lists/roster.h"

/* What was read from another tool's roster, in words. */

/* "998 points, as the roster says" */
char *orbat_roster_describe_total (const OrbatRoster *self);

/* "Squad · Regular? · 7 men", where the question mark shows a guess. */
char *orbat_roster_unit_describe (const OrbatRosterUnit *self);
