/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/season/matching.h"
#include "core/rules/season/pairings.h"
#include "core/rules/season/season.h"
#include "tests/support/story.h"

static gint64
weigh_every_matching (int n, const gint64 *weights, guint taken)
{
  int first = g_bit_nth_lsf (~(gulong) taken, -1);
  gint64 best;

  if (first >= n)
    return 0;

  taken |= 1U << first;
  best = weigh_every_matching (n, weights, taken);
  for (int other = first + 1; other < n; other++) {
    gint64 weight = weights[first * n + other];

    if (weight && !(taken & 1U << other)) {
      weight += weigh_every_matching (n, weights, taken | 1U << other);
      best = MAX (best, weight);
    }
  }
  return best;
}

static void
test_matching_is_as_heavy_as_any (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int round = 0; round < 3000; round++) {
    int n = g_rand_int_range (rand, 1, 11);
    int spread = round % 2 ? 4 : 1000;
    gint64 weights[10 * 10] = { 0 };
    gint64 total = 0;
    int partners[10];

    for (int i = 0; i < n; i++)
      for (int j = 0; j < i; j++)
        weights[i * n + j] = weights[j * n + i] =
          g_rand_int_range (rand, 0, 4) ? g_rand_int_range (rand, 1, spread) + round % 3 * 5000 : 0;

    orbat_match (n, weights, partners);
    for (int i = 0; i < n; i++) {
      g_assert_true (partners[i] < 0 || partners[partners[i]] == i);
      total += partners[i] > i ? weights[i * n + partners[i]] : 0;
    }
    g_assert_cmpint (total, ==, weigh_every_matching (n, weights, 0));
  }
}

/* Forces with the ids 1 to @n. */
static Story *
club_of (int n)
{
  Story *story = story_new ();

  for (int i = 1; i <= n; i++)
    story_do (story, "'do': 'add-force', 'id': %d, 'force': 'F%d'", i, i);
  story_do (story, "'do': 'start-week'");
  return story;
}

static void
beat (Story *story, int winner, int loser, int territory)
{
  story_do (story,
            "'do': 'battle', 'winner': 1, 'dice': {'territory': [%d]}, 'forces': [{'force': %d}, "
            "{'force': %d}]",
            territory, winner, loser);
}

static void
assert_pairs (Story *story, const char *expected)
{
  g_autoptr (GArray) pairs = orbat_campaign_propose_pairings (story->campaign);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < pairs->len; i++)
    g_string_append_printf (text, "%s%d-%d", i ? " " : "",
                            g_array_index (pairs, OrbatPair, i).first,
                            g_array_index (pairs, OrbatPair, i).second);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_neighbours_in_the_standings_meet (void)
{
  g_autoptr (Story) story = club_of (4);

  beat (story, 1, 2, 6);
  beat (story, 3, 4, 4);
  assert_pairs (story, "");
  story_do (story, "'do': 'start-week'");
  assert_pairs (story, "1-3 2-4");
}

static void
test_a_rematch_is_avoided_however_far_apart (void)
{
  g_autoptr (Story) story = club_of (4);

  beat (story, 1, 2, 6);
  beat (story, 3, 4, 4);
  beat (story, 1, 3, 6);
  beat (story, 2, 4, 1);
  story_do (story, "'do': 'start-week'");
  assert_pairs (story, "1-4 3-2");
}

static void
test_pairs_go_across_alliances (void)
{
  g_autoptr (Story) story = club_of (4);

  for (int i = 1; i <= 4; i++)
    story_do (story, "'do': 'edit-force', 'force': %d, 'alliance': '%s'", i,
              i <= 2 ? "Axis" : "Allies");
  assert_pairs (story, "1-3 2-4");
}

static void
test_the_absent_and_the_retired_are_left_out (void)
{
  g_autoptr (Story) story = club_of (5);

  story_do (story, "'do': 'sit-out', 'force': 1");
  story_do (story, "'do': 'retire', 'force': 3");
  assert_pairs (story, "2-4 5-0");
  story_do (story, "'do': 'start-week'");
  story_do (story, "'do': 'return', 'force': 3");
  assert_pairs (story, "1-2 3-4 5-0");
}

/* While each force has met fewer than half the others, a pairing with no rematch exists (Dirac). */
static void
play_season (int players, int weeks)
{
  g_autoptr (Story) story = club_of (players);
  g_autoptr (GRand) rand = g_rand_new_with_seed (players);

  for (int week = 0; week < weeks; week++) {
    g_autoptr (GArray) pairs = orbat_campaign_propose_pairings (story->campaign);

    g_assert_cmpint (pairs->len, ==, (players + 1) / 2);
    for (guint i = 0; i < pairs->len; i++) {
      OrbatPair pair = g_array_index (pairs, OrbatPair, i);

      if (pair.second) {
        g_assert_true (2 * week >= players || orbat_campaign_count_meetings (
                                                story->campaign, pair.first, pair.second) == 0);
        beat (story, pair.second, pair.first, g_rand_int_range (rand, 1, 7));
      } else {
        g_assert_cmpint (orbat_campaign_count_byes (story->campaign, pair.first), ==,
                         week / players);
        story_do (story, "'do': 'bye', 'force': %d", pair.first);
      }
    }
    assert_pairs (story, "");
    story_do (story, "'do': 'start-week'");
  }
}

static void
test_sixty_four_players_never_meet_twice (void)
{
  play_season (64, 12);
}

static void
test_nobody_has_a_second_bye_before_all_have_one (void)
{
  play_season (7, 16);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/pairings", test_matching_is_as_heavy_as_any);
  ADD_TEST ("/rules/pairings", test_neighbours_in_the_standings_meet);
  ADD_TEST ("/rules/pairings", test_a_rematch_is_avoided_however_far_apart);
  ADD_TEST ("/rules/pairings", test_pairs_go_across_alliances);
  ADD_TEST ("/rules/pairings", test_the_absent_and_the_retired_are_left_out);
  ADD_TEST ("/rules/pairings", test_sixty_four_players_never_meet_twice);
  ADD_TEST ("/rules/pairings", test_nobody_has_a_second_bye_before_all_have_one);
  return g_test_run ();
}
