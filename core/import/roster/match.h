/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/roster/roster.h"

/* Which entry of an army list each unit of a roster is. The entry gives it weapons, a damage value,
 * options and prices; whatever the player wrote stands. A roster that brings its own weapons, as
 * list builders' files do, is not matched. */

typedef struct {
  OrbatProfile *entry;
  int rank;
} OrbatCandidate;

/* Matches every unit afresh against the list of @force, except where the organiser has chosen. What
 * is only guessed of a unit (kind, quality, men, points) then follows its entry. With no @force it
 * is the list for the roster's own nation, and with no @campaign the default one, against which
 * orbat_roster_read() has matched already. */
void orbat_roster_match (OrbatRoster *self, const OrbatCampaign *campaign, const OrbatForce *force);

/* The unit's match, or NULL. */
const OrbatCandidate *orbat_roster_unit_get_match (const OrbatRosterUnit *self);
gboolean orbat_roster_unit_is_doubtful (const OrbatRosterUnit *self);

/* Whether a match was looked for, so that there is something to choose. */
gboolean orbat_roster_unit_is_matchable (const OrbatRosterUnit *self);

/* What the list asks for the unit with its men and options, where the player's price differs;
 * otherwise ORBAT_NO_PRICE. */
int orbat_roster_unit_get_list_price (const OrbatRosterUnit *self);

/* OrbatCandidate, borrowed: first the @n_likely that the unit's words suggest, the likeliest
 * leading, then the rest of the list. @n_likely may be NULL. */
GPtrArray *orbat_roster_unit_list_candidates (const OrbatRosterUnit *self, guint *n_likely);

/* The organiser's choice of a candidate, or with NULL of none. It also sets the unit's kind. */
void orbat_roster_unit_choose (OrbatRosterUnit *self, const OrbatCandidate *candidate);

/* Such as "Taken as Medium tank, which the list prices at 195", translated; NULL if there is
 * nothing to say. */
char *orbat_roster_unit_describe_match (const OrbatRosterUnit *self);

/* Its rank or else its type, translated. */
const char *orbat_candidate_get_title (const OrbatCandidate *self);
