/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battles/form.h"

#include "core/rules/action.h"

static void
free_unit (gpointer data)
{
  OrbatFormUnit *unit = data;

  g_hash_table_unref (unit->deeds);
  g_free (unit->survival_dice);
  g_free (unit->crew_dice);
  g_free (unit);
}

static void
free_party (gpointer data)
{
  OrbatFormParty *party = data;

  g_free (party->mission_dice);
  g_ptr_array_unref (party->units);
  g_free (party);
}

void
orbat_form_free (OrbatForm *self)
{
  g_free (self->date);
  g_free (self->scenario);
  g_free (self->territory_dice);
  g_ptr_array_unref (self->parties);
  g_hash_table_unref (self->units);
  g_free (self);
}

static OrbatForm *
form_new (int points, const char *scenario)
{
  OrbatForm *self = g_new0 (OrbatForm, 1);

  self->date = g_strdup ("");
  self->points = points;
  self->scenario = g_strdup (scenario);
  self->winner = ORBAT_FORM_NO_WINNER;
  self->territory_dice = g_strdup ("");
  self->parties = g_ptr_array_new_with_free_func (free_party);
  self->units = g_hash_table_new_full (NULL, NULL, NULL, free_unit);
  return self;
}

OrbatFormParty *
orbat_form_add_party (OrbatForm *self, int side)
{
  OrbatFormParty *party = g_new0 (OrbatFormParty, 1);

  party->side = side;
  party->mission_dice = g_strdup ("");
  party->units = g_ptr_array_new ();
  g_ptr_array_add (self->parties, party);
  return party;
}

static OrbatFormUnit *
ensure_unit (OrbatForm *self, const OrbatUnit *unit)
{
  OrbatFormUnit *line = g_hash_table_lookup (self->units, GINT_TO_POINTER (unit->id));

  if (line == NULL) {
    line = g_new0 (OrbatFormUnit, 1);
    line->unit = unit->id;
    line->fought = !unit->waiting;
    line->deeds = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    line->survival_dice = g_strdup ("");
    line->crew_dice = g_strdup ("");
    g_hash_table_insert (self->units, GINT_TO_POINTER (unit->id), line);
  }
  return line;
}

void
orbat_form_set_force (OrbatForm *self, OrbatFormParty *party, const OrbatForce *force)
{
  g_autoptr (GPtrArray) units = force ? orbat_force_list_units (force, NULL) : g_ptr_array_new ();

  party->force = force ? force->id : 0;
  g_ptr_array_set_size (party->units, 0);
  for (guint i = 0; i < units->len; i++)
    g_ptr_array_add (party->units, ensure_unit (self, units->pdata[i]));
}

gboolean
orbat_form_has_forces (const OrbatForm *self)
{
  for (guint i = 0; i < self->parties->len; i++) {
    const OrbatFormParty *party = self->parties->pdata[i];

    if (party->force == 0)
      return FALSE;
  }
  return TRUE;
}

int
orbat_form_unit_get_deed (const OrbatFormUnit *self, const char *id)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->deeds, id));
}

void
orbat_form_unit_set_deed (OrbatFormUnit *self, const char *id, int count)
{
  if (count == 0)
    g_hash_table_remove (self->deeds, id);
  else
    g_hash_table_insert (self->deeds, g_strdup (id), GINT_TO_POINTER (count));
}

OrbatForm *
orbat_form_new (const OrbatCampaign *campaign)
{
  const OrbatWeek *week = orbat_campaign_get_week (campaign, campaign->week);
  OrbatForm *self = form_new (week ? week->points : 0, week ? week->scenario : "");

  for (int side = 1; side <= 2; side++) {
    OrbatFormParty *party = orbat_form_add_party (self, side);

    /* With two forces there is nothing to choose. */
    if (campaign->forces->len == 2)
      orbat_form_set_force (self, party, campaign->forces->pdata[side - 1]);
  }
  return self;
}

OrbatForm *
orbat_form_new_for_plan (const OrbatCampaign *campaign, const OrbatBattle *plan)
{
  OrbatForm *self = form_new (plan->points, plan->scenario);

  self->plan = plan->id;
  for (guint i = 0; i < plan->parties->len; i++) {
    const OrbatParty *planned = plan->parties->pdata[i];
    OrbatFormParty *party = orbat_form_add_party (self, planned->side);

    party->mission = planned->mission;
    orbat_form_set_force (self, party, orbat_campaign_get_force (campaign, planned->force));
    for (guint j = 0; j < party->units->len; j++) {
      OrbatFormUnit *line = party->units->pdata[j];

      if (orbat_party_find_unit (planned, line->unit) == NULL)
        line->fought = FALSE;
    }
  }
  return self;
}

/* Reading an action */

static void
read_dice (char **field, JsonObject *object, const char *purpose)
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
  orbat_set_text (field, faces->str);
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
  const OrbatForce *force = read_force (campaign, object);
  const OrbatParty *planned = plan && force ? orbat_battle_find_party (plan, force->id) : NULL;
  OrbatFormParty *party = orbat_form_add_party (
    self, orbat_json_get_int (object, "side", planned ? planned->side : position));

  party->mission = orbat_json_get_int (object, "mission", planned ? planned->mission : 0);
  party->mission_done = orbat_json_get_flag (object, "mission_done");
  orbat_form_set_force (self, party, force);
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
      read_line (ensure_unit (self, unit), force, item);
  }
}

OrbatForm *
orbat_form_new_for_action (const OrbatCampaign *campaign, JsonObject *action)
{
  const OrbatBattle *plan =
    orbat_campaign_get_battle (campaign, orbat_json_get_int (action, "plan", 0));
  OrbatForm *self = form_new (orbat_json_get_int (action, "points", plan ? plan->points : 0),
                              orbat_json_get_text (action, "scenario", plan ? plan->scenario : ""));

  self->plan = plan ? plan->id : 0;
  self->winner = orbat_json_get_int (action, "winner", ORBAT_FORM_NO_WINNER);
  orbat_set_text (&self->date, orbat_json_get_text (action, "date", ""));
  read_dice (&self->territory_dice, action, "territory");
  for (guint i = 0; i < orbat_json_get_length (action, "forces"); i++)
    read_party (self, campaign, orbat_json_get_object_item (action, "forces", i), (int) i + 1);
  return self;
}

/* Writing an action */

static void
write_dice (JsonObject *object, const char *purpose, const char *faces)
{
  for (const char *face = faces; *face != '\0'; face++) {
    if (g_ascii_isdigit (*face))
      json_array_add_int_element (
        orbat_json_ensure_array (orbat_json_ensure_object (object, "dice"), purpose),
        g_ascii_digit_value (*face));
  }
}

static void
write_number (JsonObject *object, const char *key, int value)
{
  if (value > 0)
    json_object_set_int_member (object, key, value);
}

static void
write_line (JsonObject *object, const OrbatFormUnit *line)
{
  g_autoptr (GList) ids =
    g_list_sort (g_hash_table_get_keys (line->deeds), (GCompareFunc) g_strcmp0);

  write_number (object, "unit", line->unit);
  write_number (object, "lost", line->lost);
  if (line->leader_lost > 0)
    json_object_set_boolean_member (object, "leader_lost", TRUE);
  for (GList *id = ids; id != NULL; id = id->next)
    write_number (orbat_json_ensure_object (object, "deeds"), id->data,
                  orbat_form_unit_get_deed (line, id->data));
  if (line->lost > 0) {
    write_number (object, "donor", line->donor);
    write_dice (object, "survival", line->survival_dice);
    write_dice (object, "crew", line->crew_dice);
  }
}

static JsonObject *
start_action (const OrbatForm *self, const char *name)
{
  JsonObject *action = orbat_action_new (name, 0, 0);

  write_number (action, "plan", self->plan);
  json_object_set_int_member (action, "points", self->points);
  json_object_set_string_member (action, "scenario", self->scenario);
  return action;
}

static JsonObject *
start_party (JsonObject *action, const OrbatFormParty *party)
{
  JsonObject *object = orbat_json_append_object (action, "forces");

  write_number (object, "force", party->force);
  write_number (object, "side", party->side);
  orbat_json_ensure_array (object, "units");
  return object;
}

JsonObject *
orbat_form_to_battle (const OrbatForm *self)
{
  JsonObject *action = start_action (self, "battle");

  if (*self->date != '\0')
    json_object_set_string_member (action, "date", self->date);
  json_object_set_int_member (action, "winner", MAX (self->winner, 0));
  write_dice (action, "territory", self->territory_dice);
  for (guint i = 0; i < self->parties->len; i++) {
    const OrbatFormParty *party = self->parties->pdata[i];
    JsonObject *object = start_party (action, party);

    write_number (object, "mission", party->mission);
    json_object_set_boolean_member (object, "mission_done", party->mission_done);
    for (guint j = 0; j < party->units->len; j++) {
      const OrbatFormUnit *line = party->units->pdata[j];

      if (line->fought)
        write_line (orbat_json_append_object (object, "units"), line);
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
    JsonObject *object = start_party (action, party);

    write_dice (object, "mission", party->mission_dice);
    for (guint j = 0; j < party->units->len; j++) {
      const OrbatFormUnit *line = party->units->pdata[j];

      if (line->fought)
        json_array_add_int_element (orbat_json_ensure_array (object, "units"), line->unit);
    }
  }
  return action;
}
