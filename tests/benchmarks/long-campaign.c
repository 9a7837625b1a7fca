/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/benchmarks/figures.h"
#include "tests/support/desk.h"
#include "tests/support/season.h"

#define FORCES 20
#define BATTLES 200
#define ROUNDS 7
#define TARGET_MS 100

typedef enum {
  OPEN,
  COLD_PREVIEW,
  PREVIEW,
  AMEND,
  UNDO,
  ORDINARY,
  CHECK,
  N_TASKS
} Task;

static const char *const names[N_TASKS] = {
  "Open the file",    "Preview amending battle 1, just after opening",
  "Preview it again", "Commit the amendment",
  "Undo it",          "Apply an ordinary action",
  "Check the file",
};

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
perform (Desk *desk, Task task, JsonObject *amendment)
{
  g_autoptr (OrbatChange) change = NULL;

  if (task == OPEN) {
    desk_reopen (desk);
  } else if (task == UNDO) {
    desk_undo (desk);
  } else if (task == ORDINARY) {
    desk_do (desk, "'do': 'note', 'force': 1, 'text': 'After entry %d'", desk_count_entries (desk));
  } else if (task == CHECK) {
    desk_check (desk);
  } else {
    change = task == AMEND ? orbat_document_apply_one (desk->document, amendment, NULL)
                           : orbat_document_preview_one (desk->document, amendment, NULL);
    g_assert_true (change && change->revised->len > 0);
  }
}

int
main (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (Desk) desk = desk_new ();
  g_autoptr (JsonObject) amendment = NULL;
  double best[N_TASKS];

  season_play (random, desk->document, FORCES, BATTLES);
  amendment = make_amendment (desk);
  g_print ("%d forces, %d battles, %d entries. Processor time, the best of %d:\n", FORCES, BATTLES,
           desk_count_entries (desk), ROUNDS);

  for (int round = 0; round < ROUNDS; round++) {
    desk_close (desk);
    for (Task task = 0; task < N_TASKS; task++) {
      double start = figures_get_time ();
      double taken;

      perform (desk, task, amendment);
      taken = figures_get_time () - start;
      best[task] = round ? MIN (best[task], taken) : taken;
    }
  }

  for (Task task = 0; task < N_TASKS; task++) {
    if (task == COLD_PREVIEW || task == PREVIEW)
      figures_compare (names[task], best[task], "ms", TARGET_MS);
    else
      g_print ("%-46s %8.2f ms\n", names[task], best[task]);
  }
  return 0;
}
