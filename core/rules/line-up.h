/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/campaign.h"
#include "core/rules/selector.h"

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
  ORBAT_FINDING_CANNOT_ARRIVE,   /* placing */
  ORBAT_FINDING_NO_CRAFT,        /* placing */
  ORBAT_FINDING_OVERLOADED,      /* carrier; count: its number; text: its name, for a craft */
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
} OrbatLineUp;

/* It borrows from all three. A party with no platoons is checked only for how it arrives. */
OrbatLineUp *orbat_line_up_new (const OrbatSelectorSet *set, const OrbatCampaign *campaign,
                                const OrbatParty *party);
void orbat_line_up_free (OrbatLineUp *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatLineUp, orbat_line_up_free)
