/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/lists/action-reader.h"
#include "core/lists/rule-set-reader.h"
#include "core/store/backup-private.h"
#include "core/store/copy.h"
#include "core/store/document-private.h"
#include "core/store/identity.h"
#include "core/store/images.h"
#include "core/store/schema.h"
#include "core/store/upgrade.h"

#include <glib/gi18n-lib.h>

/* Making and opening campaign files, and saying what is wrong with one. */

void
orbat_document_explain (const char *path, GError *cause, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);

  switch (cause->domain == ORBAT_ERROR ? cause->code : ORBAT_ERROR_IO) {
  case ORBAT_ERROR_NOT_A_CAMPAIGN:
    orbat_fail (error, ORBAT_ERROR_NOT_A_CAMPAIGN, _ ("“%s” is not an Orbat campaign."), name);
    break;
  case ORBAT_ERROR_NEWER:
    orbat_fail (error, ORBAT_ERROR_NEWER,
                _ ("“%s” was saved by a newer Orbat. Update Orbat to open it."), name);
    break;
  case ORBAT_ERROR_READ_ONLY:
    orbat_fail (error, ORBAT_ERROR_READ_ONLY,
                _ ("“%s” is read-only, or its folder is. Make it writable, or work on a copy."),
                name);
    break;
  case ORBAT_ERROR_REFUSED:
    orbat_fail (error, ORBAT_ERROR_IO, "%s", cause->message);
    break;
  case ORBAT_ERROR_DAMAGED:
    orbat_fail (error, ORBAT_ERROR_DAMAGED, _ ("“%s” is damaged, and was left as it is. %s"), name,
                cause->message);
    break;
  default:
    orbat_fail (error, ORBAT_ERROR_IO, _ ("“%s” could not be used, and nothing was changed. %s"),
                name, cause->message);
  }
  g_error_free (cause);
}

gboolean
orbat_file_check_exists (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  return g_file_test (path, G_FILE_TEST_EXISTS) ||
         orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("There is no file “%s”."), name);
}

static OrbatDocument *
connect_to (const char *path, gboolean only_reads, GError **cause)
{
  g_autoptr (OrbatDocument) self = g_object_new (ORBAT_TYPE_DOCUMENT, NULL);

  self->path = g_canonicalize_filename (path, NULL);
  self->only_reads = only_reads;
  if (orbat_stamp_take (&self->stamp, path) && g_file_test (path, G_FILE_TEST_IS_REGULAR))
    self->database = orbat_database_open (self->path, orbat_document_is_read_only (self), cause);
  else
    orbat_fail (cause, ORBAT_ERROR_NOT_A_CAMPAIGN, "type");
  return self->database ? g_steal_pointer (&self) : NULL;
}

static gboolean
upgrade_in_memory (OrbatDocument *self, GError **cause)
{
  g_autoptr (OrbatDatabase) file = self->database;

  self->database = orbat_copy_to_memory (file, cause);
  return self->database && orbat_upgrade (self->database, cause);
}

static gboolean
upgrade (OrbatDocument *self, GError **cause)
{
  g_autoptr (GError) failure = NULL;

  if (!orbat_database_finish (self->database, cause))
    return FALSE;
  if (orbat_document_is_read_only (self))
    return upgrade_in_memory (self, cause);

  if (!orbat_back_up_from (self->database, self->path, ORBAT_BACKUP_UPGRADE, cause))
    return FALSE;
  if (orbat_upgrade (self->database, &failure)) {
    orbat_document_note_write (self);
    return TRUE;
  }

  /* Only trying shows that the file's folder is read-only. */
  self->only_reads = g_error_matches (failure, ORBAT_ERROR, ORBAT_ERROR_READ_ONLY);
  if (self->only_reads)
    return upgrade_in_memory (self, cause);
  g_propagate_error (cause, g_steal_pointer (&failure));
  return FALSE;
}

OrbatDocument *
orbat_document_load_file (const char *path, gboolean only_reads, GError **cause)
{
  g_autoptr (OrbatDocument) self = connect_to (path, only_reads, cause);

  if (!self)
    return NULL;

  orbat_database_run (self->database, "BEGIN");
  orbat_schema_verify (self->database);
  if (orbat_schema_is_old (self->database)) {
    if (!upgrade (self, cause))
      return NULL;
    orbat_database_run (self->database, "BEGIN");
  }
  orbat_document_load (self);
  return orbat_database_finish (self->database, cause) ? g_steal_pointer (&self) : NULL;
}

static OrbatDocument *
open_file (const char *path, gboolean only_reads, GError **error)
{
  GError *cause = NULL;
  OrbatDocument *self;

  if (!orbat_file_check_exists (path, error))
    return NULL;

  self = orbat_document_load_file (path, only_reads, &cause);
  if (self)
    orbat_document_offer_images (self);
  else
    orbat_document_explain (path, cause, error);
  return self;
}

OrbatDocument *
orbat_document_open (const char *path, GError **error)
{
  return open_file (path, FALSE, error);
}

OrbatDocument *
orbat_document_open_read_only (const char *path, GError **error)
{
  return open_file (path, TRUE, error);
}

static gboolean
fail_to_create (const char *path, const GError *cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  return orbat_check_vacant (path, error) &&
         orbat_fail (error, ORBAT_ERROR_IO, _ ("“%s” could not be created. %s"), name,
                     cause->message);
}

gboolean
orbat_file_write_new (OrbatDatabase *source, const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return orbat_copy_write (source, path, &cause) || fail_to_create (path, cause, error);
}

gboolean
orbat_document_save_copy (OrbatDocument *self, const char *path, GError **error)
{
  gboolean apart = orbat_images_are_apart (self->database);
  g_autoptr (OrbatDatabase) whole = NULL;

  if (!orbat_database_finish (self->database, NULL) || !apart)
    return orbat_file_write_new (self->database, path, error);

  /* The copy of a backup takes in the pictures that lie beside it. */
  whole = orbat_copy_to_memory (self->database, error);
  if (!whole)
    return FALSE;
  orbat_images_salvage (whole, self->database, self->path);
  return orbat_database_finish (whole, error) && orbat_file_write_new (whole, path, error);
}

gboolean
orbat_document_save_as (OrbatDocument *self, const char *path, GError **error)
{
  g_autoptr (OrbatCampaign) old = orbat_campaign_ref (self->campaign);
  g_autoptr (OrbatDocument) fresh =
    orbat_document_save_copy (self, path, error) ? orbat_document_open (path, error) : NULL;

  if (!fresh)
    return FALSE;

  orbat_document_take_over (self, fresh);
  orbat_document_offer_images (self);
  self->scratch = FALSE;
  self->day_of_use = 0;
  orbat_document_announce (self, old);
  return TRUE;
}

static gboolean
write_first_steps (OrbatDocument *self, GPtrArray *actions, GError **error)
{
  /* The new file is not yet among those that this reads. */
  g_autoptr (GPtrArray) images = orbat_gather_images (actions);
  g_autoptr (OrbatChange) change = orbat_document_write_step (self, actions, images, NULL, error);

  if (!change)
    return FALSE;

  orbat_journal_mark_saved (self->journal);
  orbat_campaign_unref (self->campaign);
  self->campaign = orbat_campaign_ref (change->after);
  return TRUE;
}

/* One transaction holds it all: the @founding step, then each of the @later actions as a step. */
static gboolean
fill (OrbatDocument *self, GPtrArray *founding, GPtrArray *later, GError **error)
{
  self->campaign = orbat_campaign_new ();
  self->journal = orbat_journal_new ();
  orbat_database_run (self->database, "PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE");
  orbat_schema_migrate (self->database);
  self->journal->campaign_id = g_uuid_string_random ();
  orbat_identity_save (self->database, self->journal->campaign_id);
  self->data_version = orbat_database_get_number (self->database, "PRAGMA data_version");

  if (!write_first_steps (self, founding, error))
    return FALSE;
  for (guint i = 0; later && i < later->len; i++)
    if (!write_first_steps (self, &(GPtrArray){ &later->pdata[i], 1 }, error))
      return FALSE;
  return orbat_document_finish (self, error);
}

static OrbatDocument *
create (const char *path, GPtrArray *founding, GPtrArray *later, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileOutputStream) claim = g_file_create (file, G_FILE_CREATE_NONE, NULL, &cause);
  OrbatDocument *self;

  if (!claim) {
    fail_to_create (path, cause, error);
    return NULL;
  }

  g_clear_object (&claim);
  self = connect_to (path, FALSE, &cause);
  if (!self) {
    orbat_document_explain (path, g_steal_pointer (&cause), error);
  } else if (fill (self, founding, later, error)) {
    orbat_document_note_write (self);
    orbat_document_offer_images (self);
    return self;
  }

  g_clear_object (&self);
  g_file_delete (file, NULL, NULL);
  return NULL;
}

static GPtrArray *
list_founding_actions (const char *name)
{
  GPtrArray *actions = orbat_action_list_new ();

  g_ptr_array_add (actions, orbat_build_use_rules (orbat_rule_set_get_built_in ()));
  if (name)
    g_ptr_array_add (actions, orbat_build_rename_campaign (name));
  return actions;
}

OrbatDocument *
orbat_document_create (const char *path, const char *name, GPtrArray *actions, GError **error)
{
  g_autoptr (GPtrArray) founding = list_founding_actions (name);

  for (guint i = 0; actions && i < actions->len; i++)
    g_ptr_array_add (founding, json_object_ref (actions->pdata[i]));
  return create (path, founding, NULL, error);
}

OrbatDocument *
orbat_document_create_played (const char *path, GPtrArray *actions, GError **error)
{
  g_autoptr (GPtrArray) founding = list_founding_actions (NULL);

  /* Its name comes first, and like any campaign's cannot be undone. */
  g_ptr_array_add (founding, g_ptr_array_steal_index (actions, 0));
  return create (path, founding, actions, error);
}

OrbatDocument *
orbat_document_create_demo (const char *path, GError **error)
{
  g_autoptr (GPtrArray) actions = orbat_actions_read_demo (error);

  return actions ? orbat_document_create_played (path, actions, error) : NULL;
}
