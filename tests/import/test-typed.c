/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lists as players type them. */

#include <string.h>

#include "tests/import/rosters.h"

static char *
load (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "import", "typed", name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static int
to_int (const char *text)
{
  return (int) g_ascii_strtoll (text, NULL, 10);
}

static OrbatRoster *
read_text (const char *text)
{
  g_autoptr (GError) error = NULL;
  OrbatRoster *roster = orbat_roster_read_text (text, &error);

  g_assert_no_error (error);
  return roster;
}

/* Each row of expected.tsv has a file, its total, its units, and the men of each or "-". */
static void
test_cases (void)
{
  g_autofree char *table = load ("cases/expected.tsv");
  g_auto (GStrv) rows = g_strsplit (g_strchomp (table), "\n", -1);

  g_assert_cmpuint (g_strv_length (rows), >, 20);
  for (guint i = 1; rows[i] != NULL; i++) {
    g_auto (GStrv) cells = g_strsplit (rows[i], "\t", -1);
    g_auto (GStrv) men = g_strsplit (cells[3], " ", -1);
    g_autofree char *name = g_build_filename ("cases", cells[0], NULL);
    g_autofree char *text = load (name);
    g_autoptr (OrbatRoster) roster = read_text (text);

    g_test_message ("%s", cells[0]);
    g_assert_cmpint (orbat_roster_get_total (roster), ==, to_int (cells[1]));
    g_assert_cmpint (roster->units->len, ==, to_int (cells[2]));
    for (guint j = 0; men[j] != NULL; j++)
      if (*men[j] != '-')
        g_assert_cmpint (roster_unit (roster, j)->men, ==, to_int (men[j]));
  }
}

/* @expected is as in "50 123/10 = 173": each unit's points, with its men where the list gives them,
 * and then the list's own total. A unit at 0 has no points of its own. */
static void
assert_list (const char *text, const char *expected)
{
  g_autoptr (OrbatRoster) roster = read_text (text);
  g_auto (GStrv) words = g_strsplit (expected, " ", -1);
  guint i = 0;

  for (; words[i] != NULL && *words[i] != '='; i++) {
    const OrbatRosterUnit *unit = roster_unit (roster, i);
    const char *men = strchr (words[i], '/');

    g_assert_cmpint (unit->guessed & ORBAT_GUESSED_POINTS ? 0 : unit->points, ==,
                     to_int (words[i]));
    if (men != NULL)
      g_assert_cmpint (unit->men, ==, to_int (men + 1));
  }
  g_assert_cmpuint (roster->units->len, ==, i);
  g_assert_cmpint (roster->stated_total, ==,
                   words[i] != NULL ? to_int (words[i + 1]) : ORBAT_NO_PRICE);
}

/* In lists.txt, each list follows a line "=== name: what it should give". */
static void
test_players_lists (void)
{
  g_autofree char *all = load ("lists.txt");
  g_auto (GStrv) lists = g_strsplit (all, "=== ", -1);

  g_assert_cmpuint (g_strv_length (lists), >, 15);
  for (guint i = 1; lists[i] != NULL; i++) {
    char *text = strchr (lists[i], '\n');

    *text++ = '\0';
    g_test_message ("%s", lists[i]);
    assert_list (text, strchr (lists[i], ':') + 2);
  }
}

/* Otherwise the army list's price would be added, and spoil a total that the player got right. */
static void
test_total_shows_a_unit_is_free (void)
{
  g_autoptr (OrbatRoster) unpaid =
    read_text ("Lieutenant 50\nForward Observer\nPIAT 40\nTotal 90\n");
  g_autoptr (OrbatRoster) paid =
    read_text ("Lieutenant 50\nForward Observer\nPIAT 40\nTotal 190\n");

  g_assert_false (roster_unit (unpaid, 1)->guessed & ORBAT_GUESSED_POINTS);
  g_assert_cmpint (orbat_roster_get_total (unpaid), ==, 90);
  g_assert_true (roster_unit (paid, 1)->guessed & ORBAT_GUESSED_POINTS);
}

/* A letter to a line: Unit, Part, Heading, Total or Left out, with the indices of its units. */
static void
assert_lines (const char *text, const char *expected)
{
  g_autoptr (OrbatRoster) roster = read_text (text);
  g_autoptr (GString) roles = g_string_new (NULL);

  for (guint i = 0; i < roster->lines->len; i++) {
    const OrbatRosterLine *line = &g_array_index (roster->lines, OrbatRosterLine, i);

    g_string_append_printf (roles, "%s%c", i > 0 ? " " : "", "-UPHTL"[line->role]);
    for (guint j = line->first_unit; j < line->first_unit + line->n_units; j++) {
      g_string_append_printf (roles, "%u", j);
      if (line->role == ORBAT_LINE_UNIT)
        g_assert_cmpint (roster_unit (roster, j)->line, ==, i + 1);
    }
  }
  g_assert_cmpstr (roles->str, ==, expected);
}

static void
test_every_line_is_accounted_for (void)
{
  assert_lines (
    "Sam — Today at 18:42\nMy army\n\nLt 50, Sniper 50\n2x Rifle squad 100 each\n- LMG\n"
    "Total 300\nthanks!\n",
    "L H - U01 U23 P23 T L");
  assert_lines ("++ Platoon [80pts] ++\nTheatre Selector: Bulge\nSquad [70pts]: Regular\n"
                ". 7x Soldier\nPoints Adjuster [10pts]\n++ Total: [80pts] ++\nCreated with it",
                "H L U0 P0 P0 T L");
}

/* @words are in the only warning, or NULL if there is none. */
static void
assert_warns (const char *text, const char *words)
{
  g_autoptr (OrbatRoster) roster = read_text (text);

  g_test_message ("%s", text);
  g_assert_cmpuint (roster->warnings->len, ==, words != NULL);
  if (words != NULL)
    assert_contains ((char *) roster->warnings->pdata[0], words);
}

static void
test_nothing_doubtful_passes_in_silence (void)
{
  assert_warns ("Lt 50\nSniper 50\nTotal 110", "add up to 100, but");
  assert_warns ("Green Company 120 pts\nLt 50\nSniper 50", "add up to 100, but");
  assert_warns ("2x Rifle squad 100\nSniper 50\nTotal 150", NULL);
  assert_warns ("2x Rifle squad 100\nSniper 50", "Line 1: the points of “Rifle squad” are shared");
  assert_warns ("Rifle squad 100\n- LMG 20", "Line 1: the options of “Rifle squad” are added");
  assert_warns ("Lt 50\nSniper 50\nSubtotal 90\nSherman 195\nTotal 295", "Line 3 gives 90 points");
  assert_warns ("Lt 50\nI have 15 pts left", "Line 2, “I have 15 pts left”");
  assert_warns ("Lt 50\nSherman", "Line 2 gives no points");
  assert_warns ("Sam — Today at 18:42\nLt 50\nthanks!", NULL);
}

static void
test_a_line_gives_quality_and_options (void)
{
  g_autoptr (OrbatRoster) roster =
    read_text ("Rifle squad (10 men, vet, NCO w/ SMG, 2 LMGs, Panzerfaust x3) - 188");
  const OrbatRosterUnit *unit = roster_unit (roster, 0);

  g_assert_cmpstr (unit->name, ==, "Rifle squad");
  g_assert_cmpint (unit->quality, ==, ORBAT_VETERAN);
  g_assert_cmpuint (unit->equipment->len, ==, 3);
  g_assert_cmpstr (unit->equipment->pdata[0], ==, "SMG");
  g_assert_cmpstr (unit->equipment->pdata[1], ==, "2 × LMGs");
  g_assert_cmpstr (unit->equipment->pdata[2], ==, "3 × Panzerfaust");
}

static void
test_easy_army_names_are_decoded (void)
{
  g_autofree char *text = load ("cases/easy-army-weapon-rows.json");
  g_autoptr (OrbatRoster) roster = read_text (text);

  g_assert_cmpstr (roster->name, ==, "Otto's Jäger & Co");
}

#define PICK(rand, choices) ((choices)[g_rand_int_range (rand, 0, G_N_ELEMENTS (choices))])

typedef struct {
  const char *name;
  int count;
  int men; /* Or 0. */
  OrbatQuality quality;
  int points;
} Written;

static Written
make_unit (GRand *rand)
{
  static const char *const squads[] = { "Rifle squad", "Grenadiers", "2nd Section", "SMG squad" };
  static const char *const others[] = {
    "Sherman 75mm", "Panzer IV H", "Sd.Kfz 251/1", "M3A1 Stuart",  "3 inch mortar", "Pak 40",
    "T-34/85",      "1st Lt",      "25 pdr",       ".50 cal team", "MMG team",      "SU-76",
  };
  gboolean squad = g_rand_boolean (rand);
  Written unit = { squad ? PICK (rand, squads) : PICK (rand, others) };

  unit.count = g_rand_boolean (rand) ? 1 : g_rand_int_range (rand, 1, 4);
  unit.men = squad ? g_rand_int_range (rand, 5, 13) : 0;
  unit.quality = g_rand_int_range (rand, 0, ORBAT_N_QUALITIES);
  unit.points = g_rand_int_range (rand, 35, 240);
  return unit;
}

/* The capitals stand for its Name, Men, Quality and Points. */
static void
write_unit (GString *text, const Written *unit, const char *layout, const char *points)
{
  static const char *const qualities[] = { "inexp", "Regular", "vet" };

  for (const char *c = layout; *c != '\0'; c++) {
    if (*c == 'N' && unit->count > 1)
      g_string_append_printf (text, "%dx ", unit->count);
    if (*c == 'N')
      g_string_append (text, unit->name);
    else if (*c == 'M' && unit->men > 0)
      g_string_append_printf (text, "%d men", unit->men);
    else if (*c == 'Q')
      g_string_append (text, qualities[unit->quality]);
    else if (*c == 'P')
      g_string_append_printf (text, "%d%s%s", unit->points, points, unit->count > 1 ? " each" : "");
    else if (*c != 'M')
      g_string_append_c (text, *c);
  }
}

static void
test_random_forces_are_read_back (void)
{
  static const char *const layouts[] = {
    "N, M, Q, P\n",   "N (Q, M) P\n",  "- N - Q - M - P\n",   "P - N, Q M\n",       "N\tM\tQ\tP\n",
    "N [P] Q, M\n",   "N\nQ M\nP\n\n", "| N | Q | M | P |\n", "* **N** P\n  M Q\n", "N (Q M) P, ",
    "N: M Q = P\r\n", "N Q M ... P\n", "• N — P (M Q)\n",
  };
  static const char *const points[] = { "", "pts", " pts", " points" };
  static const char *const totals[] = { "", "\nTotal: ", "\n9 dice, total " };
  static const char *const titles[] = { "", "My army\n", "Sam — Today at 18:42\n" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (13);

  for (int round = 0; round < 400; round++) {
    g_autoptr (GString) text = g_string_new (PICK (rand, titles));
    g_autoptr (GArray) force = g_array_new (FALSE, FALSE, sizeof (Written));
    g_autoptr (OrbatRoster) roster = NULL;
    const char *layout = PICK (rand, layouts);
    const char *suffix = PICK (rand, points);
    const char *total = PICK (rand, totals);
    int sum = 0;

    for (int n = g_rand_int_range (rand, 2, 9); n > 0; n--) {
      Written unit = make_unit (rand);

      write_unit (text, &unit, layout, suffix);
      sum += unit.count * unit.points;
      for (int i = 0; i < unit.count; i++)
        g_array_append_val (force, unit);
    }
    if (*total != '\0')
      g_string_append_printf (text, "%s%d", total, sum);

    roster = read_text (text->str);
    if (roster->units->len != force->len || orbat_roster_get_total (roster) != sum)
      g_error ("This is misread:\n%s", text->str);
    g_assert_cmpint (roster->stated_total, ==, *total != '\0' ? sum : ORBAT_NO_PRICE);
    for (guint i = 0; i < force->len; i++) {
      const Written *written = &g_array_index (force, Written, i);
      const OrbatRosterUnit *unit = roster_unit (roster, i);

      if (!g_str_has_prefix (written->name, unit->name) ||
          strlen (unit->name) + 1 < strlen (written->name) || unit->points != written->points ||
          unit->quality != written->quality || (written->men > 0 && unit->men != written->men))
        g_error ("Unit %u, “%s”, is misread in:\n%s", i + 1, unit->name, text->str);
    }
  }
}

void
add_typed_tests (void)
{
  ADD_TEST ("/typed", test_cases);
  ADD_TEST ("/typed", test_players_lists);
  ADD_TEST ("/typed", test_total_shows_a_unit_is_free);
  ADD_TEST ("/typed", test_every_line_is_accounted_for);
  ADD_TEST ("/typed", test_nothing_doubtful_passes_in_silence);
  ADD_TEST ("/typed", test_a_line_gives_quality_and_options);
  ADD_TEST ("/typed", test_easy_army_names_are_decoded);
  ADD_TEST ("/typed", test_random_forces_are_read_back);
}
