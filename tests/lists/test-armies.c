/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/library.h"
#include "core/lists/selector-reader.h"
#include "core/output/sheets/sheet.h"
#include "tests/support/story.h"

/* The built-in lists. Every price here is worked from the figures of their sources. */

#define REFUSED (-1)

static const char *const armies[][2] = {
  { "great-war-british", "Great Britain" },
  { "great-war-german", "Germany" },
  { "great-war-american", "United States" },
  { "great-war-french", "France" },
};

/* A rich force for each Great War list, named after it. */
static Story *
front_new (void)
{
  Story *story = story_new ();

  story_set (story, "start-supply", "9000");
  for (guint i = 0; i < G_N_ELEMENTS (armies); i++)
    story_add_force (story, armies[i][0], armies[i][1]);
  return story;
}

/* "lewis, 2 shotgun" as the members of an equipment list. */
static char *
equip (const char *options)
{
  g_auto (GStrv) each = g_strsplit (options, ", ", -1);
  GString *lines = g_string_new (NULL);

  for (int i = 0; each[i]; i++) {
    char *id;
    int count = (int) g_ascii_strtoll (each[i], &id, 10);

    g_string_append_printf (lines, "%s{'option': '%s', 'count': %d}", i ? ", " : "", g_strchug (id),
                            MAX (count, 1));
  }
  return g_string_free (lines, FALSE);
}

static char *
purchase (const char *army, const char *type, int men, const char *options)
{
  g_autofree char *lines = equip (options);

  return g_strdup_printf ("'do': 'add-unit', 'force': 'great-war-%s', 'list': 'great-war-%s', "
                          "'type': '%s', 'men': %d, 'equipment': [%s]",
                          army, army, type, men, lines);
}

static void
test_great_war_options_follow_their_rules (void)
{
  /* clang-format off */
  static const struct {
    const char *army, *type;
    int men;
    const char *options;
    int cost;
    const char *reason;
  } cases[] = {
    { "british", "Medic", 3, "", 30 + 2 * 13 },
    { "british", "Scout section", 10, "", 140 },
    { "british", "Scout section", 11, "", REFUSED, "5 to 10" },
    { "british", "Assault party", 10, "", 160 },
    { "british", "Infantry section", 5, "lewis, rifle-grenade", 35 + 30 },
    { "british", "Infantry section", 10, "2 lewis", REFUSED, "at most 1" },
    { "british", "Infantry section", 9, "lewis, second-lewis", REFUSED, "10 men" },
    { "british", "Infantry section", 9, "rifle-grenade, second-rifle-grenade", REFUSED, "10 men" },
    { "british", "Infantry section", 10, "second-lewis", REFUSED, "only with" },
    { "british", "Infantry section", 10, "lewis, second-lewis, rifle-grenade, second-rifle-grenade", 70 + 60 },
    { "british", "Stokes mortar", 3, "spotter", 35 + 10 },
    { "british", "Heavy mortar", 4, "2 spotter", REFUSED, "at most 1" },

    { "german", "Infantry squad", 9, "rifle-grenade", REFUSED, "10 men" },
    { "german", "Infantry squad", 10, "mg08-15, rifle-grenade", 70 + 30 },
    { "german", "Infantry squad", 10, "mg08-15, lewis", REFUSED, "at most 1" },
    { "german", "1917 assault squad", 10, "bergmann, 2 mg08-15, rifle-grenade", 140 + 3 + 40 + 10 },
    { "german", "1917 assault squad", 9, "rifle-grenade", REFUSED, "10 men" },
    { "german", "1917 assault squad", 5, "2 bergmann", REFUSED, "at most 1" },
    { "german", "1918 Stosstruppen squad", 6, "flamethrower", 96 + 33 },
    { "german", "1918 Stosstruppen squad", 10, "rifle-grenade", REFUSED, "cannot take" },
    { "german", "1918 Stosstruppen squad", 10, "flamethrower, mg08-15", REFUSED, "cannot be taken with" },
    { "german", "Elite stormtrooper squad", 5, "bergmann, mg08-15, lewis", 90 + 3 + 40 },
    { "german", "Elite stormtrooper squad", 10, "2 mg08-15, lewis", REFUSED, "at most 2" },

    { "american", "Officer", 1, "shotgun", REFUSED, "2 men" },
    { "american", "Officer", 2, "shotgun, second-shotgun", REFUSED, "3 men" },
    { "american", "Officer", 3, "shotgun, second-shotgun", 50 + 20 + 4 },
    { "american", "Infantry section", 5, "chauchat, rifle-grenade, 2 shotgun", 50 + 34 },
    { "american", "Infantry section", 10, "3 shotgun", REFUSED, "at most 2" },
    { "american", "Infantry section", 9, "chauchat, second-chauchat", REFUSED, "10 men" },
    { "american", "Marine section", 10, "chauchat, second-chauchat", 130 + 40 },
    { "american", "Assault party", 12, "", 192 },
    { "american", "Assault party", 12, "8 shotgun, 4 rifle-grenade", 192 + 16 + 40 },
    { "american", "Assault party", 12, "9 shotgun, 4 rifle-grenade", REFUSED, "13 × Rifle" },
    { "american", "Assault party", 12, "5 rifle-grenade", REFUSED, "at most 4" },
    { "american", "Cavalry troop", 6, "", 75 + 15 },

    { "french", "Officer", 1, "smg", REFUSED, "cannot take" },
    { "french", "Infantry squad", 5, "chauchat, 3 rifle-grenade", 50 + 50 },
    { "french", "Infantry squad", 10, "4 rifle-grenade", REFUSED, "at most 3" },
    { "french", "Infantry squad", 5, "2 bomber, bombers-grenade", 50 + 16 },
    { "french", "Infantry squad", 10, "bomber, 2 bombers-grenade", REFUSED, "at most 1" },
    { "french", "Infantry squad", 10, "chauchat, bomber", REFUSED, "cannot be taken with" },
    { "french", "Infantry squad", 10, "rifle-grenade, bombers-grenade", REFUSED, "cannot be taken with" },
    { "french", "Machine gun team", 3, "st-etienne", 35 - 5 },
    { "french", "Air observer", 1, "", REFUSED, "has no" },
  };
  /* clang-format on */
  g_autoptr (Story) story = front_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *action =
      purchase (cases[i].army, cases[i].type, cases[i].men, cases[i].options);

    g_test_message ("%s", action);
    if (cases[i].cost == REFUSED) {
      story_refuse_saying (story, cases[i].reason, "%s", action);
    } else {
      story_preview (story, "%s", action);
      g_assert_cmpint (story_effect (story, ORBAT_EFFECT_UNIT_JOINED)->points, ==, cases[i].cost);
    }
  }
}

static void
test_half_of_a_forces_machine_guns_may_be_captured (void)
{
  g_autoptr (Story) story = front_new ();
  g_autofree char *lewis = purchase ("german", "Infantry squad", 5, "lewis");
  g_autofree char *mg08 = purchase ("german", "Infantry squad", 5, "mg08-15");
  const char *rearm = "'do': 'rearm', 'force': 'great-war-german'";

  /* Half of one is none, of two one, and of three one. */
  story_refuse_saying (story, "MG08/15", "%s", lewis);
  story_do (story, "%s, 'unit': 'Own'", mg08);
  story_do (story, "%s, 'unit': 'Captured'", lewis);
  g_assert_cmpint (story_cost (story, "Captured"), ==, story_cost (story, "Own"));
  story_refuse_saying (story, "MG08/15", "%s", lewis);
  story_refuse_saying (story, "MG08/15", "%s, 'unit': 'Own', 'equipment': [{'option': 'lewis'}]",
                       rearm);
  story_refuse_saying (story, "MG08/15", "%s, 'unit': 'Own', 'equipment': []", rearm);

  /* A force that loses its MG08/15 keeps the Lewis gun, and its squad can still grow. */
  story_do (story, "'do': 'remove-unit', 'force': 'great-war-german', 'unit': 'Own'");
  story_do (story, "'do': 'add-men', 'force': 'great-war-german', 'unit': 'Captured', 'men': 1");
  story_do (story, "%s", mg08);
  story_refuse_saying (story, "MG08/15", "%s", lewis);
}

static void
test_only_the_prices_that_survive_are_not_estimates (void)
{
  static const char *const survivors[] = { "Medic", "Scout section", "Assault party", NULL };
  static const guint sizes[] = { 18, 21, 19, 15 };

  for (guint i = 0; i < G_N_ELEMENTS (armies); i++) {
    GPtrArray *entries = orbat_library_find_list (armies[i][0])->entries;

    g_assert_cmpuint (entries->len, ==, sizes[i]);
    for (guint j = 0; j < entries->len; j++) {
      const OrbatProfile *entry = entries->pdata[j];

      g_assert_cmpint (entry->estimate, ==, !g_strv_contains (survivors, entry->type));
    }
  }
}

static void
test_an_estimate_is_marked_on_paper (void)
{
  static const char *const types[] = { "Medic", "Whippet tank" };
  g_autoptr (Story) story = front_new ();

  for (guint i = 0; i < G_N_ELEMENTS (types); i++) {
    g_autofree char *action = purchase ("british", types[i], 1, "");
    g_autoptr (OrbatSheet) sheet = NULL;
    g_autofree char *text = NULL;

    story_do (story, "%s", action);
    sheet = orbat_sheet_new_roster (story->campaign, story_force (story, armies[0][0])->id);
    text = orbat_sheet_to_text (sheet);
    g_assert_cmpint (strstr (text, "price estimated") != NULL, ==, i == 1);
  }
}

/* The slots of @selector that @entry fits, with | between. */
static char *
list_slots (const OrbatSelector *selector, const OrbatProfile *entry)
{
  g_autoptr (OrbatUnit) unit = orbat_unit_new (entry);
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < selector->slots->len; i++) {
    const OrbatSlot *slot = selector->slots->pdata[i];

    if (orbat_unit_has_any_role (unit, entry->nation, slot->roles))
      g_string_append_printf (names, "%s%s", names->len ? "|" : "", slot->name);
  }
  return g_string_free (names, FALSE);
}

static OrbatSelectorSet *
read_selectors (void)
{
  g_autoptr (GBytes) xml = orbat_selector_set_dup_built_in ();

  return orbat_selector_set_read (xml, NULL);
}

static void
test_each_great_war_entry_has_one_slot_and_each_slot_an_entry (void)
{
  g_autoptr (OrbatSelectorSet) set = read_selectors ();

  for (guint i = 0; i < G_N_ELEMENTS (armies); i++) {
    const OrbatSelector *selector = orbat_selector_set_find (set, armies[i][0]);
    GPtrArray *entries = orbat_library_find_list (armies[i][0])->entries;
    g_autoptr (GHashTable) filled = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

    for (guint j = 0; j < entries->len; j++) {
      char *slots = list_slots (selector, entries->pdata[j]);

      g_test_message ("%s: %s", ((OrbatProfile *) entries->pdata[j])->type, slots);
      g_assert_cmpstr (slots, !=, "");
      g_assert_null (strchr (slots, '|'));
      g_hash_table_add (filled, slots);
    }
    /* The officer fills one more slot, at a higher rank. */
    g_assert_cmpuint (g_hash_table_size (filled) + 1, ==, selector->slots->len);
  }
}

static void
test_each_third_edition_entry_fits_a_platoon (void)
{
  g_autoptr (OrbatSelectorSet) set = read_selectors ();
  g_autoptr (GPtrArray) selectors = orbat_selector_set_list (set, ORBAT_EDITION_THIRD, "Finland");
  GPtrArray *entries = orbat_library_find_list ("generic-3e")->entries;

  for (guint i = 0; i < entries->len; i++) {
    gboolean fits = FALSE;

    for (guint j = 0; j < selectors->len; j++) {
      g_autofree char *slots = list_slots (selectors->pdata[j], entries->pdata[i]);

      fits |= *slots != '\0';
    }
    g_test_message ("%s", ((OrbatProfile *) entries->pdata[i])->type);
    g_assert_true (fits);
  }
}

static void
test_any_nation_buys_landing_craft (void)
{
  static const char *const qualities[] = { "inexperienced", "regular", "veteran" };
  static const int with_hmgs[] = { 120, 145, 170 };
  g_autoptr (OrbatSelectorSet) set = read_selectors ();
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (GArray) weapons = NULL;

  story_set (story, "start-quality", "any");
  for (guint i = 0; i < G_N_ELEMENTS (qualities); i++) {
    story_do (
      story,
      "'do': 'add-unit', 'force': 'Red', 'unit': '%s', 'quality': '%s', 'list': 'landing-craft', "
      "'type': 'Mechanised landing craft', 'equipment': [{'option': 'hmgs'}]",
      qualities[i], qualities[i]);
    g_assert_cmpint (story_cost (story, qualities[i]), ==, with_hmgs[i]);
  }
  story_do (story, "'do': 'add-unit', 'force': 'Blue', 'unit': 'Boat', 'list': 'landing-craft', "
                   "'type': 'Personnel landing craft'");
  g_assert_cmpint (story_cost (story, "Boat"), ==, 40);
  assert_contains (orbat_selector_set_find_craft (set, story_unit (story, "Boat"))->limit,
                   "36 men");
  assert_contains (orbat_selector_set_find_craft (set, story_unit (story, "veteran"))->limit,
                   "100 men");

  weapons = orbat_unit_list_weapons (story_unit (story, "veteran"));
  g_assert_cmpuint (weapons->len, ==, 1);
  g_assert_cmpstr (g_array_index (weapons, OrbatWeapon, 0).name, ==, "Vehicle HMG");
  g_assert_cmpint (g_array_index (weapons, OrbatWeapon, 0).count, ==, 2);
}

static void
test_the_third_edition_has_its_own_prices_and_weapons (void)
{
  const OrbatArmyList *list = orbat_library_find_list ("generic-3e");
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story, "'do': 'add-unit', 'force': 'Red', 'unit': 'A', 'list': 'generic-3e', 'type': "
                   "'Rifle squad', 'men': 8, 'equipment': [{'option': 'lmg'}, {'option': 'smg'}]");
  story_do (story, "'do': 'add-unit', 'force': 'Red', 'unit': 'B', 'list': 'generic-3e', 'type': "
                   "'Officer', 'equipment': [{'option': 'pistol'}]");
  g_assert_cmpint (story_cost (story, "A"), ==, 8 * 7 + 15 + 4);
  g_assert_cmpint (story_cost (story, "B"), ==, 21 - 1);
  g_assert_cmpstr (orbat_army_list_find_weapon (list, "MMG")->shots, ==, "6");
  g_assert_cmpstr (orbat_army_list_find_weapon (list, "Vehicle MMG")->shots, ==, "3");
}

static const char *
list_of (Story *story, const char *force)
{
  return orbat_library_get_force_list (story->campaign, story_force (story, force))->id;
}

static void
test_a_forces_list_follows_the_edition_until_it_chooses (void)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_add_force (story, "Doughboys", "USA");
  story_add_force (story, "Alpini", "Italy");
  g_assert_cmpstr (list_of (story, "Red"), ==, "generic-2e");
  story_set (story, "edition", "third");
  g_assert_cmpstr (list_of (story, "Red"), ==, "generic-3e");
  story_set (story, "edition", "great-war");
  g_assert_cmpstr (list_of (story, "Red"), ==, "great-war-german");
  g_assert_cmpstr (list_of (story, "Doughboys"), ==, "great-war-american");
  g_assert_cmpstr (list_of (story, "Alpini"), ==, "generic-2e");

  story_do (story, "'do': 'edit-force', 'force': 'Red', 'list': 'generic-3e'");
  g_assert_cmpstr (list_of (story, "Red"), ==, "generic-3e");
  story_do (story, "'do': 'edit-force', 'force': 'Red', 'list': 'on-another-computer'");
  g_assert_cmpstr (list_of (story, "Red"), ==, "great-war-german");
  story_refuse_saying (
    story, "another nation",
    "'do': 'add-unit', 'force': 'Red', 'list': 'great-war-french', 'type': 'Medic'");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/lists/armies", test_great_war_options_follow_their_rules);
  ADD_TEST ("/lists/armies", test_half_of_a_forces_machine_guns_may_be_captured);
  ADD_TEST ("/lists/armies", test_only_the_prices_that_survive_are_not_estimates);
  ADD_TEST ("/lists/armies", test_an_estimate_is_marked_on_paper);
  ADD_TEST ("/lists/armies", test_each_great_war_entry_has_one_slot_and_each_slot_an_entry);
  ADD_TEST ("/lists/armies", test_each_third_edition_entry_fits_a_platoon);
  ADD_TEST ("/lists/armies", test_any_nation_buys_landing_craft);
  ADD_TEST ("/lists/armies", test_the_third_edition_has_its_own_prices_and_weapons);
  ADD_TEST ("/lists/armies", test_a_forces_list_follows_the_edition_until_it_chooses);
  return g_test_run ();
}
