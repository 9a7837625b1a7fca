/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/season/next-season.h"

#include "core/rules/model/ownership.h"
#include "core/rules/model/scenario.h"
#include "core/rules/model/service.h"

/* Adopting the rule set brings its own defaults, so only what differs from those is set. */
static void
keep_rules (GPtrArray *actions, const OrbatCampaign *old)
{
  g_ptr_array_add (actions, orbat_build_use_rules (old->rules->xml));
  for (int i = 0; i < ORBAT_N_SETTINGS; i++)
    if (old->settings[i] != old->rules->settings[i])
      g_ptr_array_add (actions, orbat_build_set (i, old->settings[i]));
}

static gboolean
has_terms (JsonObject *week)
{
  OrbatCampaign *fresh = orbat_campaign_new ();
  g_autoptr (JsonObject) blank = json_object_new ();

  orbat_terms_fill (blank, orbat_campaign_get_week (fresh, 1));
  orbat_campaign_unref (fresh);
  return !json_object_equal (week, blank);
}

/* The weeks that were played and those that were still to come, as far as the last with terms. */
static void
keep_schedule (GPtrArray *actions, const OrbatCampaign *old)
{
  g_autoptr (JsonObject) action = orbat_action_new ("set-schedule", 0, 0);
  guint length = MIN (old->weeks->len, ORBAT_MAX_ITEMS);

  for (guint i = 0; i < length; i++) {
    OrbatWeek undated = *(const OrbatWeek *) old->weeks->pdata[i];

    undated.date = (char *) "";
    orbat_schedule_add_week (action, &undated);
  }
  while (length && !has_terms (orbat_json_get_object_item (action, "weeks", length - 1)))
    orbat_schedule_remove_week (action, --length);
  if (length)
    g_ptr_array_add (actions, g_steal_pointer (&action));
}

static JsonObject *
build_force (const OrbatForce *force, OrbatKeep keep)
{
  JsonObject *action =
    orbat_build_force (0, &(OrbatForceSpec){ force->name, force->player, force->nation,
                                             force->alliance, force->list });

  json_object_set_int_member (action, "id", force->id);
  json_object_set_int_member (action, "colour", force->colour);
  if (keep == ORBAT_KEEP_VETERANS) {
    json_object_set_int_member (action, "supply", force->supply_limit);
    json_object_set_int_member (action, "rp", force->rp);
  }
  return action;
}

/* The unit's part in each battle that it fought, as borrowed OrbatMuster. */
static GPtrArray *
list_musters (const OrbatCampaign *old, const OrbatUnit *unit)
{
  GPtrArray *musters = g_ptr_array_new ();

  for (guint i = 0; i < old->battles->len; i++) {
    const OrbatBattle *battle = old->battles->pdata[i];
    const OrbatParty *party = orbat_battle_find_party (battle, unit->force);
    const OrbatMuster *muster = party ? orbat_party_find_unit (party, unit->id) : NULL;

    if (muster && battle->state == ORBAT_BATTLE_FOUGHT)
      g_ptr_array_add (musters, (gpointer) muster);
  }
  return musters;
}

/* Deeds go by name, since a later rule set may not know their ids. */
static void
add_season (JsonObject *action, const OrbatCampaign *old, const OrbatUnit *unit)
{
  g_autoptr (GPtrArray) musters = list_musters (old, unit);
  JsonObject *season;

  if (!musters->len)
    return;

  season = orbat_json_append_object (action, "service");
  json_object_set_string_member (season, "campaign", old->name);
  json_object_set_int_member (season, "battles", musters->len);
  for (guint i = 0; i < old->rules->deeds->len; i++) {
    const OrbatDeed *deed = old->rules->deeds->pdata[i];
    JsonObject *tally;
    int count = 0;

    for (guint j = 0; j < musters->len; j++)
      count += orbat_muster_count_deed (musters->pdata[j], deed->id);
    if (!count)
      continue;

    tally = orbat_json_append_object (season, "deeds");
    json_object_set_string_member (tally, "name", deed->name);
    json_object_set_int_member (tally, "count", MIN (count, ORBAT_MAX_COST));
  }
}

static JsonObject *
build_veteran (const OrbatCampaign *old, const OrbatUnit *unit)
{
  JsonObject *action = orbat_action_new ("add-veteran", unit->force, 0);
  g_autoptr (JsonObject) earlier = orbat_unit_read_service (unit);

  orbat_action_describe_unit (action, &(OrbatUnitSpec){ unit->name, orbat_unit_get_rank_name (unit),
                                                        orbat_quality_to_id (unit->quality),
                                                        unit->profile, unit->men });
  orbat_action_set_equipment (action, unit->equipment);
  json_object_set_int_member (action, "vacancies", unit->vacancies);
  json_object_set_int_member (action, "xp", unit->xp);
  json_object_set_int_member (action, "xp_earned", unit->xp_earned);
  orbat_json_set_texts (action, "skills", unit->skills);
  orbat_json_set_texts (action, "scars", unit->scars);
  json_object_set_string_member (action, "notes", unit->notes);
  if (earlier)
    orbat_action_copy_changes (action, earlier, NULL);
  add_season (action, old, unit);
  return action;
}

/* Forces keep their ids, and all join before any unit does, which leaves those ids free. */
static void
keep_forces (GPtrArray *actions, const OrbatCampaign *old, OrbatKeep keep)
{
  g_autoptr (GPtrArray) units = g_ptr_array_new ();

  for (guint i = 0; i < old->forces->len; i++) {
    const OrbatForce *force = old->forces->pdata[i];

    if (force->retired)
      continue;
    g_ptr_array_add (actions, build_force (force, keep));
    if (keep == ORBAT_KEEP_VETERANS)
      g_ptr_array_extend (units, force->units, NULL, NULL);
  }
  for (guint i = 0; i < units->len; i++)
    g_ptr_array_add (actions, build_veteran (old, units->pdata[i]));
}

/* The map as it began, less the owners that do not carry over. */
static void
keep_map (GPtrArray *actions, const OrbatCampaign *old, OrbatKeep keep)
{
  g_autoptr (OrbatMap) map = orbat_map_copy (old->map);

  for (guint i = 0; i < map->regions->len; i++) {
    OrbatRegion *region = map->regions->pdata[i];
    const OrbatForce *force = orbat_campaign_get_force (old, region->first.force);

    if (force && (keep == ORBAT_KEEP_RULES || force->retired))
      orbat_region_set_first (region, ORBAT_NOBODY);
  }
  if (map->regions->len)
    g_ptr_array_add (actions, orbat_build_use_map (map, FALSE));
}

GPtrArray *
orbat_next_season_to_actions (const OrbatCampaign *old, OrbatKeep keep, GPtrArray *changes)
{
  GPtrArray *actions = orbat_action_list_new ();

  keep_rules (actions, old);
  for (guint i = 0; i < old->scenarios->len; i++)
    g_ptr_array_add (actions, orbat_build_write_scenario (old->scenarios->pdata[i]));
  keep_schedule (actions, old);
  for (guint i = 0; changes && i < changes->len; i++)
    g_ptr_array_add (actions, json_object_ref (changes->pdata[i]));
  if (keep != ORBAT_KEEP_RULES)
    keep_forces (actions, old, keep);
  keep_map (actions, old, keep);
  return actions;
}

char *
orbat_name_next_season (const char *name)
{
  const char *space = strrchr (name, ' ');
  const char *last = space ? space + 1 : name;
  gint64 number;

  if (g_ascii_isdigit (*last) &&
      g_ascii_string_to_signed (last, 10, 0, ORBAT_MAX_ID, &number, NULL))
    return g_strdup_printf ("%.*s%d", (int) (last - name), name, (int) number + 1);
  return g_strconcat (name, " 2", NULL);
}
