/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/standings.h"
#include "core/rules/season/fixtures.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/story.h"

#define FORCES 64
#define WEEKS 20
#define ROUNDS 7
#define TARGET_MS 50
#define FIXTURES_TARGET_MS 300

static Story *
play_league (const char *pairing)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Story *story = story_new ();

  story_set (story, "pairing", pairing);
  story_set (story, "scoring", "points");
  story_set (story, "tie-break", "head-to-head");
  for (int i = 0; i < FORCES; i++)
    story_do (story, "'do': 'add-force', 'force': 'F%d', 'player': 'P%d', 'alliance': 'A%d'", i, i,
              i % 2);

  story_do (story, "'do': 'start-week'");
  for (int week = 0; week < WEEKS; week++) {
    g_autoptr (GArray) pairs = orbat_campaign_propose_pairings (story->campaign);

    for (guint i = 0; i < pairs->len; i++)
      story_do (story, "'do': 'battle', 'winner': %d, 'forces': [{'force': %d}, {'force': %d}]",
                g_rand_int_range (rand, 0, 3), g_array_index (pairs, OrbatPair, i).first,
                g_array_index (pairs, OrbatPair, i).second);
    story_do (story, "'do': 'start-week'");
  }
  return story;
}

static void
measure (const char *name, GArray *(*list) (const OrbatCampaign *), Story *story, guint length,
         int target)
{
  double best = G_MAXDOUBLE;

  for (int round = 0; round < ROUNDS; round++) {
    double start = figures_get_time ();
    g_autoptr (GArray) items = list (story->campaign);

    best = MIN (best, figures_get_time () - start);
    g_assert_cmpuint (items->len, ==, length);
  }
  figures_compare (name, best, "ms", target);
}

int
main (void)
{
  g_autoptr (Story) swiss = play_league ("standings");
  g_autoptr (Story) robin = play_league ("round-robin");

  g_print ("%d forces after %d weeks. Processor time, the best of %d:\n", FORCES, WEEKS, ROUNDS);
  measure ("Standings", orbat_standings_new, swiss, FORCES, TARGET_MS);
  measure ("Pair a week by the standings", orbat_campaign_propose_pairings, swiss, FORCES / 2,
           TARGET_MS);
  measure ("Pair a week of a round robin", orbat_campaign_propose_pairings, robin, FORCES / 2,
           TARGET_MS);
  measure ("The whole season's fixtures", orbat_campaign_list_fixtures, robin,
           FORCES * (FORCES - 1) / 2, FIXTURES_TARGET_MS);
  return 0;
}
