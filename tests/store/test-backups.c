/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>

#include "core/store/rebuild.h"
#include "core/words/words-backup.h"
#include "tests/store/safety.h"

static void
assert_reasons (Desk *desk, const char *expected)
{
  g_autoptr (GPtrArray) backups = orbat_backups_list (desk->path);
  g_autoptr (GString) reasons = g_string_new (NULL);

  for (guint i = 0; i < backups->len; i++)
    g_string_append_c (reasons, "LCDWUR"[((OrbatBackup *) backups->pdata[i])->reason]);
  g_assert_cmpstr (reasons->str, ==, expected);
}

static void
test_backups_fall_due (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autoptr (OrbatBackup) newest = NULL;
  g_autofree char *contents = NULL;
  int battle;

  desk_reopen (desk);
  assert_reasons (desk, "");
  battle = desk_do (desk, BATTLE);
  assert_reasons (desk, "D");
  desk_reopen (desk);
  desk_do (desk, "'do': 'add-force', 'force': 'Green'");
  assert_reasons (desk, "D");
  desk_do (desk, "'do': 'start-week'");
  assert_reasons (desk, "WD");
  desk_do (desk, "'do': 'void', 'entry': %d", battle);
  assert_reasons (desk, "CWD");

  newest = orbat_backups_find_good (desk->path);
  contents = orbat_backup_describe_contents (newest->path, NULL);
  assert_contains (contents, "League, week 2, 1 battle.");
}

static void
test_another_day_gets_another (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autoptr (OrbatBackup) backup = NULL;
  g_autofree char *folder = NULL;
  g_autofree char *older = NULL;

  desk_reopen (desk);
  desk_do (desk, BATTLE);
  backup = orbat_backups_find_good (desk->path);
  folder = g_path_get_dirname (backup->path);
  older = g_strdup_printf ("%s/20010203T120000.000000Z_day_%s.orbat", folder, backup->mark);
  g_assert_cmpint (g_rename (backup->path, older), ==, 0);

  desk_reopen (desk);
  desk_undo (desk);
  assert_reasons (desk, "DD");
}

static void
test_a_restored_backup_has_every_table (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autofree char *restored = g_build_filename (desk->folder, "Restored.orbat", NULL);
  g_autoptr (OrbatBackup) backup = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  desk_do (desk, BATTLE);
  before = safety_dump (desk->path);
  g_assert_true (orbat_back_up (desk->path, ORBAT_BACKUP_LATEST, NULL));
  desk_undo (desk);

  backup = orbat_backups_find_good (desk->path);
  g_assert_true (orbat_backup_restore (backup->path, restored, NULL));
  after = safety_dump (restored);
  assert_contains (after, "Tommies");
  g_assert_cmpstr (after, ==, before);

  g_assert_false (orbat_backup_restore (backup->path, desk->path, &desk->error));
  assert_contains (desk->error->message, "never overwrites");
}

static void
test_rotation_is_by_kind_and_twins_are_not_kept (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();

  g_assert_true (orbat_back_up (desk->path, ORBAT_BACKUP_WEEK, NULL));
  for (int i = 0; i < 5; i++) {
    desk_do (desk, "'do': 'note', 'force': 'Red', 'text': '%d'", i);
    g_assert_true (orbat_back_up (desk->path, ORBAT_BACKUP_LATEST, NULL));
    g_assert_true (orbat_back_up (desk->path, ORBAT_BACKUP_LATEST, NULL));
  }
  assert_reasons (desk, "LLLW");
  g_assert_true (orbat_back_up (desk->path, ORBAT_BACKUP_CORRECTION, NULL));
  assert_reasons (desk, "CLLW");
}

static void
test_a_damaged_backup_is_passed_over (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autoptr (OrbatBackup) newest = NULL;
  g_autoptr (OrbatBackup) good = NULL;

  g_assert_true (orbat_back_up (desk->path, ORBAT_BACKUP_WEEK, NULL));
  desk_do (desk, BATTLE);
  g_assert_true (orbat_back_up (desk->path, ORBAT_BACKUP_LATEST, NULL));
  newest = orbat_backups_find_good (desk->path);
  desk_tamper (&(Desk){ .path = newest->path }, "UPDATE force SET rp = 0");

  good = orbat_backups_find_good (desk->path);
  g_assert_cmpint (good->reason, ==, ORBAT_BACKUP_WEEK);
}

static void
note_failure (OrbatDocument *document, const char *reason, char **noted)
{
  *noted = g_strdup (reason);
}

static void
test_a_step_goes_ahead_without_its_backup_and_says_so (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autofree char *reason = NULL;

  g_assert_true (g_file_set_contents (g_getenv ("ORBAT_BACKUP_DIR"), "In the way", -1, NULL));
  desk_reopen (desk);
  g_signal_connect (desk->document, "backup-failed", G_CALLBACK (note_failure), &reason);
  desk_do (desk, BATTLE);
  assert_contains (reason, "No backup could be made");
}

/* A battle that is amended, and a force whose joining is undone. */
static void
fight_and_think_again (Desk *desk)
{
  int battle = desk_do (desk, BATTLE);

  desk_do (desk, "'do': 'amend', 'entry': %d, 'with': {%s}", battle, RED_WINS (", 'lost': 4"));
  desk_do (desk, "'do': 'add-force', 'force': 'Green'");
  desk_undo (desk);
}

static void
test_wrong_tables_are_rebuilt_from_the_journal (void)
{
  const char *const harms[] = { "UPDATE unit SET xp = 50", "UPDATE force SET rp = -7",
                                "DELETE FROM muster; DELETE FROM account", "DROP TABLE unit" };

  for (guint i = 0; i < G_N_ELEMENTS (harms); i++) {
    g_autoptr (Desk) desk = safety_desk_new ();
    g_autofree char *rebuilt = g_build_filename (desk->folder, "Rebuilt.orbat", NULL);
    g_autofree char *checksum = NULL;
    g_autofree char *before = NULL;
    g_autofree char *after = NULL;

    fight_and_think_again (desk);
    before = safety_dump (desk->path);
    desk_close (desk);
    desk_tamper (desk, harms[i]);
    checksum = desk_checksum (desk);

    g_assert_true (orbat_rebuild (desk->path, rebuilt, NULL));
    after = safety_dump (rebuilt);
    g_assert_cmpstr (after, ==, before);
    desk_assert_checksum (desk, checksum);
  }
}

static void
test_a_rebuild_outlives_the_words_but_not_the_dice (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autofree char *rebuilt = g_build_filename (desk->folder, "Rebuilt.orbat", NULL);

  fight_and_think_again (desk);
  desk_close (desk);
  desk_tamper (desk, "DROP TABLE effect");
  g_assert_true (orbat_rebuild (desk->path, rebuilt, NULL));
  g_assert_cmpint (g_rename (rebuilt, desk->path), ==, 0);
  desk_reopen (desk);
  desk_check (desk);
  desk_redo (desk);
  g_assert_cmpstr (desk_force (desk, "Green")->name, ==, "Green");
  desk_check (desk);

  desk_close (desk);
  desk_tamper (desk, "DROP TRIGGER die_is_not_deleted; DELETE FROM die");
  g_assert_false (orbat_rebuild (desk->path, rebuilt, &desk->error));
  assert_contains (desk->error->message, "dice are missing");
  g_assert_false (g_file_test (rebuilt, G_FILE_TEST_EXISTS));
}

static void
back_up_three_changes (Desk *desk)
{
  for (int i = 0; i < 3; i++) {
    desk_do (desk, "'do': 'add-force', 'force': 'Force %d'", desk_count_entries (desk));
    g_assert_true (orbat_back_up (desk->path, ORBAT_BACKUP_LATEST, NULL));
  }
}

static void
test_a_file_put_back_while_closed_costs_no_battle (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autofree char *old = g_build_filename (desk->folder, "Old.orbat", NULL);
  g_autoptr (GPtrArray) backups = NULL;
  g_autofree char *contents = NULL;

  desk_reopen (desk);
  safety_copy_file (desk->path, old);
  desk_do (desk, BATTLE);
  desk_close (desk);
  g_assert_true (orbat_back_up (desk->path, ORBAT_BACKUP_LATEST, NULL));
  g_assert_false (orbat_backups_are_ahead (desk->path));

  safety_copy_file (old, desk->path);
  g_assert_true (orbat_backups_are_ahead (desk->path));
  desk_reopen (desk);
  back_up_three_changes (desk);
  g_assert_false (orbat_backups_are_ahead (desk->path));

  assert_reasons (desk, "LLLRD");
  backups = orbat_backups_list (desk->path);
  contents = orbat_backup_describe_contents (((OrbatBackup *) backups->pdata[3])->path, NULL);
  assert_contains (contents, "1 battle");
}

static void
test_a_clock_set_back_does_not_stop_backups (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  g_autoptr (GPtrArray) backups = NULL;

  desk_reopen (desk);
  back_up_three_changes (desk);
  backups = orbat_backups_list (desk->path);
  for (guint i = 0; i < 3; i++) {
    const OrbatBackup *backup = backups->pdata[i];
    g_autofree char *folder = g_path_get_dirname (backup->path);
    g_autofree char *later =
      g_strdup_printf ("%s/29990101T120000.000000Z_latest_%s.orbat", folder, backup->mark);

    g_assert_cmpint (g_rename (backup->path, later), ==, 0);
  }

  back_up_three_changes (desk);
  assert_reasons (desk, "LLLLLLD");
}

void
add_backup_tests (void)
{
  ADD_TEST ("/backups", test_a_file_put_back_while_closed_costs_no_battle);
  ADD_TEST ("/backups", test_a_clock_set_back_does_not_stop_backups);
  ADD_TEST ("/backups", test_backups_fall_due);
  ADD_TEST ("/backups", test_another_day_gets_another);
  ADD_TEST ("/backups", test_a_restored_backup_has_every_table);
  ADD_TEST ("/backups", test_rotation_is_by_kind_and_twins_are_not_kept);
  ADD_TEST ("/backups", test_a_damaged_backup_is_passed_over);
  ADD_TEST ("/backups", test_a_step_goes_ahead_without_its_backup_and_says_so);
  ADD_TEST ("/backups", test_wrong_tables_are_rebuilt_from_the_journal);
  ADD_TEST ("/backups", test_a_rebuild_outlives_the_words_but_not_the_dice);
}
