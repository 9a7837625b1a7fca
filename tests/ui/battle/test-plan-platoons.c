/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/selector-reader.h"
#include "core/rules/form/form.h"
#include "core/rules/model/queries.h"
#include "tests/ui/battle/club.h"
#include "ui/battle/page/battle-dialog.h"
#include "ui/battle/plan/plan-dialog.h"
#include "ui/battle/record/record-dialog.h"

/* Red's card comes first, so a control that both cards have is Red's. */
static GtkWindow *
open_plan (Club *club, int plan)
{
  return drive_show (GTK_WIDGET (orbat_plan_dialog_new (club->session, club->window, plan)));
}

static const OrbatParty *
get_red (Club *club)
{
  return club_last_battle (club)->parties->pdata[0];
}

static void
add_platoon (GtkWindow *dialog, const char *name)
{
  drive_click (dialog, "Add Platoon");
  drive_click (drive_find_type (dialog, GTK_TYPE_POPOVER_MENU), name);
}

static GtkWindow *
open_plan_with (Club *club, const char *add_on)
{
  drive_apply (club->session, "{'do': 'set', 'setting': '%s', 'value': 'on'}", add_on);
  return open_plan (club, 0);
}

/* Leaves the unit's details on show. */
static GtkWindow *
start_loan (GtkWindow *dialog, const char *type)
{
  GtkWindow *loan;

  drive_click (dialog, "Borrow…");
  loan = drive_get_dialog (dialog);
  drive_click (loan, type);
  return loan;
}

static void
borrow (GtkWindow *dialog, const char *type)
{
  GtkWindow *loan;

  drive_click (dialog, "Borrow…");
  loan = drive_get_dialog (dialog);
  drive_type (loan, "Search Units", type);
  g_signal_emit_by_name (drive_find (loan, "Search Units"), "activate");
  drive_click (loan, "Add to Muster");
}

static void
test_checks_are_live_and_never_block (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_plan (club, 0);

  drive_click (dialog, "Muster Red MG");
  drive_assert_hides (dialog, "Every unit fits");
  add_platoon (dialog, "Reinforced platoon");
  drive_assert_shows (dialog, "Every unit fits");

  drive_click (dialog, "Muster Red HQ");
  drive_assert_shows (dialog, "Red: Reinforced platoon still needs 1 × Lieutenant");
  borrow (dialog, "Officer");
  drive_assert_shows (dialog, "Every unit fits");

  /* Three squads and the tank are 390, and an inexperienced second lieutenant 35. */
  drive_assert_shows (dialog, "425 points · 5 order dice");
  add_platoon (dialog, "Reinforced platoon");
  drive_click (dialog, "Roll Missions");
  g_assert_cmpstr (get_red (club)->platoons, ==, "reinforced\nreinforced");
  drive_assert_shows (dialog, "Reinforced platoon 2 still needs 1 × Squad");
}

static void
test_free_unit (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_plan (club, 0);
  GtkWindow *loan = start_loan (dialog, "Artillery observer");

  drive_assert_shows (loan, "100 points");
  drive_click (loan, "Free national unit");
  drive_click (loan, "Add to Muster");
  drive_assert_shows (dialog, "500 points · 7 order dice");

  loan = start_loan (dialog, "Custom Unit");
  drive_type (loan, "Name", "Red 1");
  drive_type (loan, "Points", "15");
  drive_click (loan, "Add to Muster");
  drive_find (dialog, "Muster Red 1 2");
  drive_click (dialog, "Roll Missions");
  drive_assert_shows (dialog, "515 points · 8 order dice");
  drive_assert_shows (dialog, "Free unit");
  g_assert_cmpint (orbat_force_get_supply_used (club_force (club, "Red")), ==, 500);
}

static void
test_passengers_stay_with_their_craft (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_plan_with (club, "amphibious");

  g_assert_null (drive_try_find (dialog, "How Red 1 arrives"));
  borrow (dialog, "Mechanised landing craft");
  borrow (dialog, "Personnel landing craft");
  drive_choose (dialog, "How Red 1 arrives", "Personnel landing craft");
  drive_choose (dialog, "How Red Tank arrives", "Personnel landing craft");
  drive_assert_shows (dialog, "Personnel landing craft is overloaded");
  drive_choose (dialog, "How Red Tank arrives", "Mechanised landing craft");
  drive_assert_hides (dialog, "overloaded");

  drive_click (dialog, "Muster Mechanised landing craft");
  drive_assert_shows (dialog, "Red Tank has no landing craft to arrive in");
  drive_choose (dialog, "How Red Tank arrives", "Ground");
  drive_click (dialog, "Roll Missions");
  drive_assert_shows (dialog, "Aboard Personnel landing craft\nRed 1\n");
  drive_assert_hides (dialog, "Mechanised");
}

static void
test_gliders (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_plan_with (club, "airborne");

  drive_click (dialog, "Arrivals");
  drive_choose (dialog, "How Red 1 arrives", "Glider 1");
  drive_choose (dialog, "How Red 2 arrives", "Glider 1");
  drive_assert_shows (dialog, "Glider 1 is overloaded");
  drive_choose (dialog, "How Red 2 arrives", "Glider 2");
  drive_assert_hides (dialog, "overloaded");
  drive_assert_shows (dialog, "Red 2 may not land by glider, in any platoon");
}

static int
plan_landing (Club *club)
{
  return drive_apply (
    club->session, "{'do': 'plan-battle', 'forces': [{'force': 'Red', 'units': ['Red HQ', 'Red 1', "
                   "'Red 2'], 'platoons': ['reinforced'], 'borrowed': [{'name': 'Daisy & <b>', "
                   "'list': 'landing-craft', 'type': 'Personnel landing craft'}], 'arrivals': "
                   "[{'unit': 'Red 1', 'by': 'craft'}]}, {'force': 'Blue', 'units': ['Blue 1']}]}");
}

static void
assert_shows_landing (GtkWindow *dialog)
{
  drive_assert_shows (dialog, "Reinforced platoon");
  drive_assert_shows (dialog, "Borrowed · Regular · Personnel landing craft");
  drive_assert_shows (dialog, "Aboard Daisy & <b>");
}

static void
test_the_line_up_lasts_through_muster_and_result (Club *club, gconstpointer data)
{
  int plan = plan_landing (club);
  GtkWindow *dialog = open_plan (club, plan);
  g_autoptr (GError) error = NULL;

  assert_shows_landing (dialog);
  drive_click (dialog, "Muster Red Tank");
  drive_click (dialog, "Save Muster");
  assert_shows_landing (dialog);
  drive_click (dialog, "Done");

  dialog = drive_show (GTK_WIDGET (orbat_record_dialog_new (club->session, club->window, plan)));
  drive_click (dialog, "Draw");
  drive_click (dialog, "Next");
  assert_shows_landing (dialog);
  drive_click (dialog, "Record");
  g_assert_cmpint (club_last_battle (club)->state, ==, ORBAT_BATTLE_FOUGHT);
  assert_shows_landing (
    drive_show (GTK_WIDGET (orbat_battle_dialog_new (club->session, club->window, plan))));
  orbat_document_check (orbat_session_get_document (club->session), &error);
  g_assert_no_error (error);
}

static void
test_the_line_up_can_be_taken_away (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_plan (club, plan_landing (club));

  drive_click (dialog, "Remove Reinforced platoon");
  drive_choose (dialog, "How Red 1 arrives", "Ground");
  drive_click (dialog, "Muster Daisy & <b>");
  drive_click (dialog, "Save Muster");
  g_assert_cmpstr (get_red (club)->platoons, ==, "");
  g_assert_cmpuint (get_red (club)->muster->len, ==, 3);
  g_assert_cmpint (
    orbat_party_find_unit (get_red (club), club_unit (club, "Red", "1")->id)->arrival, ==,
    ORBAT_ARRIVAL_GROUND);
}

/* An amendment starts from the recorded action, which may lean on its plan or have none. */
static void
test_the_line_up_lasts_through_an_amendment (Club *club, gconstpointer data)
{
  g_autofree char *text =
    g_strdup_printf ("{\"do\": \"battle\", \"plan\": %d, \"winner\": 1, \"forces\": [{\"force\": "
                     "\"Red\"}, {\"force\": \"Blue\"}]}",
                     plan_landing (club));
  g_autoptr (JsonObject) leaning = orbat_json_parse (text, -1, NULL);
  g_autoptr (OrbatForm) first = orbat_form_new_for_action (club_campaign (club), leaning, TRUE);
  g_autoptr (JsonObject) alone = orbat_form_to_battle (first);
  g_autoptr (OrbatForm) second = NULL;
  g_autoptr (JsonObject) amended = NULL;
  g_autoptr (OrbatChange) change = NULL;

  json_object_remove_member (alone, "plan");
  second = orbat_form_new_for_action (club_campaign (club), alone, TRUE);
  amended = orbat_form_to_battle (second);
  change = orbat_session_apply (club->session, amended, NULL);
  g_assert_cmpint (club_last_battle (club)->state, ==, ORBAT_BATTLE_FOUGHT);
  assert_shows_landing (drive_show (GTK_WIDGET (
    orbat_battle_dialog_new (club->session, club->window, club_last_battle (club)->id))));
}

static void
test_a_force_keeps_its_platoon_but_not_a_drop (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  plan_landing (club);
  drive_apply (club->session, "{'do': 'plan-battle', 'forces': [{'force': 'Red', 'units': ['Red "
                              "1'], 'platoons': ['airborne']}, {'guest': 'Sam'}]}");
  dialog = open_plan (club, club_pair (club));
  drive_find (dialog, "Remove Reinforced platoon");
  drive_assert_hides (dialog, "Airborne platoon");
  drive_assert_hides (dialog, "Daisy");
}

static void
test_editing_the_rules_keeps_earlier_edits (Club *club, gconstpointer data)
{
  g_autofree char *path = orbat_selector_set_dup_user_path ();
  GtkWindow *dialog = open_plan (club, 0);
  g_autofree char *copy = NULL;
  g_autofree char *kept = NULL;

  add_platoon (dialog, "Edit Platoon Rules");
  drive_assert_shows (drive_get_dialog (dialog), path);
  gtk_window_destroy (drive_get_dialog (dialog));
  g_assert_true (g_file_get_contents (path, &copy, NULL, NULL));
  g_assert_nonnull (strstr (copy, "Reinforced platoon"));

  g_assert_true (g_file_set_contents (path, "<selectors/>", -1, NULL));
  add_platoon (dialog, "Edit Platoon Rules");
  gtk_window_destroy (drive_get_dialog (dialog));
  g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, "<selectors/>");
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  club_add_test ("/platoons/checks-are-live-and-never-block", test_checks_are_live_and_never_block);
  club_add_test ("/platoons/free-unit", test_free_unit);
  club_add_test ("/platoons/gliders", test_gliders);
  club_add_test ("/platoons/the-line-up-lasts-through-muster-and-result",
                 test_the_line_up_lasts_through_muster_and_result);
  club_add_test ("/platoons/the-line-up-can-be-taken-away", test_the_line_up_can_be_taken_away);
  club_add_test ("/platoons/the-line-up-lasts-through-an-amendment",
                 test_the_line_up_lasts_through_an_amendment);
  club_add_test ("/platoons/a-force-keeps-its-platoon-but-not-a-drop",
                 test_a_force_keeps_its_platoon_but_not_a_drop);
  club_add_test ("/platoons/editing-the-rules-keeps-earlier-edits",
                 test_editing_the_rules_keeps_earlier_edits);
  club_add_test ("/platoons/passengers-stay-with-their-craft",
                 test_passengers_stay_with_their_craft);
  return g_test_run ();
}
