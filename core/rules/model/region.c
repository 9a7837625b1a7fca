/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/region.h"

#include "core/base/copy-funcs.h"
#include "core/base/json.h"

gboolean
orbat_holder_is_nobody (OrbatHolder self)
{
  return !self.force && !*self.alliance;
}

gboolean
orbat_holder_equal (OrbatHolder a, OrbatHolder b)
{
  return a.force == b.force && orbat_same_name (a.alliance, b.alliance);
}

static OrbatHolder
copy_holder (OrbatHolder holder)
{
  return (OrbatHolder){ holder.force, g_strdup (holder.alliance) };
}

static void
set_holder (OrbatHolder *slot, OrbatHolder holder)
{
  char *old = (char *) slot->alliance;

  *slot = copy_holder (holder);
  g_free (old);
}

static void
clear_capture (gpointer data)
{
  OrbatCapture *self = data;

  g_free ((char *) self->from.alliance);
  g_free ((char *) self->to.alliance);
}

static void
release_capture (gpointer capture)
{
  g_atomic_rc_box_release_full (capture, clear_capture);
}

static void
clear_region (gpointer data)
{
  OrbatRegion *self = data;

  g_free (self->name);
  g_free (self->terrain);
  g_free (self->bonus);
  g_free (self->scenario);
  g_free (self->add_ons);
  g_free ((char *) self->first.alliance);
  g_free ((char *) self->owner.alliance);
  g_array_unref (self->neighbours);
  g_ptr_array_unref (self->captures);
}

static void
release_region (gpointer region)
{
  g_atomic_rc_box_release_full (region, clear_region);
}

static gpointer
copy_region (gconstpointer region, gpointer unused)
{
  OrbatRegion *copy = g_atomic_rc_box_dup (sizeof *copy, (gpointer) region);

  copy->name = g_strdup (copy->name);
  copy->terrain = g_strdup (copy->terrain);
  copy->bonus = g_strdup (copy->bonus);
  copy->scenario = g_strdup (copy->scenario);
  copy->add_ons = g_strdup (copy->add_ons);
  copy->first = copy_holder (copy->first);
  copy->owner = copy_holder (copy->owner);
  copy->neighbours = g_array_copy (copy->neighbours);
  copy->captures = g_ptr_array_copy (copy->captures, orbat_share, NULL);
  return copy;
}

void
orbat_region_set_first (OrbatRegion *self, OrbatHolder holder)
{
  set_holder (&self->first, holder);
  set_holder (&self->owner, self->first);
  g_ptr_array_set_size (self->captures, 0);
}

void
orbat_region_capture (OrbatRegion *self, OrbatHolder holder, int week, int battle)
{
  const OrbatCapture *last =
    self->captures->len ? self->captures->pdata[self->captures->len - 1] : NULL;
  OrbatCapture *capture = g_atomic_rc_box_new (OrbatCapture);

  *capture = (OrbatCapture){ last ? MAX (week, last->week) : week, battle,
                             copy_holder (self->owner), copy_holder (holder) };
  g_ptr_array_add (self->captures, capture);
  set_holder (&self->owner, holder);
}

OrbatHolder
orbat_region_get_owner_at (const OrbatRegion *self, int week)
{
  for (guint i = self->captures->len; i-- > 0;) {
    const OrbatCapture *capture = self->captures->pdata[i];

    if (capture->week <= week)
      return capture->to;
  }
  return self->first;
}

/* Where @position is among the region's neighbours, or would go. */
static guint
find_link (const OrbatRegion *self, int position)
{
  guint index = 0;

  while (index < self->neighbours->len && g_array_index (self->neighbours, int, index) < position)
    index++;
  return index;
}

gboolean
orbat_region_touches (const OrbatRegion *self, const OrbatRegion *other)
{
  guint index = find_link (self, other->position);

  return index < self->neighbours->len &&
         g_array_index (self->neighbours, int, index) == other->position;
}

OrbatMap *
orbat_map_new (void)
{
  OrbatMap *self = g_atomic_rc_box_new (OrbatMap);

  *self = (OrbatMap){ g_strdup (""), g_strdup (""), g_ptr_array_new_with_free_func (g_free),
                      g_ptr_array_new_with_free_func (release_region) };
  return self;
}

static OrbatMap *
copy_map (const OrbatMap *self, GCopyFunc for_regions)
{
  OrbatMap *copy = g_atomic_rc_box_new (OrbatMap);

  *copy = (OrbatMap){ g_strdup (self->name), g_strdup (self->picture),
                      g_ptr_array_copy (self->alliances, orbat_copy_text, NULL),
                      g_ptr_array_copy (self->regions, for_regions, NULL) };
  return copy;
}

OrbatMap *
orbat_map_copy (const OrbatMap *self)
{
  return copy_map (self, copy_region);
}

OrbatMap *
orbat_map_copy_for_region (const OrbatMap *self, int position)
{
  OrbatMap *copy = copy_map (self, orbat_share);

  release_region (copy->regions->pdata[position]);
  copy->regions->pdata[position] = copy_region (self->regions->pdata[position], NULL);
  return copy;
}

OrbatMap *
orbat_map_ref (const OrbatMap *self)
{
  return orbat_share (self, NULL);
}

static void
clear_map (gpointer data)
{
  OrbatMap *self = data;

  g_free (self->name);
  g_free (self->picture);
  g_ptr_array_unref (self->alliances);
  g_ptr_array_unref (self->regions);
}

void
orbat_map_unref (OrbatMap *self)
{
  g_atomic_rc_box_release_full (self, clear_map);
}

/* A name is nearly always spelt as on the map, which is far quicker to look for. */
const OrbatRegion *
orbat_map_find_region (const OrbatMap *self, const char *name)
{
  for (int exact = 1; *name && exact >= 0; exact--) {
    for (guint i = 0; i < self->regions->len; i++) {
      const OrbatRegion *region = self->regions->pdata[i];

      if (exact ? g_str_equal (region->name, name) : orbat_same_name (region->name, name))
        return region;
    }
  }
  return NULL;
}

OrbatRegion *
orbat_map_add_region (OrbatMap *self, const char *name)
{
  OrbatRegion *region = g_atomic_rc_box_new (OrbatRegion);

  *region = (OrbatRegion){ .position = (int) self->regions->len,
                           .name = g_strdup (name),
                           .terrain = g_strdup (""),
                           .bonus = g_strdup (""),
                           .scenario = g_strdup (""),
                           .add_ons = g_strdup (""),
                           .value = 1,
                           .x = ORBAT_UNPLACED,
                           .y = ORBAT_UNPLACED,
                           .neighbours = g_array_new (FALSE, FALSE, sizeof (int)),
                           .captures = g_ptr_array_new_with_free_func (release_capture) };
  orbat_region_set_first (region, ORBAT_NOBODY);
  g_ptr_array_add (self->regions, region);
  return region;
}

void
orbat_map_remove_region (OrbatMap *self, int position)
{
  for (guint i = 0; i < self->regions->len; i++)
    orbat_map_set_link (self, (int) i, position, FALSE);
  g_ptr_array_remove_index (self->regions, (guint) position);

  for (guint i = 0; i < self->regions->len; i++) {
    OrbatRegion *region = self->regions->pdata[i];

    region->position = (int) i;
    for (guint j = find_link (region, position); j < region->neighbours->len; j++)
      g_array_index (region->neighbours, int, j)--;
  }
}

void
orbat_map_set_link (OrbatMap *self, int a, int b, gboolean linked)
{
  OrbatRegion *ends[] = { self->regions->pdata[a], self->regions->pdata[b] };

  if (a == b || orbat_region_touches (ends[0], ends[1]) == (linked != FALSE))
    return;

  for (int i = 0; i < 2; i++) {
    int other = ends[1 - i]->position;

    if (linked)
      g_array_insert_val (ends[i]->neighbours, find_link (ends[i], other), other);
    else
      g_array_remove_index (ends[i]->neighbours, find_link (ends[i], other));
  }
}

void
orbat_map_add_alliance (OrbatMap *self, const char *name)
{
  if (*name &&
      !g_ptr_array_find_with_equal_func (self->alliances, name, (GEqualFunc) orbat_same_name, NULL))
    g_ptr_array_add (self->alliances, g_strdup (name));
}
