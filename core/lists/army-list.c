/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/army-list.h"

#include "core/rules/model/nations.h"

const OrbatWeapon *
orbat_army_list_find_weapon (const OrbatArmyList *self, const char *name)
{
  for (guint i = 0; i < self->weapons->len; i++) {
    const OrbatWeapon *weapon = self->weapons->pdata[i];

    if (g_str_equal (weapon->name, name))
      return weapon;
  }
  return NULL;
}

OrbatArmyList *
orbat_army_list_new (const char *id, const char *name, const char *nation)
{
  OrbatArmyList *self = g_atomic_rc_box_new0 (OrbatArmyList);

  self->id = g_strdup (id);
  self->name = g_strdup (name);
  self->nation = g_strdup (nation);
  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_profile_unref);
  self->weapons = g_ptr_array_new_with_free_func (orbat_weapon_free);
  return self;
}

OrbatArmyList *
orbat_army_list_ref (const OrbatArmyList *self)
{
  return g_atomic_rc_box_acquire ((OrbatArmyList *) self);
}

static void
army_list_clear (gpointer data)
{
  OrbatArmyList *self = data;

  g_free (self->id);
  g_free (self->name);
  g_free (self->nation);
  g_ptr_array_unref (self->entries);
  g_ptr_array_unref (self->weapons);
}

void
orbat_army_list_unref (OrbatArmyList *self)
{
  g_atomic_rc_box_release_full (self, army_list_clear);
}

gboolean
orbat_army_list_suits (const OrbatArmyList *self, const char *nation)
{
  return *self->nation == '\0' || orbat_same_nation (self->nation, nation);
}

const OrbatProfile *
orbat_army_list_find (const OrbatArmyList *self, const char *type)
{
  for (guint i = 0; i < self->entries->len; i++) {
    const OrbatProfile *profile = self->entries->pdata[i];

    if (orbat_same_name (profile->type, type))
      return profile;
  }
  return NULL;
}

void
orbat_army_list_chart_weapon (OrbatArmyList *self, const OrbatWeapon *weapon)
{
  OrbatWeapon *copy;

  if (orbat_army_list_find_weapon (self, weapon->name) != NULL)
    return;

  copy = g_new0 (OrbatWeapon, 1);
  copy->name = g_strdup (weapon->name);
  copy->range = g_strdup (weapon->range);
  copy->shots = g_strdup (weapon->shots);
  copy->penetration = g_strdup (weapon->penetration);
  copy->notes = g_strdup (weapon->notes);
  g_ptr_array_add (self->weapons, copy);
}

static void
chart_options (OrbatArmyList *self, GPtrArray *options)
{
  for (guint i = 0; i < options->len; i++) {
    const OrbatOption *option = options->pdata[i];

    if (option->weapon != NULL)
      orbat_army_list_chart_weapon (self, option->weapon);
    chart_options (self, option->options);
  }
}

void
orbat_army_list_append (OrbatArmyList *self, const OrbatProfile *profile)
{
  for (guint i = 0; i < profile->weapons->len; i++)
    orbat_army_list_chart_weapon (self, profile->weapons->pdata[i]);
  chart_options (self, profile->options);
  g_ptr_array_add (self->entries, orbat_profile_ref (profile));
}
