/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/actions/apply.h"
#include "core/rules/maps/layout.h"
#include "core/rules/model/ownership.h"

/* A map while it is edited. It has its own undo, and the whole of it becomes one step of the
 * history. A region is known by its position, and every region has a place. */

typedef struct OrbatSketch OrbatSketch;

/* A picture whose only region has no place yet starts with none, ready to be clicked on. */
OrbatSketch *orbat_sketch_new (const OrbatCampaign *campaign);
void orbat_sketch_free (OrbatSketch *self);

/* The campaign with the map as it now is, and no battles. Valid until the next edit. */
const OrbatCampaign *orbat_sketch_get_campaign (const OrbatSketch *self);
const OrbatRegion *orbat_sketch_get_region (const OrbatSketch *self, int position); /* Or NULL. */

/* Adds a region, named @stem and a number, and gives its position; or -1 if the map is full. */
int orbat_sketch_add (OrbatSketch *self, const char *stem, OrbatSpot spot, GError **error);
void orbat_sketch_remove (OrbatSketch *self, int position);
gboolean orbat_sketch_rename (OrbatSketch *self, int position, const char *name, GError **error);
void orbat_sketch_move (OrbatSketch *self, int position, OrbatSpot spot);
void orbat_sketch_toggle_link (OrbatSketch *self, int a, int b);
void orbat_sketch_set_picture (OrbatSketch *self, const char *hash);

/* A region to change at once in any other way. Set its holder with orbat_region_set_first(). */
OrbatRegion *orbat_sketch_change (OrbatSketch *self, int position, const char *field);

/* Changes in a row to one field of one region are undone together, until this is called. */
void orbat_sketch_end_run (OrbatSketch *self);

/* Links each two regions that have none between them, on a map @aspect times as wide as it is tall.
 * All are then joined up. Gives the number of new links. */
guint orbat_sketch_link_neighbours (OrbatSketch *self, double aspect);
guint orbat_sketch_count_unlinked (const OrbatSketch *self);
gboolean orbat_sketch_has_new_unlinked (const OrbatSketch *self); /* Of those that it added. */

/* The place furthest from every region and from the edges. */
OrbatSpot orbat_sketch_find_room (const OrbatSketch *self);

/* Each gives the region that the edit was about, which may have gone, or -1. */
int orbat_sketch_undo (OrbatSketch *self);
int orbat_sketch_redo (OrbatSketch *self);
gboolean orbat_sketch_can_undo (const OrbatSketch *self);
gboolean orbat_sketch_can_redo (const OrbatSketch *self);

/* The step that gives @campaign this map; empty if nothing was edited. A renamed region keeps its
 * past, and a holder that was changed mid-campaign is the organiser's word. */
GPtrArray *orbat_sketch_list_actions (const OrbatSketch *self, const OrbatCampaign *campaign,
                                      const OrbatLibrary *library);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatSketch, orbat_sketch_free)
