/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/queries.h"
#include "tests/ui/battle/club.h"
#include "ui/battle/plan/plan-dialog.h"

static GtkWindow *
open_dialog (Club *club, int plan)
{
  return drive_show (GTK_WIDGET (orbat_plan_dialog_new (club->session, club->window, plan)));
}

static const OrbatParty *
get_party (Club *club, const char *force)
{
  return orbat_battle_find_party (club_last_battle (club), club_force (club, force)->id);
}

static void
test_muster_against_the_week (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  drive_apply (club->session, "{'do': 'start-week', 'points': 410, 'scenario': 'Ford'}");
  dialog = open_dialog (club, 0);
  drive_assert_shows (dialog, "500 of 410 points · 6 order dice");
  drive_click (dialog, "Muster Red Tank");
  drive_assert_shows (dialog, "410 of 410 points · 5 order dice");
  drive_assert_hides (dialog, "points over");
  drive_click (dialog, "Blue musters later");
  drive_assert_shows (dialog, "90 points over");
  drive_click (dialog, "Muster Blue 3");
  drive_assert_hides (dialog, "points over");

  drive_click (dialog, "Roll Missions");
  g_assert_cmpint (club_last_battle (club)->points, ==, 410);
  g_assert_cmpstr (club_last_battle (club)->scenario, ==, "Ford");
  g_assert_cmpuint (get_party (club, "Red")->muster->len, ==, 5);
  g_assert_null (
    orbat_party_find_unit (get_party (club, "Blue"), club_unit (club, "Blue", "3")->id));
}

static void
test_missions_typed_or_rolled (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_dialog (club, 0);

  drive_type (dialog, "First force’s mission dice", "3 4 5");
  drive_click (dialog, "Roll Missions");
  g_assert_cmpuint (club_campaign (club)->battles->len, ==, 0);

  drive_type (dialog, "First force’s mission dice", "3 4");
  drive_click (dialog, "Roll Missions");
  gtk_widget_activate_action (GTK_WIDGET (dialog), "plan.save", NULL);
  g_assert_cmpuint (club_campaign (club)->battles->len, ==, 1);
  g_assert_cmpint (get_party (club, "Red")->mission, ==, 7);
  drive_assert_shows (dialog, club_campaign (club)->rules->missions[7].objective);
  drive_assert_shows (
    dialog, club_campaign (club)->rules->missions[get_party (club, "Blue")->mission].objective);
  drive_find (dialog, "Print Sheets…");
  drive_find (dialog, "Save as PDF…");

  drive_click (dialog, "Done");
  g_assert_null (drive_get_dialog (club->window));
}

static void
test_waiting_vehicle (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  club_lose_tank (club);
  dialog = open_dialog (club, 0);
  drive_assert_shows (dialog, "Waiting for a new crew");
  drive_assert_shows (dialog, "410 points · 5 order dice");
  g_assert_false (gtk_widget_is_sensitive (drive_find (dialog, "Muster Red Tank")));
}

static void
test_muster_again (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_dialog (club, club_plan (club));

  drive_assert_shows (dialog, "250 of 500 points · 3 order dice");
  drive_click (dialog, "Muster Red MG");
  drive_click (dialog, "Save Muster");
  g_assert_cmpuint (club_campaign (club)->battles->len, ==, 1);
  g_assert_cmpuint (get_party (club, "Red")->muster->len, ==, 4);
  g_assert_cmpint (get_party (club, "Red")->mission, ==, 7);
  g_assert_cmpint (get_party (club, "Blue")->mission, ==, 3);
}

static void
test_one_muster_leaves_the_other_open (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_dialog (club, club_pair (club));

  drive_click (dialog, "Muster Red Tank");
  drive_click (dialog, "Save Muster");
  g_assert_cmpuint (get_party (club, "Red")->muster->len, ==, 5);
  g_assert_cmpuint (get_party (club, "Blue")->muster->len, ==, 0);
}

static void
test_starts_from_a_kept_muster (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  club_add_force (club, "Green");
  drive_apply (club->session, "{'do': 'muster', 'force': 'Red', 'units': [%d]}",
               club_unit (club, "Red", "Tank")->id);
  dialog = open_dialog (club, 0);
  drive_choose (dialog, "First force", "Red · Pat");
  drive_choose (dialog, "Second force", "Blue · Pat");
  drive_assert_shows (dialog, "90 points · 1 order die");
  drive_click (dialog, "Roll Missions");
  g_assert_cmpuint (get_party (club, "Red")->muster->len, ==, 1);
}

static void
test_needs_both_forces (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  drive_apply (club->session,
               "{'do': 'add-force', 'force': 'Green', 'player': 'Sam', 'nation': 'Ruritania'}");
  dialog = open_dialog (club, 0);
  drive_choose (dialog, "First force", "Blue · Pat");
  drive_assert_shows (dialog, "500 points · 6 order dice");
  drive_click (dialog, "Roll Missions");
  club_assert_focus (dialog, "Second force");

  club_press (dialog, GDK_KEY_g);
  drive_assert_shows (dialog, "no units yet");
  gtk_window_close (dialog);
  drive_settle ();
  drive_click (drive_get_dialog (dialog), "Cancel");
  drive_click (dialog, "Roll Missions");
  g_assert_cmpint (get_party (club, "Green")->side, ==, 2);
}

static void
test_odd_player_joins_a_pairing (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  club_add_force (club, "Green");
  dialog = open_dialog (club, club_pair (club));
  club_assert_focus (dialog, "Muster Red HQ");
  drive_choose (dialog, "Players on each side", "2 v 2");
  drive_choose (dialog, "First ally", "Guest");
  drive_type (dialog, "First guest’s name", "Sam");
  drive_choose (dialog, "Second ally", "Green · Pat");
  drive_type (dialog, "Second ally’s mission dice", "6 5");
  drive_click (dialog, "Blue musters later");
  drive_click (dialog, "Save Muster");

  drive_assert_shows (dialog, "Red & Sam v Blue & Green");
  g_assert_cmpint (get_party (club, "Red")->mission, ==, 7);
  g_assert_cmpint (get_party (club, "Green")->mission, ==, 11);
  g_assert_cmpuint (get_party (club, "Blue")->muster->len, ==, 6);
}

static void
test_change_an_opponent (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  club_add_force (club, "Green");
  dialog = open_dialog (club, club_plan (club));
  drive_click (dialog, "Change Forces");
  club_assert_focus (dialog, "First force");
  drive_choose (dialog, "Second force", "Green · Pat");
  drive_type (dialog, "Second force’s mission dice", "1 1");
  drive_click (dialog, "Save Muster");

  g_assert_null (get_party (club, "Blue"));
  g_assert_cmpint (get_party (club, "Green")->mission, ==, 2);
  g_assert_cmpuint (get_party (club, "Red")->muster->len, ==, 3);
}

static void
test_total_stays_in_sight (Club *club, gconstpointer data)
{
  GtkWindow *dialog = orbat_plan_dialog_new (club->session, club->window, 0);
  GtkWidget *scroller, *strip;

  gtk_window_set_default_size (dialog, 360, 400);
  drive_show (GTK_WIDGET (dialog));
  scroller = drive_find_type (dialog, GTK_TYPE_SCROLLED_WINDOW);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                            300);
  drive_click (dialog, "Muster Red Tank");

  strip =
    gtk_widget_get_prev_sibling (gtk_widget_get_parent (gtk_window_get_default_widget (dialog)));
  g_assert_false (gtk_widget_is_ancestor (strip, scroller));
  drive_assert_shows (strip, "410 points · 5 order dice");
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  club_add_test ("/plan/muster-against-the-week", test_muster_against_the_week);
  club_add_test ("/plan/missions-typed-or-rolled", test_missions_typed_or_rolled);
  club_add_test ("/plan/waiting-vehicle", test_waiting_vehicle);
  club_add_test ("/plan/muster-again", test_muster_again);
  club_add_test ("/plan/one-muster-leaves-the-other-open", test_one_muster_leaves_the_other_open);
  club_add_test ("/plan/starts-from-a-kept-muster", test_starts_from_a_kept_muster);
  club_add_test ("/plan/needs-both-forces", test_needs_both_forces);
  club_add_test ("/plan/odd-player-joins-a-pairing", test_odd_player_joins_a_pairing);
  club_add_test ("/plan/change-an-opponent", test_change_an_opponent);
  club_add_test ("/plan/total-stays-in-sight", test_total_stays_in_sight);
  return g_test_run ();
}
