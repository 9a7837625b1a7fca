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
free_deed (gpointer data)
{
  OrbatDeed *deed = data;

  g_free (deed->id);
  g_free (deed->name);
  g_free (deed->description);
  g_free (deed);
}

static void
free_skill (gpointer data)
{
  OrbatSkill *skill = data;

  g_free (skill->id);
  g_free (skill->name);
  g_free (skill->effect);
  g_free (skill->needs_trait);
  g_ptr_array_unref (skill->not_nations);
  g_free (skill);
}

static void
free_table (gpointer data)
{
  OrbatSkillTable *table = data;

  g_free (table->id);
  for (guint i = 0; i < G_N_ELEMENTS (table->skills); i++) {
    g_free (table->skills[i]);
    g_free (table->effects[i]);
  }
  g_free (table);
}

OrbatRuleSet *
orbat_rule_set_new (void)
{
  OrbatRuleSet *self = g_atomic_rc_box_new0 (OrbatRuleSet);

  self->name = g_strdup ("");
  self->xml = g_strdup ("");
  for (int i = 0; i < ORBAT_N_SETTINGS; i++)
    self->settings[i] = orbat_setting_get_info (i)->fallback;
  for (guint i = 0; i < G_N_ELEMENTS (self->missions); i++)
    self->missions[i] = (OrbatMission){ g_strdup (""), g_strdup ("") };
  self->deeds = g_ptr_array_new_with_free_func (free_deed);
  self->skills = g_ptr_array_new_with_free_func (free_skill);
  self->tables = g_ptr_array_new_with_free_func (free_table);
  self->skill_xp = g_array_new (FALSE, FALSE, sizeof (int));
  return self;
}

OrbatDeed *
orbat_rule_set_add_deed (OrbatRuleSet *self)
{
  OrbatDeed *deed = g_new0 (OrbatDeed, 1);

  deed->id = g_strdup ("");
  deed->name = g_strdup ("");
  deed->description = g_strdup ("");
  g_ptr_array_add (self->deeds, deed);
  return deed;
}

OrbatSkill *
orbat_rule_set_add_skill (OrbatRuleSet *self)
{
  OrbatSkill *skill = g_new0 (OrbatSkill, 1);

  skill->id = g_strdup ("");
  skill->name = g_strdup ("");
  skill->effect = g_strdup ("");
  skill->needs_trait = g_strdup ("");
  skill->not_nations = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (self->skills, skill);
  return skill;
}

OrbatSkillTable *
orbat_rule_set_add_table (OrbatRuleSet *self)
{
  OrbatSkillTable *table = g_new0 (OrbatSkillTable, 1);

  table->id = g_strdup ("");
  for (guint i = 0; i < G_N_ELEMENTS (table->skills); i++) {
    table->skills[i] = g_strdup ("");
    table->effects[i] = g_strdup ("");
  }
  g_ptr_array_add (self->tables, table);
  return table;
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

  g_free (self->name);
  g_free (self->xml);
  for (guint i = 0; i < G_N_ELEMENTS (self->missions); i++) {
    g_free (self->missions[i].name);
    g_free (self->missions[i].objective);
  }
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
