/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>

#include "core/lists/action-reader.h"
#include "core/output/exports/export.h"
#include "core/output/exports/state-json.h"
#include "core/store/backup.h"
#include "core/store/rebuild.h"
#include "tests/store/safety.h"

/* versions/N*.orbat were written by the release whose format is N, and the .json beside each is
 * what its `orbat show --json` printed. None ever changes.
 *
 * In 1-us-army, Able is of the "US Army". Entries 7 to 9 are battles, and in entry 10 its Old Hands
 * roll a 4 for a skill, which version 1 let be Behind Enemy Lines. */
static const char *const campaigns[] = { "1",         "1-demo",   "1-season",
                                         "1-us-army", "2-league", "2-map-demo" };

#define SKILL_ENTRY 10

/* Later releases may add keys. */
static void
assert_within (JsonNode *old, JsonNode *now)
{
  g_assert_nonnull (now);
  if (JSON_NODE_HOLDS_OBJECT (old)) {
    JsonObjectIter iter;
    const char *key;
    JsonNode *member;

    json_object_iter_init (&iter, json_node_get_object (old));
    while (json_object_iter_next (&iter, &key, &member))
      assert_within (member, json_object_get_member (json_node_get_object (now), key));
  } else if (JSON_NODE_HOLDS_ARRAY (old)) {
    JsonArray *items = json_node_get_array (old);

    g_assert_cmpuint (json_array_get_length (json_node_get_array (now)), ==,
                      json_array_get_length (items));
    for (guint i = 0; i < json_array_get_length (items); i++)
      assert_within (json_array_get_element (items, i),
                     json_array_get_element (json_node_get_array (now), i));
  } else {
    g_autofree char *expected = json_to_string (old, FALSE);
    g_autofree char *found = json_to_string (now, FALSE);

    g_assert_cmpstr (found, ==, expected);
  }
}

static const char *
find_kept (const char *name, const char *extension)
{
  g_autofree char *file = g_strconcat (name, extension, NULL);

  return g_test_get_filename (G_TEST_DIST, "store", "versions", file, NULL);
}

/* A desk with a copy of the campaign on it, not yet opened. */
static Desk *
lay_out (const char *name)
{
  Desk *desk = safety_desk_new ();

  desk_close (desk);
  safety_copy_file (find_kept (name, ".orbat"), desk->path);
  return desk;
}

static void
assert_as_it_was (Desk *desk, const char *name)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (JsonNode) now = json_node_new (JSON_NODE_OBJECT);

  g_assert_true (json_parser_load_from_file (parser, find_kept (name, ".json"), NULL));
  json_node_take_object (now, orbat_state_to_json (desk_campaign (desk), NULL));
  assert_within (json_parser_get_root (parser), now);
  desk_check (desk);
}

static void
open_whole (const char *name)
{
  g_autoptr (Desk) desk = lay_out (name);
  g_autofree char *entries = desk_query (desk, "SELECT * FROM entry");

  desk_reopen (desk);
  desk_assert_query (desk, entries, "SELECT * FROM entry");
  assert_as_it_was (desk, name);
  desk_do (desk, "'do': 'rename-campaign', 'name': 'Renamed'");
  desk_undo (desk);
  assert_as_it_was (desk, name);
}

static void
test_a_file_of_every_version_opens_whole (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (campaigns); i++) {
    open_whole (campaigns[i]);
    safety_know_next_version (TRUE);
    open_whole (campaigns[i]);
    safety_know_next_version (FALSE);
  }
}

static void
test_a_campaign_has_one_identity_before_and_after_its_upgrade (void)
{
  g_autoptr (Desk) desk = lay_out ("1-season");
  g_autoptr (Desk) fresh = desk_new ();
  g_autoptr (Desk) twin = desk_new ();
  g_autofree char *checksum = desk_checksum (desk);
  g_autofree char *id = NULL;

  g_assert_cmpint (g_chmod (desk->path, 0444), ==, 0);
  desk_reopen (desk);
  assert_as_it_was (desk, "1-season");
  desk_refuse (desk, ORBAT_ERROR_READ_ONLY, "'do': 'start-week'");
  desk_assert_checksum (desk, checksum);
  id = g_strdup (orbat_document_get_id (desk->document));
  g_assert_true (g_uuid_string_is_valid (id));

  g_assert_cmpint (g_chmod (desk->path, 0644), ==, 0);
  desk_reopen (desk);
  desk_assert_query (desk, id, "SELECT uuid FROM identity");
  g_assert_cmpstr (orbat_document_get_id (fresh->document), !=,
                   orbat_document_get_id (twin->document));
}

static void
test_an_upgrade_that_would_change_a_unit_changes_nothing (void)
{
  g_autoptr (Desk) desk = lay_out ("1-us-army");
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  desk_tamper (desk, "UPDATE skill SET skill = 'resolve'");
  before = safety_dump (desk->path);
  g_assert_null (orbat_document_open (desk->path, &desk->error));
  g_assert_error (desk->error, ORBAT_ERROR, ORBAT_ERROR_DAMAGED);
  assert_contains (desk->error->message, "“skill”");
  after = safety_dump (desk->path);
  g_assert_cmpstr (after, ==, before);
  desk_assert_query (desk, "1", "PRAGMA user_version");
}

static void
assert_skill (Desk *desk, const char *unit, const char *skill)
{
  g_assert_cmpuint (desk_unit (desk, unit)->skills->len, ==, 1);
  g_assert_cmpstr (desk_unit (desk, unit)->skills->pdata[0], ==, skill);
  desk_check (desk);
}

static void
test_an_old_skill_survives_amendments_before_it_and_of_it (void)
{
  g_autoptr (Desk) desk = lay_out ("1-us-army");

  desk_reopen (desk);
  desk_do (desk, "'do': 'amend', 'entry': 7, 'with': {'do': 'battle', 'winner': 2, 'forces': ["
                 "{'force': 'Able', 'units': [{'unit': 'Old Hands'}]}, {'force': 'Nord'}]}");
  g_assert_cmpint (desk_force (desk, "Able")->losses, ==, 1);
  assert_skill (desk, "Old Hands", "behind-enemy-lines");

  desk_do (desk,
           "'do': 'amend', 'entry': %d, 'with': {'do': 'buy-skill', 'force': 'Able', "
           "'unit': 'Old Hands', 'dice': {'skill': [4, 1]}}",
           SKILL_ENTRY);
  desk_reopen (desk);
  assert_skill (desk, "Old Hands", "behind-enemy-lines");
}

static void
test_an_old_skill_survives_a_rebuild (void)
{
  g_autoptr (Desk) desk = desk_new_bare ();

  g_assert_true (orbat_rebuild (find_kept ("1-us-army", ".orbat"), desk->path, NULL));
  desk_reopen (desk);
  assert_skill (desk, "Old Hands", "behind-enemy-lines");
}

static void
test_an_old_skill_survives_an_export_of_actions (void)
{
  g_autoptr (Desk) desk = lay_out ("1-us-army");
  g_autoptr (Desk) copy = desk_new ();
  g_autoptr (GBytes) lines = NULL;
  g_autoptr (GPtrArray) actions = NULL;
  g_autoptr (OrbatChange) change = NULL;

  desk_reopen (desk);
  lines =
    orbat_export_find_format ("actions")->make (desk->document, (OrbatExportScope){ 0 }, NULL);
  actions = orbat_actions_read (lines, NULL, NULL);
  change = orbat_document_apply (copy->document, actions, NULL, &copy->error);
  g_assert_no_error (copy->error);
  desk_reopen (copy);
  assert_skill (copy, "Old Hands", "behind-enemy-lines");

  desk_refuse (copy, ORBAT_ERROR_INVALID, "'do': 'start-week', 'version': %d",
               ORBAT_RULES_VERSION + 1);
}

static void
test_a_new_entry_follows_the_mended_rule_even_in_the_past (void)
{
  g_autoptr (Desk) desk = lay_out ("1-us-army");

  desk_reopen (desk);
  desk_do (desk,
           "'do': 'add-unit', 'force': 'Able', 'unit': 'Rookies', 'list': 'generic-2e', "
           "'type': 'Rifle squad'\n"
           "'do': 'adjust', 'force': 'Able', 'unit': 'Rookies', 'xp': 5, 'reason': 'Gift'\n"
           "'do': 'buy-skill', 'force': 'Able', 'unit': 'Rookies', 'dice': {'skill': [4, 1]}");
  assert_skill (desk, "Rookies", "stubborn");
  assert_skill (desk, "Old Hands", "behind-enemy-lines");

  desk_do (desk,
           "'do': 'void', 'entry': %d\n'do': 'insert', 'before': 9, 'with': {'do': 'buy-skill', "
           "'force': 'Able', 'unit': 'Old Hands', 'dice': {'skill': [4, 2]}}",
           SKILL_ENTRY);
  assert_skill (desk, "Old Hands", "fieldcraft");
}

static void
test_an_upgrade_is_backed_up_first (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autofree char *before = safety_dump (desk->path);
  g_autoptr (OrbatBackup) backup = NULL;
  g_autofree char *kept = NULL;

  safety_know_next_version (TRUE);
  desk_reopen (desk);
  desk_assert_query (desk, "0", "SELECT count (*) FROM medal");
  backup = orbat_backups_find_good (desk->path);
  g_assert_cmpint (backup->reason, ==, ORBAT_BACKUP_UPGRADE);
  kept = safety_dump (backup->path);
  g_assert_cmpstr (kept, ==, before);

  safety_know_next_version (FALSE);
  g_assert_null (orbat_document_open (desk->path, &desk->error));
  g_assert_error (desk->error, ORBAT_ERROR, ORBAT_ERROR_NEWER);
}

static void
test_an_old_file_stays_as_it_is_if_read_only_or_not_backed_up (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autofree char *checksum = desk_checksum (desk);

  safety_know_next_version (TRUE);
  g_assert_true (g_file_set_contents (g_getenv ("ORBAT_BACKUP_DIR"), "In the way", -1, NULL));
  g_assert_null (orbat_document_open (desk->path, &desk->error));
  assert_contains (desk->error->message, "No backup could be made");
  g_clear_error (&desk->error);

  g_assert_cmpint (g_chmod (desk->path, 0444), ==, 0);
  desk_reopen (desk);
  desk_check (desk);
  g_assert_cmpint (desk_force (desk, "Red")->rp, ==, 3);
  desk_assert_checksum (desk, checksum);
  safety_know_next_version (FALSE);
}

void
add_upgrade_tests (void)
{
  ADD_TEST ("/upgrades", test_a_file_of_every_version_opens_whole);
  ADD_TEST ("/upgrades", test_a_campaign_has_one_identity_before_and_after_its_upgrade);
  ADD_TEST ("/upgrades", test_an_upgrade_that_would_change_a_unit_changes_nothing);
  ADD_TEST ("/upgrades", test_an_old_skill_survives_amendments_before_it_and_of_it);
  ADD_TEST ("/upgrades", test_an_old_skill_survives_a_rebuild);
  ADD_TEST ("/upgrades", test_an_old_skill_survives_an_export_of_actions);
  ADD_TEST ("/upgrades", test_a_new_entry_follows_the_mended_rule_even_in_the_past);
  ADD_TEST ("/upgrades", test_an_upgrade_is_backed_up_first);
  ADD_TEST ("/upgrades", test_an_old_file_stays_as_it_is_if_read_only_or_not_backed_up);
}
