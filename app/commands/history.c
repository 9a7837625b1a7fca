/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The commands about the history: log, undo and redo. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/output/exports/history-json.h"

static gboolean json;

static char *
describe_status (const OrbatEntry *entry)
{
  if (entry->status == ORBAT_STATUS_UNDONE)
    return g_strdup (_ ("undone"));
  if (entry->voided_by != 0)
    return g_strdup_printf (_ ("voided by entry %d"), entry->voided_by);
  if (entry->status == ORBAT_STATUS_VOIDED)
    return g_strdup (_ ("void"));
  if (entry->amended_by != 0)
    return g_strdup_printf (_ ("amended by entry %d"), entry->amended_by);

  return NULL;
}

static gboolean
log_in_words (OrbatDocument *document, GError **error)
{
  g_autoptr (GPtrArray) accounts = orbat_document_load_accounts (document, 0, 0, error);
  GPtrArray *entries = orbat_document_get_entries (document);

  if (accounts == NULL)
    return FALSE;

  for (guint i = 0; i < accounts->len; i++) {
    const OrbatAccount *account = accounts->pdata[i];
    g_autofree char *status = describe_status (entries->pdata[account->entry - 1]);

    orbat_console_print_account (account, status);
  }

  return TRUE;
}

static gboolean
log_as_json (OrbatDocument *document, GError **error)
{
  GPtrArray *entries = orbat_document_get_entries (document);

  for (guint i = 0; i < entries->len; i++) {
    const OrbatEntry *entry = entries->pdata[i];
    g_autoptr (JsonObject) action = orbat_document_dup_action (document, entry->number, error);

    if (action == NULL)
      return FALSE;

    orbat_console_take_json (orbat_entry_to_json (entry, action), FALSE);
  }

  return TRUE;
}

static gboolean
run_log (char **operands, GError **error)
{
  g_autoptr (OrbatDocument) document = orbat_command_open (operands[0], error);

  if (document == NULL)
    return FALSE;

  return json ? log_as_json (document, error) : log_in_words (document, error);
}

static const GOptionEntry log_options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Give one JSON object a line") },
  { NULL },
};

const OrbatCommand orbat_command_log = {
  .name = "log",
  /* Translators: translate only the words in capitals. */
  .synopsis = N_ ("FILE [--json]"),
  .summary = N_ ("List the history"),
  .details = N_ ("Lists every entry, oldest first, with its dice. Entries that were undone "
                 "or\nvoided stay in the list, and are marked."),
  .min_operands = 1,
  .max_operands = 1,
  .options = log_options,
  .run = run_log,
};

/* The step is saved by now, so an entry that cannot be read is passed over rather than failing. */
static void
print_step (OrbatDocument *document, int step, const char *remark)
{
  GPtrArray *entries = orbat_document_get_entries (document);

  for (guint i = step - 1; i < entries->len; i++) {
    const OrbatEntry *entry = entries->pdata[i];
    g_autoptr (GPtrArray) effects = NULL;

    if (entry->step != step)
      break;

    effects = orbat_document_load_effects (document, entry->number, NULL);
    if (effects != NULL)
      orbat_console_print_headline (&(OrbatAccount){ entry->number, effects }, remark);
  }
}

static gboolean
toggle_step (const char *path, gboolean undo, GError **error)
{
  g_autoptr (OrbatDocument) document = orbat_command_open (path, error);
  g_autoptr (OrbatChange) change = NULL;
  int step;

  if (document == NULL)
    return FALSE;

  step = undo ? orbat_document_get_undo_step (document) : orbat_document_get_redo_step (document);
  change = undo ? orbat_document_undo (document, error) : orbat_document_redo (document, error);
  if (change == NULL)
    return FALSE;

  print_step (document, step, undo ? _ ("undone") : _ ("redone"));

  return TRUE;
}

static gboolean
run_undo (char **operands, GError **error)
{
  return toggle_step (operands[0], TRUE, error);
}

static gboolean
run_redo (char **operands, GError **error)
{
  return toggle_step (operands[0], FALSE, error);
}

const OrbatCommand orbat_command_undo = {
  .name = "undo",
  .synopsis = N_ ("FILE"),
  .summary = N_ ("Take back the last step"),
  .details = N_ ("Takes back the last step: one change made in the window, or a whole "
                 "“apply”.\nRepeat it to go further back."),
  .min_operands = 1,
  .max_operands = 1,
  .saves = TRUE,
  .run = run_undo,
};

const OrbatCommand orbat_command_redo = {
  .name = "redo",
  .synopsis = N_ ("FILE"),
  .summary = N_ ("Bring back a step that was undone"),
  .details = N_ ("Brings back the step that was last undone, with the same dice. Any new "
                 "step\nends the chance to redo."),
  .min_operands = 1,
  .max_operands = 1,
  .saves = TRUE,
  .run = run_redo,
};
