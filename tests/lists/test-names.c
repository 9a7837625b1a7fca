/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What players call things, from the lookup to a unit in a force. */

#include "core/import/roster/match.h"
#include "core/lists/library.h"
#include "core/lists/names.h"
#include "tests/support/story.h"

/* Each case is what was typed and what it means, with ? if that is doubtful. */
static void
assert_found (const char *list, const char *const (*cases)[2], guint n_cases)
{
  g_autoptr (OrbatFinder) finder = orbat_finder_new (orbat_library_find_list (list)->entries, "");

  for (guint i = 0; i < n_cases; i++) {
    g_autoptr (GArray) found = orbat_finder_find (finder, cases[i][0]);
    g_autofree char *title = g_strdup ("");

    if (found->len > 0) {
      const OrbatFound *first = &g_array_index (found, OrbatFound, 0);
      OrbatCandidate candidate = { (OrbatProfile *) first->entry, first->rank };

      g_free (title);
      title = g_strconcat (orbat_candidate_get_title (&candidate), first->sure ? "" : "?", NULL);
    }
    if (!g_str_equal (title, cases[i][1]))
      g_test_fail_printf ("“%s” is “%s”, not “%s”", cases[i][0], title, cases[i][1]);
    if (!g_str_equal (title, cases[i][1]))
      g_printerr ("%s -> %s\n", cases[i][0], title);
  }
}

static void
test_second_edition (void)
{
  static const char *const cases[][2] = {
    { "Lt", "Second Lieutenant" },
    { "1st Lt. Smith", "First Lieutenant" },
    { "Oberleutnant", "First Lieutenant" },
    { "FOO", "Artillery observer" },
    { "Forward air observer", "Air observer" },
    { "Grenadiers", "Rifle squad" },
    { "2nd Section", "Rifle squad" },
    { "Tiger squad", "Rifle squad" },
    { "Fallschirmjager squad", "Paratroop squad" },
    { "Paratroop rifle squad", "Paratroop squad" },
    { "Airborne PIAT team", "PIAT" },
    { "Vickers MMG", "Medium machine gun" },
    { "MG 42 team", "Medium machine gun" },
    { "Mortar section", "Medium mortar" },
    { "Lt mortar", "Light mortar" },
    { "2\" mortar", "Light mortar" },
    { "6 pounder AT gun", "Medium anti-tank gun" },
    { "25pdr", "Light howitzer" },
    { "Pak40", "Heavy anti-tank gun" },
    { "SdKfz 251/1 Hanomag", "Half-track" },
    { "Bren carrier", "Carrier" },
    { "Truck with MMG", "Truck" },
    { "Pz.Kpfw. IV Ausf. H", "Medium tank, heavy gun" },
    { "Panzer 4", "Medium tank, heavy gun" },
    { "M4 Sherman", "Medium tank" },
    { "Sherman Firefly", "Medium tank, super-heavy gun" },
    { "T34", "Medium tank" },
    { "T-34/85 medium tank", "Medium tank, heavy gun" },
    { "Tiger I", "Heavy tank" },
    { "StuG III", "Tank destroyer, enclosed" },
    { "M10 tank destroyer", "Tank destroyer" },
    { "Chi-Ha", "Light tank, light gun" },
    { "Cromwel", "Medium tank?" },
    { "Katyusha", "Self-propelled howitzer?" },
    { "Bagpiper", "" },
    { "", "" },
  };

  assert_found ("generic-2e", cases, G_N_ELEMENTS (cases));
}

static void
test_third_edition (void)
{
  static const char *const cases[][2] = {
    { "2nd Lt", "Platoon Commander" }, { "Hauptmann", "Company Commander" },
    { "StuG III", "Tank destroyer" },  { "Hellcat", "Tank destroyer, open-topped" },
    { "Cromwell", "Medium tank" },     { "17 pdr", "Super-heavy anti-tank gun" },
  };

  assert_found ("generic-3e", cases, G_N_ELEMENTS (cases));
}

static void
test_search (void)
{
  const OrbatArmyList *list = orbat_library_find_list ("generic-2e");

  g_assert_cmpint (orbat_names_rate (orbat_army_list_find (list, "Half-track"), "hanomag"), ==, 2);
  g_assert_cmpint (orbat_names_rate (orbat_army_list_find (list, "Half-track"), "hano"), ==, 1);
  g_assert_cmpint (orbat_names_rate (orbat_army_list_find (list, "Truck"), "hano"), ==, 0);
}

static Story *
import_for_blue (const char *text)
{
  Story *story = story_new_with_forces ();
  g_autoptr (OrbatRoster) roster = orbat_roster_read_text (text, NULL);
  g_autoptr (GPtrArray) actions = NULL;

  orbat_roster_match (roster, story->campaign, story_force (story, "Blue"));
  actions = orbat_roster_to_actions (roster, story->campaign, story_force (story, "Blue"),
                                     ORBAT_QUALITY_ACCEPT, ORBAT_SUPPLY_GRANT, NULL);
  for (guint i = 0; i < actions->len; i++)
    story_apply (story, actions->pdata[i]);
  return story;
}

static void
assert_weapons (Story *story, const char *name, const char *expected)
{
  g_autoptr (GArray) weapons = orbat_unit_list_weapons (story_unit (story, name));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < weapons->len; i++)
    g_string_append_printf (text, "%s%d %s", i > 0 ? ", " : "",
                            g_array_index (weapons, OrbatWeapon, i).count,
                            g_array_index (weapons, OrbatWeapon, i).name);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_typed_units_are_real (void)
{
  g_autoptr (Story) story =
    import_for_blue ("Lieutenant 75 pts\n"
                     "PIAT team 40 pts\n"
                     "Cromwell 205 pts\n"
                     "Tetrarch 130 pts\n"
                     "Rifle section, 12 men, NCO with SMG, Bren, 2 x panzerfaust, 150 pts\n");

  g_assert_cmpstr (orbat_unit_get_rank_name (story_unit (story, "Lieutenant")), ==,
                   "First Lieutenant");
  assert_weapons (story, "PIAT team", "1 PIAT");
  assert_weapons (story, "Cromwell", "1 Medium anti-tank gun, 2 Vehicle MMG");
  g_assert_cmpint (story_unit (story, "Cromwell")->profile->damage, ==, 9);
  g_assert_cmpint (story_cost (story, "Cromwell"), ==, 205);
  g_assert_cmpstr (story_unit (story, "Tetrarch")->profile->type, ==, "Tetrarch");
  g_assert_cmpint (story_unit (story, "Rifle section")->men, ==, 12);
  g_assert_cmpint (story_cost (story, "Rifle section"), ==, 150);
  assert_weapons (story, "Rifle section", "10 Rifle, 1 SMG, 1 LMG, 2 Panzerfaust");

  /* A veteran rifleman costs 3 more, and a veteran medium tank 39. */
  story_do (story,
            "'do': 'adjust', 'force': 'Blue', 'unit': 'Rifle section', 'xp': 30, 'reason': 'x'");
  story_do (story, "'do': 'adjust', 'force': 'Blue', 'supply': 200, 'reason': 'x'");
  story_do (story, "'do': 'promote', 'force': 'Blue', 'unit': 'Rifle section'");
  g_assert_cmpint (story_cost (story, "Rifle section"), ==, 150 + 12 * 3);
  story_do (story, "'do': 'rearm', 'force': 'Blue', 'unit': 'Rifle section', "
                   "'equipment': [{'option': 'lmg', 'count': 2}]");
  assert_weapons (story, "Rifle section", "10 Rifle, 2 LMG");
}

static void
test_the_organiser_chooses (void)
{
  g_autoptr (OrbatRoster) roster = orbat_roster_read_text ("Sherman 200 pts", NULL);
  OrbatRosterUnit *unit = roster->units->pdata[0];
  guint n_likely;
  g_autoptr (GPtrArray) candidates = orbat_roster_unit_list_candidates (unit, &n_likely);

  g_assert_cmpint (orbat_roster_unit_get_list_price (unit), ==, 195);
  g_assert_cmpuint (n_likely, ==, 2);
  orbat_roster_unit_choose (unit, candidates->pdata[1]);
  orbat_roster_match (roster, NULL, NULL);
  g_assert_cmpint (orbat_roster_unit_get_list_price (unit), ==, 235);
  orbat_roster_unit_choose (unit, NULL);
  g_assert_null (orbat_roster_unit_get_match (unit));
  g_assert_cmpint (unit->points, ==, 200);
}

static void
test_custom_units_stay_in_their_nation (void)
{
  g_autoptr (Story) story = import_for_blue ("Bagpiper 10 pts");
  g_autoptr (GPtrArray) allied = NULL;
  g_autoptr (GPtrArray) enemy = NULL;

  story_add_force (story, "Green", "British");
  allied = orbat_library_list_used (story->campaign, story_force (story, "Green"));
  enemy = orbat_library_list_used (story->campaign, story_force (story, "Red"));
  g_assert_cmpuint (allied->len, ==, 1);
  g_assert_cmpuint (enemy->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/names", test_second_edition);
  ADD_TEST ("/names", test_third_edition);
  ADD_TEST ("/names", test_search);
  ADD_TEST ("/names", test_typed_units_are_real);
  ADD_TEST ("/names", test_the_organiser_chooses);
  ADD_TEST ("/names", test_custom_units_stay_in_their_nation);
  return g_test_run ();
}
