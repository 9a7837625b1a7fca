/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/action.h"

/* Each of these three leaves out a value that is NULL or 0, and returns @object. */

static JsonObject *
with_text (JsonObject *object, const char *key, const char *text)
{
  if (text)
    json_object_set_string_member (object, key, text);
  return object;
}

static JsonObject *
with_number (JsonObject *object, const char *key, int number)
{
  if (number)
    json_object_set_int_member (object, key, number);
  return object;
}

static JsonObject *
with_flag (JsonObject *object, const char *key, gboolean flag)
{
  if (flag)
    json_object_set_boolean_member (object, key, TRUE);
  return object;
}

static void
set_price (JsonObject *object, const char *key, int price)
{
  if (price != ORBAT_NO_PRICE)
    json_object_set_int_member (object, key, price);
}

JsonObject *
orbat_action_new (const char *name, int force, int unit)
{
  JsonObject *action = with_text (json_object_new (), "do", name);

  return with_number (with_number (action, "force", force), "unit", unit);
}

const char *
orbat_action_get_name (JsonObject *action)
{
  return orbat_json_get_text (action, "do", "");
}

GPtrArray *
orbat_action_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
}

JsonObject *
orbat_build_use_rules (const char *xml)
{
  return with_text (orbat_action_new ("use-rules", 0, 0), "xml", xml);
}

JsonObject *
orbat_build_rename_campaign (const char *name)
{
  return with_text (orbat_action_new ("rename-campaign", 0, 0), "name", name);
}

JsonObject *
orbat_build_set (OrbatSetting setting, int value)
{
  const OrbatSettingInfo *info = orbat_setting_get_info (setting);
  JsonObject *action = with_text (orbat_action_new ("set", 0, 0), "setting", info->id);

  if (info->choices[0])
    with_text (action, "value", info->choices[value]);
  else
    json_object_set_int_member (action, "value", value);
  return action;
}

JsonObject *
orbat_build_sit_out (int force, gboolean away)
{
  JsonObject *action = orbat_action_new ("sit-out", force, 0);

  json_object_set_boolean_member (action, "away", away);
  return action;
}

JsonObject *
orbat_build_for_plan (const char *name, int plan, int force)
{
  return with_number (orbat_action_new (name, force, 0), "plan", plan);
}

static const char *
unless_empty (const char *text)
{
  return text && *text ? text : NULL;
}

void
orbat_terms_fill (JsonObject *terms, const OrbatWeek *week)
{
  g_auto (GStrv) lines = NULL;

  if (!week)
    return;

  json_object_set_int_member (terms, "points", week->points);
  json_object_set_int_member (terms, "order_dice", week->order_dice);
  with_text (terms, "scenario", week->scenario);
  with_text (terms, "date", unless_empty (week->date));
  with_text (terms, "name", unless_empty (week->name));
  with_text (terms, "note", unless_empty (week->note));
  with_number (terms, "max_damage", week->max_damage);

  lines = g_strsplit (week->limits ? week->limits : "", "\n", 0);
  for (GStrv line = lines; *line; line++) {
    JsonObject *limit = orbat_json_parse (*line, -1, NULL);

    if (limit)
      json_array_add_object_element (orbat_json_ensure_array (terms, "limits"), limit);
  }
}

void
orbat_terms_set (JsonObject *terms, const char *key, const char *typed)
{
  if (g_str_equal (key, "points") || g_str_equal (key, "order_dice") ||
      g_str_equal (key, "max_damage"))
    json_object_set_int_member (terms, key, g_ascii_strtoll (typed, NULL, 10));
  else if (g_str_equal (key, "date") && !*typed)
    json_object_set_null_member (terms, key);
  else
    with_text (terms, key, typed);
}

void
orbat_schedule_add_week (JsonObject *action, const OrbatWeek *week)
{
  orbat_terms_fill (orbat_json_append_object (action, "weeks"), week);
}

void
orbat_schedule_remove_week (JsonObject *action, guint index)
{
  json_array_remove_element (orbat_json_ensure_array (action, "weeks"), index);
}

JsonObject *
orbat_build_force (int force, const OrbatForceSpec *spec)
{
  JsonObject *action = orbat_action_new (force ? "edit-force" : "add-force", force, 0);

  with_text (action, "force", force ? NULL : spec->name);
  with_text (action, "player", spec->player);
  with_text (action, "nation", spec->nation);
  with_text (action, "alliance", spec->alliance);
  with_text (action, "list", spec->list);
  with_flag (action, "catch_up", spec->catch_up);
  return action;
}

JsonObject *
orbat_build_rename (int force, int unit, const char *name)
{
  return with_text (orbat_action_new ("rename", force, unit), "name", name);
}

JsonObject *
orbat_build_note (int force, int unit, const char *text)
{
  return with_text (orbat_action_new ("note", force, unit), "text", text);
}

JsonObject *
orbat_build_story (int battle, int force, const char *text)
{
  return with_text (with_number (orbat_action_new ("story", force, 0), "battle", battle), "text",
                    text);
}

JsonObject *
orbat_build_buy_supply (int force)
{
  return orbat_action_new ("buy-supply", force, 0);
}

JsonObject *
orbat_build_promote (int force, int unit, gboolean in_rank, int price, int man_price)
{
  JsonObject *action = orbat_action_new (in_rank ? "promote-rank" : "promote", force, unit);

  set_price (action, "price", price);
  set_price (action, "man_price", man_price);
  return action;
}

JsonObject *
orbat_build_buy_skill (int force, int unit, const char *skill, const char *dice)
{
  JsonObject *action = with_text (orbat_action_new ("buy-skill", force, unit), "skill", skill);

  orbat_action_add_dice (action, "skill", dice);
  return action;
}

JsonObject *
orbat_build_recruit (int force, int unit, const char *dice, const char *dilution)
{
  JsonObject *action = orbat_action_new ("recruit", force, unit);

  orbat_action_add_dice (action, "recruits", dice);
  orbat_action_add_dice (action, "dilution", dilution);
  return action;
}

JsonObject *
orbat_build_add_scar (int force, int unit, const char *scar)
{
  return with_text (orbat_action_new ("add-scar", force, unit), "scar", scar);
}

JsonObject *
orbat_build_repair (int force, int unit, const char *scar)
{
  return with_text (orbat_action_new ("repair", force, unit), "scar", scar);
}

JsonObject *
orbat_build_add_men (int force, int unit, int men)
{
  return with_number (orbat_action_new ("add-men", force, unit), "men", men);
}

JsonObject *
orbat_build_rearm (int force, int unit, GPtrArray *equipment)
{
  JsonObject *action = orbat_action_new ("rearm", force, unit);

  orbat_action_set_equipment (action, equipment);
  return action;
}

JsonObject *
orbat_build_remove_unit (int force, int unit)
{
  return orbat_action_new ("remove-unit", force, unit);
}

JsonObject *
orbat_build_add_unit (int force, const char *list, const OrbatProfile *profile)
{
  JsonObject *action = orbat_action_new ("add-unit", force, 0);

  if (list)
    with_text (with_text (action, "list", list), "type", profile->type);
  else
    orbat_action_describe_unit (action, &(OrbatUnitSpec){ .profile = profile });
  return action;
}

JsonObject *
orbat_build_edit_unit (int force, int unit, const OrbatProfile *profile)
{
  JsonObject *action = orbat_action_new ("edit-unit", force, unit);

  orbat_action_describe_unit (action, &(OrbatUnitSpec){ .profile = profile });
  return action;
}

void
orbat_action_describe_unit (JsonObject *action, const OrbatUnitSpec *spec)
{
  if (spec->profile)
    json_object_set_object_member (action, "profile", orbat_profile_to_json (spec->profile));
  with_text (action, "unit", spec->name);
  with_text (action, "rank", spec->rank);
  with_text (action, "quality", spec->quality);
  with_number (action, "men", spec->men);
}

void
orbat_action_set_equipment (JsonObject *action, GPtrArray *equipment)
{
  json_object_set_array_member (
    action, "equipment", equipment ? orbat_equipment_list_to_json (equipment) : json_array_new ());
}

void
orbat_action_add_equipment (JsonObject *action, const OrbatEquipment *line)
{
  JsonObject *item = orbat_json_append_object (action, "equipment");

  with_text (item, "name", line->name);
  if (line->option && *line->option)
    with_text (item, "option", line->option);
  else
    json_object_set_int_member (item, "points", line->points);
  if (line->count == ORBAT_EACH)
    with_text (item, "count", "each");
  else
    json_object_set_int_member (item, "count", line->count);
}

void
orbat_action_make_loan (JsonObject *item, const char *name, int points, gboolean free)
{
  with_flag (with_text (item, "name", name), "free", free);
  set_price (item, "points", points);
  json_object_remove_member (item, "unit");
}

void
orbat_adjust_figure (JsonObject *action, const char *figure, int change)
{
  with_number (action, figure, change);
}

void
orbat_adjust_skills (JsonObject *action, GPtrArray *skills)
{
  orbat_json_set_texts (action, "skills", skills);
}

void
orbat_adjust_waiting (JsonObject *action, gboolean waiting)
{
  json_object_set_boolean_member (action, "waiting", waiting);
}

void
orbat_action_copy_changes (JsonObject *action, JsonObject *now, JsonObject *before)
{
  g_autoptr (GList) keys = json_object_get_members (now);

  for (GList *key = keys; key; key = key->next) {
    JsonNode *value = json_object_get_member (now, key->data);
    JsonNode *old = orbat_json_get (before, key->data);

    if (!old || !json_node_equal (value, old))
      json_object_set_member (action, key->data, json_node_copy (value));
  }
}

JsonObject *
orbat_build_void (int entry)
{
  return with_number (orbat_action_new ("void", 0, 0), "entry", entry);
}

JsonObject *
orbat_build_correction (gboolean amends, int entry, JsonObject *with)
{
  JsonObject *action = orbat_action_new (amends ? "amend" : "insert", 0, 0);

  with_number (action, amends ? "entry" : "before", entry);
  json_object_set_object_member (action, "with", orbat_json_copy (with));
  return action;
}

void
orbat_action_set_cascade (JsonObject *action, GArray *cascade)
{
  json_object_remove_member (action, "cascade");
  with_flag (action, "cascade", !cascade);
  for (guint i = 0; cascade && i < cascade->len; i++)
    json_array_add_int_element (orbat_json_ensure_array (action, "cascade"),
                                g_array_index (cascade, int, i));
}

void
orbat_action_set_reason (JsonObject *action, const char *reason)
{
  with_text (action, "reason", *reason ? reason : NULL);
}

JsonObject *
orbat_action_add_party (JsonObject *action, int force, int side, const char *guest)
{
  JsonObject *party = with_number (orbat_json_append_object (action, "forces"), "force", force);

  return with_text (with_number (party, "side", side), "guest", guest);
}

JsonObject *
orbat_action_add_fighter (JsonObject *party, int unit, int lost, gboolean leader_lost)
{
  JsonObject *item = with_number (orbat_json_append_object (party, "units"), "unit", unit);

  return with_flag (with_number (item, "lost", lost), "leader_lost", leader_lost);
}

void
orbat_action_add_dice (JsonObject *object, const char *purpose, const char *dice)
{
  for (const char *face = dice; face && *face; face++)
    if (g_ascii_isdigit (*face))
      json_array_add_int_element (
        orbat_json_ensure_array (orbat_json_ensure_object (object, "dice"), purpose),
        g_ascii_digit_value (*face));
}

const char *
orbat_deed_key (const char *id)
{
  g_autofree char *key = g_strconcat ("deeds.", id, NULL);

  return g_intern_string (key);
}

JsonObject *
orbat_build_muster (int force, GArray *units)
{
  JsonObject *action = orbat_action_new ("muster", force, 0);
  JsonArray *ids = orbat_json_ensure_array (action, "units");

  for (guint i = 0; i < units->len; i++)
    json_array_add_int_element (ids, g_array_index (units, int, i));
  return action;
}

JsonObject *
orbat_build_orders (int force, int week, int mark)
{
  return with_number (with_number (orbat_action_new ("orders", force, 0), "week", week), "mark",
                      mark);
}

JsonObject *
orbat_build_award (int force, const char *alliance, const char *name, int points)
{
  JsonObject *action = with_text (orbat_action_new ("award", force, 0), "alliance", alliance);

  json_object_set_int_member (with_text (action, "name", name), "points", points);
  return action;
}
