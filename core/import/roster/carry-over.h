/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/roster/roster.h"

/* Keeps the organiser's corrections when a roster's text is edited and read again.
 *
 * @corrected is the set of @old's units that the organiser changed, and becomes the set of @self's.
 * A unit whose lines are as they were is kept whole. One whose lines were edited is read afresh,
 * but stays left out if its type is the same. @old is then fit only to be freed. */
void orbat_roster_carry_over (OrbatRoster *self, OrbatRoster *old, GHashTable *corrected);
