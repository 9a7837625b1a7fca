/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/output/exports/map-image.h"
#include "core/output/front/front-private.h"
#include "core/output/paper/pages.h"
#include "core/output/paper/strip.h"
#include "core/output/sheets/sheet-map.h"
#include "tests/output/random-map.h"

static OrbatFront *
lay_out (Story *story, OrbatFrontOptions options)
{
  PangoContext *context = orbat_text_context_new ();
  OrbatFront *front = orbat_front_new (story->campaign, context, &options);

  g_object_unref (context);
  return front;
}

static void
assert_apart (const OrbatFront *front, GArray *boxes)
{
  for (guint i = 0; i < boxes->len; i++) {
    cairo_rectangle_t a = g_array_index (boxes, cairo_rectangle_t, i);

    g_assert_true (a.width > 0 && a.x >= 0 && a.x + a.width <= front->options.width + 0.01);
    g_assert_true (a.y >= 0 && a.y + a.height <= orbat_front_get_height (front) + 0.01);
    for (guint j = 0; j < i; j++) {
      cairo_rectangle_t b = g_array_index (boxes, cairo_rectangle_t, j);

      g_assert_true (a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y ||
                     b.y + b.height <= a.y);
    }
  }
}

static gboolean
is_in_key (const OrbatFront *front, int region)
{
  g_autofree char *line =
    g_strdup_printf ("%d %s", region + 1, front->situation->holdings[region].region->name);

  for (guint i = 0; i < front->key->len; i++)
    if (g_str_equal (
          line, pango_layout_get_text (g_array_index (front->key, OrbatKeyEntry, i).caption.text)))
      return TRUE;
  return FALSE;
}

static void
test_labels_never_collide (void)
{
  const int counts[] = { 1, 2, 7, 20, 45, 100, 100 };
  const OrbatFrontOptions sizes[] = {
    { 400, 420, 12, .key_below = TRUE },
    { 800, 620, 13 },
    { 790, 543, 9, .titled = TRUE },
    { 1138, 790, 12, .titled = TRUE },
  };

  for (guint seed = 0; seed < G_N_ELEMENTS (counts); seed++) {
    g_autoptr (Story) story =
      story_new_on_random_map (seed, counts[seed], seed % 2 == 1 && seed > 1);

    for (guint size = 0; size < G_N_ELEMENTS (sizes); size++) {
      g_autoptr (OrbatFront) front = lay_out (story, sizes[size]);
      g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (cairo_rectangle_t));

      for (int i = 0; i < counts[seed]; i++) {
        const OrbatStation *station = &front->stations[i];
        PangoRectangle text;

        pango_layout_get_extents (station->name.text, NULL, &text);
        g_assert_cmpfloat (pango_units_to_double (text.width), <=, station->name.box.width);
        g_array_append_val (boxes, station->counter);
        g_array_append_val (boxes, station->name.box);
        if (sizes[size].key_below || sizes[size].titled)
          g_assert_cmpint (is_in_key (front, i), ==, station->numbered);
        if (counts[seed] == 20)
          g_assert_true (size == 0 || !station->numbered);
      }
      for (guint i = 0; i < front->key->len; i++)
        g_array_append_val (boxes, g_array_index (front->key, OrbatKeyEntry, i).caption.box);
      assert_apart (front, boxes);
    }
  }
}

static void
test_points_lie_in_their_regions (void)
{
  g_autoptr (Story) story = story_new_on_random_map (3, 60, TRUE);
  g_autoptr (OrbatFront) front = lay_out (story, (OrbatFrontOptions){ 800, 620, 13 });
  g_autoptr (OrbatFront) dragged =
    lay_out (story, (OrbatFrontOptions){ 800, 620, 13, .moving = TRUE, .moved = 5,
                                         .moved_to = { 0.25, 1 } });
  OrbatMapPoint moved = orbat_front_locate_region (dragged, 5);

  for (int i = 0; i < 60; i++) {
    const OrbatRegion *region = story->campaign->map->regions->pdata[i];
    OrbatMapPoint at = orbat_front_locate_region (front, i);

    g_assert_cmpint (orbat_land_find_cell (front->land, at), ==, i);
    g_assert_cmpint (orbat_front_find_region (front, at.x, at.y), ==, i);
    g_assert_cmpfloat_with_epsilon (orbat_front_to_map (front, at.x, at.y).x, region->x, 1e-9);
    g_assert_cmpfloat_with_epsilon (orbat_front_to_map (front, at.x, at.y).y, region->y, 1e-9);
  }
  g_assert_cmpint (orbat_front_find_region (front, -5, 300), ==, ORBAT_NO_REGION);
  g_assert_cmpfloat_with_epsilon (orbat_front_to_map (front, moved.x, moved.y).x, 0.25, 1e-9);
  g_assert_cmpfloat_with_epsilon (orbat_front_to_map (front, moved.x, moved.y).y, 1, 1e-9);
}

/* Red takes Bridge from Blue in week 1. In week 2 Blue says that it will have it back. */
static Story *
fight_for_bridge (void)
{
  Story *story = story_new_with_forces ();

  story_do (story, "'do': 'use-map', 'regions': [{'name': 'Farm', 'owner': 'Red'}, "
                   "{'name': 'Bridge', 'owner': 'Blue', 'neighbours': ['Farm', 'Town']}, "
                   "{'name': 'Town', 'owner': 'Blue'}, {'name': 'Moor'}]");
  story_do (story, "'do': 'start-week'");
  story_do (story, "'do': 'battle', 'region': 'Bridge', 'attacker': 1, 'winner': 1, "
                   "'forces': [{'force': 'Red'}, {'force': 'Blue'}]");
  story_do (story, "'do': 'start-week'");
  story_do (story, "'do': 'attack', 'force': 'Blue', 'region': 'Bridge'");
  return story;
}

static void
test_each_week_is_shown (void)
{
  g_autoptr (Story) story = fight_for_bridge ();
  g_autoptr (OrbatSituation) situation = orbat_situation_new (story->campaign, 0);
  g_autofree char *began = orbat_front_describe (story->campaign, -1);
  g_autofree char *first = orbat_front_describe (story->campaign, 1);
  g_autofree char *now = orbat_front_describe (story->campaign, 0);

  g_assert_cmpstr (began, ==,
                   "Held by Red: Farm.\nHeld by Blue: Bridge, Town.\nHeld by nobody: Moor.");
  g_assert_cmpstr (first, ==,
                   "Held by Red: Farm, Bridge.\nHeld by Blue: Town.\nHeld by nobody: Moor.\n"
                   "Bridge changed hands in week 1.\nAttack on Bridge by Red.");
  g_assert_true (g_str_has_suffix (now, "week 1.\nAttack on Bridge declared by Blue."));
  g_assert_cmpint (g_array_index (situation->thrusts, OrbatThrust, 0).from, ==, 2);
  g_assert_true (orbat_situation_is_front (situation, 1, 2));
  g_assert_false (orbat_situation_is_front (situation, 0, 1)); /* Both are Red's. */
  g_assert_false (orbat_situation_is_front (situation, 0, 2)); /* There is no link. */
}

static void
test_no_holders_share_initials (void)
{
  g_autoptr (Story) story = story_new_on_random_map (1, 4, FALSE);
  g_autoptr (OrbatSituation) situation = orbat_situation_new (story->campaign, 0);
  const char *expected[] = { "Re", "Bl", "RD", "R2" };

  for (int i = 0; i < 4; i++)
    g_assert_cmpstr (orbat_situation_get_power (situation, i)->initials, ==, expected[i]);
}

static void
test_poster_and_pictures (void)
{
  g_autoptr (Story) plain = story_new_with_forces ();
  g_autoptr (Story) story = fight_for_bridge ();
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatSheet) poster = orbat_sheet_new_map (story->campaign, NULL);
  g_autoptr (OrbatPages) pages = orbat_pages_new (poster, 595, 842);
  g_autoptr (GBytes) pdf = orbat_sheet_to_pdf (poster, ORBAT_PAPER_A3, NULL);
  g_autoptr (GBytes) png = orbat_map_to_png (story->campaign, NULL);
  g_autoptr (OrbatSheet) standings = orbat_sheet_new_standings (story->campaign);
  g_autofree char *text = orbat_sheet_to_text (standings);

  g_assert_cmpint (orbat_pages_count (pages), ==, 1);
  g_assert_cmpmem (g_bytes_get_data (pdf, NULL), 4, "%PDF", 4);
  g_assert_cmpmem (g_bytes_get_data (png, NULL), 4, "\211PNG", 4);
  assert_contains (text, "Held by Red: Farm, Bridge.");
  g_assert_null (orbat_sheet_new_map (plain->campaign, &error));
  assert_contains (error->message, "no map of regions");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/map-drawing", test_labels_never_collide);
  ADD_TEST ("/map-drawing", test_points_lie_in_their_regions);
  ADD_TEST ("/map-drawing", test_each_week_is_shown);
  ADD_TEST ("/map-drawing", test_no_holders_share_initials);
  ADD_TEST ("/map-drawing", test_poster_and_pictures);
  return g_test_run ();
}
