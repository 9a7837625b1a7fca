/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/ui/support/hall.h"

#include "core/lists/rule-set-reader.h"
#include "ui/season/house-rules/house-rules-page.h"
#include "ui/window/welcome/new-campaign-dialog.h"

static const OrbatForce *
find (OrbatWindow *window, const char *name)
{
  return orbat_campaign_find_force (hall_campaign (window), name);
}

static OrbatWindow *
open_club (const char *names)
{
  OrbatWindow *window = hall_open_new ();
  g_auto (GStrv) each = g_strsplit (names, " ", -1);

  for (guint i = 0; each[i]; i++)
    hall_add_force (window, each[i]);
  return window;
}

static void
assert_week (OrbatWindow *window, int number, int points, int order_dice)
{
  const OrbatWeek *week = orbat_campaign_get_week (hall_campaign (window), number);

  g_assert_cmpint (week->points, ==, points);
  g_assert_cmpint (week->order_dice, ==, order_dice);
}

static void
assert_game (OrbatWindow *window, guint index, const char *first, const char *second)
{
  const OrbatBattle *battle = hall_campaign (window)->battles->pdata[index];

  g_assert_cmpint (battle->state, ==, second ? ORBAT_BATTLE_PLANNED : ORBAT_BATTLE_BYE);
  g_assert_nonnull (orbat_battle_find_party (battle, find (window, first)->id));
  if (second)
    g_assert_nonnull (orbat_battle_find_party (battle, find (window, second)->id));
}

/* The built-in rules with @from changed to @to, in a file. */
static char *
write_rules (const char *from, const char *to)
{
  g_autoptr (GString) xml = g_string_new (orbat_rule_set_get_built_in ());
  char *path = drive_scratch_path ("club.xml");

  g_assert_cmpuint (g_string_replace (xml, from, to, 1), ==, 1);
  g_assert_true (g_file_set_contents (path, xml->str, -1, NULL));
  return path;
}

/* As written a force has 500 + 50 for each of its 5 RP and one more a battle: 950 in week 5, which
 * is played at 1,000, and 1,050 in week 7, which is 200 short after 6 battles. */
static void
test_new_campaign_warns_of_supply (void)
{
  OrbatWindow *window = hall_welcome ();
  GtkWindow *dialog = hall_open_dialog (window, "New Campaign…");

  drive_type (dialog, "Campaign Name", "League");
  drive_assert_hides (dialog, "no force can have");
  drive_assert_hides (dialog, "Raise every force’s supply");
  drive_choose (dialog, "Schedule", "500 to 1,250");
  drive_assert_hides (dialog, "no force can have");
  drive_click (dialog, "Raise every force’s supply*");
  drive_assert_shows (
    dialog, "Week 5 is played at 1000 points, but by then no force can have more than 950");
  drive_click (dialog, "A Gentler Campaign");
  drive_assert_hides (dialog, "no force can have");
  drive_click (dialog, "The Campaign as Written");
  drive_click (dialog, "Raise every force’s supply*");
  drive_click (dialog, "Create");

  g_assert_cmpint (hall_campaign (window)->settings[ORBAT_SETTING_SUPPLY_PER_BATTLE], ==, 0);
  g_assert_true (hall_campaign (window)->settings[ORBAT_SETTING_SUPPLY_FOLLOWS_WEEK]);
  g_assert_cmpuint (hall_campaign (window)->weeks->len, ==, 8);
  assert_week (window, 2, 500, 10);
  assert_week (window, 8, 1250, 25);
  hall_close (window);
}

static void
test_new_campaign_from_a_file (void)
{
  g_autofree char *bad = write_rules ("<settings>", "<settings><nonsense/>");
  g_autofree char *good =
    write_rules ("\"start-supply\" value=\"500\"", "\"start-supply\" value=\"600\"");
  OrbatWindow *window = hall_welcome ();
  GtkWindow *dialog = hall_open_dialog (window, "New Campaign…");

  drive_type (dialog, "Campaign Name", "Own Rules");
  orbat_new_campaign_dialog_use_rules (GTK_WIDGET (dialog), bad, NULL);
  drive_assert_shows (dialog, "club.xml: Line ");
  orbat_new_campaign_dialog_use_rules (GTK_WIDGET (dialog), good, NULL);
  drive_click (dialog, "Create");
  g_assert_cmpint (hall_campaign (window)->settings[ORBAT_SETTING_START_SUPPLY], ==, 600);
  hall_close (window);
}

static void
assert_closing_asks (GtkWindow *dialog)
{
  gtk_window_close (dialog);
  drive_settle ();
  drive_click (drive_get_dialog (dialog), "Discard");
}

static void
test_stray_escape_loses_nothing (void)
{
  OrbatWindow *window = open_club ("A B C");
  GtkWindow *dialog;

  drive_click (hall_open_dialog (window, "Start Week 1…"), "Cancel");
  g_assert_null (drive_get_dialog (window));
  dialog = hall_open_dialog (window, "Start Week 1…");
  drive_click (dialog, "B is away");
  assert_closing_asks (dialog);

  dialog = hall_open_dialog (window, "Add Force…");
  drive_type (dialog, "Force Name", "D");
  assert_closing_asks (dialog);

  hall_go (window, "House Rules");
  dialog = hall_open_dialog (window, "Edit Schedule");
  drive_choose (dialog, "Schedule", "250 to 1,250");
  assert_closing_asks (dialog);
  g_assert_null (drive_get_dialog (window));
  hall_close (window);
}

static void
test_own_schedule (void)
{
  OrbatWindow *window = open_club ("A B");
  GtkWindow *dialog;

  hall_go (window, "House Rules");
  dialog = hall_open_dialog (window, "Edit Schedule");
  drive_choose (dialog, "Schedule", "250 to 1,250");
  drive_type (dialog, "Weeks at Each Level", "1");
  drive_choose (dialog, "Schedule", "Your Own");
  drive_click (drive_find (dialog, "Week 1"), "Remove Week");
  drive_click (dialog, "Week 1");
  drive_type (dialog, "Scenario*", AWKWARD_NAME);
  drive_type (dialog, "Date*", "next week");
  drive_click (dialog, "Apply");
  drive_assert_shows (dialog, "must be a date");
  drive_type (dialog, "Date*", "2031-01-14");
  drive_click (dialog, "Add Week");
  drive_assert_shows (dialog, AWKWARD_NAME " · 500 points · 14 Jan 2031");
  drive_click (dialog, "Apply");
  g_assert_cmpuint (hall_campaign (window)->weeks->len, ==, 5);
  assert_week (window, 5, 1250, 0);

  hall_go (window, "Overview");
  drive_click (hall_open_dialog (window, "Start Week 1…"), "Start");
  drive_assert_shows (window, AWKWARD_NAME " · 500 points · 14 Jan 2031");

  hall_go (window, "House Rules");
  dialog = hall_open_dialog (window, "Edit This Week");
  drive_type (dialog, "Order Dice", "9");
  drive_click (dialog, "Apply");
  assert_week (window, 1, 500, 9);

  dialog = hall_open_dialog (window, "Edit Schedule");
  drive_choose (dialog, "Schedule", "Open-Ended");
  drive_click (dialog, "Apply");
  g_assert_cmpuint (hall_campaign (window)->weeks->len, ==, 1);
  hall_close (window);
}

static void
test_pairings_are_one_step (void)
{
  OrbatWindow *window = open_club ("A B C D E F");
  GtkWindow *dialog = hall_open_dialog (window, "Start Week 1…");

  drive_choose (dialog, "Game 1: second force", "E");
  drive_click (dialog, "F is away");
  drive_choose (dialog, "Force with the bye", "B");
  drive_click (dialog, "Start");
  assert_game (window, 0, "A", "E");
  assert_game (window, 1, "C", "D");
  assert_game (window, 2, "B", NULL);
  drive_find (window, "Place 1: B, 2 territory*");
  drive_find (window, "Place *: F, *Away");

  orbat_session_undo (orbat_window_get_session (window));
  g_assert_false (hall_campaign (window)->week_started);
  g_assert_cmpuint (hall_campaign (window)->battles->len, ==, 0);
  g_assert_cmpint (find (window, "F")->away_week, ==, 0);
  hall_close (window);
}

static void
test_rematch_and_the_unpaired (void)
{
  OrbatWindow *window = open_club ("A B C D");
  GtkWindow *dialog;

  hall_fight (window, find (window, "A")->id, find (window, "B")->id, 6);
  dialog = hall_open_dialog (window, "Start Week 2…");
  drive_assert_hides (dialog, "Rematch");
  drive_choose (dialog, "Game 1: second force", "B");
  drive_assert_shows (dialog, "Rematch");
  drive_click (dialog, "Plan game 2");
  drive_click (dialog, "Start");
  g_assert_cmpuint (hall_campaign (window)->battles->len, ==, 2);

  drive_click (hall_open_dialog (window, "Pair 2 Forces Without a Game…"), "Apply");
  assert_game (window, 2, "C", "D");
  drive_assert_hides (window, "Without a Game");
  hall_close (window);
}

static void
test_ending_and_reopening (void)
{
  OrbatWindow *window = open_club ("A B");
  OrbatSession *session = orbat_window_get_session (window);

  drive_apply (session, "{'do': 'edit-force', 'force': 'A', 'alliance': 'Allies & <Co>'}");
  hall_fight (window, find (window, "A")->id, find (window, "B")->id, 5);
  drive_assert_shows (drive_find_row (window, "Allies & <Co>"), "1 force · 1 won, 0 drawn, 0 lost");
  drive_apply (session, "{'do': 'plan-battle', 'forces': [{'force': 'A'}, {'force': 'B'}]}");
  drive_click (window, "Week Menu");
  drive_click (window, "End Campaign");
  drive_assert_shows (window, "Winning force: A · 1 game has no result");
  drive_assert_shows (window, "Final Standings");
  drive_assert_shows (window, "Rifles · A");

  drive_assert_shows (hall_open_dialog (window, "Record Battle"), "The Campaign Has Ended");
  drive_click (drive_get_dialog (window), "Cancel");
  drive_click (window, "Reopen");
  g_assert_false (hall_campaign (window)->ended);
  drive_assert_hides (window, "Honours");
  hall_close (window);
}

static void
test_rules_saved_and_used (void)
{
  g_autofree char *saved = drive_scratch_path ("saved.xml");
  g_autofree char *bad = write_rules ("</settings>", "</setings>");
  g_autofree char *good = write_rules ("name=\"Escalation\"", "name=\"Ours\"");
  g_autofree char *xml = NULL;
  OrbatWindow *window = hall_open_new ();
  GtkWidget *page = hall_go (window, "House Rules");

  drive_click (page, "Gentler Rules");
  g_assert_cmpint (hall_campaign (window)->settings[ORBAT_SETTING_SUPPLY_PER_BATTLE], ==, 50);
  drive_click (page, "Gentler Rules");
  g_assert_cmpint (hall_campaign (window)->settings[ORBAT_SETTING_SUPPLY_PER_BATTLE], ==, 0);

  orbat_house_rules_page_save_rules (page, saved, NULL);
  g_assert_true (g_file_get_contents (saved, &xml, NULL, NULL));
  g_assert_cmpstr (xml, ==, orbat_rule_set_get_built_in ());

  orbat_house_rules_page_use_rules (page, bad, NULL);
  drive_settle ();
  drive_assert_shows (drive_get_dialog (window), "club.xml: Line ");
  drive_click (drive_get_dialog (window), "Close");
  orbat_house_rules_page_use_rules (page, good, NULL);
  drive_assert_shows (drive_find_row (page, "In Use"), "Ours");
  hall_close (window);
}

static void
test_wide_to_narrow (void)
{
  OrbatWindow *window = open_club ("A B C");

  gtk_window_set_default_size (GTK_WINDOW (window), 360, 640);
  drive_settle ();
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), <=, 360);
  hall_close (window);
}

static void
test_points_are_typed_at_once (void)
{
  OrbatWindow *window = open_club ("Red Blue");
  GtkWindow *dialog = hall_open_dialog (window, "Start Week 1…");
  GtkWidget *focus = gtk_window_get_focus (dialog);

  hall_assert_focus (dialog, "Points");
  gtk_editable_delete_selection (GTK_EDITABLE (focus));
  g_signal_emit_by_name (focus, "insert-at-cursor", "250");
  drive_click (dialog, "Start");
  assert_week (window, 1, 250, 0);
  hall_close (window);
}

static void
test_start_week_drops_a_voided_force (void)
{
  OrbatWindow *window = open_club ("Able Baker");
  OrbatSession *session = orbat_window_get_session (window);
  guint joined = orbat_document_get_entries (orbat_session_get_document (session))->len + 1;
  GtkWindow *dialog;

  drive_apply (session, "{'do': 'add-force', 'force': 'Charlie'}");
  dialog = hall_open_dialog (window, "Start Week 1…");
  drive_click (dialog, "Able is away");
  drive_assert_shows (dialog, "Charlie");
  drive_apply (session, "{'do': 'void', 'entry': %u}", joined);
  drive_settle ();
  drive_assert_hides (dialog, "Charlie");
  drive_click (dialog, "Start");
  g_assert_cmpint (find (window, "Able")->away_week, ==, 1);
  assert_game (window, 0, "Baker", NULL);
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/weeks/new-campaign-warns-of-supply", test_new_campaign_warns_of_supply);
  g_test_add_func ("/weeks/new-campaign-from-a-file", test_new_campaign_from_a_file);
  g_test_add_func ("/weeks/stray-escape-loses-nothing", test_stray_escape_loses_nothing);
  g_test_add_func ("/weeks/own-schedule", test_own_schedule);
  g_test_add_func ("/weeks/pairings-are-one-step", test_pairings_are_one_step);
  g_test_add_func ("/weeks/rematch-and-the-unpaired", test_rematch_and_the_unpaired);
  g_test_add_func ("/weeks/ending-and-reopening", test_ending_and_reopening);
  g_test_add_func ("/weeks/rules-saved-and-used", test_rules_saved_and_used);
  g_test_add_func ("/weeks/wide-to-narrow", test_wide_to_narrow);
  g_test_add_func ("/weeks/points-are-typed-at-once", test_points_are_typed_at_once);
  g_test_add_func ("/weeks/start-week-drops-a-voided-force", test_start_week_drops_a_voided_force);
  return g_test_run ();
}
