/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/exports/state-json.h"

#include "core/rules/actions/loan.h"
#include "core/rules/model/action.h"
#include "core/rules/model/ownership.h"
#include "core/rules/model/photo.h"
#include "core/rules/model/queries.h"
#include "core/rules/model/service.h"
#include "core/rules/season/alliances.h"
#include "core/rules/table/add-ons.h"

JsonNode *
orbat_setting_to_json (OrbatSetting setting, int value)
{
  const OrbatSettingInfo *info = orbat_setting_get_info (setting);

  if (info->choices[0] != NULL)
    return json_node_init_string (json_node_alloc (), info->choices[value]);

  return json_node_init_int (json_node_alloc (), value);
}

static void
set_strings (JsonObject *object, const char *key, GPtrArray *strings)
{
  JsonArray *array = orbat_json_ensure_array (object, key);

  for (guint i = 0; i < strings->len; i++)
    json_array_add_string_element (array, strings->pdata[i]);
}

static void
fill_unit (JsonObject *object, const OrbatUnit *unit)
{
  const char *rank = orbat_unit_get_rank_name (unit);
  g_autoptr (JsonObject) earlier = orbat_unit_read_service (unit);

  json_object_set_int_member (object, "id", unit->id);
  json_object_set_string_member (object, "name", unit->name);
  json_object_set_string_member (object, "type", unit->profile->type);
  json_object_set_string_member (object, "kind", orbat_kind_to_id (unit->profile->kind));
  json_object_set_string_member (object, "quality", orbat_quality_to_id (unit->quality));
  if (rank != NULL)
    json_object_set_string_member (object, "rank", rank);
  else
    json_object_set_null_member (object, "rank");
  json_object_set_int_member (object, "men", unit->men);
  json_object_set_int_member (object, "vacancies", unit->vacancies);
  json_object_set_int_member (object, "cost", orbat_unit_get_cost (unit));
  json_object_set_int_member (object, "xp", unit->xp);
  json_object_set_int_member (object, "xp_earned", unit->xp_earned);
  set_strings (object, "skills", unit->skills);
  set_strings (object, "scars", unit->scars);
  json_object_set_boolean_member (object, "waiting", unit->waiting);
  json_object_set_array_member (object, "equipment",
                                orbat_equipment_list_to_json (unit->equipment));
  json_object_set_string_member (object, "notes", unit->notes);
  if (earlier != NULL)
    orbat_action_copy_changes (object, earlier, NULL);
}

static void
set_units (JsonObject *object, const char *key, GPtrArray *units)
{
  orbat_json_ensure_array (object, key);
  for (guint i = 0; i < units->len; i++)
    fill_unit (orbat_json_append_object (object, key), units->pdata[i]);
}

static void
set_awards (JsonObject *object, const OrbatCampaign *campaign, int force, const char *alliance)
{
  g_autoptr (GPtrArray) names = orbat_campaign_list_award_names (campaign, force == 0);
  JsonObject *awards = orbat_json_ensure_object (object, "awards");

  for (guint i = 0; i < names->len; i++)
    json_object_set_int_member (
      awards, names->pdata[i],
      orbat_campaign_sum_awards (campaign, force, alliance, names->pdata[i]));
}

static void
fill_force (JsonObject *object, const OrbatCampaign *campaign, const OrbatStanding *standing)
{
  const OrbatForce *force = standing->force;

  json_object_set_int_member (object, "id", force->id);
  json_object_set_string_member (object, "name", force->name);
  json_object_set_string_member (object, "player", force->player);
  json_object_set_string_member (object, "nation", force->nation);
  json_object_set_string_member (object, "known_nation", force->known_nation);
  json_object_set_string_member (object, "alliance", force->alliance);
  json_object_set_int_member (object, "colour", force->colour);
  json_object_set_boolean_member (object, "retired", force->retired);
  json_object_set_boolean_member (object, "away", force->away_week == campaign->week);
  json_object_set_int_member (object, "place", standing->place);
  json_object_set_int_member (object, "score", standing->score);
  json_object_set_int_member (object, "tie_break", standing->tie_break);
  set_awards (object, campaign, force->id, NULL);
  json_object_set_int_member (object, "supply_limit", force->supply_limit);
  json_object_set_int_member (object, "supply_used", orbat_force_get_supply_used (force));
  json_object_set_int_member (object, "rp", force->rp);
  json_object_set_int_member (object, "battles", force->battles);
  json_object_set_int_member (object, "wins", force->wins);
  json_object_set_int_member (object, "draws", force->draws);
  json_object_set_int_member (object, "losses", force->losses);
  json_object_set_int_member (object, "territory", force->territory);
  json_object_set_int_member (object, "strength", orbat_force_get_strength (force));
  json_object_set_string_member (object, "notes", force->notes);
  if (*force->attack)
    json_object_set_string_member (object, "attack", force->attack);
  set_units (object, "units", force->units);
  set_units (object, "fallen", force->fallen);
}

static void
fill_line_up (JsonObject *object, const OrbatParty *party)
{
  g_auto (GStrv) platoons = g_strsplit (party->platoons, "\n", ORBAT_MAX_PLATOONS);

  for (GStrv id = platoons; *id; id++)
    json_array_add_string_element (orbat_json_ensure_array (object, "platoons"), *id);
  for (guint i = 0; i < party->muster->len; i++) {
    const OrbatMuster *muster = party->muster->pdata[i];

    if (muster->unit == 0) {
      JsonObject *loan = orbat_json_append_object (object, "borrowed");

      json_object_set_string_member (loan, "name", muster->borrowed);
      json_object_set_int_member (loan, "points", muster->cost);
      json_object_set_boolean_member (loan, "free", muster->free);
    }
    orbat_muster_write_arrival (muster, object);
  }
}

static void
fill_party (JsonObject *object, const OrbatParty *party)
{
  JsonArray *units;

  json_object_set_int_member (object, "force", party->force);
  json_object_set_int_member (object, "side", party->side);
  if (party->mission != 0)
    json_object_set_int_member (object, "mission", party->mission);
  else
    json_object_set_null_member (object, "mission");
  json_object_set_boolean_member (object, "mission_done", party->mission_done);
  json_object_set_int_member (object, "territory", party->territory);

  units = orbat_json_ensure_array (object, "units");
  for (guint i = 0; i < party->muster->len; i++) {
    const OrbatMuster *muster = party->muster->pdata[i];

    if (muster->unit != 0)
      json_array_add_int_element (units, muster->unit);
  }
  fill_line_up (object, party);
}

static void
fill_battle (JsonObject *object, const OrbatCampaign *campaign, const OrbatBattle *battle)
{
  json_object_set_int_member (object, "id", battle->id);
  json_object_set_string_member (object, "state", orbat_battle_state_to_id (battle->state));
  json_object_set_int_member (object, "week", battle->week);
  json_object_set_string_member (object, "date", battle->date);
  json_object_set_int_member (object, "points", battle->points);
  json_object_set_string_member (object, "scenario", battle->scenario);
  orbat_action_write_add_ons (object, orbat_campaign_get_battle_add_ons (campaign, battle));
  if (*battle->region)
    json_object_set_string_member (object, "region", battle->region);
  if (battle->attacker != 0)
    json_object_set_int_member (object, "attacker", battle->attacker);
  if (battle->state == ORBAT_BATTLE_FOUGHT) {
    json_object_set_int_member (object, "winner", battle->winner);
    json_object_set_int_member (object, "result", battle->result);
  }

  orbat_json_ensure_array (object, "stories");
  for (guint i = 0; i < battle->tales->len; i++) {
    const OrbatTale *tale = battle->tales->pdata[i];
    JsonObject *story = orbat_json_append_object (object, "stories");

    if (tale->force != 0)
      json_object_set_int_member (story, "force", tale->force);
    else
      json_object_set_null_member (story, "force");
    json_object_set_string_member (story, "text", tale->text);
  }

  orbat_json_ensure_array (object, "forces");
  for (guint i = 0; i < battle->parties->len; i++)
    fill_party (orbat_json_append_object (object, "forces"), battle->parties->pdata[i]);
}

static void
fill_week (JsonObject *object, const OrbatWeek *week)
{
  json_object_set_int_member (object, "week", week->number);
  json_object_set_string_member (object, "name", week->name);
  json_object_set_string_member (object, "note", week->note);
  json_object_set_string_member (object, "date", week->date);
  json_object_set_int_member (object, "max_damage", week->max_damage);
  orbat_json_ensure_array (object, "limits");
  orbat_terms_fill (object, week);
}

static void
fill_alliance (JsonObject *object, const OrbatCampaign *campaign, const OrbatAlliance *alliance)
{
  json_object_set_string_member (object, "name", alliance->name);
  json_object_set_int_member (object, "place", alliance->place);
  json_object_set_int_member (object, "score", alliance->score);
  json_object_set_int_member (object, "forces", alliance->forces);
  json_object_set_int_member (object, "wins", alliance->wins);
  json_object_set_int_member (object, "draws", alliance->draws);
  json_object_set_int_member (object, "losses", alliance->losses);
  set_awards (object, campaign, 0, alliance->name);
}

/* As use-map takes them, but with the owners of today. */
static void
set_regions (JsonObject *state, const OrbatCampaign *campaign)
{
  g_autoptr (OrbatMap) map = orbat_map_copy (campaign->map);
  g_autoptr (JsonObject) action = NULL;

  for (guint i = 0; i < map->regions->len; i++) {
    OrbatRegion *region = map->regions->pdata[i];
    OrbatHolder owner = region->owner;

    if (*owner.alliance)
      owner.alliance = orbat_campaign_name_holder (campaign, owner);
    orbat_region_set_first (region, owner);
  }
  action = orbat_build_use_map (map, FALSE);
  json_object_set_member (state, "regions", json_object_dup_member (action, "regions"));
}

static void
set_id (JsonObject *object, const char *key, int id)
{
  if (id != 0)
    json_object_set_int_member (object, key, id);
  else
    json_object_set_null_member (object, key);
}

static void
add_pictures (JsonObject *state, const OrbatCampaign *campaign, const OrbatForce *only)
{
  g_autoptr (GPtrArray) photos =
    orbat_campaign_list_photos (campaign, ORBAT_ANY, only ? only->id : ORBAT_ANY, ORBAT_ANY);

  orbat_json_ensure_array (state, "pictures");
  for (guint i = 0; i < photos->len; i++) {
    const OrbatPhoto *photo = photos->pdata[i];
    JsonObject *object = orbat_json_append_object (state, "pictures");

    json_object_set_int_member (object, "id", photo->id);
    json_object_set_string_member (object, "hash", photo->hash);
    json_object_set_string_member (object, "caption", photo->caption);
    set_id (object, "battle", photo->battle);
    set_id (object, "force", photo->force);
    set_id (object, "unit", photo->unit);
    json_object_set_int_member (object, "week", photo->week);
    json_object_set_int_member (object, "width", photo->width);
    json_object_set_int_member (object, "height", photo->height);
  }
}

JsonObject *
orbat_state_to_json (const OrbatCampaign *campaign, const OrbatForce *only)
{
  g_autoptr (GArray) standings = orbat_standings_new (campaign);
  g_autoptr (GArray) alliances = orbat_campaign_list_alliances (campaign);
  JsonObject *state = json_object_new ();
  JsonObject *settings;

  json_object_set_string_member (state, "name", campaign->name);
  json_object_set_int_member (state, "week", campaign->week);
  json_object_set_boolean_member (state, "ended", campaign->ended);

  settings = orbat_json_ensure_object (state, "settings");
  for (OrbatSetting setting = 0; setting < ORBAT_N_SETTINGS; setting++)
    json_object_set_member (settings, orbat_setting_get_info (setting)->id,
                            orbat_setting_to_json (setting, campaign->settings[setting]));

  for (guint i = 0; i < campaign->weeks->len; i++)
    fill_week (orbat_json_append_object (state, "weeks"), campaign->weeks->pdata[i]);

  orbat_json_ensure_array (state, "scenarios");
  for (guint i = 0; i < campaign->scenarios->len; i++)
    orbat_scenario_write (campaign->scenarios->pdata[i],
                          orbat_json_append_object (state, "scenarios"));

  orbat_json_ensure_array (state, "forces");
  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    if (only == NULL || force->id == only->id)
      fill_force (orbat_json_append_object (state, "forces"), campaign,
                  orbat_standings_find (standings, force->id));
  }

  orbat_json_ensure_array (state, "alliances");
  for (guint i = 0; i < alliances->len; i++)
    fill_alliance (orbat_json_append_object (state, "alliances"), campaign,
                   &g_array_index (alliances, OrbatAlliance, i));

  set_regions (state, campaign);

  orbat_json_ensure_array (state, "battles");
  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    if (only == NULL || orbat_battle_find_party (battle, only->id) != NULL)
      fill_battle (orbat_json_append_object (state, "battles"), campaign, battle);
  }

  add_pictures (state, campaign, only);
  return state;
}
