/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/library.h"
#include "core/rules/season/kinds.h"
#include "core/rules/season/next-season.h"
#include "core/words/words-service.h"
#include "tests/support/season.h"
#include "tests/support/story.h"

/* Takes @actions. */
static Story *
begin (GPtrArray *actions)
{
  Story *story = story_new ();

  for (guint i = 0; i < actions->len; i++)
    story_apply (story, actions->pdata[i]);
  g_ptr_array_unref (actions);
  return story;
}

static Story *
follow (Story *old, OrbatKeep keep)
{
  return begin (orbat_next_season_to_actions (old->campaign, keep, NULL));
}

/* Gone retires. Red's Rifles fight twice, and shoot three times; its Medic is removed. */
static Story *
play_autumn (void)
{
  Story *story = story_new ();

  story_do (story, "'do': 'rename-campaign', 'name': 'Autumn'");
  story_set (story, "start-supply", "600");
  story_do (story, "'do': 'set-schedule', 'weeks': [{'points': 500, 'date': '2026-09-01'}, "
                   "{'points': 750, 'name': 'Armour', 'note': 'Bring tanks', 'max_damage': 8}, "
                   "{'date': '2026-09-15'}]");
  story_add_force (story, "Gone", "Italy");
  story_do (story, "'do': 'add-force', 'force': 'Red', 'player': 'Jo', 'nation': 'Germany', "
                   "'alliance': 'Axis'");
  story_add_force (story, "Blue", "Great Britain");
  story_add_unit (story, "Red", "Rifles", "Rifle squad", 8);
  story_add_unit (story, "Red", "Medic", "Medic", 0);
  story_do (story, "'do': 'start-week'");
  story_fight (story, "{'unit': 'Rifles', 'deeds': {'shot': 2}}");
  story_fight (story, "{'unit': 'Rifles', 'deeds': {'shot': 1}}");
  story_do (story, "'do': 'remove-unit', 'force': 'Red', 'unit': 'Medic'");
  story_do (story, "'do': 'buy-supply', 'force': 'Red'");
  story_do (story, "'do': 'retire', 'force': 'Gone'");
  story_do (story, "'do': 'end-campaign'");
  return story;
}

static void
test_rules_and_schedule_without_dates (void)
{
  g_autoptr (Story) old = play_autumn ();
  g_autoptr (Story) next = follow (old, ORBAT_KEEP_RULES);
  const OrbatWeek *second = orbat_campaign_get_week (next->campaign, 2);

  g_assert_cmpint (next->campaign->settings[ORBAT_SETTING_START_SUPPLY], ==, 600);
  g_assert_cmpuint (next->campaign->forces->len, ==, 0);
  g_assert_false (next->campaign->week_started || next->campaign->ended);
  g_assert_cmpuint (next->campaign->weeks->len, ==, 2);
  g_assert_cmpint (orbat_campaign_get_week (next->campaign, 1)->points, ==, 500);
  g_assert_cmpstr (orbat_campaign_get_week (next->campaign, 1)->date, ==, "");
  g_assert_cmpstr (second->name, ==, "Armour");
  g_assert_cmpstr (second->note, ==, "Bring tanks");
  g_assert_cmpint (second->max_damage, ==, 8);
}

static void
test_players_start_afresh_in_their_colours (void)
{
  g_autoptr (Story) old = play_autumn ();
  g_autoptr (Story) next = follow (old, ORBAT_KEEP_PLAYERS);
  const OrbatForce *red = story_force (next, "Red");

  g_assert_cmpuint (next->campaign->forces->len, ==, 2);
  g_assert_cmpstr (red->player, ==, "Jo");
  g_assert_cmpstr (red->nation, ==, "Germany");
  g_assert_cmpstr (red->alliance, ==, "Axis");
  g_assert_cmpint (red->colour, ==, 1);
  g_assert_cmpuint (red->units->len + red->fallen->len, ==, 0);
  g_assert_cmpint (red->supply_limit, ==, 600);
  g_assert_cmpint (red->rp, ==, 5);
  g_assert_cmpint (red->wins + red->territory, ==, 0);

  story_add_force (next, "First", "Italy");
  story_add_force (next, "Second", "Italy");
  g_assert_cmpint (story_force (next, "First")->colour, ==, 0);
  g_assert_cmpint (story_force (next, "Second")->colour, ==, 3);
}

static void
test_veterans_come_as_they_stood (void)
{
  g_autoptr (Story) old = play_autumn ();
  g_autoptr (Story) next = NULL;
  const OrbatUnit *rifles;

  story_do (old, "'do': 'adjust', 'force': 'Red', 'unit': 'Rifles', 'reason': 'Test', 'men': -5, "
                 "'vacancies': 5, 'quality': 'veteran', 'skills': ['stubborn'], "
                 "'equipment': [{'name': 'Mascot', 'points': 7}]");
  story_do (old, "'do': 'add-scar', 'force': 'Red', 'unit': 'Rifles', 'scar': 'Deaf'");
  next = follow (old, ORBAT_KEEP_VETERANS);
  rifles = story_unit (next, "Rifles");

  g_assert_cmpint (story_force (next, "Red")->supply_limit, ==, 650);
  g_assert_cmpint (story_force (next, "Red")->rp, ==, 4);
  g_assert_cmpuint (story_force (next, "Red")->units->len, ==, 1);
  g_assert_cmpuint (story_force (next, "Red")->fallen->len, ==, 0);
  g_assert_cmpint (rifles->quality, ==, ORBAT_VETERAN);
  g_assert_cmpint (rifles->men, ==, 3);
  g_assert_cmpint (rifles->vacancies, ==, 5);
  g_assert_cmpint (rifles->battles, ==, 0);
  g_assert_cmpint (rifles->xp, >, 0);
  g_assert_cmpint (rifles->xp, ==, story_unit (old, "Rifles")->xp);
  g_assert_cmpint (story_cost (next, "Rifles"), ==, story_cost (old, "Rifles"));
  g_assert_true (orbat_unit_has_skill (rifles, "stubborn"));
  g_assert_cmpstr (rifles->scars->pdata[0], ==, "Deaf");
  story_refuse_saying (next, "has fought",
                       "'do': 'edit-unit', 'force': 'Red', 'unit': 'Rifles', 'men': 10");
}

static void
test_service_grows_over_seasons (void)
{
  g_autoptr (Story) autumn = play_autumn ();
  g_autoptr (Story) spring = follow (autumn, ORBAT_KEEP_VETERANS);
  g_autoptr (Story) summer = NULL;
  g_autofree char *service = NULL;

  story_do (spring, "'do': 'rename-campaign', 'name': 'Spring'");
  story_fight (spring, "{'unit': 'Rifles'}");
  summer = follow (spring, ORBAT_KEEP_VETERANS);
  service = orbat_unit_describe_service (story_unit (summer, "Rifles"), "; ");
  g_assert_cmpstr (service, ==, "Autumn: 2 battles (Shot\u00a0×\u00a03); Spring: 1 battle");
}

static void
test_a_skill_outlives_its_rules (void)
{
  g_autoptr (Story) old = story_new_with_forces ();
  g_autoptr (Story) next = NULL;
  const char *veteran = "'do': 'add-veteran', 'force': 'Red', 'list': 'generic-2e', "
                        "'type': 'Rifle squad', 'quality': 'regular'";

  story_refuse_saying (old, "twice", "%s, 'skills': ['a', 'a']", veteran);
  story_refuse_saying (old, "places", "%s, 'men': 9, 'vacancies': 9", veteran);
  story_refuse_saying (old, "battles", "%s, 'service': [{'campaign': 'A'}]", veteran);
  story_do (old, "%s, 'unit': 'Old', 'skills': ['forgotten-art']", veteran);
  next = follow (old, ORBAT_KEEP_VETERANS);
  g_assert_true (orbat_unit_has_skill (story_unit (next, "Old"), "forgotten-art"));
}

static void
assert_same_units (const OrbatForce *old, const OrbatForce *next)
{
  g_assert_cmpuint (next->units->len, ==, old->units->len);
  for (guint i = 0; i < old->units->len; i++) {
    const OrbatUnit *was = old->units->pdata[i];
    const OrbatUnit *now = next->units->pdata[i];

    g_assert_cmpstr (now->name, ==, was->name);
    g_assert_true (orbat_profile_equal (now->profile, was->profile));
    g_assert_cmpint (orbat_unit_get_cost (now), ==, orbat_unit_get_cost (was));
    g_assert_cmpint (now->xp, ==, was->xp);
    g_assert_cmpuint (now->skills->len, ==, was->skills->len);
    g_assert_cmpint (orbat_unit_has_fought (now), ==, orbat_unit_has_fought (was));
  }
}

static void
test_any_season_can_be_followed (void)
{
  for (guint seed = 1; seed <= 6; seed++) {
    GRand *random = g_rand_new_with_seed (seed);
    g_autoptr (Story) old = story_new_with_forces ();
    g_autoptr (Story) next = NULL;
    OrbatContext context = { orbat_library_get (), &old->dice, STORY_TODAY, 1 };

    story_do (old, "'do': 'rename-campaign', 'name': 'Seeded'");
    for (int i = 0; i < 400; i++) {
      g_autoptr (JsonObject) action = season_invent_action (random, old->campaign);
      g_autoptr (OrbatOutcome) outcome = orbat_apply (old->campaign, action, &context, NULL);

      if (outcome) {
        orbat_campaign_unref (old->campaign);
        old->campaign = orbat_campaign_ref (outcome->campaign);
      }
    }
    g_rand_free (random);

    next = follow (old, ORBAT_KEEP_VETERANS);
    g_assert_cmpmem (next->campaign->settings, sizeof next->campaign->settings,
                     old->campaign->settings, sizeof old->campaign->settings);
    for (guint i = 0; i < old->campaign->forces->len; i++) {
      const OrbatForce *force = old->campaign->forces->pdata[i];

      if (!force->retired)
        assert_same_units (force, story_force (next, force->name));
    }
  }
}

static void
test_name_of_the_next_season (void)
{
  const char *names[][2] = { { "Club League", "Club League 2" },
                             { "Season 9", "Season 10" },
                             { "2026", "2027" },
                             { "Sector -1", "Sector -1 2" } };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *name = orbat_name_next_season (names[i][0]);

    g_assert_cmpstr (name, ==, names[i][1]);
  }
}

static void
test_every_kind_is_consistent (void)
{
  for (const OrbatCampaignKind *kind = orbat_campaign_kinds; kind->id; kind++) {
    GPtrArray *actions = orbat_action_list_new ();
    g_autoptr (Story) story = NULL;

    orbat_campaign_kind_append_settings (kind, actions);
    orbat_levels_append_actions (&kind->levels, actions);
    g_assert_cmpint (actions->len == 0, ==, kind == orbat_campaign_kinds);
    story = begin (actions);
    g_assert_true (orbat_settings_check (story->campaign->settings, NULL));
    g_assert_cmpint (orbat_settings_use (story->campaign->settings, ORBAT_SETTING_CASUALTIES), ==,
                     kind->levels.rounds == 0);
  }
}

/* 850 in four steps is 212.5 a step: 612, 825 and 1,037, each to the nearest 50. */
static void
test_levels_rise_evenly (void)
{
  const int expected[] = { 400, 600, 850, 1050, 1250 };

  for (int i = 0; i < 5; i++)
    g_assert_cmpint (orbat_levels_get_points (&(OrbatLevels){ 400, 1250, 5 }, i + 1), ==,
                     expected[i]);
  g_assert_cmpint (orbat_levels_get_points (&(OrbatLevels){ 333, 333, 3 }, 2), ==, 333);
  g_assert_cmpint (orbat_levels_get_points (&(OrbatLevels){ 500, 1000, 1 }, 1), ==, 500);
}

static void
test_players_one_to_a_line (void)
{
  g_autoptr (Story) story =
    begin (orbat_players_to_actions (" Anna , Germany, Axis\r\n\n  \nBo\tItaly\nCy"));

  g_assert_cmpuint (story->campaign->forces->len, ==, 3);
  g_assert_cmpstr (story_force (story, "Anna")->alliance, ==, "Axis");
  g_assert_cmpstr (story_force (story, "Bo")->nation, ==, "Italy");
  g_assert_cmpstr (story_force (story, "Cy")->nation, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  ADD_TEST ("/next-season", test_rules_and_schedule_without_dates);
  ADD_TEST ("/next-season", test_players_start_afresh_in_their_colours);
  ADD_TEST ("/next-season", test_veterans_come_as_they_stood);
  ADD_TEST ("/next-season", test_service_grows_over_seasons);
  ADD_TEST ("/next-season", test_a_skill_outlives_its_rules);
  ADD_TEST ("/next-season", test_any_season_can_be_followed);
  ADD_TEST ("/next-season", test_name_of_the_next_season);
  ADD_TEST ("/kinds", test_every_kind_is_consistent);
  ADD_TEST ("/kinds", test_levels_rise_evenly);
  ADD_TEST ("/kinds", test_players_one_to_a_line);

  return g_test_run ();
}
