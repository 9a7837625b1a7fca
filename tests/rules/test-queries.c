/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/library.h"
#include "core/words/words.h"
#include "tests/support/story.h"

static gboolean
needs_attention (Story *story, OrbatAttentionKind kind)
{
  g_autoptr (GArray) list = orbat_campaign_list_attention (story->campaign);

  for (guint i = 0; i < list->len; i++) {
    const OrbatAttention *item = &g_array_index (list, OrbatAttention, i);

    if (item->force == story_force (story, "Red"))
      return item->counts[kind] > 0;
  }
  return FALSE;
}

static void
assert_notice (Story *story, const char *expected)
{
  g_autoptr (GArray) list = orbat_campaign_list_attention (story->campaign);
  g_autofree char *text = orbat_attention_describe (&g_array_index (list, OrbatAttention, 0));

  g_assert_cmpuint (list->len, <=, story->campaign->forces->len);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_attention_follows_the_force (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  g_assert_true (needs_attention (story, ORBAT_ATTENTION_NO_UNITS));
  story_add_unit (story, "Red", "Alpha", "Rifle squad", 5);
  story_add_unit (story, "Red", "Tank", "Heavy tank", 0);
  g_assert_false (needs_attention (story, ORBAT_ATTENTION_NO_UNITS));
  g_assert_true (needs_attention (story, ORBAT_ATTENTION_NO_OFFICER));
  story_add_unit (story, "Red", "HQ", "Officer", 0);
  g_assert_false (needs_attention (story, ORBAT_ATTENTION_NO_OFFICER));
  g_assert_false (needs_attention (story, ORBAT_ATTENTION_XP_TO_SPEND));
  g_assert_false (needs_attention (story, ORBAT_ATTENTION_WAITING));
  g_assert_false (needs_attention (story, ORBAT_ATTENTION_SHORT));
  g_assert_false (needs_attention (story, ORBAT_ATTENTION_RP_AT_CAP));

  story_fight (
    story, "{'unit': 'Alpha', 'lost': 1, 'dice': {'survival': [1]}},"
           "{'unit': 'Tank', 'lost': 1, 'deeds': {'armour-kills': 2}, 'dice': {'survival': [1]}}");
  g_assert_true (needs_attention (story, ORBAT_ATTENTION_XP_TO_SPEND));
  g_assert_true (needs_attention (story, ORBAT_ATTENTION_WAITING));
  g_assert_true (needs_attention (story, ORBAT_ATTENTION_SHORT));
  g_assert_true (needs_attention (story, ORBAT_ATTENTION_RP_AT_CAP));
  g_assert_false (needs_attention (story, ORBAT_ATTENTION_OVER_SUPPLY));
  assert_notice (story, "Tank has 6 XP to spend · Tank is waiting for a crew · Alpha is down to 4 "
                        "men · At the cap of 5 RP: any more will be lost");

  story_set (story, "promotion-over-supply", "allow");
  story_do (story, "'do': 'promote', 'force': 'Red', 'unit': 'Tank'");
  g_assert_true (needs_attention (story, ORBAT_ATTENTION_OVER_SUPPLY));
  story_do (story, "'do': 'buy-supply', 'force': 'Red'");
  g_assert_false (needs_attention (story, ORBAT_ATTENTION_OVER_SUPPLY));
  g_assert_false (needs_attention (story, ORBAT_ATTENTION_RP_AT_CAP));
}

static void
test_purchases_are_open_before_they_are_affordable (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  const guint all = ORBAT_PURCHASE_QUALITY | ORBAT_PURCHASE_RANK | ORBAT_PURCHASE_SKILL;

  story_add_unit (story, "Red", "HQ", "Officer", 0);
  story_add_unit (story, "Red", "Paras", "Paratroop squad", 0);
  story_earn (story, "HQ", 4);
  g_assert_cmpint (orbat_campaign_get_open_purchases (story->campaign, story_unit (story, "HQ")),
                   ==, all);
  g_assert_cmpint (orbat_campaign_get_open_purchases (story->campaign, story_unit (story, "Paras")),
                   ==, ORBAT_PURCHASE_SKILL);
  g_assert_cmpint (orbat_campaign_get_purchases (story->campaign, story_unit (story, "HQ")), ==, 0);

  story_earn (story, "HQ", 6);
  g_assert_cmpint (orbat_campaign_get_purchases (story->campaign, story_unit (story, "HQ")), ==,
                   all);
  story_do (story, "'do': 'buy-skill', 'force': 'Red', 'unit': 'HQ'");
  g_assert_cmpint (orbat_campaign_get_purchases (story->campaign, story_unit (story, "HQ")), ==,
                   ORBAT_PURCHASE_QUALITY | ORBAT_PURCHASE_RANK);
}

static void
test_a_shortfall_is_counted_in_requisitions (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  g_assert_cmpint (orbat_campaign_count_supply_steps (story->campaign, 1), ==, 1);
  g_assert_cmpint (orbat_campaign_count_supply_steps (story->campaign, 50), ==, 1);
  g_assert_cmpint (orbat_campaign_count_supply_steps (story->campaign, 51), ==, 2);
  story_set (story, "supply-step", "20");
  g_assert_cmpint (orbat_campaign_count_supply_steps (story->campaign, 51), ==, 3);
}

static void
test_the_starting_quality_can_be_asked_before_buying (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  const OrbatProfile *medic =
    orbat_army_list_find (orbat_library_find_list ("generic-2e"), "Medic");

  g_assert_cmpint (orbat_campaign_get_start_quality (story->campaign, medic, 0), ==, ORBAT_REGULAR);
  g_assert_false (orbat_campaign_may_start_at (story->campaign, medic, 0, ORBAT_VETERAN));
  story_set (story, "start-quality", "any");
  g_assert_true (orbat_campaign_may_start_at (story->campaign, medic, 0, ORBAT_VETERAN));
  g_assert_false (orbat_campaign_may_start_at (story->campaign, medic, 0, ORBAT_INEXPERIENCED));
}

static void
test_a_quote_ignores_the_supply_limit (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (JsonObject) action =
    story_action ("'do': 'add-unit', 'force': 'Red', 'list': 'generic-2e', 'type': 'Medium tank', "
                  "'equipment': [{'option': 'pintle-mmg'}]");
  g_autoptr (OrbatUnit) quote = NULL;
  g_autoptr (GError) error = NULL;

  story_add_unit (story, "Red", "Tank", "Heavy tank", 0);
  quote = orbat_quote_unit (story->campaign, action, orbat_library_get (), &error);
  g_assert_no_error (error);
  g_assert_cmpint (orbat_unit_get_cost (quote), ==, 156 + 15);
  g_assert_cmpint (story_force (story, "Red")->units->len, ==, 1);
}

static void
test_units_are_listed_by_kind_and_then_by_age (void)
{
  static const char *const order[] = { "HQ", "Zulu", "Alpha", "Tank" };
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (GPtrArray) units = NULL;

  story_add_unit (story, "Red", "Tank", "Medium tank", 0);
  story_add_unit (story, "Red", "Zulu", "Rifle squad", 0);
  story_add_unit (story, "Red", "HQ", "Officer", 0);
  story_add_unit (story, "Red", "Alpha", "Paratroop squad", 0);
  units = orbat_force_list_units (story_force (story, "Red"), NULL);
  g_assert_cmpint (units->len, ==, 4);
  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    g_assert_cmpstr (((OrbatUnit *) units->pdata[i])->name, ==, order[i]);
}

static void
test_morale_and_damage_follow_quality (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  const OrbatRuleSet *rules = story->campaign->rules;

  story_add_unit (story, "Red", "Alpha", "Rifle squad", 0);
  story_add_unit (story, "Red", "Paras", "Paratroop squad", 0);
  story_add_unit (story, "Red", "Tank", "Heavy tank", 0);
  g_assert_cmpint (orbat_unit_get_morale (story_unit (story, "Alpha"), rules), ==, 8);
  g_assert_cmpint (orbat_unit_get_damage (story_unit (story, "Alpha"), rules), ==, 3);
  g_assert_cmpint (orbat_unit_get_morale (story_unit (story, "Paras"), rules), ==, 10);
  g_assert_cmpint (orbat_unit_get_damage (story_unit (story, "Paras"), rules), ==, 5);
  g_assert_cmpint (orbat_unit_get_morale (story_unit (story, "Tank"), rules), ==, 9);
  g_assert_cmpint (orbat_unit_get_damage (story_unit (story, "Tank"), rules), ==, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/queries", test_attention_follows_the_force);
  ADD_TEST ("/rules/queries", test_purchases_are_open_before_they_are_affordable);
  ADD_TEST ("/rules/queries", test_a_shortfall_is_counted_in_requisitions);
  ADD_TEST ("/rules/queries", test_the_starting_quality_can_be_asked_before_buying);
  ADD_TEST ("/rules/queries", test_a_quote_ignores_the_supply_limit);
  ADD_TEST ("/rules/queries", test_units_are_listed_by_kind_and_then_by_age);
  ADD_TEST ("/rules/queries", test_morale_and_damage_follow_quality);
  return g_test_run ();
}
