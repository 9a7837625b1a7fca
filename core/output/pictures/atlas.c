/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/pictures/atlas.h"

#include <math.h>

#include "core/rules/season/season.h"

#define RELIEF_SPAN 3.0
#define RAGGEDNESS 2.4

OrbatHex
orbat_hex_step (OrbatHex hex, int side)
{
  static const OrbatHex steps[] = {
    { 1, 0 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { 0, -1 }, { 1, -1 }
  };

  return (OrbatHex){ hex.q + steps[side].q, hex.r + steps[side].r };
}

int
orbat_hex_distance (OrbatHex a, OrbatHex b)
{
  return (ABS (a.q - b.q) + ABS (a.r - b.r) + ABS (a.q + a.r - b.q - b.r)) / 2;
}

OrbatMapPoint
orbat_hex_locate (OrbatHex hex)
{
  return (OrbatMapPoint){ hex.q * sqrt (3) / 2, hex.r + hex.q / 2.0 };
}

static double
scatter (OrbatHex hex)
{
  guint32 bits = (guint32) hex.q * 0x9e3779b1U + (guint32) hex.r * 0x85ebca77U + 0x27d4eb2fU;

  bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
  bits = (bits ^ (bits >> 12)) * 0x297a2d39U;
  return (bits >> 16) / 65536.0;
}

double
orbat_hex_relief (OrbatHex hex, int layer)
{
  OrbatMapPoint point = orbat_hex_locate (hex);
  double x = point.x / RELIEF_SPAN + layer * 100.5;
  double y = point.y / RELIEF_SPAN;
  double relief = 0;

  for (int corner = 0; corner < 4; corner++) {
    OrbatHex post = { (int) floor (x) + corner % 2, (int) floor (y) + corner / 2 };

    relief += scatter (post) * (1 - fabs (x - post.q)) * (1 - fabs (y - post.r));
  }
  return relief;
}

typedef struct {
  OrbatHex hex;
  double cost;
} Candidate;

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  const Candidate *a = first;
  const Candidate *b = second;

  return (a->cost > b->cost) - (a->cost < b->cost);
}

/* At least @count centres of provinces, from the middle out, so that any number of them make a
 * landscape-shaped continent; the first twelve lie four by three. The sort is stable, which keeps
 * the order the same whatever @count is. */
static GArray *
list_centres (guint count)
{
  const int radius = ORBAT_PROVINCE_RADIUS;
  GArray *centres = g_array_new (FALSE, FALSE, sizeof (Candidate));
  int reach = (int) sqrt (count) + 3;

  for (int row = -reach; row <= reach; row++) {
    for (int column = -reach; column <= reach; column++) {
      int across = 4 * column + 2 * row - 1;
      Candidate centre = {
        { column * (2 * radius + 1) + row * radius, row * (radius + 1) - column * radius },
        across * across + 24 * row * row - 6 * row,
      };

      g_array_append_val (centres, centre);
    }
  }
  g_array_sort (centres, compare_candidates);
  return centres;
}

/* The province's hexes, nearest its home first, with rough ground counting as further. */
static GArray *
list_hexes (OrbatHex centre, OrbatHex home)
{
  GArray *hexes = g_array_new (FALSE, FALSE, sizeof (Candidate));
  OrbatMapPoint from = orbat_hex_locate (home);

  for (int q = -ORBAT_PROVINCE_RADIUS; q <= ORBAT_PROVINCE_RADIUS; q++) {
    for (int r = -ORBAT_PROVINCE_RADIUS; r <= ORBAT_PROVINCE_RADIUS; r++) {
      OrbatHex hex = { centre.q + q, centre.r + r };
      OrbatMapPoint to = orbat_hex_locate (hex);
      Candidate candidate = { hex, hypot ((to.x - from.x) * 0.8, to.y - from.y) +
                                     RAGGEDNESS * orbat_hex_relief (hex, 0) };

      if (orbat_hex_distance (hex, centre) <= ORBAT_PROVINCE_RADIUS &&
          orbat_hex_distance (hex, home) > 0)
        g_array_append_val (hexes, candidate);
    }
  }
  g_array_sort (hexes, compare_candidates);
  return hexes;
}

static gboolean
touches (OrbatHex hex, const OrbatHex *others, int count)
{
  for (int i = count - 1; i >= 0; i--) {
    if (orbat_hex_distance (hex, others[i]) == 1)
      return TRUE;
  }
  return FALSE;
}

static void
survey (OrbatProvince *province)
{
  /* A home lies north of the centre, which leaves room for a label beneath its land. */
  OrbatHex home = orbat_hex_step (province->centre, 3 + (int) (3 * scatter (province->centre)));
  g_autoptr (GArray) open = list_hexes (province->centre, home);

  province->hexes[0] = home;
  for (int taken = 1; taken < ORBAT_PROVINCE_HEXES; taken++) {
    guint next = 0;

    while (!touches (g_array_index (open, Candidate, next).hex, province->hexes, taken))
      next++;
    province->hexes[taken] = g_array_index (open, Candidate, next).hex;
    g_array_remove_index (open, next);
  }
}

int
orbat_find_round_step (int total, int steps)
{
  int step = 1;

  for (int i = 0; (gint64) step * steps < total; i++)
    step = i % 3 == 1 ? step / 2 * 5 : step * 2;
  return step;
}

int
orbat_find_marked_week (const OrbatCampaign *campaign)
{
  for (int week = campaign->week; week > 0; week--) {
    for (guint i = 0; i < campaign->forces->len; i++) {
      if (orbat_force_get_gain (campaign->forces->pdata[i], week) != 0)
        return week;
    }
  }
  return 0;
}

static int
count_hexes (const OrbatAtlas *self, int territory)
{
  return MIN ((territory + self->per_hex - 1) / self->per_hex, ORBAT_PROVINCE_HEXES);
}

OrbatAtlas *
orbat_atlas_new (const OrbatCampaign *campaign)
{
  OrbatAtlas *self = g_new0 (OrbatAtlas, 1);
  g_autoptr (GArray) centres = list_centres (campaign->forces->len);
  int most = 0;

  for (guint i = 0; i < campaign->forces->len; i++)
    most = MAX (most, ((const OrbatForce *) campaign->forces->pdata[i])->territory);
  self->per_hex = orbat_find_round_step (most, ORBAT_PROVINCE_HEXES);
  self->marked_week = orbat_find_marked_week (campaign);
  self->provinces = g_array_new (FALSE, FALSE, sizeof (OrbatProvince));

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];
    OrbatProvince province = {
      .force = force,
      .centre = g_array_index (centres, Candidate, i).hex,
      .held = count_hexes (self, force->territory),
      .held_before =
        count_hexes (self, orbat_force_get_territory_after (force, self->marked_week - 1)),
    };

    survey (&province);
    g_array_append_val (self->provinces, province);
  }
  return self;
}

void
orbat_atlas_free (OrbatAtlas *self)
{
  g_array_unref (self->provinces);
  g_free (self);
}
