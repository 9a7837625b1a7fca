/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/exports/export.h"

#include <glib/gi18n-lib.h>

#include "core/output/exports/chat.h"
#include "core/output/exports/csv.h"
#include "core/output/exports/map-image.h"
#include "core/rules/model/ownership.h"
#include "core/rules/model/standings.h"

static GBytes *
take_text (char *text)
{
  return g_bytes_new_take (text, strlen (text));
}

/* A recorded battle that lists no units fielded none, but a new one would field its plan's. */
static void
spell_out_musters (JsonObject *battle)
{
  for (guint i = 0; i < orbat_json_get_length (battle, "forces"); i++) {
    JsonObject *party = orbat_json_get_object_item (battle, "forces", i);

    if (orbat_json_has (party, "force") && !orbat_json_has (party, "units"))
      json_object_set_array_member (party, "units", json_array_new ());
  }
}

static GBytes *
make_actions (OrbatDocument *document, OrbatExportScope scope, GError **error)
{
  g_autoptr (GPtrArray) entries = orbat_document_list_counting (document);
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++) {
    const OrbatEntry *entry = entries->pdata[i];
    g_autoptr (JsonObject) action =
      orbat_document_dup_standing_action (document, entry->number, error);
    g_autofree char *line = NULL;

    if (action == NULL)
      return NULL;
    if (g_str_equal (orbat_action_get_name (action), "battle"))
      spell_out_musters (action);
    line = orbat_json_print (action, FALSE);
    g_string_append_printf (lines, "%s\n", line);
  }
  return g_string_free_to_bytes (g_steal_pointer (&lines));
}

static GBytes *
make_units_csv (OrbatDocument *document, OrbatExportScope scope, GError **error)
{
  return take_text (orbat_csv_of_units (orbat_document_get_campaign (document), scope.force));
}

static GBytes *
make_standings_csv (OrbatDocument *document, OrbatExportScope scope, GError **error)
{
  return take_text (orbat_csv_of_standings (orbat_document_get_campaign (document)));
}

static GBytes *
make_battles_csv (OrbatDocument *document, OrbatExportScope scope, GError **error)
{
  return take_text (orbat_csv_of_battles (orbat_document_get_campaign (document)));
}

static GBytes *
make_standings_text (OrbatDocument *document, OrbatExportScope scope, GError **error)
{
  return take_text (orbat_chat_standings (orbat_document_get_campaign (document)));
}

static GBytes *
make_pairings_text (OrbatDocument *document, OrbatExportScope scope, GError **error)
{
  return take_text (orbat_chat_pairings (orbat_document_get_campaign (document)));
}

static GBytes *
make_battle_text (OrbatDocument *document, int id, GError **error)
{
  const OrbatCampaign *campaign = orbat_document_get_campaign (document);
  const OrbatBattle *battle = orbat_campaign_get_battle (campaign, id);
  g_autoptr (GPtrArray) effects = orbat_document_load_effects (document, battle->entry, error);

  return effects != NULL ? take_text (orbat_chat_battle (campaign, battle, effects)) : NULL;
}

static GBytes *
make_text (OrbatDocument *document, OrbatExportScope scope, GError **error)
{
  const OrbatCampaign *campaign = orbat_document_get_campaign (document);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);

  if (scope.battle != 0)
    return make_battle_text (document, scope.battle, error);

  if (scope.force == 0)
    g_ptr_array_add (parts, orbat_chat_standings (campaign));
  if (scope.force == 0 && !campaign->ended)
    g_ptr_array_add (parts, orbat_chat_pairings (campaign));
  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    if (scope.force == 0 || scope.force == force->id)
      g_ptr_array_add (parts, orbat_chat_roster (campaign, force));
  }
  g_ptr_array_add (parts, NULL);
  return take_text (g_strjoinv ("\n\n", (char **) parts->pdata));
}

static gboolean
check_map (const OrbatCampaign *campaign, GError **error)
{
  return orbat_campaign_can_draw_map (campaign) ||
         orbat_fail (error, ORBAT_ERROR_REFUSED,
                     _ ("This campaign has no map, since it is scored by points or as a ladder."));
}

static GBytes *
make_map_png (OrbatDocument *document, OrbatExportScope scope, GError **error)
{
  const OrbatCampaign *campaign = orbat_document_get_campaign (document);

  return check_map (campaign, error) ? orbat_map_to_png (campaign, error) : NULL;
}

static GBytes *
make_map_svg (OrbatDocument *document, OrbatExportScope scope, GError **error)
{
  const OrbatCampaign *campaign = orbat_document_get_campaign (document);

  return check_map (campaign, error) ? orbat_map_to_svg (campaign, error) : NULL;
}

static const OrbatExportFormat formats[] = {
  { "actions", N_ ("Actions"), "jsonl", .make = make_actions },
  { "units-csv", N_ ("Units"), "csv", .takes_force = TRUE, .make = make_units_csv },
  { "standings-csv", N_ ("Standings"), "csv", .make = make_standings_csv },
  { "battles-csv", N_ ("Battles"), "csv", .make = make_battles_csv },
  { "text", N_ ("Campaign"), "txt", .takes_force = TRUE, .takes_battle = TRUE, .make = make_text },
  { "standings-text", N_ ("Standings"), "txt", .make = make_standings_text },
  { "pairings-text", N_ ("Pairings"), "txt", .make = make_pairings_text },
  { "map-png", N_ ("Map"), "png", .make = make_map_png },
  { "map-svg", N_ ("Map"), "svg", .make = make_map_svg },
  { NULL },
};

const OrbatExportFormat *
orbat_export_list_formats (void)
{
  return formats;
}

const OrbatExportFormat *
orbat_export_find_format (const char *id)
{
  for (const OrbatExportFormat *format = formats; format->id != NULL; format++)
    if (g_str_equal (format->id, id))
      return format;
  return NULL;
}

const char *
orbat_export_get_caveat (const OrbatExportFormat *format, GBytes *bytes)
{
  g_autoptr (GRegex) hash = g_regex_new ("\"[0-9a-f]{64}\"", G_REGEX_RAW, 0, NULL);

  if (format->make != make_actions ||
      !g_regex_match_full (hash, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
                           0, 0, NULL, NULL))
    return NULL;
  return _ ("The pictures are left out: these actions only name them. To keep them, copy the "
            "campaign’s file.");
}
