/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The commands for players' purchases: offers and orders. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/base/file-read.h"
#include "core/output/exports/orders-json.h"
#include "core/output/sheets/sheet-offers.h"

static char *force_name;
static gboolean again;
static gboolean dry_run;
static gboolean json;

static gboolean
run_offers (char **operands, GError **error)
{
  g_autoptr (OrbatDocument) document = orbat_document_open (operands[0], error);
  const OrbatCampaign *campaign = document ? orbat_document_get_campaign (document) : NULL;
  const OrbatForce *force =
    campaign ? orbat_command_find_force (campaign, operands[1], error) : NULL;
  g_autofree char *text = NULL;

  if (force == NULL)
    return FALSE;

  if (json) {
    orbat_console_take_json (orbat_offers_to_json (campaign, force), TRUE);
  } else {
    text = orbat_offers_to_text (campaign, force);
    g_print ("%s", text);
  }
  return TRUE;
}

const OrbatCommand orbat_command_offers = {
  .name = "offers",
  .synopsis = N_ ("FILE FORCE [--json]"),
  .summary = N_ ("Say what a force can buy"),
  .details = N_ ("Lists each promotion, skill, requisition, extra man, option and new unit, with\n"
                 "its price in XP, RP and points, and why not where it cannot be had."),
  .min_operands = 2,
  .max_operands = 2,
  .options =
    (const GOptionEntry[]){
      { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Give the offers as JSON") }, { NULL } },
  .run = run_offers,
};

/* Appends the sets in @path, or on standard input for "-". */
static gboolean
read_sets (const char *path, const OrbatCampaign *campaign, const OrbatForce *owner, GPtrArray *all,
           GError **error)
{
  gboolean piped = g_str_equal (path, "-");
  const char *name = piped ? _ ("Standard input") : path;
  g_autoptr (GBytes) bytes =
    orbat_source_load_within (piped ? NULL : path, (gsize) ORBAT_MAX_ORDERS_BYTES, error);
  g_autofree char *text = bytes ? orbat_text_decode (bytes, &orbat_command_encoding, error) : NULL;
  GPtrArray *sets = text ? orbat_orders_read (text, campaign, TRUE, error) : NULL;
  gboolean headed = FALSE;

  orbat_command_warn_of_encoding (name);
  if (sets == NULL)
    return orbat_command_blame_file (name, error);

  for (guint i = 0; i < sets->len; i++) {
    OrbatOrderSet *set = sets->pdata[i];

    headed |= *set->heading != '\0';
    if (owner != NULL && !*set->name)
      set->force = owner->id;
  }

  /* Amid proper sets, an order with no heading may be only talk of one. */
  for (guint i = sets->len; headed && i-- > 0;) {
    const OrbatOrderSet *set = sets->pdata[i];
    g_autofree char *warning = NULL;

    if (*set->heading || set->force)
      continue;
    warning = g_strdup_printf (
      _ ("Line %d looks like an order, but has no heading, and was left out."), set->first_line);
    orbat_console_complain (warning);
    g_ptr_array_remove_index (sets, i);
  }
  g_ptr_array_extend_and_steal (all, sets);
  return TRUE;
}

static void
print_verdict (const OrbatOrderSet *set, const OrbatVerdict *verdict, JsonObject *result)
{
  g_autofree char *reply = orbat_verdict_to_reply (verdict);
  g_autoptr (GPtrArray) problems = orbat_verdict_list_problems (verdict);

  g_print ("%s", json || orbat_json_get_length (result, "sets") == 0 ? "" : "\n");
  json_array_add_object_element (orbat_json_ensure_array (result, "sets"),
                                 orbat_verdict_to_json (verdict, set));
  if (!json)
    g_print ("%s\n", reply);

  for (guint i = 0; !verdict->good && i < problems->len; i++) {
    g_autofree char *message = g_strdup_printf (_ ("The set at line %d: %s"), set->first_line,
                                                (const char *) problems->pdata[i]);

    orbat_console_complain (message);
  }
  if (verdict->repeated)
    orbat_console_complain (_ ("To take them a second time, give --again."));
  else if (!set->force && !*set->name)
    orbat_console_complain (_ ("Name their force with --force."));
}

static gboolean
run_orders (char **operands, GError **error)
{
  g_autoptr (GPtrArray) sets = orbat_order_set_list_new ();
  g_autoptr (JsonObject) result = json_object_new ();
  g_autoptr (OrbatDocument) document = orbat_command_open (operands[0], error);
  g_autoptr (OrbatCampaign) campaign = NULL;
  const OrbatForce *owner = NULL;
  gboolean failed = FALSE;
  int refused = 0;

  if (document == NULL)
    return FALSE;
  campaign = orbat_campaign_ref (orbat_document_get_campaign (document));
  owner = force_name ? orbat_command_find_force (campaign, force_name, error) : NULL;
  if (force_name != NULL && owner == NULL)
    return FALSE;

  for (char **path = operands + 1; *path != NULL; path++)
    if (!read_sets (*path, campaign, owner, sets, error))
      return FALSE;
  if (sets->len == 0)
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("There are no orders in that text. A set starts with a line such as "
                          "“Orders for Able Company”."));

  /* If the file fails, the sets that were taken until then still get their replies. */
  for (guint i = 0; i < sets->len && !failed; i++) {
    g_autoptr (OrbatVerdict) verdict =
      dry_run ? orbat_orders_judge (sets->pdata[i], campaign, again)
              : orbat_orders_take (sets->pdata[i], document, again, error);

    failed = verdict == NULL;
    if (verdict != NULL) {
      orbat_campaign_unref (campaign);
      campaign = orbat_campaign_ref (verdict->after);
      refused += !verdict->good;
      print_verdict (sets->pdata[i], verdict, result);
    }
  }
  if (json)
    orbat_console_take_json (g_steal_pointer (&result), TRUE);
  return !failed &&
         (refused == 0 || orbat_fail (error, ORBAT_ERROR_REFUSED,
                                      ngettext ("%d set of orders was refused.",
                                                "%d sets of orders were refused.", refused),
                                      refused));
}

static const GOptionEntry options[] = {
  { "force", 0, 0, G_OPTION_ARG_FILENAME, &force_name,
    N_ ("Whose orders they are, where they have no heading"), N_ ("FORCE") },
  { "again", 0, 0, G_OPTION_ARG_NONE, &again, N_ ("Take sets that were already accepted") },
  { "dry-run", 0, 0, G_OPTION_ARG_NONE, &dry_run,
    N_ ("Say what would happen; save and roll nothing") },
  { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Give the effects as one JSON document") },
  ORBAT_ENCODING_OPTION,
  { NULL },
};

const OrbatCommand orbat_command_orders = {
  .name = "orders",
  .synopsis = N_ ("FILE TEXT-FILE… [--force FORCE] [--again] [--dry-run] [--json]"),
  .summary = N_ ("Apply players’ orders, and give the replies"),
  .details = N_ ("Finds each set of orders in the files, which may be whole chats, applies it as\n"
                 "one step, and prints the reply to its player. A bad set holds up no other, and\n"
                 "makes the exit status 1. Give “-” to read standard input."),
  .min_operands = 2,
  .max_operands = G_MAXUINT,
  .saves = TRUE,
  .options = options,
  .run = run_orders,
};
