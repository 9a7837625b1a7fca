/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/store/safety.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

#include "core/store/backup.h"
#include "tests/support/disk.h"

void next_version_register_resource (void);
void next_version_unregister_resource (void);

static const char *program;

void
safety_know_next_version (gboolean known)
{
  if (known)
    next_version_register_resource ();
  else
    next_version_unregister_resource ();
}

Desk *
safety_desk_new (void)
{
  Desk *desk;
  g_autofree char *backups = NULL;

  g_setenv ("ORBAT_BACKUP_DIR", "", TRUE);
  desk = desk_new_with_forces ();
  desk_do (desk, "'do': 'buy-supply', 'force': 'Red'\n'do': 'buy-supply', 'force': 'Red'");
  backups = g_build_filename (desk->folder, "backups", NULL);
  g_setenv ("ORBAT_BACKUP_DIR", backups, TRUE);
  return desk;
}

void
safety_copy_file (const char *from, const char *to)
{
  g_autofree char *bytes = NULL;
  gsize length;
  FILE *file;

  g_assert_true (g_file_get_contents (from, &bytes, &length, NULL));
  file = g_fopen (to, "wb");
  g_assert_cmpuint (fwrite (bytes, 1, length, file), ==, length);
  g_assert_cmpint (fclose (file), ==, 0);
}

char *
safety_dump (const char *path)
{
  Desk other = { .path = (char *) path };
  g_autofree char *script =
    desk_query (&other, "SELECT 'SELECT * FROM ' || name || ';' FROM sqlite_schema "
                        "WHERE type = 'table' ORDER BY name");

  return desk_query (&other, "%s", script);
}

/* It prints a line for each battle once Orbat has said that it is saved. In a short run it
 * also backs up after each, as the commands do. */
static int
run_writer (const char *path, int n_battles)
{
  g_autoptr (JsonObject) battle = story_action (RED_WINS ("") ", 'dice': {'territory': 1}");
  g_autoptr (OrbatDocument) document = NULL;

  disk_install ();
  document = orbat_document_open (path, NULL);
  for (int i = 0; i < n_battles; i++) {
    g_autoptr (OrbatChange) change = orbat_document_apply_one (document, battle, NULL);

    if (!change)
      return 1;
    g_print ("saved\n");
    if (n_battles <= 10 && !orbat_back_up (path, ORBAT_BACKUP_LATEST, NULL))
      return 1;
  }
  return 0;
}

GSubprocess *
safety_start_writer (const char *path, int n_battles)
{
  g_autofree char *count = g_strdup_printf ("%d", n_battles);

  return g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "--write", path, count,
                           NULL);
}

static int
try_lock (const char *path)
{
  sqlite3 *connection;
  int status;

  sqlite3_open (path, &connection);
  status = sqlite3_exec (connection, "BEGIN EXCLUSIVE", NULL, NULL, NULL);
  sqlite3_close (connection);
  return status;
}

gboolean
safety_is_locked (const char *path)
{
  g_autoptr (GSubprocess) other = g_subprocess_new (0, NULL, program, "--lock", path, NULL);

  g_assert_true (g_subprocess_wait (other, NULL, NULL));
  return g_subprocess_get_exit_status (other) == SQLITE_BUSY;
}

int
main (int argc, char **argv)
{
  program = argv[0];
  if (argc == 3 && g_str_equal (argv[1], "--lock"))
    return try_lock (argv[2]);
  if (argc == 4 && g_str_equal (argv[1], "--write"))
    return run_writer (argv[2], (int) g_ascii_strtoll (argv[3], NULL, 10));

  g_test_init (&argc, &argv, NULL);
  add_fault_tests ();
  add_backup_place_tests ();
  add_backup_tests ();
  add_sharing_tests ();
  add_upgrade_tests ();
  return g_test_run ();
}
