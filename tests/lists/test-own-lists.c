/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/import/catalogue/catalogue.h"
#include "core/lists/army-list-edits.h"
#include "core/lists/library.h"
#include "tests/support/story.h"

#include <glib/gstdio.h>

#define SLEDGE(id, price)                                                                          \
  "<army-list id='" id "' name='Ours'><entry type='Sledge' kind='team'>\n<price regular='" price   \
  "'/></entry></army-list>"

static char *
dup_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "orbat", "lists", name, NULL);
}

static void
write_file (const char *name, const char *text)
{
  g_autofree char *folder = dup_path (NULL);
  g_autofree char *path = dup_path (name);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  orbat_library_refresh ();
}

static OrbatProfile *
profile_new (const char *members)
{
  g_autoptr (JsonObject) object = story_action ("%s", members);
  g_autoptr (GError) error = NULL;
  OrbatProfile *profile = orbat_profile_from_json (object, &error);

  g_assert_no_error (error);
  return profile;
}

static void
assert_reads_back (const OrbatArmyList *list)
{
  g_autoptr (GBytes) xml = orbat_army_list_write (list);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatArmyList) copy = orbat_army_list_read (xml, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (copy->name, ==, list->name);
  g_assert_cmpstr (copy->nation, ==, list->nation);
  g_assert_cmpuint (copy->editions, ==, list->editions);
  g_assert_cmpuint (copy->weapons->len, ==, list->weapons->len);
  g_assert_cmpuint (copy->entries->len, ==, list->entries->len);
  for (guint i = 0; i < list->entries->len; i++)
    if (!orbat_profile_equal (copy->entries->pdata[i], list->entries->pdata[i]))
      g_error ("%s changed", ((OrbatProfile *) list->entries->pdata[i])->type);
}

static void
test_every_built_in_list_is_written_as_it_was_read (void)
{
  GPtrArray *lists = orbat_library_get_lists ();

  g_assert_cmpuint (lists->len, ==, 7);
  for (guint i = 0; i < lists->len; i++)
    assert_reads_back (lists->pdata[i]);
}

static void
test_a_custom_unit_keeps_its_words_and_its_own_weapons (void)
{
  g_autoptr (OrbatProfile) custom =
    profile_new ("'type': 'Müller & Sons <1>', 'kind': 'team', 'price': {'veteran': 0}, 'rules': "
                 "['a &amp; ]]> b'], 'weapons': ['Pike', {'name': 'LMG', 'shots': 9, 'count': 2}]");
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatArmyList) list =
    orbat_army_list_with_entry (orbat_library_find_list ("generic-2e"), NULL, custom, &error);

  g_assert_no_error (error);
  g_assert_true (orbat_profile_equal (orbat_army_list_find (list, custom->type), custom));
  g_assert_cmpstr (orbat_army_list_find_weapon (list, "LMG")->shots, ==, "4");
  assert_reads_back (list);

  g_assert_null (orbat_army_list_with_entry (list, "Medic", custom, &error));
  assert_contains (error->message, "already has");
}

static void
test_what_a_file_cannot_hold_is_left_out_by_name (void)
{
  g_autoptr (OrbatProfile) odd = profile_new ("'type': 'Odd', 'kind': 'team', 'price': {'regular': "
                                              "1}, 'options': [{'id': 'a', 'replaces': 'Lance'}]");
  g_autoptr (OrbatProfile) plain =
    profile_new ("'type': 'Plain', 'kind': 'team', 'price': {'regular': 1}");
  g_autoptr (OrbatArmyList) list = orbat_army_list_new ("a", "A", "");
  g_autoptr (GPtrArray) skipped = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (OrbatArmyList) sifted = NULL;

  orbat_army_list_append (list, odd);
  orbat_army_list_append (list, plain);
  sifted = orbat_army_list_sift (list, skipped, NULL);
  g_assert_cmpuint (sifted->entries->len, ==, 1);
  g_assert_cmpuint (skipped->len, ==, 1);
  assert_contains ((char *) skipped->pdata[0], "Odd: ");
  assert_contains ((char *) skipped->pdata[0], "Lance");
}

static void
test_a_corrected_price_leaves_bought_units_alone (void)
{
  const OrbatArmyList *generic = orbat_library_find_list ("generic-2e");
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (OrbatProfile) dearer = orbat_profile_with_price (
    orbat_army_list_find (generic, "Rifle squad"), 0, ORBAT_INEXPERIENCED, 40, 8);
  g_autoptr (OrbatArmyList) corrected =
    orbat_army_list_with_entry (generic, "Rifle squad", dearer, NULL);

  story_add_unit (story, "Red", "Before", "Rifle squad", 6);
  g_assert_true (orbat_library_save (corrected, NULL));
  orbat_library_refresh ();
  story_add_unit (story, "Red", "After", "Rifle squad", 6);
  story_do (story, "'do': 'add-men', 'force': 'Red', 'unit': 'Before', 'men': 1");
  g_assert_cmpint (story_cost (story, "Before"), ==, 35 + 2 * 7);
  g_assert_cmpint (story_cost (story, "After"), ==, 40 + 8);

  g_assert_true (orbat_library_remove ("generic-2e", NULL));
  story_add_unit (story, "Red", "Restored", "Rifle squad", 6);
  g_assert_cmpint (story_cost (story, "Restored"), ==, 35 + 7);
  g_assert_cmpint (story_cost (story, "After"), ==, 48);
}

static void
test_a_corrected_weapon_changes_wherever_it_is (void)
{
  const OrbatWeapon five = { "Vehicle MMG", "36″", "5", "", "" };
  g_autoptr (OrbatArmyList) list =
    orbat_army_list_with_weapon (orbat_library_find_list ("generic-3e"), &five, NULL);
  const OrbatProfile *tank = orbat_army_list_find (list, "Medium tank");

  g_assert_cmpstr (((OrbatWeapon *) tank->weapons->pdata[0])->shots, ==, "1");
  g_assert_cmpstr (((OrbatWeapon *) tank->weapons->pdata[1])->shots, ==, "5");
  g_assert_cmpint (((OrbatWeapon *) tank->weapons->pdata[1])->count, ==, 2);
  g_assert_cmpstr (orbat_profile_find_option (tank, "pintle-mmg")->weapon->shots, ==, "5");
  assert_reads_back (list);
}

static void
test_the_folder_follows_a_text_editor (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_auto (GStrv) problems = NULL;

  write_file ("ours.xml", SLEDGE ("ours", "9"));
  write_file ("ours.xml", SLEDGE ("ours", "12"));
  write_file ("ours - Copy.XML", SLEDGE ("ours", "99"));
  write_file ("._ours.xml", "left by macOS");
  story_do (story,
            "'do': 'add-unit', 'force': 'Red', 'unit': 'A', 'list': 'Ours', 'type': 'Sledge'");
  g_assert_cmpint (story_cost (story, "A"), ==, 12);

  problems = orbat_library_dup_problems ();
  g_assert_cmpuint (g_strv_length (problems), ==, 1);
  assert_contains (problems[0], "Copy.XML");
}

static void
test_a_broken_correction_is_neither_ignored_nor_overwritten (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autofree char *path = dup_path ("generic-2e.xml");
  g_autofree char *text = NULL;

  write_file ("generic-2e.xml", SLEDGE ("generic-2e", "ten"));
  story_refuse_saying (story, "generic-2e.xml”. Line 2",
                       "'do': 'add-unit', 'force': 'Red', 'list': 'generic-2e', 'type': 'Medic'");

  g_assert_true (orbat_library_save (orbat_library_find_list ("generic-2e"), NULL));
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  assert_contains (text, "'ten'");
}

static void
test_a_list_that_cannot_be_written_is_not_kept (void)
{
  g_autofree char *blocker = g_build_filename (g_get_user_data_dir (), "orbat", NULL);
  g_autoptr (OrbatArmyList) list = orbat_library_start_list ("Ours", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (g_mkdir_with_parents (g_get_user_data_dir (), 0700), ==, 0);
  g_assert_true (g_file_set_contents (blocker, "", 0, NULL));
  g_assert_false (orbat_library_save (list, &error));
  assert_contains (error->message, "lists");
  g_assert_null (orbat_library_find_list (list->id));
}

static void
test_new_lists_of_any_name_get_ids_of_their_own (void)
{
  static const char *const names[] = { "Ours", "ours", "../Generic 2e", "日本軍", "中国军" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (OrbatArmyList) list = orbat_library_start_list (names[i], NULL);

    g_assert_true (orbat_library_save (list, NULL));
  }
  orbat_library_refresh ();
  g_assert_cmpuint (orbat_library_get_lists ()->len, ==, 7 + G_N_ELEMENTS (names));
}

static guint
import_all (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;
  guint count = 0;

  while (dir && (name = g_dir_read_name (dir))) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autoptr (OrbatCatalogue) converted =
      strstr (name, ".cat") ? orbat_catalogue_convert (path, NULL, NULL, NULL, NULL, NULL) : NULL;

    count += import_all (path);
    if (converted) {
      assert_reads_back (converted->list);
      count++;
    }
  }
  return count;
}

static void
test_a_list_holds_all_of_each_sample_catalogue (void)
{
  if (g_getenv ("ORBAT_SAMPLES"))
    g_assert_cmpuint (import_all (g_getenv ("ORBAT_SAMPLES")), >, 0);
  else
    g_test_skip ("ORBAT_SAMPLES is not set");
}

/* The probe goes when its list does. */
static void
test_a_replaced_list_lasts_only_while_it_is_held (void)
{
  OrbatArmyList *held;
  GObject *probe = g_object_new (G_TYPE_OBJECT, NULL);

  write_file ("ours.xml", SLEDGE ("ours", "12"));
  held = orbat_army_list_ref (orbat_library_find_list ("ours"));
  g_ptr_array_set_size (held->weapons, 0);
  g_ptr_array_set_free_func (held->weapons, g_object_unref);
  g_ptr_array_add (held->weapons, probe);
  g_object_add_weak_pointer (probe, (gpointer *) &probe);

  write_file ("ours.xml", SLEDGE ("ours", "120"));
  g_assert_true (orbat_library_find_list ("ours") != held);
  g_assert_nonnull (probe);
  orbat_army_list_unref (held);
  g_assert_null (probe);
}

/* Runs a test, and leaves no data folder behind it. */
static void
run (gconstpointer test)
{
  g_autofree char *folder = dup_path (NULL);
  g_autofree char *parent = g_path_get_dirname (folder);
  g_autoptr (GDir) dir = NULL;
  const char *name;

  (*(const GTestFunc *) test) ();

  dir = g_dir_open (folder, 0, NULL);
  while (dir && (name = g_dir_read_name (dir))) {
    g_autofree char *path = dup_path (name);

    g_remove (path);
  }
  g_remove (folder);
  g_remove (parent);
  g_remove (g_get_user_data_dir ());
  orbat_library_refresh ();
}

#define ADD(test) g_test_add_data_func ("/lists/own/" #test, &(const GTestFunc){ test }, run)

int
main (int argc, char **argv)
{
  g_autofree char *home = g_dir_make_tmp ("orbat-test-XXXXXX", NULL);

  g_assert_nonnull (home);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_test_init (&argc, &argv, NULL);
  ADD (test_every_built_in_list_is_written_as_it_was_read);
  ADD (test_a_custom_unit_keeps_its_words_and_its_own_weapons);
  ADD (test_what_a_file_cannot_hold_is_left_out_by_name);
  ADD (test_a_corrected_price_leaves_bought_units_alone);
  ADD (test_a_corrected_weapon_changes_wherever_it_is);
  ADD (test_the_folder_follows_a_text_editor);
  ADD (test_a_broken_correction_is_neither_ignored_nor_overwritten);
  ADD (test_a_replaced_list_lasts_only_while_it_is_held);
  ADD (test_a_list_that_cannot_be_written_is_not_kept);
  ADD (test_new_lists_of_any_name_get_ids_of_their_own);
  ADD (test_a_list_holds_all_of_each_sample_catalogue);
  return g_test_run ();
}
