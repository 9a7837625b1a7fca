/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/ownership.h"

#include "core/rules/model/standings.h"

#define REGION(i) ((const OrbatRegion *) self->map->regions->pdata[i])

gboolean
orbat_campaign_has_map (const OrbatCampaign *self)
{
  return self->map->regions->len > 0;
}

gboolean
orbat_campaign_is_scored_by_map (const OrbatCampaign *self)
{
  return self->settings[ORBAT_SETTING_SCORING] == ORBAT_SCORING_MAP;
}

gboolean
orbat_campaign_can_draw_map (const OrbatCampaign *self)
{
  return orbat_campaign_has_map (self) || orbat_campaign_uses_territory (self);
}

const OrbatRegion *
orbat_campaign_find_region (const OrbatCampaign *self, const char *name)
{
  return orbat_map_find_region (self->map, name);
}

gboolean
orbat_campaign_is_held_by_alliances (const OrbatCampaign *self)
{
  for (guint i = 0; i < self->map->regions->len; i++)
    if (*REGION (i)->owner.alliance)
      return TRUE;
  return self->map->alliances->len > 0;
}

OrbatHolder
orbat_campaign_get_holder (const OrbatCampaign *self, const OrbatForce *force)
{
  if (*force->alliance && orbat_campaign_is_held_by_alliances (self))
    return (OrbatHolder){ 0, force->alliance };
  return (OrbatHolder){ force->id, "" };
}

gboolean
orbat_holder_includes (OrbatHolder self, const OrbatForce *force)
{
  return *self.alliance ? orbat_same_name (self.alliance, force->alliance)
                        : self.force == force->id;
}

static void
add_holder (GArray *holders, OrbatHolder holder)
{
  for (guint i = 0; i < holders->len; i++)
    if (orbat_holder_equal (g_array_index (holders, OrbatHolder, i), holder))
      return;
  if (!orbat_holder_is_nobody (holder))
    g_array_append_val (holders, holder);
}

GArray *
orbat_campaign_list_holders (const OrbatCampaign *self)
{
  GArray *holders = g_array_new (FALSE, FALSE, sizeof (OrbatHolder));

  for (guint i = 0; i < self->map->alliances->len; i++)
    add_holder (holders, (OrbatHolder){ 0, self->map->alliances->pdata[i] });
  for (guint i = 0; i < self->forces->len; i++) {
    const OrbatForce *force = self->forces->pdata[i];

    if (!force->retired)
      add_holder (holders, orbat_campaign_get_holder (self, force));
  }
  for (guint i = 0; i < self->map->regions->len; i++) {
    add_holder (holders, REGION (i)->first);
    for (guint j = 0; j < REGION (i)->captures->len; j++)
      add_holder (holders, ((const OrbatCapture *) REGION (i)->captures->pdata[j])->to);
  }
  return holders;
}

static const OrbatForce *
find_first_force (const OrbatCampaign *self, OrbatHolder holder)
{
  for (guint i = 0; i < self->forces->len; i++)
    if (orbat_holder_includes (holder, self->forces->pdata[i]))
      return self->forces->pdata[i];
  return NULL;
}

const char *
orbat_campaign_name_holder (const OrbatCampaign *self, OrbatHolder holder)
{
  const OrbatForce *force = find_first_force (self, holder);

  if (!force)
    return holder.alliance;
  return holder.force ? force->name : force->alliance;
}

int
orbat_campaign_get_holder_colour (const OrbatCampaign *self, OrbatHolder holder)
{
  const OrbatForce *force = find_first_force (self, holder);
  g_autoptr (GArray) holders = NULL;
  int colour = 0;

  if (force || orbat_holder_is_nobody (holder))
    return force ? force->colour : -1;

  /* Alliances without forces take the colours after those of the forces. */
  for (guint i = 0; i < self->forces->len; i++)
    colour = MAX (colour, ((const OrbatForce *) self->forces->pdata[i])->colour + 1);
  holders = orbat_campaign_list_holders (self);
  for (guint i = 0; i < holders->len; i++) {
    if (orbat_holder_equal (g_array_index (holders, OrbatHolder, i), holder))
      break;
    colour += !find_first_force (self, g_array_index (holders, OrbatHolder, i));
  }
  return colour;
}

GPtrArray *
orbat_campaign_list_held (const OrbatCampaign *self, OrbatHolder holder)
{
  GPtrArray *regions = g_ptr_array_new ();

  for (guint i = 0; i < self->map->regions->len; i++)
    if (orbat_holder_equal (REGION (i)->owner, holder))
      g_ptr_array_add (regions, (gpointer) REGION (i));
  return regions;
}

int
orbat_campaign_sum_held (const OrbatCampaign *self, OrbatHolder holder)
{
  int sum = 0;

  for (guint i = 0; i < self->map->regions->len; i++)
    if (orbat_holder_equal (REGION (i)->owner, holder))
      sum += REGION (i)->value;
  return sum;
}

GPtrArray *
orbat_campaign_list_ground (const OrbatCampaign *self, const OrbatForce *force)
{
  GPtrArray *regions = g_ptr_array_new ();

  for (guint i = 0; i < self->map->regions->len; i++)
    if (orbat_holder_includes (REGION (i)->owner, force))
      g_ptr_array_add (regions, (gpointer) REGION (i));
  return regions;
}

static gboolean
reaches (GPtrArray *ground, const OrbatRegion *region)
{
  gboolean touches = ground->len == 0;

  for (guint i = 0; !touches && i < ground->len; i++)
    touches = orbat_region_touches (region, ground->pdata[i]);
  return touches && !g_ptr_array_find (ground, region, NULL);
}

gboolean
orbat_campaign_is_in_reach (const OrbatCampaign *self, const OrbatForce *force,
                            const OrbatRegion *region)
{
  g_autoptr (GPtrArray) ground = orbat_campaign_list_ground (self, force);

  return reaches (ground, region);
}

GPtrArray *
orbat_campaign_list_in_reach (const OrbatCampaign *self, const OrbatForce *force)
{
  g_autoptr (GPtrArray) ground = orbat_campaign_list_ground (self, force);
  GPtrArray *regions = g_ptr_array_new ();

  for (guint i = 0; i < self->map->regions->len; i++)
    if (reaches (ground, REGION (i)))
      g_ptr_array_add (regions, (gpointer) REGION (i));
  return regions;
}

GPtrArray *
orbat_campaign_list_region_battles (const OrbatCampaign *self, const OrbatRegion *region)
{
  GPtrArray *battles = g_ptr_array_new ();

  for (guint i = 0; i < self->battles->len; i++) {
    const OrbatBattle *battle = self->battles->pdata[i];

    if (battle->state != ORBAT_BATTLE_CANCELLED && g_str_equal (battle->region, region->name))
      g_ptr_array_add (battles, (gpointer) battle);
  }
  return battles;
}

gboolean
orbat_campaign_is_on_side (const OrbatCampaign *self, const OrbatBattle *battle, int side,
                           OrbatHolder holder)
{
  for (guint i = 0; i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];

    if (party->side == side &&
        orbat_holder_includes (holder, orbat_campaign_get_force (self, party->force)))
      return TRUE;
  }
  return FALSE;
}
