/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/story.h"

#define BUY_SKILL "'do': 'buy-skill', 'force': 'Red', 'unit': 'Hero'"

/* Red's Hero, who has @xp to spend. */
static Story *
story_new_with_hero (const char *nation, const char *profile, int xp)
{
  Story *story = story_new ();
  const char *price = strstr (profile, "officer") != NULL
                        ? "'ranks': [{'name': 'Captain', 'price': {'regular': 50}}]"
                        : "'price': {'regular': 50}";

  story_add_force (story, "Red", nation);
  story_add_force (story, "Blue", "France");
  story_do (
    story,
    "'do': 'add-unit', 'force': 'Red', 'unit': 'Hero', 'profile': {'type': 'Custom', %s, %s}",
    price, profile);
  story_earn (story, "Hero", xp);
  return story;
}

/* The skill that the faces give, which they do at the first try only if one die is used. */
static const char *
preview_skill (Story *story, int first, int second)
{
  story_preview (story, BUY_SKILL ", 'dice': {'skill': [%d, %d]}", first, second);
  return story_effect (story, ORBAT_EFFECT_SKILL_LEARNED)->other;
}

/* @table has each face's skill, or "-" where the unit must roll again. */
static void
assert_table (const char *nation, const char *profile, const char *table)
{
  g_autoptr (Story) story = story_new_with_hero (nation, profile, 5);
  g_autoptr (GPtrArray) open =
    orbat_campaign_list_open_skills (story->campaign, story_unit (story, "Hero"));
  g_auto (GStrv) skills = g_strsplit (table, " ", -1);
  guint n_open = 0;
  int good_face = 1;

  while (g_str_equal (skills[good_face - 1], "-"))
    good_face++;

  for (int face = 1; face <= 6; face++) {
    gboolean again = g_str_equal (skills[face - 1], "-");

    g_assert_cmpstr (preview_skill (story, face, good_face), ==,
                     skills[(again ? good_face : face) - 1]);
    g_assert_cmpint (story_count_dice (story, "skill"), ==, again ? 2 : 1);
    n_open += !again;
  }
  g_assert_cmpint (open->len, ==, n_open);
}

static void
test_the_infantry_table (void)
{
  const char *table = "stubborn fieldcraft tough-fighter behind-enemy-lines resolve first-aid";

  assert_table ("Italy", "'kind': 'squad'", table);
  assert_table ("Italy", "'kind': 'team'", table);
}

static void
test_the_artillery_table (void)
{
  assert_table ("Italy", "'kind': 'artillery'",
                "stubborn mountain-gun prepared-positions enhanced-sights steady resolve");
}

static void
test_the_hq_table (void)
{
  assert_table ("Italy", "'kind': 'officer'",
                "strong-leader in-control cut-throat - skilled-shot -");
  assert_table ("Italy", "'kind': 'observer'", "- - cut-throat skilled-observer - -");
  assert_table ("Italy", "'kind': 'medic'", "- - cut-throat - - -");
}

static void
test_the_soft_skin_table (void)
{
  assert_table ("Italy", "'kind': 'soft-skin', 'damage': 6",
                "wheelman resolve forward-scout behind-enemy-lines shoot-n-scoot recce");
}

static void
test_the_armoured_table (void)
{
  assert_table ("Italy", "'kind': 'armoured', 'damage': 8, 'traits': ['pintle', 'penetrating']",
                "armoured-cupola resolve maximum-impact bulldozer lucky recovery-vehicle");
  assert_table ("Italy", "'kind': 'armoured', 'damage': 8, 'traits': ['penetrating']",
                "- resolve maximum-impact bulldozer lucky recovery-vehicle");
  assert_table ("Italy", "'kind': 'armoured', 'damage': 7, 'traits': ['pintle']",
                "armoured-cupola resolve - - lucky recovery-vehicle");
}

static void
test_the_transport_table (void)
{
  assert_table ("Italy", "'kind': 'transport', 'damage': 7, 'traits': ['two-weapons']",
                "wheelman resolve forward-scout getaway-driver dedicated-gunner first-aid");
  assert_table ("Italy", "'kind': 'transport', 'damage': 7",
                "wheelman resolve forward-scout getaway-driver - first-aid");
}

static void
test_americans_roll_again_for_behind_enemy_lines (void)
{
  static const char *const spellings[] = { "United States", "US",        "usa",     "America",
                                           "AMERICAN",      "Americans", "US Army", "USMC",
                                           "U.S. Marines",  "États-Unis" };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    assert_table (spellings[i], "'kind': 'squad'",
                  "stubborn fieldcraft tough-fighter - resolve first-aid");
  assert_table ("USA", "'kind': 'soft-skin', 'damage': 6",
                "wheelman resolve forward-scout - shoot-n-scoot recce");
  assert_table ("USSR", "'kind': 'squad'",
                "stubborn fieldcraft tough-fighter behind-enemy-lines resolve first-aid");
}

static void
test_a_nation_is_understood_where_it_is_entered (void)
{
  static const char *const cases[][2] = {
    { "US Army", "United States" },
    { "Royal Marines", "Great Britain" },
    { "Germans", "Germany" },
    { "Fallschirmjäger", "Germany" },
    { "Red Army", "Soviet Union" },
    { "U.S.S.R.", "Soviet Union" },
    { "Free French", "France" },
    { "French Canadians", "Canada" },
    { "Polish (British kit)", "Poland" },
    { "Finns", "Finland" },
    { "Australians", "Australia" },
    { "Prussia", "" },
    { "South Americans", "" },
    { "Partisans", "" },
  };
  g_autoptr (Story) story = story_new_with_forces ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const OrbatEffect *told;

    story_do (story, "'do': 'edit-force', 'force': 'Red', 'nation': '%s'", cases[i][0]);
    told = story_effect (story, ORBAT_EFFECT_NATION_UNDERSTOOD);
    g_assert_cmpstr (told ? told->other : "", ==, cases[i][1]);
    g_assert_cmpstr (story_force (story, "Red")->nation, ==, cases[i][0]);
    g_assert_cmpstr (story_force (story, "Red")->known_nation, ==, cases[i][1]);
  }
  story_do (story, "'do': 'edit-force', 'force': 'Red', 'nation': 'Italy'");
  g_assert_null (story_effect (story, ORBAT_EFFECT_NATION_UNDERSTOOD));
}

static void
test_a_special_rule_bars_the_same_skill (void)
{
  assert_table ("Italy", "'kind': 'squad', 'rules': ['STUBBORN', 'Tough fighters']",
                "- fieldcraft - behind-enemy-lines resolve first-aid");
  assert_table ("Italy", "'kind': 'artillery', 'rules': ['Prepared position']",
                "stubborn mountain-gun - enhanced-sights steady resolve");
  assert_table ("Italy",
                "'kind': 'soft-skin', 'damage': 6, 'rules': ['recce', 'Shoot n\\u0027 Scoot']",
                "wheelman resolve forward-scout behind-enemy-lines - -");
}

static void
test_skills_cost_5_10_and_15_and_there_is_no_fourth (void)
{
  g_autoptr (Story) story = story_new_with_hero ("Italy", "'kind': 'squad'", 14);

  g_assert_cmpint (orbat_campaign_get_skill_price (story->campaign, story_unit (story, "Hero")), ==,
                   5);
  story_do (story, BUY_SKILL ", 'dice': {'skill': [5]}");
  g_assert_cmpint (story_unit (story, "Hero")->xp, ==, 9);
  story_refuse (story, ORBAT_ERROR_XP, BUY_SKILL);

  story_earn (story, "Hero", 41);
  story_do (story, BUY_SKILL ", 'dice': {'skill': [5, 5, 2]}");
  g_assert_cmpint (story_unit (story, "Hero")->xp, ==, 40);
  story_do (story, BUY_SKILL ", 'dice': {'skill': [2, 5, 1]}");
  g_assert_cmpint (story_unit (story, "Hero")->xp, ==, 25);
  g_assert_cmpstr (story_unit (story, "Hero")->skills->pdata[0], ==, "resolve");
  g_assert_cmpstr (story_unit (story, "Hero")->skills->pdata[1], ==, "fieldcraft");
  g_assert_cmpstr (story_unit (story, "Hero")->skills->pdata[2], ==, "stubborn");
  g_assert_cmpint (story_cost (story, "Hero"), ==, 50);

  g_assert_cmpint (orbat_campaign_get_skill_price (story->campaign, story_unit (story, "Hero")), ==,
                   -1);
  story_refuse_saying (story, "Hero", BUY_SKILL);
}

static void
test_with_no_skill_left_the_purchase_is_refused (void)
{
  g_autoptr (Story) story = story_new_with_hero ("Italy", "'kind': 'medic'", 15);

  story_do (story, BUY_SKILL);
  story_refuse_saying (story, "Hero", BUY_SKILL);
  g_assert_false (orbat_campaign_get_purchases (story->campaign, story_unit (story, "Hero")) &
                  ORBAT_PURCHASE_SKILL);
}

static void
test_skills_choose (void)
{
  g_autoptr (Story) story = story_new_with_hero ("USA", "'kind': 'squad'", 5);

  story_refuse (story, ORBAT_ERROR_REFUSED, BUY_SKILL ", 'skill': 'resolve'");

  story_set (story, "skills", "choose");
  story_refuse_saying (story, "Hero", BUY_SKILL ", 'skill': 'behind-enemy-lines'");
  story_refuse_saying (story, "Hero", BUY_SKILL ", 'skill': 'lucky'");
  story_do (story, BUY_SKILL ", 'skill': 'resolve'");
  g_assert_true (orbat_unit_has_skill (story_unit (story, "Hero"), "resolve"));
  g_assert_cmpint (story_count_dice (story, "skill"), ==, 0);
  g_assert_cmpint (story_unit (story, "Hero")->xp, ==, 0);
}

static void
test_first_aid_differs_on_a_transport (void)
{
  g_autoptr (Story) story = story_new ();
  const OrbatRuleSet *rules = story->campaign->rules;

  assert_contains (orbat_rule_set_get_skill_effect (rules, "first-aid", ORBAT_KIND_TRANSPORT),
                   "within 6″");
  g_assert_cmpstr (orbat_rule_set_get_skill_effect (rules, "first-aid", ORBAT_KIND_SQUAD), ==,
                   orbat_rule_set_find_skill (rules, "first-aid")->effect);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/skills", test_the_infantry_table);
  ADD_TEST ("/rules/skills", test_the_artillery_table);
  ADD_TEST ("/rules/skills", test_the_hq_table);
  ADD_TEST ("/rules/skills", test_the_soft_skin_table);
  ADD_TEST ("/rules/skills", test_the_armoured_table);
  ADD_TEST ("/rules/skills", test_the_transport_table);
  ADD_TEST ("/rules/skills", test_americans_roll_again_for_behind_enemy_lines);
  ADD_TEST ("/rules/skills", test_a_special_rule_bars_the_same_skill);
  ADD_TEST ("/rules/skills", test_skills_cost_5_10_and_15_and_there_is_no_fourth);
  ADD_TEST ("/rules/skills", test_with_no_skill_left_the_purchase_is_refused);
  ADD_TEST ("/rules/skills", test_skills_choose);
  ADD_TEST ("/rules/skills", test_first_aid_differs_on_a_transport);
  ADD_TEST ("/rules/skills", test_a_nation_is_understood_where_it_is_entered);
  return g_test_run ();
}
