/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/pictures/atlas.h"
#include "core/output/pictures/colours.h"

/* What a map of regions shows of one week, with nothing of how it looks. */

#define ORBAT_NO_POWER (-1)

/* A force or an alliance. */
typedef struct {
  OrbatHolder holder;
  const char *name;
  const char *alliance; /* Or "". */
  int colour;
  char *initials; /* No other power has the same. */
  int regions;
} OrbatPower;

typedef struct {
  const OrbatRegion *region;
  OrbatMapPoint point; /* From 0 to 1. */
  gboolean beach;
  int holder; /* A power's index, or ORBAT_NO_POWER. */
  int former; /* The same, before the marked week. */
} OrbatHolding;

typedef struct {
  int power;
  int from; /* A holding's index, or -1 if the power has no ground. */
  int to;
  gboolean planned; /* Otherwise it is only declared. */
} OrbatThrust;

typedef struct {
  OrbatCampaign *campaign; /* The strings are borrowed from it. */
  int week;
  int marked_week; /* The latest in which ground changed hands, or 0. */
  int n_holdings;
  OrbatHolding *holdings; /* One for each region. */
  guint8 *links;          /* A flag for each pair of them. */
  gboolean has_links;
  gboolean has_values; /* Some region is not worth 1. */
  GArray *powers;      /* OrbatPower */
  GArray *thrusts;     /* OrbatThrust */
} OrbatSituation;

/* As it stood at the end of @week, or stands now if that is 0. */
OrbatSituation *orbat_situation_new (const OrbatCampaign *campaign, int week);
void orbat_situation_free (OrbatSituation *self);

const OrbatPower *orbat_situation_get_power (const OrbatSituation *self, int index); /* Or NULL. */
gboolean orbat_situation_links (const OrbatSituation *self, int a, int b);
gboolean orbat_situation_is_front (const OrbatSituation *self, int a, int b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatSituation, orbat_situation_free)
