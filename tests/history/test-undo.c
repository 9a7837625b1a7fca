/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/desk.h"

static void
test_any_depth_across_restarts (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  g_autoptr (GPtrArray) snapshots = g_ptr_array_new_with_free_func (g_free);
  const int depth = 24;

  for (int i = 0; i < depth; i++) {
    g_ptr_array_add (snapshots, desk_snapshot (desk));
    if (i % 3 == 0)
      desk_do (desk, RED_WINS (", 'lost': 1"));
    else
      desk_do (desk, i % 3 == 1 ? "'do': 'buy-supply', 'force': 'Blue'" : "'do': 'start-week'");
  }
  g_ptr_array_add (snapshots, desk_snapshot (desk));

  for (int i = depth - 1; i >= 0; i--) {
    if (i % 5 == 0)
      desk_reopen (desk);
    desk_undo (desk);
    desk_assert_snapshot (desk, snapshots->pdata[i]);
  }
  desk_check (desk);

  for (int i = 1; i <= depth; i++) {
    if (i % 7 == 0)
      desk_reopen (desk);
    desk_redo (desk);
    desk_assert_snapshot (desk, snapshots->pdata[i]);
  }
  desk_check (desk);
}

static void
test_a_removed_unit_comes_back_whole (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  const OrbatUnit *unit;

  /* 11 kills and 1 for surviving, less 5 for the first skill. */
  desk_do (desk, RED_WINS (", 'deeds': {'shot': 11}"));
  desk_do (desk, "'do': 'buy-skill', 'force': 'Red', 'unit': 'Rifles'");
  desk_do (desk, "'do': 'remove-unit', 'force': 'Red', 'unit': 'Rifles'");
  desk_reopen (desk);
  desk_undo (desk);

  unit = desk_unit (desk, "Rifles");
  g_assert_cmpint (unit->fate, ==, ORBAT_FATE_SERVING);
  g_assert_cmpint (unit->xp, ==, 7);
  g_assert_cmpuint (unit->skills->len, ==, 1);
  g_assert_cmpuint (desk_force (desk, "Red")->fallen->len, ==, 0);
}

static void
test_an_adjustment_is_logged_and_can_be_undone (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  int entry = desk_do (
    desk, "'do': 'adjust', 'force': 'Red', 'unit': 'Rifles', 'xp': 2, 'reason': 'Best painted'");

  desk_reopen (desk);
  g_assert_cmpint (desk_unit (desk, "Rifles")->xp, ==, 2);
  desk_assert_query (desk, "Best painted",
                     "SELECT text FROM effect WHERE entry = %d AND code = 'adjusted'", entry);
  desk_undo (desk);
  g_assert_cmpint (desk_unit (desk, "Rifles")->xp, ==, 0);
}

static void
test_a_step_goes_and_comes_back_whole (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  int step = desk_do (desk, "'do': 'add-force', 'force': 'Green'\n"
                            "'do': 'buy-supply', 'force': 'Green'");

  desk_undo (desk);
  g_assert_null (orbat_campaign_find_force (desk_campaign (desk), "Green"));
  g_assert_cmpint (desk_entry (desk, step + 1)->status, ==, ORBAT_STATUS_UNDONE);
  g_assert_cmpint (orbat_document_get_redo_step (desk->document), ==, step);
  desk_redo (desk);
  g_assert_cmpint (desk_force (desk, "Green")->supply_limit, ==, 550);
}

static void
test_a_new_step_ends_redo_but_a_refusal_does_not (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  int step = desk_do (desk, RED_WINS (""));

  desk_undo (desk);
  desk_refuse (desk, ORBAT_ERROR_XP, "'do': 'promote', 'force': 'Red', 'unit': 'Rifles'");
  g_assert_cmpint (orbat_document_get_redo_step (desk->document), ==, step);

  desk_do (desk, "'do': 'start-week'");
  desk_reopen (desk);
  g_assert_null (orbat_document_redo (desk->document, &desk->error));
  assert_contains (desk->error->message, "nothing to redo");
}

static void
test_the_making_of_the_campaign_stays (void)
{
  g_autoptr (Desk) desk = desk_new ();
  g_autofree char *checksum = desk_checksum (desk);

  g_assert_null (orbat_document_undo (desk->document, &desk->error));
  assert_contains (desk->error->message, "nothing to undo");
  desk_assert_checksum (desk, checksum);
}

static void
test_an_id_is_never_used_twice (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();

  desk_do (desk, "'do': 'add-force', 'force': 'Green'");
  g_assert_cmpint (desk_force (desk, "Green")->id, ==, 5);
  desk_reopen (desk);
  desk_undo (desk);
  desk_reopen (desk);
  desk_do (desk, "'do': 'void', 'entry': %d", desk_do (desk, "'do': 'add-force', 'force': 'Grey'"));
  desk_do (desk, "'do': 'add-force', 'force': 'Gold'");
  g_assert_cmpint (desk_force (desk, "Gold")->id, ==, 7);
  desk_check (desk);
}

static void
test_a_points_table_is_retyped_from_the_top (void)
{
  g_autoptr (Desk) desk = desk_new ();

  desk_refuse (desk, ORBAT_ERROR_REFUSED, "'do': 'set', 'setting': 'points-draw', 'value': 5");
  assert_contains (desk->error->message, "“points-draw=5” contradicts “points-win=3”");
  desk_do (desk, "'do': 'set', 'setting': 'points-loss', 'value': 3\n"
                 "'do': 'set', 'setting': 'points-draw', 'value': 5\n"
                 "'do': 'set', 'setting': 'points-win', 'value': 10");

  desk_do (desk, "'do': 'set', 'setting': 'points-win', 'value': 2");
  g_assert_cmpint (desk_campaign (desk)->settings[ORBAT_SETTING_POINTS_DRAW], ==, 2);
  g_assert_cmpint (desk_campaign (desk)->settings[ORBAT_SETTING_POINTS_LOSS], ==, 2);
  desk_check (desk);
  desk_undo (desk);
  g_assert_cmpint (desk_campaign (desk)->settings[ORBAT_SETTING_POINTS_DRAW], ==, 5);
  g_assert_cmpint (desk_campaign (desk)->settings[ORBAT_SETTING_POINTS_LOSS], ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/undo", test_any_depth_across_restarts);
  ADD_TEST ("/undo", test_a_removed_unit_comes_back_whole);
  ADD_TEST ("/undo", test_a_step_goes_and_comes_back_whole);
  ADD_TEST ("/undo", test_a_new_step_ends_redo_but_a_refusal_does_not);
  ADD_TEST ("/undo", test_the_making_of_the_campaign_stays);
  ADD_TEST ("/undo", test_an_id_is_never_used_twice);
  ADD_TEST ("/undo", test_an_adjustment_is_logged_and_can_be_undone);
  ADD_TEST ("/undo", test_a_points_table_is_retyped_from_the_top);
  return g_test_run ();
}
