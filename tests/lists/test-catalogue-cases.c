/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/import/catalogue/words.h"
#include "core/import/list-import.h"
#include "tests/support/desk.h"

/* Each file in catalogues/ is a small likeness of a way in which the community writes its units. */

static OrbatCatalogue *
import (const char *name, GError **error)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "lists", "catalogues", name, NULL);

  return orbat_list_import (path, NULL, NULL, NULL, error);
}

static OrbatCatalogue *
convert (const char *name)
{
  g_autoptr (GError) error = NULL;
  OrbatCatalogue *catalogue = import (name, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (catalogue->skipped->len, ==, 0);
  return catalogue;
}

static void
assert_refused (const char *name, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (import (name, &error));
  assert_contains (error->message, words);
}

/* The entry called @type, which must have this price. */
static const OrbatProfile *
find (const OrbatCatalogue *catalogue, const char *type, OrbatQuality quality, int price)
{
  const OrbatProfile *profile = orbat_army_list_find (catalogue->list, type);

  g_assert_nonnull (profile);
  g_assert_cmpint (orbat_profile_get_price (profile, 0, quality), ==, price);
  return profile;
}

static int
count_weapons (const OrbatProfile *profile, const char *name)
{
  for (guint i = 0; i < profile->weapons->len; i++) {
    const OrbatWeapon *weapon = profile->weapons->pdata[i];

    if (g_str_equal (weapon->name, name))
      return weapon->count > 0 ? weapon->count : profile->men;
  }
  return 0;
}

static void
test_a_cheap_single_man_is_not_the_plain_man (void)
{
  g_autoptr (OrbatCatalogue) catalogue = convert ("cheap-single-man.cat");
  const OrbatProfile *section = find (catalogue, "Line section", ORBAT_REGULAR, 50);

  g_assert_cmpint (section->men, ==, 5);
  g_assert_cmpint (section->max_men, ==, 11);
  g_assert_cmpint (section->man_price[ORBAT_REGULAR], ==, 10);
  g_assert_cmpint (orbat_profile_find_option (section, "Regular Soldier (loader)")->points, ==, -3);
}

static void
test_squads_in_an_optional_group_are_entries (void)
{
  g_autoptr (OrbatCatalogue) catalogue = convert ("variants-in-optional-group.cat");

  g_assert_cmpuint (catalogue->list->entries->len, ==, 3);
  find (catalogue, "Hill section", ORBAT_VETERAN, 65);
  find (catalogue, "Hill raiders", ORBAT_VETERAN, 80);
}

static void
test_a_rating_may_be_an_entry (void)
{
  g_autoptr (OrbatCatalogue) catalogue = convert ("rating-is-an-entry.cat");

  find (catalogue, "Horse section", ORBAT_REGULAR, 50);
  g_assert_cmpint (find (catalogue, "Horse section", ORBAT_VETERAN, 65)->max_men, ==, 10);
}

static void
test_a_vehicle_starts_as_its_default_variant (void)
{
  g_autoptr (OrbatCatalogue) catalogue = convert ("default-variant.cat");
  const OrbatProfile *car = find (catalogue, "Scout car", ORBAT_REGULAR, 100);

  g_assert_cmpint (count_weapons (car, "Light autocannon"), ==, 1);
  g_assert_cmpint (count_weapons (car, "MMG"), ==, 1);
  g_assert_cmpstr (orbat_profile_find_option (car, "Radio version")->replaces, ==,
                   "Light autocannon");
}

static void
test_a_name_may_count_its_weapons (void)
{
  g_autoptr (OrbatCatalogue) catalogue = convert ("count-in-weapon-name.cat");

  g_assert_cmpint (
    count_weapons (find (catalogue, "Flak wagon", ORBAT_REGULAR, 120), "Light autocannon"), ==, 4);
  g_assert_cmpint (cat_count_weapons ("Turret-mounted 4 HMG"), ==, 4);
  g_assert_cmpint (cat_count_weapons ("3x MMG"), ==, 3);
  g_assert_cmpint (cat_count_weapons ("MMG (x2)"), ==, 2);
  g_assert_cmpint (cat_count_weapons ("Twin heavy autocannon"), ==, 2);
}

static void
test_a_calibre_or_a_mark_is_no_count (void)
{
  static const char *const names[] = { "6 pdr",
                                       "Turret-mounted 2 pounder",
                                       "3 inch mortar",
                                       "20mm cannon",
                                       "8.8cm rocket",
                                       "Type 4 gun",
                                       "2 1/2 Ton Truck",
                                       "Dual-purpose gun",
                                       "2 men may have an SMG",
                                       "" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_cmpint (cat_count_weapons (names[i]), ==, 1);
}

static void
test_compulsory_upgrades_arm_the_men (void)
{
  g_autoptr (OrbatCatalogue) catalogue = convert ("compulsory-upgrades.cat");
  const OrbatProfile *squad = find (catalogue, "Storm squad", ORBAT_REGULAR, 75);
  const OrbatOption *more = orbat_profile_find_option (squad, "Assault rifle");

  g_assert_cmpint (count_weapons (squad, "Assault rifle"), ==, 5);
  g_assert_cmpint (count_weapons (squad, "Rifle"), ==, 0);
  g_assert_cmpint (more->points, ==, 5);
  g_assert_cmpint (more->max, ==, 5);
  g_assert_cmpstr (more->weapon->name, ==, "Assault rifle");
  g_assert_cmpstr (more->replaces, ==, "");
}

static void
test_a_medic_and_an_ambulance_are_two_entries (void)
{
  g_autoptr (OrbatCatalogue) catalogue = convert ("medic-or-ambulance.cat");
  g_autoptr (GPtrArray) notes = orbat_catalogue_group_notes (catalogue, catalogue->warnings);

  g_assert_cmpuint (catalogue->list->entries->len, ==, 2);
  g_assert_cmpint (find (catalogue, "Medic", ORBAT_VETERAN, 30)->kind, ==, ORBAT_KIND_MEDIC);
  g_assert_cmpint (find (catalogue, "Field Ambulance", ORBAT_REGULAR, 50)->damage, ==, 6);

  /* Both are warned of for one reason. */
  g_assert_cmpuint (notes->len, ==, 1);
  g_assert_cmpuint (((OrbatCatalogueNote *) notes->pdata[0])->names->len, ==, 2);
}

static void
test_damage_may_be_called_armour (void)
{
  g_autoptr (OrbatCatalogue) catalogue = convert ("damage-called-armour.cat");
  const OrbatProfile *car = find (catalogue, "Scout car", ORBAT_REGULAR, 100);

  g_assert_cmpint (car->kind, ==, ORBAT_KIND_ARMOURED);
  g_assert_cmpint (car->damage, ==, 7);
  g_assert_true (orbat_profile_has_rule (car, "Wheeled"));
}

static void
test_a_linked_library_gives_its_squad (void)
{
  g_autoptr (OrbatCatalogue) catalogue = convert ("uses-library.cat");

  find (catalogue, "Shared squad", ORBAT_REGULAR, 50);
  g_assert_cmpuint (catalogue->list->entries->len, ==, 2);
  assert_refused ("library.cat", "This is a library");
}

static void
test_the_old_format_is_named (void)
{
  assert_refused ("old/battlescribe-1.cat", "old format of BattleScribe 1");
}

static void
test_new_recruit_conditions_hold_or_are_warned_of (void)
{
  g_autoptr (OrbatCatalogue) catalogue = convert ("new-recruit/conditions.cat");

  g_assert_false (find (catalogue, "NotGroup(want50) Regular Squad", ORBAT_REGULAR, 50)->estimate);
  g_assert_false (find (catalogue, "Ancestor(want65) Regular Squad", ORBAT_REGULAR, 65)->estimate);
  g_assert_false (
    find (catalogue, "PrimaryCatalogue(want60) Regular Squad", ORBAT_REGULAR, 60)->estimate);
  g_assert_false (find (catalogue, "UnitScope(want60) Regular Squad", ORBAT_REGULAR, 60)->estimate);
  g_assert_true (
    orbat_army_list_find (catalogue->list, "Affects(want100) Regular Squad")->estimate);
  g_assert_cmpuint (catalogue->warnings->len, ==, 2);
  assert_contains ((char *) catalogue->warnings->pdata[0],
                   "Affects(want100) Regular Squad: It uses “affects”");
  assert_contains ((char *) catalogue->warnings->pdata[1], "LocalGroup Regular Squad: It uses");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/catalogue-cases", test_a_cheap_single_man_is_not_the_plain_man);
  ADD_TEST ("/catalogue-cases", test_squads_in_an_optional_group_are_entries);
  ADD_TEST ("/catalogue-cases", test_a_rating_may_be_an_entry);
  ADD_TEST ("/catalogue-cases", test_a_vehicle_starts_as_its_default_variant);
  ADD_TEST ("/catalogue-cases", test_a_name_may_count_its_weapons);
  ADD_TEST ("/catalogue-cases", test_a_calibre_or_a_mark_is_no_count);
  ADD_TEST ("/catalogue-cases", test_compulsory_upgrades_arm_the_men);
  ADD_TEST ("/catalogue-cases", test_a_medic_and_an_ambulance_are_two_entries);
  ADD_TEST ("/catalogue-cases", test_damage_may_be_called_armour);
  ADD_TEST ("/catalogue-cases", test_a_linked_library_gives_its_squad);
  ADD_TEST ("/catalogue-cases", test_the_old_format_is_named);
  ADD_TEST ("/catalogue-cases", test_new_recruit_conditions_hold_or_are_warned_of);
  return g_test_run ();
}
