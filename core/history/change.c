/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/history/change.h"

OrbatAccount *
orbat_account_new (int entry, GPtrArray *effects)
{
  OrbatAccount *account = g_new (OrbatAccount, 1);

  *account = (OrbatAccount){ entry, g_ptr_array_ref (effects) };
  return account;
}

static void
free_account (gpointer data)
{
  OrbatAccount *account = data;

  g_ptr_array_unref (account->effects);
  g_free (account);
}

GPtrArray *
orbat_account_list_new (void)
{
  return g_ptr_array_new_with_free_func (free_account);
}

static void
free_break (gpointer data)
{
  OrbatBreak *broken = data;

  g_free (broken->reason);
  g_free (broken);
}

OrbatChange *
orbat_change_new (const OrbatCampaign *before)
{
  OrbatChange *self = g_new0 (OrbatChange, 1);

  self->before = orbat_campaign_ref (before);
  self->after = orbat_campaign_ref (before);
  self->accounts = orbat_account_list_new ();
  self->revised = orbat_account_list_new ();
  self->breaks = g_ptr_array_new_with_free_func (free_break);
  self->effects = g_ptr_array_new ();
  self->passed_over = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  return self;
}

void
orbat_change_free (OrbatChange *self)
{
  orbat_campaign_unref (self->before);
  orbat_campaign_unref (self->after);
  g_ptr_array_unref (self->accounts);
  g_ptr_array_unref (self->revised);
  g_ptr_array_unref (self->breaks);
  g_ptr_array_unref (self->effects);
  g_hash_table_unref (self->passed_over);
  g_free (self);
}

void
orbat_change_add_break (OrbatChange *self, int entry, const char *reason, gboolean undecided)
{
  OrbatBreak *broken = g_new (OrbatBreak, 1);

  *broken = (OrbatBreak){ entry, g_strdup (reason), undecided };
  g_ptr_array_add (self->breaks, broken);
}

void
orbat_change_add_account (OrbatChange *self, OrbatEntry *entry, GPtrArray *effects)
{
  entry->digest = orbat_effect_list_digest (effects);
  g_ptr_array_add (self->accounts, orbat_account_new (entry->number, effects));
  g_ptr_array_extend (self->effects, effects, NULL, NULL);
}

void
orbat_change_move_to (OrbatChange *self, const OrbatCampaign *campaign)
{
  OrbatCampaign *after = orbat_campaign_copy (campaign);

  after->next_id = MAX (after->next_id, self->after->next_id);
  orbat_campaign_unref (self->after);
  self->after = after;
}
