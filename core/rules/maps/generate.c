/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Regions are scattered about a honeycomb and dealt while they are all alike. Only then do they get
 * their worth and names, so that every holder's share comes out the same. */

#include "core/rules/maps/generate.h"

#include <math.h>

#include "core/base/json.h"
#include "core/rules/maps/layout.h"

#define MIN_REGIONS 12
#define MAX_REGIONS 96
#define SCATTER 0.17 /* Of the distance between two regions. */
#define ASPECT 1.45  /* The width of a drawn map, for a height of 1. */

#define HOME_VALUE 3
#define HOME_SUPPLY 25
#define FREE_VALUE 2

static const char *const beginnings[] = {
  "Ald", "Bram", "Cor", "Dren", "Esk", "Fal", "Gar",  "Hesk", "Ives", "Jor", "Kel",  "Lun",
  "Mar", "Nor",  "Ost", "Pell", "Quen", "Ros", "Sarn", "Tav",  "Ulm",  "Var", "Wend", "Zel",
};
static const char *const endings[] = {
  "ac", "au", "ay", "eck", "elle", "en", "ery", "holt", "ing", "mont", "ow", "wick",
};
static const char *const held_ground[] = {
  "Wood", "Heath", "Farm", "Marsh", "Orchards", "Moor", "Fields", "Vale",
};
static const char *const free_ground[] = {
  "Bridge", "Ridge", "Junction", "Heights", "Ford", "Quarry", "Airfield", "Mill", "Pass",
};

#define PICK(rand, words) (words)[g_rand_int_range (rand, 0, G_N_ELEMENTS (words))]

static int
count_playing (const OrbatCampaign *campaign)
{
  g_autoptr (GPtrArray) forces = orbat_campaign_list_holders (campaign, ORBAT_HELD_BY_FORCES);

  return (int) forces->len;
}

static GArray *
scatter (int wanted, GRand *rand)
{
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (OrbatSpot));
  int rows = (int) lround (sqrt (wanted / ASPECT * 1.1));
  int columns = (wanted + rows - 1) / rows;
  int shifted = g_rand_boolean (rand);

  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      double x = column + (row % 2 == shifted) * 0.5 + g_rand_double_range (rand, -SCATTER, SCATTER);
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
  const OrbatSpot images[] = {
    { -from.x, from.y }, { 2 * ASPECT - from.x, from.y }, { from.x, -from.y }, { from.x, 2 - from.y }
  };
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

/* Names the regions in the map's order, and links each to the later ones that it borders. */
static void
write_names (JsonObject *map, GArray *spots, GPtrArray *names)
{
  for (guint i = 0; i < spots->len; i++) {
    JsonObject *region = orbat_json_get_object_item (map, "regions", i);
    g_autoptr (GPtrArray) neighbours = g_ptr_array_new ();

    for (guint j = i + 1; j < spots->len; j++)
      if (share_border ((const OrbatSpot *) spots->data, spots->len, i, j))
        g_ptr_array_add (neighbours, names->pdata[j]);
    json_object_set_string_member (region, "name", names->pdata[i]);
    orbat_json_set_texts (region, "neighbours", neighbours);
  }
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

/* The region of @owner that lies furthest from the middle of the map, or NULL. */
static JsonObject *
find_home (JsonObject *map, GArray *spots, JsonNode *owner)
{
  JsonObject *home = NULL;
  double furthest = -1;

  for (guint i = 0; i < spots->len; i++) {
    JsonObject *region = orbat_json_get_object_item (map, "regions", i);
    OrbatSpot spot = g_array_index (spots, OrbatSpot, i);
    double distance = hypot (spot.x - 0.5, spot.y - 0.5);

    if (orbat_json_has (region, "owner") &&
        json_node_equal (orbat_json_get (region, "owner"), owner) && distance > furthest) {
      furthest = distance;
      home = region;
    }
  }
  return home;
}

JsonObject *
orbat_map_generate (const OrbatCampaign *campaign, OrbatHolders holders, guint32 seed)
{
  JsonObject *map = orbat_action_new ("use-map", 0, 0);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GPtrArray) owners = orbat_campaign_list_holders (campaign, holders);
  int wanted = MAX (3 * (int) owners->len, 2 * count_playing (campaign));
  g_autoptr (GArray) spots = scatter (CLAMP (wanted, MIN_REGIONS, MAX_REGIONS), rand);
  g_autoptr (GPtrArray) names = invent_places (spots->len, rand);

  for (guint i = 0; i < spots->len; i++)
    orbat_json_append_object (map, "regions");
  write_names (map, spots, names);
  orbat_map_deal (map, owners, seed);

  for (guint i = 0; i < owners->len; i++) {
    JsonObject *home = find_home (map, spots, owners->pdata[i]);

    if (home)
      json_object_set_int_member (home, "value", HOME_VALUE);
    if (home && orbat_settings_use (campaign->settings, ORBAT_SETTING_REQUISITIONS))
      json_object_set_int_member (home, "supply", HOME_SUPPLY);
  }

  /* A home is a town. Every other region is named for its terrain. */
  for (guint i = 0; i < spots->len; i++) {
    JsonObject *region = orbat_json_get_object_item (map, "regions", i);
    gboolean held = orbat_json_has (region, "owner");

    if (!orbat_json_has (region, "value")) {
      g_autofree char *place = names->pdata[i];

      names->pdata[i] =
        g_strjoin (" ", place, held ? PICK (rand, held_ground) : PICK (rand, free_ground), NULL);
      json_object_set_int_member (region, "value", held ? 1 : FREE_VALUE);
    }
    json_object_set_double_member (region, "x", g_array_index (spots, OrbatSpot, i).x);
    json_object_set_double_member (region, "y", g_array_index (spots, OrbatSpot, i).y);
  }
  write_names (map, spots, names);
  return map;
}
