/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/roster/roster.h"

/* What was read from another tool's roster, in words. */

/* "998 points, as the roster says" */
char *orbat_roster_describe_total (const OrbatRoster *self);

typedef struct {
  char *text; /* "Squad", or "Regular?" for a guess. */
  gboolean guessed;
} OrbatRosterFact;

GArray *orbat_roster_unit_list_facts (const OrbatRosterUnit *self); /* OrbatRosterFact */

/* The same on one line: "Squad · Regular? · 7 men". */
char *orbat_roster_unit_describe (const OrbatRosterUnit *self);
