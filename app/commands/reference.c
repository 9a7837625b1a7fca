/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "app/commands/command.h"
#include "core/output/sheets/sheet-reference.h"

static char *campaign_path;
static char *output;

static OrbatSheet *
look_up (const OrbatCampaign *campaign, const char *words, GError **error)
{
  g_autoptr (GPtrArray) topics = orbat_reference_new (campaign);
  g_autoptr (GPtrArray) found = orbat_reference_search (topics, words);
  const OrbatTopic *topic = orbat_reference_find (topics, words);

  if (topic != NULL)
    return orbat_sheet_new_articles (campaign, topic->title, topic->articles);
  if (found->len > 0)
    return orbat_sheet_new_articles (campaign, words, found);

  orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("No rule mentions “%s”."), words);
  return NULL;
}

static gboolean
run_reference (char **operands, GError **error)
{
  g_autofree char *words = operands != NULL ? g_strjoinv (" ", operands) : g_strdup ("");
  g_autoptr (OrbatDocument) document = NULL;
  const OrbatCampaign *campaign = NULL;
  g_autoptr (OrbatSheet) sheet = NULL;
  g_autofree char *text = NULL;

  if (!orbat_command_check_text (words, error))
    return FALSE;
  if (campaign_path != NULL) {
    document = orbat_document_open (campaign_path, error);
    if (document == NULL)
      return FALSE;
    campaign = orbat_document_get_campaign (document);
  }

  sheet = *words != '\0' ? look_up (campaign, words, error) : orbat_sheet_new_rules (campaign);
  if (sheet == NULL)
    return FALSE;
  if (output != NULL)
    return orbat_sheet_write_pdf (sheet, ORBAT_PAPER_A4, output, error);

  text = orbat_sheet_to_text (sheet);
  g_print ("%s", text);
  return TRUE;
}

static const GOptionEntry options[] = {
  { "campaign", 0, 0, G_OPTION_ARG_FILENAME, &campaign_path, N_ ("Follow this campaign’s rules"),
    N_ ("FILE") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The PDF to write"), N_ ("OUT.pdf") },
  { NULL },
};

const OrbatCommand orbat_command_reference = {
  .name = "reference",
  /* Translators: translate only the words in capitals. */
  .synopsis = N_ ("[TOPIC|WORD...] [--campaign FILE] [-o OUT.pdf]"),
  .summary = N_ ("Look up missions, skills, special rules and rulings"),
  .details = N_ ("Prints one topic, whatever mentions all the words, or else every rule in "
                 "force.\nThe topics are missions, skills, campaign, house-rules, special-rules, "
                 "airborne,\namphibious, stray-shells and great-war."),
  .max_operands = G_MAXUINT,
  .options = options,
  .run = run_reference,
};
