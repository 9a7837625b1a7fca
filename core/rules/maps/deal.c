/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The patches grow from homes that lie far apart, each by a region of the same worth at each step.
 * Of many tries, the one with the largest and most evenly placed patches is kept. */

#include "core/rules/maps/deal.h"

#include <math.h>
#include <string.h>

#include "core/base/json.h"

#define TRIES 120
#define NOBODY (-1)

typedef struct {
  int value;
  int kind; /* The first region that is worth the same. */
  GArray *links;
} Ground;

typedef struct {
  int n;
  int n_owners;
  Ground *ground;
  int *owner;
  GRand *rand;
} Deal;

#define LINK(ground, i) g_array_index ((ground)->links, int, i)

GPtrArray *
orbat_campaign_list_holders (const OrbatCampaign *self, OrbatHolders holders)
{
  GPtrArray *owners = g_ptr_array_new_with_free_func ((GDestroyNotify) json_node_unref);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->forces->len; i++) {
    const OrbatForce *force = self->forces->pdata[i];

    if (force->retired)
      continue;
    if (holders == ORBAT_HELD_BY_FORCES || !*force->alliance)
      g_ptr_array_add (owners, json_node_init_int (json_node_alloc (), force->id));
    else if (g_hash_table_add (seen, orbat_fold_name (force->alliance)))
      g_ptr_array_add (owners, json_node_init_string (json_node_alloc (), force->alliance));
  }
  return owners;
}

OrbatHolders
orbat_campaign_suggest_holders (const OrbatCampaign *self)
{
  g_autoptr (GPtrArray) owners = orbat_campaign_list_holders (self, ORBAT_HELD_BY_SIDES);

  for (guint i = 0; i < owners->len; i++)
    if (!orbat_json_is_text (owners->pdata[i]))
      return ORBAT_HELD_BY_FORCES;
  return owners->len >= 2 ? ORBAT_HELD_BY_SIDES : ORBAT_HELD_BY_FORCES;
}

static gboolean
is_worth_the_same (JsonObject *a, JsonObject *b)
{
  return orbat_json_get_int (a, "value", 1) == orbat_json_get_int (b, "value", 1) &&
         orbat_json_get_int (a, "supply", 0) == orbat_json_get_int (b, "supply", 0) &&
         orbat_json_get_int (a, "rp", 0) == orbat_json_get_int (b, "rp", 0) &&
         !*orbat_json_get_text (a, "bonus", "") == !*orbat_json_get_text (b, "bonus", "");
}

static void
link_to (Ground *ground, int other)
{
  for (guint i = 0; i < ground->links->len; i++)
    if (LINK (ground, i) == other)
      return;
  g_array_append_val (ground->links, other);
}

static Ground *
survey (JsonObject *map, int n)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Ground *ground = g_new0 (Ground, n);

  for (int i = 0; i < n; i++) {
    JsonObject *region = orbat_json_get_object_item (map, "regions", i);

    ground[i].value = orbat_json_get_int (region, "value", 1);
    ground[i].links = g_array_new (FALSE, FALSE, sizeof (int));
    while (!is_worth_the_same (region, orbat_json_get_object_item (map, "regions", ground[i].kind)))
      ground[i].kind++;
    g_hash_table_insert (by_name, orbat_fold_name (orbat_json_get_text (region, "name", "")),
                         &ground[i]);
  }

  for (int i = 0; i < n; i++) {
    g_autoptr (GPtrArray) names =
      orbat_json_dup_texts (orbat_json_get_object_item (map, "regions", i), "neighbours");

    for (guint j = 0; j < names->len; j++) {
      g_autofree char *name = orbat_fold_name (names->pdata[j]);
      Ground *other = g_hash_table_lookup (by_name, name);

      if (other && other != &ground[i]) {
        link_to (&ground[i], (int) (other - ground));
        link_to (other, i);
      }
    }
  }
  return ground;
}

static int
count_links_to (const Deal *deal, int region, int owner)
{
  const Ground *ground = &deal->ground[region];
  int count = 0;

  for (guint i = 0; i < ground->links->len; i++)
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
    const Ground *ground = &deal->ground[queue[head]];

    for (guint i = 0; i < ground->links->len; i++) {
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

      if (deal->owner[i] != NOBODY || deal->ground[i].kind != kind || !deal->ground[i].links->len)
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
    int kind = deal->ground[(first + i) % deal->n].kind;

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
        free_value += deal->owner[i] == NOBODY ? deal->ground[i].value : 0;
      }
    }
    if (!targets)
      return -INFINITY;
    least = MIN (least, free_value);
    most = MAX (most, free_value);
  }
  return 1 / (1 + (most - least) + 1.0 / (1 + inner_links));
}

guint
orbat_map_deal (JsonObject *map, GPtrArray *owners, guint32 seed)
{
  int n = (int) orbat_json_get_length (map, "regions");
  int n_owners = (int) owners->len;
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autofree Ground *ground = survey (map, n);
  g_autofree int *owner = g_new (int, n);
  g_autofree int *kept = NULL;
  Deal deal = { n, n_owners, ground, owner, rand };
  /* Two sides meet at once; among more, there is free ground to race for. */
  int wanted = n_owners < 2 ? 0 : MAX (1, (n - n / (n_owners == 2 ? 6 : 4)) / n_owners);
  int share = 0;
  double best = 0;

  for (int try = 0; try < TRIES && n > 0; try++) {
    int size = 0;
    double merit;

    for (int i = 0; i < n; i++)
      owner[i] = NOBODY;
    while (size < wanted && grow_somehow (&deal, size == 0))
      size++;

    merit = size ? size + rate (&deal) : 0;
    if (merit > best) {
      best = merit;
      share = size;
      g_free (kept);
      kept = g_memdup2 (owner, n * sizeof (int));
    }
  }

  for (int i = 0; i < n; i++) {
    JsonObject *region = orbat_json_get_object_item (map, "regions", i);

    if (kept && kept[i] != NOBODY)
      json_object_set_member (region, "owner", json_node_copy (owners->pdata[kept[i]]));
    else
      json_object_set_null_member (region, "owner");
    g_array_unref (ground[i].links);
  }
  return share;
}
