/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/actions/apply.h"
#include "core/rules/form/form-line-up.h"
#include "core/rules/model/ownership.h"
#include "core/rules/season/fixtures.h"
#include "core/rules/table/add-ons.h"

/* Reading an action */

static void
read_dice (OrbatFormDice *dice, JsonObject *object, const char *purpose)
{
  JsonNode *node = orbat_json_get (orbat_json_get_object (object, "dice"), purpose);
  g_autoptr (GString) faces = g_string_new (NULL);

  if (node != NULL && JSON_NODE_HOLDS_ARRAY (node)) {
    JsonArray *array = json_node_get_array (node);

    for (guint i = 0; i < json_array_get_length (array); i++)
      g_string_append_printf (faces, "%d", (int) json_array_get_int_element (array, i));
  } else if (node != NULL) {
    g_string_append_printf (faces, "%d", (int) json_node_get_int (node));
  }
  orbat_set_text (&dice->text, faces->str);
}

static const OrbatForce *
read_force (const OrbatCampaign *campaign, JsonObject *object)
{
  if (orbat_json_is_text (orbat_json_get (object, "force")))
    return orbat_campaign_find_force (campaign, orbat_json_get_text (object, "force", ""));
  return orbat_campaign_get_force (campaign, orbat_json_get_int (object, "force", 0));
}

static const OrbatUnit *
read_unit (const OrbatForce *force, JsonObject *object, const char *key)
{
  if (!orbat_json_has (object, key))
    return NULL;
  if (orbat_json_is_text (orbat_json_get (object, key)))
    return orbat_force_find_unit (force, orbat_json_get_text (object, key, ""));
  return orbat_force_get_unit (force, orbat_json_get_int (object, key, 0));
}

static void
read_line (OrbatFormUnit *line, const OrbatForce *force, JsonObject *object)
{
  const OrbatUnit *donor = read_unit (force, object, "donor");
  JsonObject *deeds = orbat_json_get_object (object, "deeds");
  g_autoptr (GList) ids = deeds ? json_object_get_members (deeds) : NULL;

  line->fought = TRUE;
  line->lost = orbat_json_get_int (object, "lost", 0);
  line->leader_lost = orbat_json_get_flag (object, "leader_lost");
  line->donor = donor ? donor->id : 0;
  for (GList *id = ids; id != NULL; id = id->next)
    orbat_form_unit_set_deed (line, id->data, orbat_json_get_int (deeds, id->data, 0));
  read_dice (&line->survival_dice, object, "survival");
  read_dice (&line->crew_dice, object, "crew");
}

static void
read_party (OrbatForm *self, const OrbatCampaign *campaign, JsonObject *object, int position)
{
  const OrbatBattle *plan = orbat_campaign_get_battle (campaign, self->plan);
  gboolean is_guest = orbat_json_has (object, "guest");
  const OrbatForce *force = is_guest ? NULL : read_force (campaign, object);
  const OrbatParty *planned = plan && force ? orbat_battle_find_party (plan, force->id) : NULL;
  OrbatFormParty *party = orbat_form_add_party (
    self, orbat_json_get_int (object, "side", planned ? planned->side : position));

  party->fixed = plan != NULL && !self->stand_ins;
  party->is_guest = is_guest;
  orbat_set_text (&party->guest, orbat_json_get_text (object, "guest", ""));
  party->mission = orbat_json_get_int (object, "mission", planned ? planned->mission : 0);
  party->mission_done = orbat_json_get_flag (object, "mission_done");
  party->points_destroyed = orbat_json_get_int (object, "points_destroyed", ORBAT_FORM_UNSAID);
  orbat_form_set_force (self, party, force);
  party->musters_later = FALSE;
  party->story = g_strdup (orbat_json_get_text (object, "story", NULL));
  orbat_form_party_read_line_up (party, campaign, object, planned);
  for (guint i = 0; i < party->units->len; i++) {
    OrbatFormUnit *line = party->units->pdata[i];

    if (!planned || orbat_json_has (object, "units") ||
        !orbat_party_find_unit (planned, line->unit))
      line->fought = FALSE;
  }
  for (guint i = 0; force != NULL && i < orbat_json_get_length (object, "units"); i++) {
    JsonObject *item = orbat_json_get_object_item (object, "units", i);
    const OrbatUnit *unit = read_unit (force, item, "unit");

    if (unit != NULL)
      read_line (orbat_form_ensure_unit (self, unit), force, item);
  }
}

static void
keep_unit_dice (gpointer id, gpointer value, gpointer data)
{
  OrbatFormUnit *line = value;

  orbat_set_text (&line->survival_dice.fell, line->survival_dice.text);
  orbat_set_text (&line->crew_dice.fell, line->crew_dice.text);
}

OrbatForm *
orbat_form_new_for_action (const OrbatCampaign *campaign, JsonObject *action, gboolean amending)
{
  const OrbatBattle *plan =
    orbat_campaign_get_battle (campaign, orbat_json_get_int (action, "plan", 0));
  int number =
    MIN (orbat_json_get_int (action, "week", orbat_campaign_get_fixed_week (campaign, plan)),
         campaign->week);
  const OrbatWeek *week = orbat_campaign_get_week (campaign, number ? number : campaign->week);
  OrbatForm *self = orbat_form_new_empty (
    orbat_json_get_int (action, "points", plan ? plan->points : week->points),
    orbat_json_get_text (action, "scenario", plan ? plan->scenario : week->scenario));

  self->plan = plan ? plan->id : 0;
  orbat_set_text (&self->region, orbat_json_get_text (action, "region", plan ? plan->region : ""));
  self->attacker = orbat_json_get_int (action, "attacker", plan ? plan->attacker : 0);
  self->had_ground = plan != NULL && (*plan->region != '\0' || plan->attacker != 0);
  self->amending = amending;
  self->untallied = !orbat_campaign_tallies_units (campaign);
  self->stand_ins = orbat_json_get_flag (action, "stand_ins");
  self->own_add_ons =
    orbat_json_has (action, "add_ons") && orbat_action_read_add_ons (action, &self->add_ons, NULL);
  self->week = number;
  self->winner = orbat_json_get_int (action, "winner", ORBAT_FORM_NO_WINNER);
  orbat_set_text (&self->date, orbat_json_get_text (action, "date", ""));
  read_dice (&self->territory_dice, action, "territory");
  for (guint i = 0; i < orbat_json_get_length (action, "forces"); i++)
    read_party (self, campaign, orbat_json_get_object_item (action, "forces", i), (int) i + 1);
  if (amending) {
    orbat_set_text (&self->territory_dice.fell, self->territory_dice.text);
    g_hash_table_foreach (self->units, keep_unit_dice, NULL);
  }
  return self;
}

/* Writing an action */

static void
write_dice (JsonObject *object, const char *purpose, const OrbatFormDice *dice)
{
  if (orbat_form_dice_count_typed (dice) > 0)
    orbat_action_add_dice (object, purpose, dice->text);
}

static void
write_number (JsonObject *object, const char *key, int value)
{
  if (value > 0)
    json_object_set_int_member (object, key, value);
}

static void
write_line (JsonObject *party, const OrbatFormUnit *line)
{
  JsonObject *object =
    orbat_action_add_fighter (party, line->unit, MAX (line->lost, 0), line->leader_lost > 0);
  g_autoptr (GList) ids =
    g_list_sort (g_hash_table_get_keys (line->deeds), (GCompareFunc) g_strcmp0);

  for (GList *id = ids; id != NULL; id = id->next)
    write_number (orbat_json_ensure_object (object, "deeds"), id->data,
                  orbat_form_unit_get_deed (line, id->data));
  if (line->lost > 0) {
    write_number (object, "donor", line->donor);
    write_dice (object, "survival", &line->survival_dice);
    write_dice (object, "crew", &line->crew_dice);
  }
}

static JsonObject *
start_action (const OrbatForm *self, const char *name)
{
  JsonObject *action = orbat_action_new (name, 0, 0);

  write_number (action, "plan", self->plan);
  write_number (action, "week", self->week);
  if (self->as_planned)
    return action;

  json_object_set_int_member (action, "points", self->points);
  json_object_set_string_member (action, "scenario", self->scenario);
  if (*self->region != '\0' || self->attacker != 0 || self->had_ground)
    orbat_action_set_region (action, self->region, self->attacker);
  if (self->own_add_ons)
    orbat_action_write_add_ons (action, self->add_ons);
  return action;
}

static void
start_party (const OrbatForm *self, JsonObject *object, const OrbatFormParty *party)
{
  if (party->is_guest)
    json_object_set_string_member (object, "guest", party->guest);
  else if (!self->as_planned || party->units->len > 0)
    orbat_json_ensure_array (object, "units");
  if (!party->is_guest && !self->as_planned)
    orbat_form_party_write_line_up (party, object, self->plan != 0);
}

JsonObject *
orbat_form_to_battle (const OrbatForm *self)
{
  JsonObject *action = start_action (self, "battle");

  if (*self->date != '\0')
    json_object_set_string_member (action, "date", self->date);
  if (self->stand_ins)
    json_object_set_boolean_member (action, "stand_ins", TRUE);
  json_object_set_int_member (action, "winner", MAX (self->winner, 0));
  write_dice (action, "territory", &self->territory_dice);
  for (guint i = 0; i < self->parties->len; i++) {
    const OrbatFormParty *party = self->parties->pdata[i];
    JsonObject *object = orbat_action_add_party (action, party->force, party->side, NULL);

    write_number (object, "mission", party->is_guest ? 0 : party->mission);
    if (party->mission_done != ORBAT_FORM_UNSAID)
      json_object_set_boolean_member (object, "mission_done", party->mission_done);
    if (party->points_destroyed >= 0 && !party->is_guest)
      json_object_set_int_member (object, "points_destroyed", party->points_destroyed);
    if (party->story != NULL && !party->is_guest)
      json_object_set_string_member (object, "story", party->story);
    start_party (self, object, party);
    if (self->untallied && party->musters_later)
      continue;
    for (guint j = 0; j < party->units->len; j++) {
      const OrbatFormUnit *line = party->units->pdata[j];

      if (line->fought)
        write_line (object, line);
    }
  }
  return action;
}

JsonObject *
orbat_form_to_plan (const OrbatForm *self)
{
  JsonObject *action = start_action (self, self->plan ? "replan-battle" : "plan-battle");

  for (guint i = 0; i < self->parties->len; i++) {
    const OrbatFormParty *party = self->parties->pdata[i];
    JsonObject *object = orbat_action_add_party (action, party->force, party->side, NULL);

    if (party->force != 0 && party->mission == 0)
      orbat_action_add_dice (object, "mission", party->mission_dice);
    if (party->musters_later && !party->is_guest) {
      orbat_json_ensure_array (object, "borrowed");
      continue;
    }
    start_party (self, object, party);
    for (guint j = 0; j < party->units->len; j++) {
      const OrbatFormUnit *line = party->units->pdata[j];

      if (line->fought)
        json_array_add_int_element (orbat_json_ensure_array (object, "units"), line->unit);
    }
  }
  return action;
}

JsonObject *
orbat_plan_to_resumption (const OrbatCampaign *campaign, const OrbatBattle *plan)
{
  g_autoptr (OrbatForm) form = orbat_form_new_for_plan (campaign, plan);

  for (guint i = 0; i < form->parties->len; i++)
    orbat_form_party_take_kept_muster (form->parties->pdata[i], campaign);
  return orbat_form_to_plan (form);
}
