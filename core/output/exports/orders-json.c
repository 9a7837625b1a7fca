/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/exports/orders-json.h"

#include "core/lists/library.h"
#include "core/output/exports/history-json.h"
#include "core/words/words-attacks.h"
#include "core/words/words-offers.h"

static void
set_text_or_null (JsonObject *object, const char *key, const char *text)
{
  if (text)
    json_object_set_string_member (object, key, text);
  else
    json_object_set_null_member (object, key);
}

static void
write_offer (JsonObject *object, const OrbatOffer *offer)
{
  g_autofree char *text = orbat_offer_summarise (offer);

  json_object_set_string_member (object, "kind", orbat_offer_kind_to_id (offer->kind));
  if (offer->unit) {
    json_object_set_int_member (object, "unit", offer->unit->id);
    json_object_set_string_member (object, "unit_name", offer->unit->name);
  }
  json_object_set_string_member (object, "name", offer->name);
  json_object_set_string_member (object, "text", text);
  json_object_set_boolean_member (object, "available", !offer->refusal);
  set_text_or_null (object, "reason", offer->refusal ? offer->refusal->message : NULL);
  if (offer->barred)
    return;

  json_object_set_int_member (object, "xp", offer->xp);
  json_object_set_int_member (object, "rp", offer->rp);
  json_object_set_int_member (object, "points", offer->points);
  json_object_set_boolean_member (object, "estimate", offer->estimate);
  if (offer->after)
    json_object_set_int_member (object, "cost", orbat_unit_get_cost (offer->after));
  if (offer->refilled)
    json_object_set_int_member (object, "refilled", offer->refilled);
  if (offer->supply)
    json_object_set_int_member (object, "supply", offer->supply);
  if (offer->room)
    json_object_set_int_member (object, "room", offer->room);
  json_object_set_object_member (object, "action", json_object_ref (offer->action));
}

static void
write_targets (JsonObject *object, const OrbatCampaign *campaign, const OrbatForce *force)
{
  g_autoptr (GPtrArray) regions = orbat_campaign_list_in_reach (campaign, force);

  orbat_json_ensure_array (object, "targets");
  for (guint i = 0; i < regions->len; i++) {
    const OrbatRegion *region = regions->pdata[i];
    JsonObject *item = orbat_json_append_object (object, "targets");
    g_autofree char *text = orbat_region_describe_prize (campaign, region);

    json_object_set_string_member (item, "name", region->name);
    json_object_set_int_member (item, "value", region->value);
    json_object_set_string_member (item, "text", text);
    json_object_set_boolean_member (item, "declared", g_str_equal (force->attack, region->name));
    json_object_set_object_member (item, "action", orbat_build_attack (force->id, region->name));
  }
}

JsonObject *
orbat_offers_to_json (const OrbatCampaign *campaign, const OrbatForce *force)
{
  g_autoptr (GPtrArray) profiles = orbat_library_list_profiles (campaign, force);
  g_autoptr (GPtrArray) offers = orbat_offers_for_force (campaign, force, profiles);
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "force", force->id);
  json_object_set_string_member (object, "name", force->name);
  json_object_set_int_member (object, "rp", force->rp);
  json_object_set_int_member (object, "supply_limit", force->supply_limit);
  json_object_set_int_member (object, "supply_used", orbat_force_get_supply_used (force));
  for (guint i = 0; i < offers->len; i++)
    write_offer (orbat_json_append_object (object, "offers"), offers->pdata[i]);
  if (orbat_campaign_has_map (campaign))
    write_targets (object, campaign, force);
  return object;
}

JsonObject *
orbat_verdict_to_json (const OrbatVerdict *verdict, const OrbatOrderSet *set)
{
  g_autofree char *reply = orbat_verdict_to_reply (verdict);
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "line", set->first_line);
  json_object_set_int_member (object, "force", verdict->force);
  json_object_set_string_member (object, "name", verdict->title);
  json_object_set_boolean_member (object, "accepted", verdict->good);
  json_object_set_boolean_member (object, "repeated", verdict->repeated);
  set_text_or_null (object, "problem", verdict->problem);
  orbat_json_set_texts (object, "warnings", verdict->warnings);
  json_object_set_string_member (object, "reply", reply);

  orbat_json_ensure_array (object, "orders");
  for (guint i = 0; i < verdict->orders->len; i++) {
    const OrbatOrderVerdict *order = &g_array_index (verdict->orders, OrbatOrderVerdict, i);
    JsonObject *item = orbat_json_append_object (object, "orders");

    json_object_set_int_member (item, "line", order->line);
    json_object_set_string_member (item, "text", order->text);
    set_text_or_null (item, "problem", order->problem);
    set_text_or_null (item, "suggestion", order->mended);
    json_object_set_boolean_member (item, "passed_over", verdict->taken && order->doubtful);
    orbat_effects_add_to_json (order->effects, item);
  }
  return object;
}
