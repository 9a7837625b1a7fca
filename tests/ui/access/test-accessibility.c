/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every page and dialog, as a screen reader finds it through AT-SPI. */

#include "core/lists/library.h"
#include "tests/support/phone.h"
#include "tests/ui/access/audit.h"
#include "tests/ui/support/hall.h"
#include "ui/force/add-unit/refit-dialog.h"
#include "ui/force/import/import-dialog.h"
#include "ui/force/lists/add-list-dialog.h"
#include "ui/force/lists/entry-dialog.h"
#include "ui/force/lists/weapon-dialog.h"
#include "ui/force/page/adjust-dialog.h"
#include "ui/force/page/past-dialog.h"
#include "ui/history/corrections/corrections.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/drop-and-paste.h"

static OrbatWindow *window;
static OrbatSession *session;
static int red;
static int blue;
static int fought;
static int planned;

static void
test_the_audit_finds_faults (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWindow *careless = g_object_new (GTK_TYPE_WINDOW, "title", "Careless", "child", box, NULL);
  g_autofree char *faults = NULL;
  g_auto (GStrv) lines = NULL;

  gtk_box_append (GTK_BOX (box), gtk_button_new_with_label ("Named"));
  gtk_box_append (GTK_BOX (box), gtk_switch_new ());
  gtk_box_append (GTK_BOX (box), gtk_drawing_area_new ());
  faults = audit_list_faults (drive_show (GTK_WIDGET (careless)));
  lines = g_strsplit (g_strchomp (faults), "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, 2);
  g_assert_nonnull (strstr (lines[0], "has no name, after “Named”"));
  g_assert_cmpstr (lines[1], ==, "GtkDrawingArea is a drawing with no text");
  gtk_window_destroy (careless);
}

/* Two forces, a battle fought and a battle planned: enough to fill every screen, and quick. */
static void
open_club (void)
{
  window = hall_open_new ();
  session = orbat_window_get_session (window);
  red = hall_add_force (window, "Red");
  blue = hall_add_force (window, "Blue");
  hall_fight (window, red, blue, 5);
  fought = ((const OrbatBattle *) hall_campaign (window)->battles->pdata[0])->id;
  planned = drive_apply (session, "{'do': 'plan-battle', 'forces': ["
                                  " {'force': 'Red', 'units': ['Rifles']},"
                                  " {'force': 'Blue', 'units': ['Rifles']}]}");
}

static const OrbatUnit *
get_rifles (void)
{
  return orbat_force_find_unit (orbat_campaign_get_force (hall_campaign (window), red), "Rifles");
}

static GtkWindow *
open_by (const char *action, GVariant *target)
{
  gtk_widget_activate_action_variant (GTK_WIDGET (window), action, target);
  drive_settle ();
  g_assert_nonnull (drive_get_dialog (window));
  return drive_get_dialog (window);
}

static GtkWindow *
open_new_campaign (const char *kind)
{
  GtkWindow *dialog = open_by ("win.new-campaign", NULL);

  drive_click (dialog, kind);
  return dialog;
}

static void
audit_and_close (GtkWindow *dialog)
{
  g_assert_nonnull (dialog);
  drive_show (GTK_WIDGET (dialog));
  audit (dialog, gtk_window_get_title (dialog));
  gtk_window_destroy (dialog);
}

static void
audit_after (gpointer root, const char *control)
{
  drive_click (root, control);
  audit (root, control);
}

static void
test_before_a_campaign (void)
{
  const char *list =
    g_test_get_filename (G_TEST_DIST, "..", "data", "lists", "landing-craft.xml", NULL);

  window = hall_welcome ();
  audit (window, "the welcome page");
  audit_and_close (open_new_campaign ("The Campaign as Written"));
  audit_and_close (open_new_campaign ("An Escalation League"));
  audit_and_close (open_new_campaign ("The Next Season"));
  audit_and_close (open_by ("win.show-shortcuts", NULL));
  audit_and_close (open_by ("win.show-guide", NULL));
  orbat_ask_text (GTK_WIDGET (window), "Rename", "Red", "_Rename", NULL, NULL);
  audit_and_close (drive_get_dialog (window));
  audit_and_close (orbat_add_list_dialog_new (NULL, GTK_WINDOW (window), list));
  hall_close (window);
}

static void
test_pages (void)
{
  static const char *const pages[] = { "Battles", "History", "House Rules", "Red" };

  open_club ();
  audit (window, "Overview");
  g_assert_true (audit_saw_picture ("Red holds 5"));
  g_assert_true (audit_saw_picture ("Blue holds 3"));
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++) {
    hall_go (window, pages[i]);
    audit (window, pages[i]);
  }
  audit_after (window, "Rifles");
  hall_close (window);
}

static void
test_table (void)
{
  window = hall_welcome ();
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-table", NULL);
  audit (window, "Table");
  drive_click (window, "Airborne");
  drive_click (window, "Glider Landing");
  audit_after (window, "Roll");
  g_assert_true (audit_saw_picture ("Plan of the table"));
  drive_click (window, "Passengers");
  audit_after (window, "Add a Passenger");
  hall_close (window);
}

static void
test_forces (void)
{
  static const char cells[] = "Unit\tQuality\tPoints\nAlpha\tReg\t70\nJ\xe4ger\tReg\t70";
  g_autoptr (GBytes) roster = g_bytes_new_static (cells, strlen (cells));
  GtkWindow *parent;
  GtkWindow *dialog;

  open_club ();
  parent = GTK_WINDOW (window);
  audit_and_close (open_by ("win.add-force", NULL));
  dialog = open_by ("win.add-unit", g_variant_new_int32 (red));
  drive_type (dialog, "Search Units", "Rifle squad");
  audit_after (dialog, "Rifle squad");
  drive_type (dialog, "Search Units", "");
  audit_after (dialog, "Custom Unit");
  gtk_window_destroy (dialog);

  dialog = drive_show (GTK_WIDGET (open_by ("win.spend", NULL)));
  audit (dialog, "Spend and Muster");
  audit_after (dialog, "Rifles: Rearm");
  gtk_window_destroy (dialog);

  audit_and_close (orbat_refit_dialog_new (session, parent, get_rifles (), ORBAT_REFIT_EDIT));
  audit_and_close (orbat_adjust_dialog_new (session, parent, red, get_rifles ()->id));
  audit_and_close (orbat_past_dialog_new (session, parent, red));
  dialog = drive_show (GTK_WIDGET (orbat_import_dialog_new (session, parent, roster, 0, NULL)));
  audit_after (dialog, "Correct Alpha");
  gtk_window_destroy (dialog);

  dialog = drive_show (GTK_WIDGET (open_by ("win.type-roster", NULL)));
  drive_type (dialog, "Text of the List", "Sherman 195 pts\nMortar 50 pts");
  g_assert_true (orbat_import_dialog_add (ORBAT_IMPORT_DIALOG (dialog), roster, "Second", NULL));
  audit_after (dialog, "Correct Sherman");
  gtk_window_destroy (dialog);
  hall_close (window);
}

static void
test_attacks (void)
{
  open_club ();
  drive_apply (session, "{'do': 'use-map', 'regions': [{'name': 'Ford', 'owner': 'Red'}]}");
  audit_and_close (open_by ("win.plan-attack", g_variant_new_string ("Ford")));
  audit_and_close (open_by ("win.spend", NULL));
  audit_and_close (open_by ("win.start-week", NULL));
  hall_close (window);
}

static void
test_battles (void)
{
  GtkWindow *dialog;

  open_club ();
  drive_apply (session, "{'do': 'story', 'battle': %d, 'force': 'Red', 'text': 'We *held*.'}",
               fought);
  dialog = open_by ("win.show-battle", g_variant_new_int32 (fought));
  drive_click (dialog, "Write an Account…");
  audit_and_close (drive_get_dialog (dialog));
  audit_and_close (dialog);
  audit_and_close (open_by ("win.show-battle", g_variant_new_int32 (planned)));
  dialog = open_by ("win.plan-battle", g_variant_new_int32 (0));
  audit (dialog, "Plan Battle");
  drive_click (dialog, "Borrow…");
  audit_and_close (drive_get_dialog (dialog));
  gtk_window_destroy (dialog);

  dialog = open_by ("win.record-battle", g_variant_new_int32 (planned));
  audit_after (dialog, "Red won");
  drive_click (dialog, "Next");
  drive_type (dialog, "Rifles: Men Lost", "2");
  audit_after (dialog, "Type the players’ own dice");
  audit_after (dialog, "Record");
  g_assert_true (audit_saw_picture ("Die showing"));
  gtk_window_destroy (dialog);
  hall_close (window);
}

static void
test_results (void)
{
  GtkWindow *dialog;

  open_club ();
  drive_apply (session, "{'do': 'set', 'setting': 'casualties', 'value': 'off'}");
  drive_apply (session, "{'do': 'set', 'setting': 'experience', 'value': 'off'}");
  drive_apply (session, "{'do': 'set', 'setting': 'tie-break', 'value': 'points-destroyed'}");
  audit_and_close (open_by ("win.record-battle", g_variant_new_int32 (planned)));
  drive_apply (session, "{'do': 'plan-battle', 'forces': [{'force': 'Red'}, {'force': 'Blue'}]}");
  dialog = open_by ("win.record-battle", g_variant_new_int32 (0));
  audit_after (dialog, "Add Game");
  gtk_window_destroy (dialog);
  hall_close (window);
}

static void
test_inbox (void)
{
  g_autofree char *report = NULL;

  open_club ();
  audit (hall_go (window, "Inbox"), "The empty inbox");
  orbat_window_receive_text (window,
                             "[21:00] Sam: Supply x1\n[21:01] Al: Alpha 70 pts\nBravo 60 pts\n"
                             "[21:02] Al: Orders for Blue\nRemove Rifels");
  drive_settle ();
  audit_after (hall_page (window), "Edit Orders");
  report = phone_report (hall_campaign (window), planned, "winner=1");
  orbat_window_receive_text (window, report);
  orbat_window_receive_text (window, "Orders for Red\nSupply");
  drive_settle ();
  audit (hall_page (window), "The full inbox");
  audit_after (hall_page (window), "Accept All");
  audit (hall_go (window, "Overview"), "From the Players");
  hall_close (window);
}

static void
audit_scenarios (GtkWindow *week)
{
  GtkWindow *list;

  gtk_widget_activate_action (drive_find (week, "Choose a Scenario"), "scenario.browse", NULL);
  drive_settle ();
  list = drive_get_dialog (week);
  drive_click (list, "Edit…");
  audit_and_close (drive_get_dialog (list));
  audit_and_close (list);
}

static void
test_weeks_and_corrections (void)
{
  static const char *const actions[] = { "win.start-week", "win.edit-schedule", "win.print-week",
                                         "win.publish",    "win.show-backups",  "win.give-award" };
  const int battle_entry = 6;
  GtkWindow *dialog;

  open_club ();
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    audit_and_close (open_by (actions[i], NULL));
  drive_apply (session, "{'do': 'set', 'setting': 'pairing', 'value': 'round-robin'}");
  audit_and_close (open_by ("win.show-fixtures", NULL));
  drive_apply (session, "{'do': 'edit-week', 'limits': [{'roles': 'gun', 'max': 1}]}");
  dialog = open_by ("win.edit-week", NULL);
  audit_scenarios (dialog);
  drive_click (dialog, "Name, Note and Limits");
  audit_and_close (dialog);
  orbat_start_void (session, GTK_WINDOW (window), battle_entry);
  audit_and_close (drive_get_dialog (window));
  orbat_start_late_purchase (session, GTK_WINDOW (window), battle_entry, red);
  audit_and_close (drive_get_dialog (window));
  hall_close (window);
}

static void
test_pictures (void)
{
  open_club ();
  for (int i = 0; i < 2; i++)
    drive_apply (session,
                 "{'do': 'add-picture', 'hash': '%064d', 'width': 4, 'height': 3, "
                 "'battle': %d, 'caption': 'Dawn'}",
                 i, fought);
  drive_click (open_by ("win.show-battle", g_variant_new_int32 (fought)), "Dawn");
  audit_and_close (drive_get_dialog (drive_get_dialog (window)));
  audit_and_close (drive_get_dialog (window));
  hall_close (window);
}

static void
test_map_page (void)
{
  GtkWindow *dialog;

  open_club ();
  drive_apply (session, "{'do': 'use-map', 'regions': [{'name': 'Ash', 'owner': 'Red'},"
                        " {'name': 'Mill', 'neighbours': ['Ash']}]}");
  audit (hall_go (window, "Map"), "Map");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-region", "i", 0);
  audit (window, "A region");
  g_assert_true (audit_saw_picture ("Held by Red"));
  audit_and_close (open_by ("win.give-region", g_variant_new_string ("Ash")));
  audit_and_close (open_by ("win.replace-map", NULL));
  dialog = open_by ("win.edit-map", NULL);
  audit (dialog, "Edit Map");
  gtk_widget_activate_action (GTK_WIDGET (dialog), "editor.add", NULL);
  audit_after (dialog, "Link All");
  gtk_window_destroy (dialog);
  hall_close (window);
}

static void
test_lists_and_rules (void)
{
  const OrbatArmyList *list = orbat_library_find_list ("generic-2e");
  const OrbatProfile *squad = orbat_army_list_find (list, "Rifle squad");
  GtkWindow *dialog;

  window = hall_welcome ();
  dialog = open_by ("win.show-lists", NULL);
  audit (dialog, "Army Lists");
  audit_after (dialog, "Landing*");
  gtk_window_destroy (dialog);
  audit_and_close (orbat_entry_dialog_new (GTK_WINDOW (window), list, squad));
  audit_and_close (orbat_weapon_dialog_new (GTK_WINDOW (window), list, squad->weapons->pdata[0]));
  audit_and_close (open_by ("win.show-reference", g_variant_new_string ("")));
  audit_and_close (open_by ("win.show-reference", g_variant_new_string ("swell")));
  hall_close (window);
}

int
main (int argc, char **argv)
{
  if (!audit_init (&argc, &argv)) {
    g_print ("1..0 # SKIP no accessibility bus, or no libatspi\n");
    return 0;
  }

  g_test_add_func ("/accessibility/the-audit-finds-faults", test_the_audit_finds_faults);
  g_test_add_func ("/accessibility/before-a-campaign", test_before_a_campaign);
  g_test_add_func ("/accessibility/pages", test_pages);
  g_test_add_func ("/accessibility/table", test_table);
  g_test_add_func ("/accessibility/forces", test_forces);
  g_test_add_func ("/accessibility/attacks", test_attacks);
  g_test_add_func ("/accessibility/battles", test_battles);
  g_test_add_func ("/accessibility/results", test_results);
  g_test_add_func ("/accessibility/inbox", test_inbox);
  g_test_add_func ("/accessibility/weeks-and-corrections", test_weeks_and_corrections);
  g_test_add_func ("/accessibility/pictures", test_pictures);
  g_test_add_func ("/accessibility/map-page", test_map_page);
  g_test_add_func ("/accessibility/lists-and-rules", test_lists_and_rules);
  return g_test_run ();
}
