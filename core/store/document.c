/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/history/step.h"
#include "core/lists/library.h"
#include "core/store/document-private.h"
#include "core/store/schema.h"
#include "core/store/state.h"

#include <glib/gi18n-lib.h>

G_DEFINE_FINAL_TYPE (OrbatDocument, orbat_document, G_TYPE_OBJECT)

enum {
  CHANGED,
  DIVERGED,
  BACKUP_FAILED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
orbat_document_finalize (GObject *object)
{
  OrbatDocument *self = ORBAT_DOCUMENT (object);

  g_free (self->path);
  g_clear_pointer (&self->doubted, orbat_entry_unref);
  g_free (self->damage);
  g_free (self->backup_fault);
  g_clear_pointer (&self->images, orbat_image_source_free);
  g_hash_table_unref (self->removed_images);
  g_clear_pointer (&self->database, orbat_database_close);
  g_clear_pointer (&self->campaign, orbat_campaign_unref);
  g_clear_pointer (&self->journal, orbat_journal_free);

  G_OBJECT_CLASS (orbat_document_parent_class)->finalize (object);
}

static void
orbat_document_class_init (OrbatDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orbat_document_finalize;
  signals[CHANGED] = g_signal_new ("changed", ORBAT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[DIVERGED] = g_signal_new ("diverged", ORBAT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
  signals[BACKUP_FAILED] = g_signal_new ("backup-failed", ORBAT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
orbat_document_init (OrbatDocument *self)
{
  orbat_random_dice_init (&self->dice, orbat_random_seed ());
  self->removed_images =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) orbat_image_unref);
}

const char *
orbat_document_get_id (OrbatDocument *self)
{
  return self->journal->campaign_id;
}

const char *
orbat_document_get_path (OrbatDocument *self)
{
  return self->path;
}

gboolean
orbat_document_is_read_only (OrbatDocument *self)
{
  return self->only_reads || self->stamp.read_only;
}

const OrbatCampaign *
orbat_document_get_campaign (OrbatDocument *self)
{
  return self->campaign;
}

void
orbat_document_seed_dice (OrbatDocument *self, guint64 seed)
{
  orbat_random_dice_init (&self->dice, seed);
}

int
orbat_document_get_undo_step (OrbatDocument *self)
{
  return orbat_journal_get_undo_step (self->journal);
}

int
orbat_document_get_redo_step (OrbatDocument *self)
{
  return orbat_journal_get_redo_step (self->journal);
}

static void
set_campaign (OrbatDocument *self, const OrbatCampaign *campaign)
{
  OrbatCampaign *old = self->campaign;

  self->campaign = orbat_campaign_ref (campaign);
  g_clear_pointer (&old, orbat_campaign_unref);
}

void
orbat_document_load (OrbatDocument *self)
{
  gint64 data_version = orbat_database_get_number (self->database, "PRAGMA data_version");
  g_autoptr (OrbatCampaign) campaign = NULL;
  g_autoptr (OrbatJournal) journal = NULL;

  journal = orbat_journal_load (self->database);
  campaign = orbat_state_load (self->database);
  if (!journal || !campaign)
    return;

  /* The last entry is how this history is known from another. */
  orbat_journal_load_digests (self->database, journal);
  orbat_journal_load_body (self->database, orbat_journal_get (journal, (int) journal->n_saved));
  if (self->database->error)
    return;

  for (guint i = 0; i < campaign->battles->len; i++) {
    if (!orbat_journal_get (journal, ((const OrbatBattle *) campaign->battles->pdata[i])->entry)) {
      orbat_database_reject (self->database, "battle");
      return;
    }
  }

  set_campaign (self, campaign);
  g_clear_pointer (&self->journal, orbat_journal_free);
  self->journal = g_steal_pointer (&journal);
  self->data_version = data_version;
  self->in_doubt = FALSE;
}

static void
catch_up (OrbatDocument *self)
{
  if (orbat_database_get_number (self->database, "PRAGMA data_version") != self->data_version) {
    orbat_schema_verify (self->database);
    orbat_document_load (self);
  }
}

void
orbat_document_begin (OrbatDocument *self)
{
  orbat_document_follow_file (self, FALSE);
  orbat_database_run (self->database, "BEGIN");
  catch_up (self);
}

/* @actions are those of the step to come, or NULL for an undo or a redo. */
static void
begin_writing (OrbatDocument *self, GPtrArray *actions)
{
  orbat_document_follow_file (self, TRUE);
  if (orbat_document_is_read_only (self))
    orbat_database_fail (self->database, g_error_new (ORBAT_ERROR, ORBAT_ERROR_READ_ONLY, "mode"));
  if (self->damage)
    orbat_database_fail (self->database,
                         g_error_new_literal (ORBAT_ERROR, ORBAT_ERROR_REFUSED, self->damage));

  orbat_document_back_up_before (self, actions);
  orbat_database_run (self->database,
                      "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE");
  catch_up (self);
}

gboolean
orbat_document_finish (OrbatDocument *self, GError **error)
{
  GError *cause = NULL;

  if (orbat_database_finish (self->database, &cause))
    return TRUE;
  orbat_document_explain (self->path, cause, error);
  return FALSE;
}

static OrbatChange *
take_step (OrbatDocument *self, GPtrArray *actions, OrbatDice *dice, int *failed, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *today = g_date_time_format (now, "%Y-%m-%d");
  OrbatContext context = { orbat_library_get (), dice, today };

  return orbat_step_take (self->journal, self->campaign, actions, &context, failed, error);
}

static void
write_change (OrbatDocument *self, const OrbatChange *change)
{
  orbat_journal_save (self->database, self->journal);
  orbat_accounts_save (self->database, change->accounts);
  orbat_accounts_save (self->database, change->revised);
  orbat_state_save (self->database, self->journal->n_saved ? change->before : NULL, change->after);
  orbat_document_follow_photos (self, change);
}

/* A refused correction may leave dice to keep, and entries that hold them. */
static void
write_kept_dice (OrbatDocument *self)
{
  g_autoptr (GPtrArray) accounts = orbat_account_list_new ();

  for (guint i = self->journal->n_saved; i < self->journal->entries->len; i++) {
    const OrbatEntry *attempt = self->journal->entries->pdata[i];
    g_autoptr (GPtrArray) effects = orbat_effect_list_new ();

    orbat_effect_list_add (effects,
                           &(OrbatEffect){ ORBAT_EFFECT_ATTEMPTED, .entry = attempt->target,
                                           .dice = (const OrbatDie *) attempt->dice->data,
                                           .n_dice = (int) attempt->dice->len });
    g_ptr_array_add (accounts, orbat_account_new (attempt->number, effects));
  }
  orbat_journal_save (self->database, self->journal);
  orbat_accounts_save (self->database, accounts);
}

OrbatChange *
orbat_document_write_step (OrbatDocument *self, GPtrArray *actions, GPtrArray *images, int *failed,
                           GError **error)
{
  OrbatChange *change = take_step (self, actions, &self->dice.source, failed, error);

  if (change) {
    orbat_document_put_images (self, images);
    write_change (self, change);
  } else {
    write_kept_dice (self);
  }
  return change;
}

/* A commit can report a failure after it has taken effect, as when the folder cannot be synced.
 * Calling that a failure would have the organiser enter the step twice. */
static gboolean
has_landed (OrbatDocument *self)
{
  const OrbatEntry *entry = orbat_journal_get (self->journal, (int) self->journal->n_saved + 1);
  gboolean found = entry && orbat_journal_is_stored (self->database, entry);

  return orbat_database_finish (self->database, NULL) && found;
}

/* Memory follows the file: it takes the change only once that is committed. */
static OrbatChange *
commit (OrbatDocument *self, OrbatChange *made, GError *refusal, GError **error)
{
  g_autoptr (OrbatChange) change = made;
  g_autoptr (GError) failure = NULL;

  if (g_error_matches (refusal, ORBAT_ERROR, ORBAT_ERROR_DAMAGED))
    orbat_database_fail (self->database, g_steal_pointer (&refusal));

  if (!orbat_document_finish (self, &failure) && !has_landed (self)) {
    const OrbatEntry *first = orbat_journal_get (self->journal, (int) self->journal->n_saved + 1);

    if (first && first->text && !self->doubted)
      self->doubted = orbat_entry_ref (first);
    self->in_doubt = !self->damage;
    orbat_journal_drop_unsaved (self->journal, FALSE);
    g_clear_error (&refusal);
    g_propagate_error (error, g_steal_pointer (&failure));
    return NULL;
  }

  orbat_document_note_write (self);
  orbat_journal_mark_saved (self->journal);
  if (refusal)
    g_propagate_error (error, refusal);
  if (change) {
    set_campaign (self, change->after);
    orbat_document_finish_erasing (self, change);
  }
  return g_steal_pointer (&change);
}

void
orbat_document_announce (OrbatDocument *self, const OrbatCampaign *old)
{
  g_autofree char *backup_fault = g_steal_pointer (&self->backup_fault);
  gboolean diverged = self->diverged;

  self->diverged = FALSE;
  if (self->campaign != old)
    g_signal_emit (self, signals[CHANGED], 0);
  if (diverged)
    g_signal_emit (self, signals[DIVERGED], 0);
  if (backup_fault)
    g_signal_emit (self, signals[BACKUP_FAILED], 0, backup_fault);
}

OrbatChange *
orbat_document_apply (OrbatDocument *self, GPtrArray *actions, int *failed, GError **error)
{
  g_autoptr (OrbatCampaign) old = orbat_campaign_ref (self->campaign);
  g_autoptr (GPtrArray) images = orbat_gather_images (actions);
  OrbatChange *change = NULL;
  GError *refusal = NULL;

  if (failed)
    *failed = -1;

  begin_writing (self, actions);
  if (orbat_step_corrects (actions))
    orbat_journal_load_bodies (self->database, self->journal);
  if (!self->database->error)
    change = orbat_document_write_step (self, actions, images, failed, &refusal);

  change = commit (self, change, refusal, error);
  orbat_document_announce (self, old);
  return change;
}

OrbatChange *
orbat_document_preview (OrbatDocument *self, GPtrArray *actions, int *failed, GError **error)
{
  OrbatChange *change;

  if (failed)
    *failed = -1;
  if (orbat_step_corrects (actions)) {
    orbat_database_run (self->database, "BEGIN");
    orbat_journal_load_bodies (self->database, self->journal);
    if (!orbat_document_finish (self, error))
      return NULL;
  }

  change = take_step (self, actions, orbat_dice_none (), failed, error);
  orbat_journal_drop_unsaved (self->journal, FALSE);
  return change;
}

OrbatChange *
orbat_document_apply_one (OrbatDocument *self, JsonObject *action, GError **error)
{
  return orbat_document_apply (self, &(GPtrArray){ (gpointer *) &action, 1 }, NULL, error);
}

OrbatChange *
orbat_document_preview_one (OrbatDocument *self, JsonObject *action, GError **error)
{
  return orbat_document_preview (self, &(GPtrArray){ (gpointer *) &action, 1 }, NULL, error);
}

static int
get_step_to_toggle (OrbatDocument *self, gboolean undo)
{
  return undo ? orbat_document_get_undo_step (self) : orbat_document_get_redo_step (self);
}

static OrbatChange *
toggle (OrbatDocument *self, OrbatEntryKind kind, GError **error)
{
  g_autoptr (OrbatCampaign) old = orbat_campaign_ref (self->campaign);
  gboolean undo = kind == ORBAT_ENTRY_UNDO;
  int step = get_step_to_toggle (self, undo);
  OrbatChange *change = NULL;
  GError *refusal = NULL;

  begin_writing (self, NULL);
  orbat_journal_load_bodies (self->database, self->journal);

  if (get_step_to_toggle (self, undo) != step)
    orbat_fail (&refusal, ORBAT_ERROR_REFUSED,
                _ ("The campaign has just changed. Look at the history, then try again."));
  else if (!self->database->error)
    change =
      orbat_step_toggle (self->journal, self->campaign, kind, orbat_library_get (), &refusal);
  if (change)
    write_change (self, change);
  else
    orbat_journal_drop_unsaved (self->journal, FALSE);

  change = commit (self, change, refusal, error);
  orbat_document_announce (self, old);
  return change;
}

OrbatChange *
orbat_document_undo (OrbatDocument *self, GError **error)
{
  return toggle (self, ORBAT_ENTRY_UNDO, error);
}

OrbatChange *
orbat_document_redo (OrbatDocument *self, GError **error)
{
  return toggle (self, ORBAT_ENTRY_REDO, error);
}

gboolean
orbat_document_refresh (OrbatDocument *self, GError **error)
{
  g_autoptr (OrbatCampaign) old = orbat_campaign_ref (self->campaign);
  gboolean sound;

  orbat_document_begin (self);
  sound = orbat_document_finish (self, error);
  orbat_document_announce (self, old);
  return sound;
}
