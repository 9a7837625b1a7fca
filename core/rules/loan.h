/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/battle.h"

/* Units that are mustered for one battle without belonging to the force: a landing craft, a
 * stand-in officer, a nation's free unit. They use no supply and earn nothing. */

/* The borrowed unit of @muster, with the id 0; NULL if it is only a name and a price. */
OrbatUnit *orbat_muster_dup_loan (const OrbatMuster *muster);

/* Its item in a battle's "borrowed", which gives the same again. */
JsonObject *orbat_muster_to_borrowed (const OrbatMuster *muster);
