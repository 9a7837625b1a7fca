/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/ui/support/hall.h"

#include "core/rules/season/pairings.h"
#include "core/rules/season/season.h"

/* A whole season with nothing but the window, against a ledger kept here by hand. The first force
 * of every game wins it: it takes the territory die, and the loser half of that, rounded up. */

#define N_FOUNDERS 11
#define LATE_JOINER 11
#define DROP_OUT 2
#define BYE_TERRITORY 2

static const char *const names[] = { "Able",   "Baker", "Charlie", "Dog", "Easy", "Fox",
                                     "George", "How",   "Item",    "Jig", "King", AWKWARD_NAME };

typedef struct {
  int territory;
  int wins;
  int losses;
  int byes;
} Line;

typedef struct {
  OrbatWindow *window;
  Line ledger[G_N_ELEMENTS (names)]; /* In the order of the names, which is that of joining. */
} Season;

static const OrbatForce *
get_force (Season *season, int position)
{
  return hall_campaign (season->window)->forces->pdata[position];
}

static int
get_player (Season *season, const OrbatBattle *battle, guint index)
{
  const OrbatParty *party = battle->parties->pdata[index];

  return orbat_campaign_get_force (hall_campaign (season->window), party->force)->position;
}

/* A @count of -1 takes a result back. */
static void
note_result (Season *season, int player, gboolean won, int die, int count)
{
  season->ledger[player].territory += count * (won ? die : (die + 1) / 2);
  season->ledger[player].wins += won ? count : 0;
  season->ledger[player].losses += won ? 0 : count;
}

static void
assert_standings (Season *season)
{
  for (guint i = 0; i < hall_campaign (season->window)->forces->len; i++) {
    const Line *line = &season->ledger[i];
    g_autofree char *row = g_strdup_printf ("Place *: %s, %d territory, %d won, 0 drawn, %d lost*",
                                            names[i], line->territory, line->wins, line->losses);

    drive_find (hall_page (season->window), row);
  }
}

static void
join (Season *season, int player)
{
  GtkWindow *dialog = hall_open_dialog (season->window, "Add Force…");

  drive_type (dialog, "Force Name", names[player]);
  drive_click (dialog, "Add");

  dialog = hall_open_dialog (season->window, "Add Unit…");
  drive_type (dialog, "Search Units", "Rifle squad");
  drive_click (dialog, "Rifle squad");
  drive_type (dialog, "Unit Name", "Rifles");
  drive_click (dialog, "Add");
  gtk_window_close (dialog);
  drive_settle ();
}

static void
finish_record (GtkWindow *dialog, int die)
{
  g_autofree char *face = g_strdup_printf ("%d", die);

  drive_click (dialog, "Next");
  drive_click (dialog, "Type the players’ own dice");
  drive_type (dialog, "Territory die", face);
  drive_click (dialog, "Record");
  drive_click (dialog, "Done");
}

static int
get_die (const OrbatBattle *battle)
{
  return battle->position % 6 + 1;
}

/* Each game in turn is at the top of the Overview's list. */
static void
play_games (Season *season, guint first)
{
  for (guint i = first; i < hall_campaign (season->window)->battles->len; i++) {
    g_autoptr (OrbatBattle) battle =
      orbat_battle_ref (hall_campaign (season->window)->battles->pdata[i]);
    int winner = get_player (season, battle, 0);
    g_autofree char *won = g_strdup_printf ("%s won", names[winner]);
    int loser;

    if (battle->state == ORBAT_BATTLE_BYE) {
      season->ledger[winner].territory += BYE_TERRITORY;
      g_assert_cmpint (++season->ledger[winner].byes, ==, 1);
      continue;
    }

    loser = get_player (season, battle, 1);
    g_assert_cmpint (orbat_campaign_count_meetings (hall_campaign (season->window),
                                                    get_force (season, winner)->id,
                                                    get_force (season, loser)->id),
                     ==, 1);
    drive_click (hall_page (season->window), "Record");
    drive_click (drive_get_dialog (season->window), won);
    finish_record (drive_get_dialog (season->window), get_die (battle));
    note_result (season, winner, TRUE, get_die (battle), 1);
    note_result (season, loser, FALSE, get_die (battle), 1);
  }
}

static void
play_against_a_guest (Season *season)
{
  g_autoptr (GPtrArray) left = orbat_campaign_list_unpaired (hall_campaign (season->window));
  GtkWindow *dialog = hall_open_dialog (season->window, "Record Battle");
  int player = ((const OrbatForce *) left->pdata[0])->position;

  drive_choose (dialog, "First force", names[player]);
  drive_choose (dialog, "Second force", "Guest");
  drive_type (dialog, "Second guest’s name", "Visitor");
  drive_click (dialog, "Visitor won");
  finish_record (dialog, 3);
  note_result (season, player, FALSE, 3, 1);
}

static void
play_two_against_one (Season *season)
{
  g_autoptr (GPtrArray) left = orbat_campaign_list_unpaired (hall_campaign (season->window));
  GtkWindow *dialog = hall_open_dialog (season->window, "Record Battle");
  int players[3];

  g_assert_cmpuint (left->len, ==, 3);
  for (int i = 0; i < 3; i++)
    players[i] = ((const OrbatForce *) left->pdata[i])->position;

  drive_choose (dialog, "First force", names[players[0]]);
  drive_choose (dialog, "Second force", names[players[2]]);
  drive_choose (dialog, "Players on each side", "2 v 1");
  drive_choose (dialog, "First ally", names[players[1]]);
  drive_click (dialog, "* & * won");
  finish_record (dialog, 5);
  for (int i = 0; i < 3; i++)
    note_result (season, players[i], i < 2, 5, 1);
}

static void
play_week (Season *season, int week, const char *absence, gboolean with_team_game)
{
  static const int points[] = { 500, 500, 750, 750, 1000, 1000, 1250, 1250 };
  guint first = hall_campaign (season->window)->battles->len;
  GtkWindow *dialog;
  int byes = 0;

  hall_go (season->window, "Overview");
  dialog = hall_open_dialog (season->window, "Start Week *");
  if (absence)
    drive_click (dialog, absence);
  drive_assert_hides (dialog, "Rematch");
  if (with_team_game) {
    drive_click (dialog, "Plan game 4");
    drive_click (dialog, "Plan game 5");
  }
  drive_click (dialog, "Start");

  g_assert_cmpint (hall_campaign (season->window)->week, ==, week);
  g_assert_cmpuint (hall_campaign (season->window)->battles->len, ==,
                    first + (with_team_game ? 4 : 6));
  g_assert_cmpint (((OrbatBattle *) hall_campaign (season->window)->battles->pdata[first])->points,
                   ==, points[week - 1]);
  play_games (season, first);
  if (with_team_game) {
    play_against_a_guest (season);
    play_two_against_one (season);
  }
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    byes += season->ledger[i].byes;
  g_assert_cmpint (byes, ==, week);
  drive_assert_hides (season->window, "Without a Game");
  assert_standings (season);
}

/* The third game of week two was entered the wrong way round. Its die stays as it fell. */
static void
amend_week_two (Season *season)
{
  g_autoptr (OrbatBattle) battle =
    orbat_battle_ref (hall_campaign (season->window)->battles->pdata[8]);
  g_autofree char *won = g_strdup_printf ("%s won", names[get_player (season, battle, 1)]);
  GtkWindow *record;
  GtkWindow *review;

  g_assert_cmpint (battle->week, ==, 2);
  gtk_widget_activate_action (GTK_WIDGET (season->window), "win.show-battle", "i", battle->id);
  drive_settle ();
  drive_click (drive_get_dialog (season->window), "Amend…");
  record = drive_get_dialog (season->window);
  drive_click (record, won);
  drive_click (record, "Next");
  drive_click (record, "Review*");
  review = drive_get_dialog (record);
  drive_assert_shows (review, "What Will Change");
  assert_standings (season);
  drive_click (review, "Amend");

  for (guint i = 0; i < 2; i++) {
    note_result (season, get_player (season, battle, i), i == 0, get_die (battle), -1);
    note_result (season, get_player (season, battle, i), i == 1, get_die (battle), 1);
  }
  assert_standings (season);
}

static void
test_whole_season (void)
{
  g_autoptr (GError) error = NULL;
  Season season = { hall_welcome () };
  GtkWindow *dialog = hall_open_dialog (season.window, "New Campaign…");
  Line on_leaving;

  drive_type (dialog, "Campaign Name", "Winter League");
  drive_click (dialog, "A Gentler Campaign");
  drive_choose (dialog, "Schedule", "500 to 1,250");
  drive_click (dialog, "Create");
  for (int i = 0; i < N_FOUNDERS; i++)
    join (&season, i);

  /* Five games and a bye; while there are twelve players, one is away. */
  for (int week = 1; week <= 3; week++)
    play_week (&season, week, NULL, FALSE);
  join (&season, LATE_JOINER);
  g_assert_cmpint (get_force (&season, LATE_JOINER)->supply_limit, ==, 750);
  play_week (&season, 4, "Able is away", FALSE);
  play_week (&season, 5, "Dog is away", FALSE);
  amend_week_two (&season);

  on_leaving = season.ledger[DROP_OUT];
  drive_click (hall_go (season.window, names[DROP_OUT]), "Force Menu");
  drive_click (season.window, "Retire");
  play_week (&season, 6, NULL, FALSE);
  play_week (&season, 7, NULL, TRUE);
  play_week (&season, 8, NULL, FALSE);
  g_assert_cmpmem (&on_leaving, sizeof (Line), &season.ledger[DROP_OUT], sizeof (Line));

  drive_click (season.window, "Week Menu");
  drive_click (season.window, "End Campaign");
  hall_close (season.window);

  season.window = hall_welcome ();
  drive_click (season.window, "Winter League");
  drive_assert_shows (season.window, "Final Standings");
  drive_assert_shows (season.window, "Honours");
  drive_find (season.window, "Place *: Charlie, *Retired");
  assert_standings (&season);
  orbat_document_check (orbat_session_get_document (orbat_window_get_session (season.window)),
                        &error);
  g_assert_no_error (error);
  hall_close (season.window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/season/eleven-players-eight-weeks", test_whole_season);
  return g_test_run ();
}
