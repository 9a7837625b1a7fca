/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/import/messages/report-merge.h"
#include "core/lists/library.h"
#include "core/output/sheets/sheet.h"
#include "core/rules/form/pairing-actions.h"
#include "core/rules/model/ownership.h"
#include "core/rules/season/attacks.h"
#include "core/rules/season/season.h"
#include "core/words/words.h"
#include "tests/support/story.h"

/* Forces F1 to Fn, which stand in that order. Each holds one of a row of regions, R1 to Rn, for
 * itself or for the Odd or Even alliance. Nobody holds the Moor, which touches them all. */
static Story *
front_of (int n, gboolean allied)
{
  Story *story = story_new ();
  g_autoptr (GString) regions = g_string_new ("{'name': 'Moor'}");

  for (int i = 1; i <= n; i++) {
    const char *alliance = !allied ? "" : i % 2 ? "Odd" : "Even";
    g_autofree char *name = g_strdup_printf ("F%d", i);

    story_do (story, "'do': 'add-force', 'id': %d, 'force': '%s', 'alliance': '%s'", i, name,
              alliance);
    g_string_append_printf (regions,
                            ", {'name': 'R%d', 'owner': '%s', 'neighbours': ['Moor', 'R%d']}", i,
                            allied ? alliance : name, i < n ? i + 1 : i - 1);
  }
  story_do (story, "'do': 'use-map', 'regions': [%s]", regions->str);
  story_do (story, "'do': 'start-week'");
  return story;
}

static void
attack (Story *story, int force, const char *region)
{
  story_do (story, "'do': 'attack', 'force': %d, 'region': '%s'", force, region);
}

/* Plans the week. Each game is written as attacker>defender:region, and a bye as its force. */
static void
assert_week (Story *story, const char *expected, const char *denials)
{
  g_autoptr (GArray) pairs = orbat_campaign_propose_pairings (story->campaign);
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();
  g_autoptr (GString) games = g_string_new (NULL);
  g_autoptr (GString) said = g_string_new (NULL);

  orbat_pairings_append_actions (story->campaign, pairs, actions);
  for (guint i = 0; i < actions->len; i++) {
    const OrbatBattle *battle;
    const OrbatEffect *denial;

    story_apply (story, actions->pdata[i]);
    battle = story_last_battle (story);
    denial = story_effect (story, ORBAT_EFFECT_ATTACK_DENIED);
    if (denial)
      orbat_facts_take (said, orbat_effect_describe (denial));
    g_string_append_printf (
      games, "%s%d", i ? " " : "",
      ((const OrbatParty *) battle->parties->pdata[battle->attacker == 2])->force);
    if (battle->parties->len > 1)
      g_string_append_printf (
        games, ">%d:%s",
        ((const OrbatParty *) battle->parties->pdata[battle->attacker != 2])->force,
        battle->region);
  }
  g_assert_cmpstr (games->str, ==, expected);
  g_assert_cmpstr (said->str, ==, denials);
}

static void
test_the_lower_placed_attacks_a_neighbour (void)
{
  g_autoptr (Story) story = front_of (4, FALSE);

  assert_week (story, "2>1:R1 4>3:R3", "");
}

static void
test_an_attacker_meets_the_holder (void)
{
  g_autoptr (Story) story = front_of (4, FALSE);

  attack (story, 1, "R4");
  assert_week (story, "1>4:R4 3>2:R2", "");
}

static void
test_the_lower_placed_wins_a_clash (void)
{
  g_autoptr (Story) same = front_of (4, FALSE);
  g_autoptr (Story) mutual = front_of (2, FALSE);
  g_autoptr (Story) chain = front_of (4, FALSE);

  attack (same, 1, "R2");
  attack (same, 3, "R2");
  assert_week (same, "3>2:R2 4>1:Moor",
               "F1 does not attack R2: another game is being fought for it");

  attack (mutual, 1, "R2");
  attack (mutual, 2, "R1");
  assert_week (mutual, "2>1:R1", "F1 does not attack R2: it must meet another’s attack");

  attack (chain, 4, "R3");
  attack (chain, 1, "R4");
  assert_week (chain, "4>3:R3 2>1:R1", "F1 does not attack R4: F4 already has a game");
}

static void
test_rivals_for_neutral_ground_meet (void)
{
  g_autoptr (Story) story = front_of (4, FALSE);

  attack (story, 1, "Moor");
  attack (story, 4, "Moor");
  assert_week (story, "4>1:Moor 3>2:R2", "");
}

static void
test_an_absent_holder_is_not_attacked (void)
{
  g_autoptr (Story) story = front_of (3, FALSE);

  attack (story, 2, "R3");
  story_do (story, "'do': 'sit-out', 'force': 3");
  assert_week (story, "2>1:R1", "F2 does not attack R3: F3 is not here to defend it");
}

static void
test_any_ally_defends (void)
{
  g_autoptr (Story) story = front_of (4, TRUE);

  attack (story, 4, "R3");
  attack (story, 3, "R2");
  assert_week (story, "4>1:R3 3>2:R2", "");
}

static void
test_fixtures_stand (void)
{
  g_autoptr (Story) story = front_of (4, FALSE);
  g_autoptr (GArray) before = NULL;
  g_autoptr (GArray) after = NULL;
  g_autofree char *region = NULL;
  OrbatPair first;

  story_set (story, "pairing", "round-robin");
  before = orbat_campaign_propose_pairings (story->campaign);
  first = g_array_index (before, OrbatPair, 0);
  region = g_strdup_printf ("R%d", first.second);
  attack (story, first.first, region);
  attack (story, g_array_index (before, OrbatPair, 1).second, "R1");

  after = orbat_campaign_propose_pairings (story->campaign);
  g_assert_cmpint (g_array_index (after, OrbatPair, 0).second, ==, first.second);
  g_assert_cmpstr (g_array_index (after, OrbatPair, 0).region->name, ==, region);
  g_assert_cmpint (g_array_index (after, OrbatPair, 0).attacker, ==, 1);
}

static void
test_a_postponed_game_keeps_its_ground (void)
{
  g_autoptr (Story) story = front_of (2, FALSE);

  attack (story, 1, "Moor");
  assert_week (story, "1>2:Moor", "");
  story_do (story, "'do': 'postpone-battle', 'plan': %d", story_last_battle (story)->id);
  story_do (story, "'do': 'start-week'");
  assert_week (story, "1>2:Moor", "");
}

static void
test_a_postponed_game_with_a_scenario_is_warned_of (void)
{
  g_autoptr (Story) story = front_of (3, FALSE);
  g_autoptr (GArray) pairs = NULL;
  g_autoptr (GPtrArray) warnings = NULL;

  story_do (
    story, "'do': 'plan-battle', 'scenario': 'Night Raid', 'forces': [{'force': 1}, {'force': 2}]");
  story_do (story, "'do': 'postpone-battle', 'plan': %d", story_last_battle (story)->id);
  pairs = orbat_campaign_propose_pairings (story->campaign);
  g_array_index (pairs, OrbatPair, 0).region = orbat_campaign_find_region (story->campaign, "R3");
  warnings = orbat_pairings_list_warnings (story->campaign, pairs, orbat_library_get ());
  g_assert_nonnull (orbat_effect_list_find (warnings, ORBAT_EFFECT_THIRD_PARTY));
}

static void
test_only_the_holders_sheet_has_a_bonus (void)
{
  g_autoptr (Story) story = front_of (2, FALSE);
  g_autoptr (OrbatSheet) sheet = NULL;
  g_autofree char *text = NULL;

  story_do (story, "'do': 'use-map', 'regions': [{'name': 'R1', 'bonus': 'Hot food', 'neighbours': "
                   "['R2']}, {'name': 'R2'}, {'name': 'Moor', 'bonus': 'Peat'}]");
  assert_week (story, "2>1:R1", "");
  sheet = orbat_sheet_new_battle (story->campaign, story_last_battle (story)->id);
  text = orbat_sheet_to_text (sheet);
  assert_contains (text, "F2 attacks R1");
  assert_contains (text, "Hot food");
  g_assert_true (strstr (text, "Hot food") == g_strrstr (text, "Hot food"));
  g_assert_true (strstr (text, "Hot food") < strstr (text, "Against F1"));
  g_assert_null (strstr (text, "Peat"));
}

static void
test_a_reported_game_keeps_its_region (void)
{
  g_autoptr (Story) story = front_of (2, FALSE);
  g_autoptr (GPtrArray) questions = g_ptr_array_new ();
  g_autoptr (JsonObject) action = NULL;

  assert_week (story, "2>1:R1", "");
  action = orbat_merge_to_action (&(OrbatMerge){ .questions = questions }, story->campaign,
                                  story_last_battle (story)->id, NULL);
  json_object_set_int_member (action, "winner", 2);
  story_apply (story, action);
  g_assert_cmpint (orbat_campaign_find_region (story->campaign, "R1")->owner.force, ==, 2);
}

static void
check_games (Story *story, GArray *pairs, int players, gboolean allied)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < pairs->len; i++) {
    OrbatPair pair = g_array_index (pairs, OrbatPair, i);
    const OrbatForce *defender =
      orbat_campaign_get_force (story->campaign, pair.attacker == 1 ? pair.second : pair.first);

    g_assert_true (g_hash_table_add (seen, GINT_TO_POINTER (pair.first)));
    g_assert_true (!pair.second || g_hash_table_add (seen, GINT_TO_POINTER (pair.second)));
    g_assert_true (!pair.region || orbat_holder_is_nobody (pair.region->owner) ||
                   orbat_holder_includes (pair.region->owner, defender));

    /* There are more regions than games, and any game between the two alliances can use any. */
    for (guint j = 0; allied && pair.region && j < i; j++)
      g_assert_true (pair.region != g_array_index (pairs, OrbatPair, j).region);
  }
  g_assert_cmpint (g_hash_table_size (seen), ==, players);
}

static void
play_season (int players, gboolean allied, gboolean declaring)
{
  g_autoptr (Story) story = front_of (players, allied);
  g_autoptr (GRand) rand = g_rand_new_with_seed (players);

  for (int week = 0; week < 8; week++) {
    g_autoptr (GPtrArray) actions = orbat_action_list_new ();
    g_autoptr (GArray) pairs = NULL;

    for (int i = 1; declaring && i <= players; i++) {
      g_autofree char *region = g_strdup_printf ("R%d", g_rand_int_range (rand, 1, players + 1));

      attack (story, i, i % 5 ? region : "Moor");
    }
    pairs = orbat_campaign_propose_pairings (story->campaign);
    check_games (story, pairs, players, allied);
    for (guint i = 0; !declaring && !allied && i < pairs->len; i++) {
      OrbatPair pair = g_array_index (pairs, OrbatPair, i);

      if (!pair.second)
        g_assert_cmpint (orbat_campaign_count_byes (story->campaign, pair.first), ==,
                         week / players);
      else if (2 * week < players)
        g_assert_cmpint (orbat_campaign_count_meetings (story->campaign, pair.first, pair.second),
                         ==, 0);
    }

    orbat_pairings_append_actions (story->campaign, pairs, actions);
    for (guint i = 0; i < actions->len; i++) {
      OrbatPair pair = g_array_index (pairs, OrbatPair, i);

      story_apply (story, actions->pdata[i]);
      if (pair.second)
        story_do (
          story,
          "'do': 'battle', 'plan': %d, 'winner': %d, 'forces': [{'force': %d}, {'force': %d}]",
          story_last_battle (story)->id, g_rand_int_range (rand, 0, 3), pair.first, pair.second);
    }
    story_do (story, "'do': 'start-week'");
  }
}

static void
test_seasons_on_a_map_pair_everyone_fairly (void)
{
  for (int players = 2; players <= 17; players++)
    for (int kind = 0; kind < 4; kind++)
      play_season (players, kind & 1, kind & 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/attacks", test_the_lower_placed_attacks_a_neighbour);
  ADD_TEST ("/rules/attacks", test_an_attacker_meets_the_holder);
  ADD_TEST ("/rules/attacks", test_the_lower_placed_wins_a_clash);
  ADD_TEST ("/rules/attacks", test_rivals_for_neutral_ground_meet);
  ADD_TEST ("/rules/attacks", test_an_absent_holder_is_not_attacked);
  ADD_TEST ("/rules/attacks", test_any_ally_defends);
  ADD_TEST ("/rules/attacks", test_fixtures_stand);
  ADD_TEST ("/rules/attacks", test_a_postponed_game_keeps_its_ground);
  ADD_TEST ("/rules/attacks", test_a_postponed_game_with_a_scenario_is_warned_of);
  ADD_TEST ("/rules/attacks", test_seasons_on_a_map_pair_everyone_fairly);
  ADD_TEST ("/rules/attacks", test_only_the_holders_sheet_has_a_bonus);
  ADD_TEST ("/rules/attacks", test_a_reported_game_keeps_its_region);
  return g_test_run ();
}
