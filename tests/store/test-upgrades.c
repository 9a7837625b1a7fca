/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>

#include "core/output/exports/state-json.h"
#include "core/store/backup.h"
#include "tests/store/safety.h"

/* versions/N.orbat was written by the release whose format is N, and N.json is what its
 * `orbat show --json` printed. Neither ever changes. */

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

static void
open_version (int version)
{
  g_autofree char *name = g_strdup_printf ("%d.orbat", version);
  g_autofree char *state = g_strdup_printf ("%d.json", version);
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (JsonNode) now = json_node_new (JSON_NODE_OBJECT);
  g_autoptr (Desk) desk = safety_desk_new ();

  desk_close (desk);
  safety_copy_file (g_test_get_filename (G_TEST_DIST, "store", "versions", name, NULL), desk->path);
  g_assert_true (json_parser_load_from_file (
    parser, g_test_get_filename (G_TEST_DIST, "store", "versions", state, NULL), NULL));

  desk_reopen (desk);
  desk_check (desk);
  json_node_take_object (now, orbat_state_to_json (desk_campaign (desk), NULL));
  assert_within (json_parser_get_root (parser), now);
  desk_undo (desk);
  desk_redo (desk);
  desk_check (desk);
}

static void
test_a_file_of_every_version_opens_whole (void)
{
  g_autoptr (Desk) desk = desk_new ();
  g_autofree char *present = desk_query (desk, "PRAGMA user_version");

  for (int version = 1; version <= g_ascii_strtoll (present, NULL, 10); version++) {
    open_version (version);
    safety_know_next_version (TRUE);
    open_version (version);
    safety_know_next_version (FALSE);
  }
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
  ADD_TEST ("/upgrades", test_an_upgrade_is_backed_up_first);
  ADD_TEST ("/upgrades", test_an_old_file_stays_as_it_is_if_read_only_or_not_backed_up);
}
