/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What each sheet says. */

#include "tests/support/pdf.h"
#include "tests/support/story.h"

#define AWKWARD_NAME "Müller & Sons <\"A\">, 1st"

/* Red's four units cost 42 + 56 + 23 + 156. */
static Story *
story_with_platoon (void)
{
  Story *story = story_new_with_forces ();

  story_add_unit (story, "Red", "Tank", "Medium tank", 0);
  story_add_unit (story, "Red", "Rifles", "Rifle squad", 8);
  story_add_unit (story, "Red", "Doc", "Medic", 0);
  story_add_unit (story, "Red", "Boss", "Officer", 2);
  story_add_unit (story, "Blue", "Tommies", "Rifle squad", 5);
  return story;
}

static int
plan (Story *story, const char *red_units)
{
  story_do (story,
            "'do': 'plan-battle', 'points': 300, 'scenario': 'Meeting Engagement', 'forces': ["
            "{'force': 'Red', 'mission': 3, 'units': [%s]},"
            "{'force': 'Blue', 'mission': 10, 'units': ['Tommies']}]",
            red_units);
  return story_last_battle (story)->id;
}

static OrbatSheet *
roster_new (Story *story)
{
  return orbat_sheet_new_roster (story->campaign, story_force (story, "Red")->id);
}

static void
assert_before (const char *text, const char *first, const char *second)
{
  assert_contains (text, first);
  assert_contains (strstr (text, first), second);
}

static void
test_roster (void)
{
  g_autoptr (Story) story = story_with_platoon ();
  g_autoptr (OrbatSheet) sheet = NULL;
  g_autofree char *text = NULL;

  story_earn (story, "Rifles", 7);
  story_do (story, "'do': 'buy-skill', 'force': 'Red', 'unit': 'Rifles', 'dice': {'skill': 1}");
  story_do (story, "'do': 'add-scar', 'force': 'Red', 'unit': 'Tank', 'scar': 'Stiff turret'");
  story_do (story, "'do': 'note', 'force': 'Red', 'text': 'An officer’s first fine affair'");
  story_do (story, "'do': 'remove-unit', 'force': 'Red', 'unit': 'Doc'");
  sheet = roster_new (story);
  text = pdf_read_text (sheet, ORBAT_PAPER_A4);

  assert_contains (text, "Red · Week 1 Page 1 of 1");
  assert_contains (text, "Supply 254 / 500");
  assert_contains (text, "Won, drawn, lost 7–0–0");
  assert_contains (text, "Morale 8 Damage 3+ Battles 7 XP 2 Points 56");
  assert_contains (text, "8 × Rifle 24″ 1");
  assert_contains (text, "Medium anti-tank gun 60″ 1 +5");
  assert_contains (text, "Stubborn Pins do not count");
  assert_contains (text, "Battle scar Stiff turret");
  assert_contains (text, "An officer’s first fine affair");
  assert_before (text, "Boss", "Rifles");
  assert_before (text, "Rifles", "Tank");
  assert_before (text, "Roll of Honour", "Doc");
}

static void
test_one_total (void)
{
  g_autoptr (Story) story = story_with_platoon ();
  g_autoptr (OrbatSheet) sheet = NULL;
  g_autofree char *pdf = NULL;
  g_autofree char *text = NULL;

  story_do (story, "'do': 'rearm', 'force': 'Red', 'unit': 'Rifles', "
                   "'equipment': [{'option': 'lmg', 'count': 1}]");
  sheet = roster_new (story);
  pdf = pdf_read_text (sheet, ORBAT_PAPER_A4);
  text = orbat_sheet_to_text (sheet);

  g_assert_cmpint (story_supply_used (story, "Red"), ==, 277 + 20);
  assert_contains (pdf, "Supply 297 / 500");
  assert_contains (pdf, "Points 76");
  assert_contains (text, "Supply: 297 / 500");
  assert_contains (text, "Points: 76");
}

static void
test_battle_sheets (void)
{
  g_autoptr (Story) story = story_with_platoon ();
  int battle = plan (story, "'Rifles', 'Boss'");
  g_autoptr (OrbatSheet) sheet = orbat_sheet_new_battle (story->campaign, battle);
  g_auto (GStrv) pages = pdf_read_pages (sheet, ORBAT_PAPER_LETTER);

  g_assert_cmpuint (g_strv_length (pages), ==, 2);
  assert_contains (pages[0], "Red · Week 1 Page 1 of 1");
  assert_contains (pages[0], "Points 98 / 300 Order dice 2");
  assert_contains (pages[0], "Meeting Engagement");
  assert_contains (pages[0], "Mission 3: Decapitation Kill at least one");
  assert_before (pages[0], "Boss", "Rifles");
  assert_contains (pages[1], "Blue · Week 1 Page 1 of 1");
  assert_contains (pages[1], "Points 35 / 300 Order dice 1");
  assert_contains (pages[1], "Mission 10: Shock and Awe");

  /* Only the muster is printed, and only its deeds are explained. */
  g_assert_null (strstr (pages[0], "Tank"));
  g_assert_null (strstr (pages[0], "Doc"));
  g_assert_null (strstr (pages[0], "Tommies"));
  g_assert_null (strstr (pages[0], "Armour Kills"));
}

static void
test_tallies (void)
{
  g_autoptr (Story) story = story_with_platoon ();
  int battle = plan (story, "'Rifles', 'Boss', 'Doc', 'Tank'");
  g_autoptr (OrbatSheet) sheet = orbat_sheet_new_battle (story->campaign, battle);
  g_autofree char *text = orbat_sheet_to_text (sheet);

  assert_contains (text, "  Men lost [ ][ ]   Leader lost [ ]   Snap To [ ]   Led [ ]\n");
  assert_contains (text, "  Men lost [ ]   Saves [ ][ ][ ]\n");
  assert_contains (text,
                   "  Men lost [ ][ ][ ][ ][ ][ ][ ][ ]   Shot [     ]   Assaulted [     ]\n");
  assert_contains (text, "  Knocked out [ ]   Soft Kills [     ]   Armour Kills [     ]\n");
}

static void
test_fought_battle (void)
{
  g_autoptr (Story) story = story_with_platoon ();
  g_autoptr (OrbatSheet) sheet = NULL;
  g_autofree char *text = NULL;
  g_autofree char *pdf = NULL;

  story_fight (story, "{'unit': 'Rifles', 'lost': 3, 'deeds': {'shot': 2}, "
                      "'dice': {'survival': [1, 6, 2]}}");
  sheet = orbat_sheet_new_battle (story->campaign, story_last_battle (story)->id);
  text = orbat_sheet_to_text (sheet);
  pdf = pdf_read_text (sheet, ORBAT_PAPER_A4);

  assert_before (text, "Won [x]   Drawn [ ]   Lost [ ]", "Won [ ]   Drawn [ ]   Lost [x]");
  assert_contains (text, "Men lost [x][x][x][ ][ ][ ][ ][ ]   Shot [  2  ]");
  assert_contains (pdf, "8 men · 56 points");
  assert_contains (pdf, "XP earned 3 Died 2");
  assert_contains (pdf, "No units are mustered.");
}

static void
test_standings (void)
{
  g_autoptr (Story) story = story_with_platoon ();
  g_autoptr (OrbatSheet) sheet = NULL;
  g_autofree char *text = NULL;

  story_do (story, "'do': 'battle', 'winner': 2, 'dice': {'territory': 5}, "
                   "'forces': [{'force': 'Red'}, {'force': 'Blue'}]");
  plan (story, "'Boss'");
  sheet = orbat_sheet_new_standings (story->campaign);
  text = pdf_read_text (sheet, ORBAT_PAPER_A4);

  assert_before (text, "1 Blue 1 1 0 0 5", "2 Red 1 0 0 1 3");
  assert_before (text, "Results of Week 1", "Blue beat Red");
  assert_before (text, "Still to Fight", "Red v Blue · Meeting Engagement 300");
}

static void
test_empty (void)
{
  g_autoptr (Story) story = story_new ();
  g_autoptr (OrbatSheet) standings = orbat_sheet_new_standings (story->campaign);
  g_autofree char *standings_text = pdf_read_text (standings, ORBAT_PAPER_A4);
  g_autoptr (OrbatSheet) roster = NULL;
  g_autofree char *roster_text = NULL;

  story_add_force (story, "Red", "Germany");
  roster = roster_new (story);
  roster_text = pdf_read_text (roster, ORBAT_PAPER_A4);

  assert_contains (standings_text, "No forces have joined yet.");
  assert_contains (roster_text, "This force has no units.");
}

static void
test_names_stay_text (void)
{
  const char *names[] = { AWKWARD_NAME, "<b>%s</b> &amp;", "Гвардия", "Λόχος", "第一小隊" };
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (OrbatSheet) sheet = NULL;
  g_autofree char *pdf = NULL;
  g_autofree char *text = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (JsonObject) action =
      story_action ("'do': 'add-unit', 'force': 'Red', 'list': 'generic-2e', 'type': 'Medic'");

    json_object_set_string_member (action, "unit", names[i]);
    story_apply (story, action);
  }
  sheet = roster_new (story);
  pdf = pdf_read_text (sheet, ORBAT_PAPER_A4);
  text = orbat_sheet_to_text (sheet);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    assert_contains (pdf, names[i]);
    assert_contains (text, names[i]);
  }
}

static void
test_text_columns_align (void)
{
  g_autoptr (Story) story = story_new ();
  g_autoptr (OrbatSheet) sheet = NULL;
  g_autofree char *text = NULL;

  story_do (story, "'do': 'add-force', 'force': '第一', 'player': 'A', 'nation': 'Japan'");
  story_do (story, "'do': 'add-force', 'force': 'Süd', 'player': 'B', 'nation': 'Italy'");
  sheet = orbat_sheet_new_standings (story->campaign);
  text = orbat_sheet_to_text (sheet);

  assert_contains (text, "Place  Force             Battles  Won  Drawn  Lost  Territory\n"
                         "1      第一 · A · Japan        0    0      0     0          0\n"
                         "1      Süd · B · Italy         0    0      0     0          0\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheets/roster", test_roster);
  g_test_add_func ("/sheets/one-total", test_one_total);
  g_test_add_func ("/sheets/battle-sheets", test_battle_sheets);
  g_test_add_func ("/sheets/tallies", test_tallies);
  g_test_add_func ("/sheets/fought-battle", test_fought_battle);
  g_test_add_func ("/sheets/standings", test_standings);
  g_test_add_func ("/sheets/empty", test_empty);
  g_test_add_func ("/sheets/names-stay-text", test_names_stay_text);
  g_test_add_func ("/sheets/text-columns-align", test_text_columns_align);
  return g_test_run ();
}
