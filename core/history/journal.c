/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/history/journal.h"

#include <glib/gi18n-lib.h>

typedef struct {
  int entry;
  guint64 digest;
} OldDigest;

OrbatJournal *
orbat_journal_new (void)
{
  OrbatJournal *self = g_new0 (OrbatJournal, 1);

  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_entry_unref);
  self->unsaved_dice = g_array_new (FALSE, FALSE, sizeof (OrbatUnsavedDie));
  self->old_digests = g_array_new (FALSE, FALSE, sizeof (OldDigest));
  self->done = g_array_new (FALSE, FALSE, sizeof (int));
  self->undone = g_array_new (FALSE, FALSE, sizeof (int));
  return self;
}

void
orbat_journal_free (OrbatJournal *self)
{
  g_free (self->campaign_id);
  g_ptr_array_unref (self->entries);
  g_array_unref (self->unsaved_dice);
  g_array_unref (self->old_digests);
  g_array_unref (self->done);
  g_array_unref (self->undone);
  g_free (self);
}

OrbatEntry *
orbat_journal_get (const OrbatJournal *self, int number)
{
  return number >= 1 && (guint) number <= self->entries->len ? self->entries->pdata[number - 1]
                                                             : NULL;
}

OrbatEntry *
orbat_journal_append (OrbatJournal *self, OrbatEntryKind kind, int step, int target,
                      JsonObject *action)
{
  OrbatEntry *entry = orbat_entry_new ();

  entry->number = (int) self->entries->len + 1;
  entry->step = step ? step : entry->number;
  entry->kind = kind;
  entry->target = target;
  entry->action = json_object_ref (action);
  g_ptr_array_add (self->entries, entry);
  return entry;
}

void
orbat_journal_add_die (OrbatJournal *self, OrbatEntry *entry, const OrbatDie *die)
{
  OrbatUnsavedDie unsaved = { entry->number, entry->dice->len };

  g_array_append_val (entry->dice, *die);
  g_array_append_val (self->unsaved_dice, unsaved);
}

void
orbat_journal_adopt (OrbatJournal *self, OrbatChange *change, const OrbatChange *replay)
{
  for (guint i = 0; i < replay->revised->len; i++) {
    const OrbatAccount *account = replay->revised->pdata[i];
    OrbatEntry *entry = orbat_journal_get (self, account->entry);
    OldDigest old = { entry->number, entry->digest };

    g_array_append_val (self->old_digests, old);
    entry->digest = orbat_effect_list_digest (account->effects);
    g_ptr_array_add (change->revised, orbat_account_new (account->entry, account->effects));
  }
  orbat_change_move_to (change, replay->after);
  change->undecided |= replay->undecided;
}

void
orbat_journal_mark_saved (OrbatJournal *self)
{
  g_array_set_size (self->old_digests, 0);
  self->n_saved = self->entries->len;
  g_array_set_size (self->unsaved_dice, 0);
}

void
orbat_journal_drop_unsaved (OrbatJournal *self, gboolean keep_dice_of_saved_entries)
{
  for (guint i = self->old_digests->len; i-- > 0;) {
    OldDigest old = g_array_index (self->old_digests, OldDigest, i);

    orbat_journal_get (self, old.entry)->digest = old.digest;
  }
  g_array_set_size (self->old_digests, 0);

  for (guint i = self->unsaved_dice->len; i-- > 0;) {
    OrbatUnsavedDie die = g_array_index (self->unsaved_dice, OrbatUnsavedDie, i);

    if (!keep_dice_of_saved_entries || (guint) die.entry > self->n_saved) {
      g_array_set_size (orbat_journal_get (self, die.entry)->dice, die.index);
      g_array_remove_index (self->unsaved_dice, i);
    }
  }
  g_ptr_array_set_size (self->entries, (int) self->n_saved);
  orbat_journal_fold (self, NULL);
}

static int
peek (GArray *steps)
{
  return steps->len ? g_array_index (steps, int, steps->len - 1) : 0;
}

static gboolean
toggle_step (OrbatJournal *self, int step, GArray *from, GArray *to, OrbatEntryStatus status)
{
  if (step <= 1 || peek (from) != step)
    return FALSE;

  g_array_set_size (from, from->len - 1);
  g_array_append_val (to, step);
  for (OrbatEntry *entry = orbat_journal_get (self, step); entry && entry->step == step;
       entry = orbat_journal_get (self, entry->number + 1))
    entry->status = status;
  return TRUE;
}

static gboolean
fold_step (OrbatJournal *self, OrbatEntry *entry)
{
  entry->status = ORBAT_STATUS_COUNTS;
  entry->voided_by = 0;
  entry->amended_by = 0;

  if (entry->kind == ORBAT_ENTRY_UNDO)
    return toggle_step (self, entry->target, self->done, self->undone, ORBAT_STATUS_UNDONE);
  if (entry->kind == ORBAT_ENTRY_REDO)
    return toggle_step (self, entry->target, self->undone, self->done, ORBAT_STATUS_COUNTS);
  if (entry->kind == ORBAT_ENTRY_ATTEMPT)
    return TRUE;
  if (entry->step != entry->number)
    return entry->number > 1 && entry->step == orbat_journal_get (self, entry->number - 1)->step;

  g_array_append_val (self->done, entry->step);
  g_array_set_size (self->undone, 0);
  return TRUE;
}

static gboolean
fold_correction (OrbatJournal *self, const OrbatEntry *entry)
{
  OrbatEntry *target = orbat_journal_get (self, entry->target);

  if (entry->status == ORBAT_STATUS_UNDONE ||
      (entry->kind != ORBAT_ENTRY_VOID && entry->kind != ORBAT_ENTRY_AMEND &&
       entry->kind != ORBAT_ENTRY_INSERT))
    return TRUE;
  if (!target || target->number >= entry->number || !orbat_entry_can_be_corrected (target))
    return FALSE;

  if (entry->kind == ORBAT_ENTRY_VOID) {
    target->status = ORBAT_STATUS_VOIDED;
    target->voided_by = entry->number;
  } else if (entry->kind == ORBAT_ENTRY_AMEND) {
    target->amended_by = entry->number;
  }
  return TRUE;
}

static gboolean
refuse_entry (const OrbatEntry *entry, GError **error)
{
  return orbat_fail (error, ORBAT_ERROR_DAMAGED,
                     _ ("Entry %d does not follow from those before it."), entry->number);
}

gboolean
orbat_journal_fold (OrbatJournal *self, GError **error)
{
  g_array_set_size (self->done, 0);
  g_array_set_size (self->undone, 0);

  for (guint i = 0; i < self->entries->len; i++)
    if (!fold_step (self, self->entries->pdata[i]))
      return refuse_entry (self->entries->pdata[i], error);

  /* Corrections come second, since a later undo may cancel any of them. */
  for (guint i = 0; i < self->entries->len; i++)
    if (!fold_correction (self, self->entries->pdata[i]))
      return refuse_entry (self->entries->pdata[i], error);
  return TRUE;
}

gboolean
orbat_journal_fold_step (OrbatJournal *self, int step, GError **error)
{
  for (guint i = (guint) step - 1; i < self->entries->len; i++)
    if (!fold_step (self, self->entries->pdata[i]))
      return refuse_entry (self->entries->pdata[i], error);
  return TRUE;
}

GPtrArray *
orbat_journal_list_counting (const OrbatJournal *self)
{
  GPtrArray *order = g_ptr_array_sized_new (self->entries->len);
  guint kept = 0;

  /* A voided entry holds its place until the end, for whatever was put in before it. */
  for (guint i = 0; i < self->entries->len; i++) {
    OrbatEntry *entry = self->entries->pdata[i];
    guint index = order->len;

    if (entry->status == ORBAT_STATUS_UNDONE)
      continue;
    if (entry->kind == ORBAT_ENTRY_INSERT)
      g_ptr_array_find (order, orbat_journal_get (self, entry->target), &index);
    if (entry->kind == ORBAT_ENTRY_INSERT || entry->kind == ORBAT_ENTRY_ORDINARY)
      g_ptr_array_insert (order, (int) index, entry);
  }

  for (guint i = 0; i < order->len; i++)
    if (((const OrbatEntry *) order->pdata[i])->status == ORBAT_STATUS_COUNTS)
      order->pdata[kept++] = order->pdata[i];
  g_ptr_array_set_size (order, (int) kept);
  return order;
}

JsonObject *
orbat_journal_get_standing_action (const OrbatJournal *self, OrbatEntry *entry, GError **error)
{
  OrbatEntry *source = entry->amended_by ? orbat_journal_get (self, entry->amended_by) : entry;
  JsonObject *action = orbat_entry_get_action (source, error);

  return action && source->kind != ORBAT_ENTRY_ORDINARY ? orbat_json_get_object (action, "with")
                                                        : action;
}

GArray *
orbat_journal_dup_standing_dice (const OrbatJournal *self, const OrbatEntry *entry)
{
  GArray *dice = orbat_dice_bag_new ();

  for (int number = entry->amended_by; number > entry->number; number--) {
    const OrbatEntry *later = orbat_journal_get (self, number);

    if (later->kind == ORBAT_ENTRY_AMEND && later->target == entry->number &&
        later->status == ORBAT_STATUS_COUNTS)
      g_array_append_vals (dice, later->dice->data, later->dice->len);
  }
  return g_array_append_vals (dice, entry->dice->data, entry->dice->len);
}

GArray *
orbat_journal_dup_attempted_dice (const OrbatJournal *self, int before)
{
  for (int number = (int) self->entries->len; number > before; number--) {
    const OrbatEntry *entry = orbat_journal_get (self, number);

    if (entry->target == before && entry->kind == ORBAT_ENTRY_ATTEMPT)
      return g_array_copy (entry->dice);
    if (entry->target == before && entry->kind == ORBAT_ENTRY_INSERT && entry->dice->len)
      break;
  }
  return orbat_dice_bag_new ();
}

/* The first step makes the campaign, and stays. */
int
orbat_journal_get_undo_step (const OrbatJournal *self)
{
  return self->done->len > 1 ? peek (self->done) : 0;
}

int
orbat_journal_get_redo_step (const OrbatJournal *self)
{
  return peek (self->undone);
}
