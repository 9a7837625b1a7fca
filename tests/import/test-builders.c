/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Rosters from list builders. */

#include <archive.h>
#include <archive_entry.h>

#include "core/base/file-read.h"
#include "tests/import/rosters.h"

/* clang-format off */
#define COST(points) "<costs><cost name=`PL` value=`3`/><cost name=` pts` value=`" #points "`/></costs>"
#define PICK(attributes, inside) "<selection " attributes ">" inside "</selection>"
#define PICKS(inside) "<selections>" inside "</selections>"
#define FILED(name) "<categories><category name=`" name "`/></categories>"
#define ROSTER(total, picks)                                                                       \
  "<roster xmlns=`http://www.battlescribe.net/schema/rosterSchema` name=`River Guard` "            \
  "gameSystemName=`Bolt Action`>" total                                                            \
  "<forces><force catalogueName=`Armies of the Soviet Union`>" PICKS (picks) "</force></forces></roster>"

static const char second_edition[] = ROSTER (COST (403.0),
  PICK ("name=`Theatre Selector` type=`upgrade`", PICKS (PICK ("name=`Generic`", "")))
  PICK ("name=`Officer` customName=`Lt Orlov` type=`upgrade`", FILED ("Headquarters") PICKS (
    PICK ("name=`First Lieutenant`", PICKS (
      PICK ("name=`Veteran`", COST (90) PICKS (PICK ("name=`Soldier` number=`2`", COST (26))))))))
  PICK ("name=`Border Squad` type=`unit`", FILED ("Infantry") PICKS (
    PICK ("name=`Inexperienced`", "")
    PICK ("name=`NCO` type=`model`", COST (7) PICKS (PICK ("name=`NCO SMG`", COST (3))))
    PICK ("name=`Soldier` number=`5`", COST (35))
    PICK ("name=`Soldier with LMG`", COST (27))))
  PICK ("name=`Field Piece`", FILED ("Compulsory Units")
    "<rules><rule name=`Gun Shield`/><rule name=`Crew (4)`/></rules>"
    PICKS (PICK ("name=`Experienced`", COST (75))))
  PICK ("name=`Badger`", FILED ("Tanks, Tank Destroyers and Self-propelled Artillery")
    "<profiles><profile name=`Badger` typeName=`Vehicle`><characteristics>"
    "<characteristic name=`Damage Value`>Light Tank 8+</characteristic></characteristics></profile>"
    "<profile name=`Light gun` typeName=`Weapon`><characteristics>"
    "<characteristic name=`Range`>48</characteristic><characteristic name=`Pen`>+4</characteristic>"
    "</characteristics></profile></profiles>"
    PICKS (PICK ("name=`Regular`", COST (150)) PICK ("name=`Unreliable`", COST (-10)))));
/* clang-format on */

static const char second_edition_units[] = "Lt Orlov: officer veteran 3 116\n"
                                           "Border Squad: squad inexperienced 7 72\n"
                                           "Field Piece: artillery? regular 4 75\n"
                                           "Badger: armoured regular 1 140";

static void
test_battlescribe (void)
{
  g_autoptr (OrbatRoster) roster = roster_from (second_edition);
  g_autoptr (OrbatProfile) tank = orbat_roster_unit_make_profile (roster_unit (roster, 3));

  assert_units (roster, second_edition_units);
  g_assert_cmpstr (roster->name, ==, "River Guard");
  g_assert_cmpstr (roster->nation, ==, "Soviet Union");
  g_assert_cmpstr (roster_unit (roster, 0)->rank, ==, "First Lieutenant");
  g_assert_cmpint (roster->stated_total, ==, 403);
  g_assert_cmpuint (roster->warnings->len, ==, 0);
  g_assert_cmpint (tank->damage, ==, 8);
  g_assert_true (orbat_profile_has_trait (tank, "penetrating"));
}

static void
test_totals (void)
{
#define SQUAD                                                                                      \
  PICK ("name=`Rifle squad` type=`unit`", COST (50) PICKS (PICK ("name=`Regular`", COST (50))))
  g_autoptr (OrbatRoster) wrong = roster_from (ROSTER (COST (60), SQUAD));

  assert_reads (ROSTER (COST (100), SQUAD), "Rifle squad: squad? regular 10? 100");
  assert_reads (ROSTER (COST (50), SQUAD), "Rifle squad: squad? regular 5? 50");
  assert_reads (ROSTER ("", SQUAD PICK ("name=`Points Adjuster`", COST (-5))),
                "Rifle squad: squad? regular 9? 95");
  g_assert_cmpuint (wrong->warnings->len, ==, 1);
  assert_contains ((char *) wrong->warnings->pdata[0], "100, but the roster gives its total as 60");
}

static void
test_older_battlescribe (void)
{
  assert_reads (
    "<roster><selections><selection name=`Sniper` points=`50.0`/></selections></roster>",
    "Sniper: team? regular? 2? 50");
  assert_reads ("<roster><forces><force><categories><category name=`Transports`>" PICKS (PICK (
                  "name=`Lorry`", COST (39))) "</category></categories></force></forces></roster>",
                "Lorry: transport regular? 1 39");
}

static GBytes *
zip (const char *text)
{
  g_autofree char *quoted = g_strdelimit (g_strdup (text), "`", '"');
  struct archive *archive = archive_write_new ();
  struct archive_entry *entry = archive_entry_new ();
  gsize room = 100000;
  gsize size;
  char *data = g_malloc (room);

  archive_write_set_format_zip (archive);
  archive_write_set_bytes_in_last_block (archive, 1);
  archive_write_open_memory (archive, data, room, &size);
  archive_entry_set_pathname (entry, "any name");
  archive_entry_set_filetype (entry, AE_IFREG);
  archive_write_header (archive, entry);
  archive_write_data (archive, quoted, strlen (quoted));
  archive_entry_free (entry);
  g_assert_cmpint (archive_write_free (archive), ==, ARCHIVE_OK);
  return g_bytes_new_take (data, size);
}

static void
test_zips (void)
{
  g_autofree char *spaces = g_strnfill ((gsize) ORBAT_MAX_SOURCE_BYTES + 1, ' ');
  g_autoptr (GBytes) huge = zip (spaces);
  g_autoptr (GBytes) whole = zip (second_edition);
  g_autoptr (GBytes) half = g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) / 2);
  g_autoptr (OrbatRoster) roster = orbat_roster_read (whole, NULL, NULL);
  g_autoptr (GError) error = NULL;

  assert_units (roster, second_edition_units);
  g_assert_null (orbat_roster_read (half, NULL, &error));
  assert_contains (error->message, "damaged");
  g_clear_error (&error);
  g_assert_null (orbat_roster_read (huge, NULL, &error));
  assert_contains (error->message, "unpacks to too much");
}

static void
test_new_recruit (void)
{
  g_autoptr (OrbatRoster) roster = roster_from (
    "{`roster`: {`gameSystemName`: `Age of Sail`, `costs`: [{`name`: `pts`, `value`: 94}], "
    "`forces`: [{"
    "`selections`: [{`name`: `Guards`, `type`: `model`, `categories`: [{`name`: `Infantry "
    "Squad`}], `selections`: ["
    "{`name`: `Veteran`}, {`name`: `Leader`, `type`: `model`, `costs`: [{`name`: `pts`, `value`: "
    "13}]},"
    "{`name`: `Guard`, `type`: `model`, `number`: `4`, `costs`: [{`name`: `pts`, `value`: 52}]}]}],"
    "`forces`: [{`selections`: [{`name`: `Lorry`, `costs`: [{`name`: `Points`, `value`: "
    "29.0}]}]}]}]}}");

  assert_units (roster, "Guards: squad veteran 5 65\nLorry: transport? regular? 1 29");
  g_assert_cmpuint (roster->warnings->len, ==, 1);
  assert_contains ((char *) roster->warnings->pdata[0], "another game, Age of Sail");
}

static void
test_easy_army (void)
{
  g_autoptr (OrbatRoster) roster =
    roster_from ("{`TotalPoints`: 215, `PickList`: [{`Country`: `Finland`}], `Platoons`: "
                 "[{`PlatoonSubName`: `Lake+Patrol`, `Units`: ["
                 "{`SectionName`: `Heavy Weapons`, `UnitName`: `Mortar Team`, `UnitPoints`: `55`, "
                 "`UnitSkill`: `Regular`, `UnitItems`: ["
                 "{`ItemQuantity`: 1, `ItemName`: `Mortar`, `ItemRange`: `60`, `ItemNotes`: `Team "
                 "(3 men), Fixed`}, {`ItemName`: `Spotter`}]},"
                 "{`SectionName`: `Command Vehicle`, `UnitName`: `Elk`, `UnitPoints`: `150`, "
                 "`UnitSkill`: `Veteran`, `UnitItems`: ["
                 "{`ItemQuantity`: 1, `ItemName`: `Elk`, `ItemDamageValue`: `9+`}, {`ItemName`: "
                 "`Gun`, `ItemRange`: `60`, `ItemPen`: `+5`}]},"
                 "{`UnitName`: `Radio`, `UnitPoints`: `10`, `UnitSkill`: ``, `UnitItems`: "
                 "[{`ItemName`: `Radio`}]}]}]}");

  assert_units (roster, "Mortar Team: team regular 4 55\nElk: armoured veteran 1 160");
  g_assert_cmpstr (roster->name, ==, "Lake Patrol");
  g_assert_cmpstr (roster->nation, ==, "Finland");
  g_assert_cmpint (roster->stated_total, ==, 215);
  assert_contains ((char *) roster->warnings->pdata[0], "“Radio” is not a unit");
}

static void
test_pasted_text (void)
{
  g_autoptr (OrbatRoster) scribe =
    roster_from ("++ Reinforced Platoon (Armies of Ruritania) [1,070pts] ++\r\n"
                 "+ Infantry [70pts] +\r\nBorder Squad [70pts]: Veteran\r\n. 7x Guard: 7x "
                 "Rifle\r\n. . 2x Grenade\r\n"
                 "+ Tanks [1,000pts] +\r\nColossus [5 PL, 1,000pts]: Regular\r\n++ Total: "
                 "[1,070pts] ++\r\nCreated with BattleScribe");

  assert_units (scribe, "Border Squad: squad veteran 7 70\nColossus: armoured regular 1 1000");
  g_assert_cmpint (scribe->stated_total, ==, 1070);
  g_assert_cmpstr (scribe->nation, ==, "Ruritania");
  assert_reads (
    "Ruritania - River Guard - [70 pts]\n# ++ Rifle Platoon ++ [70 pts]\n## Infantry [70 pts]\n"
    "Border Squad [70 pts]:\n• 7x Guard: Rifle",
    "Border Squad: squad regular? 7 70");
  assert_reads (
    "+++++++++\n+ FACTION KEYWORD: Ruritania\n+ TOTAL ARMY POINTS: 120pts\n+++++++++\n\n"
    "Char1: 1x Officer (50 pts): Pistol\n7x Border Squad (70 pts): Rifle",
    "Officer: officer? regular? 1 50\nBorder Squad: squad? regular? 7 70");
}

static void
test_text_from_a_chat (void)
{
  static const char units[] = "Alpha Squad: squad? veteran 5? 70\nTank: armoured? regular? 1 100";
  g_autoptr (OrbatRoster) fenced = orbat_roster_read_text (
    "```text\nAlpha Squad [70pts]: Vet\nTank [100pts]\nTotal: 175 pts```\n", NULL);

  assert_units (fenced, units);
  g_assert_cmpint (fenced->stated_total, ==, 175);
  assert_reads ("**Alpha Squad [70pts]:** Veteran\n\n**Tank [100pts]**", units);
  assert_reads ("My list\n- Alpha Squad (70 pts): Veteran\n- Tank (100 pts)", units);
  assert_reads ("Alpha Squad (70 pts): Veteran\nTank - 100 pts", units);
  assert_unreadable ("++ Platoon ++\nAlpha Squad (70 pts)\nTank - 100 pts",
                     "Line 3: Put the points");
}

static void
test_typed_list (void)
{
  g_autoptr (OrbatRoster) roster = roster_from ("My army\n"
                                                "Rifle squad 70 pts\n"
                                                "1st Squad, 10 men, 100\n"
                                                "- Sniper team - 65 points, Veteran\n"
                                                "Heavy tank: 1,070pts\n"
                                                "Whatsit 2\n"
                                                "Total: 1305");

  assert_units (roster, "Rifle squad: squad? regular? 7? 70\n"
                        "1st Squad: squad? regular? 10 100\n"
                        "Sniper team: team? veteran 2? 65\n"
                        "Heavy tank: armoured? regular? 1 1070");
  g_assert_cmpint (roster->stated_total, ==, 1305);
  g_assert_cmpuint (roster->warnings->len, ==, 1);
  assert_contains ((char *) roster->warnings->pdata[0],
                   "Line 6, “Whatsit 2”, is not read as a unit.");
  assert_unreadable ("No list yet, sorry", "as in “Rifle squad 70 pts”");
}

static void
test_refusals (void)
{
  g_autofree char *opened = repeat ("<roster>", "<selections><selection>", 31);
  g_autofree char *closed = repeat (opened, "</selection></selections>", 31);
  g_autofree char *deep = g_strconcat (closed, "</roster>", NULL);
  g_autofree char *deep_json = repeat ("{`roster`: ", "[", 100000);
  g_autofree char *lines = repeat ("Squad [5pts]", "\n", ORBAT_MAX_ROSTER_ROWS);

  assert_unreadable (" \n", "empty");
  assert_unreadable ("Dear all, see you on Thursday.", "not a roster");
  assert_unreadable ("%PDF-1.7", "does not read PDF");
  assert_unreadable ("PK\3\4 [Content_Types].xml", "as CSV");
  assert_unreadable ("https://example.org/list\n", "is a link");
  assert_unreadable ("<html/>", "<html>");
  assert_unreadable ("{`units`: []}", "not a roster");
  assert_unreadable ("\n\n<?xml version=`1.0`?><roster>\n<forces></roster>", "Line 4");
  assert_unreadable ("<!DOCTYPE roster [<!ENTITY a `b`>]><roster/>", "DOCTYPE");
  assert_unreadable (ROSTER ("", PICK ("name=`A`", COST (nan))), "“nan” is not a number");
  assert_unreadable (ROSTER ("", PICK ("name=`A`", COST (1e9))), "points of “A”");
  assert_unreadable ("Squad [70pts]:\nTank: Regular [100pts]", "Line 2");
  assert_unreadable (deep, "more than 30 deep");
  assert_unreadable (deep_json, "deep");
  assert_unreadable (lines, "at most 20000 lines");
}

/* Each sample has its total, and a force that takes it in uses just that much supply. */
static void
check_sample (const char *folder, const char *name, const char *game, int total)
{
  g_autofree char *path = g_build_filename (folder, "rosters", name, NULL);
  g_autoptr (GBytes) bytes = orbat_source_load (path, NULL);
  g_autoptr (OrbatRoster) roster = orbat_roster_read (bytes, NULL, NULL);
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (GPtrArray) actions = NULL;
  gboolean warned = FALSE;

  g_test_message ("%s", name);
  g_assert_cmpint (orbat_roster_get_total (roster), ==, total);
  for (guint i = 0; i < roster->warnings->len; i++)
    warned |= strstr (roster->warnings->pdata[i], "another game") != NULL;
  g_assert_cmpint (warned, ==, !g_str_has_prefix (game, "Bolt Action"));

  actions = orbat_roster_to_actions (roster, story->campaign, story_force (story, "Red"),
                                     ORBAT_QUALITY_ACCEPT, ORBAT_SUPPLY_GRANT, NULL);
  for (guint i = 0; actions != NULL && i < actions->len; i++)
    story_apply (story, actions->pdata[i]);
  g_assert_cmpint (story_supply_used (story, "Red"), ==, total);
}

static void
test_samples (void)
{
  const char *folder = g_getenv ("ORBAT_SAMPLES");
  g_autofree char *path = g_build_filename (folder, "rosters", "expected.tsv", NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (folder == NULL) {
    g_test_skip ("ORBAT_SAMPLES is not set");
    return;
  }

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (g_strstrip (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), >, 1);
  for (guint i = 1; lines[i] != NULL; i++) {
    g_auto (GStrv) cells = g_strsplit (lines[i], "\t", -1);

    check_sample (folder, cells[0], cells[1], (int) g_ascii_strtoll (cells[2], NULL, 10));
  }
}

static void
test_an_easy_army_list_may_be_empty (void)
{
  g_autoptr (OrbatRoster) roster =
    orbat_roster_read_text ("{\"Platoons\": [], \"PickList\": []}", NULL);

  g_assert_cmpuint (roster->units->len, ==, 0);
}

static void
test_an_endless_line_is_refused (void)
{
  g_autoptr (GString) text = g_string_new ("Sniper 50 pts\n");
  g_autoptr (GError) error = NULL;

  while (text->len < (gsize) 585 * 1024)
    g_string_append (text, "a, ");
  g_assert_null (orbat_roster_read_text (g_string_append (text, "70 pts")->str, &error));
  g_assert_cmpstr (error->message, ==, "Line 2: The line is longer than 10000 bytes.");
}

void
add_builder_tests (void)
{
  ADD_TEST ("/builders", test_battlescribe);
  ADD_TEST ("/builders", test_totals);
  ADD_TEST ("/builders", test_older_battlescribe);
  ADD_TEST ("/builders", test_zips);
  ADD_TEST ("/builders", test_new_recruit);
  ADD_TEST ("/builders", test_easy_army);
  ADD_TEST ("/builders", test_pasted_text);
  ADD_TEST ("/builders", test_text_from_a_chat);
  ADD_TEST ("/builders", test_typed_list);
  ADD_TEST ("/builders", test_refusals);
  ADD_TEST ("/builders", test_an_easy_army_list_may_be_empty);
  ADD_TEST ("/builders", test_an_endless_line_is_refused);
  ADD_TEST ("/builders", test_samples);
}
