/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <sqlite3.h>

#include "core/store/unfinished.h"
#include "tests/ui/battle/club.h"
#include "ui/battle/record/record-dialog.h"
#include "ui/battle/record/tally-row.h"

static GtkWindow *
open_dialog (Club *club, int plan)
{
  return drive_show (GTK_WIDGET (orbat_record_dialog_new (club->session, club->window, plan)));
}

static GtkWindow *
open_at_units (Club *club, int plan)
{
  GtkWindow *dialog = open_dialog (club, plan);

  drive_click (dialog, "Red won");
  drive_click (dialog, "Next");
  return dialog;
}

static void
assert_cell (GtkWindow *dialog, const char *name, const char *text)
{
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (drive_find (dialog, name))), ==, text);
}

static const OrbatMuster *
find_muster (Club *club, const char *force, const char *unit)
{
  const OrbatParty *party =
    orbat_battle_find_party (club_last_battle (club), club_force (club, force)->id);

  return orbat_party_find_unit (party, club_unit (club, force, unit)->id);
}

static void
test_twelve_units_on_one_screen (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_at_units (club, 0);
  graphene_rect_t last;

  g_assert_true (gtk_widget_compute_bounds (drive_find (dialog, "Blue Tank: Armour Kills"),
                                            GTK_WIDGET (dialog), &last));
  g_assert_cmpfloat (last.origin.y + last.size.height, <, 600);
  drive_assert_shows (dialog, "10 men · +1 XP");

  drive_click (dialog, "Record");
  for (guint i = 0; i < 2; i++) {
    const OrbatForce *force = club_campaign (club)->forces->pdata[i];

    g_assert_cmpuint (force->units->len, ==, 6);
    for (guint j = 0; j < force->units->len; j++)
      g_assert_cmpint (((OrbatUnit *) force->units->pdata[j])->xp, ==, 1);
  }
}

static void
test_tab_follows_the_sheet (Club *club, gconstpointer data)
{
  static const char *const path[] = {
    "Red HQ: Men Lost",
    "Red HQ: Leader Lost",
    "Red HQ: Snap To",
    "Red HQ: Led",
    "Red 1: Men Lost",
    "Red 1: Shot",
    "Red 1: Assaulted",
    "Red Tank: Knocked Out",
    "Red Tank: Soft Kills",
    "Red Tank: Armour Kills",
    "Blue 1: Men Lost",
    "Blue 1: Shot",
    "Blue 1: Assaulted",
    "Blue 2: Men Lost",
    "Blue 2: Shot",
    "Blue 2: Assaulted",
    "Record",
  };
  GtkWindow *dialog = open_at_units (club, club_plan (club));

  drive_type (dialog, "Red 1: Men Lost", "3");
  gtk_widget_grab_focus (drive_find (dialog, path[0]));
  for (guint i = 0; i < G_N_ELEMENTS (path); i++) {
    club_assert_focus (dialog, path[i]);
    club_press (dialog, GDK_KEY_Tab);
  }
}

static void
test_keys_skip_and_untick (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_at_units (club, 0);

  club_assert_focus (dialog, "Red HQ: Men Lost");
  club_press (dialog, GDK_KEY_Return);
  club_press (dialog, GDK_KEY_minus);
  club_assert_focus (dialog, "Red 2: Men Lost");
  club_press (dialog, GDK_KEY_Right);
  club_press (dialog, GDK_KEY_Down);
  club_assert_focus (dialog, "Red 3: Shot");
  club_press (dialog, GDK_KEY_Left);
  club_press (dialog, GDK_KEY_Left);
  club_assert_focus (dialog, "Red 3 fought");

  drive_click (dialog, "Record");
  g_assert_null (find_muster (club, "Red", "1"));
  g_assert_cmpint (club_unit (club, "Red", "1")->xp, ==, 0);
  g_assert_cmpint (club_unit (club, "Red", "2")->xp, ==, 1);
}

static void
test_back_and_forward (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  club_plan (club);
  dialog = open_dialog (club, 0);
  drive_click (dialog, "*Bridge");
  drive_click (dialog, "Red won");
  drive_click (dialog, "Next");
  drive_type (dialog, "Red 1: Men Lost", "3");

  drive_click (dialog, "Back");
  drive_click (dialog, "Back");
  drive_click (dialog, "A Battle Without a Plan");
  drive_click (dialog, "Back");
  drive_click (dialog, "*Bridge");
  drive_click (dialog, "Next");
  assert_cell (dialog, "Red 1: Men Lost", "3");

  drive_click (dialog, "Record");
  g_assert_cmpuint (club_campaign (club)->battles->len, ==, 1);
  g_assert_cmpint (find_muster (club, "Red", "1")->lost, ==, 3);
  g_assert_cmpstr (club_last_battle (club)->scenario, ==, "Bridge");
}

static void
test_mission_makes_a_draw (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_dialog (club, 0);

  drive_click (dialog, "Red won");
  drive_assert_shows (dialog, "Red beat Blue");
  drive_choose (dialog, "Second force’s mission", "7 · *");
  drive_click (dialog, "Second force’s mission completed");
  drive_assert_hides (dialog, "Red beat Blue");
  drive_assert_shows (dialog, "drew");

  drive_click (dialog, "Next");
  drive_click (dialog, "Type the players’ own dice");
  drive_type (dialog, "Territory die", "5");
  drive_click (dialog, "Record");
  drive_assert_shows (dialog, "Draw");
  drive_assert_shows (dialog, "half");
  g_assert_cmpint (club_force (club, "Red")->territory, ==, 3);
  g_assert_cmpint (club_force (club, "Blue")->territory, ==, 3);
}

static void
test_warns_of_the_rp_cap (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_dialog (club, 0);

  drive_assert_shows (dialog, "RP");
  drive_apply (club->session, "{'do': 'buy-supply', 'force': 'Red'}");
  drive_apply (club->session, "{'do': 'buy-supply', 'force': 'Blue'}");
  drive_settle ();
  drive_assert_hides (dialog, "RP");
}

static void
test_needs_a_result (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_dialog (club, 0);

  club_assert_focus (dialog, "First force");
  drive_click (dialog, "Next");
  club_assert_focus (dialog, "Red won");

  drive_click (dialog, "Draw");
  drive_type (dialog, "Date played", "2027-02-30");
  drive_click (dialog, "Next");
  club_assert_focus (dialog, "Date played");

  drive_type (dialog, "Date played", "2027-02-03");
  drive_choose (dialog, "Second force", "Red · Pat");
  drive_click (dialog, "Next");
  g_assert_null (drive_try_find (dialog, "Record"));

  gtk_widget_grab_focus (drive_find (dialog, "Second force"));
  club_press (dialog, GDK_KEY_b);
  drive_click (dialog, "Next");
  drive_click (dialog, "Record");
  g_assert_cmpstr (club_last_battle (club)->date, ==, "2027-02-03");
  g_assert_cmpint (club_force (club, "Blue")->draws, ==, 1);
}

static void
test_three_squads_of_one_type (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_at_units (club, 0);

  drive_click (dialog, "Type the players’ own dice");
  drive_type (dialog, "Red 1: Men Lost", "3");
  drive_type (dialog, "Red 1: Survival dice", "5 4 1");
  drive_type (dialog, "Red 2: Shot", "2");
  drive_type (dialog, "Red 3: Men Lost", "1");
  drive_type (dialog, "Red 3: Assaulted", "1");
  drive_type (dialog, "Red 3: Survival dice", "2");
  drive_click (dialog, "Record");

  g_assert_cmpint (club_unit (club, "Red", "1")->men, ==, 8);
  g_assert_cmpint (club_unit (club, "Red", "1")->xp, ==, 1);
  g_assert_cmpint (club_unit (club, "Red", "2")->men, ==, 10);
  g_assert_cmpint (club_unit (club, "Red", "2")->xp, ==, 3);
  g_assert_cmpint (club_unit (club, "Red", "3")->men, ==, 9);
  g_assert_cmpint (club_unit (club, "Red", "3")->xp, ==, 4);
}

static void
test_leader_crew_and_donor (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_at_units (club, 0);

  drive_click (dialog, "Type the players’ own dice");
  drive_type (dialog, "Red HQ: Men Lost", "1");
  drive_type (dialog, "Red HQ: Leader Lost", "x");
  drive_type (dialog, "Red HQ: Survival dice*", "1");
  drive_type (dialog, "Red MG: Men Lost", "1");
  drive_type (dialog, "Red MG: Survival dice", "1");
  drive_choose (dialog, "Red MG: New crew from", "Red 3");
  drive_type (dialog, "Red Tank: Knocked Out", "1");
  drive_type (dialog, "Red Tank: Survival dice", "3");
  drive_type (dialog, "Red Tank: Crew die", "6");
  drive_click (dialog, "Record");

  g_assert_null (club_unit (club, "Red", "HQ"));
  g_assert_cmpint (club_unit (club, "Red", "MG")->men, ==, 3);
  g_assert_cmpint (club_unit (club, "Red", "3")->men, ==, 9);
  g_assert_true (club_unit (club, "Red", "Tank")->waiting);
  drive_assert_shows (dialog, "Red HQ");
}

static void
test_mistakes_are_shown_at_their_cells (Club *club, gconstpointer data)
{
  static const char *const wrong[][2] = {
    { "Red HQ: Leader Lost", "1" },
    { "Red 2: Men Lost", "11" },
    { "Blue 1: Shot", "two" },
    { "Blue Tank: Knocked Out", "2" },
  };
  GtkWindow *dialog = open_at_units (club, 0);

  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    drive_type (dialog, wrong[i][0], wrong[i][1]);
  drive_assert_shows (dialog, "4 units have mistakes");

  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++) {
    drive_click (dialog, "Record");
    g_assert_cmpuint (club_campaign (club)->battles->len, ==, 0);
    club_assert_focus (dialog, wrong[i][0]);
    g_assert_true (gtk_widget_has_css_class (drive_find (dialog, wrong[i][0]), "error"));
    drive_type (dialog, wrong[i][0], "");
  }
  drive_click (dialog, "Record");
  g_assert_cmpuint (club_campaign (club)->battles->len, ==, 1);
}

static void
test_double_click_records_once (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_at_units (club, 0);
  GtkWidget *record = gtk_widget_get_ancestor (drive_find (dialog, "Record"), GTK_TYPE_BUTTON);

  g_signal_emit_by_name (record, "clicked");
  g_signal_emit_by_name (record, "clicked");
  gtk_widget_activate_action (GTK_WIDGET (dialog), "record.go-on", NULL);
  drive_settle ();
  g_assert_cmpuint (club_campaign (club)->battles->len, ==, 1);
  g_assert_cmpint (club_force (club, "Red")->battles, ==, 1);
}

static void
test_escape_loses_nothing (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_dialog (club, 0);

  gtk_window_close (dialog);
  drive_settle ();
  g_assert_null (drive_get_dialog (club->window));

  dialog = open_at_units (club, 0);
  drive_type (dialog, "Red 1: Men Lost", "3");
  gtk_window_close (dialog);
  drive_settle ();
  gtk_window_close (drive_get_dialog (dialog));
  drive_settle ();
  assert_cell (dialog, "Red 1: Men Lost", "3");

  gtk_window_close (club->window);
  drive_settle ();
  drive_click (drive_get_dialog (dialog), "Cancel");
  assert_cell (dialog, "Red 1: Men Lost", "3");

  gtk_window_close (dialog);
  drive_settle ();
  drive_click (drive_get_dialog (dialog), "Discard");
  g_assert_null (drive_get_dialog (club->window));
  g_assert_cmpuint (club_campaign (club)->battles->len, ==, 0);
}

static void
test_failed_save_keeps_the_form (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_at_units (club, 0);
  sqlite3 *other = NULL;

  drive_type (dialog, "Red 1: Men Lost", "3");
  g_assert_cmpint (
    sqlite3_open (orbat_document_get_path (orbat_session_get_document (club->session)), &other), ==,
    SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (other, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);
  drive_click (dialog, "Record");
  drive_assert_shows (dialog, "The battle was not recorded.");
  assert_cell (dialog, "Red 1: Men Lost", "3");

  sqlite3_close (other);
  drive_apply (club->session, "{'do': 'add-force', 'force': 'Green'}");
  drive_settle ();
  drive_assert_shows (dialog, "The battle was not recorded.");
  drive_click (dialog, "Record");
  g_assert_cmpuint (club_campaign (club)->battles->len, ==, 1);
  g_assert_cmpint (find_muster (club, "Red", "1")->lost, ==, 3);
}

static void
test_plan_meets_a_changed_force (Club *club, gconstpointer data)
{
  int plan = club_plan (club);
  GtkWindow *dialog;

  drive_apply (club->session, "{'do': 'remove-unit', 'force': 'Red', 'unit': 'Red 1'}");
  club_lose_tank (club);
  dialog = open_at_units (club, plan);
  drive_assert_hides (dialog, "Red 1");
  drive_assert_hides (dialog, "Red 2");

  drive_click (dialog, "Units not mustered");
  drive_assert_shows (dialog, "Waiting for a new crew");
  drive_click (dialog, "Red 2 fought");
  drive_click (dialog, "Record");
  g_assert_null (club_unit (club, "Red", "1"));
  g_assert_cmpint (club_unit (club, "Red", "2")->xp, ==, 1);
  g_assert_cmpint (club_unit (club, "Red", "Tank")->xp, ==, 0);
  g_assert_false (club_unit (club, "Red", "Tank")->waiting);
}

static void
test_undo_and_edit (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_at_units (club, 0);

  drive_type (dialog, "Red 1: Shot", "1");
  drive_type (dialog, "Territory die", "6");
  drive_click (dialog, "Record");
  drive_click (dialog, "Spend and Muster…");
  drive_find (drive_get_dialog (dialog), "Red HQ: Promote");
  gtk_window_destroy (drive_get_dialog (dialog));
  drive_click (dialog, "Undo and Edit");
  g_assert_cmpint (club_force (club, "Red")->battles, ==, 0);
  assert_cell (dialog, "Red 1: Shot", "1");

  drive_type (dialog, "Red 1: Shot", "4");
  drive_click (dialog, "Record");
  g_assert_cmpint (club_unit (club, "Red", "1")->xp, ==, 5);

  drive_click (dialog, "Can be promoted");
  drive_click (dialog, "Promote");
  g_assert_cmpint (club_unit (club, "Red", "1")->quality, ==, ORBAT_VETERAN);
  g_assert_false (gtk_widget_is_sensitive (drive_find (dialog, "Undo and Edit")));
  drive_click (dialog, "Done");
  g_assert_null (drive_get_dialog (club->window));
}

static void
test_fits_a_phone (Club *club, gconstpointer data)
{
  GtkWindow *dialog;
  int width;

  drive_apply (club->session, "{'do': 'rename', 'force': 'Blue', 'unit': 'Blue HQ', 'name': '%s'}",
               "Müller & Sons <\\\"A\\\">, 1st");
  dialog = open_dialog (club, 0);
  drive_click (dialog, "Red won");
  for (int step = 0; step < 3; step++) {
    gtk_widget_measure (adw_window_get_content (ADW_WINDOW (dialog)), GTK_ORIENTATION_HORIZONTAL,
                        -1, &width, NULL, NULL, NULL);
    g_assert_cmpint (width, <=, 360);
    if (step > 0)
      drive_assert_shows (dialog, "Müller & Sons <\"A\">, 1st");
    if (step < 2)
      drive_click (dialog, step == 0 ? "Next" : "Record");
  }
}

static void
test_two_against_one (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  club_add_force (club, "Green");
  dialog = open_dialog (club, 0);
  club_assert_focus (dialog, "First force");
  drive_choose (dialog, "First force", "Red · Pat");
  drive_choose (dialog, "Second force", "Blue · Pat");
  drive_choose (dialog, "Players on each side", "2 v 2");
  drive_choose (dialog, "First ally", "Green · Pat");
  drive_choose (dialog, "Players on each side", "1 v 1");
  drive_choose (dialog, "Players on each side", "2 v 1");
  drive_click (dialog, "Red & Green won");
  drive_click (dialog, "Next");
  drive_click (dialog, "Type the players’ own dice");
  drive_type (dialog, "Territory die", "5");
  drive_type (dialog, "Green 1: Men Lost", "2");
  drive_type (dialog, "Green 1: Survival dice", "1 6");
  drive_click (dialog, "Record");

  g_assert_cmpint (club_force (club, "Red")->territory, ==, 5);
  g_assert_cmpint (club_force (club, "Green")->territory, ==, 5);
  g_assert_cmpint (club_force (club, "Blue")->territory, ==, 3);
  g_assert_cmpint (club_unit (club, "Green", "1")->men, ==, 9);
}

static void
test_guest (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_dialog (club, 0);

  drive_choose (dialog, "Second force", "Guest");
  drive_click (dialog, "Red won");
  drive_click (dialog, "Next");
  club_assert_focus (dialog, "Second guest’s name");
  drive_type (dialog, "Second guest’s name", "Müller & <Sons>");
  drive_click (dialog, "Second force’s mission completed");
  drive_click (dialog, "Next");
  drive_click (dialog, "Record");

  drive_assert_shows (dialog, "Red drew with Müller & <Sons>");
  g_assert_cmpint (club_force (club, "Red")->draws, ==, 1);
  g_assert_cmpint (club_force (club, "Blue")->battles, ==, 0);
}

static void
test_stand_in (Club *club, gconstpointer data)
{
  int plan = club_plan (club);
  GtkWindow *dialog;

  club_add_force (club, "Green");
  dialog = open_dialog (club, plan);
  drive_click (dialog, "Change Forces");
  drive_choose (dialog, "Second force", "Green · Pat");
  drive_click (dialog, "Green won");
  drive_click (dialog, "Next");
  drive_click (dialog, "Record");

  g_assert_cmpint (club_last_battle (club)->id, ==, plan);
  g_assert_cmpint (club_force (club, "Green")->wins, ==, 1);
  g_assert_cmpint (club_force (club, "Red")->losses, ==, 1);
  g_assert_cmpint (club_force (club, "Blue")->battles, ==, 0);
  g_assert_cmpint (club_unit (club, "Red", "2")->battles, ==, 0);
}

static void
test_late_result (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  drive_apply (club->session, "{'do': 'start-week', 'points': 500, 'date': '2027-01-07'}");
  drive_apply (club->session, "{'do': 'start-week', 'points': 750, 'date': '2027-01-14'}");
  dialog = open_dialog (club, 0);
  drive_choose (dialog, "Week played", "1");
  drive_click (dialog, "Red won");
  drive_click (dialog, "Next");
  drive_click (dialog, "Record");

  g_assert_cmpint (club_last_battle (club)->week, ==, 1);
  g_assert_cmpint (club_last_battle (club)->points, ==, 500);
  g_assert_cmpstr (club_last_battle (club)->date, ==, "2027-01-07");
}

static void
test_pairing_fields_all_who_can_fight (Club *club, gconstpointer data)
{
  club_lose_tank (club);
  drive_click (open_at_units (club, club_pair (club)), "Record");
  g_assert_null (find_muster (club, "Red", "Tank"));
  g_assert_nonnull (find_muster (club, "Red", "MG"));
  g_assert_nonnull (find_muster (club, "Blue", "Tank"));
}

static void
test_odds_follow_the_loss (Club *club, gconstpointer data)
{
  GtkWindow *dialog;
  GtkWidget *row;
  int height;

  drive_apply (club->session, "{'do': 'adjust', 'force': 'Red', 'unit': 'Red Tank', "
                              "'quality': 'veteran', 'reason': 'Has a level to lose'}");
  dialog = open_at_units (club, 0);
  row = gtk_widget_get_ancestor (drive_find (dialog, "Red MG: Men Lost"), ORBAT_TYPE_TALLY_ROW);
  height = gtk_widget_get_height (row);

  /* A regular dies on 1 to 4. A vehicle fails on 1 to 3, and then so does its crew. */
  drive_type (dialog, "Red MG: Men Lost", "3");
  drive_assert_shows (dialog, "Red MG: Chance of being wiped out: 30%.");
  g_assert_cmpint (gtk_widget_get_height (row), ==, height);
  drive_type (dialog, "Red MG: Men Lost", "4");
  drive_assert_hides (dialog, "wiped out");
  drive_type (dialog, "Red Tank: Knocked Out", "1");
  drive_assert_shows (dialog, "next battle: 50%. Of also losing quality: 25%.");

  drive_click (dialog, "Type the players’ own dice");
  drive_type (dialog, "Red Tank: Survival dice", "6");
  drive_assert_hides (dialog, "next battle");
}

static void
test_headings_grow_with_the_text (Club *club, gconstpointer data)
{
  GtkWidget *heading;

  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 144 * 1024, NULL);
  heading = drive_find (open_at_units (club, 0), "Shot");
  g_assert_cmpint (gtk_widget_get_width (heading), ==, 75);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

static void
test_no_show (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_dialog (club, club_plan (club));

  drive_click (dialog, "Not Played");
  drive_click (dialog, "Only Blue Came");
  g_assert_null (drive_get_dialog (club->window));
  g_assert_cmpint (club_last_battle (club)->state, ==, ORBAT_BATTLE_NO_SHOW);
  g_assert_cmpint (club_force (club, "Blue")->territory, ==, 4);

  dialog = open_dialog (club, 0);
  g_assert_null (drive_try_find (dialog, "Not Played"));
}

static void
test_plans_name_their_players (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  drive_apply (club->session, "{'do': 'edit-force', 'force': 'Red', 'player': 'Ann & <Co>'}");
  club_plan (club);
  dialog = open_dialog (club, 0);
  drive_click (dialog, "Ann & <Co>");
  drive_find (dialog, "Red won");
}

/* Blue musters two units. */
static void
test_more_kills_than_enemies (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_at_units (club, club_plan (club));

  drive_type (dialog, "Red 1: Assaulted", "2");
  drive_assert_hides (dialog, "Check Red 1");
  drive_type (dialog, "Red 1: Assaulted", "3");
  drive_assert_shows (dialog,
                      "Check Red 1: it has 3 under “Assaulted”, but the enemy had 2 units.");

  drive_click (dialog, "Record");
  g_assert_cmpint (club_unit (club, "Red", "1")->xp, ==, 10);
}

static void
test_none_come_back (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_at_units (club, club_plan (club));

  drive_type (dialog, "Red 1: Men Lost", "2");
  drive_click (dialog, "Type the players’ own dice");
  drive_type (dialog, "Red 1: Survival dice", "11");
  drive_click (dialog, "Record");
  drive_assert_shows (dialog, "Men lost: 2 of 10");
  drive_assert_shows (dialog, "Red 1 had 2 casualties, who all died");
  drive_assert_shows (dialog, "Can take recruits");
}

/* A dialog that never closes leaves what a crash would. */
static void
test_typing_outlasts_a_crash (Club *club, gconstpointer data)
{
  OrbatDocument *document = orbat_session_get_document (club->session);
  GtkWindow *crashed = open_at_units (club, club_plan (club));
  GtkWindow *dialog;

  drive_type (crashed, "Red 1: Men Lost", "3");
  drive_type (crashed, "Blue 2: Shot", "999");
  gtk_widget_hide (GTK_WIDGET (crashed));

  orbat_propose_unfinished_battle (club->session, club->window);
  drive_settle ();
  drive_click (drive_get_dialog (club->window), "Continue");
  g_assert_cmpstr (club->requests->str, ==, "record-battle(0) ");

  dialog = open_dialog (club, 0);
  drive_assert_shows (dialog, "Unfinished Battle");
  drive_click (dialog, "Next");
  assert_cell (dialog, "Red 1: Men Lost", "3");
  assert_cell (dialog, "Blue 2: Shot", "999");
  drive_assert_shows (dialog, "1 unit has a mistake");
  drive_type (dialog, "Blue 2: Shot", "1");
  drive_click (dialog, "Record");
  g_assert_cmpint (find_muster (club, "Red", "1")->lost, ==, 3);
  g_assert_null (orbat_unfinished_load (document, ORBAT_ANY_PLAN));
  gtk_window_destroy (crashed);
}

static void
test_discarded_typing_is_not_kept (Club *club, gconstpointer data)
{
  OrbatDocument *document = orbat_session_get_document (club->session);
  GtkWindow *dialog = open_at_units (club, 0);
  g_autoptr (OrbatForm) kept = orbat_unfinished_load (document, 0);

  g_assert_cmpint (kept->winner, ==, 1);
  gtk_window_close (dialog);
  drive_settle ();
  drive_click (drive_get_dialog (dialog), "Discard");
  g_assert_null (orbat_unfinished_load (document, 0));
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  club_add_test ("/record/twelve-units-on-one-screen", test_twelve_units_on_one_screen);
  club_add_test ("/record/tab-follows-the-sheet", test_tab_follows_the_sheet);
  club_add_test ("/record/keys-skip-and-untick", test_keys_skip_and_untick);
  club_add_test ("/record/back-and-forward", test_back_and_forward);
  club_add_test ("/record/mission-makes-a-draw", test_mission_makes_a_draw);
  club_add_test ("/record/warns-of-the-rp-cap", test_warns_of_the_rp_cap);
  club_add_test ("/record/needs-a-result", test_needs_a_result);
  club_add_test ("/record/three-squads-of-one-type", test_three_squads_of_one_type);
  club_add_test ("/record/leader-crew-and-donor", test_leader_crew_and_donor);
  club_add_test ("/record/mistakes-are-shown-at-their-cells",
                 test_mistakes_are_shown_at_their_cells);
  club_add_test ("/record/double-click-records-once", test_double_click_records_once);
  club_add_test ("/record/escape-loses-nothing", test_escape_loses_nothing);
  club_add_test ("/record/failed-save-keeps-the-form", test_failed_save_keeps_the_form);
  club_add_test ("/record/plan-meets-a-changed-force", test_plan_meets_a_changed_force);
  club_add_test ("/record/undo-and-edit", test_undo_and_edit);
  club_add_test ("/record/fits-a-phone", test_fits_a_phone);
  club_add_test ("/record/two-against-one", test_two_against_one);
  club_add_test ("/record/stand-in", test_stand_in);
  club_add_test ("/record/guest", test_guest);
  club_add_test ("/record/late-result", test_late_result);
  club_add_test ("/record/pairing-fields-all-who-can-fight", test_pairing_fields_all_who_can_fight);
  club_add_test ("/record/odds-follow-the-loss", test_odds_follow_the_loss);
  club_add_test ("/record/no-show", test_no_show);
  club_add_test ("/record/plans-name-their-players", test_plans_name_their_players);
  club_add_test ("/record/more-kills-than-enemies", test_more_kills_than_enemies);
  club_add_test ("/record/none-come-back", test_none_come_back);
  club_add_test ("/record/headings-grow-with-the-text", test_headings_grow_with_the_text);
  club_add_test ("/record/typing-outlasts-a-crash", test_typing_outlasts_a_crash);
  club_add_test ("/record/discarded-typing-is-not-kept", test_discarded_typing_is_not_kept);
  return g_test_run ();
}
