/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>
#include <sqlite3.h>

#include "tests/benchmarks/campaigns.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/disk.h"
#include "tests/support/season.h"

#define ROUNDS 7

typedef enum {
  PARSE,
  OPEN,
  CHECK,
  PREVIEW_FIRST,
  AMEND_FIRST,
  UNDO_FIRST,
  AMEND_LAST,
  UNDO_LAST,
  UNDO_BATTLE,
  RECORD_WORK,
  RECORD,
  BARE_SQL,
  N_TASKS
} Task;

static const char *const names[N_TASKS] = {
  "json-glib parses the journal",
  "Open the file",
  "Check it, with a replay",
  "Preview amending the first battle",
  "Amend the first battle",
  "Undo that",
  "Amend the last battle",
  "Undo that",
  "Undo a battle just recorded",
  "Record a battle",
  "Record a battle (elapsed, with syncs)",
  "Bare SQL for it (elapsed, with syncs)",
};

typedef struct {
  Desk *desk;
  GStrv journal;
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
parse (GStrv journal)
{
  g_autoptr (JsonParser) parser = json_parser_new ();

  for (char **text = journal; *text && **text; text++)
    g_assert_true (json_parser_load_from_data (parser, *text, -1, NULL));
}

static void
take (OrbatChange *change)
{
  g_assert_nonnull (change);
  orbat_change_free (change);
}

/* The battle goes to the other side, which changes every later total of territory. */
static JsonObject *
make_amendment (Desk *desk, guint index)
{
  const OrbatBattle *battle = desk_campaign (desk)->battles->pdata[index];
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
  g_autoptr (JsonObject) first = make_amendment (desk, 0);
  g_autoptr (JsonObject) last = make_amendment (desk, desk_campaign (desk)->battles->len - 1);

  desk_close (desk);
  TIME (run, PARSE, figures_get_time, parse (run->journal));
  TIME (run, OPEN, figures_get_time, desk_reopen (desk));
  TIME (run, CHECK, figures_get_time, desk_check (desk));
  TIME (run, AMEND_LAST, figures_get_time,
        take (orbat_document_apply_one (desk->document, last, NULL)));
  TIME (run, UNDO_LAST, figures_get_time, desk_undo (desk));
  TIME (run, PREVIEW_FIRST, figures_get_time,
        take (orbat_document_preview_one (desk->document, first, NULL)));
  TIME (run, AMEND_FIRST, figures_get_time,
        take (orbat_document_apply_one (desk->document, first, NULL)));
  TIME (run, UNDO_FIRST, figures_get_time, desk_undo (desk));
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
  TIME (run, UNDO_BATTLE, figures_get_time, desk_undo (desk));

  orbat_document_seed_dice (desk->document, 1);
  TIME (run, RECORD_WORK, figures_get_time,
        take (orbat_document_apply_one (desk->document, battle, NULL)));
  desk_undo (desk);
  g_remove (copy);
}

static void
measure (Run *run, int times)
{
  g_autoptr (Desk) desk = campaigns_open (times);
  g_autofree char *texts = desk_query (desk, "SELECT action FROM entry");
  g_auto (GStrv) journal = g_strsplit (texts, "\n", -1);
  const double *best = run->best;

  *run = (Run){ desk, journal };
  g_print ("\n%u forces, %u battles, %d entries. Processor time, the best of %d:\n",
           desk_campaign (desk)->forces->len, desk_campaign (desk)->battles->len,
           desk_count_entries (desk), ROUNDS);
  for (int round = 0; round < ROUNDS; round++)
    time_history (run);
  for (int round = 0; round < 3 * ROUNDS; round++)
    time_recording (run);

  for (Task task = 0; task < N_TASKS; task++)
    g_print ("  %-44s %8.2f ms\n", names[task], best[task]);
  figures_compare ("Record a battle, against bare SQL", best[RECORD] / best[BARE_SQL], "times",
                   1.5);
  figures_compare ("Check, against the parse", best[CHECK] / best[PARSE], "times", 1.5);
  for (Task task = AMEND_FIRST; task <= UNDO_BATTLE; task++)
    figures_compare (names[task], best[task] / best[PARSE], "parses", 0.5);
}

int
main (int argc, char **argv)
{
  Run usual;
  Run tenfold;

  sqlite3_auto_extension ((void (*) (void)) start_tracing);
  measure (&usual, 1);
  figures_compare (names[PREVIEW_FIRST], usual.best[PREVIEW_FIRST], "ms", 100);
  if (argc > 1 && g_str_equal (argv[1], "--usual"))
    return 0;

  measure (&tenfold, 10);
  g_print ("\nTen times the size, against the usual:\n");
  for (Task task = CHECK; task <= RECORD_WORK; task++)
    figures_compare (names[task], tenfold.best[task] / usual.best[task], "times",
                     task <= UNDO_FIRST ? 12 : 2);
  return 0;
}
