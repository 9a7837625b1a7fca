/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/map-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/base/file-read.h"
#include "core/base/file-write.h"
#include "core/base/text.h"
#include "core/lists/library.h"
#include "core/lists/rule-set-reader.h"

#define PICTURE_KEY "picture_data"

const OrbatStockMap orbat_stock_maps[] = {
  { "coast", "The Sablon Coast", N_ ("18 regions, behind four landing beaches.") },
  { "city", "The City of Karsk", N_ ("9 sectors, for two sides.") },
  { "country", "The Marlock Downs", N_ ("24 regions of open country.") },
  { NULL },
};

/* Takes out whatever belongs to one campaign. */
static void
disown (JsonObject *map)
{
  static const char *const keys[] = { "do", "afresh", "alliances", "picture" };
  JsonNode *regions = orbat_json_get (map, "regions");

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    json_object_remove_member (map, keys[i]);
  for (guint i = 0; JSON_NODE_HOLDS_ARRAY (regions) && i < orbat_json_get_length (map, "regions");
       i++)
    if (JSON_NODE_HOLDS_OBJECT (orbat_json_get_item (map, "regions", i)))
      json_object_remove_member (orbat_json_get_object_item (map, "regions", i), "owner");
}

/* The rules check the map, as they would for any campaign. */
static OrbatMap *
read_regions (JsonObject *action, GError **error)
{
  OrbatContext context = { .library = orbat_library_get (), .dice = orbat_dice_none () };
  g_autoptr (OrbatCampaign) blank = orbat_campaign_new ();
  g_autoptr (JsonObject) use_rules = orbat_build_use_rules (orbat_rule_set_get_built_in ());
  g_autoptr (OrbatOutcome) founded = orbat_apply (blank, use_rules, &context, error);
  g_autoptr (OrbatOutcome) mapped = NULL;

  json_object_set_string_member (action, "do", "use-map");
  mapped = founded ? orbat_apply (founded->campaign, action, &context, error) : NULL;
  return mapped ? orbat_map_copy (mapped->campaign->map) : NULL;
}

static OrbatImage *
read_picture (JsonNode *node, GError **error)
{
  const char *text = orbat_json_is_text (node) ? json_node_get_string (node) : "";
  gsize size = 0;
  guchar *data = g_base64_decode (text, &size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
  OrbatImage *picture = orbat_image_import (bytes, error);

  if (!picture)
    g_prefix_error (error, "%s: ", PICTURE_KEY);
  return picture;
}

OrbatMap *
orbat_map_file_read (GBytes *bytes, OrbatImage **picture, GError **error)
{
  g_autofree char *text = NULL;
  g_autoptr (JsonObject) json = NULL;
  g_autoptr (JsonNode) picture_data = NULL;
  g_autoptr (OrbatMap) map = NULL;

  *picture = NULL;
  if (!orbat_check_size (g_bytes_get_size (bytes), (gsize) ORBAT_MAX_SOURCE_BYTES, error))
    return NULL;
  text = orbat_text_decode (bytes, NULL, error);
  json = text ? orbat_json_parse (text, -1, error) : NULL;
  if (!json)
    return NULL;
  if (!orbat_json_has (json, "regions")) {
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("This is not a map: it has no regions."));
    return NULL;
  }

  if (orbat_json_has (json, PICTURE_KEY))
    picture_data = json_object_dup_member (json, PICTURE_KEY);
  json_object_remove_member (json, PICTURE_KEY);
  disown (json);
  map = read_regions (json, error);
  if (map && picture_data) {
    *picture = read_picture (picture_data, error);
    if (!*picture)
      return NULL;
    orbat_set_text (&map->picture, (*picture)->hash);
  }
  return g_steal_pointer (&map);
}

static OrbatMap *
read_bare_picture (GBytes *bytes, OrbatImage **picture, GError **error)
{
  OrbatMap *map;

  *picture = orbat_image_import (bytes, error);
  if (!*picture)
    return NULL;
  map = orbat_map_new ();
  orbat_set_text (&map->picture, (*picture)->hash);
  return map;
}

OrbatMap *
orbat_map_file_load (const char *path, OrbatImage **picture, GError **error)
{
  g_autoptr (GBytes) bytes = orbat_source_load_within (path, (gsize) ORBAT_MAX_IMAGE_BYTES, error);
  g_autofree char *shown = g_filename_display_basename (path);
  OrbatMap *map = NULL;

  *picture = NULL;
  if (bytes)
    map = orbat_looks_like_image (bytes) ? read_bare_picture (bytes, picture, error)
                                         : orbat_map_file_read (bytes, picture, error);
  if (!map)
    g_prefix_error (error, "%s: ", shown);
  return map;
}

char *
orbat_map_file_write (const OrbatMap *map)
{
  g_autoptr (JsonObject) json = orbat_build_use_map (map, FALSE);
  g_autoptr (OrbatImage) picture = orbat_image_find (map->picture);
  g_autofree char *text = NULL;

  disown (json);
  if (picture) {
    g_autofree char *data =
      g_base64_encode (g_bytes_get_data (picture->bytes, NULL), g_bytes_get_size (picture->bytes));

    json_object_set_string_member (json, PICTURE_KEY, data);
  }
  text = orbat_json_print (json, TRUE);
  return g_strconcat (text, "\n", NULL);
}

gboolean
orbat_map_file_save (const OrbatMap *map, const char *path, GError **error)
{
  g_autofree char *text = orbat_map_file_write (map);

  return map->regions->len > 0
           ? orbat_write_output (path, text, strlen (text), error)
           : orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("This campaign has no map."));
}

OrbatMap *
orbat_stock_map_load (const char *id)
{
  g_autofree char *path = g_strdup_printf ("/org/orbat/Orbat/data/maps/%s.json", id);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);
  g_autoptr (OrbatImage) picture = NULL;

  return bytes ? orbat_map_file_read (bytes, &picture, NULL) : NULL;
}
