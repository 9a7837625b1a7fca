/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* Where each force's land lies.
 *
 * The plane is tiled with provinces, one for each force in the order they joined, and a province's
 * hexes are taken in a fixed order that keeps them joined to its home. A force with N territory
 * holds the first N. So no hex depends on any other force, or on the order of results. */

#define ORBAT_PROVINCE_RADIUS 5
#define ORBAT_PROVINCE_HEXES 91

/* Axial coordinates of a flat-topped hex. */
typedef struct {
  int q;
  int r;
} OrbatHex;

/* In units of the distance between neighbouring hexes. */
typedef struct {
  double x;
  double y;
} OrbatMapPoint;

typedef struct {
  const OrbatForce *force;
  OrbatHex centre;
  OrbatHex hexes[ORBAT_PROVINCE_HEXES]; /* In the order they are taken, from the home. */
  int held;
  int held_before; /* As the marked week began. */
} OrbatProvince;

typedef struct {
  int per_hex;       /* 1 until a force outgrows its province; then 2, 5, 10, 20 and so on. */
  int marked_week;   /* The latest in which territory changed, or 0. */
  GArray *provinces; /* OrbatProvince, by the force's position. */
} OrbatAtlas;

OrbatAtlas *orbat_atlas_new (const OrbatCampaign *campaign); /* It borrows the forces. */
void orbat_atlas_free (OrbatAtlas *self);

int orbat_find_marked_week (const OrbatCampaign *campaign);

/* The least of 1, 2, 5, 10, 20 and so on that covers @total in @steps. */
int orbat_find_round_step (int total, int steps);

/* Sides run clockwise, from 0 at the lower right. */
OrbatHex orbat_hex_step (OrbatHex hex, int side);
int orbat_hex_distance (OrbatHex a, OrbatHex b);
OrbatMapPoint orbat_hex_locate (OrbatHex hex);

/* From 0 to 1, the same on every run. It rolls gently, differently for each @layer. */
double orbat_hex_relief (OrbatHex hex, int layer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatAtlas, orbat_atlas_free)
