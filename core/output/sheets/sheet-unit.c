/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/sheets/sheet-unit.h"

#include <glib/gi18n-lib.h>

#include "core/lists/selector-reader.h"
#include "core/words/words.h"

static char *
describe_count (const char *name, int count)
{
  if (count > 1)
    return g_strdup_printf ("%d\u00a0×\u00a0%s", count, orbat_translate (name));
  return g_strdup (orbat_translate (name));
}

/* A range that was typed as a bare number is in inches. */
static char *
describe_range (const OrbatWeapon *weapon)
{
  gsize length = strlen (weapon->range);
  gboolean bare = length > 0 && g_ascii_isdigit (weapon->range[length - 1]);

  return g_strconcat (orbat_translate (weapon->range), bare ? "″" : "", NULL);
}

OrbatBlock *
orbat_blocks_add_unit (GPtrArray *blocks, const OrbatUnit *unit, const char *details)
{
  g_autofree char *description = orbat_unit_describe (unit);
  g_autofree char *subtitle = orbat_join_details (description, details, NULL);
  OrbatBlock *card = orbat_blocks_add_card (blocks, unit->name, subtitle);

  card->unit = unit->id;
  card->symbol = (int) unit->profile->kind;
  card->chevrons = (int) unit->quality;
  return card;
}

void
orbat_block_add_unit_values (OrbatBlock *self, const OrbatUnit *unit, const OrbatRuleSet *rules)
{
  int damage = orbat_unit_get_damage (unit, rules);

  orbat_block_add_printf (self, _ ("Morale"), "%d", orbat_unit_get_morale (unit, rules));
  if (damage > 0)
    orbat_block_add_printf (self, _ ("Damage"), "%d+", damage);
  else
    orbat_block_add_phrase (self, _ ("Damage"), "–");
}

void
orbat_card_add_skills (OrbatBlock *self, const OrbatUnit *unit, const OrbatRuleSet *rules)
{
  for (guint i = 0; i < unit->skills->len; i++) {
    const char *id = unit->skills->pdata[i];
    const char *effect = orbat_rule_set_get_skill_effect (rules, id, unit->profile->kind);

    orbat_block_add_phrase (orbat_blocks_add (self->blocks, ORBAT_BLOCK_PARAGRAPH, ""),
                            orbat_skill_get_name (rules, id),
                            effect != NULL ? orbat_translate (effect) : "");
  }
  for (guint i = 0; i < unit->scars->len; i++)
    orbat_blocks_add_paragraph (self->blocks, _ ("Battle scar"), unit->scars->pdata[i]);
}

void
orbat_card_add_weapon_table (OrbatBlock *self, const OrbatUnit *unit)
{
  g_autoptr (GArray) weapons = orbat_unit_list_weapons (unit);
  OrbatBlock *table;

  if (weapons->len == 0)
    return;

  table = orbat_blocks_add (self->blocks, ORBAT_BLOCK_TABLE, "");
  orbat_block_add_column (table, _ ("Weapon"), 30, FALSE);
  /* Translators: how far a weapon shoots. */
  orbat_block_add_column (table, _ ("Range"), 16, FALSE);
  orbat_block_add_column (table, _ ("Shots"), 8, FALSE);
  orbat_block_add_column (table, _ ("Penetration"), 12, FALSE);
  orbat_block_add_column (table, "", 34, FALSE);

  for (guint i = 0; i < weapons->len; i++) {
    const OrbatWeapon *weapon = &g_array_index (weapons, OrbatWeapon, i);
    g_autofree char *name = describe_count (weapon->name, weapon->count);
    g_autofree char *range = describe_range (weapon);
    const char *figures[] = { range, weapon->shots, weapon->penetration };

    orbat_block_add_phrase (table, "", name);
    for (guint j = 0; j < G_N_ELEMENTS (figures); j++)
      orbat_block_add_phrase (table, "", *figures[j] != '\0' ? figures[j] : "–");
    orbat_block_add_phrase (table, "", orbat_translate (weapon->notes));
  }
}

void
orbat_paragraph_add_weapons (OrbatBlock *self, const OrbatUnit *unit)
{
  g_autoptr (GArray) weapons = orbat_unit_list_weapons (unit);

  for (guint i = 0; i < weapons->len; i++) {
    const OrbatWeapon *weapon = &g_array_index (weapons, OrbatWeapon, i);
    g_autofree char *name = describe_count (weapon->name, weapon->count);
    g_autofree char *range = describe_range (weapon);
    g_autoptr (GString) figures = g_string_new (range);

    if (*weapon->shots != '\0' || *weapon->penetration != '\0')
      g_string_append_printf (figures, "%s/%s", *range != '\0' ? "" : "–",
                              *weapon->shots != '\0' ? weapon->shots : "–");
    if (*weapon->penetration != '\0')
      g_string_append_printf (figures, "/%s", weapon->penetration);
    orbat_names_add (figures, orbat_translate (weapon->notes));
    orbat_block_add_phrase (self, name, figures->str);
  }
}

static gboolean
is_weapon (const OrbatUnit *unit, const OrbatEquipment *line, GArray *weapons)
{
  const OrbatOption *option = orbat_profile_find_option (unit->profile, line->option);

  if (option != NULL && option->weapon != NULL)
    return TRUE;
  for (guint i = 0; i < weapons->len; i++) {
    if (orbat_same_name (g_array_index (weapons, OrbatWeapon, i).name, line->name))
      return TRUE;
  }
  return FALSE;
}

static void
add_morale_bonus (OrbatBlock *self, const OrbatUnit *unit)
{
  GPtrArray *roles = orbat_selector_set_get (NULL)->roles;

  for (guint i = 0; i < roles->len; i++) {
    const OrbatRole *role = roles->pdata[i];

    if (role->morale_bonus > 0 && orbat_unit_has_role (unit, "", role)) {
      orbat_block_add_printf (self, _ ("Morale bonus"), _ ("+%d within %d″"), role->morale_bonus,
                              role->morale_range);
      return;
    }
  }
}

void
orbat_paragraph_add_extras (OrbatBlock *self, const OrbatUnit *unit)
{
  g_autoptr (GArray) weapons = orbat_unit_list_weapons (unit);
  g_autoptr (GString) kit = g_string_new (NULL);
  g_autoptr (GString) rules = g_string_new (NULL);

  for (guint i = 0; i < unit->equipment->len; i++) {
    const OrbatEquipment *line = unit->equipment->pdata[i];
    g_autofree char *item = describe_count (line->name, orbat_unit_count_equipment (unit, line));

    if (!is_weapon (unit, line, weapons) && !orbat_equipment_is_price_difference (line))
      orbat_names_add (kit, item);
  }
  for (guint i = 0; i < unit->profile->rules->len; i++)
    orbat_names_add (rules, orbat_translate (unit->profile->rules->pdata[i]));

  add_morale_bonus (self, unit);
  if (kit->len > 0)
    orbat_block_add_phrase (self, _ ("Equipment"), kit->str);
  if (rules->len > 0)
    orbat_block_add_phrase (self, _ ("Special rules"), rules->str);
}
