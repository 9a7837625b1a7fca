/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/desk.h"

#include <glib/gstdio.h>

static void
test_reopening_gives_the_same_campaign (void)
{
  g_autoptr (Desk) desk = desk_new_bare ();
  g_autofree char *before = NULL;
  g_autofree char *checksum = NULL;

  desk->document = orbat_document_create_demo (desk->path, &desk->error);
  g_assert_no_error (desk->error);
  before = desk_snapshot (desk);
  checksum = desk_checksum (desk);

  desk_reopen (desk);
  g_assert_cmpuint (desk_campaign (desk)->forces->len, ==, 6);
  desk_assert_snapshot (desk, before);
  desk_check (desk);
  desk_close (desk);
  desk_assert_checksum (desk, checksum);
}

static void
test_a_typed_cost_survives_reopening (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();

  desk_do (desk,
           "'do': 'add-unit', 'force': 'Red', 'unit': 'Oddity', 'profile': {'type': 'Tractor',"
           "'kind': 'soft-skin', 'price': {'regular': 123}},"
           "'equipment': [{'name': 'Rusty', 'points': -6}]");
  desk_reopen (desk);
  g_assert_cmpint (orbat_unit_get_cost (desk_unit (desk, "Oddity")), ==, 117);
  desk_assert_query (desk, "Tractor|117|regular",
                     "SELECT type, cost, quality FROM unit WHERE name = 'Oddity'");
}

static void
test_text_stays_text (void)
{
  const char *name = "Müller & Sons <\"A\">, 1st'); DROP TABLE unit; -- 第一";
  g_autoptr (Desk) desk = desk_new_with_forces ();
  g_autoptr (JsonObject) action = orbat_action_new ("rename", 1, 2);

  json_object_set_string_member (action, "name", name);
  orbat_change_free (orbat_document_apply_one (desk->document, action, NULL));
  desk_reopen (desk);
  g_assert_cmpint (desk_unit (desk, name)->id, ==, 2);
  desk_check (desk);
}

static void
test_any_file_name_will_do (void)
{
  g_autoptr (Desk) desk = desk_new_bare ();

  g_free (desk->path);
  desk->path = g_build_filename (desk->folder, "Müller & Sons #1 100%.orbat", NULL);
  desk->document = orbat_document_create (desk->path, "Ours", NULL, &desk->error);
  g_assert_no_error (desk->error);
  desk_reopen (desk);
  g_assert_cmpstr (desk_campaign (desk)->name, ==, "Ours");
}

static void
test_the_campaign_is_one_file_that_can_be_copied (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  g_autoptr (GDir) dir = NULL;

  desk_do (desk, RED_WINS (""));
  dir = g_dir_open (desk->folder, 0, NULL);
  g_assert_cmpstr (g_dir_read_name (dir), ==, "League.orbat");
  g_assert_null (g_dir_read_name (dir));
  desk_assert_query (desk, "delete\n1330790996\n2",
                     "PRAGMA journal_mode; PRAGMA application_id; PRAGMA user_version");
}

static void
test_a_file_put_in_wal_mode_is_taken_out_of_it (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();

  desk_close (desk);
  desk_tamper (desk, "PRAGMA journal_mode = WAL");
  desk_reopen (desk);
  desk_do (desk, RED_WINS (""));
  desk_assert_query (desk, "delete", "PRAGMA journal_mode");
}

static void
test_creating_never_overwrites (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  g_autofree char *checksum = desk_checksum (desk);

  g_assert_null (orbat_document_create (desk->path, "Other", NULL, &desk->error));
  assert_contains (desk->error->message, "already exists");
  desk_assert_checksum (desk, checksum);
}

static void
test_a_refused_campaign_leaves_no_file (void)
{
  g_autoptr (Desk) desk = desk_new_bare ();
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();

  g_ptr_array_add (actions, story_action ("'do': 'set', 'setting': 'max-rp', 'value': 'lots'"));
  g_assert_null (orbat_document_create (desk->path, "League", actions, &desk->error));
  g_assert_error (desk->error, ORBAT_ERROR, ORBAT_ERROR_INVALID);
  g_assert_cmpint (g_rmdir (desk->folder), ==, 0);
  g_assert_cmpint (g_mkdir (desk->folder, 0700), ==, 0);
}

static void
test_a_step_is_all_or_nothing (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  g_autofree char *before = desk_snapshot (desk);
  g_autofree char *checksum = desk_checksum (desk);

  desk_refuse (desk, ORBAT_ERROR_XP,
               RED_WINS ("") "\n'do': 'promote', 'force': 'Red', 'unit': 'Rifles'");
  g_assert_cmpint (desk->failed, ==, 1);
  g_assert_cmpint (desk_count_entries (desk), ==, DESK_ENTRIES);
  desk_assert_snapshot (desk, before);
  desk_assert_checksum (desk, checksum);
}

static void
test_the_first_of_sixty_battles_can_be_read (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  int first = desk_do (desk, RED_WINS (", 'deeds': {'shot': 2}") ", 'dice': {'territory': 5}");
  g_autoptr (JsonObject) action = NULL;
  g_autoptr (GPtrArray) effects = NULL;
  g_autoptr (GPtrArray) record = NULL;
  g_autoptr (OrbatCampaign) then = NULL;

  for (int i = 1; i < 60; i++)
    desk_do (desk, RED_WINS (""));
  desk_reopen (desk);
  g_assert_cmpuint (desk_campaign (desk)->battles->len, ==, 60);

  effects = orbat_document_load_effects (desk->document, first, NULL);
  g_assert_cmpint (orbat_effect_list_find (effects, ORBAT_EFFECT_XP_EARNED)->for_deeds, ==, 2);
  action = orbat_document_dup_action (desk->document, first, NULL);
  g_assert_cmpint (json_node_get_int (
                     orbat_json_get_item (orbat_json_get_object (action, "dice"), "territory", 0)),
                   ==, 5);

  /* The unit's joining, and every battle. */
  record = orbat_document_load_accounts (desk->document, 0, desk_unit (desk, "Rifles")->id, NULL);
  g_assert_cmpuint (record->len, ==, 61);
  then = orbat_document_replay_until (desk->document, first + 1, NULL);
  g_assert_cmpint (orbat_campaign_find_force (then, "Red")->territory, ==, 5);
}

static void
test_a_past_week_stands_as_it_ended (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();

  for (int face = 1; face <= 3; face++) {
    desk_do (desk, "'do': 'start-week'");
    desk_do (desk, RED_WINS ("") ", 'dice': {'territory': %d}", face);
  }
  desk_reopen (desk);

  for (int week = 1; week <= 3; week++) {
    g_autoptr (OrbatCampaign) then = orbat_document_replay_week (desk->document, week, NULL);

    g_assert_cmpint (orbat_campaign_find_force (then, "Red")->territory, ==, week * (week + 1) / 2);
  }
}

static void
changed_cb (int *count)
{
  ++*count;
}

static void
test_only_a_change_is_announced (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  int count = 0;

  g_signal_connect_swapped (desk->document, "changed", G_CALLBACK (changed_cb), &count);
  desk_preview (desk, RED_WINS (""));
  desk_refuse (desk, ORBAT_ERROR_NOT_FOUND, "'do': 'buy-supply', 'force': 'Green'");
  desk_check (desk);
  g_assert_cmpint (count, ==, 0);

  desk_do (desk, RED_WINS ("") "\n" RED_WINS (""));
  desk_undo (desk);
  desk_redo (desk);
  g_assert_cmpint (count, ==, 3);
}

static void
test_two_documents_apply_to_drafts_on_one_file (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  Desk other = { .path = desk->path };
  int count = 0;

  desk_reopen (&other);
  g_signal_connect_swapped (desk->document, "changed", G_CALLBACK (changed_cb), &count);
  for (int i = 0; i < 5; i++)
    desk_do (i % 2 ? desk : &other, "'do': 'buy-supply', 'force': 'Red'");

  /* This one last saw 1 RP, which the other has since spent. */
  g_assert_cmpint (desk_force (desk, "Red")->rp, ==, 1);
  desk_refuse (desk, ORBAT_ERROR_RP, "'do': 'buy-supply', 'force': 'Red'");
  g_assert_cmpint (desk_force (desk, "Red")->supply_limit, ==, 750);
  g_assert_cmpint (count, ==, 3);

  desk_do (&other, "'do': 'void', 'entry': %d", DESK_ENTRIES + 1);
  g_assert_true (orbat_document_refresh (desk->document, NULL));
  g_assert_true (orbat_document_refresh (desk->document, NULL));
  g_assert_cmpint (desk_force (desk, "Red")->supply_limit, ==, 700);
  g_assert_cmpint (count, ==, 4);

  desk_undo (&other);
  desk_check (desk);
  g_assert_cmpint (count, ==, 5);
  desk_close (&other);
}

static void
test_undo_never_takes_back_a_step_that_was_not_seen (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  Desk other = { .path = desk->path };

  desk_reopen (&other);
  desk_do (&other, RED_WINS (""));
  desk_close (&other);

  g_assert_null (orbat_document_undo (desk->document, &desk->error));
  assert_contains (desk->error->message, "has just changed");
  g_assert_cmpint (desk_force (desk, "Red")->wins, ==, 1);
  desk_undo (desk);
  g_assert_cmpint (desk_force (desk, "Red")->wins, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/document", test_reopening_gives_the_same_campaign);
  ADD_TEST ("/document", test_a_typed_cost_survives_reopening);
  ADD_TEST ("/document", test_text_stays_text);
  ADD_TEST ("/document", test_any_file_name_will_do);
  ADD_TEST ("/document", test_the_campaign_is_one_file_that_can_be_copied);
  ADD_TEST ("/document", test_a_file_put_in_wal_mode_is_taken_out_of_it);
  ADD_TEST ("/document", test_creating_never_overwrites);
  ADD_TEST ("/document", test_a_refused_campaign_leaves_no_file);
  ADD_TEST ("/document", test_a_step_is_all_or_nothing);
  ADD_TEST ("/document", test_the_first_of_sixty_battles_can_be_read);
  ADD_TEST ("/document", test_a_past_week_stands_as_it_ended);
  ADD_TEST ("/document", test_only_a_change_is_announced);
  ADD_TEST ("/document", test_two_documents_apply_to_drafts_on_one_file);
  ADD_TEST ("/document", test_undo_never_takes_back_a_step_that_was_not_seen);
  return g_test_run ();
}
