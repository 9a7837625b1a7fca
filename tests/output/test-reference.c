/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/rule-set-reader.h"
#include "core/lists/selector-reader.h"
#include "core/output/sheets/sheet-reference.h"
#include "core/rules/table/add-ons.h"
#include "core/words/words.h"
#include "tests/support/pdf.h"
#include "tests/support/story.h"

#define ADD_ON(name) (1U << ORBAT_ADD_ON_##name)
#define BOTH "'forces': [{'force': 'Red'}, {'force': 'Blue'}]"

static guint
last_add_ons (Story *story)
{
  return orbat_campaign_get_battle_add_ons (story->campaign, story_last_battle (story));
}

static void
test_a_plan_follows_the_campaign_until_it_chooses (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story, "'do': 'plan-battle', 'id': 50, " BOTH);
  g_assert_cmpuint (last_add_ons (story), ==, 0);
  story_set (story, "stray-shells", "on");
  story_set (story, "edition", "great-war");
  g_assert_cmpuint (last_add_ons (story), ==, ADD_ON (STRAY_SHELLS) | ADD_ON (GREAT_WAR));

  story_do (story,
            "'do': 'replan-battle', 'plan': 50, 'add_ons': ['Airborne ', 'amphibious'], " BOTH);
  g_assert_nonnull (story_effect (story, ORBAT_EFFECT_ADD_ONS_CHOSEN));
  story_do (story, "'do': 'replan-battle', 'plan': 50, " BOTH);
  g_assert_cmpuint (last_add_ons (story), ==, ADD_ON (AIRBORNE) | ADD_ON (AMPHIBIOUS));
  story_do (story, "'do': 'replan-battle', 'plan': 50, 'add_ons': [], " BOTH);
  g_assert_cmpuint (last_add_ons (story), ==, 0);
  story_refuse_saying (story, "stray-shells", "'do': 'plan-battle', 'add_ons': 'naval', " BOTH);
}

static void
test_a_fought_battle_keeps_its_add_ons (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_set (story, "amphibious", "on");
  story_do (story, "'do': 'battle', 'winner': 1, " BOTH);
  story_set (story, "amphibious", "off");
  g_assert_cmpuint (last_add_ons (story), ==, ADD_ON (AMPHIBIOUS));
}

/* Red has one unit of each of @types from @list, named U1, U2 and so on. */
static Story *
red_with (const char *list, const char *types)
{
  g_auto (GStrv) each = g_strsplit (types, ";", -1);
  Story *story = story_new ();

  story_set (story, "start-supply", "9000");
  story_add_force (story, "Red", "Germany");
  story_add_force (story, "Blue", "France");
  for (int i = 0; each[i]; i++)
    story_do (story, "'do': 'add-unit', 'force': 'Red', 'unit': 'U%d', 'list': '%s', 'type': '%s'",
              i + 1, list, each[i]);
  return story;
}

/* Plans a battle with more of Red's @members, and gives the pages after the two forces' own. */
static char *
print_reminders (Story *story, const char *add_ons, const char *members)
{
  g_autoptr (OrbatSheet) sheet = NULL;
  g_auto (GStrv) pages = NULL;

  story_do (
    story,
    "'do': 'plan-battle', 'add_ons': [%s], 'forces': [{'force': 'Red'%s}, {'force': 'Blue'}]",
    add_ons, members);
  sheet = orbat_sheet_new_battle (story->campaign, story_last_battle (story)->id);
  pages = pdf_read_pages (sheet, ORBAT_PAPER_LETTER);
  assert_contains (pages[1], "Battle Sheet");
  return g_strjoinv (" ", pages + 2);
}

/* Checks that each of @parts, with semicolons between them, is in @text; or with a ! is not. */
static void
assert_takes (char *text, const char *parts)
{
  g_auto (GStrv) each = g_strsplit (parts, ";", -1);

  for (GStrv part = each; *part; part++)
    if ((strstr (text, *part + (**part == '!')) == NULL) != (**part == '!'))
      g_error ("“%s” does not hold of “%s”", *part, text);
  g_free (text);
}

static void
test_nothing_prints_that_no_unit_calls_for (void)
{
  g_autoptr (Story) story = red_with ("generic-2e", "Rifle squad;Paratroop squad;Medium mortar");

  assert_takes (print_reminders (story, "", ""), "!Rules in Play");
  assert_takes (print_reminders (story, "'airborne', 'stray-shells'", ", 'units': ['U1']"),
                "!Rules in Play");
}

static void
test_stray_shells_print_the_campaigns_fubar (void)
{
  g_autoptr (Story) story = red_with ("generic-2e", "Rifle squad;Medium mortar");

  assert_takes (print_reminders (story, "'stray-shells'", ""),
                "Red: U2;!U1;needed 4, 5 or 6;hit by its own shell;!in the barrel;!Combat Jump");
  story_set (story, "fubar", "removed");
  assert_takes (print_reminders (story, "'stray-shells'", ""), "in the barrel;!its own shell");
}

static void
test_a_drop_brings_its_own_rules (void)
{
  g_autoptr (Story) story = red_with ("generic-2e", "Paratroop squad");

  assert_takes (print_reminders (story, "'airborne'", ""),
                "Combat Jump;Glider Impact;Paper Glider");
  assert_takes (print_reminders (
                  story, "", ", 'units': ['U1'], 'arrivals': [{'unit': 'U1', 'by': 'parachute'}]"),
                "Combat Jump;Dropping the Die;!Glider");
  assert_takes (print_reminders (story, "", ", 'units': ['U1'], 'platoons': ['glider']"),
                "Glider Landing;7 or more;!Combat Jump");
}

static void
test_landing_craft_print_only_where_there_is_one (void)
{
  g_autoptr (Story) story = red_with ("generic-2e", "Rifle squad");

  assert_takes (print_reminders (story, "'amphibious'", ""), "Wading;Forced Dismount;!36 men");
  story_do (story, "'do': 'add-unit', 'force': 'Red', 'unit': 'Boat', 'list': 'landing-craft', "
                   "'type': 'Personnel landing craft'");
  assert_takes (print_reminders (story, "", ", 'units': ['U1', 'Boat']"), "Red: Boat;36 men;Drift");
}

static void
test_the_great_war_prints_the_rules_and_weapons_carried (void)
{
  g_autoptr (Story) story = red_with (
    "great-war-german", "Scout section;Captured Mark IV Male tank;1918 Stosstruppen squad");

  assert_takes (
    print_reminders (story, "'great-war'", ", 'units': ['U1']"),
    "Scouts;Terrain;Slow tracked;Rifle 24″;!Unreliable;!Pioneers;!Medium tank gun;!Early Armour");
  assert_takes (print_reminders (story, "'great-war'", ", 'units': ['U2', 'U3']"),
                "Unreliable;Unstable;Pioneers;Infiltration;Medium tank gun 60″ 1 +5;Early "
                "Armour;!Scouts;!Transporter;!Chauchat;!Air Strikes");
}

static void
test_a_guest_might_bring_anything (void)
{
  g_autoptr (Story) story = red_with ("generic-2e", "Rifle squad");
  g_autoptr (OrbatSheet) sheet = NULL;

  story_do (story, "'do': 'plan-battle', 'add_ons': 'stray-shells', 'forces': [{'force': 'Red'}, "
                   "{'guest': 'Sam'}]");
  sheet = orbat_sheet_new_battle (story->campaign, story_last_battle (story)->id);
  assert_takes (orbat_sheet_to_text (sheet), "Awful miss;!Wading");
}

static int
count_kind (GPtrArray *topics, const char *id, OrbatArticleKind kind)
{
  GPtrArray *articles = orbat_reference_find (topics, id)->articles;
  int count = 0;

  for (guint i = 0; i < articles->len; i++)
    count += ((const OrbatArticle *) articles->pdata[i])->kind == kind;
  return count;
}

static void
assert_well_formed (const OrbatArticle *article)
{
  g_assert_cmpuint (article->clauses->len + article->chart->len, >, 0);
  for (guint i = 1; i < article->chart->len; i++)
    g_assert_cmpuint (g_strv_length (((OrbatChartRow *) article->chart->pdata[i])->cells), ==,
                      g_strv_length (((OrbatChartRow *) article->chart->pdata[0])->cells));
  for (GStrv role = article->cue ? article->cue->roles : NULL; role && *role; role++)
    g_assert_nonnull (orbat_selector_set_find_role (orbat_selector_set_get (NULL), *role));
}

static void
test_the_reference_is_whole_with_no_campaign (void)
{
  g_autoptr (GPtrArray) topics = orbat_reference_new (NULL);
  g_autoptr (OrbatSheet) sheet = orbat_sheet_new_rules (NULL);

  g_assert_cmpint (count_kind (topics, "missions", ORBAT_ARTICLE_MISSION), ==, 11);
  g_assert_cmpint (count_kind (topics, "skills", ORBAT_ARTICLE_SKILL), ==, 26);
  g_assert_cmpint (count_kind (topics, "airborne", ORBAT_ARTICLE_RULING), >=, 15);
  g_assert_cmpint (count_kind (topics, "amphibious", ORBAT_ARTICLE_RULING), >=, 14);
  g_assert_cmpint (count_kind (topics, "stray-shells", ORBAT_ARTICLE_RULING), >=, 11);
  g_assert_cmpint (count_kind (topics, "great-war", ORBAT_ARTICLE_RULING), >=, 23);
  for (guint i = 0; i < topics->len; i++) {
    GPtrArray *articles = ((OrbatTopic *) topics->pdata[i])->articles;

    for (guint j = 0; j < articles->len; j++)
      assert_well_formed (articles->pdata[j]);
  }
  assert_takes (pdf_read_text (sheet, ORBAT_PAPER_A4),
                "The Mole;in the barrel;its own shell;Heavy howitzer");
}

/* The chart is typed by hand, so it is held to the code that rolls. */
static void
test_the_scatter_chart_agrees_with_the_dice (void)
{
  g_autoptr (GPtrArray) topics = orbat_reference_new (NULL);
  g_autoptr (Story) story = story_new ();
  const OrbatArticle *article = orbat_reference_find (topics, "stray-shells")->articles->pdata[0];
  OrbatInputs inputs = orbat_inputs_default ();
  OrbatRandomDice random;

  orbat_random_dice_init (&random, 1);
  inputs.values[ORBAT_INPUT_ARROW] = 0;
  for (int need = 2; need <= 6; need++) {
    inputs.values[ORBAT_INPUT_NEED] = need;
    for (int roll = 1; roll <= 5; roll++) {
      OrbatThrow shot =
        orbat_procedure_throw (orbat_procedure_find ("scatter"), story->campaign->rules, &inputs,
                               (int[]){ roll, 1, 1 }, 3, &random);
      int dice = shot.n_dice - 1;
      g_autofree char *miss =
        g_strdup_printf ("%d + %sD6″", shot.distance - dice, dice == 2 ? "2" : "");

      g_assert_cmpstr (((OrbatChartRow *) article->chart->pdata[7 - need])->cells[roll], ==,
                       dice == 0 ? "Hit" : miss);
    }
  }
}

static void
test_search (void)
{
  static const char *const cases[][2] = {
    { "UNSTABLE", "Unstable" },
    { " gliders  land", "Glider Landing" },
    { "bogs down", "Unreliable" },
    { "mole", "12 · The Mole" },
    { "shoot'n'scoot", "Shoot ’n’ Scoot" },
    { "shotgun", "Weapons" },
    { "zeppelin", NULL },
    { "<&>", NULL },
    { "\xff", NULL },
  };
  g_autoptr (GPtrArray) topics = orbat_reference_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GPtrArray) found = orbat_reference_search (topics, cases[i][0]);

    g_assert_cmpstr (found->len ? ((OrbatArticle *) found->pdata[0])->title : NULL, ==,
                     cases[i][1]);
  }
}

static void
test_the_rules_in_force_are_the_campaigns_own (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autofree char *xml = story_replace (orbat_rule_set_get_built_in (), "The Mole", "The Badger");
  g_autoptr (JsonObject) action = story_action ("'do': 'use-rules'");
  g_autoptr (OrbatSheet) sheet = NULL;

  json_object_set_string_member (action, "xml", xml);
  story_apply (story, action);
  story_set (story, "amphibious", "on");
  story_set (story, "skills", "choose");
  story_do (story, "'do': 'plan-battle', 'add_ons': 'airborne', " BOTH);
  sheet = orbat_sheet_new_rules (story->campaign);
  assert_takes (orbat_sheet_to_text (sheet),
                "The Badger;!The Mole;Wading;Combat Jump;!Unstable;“Chosen”;!();!-\nMissions");
}

static void
test_rules_in_play_mark_what_is_not_the_sources (void)
{
  g_autoptr (Story) paras = red_with ("generic-2e", "Paratroop squad");
  g_autoptr (Story) tanks = red_with ("great-war-german", "A7V tank;Infantry squad");

  assert_takes (print_reminders (paras, "'airborne'", ""),
                "Ruling The chute never takes the run below 0″. The glider stops");
  assert_takes (
    print_reminders (tanks, "'great-war'", ""),
    "Ruling The ban on its other;Inferred The scores from 2 up;Infantry Assaulting Vehicles;!fuel");
  assert_takes (print_reminders (tanks, "'great-war'", ", 'units': ['U2']"), "!Vehicle Damage");
  story_do (tanks, "'do': 'add-unit', 'force': 'Red', 'unit': 'U3', 'list': 'great-war-german', "
                   "'type': '1918 Stosstruppen squad', 'equipment': [{'option': 'flamethrower'}]");
  assert_takes (print_reminders (tanks, "'great-war'", ""), "fuel");
}

static void
test_sheets_give_a_missions_worth_and_an_officers_bonus (void)
{
  static const char *const bonuses[] = { "+1 within 6″", "+2 within 6″", "+3 within 12″",
                                         "+4 within 12″" };
  g_autoptr (Story) story = red_with ("generic-2e", "Officer");
  g_autoptr (OrbatSheet) sheet = NULL;

  story_do (story, "'do': 'plan-battle', " BOTH);
  sheet = orbat_sheet_new_battle (story->campaign, story_last_battle (story)->id);
  assert_takes (pdf_read_text (sheet, ORBAT_PAPER_A4), "defeat becomes a draw;Morale bonus");

  for (guint rank = 0; rank < G_N_ELEMENTS (bonuses); rank++) {
    g_autoptr (OrbatSheet) roster =
      orbat_sheet_new_roster (story->campaign, story_force (story, "Red")->id);

    assert_takes (orbat_sheet_to_text (roster), bonuses[rank]);
    if (rank < 3)
      story_do (story, "'do': 'adjust', 'force': 'Red', 'unit': 'U1', 'rank': '%s', 'reason': 'x'",
                ((OrbatRank *) story_unit (story, "U1")->profile->ranks->pdata[rank + 1])->name);
  }
}

static void
test_older_rules_get_todays_words_and_their_own_prices (void)
{
  g_autoptr (Story) story = story_new ();
  g_autofree char *older =
    story_replace (orbat_rule_set_get_built_in (), "Kill at least one enemy officer",
                   "Any enemy officer must fall to your troops");
  g_autofree char *xml = story_replace (older, "<requisitions rp=\"1\"", "<requisitions rp=\"2\"");
  g_autoptr (JsonObject) action = story_action ("'do': 'use-rules'");
  g_autoptr (OrbatSheet) sheet = NULL;

  json_object_set_string_member (action, "xml", xml);
  story_apply (story, action);
  story_set (story, "supply-step", "75");
  sheet = orbat_sheet_new_rules (story->campaign);
  g_assert_cmpstr (story->campaign->rules->xml, ==, xml);
  assert_takes (orbat_sheet_to_text (sheet),
                "at least one enemy officer;!must fall;For 2 RP, raise the force’s limit by 75;For "
                "2 RP, roll;For 2 RP, change;For 2 RP, remove;!{");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/report/reference", test_a_plan_follows_the_campaign_until_it_chooses);
  ADD_TEST ("/report/reference", test_a_fought_battle_keeps_its_add_ons);
  ADD_TEST ("/report/reference", test_nothing_prints_that_no_unit_calls_for);
  ADD_TEST ("/report/reference", test_stray_shells_print_the_campaigns_fubar);
  ADD_TEST ("/report/reference", test_a_drop_brings_its_own_rules);
  ADD_TEST ("/report/reference", test_landing_craft_print_only_where_there_is_one);
  ADD_TEST ("/report/reference", test_the_great_war_prints_the_rules_and_weapons_carried);
  ADD_TEST ("/report/reference", test_a_guest_might_bring_anything);
  ADD_TEST ("/report/reference", test_the_reference_is_whole_with_no_campaign);
  ADD_TEST ("/report/reference", test_the_scatter_chart_agrees_with_the_dice);
  ADD_TEST ("/report/reference", test_search);
  ADD_TEST ("/report/reference", test_the_rules_in_force_are_the_campaigns_own);
  ADD_TEST ("/report/reference", test_rules_in_play_mark_what_is_not_the_sources);
  ADD_TEST ("/report/reference", test_sheets_give_a_missions_worth_and_an_officers_bonus);
  ADD_TEST ("/report/reference", test_older_rules_get_todays_words_and_their_own_prices);
  return g_test_run ();
}
