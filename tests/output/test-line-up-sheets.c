/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/pdf.h"
#include "tests/support/story.h"

/* Whole games from the built-in lists alone: bought, planned, printed, fought and printed again. */

static Story *
open_club (const char *edition)
{
  Story *story = story_new ();

  story_set (story, "edition", edition);
  story_set (story, "start-quality", "regular");
  story_add_force (story, "Red", "Germany");
  story_add_force (story, "Blue", "Great Britain");
  return story;
}

/* An officer, HQ, and two squads, One and Two. */
static void
buy_core (Story *story, const char *force, const char *list, const char *squad)
{
  static const char *const names[] = { "HQ", "One", "Two" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    story_do (story, "'do': 'add-unit', 'force': '%s', 'unit': '%s', 'list': '%s', 'type': '%s'",
              force, names[i], list, i > 0 ? squad : "Officer");
}

static void
plan (Story *story, const char *red, const char *blue)
{
  story_do (story,
            "'do': 'plan-battle', 'points': 500, 'forces': [{'force': 'Red', 'units': ['HQ', "
            "'One', 'Two'], %s}, {'force': 'Blue', 'units': ['HQ', 'One', 'Two'], %s}]",
            red, blue);
}

static void
fight (Story *story)
{
  story_do (
    story,
    "'do': 'battle', 'plan': %d, 'winner': 1, 'forces': [{'force': 'Red'}, {'force': 'Blue'}]",
    story_last_battle (story)->id);
}

/* Red's page and Blue's, then any reminders. */
static GStrv
print (Story *story)
{
  g_autoptr (OrbatSheet) sheet =
    orbat_sheet_new_battle (story->campaign, story_last_battle (story)->id);
  GStrv pages = pdf_read_pages (sheet, ORBAT_PAPER_A4);

  g_assert_cmpuint (g_strv_length (pages), >=, 2);
  assert_contains (pages[0], "Page 1 of 1");
  assert_contains (pages[1], "Page 1 of 1");
  return pages;
}

static void
test_a_great_war_game (void)
{
  g_autoptr (Story) story = open_club ("great-war");
  g_auto (GStrv) before = NULL;
  g_auto (GStrv) after = NULL;

  story_set (story, "year", "1916");
  buy_core (story, "Red", "great-war-german", "Infantry squad");
  buy_core (story, "Blue", "great-war-british", "Infantry section");
  plan (story, "'platoons': ['great-war-german']",
        "'platoons': ['great-war-british'], 'borrowed': [{'name': 'Biggs', 'list': "
        "'great-war-british', 'type': 'Air observer'}]");
  before = print (story);
  assert_contains (before[0], "German platoon");
  g_assert_null (strstr (before[0], "Warning"));
  assert_contains (before[1], "Biggs is not allowed until month 6 of 1917");

  fight (story);
  after = print (story);
  assert_contains (after[1], "British platoon");
  assert_contains (after[1], "Biggs");
  g_assert_null (strstr (after[1], "Warning"));
}

static void
test_an_airborne_game (void)
{
  g_autoptr (Story) story = open_club ("second");

  buy_core (story, "Red", "generic-2e", "Paratroop squad");
  buy_core (story, "Blue", "generic-2e", "Rifle squad");
  plan (story, "'platoons': ['airborne']",
        "'platoons': ['glider'], 'arrivals': [{'unit': 'HQ', 'by': 'glider', 'carrier': 1}, "
        "{'unit': 'One', 'by': 'glider', 'carrier': 1}]");
  for (int fought = 0; fought < 2; fought++) {
    g_auto (GStrv) pages = NULL;

    if (fought)
      fight (story);
    pages = print (story);
    assert_contains (pages[0], "By parachute HQ, One, Two");
    assert_contains (pages[1], "In glider 1 HQ, One");
    assert_contains (pages[1], "By glider Two");
    g_assert_cmpint (strstr (pages[0], "Warning HQ is regular") != NULL, ==, !fought);
    g_assert_cmpint (strstr (pages[1], "Warning Two is regular") != NULL, ==, !fought);
    g_assert_null (strstr (pages[0], "Warning One"));
  }
}

static void
test_a_beach_game (void)
{
  g_autoptr (Story) story = open_club ("second");
  g_auto (GStrv) before = NULL;
  g_auto (GStrv) after = NULL;

  buy_core (story, "Red", "generic-2e", "Rifle squad");
  buy_core (story, "Blue", "generic-2e", "Rifle squad");
  plan (story, "'platoons': ['reinforced']",
        "'platoons': ['reinforced'], 'borrowed': [{'name': 'Daisy <2>', 'list': 'landing-craft', "
        "'type': 'Personnel landing craft'}, {'name': 'FOO', 'list': 'generic-2e', 'type': "
        "'Artillery observer', 'free': true}], 'arrivals': [{'unit': 'One', 'by': 'craft'}, "
        "{'borrowed': 'FOO', 'by': 'craft'}]");

  /* Three units and the craft at 50 each; the observer is free, but has a die. */
  before = print (story);
  assert_contains (before[1], "200 / 500");
  g_assert_cmpint (orbat_party_count_order_dice (story_last_battle (story)->parties->pdata[1]), ==,
                   5);
  assert_contains (before[1], "Aboard Daisy <2> One, FOO");
  assert_contains (before[1], "Personnel landing craft · Borrowed");
  assert_contains (before[1], "Free unit");
  g_assert_null (strstr (before[1], "Warning"));

  fight (story);
  after = print (story);
  assert_contains (after[1], "Aboard Daisy <2> One, FOO");
  g_assert_cmpint (story_supply_used (story, "Blue"), ==, 150);
  g_assert_cmpuint (story_force (story, "Blue")->units->len, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/report/line-up", test_a_great_war_game);
  ADD_TEST ("/report/line-up", test_an_airborne_game);
  ADD_TEST ("/report/line-up", test_a_beach_game);
  return g_test_run ();
}
