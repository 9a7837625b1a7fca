/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/scenario.h"

#include "core/rules/model/action.h"

OrbatScenario *
orbat_scenario_new (void)
{
  return orbat_scenario_copy (&(OrbatScenario){ "", { "", "", "", "" }, "", "" });
}

OrbatScenario *
orbat_scenario_copy (const OrbatScenario *self)
{
  OrbatScenario *copy = g_atomic_rc_box_new (OrbatScenario);

  copy->name = g_strdup (self->name);
  for (int i = 0; i < ORBAT_N_SCENARIO_PARTS; i++)
    copy->parts[i] = g_strdup (self->parts[i]);
  copy->add_ons = g_strdup (self->add_ons);
  copy->picture = g_strdup (self->picture);
  return copy;
}

OrbatScenario *
orbat_scenario_ref (const OrbatScenario *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
clear_scenario (gpointer data)
{
  OrbatScenario *self = data;

  g_free (self->name);
  for (int i = 0; i < ORBAT_N_SCENARIO_PARTS; i++)
    g_free (self->parts[i]);
  g_free (self->add_ons);
  g_free (self->picture);
}

void
orbat_scenario_unref (OrbatScenario *self)
{
  g_atomic_rc_box_release_full (self, clear_scenario);
}

GPtrArray *
orbat_scenario_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_scenario_unref);
}

const OrbatScenario *
orbat_scenario_list_find (GPtrArray *list, const char *name)
{
  for (guint i = 0; name && *name && i < list->len; i++) {
    const OrbatScenario *scenario = list->pdata[i];

    if (orbat_same_name (scenario->name, name))
      return scenario;
  }
  return NULL;
}

OrbatScenarioPart
orbat_battle_get_briefing (const OrbatBattle *battle, int side)
{
  return side == MAX (battle->attacker, 1) ? ORBAT_SCENARIO_ATTACKER : ORBAT_SCENARIO_DEFENDER;
}

const char *
orbat_scenario_part_to_id (OrbatScenarioPart part)
{
  static const char *const ids[] = { "setup", "objectives", "attacker_briefing",
                                     "defender_briefing" };

  return ids[part];
}

void
orbat_scenario_write (const OrbatScenario *self, JsonObject *object)
{
  g_auto (GStrv) ids = g_strsplit (self->add_ons, " ", -1);
  JsonArray *add_ons;

  json_object_set_string_member (object, "name", self->name);
  for (int i = 0; i < ORBAT_N_SCENARIO_PARTS; i++)
    json_object_set_string_member (object, orbat_scenario_part_to_id (i), self->parts[i]);
  add_ons = orbat_json_ensure_array (object, "add_ons");
  for (guint i = 0; ids[i]; i++)
    json_array_add_string_element (add_ons, ids[i]);
  json_object_set_string_member (object, "picture", self->picture);
}

JsonObject *
orbat_build_write_scenario (const OrbatScenario *scenario)
{
  JsonObject *action = orbat_action_new ("write-scenario", 0, 0);

  orbat_scenario_write (scenario, action);
  return action;
}

JsonObject *
orbat_build_rename_scenario (const char *scenario, const char *name)
{
  JsonObject *action = orbat_action_new ("rename-scenario", 0, 0);

  json_object_set_string_member (action, "scenario", scenario);
  json_object_set_string_member (action, "name", name);
  return action;
}

JsonObject *
orbat_build_remove_scenario (const char *scenario)
{
  JsonObject *action = orbat_action_new ("remove-scenario", 0, 0);

  json_object_set_string_member (action, "scenario", scenario);
  return action;
}
