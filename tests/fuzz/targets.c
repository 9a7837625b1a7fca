/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/fuzz/targets.h"

#include "core/base/text.h"
#include "core/import/list-import.h"
#include "core/import/map-file.h"
#include "core/import/roster/roster.h"
#include "core/import/roster/words-roster.h"
#include "core/lists/action-reader.h"
#include "core/lists/library.h"
#include "core/lists/selector-reader.h"
#include "core/output/exports/csv.h"
#include "core/output/reference/reference.h"
#include "core/output/sheets/words-line-up.h"
#include "core/rules/maps/deal.h"
#include "tests/fuzz/club.h"
#include "tests/support/season.h"

static gboolean
play (GPtrArray *actions, gboolean thorough)
{
  gboolean whole;
  g_autoptr (OrbatChange) change = club_try (actions, &whole);

  if (change == NULL)
    return FALSE;
  show_change (change, thorough);
  if (thorough)
    club_commit (actions);
  return whole;
}

static gboolean
fuzz_actions (GBytes *input, gboolean thorough)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) actions = orbat_actions_read (input, NULL, &error);

  return succeeded (actions != NULL, &error) && play (actions, thorough);
}

/* Adopts the rule set, and then fights and spends under it. */
static gboolean
fuzz_rule_set (GBytes *input, gboolean thorough)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *xml = orbat_text_decode (input, NULL, &error);
  g_autoptr (JsonObject) adopt = orbat_action_new ("use-rules", 0, 0);
  g_autoptr (GRand) random = g_rand_new_with_seed (g_bytes_hash (input));
  g_autoptr (OrbatCampaign) campaign = orbat_campaign_ref (club_get_campaign ());
  OrbatRandomDice dice;
  OrbatContext context = { orbat_library_get (), &dice.source };

  if (!succeeded (xml != NULL, &error))
    return FALSE;

  json_object_set_string_member (adopt, "xml", xml);
  orbat_random_dice_init (&dice, 1);
  for (int i = 0; i < 20; i++) {
    g_autoptr (JsonObject) action =
      i == 0 ? json_object_ref (adopt) : season_invent_action (random, campaign);
    g_autoptr (OrbatOutcome) outcome = orbat_apply (campaign, action, &context, &error);

    if (succeeded (outcome != NULL, &error)) {
      show_effects (outcome->effects);
      orbat_campaign_unref (campaign);
      campaign = orbat_campaign_ref (outcome->campaign);
    } else if (i == 0) {
      return FALSE;
    }
  }
  g_ptr_array_unref (orbat_reference_new (campaign));
  show_campaign (campaign, thorough);
  return TRUE;
}

/* Prices the entry bare, and with each of its options. */
static void
quote_entry (const OrbatProfile *entry)
{
  for (guint i = 0; i <= MIN (entry->options->len, 8); i++) {
    g_autoptr (JsonObject) action = orbat_action_new ("add-unit", CLUB_RED, 0);
    g_autoptr (OrbatUnit) unit = NULL;
    g_autoptr (GError) error = NULL;

    json_object_set_object_member (action, "profile", orbat_profile_to_json (entry));
    json_object_set_int_member (action, "men", i % 2 ? entry->max_men : entry->men);
    if (i > 0)
      json_object_set_string_member (orbat_json_append_object (action, "equipment"), "option",
                                     ((const OrbatOption *) entry->options->pdata[i - 1])->id);
    unit = orbat_quote_unit (club_get_campaign (), action, orbat_library_get (), &error);
    if (succeeded (unit != NULL, &error)) {
      g_assert_cmpint (orbat_unit_get_cost (unit), >=, 0);
      g_array_unref (orbat_unit_list_weapons (unit));
    }
  }
}

/* Any list that was read can be saved in the library and read again. */
static void
use_list (const OrbatArmyList *list)
{
  g_autoptr (GBytes) xml = orbat_army_list_write (list);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatArmyList) again = orbat_army_list_read (xml, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (again->entries->len, ==, list->entries->len);
  for (guint i = 0; i < MIN (list->entries->len, 8); i++)
    quote_entry (list->entries->pdata[i]);
}

static gboolean
fuzz_army_list (GBytes *input, gboolean thorough)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatArmyList) list = orbat_army_list_read (input, &error);

  if (succeeded (list != NULL, &error))
    use_list (list);
  return list != NULL;
}

static gboolean
fuzz_selectors (GBytes *input, gboolean thorough)
{
  const OrbatBattle *plan = orbat_campaign_get_battle (club_get_campaign (), CLUB_PLAN);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatSelectorSet) set = orbat_selector_set_read (input, &error);

  if (!succeeded (set != NULL, &error))
    return FALSE;

  for (guint i = 0; i < plan->parties->len; i++) {
    g_autoptr (OrbatLineUp) line_up =
      orbat_line_up_new (set, club_get_campaign (), plan->parties->pdata[i]);

    g_ptr_array_unref (orbat_line_up_list_groups (line_up));
    for (guint j = 0; j < line_up->findings->len; j++)
      take_text (
        orbat_finding_describe (line_up, &g_array_index (line_up->findings, OrbatFinding, j)));
  }
  return TRUE;
}

/* The input is a game system, a form feed and a catalogue; or one file alone. */
static gboolean
fuzz_catalogue (GBytes *input, gboolean thorough)
{
  gsize size;
  const char *data = g_bytes_get_data (input, &size);
  const char *feed = size > 0 && *data == '<' ? memchr (data, '\f', size) : NULL;
  gsize start = feed != NULL ? (gsize) (feed - data) + 1 : 0;
  g_autoptr (GBytes) system = g_bytes_new_from_bytes (input, 0, MAX (start, 1) - 1);
  g_autoptr (GBytes) book = g_bytes_new_from_bytes (input, start, size - start);
  g_autofree char *path = club_write ("army.cat", book);
  g_autoptr (OrbatCatalogue) catalogue = NULL;
  g_autoptr (GError) error = NULL;

  g_free (club_write ("game.gst", system));
  catalogue = orbat_list_import (path, NULL, NULL, NULL, &error);
  if (!succeeded (catalogue != NULL, &error))
    return FALSE;

  for (guint i = 0; i < catalogue->skipped->len; i++)
    take_text (g_strdup (catalogue->skipped->pdata[i]));
  for (guint i = 0; i < catalogue->warnings->len; i++)
    take_text (g_strdup (catalogue->warnings->pdata[i]));
  use_list (catalogue->list);
  return catalogue->skipped->len == 0;
}

/* What Orbat exports as a spreadsheet, it can read back. */
static void
assert_exports (const OrbatCampaign *campaign)
{
  g_autofree char *csv = orbat_csv_of_units (campaign, CLUB_RED);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatRoster) roster = orbat_roster_read_text (csv, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (roster->units->len, ==,
                    orbat_campaign_get_force (campaign, CLUB_RED)->units->len);
}

static gboolean
fuzz_roster (GBytes *input, gboolean thorough)
{
  const OrbatForce *force = orbat_campaign_get_force (club_get_campaign (), CLUB_RED);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatRoster) roster = orbat_roster_read (input, NULL, &error);
  g_autoptr (GPtrArray) lowered = NULL;
  g_autoptr (GPtrArray) actions = NULL;
  g_autoptr (OrbatChange) change = NULL;
  gboolean whole = FALSE;

  if (!succeeded (roster != NULL, &error))
    return FALSE;

  take_text (orbat_roster_describe_total (roster));
  for (guint i = 0; i < roster->warnings->len; i++)
    take_text (g_strdup (roster->warnings->pdata[i]));
  for (guint i = 0; i < roster->units->len; i++) {
    take_text (orbat_roster_unit_describe (roster->units->pdata[i]));
    orbat_profile_unref (orbat_roster_unit_make_profile (roster->units->pdata[i]));
  }
  if (!succeeded (orbat_roster_choose_force (roster, force->name, &error), &error))
    return FALSE;

  lowered = orbat_roster_to_actions (roster, club_get_campaign (), force, ORBAT_QUALITY_LOWER,
                                     ORBAT_SUPPLY_BUY, &error);
  succeeded (lowered != NULL, &error);
  actions = orbat_roster_to_actions (roster, club_get_campaign (), force, ORBAT_QUALITY_ACCEPT,
                                     ORBAT_SUPPLY_GRANT, &error);
  change = succeeded (actions != NULL, &error) ? club_try (actions, &whole) : NULL;
  if (change != NULL)
    assert_exports (change->after);
  if (change != NULL && thorough)
    play (actions, TRUE);
  return whole;
}

/* Any map that was read can be dealt, used and saved. */
static gboolean
fuzz_map (GBytes *input, gboolean thorough)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatImage) picture = NULL;
  g_autoptr (OrbatMap) map = orbat_map_file_read (input, &picture, &error);
  g_autoptr (GArray) holders =
    orbat_campaign_list_contenders (club_get_campaign (), ORBAT_HELD_BY_FORCES);
  g_autoptr (GPtrArray) actions = NULL;

  if (!succeeded (map != NULL, &error))
    return FALSE;

  orbat_map_deal (map, holders, 1);
  take_text (orbat_map_file_write (map));
  actions = orbat_map_to_actions (map, club_get_campaign (), TRUE);
  return play (actions, thorough);
}

/* Rosters and spreadsheets are told apart by content, so only their corpora differ. */
const FuzzTarget fuzz_targets[] = {
  { "actions", fuzz_actions },     { "army-list", fuzz_army_list }, { "campaign", fuzz_campaign },
  { "catalogue", fuzz_catalogue }, { "csv", fuzz_roster },          { "map", fuzz_map },
  { "orders", fuzz_orders },       { "reports", fuzz_reports },     { "roster", fuzz_roster },
  { "rule-set", fuzz_rule_set },   { "selectors", fuzz_selectors }, { NULL },
};
