/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rules with casualties, experience or requisitions switched off. */

#include "core/rules/offers/offers.h"
#include "core/rules/season/season.h"
#include "tests/support/story.h"

#define ABLE "'force': 'Red', 'unit': 'Able'"
#define ABLE_LOSES_TWO "{'unit': 'Able', 'lost': 2, 'dice': {'survival': [1, 1]}}"

/* Red has Able, a squad of 8. */
static Story *
begin (const char *off)
{
  Story *story = story_new ();

  if (off)
    story_set (story, off, "off");
  story_add_force (story, "Red", "Germany");
  story_add_force (story, "Blue", "Great Britain");
  story_add_unit (story, "Red", "Able", "Rifle squad", 8);
  return story;
}

static void
test_destroyed_units_come_back_whole (void)
{
  g_autoptr (Story) story = begin ("casualties");

  story_add_unit (story, "Red", "Tank", "Light tank, medium gun", 0);
  story_add_unit (story, "Red", "HQ", "Officer", 0);
  story_fight (story, "{'unit': 'Able', 'lost': 8, 'dice': {'survival': [1, 1, 1]}},"
                      "{'unit': 'Tank', 'lost': 1, 'dice': {'survival': 1, 'crew': 1}},"
                      "{'unit': 'HQ', 'lost': 1, 'dice': {'survival': 1}}");
  g_assert_cmpint (story_count_dice (story, "survival") + story_count_dice (story, "crew"), ==, 0);
  g_assert_cmpuint (story_force (story, "Red")->units->len, ==, 3);
  g_assert_cmpint (story_unit (story, "Able")->men, ==, 8);
  g_assert_false (story_unit (story, "Tank")->waiting);
  g_assert_cmpint (story_unit (story, "Able")->xp, ==, 0); /* It still did not survive. */

  story_refuse_saying (story, "“casualties”", "'do': 'add-scar', " ABLE ", 'scar': 'Shaken'");
  story_refuse_saying (story, "“casualties”", "'do': 'repair', " ABLE ", 'scar': 'Shaken'");
  story_refuse_saying (story, "“casualties”", "'do': 'recruit', " ABLE);
  story_refuse_saying (story, "“casualties”",
                       "'do': 'adjust', " ABLE ", 'reason': 'Flu', 'vacancies': 1");
}

static void
test_nothing_is_learned (void)
{
  static const char *const refused[] = { "'promote'", "'promote-rank'", "'buy-skill'",
                                         "'adjust', 'reason': 'Painted', 'xp': 1" };
  g_autoptr (Story) story = begin ("experience");

  story_fight (story, "{'unit': 'Able', 'deeds': {'armour-kills': 2}}");
  g_assert_null (story_effect (story, ORBAT_EFFECT_XP_EARNED));
  g_assert_cmpint (story_unit (story, "Able")->xp_earned, ==, 0);
  g_assert_cmpint (story_unit (story, "Able")->battles, ==, 1);
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    story_refuse_saying (story, "“experience”", "'do': %s, " ABLE, refused[i]);

  story_do (story, "'do': 'add-unit', 'force': 'Red', 'unit': 'Guards', 'list': 'generic-2e',"
                   "'type': 'Rifle squad', 'quality': 'veteran'");
  g_assert_cmpint (story_unit (story, "Guards")->quality, ==, ORBAT_VETERAN);
}

static void
test_a_force_is_edited_freely (void)
{
  g_autoptr (Story) story = begin ("requisitions");

  story_fight (story, ABLE_LOSES_TWO);
  g_assert_null (story_effect (story, ORBAT_EFFECT_RP_CHANGED));
  story_do (story, "'do': 'bye', 'force': 'Red'");
  story_refuse_saying (story, "“requisitions”", "'do': 'buy-supply', 'force': 'Red'");
  story_refuse_saying (story, "“requisitions”", "'do': 'recruit', " ABLE);
  story_refuse_saying (story, "“requisitions”",
                       "'do': 'adjust', 'force': 'Red', 'reason': 'Gift', 'rp': 1");

  story_do (story, "'do': 'add-men', " ABLE ", 'men': 4");
  g_assert_cmpint (story_unit (story, "Able")->men, ==, 10);
  g_assert_cmpint (story_unit (story, "Able")->vacancies, ==, 0);
  story_do (story, "'do': 'rearm', " ABLE ", 'equipment': [{'option': 'lmg'}]");
  story_do (story, "'do': 'add-scar', " ABLE ", 'scar': 'Shaken'");
  story_do (story, "'do': 'repair', " ABLE ", 'scar': 'Shaken'");
  story_do (story, "'do': 'edit-unit', " ABLE ", 'men': 5, 'equipment': []");
  g_assert_cmpint (story_cost (story, "Able"), ==, 5 * 7);
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 0);
  g_assert_cmpint (orbat_campaign_get_most_supply (story->campaign, 10), ==, 500);
  story_do (story, "'do': 'adjust', 'force': 'Red', 'reason': 'Cut', 'supply': -459");
  story_refuse (story, ORBAT_ERROR_SUPPLY, "'do': 'edit-unit', " ABLE ", 'men': 6");
}

static void
test_editing_keeps_what_was_earned (void)
{
  g_autoptr (Story) story = begin ("requisitions");

  story_earn (story, "Able", 20);
  story_do (story, "'do': 'promote', " ABLE);
  story_do (story, "'do': 'buy-skill', " ABLE);
  story_do (story, "'do': 'edit-unit', " ABLE ", 'list': 'generic-2e', 'type': 'Rifle squad'");
  g_assert_cmpint (story_unit (story, "Able")->quality, ==, ORBAT_REGULAR);
  g_assert_cmpuint (story_unit (story, "Able")->skills->len, ==, 1);
  story_refuse_saying (story, "start-quality", "'do': 'edit-unit', " ABLE ", 'quality': 'veteran'");
  story_refuse_saying (story, "another kind",
                       "'do': 'edit-unit', " ABLE ", 'list': 'generic-2e', 'type': 'Officer'");
}

static void
set_all (Story *story, const char *value)
{
  story_set (story, "casualties", value);
  story_set (story, "experience", value);
  story_set (story, "requisitions", value);
}

static void
test_switching_loses_nothing (void)
{
  g_autoptr (Story) story = begin (NULL);
  g_autoptr (GPtrArray) offers = NULL;

  story_fight (story, ABLE_LOSES_TWO);
  story_do (story, "'do': 'add-scar', " ABLE ", 'scar': 'Shaken'");
  story_do (story, "'do': 'buy-supply', 'force': 'Red'");
  set_all (story, "off");
  story_fight (story, ABLE_LOSES_TWO);

  offers = orbat_offers_for_force (story->campaign, story_force (story, "Red"), NULL);
  g_assert_cmpuint (offers->len, >, 1);
  for (guint i = 0; i < offers->len; i++) {
    const OrbatOffer *offer = offers->pdata[i];

    g_assert_true (offer->kind == ORBAT_OFFER_MAN || offer->kind == ORBAT_OFFER_OPTION);
    g_assert_cmpint (offer->rp + offer->xp, ==, 0);
  }

  set_all (story, "on");
  g_assert_cmpint (story_force (story, "Red")->rp, ==, 4);
  g_assert_cmpint (story_unit (story, "Able")->xp, ==, 1);
  g_assert_cmpint (story_unit (story, "Able")->vacancies, ==, 2);
  story_do (story, "'do': 'repair', " ABLE ", 'scar': 'Shaken'");
}

static void
test_a_plain_league_needs_no_rosters (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (GArray) notices = NULL;

  set_all (story, "off");
  story_set (story, "scoring", "points");
  story_do (story, "'do': 'battle', 'winner': 2, 'forces': [{'force': 'Red'}, {'force': 'Blue'}]");
  g_assert_cmpuint (story->outcome->effects->len, ==, 1);
  g_assert_cmpint (story_force (story, "Blue")->wins, ==, 1);
  notices = orbat_campaign_list_attention (story->campaign);
  g_assert_cmpuint (notices->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rules/switches", test_destroyed_units_come_back_whole);
  ADD_TEST ("/rules/switches", test_nothing_is_learned);
  ADD_TEST ("/rules/switches", test_a_force_is_edited_freely);
  ADD_TEST ("/rules/switches", test_editing_keeps_what_was_earned);
  ADD_TEST ("/rules/switches", test_switching_loses_nothing);
  ADD_TEST ("/rules/switches", test_a_plain_league_needs_no_rosters);
  return g_test_run ();
}
