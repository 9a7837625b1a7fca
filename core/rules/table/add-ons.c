/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/table/add-ons.h"

OrbatSetting
orbat_add_on_get_setting (OrbatAddOn add_on)
{
  return ORBAT_SETTING_AIRBORNE + add_on;
}

gboolean
orbat_setting_is_add_on (OrbatSetting setting)
{
  return setting >= ORBAT_SETTING_AIRBORNE && setting < ORBAT_SETTING_AIRBORNE + ORBAT_N_ADD_ONS;
}

const char *
orbat_add_on_to_id (OrbatAddOn add_on)
{
  return orbat_setting_get_info (orbat_add_on_get_setting (add_on))->id;
}

guint
orbat_campaign_get_add_ons (const OrbatCampaign *self)
{
  guint add_ons = 0;

  for (OrbatAddOn add_on = 0; add_on < ORBAT_N_ADD_ONS; add_on++)
    if (self->settings[orbat_add_on_get_setting (add_on)])
      add_ons |= 1U << add_on;
  if (self->settings[ORBAT_SETTING_EDITION] == ORBAT_EDITION_GREAT_WAR)
    add_ons |= 1U << ORBAT_ADD_ON_GREAT_WAR;
  return add_ons;
}

guint
orbat_add_ons_parse (const char *text)
{
  g_auto (GStrv) ids = g_strsplit (text, " ", -1);
  guint add_ons = 0;

  for (OrbatAddOn add_on = 0; add_on < ORBAT_N_ADD_ONS; add_on++)
    if (g_strv_contains ((const char *const *) ids, orbat_add_on_to_id (add_on)))
      add_ons |= 1U << add_on;
  return add_ons;
}

void
orbat_add_ons_print (char **text, guint add_ons, const char *none)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (OrbatAddOn add_on = 0; add_on < ORBAT_N_ADD_ONS; add_on++)
    if (add_ons & (1U << add_on))
      g_string_append_printf (ids, "%s%s", ids->len ? " " : "", orbat_add_on_to_id (add_on));
  orbat_set_text (text, ids->len ? ids->str : none);
}

guint
orbat_campaign_get_battle_add_ons (const OrbatCampaign *self, const OrbatBattle *battle)
{
  const OrbatScenario *scenario = orbat_scenario_list_find (self->scenarios, battle->scenario);

  if (*battle->add_ons)
    return orbat_add_ons_parse (battle->add_ons);
  return orbat_campaign_get_add_ons (self) |
         (scenario ? orbat_add_ons_parse (scenario->add_ons) : 0);
}

guint
orbat_campaign_get_add_ons_in_force (const OrbatCampaign *self)
{
  guint add_ons = orbat_campaign_get_add_ons (self);

  for (guint i = 0; i < self->battles->len; i++)
    if (orbat_battle_is_open (self->battles->pdata[i]))
      add_ons |= orbat_campaign_get_battle_add_ons (self, self->battles->pdata[i]);
  return add_ons;
}

OrbatAddOn
orbat_setting_get_add_on (OrbatSetting setting)
{
  if (setting == ORBAT_SETTING_GLIDER_SEATS)
    return ORBAT_ADD_ON_AIRBORNE;
  return setting == ORBAT_SETTING_FUBAR ? ORBAT_ADD_ON_STRAY_SHELLS : ORBAT_NO_ADD_ON;
}

gboolean
orbat_campaign_plays (const OrbatCampaign *self, OrbatAddOn add_on)
{
  return add_on == ORBAT_NO_ADD_ON || orbat_campaign_get_add_ons_in_force (self) & (1U << add_on);
}

void
orbat_battle_set_add_ons (OrbatBattle *self, guint add_ons)
{
  orbat_add_ons_print (&self->add_ons, add_ons, ORBAT_ADD_ONS_NONE);
}

gboolean
orbat_action_read_add_ons (JsonObject *action, guint *add_ons, GError **error)
{
  g_autoptr (GPtrArray) names = orbat_json_dup_texts (action, "add_ons");
  const char *ids[ORBAT_N_ADD_ONS + 2] = { [ORBAT_NO_ADD_ON] = ORBAT_ADD_ONS_NONE };

  for (OrbatAddOn add_on = 0; add_on < ORBAT_N_ADD_ONS; add_on++)
    ids[add_on] = orbat_add_on_to_id (add_on);

  *add_ons = 0;
  for (guint i = 0; i < names->len; i++) {
    int add_on = 0;

    if (!orbat_parse_choice ("add_ons", ids, 0, ORBAT_NO_ADD_ON, names->pdata[i], &add_on, error))
      return FALSE;
    *add_ons |= (1U << add_on) & ORBAT_ALL_ADD_ONS;
  }
  return TRUE;
}

void
orbat_action_write_add_ons (JsonObject *action, guint add_ons)
{
  JsonArray *ids = json_array_new ();

  for (OrbatAddOn add_on = 0; add_on < ORBAT_N_ADD_ONS; add_on++)
    if (add_ons & (1U << add_on))
      json_array_add_string_element (ids, orbat_add_on_to_id (add_on));
  json_object_set_array_member (action, "add_ons", ids);
}
