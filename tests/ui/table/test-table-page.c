/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/words/words-table.h"
#include "tests/ui/support/hall.h"

static OrbatWindow *
open_table (void)
{
  OrbatWindow *window = hall_welcome ();

  drive_click (window, "Roll at the Table");
  drive_click (window, "Stray Shells");
  return window;
}

static void
resolve (OrbatWindow *window, const char *dice, const char *expected)
{
  drive_type (window, "Dice", dice);
  drive_click (window, "Resolve");
  drive_assert_shows (window, expected);
}

static void
test_each_firer_ranges_in (void)
{
  OrbatWindow *window = open_table ();

  drive_assert_shows (window, "16%");
  drive_assert_hides (window, "35/216");
  drive_click (window, "Fractions");
  drive_assert_shows (window, "35/216");
  drive_type (window, "Dice", "1");
  drive_assert_shows (window, "Type 2 more dice");
  drive_assert_shows (window, "35/36");
  resolve (window, "3 4", "Miss: 7″");
  drive_choose (window, "Order die’s arrow", "south-west");
  drive_find (window, "Plan of the table: Miss: 7″ south-west. Measure 4.9″ west and 4.9″ south*");
  resolve (window, "4 2", "Miss: 3″");
  drive_assert_shows (window, "as Orbat spun it");
  drive_find (window, "Firer 1, Shot 3 needs 4+");

  drive_click (window, "Add a Firer");
  resolve (window, "6", "ranged in");
  drive_find (window, "Firer 2, Shot 2 needs 2+");
  drive_click (window, "Firer 1");
  resolve (window, "1 2 3", "Awful miss: 8″");

  drive_click (window, "Take Back*");
  drive_find (window, "Firer 1, Shot 3 needs 4+");
  drive_click (window, "Moved or New Target");
  resolve (window, "5 1", "Miss: 2″");

  drive_click (window, "Back");
  drive_click (window, "Roll at the Table");
  drive_click (window, "Remove This Unit");
  drive_assert_hides (window, "Firer 1");
  resolve (window, "2", "ranged in");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_from_the_glider_to_the_ground (void)
{
  OrbatWindow *window = open_table ();

  drive_click (window, "Airborne");
  drive_click (window, "Glider Landing");
  resolve (window, "5 4", "9″ north");
  drive_type (window, "First obstacle", "5");
  drive_assert_shows (window, "Crash: 5″ north");
  drive_assert_shows (window, "Odds If the Chute Opens\nFractions\nClear\n33%\n");
  drive_type (window, "Chute die", "3");
  drive_click (window, "Open the Chute");
  drive_assert_shows (window, "roll for impact at +2");
  drive_assert_hides (window, "Open the Chute");

  drive_click (window, "Passengers");
  resolve (window, "5", "9 men aboard; roll 2 is at +2");
  drive_click (window, "Add a Passenger");
  drive_type (window, "Men", "1");
  resolve (window, "6", "Lost in the glider");
  drive_click (window, "Unit 1");
  resolve (window, "3", "Stunned");
  resolve (window, "2", "Out on roll 3, with 1 man lost");
  g_assert_false (gtk_widget_is_sensitive (drive_find (window, "Roll")));

  drive_click (window, "Glider Landing");
  resolve (window, "1 1", "Clear: 2″ north");
  drive_click (window, "Passengers");
  drive_find (window, "Unit 3, 10 men aboard; roll 1 is at +0");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_fubar_follows_the_campaign (void)
{
  OrbatWindow *window = hall_open_new ();
  OrbatSession *session = orbat_window_get_session (window);

  drive_apply (session, "{'do': 'set', 'setting': 'stray-shells', 'value': 'on'}");
  hall_go (window, "Table");
  resolve (window, "166", "drops on the firer");
  hall_go (window, "Overview");
  drive_apply (session, "{'do': 'set', 'setting': 'fubar', 'value': 'removed'}");
  hall_go (window, "Table");
  resolve (window, "166", "Removed by a FUBAR");

  drive_click (window, "Take Back*");
  drive_choose (window, "On a FUBAR", "Firer is hit");
  hall_add_force (window, "Red");
  drive_click (window, "Add a Firer");
  resolve (window, "166", "drops on the firer");
  hall_close (window);
}

static void
test_the_campaigns_add_on_and_its_rules (void)
{
  OrbatWindow *window = hall_open_new ();

  drive_apply (orbat_window_get_session (window),
               "{'do': 'set', 'setting': 'great-war', 'value': 'on'}");
  hall_go (window, "Table");
  resolve (window, "6", "Two pins");
  drive_assert_shows (hall_open_dialog (window, "Rules Reference"), "Unreliable");
  hall_close (window);
}

static void
test_the_great_war_shows_only_where_it_is_played (void)
{
  OrbatWindow *window = hall_open_new ();
  OrbatSession *session = orbat_window_get_session (window);

  hall_go (window, "Table");
  drive_assert_hides (window, "Great War");
  drive_apply (session, "{'do': 'set', 'setting': 'edition', 'value': 'great-war'}");
  drive_click (window, "Great War");
  drive_click (window, "Vehicle Damage");
  drive_choose (window, "Damage", "Massive");
  drive_assert_shows (window, "78%");
  resolve (window, "3 2", "The other roll counts too. Immobilised");
  drive_apply (session, "{'do': 'set', 'setting': 'edition', 'value': 'second'}");
  drive_assert_hides (window, "Vehicle Damage");
  hall_close (window);
}

static void
test_a_name_stays_text (void)
{
  OrbatWindow *window = open_table ();
  GtkWindow *dialog = hall_open_dialog (window, "Rename This Unit");

  drive_type (dialog, "Unit’s Name", AWKWARD_NAME);
  drive_click (dialog, "Rename");
  resolve (window, "6", AWKWARD_NAME "\nHit\n");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_every_procedure_answers_and_fits (void)
{
  OrbatWindow *window = open_table ();

  for (const OrbatProcedure *procedure = orbat_procedures_get (); procedure->id; procedure++) {
    int narrowest;

    drive_click (window, orbat_add_on_get_name (procedure->add_on));
    drive_click (window, orbat_procedure_get_title (procedure));
    if (orbat_procedure_takes (procedure, ORBAT_INPUT_ZONE)) {
      drive_choose (window, "Unit", "Artillery");
      drive_assert_shows (window, orbat_procedure_is (procedure, "water") ? "Cannot enter"
                                                                          : "Must reach land");
    } else {
      drive_click (window, "Roll");
      drive_find (window, "Rolled by Orbat");
    }
    gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_HORIZONTAL, -1, &narrowest, NULL, NULL,
                        NULL);
    g_assert_cmpint (narrowest, <=, 360);
  }
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/table/each-firer-ranges-in", test_each_firer_ranges_in);
  g_test_add_func ("/table/from-the-glider-to-the-ground", test_from_the_glider_to_the_ground);
  g_test_add_func ("/table/fubar-follows-the-campaign", test_fubar_follows_the_campaign);
  g_test_add_func ("/table/the-campaigns-add-on-and-its-rules",
                   test_the_campaigns_add_on_and_its_rules);
  g_test_add_func ("/table/the-great-war-shows-only-where-it-is-played",
                   test_the_great_war_shows_only_where_it_is_played);
  g_test_add_func ("/table/a-name-stays-text", test_a_name_stays_text);
  g_test_add_func ("/table/every-procedure-answers-and-fits",
                   test_every_procedure_answers_and_fits);
  return g_test_run ();
}
