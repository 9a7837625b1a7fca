/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Regions are scattered about a honeycomb and dealt while they are all alike. Only then do they get
 * their worth and names, so that every holder's share comes out the same. */

#include "core/rules/maps/generate.h"

#include <math.h>

#include "core/rules/maps/layout.h"

#define MIN_REGIONS 12
#define MAX_REGIONS 96
#define SCATTER 0.13 /* Of the distance between two regions. */
#define ASPECT 1.45  /* The width of a drawn map, for a height of 1. */

#define HOME_VALUE 3
#define HOME_SUPPLY 25
#define FREE_VALUE 2

static const char *const beginnings[] = {
  "Ald", "Bram", "Cor", "Dren", "Esk",  "Fal", "Gar",  "Hesk", "Ives", "Jor", "Kel",  "Lun",
  "Mar", "Nor",  "Ost", "Pell", "Quen", "Ros", "Sarn", "Tav",  "Ulm",  "Var", "Wend", "Zel",
};
static const char *const endings[] = {
  "ac", "au", "ay", "eck", "elle", "en", "ery", "holt", "ing", "mont", "ow", "wick",
};

typedef struct {
  const char *word; /* For its name. */
  const char *terrain;
} Ground;

static const Ground held_ground[] = {
  { "Wood", "forest" }, { "Forest", "forest" }, { "Heath", "" },     { "Farm", "fields" },
  { "Marsh", "marsh" }, { "Fields", "fields" }, { "Down", "hills" },
};
static const Ground free_ground[] = {
  { "Bridge", "river" },    { "Ford", "river" },   { "Ridge", "hills" }, { "Heights", "hills" },
  { "Junction", "fields" }, { "Quarry", "hills" }, { "Mill", "fields" }, { "Copse", "forest" },
};

#define PICK(rand, words) (words)[g_rand_int_range (rand, 0, G_N_ELEMENTS (words))]

static int
count_playing (const OrbatCampaign *campaign)
{
  g_autoptr (GArray) forces = orbat_campaign_list_contenders (campaign, ORBAT_HELD_BY_FORCES);

  return (int) forces->len;
}

static GArray *
scatter (int wanted, GRand *rand)
{
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (OrbatSpot));
  int rows = (int) lround (sqrt (wanted / ASPECT));
  int columns = (wanted + rows - 1) / rows;
  int shifted = g_rand_boolean (rand);

  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      /* The short end of a row is drawn out, lest the rows above and below meet round it. */
      double stagger =
        row % 2 == shifted ? 0.5 - 0.15 * (column == 0) : 0.15 * (column == columns - 1);
      double x = column + stagger + g_rand_double_range (rand, -SCATTER, SCATTER);
      double y = row + g_rand_double_range (rand, -SCATTER, SCATTER);
      OrbatSpot spot = { round (1000 * (x + 0.45) / (columns + 0.4)) / 1000,
                         round (1000 * (y + 0.5) / rows) / 1000 };

      g_array_append_val (spots, spot);
    }
  }
  return spots;
}

/* Whether some ground is as near to spot @a as to @b, and nearer to no other. It lies along the
 * line midway between them, which each other spot and each edge of the map cuts shorter. */
static gboolean
share_border (const OrbatSpot *spots, guint n, guint a, guint b)
{
  OrbatSpot from = { spots[a].x * ASPECT, spots[a].y }, to = { spots[b].x * ASPECT, spots[b].y };
  OrbatSpot middle = { (from.x + to.x) / 2, (from.y + to.y) / 2 };
  OrbatSpot along = { from.y - to.y, to.x - from.x };
  /* An edge cuts as a mirror image beyond it would. */
  const OrbatSpot images[] = { { -from.x, from.y },
                               { 2 * ASPECT - from.x, from.y },
                               { from.x, -from.y },
                               { from.x, 2 - from.y } };
  double start = -INFINITY, end = INFINITY;

  for (guint i = 0; i < n + G_N_ELEMENTS (images); i++) {
    OrbatSpot other = i < n ? (OrbatSpot){ spots[i].x * ASPECT, spots[i].y } : images[i - n];
    OrbatSpot away = { other.x - from.x, other.y - from.y };
    double slope = away.x * along.x + away.y * along.y;
    double room =
      away.x * ((other.x + from.x) / 2 - middle.x) + away.y * ((other.y + from.y) / 2 - middle.y);

    if (i == a || i == b)
      continue;
    if (slope > 0)
      end = MIN (end, room / slope);
    else if (slope < 0)
      start = MAX (start, room / slope);
    else if (room < 0)
      return FALSE;
  }
  return end > start;
}

/* No two share a beginning until all have been used, so that they are quick to tell apart. */
static GPtrArray *
invent_places (guint n, GRand *rand)
{
  GPtrArray *places = g_ptr_array_new_with_free_func (g_free);
  guint first = g_rand_int_range (rand, 0, G_N_ELEMENTS (beginnings));

  while (places->len < n) {
    char *place = g_strconcat (beginnings[(first + places->len) % G_N_ELEMENTS (beginnings)],
                               PICK (rand, endings), NULL);

    if (g_ptr_array_find_with_equal_func (places, place, g_str_equal, NULL))
      g_free (place);
    else
      g_ptr_array_insert (places, g_rand_int_range (rand, 0, (int) places->len + 1), place);
  }
  return places;
}

/* Makes a town of the region of @holder that lies furthest from the middle of the map. */
static void
found_home (OrbatMap *map, OrbatHolder holder, int supply)
{
  OrbatRegion *home = NULL;

  for (guint i = 0; i < map->regions->len; i++) {
    OrbatRegion *region = map->regions->pdata[i];

    if (orbat_holder_equal (region->first, holder) &&
        (!home || hypot (region->x - 0.5, region->y - 0.5) > hypot (home->x - 0.5, home->y - 0.5)))
      home = region;
  }
  if (!home)
    return;

  home->value = HOME_VALUE;
  home->supply = supply;
  orbat_set_text (&home->terrain, "town");
}

static void
give_terrain (OrbatRegion *region, GRand *rand)
{
  gboolean is_free = orbat_holder_is_nobody (region->first);
  Ground ground = is_free ? PICK (rand, free_ground) : PICK (rand, held_ground);
  g_autofree char *place = region->name;

  region->name = g_strjoin (" ", place, ground.word, NULL);
  region->value = is_free ? FREE_VALUE : 1;
  orbat_set_text (&region->terrain, ground.terrain);
}

OrbatMap *
orbat_map_generate (const OrbatCampaign *campaign, OrbatHeldBy held_by, guint32 seed)
{
  OrbatMap *map = orbat_map_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GArray) holders = orbat_campaign_list_contenders (campaign, held_by);
  int wanted = MAX (3 * (int) holders->len, 2 * count_playing (campaign));
  g_autoptr (GArray) spots = scatter (CLAMP (wanted, MIN_REGIONS, MAX_REGIONS), rand);
  g_autoptr (GPtrArray) names = invent_places (spots->len, rand);
  gboolean pays = orbat_settings_use (campaign->settings, ORBAT_SETTING_REQUISITIONS);

  for (guint i = 0; i < spots->len; i++) {
    OrbatRegion *region = orbat_map_add_region (map, names->pdata[i]);

    region->x = g_array_index (spots, OrbatSpot, i).x;
    region->y = g_array_index (spots, OrbatSpot, i).y;
    for (guint j = 0; j < i; j++)
      if (share_border ((const OrbatSpot *) spots->data, spots->len, i, j))
        orbat_map_set_link (map, (int) i, (int) j, TRUE);
  }

  orbat_map_deal (map, holders, seed);
  for (guint i = 0; i < holders->len; i++)
    found_home (map, g_array_index (holders, OrbatHolder, i), pays ? HOME_SUPPLY : 0);
  for (guint i = 0; i < map->regions->len; i++)
    if (((const OrbatRegion *) map->regions->pdata[i])->value != HOME_VALUE)
      give_terrain (map->regions->pdata[i], rand);
  return map;
}
