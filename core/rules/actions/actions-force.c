/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/actions/ground.h"
#include "core/rules/model/nations.h"
#include "core/rules/season/season.h"

#include <glib/gi18n-lib.h>

static gboolean
check_name (const OrbatCampaign *campaign, const OrbatForce *force, const char *name,
            GError **error)
{
  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *other = campaign->forces->pdata[i];

    if (other != force && orbat_same_name (other->name, name))
      return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("There is already a force called “%s”."),
                         other->name);
  }
  return TRUE;
}

static void
read_text (JsonObject *action, const char *key, char **field)
{
  if (orbat_json_has (action, key)) {
    g_free (*field);
    *field = orbat_json_dup_name (action, key);
  }
}

static void
read_details (OrbatForce *force, JsonObject *action)
{
  read_text (action, "player", &force->player);
  read_text (action, "nation", &force->nation);
  read_text (action, "alliance", &force->alliance);
  read_text (action, "list", &force->list);
  orbat_set_text (&force->known_nation, orbat_nation_resolve (force->nation));
}

static void
tell_nation (OrbatDraft *draft, const OrbatForce *force)
{
  if (ORBAT_DRAFT_FOLLOWS (draft, KNOWN_NATIONS) && orbat_json_has (draft->action, "nation") &&
      *force->known_nation && !orbat_same_name (force->nation, force->known_nation))
    ORBAT_TELL (draft, force, NULL, NATION_UNDERSTOOD, .text = force->nation,
                .other = force->known_nation);
}

static gconstpointer
find_force (const OrbatCampaign *campaign, int id)
{
  return orbat_campaign_get_force (campaign, id);
}

static int
find_free_colour (const OrbatCampaign *campaign)
{
  gboolean taken[ORBAT_MAX_FORCES + 1] = { FALSE };
  int colour = 0;

  for (guint i = 0; i < campaign->forces->len; i++)
    taken[MIN (((const OrbatForce *) campaign->forces->pdata[i])->colour, ORBAT_MAX_FORCES)] = TRUE;
  while (colour < ORBAT_MAX_FORCES && taken[colour])
    colour++;
  return colour;
}

static gboolean
add_force (OrbatDraft *draft, GError **error)
{
  OrbatCampaign *campaign = draft->campaign;
  OrbatForce *force;
  int id;

  if (campaign->forces->len >= ORBAT_MAX_FORCES)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("A campaign can have at most %d forces."),
                       ORBAT_MAX_FORCES);
  if (!check_name (campaign, NULL, orbat_json_get_text (draft->action, "force", ""), error))
    return orbat_blame (error, 0, 0, "force");
  id = orbat_draft_take_id (draft, find_force, error);
  if (!id)
    return FALSE;

  force = orbat_force_new ();
  force->id = force->kept->force = id;
  force->draft_id = draft->id;
  force->position = (int) campaign->forces->len;
  force->joined_week = campaign->week;
  force->supply_limit = orbat_campaign_get_joining_supply (campaign);
  if (ORBAT_USES (campaign, REQUISITIONS))
    force->rp =
      MIN (campaign->settings[ORBAT_SETTING_START_RP], campaign->settings[ORBAT_SETTING_MAX_RP]);
  force->supply_limit = orbat_json_get_int (draft->action, "supply", force->supply_limit);
  force->rp = orbat_json_get_int (draft->action, "rp", force->rp);
  force->colour = orbat_json_get_int (draft->action, "colour", find_free_colour (campaign));
  read_text (draft->action, "force", &force->name);
  read_details (force, draft->action);
  g_ptr_array_add (campaign->forces, force);
  orbat_draft_claim_ground (draft, force);

  ORBAT_TELL (draft, force, NULL, FORCE_JOINED, .text = force->player, .other = force->nation,
              .supply = force->supply_limit);
  tell_nation (draft, force);
  orbat_draft_tell_rp (draft, force, force->rp);
  if (orbat_json_get_flag (draft->action, "catch_up") && orbat_campaign_get_catch_up (campaign))
    orbat_draft_gain_supply (draft, force, orbat_campaign_get_catch_up (campaign));
  return TRUE;
}

static gboolean
edit_force (OrbatDraft *draft, GError **error)
{
  OrbatForce *force = orbat_draft_read_force (draft, draft->action, error);
  g_autofree char *old_alliance = force ? g_strdup (force->alliance) : NULL;

  if (!force)
    return FALSE;

  read_details (force, draft->action);
  for (guint i = 0; i < force->units->len; i++)
    if (!orbat_check_nation (force, ((const OrbatUnit *) force->units->pdata[i])->profile, error))
      return FALSE;

  ORBAT_TELL (draft, force, NULL, FORCE_EDITED, .text = force->player, .other = force->nation);
  tell_nation (draft, force);
  if (!orbat_same_name (old_alliance, force->alliance))
    orbat_draft_warn_of_empty_ground (draft, (OrbatHolder){ 0, old_alliance });
  return TRUE;
}

/* The force that the action names, and its unit if it names one, living or fallen. */
static OrbatForce *
read_force_or_unit (OrbatDraft *draft, OrbatUnit **unit, GError **error)
{
  OrbatForce *force = orbat_draft_read_force (draft, draft->action, error);
  JsonNode *reference = orbat_json_get (draft->action, "unit");
  const OrbatUnit *by_id;

  *unit = NULL;
  if (!force || !reference)
    return force;

  by_id = orbat_force_get_unit (force, orbat_json_get_int (draft->action, "unit", 0));
  *unit = by_id ? orbat_draft_edit_unit (draft, force, by_id)
                : orbat_draft_read_unit (draft, force, reference, error);
  return *unit ? force : NULL;
}

static gboolean
rename_something (OrbatDraft *draft, GError **error)
{
  const char *name = orbat_json_get_text (draft->action, "name", "");
  g_autofree char *old_name = NULL;
  OrbatUnit *unit;
  OrbatForce *force = read_force_or_unit (draft, &unit, error);

  if (!force)
    return FALSE;
  if (unit ? !orbat_check_unit_name (force, unit, name, error)
           : !check_name (draft->campaign, force, name, error))
    return orbat_blame (error, 0, 0, "name");

  old_name = g_strdup (unit ? unit->name : force->name);
  read_text (draft->action, "name", unit ? &unit->name : &force->name);
  ORBAT_TELL (draft, force, unit, RENAMED, .text = old_name);
  return TRUE;
}

static gboolean
note (OrbatDraft *draft, GError **error)
{
  const char *text = orbat_json_get_text (draft->action, "text", "");
  OrbatUnit *unit;
  OrbatForce *force = read_force_or_unit (draft, &unit, error);

  if (!force)
    return FALSE;

  orbat_set_text (unit ? &unit->notes : &force->notes, text);
  ORBAT_TELL (draft, force, unit, NOTED, .value = *text != '\0');
  return TRUE;
}

/* This only records the set. What it buys follows as actions of their own. */
static gboolean
accept_orders (OrbatDraft *draft, GError **error)
{
  OrbatForce *force = orbat_draft_read_force (draft, draft->action, error);
  int week = draft->campaign->week;
  OrbatReceipt receipt = { week, orbat_json_get_int (draft->action, "week", week),
                           orbat_json_get_int (draft->action, "mark", 0) };

  if (!force)
    return FALSE;

  g_array_append_val (force->receipts, receipt);
  ORBAT_TELL (draft, force, NULL, ORDERS_ACCEPTED, .week = receipt.for_week);
  return TRUE;
}

#define DETAIL_KEYS                                                                                \
  ORBAT_NAME_KEY ("player", FALSE), ORBAT_NAME_KEY ("nation", FALSE),                              \
    ORBAT_NAME_KEY ("alliance", FALSE), ORBAT_NAME_KEY ("list", FALSE)

const OrbatActionType orbat_force_actions[] = {
  { "add-force", add_force,
    ORBAT_KEYS (ORBAT_DO_KEY, ORBAT_ID_KEY ("id", FALSE), ORBAT_NAME_KEY ("force", TRUE),
                { "catch_up", ORBAT_KEY_FLAG },
                { "supply", ORBAT_KEY_NUMBER, FALSE, 0, ORBAT_MAX_COST }, ORBAT_POINTS_KEY ("rp"),
                { "colour", ORBAT_KEY_NUMBER, FALSE, 0, ORBAT_MAX_FORCES }, DETAIL_KEYS) },
  { "edit-force", edit_force, ORBAT_KEYS (ORBAT_FORCE_KEYS, DETAIL_KEYS) },
  { "orders", accept_orders,
    ORBAT_KEYS (ORBAT_FORCE_KEYS, { "week", ORBAT_KEY_NUMBER, FALSE, 1, ORBAT_MAX_WEEKS },
                ORBAT_ID_KEY ("mark", FALSE)) },
  { "rename", rename_something,
    ORBAT_KEYS (ORBAT_FORCE_KEYS, { "unit", ORBAT_KEY_REFERENCE }, ORBAT_NAME_KEY ("name", TRUE)) },
  { "note", note,
    ORBAT_KEYS (ORBAT_FORCE_KEYS, { "unit", ORBAT_KEY_REFERENCE },
                { "text", ORBAT_KEY_TEXT, TRUE, 0, ORBAT_MAX_NOTE }) },
  { NULL },
};
