/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/actions/equipment.h"

#include <glib/gi18n-lib.h>

static gboolean
tell_spent (OrbatTurn *turn, const OrbatForce *force)
{
  orbat_turn_tell_rp (turn, force, -turn->campaign->rules->requisition_rp);
  return TRUE;
}

static gboolean
increase_supply_limit (OrbatTurn *turn, GError **error)
{
  OrbatForce *force = orbat_turn_read_force (turn, turn->action, error);

  if (!force || !orbat_turn_spend_rp (turn, force, error))
    return FALSE;

  orbat_turn_gain_supply (turn, force, turn->campaign->settings[ORBAT_SETTING_SUPPLY_STEP]);
  return tell_spent (turn, force);
}

static void
dilute (OrbatTurn *turn, const OrbatForce *force, OrbatUnit *unit)
{
  int need = turn->campaign->rules->recruits_keep_quality;
  OrbatDie die;
  gboolean failed = !orbat_turn_roll_against (turn, unit->id, "dilution", 0, 1, need, &die);

  ORBAT_TELL (turn, force, unit, DILUTION, .a = failed, .dice = &die, .n_dice = 1, .need = need,
              .undecided = turn->undecided);
  if (failed)
    orbat_turn_lose_quality (turn, force, unit);
}

static gboolean
fresh_recruits (OrbatTurn *turn, GError **error)
{
  int need = turn->campaign->rules->recruit_arrives;
  OrbatDie dice[ORBAT_MAX_MEN];
  OrbatForce *force;
  OrbatUnit *unit = orbat_turn_read_subject (turn, &force, error);
  int old_cost;
  int old_men;
  int places;
  int arrived;

  if (!unit)
    return FALSE;
  if (!unit->vacancies)
    return orbat_fail (error, ORBAT_ERROR_CONDITION, _ ("%s has no vacancies to fill."),
                       unit->name);

  /* The supply must be there for every place, before any die is rolled. */
  old_cost = orbat_unit_get_cost (unit);
  old_men = unit->men;
  places = unit->vacancies;
  unit->men += places;
  if (!orbat_turn_spend_rp (turn, force, error) ||
      !orbat_turn_check_supply (turn, force, orbat_unit_get_cost (unit) - old_cost, error))
    return FALSE;

  arrived = orbat_turn_roll_against (turn, unit->id, "recruits", 0, places, need, dice);
  unit->men = old_men + arrived;
  unit->vacancies -= arrived;
  ORBAT_TELL (turn, force, unit, RECRUITED, .a = arrived, .b = places, .c = unit->men, .dice = dice,
              .n_dice = places, .need = need);
  if (arrived > old_men)
    dilute (turn, force, unit);

  orbat_turn_tell_cost (turn, force, unit, old_cost);
  return tell_spent (turn, force);
}

static gboolean
rearm_and_resupply (OrbatTurn *turn, GError **error)
{
  g_autofree char *names = NULL;
  g_autoptr (GPtrArray) held = NULL;
  OrbatForce *force;
  OrbatUnit *unit = orbat_turn_read_subject (turn, &force, error);
  GPtrArray *lines = unit ? orbat_turn_read_equipment (turn, unit->profile, TRUE, error) : NULL;
  int old_cost;

  if (!lines)
    return FALSE;

  old_cost = orbat_unit_get_cost (unit);
  held = unit->equipment;
  unit->equipment = lines;
  if (!orbat_turn_check_equipment (turn, unit, held, error) ||
      !orbat_turn_spend_rp (turn, force, error) ||
      !orbat_turn_check_supply (turn, force, orbat_unit_get_cost (unit) - old_cost, error))
    return FALSE;

  names = orbat_equipment_list_join (lines);
  ORBAT_TELL (turn, force, unit, REARMED, .text = names);
  orbat_turn_tell_cost (turn, force, unit, old_cost);
  return tell_spent (turn, force);
}

static gboolean
add_scar (OrbatTurn *turn, GError **error)
{
  OrbatForce *force;
  OrbatUnit *unit = orbat_turn_read_subject (turn, &force, error);

  if (!unit)
    return FALSE;
  if (unit->scars->len >= ORBAT_MAX_ITEMS)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("A unit can have at most %d scars."),
                       ORBAT_MAX_ITEMS);

  g_ptr_array_add (unit->scars, orbat_json_dup_name (turn->action, "scar"));
  ORBAT_TELL (turn, force, unit, SCARRED, .text = unit->scars->pdata[unit->scars->len - 1]);
  return TRUE;
}

static gboolean
repair_and_recuperate (OrbatTurn *turn, GError **error)
{
  const char *scar = orbat_json_get_text (turn->action, "scar", "");
  OrbatForce *force;
  OrbatUnit *unit = orbat_turn_read_subject (turn, &force, error);
  guint index = 0;

  if (!unit)
    return FALSE;
  if (!g_ptr_array_find_with_equal_func (unit->scars, scar, (GEqualFunc) orbat_same_name, &index))
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("%s has no scar “%s”."), unit->name, scar);
  if (!orbat_turn_spend_rp (turn, force, error))
    return FALSE;

  ORBAT_TELL (turn, force, unit, REPAIRED, .text = unit->scars->pdata[index]);
  g_ptr_array_remove_index (unit->scars, index);
  return tell_spent (turn, force);
}

const OrbatActionType orbat_requisition_actions[] = {
  { "buy-supply", increase_supply_limit, ORBAT_KEYS (ORBAT_FORCE_KEYS) },
  { "recruit", fresh_recruits,
    ORBAT_KEYS (ORBAT_UNIT_KEYS,
                ORBAT_DICE_KEY (ORBAT_PURPOSE ("recruits"), ORBAT_PURPOSE ("dilution"))) },
  { "rearm", rearm_and_resupply, ORBAT_KEYS (ORBAT_UNIT_KEYS, ORBAT_EQUIPMENT_KEY (TRUE)) },
  { "add-scar", add_scar, ORBAT_KEYS (ORBAT_UNIT_KEYS, ORBAT_NAME_KEY ("scar", TRUE)) },
  { "repair", repair_and_recuperate, ORBAT_KEYS (ORBAT_UNIT_KEYS, ORBAT_NAME_KEY ("scar", TRUE)) },
  { NULL },
};
