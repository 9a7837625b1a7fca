/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>
#include <sqlite3.h>

#include "tests/benchmarks/campaigns.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/disk.h"
#include "tests/support/season.h"

#define ROUNDS 7

typedef enum {
  PREVIEW_FIRST,
  AMEND_FIRST,
  UNDO,
  RECORD,
  BARE_SQL,
  APPLY,
  CHECK,
  N_TASKS
} Task;

typedef struct {
  Desk *desk;
  double best[N_TASKS];
} Run;

static GPtrArray *traced; /* The statements that Orbat runs, while this is set. */

static int
trace (unsigned kind, void *data, void *statement, void *sql)
{
  if (traced && !g_str_has_prefix (sql, "--") && !g_str_has_prefix (sql, "PRAGMA") &&
      !g_str_has_prefix (sql, "SELECT"))
    g_ptr_array_add (traced, sqlite3_expanded_sql (statement));
  return 0;
}

static int
start_tracing (sqlite3 *handle, char **message, const void *api)
{
  return sqlite3_trace_v2 (handle, SQLITE_TRACE_STMT, trace, NULL);
}

static double
get_elapsed (void)
{
  return (double) g_get_monotonic_time () / 1000;
}

#define TIME(run, task, clock, work)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    double start = clock ();                                                                       \
    double taken;                                                                                  \
    work;                                                                                          \
    taken = clock () - start;                                                                      \
    (run)->best[task] = (run)->best[task] > 0 ? MIN ((run)->best[task], taken) : taken;            \
  }                                                                                                \
  G_STMT_END

static void
take (OrbatChange *change)
{
  g_assert_nonnull (change);
  orbat_change_free (change);
}

/* The first battle goes to the other side, which changes every later total of territory. */
static JsonObject *
make_amendment (Desk *desk)
{
  const OrbatBattle *battle = desk_campaign (desk)->battles->pdata[0];
  JsonObject *with = orbat_document_dup_standing_action (desk->document, battle->entry, NULL);
  JsonObject *action = story_action ("'do': 'amend', 'entry': %d, 'cascade': true", battle->entry);

  json_object_set_int_member (with, "winner", battle->winner == 1 ? 2 : 1);
  json_object_set_object_member (action, "with", with);
  return action;
}

static void
time_history (Run *run)
{
  Desk *desk = run->desk;
  g_autoptr (JsonObject) first = make_amendment (desk);

  desk_reopen (desk);
  TIME (run, PREVIEW_FIRST, figures_get_time,
        take (orbat_document_preview_one (desk->document, first, NULL)));
  TIME (run, AMEND_FIRST, figures_get_time,
        take (orbat_document_apply_one (desk->document, first, NULL)));
  TIME (run, UNDO, figures_get_time, desk_undo (desk));
}

static void
step_all (GPtrArray *statements)
{
  for (guint i = 0; i < statements->len; i++)
    g_assert_cmpint (sqlite3_step (statements->pdata[i]), ==, SQLITE_DONE);
}

/* The same rows go into a copy, from statements that are compiled and bound beforehand. */
static void
time_bare_sql (Run *run, const char *path, GPtrArray *script)
{
  g_autoptr (GPtrArray) statements = g_ptr_array_new ();
  sqlite3 *handle = NULL;

  sqlite3_open (path, &handle);
  sqlite3_exec (handle,
                "PRAGMA foreign_keys = ON; PRAGMA recursive_triggers = ON; PRAGMA fullfsync = ON;"
                "PRAGMA cell_size_check = ON; PRAGMA synchronous = EXTRA; PRAGMA quick_check",
                NULL, NULL, NULL);
  for (guint i = 0; i < script->len; i++) {
    sqlite3_stmt *statement = NULL;

    g_assert_cmpint (sqlite3_prepare_v2 (handle, script->pdata[i], -1, &statement, NULL), ==, 0);
    g_ptr_array_add (statements, statement);
  }
  TIME (run, BARE_SQL, get_elapsed, step_all (statements));
  for (guint i = 0; i < statements->len; i++)
    sqlite3_finalize (statements->pdata[i]);
  sqlite3_close (handle);
}

static void
time_recording (Run *run)
{
  Desk *desk = run->desk;
  g_autofree char *copy = g_build_filename (desk->folder, "Copy.orbat", NULL);
  g_autoptr (GPtrArray) script = g_ptr_array_new_with_free_func (sqlite3_free);
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (JsonObject) battle =
    season_invent_battle (random, desk_campaign (desk), desk_campaign (desk)->forces->pdata[0],
                          desk_campaign (desk)->forces->pdata[1]);

  disk_wait_for_syncs (TRUE);
  g_assert_true (orbat_document_save_copy (desk->document, copy, NULL));
  orbat_document_seed_dice (desk->document, 1);
  traced = script;
  take (orbat_document_apply_one (desk->document, battle, NULL));
  traced = NULL;
  desk_undo (desk);
  time_bare_sql (run, copy, script);

  orbat_document_seed_dice (desk->document, 1);
  TIME (run, RECORD, get_elapsed, take (orbat_document_apply_one (desk->document, battle, NULL)));
  disk_wait_for_syncs (FALSE);
  desk_undo (desk);
  g_remove (copy);
}

static void
measure_usual (void)
{
  g_autoptr (Desk) desk = campaigns_open (1);
  Run run = { desk };

  for (int round = 0; round < ROUNDS; round++)
    time_history (&run);
  for (int round = 0; round < 3 * ROUNDS; round++)
    time_recording (&run);

  g_print ("20 forces and 200 battles, in %d entries:\n", desk_count_entries (desk));
  figures_compare ("Preview amending the first battle", run.best[PREVIEW_FIRST], "ms", 100);
  figures_compare ("Amend the first battle", run.best[AMEND_FIRST], "ms", 100);
  figures_compare ("Undo that", run.best[UNDO], "ms", 100);
  figures_compare ("Record a battle, against bare SQL", run.best[RECORD] / run.best[BARE_SQL],
                   "times", 1.5);
}

/* Each of these gives @n actions of its kind, for the desk of desk_new_with_forces(). */

static GPtrArray *
list_battles (Desk *desk, int n)
{
  GPtrArray *actions = orbat_action_list_new ();

  /* No two are on one day, which is the worst case for the warning of a double entry. */
  for (int i = 0; i < n; i++)
    g_ptr_array_add (
      actions,
      story_action (RED_WINS (", 'lost': 1, 'dice': {'survival': [6]}") ", 'date': '%d-01-%02d'",
                    2000 + i / 28, 1 + i % 28));
  return actions;
}

static GPtrArray *
list_units (Desk *desk, int n)
{
  GPtrArray *actions = orbat_action_list_new ();

  for (int i = 0; i < n; i++) {
    g_ptr_array_add (actions, story_action ("'do': 'add-unit', 'force': 'Red', 'unit': 'Squad %d', "
                                            "'list': 'generic-2e', 'type': 'Rifle squad'",
                                            i));
    g_ptr_array_add (actions,
                     story_action ("'do': 'remove-unit', 'force': 'Red', 'unit': 'Squad %d'", i));
  }
  return actions;
}

static GPtrArray *
list_voids (Desk *desk, int n)
{
  g_autoptr (GPtrArray) battles = list_battles (desk, 2 * n);
  GPtrArray *actions = orbat_action_list_new ();

  take (orbat_document_apply (desk->document, battles, NULL, NULL));
  for (int i = 0; i < n; i++)
    g_ptr_array_add (actions, story_action ("'do': 'void', 'entry': %d", DESK_ENTRIES + 1 + 2 * i));
  return actions;
}

static void
measure_growth (const char *what, GPtrArray *(*list) (Desk *desk, int n), int least)
{
  Run last = { NULL };

  g_print ("\n");
  for (int n = least; n <= 100 * least; n *= 10) {
    Run run = { NULL };

    for (int round = 0; round < 3; round++) {
      g_autoptr (Desk) desk = desk_new_with_forces ();
      g_autoptr (GPtrArray) actions = NULL;

      orbat_document_set_scratch (desk->document);
      actions = list (desk, n);
      TIME (&run, APPLY, figures_get_time,
            take (orbat_document_apply (desk->document, actions, NULL, NULL)));
      desk_reopen (desk);
      TIME (&run, CHECK, figures_get_time, desk_check (desk));
    }

    g_print ("%d %s: apply %.0f ms, check %.0f ms\n", n, what, run.best[APPLY], run.best[CHECK]);
    if (n > least) {
      figures_compare ("  apply, against a tenth as many", run.best[APPLY] / last.best[APPLY],
                       "times", 12);
      figures_compare ("  check, against a tenth as many", run.best[CHECK] / last.best[CHECK],
                       "times", 12);
    }
    last = run;
  }
}

int
main (int argc, char **argv)
{
  sqlite3_auto_extension ((void (*) (void)) start_tracing);
  measure_usual ();
  if (argc > 1 && g_str_equal (argv[1], "--usual"))
    return 0;

  measure_growth ("battles", list_battles, 200);
  measure_growth ("units added and removed", list_units, 200);
  measure_growth ("voids", list_voids, 30);
  return 0;
}
