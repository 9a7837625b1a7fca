/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/model/unit.h"

#include <glib/gi18n-lib.h>

#include "core/base/copy-funcs.h"

OrbatEquipment *
orbat_equipment_new (const char *name, const char *option, int points, int count)
{
  OrbatEquipment *line = g_new (OrbatEquipment, 1);

  *line = (OrbatEquipment){ g_strdup (name), g_strdup (option), points, count };
  return line;
}

static void
free_equipment (gpointer data)
{
  OrbatEquipment *line = data;

  g_free (line->name);
  g_free (line->option);
  g_free (line);
}

GPtrArray *
orbat_equipment_list_new (void)
{
  return g_ptr_array_new_with_free_func (free_equipment);
}

static gpointer
copy_equipment (gconstpointer data, gpointer unused)
{
  const OrbatEquipment *line = data;

  return orbat_equipment_new (line->name, line->option, line->points, line->count);
}

GPtrArray *
orbat_equipment_list_copy (GPtrArray *equipment)
{
  return g_ptr_array_copy (equipment, copy_equipment, NULL);
}

char *
orbat_equipment_list_join (GPtrArray *equipment)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < equipment->len; i++)
    g_string_append_printf (names, "%s%s", i ? ", " : "",
                            ((const OrbatEquipment *) equipment->pdata[i])->name);
  return g_string_free (names, FALSE);
}

JsonArray *
orbat_equipment_list_to_json (GPtrArray *equipment)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < equipment->len; i++) {
    const OrbatEquipment *line = equipment->pdata[i];
    JsonObject *object = json_object_new ();

    json_object_set_string_member (object, "name", line->name);
    json_object_set_int_member (object, "points", line->points);
    if (line->count == ORBAT_EACH)
      json_object_set_string_member (object, "count", "each");
    else
      json_object_set_int_member (object, "count", line->count);
    if (*line->option)
      json_object_set_string_member (object, "option", line->option);
    json_array_add_object_element (array, object);
  }
  return array;
}

OrbatUnit *
orbat_unit_new (const OrbatProfile *profile)
{
  OrbatUnit *self = g_atomic_rc_box_new0 (OrbatUnit);

  self->name = g_strdup ("");
  self->notes = g_strdup ("");
  self->service = g_strdup ("");
  self->profile = orbat_profile_ref (profile);
  self->men = profile->men;
  self->equipment = orbat_equipment_list_new ();
  self->skills = g_ptr_array_new_with_free_func (g_free);
  self->scars = g_ptr_array_new_with_free_func (g_free);
  return self;
}

OrbatUnit *
orbat_unit_copy (const OrbatUnit *self)
{
  OrbatUnit *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  copy->name = g_strdup (self->name);
  copy->notes = g_strdup (self->notes);
  copy->service = g_strdup (self->service);
  copy->profile = orbat_profile_ref (self->profile);
  copy->equipment = orbat_equipment_list_copy (self->equipment);
  copy->skills = g_ptr_array_copy (self->skills, orbat_copy_text, NULL);
  copy->scars = g_ptr_array_copy (self->scars, orbat_copy_text, NULL);
  return copy;
}

OrbatUnit *
orbat_unit_ref (const OrbatUnit *self)
{
  return g_atomic_rc_box_acquire ((OrbatUnit *) self);
}

static void
clear_unit (gpointer data)
{
  OrbatUnit *self = data;

  g_free (self->name);
  g_free (self->notes);
  g_free (self->service);
  orbat_profile_unref (self->profile);
  g_ptr_array_unref (self->equipment);
  g_ptr_array_unref (self->skills);
  g_ptr_array_unref (self->scars);
}

void
orbat_unit_unref (OrbatUnit *self)
{
  g_atomic_rc_box_release_full (self, clear_unit);
}

int
orbat_unit_count_equipment (const OrbatUnit *self, const OrbatEquipment *line)
{
  if (line->count == ORBAT_EACH)
    return self->men;
  return orbat_kind_is_vehicle (self->profile->kind) ? line->count : MIN (line->count, self->men);
}

static gint64
add_cost (GArray *lines, OrbatCostKind kind, const char *name, int count, gint64 points)
{
  if (lines) {
    OrbatCostLine line = { kind, name, count,
                           (int) CLAMP (points, -ORBAT_MAX_COST, ORBAT_MAX_COST) };

    g_array_append_val (lines, line);
  }
  return points;
}

/* The cost, and its lines if they are wanted: one sum, so that the two cannot disagree. */
static int
add_up_cost (const OrbatUnit *self, GArray *lines)
{
  const OrbatProfile *profile = self->profile;
  int price = MAX (0, orbat_profile_get_price (profile, self->rank, self->quality));
  int man_price = MAX (0, profile->man_price[self->quality]);
  int extra = self->men - profile->men;
  gint64 cost = add_cost (lines, ORBAT_COST_BASE, profile->type, profile->men, price);

  if (extra && man_price)
    cost += add_cost (lines, ORBAT_COST_MEN, "", extra, (gint64) extra * man_price);
  if (cost < 0)
    cost += add_cost (lines, ORBAT_COST_FLOOR, "", 0, -cost);

  for (guint i = 0; i < self->equipment->len; i++) {
    const OrbatEquipment *line = self->equipment->pdata[i];
    int count = orbat_unit_count_equipment (self, line);

    cost +=
      add_cost (lines, ORBAT_COST_EQUIPMENT, line->name, count, (gint64) count * line->points);
  }
  if (cost < 0)
    cost += add_cost (lines, ORBAT_COST_FLOOR, "", 0, -cost);
  return (int) MIN (cost, ORBAT_MAX_COST);
}

int
orbat_unit_get_cost (const OrbatUnit *self)
{
  return add_up_cost (self, NULL);
}

GArray *
orbat_unit_itemise (const OrbatUnit *self)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (OrbatCostLine));

  add_up_cost (self, lines);
  return lines;
}

const char *
orbat_unit_get_rank_name (const OrbatUnit *self)
{
  const OrbatRank *rank = self->profile->ranks->pdata[self->rank];

  return *rank->name ? rank->name : NULL;
}

int
orbat_unit_get_morale (const OrbatUnit *self, const OrbatRuleSet *rules)
{
  return rules->morale[self->quality];
}

int
orbat_unit_get_damage (const OrbatUnit *self, const OrbatRuleSet *rules)
{
  return orbat_kind_is_vehicle (self->profile->kind) ? self->profile->damage
                                                     : rules->damage[self->quality];
}

gboolean
orbat_unit_has_skill (const OrbatUnit *self, const char *id)
{
  return g_ptr_array_find_with_equal_func (self->skills, id, g_str_equal, NULL);
}

gboolean
orbat_unit_has_fought (const OrbatUnit *self)
{
  return self->battles || *self->service;
}

gboolean
orbat_unit_is_short (const OrbatUnit *self)
{
  return self->profile->kind == ORBAT_KIND_SQUAD && self->men < self->profile->men;
}

static OrbatWeapon *
find_weapon (GArray *weapons, const char *name)
{
  for (guint i = 0; i < weapons->len; i++)
    if (orbat_same_name (g_array_index (weapons, OrbatWeapon, i).name, name))
      return &g_array_index (weapons, OrbatWeapon, i);
  return NULL;
}

static void
add_weapon (GArray *weapons, OrbatWeapon weapon, int count)
{
  OrbatWeapon *same = find_weapon (weapons, weapon.name);

  weapon.count = count;
  if (same && g_str_equal (same->notes, weapon.notes))
    same->count += count;
  else
    g_array_append_val (weapons, weapon);
}

GArray *
orbat_unit_list_weapons (const OrbatUnit *self)
{
  GArray *weapons = g_array_new (FALSE, FALSE, sizeof (OrbatWeapon));

  for (guint i = 0; i < self->profile->weapons->len; i++) {
    const OrbatWeapon *weapon = self->profile->weapons->pdata[i];

    add_weapon (weapons, *weapon, weapon->count ? weapon->count : self->men);
  }

  for (guint i = 0; i < self->equipment->len; i++) {
    const OrbatEquipment *line = self->equipment->pdata[i];
    const OrbatOption *option =
      *line->option ? orbat_profile_find_option (self->profile, line->option) : NULL;
    OrbatWeapon *displaced = option ? find_weapon (weapons, option->replaces) : NULL;
    int count = orbat_unit_count_equipment (self, line);

    if (option && option->weapon)
      count *= MAX (1, option->weapon->count);
    if (displaced)
      displaced->count -= count;
    if (option && option->weapon)
      add_weapon (weapons, *option->weapon, count);
  }

  for (guint i = weapons->len; i-- > 0;)
    if (g_array_index (weapons, OrbatWeapon, i).count <= 0)
      g_array_remove_index (weapons, i);
  return weapons;
}

gboolean
orbat_equipment_is_price_difference (const OrbatEquipment *line)
{
  return g_str_equal (line->name, ORBAT_PRICE_DIFFERENCE);
}

const OrbatEquipment *
orbat_unit_find_price_difference (const OrbatUnit *unit)
{
  for (guint i = 0; i < unit->equipment->len; i++)
    if (orbat_equipment_is_price_difference (unit->equipment->pdata[i]))
      return unit->equipment->pdata[i];
  return NULL;
}
