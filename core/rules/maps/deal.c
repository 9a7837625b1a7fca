/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The patches grow from homes that lie far apart, each by a region of the same worth at each step.
 * Of many tries, the one with the largest and most evenly placed patches is kept. */

#include "config.h"

#include "core/rules/maps/deal.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "core/base/json.h"

#define TRIES 120
#define NOBODY (-1)

typedef struct {
  int n;
  int n_owners;
  OrbatRegion **regions;
  int *kind;  /* For each region, the first that is worth the same. */
  int *owner; /* For each region, a place among the holders, or NOBODY. */
  GRand *rand;
} Deal;

#define LINK(region, i) g_array_index ((region)->neighbours, int, i)

GArray *
orbat_campaign_list_contenders (const OrbatCampaign *self, OrbatHeldBy held_by)
{
  GArray *holders = g_array_new (FALSE, FALSE, sizeof (OrbatHolder));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->forces->len; i++) {
    const OrbatForce *force = self->forces->pdata[i];

    if (force->retired)
      continue;
    if (held_by == ORBAT_HELD_BY_FORCES || !*force->alliance)
      g_array_append_vals (holders, &(OrbatHolder){ force->id, "" }, 1);
    else if (g_hash_table_add (seen, orbat_fold_name (force->alliance)))
      g_array_append_vals (holders, &(OrbatHolder){ 0, force->alliance }, 1);
  }
  return holders;
}

OrbatHeldBy
orbat_campaign_suggest_held_by (const OrbatCampaign *self)
{
  g_autoptr (GArray) sides = orbat_campaign_list_contenders (self, ORBAT_HELD_BY_SIDES);

  for (guint i = 0; i < sides->len; i++)
    if (g_array_index (sides, OrbatHolder, i).force)
      return ORBAT_HELD_BY_FORCES;
  return sides->len >= 2 ? ORBAT_HELD_BY_SIDES : ORBAT_HELD_BY_FORCES;
}

static gboolean
is_worth_the_same (const OrbatRegion *a, const OrbatRegion *b)
{
  return a->value == b->value && a->supply == b->supply && a->rp == b->rp &&
         !*a->bonus == !*b->bonus;
}

static int
count_links_to (const Deal *deal, int region, int owner)
{
  const OrbatRegion *ground = deal->regions[region];
  int count = 0;

  for (guint i = 0; i < ground->neighbours->len; i++)
    count += deal->owner[LINK (ground, i)] == owner;
  return count;
}

/* Lowers each of @hops to the number of links from @home. */
static void
spread (const Deal *deal, int home, int *hops)
{
  g_autofree int *queue = g_new (int, deal->n);
  int length = 1;

  queue[0] = home;
  hops[home] = 0;
  for (int head = 0; head < length; head++) {
    const OrbatRegion *ground = deal->regions[queue[head]];

    for (guint i = 0; i < ground->neighbours->len; i++) {
      if (hops[LINK (ground, i)] > hops[queue[head]] + 1) {
        hops[LINK (ground, i)] = hops[queue[head]] + 1;
        queue[length++] = LINK (ground, i);
      }
    }
  }
}

/* Gives each owner one more region of @kind, or else changes nothing. A home is as far as may be
 * from the others; a later region is as deep as may be in its owner's patch. */
static gboolean
grow (Deal *deal, int kind, gboolean homes)
{
  g_autofree int *before = g_memdup2 (deal->owner, deal->n * sizeof (int));
  g_autofree int *hops = g_new (int, deal->n);

  for (int i = 0; i < deal->n; i++)
    hops[i] = deal->n;

  for (int owner = 0; owner < deal->n_owners; owner++) {
    int chosen = NOBODY;
    double best = 0;

    for (int i = 0; i < deal->n; i++) {
      double merit;

      if (deal->owner[i] != NOBODY || deal->kind[i] != kind || !deal->regions[i]->neighbours->len)
        continue;
      merit = homes ? hops[i] : count_links_to (deal, i, owner);
      merit += merit ? g_rand_double_range (deal->rand, 0, 1.3) : 0;
      if (merit > best) {
        best = merit;
        chosen = i;
      }
    }

    if (chosen == NOBODY) {
      memcpy (deal->owner, before, deal->n * sizeof (int));
      return FALSE;
    }
    deal->owner[chosen] = owner;
    if (homes)
      spread (deal, chosen, hops);
  }
  return TRUE;
}

/* Tries each kind of region once, from a random one on. */
static gboolean
grow_somehow (Deal *deal, gboolean homes)
{
  g_autofree gboolean *tried = g_new0 (gboolean, deal->n);
  int first = g_rand_int_range (deal->rand, 0, deal->n);

  for (int i = 0; i < deal->n; i++) {
    int kind = deal->kind[(first + i) % deal->n];

    if (!tried[kind] && grow (deal, kind, homes))
      return TRUE;
    tried[kind] = TRUE;
  }
  return FALSE;
}

/* From 0 to 1: higher where the owners have the same value of free ground in reach, and their
 * patches are compact. It is negative if one of them has nothing to attack. */
static double
rate (const Deal *deal)
{
  int least = G_MAXINT, most = 0, inner_links = 0;

  for (int owner = 0; owner < deal->n_owners; owner++) {
    int targets = 0, free_value = 0;

    for (int i = 0; i < deal->n; i++) {
      int links = count_links_to (deal, i, owner);

      if (deal->owner[i] == owner) {
        inner_links += links;
      } else if (links) {
        targets++;
        free_value += deal->owner[i] == NOBODY ? deal->regions[i]->value : 0;
      }
    }
    if (!targets)
      return -INFINITY;
    least = MIN (least, free_value);
    most = MAX (most, free_value);
  }
  return 1 / (1 + (most - least) + 1.0 / (1 + inner_links));
}

int
orbat_map_deal (OrbatMap *map, GArray *holders, guint32 seed)
{
  int n = (int) map->regions->len;
  int n_owners = (int) holders->len;
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autofree int *kind = g_new0 (int, n);
  g_autofree int *owner = g_new (int, n);
  Deal deal = { n, n_owners, (OrbatRegion **) map->regions->pdata, kind, owner, rand };
  /* Two sides meet at once; among more, there is free ground to race for. */
  int wanted = n_owners < 2 ? 0 : MAX (1, (n - n / (n_owners == 2 ? 6 : 4)) / n_owners);
  int share = 0;
  double best = 0;

  g_ptr_array_set_size (map->alliances, 0);
  for (int i = 0; i < n_owners; i++)
    orbat_map_add_alliance (map, g_array_index (holders, OrbatHolder, i).alliance);
  for (int i = 0; i < n; i++) {
    orbat_region_set_first (deal.regions[i], ORBAT_NOBODY);
    while (!is_worth_the_same (deal.regions[i], deal.regions[kind[i]]))
      kind[i]++;
  }

  for (int try = 0; try < TRIES && n > 0; try++) {
    int size = 0;
    double merit;

    for (int i = 0; i < n; i++)
      owner[i] = NOBODY;
    while (size < wanted && grow_somehow (&deal, size == 0))
      size++;

    merit = size ? size + rate (&deal) : 0;
    if (merit <= best)
      continue;
    best = merit;
    share = size;
    for (int i = 0; i < n; i++)
      orbat_region_set_first (deal.regions[i], owner[i] == NOBODY
                                                 ? ORBAT_NOBODY
                                                 : g_array_index (holders, OrbatHolder, owner[i]));
  }
  return share;
}

char *
orbat_map_describe_deal (const OrbatMap *map, GArray *holders)
{
  int share = 0, value = 0;

  if (holders->len < 2)
    return g_strdup (_ ("Nobody starts with ground: there are not yet two to share it."));

  for (guint i = 0; i < map->regions->len; i++) {
    const OrbatRegion *region = map->regions->pdata[i];

    if (orbat_holder_equal (region->first, g_array_index (holders, OrbatHolder, 0))) {
      share++;
      value += region->value;
    }
  }
  if (!share)
    return g_strdup_printf (
      /* Translators: the number of forces or alliances, which is 2 or more. */
      _ ("Nobody starts with ground: this map has no equal shares for %u."), holders->len);
  return g_strdup_printf (ngettext ("Each starts with %d region, worth %d.",
                                    "Each starts with %d regions, worth %d.", share),
                          share, value);
}

GPtrArray *
orbat_map_to_actions (const OrbatMap *map, const OrbatCampaign *campaign, gboolean scored)
{
  GPtrArray *actions = orbat_action_list_new ();

  g_ptr_array_add (actions, orbat_build_use_map (map, TRUE));
  if (scored && !orbat_campaign_is_scored_by_map (campaign))
    g_ptr_array_add (actions, orbat_build_set (ORBAT_SETTING_SCORING, ORBAT_SCORING_MAP));
  return actions;
}
