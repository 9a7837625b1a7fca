/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Bringing a roster into the window. */

#include "tests/ui/support/hall.h"
#include "ui/window/drop-and-paste.h"

static GtkWindow *
paste (OrbatWindow *window, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.paste", NULL);
  while (!drive_get_dialog (window))
    g_main_context_iteration (NULL, TRUE);
  drive_settle ();
  return drive_get_dialog (window);
}

static void
drop (OrbatWindow *window, const char *path)
{
  orbat_window_receive_file (window, path);
  drive_settle ();
}

static gboolean
can_import (GtkWindow *dialog)
{
  return gtk_widget_is_sensitive (gtk_window_get_default_widget (dialog));
}

static const OrbatForce *
get_force (OrbatWindow *window, const char *name)
{
  return orbat_campaign_find_force (hall_campaign (window), name);
}

static void
test_into_the_force_on_show (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWindow *dialog;
  const OrbatUnit *unit;

  drive_apply (orbat_window_get_session (window), "{'do': 'add-force', 'force': 'Red'}");
  drive_find (hall_go (window, "Red"), "Import Roster…");
  dialog = paste (window, "Unit\tType\tQuality\tMen\tPoints\nAlpha\tRifle squad\tReg\t7\t70\n"
                          "A & B <2>\t\t\t\t40\nSpare\t\tInexp\t5\t35\nTotal\t\t\t\t145");
  drive_assert_shows (dialog, "145 points, as the roster says");
  drive_assert_shows (dialog, "2 units are above their starting quality");
  drive_assert_shows (dialog, "5 men?");
  drive_assert_hides (dialog, "Encoding");
  g_assert_false (can_import (dialog));

  drive_click (dialog, "Import Spare");
  drive_click (dialog, "Correct A & B <2>");
  drive_choose (dialog, "Kind", "Team");
  drive_choose (dialog, "Quality", "Inexperienced");
  drive_type (dialog, "Men", "3");
  drive_type (dialog, "Points", "45");
  drive_assert_hides (dialog, "men?");
  drive_assert_shows (dialog, "115 points, but the roster says 145");

  drive_click (dialog, "Lower the quality, for 94 points in all");
  drive_assert_shows (dialog, "Joins as Inexperienced for 49");
  drive_assert_shows (dialog, "Supply 94 of 500");
  drive_click (dialog, "Import");
  g_assert_null (drive_get_dialog (window));
  drive_assert_shows (window, "2 units joined Red");
  g_assert_cmpint (orbat_force_get_supply_used (get_force (window, "Red")), ==, 94);
  unit = orbat_force_find_unit (get_force (window, "Red"), "A & B <2>");
  g_assert_cmpint (unit->profile->kind, ==, ORBAT_KIND_TEAM);
  g_assert_cmpint (unit->men, ==, 3);
  hall_close (window);
}

#define SQUAD "Rifle squad\tInexp\t10\t70\n"

static void
test_sent_again (void)
{
  OrbatWindow *window = hall_open_new ();
  OrbatSession *session = orbat_window_get_session (window);
  GtkWindow *dialog;

  drive_apply (session, "{'do': 'set', 'setting': 'early-supply', 'value': 'refuse'}");
  drive_apply (session, "{'do': 'set', 'setting': 'start-supply', 'value': 250}");
  drive_apply (session, "{'do': 'add-force', 'force': 'Red'}");
  hall_go (window, "Red");
  dialog = paste (window, "Unit\tQuality\tMen\tPoints\n" SQUAD SQUAD);
  drive_assert_hides (dialog, "already has");
  drive_click (dialog, "Import");

  dialog = paste (window, "Unit\tQuality\tMen\tPoints\n" SQUAD SQUAD SQUAD);
  drive_assert_shows (dialog, "already has 2 of these units");
  drive_assert_shows (dialog, "In the force as Rifle squad 2");
  drive_click (dialog, "Add only what is new");
  drive_assert_shows (dialog, "Needs 100 more supply");
  drive_assert_hides (dialog, "Buy it");
  drive_click (dialog, "Add only what is new");
  drive_assert_shows (dialog, "Supply 210 of 250");
  drive_click (dialog, "Import");
  g_assert_cmpuint (get_force (window, "Red")->units->len, ==, 3);
  g_assert_nonnull (orbat_force_find_unit (get_force (window, "Red"), "Rifle squad 3"));
  hall_close (window);
}

static void
test_into_a_new_force (void)
{
  OrbatWindow *window = hall_open_new ();
  g_autofree char *path = drive_scratch_path ("list.txt");
  GtkWindow *dialog;

  hall_add_force (window, "Red");
  g_file_set_contents (
    path,
    "++ Platoon (Armies of Italy) [560pts] ++\nTank [500pts]: Veteran\nSquad [60pts]: Regular", -1,
    NULL);
  drop (window, path);
  dialog = drive_get_dialog (window);
  drive_click (dialog, "Allow it*");
  drive_assert_shows (dialog, "Needs 60 more supply");
  g_assert_false (can_import (dialog));
  drive_click (dialog, "Buy it for 2 RP*");
  drive_assert_shows (dialog, "Give the new force a name.");
  drive_type (dialog, "Force Name", "red");
  drive_assert_shows (dialog, "already a force called “Red”");
  g_assert_false (can_import (dialog));
  drive_type (dialog, "Force Name", "Ariete");
  drive_assert_shows (dialog, "Supply 560 of 600");
  drive_click (dialog, "Import");

  drive_assert_shows (hall_page (window), "Ariete");
  g_assert_cmpstr (get_force (window, "Ariete")->nation, ==, "Italy");
  g_assert_cmpint (get_force (window, "Ariete")->rp, ==, 3);
  orbat_session_undo (orbat_window_get_session (window));
  g_assert_null (get_force (window, "Ariete"));
  hall_close (window);
}

static void
test_a_whole_club (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWindow *dialog;

  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, NULL);
  hall_add_force (window, "Blue");
  dialog =
    paste (window, "Force,Unit,Quality,Points,XP\nRed,Alpha,Inexp,35,4\nBlue,Bravo,Inexp,42,2");
  drive_assert_hides (dialog, "Bravo");
  drive_click (dialog, "Import");
  drive_assert_shows (dialog, "Red is imported");
  drive_assert_hides (dialog, "Alpha");
  drive_click (dialog, "Import");
  g_assert_null (drive_get_dialog (window));
  g_assert_cmpint (orbat_force_find_unit (get_force (window, "Red"), "Alpha")->xp, ==, 4);
  g_assert_cmpint (orbat_force_find_unit (get_force (window, "Blue"), "Bravo")->xp, ==, 2);
  hall_close (window);
}

static void
test_other_arrivals (void)
{
  g_autoptr (OrbatSession) other = drive_session_new ();
  OrbatWindow *window = hall_welcome ();
  GtkWindow *dialog = paste (window, "Unit,Points\nAlpha,35");

  drive_assert_shows (dialog, "Open a Campaign First");
  drive_click (dialog, "Close");
  drop (window, orbat_document_get_path (orbat_session_get_document (other)));
  g_assert_nonnull (orbat_window_get_session (window));

  dialog = paste (window, "Unit,Points\nAlpha,lots");
  drive_assert_shows (dialog, "Row 2: Cannot read “lots”");
  drive_click (dialog, "Close");
  g_assert_cmpuint (hall_campaign (window)->forces->len, ==, 0);
  hall_close (window);
}

static void
test_no_quality_needs_no_choice (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWindow *dialog;
  const OrbatUnit *unit;

  drive_apply (orbat_window_get_session (window), "{'do': 'add-force', 'force': 'Red'}");
  hall_go (window, "Red");
  dialog = paste (window, "Unit,Men,Points\nAlpha,10,70");
  drive_assert_hides (dialog, "no total");
  hall_assert_focus (dialog, "Import");
  drive_click (dialog, "Import");

  unit = orbat_force_find_unit (get_force (window, "Red"), "Alpha");
  g_assert_cmpint (unit->quality, ==, ORBAT_INEXPERIENCED);
  g_assert_cmpint (orbat_unit_get_cost (unit), ==, 70);
  drive_assert_hides (hall_page (window), "Inexperienced · Alpha");
  hall_close (window);
}

static GtkWindow *
drop_polish (OrbatWindow *window, const char *text)
{
  g_autofree char *path = drive_scratch_path ("pluton.csv");
  g_autofree char *saved = g_convert (text, -1, "WINDOWS-1250", "UTF-8", NULL, NULL, NULL);

  g_assert_true (g_file_set_contents (path, saved, -1, NULL));
  drop (window, path);
  return drive_get_dialog (window);
}

static void
test_another_encoding (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWindow *dialog = drop_polish (window, "Force,Unit,Points\nŁódź,Drużyna,50");

  drive_assert_shows (dialog, "The file is not UTF-8");
  drive_assert_shows (dialog, "Dru¿yna");
  drive_choose (dialog, "Encoding", "Central European");
  drive_click (dialog, "Import");
  g_assert_nonnull (orbat_force_find_unit (get_force (window, "Łódź"), "Drużyna"));

  /* Windows-1252 cannot read this one at all. */
  dialog = drop_polish (window, "Unit,Points\nŹrebaki,50");
  drive_assert_shows (dialog, "Źrebaki");
  g_assert_true (can_import (dialog));
  drive_choose (dialog, "Encoding", "Western European");
  drive_assert_shows (dialog, "Line 2: This line is not Windows-1252.");
  g_assert_false (can_import (dialog));
  gtk_window_destroy (dialog);
  hall_close (window);
}

static void
test_typing (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWindow *dialog;
  const OrbatForce *force;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.type-roster", NULL);
  drive_settle ();
  dialog = drive_get_dialog (window);
  drive_assert_shows (dialog, "Type or paste the list");
  g_assert_false (can_import (dialog));

  drive_type (dialog, "Force Name", "Red");
  drive_type (dialog, "Alliance", "Allies");
  drive_type (dialog, "Text of the List",
              "Rifle squad, 10 men, inexperienced, 75 pts\nSniper, inexperienced, 40 pts\n"
              "Bazooka, inexperienced, 42 pts\nTotal 160 pts");
  drive_assert_shows (dialog, "157 points, but the roster says 160");
  drive_assert_shows (dialog, "As Rifle squad");
  drive_assert_shows (dialog, "List price 70");

  /* Corrections outlast an edit to other lines, and a tick an edit to its own. */
  drive_click (dialog, "Import Sniper");
  drive_click (dialog, "Correct Bazooka");
  drive_type (dialog, "Name", "Stovepipe");
  drive_type (dialog, "Text of the List",
              "\nRifle squad, 10 men, inexperienced, 70 pts\nSniper, inexperienced, 41 pts\n"
              "Bazooka, inexperienced, 42 pts\nTotal 112 pts");
  drive_assert_shows (dialog, "112 points, as the roster says");
  drive_assert_hides (dialog, "List price 70");

  drive_click (dialog, "Import");
  force = get_force (window, "Red");
  g_assert_cmpstr (force->alliance, ==, "Allies");
  g_assert_cmpuint (force->units->len, ==, 2);
  g_assert_nonnull (orbat_force_find_unit (force, "Stovepipe"));
  hall_close (window);
}

static void
test_doubtful_match (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWindow *dialog = paste (window, "Gun, inexperienced, 44 pts\nSniper, inexperienced, 40 pts");

  drive_assert_shows (dialog, "Is it:");
  drive_click (dialog, "Take Gun as Heavy machine gun");
  drive_assert_shows (dialog, "As Heavy machine gun");
  drive_assert_hides (dialog, "Is it:");

  drive_click (dialog, "Correct Gun");
  drive_choose (dialog, "List Entry", "Heavy mortar");
  drive_type (dialog, "Text of the List", "Gun, inexperienced, 44 pts");
  drive_type (dialog, "Force Name", "Red");
  drive_click (dialog, "Import");
  g_assert_cmpstr (orbat_force_find_unit (get_force (window, "Red"), "Gun")->profile->type, ==,
                   "Heavy mortar");
  hall_close (window);
}

static void
test_several_lists (void)
{
  static const char *const lists[][2] = {
    { "Red.csv", "Unit\tQuality\tMen\tPoints\n" SQUAD SQUAD },
    { "Spare.csv", "Unit\tQuality\tMen\tPoints\nRifle squad\tVet\t10\t130" },
    { "Blue.txt", "Rifle squad, 10 men, inexperienced, 70 pts" },
  };
  OrbatWindow *window = hall_open_new ();
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);
  GtkWindow *dialog;

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++) {
    g_autofree char *path = drive_scratch_path (lists[i][0]);
    g_autoptr (GFile) file = g_file_new_for_path (path);

    g_assert_true (g_file_set_contents (path, lists[i][1], -1, NULL));
    g_list_store_append (files, file);
  }
  orbat_window_receive_files (window, G_LIST_MODEL (files));
  drive_settle ();
  dialog = drive_get_dialog (window);
  drive_assert_shows (dialog, "Another list needs attention");
  drive_click (dialog, "Show the List of Spare");
  drive_assert_shows (dialog, "Choose what to do about quality");
  drive_click (dialog, "Leave Out the List of Spare");
  drive_click (dialog, "Import");

  g_assert_cmpuint (hall_campaign (window)->forces->len, ==, 2);
  g_assert_cmpint (orbat_force_get_supply_used (get_force (window, "Red")), ==, 140);
  g_assert_cmpint (orbat_force_get_supply_used (get_force (window, "Blue")), ==, 70);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.undo", NULL);
  drive_settle ();
  g_assert_cmpuint (hall_campaign (window)->forces->len, ==, 0);
  hall_close (window);
}

static void
test_sheets (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWindow *dialog;

  drop (window, g_test_get_filename (G_TEST_DIST, "import/sheets/club.xlsx", NULL));
  dialog = drive_get_dialog (window);
  drive_assert_shows (dialog, "241 points");
  g_assert_null (drive_try_find (dialog, "Sheet"));
  gtk_window_destroy (dialog);

  drop (window, g_test_get_filename (G_TEST_DIST, "import/sheets/three-sheets.ods", NULL));
  dialog = drive_get_dialog (window);
  drive_assert_shows (dialog, "70 points");
  drive_choose (dialog, "Sheet", "Notes");
  g_assert_false (can_import (dialog));
  drive_choose (dialog, "Sheet", "Blue");
  drive_assert_shows (dialog, "40 points");
  gtk_window_destroy (dialog);
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/import/into-the-force-on-show", test_into_the_force_on_show);
  g_test_add_func ("/import/into-a-new-force", test_into_a_new_force);
  g_test_add_func ("/import/sent-again", test_sent_again);
  g_test_add_func ("/import/a-whole-club", test_a_whole_club);
  g_test_add_func ("/import/other-arrivals", test_other_arrivals);
  g_test_add_func ("/import/no-quality-needs-no-choice", test_no_quality_needs_no_choice);
  g_test_add_func ("/import/another-encoding", test_another_encoding);
  g_test_add_func ("/import/typing", test_typing);
  g_test_add_func ("/import/doubtful-match", test_doubtful_match);
  g_test_add_func ("/import/several-lists", test_several_lists);
  g_test_add_func ("/import/sheets", test_sheets);
  return g_test_run ();
}
