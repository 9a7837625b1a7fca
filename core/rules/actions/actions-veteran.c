/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/language.h"
#include "core/rules/actions/equipment.h"
#include "core/rules/model/service.h"

#include <glib/gi18n-lib.h>

/* A veteran is a unit that comes from an earlier campaign just as it stood there. */

static void
read_service (OrbatUnit *unit, JsonObject *action)
{
  g_autoptr (JsonObject) kept = json_object_new ();

  if (!orbat_json_get_length (action, "service"))
    return;

  json_object_set_member (kept, "service", json_node_copy (orbat_json_get (action, "service")));
  g_free (unit->service);
  unit->service = orbat_json_print (kept, FALSE);
}

/* A skill need not be in this campaign's rules, nor open to the unit under them. */
static gboolean
read_skills (OrbatUnit *unit, JsonObject *action, GError **error)
{
  g_autoptr (GPtrArray) ids = orbat_json_dup_texts (action, "skills");

  for (guint i = 0; i < ids->len; i++) {
    if (orbat_unit_has_skill (unit, ids->pdata[i]))
      return orbat_refuse (error, "skills", ORBAT_ERROR_INVALID,
                           _ ("The skill “%s” is given twice."), (char *) ids->pdata[i]);
    g_ptr_array_add (unit->skills, g_strdup (ids->pdata[i]));
  }
  return TRUE;
}

static gboolean
read_build (OrbatDraft *draft, OrbatUnit *unit, GError **error)
{
  JsonObject *action = draft->action;
  const char *rank = orbat_json_get_text (action, "rank", NULL);
  const char *quality = orbat_json_get_text (action, "quality", "");
  g_autoptr (GPtrArray) equipment = NULL;

  if ((rank && !orbat_find_rank (unit->profile, rank, &unit->rank, error)) ||
      !orbat_quality_from_id (quality, &unit->quality, error))
    return FALSE;
  if (orbat_profile_get_price (unit->profile, unit->rank, unit->quality) == ORBAT_NO_PRICE)
    return orbat_refuse (error, "quality", ORBAT_ERROR_REFUSED,
                         _ ("%s has no price at the quality “%s”."),
                         orbat_translate (unit->profile->type), quality);

  unit->men = orbat_json_get_int (action, "men", unit->men);
  unit->vacancies = orbat_json_get_int (action, "vacancies", 0);
  if (unit->men + unit->vacancies > unit->profile->max_men)
    return orbat_refuse (
      error, "men", ORBAT_ERROR_REFUSED,
      _ ("That gives %s %d places, counting vacancies, and its profile allows %d."), unit->name,
      unit->men + unit->vacancies, unit->profile->max_men);

  equipment = orbat_draft_read_equipment (draft, unit, FALSE, error);
  if (equipment)
    g_ptr_array_extend_and_steal (unit->equipment, orbat_equipment_list_copy (equipment));
  return equipment != NULL;
}

static gboolean
add_veteran (OrbatDraft *draft, GError **error)
{
  JsonObject *action = draft->action;
  OrbatForce *force;
  OrbatUnit *unit = orbat_draft_enlist (draft, &force, error);
  int over;

  if (!unit || !read_build (draft, unit, error) || !read_skills (unit, action, error))
    return FALSE;

  unit->xp = orbat_json_get_int (action, "xp", 0);
  unit->xp_earned = orbat_json_get_int (action, "xp_earned", unit->xp);
  g_ptr_array_extend_and_steal (unit->scars, orbat_json_dup_texts (action, "scars"));
  orbat_set_text (&unit->notes, orbat_json_get_text (action, "notes", ""));
  read_service (unit, action);

  ORBAT_TELL (draft, force, unit, UNIT_JOINED, .text = unit->profile->type, .other = force->name,
              .points = orbat_unit_get_cost (unit),
              .men = orbat_kind_is_vehicle (unit->profile->kind) ? 0 : unit->men,
              .quality = unit->quality);
  over = orbat_force_get_supply_used (force) - force->supply_limit;
  if (over > 0)
    ORBAT_TELL (draft, force, NULL, OVER_SUPPLY, .excess = over);
  return TRUE;
}

static const OrbatKey keys[] = {
  ORBAT_FORCE_KEYS,
  ORBAT_ID_KEY ("id", FALSE),
  ORBAT_NAME_KEY ("unit", FALSE),
  { "profile", ORBAT_KEY_OBJECT },
  ORBAT_NAME_KEY ("list", FALSE),
  ORBAT_NAME_KEY ("type", FALSE),
  ORBAT_NAME_KEY ("rank", FALSE),
  ORBAT_NAME_KEY ("quality", TRUE),
  ORBAT_COUNT_KEY ("men", 1),
  ORBAT_COUNT_KEY ("vacancies", 0),
  ORBAT_EQUIPMENT_KEY (FALSE),
  ORBAT_TALLY_KEY ("xp", FALSE),
  ORBAT_TALLY_KEY ("xp_earned", FALSE),
  { "skills", ORBAT_KEY_TEXTS },
  { "scars", ORBAT_KEY_TEXTS },
  { "notes", ORBAT_KEY_TEXT, FALSE, 0, ORBAT_MAX_NOTE },
  ORBAT_SERVICE_KEY,
  { NULL },
};

const OrbatActionType orbat_veteran_actions[] = {
  { "add-veteran", add_veteran, keys },
  { NULL },
};
