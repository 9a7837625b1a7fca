/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The command that adds a roster's units to a force: import. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/base/error.h"
#include "core/import/content.h"
#include "core/import/roster/match.h"
#include "core/import/roster/update.h"
#include "core/import/roster/words-roster.h"
#include "core/rules/season/season.h"

static gboolean dry_run;
static gboolean only_new;
static char *quality_word;
static char *supply_word;
static char *from;
static char *sheet;

/* @words are in the order of the choices. */
static gboolean
read_choice (const char *option, const char *word, const char *const words[3], int *choice,
             GError **error)
{
  for (*choice = 0; *choice < 3; ++*choice)
    if (word == NULL || g_str_equal (word, words[*choice]))
      return TRUE;
  return orbat_command_misused (error, _ ("%s takes “%s”, “%s” or “%s”."), option, words[0],
                                words[1], words[2]);
}

static OrbatRoster *
read_roster (const char *path, const char *force, GError **error)
{
  OrbatContent content;
  g_autoptr (GBytes) bytes = orbat_content_load (path, &content, error);
  g_autoptr (OrbatRoster) roster = NULL;

  if (bytes != NULL && content == ORBAT_CONTENT_OTHER)
    roster = orbat_content_read_roster (bytes, &orbat_command_encoding, sheet, error);
  else if (bytes != NULL)
    orbat_fail (error, ORBAT_ERROR_INVALID,
                content == ORBAT_CONTENT_CAMPAIGN
                  ? _ ("This is a campaign or another database, not a roster.")
                  : _ ("This is a whole army list to buy units from, not a player’s roster."));

  orbat_command_warn_of_encoding (path);
  if (roster != NULL && orbat_roster_choose_force (roster, force, error))
    return g_steal_pointer (&roster);

  orbat_command_blame_file (path, error);
  return NULL;
}

static void
add_way_out (gboolean may_buy, GError **error)
{
  const char *way = NULL;
  char *message;

  if (g_error_matches (*error, ORBAT_ERROR, ORBAT_ERROR_CONDITION))
    way = quality_word != NULL && g_str_equal (quality_word, "lower")
            ? _ ("Correct the roster, or allow it with “--quality accept”.")
            : _ ("Allow it with “--quality accept”, or start lower with “--quality lower”.");
  else if (g_error_matches (*error, ORBAT_ERROR, ORBAT_ERROR_SUPPLY) && may_buy)
    way = _ ("Spend RP on it with “--supply buy”, or give it with “--supply grant”.");
  else if (g_error_matches (*error, ORBAT_ERROR, ORBAT_ERROR_SUPPLY) ||
           g_error_matches (*error, ORBAT_ERROR, ORBAT_ERROR_RP))
    way = _ ("Give the supply with “--supply grant”.");

  if (way == NULL)
    return;
  message = g_strconcat ((*error)->message, " ", way, NULL);
  g_free ((*error)->message);
  (*error)->message = message;
}

static void
print_doubts (const OrbatRoster *roster)
{
  for (guint i = 0; i < roster->warnings->len; i++)
    orbat_console_complain (roster->warnings->pdata[i]);

  for (guint i = 0; i < roster->units->len; i++) {
    const OrbatRosterUnit *unit = roster->units->pdata[i];
    g_autofree char *facts = orbat_roster_unit_describe (unit);
    /* Translators: a unit's name, and its details with a question mark after each guess. */
    g_autofree char *doubt =
      g_strdup_printf (_ ("Check what was inferred for %s: %s"), unit->name, facts);
    g_autofree char *match = orbat_roster_unit_describe_match (unit);
    g_autofree char *remark = match ? g_strdup_printf ("%s: %s", unit->name, match) : NULL;

    if (unit->left_out)
      continue;
    if (unit->guessed != 0)
      orbat_console_complain (doubt);
    if (remark != NULL &&
        (orbat_roster_unit_get_match (unit) == NULL || orbat_roster_unit_is_doubtful (unit) ||
         orbat_roster_unit_get_list_price (unit) != ORBAT_NO_PRICE))
      orbat_console_complain (remark);
  }
}

/* Returns whether anything is left to import. */
static gboolean
leave_out_known (OrbatRoster *roster, const OrbatCampaign *campaign, const OrbatForce *force)
{
  g_autoptr (OrbatRosterUpdate) update = orbat_roster_leave_out_known (roster, campaign, force);
  g_autofree char *nothing =
    g_strdup_printf (_ ("%s already has every unit of the roster."), force->name);

  for (guint i = 0; i < update->remarks->len; i++)
    orbat_console_complain (update->remarks->pdata[i]);
  if (update->n_new + update->n_changed == 0)
    g_print ("%s\n", nothing);
  return update->n_new + update->n_changed > 0;
}

static gboolean
import (OrbatDocument *document, const OrbatRoster *roster, GPtrArray *actions, GError **error)
{
  g_autoptr (OrbatChange) change = dry_run ? orbat_document_preview (document, actions, NULL, error)
                                           : orbat_document_apply (document, actions, NULL, error);

  if (change == NULL)
    return FALSE;

  for (guint i = 0; i < change->accounts->len; i++)
    orbat_console_print_account (change->accounts->pdata[i], NULL);
  print_doubts (roster);
  if (dry_run)
    orbat_console_complain (_ ("Dry run: nothing was saved."));
  return TRUE;
}

static gboolean
run_import (char **operands, GError **error)
{
  static const char *const qualities[] = { "refuse", "accept", "lower" };
  static const char *const supplies[] = { "refuse", "buy", "grant" };
  g_autoptr (OrbatDocument) document = NULL;
  g_autoptr (OrbatRoster) roster = NULL;
  g_autoptr (GPtrArray) actions = NULL;
  const OrbatCampaign *campaign;
  const OrbatForce *force;
  int quality;
  int supply;

  if (!read_choice ("--quality", quality_word, qualities, &quality, error) ||
      !read_choice ("--supply", supply_word, supplies, &supply, error) ||
      (from != NULL && !orbat_command_check_text (from, error)) ||
      (sheet != NULL && !orbat_command_check_text (sheet, error)))
    return FALSE;

  document = orbat_command_open (operands[0], error);
  if (document == NULL)
    return FALSE;

  campaign = orbat_document_get_campaign (document);
  force = orbat_command_find_force (campaign, operands[1], error);
  roster =
    force != NULL ? read_roster (operands[2], from != NULL ? from : force->name, error) : NULL;
  if (roster == NULL)
    return FALSE;
  orbat_roster_match (roster, campaign, force);
  if (only_new && !leave_out_known (roster, campaign, force))
    return TRUE;

  actions = orbat_roster_to_actions (roster, campaign, force, quality, supply, error);
  if (actions == NULL) {
    add_way_out (orbat_campaign_may_buy_supply (campaign, force), error);
    return FALSE;
  }
  return import (document, roster, actions, error);
}

static const GOptionEntry options[] = {
  { "dry-run", 0, 0, G_OPTION_ARG_NONE, &dry_run, N_ ("Say what would happen; save nothing") },
  { "update", 0, 0, G_OPTION_ARG_NONE, &only_new,
    N_ ("Add only the units that the force does not have yet; with requisitions off, make the "
        "force match the roster") },
  { "quality", 0, 0, G_OPTION_ARG_FILENAME, &quality_word,
    N_ ("For units above their starting quality: refuse, accept or lower"), N_ ("WAY") },
  { "supply", 0, 0, G_OPTION_ARG_FILENAME, &supply_word,
    N_ ("For supply that is lacking: refuse, buy or grant"), N_ ("WAY") },
  { "from", 0, 0, G_OPTION_ARG_FILENAME, &from,
    N_ ("Whose rows to take from a spreadsheet of several forces"), N_ ("NAME") },
  { "sheet", 0, 0, G_OPTION_ARG_FILENAME, &sheet,
    N_ ("Which sheet of an .xlsx or .ods file to read"), N_ ("NAME") },
  ORBAT_ENCODING_OPTION,
  { NULL },
};

const OrbatCommand orbat_command_import = {
  .name = "import",
  /* Translators: translate only the words in capitals. */
  .synopsis =
    N_ ("FILE FORCE ROSTER [--update] [--dry-run] [--quality WAY] [--supply WAY] [--from NAME] "
        "[--sheet NAME]"),
  .summary = N_ ("Add a roster’s units to a force"),
  .details =
    N_ ("Adds the units of ROSTER to FORCE, as one step: all of them or none. ROSTER is from\n"
        "Easy Army, BattleScribe or New Recruit, or a spreadsheet (.xlsx, .ods or CSV).\n"
        "“orbat inspect” shows what is read from it."),
  .min_operands = 3,
  .max_operands = 3,
  .saves = TRUE,
  .options = options,
  .run = run_import,
};
