/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/maps/sketch.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/base/copy-funcs.h"

/* A region is between two others if it sees them at least 80° apart. */
#define BETWEEN_COSINE 0.17
#define ROOM_GRID 20
#define PLACE_STEPS 1000.0

typedef struct {
  OrbatCampaign *campaign;
  GPtrArray *origins; /* Each region's name before editing, or "" for a new one. */
  int subject;        /* The region that was edited to give this version, or -1. */
} Version;

struct OrbatSketch {
  GPtrArray *versions; /* Oldest first. */
  guint present;
  char *run; /* The field that the present version may still change, or NULL. */
};

static void
free_version (gpointer data)
{
  Version *version = data;

  orbat_campaign_unref (version->campaign);
  g_ptr_array_unref (version->origins);
  g_free (version);
}

static Version *
get_version (const OrbatSketch *self)
{
  return self->versions->pdata[self->present];
}

static GPtrArray *
get_regions (const OrbatSketch *self)
{
  return get_version (self)->campaign->map->regions;
}

/* Takes over @map and @origins. */
static void
add_version (OrbatSketch *self, const OrbatCampaign *campaign, OrbatMap *map, GPtrArray *origins,
             int subject)
{
  Version *version = g_new (Version, 1);

  *version = (Version){ orbat_campaign_copy (campaign), origins, subject };
  orbat_map_unref (version->campaign->map);
  version->campaign->map = map;
  self->present = self->versions->len;
  g_ptr_array_add (self->versions, version);
}

/* The map to change. With no @field, the edit is always undone by itself. */
static OrbatMap *
edit (OrbatSketch *self, int subject, const char *field)
{
  const Version *last = get_version (self);

  if (!field || g_strcmp0 (field, self->run) != 0 || last->subject != subject) {
    g_ptr_array_set_size (self->versions, (int) self->present + 1);
    add_version (self, last->campaign, orbat_map_copy (last->campaign->map),
                 g_ptr_array_copy (last->origins, orbat_copy_text, NULL), subject);
    orbat_set_text (&self->run, field ? field : "");
  }
  return get_version (self)->campaign->map;
}

static void
place_all (OrbatMap *map)
{
  gsize n = map->regions->len;
  g_autofree OrbatSpot *spots = g_new0 (OrbatSpot, n + 1);
  g_autofree guint8 *linked = g_new0 (guint8, n * n + 1);
  OrbatRegion **regions = (OrbatRegion **) map->regions->pdata;

  for (gsize i = 0; i < n; i++) {
    spots[i] = (OrbatSpot){ regions[i]->x, regions[i]->y };
    for (gsize j = 0; j < n; j++)
      linked[i * n + j] = orbat_region_touches (regions[i], regions[j]);
  }
  orbat_lay_out_spots (spots, n, linked);
  for (gsize i = 0; i < n; i++) {
    regions[i]->x = spots[i].x;
    regions[i]->y = spots[i].y;
  }
}

OrbatSketch *
orbat_sketch_new (const OrbatCampaign *campaign)
{
  OrbatSketch *self = g_new0 (OrbatSketch, 1);
  OrbatMap *map = orbat_map_copy (campaign->map);
  GPtrArray *origins = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (OrbatCampaign) quiet = orbat_campaign_copy (campaign);

  if (*map->picture && map->regions->len == 1 && ((OrbatRegion *) map->regions->pdata[0])->x < 0)
    orbat_map_remove_region (map, 0);
  g_ptr_array_unref (quiet->battles);
  quiet->battles = g_ptr_array_new ();
  quiet->closed_battles = 0;
  for (guint i = 0; i < map->regions->len; i++) {
    OrbatRegion *region = map->regions->pdata[i];

    orbat_region_set_first (region, region->owner);
    g_ptr_array_add (origins, g_strdup (region->name));
  }
  place_all (map);
  self->versions = g_ptr_array_new_with_free_func (free_version);
  add_version (self, quiet, map, origins, -1);
  return self;
}

void
orbat_sketch_free (OrbatSketch *self)
{
  g_ptr_array_unref (self->versions);
  g_free (self->run);
  g_free (self);
}

const OrbatCampaign *
orbat_sketch_get_campaign (const OrbatSketch *self)
{
  return get_version (self)->campaign;
}

const OrbatRegion *
orbat_sketch_get_region (const OrbatSketch *self, int position)
{
  GPtrArray *regions = get_regions (self);

  return position >= 0 && position < (int) regions->len ? regions->pdata[position] : NULL;
}

OrbatRegion *
orbat_sketch_change (OrbatSketch *self, int position, const char *field)
{
  return edit (self, position, field)->regions->pdata[position];
}

void
orbat_sketch_end_run (OrbatSketch *self)
{
  g_clear_pointer (&self->run, g_free);
}

/* @stem and the first number from @number that neither map has taken. */
static char *
make_name (const OrbatMap *map, const OrbatMap *other, const char *stem, guint number)
{
  for (;; number++) {
    g_autofree char *name = g_strdup_printf ("%s %u", stem, number);

    if (!orbat_map_find_region (map, name) && !orbat_map_find_region (other, name))
      return g_steal_pointer (&name);
  }
}

static void
put (OrbatRegion *region, OrbatSpot spot)
{
  region->x = round (CLAMP (spot.x, 0, 1) * PLACE_STEPS) / PLACE_STEPS;
  region->y = round (CLAMP (spot.y, 0, 1) * PLACE_STEPS) / PLACE_STEPS;
}

int
orbat_sketch_add (OrbatSketch *self, const char *stem, OrbatSpot spot, GError **error)
{
  guint position = get_regions (self)->len;
  const Version *first = self->versions->pdata[0];
  g_autofree char *name = NULL;
  OrbatMap *map;

  if (position >= ORBAT_MAX_REGIONS) {
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("A map has at most %d regions."), ORBAT_MAX_REGIONS);
    return -1;
  }

  /* Naming it is part of adding it. */
  orbat_sketch_end_run (self);
  map = edit (self, (int) position, "name");
  name = make_name (map, first->campaign->map, stem, position + 1);
  put (orbat_map_add_region (map, name), spot);
  g_ptr_array_add (get_version (self)->origins, g_strdup (""));
  return (int) position;
}

void
orbat_sketch_remove (OrbatSketch *self, int position)
{
  orbat_map_remove_region (edit (self, position, NULL), position);
  g_ptr_array_remove_index (get_version (self)->origins, (guint) position);
}

gboolean
orbat_sketch_rename (OrbatSketch *self, int position, const char *name, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (name));
  const OrbatRegion *namesake = orbat_campaign_find_region (get_version (self)->campaign, trimmed);

  if (!*trimmed)
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("A region needs a name."));
  if (namesake && namesake->position != position)
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("The map already has “%s”."), namesake->name);
  if (!namesake || !g_str_equal (namesake->name, trimmed))
    orbat_set_text (&orbat_sketch_change (self, position, "name")->name, trimmed);
  return TRUE;
}

void
orbat_sketch_move (OrbatSketch *self, int position, OrbatSpot spot)
{
  put (orbat_sketch_change (self, position, "place"), spot);
}

void
orbat_sketch_toggle_link (OrbatSketch *self, int a, int b)
{
  gboolean linked =
    orbat_region_touches (orbat_sketch_get_region (self, a), orbat_sketch_get_region (self, b));

  if (a != b)
    orbat_map_set_link (edit (self, a, NULL), a, b, !linked);
}

void
orbat_sketch_set_picture (OrbatSketch *self, const char *hash)
{
  orbat_set_text (&edit (self, -1, NULL)->picture, hash);
}

static double
measure (const OrbatRegion *a, const OrbatRegion *b, double aspect)
{
  return hypot ((a->x - b->x) * aspect, a->y - b->y);
}

/* Only a region nearer to both than they are to each other can part them. So no link of the
 * shortest way to join up the map is ever lost. */
static gboolean
are_parted (GPtrArray *regions, const OrbatRegion *a, const OrbatRegion *b, double aspect)
{
  double apart = measure (a, b, aspect);

  for (guint i = 0; i < regions->len; i++) {
    double to_a = measure (regions->pdata[i], a, aspect);
    double to_b = measure (regions->pdata[i], b, aspect);

    if (MAX (to_a, to_b) < apart &&
        to_a * to_a + to_b * to_b - apart * apart <= 2 * to_a * to_b * BETWEEN_COSINE)
      return TRUE;
  }
  return FALSE;
}

guint
orbat_sketch_link_neighbours (OrbatSketch *self, double aspect)
{
  GPtrArray *regions = get_regions (self);
  OrbatMap *map = NULL;
  guint count = 0;

  for (int a = 0; a < (int) regions->len; a++) {
    for (int b = 0; b < a; b++) {
      if (orbat_region_touches (regions->pdata[a], regions->pdata[b]) ||
          are_parted (regions, regions->pdata[a], regions->pdata[b], aspect))
        continue;
      map = map ? map : edit (self, -1, NULL);
      orbat_map_set_link (map, a, b, TRUE);
      count++;
    }
  }
  return count;
}

guint
orbat_sketch_count_unlinked (const OrbatSketch *self)
{
  GPtrArray *regions = get_regions (self);
  guint count = 0;

  for (guint i = 0; regions->len > 1 && i < regions->len; i++)
    count += ((const OrbatRegion *) regions->pdata[i])->neighbours->len == 0;
  return count;
}

gboolean
orbat_sketch_has_new_unlinked (const OrbatSketch *self)
{
  GPtrArray *regions = get_regions (self);

  for (guint i = 0; regions->len > 1 && i < regions->len; i++)
    if (((const OrbatRegion *) regions->pdata[i])->neighbours->len == 0 &&
        !*(const char *) get_version (self)->origins->pdata[i])
      return TRUE;
  return FALSE;
}

OrbatSpot
orbat_sketch_find_room (const OrbatSketch *self)
{
  GPtrArray *regions = get_regions (self);
  OrbatSpot best = { 0.5, 0.5 };
  double most = 0;

  for (int row = 1; row < ROOM_GRID; row++) {
    for (int column = 1; column < ROOM_GRID; column++) {
      OrbatRegion probe = { .x = (double) column / ROOM_GRID, .y = (double) row / ROOM_GRID };
      double room = 2 * MIN (MIN (probe.x, 1 - probe.x), MIN (probe.y, 1 - probe.y));

      for (guint i = 0; i < regions->len; i++)
        room = fmin (room, measure (&probe, regions->pdata[i], 1));
      if (room > most) {
        most = room;
        best = (OrbatSpot){ probe.x, probe.y };
      }
    }
  }
  return best;
}

gboolean
orbat_sketch_can_undo (const OrbatSketch *self)
{
  return self->present > 0;
}

gboolean
orbat_sketch_can_redo (const OrbatSketch *self)
{
  return self->present + 1 < self->versions->len;
}

int
orbat_sketch_undo (OrbatSketch *self)
{
  int subject = get_version (self)->subject;

  orbat_sketch_end_run (self);
  self->present -= orbat_sketch_can_undo (self);
  return subject;
}

int
orbat_sketch_redo (OrbatSketch *self)
{
  self->present += orbat_sketch_can_redo (self);
  return get_version (self)->subject;
}

typedef struct {
  GPtrArray *actions;
  OrbatCampaign *campaign; /* As they leave it. */
  OrbatContext context;
} Step;

/* Takes over @action. A refusal is left for whoever applies the list. */
static void
follow (Step *step, JsonObject *action)
{
  g_autoptr (OrbatOutcome) outcome = orbat_apply (step->campaign, action, &step->context, NULL);

  g_ptr_array_add (step->actions, action);
  if (outcome) {
    orbat_campaign_unref (step->campaign);
    step->campaign = orbat_campaign_ref (outcome->campaign);
  }
}

/* Where two regions have swapped names, one first steps aside. */
static void
list_renames (const Version *version, Step *step)
{
  const OrbatMap *map = version->campaign->map;
  g_autoptr (OrbatMap) before = orbat_map_ref (step->campaign->map);

  for (guint i = 0; i < map->regions->len; i++) {
    const char *name = ((const OrbatRegion *) map->regions->pdata[i])->name;
    const OrbatRegion *origin = orbat_map_find_region (before, version->origins->pdata[i]);
    const OrbatRegion *namesake = orbat_campaign_find_region (step->campaign, name);

    if (!origin || g_str_equal (origin->name, name))
      continue;
    if (namesake && namesake->position != origin->position) {
      g_autofree char *aside = make_name (step->campaign->map, map, name, 1);

      follow (step, orbat_build_rename_region (name, aside));
    }
    origin = step->campaign->map->regions->pdata[origin->position];
    follow (step, orbat_build_rename_region (origin->name, name));
  }
}

/* A region that is already in play changes hands by `hold`. The map then gives it the owner that it
 * began with, since any other would be ignored with a warning. */
static void
list_map_and_holds (const OrbatMap *map, gboolean afresh, Step *step)
{
  g_autoptr (OrbatMap) given = orbat_map_copy (map);
  guint index = step->actions->len;

  follow (step, orbat_build_use_map (map, afresh));
  for (guint i = 0; i < map->regions->len; i++) {
    const OrbatRegion *wanted = map->regions->pdata[i];
    const OrbatRegion *region = orbat_campaign_find_region (step->campaign, wanted->name);

    if (region && !orbat_holder_equal (region->owner, wanted->owner)) {
      orbat_region_set_first (given->regions->pdata[i], region->first);
      g_ptr_array_add (step->actions, orbat_build_hold (wanted->name, wanted->owner, NULL));
    }
  }
  json_object_unref (step->actions->pdata[index]);
  step->actions->pdata[index] = orbat_build_use_map (given, afresh);
}

GPtrArray *
orbat_sketch_list_actions (const OrbatSketch *self, const OrbatCampaign *campaign,
                           const OrbatLibrary *library)
{
  const OrbatMap *map = get_version (self)->campaign->map;
  const Version *first = self->versions->pdata[0];
  GPtrArray *actions = orbat_action_list_new ();
  Step step = { actions, .context.library = library };

  if (!orbat_sketch_can_undo (self))
    return actions;
  if (map->regions->len == 0) {
    if (first->origins->len > 0)
      g_ptr_array_add (actions, orbat_build_remove_map ());
    return actions;
  }

  step.campaign = orbat_campaign_ref (campaign);
  list_renames (get_version (self), &step);
  list_map_and_holds (map, first->origins->len == 0, &step);
  orbat_campaign_unref (step.campaign);
  return actions;
}
