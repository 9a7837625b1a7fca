/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/store/backup.h"
#include "tests/store/safety.h"
#include "tests/support/disk.h"

/* Fails the first call to the disk, then the second, and so on, until the work goes through
 * untouched. With -m thorough it tries every call; otherwise every few. */

typedef struct {
  const char *name;
  void (*prepare) (Desk *desk);
  gboolean (*work) (Desk *desk);    /* Whether Orbat said that it was done. */
  gboolean (*is_done) (Desk *desk); /* It fails the test unless all or none of it is. */
} Task;

static gboolean
record (Desk *desk)
{
  return desk_try (desk, BATTLE);
}

static gboolean
is_recorded (Desk *desk)
{
  int battles = (int) desk_campaign (desk)->battles->len;

  g_assert_cmpint (battles, <=, 1);
  g_assert_cmpint (desk_force (desk, "Red")->rp, ==, 3 + battles);
  g_assert_cmpint (desk_force (desk, "Red")->territory, ==, battles ? 4 : 0);
  g_assert_cmpint (desk_unit (desk, "Rifles")->men, ==, 10 - battles);
  return battles == 1;
}

static void
fight (Desk *desk)
{
  desk_do (desk, BATTLE);
}

static gboolean
amend (Desk *desk)
{
  return desk_try (desk, "'do': 'amend', 'entry': %d, 'with': {%s}", DESK_ENTRIES + 3,
                   RED_WINS (", 'lost': 3, 'dice': {'survival': [1, 1, 1]}"));
}

static gboolean
is_amended (Desk *desk)
{
  int amendments = desk_count_entries (desk) - (DESK_ENTRIES + 3);

  g_assert_cmpint (amendments, <=, 1);
  g_assert_cmpint (desk_unit (desk, "Rifles")->men, ==, amendments ? 7 : 9);
  return amendments == 1;
}

static void
grow_old (Desk *desk)
{
  fight (desk);
  desk_close (desk);
  safety_know_next_version (TRUE);
}

static gboolean
upgrade (Desk *desk)
{
  g_clear_error (&desk->error);
  desk_close (desk);
  desk->document = orbat_document_open (desk->path, &desk->error);
  return desk->document != NULL;
}

static gboolean
is_upgraded (Desk *desk)
{
  g_autofree char *medals =
    desk_query (desk, "SELECT name FROM sqlite_schema WHERE name = 'medal'");
  g_autoptr (OrbatBackup) backup = *medals ? orbat_backups_find_good (desk->path) : NULL;

  desk_assert_query (desk, "9", "SELECT count (*) FROM account");
  g_assert_true (!*medals || backup != NULL);
  return *medals && desk->document && is_recorded (desk);
}

static void
back_up_then_fight (Desk *desk)
{
  g_assert_true (orbat_back_up (desk->path, ORBAT_BACKUP_DAY, NULL));
  fight (desk);
}

static gboolean
back_up (Desk *desk)
{
  g_clear_error (&desk->error);
  return orbat_back_up (desk->path, ORBAT_BACKUP_LATEST, &desk->error);
}

static gboolean
is_backed_up (Desk *desk)
{
  g_autoptr (GPtrArray) backups = orbat_backups_list (desk->path);
  g_autoptr (OrbatBackup) good = orbat_backups_find_good (desk->path);
  g_autofree char *folder = g_path_get_dirname (good->path);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint n_files = 0;

  while (g_dir_read_name (dir))
    n_files++;
  g_assert_cmpuint (n_files, ==, backups->len);
  g_assert_cmpstr (good->path, ==, ((OrbatBackup *) backups->pdata[0])->path);
  return backups->len == 2;
}

static const Task tasks[] = {
  { "record", NULL, record, is_recorded },
  { "amend", fight, amend, is_amended },
  { "upgrade", grow_old, upgrade, is_upgraded },
  { "back-up", back_up_then_fight, back_up, is_backed_up },
};

static gboolean
fail_once (const Task *task, DiskFault fault, int operations)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  gboolean struck;
  gboolean said;

  if (task->prepare)
    task->prepare (desk);
  disk_break (fault, operations);
  said = task->work (desk);
  struck = disk_mend ();

  if (!said)
    g_assert_error (desk->error, ORBAT_ERROR, ORBAT_ERROR_IO);
  if (!said && fault == DISK_FULL)
    assert_contains (desk->error->message, "disk is full");

  /* An organiser who is told that it failed tries again. */
  if (task->is_done (desk) != said)
    g_error ("Orbat was wrong about whether it was done, after %d calls", operations);
  if (!said && !task->work (desk))
    assert_contains (desk->error->message, "saved after all");
  g_assert_true (task->is_done (desk));
  desk_check (desk);
  desk_reopen (desk);
  g_assert_true (task->is_done (desk));

  if (task->prepare == grow_old)
    safety_know_next_version (FALSE);
  return struck;
}

static void
test_every_fault (gconstpointer data)
{
  static const char *const ways[] = { "failed once", "failed for good", "was full" };
  const Task *task = data;

  for (DiskFault fault = DISK_HICCUP; fault <= DISK_FULL; fault++) {
    int tried = 0;

    for (int operations = 0; fail_once (task, fault, operations); tried++)
      operations += g_test_thorough () ? 1 : 4 + operations / 2;
    g_assert_cmpint (tried, >, 3);
    g_test_message ("%s: %d places where the disk %s", task->name, tried, ways[fault]);
  }
}

/* The folder cannot be synced once the commit has taken effect, and then nothing can be read. */
static void
test_a_battle_that_landed_unseen_is_not_entered_twice (void)
{
  int low = 0;
  int high = 1000;

  while (low + 1 < high) {
    g_autoptr (Desk) desk = safety_desk_new ();
    int middle = (low + high) / 2;

    disk_break (DISK_GONE, middle);
    record (desk);
    *(disk_mend () ? &low : &high) = middle;
  }
  g_assert_true (fail_once (&tasks[0], DISK_GONE, low));
}

static int
count_lines (GDataInputStream *stream, int most)
{
  int count = 0;

  for (char *line;
       count < most && (line = g_data_input_stream_read_line (stream, NULL, NULL, NULL)); count++)
    g_free (line);
  return count;
}

static void
test_a_killed_writer_loses_nothing_that_it_said_was_saved (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int rounds = g_test_thorough () ? 500 : 8;
  int interrupted = 0;

  for (int round = 0; round < rounds; round++) {
    g_autoptr (Desk) desk = safety_desk_new ();
    g_autofree char *journal = g_strconcat (desk->path, "-journal", NULL);
    g_autoptr (GSubprocess) writer = safety_start_writer (desk->path, 1000);
    g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (writer));
    int saved = count_lines (output, 1);

    g_usleep (g_rand_int_range (random, 0, 10000));
    g_subprocess_force_exit (writer);
    g_assert_true (g_subprocess_wait (writer, NULL, NULL));
    saved += count_lines (output, G_MAXINT);
    interrupted += g_file_test (journal, G_FILE_TEST_EXISTS);

    if (round % 2)
      desk_reopen (desk);
    desk_check (desk);
    g_assert_cmpint (saved, >, 0);
    g_assert_cmpint (desk_force (desk, "Red")->territory, >=, saved);
    g_assert_cmpint (desk_force (desk, "Red")->territory, <=, saved + 1);
  }
  g_test_message ("%d writers killed, %d of them inside a transaction", rounds, interrupted);
}

void
add_fault_tests (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (tasks); i++) {
    g_autofree char *path = g_strconcat ("/faults/", tasks[i].name, NULL);

    g_test_add_data_func (path, &tasks[i], test_every_fault);
  }
  ADD_TEST ("/faults", test_a_battle_that_landed_unseen_is_not_entered_twice);
  ADD_TEST ("/faults", test_a_killed_writer_loses_nothing_that_it_said_was_saved);
}
