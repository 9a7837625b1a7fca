/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/store/past.h"

#include "core/lists/library.h"

OrbatPast *
orbat_past_new (OrbatDocument *document, int entry, OrbatEntryKind kind, GError **error)
{
  OrbatCampaign *start = orbat_document_replay_until (document, entry, error);
  GPtrArray *entries = orbat_document_get_entries (document);
  OrbatPast *self;

  if (!start)
    return NULL;

  self = g_new (OrbatPast, 1);
  *self = (OrbatPast){
    .entry = entry,
    .kind = kind,
    .start = start,
    .first_id = orbat_document_get_campaign (document)->next_id,
    .steps = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref),
    .changes = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_change_free),
  };
  if (kind == ORBAT_ENTRY_AMEND && entry >= 1 && (guint) entry <= entries->len)
    self->version = ((const OrbatEntry *) entries->pdata[entry - 1])->version;
  return self;
}

void
orbat_past_free (OrbatPast *self)
{
  orbat_campaign_unref (self->start);
  g_ptr_array_unref (self->steps);
  g_ptr_array_unref (self->changes);
  g_free (self);
}

const OrbatCampaign *
orbat_past_get_campaign (const OrbatPast *self)
{
  if (self->changes->len == 0)
    return self->start;
  return ((const OrbatChange *) self->changes->pdata[self->changes->len - 1])->after;
}

OrbatChange *
orbat_past_preview (const OrbatPast *self, GPtrArray *actions, GError **error)
{
  g_autoptr (OrbatChange) change = orbat_change_new (orbat_past_get_campaign (self));
  OrbatContext context = { orbat_library_get (), orbat_dice_none (), .entry = self->entry,
                           .first_id = self->first_id };

  for (guint i = 0; i < actions->len; i++) {
    g_autoptr (OrbatOutcome) outcome = NULL;

    /* Of an amendment's actions, the last takes the entry's place; the rest are inserted. */
    context.version = i == actions->len - 1 ? self->version : 0;
    outcome = orbat_apply (change->after, actions->pdata[i], &context, error);
    if (!outcome)
      return NULL;
    orbat_change_add_account (change, &(OrbatEntry){ .number = self->entry }, outcome->effects);
    orbat_change_move_to (change, outcome->campaign);
    change->undecided |= outcome->undecided;
  }
  return g_steal_pointer (&change);
}

OrbatChange *
orbat_past_push (OrbatPast *self, GPtrArray *actions, GError **error)
{
  OrbatChange *change = orbat_past_preview (self, actions, error);
  GPtrArray *step;

  if (!change)
    return NULL;

  step = orbat_action_list_new ();
  for (guint i = 0; i < actions->len; i++)
    g_ptr_array_add (step, orbat_json_copy (actions->pdata[i]));
  g_ptr_array_add (self->steps, step);
  g_ptr_array_add (self->changes, orbat_past_preview (self, actions, NULL));
  return change;
}

gboolean
orbat_past_pop (OrbatPast *self)
{
  if (self->steps->len == 0)
    return FALSE;
  g_ptr_array_remove_index (self->steps, self->steps->len - 1);
  g_ptr_array_remove_index (self->changes, self->changes->len - 1);
  return TRUE;
}

GPtrArray *
orbat_past_list_corrections (const OrbatPast *self, GPtrArray *more)
{
  g_autoptr (GPtrArray) actions = g_ptr_array_new ();
  GPtrArray *corrections = orbat_action_list_new ();

  for (guint i = 0; i < self->steps->len; i++)
    g_ptr_array_extend (actions, self->steps->pdata[i], NULL, NULL);
  if (more)
    g_ptr_array_extend (actions, more, NULL, NULL);

  /* An amendment is one action, so whatever leads up to it goes in before the entry. */
  for (guint i = 0; i < actions->len; i++) {
    gboolean amends = self->kind == ORBAT_ENTRY_AMEND && i == actions->len - 1;

    g_ptr_array_add (corrections, orbat_build_correction (amends, self->entry, actions->pdata[i]));
  }
  return corrections;
}
