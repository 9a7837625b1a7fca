/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/ui/support/hall.h"
#include "ui/history/page/history-row.h"

/* Red and Blue each have ten Rifles. Their planned battle is fought: Red wins with a 5, which is
 * 5 territories to 3, and its Rifles shoot four men and live, which is 5 XP. */
typedef struct {
  OrbatWindow *window;
  OrbatSession *session;
  GtkWidget *page;
  int red;
  int blue;
  int plan;
  int battle; /* Its entry. */
} Club;

static int
count_entries (Club *club)
{
  return (int) orbat_document_get_entries (orbat_session_get_document (club->session))->len;
}

static void
set_up (Club *club, gconstpointer data)
{
  club->window = hall_open_new ();
  club->session = orbat_window_get_session (club->window);
  club->red = hall_add_force (club->window, "Red");
  club->blue = hall_add_force (club->window, "Blue");
  club->plan =
    drive_apply (club->session, "{'do': 'plan-battle', 'forces': ["
                                " {'force': 'Red', 'mission': 7, 'units': ['Rifles']},"
                                " {'force': 'Blue', 'mission': 7, 'units': ['Rifles']}]}");
  drive_apply (club->session,
               "{'do': 'battle', 'plan': %d, 'winner': 1, 'dice': {'territory': [5]}, 'forces': ["
               " {'force': 'Red', 'units': [{'unit': 'Rifles', 'deeds': {'shot': 4}}]},"
               " {'force': 'Blue', 'units': [{'unit': 'Rifles'}]}]}",
               club->plan);
  club->battle = count_entries (club);
  club->page = hall_go (club->window, "History");
}

static void
tear_down (Club *club, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  orbat_document_check (orbat_session_get_document (club->session), &error);
  g_assert_no_error (error);
  g_assert_null (drive_get_dialog (club->window));
  hall_close (club->window);
}

static const OrbatForce *
get_force (Club *club, int id)
{
  return orbat_campaign_get_force (hall_campaign (club->window), id);
}

static const OrbatUnit *
get_rifles (Club *club, int force)
{
  return orbat_force_find_unit (get_force (club, force), "Rifles");
}

static GtkWidget *
find_entry (Club *club, int entry)
{
  g_autofree char *stamp = g_strdup_printf ("Entry %d · *", entry);

  drive_settle ();
  return gtk_widget_get_ancestor (drive_find (club->page, stamp), ORBAT_TYPE_HISTORY_ROW);
}

static GtkWindow *
correct (Club *club, int entry, const char *item)
{
  GtkWidget *row = find_entry (club, entry);

  drive_click (row, "Correct Entry *");
  drive_click (row, item);
  return drive_get_dialog (club->window);
}

static GtkWindow *
open_from (GtkWindow *dialog, const char *button)
{
  drive_click (dialog, button);
  g_assert_nonnull (drive_get_dialog (dialog));
  return drive_get_dialog (dialog);
}

static void
buy_fieldcraft (Club *club)
{
  drive_apply (club->session,
               "{'do': 'buy-skill', 'force': 'Red', 'unit': 'Rifles', 'dice': {'skill': [2]}}");
}

static void
test_reset_a_result (Club *club, gconstpointer data)
{
  GtkWindow *review = correct (club, club->battle, "Void…");

  drive_assert_shows (review, "Red beat Blue");
  drive_assert_shows (review, "Territory 5 → 0");
  drive_assert_shows (review, "Territory 3 → 0");
  drive_assert_shows (review, "XP 5 → 0");
  drive_assert_hides (review, "No Longer Hold");
  drive_assert_hides (review, "Still to Be Rolled");
  drive_click (review, "Cancel");
  g_assert_cmpint (count_entries (club), ==, club->battle);

  review = correct (club, club->battle, "Void…");
  g_assert_true (
    g_pattern_match_simple ("Void Entry *: Red beat Blue*", gtk_window_get_title (review)));
  drive_type (review, "Reason (Optional)", AWKWARD_NAME);
  drive_click (review, "Void");
  g_assert_cmpint (get_force (club, club->red)->territory, ==, 0);
  g_assert_true (
    orbat_battle_is_open (orbat_campaign_get_battle (hall_campaign (club->window), club->plan)));
  drive_assert_shows (find_entry (club, club->battle), "was voided: " AWKWARD_NAME);
  drive_assert_shows (find_entry (club, club->battle + 1), "Red beat Blue");
  g_assert_null (drive_try_find (find_entry (club, club->battle), "Correct Entry *"));

  drive_click (drive_find_type (club->window, g_type_from_name ("AdwToastWidget")), "Undo");
  g_assert_cmpint (get_force (club, club->red)->territory, ==, 5);
  drive_assert_hides (find_entry (club, club->battle), "Voided by");
}

static void
test_dependents_are_named_first (Club *club, gconstpointer data)
{
  GtkWindow *review;

  buy_fieldcraft (club);
  review = correct (club, club->battle, "Void…");
  drive_assert_shows (review, "1 Later Entry Would No Longer Hold");
  drive_find (review, "Entry *: Rifles learned Fieldcraft*");
  g_assert_false (gtk_widget_is_sensitive (drive_find (review, "Void")));

  drive_click (review, "Void 1 later entry too");
  drive_click (review, "Void");
  g_assert_cmpint (get_rifles (club, club->red)->xp, ==, 0);
  g_assert_cmpuint (get_rifles (club, club->red)->skills->len, ==, 0);
  drive_assert_shows (find_entry (club, club->battle + 1), "no longer held");

  orbat_session_undo (club->session);
  g_assert_true (orbat_unit_has_skill (get_rifles (club, club->red), "fieldcraft"));
}

/* Red spends all 5 RP, earns a sixth in a second battle, and spends that and the battle's XP. */
static void
test_nothing_goes_negative (Club *club, gconstpointer data)
{
  GtkWindow *review;
  int second;

  for (int i = 0; i < 5; i++)
    drive_apply (club->session, "{'do': 'buy-supply', 'force': 'Red'}");
  drive_apply (
    club->session,
    "{'do': 'battle', 'winner': 0, 'dice': {'territory': [1]}, 'forces': [{'force': 'Red'},"
    " {'force': 'Blue', 'units': [{'unit': 'Rifles', 'deeds': {'shot': 3}}]}]}");
  second = count_entries (club);
  drive_apply (club->session, "{'do': 'buy-supply', 'force': 'Red'}");
  drive_apply (club->session, "{'do': 'promote', 'force': 'Blue', 'unit': 'Rifles'}");

  review = correct (club, second, "Void…");
  drive_assert_shows (review, "2 Later Entries Would No Longer Hold");
  drive_assert_shows (review, "Supply limit 800 → 750");
  drive_assert_shows (review, "Regular → Inexperienced");
  drive_click (review, "Void 2 later entries too");
  drive_click (review, "Void");
  g_assert_cmpint (get_force (club, club->red)->rp, ==, 0);
  g_assert_cmpint (get_rifles (club, club->blue)->xp, ==, 1);
}

static void
test_missing_unit_is_named (Club *club, gconstpointer data)
{
  GtkWindow *review = correct (club, club->battle - 2, "Void…");

  drive_assert_shows (review, "Rifles joined Blue");
  drive_assert_shows (review, "2 Later Entries Would No Longer Hold");
  drive_assert_shows (review, "Rifles would never have joined its force.");
  drive_assert_hides (review, "the id");
  drive_click (review, "Cancel");
}

static void
test_adjust_instead (Club *club, gconstpointer data)
{
  GtkWindow *review;
  GtkWindow *adjust;

  buy_fieldcraft (club);
  review = correct (club, club->battle, "Void…");
  drive_click (review, "Adjust Instead");
  drive_click (drive_find_type (review, GTK_TYPE_POPOVER_MENU), "Red");
  adjust = drive_get_dialog (club->window);
  g_assert_cmpstr (G_OBJECT_TYPE_NAME (adjust), ==, "OrbatAdjustDialog");
  gtk_window_destroy (adjust);
  g_assert_cmpint (count_entries (club), ==, club->battle + 1);
}

static void
test_amend_the_winner (Club *club, gconstpointer data)
{
  GtkWindow *record = correct (club, club->battle, "Amend Battle…");
  GtkWindow *review;
  GtkWidget *row;

  drive_click (record, "Blue won");
  gtk_window_close (record);
  drive_assert_shows (drive_get_dialog (record), "Discard Your Changes?");
  drive_click (drive_get_dialog (record), "Cancel");
  drive_click (record, "Next");
  review = open_from (record, "Review*");
  drive_assert_shows (review, "Blue beat Red");
  drive_assert_shows (review, "Territory 5 → 3");
  drive_assert_hides (review, "XP");
  drive_type (review, "Reason (Optional)", "Sides swapped");
  drive_click (review, "Amend");

  g_assert_cmpint (get_force (club, club->blue)->territory, ==, 5);
  row = find_entry (club, club->battle);
  drive_assert_shows (row, "Blue beat Red");
  drive_assert_shows (row, "Sides swapped");
  drive_assert_shows (row, "Until then it read:\nRed beat Blue");
  drive_assert_shows (row, "1 die typed");
}

static void
test_amend_rolls_missing_dice (Club *club, gconstpointer data)
{
  GtkWindow *record = correct (club, club->battle, "Amend Battle…");
  GtkWindow *review;
  GtkWindow *rolled;

  drive_click (record, "Next");
  drive_type (record, "Rifles: Men Lost", "2");
  review = open_from (record, "Review*");
  drive_assert_shows (review, "Dice Still to Be Rolled");
  drive_click (review, "Amend");

  rolled = drive_get_dialog (club->window);
  drive_assert_shows (rolled, "Dice Rolled");
  drive_find (rolled, "rolled ? ?, needing 6*");
  drive_assert_hides (rolled, "typed");
  drive_click (rolled, "Close");
  drive_assert_shows (find_entry (club, club->battle), "1 of 3 dice typed");
}

/* All ten of Red's Rifles are now lost, and too few come back for a later battle to remove nine. */
static void
test_fresh_dice_ask_again (Club *club, gconstpointer data)
{
  GtkWindow *record;
  GtkWindow *review;

  drive_apply (
    club->session,
    "{'do': 'battle', 'winner': 1, 'dice': {'territory': [2]}, 'forces': [{'force': 'Blue'},"
    " {'force': 'Red', 'units': [{'unit': 'Rifles', 'lost': 9,"
    "  'dice': {'survival': [6, 6, 6, 6, 6, 6, 6, 6, 6]}}]}]}");
  orbat_document_seed_dice (orbat_session_get_document (club->session), 1);
  record = correct (club, club->battle, "Amend Battle…");
  drive_click (record, "Next");
  drive_type (record, "Rifles: Men Lost", "10");
  review = open_from (record, "Review*");
  drive_assert_hides (review, "No Longer Hold");

  drive_click (review, "Amend");
  drive_assert_shows (review, "the dice just rolled break another entry");
  drive_assert_shows (review, "Blue beat Red");
  drive_assert_hides (review, "Still to Be Rolled");
  g_assert_cmpint (get_rifles (club, club->red)->men, ==, 10);

  drive_click (review, "Void 1 later entry too");
  drive_click (review, "Amend");
  drive_click (drive_get_dialog (club->window), "Close");
  g_assert_cmpint (get_force (club, club->blue)->wins, ==, 0);
}

static void
test_forgotten_battle (Club *club, gconstpointer data)
{
  GtkWindow *record;
  GtkWindow *review;
  int week;

  drive_apply (club->session, "{'do': 'start-week'}");
  week = hall_campaign (club->window)->week;
  record = correct (club, count_entries (club), "Forgotten Battle…");
  drive_click (record, "Draw*");
  drive_click (record, "Next");
  drive_click (record, "Type the players’ own dice");
  drive_type (record, "Territory die", "4");
  review = open_from (record, "Review*");
  drive_assert_shows (review, "Territory 5 → 7");
  drive_click (review, "Put In");

  g_assert_cmpint (get_force (club, club->blue)->territory, ==, 5);
  g_assert_cmpint (((OrbatBattle *) hall_campaign (club->window)->battles->pdata[1])->week, ==,
                   week - 1);
  drive_assert_shows (find_entry (club, count_entries (club)), "Put in late");
}

/* Red had 5 RP before the battle and so lost the one it earned. Spent in time, that one is kept. */
static void
test_forgotten_supply (Club *club, gconstpointer data)
{
  GtkWindow *past = correct (club, club->battle, "Forgotten Purchase…");
  GtkWindow *review;

  drive_choose (past, "Force", "Red");
  g_assert_false (gtk_widget_is_sensitive (drive_find (past, "Review…")));
  drive_click (past, "Increase Supply Limit");
  drive_assert_shows (past, "4 RP");
  g_assert_cmpint (count_entries (club), ==, club->battle);

  review = open_from (past, "Review…");
  drive_assert_shows (review, "Supply limit 500 → 550");
  drive_click (review, "Put In");
  g_assert_cmpint (get_force (club, club->red)->supply_limit, ==, 550);
  g_assert_cmpint (get_force (club, club->red)->rp, ==, 5);
}

/* The Rifles are gone by now, but had their 5 XP then. */
static void
test_forgotten_skill_meets_the_past (Club *club, gconstpointer data)
{
  int rifles = get_rifles (club, club->red)->id;
  GtkWindow *past;
  GtkWindow *review;

  drive_apply (club->session, "{'do': 'remove-unit', 'force': 'Red', 'unit': 'Rifles'}");
  past = correct (club, club->battle + 1, "Forgotten Purchase…");
  drive_click (past, "Rifles");
  drive_click (past, "Buy Skill");
  review = open_from (past, "Review…");
  drive_assert_shows (review, "Dice Still to Be Rolled");
  drive_click (review, "Put In");
  drive_assert_shows (drive_get_dialog (club->window), "Rifles learned");
  drive_click (drive_get_dialog (club->window), "Close");
  g_assert_cmpuint (orbat_campaign_get_unit (hall_campaign (club->window), rifles)->skills->len, ==,
                    1);
}

static void
test_forgotten_unit_or_not (Club *club, gconstpointer data)
{
  GtkWindow *past = correct (club, club->battle, "Forgotten Purchase…");
  GtkWindow *add;

  drive_choose (past, "Force", "Blue");
  drive_click (past, "Increase Supply Limit");
  drive_click (past, "Take Back");
  add = open_from (past, "Add Unit…");
  drive_type (add, "Search Units", "Officer");
  drive_click (add, "Officer");
  drive_type (add, "Unit Name", "HQ");
  drive_click (add, "Add");
  gtk_window_close (add);
  drive_settle ();

  drive_click (open_from (past, "Cancel"), "Cancel");
  drive_click (open_from (past, "Review…"), "Put In");
  g_assert_nonnull (orbat_force_find_unit (get_force (club, club->blue), "HQ"));
  g_assert_cmpint (get_force (club, club->blue)->supply_limit, ==, 500);
}

static void
test_link_drops_the_filter (Club *club, gconstpointer data)
{
  drive_apply (club->session, "{'do': 'void', 'entry': %d}", club->battle);
  drive_choose (club->page, "Filter by Force", "Red");
  drive_click (find_entry (club, club->battle), "Voided by entry *");
  g_assert_true (gtk_widget_has_css_class (find_entry (club, club->battle + 1), "sought"));
  drive_click (find_entry (club, club->battle + 1), "Corrects entry *");
  g_assert_true (gtk_widget_has_css_class (find_entry (club, club->battle), "sought"));
}

static void
test_toast_names_the_purchase (Club *club, gconstpointer data)
{
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();

  g_ptr_array_add (actions, orbat_action_new ("buy-supply", club->red, 0));
  g_ptr_array_add (actions,
                   orbat_action_new ("promote", club->red, get_rifles (club, club->red)->id));
  orbat_change_free (orbat_session_apply_all (club->session, actions, NULL));
  drive_settle ();
  drive_assert_shows (drive_find_type (club->window, g_type_from_name ("AdwToastWidget")),
                      "Rifles was promoted");
  orbat_session_undo (club->session);
  drive_settle ();
  drive_assert_shows (club->window, "Undone: Rifles was promoted");
}

/* Presses a shortcut of @widget's own, and says whether it was taken. */
static gboolean
press (GtkWidget *widget, const char *keys)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  g_autoptr (GtkShortcutTrigger) trigger = gtk_shortcut_trigger_parse_string (keys);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) list = g_list_model_get_item (controllers, i);

    for (guint j = 0; G_IS_LIST_MODEL (list) && j < g_list_model_get_n_items (G_LIST_MODEL (list));
         j++) {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (G_LIST_MODEL (list), j);

      if (gtk_shortcut_trigger_equal (gtk_shortcut_get_trigger (shortcut), trigger))
        return gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), 0, widget, NULL);
    }
  }
  return FALSE;
}

static void
test_undo_from_the_search (Club *club, gconstpointer data)
{
  GtkWidget *search = drive_find_type (club->page, GTK_TYPE_SEARCH_ENTRY);

  drive_type (club->page, "Search the history", "beat");
  g_assert_false (press (search, "<Control>z"));
  g_assert_cmpint (get_force (club, club->red)->wins, ==, 1);
  drive_type (club->page, "Search the history", "");
  g_assert_true (press (search, "<Control>z"));
  g_assert_cmpint (get_force (club, club->red)->wins, ==, 0);
}

static void
add_test (const char *path, void (*test) (Club *club, gconstpointer data))
{
  g_test_add (path, Club, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  add_test ("/corrections/reset-a-result", test_reset_a_result);
  add_test ("/corrections/dependents-are-named-first", test_dependents_are_named_first);
  add_test ("/corrections/nothing-goes-negative", test_nothing_goes_negative);
  add_test ("/corrections/missing-unit-is-named", test_missing_unit_is_named);
  add_test ("/corrections/adjust-instead", test_adjust_instead);
  add_test ("/corrections/amend-the-winner", test_amend_the_winner);
  add_test ("/corrections/amend-rolls-missing-dice", test_amend_rolls_missing_dice);
  add_test ("/corrections/fresh-dice-ask-again", test_fresh_dice_ask_again);
  add_test ("/corrections/forgotten-battle", test_forgotten_battle);
  add_test ("/corrections/forgotten-supply", test_forgotten_supply);
  add_test ("/corrections/forgotten-skill-meets-the-past", test_forgotten_skill_meets_the_past);
  add_test ("/corrections/forgotten-unit-or-not", test_forgotten_unit_or_not);
  add_test ("/corrections/link-drops-the-filter", test_link_drops_the_filter);
  add_test ("/corrections/toast-names-the-purchase", test_toast_names_the_purchase);
  add_test ("/corrections/undo-from-the-search", test_undo_from_the_search);
  return g_test_run ();
}
