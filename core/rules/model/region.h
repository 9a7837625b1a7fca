/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* A map of named regions, and who has held each. ownership.h has what needs the campaign too, and
 * docs/map.md the rules. No string or array is NULL. */

#define ORBAT_MAX_REGIONS 200
#define ORBAT_MAX_BONUS 1000 /* Characters. */
#define ORBAT_UNPLACED (-1.0)

/* A force, an alliance, or with neither nobody. One that is passed or returned borrows its name. */
typedef struct {
  int force;            /* An id, or 0. */
  const char *alliance; /* Or "". */
} OrbatHolder;

#define ORBAT_NOBODY ((OrbatHolder){ 0, "" })

gboolean orbat_holder_is_nobody (OrbatHolder self);
gboolean orbat_holder_equal (OrbatHolder a, OrbatHolder b);

/* A change of hands. */
typedef struct {
  int week;   /* Never earlier than that of the region's change before. */
  int battle; /* An id, or 0 for the organiser's word. */
  OrbatHolder from;
  OrbatHolder to;
} OrbatCapture;

typedef struct {
  int position; /* Its index among the map's regions. */
  char *name;
  char *terrain; /* A word for the painter, such as town, forest, hills or beach; or "". */
  char *bonus;
  char *scenario;
  char *add_ons; /* Ids and spaces, or "none"; "" to follow the campaign. */
  int value;
  int supply;
  int rp;
  double x, y;         /* From 0 to 1, or both ORBAT_UNPLACED. */
  GArray *neighbours;  /* int: positions, rising. A link is listed at both ends. */
  OrbatHolder first;   /* Who held it when it came onto the map. */
  OrbatHolder owner;   /* Who holds it now. */
  GPtrArray *captures; /* OrbatCapture, oldest first. */
} OrbatRegion;

/* A campaign without a map has one with no regions. */
typedef struct {
  char *name;
  char *picture;        /* The hash of its background, or "". */
  GPtrArray *alliances; /* Names: the sides that it is drawn up for, with forces or without. */
  GPtrArray *regions;   /* OrbatRegion */
} OrbatMap;

OrbatMap *orbat_map_new (void);
OrbatMap *orbat_map_ref (const OrbatMap *self);
void orbat_map_unref (OrbatMap *self);

const OrbatRegion *orbat_map_find_region (const OrbatMap *self, const char *name); /* Or NULL. */
gboolean orbat_region_touches (const OrbatRegion *self, const OrbatRegion *other);

/* Who held it at the end of @week. Week 0 is the map as it began. */
OrbatHolder orbat_region_get_owner_at (const OrbatRegion *self, int week);

/* A map that is new or a copy may be changed, and then given to orbat_build_use_map(). Set a
 * region's texts with orbat_set_text(). */
OrbatMap *orbat_map_copy (const OrbatMap *self);
OrbatRegion *orbat_map_add_region (OrbatMap *self, const char *name);
void orbat_map_remove_region (OrbatMap *self, int position);
void orbat_map_set_link (OrbatMap *self, int a, int b, gboolean linked);
void orbat_map_add_alliance (OrbatMap *self, const char *name);      /* Unless it is there. */
void orbat_region_set_first (OrbatRegion *self, OrbatHolder holder); /* Forgets its captures. */
void orbat_region_capture (OrbatRegion *self, OrbatHolder holder, int week, int battle);

/* A copy in which only the region at @position may be changed. The rest are shared. */
OrbatMap *orbat_map_copy_for_region (const OrbatMap *self, int position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatMap, orbat_map_unref)
