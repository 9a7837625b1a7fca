/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/ownership.h"

/* The builders of the map's actions. */

static JsonObject *
with_text (JsonObject *object, const char *key, const char *text)
{
  if (text && *text)
    json_object_set_string_member (object, key, text);
  return object;
}

static void
write_region (JsonObject *object, const OrbatMap *map, const OrbatRegion *region)
{
  g_auto (GStrv) add_ons = g_strsplit (region->add_ons, " ", -1);

  json_object_set_string_member (object, "name", region->name);
  for (guint i = 0; i < region->neighbours->len; i++) {
    const OrbatRegion *other = map->regions->pdata[g_array_index (region->neighbours, int, i)];

    json_array_add_string_element (orbat_json_ensure_array (object, "neighbours"), other->name);
  }
  json_object_set_int_member (object, "value", region->value);
  if (region->first.force)
    json_object_set_int_member (object, "owner", region->first.force);
  else if (*region->first.alliance)
    json_object_set_string_member (object, "owner", region->first.alliance);
  else
    json_object_set_null_member (object, "owner");
  if (region->supply)
    json_object_set_int_member (object, "supply", region->supply);
  if (region->rp)
    json_object_set_int_member (object, "rp", region->rp);
  with_text (object, "terrain", region->terrain);
  with_text (object, "bonus", region->bonus);
  with_text (object, "scenario", region->scenario);
  for (guint i = 0; add_ons[i]; i++)
    json_array_add_string_element (orbat_json_ensure_array (object, "add_ons"), add_ons[i]);
  if (region->x >= 0) {
    json_object_set_double_member (object, "x", region->x);
    json_object_set_double_member (object, "y", region->y);
  }
}

JsonObject *
orbat_build_use_map (const OrbatMap *map, gboolean afresh)
{
  JsonObject *action = orbat_action_new ("use-map", 0, 0);
  g_autoptr (OrbatMap) sides = orbat_map_copy (map);

  with_text (with_text (action, "name", map->name), "picture", map->picture);
  if (afresh)
    json_object_set_boolean_member (action, "afresh", TRUE);
  for (guint i = 0; i < map->regions->len; i++)
    orbat_map_add_alliance (sides, ((const OrbatRegion *) map->regions->pdata[i])->first.alliance);
  if (sides->alliances->len)
    orbat_json_set_texts (action, "alliances", sides->alliances);

  orbat_json_ensure_array (action, "regions");
  for (guint i = 0; i < map->regions->len; i++)
    write_region (orbat_json_append_object (action, "regions"), map, map->regions->pdata[i]);
  return action;
}

JsonObject *
orbat_build_remove_map (void)
{
  return orbat_action_new ("remove-map", 0, 0);
}

JsonObject *
orbat_build_rename_region (const char *region, const char *name)
{
  JsonObject *action = with_text (orbat_action_new ("rename-region", 0, 0), "region", region);

  json_object_set_string_member (action, "name", name);
  return action;
}

JsonObject *
orbat_build_hold (const char *region, OrbatHolder holder, const char *reason)
{
  JsonObject *action = with_text (orbat_action_new ("hold", 0, 0), "region", region);

  if (holder.force)
    json_object_set_int_member (action, "owner", holder.force);
  return with_text (with_text (action, "alliance", holder.alliance), "reason", reason);
}

JsonObject *
orbat_build_attack (int force, const char *region)
{
  return with_text (orbat_action_new ("attack", force, 0), "region", region);
}

void
orbat_action_set_region (JsonObject *action, const char *region, int attacker)
{
  json_object_set_string_member (action, "region", region ? region : "");
  json_object_set_int_member (action, "attacker", attacker);
}
