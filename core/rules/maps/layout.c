/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each two regions are drawn towards a distance that matches the number of links between them, by
 * ever smaller steps: "Graph Drawing by Stochastic Gradient Descent" (Zheng, Pawar and Goodman). */

#include "core/rules/maps/layout.h"

#include <math.h>
#include <string.h>

#define STEPS 30
#define MAX_TRIES 12
#define PAIRS_TO_TRY 3000 /* A map with more pairs of regions than this gets only one try. */
#define MARGIN 0.1

typedef struct {
  guint a, b;
  int hops;
} Pair;

static gboolean
is_placed (const OrbatSpot *spot)
{
  return spot->x >= 0;
}

static double
measure (OrbatSpot a, OrbatSpot b)
{
  return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* Every two regions, and the fewest links from one to the other. Two that nothing joins count as
 * far apart as any that are joined, and at least two links. */
static GArray *
list_pairs (guint n, const guint8 *linked)
{
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (Pair));
  g_autofree guint *queue = g_new (guint, n);
  int longest = 2;

  for (guint from = 0; from < n; from++) {
    g_autofree int *hops = g_new0 (int, n);
    guint length = 1;

    queue[0] = from;
    for (guint head = 0; head < length && length < n; head++) {
      guint at = queue[head];

      for (guint to = 0; to < n; to++) {
        if (to != from && !hops[to] && (linked[at * n + to] || linked[to * n + at])) {
          hops[to] = hops[at] + 1;
          longest = MAX (longest, hops[to]);
          queue[length++] = to;
        }
      }
    }
    for (guint to = from + 1; to < n; to++)
      g_array_append_vals (pairs, &(Pair){ from, to, hops[to] }, 1);
  }

  for (guint i = 0; i < pairs->len; i++)
    if (!g_array_index (pairs, Pair, i).hops)
      g_array_index (pairs, Pair, i).hops = longest;
  return pairs;
}

static void
shuffle (GArray *pairs, GRand *rand)
{
  Pair *all = (Pair *) pairs->data;

  for (guint i = pairs->len; i > 1; i--) {
    guint other = g_rand_int (rand) % i;
    Pair last = all[i - 1];

    all[i - 1] = all[other];
    all[other] = last;
  }
}

static void
relax (OrbatSpot *spots, const OrbatSpot *given, guint n, GArray *pairs, GRand *rand)
{
  double link = 0.85 / sqrt (n);

  for (guint i = 0; i < n; i++) {
    spots[i] = given[i];
    if (!is_placed (&given[i])) {
      spots[i].x = g_rand_double (rand);
      spots[i].y = g_rand_double (rand);
    }
  }

  shuffle (pairs, rand);
  for (int step = 0; step < STEPS; step++) {
    double rate = n * n * pow (0.05 / (n * n), step / (STEPS - 1.0));

    for (guint i = 0; i < pairs->len; i++) {
      Pair pair = g_array_index (pairs, Pair, i);
      OrbatSpot *a = &spots[pair.a], *b = &spots[pair.b];
      double distance = MAX (measure (*a, *b), 1e-9);
      double pull =
        MIN (1, rate / (pair.hops * pair.hops)) * (distance - pair.hops * link) / distance / 2;
      OrbatSpot move = { (b->x - a->x) * pull, (b->y - a->y) * pull };

      if (!is_placed (&given[pair.a]))
        *a = (OrbatSpot){ a->x + move.x, a->y + move.y };
      if (!is_placed (&given[pair.b]))
        *b = (OrbatSpot){ b->x - move.x, b->y - move.y };
    }
  }
}

/* Turns the spots so that they lie lengthwise across the map, and stretches them to fill it. */
static void
fill_map (OrbatSpot *spots, guint n)
{
  OrbatSpot mean = { 0, 0 }, low = { INFINITY, INFINITY }, high = { -INFINITY, -INFINITY };
  double wider = 0, slant = 0, angle, height;

  for (guint i = 0; i < n; i++)
    mean = (OrbatSpot){ mean.x + spots[i].x / n, mean.y + spots[i].y / n };
  for (guint i = 0; i < n; i++) {
    double x = spots[i].x - mean.x, y = spots[i].y - mean.y;

    wider += x * x - y * y;
    slant += 2 * x * y;
  }

  angle = atan2 (slant, wider) / 2;
  for (guint i = 0; i < n; i++) {
    spots[i] = (OrbatSpot){ spots[i].x * cos (angle) + spots[i].y * sin (angle),
                            spots[i].y * cos (angle) - spots[i].x * sin (angle) };
    low = (OrbatSpot){ MIN (low.x, spots[i].x), MIN (low.y, spots[i].y) };
    high = (OrbatSpot){ MAX (high.x, spots[i].x), MAX (high.y, spots[i].y) };
  }

  /* A chain of regions stays nearly straight. */
  height = MAX (high.y - low.y, (high.x - low.x) / 3);
  for (guint i = 0; i < n; i++) {
    double room = 1 - 2 * MAX (MARGIN, 0.5 / n);

    spots[i].x = 0.5 + room * (spots[i].x - (low.x + high.x) / 2) / MAX (high.x - low.x, 1e-9);
    spots[i].y = 0.5 + room * (spots[i].y - (low.y + high.y) / 2) / MAX (height, 1e-9);
  }
}

static gboolean
is_clear (const OrbatSpot *spots, guint n, OrbatSpot place, double gap)
{
  for (guint i = 0; i < n; i++)
    if (is_placed (&spots[i]) && measure (spots[i], place) < gap)
      return FALSE;
  return TRUE;
}

/* Gives each of @spots that has no place the first clear one on a spiral from where it is @wanted.
 * So small a gap always leaves room. */
static void
settle (OrbatSpot *spots, const OrbatSpot *wanted, guint n)
{
  double gap = 0.4 / sqrt (n);

  for (guint i = 0; i < n; i++) {
    for (int turn = 0; !is_placed (&spots[i]); turn++) {
      double radius = gap / 3 * sqrt (turn);
      OrbatSpot place = {
        CLAMP (CLAMP (wanted[i].x, 0, 1) + radius * cos (turn * 2.4), MARGIN / 2, 1 - MARGIN / 2),
        CLAMP (CLAMP (wanted[i].y, 0, 1) + radius * sin (turn * 2.4), MARGIN / 2, 1 - MARGIN / 2),
      };

      if (radius > 2 || is_clear (spots, n, place, gap))
        spots[i] = place;
    }
  }
}

static gboolean
parts (OrbatSpot from, OrbatSpot to, OrbatSpot a, OrbatSpot b)
{
  double dx = to.x - from.x, dy = to.y - from.y;

  return (dx * (a.y - from.y) - dy * (a.x - from.x)) * (dx * (b.y - from.y) - dy * (b.x - from.x)) <
         -1e-12;
}

/* The crossings of links, and a fraction that grows with their length. */
static double
rate_tangle (const OrbatSpot *spots, GArray *pairs)
{
  g_autoptr (GPtrArray) links = g_ptr_array_new ();
  double tangle = 0;

  for (guint i = 0; i < pairs->len; i++)
    if (g_array_index (pairs, Pair, i).hops == 1)
      g_ptr_array_add (links, &g_array_index (pairs, Pair, i));

  for (guint i = 0; i < links->len; i++) {
    const Pair *link = links->pdata[i];
    OrbatSpot a = spots[link->a], b = spots[link->b];

    tangle += measure (a, b) / 2 / links->len;
    for (guint j = 0; j < i; j++) {
      const Pair *other = links->pdata[j];

      tangle += parts (a, b, spots[other->a], spots[other->b]) &&
                parts (spots[other->a], spots[other->b], a, b);
    }
  }
  return tangle;
}

void
orbat_lay_out_spots (OrbatSpot *spots, guint n, const guint8 *linked)
{
  g_autofree OrbatSpot *given = g_memdup2 (spots, n * sizeof *spots);
  g_autofree OrbatSpot *wanted = g_new0 (OrbatSpot, n);
  g_autoptr (GArray) pairs = NULL;
  g_autoptr (GRand) rand = NULL;
  double least = INFINITY;
  guint placed = 0, tries;

  for (guint i = 0; i < n; i++)
    placed += is_placed (&spots[i]);
  if (placed == n)
    return;

  pairs = list_pairs (n, linked);
  rand = g_rand_new_with_seed (1);
  tries = CLAMP (PAIRS_TO_TRY / (pairs->len + 1), 1, MAX_TRIES);
  for (guint i = 0; i < tries; i++) {
    g_autofree OrbatSpot *tried = g_memdup2 (given, n * sizeof *spots);
    double tangle;

    relax (wanted, given, n, pairs, rand);
    if (!placed)
      fill_map (wanted, n);
    settle (tried, wanted, n);
    tangle = tries > 1 ? rate_tangle (tried, pairs) : 0;
    if (tangle < least) {
      least = tangle;
      memcpy (spots, tried, n * sizeof *spots);
    }
  }
}
