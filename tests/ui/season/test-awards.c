/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/ui/support/hall.h"

static void
test_one_award_for_several_forces (void)
{
  OrbatWindow *window = hall_open_new ();
  int able = hall_add_force (window, "Able");
  int baker = hall_add_force (window, "Baker");
  GtkWindow *dialog;

  hall_add_force (window, AWKWARD_JSON);
  drive_assert_hides (hall_go (window, "Overview"), "Territory by Week");
  hall_fight (window, able, baker, 2);
  drive_assert_shows (hall_go (window, "Overview"), "Territory by Week");
  drive_assert_hides (window, "Scores in Detail");

  dialog = hall_open_dialog (window, "Give Award…");
  drive_type (dialog, "Awarded For", "Brush & <ink>");
  drive_type (dialog, "Points", "3");
  drive_click (dialog, "Give");
  hall_assert_focus (dialog, "Able");
  drive_click (dialog, "Baker");
  drive_click (dialog, AWKWARD_NAME);
  drive_click (dialog, "Give");
  drive_assert_shows (window, "2 awards given");
  drive_assert_shows (window, "Scores in Detail");
  drive_find (window, "Place 1: Baker, 4 points, * · Territory: 1 · Brush & <ink>: 3");
  drive_find (window, "Place 3: Able, 2 points, *");

  /* The name and the points are remembered, and one undo takes back the lot. */
  dialog = hall_open_dialog (window, "Give Award…");
  drive_click (dialog, "Tick All");
  drive_click (dialog, "Give");
  drive_find (window, "Place 1: Baker, 7 points, * · Territory: 1 · Brush & <ink>: 6");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.undo", NULL);
  drive_settle ();
  g_assert_cmpuint (hall_campaign (window)->awards->len, ==, 2);
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/awards/one-for-several-forces", test_one_award_for_several_forces);
  return g_test_run ();
}
