/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Rosters in spreadsheets, as people save and type them. */

#include "tests/import/rosters.h"

static const char units[] = "Jäger, 1st: squad veteran 8 120\nBär: armoured regular 1 1200";
static const char clean[] = "Unit,Kind,Quality,Men,Points\n\"Jäger, 1st\",squad,veteran,8,120\n"
                            "Bär,armoured,regular,1,1200\n";

static void
test_layouts (void)
{
  static const char *const layouts[] = {
    clean,
    "Unit;Kind;Quality;Men;Points\r\nJäger, "
    "1st;squad;veteran;8;120,00\r\nBär;armoured;regular;1;1.200",
    "POINTS\tmen\tRating\tKind\tUnit Name\r120 pts\t8 men\tVet\tInfantry\t Jäger, 1st "
    "\r1,200\t\tREG\tTank\tBär\r",
    "Sam's list, week 3,,\n\n,Name,Kind,Experience,Models,Cost (pts),Paint\n,,,,,,\n"
    ",`Jäger, 1st`,Squad,V,８,120,green\n\n,Bär,Armored,R,-,1200.0\n,Total,,,,1320\n",
    "sep=;\nUnit;Kind;Quality;Men;Points;\n`Jäger,\n1st`;squad;veteran;8;120;\n"
    "Unit;Kind;Quality;Men;Points;\nBär;armoured;regular;1;1 200;;;\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    assert_reads (layouts[i], units);
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "WINDOWS-1252" };
  g_autofree char *marked = g_strconcat ("\xef\xbb\xbf", clean, NULL);

  for (guint i = 0; i < 2 * G_N_ELEMENTS (encodings) - 1; i++) {
    gsize size;
    char *data =
      g_convert (i % 2 ? marked : clean, -1, encodings[i / 2], "UTF-8", NULL, &size, NULL);
    g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
    g_autoptr (OrbatRoster) roster = orbat_roster_read (bytes, NULL, NULL);

    assert_units (roster, units);
  }
}

static void
test_guesses (void)
{
  assert_reads (
    "Unit,Points\nVeteran Rifle Section,91\nAnti-tank Rifle Team,30\n2nd Lieutenant,50\n"
    "Heavy howitzer,115\nOpel truck,39\n'=SUM(A1),5",
    "Veteran Rifle Section: squad? veteran 7? 91\n"
    "Anti-tank Rifle Team: team? regular? 2? 30\n"
    "2nd Lieutenant: officer? regular? 1? 50\n"
    "Heavy howitzer: artillery? regular? 5? 115\n"
    "Opel truck: transport? regular? 1 39\n"
    "=SUM(A1): squad? regular? 5? 5");
}

static void
test_total_and_stray_rows (void)
{
  g_autoptr (OrbatRoster) roster = roster_from ("Unit,Points\nInfantry\nAlpha,70\nTotal,80");

  g_assert_cmpuint (roster->units->len, ==, 1);
  g_assert_cmpint (roster->stated_total, ==, 80);
  g_assert_cmpuint (roster->warnings->len, ==, 2);
  assert_contains ((char *) roster->warnings->pdata[0], "Row 2 holds only “Infantry”");
  assert_contains ((char *) roster->warnings->pdata[1], "add up to 70");
}

static void
test_several_forces (void)
{
  g_autoptr (OrbatRoster) roster =
    roster_from ("Force,Unit,Points\nRed,A,10\n,B,20\nBlue,C,40\nred,D,80");
  g_autoptr (GPtrArray) forces = orbat_roster_list_forces (roster);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (forces->len, ==, 2);
  g_assert_true (orbat_roster_choose_force (roster, "RED", NULL));
  g_assert_cmpint (orbat_roster_get_total (roster), ==, 110);
  g_assert_false (orbat_roster_choose_force (roster, "Green", &error));
  assert_contains (error->message, "Red, Blue");
}

static void
test_ambiguity (void)
{
  static const char *const cases[][2] = {
    { "Unit,Points\n\nA,12.5", "Row 3: Cannot read “12.5” under “Points”" },
    { "Unit,Points\nA,50.000", "Row 2: Cannot read “50.000”" },
    { "Unit,Points\nA,70+20", "Row 2: Cannot read “70+20”" },
    { "Unit,Points\nA,-5", "Row 2: Cannot read “-5”" },
    { "Unit,Points\nA,1,200", "Row 2: The row has more cells" },
    { "Unit,Men,Points\nA,5,", "Row 2: “A” has no points" },
    { "Unit,Men,Points\n,5,50", "Row 2: The unit has no name" },
    { "Unit,Quality,Points\nA,Elite,5", "Row 2: Cannot read “Elite”" },
    { "Unit,Kind,Points\nA,Dragon,5", "Row 2: Cannot read “Dragon”" },
    { "Unit,Kind,Men,Points\nA,tank,4,5", "A vehicle is one model" },
    { "Unit,Qty,Points\nA,2,50", "could count men or units" },
    { "Unit,Points,Cost\nA,5,6", "Row 1: The heading “Cost”" },
    { "Unit,Points\nA,5\n`B,6\nC,7", "Row 3: A quotation mark is never closed" },
    { "Alpha,Bravo\nCharlie,Delta", "row of headings" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_unreadable (cases[i][0], cases[i][1]);
}

static void
test_limits (void)
{
  g_autofree char *tall = repeat ("Unit,Points\n", "\n", ORBAT_MAX_ROSTER_ROWS + 1);
  g_autofree char *wide = repeat ("Unit,Points\n", ",", 10000);
  g_autofree char *heavy = g_strnfill (ORBAT_MAX_ROSTER_TEXT + 1, 'a');

  assert_unreadable (tall, "at most 20000 rows");
  assert_unreadable (wide, "1000 columns");
  assert_unreadable (heavy, "too large");
}

void
add_spreadsheet_tests (void)
{
  ADD_TEST ("/spreadsheets", test_layouts);
  ADD_TEST ("/spreadsheets", test_encodings);
  ADD_TEST ("/spreadsheets", test_guesses);
  ADD_TEST ("/spreadsheets", test_total_and_stray_rows);
  ADD_TEST ("/spreadsheets", test_several_forces);
  ADD_TEST ("/spreadsheets", test_ambiguity);
  ADD_TEST ("/spreadsheets", test_limits);
}
