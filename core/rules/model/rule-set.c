/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/rule-set.h"

void
orbat_set_text (char **field, const char *text)
{
  char *copy = g_strdup (text ? text : "");

  g_free (*field);
  *field = copy;
}

static void
free_skill (gpointer data)
{
  OrbatSkill *skill = data;

  g_ptr_array_unref (skill->not_nations);
  g_free (skill);
}

OrbatRuleSet *
orbat_rule_set_new (void)
{
  OrbatRuleSet *self = g_atomic_rc_box_new0 (OrbatRuleSet);

  self->texts = g_string_chunk_new (4096);
  self->name = self->xml = "";
  for (int i = 0; i < ORBAT_N_SETTINGS; i++)
    self->settings[i] = orbat_setting_get_info (i)->fallback;
  for (guint i = 0; i < G_N_ELEMENTS (self->missions); i++)
    self->missions[i] = (OrbatMission){ "", "" };
  self->deeds = g_ptr_array_new_with_free_func (g_free);
  self->skills = g_ptr_array_new_with_free_func (free_skill);
  self->tables = g_ptr_array_new_with_free_func (g_free);
  self->skill_xp = g_array_new (FALSE, FALSE, sizeof (int));
  return self;
}

OrbatRuleSet *
orbat_rule_set_ref (const OrbatRuleSet *self)
{
  return g_atomic_rc_box_acquire ((OrbatRuleSet *) self);
}

static void
clear_rule_set (gpointer data)
{
  OrbatRuleSet *self = data;

  g_string_chunk_free (self->texts);
  g_ptr_array_unref (self->deeds);
  g_ptr_array_unref (self->skills);
  g_ptr_array_unref (self->tables);
  g_array_unref (self->skill_xp);
}

void
orbat_rule_set_unref (OrbatRuleSet *self)
{
  g_atomic_rc_box_release_full (self, clear_rule_set);
}

const OrbatMission *
orbat_rule_set_get_mission (const OrbatRuleSet *self, int total)
{
  return total >= ORBAT_FIRST_MISSION && total <= ORBAT_LAST_MISSION ? &self->missions[total]
                                                                     : NULL;
}

const OrbatDeed *
orbat_rule_set_find_deed (const OrbatRuleSet *self, const char *id)
{
  for (guint i = 0; i < self->deeds->len; i++) {
    const OrbatDeed *deed = self->deeds->pdata[i];

    if (g_str_equal (deed->id, id))
      return deed;
  }
  return NULL;
}

const OrbatSkill *
orbat_rule_set_find_skill (const OrbatRuleSet *self, const char *id)
{
  for (guint i = 0; i < self->skills->len; i++) {
    const OrbatSkill *skill = self->skills->pdata[i];

    if (g_str_equal (skill->id, id))
      return skill;
  }
  return NULL;
}

const OrbatSkillTable *
orbat_rule_set_get_table (const OrbatRuleSet *self, OrbatKind kind)
{
  for (guint i = 0; i < self->tables->len; i++) {
    const OrbatSkillTable *table = self->tables->pdata[i];

    if (table->kinds & (1U << kind))
      return table;
  }
  return NULL;
}

const char *
orbat_rule_set_get_skill_effect (const OrbatRuleSet *self, const char *id, OrbatKind kind)
{
  const OrbatSkillTable *table = orbat_rule_set_get_table (self, kind);
  const OrbatSkill *skill = orbat_rule_set_find_skill (self, id);

  for (guint i = 0; table && i < G_N_ELEMENTS (table->skills); i++)
    if (*table->effects[i] && g_str_equal (table->skills[i], id))
      return table->effects[i];
  return skill ? skill->effect : "";
}

gboolean
orbat_deed_suits (const OrbatDeed *self, OrbatKind kind)
{
  return (self->kinds & (1U << kind)) != 0;
}
