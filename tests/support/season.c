/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/season.h"

#include "core/rules/model/ownership.h"
#include "core/rules/model/photo.h"
#include "core/rules/model/queries.h"
#include "tests/support/story.h"

#define PICK(random, array) (array)[g_rand_int_range (random, 0, G_N_ELEMENTS (array))]

static const struct {
  const char *type;
  int men;
} platoon[] = {
  { "Officer", 2 },     { "Rifle squad", 10 },
  { "Rifle squad", 8 }, { "Medium machine gun", 3 },
  { "Medic", 1 },       { "Light tank, medium gun", 1 },
  { "Rifle squad", 7 }, { "Rifle squad", 5 },
};

static gboolean
one_in (GRand *random, int n)
{
  return g_rand_int_range (random, 0, n) == 0;
}

static gpointer
pick_item (GRand *random, GPtrArray *list)
{
  return list->len ? list->pdata[g_rand_int_range (random, 0, (int) list->len)] : NULL;
}

static JsonObject *
invent_force (const OrbatCampaign *campaign)
{
  return story_action ("'do': 'add-force', 'force': 'Force %d'", campaign->next_id);
}

static JsonObject *
invent_unit (const OrbatForce *force, guint slot)
{
  return story_action (
    "'do': 'add-unit', 'force': %d, 'list': 'generic-2e', 'type': '%s', 'men': %d", force->id,
    platoon[slot % G_N_ELEMENTS (platoon)].type, platoon[slot % G_N_ELEMENTS (platoon)].men);
}

static void
invent_tally (GRand *random, const OrbatCampaign *campaign, const OrbatUnit *unit, JsonObject *item)
{
  const OrbatDeed *deed = pick_item (random, campaign->rules->deeds);

  json_object_set_int_member (item, "unit", unit->id);
  if (one_in (random, 2))
    json_object_set_int_member (item, "lost", g_rand_int_range (random, 0, unit->men + 1));
  if (deed && orbat_deed_suits (deed, unit->profile->kind))
    json_object_set_int_member (orbat_json_ensure_object (item, "deeds"), deed->id,
                                g_rand_int_range (random, 1, 6));
  if (one_in (random, 8))
    json_object_set_int_member (orbat_json_ensure_object (item, "dice"), "survival",
                                g_rand_int_range (random, 1, 7));
}

static void
invent_party (GRand *random, const OrbatCampaign *campaign, JsonObject *battle, int id, int side)
{
  const OrbatForce *force = orbat_campaign_get_force (campaign, id);
  JsonObject *party = orbat_json_append_object (battle, "forces");

  json_object_set_int_member (party, "force", id);
  json_object_set_int_member (party, "side", side);
  orbat_json_ensure_array (party, "units");
  for (guint i = 0; i < force->units->len; i++) {
    const OrbatUnit *unit = force->units->pdata[i];

    if (!unit->waiting && !one_in (random, 10))
      invent_tally (random, campaign, unit, orbat_json_append_object (party, "units"));
  }
}

JsonObject *
season_invent_battle (GRand *random, const OrbatCampaign *campaign, const OrbatForce *first,
                      const OrbatForce *second)
{
  JsonObject *battle = story_action ("'do': 'battle', 'date': '" STORY_TODAY "', 'winner': %d",
                                     g_rand_int_range (random, 0, 3));

  invent_party (random, campaign, battle, first->id, 1);
  invent_party (random, campaign, battle, second->id, 2);
  return battle;
}

static JsonObject *
invent_plan (GRand *random, const char *start, const OrbatForce *force, int rival)
{
  static const char *const line_ups[] = {
    "'mission': 7",
    "'platoons': ['reinforced']",
    "'platoons': ['rifle', 'armoured'], 'borrowed': [{'name': 'Spare', 'points': 40}]",
    "'borrowed': [{'name': 'Boat', 'list': 'landing-craft', 'type': 'Personnel landing craft'}]",
  };
  const OrbatUnit *unit = pick_item (random, force->units);
  const char *line_up = PICK (random, line_ups);
  JsonObject *plan =
    story_action ("%s, 'points': 500, 'forces': [{'force': %d, %s}, {'force': %d}]", start,
                  force->id, line_up, rival);
  JsonObject *party = orbat_json_get_object_item (plan, "forces", 0);

  if (one_in (random, 4))
    json_array_add_string_element (orbat_json_ensure_array (plan, "add_ons"), "airborne");
  if (one_in (random, 6))
    json_array_add_object_element (orbat_json_ensure_array (plan, "forces"),
                                   story_action ("'guest': 'Pat', 'side': 2"));
  if (unit)
    json_array_add_int_element (orbat_json_ensure_array (party, "units"), unit->id);
  if (unit && one_in (random, 2))
    json_array_add_object_element (
      orbat_json_ensure_array (party, "arrivals"),
      story_action ("'unit': %d, 'by': '%s'", unit->id,
                    orbat_arrival_to_id (g_rand_int_range (random, 0, ORBAT_N_ARRIVALS))));
  return plan;
}

/* What becomes of a planned battle. */
static JsonObject *
invent_outcome (GRand *random, const OrbatCampaign *campaign, const OrbatBattle *plan)
{
  const OrbatParty *first = plan->parties->pdata[0];
  const OrbatParty *last = plan->parties->pdata[plan->parties->len - 1];
  g_autofree char *replan = g_strdup_printf ("'do': 'replan-battle', 'plan': %d", plan->id);
  JsonObject *battle;

  switch (g_rand_int_range (random, 0, 6)) {
  case 0:
    return story_action ("'do': 'no-show', 'plan': %d, 'force': %d", plan->id, first->force);
  case 1:
    return story_action ("'do': 'cancel-battle', 'plan': %d", plan->id);
  case 2:
    return story_action ("'do': 'postpone-battle', 'plan': %d", plan->id);
  case 3:
    return invent_plan (random, replan, orbat_campaign_get_force (campaign, first->force),
                        last->force);
  default:
    break;
  }

  battle = story_action ("'do': 'battle', 'date': '" STORY_TODAY "', 'plan': %d, 'winner': %d",
                         plan->id, g_rand_int_range (random, 0, 3));
  for (guint i = 0; i < plan->parties->len; i++) {
    const OrbatParty *party = plan->parties->pdata[i];

    invent_party (random, campaign, battle, party->force, party->side);
  }
  return battle;
}

static JsonObject *
invent_for_unit (GRand *random, const OrbatUnit *unit)
{
  static const char *const deeds[] = {
    "'do': 'recruit'",
    "'do': 'add-men'",
    "'do': 'adjust', 'reason': 'Painted', 'xp': 2",
    "'do': 'adjust', 'reason': 'Miscounted', 'xp': -1, 'men': -1",
    "'do': 'remove-unit'",
    "'do': 'add-scar', 'scar': 'Shaken'",
    "'do': 'repair', 'scar': 'Shaken'",
    "'do': 'rearm', 'equipment': [{'option': 'lmg'}]",
    "'do': 'note', 'text': 'Müller & Sons <\\\"A\\\">, 1st'",
    "'do': 'rename', 'name': 'The Old Guard'",
  };
  static const char *const purchases[] = { "'do': 'promote'", "'do': 'buy-skill'",
                                           "'do': 'promote-rank'" };
  const char *deed = PICK (random, deeds);

  if (unit->xp >= 5)
    deed = PICK (random, purchases);
  else if (unit->vacancies && one_in (random, 2))
    deed = deeds[0];
  return story_action ("%s, 'force': %d, 'unit': %d", deed, unit->force, unit->id);
}

/* What only some units can do, or only with luck. */
static JsonObject *
invent_upkeep (GRand *random, const OrbatCampaign *campaign, const OrbatUnit *unit)
{
  g_autoptr (GPtrArray) skills = orbat_campaign_list_open_skills (campaign, unit);
  const OrbatSkill *skill = pick_item (random, skills);
  const char *deed = "'do': 'add-scar', 'scar': 'Shaken'";
  JsonObject *action;

  if (unit->scars->len)
    deed = "'do': 'repair', 'scar': 'Shaken'";
  else if (unit->xp >= 5 && one_in (random, 2))
    deed = unit->profile->kind == ORBAT_KIND_OFFICER ? "'do': 'promote-rank'" : "'do': 'buy-skill'";
  else if (unit->vacancies && one_in (random, 2))
    deed = "'do': 'recruit'";
  else if (!unit->battles && one_in (random, 2))
    deed = "'do': 'edit-unit', 'equipment': []";
  else if (orbat_campaign_get_room_for_men (campaign, unit) && one_in (random, 2))
    deed = "'do': 'add-men'";
  else if (unit->equipment->len || one_in (random, 4))
    deed = "'do': 'rearm', 'equipment': []";
  else if (!one_in (random, 3))
    deed = "'do': 'adjust', 'reason': 'Best painted', 'xp': 10";

  action = story_action ("%s, 'force': %d, 'unit': %d", deed, unit->force, unit->id);
  if (skill && strstr (deed, "buy-skill") &&
      campaign->settings[ORBAT_SETTING_SKILLS] == ORBAT_SKILLS_CHOSEN)
    json_object_set_string_member (action, "skill", skill->id);
  return action;
}

JsonObject *
season_invent_setting (GRand *random, OrbatSetting setting)
{
  const OrbatSettingInfo *info = orbat_setting_get_info (setting);
  int most = one_in (random, 6) ? info->max : MIN (info->max, 2 * info->fallback + 3);
  g_autofree char *value =
    orbat_setting_format (setting, g_rand_int_range (random, info->min, most + 1));

  return story_action ("'do': 'set', 'setting': '%s', 'value': '%s'", info->id, value);
}

static JsonObject *
invent_rules (const OrbatCampaign *campaign)
{
  g_autoptr (GString) xml = g_string_new (campaign->rules->xml);
  JsonObject *action = orbat_action_new ("use-rules", 0, 0);

  if (!g_string_replace (xml, "for-surviving=\"1\"", "for-surviving=\"2\"", 1))
    g_string_replace (xml, "for-surviving=\"2\"", "for-surviving=\"1\"", 1);
  json_object_set_string_member (action, "xml", xml->str);
  return action;
}

static JsonObject *
invent_for_campaign (GRand *random, const OrbatCampaign *campaign)
{
  static const char *const deeds[] = {
    "'do': 'start-week', 'points': 750",
    "'do': 'start-week'",
    "'do': 'pair-week'",
    "'do': 'pair-week'",
    "'do': 'edit-week', 'order_dice': 10, 'name': 'Thaw', 'note': 'Mud', 'max_damage': 7, "
    "'limits': [{'roles': 'vehicle', 'max': 0}, {'duplicates': true, 'max': 1}]",
    "'do': 'set-schedule', 'weeks': [{'points': 750}, {'points': 1000}]",
    "'do': 'edit-week', 'scenario': 'Beach Landing'",
    "'do': 'write-scenario', 'name': 'Mill', 'setup': 'A *mill*.', 'add_ons': ['airborne']",
    "'do': 'rename-scenario', 'scenario': 'Mill', 'name': 'Beach Landing'",
    "'do': 'roll-scenario', 'week': 1",
    "'do': 'remove-scenario', 'scenario': 'Mill'",
    "'do': 'end-campaign'",
    "'do': 'rename-campaign', 'name': 'Spring Thaw'",
  };

  switch (g_rand_int_range (random, 0, 12)) {
  case 0:
    return invent_force (campaign);
  case 1:
    return invent_rules (campaign);
  case 2:
  case 3:
    return season_invent_setting (random, g_rand_int_range (random, 0, ORBAT_N_SETTINGS));
  default:
    return story_action ("%s", PICK (random, deeds));
  }
}

static JsonObject *
invent_for_force (GRand *random, const OrbatForce *force)
{
  static const char *const deeds[] = {
    "'do': 'buy-supply'",
    "'do': 'bye'",
    "'do': 'muster', 'units': []",
    "'do': 'sit-out'",
    "'do': 'award', 'name': 'Painting', 'points': 2",
    "'do': 'orders', 'mark': 7",
    "'do': 'retire'",
    ("'do': 'add-veteran', 'list': 'generic-2e', 'type': 'Rifle squad', 'quality': 'veteran', "
     "'xp': 4, 'scars': ['Deaf'], 'service': [{'campaign': 'Last year', 'battles': 2}]"),
    "'do': 'edit-force', 'player': 'Sam', 'nation': 'Italy', 'alliance': 'South'",
    "'do': 'adjust', 'reason': 'Late', 'rp': -1, 'territory': -2",
  };

  return story_action ("%s, 'force': %d", force->retired ? "'do': 'return'" : PICK (random, deeds),
                       force->id);
}

static JsonObject *
invent_for_map (GRand *random, const OrbatCampaign *campaign, const OrbatForce *force)
{
  const OrbatRegion *region = pick_item (random, campaign->map->regions);

  switch (region ? g_rand_int_range (random, 0, 8) : 0) {
  case 0:
    return story_action (
      "'do': 'use-map', 'alliances': [%s], 'regions': [{'name': 'Ford', 'owner': %d, 'rp': 1}, "
      "{'name': 'Mill', 'neighbours': ['Ford'], 'value': 2, 'supply': 20, 'x': 0.3, 'y': 0.7}, "
      "{'name': 'Port', 'scenario': 'Landing', 'add_ons': ['amphibious']}]",
      one_in (random, 3) ? "'South'" : "", force->id);
  case 1:
    return story_action ("'do': 'remove-map'");
  case 2:
    return story_action ("'do': 'rename-region', 'region': '%s', 'name': 'Ruin'", region->name);
  case 3:
    return story_action ("'do': 'hold', 'region': '%s', 'alliance': 'South'", region->name);
  case 4:
    return story_action ("'do': 'hold', 'region': '%s', 'owner': %d", region->name, force->id);
  default:
    return story_action ("'do': 'attack', 'region': '%s', 'force': %d", region->name, force->id);
  }
}

/* Most games of a campaign with a map are for one of its regions. */
static JsonObject *
place_on_map (GRand *random, const OrbatCampaign *campaign, JsonObject *action)
{
  const OrbatRegion *region = pick_item (random, campaign->map->regions);

  if (region && !one_in (random, 4))
    orbat_action_set_region (action, region->name, g_rand_int_range (random, 0, 3));
  return action;
}

/* These have no bytes, as after an export. */
static JsonObject *
invent_picture (GRand *random, const OrbatCampaign *campaign, const OrbatUnit *unit,
                const OrbatBattle *battle)
{
  static const char *const deeds[] = { "'do': 'caption-picture', 'caption': 'Dawn'",
                                       "'do': 'remove-picture'", "'do': 'erase-picture'" };
  const OrbatPhoto *old = pick_item (random, campaign->photos);
  g_autofree char *hash = g_strdup_printf ("%064x", g_rand_int (random));
  OrbatPhoto photo = { .hash = hash, .width = 4, .height = 3 };

  if (old && !old->removed)
    return story_action ("%s, 'picture': %d", PICK (random, deeds), old->id);
  if (battle && one_in (random, 2)) {
    photo.battle = battle->id;
  } else {
    photo.force = unit->force;
    photo.unit = unit->id;
  }
  return orbat_build_add_picture (&photo);
}

JsonObject *
season_invent_action (GRand *random, const OrbatCampaign *campaign)
{
  const OrbatForce *force = pick_item (random, campaign->forces);
  const OrbatForce *rival = pick_item (random, campaign->forces);
  const OrbatBattle *battle = pick_item (random, campaign->battles);
  const OrbatUnit *unit = force ? pick_item (random, force->units) : NULL;
  int choice = g_rand_int_range (random, 0, 32);

  if (!force)
    return invent_force (campaign);
  if (campaign->ended && one_in (random, 2))
    return orbat_action_new ("reopen-campaign", 0, 0);
  if (force->retired)
    return invent_for_force (random, force);
  if (battle && orbat_battle_is_open (battle))
    return invent_outcome (random, campaign, battle);
  if (battle && battle->state == ORBAT_BATTLE_FOUGHT && one_in (random, 16))
    return orbat_build_story (
      battle->id, one_in (random, 2) ? 0 : ((const OrbatParty *) battle->parties->pdata[0])->force,
      one_in (random, 4) ? "" : "We *held* the bridge.");
  if (one_in (random, 10))
    return invent_for_map (random, campaign, force);
  if (!unit || choice < 2)
    return invent_unit (force, g_rand_int (random));
  if (choice < 7)
    return place_on_map (random, campaign, season_invent_battle (random, campaign, force, rival));
  if (choice < 9)
    return place_on_map (random, campaign,
                         invent_plan (random, "'do': 'plan-battle'", force, rival->id));
  if (choice < 10)
    return story_action (
      "'do': 'muster', 'force': %d, 'units': [%d]%s", force->id, unit->id,
      one_in (random, 2) ? "" : ", 'platoons': ['rifle'], 'borrowed': [{'name': 'Spare'}]");
  if (choice < 14)
    return invent_for_force (random, force);
  if (choice < 19)
    return invent_for_campaign (random, campaign);
  if (choice < 25)
    return invent_upkeep (random, campaign, one_in (random, 3) ? force->units->pdata[0] : unit);
  if (one_in (random, 6))
    return invent_picture (random, campaign, unit, battle);
  return invent_for_unit (random, unit);
}

/* A battle is fought again by the same forces; anything else gives way to whatever comes. */
static JsonObject *
invent_replacement (GRand *random, OrbatDocument *document, int entry, const OrbatCampaign *then)
{
  g_autoptr (JsonObject) old = orbat_document_dup_standing_action (document, entry, NULL);
  JsonObject *battle;

  if (!g_str_equal (orbat_action_get_name (old), "battle"))
    return season_invent_action (random, then);

  battle = story_action ("'do': 'battle', 'winner': %d", g_rand_int_range (random, 0, 3));
  for (guint i = 0; i < orbat_json_get_length (old, "forces"); i++) {
    JsonObject *party = orbat_json_get_object_item (old, "forces", i);

    invent_party (random, then, battle, orbat_json_get_int (party, "force", 0),
                  orbat_json_get_int (party, "side", (int) i + 1));
  }
  return battle;
}

JsonObject *
season_invent_correction (GRand *random, OrbatDocument *document)
{
  g_autoptr (GPtrArray) entries = orbat_document_list_counting (document);
  int reach = one_in (random, 4) ? G_MAXINT : 12;
  int recent = MIN ((int) entries->len - 1, reach);
  int kind = g_rand_int_range (random, 0, 3);
  g_autoptr (OrbatCampaign) then = NULL;
  const OrbatEntry *target;
  JsonObject *action;

  if (!recent)
    return NULL;

  target = entries->pdata[entries->len - 1 - g_rand_int_range (random, 0, recent)];
  action = story_action ("%s: %d, 'cascade': %s",
                         kind == 0   ? "'do': 'void', 'entry'"
                         : kind == 1 ? "'do': 'amend', 'entry'"
                                     : "'do': 'insert', 'before'",
                         target->number, one_in (random, 2) ? "true" : "false");
  if (kind == 0)
    return action;

  then = orbat_document_replay_until (document, target->number, NULL);
  json_object_set_object_member (action, "with",
                                 kind == 1
                                   ? invent_replacement (random, document, target->number, then)
                                   : season_invent_action (random, then));
  return action;
}

/* Takes @action, and returns whether the rules allowed it. */
static gboolean
offer (OrbatDocument *document, JsonObject *action)
{
  g_autoptr (OrbatChange) change = orbat_document_apply_one (document, action, NULL);

  json_object_unref (action);
  return change != NULL;
}

static const OrbatForce *
get_force (OrbatDocument *document, int index)
{
  return orbat_document_get_campaign (document)->forces->pdata[index];
}

static void
refit (GRand *random, OrbatDocument *document, int index)
{
  g_autoptr (OrbatForce) force = orbat_force_ref (get_force (document, index));

  for (guint i = 0; i < force->units->len; i++) {
    const OrbatUnit *unit = force->units->pdata[i];

    if (unit->xp >= 5 || unit->vacancies > 2)
      offer (document, invent_for_unit (random, unit));
  }
  for (guint i = force->units->len; i < G_N_ELEMENTS (platoon); i++)
    offer (document, invent_unit (force, force->battles ? g_rand_int (random) : i));
}

void
season_play (GRand *random, OrbatDocument *document, int n_forces, int n_battles)
{
  offer (document, story_action ("'do': 'set', 'setting': 'start-supply', 'value': 900"));
  for (int i = 0; i < n_forces; i++) {
    g_assert_true (offer (document, invent_force (orbat_document_get_campaign (document))));
    refit (random, document, i);
  }

  for (int i = 0; i < n_battles; i++) {
    int tables = n_forces / 2;
    int first = i % tables;
    int second = tables + (i + i / tables) % tables;

    if (first == 0)
      g_assert_true (offer (document, orbat_action_new ("start-week", 0, 0)));
    g_assert_true (offer (
      document, season_invent_battle (random, orbat_document_get_campaign (document),
                                      get_force (document, first), get_force (document, second))));
    refit (random, document, first);
    refit (random, document, second);
  }
}
