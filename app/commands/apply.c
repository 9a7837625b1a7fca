/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The command that changes a campaign: apply. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/base/file-read.h"
#include "core/history/step.h"
#include "core/lists/action-reader.h"
#include "core/output/exports/history-json.h"
#include "core/rules/season/rescoring.h"
#include "core/words/difference.h"

static gboolean dry_run;
static gboolean json;

/* Reads @path, or standard input for NULL, as UTF-8. */
static GBytes *
read_input (const char *path, GError **error)
{
  const char *name = path != NULL ? path : _ ("Standard input");
  g_autoptr (GBytes) bytes =
    orbat_source_load_within (path, (gsize) ORBAT_MAX_ACTIONS_BYTES, error);
  GBytes *text = bytes != NULL ? orbat_text_convert (bytes, &orbat_command_encoding, error) : NULL;

  orbat_command_warn_of_encoding (name);
  if (text == NULL)
    orbat_command_blame_file (name, error);
  return text;
}

static OrbatChange *
apply_actions (OrbatDocument *document, GBytes *input, gboolean *corrects, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GPtrArray) actions = orbat_actions_read (input, lines, error);
  OrbatChange *change;
  int failed = -1;

  if (actions == NULL)
    return NULL;

  if (actions->len == 0)
    return orbat_change_new (orbat_document_get_campaign (document));

  *corrects = orbat_step_corrects (actions);
  change = dry_run ? orbat_document_preview (document, actions, &failed, error)
                   : orbat_document_apply (document, actions, &failed, error);
  if (change == NULL && failed >= 0)
    orbat_prefix_line (error, g_array_index (lines, int, failed));

  return change;
}

static void
print_breaks (OrbatDocument *document, const OrbatChange *change)
{
  if (change->breaks->len > 0)
    g_print ("\n%s\n", _ ("No longer holds:"));

  for (guint i = 0; i < change->breaks->len; i++) {
    const OrbatBreak *broken = change->breaks->pdata[i];
    g_autoptr (GPtrArray) effects = orbat_document_load_effects (document, broken->entry, NULL);
    g_autoptr (GPtrArray) none = orbat_effect_list_new ();

    orbat_console_print_headline (
      &(OrbatAccount){ broken->entry, effects != NULL ? effects : none },
      broken->undecided ? _ ("the dice may save it") : NULL);
    g_print ("        %s\n", broken->reason);
  }
}

static void
print_differences (const OrbatChange *change)
{
  g_autoptr (GPtrArray) differences = orbat_campaign_compare (change->before, change->after);
  int force = 0;

  if (differences->len == 0)
    g_print ("\n%s\n", _ ("Every force and unit stays as it is now."));
  else
    g_print ("\n%s\n", dry_run ? _ ("What would change:") : _ ("What changed:"));

  for (guint i = 0; i < differences->len; i++) {
    const OrbatDifference *difference = differences->pdata[i];

    if (difference->unit != 0 && difference->force != force)
      g_print ("  %s\n", difference->force_name);
    force = difference->force;
    g_print ("%s%s: %s\n", difference->unit != 0 ? "    " : "  ",
             force != 0 ? difference->subject : _ ("The campaign"), difference->text);
  }
}

static void
print_rescoring (const OrbatChange *change)
{
  g_autoptr (GArray) rows =
    orbat_campaign_rescore (change->after, change->before->settings, change->after->settings);

  if (rows != NULL)
    g_print ("\n%s\n", dry_run ? _ ("The standings would be:") : _ ("The standings are now:"));

  for (guint i = 0; rows != NULL && i < rows->len; i++) {
    const OrbatRescored *row = &g_array_index (rows, OrbatRescored, i);
    /* Translators: a force and its score, then its place and score before a change of scoring. */
    g_autofree char *line =
      g_strdup_printf (_ ("%s: %d (was in place %d with %d)"), row->force->name, row->score,
                       row->old_place, row->old_score);

    g_print ("%4d  %s\n", row->place, line);
  }
}

static void
print_json (const OrbatChange *change, gboolean corrects)
{
  JsonObject *object = orbat_change_to_json (change, dry_run);

  if (corrects)
    orbat_correction_add_to_json (change, object);
  orbat_console_take_json (object, TRUE);
}

static void
print_change (OrbatDocument *document, const OrbatChange *change, gboolean corrects)
{
  for (guint i = 0; i < change->accounts->len; i++)
    orbat_console_print_account (change->accounts->pdata[i], NULL);

  for (guint i = 0; i < change->revised->len; i++)
    /* Translators: marks an entry of the history that a correction has changed. */
    orbat_console_print_account (change->revised->pdata[i], _ ("now reads"));

  if (corrects) {
    print_breaks (document, change);
    print_differences (change);
  }
  print_rescoring (change);

  if (change->accounts->len == 0)
    orbat_console_complain (_ ("There were no actions to apply."));
  else if (dry_run && change->undecided)
    orbat_console_complain (
      _ ("Dry run: nothing was saved. The outcome depends on dice not yet rolled."));
  else if (dry_run)
    orbat_console_complain (_ ("Dry run: nothing was saved."));
}

static gboolean
run_apply (char **operands, GError **error)
{
  const char *source = g_strcmp0 (operands[1], "-") == 0 ? NULL : operands[1];
  g_autoptr (OrbatDocument) document = orbat_command_open (operands[0], error);
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GBytes) input = NULL;
  gboolean corrects = FALSE;

  if (document == NULL)
    return FALSE;

  input = read_input (source, error);
  if (input == NULL)
    return FALSE;

  change = apply_actions (document, input, &corrects, error);
  if (change == NULL)
    return FALSE;

  if (json)
    print_json (change, corrects);
  else
    print_change (document, change, corrects);

  return TRUE;
}

static const GOptionEntry options[] = {
  { "dry-run", 0, 0, G_OPTION_ARG_NONE, &dry_run,
    N_ ("Say what would happen; save and roll nothing") },
  { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Give the effects as one JSON document") },
  ORBAT_ENCODING_OPTION,
  { NULL },
};

const OrbatCommand orbat_command_apply = {
  .name = "apply",
  /* Translators: translate only the words in capitals. */
  .synopsis = N_ ("FILE [ACTIONS] [--dry-run] [--json]"),
  .summary = N_ ("Apply actions: all of them or none"),
  .details =
    N_ ("Applies the actions in the file ACTIONS, or on standard input if that is “-” or\nleft "
        "out. If one is refused, none is applied. Each is a line of JSON, such as:\n\n  {\"do\": "
        "\"add-force\", \"force\": \"Able Company\", \"player\": \"Sam\"}"),
  .min_operands = 1,
  .max_operands = 2,
  .saves = TRUE,
  .options = options,
  .run = run_apply,
};
