/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Getting a map: laying one out, generating one, the stock maps, and map files. */

#include <math.h>

#include "core/base/file-read.h"
#include "core/import/map-file.h"
#include "core/output/front/land.h"
#include "core/rules/maps/generate.h"
#include "core/rules/maps/layout.h"
#include "tests/support/story.h"

#define REGION(map, i) ((const OrbatRegion *) (map)->regions->pdata[i])

static OrbatSpot *
unplaced_spots (guint n)
{
  OrbatSpot *spots = g_new (OrbatSpot, n);

  for (guint i = 0; i < n; i++)
    spots[i] = (OrbatSpot){ -1, -1 };
  return spots;
}

static double
measure (OrbatSpot a, OrbatSpot b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

static void
test_any_layout_is_spread_out_and_repeatable (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (guint n = 1; n <= ORBAT_MAX_REGIONS; n += 1 + n / 3) {
    g_autofree guint8 *linked = g_new0 (guint8, (gsize) n * n);
    g_autofree OrbatSpot *spots = unplaced_spots (n);
    g_autofree OrbatSpot *again = unplaced_spots (n);
    gboolean pinned = n % 2 == 0;

    for (guint i = 0; i < n * (n % 3); i++)
      linked[g_rand_int (rand) % (n * n)] = TRUE;
    if (pinned)
      spots[0] = again[0] = (OrbatSpot){ 0.9, 0 };
    orbat_lay_out_spots (spots, n, linked);
    orbat_lay_out_spots (again, n, linked);

    g_assert_cmpmem (spots, n * sizeof *spots, again, n * sizeof *spots);
    g_assert_true (!pinned || measure (spots[0], (OrbatSpot){ 0.9, 0 }) == 0);
    for (guint i = 0; i < n; i++) {
      g_assert_true (spots[i].x >= 0 && spots[i].x <= 1 && spots[i].y >= 0 && spots[i].y <= 1);
      for (guint j = 0; j < i; j++)
        g_assert_cmpfloat (measure (spots[i], spots[j]), >, 0.3 / sqrt (n));
    }
  }
}

/* Only an untangled grid has each region nearest to one that it is linked to. */
static void
test_a_grid_is_laid_out_as_a_grid (void)
{
  enum {
    WIDTH = 5,
    N = 20
  };
  guint8 linked[N * N] = { 0 };
  g_autofree OrbatSpot *spots = unplaced_spots (N);

  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++)
      linked[i * N + j] = ABS (i % WIDTH - j % WIDTH) + ABS (i / WIDTH - j / WIDTH) == 1;
  orbat_lay_out_spots (spots, N, linked);

  for (int i = 0; i < N; i++) {
    int nearest = (i + 1) % N;

    for (int j = 0; j < N; j++)
      if (j != i && measure (spots[i], spots[j]) < measure (spots[i], spots[nearest]))
        nearest = j;
    g_assert_true (linked[i * N + nearest]);
  }
}

static Story *
club_new (int forces, int alliances)
{
  Story *story = story_new ();

  for (int i = 0; i < forces; i++) {
    if (alliances)
      story_do (story, "'do': 'add-force', 'force': 'F%d', 'alliance': 'A%d'", i, i % alliances);
    else
      story_do (story, "'do': 'add-force', 'force': 'F%d'", i);
  }
  return story;
}

/* How many regions can be reached from @start, over all ground or else only its owner's. */
static int
count_joined (const OrbatMap *map, const OrbatRegion *start, gboolean all_ground)
{
  g_autoptr (GPtrArray) reached = g_ptr_array_new ();

  g_ptr_array_add (reached, (gpointer) start);
  for (guint i = 0; i < reached->len; i++)
    for (guint j = 0; j < map->regions->len; j++)
      if (orbat_region_touches (reached->pdata[i], REGION (map, j)) &&
          (all_ground || orbat_holder_equal (start->owner, REGION (map, j)->owner)) &&
          !g_ptr_array_find (reached, REGION (map, j), NULL))
        g_ptr_array_add (reached, map->regions->pdata[j]);
  return (int) reached->len;
}

/* Puts @map in use, and returns how many regions each force then has. */
static int
assert_fair (Story *story, const OrbatMap *map)
{
  g_autoptr (JsonObject) action = orbat_build_use_map (map, TRUE);
  const OrbatCampaign *campaign;
  int first[4] = { 0 };

  story_apply (story, action);
  campaign = story->campaign;
  g_assert_cmpint (count_joined (map, REGION (map, 0), TRUE), ==, (int) map->regions->len);

  for (guint i = 0; i < campaign->forces->len; i++) {
    g_autoptr (GPtrArray) ground =
      orbat_campaign_list_ground (campaign, campaign->forces->pdata[i]);
    g_autoptr (GPtrArray) reach =
      orbat_campaign_list_in_reach (campaign, campaign->forces->pdata[i]);
    int share[4] = { (int) ground->len };

    for (guint j = 0; j < ground->len; j++) {
      const OrbatRegion *region = ground->pdata[j];

      share[1] += region->value;
      share[2] += region->supply;
      share[3] += region->rp;
    }
    if (i == 0)
      memcpy (first, share, sizeof share);
    g_assert_cmpmem (share, sizeof share, first, sizeof first);
    g_assert_cmpuint (reach->len, >, 0);
    if (ground->len)
      g_assert_cmpint (count_joined (campaign->map, ground->pdata[0], FALSE), ==, share[0]);
  }
  return first[0];
}

static void
test_generated_maps_are_fair_to_forces (void)
{
  for (int forces = 2; forces <= 20; forces++) {
    g_autoptr (Story) story = club_new (forces, 0);

    g_assert_cmpint (orbat_campaign_suggest_held_by (story->campaign), ==, ORBAT_HELD_BY_FORCES);
    for (guint32 seed = 1; seed <= 3; seed++) {
      g_autoptr (OrbatMap) map = orbat_map_generate (story->campaign, ORBAT_HELD_BY_FORCES, seed);

      g_assert_cmpint (assert_fair (story, map), >=, 2);
    }
  }
}

static void
test_generated_maps_are_fair_to_uneven_sides (void)
{
  for (int sides = 2; sides <= 20; sides++) {
    g_autoptr (Story) story = club_new (sides + 5, sides);
    g_autoptr (OrbatMap) map = orbat_map_generate (story->campaign, ORBAT_HELD_BY_SIDES, sides);

    g_assert_cmpint (orbat_campaign_suggest_held_by (story->campaign), ==, ORBAT_HELD_BY_SIDES);
    g_assert_cmpint (assert_fair (story, map), >=, 2);
    g_assert_true (orbat_campaign_is_held_by_alliances (story->campaign));
  }
}

static char *
write_generated (Story *story, guint32 seed)
{
  g_autoptr (OrbatMap) map = orbat_map_generate (story->campaign, ORBAT_HELD_BY_FORCES, seed);

  return orbat_map_file_write (map);
}

static void
test_the_seed_decides_the_map (void)
{
  g_autoptr (Story) story = club_new (0, 0);
  g_autofree char *first = write_generated (story, 1);
  g_autofree char *same = write_generated (story, 1);
  g_autofree char *other = write_generated (story, 2);

  g_assert_cmpstr (first, ==, same);
  g_assert_cmpstr (first, !=, other);
}

static void
test_stock_maps_are_dealt_fairly_or_not_at_all (void)
{
  for (int forces = 2; forces <= 20; forces++) {
    g_autoptr (Story) story = club_new (forces, 0);
    g_autoptr (GArray) holders =
      orbat_campaign_list_contenders (story->campaign, ORBAT_HELD_BY_FORCES);

    for (const OrbatStockMap *stock = orbat_stock_maps; stock->id; stock++) {
      g_autoptr (OrbatMap) map = orbat_stock_map_load (stock->id);
      int share = orbat_map_deal (map, holders, forces);

      g_assert_cmpint (assert_fair (story, map), ==, share);
      g_assert_cmpstr (map->name, ==, stock->name);
      g_assert_cmpint (g_ascii_strtoll (stock->sentence, NULL, 10), ==, (int) map->regions->len);
      if (forces == 2)
        g_assert_cmpint (share * 3, >=, (int) map->regions->len);
      if (forces * 3 <= (int) map->regions->len)
        g_assert_cmpint (share, >, 0);
    }
  }
}

/* The pairs that are linked and drawn apart, or drawn together and not linked. */
static int
count_misdrawn (Story *story, const OrbatMap *map)
{
  g_autoptr (JsonObject) action = orbat_build_use_map (map, TRUE);
  g_autoptr (OrbatSituation) situation = NULL;
  OrbatLand *land;
  int count = 0;

  story_apply (story, action);
  situation = orbat_situation_new (story->campaign, 0);
  land = orbat_land_new (situation, (cairo_rectangle_t){ 0, 0, 290, 200 }, 0.05);
  for (int i = 0; i < situation->n_holdings * situation->n_holdings; i++)
    count += situation->links[i] != land->touching[i];
  orbat_land_free (land);
  return count / 2;
}

static void
test_links_are_the_borders_that_are_drawn (void)
{
  g_autoptr (Story) empty = club_new (0, 0);
  int misdrawn = 0, link_ends = 0;

  for (const OrbatStockMap *stock = orbat_stock_maps; stock->id; stock++) {
    g_autoptr (OrbatMap) map = orbat_stock_map_load (stock->id);

    g_assert_cmpint (count_misdrawn (empty, map), ==, 0);
  }
  for (int forces = 2; forces <= 20; forces++) {
    g_autoptr (Story) story = club_new (forces, 0);
    g_autoptr (OrbatMap) map = orbat_map_generate (story->campaign, ORBAT_HELD_BY_FORCES, forces);

    misdrawn += count_misdrawn (story, map);
    for (guint i = 0; i < map->regions->len; i++)
      link_ends += (int) REGION (map, i)->neighbours->len;
  }
  /* A border that bending makes too short to see is drawn as a route. One in 100 may be. */
  g_assert_cmpint (misdrawn * 100, <=, link_ends / 2);
}

static OrbatMap *
read_text (const char *text, OrbatImage **picture, GError **error)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');
  g_autoptr (GBytes) bytes = g_bytes_new (json, strlen (json));

  return orbat_map_file_read (bytes, picture, error);
}

static cairo_status_t
append_cb (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static OrbatImage *
picture_new (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 30, 20);
  GByteArray *png = g_byte_array_new ();
  g_autoptr (GBytes) bytes = NULL;

  cairo_surface_write_to_png_stream (surface, append_cb, png);
  cairo_surface_destroy (surface);
  bytes = g_byte_array_free_to_bytes (png);
  return orbat_image_import (bytes, NULL);
}

static void
test_a_file_keeps_the_picture_and_no_owners (void)
{
  g_autoptr (OrbatMap) map = orbat_stock_map_load ("coast");
  g_autoptr (OrbatImage) picture = picture_new ();
  g_autoptr (OrbatMap) borrowed = NULL;
  g_autofree char *text = NULL;

  orbat_set_text (&map->picture, picture->hash);
  orbat_region_set_first (map->regions->pdata[0], (OrbatHolder){ 0, "Our Side" });
  text = orbat_map_file_write (map);
  g_clear_pointer (&picture, orbat_image_unref);
  g_assert_null (strstr (text, "Our Side"));

  borrowed = read_text (text, &picture, NULL);
  g_assert_cmpint (picture->width, ==, 30);
  g_assert_cmpstr (borrowed->picture, ==, picture->hash);
  g_assert_cmpuint (borrowed->regions->len, ==, 18);
  g_assert_cmpstr (REGION (borrowed, 0)->name, ==, "Heron Beach");
  g_assert_cmpstr (REGION (borrowed, 0)->add_ons, ==, "amphibious");
  g_assert_cmpfloat_with_epsilon (REGION (borrowed, 0)->x, 0.13, 1e-9);
  g_assert_true (orbat_region_touches (REGION (borrowed, 1), REGION (borrowed, 0)));
}

static void
test_a_use_map_action_is_a_map_file (void)
{
  g_autoptr (OrbatImage) picture = NULL;
  g_autoptr (OrbatMap) map =
    read_text ("{'do': 'use-map', 'regions': [{'name': 'A', 'owner': 7}]}", &picture, NULL);

  g_assert_true (orbat_holder_is_nobody (REGION (map, 0)->first));
  g_assert_null (picture);
}

static void
test_a_bad_file_is_refused_with_its_cause (void)
{
  g_autofree char *huge = g_strnfill (ORBAT_MAX_SOURCE_BYTES + 1, ' ');
  const char *const cases[][2] = {
    { "{'do': 'end-campaign'}", "not a map" },
    { "{'regions': 3}", "regions" },
    { "{'regions': []}", "regions" },
    { "{'regions': [1]}", "regions" },
    { "{'regions': [{'name': 'Ash'}, {'name': 'ash'}]}", "sh" },
    { "{'regions': [{'name': 'A', 'neighbours': ['Nowhere']}]}", "Nowhere" },
    { "{'regions': [{'name': 'A'}], 'picture_data': 'AAAA'}", "picture_data" },
    { "{'regions': [{'name': 'A'}], 'picture_data': 4}", "picture_data" },
    { huge, "16" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (OrbatImage) picture = NULL;
    g_autoptr (GError) error = NULL;

    g_assert_null (read_text (cases[i][0], &picture, &error));
    assert_contains (error->message, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/maps", test_any_layout_is_spread_out_and_repeatable);
  ADD_TEST ("/maps", test_a_grid_is_laid_out_as_a_grid);
  ADD_TEST ("/maps", test_generated_maps_are_fair_to_forces);
  ADD_TEST ("/maps", test_generated_maps_are_fair_to_uneven_sides);
  ADD_TEST ("/maps", test_the_seed_decides_the_map);
  ADD_TEST ("/maps", test_stock_maps_are_dealt_fairly_or_not_at_all);
  ADD_TEST ("/maps", test_links_are_the_borders_that_are_drawn);
  ADD_TEST ("/maps", test_a_file_keeps_the_picture_and_no_owners);
  ADD_TEST ("/maps", test_a_use_map_action_is_a_map_file);
  ADD_TEST ("/maps", test_a_bad_file_is_refused_with_its_cause);
  return g_test_run ();
}
