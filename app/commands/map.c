/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "app/commands/command.h"
#include "core/base/file-write.h"
#include "core/import/map-file.h"
#include "core/rules/maps/generate.h"

static gboolean generate;
static char *source;
static char *held_by_name;
static int seed = 1;
static gboolean scored;
static char *output;

static gboolean
check_usage (GError **error)
{
  if (generate && source != NULL)
    return orbat_command_misused (error, _ ("Give --generate or --use, but not both."));
  if (!generate && source == NULL && (output == NULL || held_by_name != NULL || scored))
    return orbat_command_misused (error, _ ("Give --generate or --use, or else only --output."));
  if (held_by_name == NULL || g_str_equal (held_by_name, "forces") ||
      g_str_equal (held_by_name, "sides"))
    return TRUE;
  return orbat_command_check_text (held_by_name, error) &&
         orbat_command_misused (error, _ ("--held-by takes forces or sides, not “%s”."),
                                held_by_name);
}

static gboolean
take_map (OrbatDocument *document, GError **error)
{
  g_autoptr (OrbatCampaign) campaign = orbat_campaign_ref (orbat_document_get_campaign (document));
  OrbatHeldBy held_by = orbat_campaign_suggest_held_by (campaign);
  g_autoptr (GArray) holders = NULL;
  g_autoptr (OrbatImage) picture = NULL;
  g_autoptr (OrbatMap) map = NULL;
  g_autoptr (GPtrArray) actions = NULL;
  g_autoptr (OrbatChange) change = NULL;
  g_autofree char *deal = NULL;

  if (held_by_name != NULL)
    held_by = g_str_equal (held_by_name, "sides") ? ORBAT_HELD_BY_SIDES : ORBAT_HELD_BY_FORCES;
  holders = orbat_campaign_list_contenders (campaign, held_by);

  map = generate ? orbat_map_generate (campaign, held_by, seed) : orbat_stock_map_load (source);
  if (map == NULL)
    map = orbat_map_file_load (source, &picture, error);
  if (map == NULL)
    return FALSE;
  if (map->regions->len == 0)
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("That is only a picture. Open it in the window to place its regions."));
  if (!generate)
    orbat_map_deal (map, holders, seed);

  actions = orbat_map_to_actions (map, campaign, scored);
  change = orbat_document_apply (document, actions, NULL, error);
  if (change == NULL)
    return FALSE;

  deal = orbat_map_describe_deal (map, holders);
  g_print (ngettext ("The map has %u region.\n", "The map has %u regions.\n", map->regions->len),
           map->regions->len);
  g_print ("%s\n", deal);
  return TRUE;
}

static gboolean
run_map (char **operands, GError **error)
{
  g_autoptr (OrbatDocument) document = NULL;

  if (!check_usage (error) || (output != NULL && !orbat_check_output (output, error)))
    return FALSE;

  document = orbat_command_open (operands[0], error);
  if (document == NULL || ((generate || source != NULL) && !take_map (document, error)))
    return FALSE;
  return output == NULL ||
         orbat_map_file_save (orbat_document_get_campaign (document)->map, output, error);
}

static const GOptionEntry map_options[] = {
  { "generate", 0, 0, G_OPTION_ARG_NONE, &generate, N_ ("Invent a map to suit the forces") },
  { "use", 0, 0, G_OPTION_ARG_FILENAME, &source, N_ ("coast, city, country, or a map file"),
    N_ ("MAP") },
  { "held-by", 0, 0, G_OPTION_ARG_FILENAME, &held_by_name,
    N_ ("forces, or sides: the default if all are in alliances"), N_ ("WHO") },
  { "seed", 0, 0, G_OPTION_ARG_INT, &seed, N_ ("Another number gives another map or deal"),
    N_ ("N") },
  { "score", 0, 0, G_OPTION_ARG_NONE, &scored, N_ ("Also set scoring to map") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("Save the campaign’s map, to give to another club"), N_ ("OUT") },
  { NULL },
};

const OrbatCommand orbat_command_map = {
  .name = "map",
  /* Translators: translate only the words in capitals. */
  .synopsis = N_ ("FILE [--generate | --use MAP] [-o OUT]"),
  .summary = N_ ("Choose a map to fight over, or save it"),
  .details = N_ ("Gives the campaign a map in place of any that it has, and deals each force or\n"
                 "side an equal share. A saved map has its picture, and no owners."),
  .min_operands = 1,
  .max_operands = 1,
  .saves = TRUE,
  .options = map_options,
  .run = run_map,
};
