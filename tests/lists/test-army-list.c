/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/library.h"
#include "tests/support/story.h"

#define PRICE "<price regular='10'/>"
#define TEAM(parts) "<entry type='A' kind='team'>" PRICE parts "</entry>"

/* A list whose @entries begin on line 3. */
static OrbatArmyList *
read_list (const char *entries, GError **error)
{
  g_autofree char *xml =
    g_strdup_printf ("<army-list id='test' name='Test' nation='Finland'>\n"
                     "<weapons><weapon name='Rifle' range='24' shots='1'/>"
                     "<weapon name='Gun' range='48' shots='2' penetration='+2' "
                     "notes='Loud'/></weapons>\n%s</army-list>",
                     entries);
  g_autoptr (GBytes) bytes = g_bytes_new (xml, strlen (xml));

  return orbat_army_list_read (bytes, error);
}

static void
test_an_entry_becomes_a_whole_profile (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatArmyList) list =
    read_list ("<entry type='Sissi &amp;&#160;Sons' kind='squad' men='4' max-men='9' traits='skis' "
               "estimate='1'>"
               "  <price veteran='60'/><man-price veteran='15'/>"
               "  <rule>Fieldcraft</rule><carries weapon='Rifle'/>"
               "  <option id='skis' name='Skis' points='1' each='true' excludes='heavy'/>"
               "  <group id='heavy' name='Heavy' max='1'>"
               "    <option id='gun' name='Gun' points='20' min-men='6' loader='true' weapon='Gun'"
               "            replaces='Rifle'/>"
               "  </group>"
               "</entry>",
               &error);
  const OrbatProfile *profile;
  const OrbatOption *gun;

  g_assert_no_error (error);
  profile = orbat_army_list_find (list, " sissi & SONS");
  g_assert_cmpstr (profile->nation, ==, "Finland");
  g_assert_cmpint (profile->men, ==, 4);
  g_assert_cmpint (profile->max_men, ==, 9);
  g_assert_cmpint (orbat_profile_get_price (profile, 0, ORBAT_REGULAR), ==, ORBAT_NO_PRICE);
  g_assert_cmpint (orbat_profile_get_price (profile, 0, ORBAT_VETERAN), ==, 60);
  g_assert_cmpint (profile->man_price[ORBAT_VETERAN], ==, 15);
  g_assert_true (profile->estimate);
  g_assert_true (orbat_profile_has_trait (profile, "skis"));
  g_assert_true (orbat_profile_has_rule (profile, "Fieldcraft"));
  g_assert_cmpint (((OrbatWeapon *) profile->weapons->pdata[0])->count, ==, 0);
  g_assert_true (orbat_profile_find_option (profile, "skis")->each);

  gun = orbat_profile_find_option (profile, "gun");
  g_assert_cmpint (gun->points, ==, 20);
  g_assert_cmpint (gun->min_men, ==, 6);
  g_assert_true (gun->loader);
  g_assert_cmpstr (gun->replaces, ==, "Rifle");
  g_assert_cmpstr (gun->weapon->penetration, ==, "+2");
  g_assert_cmpstr (gun->weapon->notes, ==, "Loud");
}

static void
test_a_mistake_names_its_line (void)
{
  static const char *const cases[][2] = {
    { "ship", "\n<entry type='A' kind='ship'>" PRICE "</entry>" },
    { "price", "\n<entry type='A' kind='team'/>" },
    { "price", "\n<entry type='A' kind='team'><price/></entry>" },
    { "regular", "\n<entry type='A' kind='team'><price regular='-1'/></entry>" },
    { "men", "\n<entry type='A' kind='team' men='3' max-men='2'>" PRICE "</entry>" },
    { "twice", TEAM ("") "\n<entry type='a' kind='team'>" PRICE "</entry>" },
    { "Musket", TEAM ("\n<carries weapon='Musket'/>") },
    { "Musket", TEAM ("\n<option id='a' name='A' points='1' weapon='Musket'/>") },
    { "Rifle", TEAM ("\n<option id='a' name='A' points='1' replaces='Rifle'/>") },
    { "“b”", TEAM ("\n<option id='a' name='A' points='1' requires='b'/>") },
    { "“b”", TEAM ("\n<option id='a' name='A' points='-1' no-more-than='b'/>") },
    { "“a”", TEAM ("<option id='a' name='A' points='1'/>\n<option id='a' name='B' points='1'/>") },
    { "min",
      TEAM (
        "\n<group id='g' name='G' min='2' max='1'><option id='a' name='A' points='1'/></group>") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (OrbatArmyList) list = read_list (cases[i][1], &error);

    g_assert_null (list);
    assert_contains (error->message, cases[i][0]);
    assert_contains (error->message, "Line 4:");
  }
}

static void
test_a_mistake_names_what_is_wrong (void)
{
  static const char *const cases[][2] = {
    { TEAM ("<rule colour='red'>A</rule>"), "colour" },
    { TEAM ("<carries weapon='Gun' cuont='2'/>"), "cuont" },
    { "<entry type='A'/>", "'kind' is required" },
    { "<entry type='A' kind='team'/>", "price, rank" },
    { "<entry type='A' kind='team'><prise/></entry>", "prise" },
    { "<entry type='A' kind='ship'/>", "soft-skin" },
    { "<entry men='two'/>", "two" },
    { "<entry men='0'/>", "'1'" },
    { "<entry men='201'/>", "'200'" },
    { "<entry estimate='yes'/>", "estimate" },
    { "<entry traits='Skis'/>", "Skis" },
    { "<entry type=' '/>", "'type'" },
    { TEAM ("<rule/>"), "'rule'" },
    { TEAM ("<rule><b/></rule>"), "'rule'" },
    { TEAM ("Tough"), "'entry'" },
    { TEAM ("<man-price>5</man-price>"), "man-price" },
    { TEAM ("<rule>"), "rule line 3" },
    { "<entry men='1' men='2'/>", "men" },
    { TEAM ("<rule>Hit & run</rule>"), "&amp;" },
    { "<entry men=“2”/>", "expected" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (OrbatArmyList) list = read_list (cases[i][0], &error);

    g_assert_null (list);
    g_assert_true (g_str_has_prefix (error->message, "Line 3: "));
    assert_contains (error->message, cases[i][1]);
  }
}

static void
test_a_list_may_be_as_large_as_the_limit (void)
{
  g_autofree char *comment = g_strnfill ((gsize) 15 * 1024 * 1024, 'x');
  g_autofree char *entries = g_strconcat ("<!--", comment, "-->" TEAM (""), NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatArmyList) list = read_list (entries, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (list->entries->len, ==, 1);
}

static void
test_endless_nesting_is_refused (void)
{
  g_autoptr (GString) entries = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 100000; i++)
    g_string_append (entries, "<group>");
  g_assert_null (read_list (entries->str, &error));
  g_assert_cmpstr (error->message, ==, "Line 3: Elements are nested more than 256 deep.");
}

static void
test_a_list_may_be_saved_in_other_encodings (void)
{
  /* What the file declares, and what an editor then saved it in. */
  static const char *const encodings[][2] = {
    { "UTF-8", "UTF-8" },           { "windows-1252", "windows-1252" },
    { "UTF-16", "UTF-16" },         { "UTF-8", "windows-1252" },
    { "UTF-8", "UTF-16" },          { "windows-1252", "UTF-8" },
    { "US-ASCII", "windows-1252" }, { "nonsense", "windows-1252" },
    { "macintosh", "macintosh" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++) {
    g_autofree char *xml = g_strdup_printf (
      "<?xml version='1.0' encoding='%s'?>\r\n<army-list id='a' name='Jäger'>" TEAM (
        "") "</army-list>",
      encodings[i][0]);
    gsize size;
    char *saved = g_convert (xml, -1, encodings[i][1], "UTF-8", NULL, &size, NULL);
    g_autoptr (GBytes) bytes = g_bytes_new_take (saved, size);
    g_autoptr (GError) error = NULL;
    g_autoptr (OrbatArmyList) list = orbat_army_list_read (bytes, &error);

    g_assert_no_error (error);
    g_assert_cmpstr (list->name, ==, "Jäger");
  }
}

static void
test_the_library_matches_in_any_letter_case (void)
{
  const OrbatLibrary *library = orbat_library_get ();
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatProfile) profile = library->find_profile ("GENERIC-2E", "rifle SQUAD", &error);

  g_assert_no_error (error);
  g_assert_cmpstr (profile->type, ==, "Rifle squad");
  g_assert_nonnull (orbat_library_find_list ("generic, second edition"));

  g_assert_null (library->find_profile ("generic", "Medic", &error));
  assert_contains (error->message, "generic-2e");
  g_clear_error (&error);
  g_assert_null (library->find_profile ("generic-2e", "para squad", &error));
  assert_contains (error->message, "Paratroop squad");
}

static void
buy_every_option (const OrbatArmyList *list)
{
  g_autoptr (Story) story = story_new_with_forces ();

  story_do (story, "'do': 'adjust', 'force': 'Red', 'supply': 500, 'reason': 'x'");
  for (guint i = 0; i < list->entries->len; i++) {
    const OrbatProfile *profile = list->entries->pdata[i];

    story_preview (story, "'do': 'add-unit', 'force': 'Red', 'list': '%s', 'type': '%s'", list->id,
                   profile->type);
    for (guint j = 0; j < profile->options->len; j++) {
      const OrbatOption *option = profile->options->pdata[j];

      while (option->options->len > 0)
        option = option->options->pdata[0];
      story_preview (story,
                     "'do': 'add-unit', 'force': 'Red', 'list': '%s', 'type': '%s', 'equipment': "
                     "[{'option': '%s', 'count': %s}]",
                     list->id, profile->type, option->id, option->each ? "'each'" : "1");
      g_assert_nonnull (story_effect (story, ORBAT_EFFECT_UNIT_JOINED));
    }
  }
}

static void
test_every_generic_option_can_be_bought (void)
{
  buy_every_option (orbat_library_find_list ("generic-2e"));
  buy_every_option (orbat_library_find_list ("generic-3e"));
}

static void
check_vehicles (const OrbatArmyList *list)
{
  for (guint i = 0; i < list->entries->len; i++) {
    const OrbatProfile *profile = list->entries->pdata[i];
    gboolean penetrates = FALSE;

    g_assert_cmpint (profile->damage > 0, ==, orbat_kind_is_vehicle (profile->kind));
    g_assert_true (profile->weapons->len > 0 || profile->kind == ORBAT_KIND_TRANSPORT);
    for (guint j = 0; j < profile->weapons->len; j++)
      penetrates |= *((OrbatWeapon *) profile->weapons->pdata[j])->penetration != '\0';
    if (profile->kind == ORBAT_KIND_ARMOURED)
      g_assert_cmpint (orbat_profile_has_trait (profile, "penetrating"), ==, penetrates);
  }
}

static void
test_vehicles_have_the_traits_of_their_weapons (void)
{
  GPtrArray *lists = orbat_library_get_lists ();

  for (guint i = 0; i < lists->len; i++)
    check_vehicles (lists->pdata[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/lists/army-list", test_an_entry_becomes_a_whole_profile);
  ADD_TEST ("/lists/army-list", test_a_mistake_names_its_line);
  ADD_TEST ("/lists/army-list", test_a_mistake_names_what_is_wrong);
  ADD_TEST ("/lists/army-list", test_a_list_may_be_as_large_as_the_limit);
  ADD_TEST ("/lists/army-list", test_endless_nesting_is_refused);
  ADD_TEST ("/lists/army-list", test_a_list_may_be_saved_in_other_encodings);
  ADD_TEST ("/lists/army-list", test_the_library_matches_in_any_letter_case);
  ADD_TEST ("/lists/army-list", test_every_generic_option_can_be_bought);
  ADD_TEST ("/lists/army-list", test_vehicles_have_the_traits_of_their_weapons);
  return g_test_run ();
}
