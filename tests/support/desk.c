/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/desk.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

#include "core/output/exports/state-json.h"
#include "tests/support/disk.h"
#include "tests/support/scratch.h"

typedef OrbatChange *(*StepFunc) (OrbatDocument *, GPtrArray *, int *, GError **);

Desk *
desk_new_bare (void)
{
  Desk *self = g_new0 (Desk, 1);

  disk_install ();
  self->folder = g_dir_make_tmp ("orbat-desk-XXXXXX", NULL);
  g_assert_nonnull (self->folder);
  self->path = g_build_filename (self->folder, "League.orbat", NULL);
  return self;
}

Desk *
desk_new (void)
{
  Desk *self = desk_new_bare ();

  self->document = orbat_document_create (self->path, "League", NULL, &self->error);
  g_assert_no_error (self->error);
  orbat_document_seed_dice (self->document, 1);
  return self;
}

Desk *
desk_new_with_forces (void)
{
  const char *const names[][2] = { { "Red", "Rifles" }, { "Blue", "Tommies" } };
  Desk *self = desk_new ();

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    desk_do (self, "'do': 'add-force', 'force': '%s'", names[i][0]);
    desk_do (self,
             "'do': 'add-unit', 'force': '%s', 'unit': '%s', 'list': 'generic-2e',"
             "'type': 'Rifle squad', 'men': 10",
             names[i][0], names[i][1]);
  }
  return self;
}

void
desk_free (Desk *self)
{
  desk_close (self);
  scratch_remove (self->folder);
  g_free (self->folder);
  g_free (self->path);
  g_free (self);
}

void
desk_close (Desk *self)
{
  g_clear_pointer (&self->change, orbat_change_free);
  g_clear_error (&self->error);
  g_clear_object (&self->document);
}

void
desk_reopen (Desk *self)
{
  desk_close (self);
  self->document = orbat_document_open (self->path, &self->error);
  g_assert_no_error (self->error);
}

static gboolean
attempt (Desk *self, StepFunc function, const char *text)
{
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (guint i = 0; lines[i]; i++)
    g_ptr_array_add (actions, story_action ("%s", lines[i]));
  g_clear_pointer (&self->change, orbat_change_free);
  g_clear_error (&self->error);
  self->change = function (self->document, actions, &self->failed, &self->error);
  g_assert_true (!self->change != !self->error);
  return self->change != NULL;
}

static void
succeed (Desk *self, StepFunc function, const char *text)
{
  if (!attempt (self, function, text))
    g_error ("{%s} was refused: %s", text, self->error->message);
}

gboolean
desk_try (Desk *self, const char *format, ...)
{
  g_autofree char *text = NULL;

  FORMAT (text, format);
  return attempt (self, orbat_document_apply, text);
}

int
desk_do (Desk *self, const char *format, ...)
{
  g_autofree char *text = NULL;

  FORMAT (text, format);
  succeed (self, orbat_document_apply, text);
  return orbat_document_get_undo_step (self->document);
}

void
desk_preview (Desk *self, const char *format, ...)
{
  g_autofree char *text = NULL;

  FORMAT (text, format);
  succeed (self, orbat_document_preview, text);
}

void
desk_refuse (Desk *self, OrbatErrorCode code, const char *format, ...)
{
  g_autofree char *text = NULL;

  FORMAT (text, format);
  if (attempt (self, orbat_document_apply, text))
    g_error ("{%s} was not refused", text);
  g_assert_error (self->error, ORBAT_ERROR, (int) code);
}

void
desk_undo (Desk *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatChange) change = orbat_document_undo (self->document, &error);

  g_assert_no_error (error);
  g_assert_nonnull (change);
}

void
desk_redo (Desk *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatChange) change = orbat_document_redo (self->document, &error);

  g_assert_no_error (error);
  g_assert_nonnull (change);
}

void
desk_check (Desk *self)
{
  g_autoptr (GError) error = NULL;

  orbat_document_check (self->document, &error);
  g_assert_no_error (error);
}

const OrbatCampaign *
desk_campaign (Desk *self)
{
  return orbat_document_get_campaign (self->document);
}

const OrbatForce *
desk_force (Desk *self, const char *name)
{
  return story_force (&(Story){ .campaign = (OrbatCampaign *) desk_campaign (self) }, name);
}

const OrbatUnit *
desk_unit (Desk *self, const char *name)
{
  return story_unit (&(Story){ .campaign = (OrbatCampaign *) desk_campaign (self) }, name);
}

const OrbatEntry *
desk_entry (Desk *self, int number)
{
  g_assert_cmpint (number, <=, desk_count_entries (self));
  return orbat_document_get_entries (self->document)->pdata[number - 1];
}

int
desk_count_entries (Desk *self)
{
  return (int) orbat_document_get_entries (self->document)->len;
}

static int
row_cb (void *data, int n_columns, char **values, char **names)
{
  GString *text = data;

  for (int i = 0; i < n_columns; i++) {
    if (text->len)
      g_string_append_c (text, i ? '|' : '\n');
    g_string_append (text, values[i] ? values[i] : "NULL");
  }
  return 0;
}

char *
desk_query (Desk *self, const char *format, ...)
{
  GString *text = g_string_new (NULL);
  g_autofree char *sql = NULL;
  sqlite3 *handle = NULL;

  FORMAT (sql, format);
  if (sqlite3_open (self->path, &handle) != SQLITE_OK ||
      sqlite3_exec (handle, sql, row_cb, text, NULL) != SQLITE_OK)
    g_error ("%s: %s", sql, sqlite3_errmsg (handle));
  sqlite3_close (handle);
  return g_string_free (text, FALSE);
}

void
desk_tamper (Desk *self, const char *script)
{
  g_free (desk_query (self, "%s", script));
}

char *
desk_checksum (Desk *self)
{
  g_autofree char *bytes = NULL;
  gsize length = 0;

  g_assert_true (g_file_get_contents (self->path, &bytes, &length, NULL));
  return g_compute_checksum_for_data (G_CHECKSUM_MD5, (const guchar *) bytes, length);
}

char *
desk_snapshot (Desk *self)
{
  g_autoptr (JsonObject) state = orbat_state_to_json (desk_campaign (self), NULL);
  g_autofree char *memory = orbat_json_print (state, FALSE);
  g_autofree char *selects = desk_query (
    self,
    "SELECT 'SELECT * FROM ' || name || ' ORDER BY 1;' FROM sqlite_schema WHERE type = 'table' "
    "AND name NOT IN ('entry', 'die', 'account', 'effect', 'campaign', 'rule_set', 'identity')");
  g_autofree char *file =
    desk_query (self, "SELECT name, week, week_started, ended FROM campaign; %s", selects);

  return g_strjoin ("\n", memory, file, NULL);
}

void
desk_assert_snapshot (Desk *self, const char *expected)
{
  g_autofree char *snapshot = desk_snapshot (self);

  g_assert_cmpstr (snapshot, ==, expected);
}

void
desk_assert_checksum (Desk *self, const char *expected)
{
  g_autofree char *checksum = desk_checksum (self);

  g_assert_cmpstr (checksum, ==, expected);
}

void
desk_assert_query (Desk *self, const char *expected, const char *format, ...)
{
  g_autofree char *sql = NULL;
  g_autofree char *rows = NULL;

  FORMAT (sql, format);
  rows = desk_query (self, "%s", sql);
  g_assert_cmpstr (rows, ==, expected);
}
