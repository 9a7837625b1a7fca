/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/library.h"
#include "tests/support/story.h"
#include "tests/ui/support/hall.h"
#include "ui/force/add-unit/add-unit-dialog.h"
#include "ui/force/lists/lists-dialog.h"
#include "ui/force/page/force-dialog.h"
#include "ui/window/drop-and-paste.h"

static const char system_xml[] = "<gameSystem id='game' name='Bolt Action'><costTypes><costType "
                                 "id='pts' name='pts'/></costTypes></gameSystem>";

static const char catalogue_xml[] =
  "<catalogue id='c' name='Armies of Finland' gameSystemId='game'><selectionEntries>"
  "<selectionEntry id='a' type='unit' name='Regular Sniper Team'>"
  "<costs><cost typeId='pts' value='55'/></costs></selectionEntry>"
  "<selectionEntry id='b' type='unit' name='Regular Mortar Team'>"
  "<costs><cost typeId='pts' value='plenty'/></costs></selectionEntry>"
  "</selectionEntries></catalogue>";

static GtkWindow *
show (GtkWindow *dialog)
{
  return drive_show (GTK_WIDGET (dialog));
}

static OrbatWindow *
open_with (const char *edition, const char *nation, int *force)
{
  OrbatWindow *window = hall_open_new ();
  OrbatSession *session = orbat_window_get_session (window);

  drive_apply (session, "{'do': 'set', 'setting': 'edition', 'value': '%s'}", edition);
  *force = drive_apply (session, "{'do': 'add-force', 'force': 'Red', 'nation': '%s'}", nation);
  return window;
}

static const OrbatForce *
red (OrbatWindow *window)
{
  return orbat_campaign_find_force (hall_campaign (window), "Red");
}

static void
finish (OrbatWindow *window, GtkWindow *dialog, const char *own_list)
{
  if (dialog)
    gtk_window_destroy (dialog);
  g_assert_true (orbat_library_remove (own_list, NULL));
  hall_close (window);
}

static GtkWindow *
open_first (GtkWindow *dialog, const char *search)
{
  drive_type (dialog, "Search the List", search);
  g_signal_emit_by_name (drive_find_type (dialog, GTK_TYPE_SEARCH_ENTRY), "activate");
  drive_settle ();
  return drive_get_dialog (dialog);
}

static void
test_a_great_war_campaign_offers_each_force_its_army (void)
{
  OrbatWindow *window = hall_welcome ();
  GtkWindow *dialog;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.new-campaign", NULL);
  drive_settle ();
  dialog = drive_get_dialog (window);
  drive_type (dialog, "Campaign Name", "Somme");
  drive_assert_hides (dialog, "Year");
  drive_choose (dialog, "Edition or Period", "Great War");
  drive_choose (dialog, "Year", "1917");
  drive_choose (dialog, "Month", "May");
  drive_click (dialog, "Create");
  g_assert_cmpint (hall_campaign (window)->settings[ORBAT_SETTING_YEAR], ==, 1917);
  g_assert_cmpint (hall_campaign (window)->settings[ORBAT_SETTING_MONTH], ==, 5);

  dialog =
    show (orbat_force_dialog_new (orbat_window_get_session (window), GTK_WINDOW (window), 0));
  drive_type (dialog, "Force Name", "Red");
  drive_click (dialog, "France");
  drive_assert_shows (dialog, "Automatic: Great War, French");
  drive_choose (dialog, "Army List", "Generic, Third Edition");
  drive_click (dialog, "Add");
  g_assert_cmpstr (red (window)->list, ==, "generic-3e");
  hall_close (window);
}

static void
test_an_estimate_is_corrected_while_buying (void)
{
  int force;
  OrbatWindow *window = open_with ("great-war", "France", &force);
  GtkWindow *dialog = show (
    orbat_add_unit_dialog_new (orbat_window_get_session (window), GTK_WINDOW (window), force));
  GtkWindow *editor;

  drive_type (dialog, "Search Units", "chamond");
  drive_assert_shows (dialog, "≈ 128");
  drive_click (dialog, "Add");
  drive_type (dialog, "Search Units", "chamond");
  drive_click (dialog, "Correct This Entry…");
  editor = drive_get_dialog (dialog);
  drive_type (editor, "Points, Inexperienced", "lots");
  drive_click (editor, "Save");
  drive_assert_shows (editor, "“lots” is not a price");
  drive_type (editor, "Points, Inexperienced", "150");
  drive_click (editor, "Save");
  drive_assert_hides (dialog, "price estimated");
  drive_assert_hides (dialog, "≈ 128");
  drive_click (dialog, "Add");

  g_assert_cmpint (orbat_unit_get_cost (red (window)->units->pdata[0]), ==, 128);
  g_assert_cmpint (orbat_unit_get_cost (red (window)->units->pdata[1]), ==, 150);
  finish (window, dialog, "great-war-french");
}

static void
test_a_custom_unit_is_saved_to_the_list (void)
{
  int force;
  OrbatWindow *window = open_with ("third", "Poland", &force);
  OrbatSession *session = orbat_window_get_session (window);
  GtkWindow *dialog;

  drive_apply (session, "{'do': 'set', 'setting': 'amphibious', 'value': 'on'}");
  dialog = show (orbat_add_unit_dialog_new (session, GTK_WINDOW (window), force));
  drive_click (dialog, "Custom Unit");
  drive_type (dialog, "Type", AWKWARD_NAME);
  drive_type (dialog, "Points, Regular", "44");
  drive_click (dialog, "Save to List");
  g_assert_nonnull (orbat_army_list_find (orbat_library_find_list ("generic-3e"), AWKWARD_NAME));
  drive_click (dialog, "Add");
  drive_type (dialog, "Search Units", "personnel");
  drive_click (dialog, "Add");
  g_assert_cmpint (orbat_force_get_supply_used (red (window)), ==, 44 + 40);
  finish (window, dialog, "generic-3e");
}

static void
test_ranks_options_and_weapons_are_corrected_and_undone (void)
{
  OrbatWindow *window = hall_welcome ();
  GtkWindow *dialog = show (orbat_lists_dialog_new (NULL, GTK_WINDOW (window)));
  const OrbatProfile *officer;
  GtkWindow *editor;

  drive_click (dialog, "Generic, Second Edition");
  editor = open_first (dialog, "officer");
  drive_type (editor, "Captain, Veteran", "130");
  drive_type (editor, "Pistol", "-2");
  drive_click (editor, "Save");
  officer = orbat_army_list_find (orbat_library_find_list ("generic-2e"), "Officer");
  g_assert_cmpint (orbat_profile_get_price (officer, 2, ORBAT_VETERAN), ==, 130);
  g_assert_cmpint (orbat_profile_get_price (officer, 3, ORBAT_VETERAN), ==, 165);
  g_assert_cmpint (orbat_profile_find_option (officer, "pistol")->points, ==, -2);
  drive_click (dialog, "Undo");
  g_assert_false (orbat_library_is_own ("generic-2e"));

  drive_click (dialog, "Weapons");
  editor = open_first (dialog, "bazooka");
  drive_type (editor, "Range", "18″");
  drive_click (editor, "Save");
  drive_assert_shows (dialog, "range 18″");
  finish (window, dialog, "generic-2e");
}

static void
test_a_new_list_takes_an_entry (void)
{
  OrbatWindow *window = hall_welcome ();
  GtkWindow *dialog = show (orbat_lists_dialog_new (NULL, GTK_WINDOW (window)));
  GtkWindow *editor;

  drive_click (dialog, "New List…");
  editor = drive_get_dialog (dialog);
  gtk_editable_set_text (GTK_EDITABLE (drive_find_type (editor, GTK_TYPE_ENTRY)), "Ours & Theirs");
  drive_click (editor, "Create");
  drive_click (dialog, "New Entry…");
  editor = drive_get_dialog (dialog);
  drive_type (editor, "Type", "Partisans");
  drive_type (editor, "Points, Veteran", "61");
  drive_click (editor, "Save");
  drive_assert_shows (dialog, "– / – / 61");
  drive_assert_shows (dialog, "Inexperienced / Regular / Veteran");

  drive_click (open_first (dialog, "part"), "Remove from List");
  g_assert_cmpuint (orbat_library_find_list ("Ours & Theirs")->entries->len, ==, 0);
  gtk_widget_activate_action (drive_find (dialog, "List Menu"), "army.delete", NULL);
  drive_settle ();
  drive_assert_shows (dialog, "Built In");
  g_assert_null (orbat_library_find_list ("Ours & Theirs"));
  finish (window, dialog, "own-ours-theirs");
}

static GtkWindow *
drop_catalogue (OrbatWindow *window, const char *xml)
{
  g_autofree char *path = drive_scratch_path ("Finland.cat");
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *system = g_build_filename (folder, "Game.gst", NULL);

  g_assert_true (g_file_set_contents (path, xml, -1, NULL));
  g_assert_true (g_file_set_contents (system, system_xml, -1, NULL));
  orbat_window_receive_file (window, path);
  return drive_get_dialog (window);
}

static void
wait_for_reading (GtkWindow *dialog)
{
  drive_settle ();
  while (drive_try_find (dialog, "Reading the File"))
    g_main_context_iteration (NULL, TRUE);
  drive_settle ();
}

static void
test_a_dropped_catalogue_becomes_a_forces_list (void)
{
  int force;
  OrbatWindow *window = open_with ("second", "Finland", &force);
  GtkWindow *dialog = drop_catalogue (window, catalogue_xml);
  guint n_lists = orbat_library_get_lists ()->len;
  const OrbatArmyList *list;

  /* Cancelled at once, and then unreadable: neither adds anything. */
  gtk_window_destroy (dialog);
  dialog = drop_catalogue (window, "<catalogue id='c'>\n<a & b>");
  wait_for_reading (dialog);
  drive_assert_shows (dialog, "Line 2");
  drive_click (dialog, "Cancel");
  g_assert_cmpuint (orbat_library_get_lists ()->len, ==, n_lists);

  dialog = drop_catalogue (window, catalogue_xml);
  wait_for_reading (dialog);
  drive_assert_shows (dialog, "1 Entry Left Out");
  drive_assert_shows (dialog, "Mortar Team");
  drive_click (dialog, "Add");
  list = orbat_library_get_force_list (hall_campaign (window), red (window));
  g_assert_cmpstr (list->nation, ==, "Finland");
  g_assert_cmpint (orbat_profile_get_price (list->entries->pdata[0], 0, ORBAT_REGULAR), ==, 55);

  dialog = drop_catalogue (window, catalogue_xml);
  wait_for_reading (dialog);
  drive_assert_shows (dialog, "takes the place of");
  finish (window, dialog, list->id);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  ADD_TEST ("/army-lists", test_a_great_war_campaign_offers_each_force_its_army);
  ADD_TEST ("/army-lists", test_an_estimate_is_corrected_while_buying);
  ADD_TEST ("/army-lists", test_a_custom_unit_is_saved_to_the_list);
  ADD_TEST ("/army-lists", test_ranks_options_and_weapons_are_corrected_and_undone);
  ADD_TEST ("/army-lists", test_a_new_list_takes_an_entry);
  ADD_TEST ("/army-lists", test_a_dropped_catalogue_becomes_a_forces_list);
  return g_test_run ();
}
