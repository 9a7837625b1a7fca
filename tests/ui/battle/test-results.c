/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Recording the games of a league that leaves parts of the campaign out. */

#include "core/rules/form/form.h"
#include "core/rules/model/standings.h"
#include "tests/ui/battle/club.h"
#include "ui/battle/page/battle-dialog.h"
#include "ui/battle/page/battles-page.h"
#include "ui/battle/plan/plan-dialog.h"
#include "ui/battle/record/record-dialog.h"

static void
set (Club *club, const char *setting, const char *value)
{
  drive_apply (club->session, "{'do': 'set', 'setting': '%s', 'value': '%s'}", setting, value);
}

static int
pair (Club *club, const char *first, const char *second)
{
  return drive_apply (club->session,
                      "{'do': 'plan-battle', 'forces': [{'force': '%s'}, {'force': '%s'}]}", first,
                      second);
}

/* It scores 3, 1 and 0. Besides Red and Blue, it has six forces with no units. */
static void
make_plain (Club *club)
{
  static const char *const names[] = { "Ash", "Birch", "Cedar", "Elm", "Fir", "Oak" };

  set (club, "scoring", "points");
  set (club, "missions", "off");
  set (club, "casualties", "off");
  set (club, "experience", "off");
  set (club, "requisitions", "off");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    drive_apply (club->session, "{'do': 'add-force', 'force': '%s'}", names[i]);
}

static void
pair_all (Club *club)
{
  pair (club, "Red", "Blue");
  pair (club, "Ash", "Birch");
  pair (club, "Cedar", "Elm");
  pair (club, "Fir", "Oak");
}

static GtkWindow *
open_record (Club *club, int plan)
{
  return drive_show (GTK_WIDGET (orbat_record_dialog_new (club->session, club->window, plan)));
}

/* Digits, and \n for Enter. */
static void
press (GtkWindow *dialog, const char *keys)
{
  for (const char *key = keys; *key != '\0'; key++)
    club_press (dialog, *key == '\n' ? GDK_KEY_Return : (guint) *key);
}

/* Each force's score and tie-break, in the order that they joined. */
static void
assert_standings (Club *club, const char *scores, const char *tie_breaks)
{
  const OrbatCampaign *campaign = club_campaign (club);
  g_autoptr (GArray) standings = orbat_standings_new (campaign);
  g_autoptr (GString) found = g_string_new (NULL);
  g_autoptr (GString) ties = g_string_new (NULL);

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatStanding *standing =
      orbat_standings_find (standings, ((const OrbatForce *) campaign->forces->pdata[i])->id);

    g_string_append_printf (found, "%s%d", i > 0 ? " " : "", standing->score);
    g_string_append_printf (ties, "%s%d", i > 0 ? " " : "", standing->tie_break);
  }
  if (scores != NULL)
    g_assert_cmpstr (found->str, ==, scores);
  if (tie_breaks != NULL)
    g_assert_cmpstr (ties->str, ==, tie_breaks);
}

static void
assert_plain (gpointer root)
{
  static const char *const words[] = { "ission", "erritor", "XP", "uster",
                                       "osses",  "dice",    "RP", "destroyed" };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    drive_assert_hides (root, words[i]);
}

static void
test_the_winner_and_enter (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  make_plain (club);
  club_pair (club);
  dialog = open_record (club, 0);
  assert_plain (dialog);
  drive_click (dialog, "Record");
  g_assert_true (orbat_battle_is_open (club_last_battle (club)));

  press (dialog, "2");
  drive_assert_shows (dialog, "Red scores 0 points · Blue scores 3 points");
  press (dialog, "\n");
  g_assert_null (drive_get_dialog (club->window));
  assert_standings (club, "0 3 0 0 0 0 0 0", NULL);

  /* Nobody said which units fought. */
  g_assert_cmpuint (((OrbatParty *) club_last_battle (club)->parties->pdata[0])->muster->len, ==,
                    0);
}

static void
test_no_roster_no_muster (Club *club, gconstpointer data)
{
  GtkWindow *dialog, *page;
  int plan;

  make_plain (club);
  dialog = drive_show (GTK_WIDGET (orbat_plan_dialog_new (club->session, club->window, 0)));
  drive_choose (dialog, "First force", "Ash");
  drive_choose (dialog, "Second force", "Birch");
  assert_plain (dialog);
  drive_click (dialog, "Save Plan");
  assert_plain (dialog);
  gtk_window_destroy (dialog);

  plan = club_last_battle (club)->id;
  page = drive_show (orbat_battles_page_new (club->session));
  assert_plain (page);
  drive_click (page, "Enter Results…");
  drive_click (drive_get_dialog (page), "Ash won");
  drive_click (drive_get_dialog (page), "Record");
  drive_assert_shows (page, "+3");
  gtk_window_destroy (page);

  dialog = drive_show (GTK_WIDGET (orbat_battle_dialog_new (club->session, club->window, plan)));
  assert_plain (dialog);
  drive_assert_shows (dialog, "Ash scores 3 points");
}

static void
test_a_week_is_one_step (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  make_plain (club);
  pair_all (club);
  dialog = open_record (club, 0);
  assert_plain (dialog);
  press (dialog, "1205");
  drive_assert_shows (dialog, "4 of 4 games");
  club_assert_focus (dialog, "Record");
  drive_click (dialog, "Record");
  assert_standings (club, "3 0 0 3 1 1 0 3", NULL);
  g_assert_cmpint (club_last_battle (club)->state, ==, ORBAT_BATTLE_NO_SHOW);

  orbat_session_undo (club->session);
  assert_standings (club, "0 0 0 0 0 0 0 0", NULL);
}

static gboolean
is_closed (gpointer club)
{
  return drive_get_dialog (((Club *) club)->window) == NULL;
}

/* With the key that opens the page, the manual's six. */
static void
test_four_games_take_five_keys (Club *club, gconstpointer data)
{
  static const char *const keys[] = { "1", "2", "0", "4", "Return" };

  if (!drive_can_press ()) {
    g_test_skip ("Real keys cannot be pressed here");
    return;
  }

  make_plain (club);
  pair_all (club);
  open_record (club, 0);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    drive_press (keys[i]);
  drive_wait (is_closed, club);
  assert_standings (club, "3 0 0 3 1 1 3 0", NULL);
}

static void
test_unplayed_games_stay_open (Club *club, gconstpointer data)
{
  g_autoptr (GPtrArray) open = NULL;
  GtkWindow *dialog;

  make_plain (club);
  pair_all (club);
  dialog = open_record (club, 0);
  press (dialog, "11");
  gtk_widget_grab_focus (drive_find_row (dialog, "Ash won"));
  club_press (dialog, GDK_KEY_Delete);

  /* A script records one meanwhile. */
  drive_apply (club->session, "{'do': 'no-show', 'plan': %d, 'force': 'Fir'}",
               club_last_battle (club)->id);
  drive_settle ();
  drive_assert_shows (dialog, "1 of 3 games");
  press (dialog, "\n");
  open = orbat_campaign_list_open_battles (club_campaign (club));
  g_assert_cmpuint (open->len, ==, 2);
  assert_standings (club, "3 0 0 0 0 0 3 0", NULL);
}

static void
test_an_added_game_is_an_extra (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  make_plain (club);
  drive_apply (club->session, "{'do': 'set', 'setting': 'scored-games-per-week', 'value': 1}");
  drive_apply (club->session, "{'do': 'set', 'setting': 'points-extra-game', 'value': 1}");
  pair_all (club);
  dialog = open_record (club, 0);
  press (dialog, "1");
  drive_click (dialog, "Add Game");
  drive_choose (dialog, "First force", "Oak");
  drive_click (dialog, "Second Force won");
  drive_click (dialog, "Record");
  drive_assert_shows (dialog, "Choose the forces that fought");

  drive_choose (dialog, "Second force", "Red*");
  drive_assert_shows (dialog, "Oak scores 0 points · Red scores 1 point");
  drive_click (dialog, "Record");
  assert_standings (club, "4 0 0 0 0 0 0 0", NULL);
}

static void
test_missions_break_draws (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  make_plain (club);
  set (club, "missions", "draws");
  set (club, "tie-break", "points-destroyed");
  pair_all (club);
  dialog = open_record (club, 0);
  press (dialog, "80");
  club_assert_focus (dialog, "Points destroyed by Red");
  drive_assert_shows (dialog, "The mission of Blue turned a draw into a victory");
  drive_type (dialog, "Points destroyed by Red", "25o");
  press (dialog, "\n\n81");
  drive_type (dialog, "Points destroyed by Birch", "140");
  drive_click (dialog, "Record");
  drive_assert_shows (dialog, "as a whole number");

  drive_type (dialog, "Points destroyed by Red", "250");
  drive_click (dialog, "Record");
  assert_standings (club, "0 3 3 0 0 0 0 0", "250 0 0 140 0 0 0 0");
}

static void
test_a_ladder_tells_of_rungs (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  make_plain (club);
  set (club, "scoring", "ladder");
  dialog = open_record (club, pair (club, "Blue", "Cedar"));
  press (dialog, "2");
  drive_assert_shows (dialog, "Blue drops 3 rungs · Cedar climbs 3 rungs");
  press (dialog, "1");
  drive_assert_shows (dialog, "Blue climbs 1 rung · Cedar keeps its rung");
  assert_plain (dialog);
}

static void
test_territory_needs_no_tally (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  make_plain (club);
  set (club, "scoring", "territory");
  dialog = open_record (club, pair (club, "Ash", "Birch"));
  drive_type (dialog, "Territory die", "5");
  drive_click (dialog, "Ash won");
  drive_click (dialog, "Record");
  assert_standings (club, "0 0 5 3 0 0 0 0", NULL);
  drive_click (dialog, "Undo and Edit");
  drive_assert_shows (dialog, "Who won?");
}

static void
test_losses_offer_the_points_destroyed (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  set (club, "scoring", "points");
  set (club, "experience", "off");
  set (club, "tie-break", "points-destroyed");
  dialog = open_record (club, club_plan (club));
  press (dialog, "1\n");
  drive_assert_hides (dialog, "XP");
  drive_assert_hides (dialog, "Territory");
  g_assert_null (drive_try_find (dialog, "Red 1: Shot"));

  drive_type (dialog, "Red Tank: Knocked Out", "1");
  drive_type (dialog, "Blue 1: Men Lost", "10");
  drive_type (dialog, "Points destroyed by Red", "130");
  g_assert_cmpstr (
    gtk_entry_get_placeholder_text (GTK_ENTRY (drive_find (dialog, "Points destroyed by Red"))), ==,
    "100");
  drive_click (dialog, "Record");
  drive_assert_shows (dialog, "Red scores 3 points · 130 points destroyed");
  drive_assert_hides (dialog, "erritor");
  assert_standings (club, "3 0", "130 90");
}

static void
test_no_casualties_no_dice (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  set (club, "casualties", "off");
  dialog = open_record (club, club_plan (club));
  press (dialog, "1\n");
  drive_type (dialog, "Red 1: Men Lost", "4");
  drive_assert_hides (dialog, "own dice");
  drive_assert_hides (dialog, "Survival");
  drive_assert_hides (dialog, "%");
}

static void
test_an_old_battle_follows_the_new_rules (Club *club, gconstpointer data)
{
  int battle = club_lose_tank (club);
  GtkWindow *dialog;

  make_plain (club);
  dialog = drive_show (GTK_WIDGET (orbat_battle_dialog_new (club->session, club->window, battle)));
  assert_plain (dialog);
  drive_assert_hides (dialog, "crew");
  drive_assert_shows (dialog, "Red scores 3 points");
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  club_add_test ("/results/the-winner-and-enter", test_the_winner_and_enter);
  club_add_test ("/results/no-roster-no-muster", test_no_roster_no_muster);
  club_add_test ("/results/a-week-is-one-step", test_a_week_is_one_step);
  club_add_test ("/results/four-games-take-five-keys", test_four_games_take_five_keys);
  club_add_test ("/results/unplayed-games-stay-open", test_unplayed_games_stay_open);
  club_add_test ("/results/an-added-game-is-an-extra", test_an_added_game_is_an_extra);
  club_add_test ("/results/missions-break-draws", test_missions_break_draws);
  club_add_test ("/results/a-ladder-tells-of-rungs", test_a_ladder_tells_of_rungs);
  club_add_test ("/results/territory-needs-no-tally", test_territory_needs_no_tally);
  club_add_test ("/results/losses-offer-the-points-destroyed",
                 test_losses_offer_the_points_destroyed);
  club_add_test ("/results/no-casualties-no-dice", test_no_casualties_no_dice);
  club_add_test ("/results/an-old-battle-follows-the-new-rules",
                 test_an_old_battle_follows_the_new_rules);
  return g_test_run ();
}
