/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/fuzz/club.h"

#include "core/base/file-read.h"
#include "core/history/step.h"
#include "core/lists/action-reader.h"
#include "core/lists/library.h"
#include "tests/support/scratch.h"
#include "tests/support/story.h"

static char *folder;
static OrbatDocument *document;
static GBytes *file;
static OrbatJournal *journal; /* The same history, to try actions on without a file. */

static OrbatChange *
take_step (const OrbatCampaign *campaign, GPtrArray *actions, int *failed, GError **error)
{
  OrbatRandomDice dice;
  OrbatContext context = { orbat_library_get (), &dice.source, STORY_TODAY };

  orbat_random_dice_init (&dice, 1);
  return orbat_step_take (journal, campaign, actions, &context, failed, error);
}

static void
copy_history (void)
{
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();
  g_autoptr (OrbatCampaign) blank = orbat_campaign_new ();

  for (guint i = 0; i < orbat_document_get_entries (document)->len; i++)
    g_ptr_array_add (actions, orbat_document_dup_action (document, (int) i + 1, NULL));
  journal = orbat_journal_new ();
  orbat_change_free (take_step (blank, actions, NULL, NULL));
  orbat_journal_mark_saved (journal);
}

void
club_open (const char *source)
{
  g_autofree char *script = g_build_filename (source, "club.jsonl", NULL);
  g_autoptr (GBytes) text = orbat_source_load (script, NULL);
  g_autoptr (GPtrArray) actions = orbat_actions_read (text, NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) saved = NULL;
  g_autofree char *path = NULL;

  folder = g_dir_make_tmp ("orbat-fuzz-XXXXXX", NULL);
  path = g_build_filename (folder, "club.orbat", NULL);
  document = orbat_document_create (path, "Club", NULL, NULL);
  orbat_document_set_scratch (document);
  orbat_document_seed_dice (document, 1);
  for (guint i = 0; i < actions->len; i++) {
    OrbatChange *change = orbat_document_apply_one (document, actions->pdata[i], &error);

    g_assert_no_error (error);
    orbat_change_free (change);
  }
  saved = g_file_new_for_path (path);
  file = g_file_load_bytes (saved, NULL, NULL, NULL);
  copy_history ();
}

void
club_close (void)
{
  g_clear_object (&document);
  g_clear_pointer (&journal, orbat_journal_free);
  g_clear_pointer (&file, g_bytes_unref);
  scratch_remove (folder);
  g_clear_pointer (&folder, g_free);
}

OrbatDocument *
club_get_document (void)
{
  return document;
}

const OrbatCampaign *
club_get_campaign (void)
{
  return orbat_document_get_campaign (document);
}

GBytes *
club_get_file (void)
{
  return file;
}

char *
club_write (const char *name, GBytes *content)
{
  char *path = g_build_filename (folder, name, NULL);
  gsize size;
  const char *data = g_bytes_get_data (content, &size);

  /* The quick way to write does not truncate, in GLib 2.74. */
  scratch_remove (path);
  g_assert_true (
    g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return path;
}

OrbatChange *
club_try (GPtrArray *actions, gboolean *whole)
{
  GPtrArray first = *actions;
  OrbatChange *change = NULL;

  while (change == NULL && first.len > 0) {
    g_autoptr (GError) error = NULL;
    int failed = 0;

    change = take_step (club_get_campaign (), &first, &failed, &error);
    orbat_journal_drop_unsaved (journal, FALSE);
    g_assert_true (error == NULL || error->code <= ORBAT_ERROR_DEPENDENTS);
    if (!succeeded (change != NULL, &error))
      first.len = failed;
  }
  *whole = change != NULL && first.len == actions->len;
  return change;
}

void
club_commit (GPtrArray *actions)
{
  g_autofree char *path = club_write ("copy.orbat", file);
  g_autoptr (OrbatDocument) copy = orbat_document_open (path, NULL);
  g_autoptr (OrbatChange) undone = NULL;
  g_autoptr (GError) error = NULL;

  orbat_document_set_scratch (copy);
  orbat_document_seed_dice (copy, 1);
  for (guint i = 0; i < actions->len; i++) {
    g_autoptr (OrbatChange) change = orbat_document_apply_one (copy, actions->pdata[i], &error);

    /* Whatever the rules allow, the file can hold. */
    if (error != NULL && error->code > ORBAT_ERROR_DEPENDENTS)
      g_assert_no_error (error);
    succeeded (change != NULL, &error);
  }

  g_object_unref (copy);
  copy = orbat_document_open (path, &error);
  g_assert_no_error (error);
  orbat_document_set_scratch (copy);
  orbat_document_check (copy, &error);
  g_assert_no_error (error);
  undone = orbat_document_undo (copy, &error);
  g_assert_no_error (error);
  g_assert_nonnull (undone);
}
