/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Pairing a week as a script or Start Week does it. */

#include "tests/support/desk.h"

static Desk *
club_of (int n)
{
  Desk *desk = desk_new ();

  for (int i = 1; i <= n; i++)
    desk_do (desk, "'do': 'add-force', 'force': 'F%d', 'id': %d", i, i);
  desk_do (desk, "'do': 'start-week'");
  return desk;
}

#define GAMES "SELECT count(*) FROM battle WHERE state != 'bye'"
#define PAIRS                                                                                      \
  "SELECT min(force) AS low, max(force) AS high FROM party GROUP BY battle HAVING low < high"

static void
fight (Desk *desk, int winner, int loser, int die)
{
  desk_do (desk,
           "'do': 'battle', 'winner': 1, 'dice': {'territory': %d}, 'forces': [{'force': %d}, "
           "{'force': %d}]",
           die, winner, loser);
}

static void
test_postponed_game_is_taken_up (void)
{
  g_autoptr (Desk) desk = club_of (2);

  desk_do (desk, "'do': 'plan-battle', 'id': 50, 'forces': [{'force': 1, 'mission': 7}, {'force': "
                 "2, 'mission': 3}]");
  desk_do (desk, "'do': 'postpone-battle', 'plan': 50");
  desk_do (desk, "'do': 'start-week'\n'do': 'pair-week'");
  desk_assert_query (desk, "50|planned|2", "SELECT id, state, week FROM battle");
  desk_assert_query (desk, "7\n3", "SELECT mission FROM party ORDER BY force");
}

static void
test_no_player_meets_himself (void)
{
  g_autoptr (Desk) desk = club_of (4);

  desk_do (desk, "'do': 'edit-force', 'force': 1, 'player': 'Alex'\n'do': 'edit-force', 'force': "
                 "2, 'player': 'alex'\n'do': 'pair-week'");
  desk_assert_query (desk, "2", GAMES);
  desk_assert_query (desk, "", PAIRS " AND low = 1 AND high = 2");
}

static void
test_result_beside_its_plan (void)
{
  g_autoptr (Desk) desk = club_of (3);

  desk_do (desk, "'do': 'plan-battle', 'id': 50, 'forces': [{'force': 1}, {'force': 2}]");
  fight (desk, 3, 1, 4);
  g_assert_null (orbat_effect_list_find (desk->change->effects, ORBAT_EFFECT_PLAN_LEFT_OPEN));
  fight (desk, 2, 1, 4);
  g_assert_cmpint (
    orbat_effect_list_find (desk->change->effects, ORBAT_EFFECT_PLAN_LEFT_OPEN)->battle, ==, 50);
  desk_do (desk,
           "'do': 'battle', 'version': 1, 'winner': 1, 'forces': [{'force': 1}, {'force': 2}]");
  g_assert_null (orbat_effect_list_find (desk->change->effects, ORBAT_EFFECT_PLAN_LEFT_OPEN));
}

/* Territory is then 9, 10, 5, 8 and 5. Forces 3 and 5 have had byes, so 4 is the lowest without. */
static void
test_bye_goes_low (void)
{
  g_autoptr (Desk) desk = club_of (5);

  fight (desk, 2, 1, 6);
  fight (desk, 4, 3, 6);
  desk_do (desk, "'do': 'bye', 'force': 5\n'do': 'start-week'");
  fight (desk, 2, 4, 4);
  fight (desk, 1, 5, 6);
  desk_do (desk, "'do': 'bye', 'force': 3\n'do': 'start-week'\n'do': 'pair-week'");
  desk_assert_query (
    desk, "4",
    "SELECT force FROM party JOIN battle ON id = battle WHERE state = 'bye' AND week = 3");
}

/* No game is ever played here: a plan counts as a meeting. */
static void
test_round_robin (void)
{
  for (int n = 3; n <= 10; n++) {
    g_autoptr (Desk) desk = club_of (n);
    g_autofree char *pairs = g_strdup_printf ("%d", n * (n - 1) / 2);

    desk_do (desk, "'do': 'set', 'setting': 'pairing', 'value': 'round-robin'");
    for (int cycle = 1; cycle <= 2; cycle++) {
      for (int round = 0; round < n - 1 + n % 2; round++)
        desk_do (desk, "'do': 'pair-week'\n'do': 'start-week'");
      desk_assert_query (desk, pairs,
                         "SELECT count(*) FROM (SELECT 1 FROM (" PAIRS
                         ") GROUP BY low, high HAVING count(*) = %d)",
                         cycle);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/pairing", test_postponed_game_is_taken_up);
  ADD_TEST ("/pairing", test_no_player_meets_himself);
  ADD_TEST ("/pairing", test_result_beside_its_plan);
  ADD_TEST ("/pairing", test_bye_goes_low);
  ADD_TEST ("/pairing", test_round_robin);
  return g_test_run ();
}
