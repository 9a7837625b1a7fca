/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The command that reads players' reports: report. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/base/file-read.h"
#include "core/import/messages/report-batch.h"

static gboolean
read_file (const char *path, GPtrArray *reports, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = orbat_source_load (path, error);
  g_autoptr (GBytes) text =
    bytes != NULL ? orbat_text_convert (bytes, &orbat_command_encoding, error) : NULL;
  g_autoptr (GPtrArray) found = text != NULL ? orbat_reports_read (text, error) : NULL;

  orbat_command_warn_of_encoding (path);
  if (found == NULL)
    return orbat_command_blame_file (path, error);

  for (guint i = 0; i < found->len; i++)
    orbat_report_list_add (reports, found->pdata[i]);
  return found->len > 0 ||
         orbat_fail (error, ORBAT_ERROR_INVALID, _ ("There is no report in “%s”."), name);
}

/* The refusal that makes the command fail, or NULL. A chat holds reports of battles long recorded,
 * so those are a failure only where there is nothing else. */
static const GError *
find_failure (GPtrArray *battles)
{
  const OrbatReportedBattle *last = battles->pdata[battles->len - 1];

  for (guint i = battles->len; i-- > 0;) {
    const OrbatReportedBattle *item = battles->pdata[i];

    if (item->battle != 0)
      return item->refusal;
  }
  return last->refusal;
}

static void
print_battle (const OrbatReportedBattle *item, const GError *failure)
{
  for (guint i = 0; item->merge != NULL && i < item->merge->notices->len; i++)
    if (g_strcmp0 (item->merge->notices->pdata[i], item->merge->edited) != 0)
      orbat_console_complain (item->merge->notices->pdata[i]);
  if (item->action != NULL)
    orbat_console_take_json (json_object_ref (item->action), FALSE);
  else if (item->refusal != failure)
    orbat_console_complain (item->refusal->message);
}

static gboolean
run_report (char **operands, GError **error)
{
  g_autoptr (GPtrArray) reports = orbat_report_list_new ();
  g_autoptr (OrbatDocument) document = NULL;
  g_autoptr (GPtrArray) battles = NULL;
  const GError *failure;

  for (char **path = operands + 1; *path != NULL; path++)
    if (!read_file (*path, reports, error))
      return FALSE;

  document = orbat_document_open (operands[0], error);
  if (document == NULL)
    return FALSE;

  battles = orbat_reports_to_battles (reports, document);
  failure = find_failure (battles);
  for (guint i = 0; i < battles->len; i++)
    print_battle (battles->pdata[i], failure);
  if (failure != NULL)
    g_propagate_error (error, g_error_copy (failure));
  return failure == NULL;
}

static const GOptionEntry options[] = { ORBAT_ENCODING_OPTION, { NULL } };

const OrbatCommand orbat_command_report = {
  .name = "report",
  .synopsis = N_ ("FILE REPORT…"),
  .summary = N_ ("Turn players’ reports into battle actions"),
  .details = N_ ("Finds the players’ reports in each file, which may be a whole chat, and gives\n"
                 "one “battle” action for each battle. It changes nothing: give the actions to\n"
                 "“orbat apply”. Where a battle’s reports disagree it shows each answer, and\n"
                 "fails after giving the other battles."),
  .min_operands = 2,
  .max_operands = G_MAXUINT,
  .options = options,
  .run = run_report,
};
