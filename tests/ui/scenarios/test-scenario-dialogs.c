/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/scenario.h"
#include "tests/ui/support/hall.h"

static GtkWindow *
start_week (OrbatWindow *window)
{
  hall_add_force (window, "Able");
  hall_add_force (window, "Baker");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.start-week", NULL);
  drive_settle ();
  return drive_get_dialog (window);
}

static void
use_chooser (GtkWindow *dialog, const char *action)
{
  gtk_widget_activate_action (drive_find (dialog, "Choose a Scenario"), action, NULL);
  drive_settle ();
}

static const char *
get_week_scenario (OrbatWindow *window)
{
  return orbat_campaign_get_week (hall_campaign (window), 1)->scenario;
}

static void
test_write_and_choose (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWindow *week = start_week (window);
  GtkWindow *list, *editor;

  drive_type (week, "Scenario (Optional)", "Mill & <Pond>");
  use_chooser (week, "scenario.browse");
  list = drive_get_dialog (week);
  drive_assert_shows (list, "One long edge is the sea");

  drive_click (list, "New…");
  editor = drive_get_dialog (list);
  drive_type (editor, "Set-Up", "A **mill** <b>and</b> a pond");
  drive_click (editor, "Save");
  drive_assert_shows (list, "A mill <b>and</b> a pond");

  drive_click (list, "Edit…");
  editor = drive_get_dialog (list);
  drive_type (editor, "Name", " ");
  drive_click (editor, "Save");
  drive_assert_shows (editor, "Give the scenario a name.");
  drive_type (editor, "Name", "Weir");
  drive_click (editor, "Save");
  drive_click (list, "Choose");
  drive_click (week, "Start");

  g_assert_cmpstr (get_week_scenario (window), ==, "Weir");
  g_assert_cmpuint (hall_campaign (window)->scenarios->len, ==, 1);
  hall_close (window);
}

static void
test_write_from_the_main_menu (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWindow *list, *editor;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.edit-scenarios", NULL);
  drive_settle ();
  list = drive_get_dialog (window);
  g_assert_null (drive_try_find (list, "Choose"));
  drive_click (list, "New…");
  editor = drive_get_dialog (list);
  drive_type (editor, "Name", "Weir");
  drive_click (editor, "Save");
  g_assert_nonnull (orbat_scenario_list_find (hall_campaign (window)->scenarios, "Weir"));
  hall_close (window);
}

static void
test_roll (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWindow *week = start_week (window);
  OrbatSession *session = orbat_window_get_session (window);

  drive_apply (session, "{'do': 'write-scenario', 'name': 'Mill'}");
  drive_apply (session, "{'do': 'write-scenario', 'name': 'Ford'}");
  use_chooser (week, "scenario.roll");
  drive_click (week, "Start");
  g_assert_nonnull (
    orbat_scenario_list_find (hall_campaign (window)->scenarios, get_week_scenario (window)));
  drive_assert_shows (hall_go (window, "History"), "The dice chose the scenario");
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/scenario-dialogs/write-and-choose", test_write_and_choose);
  g_test_add_func ("/scenario-dialogs/main-menu", test_write_from_the_main_menu);
  g_test_add_func ("/scenario-dialogs/roll", test_roll);
  return g_test_run ();
}
