/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/actions/apply.h"

/* Units that are mustered for one battle without belonging to the force: a landing craft, a
 * stand-in officer, a nation's free unit. They use no supply and earn nothing. */

/* Musters @item, one of a battle's "borrowed". An entry of a list is written into it in full. */
gboolean orbat_party_borrow (OrbatParty *party, JsonObject *item, const OrbatContext *context,
                             GError **error);

/* The borrowed unit of @muster, with the id 0; NULL if it is only a name and a price. */
OrbatUnit *orbat_muster_dup_loan (const OrbatMuster *muster);

/* The force's own units in @party, and each that it borrows which is more than a name. */
GPtrArray *orbat_party_dup_units (const OrbatParty *party, const OrbatForce *force);

/* Its item in a battle's "borrowed", which gives the same again. */
JsonObject *orbat_muster_to_borrowed (const OrbatMuster *muster);

/* Adds how any unit arrives to the "arrivals" of @party, unless that is on the ground. */
void orbat_muster_write_arrival (const OrbatMuster *muster, JsonObject *party);
