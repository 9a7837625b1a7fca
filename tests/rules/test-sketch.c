/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/library.h"
#include "core/rules/maps/sketch.h"
#include "core/rules/maps/walk.h"
#include "tests/support/story.h"

#define HOLDER(story, name)                                                                        \
  orbat_campaign_name_holder ((story)->campaign,                                                   \
                              orbat_campaign_find_region ((story)->campaign, name)->owner)

/* Red has taken Mill from nobody, so the campaign is under way. */
static Story *
start_war (void)
{
  Story *story = story_new_with_forces ();

  story_do (story, "'do': 'use-map', 'regions': [{'name': 'Ash', 'owner': 'Red'},"
                   " {'name': 'Mill', 'neighbours': ['Ash', 'Ford']},"
                   " {'name': 'Ford', 'owner': 'Blue'}]");
  story_do (story, "'do': 'start-week'");
  story_do (story, "'do': 'hold', 'region': 'Mill', 'owner': 'Red'");
  return story;
}

static void
finish (Story *story, OrbatSketch *sketch)
{
  g_autoptr (GPtrArray) actions =
    orbat_sketch_list_actions (sketch, story->campaign, orbat_library_get ());

  for (guint i = 0; i < actions->len; i++) {
    story_apply (story, actions->pdata[i]);
    g_assert_null (story_effect (story, ORBAT_EFFECT_OWNER_IGNORED));
  }
}

static void
test_swapped_names_keep_their_pasts (void)
{
  g_autoptr (Story) story = start_war ();
  g_autoptr (OrbatSketch) sketch = orbat_sketch_new (story->campaign);

  g_assert_false (orbat_sketch_rename (sketch, 1, " ford", NULL));
  g_assert_false (orbat_sketch_rename (sketch, 1, " ", NULL));
  g_assert_true (orbat_sketch_rename (sketch, 1, "Aside", NULL));
  g_assert_true (orbat_sketch_rename (sketch, 2, "Mill", NULL));
  g_assert_true (orbat_sketch_rename (sketch, 1, "Ford", NULL));
  finish (story, sketch);
  g_assert_cmpstr (HOLDER (story, "Ford"), ==, "Red");
  g_assert_cmpstr (HOLDER (story, "Mill"), ==, "Blue");
  g_assert_cmpuint (orbat_campaign_find_region (story->campaign, "Ford")->captures->len, ==, 1);
  g_assert_cmpuint (orbat_campaign_find_region (story->campaign, "Mill")->captures->len, ==, 0);
}

static void
test_a_new_holder_is_the_organisers_word (void)
{
  g_autoptr (Story) story = start_war ();
  g_autoptr (OrbatSketch) sketch = orbat_sketch_new (story->campaign);
  const OrbatRegion *ford;

  orbat_region_set_first (orbat_sketch_change (sketch, 1, "holder"),
                          orbat_campaign_find_region (story->campaign, "Ford")->owner);
  orbat_region_set_first (orbat_sketch_change (sketch, 2, "holder"), ORBAT_NOBODY);
  orbat_sketch_remove (sketch, 0);
  finish (story, sketch);
  g_assert_cmpstr (HOLDER (story, "Mill"), ==, "Blue");
  ford = orbat_campaign_find_region (story->campaign, "Ford");
  g_assert_null (orbat_campaign_find_region (story->campaign, "Ash"));
  g_assert_true (orbat_holder_is_nobody (ford->owner));
  g_assert_cmpstr (orbat_campaign_name_holder (story->campaign, ford->first), ==, "Blue");
  g_assert_true (
    orbat_holder_is_nobody (orbat_campaign_find_region (story->campaign, "Mill")->first));
}

static void
test_undo_takes_back_a_run (void)
{
  g_autoptr (Story) story = start_war ();
  g_autoptr (OrbatSketch) sketch = orbat_sketch_new (story->campaign);
  g_autoptr (GPtrArray) actions = NULL;

  g_assert_cmpint (orbat_sketch_add (sketch, "Region", (OrbatSpot){ 2, 0.25 }, NULL), ==, 3);
  orbat_sketch_rename (sketch, 3, "W", NULL);
  orbat_sketch_rename (sketch, 3, "Wood", NULL);
  orbat_sketch_move (sketch, 3, (OrbatSpot){ 0.7, 0.25 });
  orbat_sketch_move (sketch, 3, (OrbatSpot){ 0.5, 0.25 });
  g_assert_cmpint (orbat_sketch_undo (sketch), ==, 3);
  g_assert_cmpfloat (orbat_sketch_get_region (sketch, 3)->x, ==, 1);
  orbat_sketch_undo (sketch);
  g_assert_null (orbat_sketch_get_region (sketch, 3));
  actions = orbat_sketch_list_actions (sketch, story->campaign, orbat_library_get ());
  g_assert_cmpuint (actions->len, ==, 0);
  orbat_sketch_redo (sketch);
  g_assert_cmpstr (orbat_sketch_get_region (sketch, 3)->name, ==, "Wood");
  orbat_sketch_toggle_link (sketch, 3, 0);
  g_assert_false (orbat_sketch_can_redo (sketch));
}

static void
test_a_grid_is_linked_without_diagonals (void)
{
  g_autoptr (Story) story = story_new ();
  g_autoptr (OrbatSketch) sketch = orbat_sketch_new (story->campaign);

  for (int row = 0; row < 4; row++)
    for (int column = 0; column < 5; column++)
      orbat_sketch_add (sketch, "Region", (OrbatSpot){ 0.2 * column, 0.3 * row }, NULL);
  g_assert_cmpuint (orbat_sketch_count_unlinked (sketch), ==, 20);
  g_assert_cmpuint (orbat_sketch_link_neighbours (sketch, 1.5), ==, 4 * 4 + 3 * 5);
  g_assert_cmpuint (orbat_sketch_link_neighbours (sketch, 1.5), ==, 0);
  orbat_sketch_undo (sketch);
  g_assert_cmpuint (orbat_sketch_count_unlinked (sketch), ==, 20);
}

static void
test_a_full_map_is_joined_up (void)
{
  g_autoptr (Story) story = story_new ();
  g_autoptr (OrbatSketch) sketch = orbat_sketch_new (story->campaign);
  g_autoptr (GRand) rand = g_rand_new_with_seed (15);
  gboolean seen[ORBAT_MAX_REGIONS] = { TRUE };
  int queue[ORBAT_MAX_REGIONS] = { 0 };
  int reached = 1;

  for (int i = 0; i < ORBAT_MAX_REGIONS; i++)
    orbat_sketch_add (sketch, "R", (OrbatSpot){ g_rand_double (rand), g_rand_double (rand) }, NULL);
  g_assert_cmpint (orbat_sketch_add (sketch, "R", (OrbatSpot){ 0, 0 }, NULL), ==, -1);
  orbat_sketch_link_neighbours (sketch, 1);
  for (int i = 0; i < reached; i++) {
    GArray *neighbours = orbat_sketch_get_region (sketch, queue[i])->neighbours;

    for (guint j = 0; j < neighbours->len; j++) {
      int next = g_array_index (neighbours, int, j);

      if (!seen[next])
        queue[reached++] = next;
      seen[next] = TRUE;
    }
  }
  g_assert_cmpint (reached, ==, ORBAT_MAX_REGIONS);
}

static void
test_arrows_prefer_straight_ahead (void)
{
  const OrbatSpot spots[] = { { 0, 0 }, { 1, 2 }, { 3, 0 } };

  g_assert_cmpint (orbat_walk_spots (spots, 3, 0, (OrbatSpot){ 1, 0 }), ==, 2);
  g_assert_cmpint (orbat_walk_spots (spots, 3, 0, (OrbatSpot){ 0, 1 }), ==, 1);
  g_assert_cmpint (orbat_walk_spots (spots, 3, 0, (OrbatSpot){ -1, 0 }), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sketch/swapped-names", test_swapped_names_keep_their_pasts);
  g_test_add_func ("/sketch/new-holder", test_a_new_holder_is_the_organisers_word);
  g_test_add_func ("/sketch/undo", test_undo_takes_back_a_run);
  g_test_add_func ("/sketch/grid", test_a_grid_is_linked_without_diagonals);
  g_test_add_func ("/sketch/full-map", test_a_full_map_is_joined_up);
  g_test_add_func ("/sketch/arrows", test_arrows_prefer_straight_ahead);
  return g_test_run ();
}
