/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/desk.h"

#include <glib/gstdio.h>

#define PAGE 4096

/* Entry 7 is a battle in which one of the Rifles dies. The file is closed. */
static Desk *
new_closed_campaign (void)
{
  Desk *desk = desk_new_with_forces ();

  desk_do (desk, RED_WINS (", 'lost': 2, 'deeds': {'shot': 3}, 'dice': {'survival': [6, 1]}"));
  desk_close (desk);
  return desk;
}

static void
assert_will_not_open (Desk *desk, OrbatErrorCode code, const char *words)
{
  g_autofree char *checksum = desk_checksum (desk);
  g_autoptr (GError) error = NULL;

  g_assert_null (orbat_document_open (desk->path, &error));
  g_assert_error (error, ORBAT_ERROR, (int) code);
  assert_contains (error->message, "League.orbat");
  assert_contains (error->message, words);
  desk_assert_checksum (desk, checksum);
}

static void
test_other_files_are_not_campaigns (void)
{
  g_autoptr (Desk) desk = desk_new_bare ();

  g_assert_null (orbat_document_open (desk->path, &desk->error));
  g_assert_error (desk->error, ORBAT_ERROR, ORBAT_ERROR_NOT_FOUND);
  g_assert_false (g_file_test (desk->path, G_FILE_TEST_EXISTS));
  g_clear_error (&desk->error);

  g_assert_null (orbat_document_open (desk->folder, &desk->error));
  g_assert_error (desk->error, ORBAT_ERROR, ORBAT_ERROR_NOT_A_CAMPAIGN);

  g_assert_true (g_file_set_contents (desk->path, "Force,Wins\nRed,3\n", -1, NULL));
  assert_will_not_open (desk, ORBAT_ERROR_NOT_A_CAMPAIGN, "not an Orbat campaign");
  g_assert_true (g_file_set_contents (desk->path, "", 0, NULL));
  assert_will_not_open (desk, ORBAT_ERROR_NOT_A_CAMPAIGN, "not an Orbat campaign");
  desk_tamper (desk,
               "PRAGMA journal_mode = WAL; CREATE TABLE recipe (name); PRAGMA user_version = 9");
  assert_will_not_open (desk, ORBAT_ERROR_NOT_A_CAMPAIGN, "not an Orbat campaign");
}

static void
test_a_newer_file_asks_for_a_newer_orbat (void)
{
  const char *const scripts[] = {
    "PRAGMA user_version = 1000; DROP TABLE scar",
    "INSERT INTO entry VALUES (8, 8, 'prophecy', NULL, 1000, '2040-01-01T00:00:00Z', '{}')",
  };

  for (guint i = 0; i < G_N_ELEMENTS (scripts); i++) {
    g_autoptr (Desk) desk = new_closed_campaign ();

    desk_tamper (desk, scripts[i]);
    assert_will_not_open (desk, ORBAT_ERROR_NEWER, "newer Orbat");
  }
}

static void
test_a_file_made_newer_while_open_is_not_written (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  g_autofree char *checksum = NULL;

  desk_tamper (desk, "PRAGMA user_version = 1000");
  checksum = desk_checksum (desk);
  desk_refuse (desk, ORBAT_ERROR_NEWER, RED_WINS (""));
  desk_assert_checksum (desk, checksum);
}

static void
test_a_read_only_file_opens_and_refuses_changes (void)
{
  g_autoptr (Desk) desk = new_closed_campaign ();
  g_autofree char *checksum = desk_checksum (desk);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (g_chmod (desk->path, 0444), ==, 0);
  desk_reopen (desk);
  g_assert_true (orbat_document_is_read_only (desk->document));
  desk_check (desk);
  desk_preview (desk, "'do': 'void', 'entry': 7");

  desk_refuse (desk, ORBAT_ERROR_READ_ONLY, RED_WINS (""));
  assert_contains (desk->error->message, "“League.orbat” is read-only");
  g_assert_null (orbat_document_undo (desk->document, &error));
  g_assert_error (error, ORBAT_ERROR, ORBAT_ERROR_READ_ONLY);
  g_assert_cmpint (desk_force (desk, "Red")->wins, ==, 1);
  desk_assert_checksum (desk, checksum);
}

static void
test_a_file_cut_short_is_damaged (void)
{
  g_autoptr (Desk) desk = new_closed_campaign ();
  g_autofree char *bytes = NULL;
  gsize length = 0;

  g_assert_true (g_file_get_contents (desk->path, &bytes, &length, NULL));
  for (gsize kept = length - 1; kept > PAGE; kept = kept * 2 / 3) {
    g_assert_true (g_file_set_contents (desk->path, bytes, (gssize) kept, NULL));
    assert_will_not_open (desk, ORBAT_ERROR_DAMAGED, "is damaged");
  }
}

/* The last page of a long text has no structure for SQLite to miss, so it may take a check. */
static void
test_any_blanked_page_is_noticed (void)
{
  g_autoptr (Desk) desk = new_closed_campaign ();
  g_autofree char *bytes = NULL;
  gsize length = 0;

  g_assert_true (g_file_get_contents (desk->path, &bytes, &length, NULL));
  for (gsize start = PAGE; start < length; start += PAGE) {
    g_autofree char *copy = g_memdup2 (bytes, length);
    g_autofree char *checksum = NULL;

    memset (copy + start, 0, PAGE);
    g_assert_true (g_file_set_contents_full (desk->path, copy, (gssize) length, 0, 0600, NULL));
    checksum = desk_checksum (desk);
    desk->document = orbat_document_open (desk->path, &desk->error);
    if (desk->document)
      orbat_document_check (desk->document, &desk->error);
    g_assert_error (desk->error, ORBAT_ERROR, ORBAT_ERROR_DAMAGED);
    desk_close (desk);
    desk_assert_checksum (desk, checksum);
  }
}

static void
test_an_altered_schema_or_an_impossible_value_will_not_open (void)
{
  const char *const cases[][2] = {
    { "DROP TABLE scar", "“scar”" },
    { "ALTER TABLE unit ADD COLUMN colour TEXT", "“unit”" },
    { "DROP TRIGGER die_is_not_changed", "“die_is_not_changed”" },
    { "CREATE TRIGGER gift AFTER INSERT ON entry BEGIN UPDATE force SET rp = 5; END", "trigger" },
    { "UPDATE force SET rp = -1", "“rp”" },
    { "UPDATE unit SET men = 150", "“unit”" },
    { "UPDATE unit SET quality = 'heroic'", "“quality”" },
    { "UPDATE unit SET name = CAST (x'ff' AS TEXT)", "“name”" },
    { "UPDATE force SET name = printf ('%.201c', 'é')", "“name”" },
    { "UPDATE unit SET notes = printf ('%.20001c', 'x')", "“notes”" },
    { "WITH n (i) AS (SELECT 0 UNION SELECT i + 1 FROM n LIMIT 501) "
      "INSERT INTO scar SELECT 2, i, 'Shaken' FROM n",
      "“scar”" },
    { "UPDATE week SET limits = '{\"roles\": 1, \"max\": 1}'", "“week”" },
    { "WITH n (i) AS (SELECT 0 UNION SELECT i + 1 FROM n LIMIT 101) "
      "INSERT INTO scenario SELECT i, 'Raid ' || i, '', '', '', '', '', '' FROM n",
      "“scenario”" },
    { "UPDATE campaign SET next_id = 1", "“force”" },
    { "UPDATE rule_set SET xml = '<rules'", "“rule_set”" },
    { "UPDATE profile SET json = '[]'", "“profile”" },
    { "UPDATE battle SET entry = 99", "“battle”" },
    { "DELETE FROM force WHERE name = 'Blue'", "impossible value" },
    { "DELETE FROM campaign", "“campaign”" },
    { "INSERT INTO entry VALUES (9, 9, 'action', NULL, 1, '', '{}')", "“number”" },
    { "INSERT INTO entry VALUES (8, 8, 'undo', 3, 1, '', '{}')", "Entry 8" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Desk) desk = new_closed_campaign ();

    g_test_message ("%s", cases[i][0]);
    desk_tamper (desk, cases[i][0]);
    assert_will_not_open (desk, ORBAT_ERROR_DAMAGED, cases[i][1]);
  }
}

static void
test_check_finds_tables_that_the_history_does_not_give (void)
{
  const char *const cases[][2] = {
    { "UPDATE force SET territory = territory + 1", "“force” table" },
    { "UPDATE unit SET xp = 50", "“unit” table" },
    { "UPDATE unit SET cost = 1", "“unit” table" },
    { "UPDATE muster SET died = 0", "“muster” table" },
    { "UPDATE setting SET value = '9' WHERE id = 'max-rp'", "“setting” table" },
    { "INSERT INTO scar VALUES (2, 0, 'Shaken')", "“scar” table" },
    { "DELETE FROM deed", "“deed” table" },
    { "UPDATE effect SET a = a + 1 WHERE entry = 7", "entry 7" },
    { "DELETE FROM effect WHERE entry = 4", "entry 4" },
    { "INSERT INTO entry VALUES (8, 8, 'action', NULL, 1, '', '{')", "Entry 8" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Desk) desk = new_closed_campaign ();
    g_autofree char *checksum = NULL;

    g_test_message ("%s", cases[i][0]);
    desk_tamper (desk, cases[i][0]);
    checksum = desk_checksum (desk);
    desk_reopen (desk);
    g_assert_false (orbat_document_check (desk->document, &desk->error));
    g_assert_error (desk->error, ORBAT_ERROR, ORBAT_ERROR_DAMAGED);
    assert_contains (desk->error->message, cases[i][1]);
    desk_assert_checksum (desk, checksum);
  }
}

static void
test_a_correction_never_passes_over_a_damaged_entry (void)
{
  g_autoptr (Desk) desk = new_closed_campaign ();
  g_autofree char *checksum = NULL;

  desk_tamper (desk, "INSERT INTO entry VALUES (8, 8, 'action', NULL, 1, '',"
                     "'{\"do\": \"buy-supply\", \"force\": 99}')");
  desk_reopen (desk);
  desk_do (desk, "'do': 'buy-supply', 'force': 'Red'");
  checksum = desk_checksum (desk);
  desk_refuse (desk, ORBAT_ERROR_DAMAGED, "'do': 'void', 'entry': 9");
  assert_contains (desk->error->message, "Entry 8");
  desk_assert_checksum (desk, checksum);
}

static void
test_an_organiser_may_add_tables_views_and_indexes (void)
{
  g_autoptr (Desk) desk = new_closed_campaign ();

  desk_tamper (desk, "CREATE TABLE subs (player, paid); INSERT INTO subs VALUES ('Pat', 3);"
                     "CREATE VIEW table_of_honour AS SELECT name FROM unit;"
                     "CREATE INDEX by_name ON unit (name); ANALYZE; VACUUM");
  desk_reopen (desk);
  desk_do (desk, RED_WINS (""));
  desk_check (desk);
  desk_assert_query (desk, "Pat|3", "SELECT * FROM subs");
}

static void
test_line_ends_in_the_schema_do_not_matter (void)
{
  g_autoptr (Desk) desk = new_closed_campaign ();

  desk_tamper (desk, "PRAGMA writable_schema = ON;"
                     "UPDATE sqlite_schema SET sql = replace (sql, char (10), char (13, 10))");
  desk_reopen (desk);
  desk_check (desk);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/damage", test_other_files_are_not_campaigns);
  ADD_TEST ("/damage", test_a_newer_file_asks_for_a_newer_orbat);
  ADD_TEST ("/damage", test_a_file_made_newer_while_open_is_not_written);
  ADD_TEST ("/damage", test_a_read_only_file_opens_and_refuses_changes);
  ADD_TEST ("/damage", test_a_file_cut_short_is_damaged);
  ADD_TEST ("/damage", test_any_blanked_page_is_noticed);
  ADD_TEST ("/damage", test_an_altered_schema_or_an_impossible_value_will_not_open);
  ADD_TEST ("/damage", test_check_finds_tables_that_the_history_does_not_give);
  ADD_TEST ("/damage", test_a_correction_never_passes_over_a_damaged_entry);
  ADD_TEST ("/damage", test_an_organiser_may_add_tables_views_and_indexes);
  ADD_TEST ("/damage", test_line_ends_in_the_schema_do_not_matter);
  return g_test_run ();
}
