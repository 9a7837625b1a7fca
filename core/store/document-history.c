/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/history/replay.h"
#include "core/lists/library.h"
#include "core/store/document-private.h"
#include "core/store/schema.h"
#include "core/store/state.h"

#include <glib/gi18n-lib.h>

/* Looking back over an open campaign. Nothing here writes. */

static gboolean
load_bodies (OrbatDocument *self, GError **error)
{
  orbat_database_run (self->database, "BEGIN");
  orbat_journal_load_bodies (self->database, self->journal);
  return orbat_document_finish (self, error);
}

GPtrArray *
orbat_document_get_entries (OrbatDocument *self)
{
  return self->journal->entries;
}

GPtrArray *
orbat_document_list_counting (OrbatDocument *self)
{
  return orbat_journal_list_counting (self->journal);
}

static GPtrArray *
load_accounts (OrbatDocument *self, int entry, int force, int unit, GError **error)
{
  g_autoptr (GPtrArray) accounts = orbat_accounts_load (self->database, entry, force, unit);

  /* Another program may have added entries that this one has yet to read. */
  while (accounts->len &&
         !orbat_journal_get (self->journal,
                             ((OrbatAccount *) accounts->pdata[accounts->len - 1])->entry))
    g_ptr_array_remove_index (accounts, accounts->len - 1);
  for (guint i = 0; i < accounts->len; i++)
    orbat_effect_list_set_round (((OrbatAccount *) accounts->pdata[i])->effects,
                                 self->campaign->settings[ORBAT_SETTING_ROUND]);
  return orbat_document_finish (self, error) ? g_steal_pointer (&accounts) : NULL;
}

GPtrArray *
orbat_document_load_accounts (OrbatDocument *self, int force, int unit, GError **error)
{
  return load_accounts (self, 0, force, unit, error);
}

static OrbatEntry *
find_entry (OrbatDocument *self, int number, GError **error)
{
  OrbatEntry *entry = orbat_journal_get (self->journal, number);

  if (!entry)
    orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("There is no entry %d."), number);
  return entry;
}

GPtrArray *
orbat_document_load_effects (OrbatDocument *self, int entry, GError **error)
{
  g_autoptr (GPtrArray) accounts =
    find_entry (self, entry, error) ? load_accounts (self, entry, 0, 0, error) : NULL;

  if (!accounts)
    return NULL;
  return accounts->len ? g_ptr_array_ref (((OrbatAccount *) accounts->pdata[0])->effects)
                       : orbat_effect_list_new ();
}

static JsonObject *
fail_as_damaged (OrbatDocument *self, int entry, GError *cause, GError **error)
{
  cause->domain = ORBAT_ERROR;
  cause->code = ORBAT_ERROR_DAMAGED;
  g_prefix_error (&cause, _ ("Entry %d: "), entry);
  orbat_document_explain (self->path, cause, error);
  return NULL;
}

JsonObject *
orbat_document_dup_action (OrbatDocument *self, int number, GError **error)
{
  OrbatEntry *entry = find_entry (self, number, error);
  GError *cause = NULL;
  JsonObject *action;

  if (!entry || (!entry->text && !load_bodies (self, error)))
    return NULL;
  if (!orbat_entry_get_action (entry, &cause))
    return fail_as_damaged (self, number, cause, error);
  if (entry->kind == ORBAT_ENTRY_ORDINARY)
    return orbat_action_with_dice (entry->action, entry->dice);

  action = orbat_json_copy (entry->action);
  if (entry->kind == ORBAT_ENTRY_AMEND || entry->kind == ORBAT_ENTRY_INSERT) {
    g_autoptr (GArray) dice = g_array_copy (entry->dice);

    if (entry->kind == ORBAT_ENTRY_AMEND && entry->target) {
      OrbatEntry as_amended = *orbat_journal_get (self->journal, entry->target);
      g_autoptr (GArray) earlier = NULL;

      as_amended.amended_by = number;
      earlier = orbat_journal_dup_standing_dice (self->journal, &as_amended);
      g_array_append_vals (dice, earlier->data, earlier->len);
    }
    json_object_set_object_member (
      action, "with", orbat_action_with_dice (orbat_json_get_object (entry->action, "with"), dice));
  }
  return action;
}

JsonObject *
orbat_document_dup_standing_action (OrbatDocument *self, int number, GError **error)
{
  OrbatEntry *entry = find_entry (self, number, error);
  g_autoptr (GArray) dice = NULL;
  GError *cause = NULL;
  JsonObject *action;

  if (!entry || (!entry->text && !load_bodies (self, error)))
    return NULL;
  if (entry->kind != ORBAT_ENTRY_ORDINARY && entry->kind != ORBAT_ENTRY_INSERT)
    return orbat_document_dup_action (self, number, error);

  action = orbat_journal_get_standing_action (self->journal, entry, &cause);
  dice = orbat_journal_dup_standing_dice (self->journal, entry);
  if (!action)
    return fail_as_damaged (self, number, cause, error);

  action = orbat_action_with_dice (action, dice);
  if (entry->version != ORBAT_RULES_VERSION)
    json_object_set_int_member (action, "version", entry->version);
  return action;
}

OrbatCampaign *
orbat_document_replay_until (OrbatDocument *self, int entry, GError **error)
{
  if (!load_bodies (self, error))
    return NULL;
  return orbat_replay_until (self->journal, orbat_journal_get (self->journal, entry),
                             orbat_library_get (), error);
}

OrbatCampaign *
orbat_document_replay_week (OrbatDocument *self, int week, GError **error)
{
  if (week >= self->campaign->week)
    return orbat_campaign_ref (self->campaign);
  if (!load_bodies (self, error))
    return NULL;
  return orbat_replay_week (self->journal, week, orbat_library_get (), error);
}

static void
reject_effects (OrbatDatabase *database, int entry)
{
  orbat_database_fail (
    database,
    g_error_new (ORBAT_ERROR, ORBAT_ERROR_DAMAGED,
                 _ ("What it says of entry %d is not what replaying its history gives."), entry));
}

static void
check_effects (OrbatDocument *self)
{
  g_autoptr (GPtrArray) accounts = orbat_accounts_load (self->database, 0, 0, 0);

  for (guint i = 0; i < self->journal->entries->len; i++) {
    const OrbatEntry *entry = self->journal->entries->pdata[i];
    const OrbatAccount *account = i < accounts->len ? accounts->pdata[i] : NULL;

    if (!account || account->entry != entry->number ||
        (entry->kind != ORBAT_ENTRY_ATTEMPT &&
         orbat_effect_list_digest (account->effects) != entry->digest))
      reject_effects (self->database, entry->number);
  }
}

static void
check_replay (OrbatDocument *self)
{
  OrbatDatabase *database = self->database;
  OrbatContext context = { .library = orbat_library_get (), .dice = orbat_dice_none () };
  g_autoptr (OrbatChange) replay =
    database->error ? NULL : orbat_replay (self->journal, NULL, NULL, &context, &database->error);

  if (!replay || !orbat_replay_check_whole (replay, &database->error))
    return;
  if (replay->revised->len)
    reject_effects (database, ((const OrbatAccount *) replay->revised->pdata[0])->entry);

  /* Undone entries have used ids too. */
  replay->after->next_id = MAX (replay->after->next_id, self->campaign->next_id);
  orbat_state_verify (database, replay->after);
}

gboolean
orbat_document_check (OrbatDocument *self, GError **error)
{
  g_autoptr (OrbatCampaign) old = orbat_campaign_ref (self->campaign);
  gboolean sound;

  orbat_document_begin (self);
  orbat_schema_run_check (self->database, "PRAGMA integrity_check (1)");
  orbat_schema_run_check (self->database, "PRAGMA foreign_key_check");
  orbat_journal_load_bodies (self->database, self->journal);
  check_replay (self);
  check_effects (self);
  sound = orbat_document_finish (self, error);
  orbat_document_announce (self, old);
  return sound;
}
