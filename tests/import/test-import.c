/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A roster joining a force. */

#include "core/lists/library.h"
#include "tests/import/rosters.h"

#define HEAD "Unit,Type,Kind,Quality,Men,Points,Equipment\n"

/* Imports into Red, or leaves the refusal in the story. */
static gboolean
import (Story *story, const char *text, OrbatQualityChoice quality, OrbatSupplyChoice supply)
{
  g_autoptr (OrbatRoster) roster = roster_from (text);
  g_autoptr (GPtrArray) actions = NULL;

  g_clear_error (&story->error);
  actions = orbat_roster_to_actions (roster, story->campaign, story_force (story, "Red"), quality,
                                     supply, &story->error);
  for (guint i = 0; actions != NULL && i < actions->len; i++)
    story_apply (story, actions->pdata[i]);
  return actions != NULL;
}

static void
test_quality (void)
{
  /* A rifleman costs 7 inexperienced and 10 regular; the gun's 20 stay as they are. */
  static const char listed[] = HEAD "Alpha,Rifle squad,squad,regular,7,90,LMG";
  static const char unknown[] = HEAD "Bravo,Sailors,squad,veteran,6,78";
  g_autoptr (Story) story = story_new_with_forces ();

  g_assert_false (import (story, listed, ORBAT_QUALITY_REFUSE, ORBAT_SUPPLY_REFUSE));
  assert_contains (story->error->message, "(Alpha)");
  g_assert_true (import (story, listed, ORBAT_QUALITY_LOWER, ORBAT_SUPPLY_REFUSE));
  g_assert_cmpint (story_unit (story, "Alpha")->quality, ==, ORBAT_INEXPERIENCED);
  g_assert_cmpint (story_cost (story, "Alpha"), ==, 7 * 7 + 20);

  g_assert_false (import (story, unknown, ORBAT_QUALITY_LOWER, ORBAT_SUPPLY_REFUSE));
  assert_contains (story->error->message, "no known price");
  g_assert_true (import (story, unknown, ORBAT_QUALITY_ACCEPT, ORBAT_SUPPLY_REFUSE));
  g_assert_cmpint (story_unit (story, "Bravo")->quality, ==, ORBAT_VETERAN);
  g_assert_cmpint (story_cost (story, "Bravo"), ==, 78);

  /* Written points stand. The list's own are those of the quality that the unit joins at. */
  g_assert_true (
    import (story, "Sniper 44\nMedium mortar", ORBAT_QUALITY_LOWER, ORBAT_SUPPLY_REFUSE));
  g_assert_cmpint (story_cost (story, "Sniper"), ==, 44);
  g_assert_cmpint (story_unit (story, "Medium mortar")->quality, ==, ORBAT_INEXPERIENCED);
  g_assert_cmpint (story_cost (story, "Medium mortar"), ==, 35);

  /* No medic is inexperienced. */
  g_assert_true (
    import (story, HEAD "Doc,Medic,medic,regular,1,23", ORBAT_QUALITY_REFUSE, ORBAT_SUPPLY_REFUSE));
  story_set (story, "start-quality", "any");
  g_assert_true (import (story, unknown, ORBAT_QUALITY_REFUSE, ORBAT_SUPPLY_REFUSE));
  g_assert_cmpint (story_cost (story, "Bravo 2"), ==, 78);
}

static void
test_supply (void)
{
  static const char over[] = HEAD "Fort,,team,inexperienced,2,560";
  g_autoptr (Story) story = story_new_with_forces ();

  g_assert_false (import (story, over, ORBAT_QUALITY_REFUSE, ORBAT_SUPPLY_REFUSE));
  g_assert_cmpint (orbat_error_get_shortfall (story->error), ==, 60);
  g_assert_true (import (story, over, ORBAT_QUALITY_REFUSE, ORBAT_SUPPLY_BUY));
  g_assert_cmpint (story_force (story, "Red")->supply_limit, ==, 600);
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 3);

  g_assert_false (import (story, over, ORBAT_QUALITY_REFUSE, ORBAT_SUPPLY_BUY));
  g_assert_error (story->error, ORBAT_ERROR, ORBAT_ERROR_RP);
  g_assert_true (import (story, over, ORBAT_QUALITY_REFUSE, ORBAT_SUPPLY_GRANT));
  g_assert_cmpint (story_force (story, "Red")->supply_limit, ==, 1120);
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 3);
}

static void
test_repeated_names (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  import (story, "Unit,Points\nRifles,10\nrifles,20\nRifles 1,30", ORBAT_QUALITY_ACCEPT,
          ORBAT_SUPPLY_REFUSE);
  g_assert_cmpint (story_cost (story, "Rifles 2"), ==, 10);
  g_assert_cmpint (story_cost (story, "rifles 3"), ==, 20);
  g_assert_cmpint (story_cost (story, "Rifles 1"), ==, 30);
}

static void
test_losses_lower_the_cost (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  import (story, HEAD "Alpha,Sailors,squad,inexperienced,8,56", ORBAT_QUALITY_REFUSE,
          ORBAT_SUPPLY_REFUSE);
  story_fight (story, "{'unit': 'Alpha', 'lost': 2, 'dice': {'survival': [1, 1]}}");
  g_assert_cmpint (story_cost (story, "Alpha"), ==, 42);
}

static void
test_mid_season (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  const OrbatUnit *unit;

  g_assert_true (import (story,
                         "Unit,Type,Quality,Men,Dead,Points,XP,Skills,Scars\n"
                         "Alpha,Rifle squad,Reg,4,3,40,6,`first aid, Cut-Throat`,`Cold, wet; Lost`",
                         ORBAT_QUALITY_ACCEPT, ORBAT_SUPPLY_REFUSE));
  unit = story_unit (story, "Alpha");
  g_assert_cmpint (unit->men, ==, 4);
  g_assert_cmpint (unit->vacancies, ==, 3);
  g_assert_cmpint (unit->xp, ==, 6);
  g_assert_cmpuint (unit->skills->len, ==, 2);
  g_assert_cmpuint (unit->scars->len, ==, 2);
  g_assert_cmpint (orbat_unit_get_cost (unit), ==, 40);
  g_assert_cmpint (unit->profile->man_price[ORBAT_VETERAN], ==, 13);

  g_assert_false (import (story, "Unit,Points,Skills\nBravo,5,Flying", ORBAT_QUALITY_ACCEPT,
                          ORBAT_SUPPLY_REFUSE));
  assert_contains (story->error->message, "“Flying”");
}

/* Whatever a row says, its unit costs just its points: for every built-in type, at any size. */
static void
test_points_are_kept (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  GPtrArray *lists = orbat_library_get_lists ();

  for (guint i = 0; i < lists->len; i++) {
    const OrbatArmyList *list = lists->pdata[i];
    g_autoptr (Story) story = story_new ();

    story_do (story, "'do': 'add-force', 'force': 'Red', 'nation': '%s', 'list': '%s'",
              list->nation, list->id);
    for (guint j = 0; j < list->entries->len; j++) {
      const OrbatProfile *entry = list->entries->pdata[j];
      const char *option =
        entry->options->len > 0
          ? ((OrbatOption *)
               entry->options->pdata[g_rand_int_range (random, 0, (int) entry->options->len)])
              ->name
          : "";
      int men =
        orbat_kind_is_vehicle (entry->kind) ? 1 : g_rand_int_range (random, 1, entry->max_men + 2);
      int points = g_rand_int_range (random, 0, 200);
      g_autofree char *name = g_strdup_printf ("U%u", j);
      g_autofree char *row = g_strdup_printf (
        HEAD "%s,`%s`,%s,%s,%d,%d,`%d x %s;`", name, entry->type, orbat_kind_to_id (entry->kind),
        orbat_quality_to_id (g_rand_int_range (random, 0, ORBAT_N_QUALITIES)), men, points,
        g_rand_int_range (random, 1, 9), option);

      g_assert_true (import (story, row, ORBAT_QUALITY_ACCEPT, ORBAT_SUPPLY_GRANT));
      g_assert_cmpint (story_cost (story, name), ==, points);
      g_assert_cmpint (story_unit (story, name)->men, ==, men);
    }
  }
}

void
add_import_tests (void)
{
  ADD_TEST ("/import", test_quality);
  ADD_TEST ("/import", test_supply);
  ADD_TEST ("/import", test_repeated_names);
  ADD_TEST ("/import", test_losses_lower_the_cost);
  ADD_TEST ("/import", test_mid_season);
  ADD_TEST ("/import", test_points_are_kept);
}
