/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The command that gives a campaign to other programs: export. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "app/commands/command.h"
#include "core/base/file-write.h"
#include "core/output/exports/csv.h"
#include "core/output/exports/export.h"

static char *format_id;
static char *output;
static char *force_name;
static char *battle_id;
static gboolean semicolons;

static const OrbatExportFormat *
parse_format (GError **error)
{
  const OrbatExportFormat *format = format_id ? orbat_export_find_format (format_id) : NULL;
  g_autoptr (GString) ids = g_string_new (NULL);

  for (const OrbatExportFormat *each = orbat_export_list_formats (); each->id != NULL; each++)
    g_string_append_printf (ids, "%s%s", ids->len > 0 ? ", " : "", each->id);

  if (format == NULL)
    orbat_command_misused (error, _ ("“%s” must be one of: %s."), "--format", ids->str);
  else if (force_name != NULL && (!format->takes_force || battle_id != NULL))
    orbat_command_misused (error, _ ("“%s” does not apply to this export."), "--force");
  else if (battle_id != NULL && !format->takes_battle)
    orbat_command_misused (error, _ ("“%s” does not apply to this export."), "--battle");
  else if (semicolons && !g_str_equal (format->extension, "csv"))
    orbat_command_misused (error, _ ("“%s” does not apply to this export."), "--semicolons");
  else if (output != NULL && *output == '\0')
    orbat_command_misused (error, _ ("An argument is empty."));
  else if (output == NULL && g_str_equal (format->extension, "png"))
    orbat_command_misused (error, _ ("Name the picture to write with -o."));
  else
    return format;
  return NULL;
}

static gboolean
parse_scope (const OrbatCampaign *campaign, OrbatExportScope *scope, GError **error)
{
  if (force_name != NULL) {
    const OrbatForce *force = orbat_command_find_force (campaign, force_name, error);

    if (force == NULL)
      return FALSE;
    scope->force = force->id;
  }
  if (battle_id != NULL) {
    const OrbatBattle *battle = orbat_command_find_battle (campaign, battle_id, error);

    if (battle == NULL)
      return FALSE;
    scope->battle = battle->id;
  }
  return TRUE;
}

static gboolean
run_export (char **operands, GError **error)
{
  const OrbatExportFormat *format = parse_format (error);
  g_autoptr (OrbatDocument) document = format ? orbat_document_open (operands[0], error) : NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;
  OrbatExportScope scope = { 0 };
  const char *caveat;
  const char *data;
  gsize size;

  if (document == NULL || !parse_scope (orbat_document_get_campaign (document), &scope, error))
    return FALSE;

  bytes = format->make (document, scope, error);
  if (bytes == NULL)
    return FALSE;

  caveat = orbat_export_get_caveat (format, bytes);
  if (caveat != NULL)
    g_printerr ("%s\n", caveat);

  if (semicolons) {
    g_autoptr (GBytes) commas = bytes;

    bytes = orbat_csv_with_semicolons (commas);
  }

  data = g_bytes_get_data (bytes, &size);
  if (output != NULL)
    return orbat_write_output (output, data, size, error);

  text = g_strndup (data, size);
  g_print ("%s", text);
  return TRUE;
}

static const GOptionEntry options[] = {
  { "format", 0, 0, G_OPTION_ARG_FILENAME, &format_id, N_ ("What to export"), N_ ("FORMAT") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("The file to write, in place of standard output"), N_ ("OUT") },
  { "force", 0, 0, G_OPTION_ARG_FILENAME, &force_name,
    N_ ("For text and units-csv: only this force"), N_ ("FORCE") },
  { "battle", 0, 0, G_OPTION_ARG_FILENAME, &battle_id,
    N_ ("For text: this battle’s aftermath, or its plan"), N_ ("ID") },
  { "semicolons", 0, 0, G_OPTION_ARG_NONE, &semicolons,
    N_ ("For CSV: semicolons between cells, as a German or French spreadsheet expects") },
  { NULL },
};

const OrbatCommand orbat_command_export = {
  .name = "export",
  /* Translators: translate only the words in capitals. */
  .synopsis = N_ ("FILE --format FORMAT [-o OUT] [--force FORCE] [--battle ID] [--semicolons]"),
  .summary = N_ ("Give the campaign as actions, CSV, chat text or a map"),
  .details = N_ ("The formats are:\n\n"
                 "  actions         The history; “new” and “apply” rebuild the campaign from it\n"
                 "  units-csv, standings-csv, battles-csv\n"
                 "                  Tables for a spreadsheet\n"
                 "  text            The standings, the games and every roster, for a chat\n"
                 "  standings-text, pairings-text\n"
                 "                  Only the standings, or only this week’s games\n"
                 "  map-png, map-svg\n"
                 "                  The territory map"),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .run = run_export,
};
