/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/output/random-map.h"

#include <math.h>

#include "core/rules/model/ownership.h"

static const char *const forces[] = { "Red", "Blue", "Red Devils", "Reserve" };
static const char *const terrains[] = { "", "town", "forest", "hills", "marsh", "fields", "river" };
static const char *const names[] = { "Hill", "Ford", "Saint-Aubrac", "The Drowned Meadows",
                                     "<b>&" };

#define PICK(rand, list) (list)[g_rand_int_range (rand, 0, G_N_ELEMENTS (list))]

Story *
story_new_on_random_map (guint32 seed, int regions, gboolean tidy)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (OrbatMap) map = orbat_map_new ();
  g_autoptr (JsonObject) action = NULL;
  Story *story = story_new ();
  int columns = (int) ceil (sqrt (regions * 1.4));
  int rows = (regions + columns - 1) / columns;
  const char *first = NULL;
  const char *last = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (forces); i++)
    story_do (story, "'do': 'add-force', 'force': '%s'", forces[i]);
  for (int i = 0; i < regions; i++) {
    g_autofree char *name = g_strdup_printf ("%s %d", PICK (rand, names), i);
    OrbatRegion *region = orbat_map_add_region (map, name);
    int row = i / columns;
    const char *holder;

    region->x = tidy ? (i % columns + g_rand_double_range (rand, 0.2, 0.8)) / columns
                     : g_rand_int_range (rand, 0, 41) / 40.0;
    region->y = tidy ? (row + g_rand_double_range (rand, 0.2, 0.8)) / rows
                     : g_rand_int_range (rand, 0, 41) / 40.0;
    region->value = g_rand_int_range (rand, 1, 4);
    orbat_set_text (&region->terrain, i < columns / 2 ? "beach" : PICK (rand, terrains));
    holder = forces[(region->x > 0.5) + 2 * (region->y > 0.5)];
    orbat_region_set_first (region, (OrbatHolder){ story_force (story, holder)->id, "" });
    for (int j = MAX (0, i - columns - 1); j < i; j++)
      if (j <= i - columns + 1 ? abs (j % columns - i % columns) < 2
                               : j == i - 1 && i % columns > 0)
        orbat_map_set_link (map, i, j,
                            g_rand_double (rand) < (j == i - 1 || j == i - columns ? 0.95 : 0.4));
    first = first != NULL ? first : region->name;
    last = region->name;
  }
  action = orbat_build_use_map (map, TRUE);
  story_apply (story, action);
  story_do (story, "'do': 'start-week'");
  if (tidy) {
    story_do (story, "'do': 'hold', 'region': '%s', 'owner': 'Blue', 'reason': 'Raid'", first);
    story_do (story, "'do': 'attack', 'force': 'Red Devils', 'region': '%s'", last);
    story_do (story,
              "'do': 'plan-battle', 'region': '%s', 'attacker': 1, "
              "'forces': [{'force': 'Red'}, {'force': 'Blue'}]",
              first);
  }
  return story;
}
