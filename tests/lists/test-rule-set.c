/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/base/xml.h"
#include "core/lists/rule-set-reader.h"
#include "tests/support/story.h"

static OrbatRuleSet *
read_rules (const char *xml)
{
  g_autoptr (GError) error = NULL;
  OrbatRuleSet *rules = orbat_rule_set_read (xml, &error);

  g_assert_no_error (error);
  return rules;
}

static void
assert_refused (const char *xml, const char *words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatRuleSet) rules = orbat_rule_set_read (xml, &error);

  g_assert_null (rules);
  g_assert_error (error, ORBAT_ERROR, ORBAT_ERROR_INVALID);
  assert_contains (error->message, words);
}

static char *
name_line_of (const char *text, const char *part)
{
  const char *end = strstr (text, part);
  int line = 1;

  g_assert_nonnull (end);
  for (const char *c = text; c < end; c++)
    line += *c == '\n';
  return g_strdup_printf ("Line %d:", line);
}

static void
test_the_built_in_rules_are_whole (void)
{
  g_autoptr (OrbatRuleSet) rules = read_rules (orbat_rule_set_get_built_in ());

  g_assert_cmpstr (rules->xml, ==, orbat_rule_set_get_built_in ());
  g_assert_cmpint (rules->deeds->len, ==, 7);
  g_assert_cmpint (rules->skills->len, ==, 26);
  g_assert_cmpint (rules->tables->len, ==, 6);
  g_assert_cmpint (rules->bye_rp, ==, 1);
  g_assert_cmpint (rules->bye_territory, ==, 2);
  g_assert_cmpint (rules->no_show_rp, ==, 1);
  g_assert_cmpint (rules->no_show_territory, ==, 4);
  g_assert_cmpint (rules->late_supply_per_week, ==, 50);
  for (OrbatSetting setting = 0; setting < ORBAT_N_SETTINGS; setting++)
    g_assert_cmpint (rules->settings[setting], ==, orbat_setting_get_info (setting)->fallback);
}

static void
test_text_may_be_wrapped_and_commented (void)
{
  g_autofree char *xml =
    story_replace (orbat_rule_set_get_built_in (), "Long range does not make its shots harder.",
                   "\r\n  Sees\t<!-- very -->\r\n  far &amp; wide.\r\n");
  g_autofree char *marked = g_strconcat ("\xef\xbb\xbf", xml, NULL);
  g_autoptr (OrbatRuleSet) rules = read_rules (marked);

  g_assert_cmpstr (orbat_rule_set_find_skill (rules, "enhanced-sights")->effect, ==,
                   "Sees far & wide.");
}

static void
test_text_is_utf8_whatever_it_declares (void)
{
  g_autofree char *xml = story_replace (orbat_rule_set_get_built_in (), "UTF-8", "windows-1252");
  g_autoptr (OrbatRuleSet) rules = read_rules (xml);

  assert_contains (orbat_rule_set_find_skill (rules, "strong-leader")->effect, "3″");
}

static void
test_a_clubs_own_figures_are_played_by (void)
{
  static const char *const changes[][2] = {
    { "survival=\"6\"", "survival=\" 2 \"" },
    { "for-surviving=\"1\"", "for-surviving=\"3\"" },
    { "skill-prices=\"5 10 15\"", "skill-prices=\"2\"" },
    { "\"start-supply\" value=\"500\"", "\"start-supply\" value=\"400\"" },
    { "<requisitions rp=\"1\"", "<requisitions rp=\"2\"" },
  };
  g_autoptr (Story) story = story_new ();
  g_autoptr (JsonObject) action = orbat_action_new ("use-rules", 0, 0);
  g_autofree char *xml = g_strdup (orbat_rule_set_get_built_in ());

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autofree char *old = xml;

    xml = story_replace (old, changes[i][0], changes[i][1]);
  }
  json_object_set_string_member (action, "xml", xml);
  story_apply (story, action);

  story_add_force (story, "Red", "Italy");
  story_add_force (story, "Blue", "France");
  story_add_unit (story, "Red", "Alpha", "Rifle squad", 5);
  story_fight (story, "{'unit': 'Alpha', 'lost': 2, 'dice': {'survival': [1, 2]}}");
  story_do (story, "'do': 'buy-skill', 'force': 'Red', 'unit': 'Alpha'");
  story_do (story, "'do': 'buy-supply', 'force': 'Red'");
  g_assert_cmpint (story_unit (story, "Alpha")->men, ==, 4);
  g_assert_cmpint (story_unit (story, "Alpha")->xp, ==, 1);
  g_assert_cmpint (orbat_campaign_get_skill_price (story->campaign, story_unit (story, "Alpha")),
                   ==, -1);
  g_assert_cmpint (story_force (story, "Red")->supply_limit, ==, 450);
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 3);
}

static void
test_a_mistake_names_its_line (void)
{
  static const struct {
    const char *old;
    const char *mistake;
    const char *words;
    const char *line; /* What is on the line at fault, if not the mistake. */
  } cases[] = {
    { "survival=\"6\"", "survival=\"7\"", "maximum value allowed ('6')" },
    { "rank-price=\"5\"", "rank-price=\"99999999999999999999\"", "rank-price" },
    { "rank-price=\"5\"", "rank-price=\"five\"", "five" },
    { "rank-price=\"5\"", "rank-price=\"5\" rnak=\"5\"", "rnak" },
    { "<recruits ", "<recruit ", "'recruit'" },
    { "<requisitions rp=\"1\"/>", "", "requisitions", "<rule-set " },
    { "</deeds>", "</deds>", "deds" },
    { "Long range", "Long & range", "" },
    { "id=\"max-rp\"", "id=\"most-rp\"", "most-rp" },
    { "value=\"half\"", "value=\"most\"", "draw-territory" },
    { "id=\"lucky\"", "id=\"steady\" ", "already used", "id=\"steady\"  name" },
    { "skill=\"lucky\"", "skill=\"luckless\"", "luckless" },
    { "roll=\"5\" skill=\"lucky\"", "roll=\"4\" skill=\"lucky\"", "roll of 4" },
    { "roll=\"3\" name", "roll=\"2\"  name", "Control the Flanks" },
    { "kinds=\"medic\"", "kinds=\"nurse\"", "nurse" },
    { "kinds=\"artillery\"", "kinds=\"artillery squad\"", "infantry" },
    { "kinds=\"squad team\"", "kinds=\"squad\"", "team", "<tables>" },
    { "<mission roll=\"3\" name=\"Decapitation\">\n"
      "      Kill at least one enemy officer before the game is over.\n"
      "    </mission>",
      "", "roll of 3", "<missions>" },
    { "<rule-set ", "<!DOCTYPE rule-set [<!ENTITY a \"b\">]><rule-set ", "DOCTYPE" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *xml =
      story_replace (orbat_rule_set_get_built_in (), cases[i].old, cases[i].mistake);
    g_autofree char *line =
      name_line_of (xml, cases[i].line != NULL ? cases[i].line : cases[i].mistake);

    assert_refused (xml, cases[i].words);
    assert_refused (xml, line);
  }
}

static void
test_other_files_are_refused (void)
{
  g_autofree char *huge = g_strnfill ((gsize) ORBAT_MAX_XML_BYTES + 1, ' ');
  g_autofree char *cut = g_strndup (orbat_rule_set_get_built_in (), 3000);

  assert_refused ("", "empty");
  assert_refused ("Dear diary", "Line 1:");
  assert_refused ("<army-list/>", "not an Orbat rule set");
  assert_refused ("<rule-set name='\xe9'/>", "Line 1:");
  assert_refused (cut, "Line ");
  assert_refused (huge, "too large");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/lists/rule-set", test_the_built_in_rules_are_whole);
  ADD_TEST ("/lists/rule-set", test_text_may_be_wrapped_and_commented);
  ADD_TEST ("/lists/rule-set", test_text_is_utf8_whatever_it_declares);
  ADD_TEST ("/lists/rule-set", test_a_clubs_own_figures_are_played_by);
  ADD_TEST ("/lists/rule-set", test_a_mistake_names_its_line);
  ADD_TEST ("/lists/rule-set", test_other_files_are_refused);
  return g_test_run ();
}
