/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/lists/action-reader.h"
#include "core/lists/rule-set-reader.h"
#include "core/store/document-private.h"
#include "core/store/schema.h"

#include <glib/gi18n-lib.h>

/* Making and opening campaign files, and saying what is wrong with one. */

void
orbat_document_explain (const char *path, GError *cause, GError **error)
{
  g_autoptr (GError) owned = cause;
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
  case ORBAT_ERROR_DAMAGED:
    orbat_fail (error, ORBAT_ERROR_DAMAGED, _ ("“%s” is damaged, and was left as it is. %s"), name,
                cause->message);
    break;
  default:
    orbat_fail (error, ORBAT_ERROR_IO, _ ("“%s” could not be used, and nothing was changed. %s"),
                name, cause->message);
  }
}

/* The mode is heeded too, since it does not stop an administrator from writing. */
gboolean
orbat_file_is_read_only (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
    g_file_query_info (file, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE "," G_FILE_ATTRIBUTE_UNIX_MODE,
                       G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (!info)
    return FALSE;
  return !g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE) ||
         (g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_UNIX_MODE) &&
          !(g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_UNIX_MODE) & 0222));
}

static OrbatDocument *
connect_to (const char *path, GError **error)
{
  g_autoptr (OrbatDocument) self = g_object_new (ORBAT_TYPE_DOCUMENT, NULL);
  g_autofree char *name = g_filename_display_name (path);
  GError *cause = NULL;

  self->path = g_canonicalize_filename (path, NULL);
  self->read_only = orbat_file_is_read_only (path);
  if (!g_file_test (path, G_FILE_TEST_EXISTS)) {
    orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("There is no file “%s”."), name);
    return NULL;
  }

  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    self->database = orbat_database_open (self->path, self->read_only, &cause);
  else
    orbat_fail (&cause, ORBAT_ERROR_NOT_A_CAMPAIGN, "type");

  if (self->database)
    return g_steal_pointer (&self);
  orbat_document_explain (path, cause, error);
  return NULL;
}

OrbatDocument *
orbat_document_open (const char *path, GError **error)
{
  g_autoptr (OrbatDocument) self = connect_to (path, error);

  if (!self)
    return NULL;

  orbat_document_begin (self, FALSE);
  return orbat_document_finish (self, error) ? g_steal_pointer (&self) : NULL;
}

static gboolean
write_first_steps (OrbatDocument *self, GPtrArray *actions, GError **error)
{
  g_autoptr (OrbatChange) change = orbat_document_write_step (self, actions, NULL, error);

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
  g_autofree char *name = g_filename_display_name (path);
  OrbatDocument *self;

  if (!claim) {
    if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_EXISTS))
      orbat_fail (error, ORBAT_ERROR_REFUSED,
                  _ ("“%s” already exists, and Orbat never overwrites a file."), name);
    else
      orbat_fail (error, ORBAT_ERROR_IO, _ ("“%s” could not be created. %s"), name, cause->message);
    return NULL;
  }

  g_clear_object (&claim);
  self = connect_to (path, error);
  if (self && fill (self, founding, later, error))
    return self;

  g_clear_object (&self);
  g_file_delete (file, NULL, NULL);
  return NULL;
}

static GPtrArray *
list_founding_actions (const char *name)
{
  GPtrArray *actions = orbat_action_list_new ();
  JsonObject *action = orbat_action_new ("use-rules", 0, 0);

  json_object_set_string_member (action, "xml", orbat_rule_set_get_built_in ());
  g_ptr_array_add (actions, action);
  if (name) {
    action = orbat_action_new ("rename-campaign", 0, 0);
    json_object_set_string_member (action, "name", name);
    g_ptr_array_add (actions, action);
  }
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
orbat_document_create_demo (const char *path, GError **error)
{
  g_autoptr (GPtrArray) founding = list_founding_actions (NULL);
  g_autoptr (GPtrArray) actions = orbat_actions_read_demo (error);

  return actions ? create (path, founding, actions, error) : NULL;
}
