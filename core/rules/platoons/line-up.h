/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"
#include "core/rules/platoons/selector.h"

/* A muster sorted into its platoons and its craft, with whatever does not fit. */

typedef struct {
  const OrbatMuster *muster;
  OrbatUnit *unit;           /* The force's or a loan; NULL for a loan that is only a name. */
  int platoon;               /* An index into the line-up's platoons, or -1. */
  const OrbatSlot *slot;     /* Or NULL. */
  OrbatArrival arrival;      /* As marked, or else as its platoon arrives. */
  const OrbatCarrier *craft; /* If it is a landing craft. */
  int carrier; /* The glider or craft that it is in, or the craft that it is; from 1. */
} OrbatPlacing;

typedef enum {
  ORBAT_FINDING_UNKNOWN_PLATOON, /* text: its id */
  ORBAT_FINDING_OUTNUMBERS,      /* platoon; text: the name of the one that it needs */
  ORBAT_FINDING_MISSING,         /* platoon, slot, count */
  ORBAT_FINDING_OVER,            /* placing; slot: one that it would fit, were it not full */
  ORBAT_FINDING_NO_PLACE,        /* placing */
  ORBAT_FINDING_TOO_EARLY,       /* placing, slot */
  ORBAT_FINDING_UNTRAINED,       /* placing: inexperienced, in a platoon that drops */
  ORBAT_FINDING_NOT_VETERAN, /* placing: regular, in such a platoon, and priced as a veteran too */
  ORBAT_FINDING_APART,       /* placing, platoon: it does not arrive as its platoon does */
  ORBAT_FINDING_NEEDS_PLATOON, /* placing: it may arrive so only in a platoon that does */
  ORBAT_FINDING_CANNOT_ARRIVE, /* placing: no platoon of its nation's would let it */
  ORBAT_FINDING_NO_CRAFT,      /* placing */
  ORBAT_FINDING_OVERLOADED,    /* carrier; count: its number; text: its name, for a craft */
} OrbatFindingKind;

typedef struct {
  OrbatFindingKind kind;
  int platoon;
  const OrbatSlot *slot;
  const OrbatPlacing *placing;
  const OrbatCarrier *carrier;
  const char *text;
  int count;
} OrbatFinding;

typedef struct {
  GStrv ids;
  GPtrArray *platoons; /* OrbatSelector, borrowed. */
  GArray *placings;    /* OrbatPlacing, in the muster's order. */
  GArray *findings;    /* OrbatFinding: warnings, never refusals. */
  int glider_seats;    /* The campaign's, or 0. */
} OrbatLineUp;

/* It borrows from all three. A party with no platoons is checked only for how it arrives. */
OrbatLineUp *orbat_line_up_new (const OrbatSelectorSet *set, const OrbatCampaign *campaign,
                                const OrbatParty *party);
void orbat_line_up_free (OrbatLineUp *self);

const OrbatPlacing *orbat_line_up_get (const OrbatLineUp *self, guint index);

/* Each of these gives NULL where there is none. */
const OrbatPlacing *orbat_line_up_find_unit (const OrbatLineUp *self, int unit);
const OrbatPlacing *orbat_line_up_find_craft (const OrbatLineUp *self, int number);

int orbat_line_up_count_gliders (const OrbatLineUp *self); /* The highest number in use. */

/* The platoons that a new muster starts with, as a party holds them: those that it last had. */
const char *orbat_force_get_usual_platoons (const OrbatForce *force, const OrbatCampaign *campaign,
                                            const OrbatSelectorSet *set);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatLineUp, orbat_line_up_free)
