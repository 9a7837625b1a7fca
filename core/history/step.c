/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/history/correction.h"
#include "core/history/replay.h"
#include "core/history/step.h"
#include "core/rules/form/pairing-actions.h"

#include <glib/gi18n-lib.h>

gboolean
orbat_step_corrects (GPtrArray *actions)
{
  for (guint i = 0; i < actions->len; i++)
    if (orbat_action_is_correction (actions->pdata[i]))
      return TRUE;
  return FALSE;
}

static gboolean
add_action (OrbatJournal *journal, OrbatChange *change, int step, JsonObject *action,
            const OrbatContext *context, GError **error)
{
  OrbatContext own = { context->library, context->dice, context->today,
                       .entry = (int) journal->entries->len + 1, .run_start = change->before };
  g_autoptr (OrbatOutcome) outcome = orbat_apply (change->after, action, &own, error);
  OrbatEntry *entry;

  if (!outcome)
    return FALSE;

  entry = orbat_journal_append (journal, ORBAT_ENTRY_ORDINARY, step, 0, outcome->action);
  entry->version = outcome->version;
  for (guint i = 0; i < outcome->dice->len; i++)
    orbat_journal_add_die (journal, entry, &g_array_index (outcome->dice, OrbatDie, i));
  orbat_change_add_account (change, entry, outcome->effects);
  orbat_change_move_to (change, outcome->campaign);
  change->undecided |= outcome->undecided;
  return TRUE;
}

/* Pairings enter the journal as the plans and the bye that they come to, each open to correction.
 */
static gboolean
add_pairings (OrbatJournal *journal, OrbatChange *change, int step, JsonObject *action,
              const OrbatContext *context, GError **error)
{
  g_autoptr (GPtrArray) actions = orbat_pairings_expand (change->after, action, error);

  for (guint i = 0; actions && i < actions->len; i++)
    if (!add_action (journal, change, step, actions->pdata[i], context, error))
      return FALSE;
  return actions != NULL;
}

static gboolean
add_any (OrbatJournal *journal, OrbatChange *change, int step, JsonObject *action,
         const OrbatContext *context, GError **error)
{
  if (orbat_action_is_correction (action))
    return orbat_correct (journal, change, step, action, context, error);
  if (g_str_equal (orbat_action_get_name (action), "pair-week"))
    return add_pairings (journal, change, step, action, context, error);
  return add_action (journal, change, step, action, context, error);
}

/* In a preview, an action that earlier dice might yet allow is neither applied nor refused. */
static void
leave_undecided (OrbatChange *change, int entry, const GError *refusal)
{
  g_autoptr (GPtrArray) effects = orbat_effect_list_new ();

  orbat_effect_list_add (
    effects, &(OrbatEffect){ ORBAT_EFFECT_DEPENDS, .text = refusal->message, .undecided = TRUE });
  orbat_change_add_account (change, &(OrbatEntry){ .number = entry }, effects);
}

/* A refused insert has no saved entry to leave its dice with, so an attempt takes them. */
static void
add_attempt (OrbatJournal *journal, int before, GArray *dice)
{
  g_autoptr (GArray) known = orbat_journal_dup_attempted_dice (journal, before);
  g_autoptr (JsonObject) action = orbat_action_new ("attempt", 0, 0);
  gboolean rolled = FALSE;
  OrbatEntry *attempt;

  for (guint i = 0; i < dice->len; i++) {
    const OrbatDie *die = &g_array_index (dice, OrbatDie, i);

    rolled |= !die->typed && !orbat_dice_bag_find (known, die);
  }
  if (!rolled)
    return;

  json_object_set_int_member (action, "before", before);
  attempt = orbat_journal_append (journal, ORBAT_ENTRY_ATTEMPT, 0, before, action);
  for (guint i = 0; i < dice->len; i++)
    orbat_journal_add_die (journal, attempt, &g_array_index (dice, OrbatDie, i));
}

/* Drops a refused step but keeps what its corrections rolled: retrying is no way to roll again. */
static void
abandon (OrbatJournal *journal)
{
  g_autoptr (GPtrArray) inserts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = journal->n_saved; i < journal->entries->len; i++) {
    const OrbatEntry *entry = journal->entries->pdata[i];

    if (entry->kind == ORBAT_ENTRY_INSERT && (guint) entry->target <= journal->n_saved) {
      g_ptr_array_add (inserts, g_array_copy (entry->dice));
      g_array_append_val (places, entry->target);
    }
  }

  orbat_journal_drop_unsaved (journal, TRUE);
  for (guint i = 0; i < inserts->len; i++)
    add_attempt (journal, g_array_index (places, int, i), inserts->pdata[i]);
}

/* Once a set of orders has rolled dice, they stand: refusing it would be a way to roll again. */
static gboolean
orders_have_rolled (OrbatJournal *journal, int step, GPtrArray *actions)
{
  gboolean rolled = FALSE;

  for (guint i = step - 1; i < journal->entries->len; i++) {
    GArray *dice = ((const OrbatEntry *) journal->entries->pdata[i])->dice;

    for (guint j = 0; j < dice->len; j++)
      rolled |= !g_array_index (dice, OrbatDie, j).typed;
  }
  return rolled && g_str_equal (orbat_action_get_name (actions->pdata[0]), "orders") &&
         !orbat_step_corrects (actions);
}

/* A points table is retyped from the top, so a figure that is lowered on its own takes those below
 * it down too, where they would be left above it. Each is an entry of the same step. */
static gboolean
lower_points_table (OrbatJournal *journal, OrbatChange *change, int step,
                    const OrbatContext *context, GError **error)
{
  for (int below = ORBAT_SETTING_POINTS_DRAW; below <= ORBAT_SETTING_POINTS_LOSS; below++) {
    int most = change->after->settings[below - 1];
    g_autoptr (JsonObject) action = NULL;

    if (most >= change->before->settings[below - 1] || change->after->settings[below] <= most)
      continue;

    action = orbat_build_set (below, most);
    if (!add_action (journal, change, step, action, context, error))
      return FALSE;
  }
  return TRUE;
}

/* Settings are judged together once the step is whole, so that their order does not matter. */
static gboolean
check_settings (const OrbatChange *change, GPtrArray *actions, int *failed, GError **error)
{
  if (memcmp (change->before->settings, change->after->settings, sizeof change->after->settings) ==
        0 ||
      orbat_settings_check (change->after->settings, error))
    return TRUE;

  for (guint i = 0; failed && i < actions->len; i++)
    if (g_str_equal (orbat_action_get_name (actions->pdata[i]), "set"))
      *failed = (int) i;
  return FALSE;
}

OrbatChange *
orbat_step_take (OrbatJournal *journal, const OrbatCampaign *campaign, GPtrArray *actions,
                 const OrbatContext *context, int *failed, GError **error)
{
  g_autoptr (OrbatChange) change = orbat_change_new (campaign);
  int step = (int) journal->entries->len + 1;
  gboolean lone_setting =
    actions->len == 1 && g_str_equal (orbat_action_get_name (actions->pdata[0]), "set");

  for (guint i = 0; i < actions->len; i++) {
    JsonObject *action = actions->pdata[i];
    guint voided = orbat_void_together (journal, change, step, actions, i, context->library);
    g_autoptr (GError) refusal = NULL;

    if (voided > 0) {
      i += voided - 1;
      continue;
    }
    if (add_any (journal, change, step, action, context, &refusal))
      continue;

    if (change->undecided && orbat_refusal_hangs_on_dice (refusal)) {
      leave_undecided (change, (int) journal->entries->len + 1, refusal);
      continue;
    }
    if (orders_have_rolled (journal, step, actions)) {
      g_hash_table_insert (change->passed_over, GUINT_TO_POINTER (i), g_strdup (refusal->message));
      continue;
    }
    if (failed)
      *failed = (int) i;
    abandon (journal);
    g_propagate_error (error, g_steal_pointer (&refusal));
    return NULL;
  }
  if ((lone_setting && !lower_points_table (journal, change, step, context, error)) ||
      !check_settings (change, actions, failed, error)) {
    abandon (journal);
    return NULL;
  }
  if (orbat_step_corrects (actions) ? !orbat_journal_fold (journal, error)
                                    : !orbat_journal_fold_step (journal, step, error))
    return NULL;
  return g_steal_pointer (&change);
}

static gboolean
replay_into (OrbatChange *change, OrbatJournal *journal, const OrbatLibrary *library,
             GError **error)
{
  OrbatContext context = { .library = library, .dice = orbat_dice_none () };
  g_autoptr (OrbatChange) replay = orbat_replay (journal, NULL, NULL, &context, error);

  if (!replay || !orbat_replay_check_whole (replay, error))
    return FALSE;

  orbat_journal_adopt (journal, change, replay);
  return TRUE;
}

OrbatChange *
orbat_step_toggle (OrbatJournal *journal, const OrbatCampaign *campaign,
                   OrbatEntryKind undo_or_redo, const OrbatLibrary *library, GError **error)
{
  gboolean undo = undo_or_redo == ORBAT_ENTRY_UNDO;
  int step = undo ? orbat_journal_get_undo_step (journal) : orbat_journal_get_redo_step (journal);
  g_autoptr (JsonObject) action = orbat_action_new (orbat_entry_kind_to_id (undo_or_redo), 0, 0);
  g_autoptr (OrbatChange) change = orbat_change_new (campaign);
  g_autoptr (GPtrArray) effects = orbat_effect_list_new ();
  OrbatEntry *entry;
  int last = step;

  if (!step) {
    orbat_fail (error, ORBAT_ERROR_REFUSED,
                undo ? _ ("There is nothing to undo.") : _ ("There is nothing to redo."));
    return NULL;
  }

  json_object_set_int_member (action, "step", step);
  entry = orbat_journal_append (journal, undo_or_redo, 0, step, action);
  while (orbat_journal_get (journal, last + 1)->step == step)
    last++;
  orbat_effect_list_add (effects, &(OrbatEffect){ undo ? ORBAT_EFFECT_UNDONE : ORBAT_EFFECT_REDONE,
                                                  .entry = step, .last_entry = last });
  orbat_change_add_account (change, entry, effects);

  if (!orbat_journal_fold (journal, error) || !replay_into (change, journal, library, error))
    return NULL;
  return g_steal_pointer (&change);
}
