/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/ui/support/hall.h"

#include "core/output/sheets/pack.h"

static OrbatWindow *
open_club (void)
{
  OrbatWindow *window = hall_open_new ();

  hall_add_force (window, "Able");
  hall_add_force (window, "Baker");
  hall_add_force (window, AWKWARD_JSON);
  return window;
}

static GtkWindow *
open_by (OrbatWindow *window, const char *action)
{
  gtk_widget_activate_action (GTK_WIDGET (window), action, NULL);
  drive_settle ();
  return drive_get_dialog (window);
}

static void
test_limits_reach_the_muster (void)
{
  OrbatWindow *window = open_club ();
  GtkWindow *dialog = open_by (window, "win.start-week");
  g_autoptr (OrbatSheet) pack = NULL;
  g_autofree char *text = NULL;

  drive_click (dialog, "Name, Note and Limits");
  drive_type (dialog, "Name", "Mud & <Ice>");
  drive_type (dialog, "Note to Players", "Bring boots");
  drive_click (dialog, "Add Limit");
  drive_choose (dialog, "Units to Limit", "Guns");
  drive_click (dialog, "Add Limit");
  drive_click (dialog, "Remove Limit");
  drive_choose (dialog, "Units to Limit", "Squads");
  drive_click (dialog, "Start");
  drive_settle ();
  drive_assert_shows (window, "Week 1: Mud & <Ice>");
  drive_assert_shows (window, "Squads: none\nBring boots");
  drive_assert_hides (window, "Guns");

  pack = orbat_sheet_new_pack (hall_campaign (window), ORBAT_PACK_BATTLES, 0);
  text = orbat_sheet_to_text (pack);
  g_assert_nonnull (strstr (text, "Squads: none"));
  g_assert_nonnull (strstr (text, "Bring boots"));

  dialog = open_by (window, "win.spend");
  drive_assert_shows (dialog, "Within the Limits");
  drive_apply (orbat_window_get_session (window),
               "{'do': 'muster', 'force': 'Able', 'units': ['Rifles']}");
  drive_settle ();
  drive_assert_shows (dialog, "Squads: Able musters 1, and none are allowed");
  gtk_window_destroy (dialog);
  hall_close (window);
}

static void
test_a_schedule_steps_its_dates (void)
{
  OrbatWindow *window = open_club ();
  GtkWindow *dialog = open_by (window, "win.edit-schedule");

  drive_assert_hides (dialog, "Dates");
  drive_choose (dialog, "Schedule", "500 to 1,250");
  drive_choose (dialog, "Dates", "Monthly");
  drive_type (dialog, "First Date*", "2027-01-14");
  drive_choose (dialog, "Schedule", "Your Own");
  drive_click (dialog, "Add Week");
  drive_click (dialog, "Apply");
  g_assert_cmpstr (orbat_campaign_get_week (hall_campaign (window), 2)->date, ==, "2027-02-14");
  g_assert_cmpstr (orbat_campaign_get_week (hall_campaign (window), 9)->date, ==, "2027-09-14");
  hall_close (window);
}

static void
test_fixtures_follow_a_late_joiner (void)
{
  OrbatWindow *window = open_club ();
  GtkWindow *dialog;

  g_assert_null (open_by (window, "win.show-fixtures"));
  drive_apply (orbat_window_get_session (window),
               "{'do': 'set', 'setting': 'pairing', 'value': 'round-robin'}");
  dialog = open_by (window, "win.show-fixtures");
  drive_assert_shows (dialog, "Able v " AWKWARD_NAME);
  drive_assert_shows (dialog, "Week 3");
  drive_assert_hides (dialog, "Week 4");
  drive_assert_shows (dialog, "Baker has a bye");

  hall_add_force (window, "Dog");
  drive_settle ();
  drive_assert_shows (dialog, "Baker v Dog");
  drive_assert_hides (dialog, "bye");
  gtk_window_destroy (dialog);
  hall_close (window);
}

static void
test_a_scheduled_week_offers_the_last_limits (void)
{
  OrbatWindow *window = open_club ();
  GtkWindow *dialog = open_by (window, "win.edit-schedule");

  drive_choose (dialog, "Schedule", "500 to 1,250");
  drive_click (dialog, "Apply");
  dialog = open_by (window, "win.start-week");
  drive_assert_hides (dialog, "Keep Last");
  drive_click (dialog, "Name, Note and Limits");
  drive_type (dialog, "Heaviest Armour", "8");
  drive_click (dialog, "Add Limit");
  drive_choose (dialog, "Units to Limit", "Guns");
  drive_click (dialog, "Start");

  dialog = open_by (window, "win.start-week");
  drive_assert_hides (dialog, "Armour up to");
  drive_type (dialog, "Points", "650");
  drive_click (dialog, "Keep Last Limits");
  drive_assert_shows (dialog, "Armour up to 8+ · Guns: none");
  drive_click (dialog, "Start");
  drive_assert_shows (window, "Armour up to 8+ · Guns: none");
  g_assert_cmpint (orbat_campaign_get_week (hall_campaign (window), 2)->max_damage, ==, 8);
  g_assert_cmpint (orbat_campaign_get_week (hall_campaign (window), 2)->points, ==, 650);
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/week-terms/limits-reach-the-muster", test_limits_reach_the_muster);
  g_test_add_func ("/week-terms/a-schedule-steps-its-dates", test_a_schedule_steps_its_dates);
  g_test_add_func ("/week-terms/fixtures-follow-a-late-joiner", test_fixtures_follow_a_late_joiner);
  g_test_add_func ("/week-terms/a-scheduled-week-offers-the-last-limits",
                   test_a_scheduled_week_offers_the_last_limits);
  return g_test_run ();
}
