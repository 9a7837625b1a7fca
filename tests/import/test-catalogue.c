/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/base/file-read.h"
#include "core/import/catalogue/book.h"
#include "core/import/catalogue/files.h"
#include "core/import/list-import.h"
#include "tests/support/desk.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gstdio.h>

/* In the XML of these tests ' stands for ". */

#define COST(points) "<costs><cost typeId='pts' value='" points "'/></costs>"
#define LIMITS(id, min, max)                                                                       \
  "<constraints><constraint id='" id "-min' type='min' field='selections' scope='parent' "         \
  "value='" min "'/><constraint id='" id "-max' type='max' field='selections' scope='parent' "     \
  "value='" max "'/></constraints>"
#define ENTRY(id, type, name, body)                                                                \
  "<selectionEntry id='" id "' type='" type "' name='" name "'>" body "</selectionEntry>"
#define ENTRIES(body) "<selectionEntries>" body "</selectionEntries>"
#define RATING(id, body)                                                                           \
  "<selectionEntryGroups><selectionEntryGroup id='" id "' name=' Rating'>" LIMITS (id, "1", "1")   \
    ENTRIES (body) "</selectionEntryGroup>"                                                        \
                   "</selectionEntryGroups>"

/* clang-format off */
static const char system_xml[] =
  "<gameSystem id='game' name='Bolt Action'>"
  "<costTypes><costType id='pts' name='pts'/></costTypes>"
  "<sharedProfiles><profile id='lmg' name='Light machine gun' typeName='Weapon'><characteristics>"
  "<characteristic name='Range'>36</characteristic><characteristic name='Shots'>4</characteristic>"
  "</characteristics></profile></sharedProfiles></gameSystem>";

#define SQUAD ENTRY ("squad", "unit", "Ski Squad", ENTRIES ( \
  ENTRY ("nco", "model", "Veteran NCO", LIMITS ("nco", "1", "1") COST ("14.0")) \
  ENTRY ("man", "upgrade", "Veteran  Soldier", LIMITS ("man", "4", "8") COST ("14")) \
  ENTRY ("gun", "upgrade", "LMG", LIMITS ("gun", "0", "2") COST ("20") \
         "<infoLinks><infoLink id='l' type='profile' targetId='lmg'/></infoLinks>")))

#define TANK ENTRY ("tank", "upgrade", "Sledge Tank &amp; Co ", \
  "<profiles><profile id='p' name='Tank' typeName='Vehicle'><characteristics>" \
  "<characteristic name='Damage Value'>Light Tank 8+</characteristic>" \
  "</characteristics></profile></profiles>" \
  RATING ("r", ENTRY ("i", "upgrade", "Inexperienced", COST ("100")) \
               ENTRY ("e", "upgrade", "Experienced", COST ("125"))))
/* clang-format on */

static char *
write_xml (Desk *desk, const char *name, const char *xml)
{
  char *path = g_build_filename (desk->folder, name, NULL);
  g_autofree char *text = g_strdelimit (g_strdup (xml), "'", '"');

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

static char *
write_catalogue (Desk *desk, const char *body)
{
  g_autofree char *xml = g_strdup_printf (
    "<catalogue id='c' name='Armies of Ruritania' gameSystemId='game'>\n%s</catalogue>", body);

  g_free (write_xml (desk, "Game.gst", system_xml));
  return write_xml (desk, "Ruritania.cat", xml);
}

static OrbatCatalogue *
convert (const char *path)
{
  g_autoptr (GError) error = NULL;
  OrbatCatalogue *catalogue = orbat_catalogue_convert (path, NULL, NULL, NULL, NULL, &error);

  g_assert_no_error (error);
  return catalogue;
}

static void
assert_refused (const char *path, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (orbat_catalogue_convert (path, NULL, NULL, NULL, NULL, &error));
  assert_contains (error->message, words);
}

static void
test_a_nation_of_its_own (void)
{
  g_autoptr (Desk) desk = desk_new_bare ();
  g_autofree char *path = write_catalogue (desk, ENTRIES (SQUAD TANK));
  g_autoptr (OrbatCatalogue) catalogue = convert (path);
  const OrbatProfile *squad = orbat_army_list_find (catalogue->list, "Ski Squad");
  const OrbatProfile *tank = orbat_army_list_find (catalogue->list, "Sledge Tank & Co");
  const OrbatOption *gun = orbat_profile_find_option (squad, "LMG");

  g_assert_cmpuint (catalogue->skipped->len, ==, 0);
  g_assert_cmpint (squad->kind, ==, ORBAT_KIND_SQUAD);
  g_assert_cmpint (squad->men, ==, 5);
  g_assert_cmpint (squad->max_men, ==, 9);
  g_assert_cmpint (orbat_profile_get_price (squad, 0, ORBAT_VETERAN), ==, 70);
  g_assert_cmpint (orbat_profile_get_price (squad, 0, ORBAT_REGULAR), ==, ORBAT_NO_PRICE);
  g_assert_cmpint (squad->man_price[ORBAT_VETERAN], ==, 14);
  g_assert_cmpint (gun->points, ==, 20);
  g_assert_cmpint (gun->max, ==, 2);
  g_assert_cmpstr (gun->weapon->shots, ==, "4");

  g_assert_cmpint (tank->kind, ==, ORBAT_KIND_ARMOURED);
  g_assert_cmpint (tank->damage, ==, 8);
  g_assert_cmpint (orbat_profile_get_price (tank, 0, ORBAT_INEXPERIENCED), ==, 100);
  g_assert_cmpint (orbat_profile_get_price (tank, 0, ORBAT_REGULAR), ==, 125);
}

/* clang-format off */
#define MOTOR_SQUAD ENTRY ("motor", "unit", "Motor Squad", \
  "<selectionEntryGroups><selectionEntryGroup id='g' name='Squad Members'>" LIMITS ("g", "6", "10") \
  ENTRIES (ENTRY ("nco", "model", "Regular NCO", LIMITS ("nco", "1", "1") COST ("10")) \
           ENTRY ("man", "upgrade", "Regular Soldier", LIMITS ("man", "2", "7") COST ("10")) \
           ENTRY ("paid", "upgrade", "Regular Soldier with LMG", LIMITS ("paid", "0", "1") COST ("30")) \
           ENTRY ("free", "upgrade", "Regular Soldier (Free)", LIMITS ("free", "0", "1"))) \
  "</selectionEntryGroup></selectionEntryGroups>")
/* clang-format on */

static void
test_a_free_specialist_stays_as_the_squad_grows (void)
{
  g_autoptr (Desk) desk = desk_new_bare ();
  g_autofree char *path = write_catalogue (desk, ENTRIES (MOTOR_SQUAD));
  g_autoptr (OrbatCatalogue) catalogue = convert (path);
  const OrbatProfile *squad = orbat_army_list_find (catalogue->list, "Motor Squad");

  g_assert_cmpint (orbat_profile_get_price (squad, 0, ORBAT_REGULAR), ==, 50);
  g_assert_cmpint (squad->men, ==, 6);
  g_assert_cmpint (squad->max_men, ==, 10);
  g_assert_cmpint (squad->man_price[ORBAT_REGULAR], ==, 10);
}

static void
test_what_cannot_be_read_is_named (void)
{
  g_autoptr (Desk) desk = desk_new_bare ();
  g_autofree char *path = write_catalogue (
    desk,
    ENTRIES (TANK ENTRY (
      "half", "unit", "Half Team",
      COST (
        "12.5"))) "<entryLinks>"
                  "<entryLink id='a' name='Ghost' type='selectionEntry' targetId='nowhere'/>"
                  "<entryLink id='b' type='selectionEntry' targetId='loop'/></entryLinks>"
                  "<sharedSelectionEntries>" ENTRY (
                    "loop", "unit", "Ouroboros",
                    "<entryLinks><entryLink "
                    "id='d' type='selectionEntry' targetId='loop'/></entryLinks>") "</"
                                                                                   "sharedSelection"
                                                                                   "Entries>");
  g_autoptr (OrbatCatalogue) catalogue = convert (path);

  g_assert_cmpuint (catalogue->list->entries->len, ==, 1);
  g_assert_cmpuint (catalogue->skipped->len, ==, 3);
  assert_contains ((char *) catalogue->skipped->pdata[0],
                   "Half Team: It has no price in whole points");
  assert_contains ((char *) catalogue->skipped->pdata[1], "Ghost: It links to an entry");
  assert_contains ((char *) catalogue->skipped->pdata[2], "links back to itself");
}

static void
zip_in_place (const char *path, gsize padding)
{
  struct archive *zip = archive_write_new ();
  struct archive_entry *member = archive_entry_new ();
  g_autofree char *blanks = g_strnfill (padding, ' ');
  g_autofree char *text = NULL;
  gsize length;
  FILE *stream;

  g_assert_true (g_file_get_contents (path, &text, &length, NULL));
  archive_write_set_format_zip (zip);
  stream = g_fopen (path, "wb");
  g_assert_cmpint (archive_write_open_FILE (zip, stream), ==, ARCHIVE_OK);
  archive_entry_set_pathname (member, "anything");
  archive_entry_set_filetype (member, AE_IFREG);
  archive_write_header (zip, member);
  archive_write_data (zip, text, length);
  archive_write_data (zip, blanks, padding);
  archive_entry_free (member);
  g_assert_cmpint (archive_write_free (zip), ==, ARCHIVE_OK);
  fclose (stream);
}

static void
test_zips_are_told_by_content_and_bounded (void)
{
  g_autoptr (Desk) desk = desk_new_bare ();
  g_autofree char *path = write_catalogue (desk, ENTRIES (TANK));
  g_autofree char *system = g_build_filename (desk->folder, "Game.gst", NULL);
  g_autoptr (OrbatCatalogue) catalogue = NULL;

  zip_in_place (path, 0);
  zip_in_place (system, 0);
  catalogue = convert (path);
  g_assert_cmpuint (catalogue->list->entries->len, ==, 1);

  g_free (write_catalogue (desk, ENTRIES (TANK)));
  zip_in_place (path, ORBAT_MAX_SOURCE_BYTES);
  assert_refused (path, "limit");
}

static void
test_bad_files_say_why (void)
{
  g_autoptr (Desk) desk = desk_new_bare ();
  g_autofree char *path = write_catalogue (desk, "\n<selectionEntries>");

  assert_refused (path, "3");
  g_free (write_catalogue (desk, ""));
  assert_refused (path, "has no units");
  g_free (write_xml (desk, "Ruritania.cat", "<!DOCTYPE catalogue [<!ENTITY a 'b'>]><catalogue/>"));
  assert_refused (path, "DOCTYPE");
  g_free (write_xml (desk, "Ruritania.cat", "<catalogue id='c' gameSystemId='other'/>"));
  assert_refused (path, "needs its game system");
}

#define LINK(id, imports)                                                                          \
  "<catalogueLinks><catalogueLink id='to-" id "' name='Allies' targetId='" id                      \
  "' importRootEntries='" imports "'/></catalogueLinks>"

static void
test_a_circle_of_linked_catalogues_ends (void)
{
  g_autoptr (Desk) desk = desk_new_bare ();
  g_autofree char *path = write_catalogue (desk, LINK ("b", "true"));
  g_autofree char *last = write_xml (
    desk, "D.catz", "<catalogue id='d'>" ENTRIES (TANK) LINK ("b", "true") "</catalogue>");
  g_autoptr (OrbatCatalogue) both = NULL;
  g_autoptr (OrbatCatalogue) one = NULL;

  zip_in_place (last, 0);
  g_free (write_xml (desk, "A.cat", "<broken"));
  g_free (write_xml (desk, "B.cat",
                     "<catalogue id='b'>" ENTRIES (SQUAD) LINK ("d", "true") "</catalogue>"));
  both = convert (path);
  g_assert_cmpuint (both->list->entries->len, ==, 2);
  g_assert_cmpuint (both->skipped->len, ==, 0);

  g_free (write_xml (desk, "B.cat",
                     "<catalogue id='b'>" ENTRIES (SQUAD) LINK ("d", "false") "</catalogue>"));
  g_free (write_xml (desk, "D.catz",
                     "<catalogue id='d'>" ENTRIES (TANK) LINK ("c", "true") "</catalogue>"));
  one = convert (path);
  g_assert_cmpuint (one->list->entries->len, ==, 1);
  g_assert_cmpuint (one->skipped->len, ==, 0);
}

static void
test_links_that_fail_are_named_and_bounded (void)
{
  g_autoptr (Desk) desk = desk_new_bare ();
  g_autofree char *path = write_catalogue (desk, ENTRIES (TANK) LINK ("b", "true"));
  g_autoptr (OrbatCatalogue) catalogue = NULL;
  g_autoptr (GString) links = g_string_new (ENTRIES (TANK) "<catalogueLinks>");

  g_free (write_xml (desk, "B.cat", "<broken"));
  catalogue = convert (path);
  g_assert_cmpuint (catalogue->skipped->len, ==, 1);
  assert_contains ((char *) catalogue->skipped->pdata[0],
                   "Allies: This linked catalogue was not found");
  assert_contains ((char *) catalogue->skipped->pdata[0], "B.cat");

  for (int i = 0; i < 17; i++)
    g_string_append_printf (links, "<catalogueLink targetId='n%d'/>", i);
  g_free (write_catalogue (desk, g_string_append (links, "</catalogueLinks>")->str));
  assert_refused (path, "the limit is 16");
}

static void
give_up (double fraction, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_it_can_be_cancelled (void)
{
  g_autoptr (Desk) desk = desk_new_bare ();
  g_autofree char *path = write_catalogue (desk, ENTRIES (SQUAD TANK));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_assert_null (
    orbat_catalogue_convert (path, NULL, cancellable, give_up, cancellable, &desk->error));
  g_assert_error (desk->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* What the options named in a row's choices, such as "LMG; Panzerfaust x2", add for @men. */
static int
price_choices (const OrbatProfile *profile, const char *choices, int men)
{
  g_auto (GStrv) names = g_strsplit (choices, "; ", -1);
  int points = 0;

  for (char **name = names; *name; name++) {
    g_auto (GStrv) parts = g_strsplit (*name, " x", 2);
    const char *with = strstr (parts[0], " with ");
    const OrbatOption *option =
      orbat_profile_find_option (profile, with ? with + strlen (" with ") : parts[0]);
    int count = parts[1] ? (int) g_ascii_strtoll (parts[1], NULL, 10) : 1;

    if (option)
      points += option->points * (option->each ? men : count);
  }
  return points;
}

/* A row is a file, a unit, its quality, men and points, an id, and the choices made. */
static gboolean
has_price (const OrbatProfile *profile, char **row)
{
  g_autofree char *id = g_ascii_strdown (row[2], -1);
  int men = *row[3] == '-' ? profile->men : (int) g_ascii_strtoll (row[3], NULL, 10);
  OrbatQuality quality;
  int rest;

  g_assert_true (orbat_quality_from_id (id, &quality, NULL));
  if (!g_str_has_prefix (profile->type, row[1]) || men < profile->men || men > profile->max_men)
    return FALSE;

  rest = (men - profile->men) * profile->man_price[quality] + price_choices (profile, row[6], men);
  for (guint rank = 0; rank < profile->ranks->len; rank++)
    if (orbat_profile_get_price (profile, (int) rank, quality) + rest ==
        g_ascii_strtoll (row[4], NULL, 10))
      return TRUE;
  return FALSE;
}

static void
test_real_catalogues_give_their_prices (void)
{
  const char *samples = g_getenv ("ORBAT_SAMPLES");
  g_autoptr (GHashTable) read =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) orbat_catalogue_free);
  g_autofree char *table = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (!samples) {
    g_test_skip ("ORBAT_SAMPLES is not set");
    return;
  }

  table = g_build_filename (samples, "catalogues", "prices.tsv", NULL);
  g_assert_true (g_file_get_contents (table, &text, NULL, NULL));
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), >, 30);

  for (char **line = lines + 1; *line; line++) {
    g_auto (GStrv) row = g_strsplit (*line, "\t", -1);
    g_autofree char *path = g_build_filename (samples, "catalogues", row[0], NULL);
    OrbatCatalogue *catalogue = g_hash_table_lookup (read, path);
    gboolean found = FALSE;

    if (!catalogue)
      g_hash_table_insert (read, g_strdup (path), catalogue = convert (path));
    for (guint i = 0; i < catalogue->list->entries->len; i++)
      found |= has_price (catalogue->list->entries->pdata[i], row);
    if (!found) {
      g_test_message ("No entry has this price: %s", *line);
      g_test_fail ();
    }
  }
}

static const OrbatCatalogueUnit *
find_unit (const OrbatCatalogue *catalogue, const char *id)
{
  for (guint i = 0; i < catalogue->units->len; i++)
    if (g_str_equal (((OrbatCatalogueUnit *) catalogue->units->pdata[i])->id, id))
      return catalogue->units->pdata[i];
  g_error ("Nothing is said of the entry %s", id);
}

static gboolean
has_sentence (GPtrArray *sentences, const char *sentence)
{
  return g_ptr_array_find_with_equal_func (sentences, sentence, g_str_equal, NULL);
}

static void
assert_accounted_for (const OrbatCatalogue *catalogue, const char *id)
{
  const OrbatCatalogueUnit *unit = find_unit (catalogue, id);
  gboolean has_reason = FALSE;

  for (guint i = 0; i < unit->types->len; i++)
    g_assert_nonnull (orbat_army_list_find (catalogue->list, unit->types->pdata[i]));
  for (guint i = 0; i < unit->notes->len; i++) {
    if (has_sentence (catalogue->skipped, unit->notes->pdata[i]))
      has_reason = TRUE;
    else
      g_assert_true (has_sentence (catalogue->warnings, unit->notes->pdata[i]));
  }
  g_assert_true (unit->types->len > 0 || has_reason);
}

/* The entries are taken from the XML, not from what the reader says that it saw. */
static void
check_real_catalogue (const char *path)
{
  g_autoptr (OrbatCatalogue) catalogue = orbat_list_import (path, NULL, NULL, NULL, NULL);
  g_autoptr (xmlDoc) document = cat_load (path, NULL, NULL);
  const xmlNode *root = xmlDocGetRootElement (document);
  int read = 0;
  int warned = 0;
  int left_out = 0;

  g_assert_nonnull (catalogue);
  CAT_FOREACH (entry, root, "selectionEntries")
    assert_accounted_for (catalogue, cat_get (entry, "id"));
  CAT_FOREACH (link, root, "entryLinks")
    assert_accounted_for (catalogue, cat_get (link, "targetId"));
  CAT_FOREACH (entry, root, "sharedSelectionEntries")
    if (cat_is (entry, "type", "unit"))
      assert_accounted_for (catalogue, cat_get (entry, "id"));

  for (guint i = 0; i < catalogue->units->len; i++) {
    const OrbatCatalogueUnit *unit = catalogue->units->pdata[i];

    assert_accounted_for (catalogue, unit->id);
    left_out += unit->types->len == 0;
    warned += unit->types->len > 0 && unit->notes->len > 0;
    read += unit->types->len > 0 && unit->notes->len == 0;
  }
  g_test_message ("%s: %d read, %d with a warning, %d left out", catalogue->list->name, read,
                  warned, left_out);
  g_assert_cmpint (left_out * 10, <, read + warned);
}

static void
test_real_catalogues_account_for_every_unit (void)
{
  static const char *const sets[] = { "2e", "3e", "3e-alt", "zipped" };
  const char *samples = g_getenv ("ORBAT_SAMPLES");
  int checked = 0;

  if (!samples) {
    g_test_skip ("ORBAT_SAMPLES is not set");
    return;
  }

  for (guint i = 0; i < G_N_ELEMENTS (sets); i++) {
    g_autofree char *folder = g_build_filename (samples, "catalogues", sets[i], NULL);
    g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
    const char *name;

    while (dir && (name = g_dir_read_name (dir))) {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (strstr (name, ".cat")) {
        check_real_catalogue (path);
        checked++;
      }
    }
  }
  g_assert_cmpint (checked, >=, G_N_ELEMENTS (sets));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/catalogue", test_a_nation_of_its_own);
  ADD_TEST ("/catalogue", test_what_cannot_be_read_is_named);
  ADD_TEST ("/catalogue", test_zips_are_told_by_content_and_bounded);
  ADD_TEST ("/catalogue", test_bad_files_say_why);
  ADD_TEST ("/catalogue", test_it_can_be_cancelled);
  ADD_TEST ("/catalogue", test_real_catalogues_give_their_prices);
  ADD_TEST ("/catalogue", test_real_catalogues_account_for_every_unit);
  ADD_TEST ("/catalogue", test_a_circle_of_linked_catalogues_ends);
  ADD_TEST ("/catalogue", test_links_that_fail_are_named_and_bounded);
  ADD_TEST ("/catalogue", test_a_free_specialist_stays_as_the_squad_grows);
  return g_test_run ();
}
