/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The command that reads players' reports: report. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/base/file-read.h"
#include "core/import/messages/report-check.h"
#include "core/import/messages/report-merge.h"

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

static gboolean
add_battle (GPtrArray *actions, GPtrArray *usable, const OrbatCampaign *campaign, int battle,
            GError **error)
{
  g_autoptr (GPtrArray) reports = orbat_reports_select (usable, campaign, battle);
  g_autoptr (OrbatMerge) merge = reports->len > 0 ? orbat_merge_new (campaign, reports) : NULL;
  JsonObject *action;

  if (merge == NULL)
    return TRUE;

  for (guint i = 0; i < merge->notices->len; i++)
    orbat_console_complain (merge->notices->pdata[i]);
  action = orbat_merge_to_action (merge, campaign, battle, error);
  if (action != NULL)
    g_ptr_array_add (actions, action);
  return action != NULL;
}

/* Says why each report that cannot be used is refused, and fails if that leaves none. */
static GPtrArray *
sift (GPtrArray *reports, OrbatDocument *document, GError **error)
{
  g_autoptr (GPtrArray) refusals = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  g_autoptr (GPtrArray) usable = orbat_reports_sift (reports, document, refusals);

  if (usable->len == 0)
    g_propagate_error (error, g_ptr_array_steal_index (refusals, refusals->len - 1));
  for (guint i = 0; i < refusals->len; i++)
    orbat_console_complain (((const GError *) refusals->pdata[i])->message);
  return usable->len > 0 ? g_steal_pointer (&usable) : NULL;
}

static gboolean
run_report (char **operands, GError **error)
{
  g_autoptr (GPtrArray) reports = orbat_report_list_new ();
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();
  g_autoptr (OrbatDocument) document = NULL;
  g_autoptr (GPtrArray) usable = NULL;
  const OrbatCampaign *campaign;

  for (char **path = operands + 1; *path != NULL; path++)
    if (!read_file (*path, reports, error))
      return FALSE;

  document = orbat_document_open (operands[0], error);
  usable = document != NULL ? sift (reports, document, error) : NULL;
  if (usable == NULL)
    return FALSE;

  campaign = orbat_document_get_campaign (document);
  for (guint i = 0; i < campaign->battles->len; i++)
    if (!add_battle (actions, usable, campaign,
                     ((const OrbatBattle *) campaign->battles->pdata[i])->id, error))
      return FALSE;
  for (guint i = 0; i < actions->len; i++)
    orbat_console_take_json (json_object_ref (actions->pdata[i]), FALSE);
  return TRUE;
}

static const GOptionEntry options[] = { ORBAT_ENCODING_OPTION, { NULL } };

const OrbatCommand orbat_command_report = {
  .name = "report",
  .synopsis = N_ ("FILE REPORT…"),
  .summary = N_ ("Turn players’ reports into battle actions"),
  .details = N_ ("Finds the players’ reports in each file, which may be a whole chat, and gives\n"
                 "one “battle” action for each battle. It changes nothing: give the actions to\n"
                 "“orbat apply”. Where reports disagree it shows each answer, and gives none."),
  .min_operands = 2,
  .max_operands = G_MAXUINT,
  .options = options,
  .run = run_report,
};
