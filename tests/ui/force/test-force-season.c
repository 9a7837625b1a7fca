/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/library.h"
#include "tests/ui/force/club.h"
#include "ui/force/editors/profile-form.h"
#include "ui/force/page/force-dialog.h"
#include "ui/force/page/force-page.h"
#include "ui/force/page/notes.h"

#define AWKWARD "Müller & Sons <\"A\">, 1st"

static gboolean
can_click (gpointer root, const char *name)
{
  return gtk_widget_is_sensitive (drive_find (root, name));
}

static GtkWindow *
open_from_menu (Club *club, const char *item)
{
  drive_click (club->page, "Force Menu");
  return club_open (club, item);
}

static void
reach_week (Club *club, int week)
{
  while (orbat_session_get_campaign (club->session)->week < week)
    drive_apply (club->session, "{'do': 'start-week'}");
}

/* Able fields @unit against Baker. @winner is 1 for Able, 2 for Baker or 0 for a draw. */
static int
fight (Club *club, int unit, int winner)
{
  return drive_apply (club->session,
                      "{'do': 'battle', 'winner': %d, 'forces': [{'force': 'Able',"
                      " 'units': [{'unit': %d}]}, {'force': 'Baker'}]}",
                      winner, unit);
}

static void
test_adjust_force (Club *club, gconstpointer data)
{
  GtkWindow *dialog = open_from_menu (club, "Adjust Force…");
  guint entries = club_count_entries (club);

  drive_type (dialog, "Reason", AWKWARD);
  g_assert_false (can_click (dialog, "Adjust"));

  drive_type (dialog, "Reason", " ");
  drive_type (dialog, "Supply Limit", "575");
  drive_type (dialog, "Territory", "3");
  drive_assert_shows (dialog, "575");
  drive_assert_shows (dialog, "Give a reason");
  g_assert_false (can_click (dialog, "Adjust"));

  drive_type (dialog, "Reason", AWKWARD);
  drive_type (dialog, "Requisition Points", "99");
  drive_assert_shows (dialog, "it must be from 0 to");
  g_assert_false (can_click (dialog, "Adjust"));
  g_assert_cmpuint (club_count_entries (club), ==, entries);

  drive_type (dialog, "Requisition Points", "2");
  drive_click (dialog, "Adjust");
  g_assert_null (drive_get_dialog (club->window));
  drive_assert_shows (club->page, "Supply 0 of 575");
  g_assert_cmpint (club_get_force (club)->rp, ==, 2);
  g_assert_cmpint (club_get_force (club)->territory, ==, 3);
  g_assert_cmpuint (club_count_entries (club), ==, entries + 1);
}

static void
test_adjust_unit (Club *club, gconstpointer data)
{
  g_autoptr (JsonObject) action = NULL;
  const OrbatUnit *unit;
  GtkWindow *dialog;

  club_earn (club, club_add_squad (club, "First", 8), 2);
  drive_click (club->page, "First");
  dialog = club_open (club, "Adjust…");
  drive_type (dialog, "XP to Spend", "6");
  drive_type (dialog, "Men", "6");
  drive_type (dialog, "Vacancies", "1");
  drive_choose (dialog, "Quality", "Regular");
  drive_click (dialog, "Skills");
  gtk_widget_activate (drive_find_type (dialog, GTK_TYPE_CHECK_BUTTON)); /* The first skill. */
  drive_click (dialog, "Equipment");
  drive_type (dialog, "LMG", "1");
  drive_type (dialog, "Reason", AWKWARD);
  drive_click (dialog, "Adjust");

  unit = club_get_unit (club, "First");
  g_assert_cmpint (unit->xp, ==, 6);
  g_assert_cmpint (unit->vacancies, ==, 1);
  g_assert_true (orbat_unit_has_skill (unit, "stubborn"));
  g_assert_cmpint (orbat_unit_get_cost (unit), ==, 6 * 10 + 20);
  drive_click (club->page, "Service Record");
  drive_assert_shows (club->page, AWKWARD);

  /* Figures are stored as changes, and what was left alone is not stored at all. */
  action = orbat_document_dup_action (orbat_session_get_document (club->session),
                                      (int) club_count_entries (club), NULL);
  g_assert_cmpint (orbat_json_get_int (action, "men", 0), ==, -2);
  g_assert_false (orbat_json_has (action, "profile"));
}

static void
test_adjust_profile (Club *club, gconstpointer data)
{
  GtkWindow *dialog;
  guint options;

  club_earn (club, club_add_squad (club, "First", 5), 1);
  options = club_get_unit (club, "First")->profile->options->len;
  drive_click (club->page, "First");
  dialog = club_open (club, "Adjust…");
  drive_click (dialog, "Profile and Prices");
  drive_type (dialog, "Reason", "Mistyped");
  drive_type (dialog, "Points, Inexperienced", "4o");
  drive_assert_shows (dialog, "“4o” is not a price");
  drive_type (dialog, "Points, Inexperienced", "40");
  drive_click (dialog, "Adjust");

  drive_assert_shows (club->page, "Supply 40 of 500");
  g_assert_cmpuint (options, >, 0);
  g_assert_cmpuint (club_get_unit (club, "First")->profile->options->len, ==, options);
}

static void
test_adjust_vehicle (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  drive_apply (club->session,
               "{'do': 'add-unit', 'force': 'Able', 'unit': 'Tank', 'profile': {'type': 'Tankette',"
               " 'kind': 'armoured', 'damage': 7, 'price': {'regular': 70}}}");
  drive_click (club->page, "Tank");
  drive_assert_shows (club->page, "missing the next battle");
  dialog = club_open (club, "Adjust…");
  drive_assert_hides (dialog, "Vacancies");
  drive_click (dialog, "Waiting for a Crew");
  drive_type (dialog, "Reason", "Left off the sheet");
  drive_click (dialog, "Adjust");
  drive_assert_shows (club->page, "Waiting for a crew");
}

static void
test_profile_survives_form (Club *club, gconstpointer data)
{
  GPtrArray *profiles = orbat_library_find_list (ORBAT_DEFAULT_LIST)->entries;

  /* Retyping one field of a profile must leave the rest of it as the list gave it. */
  for (guint i = 0; i < profiles->len; i++) {
    const OrbatProfile *listed = g_ptr_array_index (profiles, i);
    g_autoptr (OrbatProfileForm) form =
      g_object_ref_sink (g_object_new (ORBAT_TYPE_PROFILE_FORM, NULL));
    g_autoptr (JsonObject) before = orbat_profile_to_json (listed);
    g_autoptr (JsonObject) after = NULL;
    g_autoptr (OrbatProfile) read = NULL;
    g_autoptr (GError) error = NULL;
    g_autofree char *expected = orbat_json_print (before, FALSE);
    g_autofree char *actual = NULL;

    orbat_profile_form_reset (form, NULL, listed);
    read = orbat_profile_form_read (form, &error);
    g_assert_no_error (error);
    after = orbat_profile_to_json (read);
    actual = orbat_json_print (after, FALSE);
    g_assert_cmpstr (actual, ==, expected);
  }
}

static void
test_adjust_rank (Club *club, gconstpointer data)
{
  GtkWindow *dialog;
  int width;

  drive_apply (club->session, "{'do': 'add-unit', 'force': 'Able', 'unit': 'HQ',"
                              " 'list': 'generic-2e', 'type': 'Officer'}");
  drive_click (club->page, "HQ");
  dialog = club_open (club, "Adjust…");
  g_assert_true (GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (gtk_window_get_focus (dialog))));
  drive_click (dialog, "Profile and Prices");
  drive_click (dialog, "Equipment");
  drive_click (dialog, "Skills");
  gtk_widget_measure (GTK_WIDGET (dialog), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                      NULL);
  g_assert_cmpint (width, <=, 360);

  drive_choose (dialog, "Rank", "Captain");
  drive_type (dialog, "Reason", "Field promotion");
  drive_click (dialog, "Adjust");
  drive_assert_shows (club->page, "Inexperienced · Captain");
}

static void
test_late_joiner (Club *club, gconstpointer data)
{
  GtkWindow *dialog =
    drive_show (GTK_WIDGET (orbat_force_dialog_new (club->session, club->window, 0)));
  const OrbatForce *force;

  drive_assert_hides (dialog, "Extra Supply");
  gtk_window_destroy (dialog);
  dialog = club_open (club, "Edit Force");
  drive_type (dialog, "Alliance*", AWKWARD);
  drive_click (dialog, "Save");
  drive_assert_shows (club->page, "Ann · Poland · " AWKWARD);

  reach_week (club, 4);
  dialog = drive_show (GTK_WIDGET (orbat_force_dialog_new (club->session, club->window, 0)));
  drive_assert_shows (dialog, "Axis\nAllies\n" AWKWARD);
  drive_assert_shows (dialog, "Give 150 Extra Supply");
  drive_type (dialog, "Force Name", "Charlie");
  drive_click (dialog, "Axis");
  drive_click (dialog, "Add");
  force = orbat_campaign_find_force (orbat_session_get_campaign (club->session), "Charlie");
  orbat_force_page_set_force (ORBAT_FORCE_PAGE (club->page), force->id);
  drive_assert_shows (club->page, "Axis · Joined in week 4");
  drive_assert_shows (club->page, "Supply 0 of 650");

  dialog = drive_show (GTK_WIDGET (orbat_force_dialog_new (club->session, club->window, 0)));
  drive_type (dialog, "Force Name", "Dog");
  drive_click (dialog, "Give 150 Extra Supply");
  drive_click (dialog, "Add");
  force = orbat_campaign_find_force (orbat_session_get_campaign (club->session), "Dog");
  g_assert_cmpint (force->supply_limit, ==, 500);
}

static void
test_away_and_retired (Club *club, gconstpointer data)
{
  drive_click (club->page, "Force Menu");
  drive_click (club->page, "Away This Week");
  drive_assert_shows (club->page, "Away in week 1.");
  drive_click (club->page, "Play This Week");
  g_assert_cmpint (club_get_force (club)->away_week, ==, 0);

  orbat_session_undo (club->session);
  drive_assert_shows (club->page, "Away in week 1.");
  reach_week (club, 2);
  drive_assert_hides (club->page, "Away in week");

  drive_click (club->page, "Force Menu");
  drive_click (club->page, "Retire");
  drive_assert_shows (club->page, "Retired.");
  drive_click (club->page, "Return to Campaign");
  g_assert_false (club_get_force (club)->retired);
  drive_assert_hides (club->page, "Retired.");
}

static void
shown_cb (GSimpleAction *action, GVariant *id, gpointer shown)
{
  *(int *) shown = g_variant_get_int32 (id);
}

static void
test_records (Club *club, gconstpointer data)
{
  const GActionEntry entries[] = { { "show-battle", shown_cb, "i" } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  int squad = club_add_squad (club, "First", 5);
  int shown = 0;
  int defeat;

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, 1, &shown);
  gtk_widget_insert_action_group (GTK_WIDGET (club->window), "win", G_ACTION_GROUP (actions));
  drive_assert_hides (club->page, "Head to Head");

  fight (club, squad, 1);
  reach_week (club, 2);
  defeat = fight (club, squad, 2);
  reach_week (club, 3);
  fight (club, club_add_squad (club, "Second", 5), 1);
  drive_assert_shows (club->page, "Against Baker\n2 won, 0 drawn, 1 lost");

  drive_click (club->page, "First");
  drive_click (club->page, "Service Record");
  drive_assert_shows (club->page, "Week 1: beat Baker");
  drive_assert_hides (club->page, "Week 3:");
  drive_click (club->page, "Week 2: lost to Baker");
  g_assert_cmpint (shown, ==, defeat);

  drive_apply (
    club->session,
    "{'do': 'amend', 'entry': %d, 'with': {'do': 'battle', 'winner': 0, 'forces':"
    " [{'force': 'Able', 'units': [{'unit': 'First'}]}, {'force': 'Baker'}]}}",
    orbat_campaign_get_battle (orbat_session_get_campaign (club->session), defeat)->entry);
  drive_assert_shows (club->page, "Week 2: drew with Baker");
  drive_assert_hides (club->page, "lost to Baker");
  drive_assert_shows (club->page, "2 won, 1 drawn, 0 lost");
}

static void
test_earlier_weeks (Club *club, gconstpointer data)
{
  int squad = club_add_squad (club, "First", 10);
  GtkWindow *dialog;

  reach_week (club, 2);
  club_bury (club, squad, 3);
  reach_week (club, 3);
  club_add_squad (club, "Second", 5);

  dialog = open_from_menu (club, "Earlier Weeks");
  drive_assert_shows (dialog, "As it stood at the end of week 2");
  drive_assert_shows (dialog, "Supply 49 of 500");
  drive_assert_hides (dialog, "Second");

  drive_choose (dialog, "Week", "Week 1");
  drive_assert_shows (dialog, "Supply 70 of 500");
  drive_click (dialog, "First");
  drive_assert_shows (dialog, "10 × Rifle");
  drive_assert_hides (dialog, "Remove");
  g_assert_true (can_click (dialog, "Print"));
}

static void
test_odds (Club *club, gconstpointer data)
{
  int squad = club_add_squad (club, "First", 10);

  drive_apply (club->session, "{'do': 'adjust', 'force': 'Able', 'unit': 'First',"
                              " 'quality': 'regular', 'reason': 'Trained'}");
  club_bury (club, squad, 7);
  drive_click (club->page, "First");

  /* Seven dice at 2+, four of which outnumber the old hands; three regulars who die on 1 to 4. */
  drive_assert_shows (club->page, "On average 5.8 of the 7 arrive");
  drive_assert_shows (club->page, ": 49%.");
  drive_assert_shows (club->page, "Chance of being wiped out: 30%.");
}

static void
test_buying_in_the_past (Club *club, gconstpointer data)
{
  int squad = club_add_squad (club, "First", 5);
  g_autoptr (OrbatSession) past = NULL;
  GtkWindow *window;
  GtkWidget *page;
  GtkWindow *dialog;
  guint entries;

  club_earn (club, squad, 5);
  club_bury (club, squad, 5);
  entries = club_count_entries (club);
  past = orbat_session_new_before (club->session, (int) entries, ORBAT_ENTRY_INSERT, NULL);
  page = orbat_force_page_new (past);
  window = drive_show (page);

  /* The squad is dead today, so only the past can allow any of this. */
  orbat_force_page_show_unit (ORBAT_FORCE_PAGE (page), squad);
  drive_click (page, "Promote");
  drive_click (page, "More Men…");
  dialog = drive_get_dialog (window);
  drive_type (dialog, "New Men", "2");
  drive_click (dialog, "Add");
  drive_assert_shows (page, "Supply 70 of 500");
  drive_assert_hides (page, "Service Record");
  g_assert_false (can_click (page, "Unit Notes"));

  g_assert_cmpuint (orbat_session_get_pending (past)->len, ==, 2);
  g_assert_cmpuint (club_count_entries (club), ==, entries);
  gtk_window_destroy (window);
}

static void
test_notes_before_printing (Club *club, gconstpointer data)
{
  gtk_widget_grab_focus (drive_find (club->page, "Force Notes"));
  drive_type (club->page, "Force Notes", "Owes Baker a rematch");
  g_assert_cmpstr (club_get_force (club)->notes, ==, "");
  orbat_notes_save_focused (club->window);
  g_assert_cmpstr (club_get_force (club)->notes, ==, "Owes Baker a rematch");
}

void
club_add_season_tests (void)
{
  club_add_test ("/force/adjust-force", test_adjust_force);
  club_add_test ("/force/adjust-unit", test_adjust_unit);
  club_add_test ("/force/adjust-profile", test_adjust_profile);
  club_add_test ("/force/adjust-vehicle", test_adjust_vehicle);
  club_add_test ("/force/profile-survives-form", test_profile_survives_form);
  club_add_test ("/force/adjust-rank", test_adjust_rank);
  club_add_test ("/force/late-joiner", test_late_joiner);
  club_add_test ("/force/away-and-retired", test_away_and_retired);
  club_add_test ("/force/records", test_records);
  club_add_test ("/force/earlier-weeks", test_earlier_weeks);
  club_add_test ("/force/odds", test_odds);
  club_add_test ("/force/buying-in-the-past", test_buying_in_the_past);
  club_add_test ("/force/notes-before-printing", test_notes_before_printing);
}
