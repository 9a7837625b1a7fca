/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/actions/equipment.h"
#include "core/rules/season/season.h"

#include <glib/gi18n-lib.h>

static gboolean
tell_spent (OrbatDraft *draft, const OrbatForce *force)
{
  orbat_draft_tell_rp (draft, force, -draft->campaign->rules->requisition_rp);
  return TRUE;
}

static gboolean
increase_supply_limit (OrbatDraft *draft, GError **error)
{
  OrbatForce *force = orbat_draft_read_force (draft, draft->action, error);

  if (force && !orbat_campaign_require (draft->campaign, ORBAT_SETTING_REQUISITIONS, error))
    return FALSE;
  if (force && !orbat_campaign_may_buy_supply (draft->campaign, force))
    return orbat_fail (error, ORBAT_ERROR_CONDITION,
                       _ ("By house rule, %s cannot buy supply before its first battle."),
                       force->name);
  if (!force || !orbat_draft_spend_rp (draft, force, error))
    return FALSE;

  orbat_draft_gain_supply (draft, force, draft->campaign->settings[ORBAT_SETTING_SUPPLY_STEP]);
  return tell_spent (draft, force);
}

static void
dilute (OrbatDraft *draft, const OrbatForce *force, OrbatUnit *unit)
{
  int need = draft->campaign->rules->recruits_keep_quality;
  OrbatDie die;
  gboolean failed = !orbat_draft_roll_against (draft, unit->id, "dilution", 0, 1, need, &die);

  ORBAT_TELL (draft, force, unit, DILUTION, .failed = failed, .dice = &die, .n_dice = 1,
              .need = need, .undecided = draft->undecided);
  if (failed)
    orbat_draft_lose_quality (draft, force, unit);
}

static gboolean
fresh_recruits (OrbatDraft *draft, GError **error)
{
  int need = draft->campaign->rules->recruit_arrives;
  OrbatDie dice[ORBAT_MAX_MEN];
  OrbatForce *force;
  OrbatUnit *unit = orbat_draft_read_subject (draft, &force, error);
  int old_cost;
  int old_men;
  int places;
  int arrived;

  if (!unit || !orbat_campaign_require (draft->campaign, ORBAT_SETTING_CASUALTIES, error) ||
      !orbat_campaign_require (draft->campaign, ORBAT_SETTING_REQUISITIONS, error))
    return FALSE;
  if (!unit->vacancies)
    return orbat_fail (error, ORBAT_ERROR_CONDITION, _ ("%s has no vacancies to fill."),
                       unit->name);

  /* The supply must be there for every place, before any die is rolled. */
  old_cost = orbat_unit_get_cost (unit);
  old_men = unit->men;
  places = unit->vacancies;
  unit->men += places;
  if (!orbat_draft_spend_rp (draft, force, error) ||
      !orbat_draft_check_supply (draft, force, orbat_unit_get_cost (unit) - old_cost, error))
    return FALSE;

  arrived = orbat_draft_roll_against (draft, unit->id, "recruits", 0, places, need, dice);
  unit->men = old_men + arrived;
  unit->vacancies -= arrived;
  ORBAT_TELL (draft, force, unit, RECRUITED, .change = arrived, .vacancies = places,
              .men = unit->men, .dice = dice, .n_dice = places, .need = need);
  if (arrived > old_men)
    dilute (draft, force, unit);

  orbat_draft_tell_cost (draft, force, unit, old_cost);
  return tell_spent (draft, force);
}

static gboolean
rearm_and_resupply (OrbatDraft *draft, GError **error)
{
  g_autofree char *names = NULL;
  g_autoptr (GPtrArray) held = NULL;
  OrbatForce *force;
  OrbatUnit *unit = orbat_draft_read_subject (draft, &force, error);
  GPtrArray *lines = unit ? orbat_draft_read_equipment (draft, unit, TRUE, error) : NULL;
  int old_cost;

  if (!lines)
    return FALSE;

  old_cost = orbat_unit_get_cost (unit);
  held = unit->equipment;
  unit->equipment = lines;
  if (!orbat_draft_check_equipment (draft, unit, held, error) ||
      !orbat_draft_spend_rp (draft, force, error) ||
      !orbat_draft_check_supply (draft, force, orbat_unit_get_cost (unit) - old_cost, error))
    return FALSE;

  names = orbat_equipment_list_join (lines);
  ORBAT_TELL (draft, force, unit, REARMED, .text = names);
  orbat_draft_tell_cost (draft, force, unit, old_cost);
  return tell_spent (draft, force);
}

static gboolean
add_scar (OrbatDraft *draft, GError **error)
{
  OrbatForce *force;
  OrbatUnit *unit = orbat_draft_read_subject (draft, &force, error);

  if (!unit || !orbat_campaign_require (draft->campaign, ORBAT_SETTING_CASUALTIES, error))
    return FALSE;
  if (unit->scars->len >= ORBAT_MAX_ITEMS)
    return orbat_refuse (error, "scar", ORBAT_ERROR_REFUSED,
                         _ ("A unit can have at most %d scars."), ORBAT_MAX_ITEMS);

  g_ptr_array_add (unit->scars, orbat_json_dup_name (draft->action, "scar"));
  ORBAT_TELL (draft, force, unit, SCARRED, .text = unit->scars->pdata[unit->scars->len - 1]);
  return TRUE;
}

static gboolean
repair_and_recuperate (OrbatDraft *draft, GError **error)
{
  const char *scar = orbat_json_get_text (draft->action, "scar", "");
  OrbatForce *force;
  OrbatUnit *unit = orbat_draft_read_subject (draft, &force, error);
  guint index = 0;

  if (!unit || !orbat_campaign_require (draft->campaign, ORBAT_SETTING_CASUALTIES, error))
    return FALSE;
  if (!g_ptr_array_find_with_equal_func (unit->scars, scar, (GEqualFunc) orbat_same_name, &index))
    return orbat_refuse (error, "scar", ORBAT_ERROR_REFUSED, _ ("%s has no scar “%s”."), unit->name,
                         scar);
  if (!orbat_draft_spend_rp (draft, force, error))
    return FALSE;

  ORBAT_TELL (draft, force, unit, REPAIRED, .text = unit->scars->pdata[index]);
  g_ptr_array_remove_index (unit->scars, index);
  return tell_spent (draft, force);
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
