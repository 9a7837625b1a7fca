/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/language.h"
#include "core/rules/actions/equipment.h"
#include "core/rules/model/nations.h"
#include "core/rules/model/queries.h"

#include <glib/gi18n-lib.h>

gboolean
orbat_check_nation (const OrbatForce *force, const OrbatProfile *profile, GError **error)
{
  if (*profile->nation && !orbat_same_nation (profile->nation, force->nation))
    return orbat_fail (error, ORBAT_ERROR_REFUSED,
                       _ ("%s belongs to another nation’s army list (%s), so %s cannot field it."),
                       orbat_translate (profile->type), orbat_translate (profile->nation),
                       force->name);
  return TRUE;
}

gboolean
orbat_check_unit_name (const OrbatForce *force, const OrbatUnit *unit, const char *name,
                       GError **error)
{
  const OrbatUnit *other = orbat_force_find_unit (force, name);

  if (other && other != unit)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("%s already has a unit called “%s”."),
                       force->name, other->name);
  return TRUE;
}

gboolean
orbat_find_rank (const OrbatProfile *profile, const char *name, int *rank, GError **error)
{
  for (guint i = 0; i < profile->ranks->len; i++) {
    if (orbat_same_name (((const OrbatRank *) profile->ranks->pdata[i])->name, name)) {
      *rank = (int) i;
      return TRUE;
    }
  }
  return orbat_refuse (error, "rank", ORBAT_ERROR_REFUSED, _ ("%s has no rank called “%s”."),
                       orbat_translate (profile->type), name);
}

static gboolean
names_a_profile (JsonObject *action)
{
  return orbat_json_has (action, "profile") || orbat_json_has (action, "list") ||
         orbat_json_has (action, "type");
}

/* A profile from a list is written into the action, so that a replay needs no list. */
OrbatProfile *
orbat_draft_read_profile (OrbatDraft *draft, GError **error)
{
  JsonObject *action = draft->action;
  OrbatMemo *memo = draft->memo;
  JsonObject *given = orbat_json_get_object (action, "profile");
  const char *list = orbat_json_get_text (action, "list", NULL);
  const char *type = orbat_json_get_text (action, "type", NULL);
  OrbatProfile *profile;

  if (given ? list || type : !list || !type) {
    orbat_fail (error, ORBAT_ERROR_INVALID,
                _ ("A unit needs either a “profile”, or a “list” and a “type”."));
    return NULL;
  }

  if (given && memo && memo->profile)
    return orbat_profile_ref (memo->profile);

  if (given) {
    profile = orbat_profile_from_json (given, error);
    if (!profile)
      g_prefix_error (error, "profile: ");
    else if (memo)
      memo->profile = orbat_profile_ref (profile);
    return profile;
  }

  profile = draft->context->library->find_profile (list, type, error);
  if (profile && !draft->context->replay) {
    json_object_remove_member (action, "list");
    json_object_remove_member (action, "type");
    json_object_set_object_member (action, "profile", orbat_profile_to_json (profile));
  }
  return profile;
}

static gboolean
read_quality (OrbatDraft *draft, OrbatUnit *unit, gboolean keep, GError **error)
{
  const char *id = orbat_json_get_text (draft->action, "quality", NULL);
  OrbatQuality start =
    orbat_campaign_get_start_quality (draft->campaign, unit->profile, unit->rank);
  OrbatQuality quality = keep ? unit->quality : start;

  if (id && !orbat_quality_from_id (id, &quality, error))
    return FALSE;
  if (id && orbat_profile_get_price (unit->profile, unit->rank, quality) == ORBAT_NO_PRICE)
    return orbat_refuse (error, "quality", ORBAT_ERROR_REFUSED,
                         _ ("%s has no price at the quality “%s”."),
                         orbat_translate (unit->profile->type), id);
  if (id && !(keep && quality == unit->quality) &&
      !orbat_campaign_may_start_at (draft->campaign, unit->profile, unit->rank, quality))
    return orbat_fail (
      error, ORBAT_ERROR_REFUSED,
      _ ("Under this campaign’s “start-quality” rule, %s starts at the quality “%s”."),
      orbat_translate (unit->profile->type), orbat_quality_to_id (start));

  unit->quality = quality;
  return TRUE;
}

/* Reads rank, quality, men and equipment. Unless the unit is @fresh, it keeps what is not given. */
gboolean
orbat_draft_read_build (OrbatDraft *draft, OrbatUnit *unit, gboolean fresh, GError **error)
{
  const OrbatProfile *profile = unit->profile;
  const char *rank = orbat_json_get_text (draft->action, "rank", NULL);
  int old_rank = unit->rank;
  gboolean keeps_quality;

  if (rank && !orbat_find_rank (profile, rank, &unit->rank, error))
    return FALSE;

  /* A unit that has fought may have earned its quality, and keeps it wherever that has a price. */
  keeps_quality = orbat_unit_has_fought (unit)
                    ? orbat_profile_get_price (profile, unit->rank, unit->quality) != ORBAT_NO_PRICE
                    : !fresh && unit->rank == old_rank;
  if (!read_quality (draft, unit, keeps_quality, error))
    return FALSE;

  if (fresh || orbat_json_has (draft->action, "men")) {
    unit->men = orbat_json_get_int (draft->action, "men", profile->men);
    unit->vacancies = 0;
    if (unit->men < profile->men || unit->men > profile->max_men)
      return orbat_fail (
        error, ORBAT_ERROR_REFUSED, _ ("%s is bought with from %d to %d men, not %d."),
        orbat_translate (profile->type), profile->men, profile->max_men, unit->men);
  }

  if (fresh || orbat_json_has (draft->action, "equipment")) {
    GPtrArray *equipment = orbat_draft_read_equipment (draft, unit, TRUE, error);

    if (!equipment)
      return FALSE;
    g_ptr_array_unref (unit->equipment);
    unit->equipment = equipment;
  }
  return orbat_draft_check_equipment (draft, unit, NULL, error);
}

static gconstpointer
find_unit (const OrbatCampaign *campaign, int id)
{
  return orbat_campaign_get_unit (campaign, id);
}

static gboolean
check_place (OrbatDraft *draft, const OrbatForce *force, const OrbatProfile *profile,
             const char *name, GError **error)
{
  if (!orbat_check_nation (force, profile, error))
    return FALSE;
  if (force->units->len >= ORBAT_MAX_ITEMS)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("A force can have at most %d units."),
                       ORBAT_MAX_ITEMS);
  if (*name && !draft->quoting && !orbat_check_unit_name (force, NULL, name, error))
    return orbat_blame (error, 0, 0, "unit");
  return TRUE;
}

OrbatUnit *
orbat_draft_enlist (OrbatDraft *draft, OrbatForce **joined, GError **error)
{
  OrbatForce *force = orbat_draft_read_force (draft, draft->action, error);
  g_autoptr (OrbatProfile) profile = force ? orbat_draft_read_profile (draft, error) : NULL;
  g_autofree char *name = orbat_json_dup_name (draft->action, "unit");
  OrbatUnit *unit;
  int id;

  *joined = force;
  if (!profile || !check_place (draft, force, profile, name, error))
    return NULL;
  id = orbat_draft_take_id (draft, find_unit, error);
  if (!id)
    return NULL;

  unit = orbat_unit_new (profile);
  unit->id = id;
  unit->force = force->id;
  unit->draft_id = draft->id;
  unit->joined = (int) (force->units->len + force->fallen->len);
  unit->joined_week = draft->campaign->week;
  g_free (unit->name);
  unit->name = *name ? g_steal_pointer (&name) : orbat_force_number_unit (force, profile->type);
  orbat_draft_settle_text (draft, draft->action, "unit", unit->name);
  g_ptr_array_add (force->units, unit);
  return unit;
}

static gboolean
add_unit (OrbatDraft *draft, GError **error)
{
  OrbatForce *force;
  OrbatUnit *unit = orbat_draft_enlist (draft, &force, error);

  if (!unit || !orbat_draft_read_build (draft, unit, TRUE, error) ||
      !orbat_draft_check_supply (draft, force, orbat_unit_get_cost (unit), error))
    return FALSE;

  ORBAT_TELL (draft, force, unit, UNIT_JOINED, .text = unit->profile->type, .other = force->name,
              .points = orbat_unit_get_cost (unit),
              .men = orbat_kind_is_vehicle (unit->profile->kind) ? 0 : unit->men,
              .quality = unit->quality);
  if (ORBAT_DRAFT_FOLLOWS (draft, NEWCOMERS) && !draft->quoting &&
      orbat_campaign_get_next_party (draft->campaign, force)->muster->len)
    ORBAT_TELL (draft, force, unit, NOT_MUSTERED, .other = force->name);
  return TRUE;
}

static gboolean
edit_unit (OrbatDraft *draft, GError **error)
{
  gboolean fresh = names_a_profile (draft->action);
  OrbatForce *force;
  OrbatUnit *unit = orbat_draft_read_subject (draft, &force, error);
  int old_cost;

  if (!unit)
    return FALSE;
  if (!orbat_campaign_may_edit_unit (draft->campaign, unit))
    return orbat_fail (
      error, ORBAT_ERROR_REFUSED,
      orbat_campaign_get_room_for_men (draft->campaign, unit) > 0
        ? _ ("%s has fought, so it can no longer be edited freely. Rearm it, or add men.")
        : _ ("%s has fought, so it can no longer be edited freely. Rearm it instead."),
      unit->name);

  old_cost = orbat_unit_get_cost (unit);
  if (fresh) {
    g_autoptr (OrbatProfile) profile = orbat_draft_read_profile (draft, error);

    if (!profile)
      return FALSE;
    if (orbat_unit_has_fought (unit) && profile->kind != unit->profile->kind)
      return orbat_fail (error, ORBAT_ERROR_REFUSED,
                         _ ("%s has fought, so it cannot become another kind of unit. Remove it, "
                            "and add the new one."),
                         unit->name);
    orbat_profile_unref (unit->profile);
    unit->profile = g_steal_pointer (&profile);
    unit->rank = 0;
  }
  if (!orbat_check_nation (force, unit->profile, error) ||
      !orbat_draft_read_build (draft, unit, fresh, error) ||
      !orbat_draft_check_supply (draft, force, orbat_unit_get_cost (unit) - old_cost, error))
    return FALSE;

  ORBAT_TELL (draft, force, unit, UNIT_EDITED, .points = orbat_unit_get_cost (unit),
              .old = old_cost);
  return TRUE;
}

/* The new men bring their own weapons and nobody else's, or this would be a free Rearm. */
static gboolean
equip_new_men (OrbatDraft *draft, OrbatUnit *unit, int men, GError **error)
{
  g_autoptr (GPtrArray) held = orbat_equipment_list_copy (unit->equipment);
  g_autoptr (GPtrArray) lines = orbat_draft_read_equipment (draft, unit, TRUE, error);
  int rearmed = 0;

  if (!lines)
    return FALSE;

  for (guint i = 0; i < lines->len; i++) {
    const OrbatEquipment *line = lines->pdata[i];
    const OrbatOption *option =
      *line->option ? orbat_profile_find_option (unit->profile, line->option) : NULL;
    int count = line->count == ORBAT_EACH ? men : line->count;
    gboolean covered = FALSE;

    for (guint j = 0; j < held->len; j++) {
      const OrbatEquipment *old = held->pdata[j];

      covered |= old->count == ORBAT_EACH && orbat_same_name (old->name, line->name);
    }
    if (count > men)
      return orbat_fail (
        error, ORBAT_ERROR_REFUSED,
        ngettext ("%d new man cannot bring %d × %s.", "%d new men cannot bring %d × %s.", men), men,
        count, line->name);
    rearmed += !covered && option && *option->replaces ? count : 0;
    if (rearmed > men)
      return orbat_fail (
        error, ORBAT_ERROR_REFUSED,
        _ ("Each new man brings one weapon. To rearm the others, use Rearm and Resupply."));
    if (!covered)
      g_ptr_array_add (unit->equipment,
                       orbat_equipment_new (line->name, line->option, line->points, count));
  }
  return orbat_draft_check_equipment (draft, unit, held, error);
}

static gboolean
refuse_men (const OrbatUnit *unit, int room, GError **error)
{
  if (room)
    return orbat_fail (
      error, ORBAT_ERROR_CONDITION,
      ngettext ("%s has room for only %d more man.", "%s has room for only %d more men.", room),
      unit->name, room);
  if (unit->vacancies && unit->men < unit->profile->max_men)
    return orbat_fail (
      error, ORBAT_ERROR_CONDITION,
      _ ("%s has no room for more men: only Fresh Recruits fills a dead man’s place."), unit->name);
  return orbat_refuse (error, "men", ORBAT_ERROR_CONDITION, _ ("%s is at full strength."),
                       unit->name);
}

static gboolean
add_men (OrbatDraft *draft, GError **error)
{
  int men = orbat_json_get_int (draft->action, "men", 1);
  OrbatForce *force;
  OrbatUnit *unit = orbat_draft_read_subject (draft, &force, error);
  int old_cost;
  int room;

  if (!unit)
    return FALSE;
  room = orbat_campaign_get_room_for_men (draft->campaign, unit);
  if (men > room)
    return refuse_men (unit, room, error);

  old_cost = orbat_unit_get_cost (unit);
  unit->men += men;
  if (!orbat_campaign_reserves_vacancies (draft->campaign))
    unit->vacancies = MAX (0, unit->vacancies - men);
  if (!equip_new_men (draft, unit, men, error) ||
      !orbat_draft_check_supply (draft, force, orbat_unit_get_cost (unit) - old_cost, error))
    return FALSE;

  ORBAT_TELL (draft, force, unit, MEN_ADDED, .change = men, .men = unit->men);
  orbat_draft_tell_cost (draft, force, unit, old_cost);
  return TRUE;
}

static gboolean
remove_unit (OrbatDraft *draft, GError **error)
{
  OrbatForce *force;
  OrbatUnit *unit = orbat_draft_read_subject (draft, &force, error);

  if (!unit)
    return FALSE;

  ORBAT_TELL (draft, force, unit, UNIT_REMOVED, .points = orbat_unit_get_cost (unit));
  orbat_draft_lose_unit (draft, force, unit, ORBAT_FATE_REMOVED);
  return TRUE;
}

#define BUILD_KEYS                                                                                 \
  { "profile", ORBAT_KEY_OBJECT }, ORBAT_NAME_KEY ("list", FALSE), ORBAT_NAME_KEY ("type", FALSE), \
    ORBAT_COUNT_KEY ("men", 1), ORBAT_EQUIPMENT_KEY (FALSE), ORBAT_NAME_KEY ("rank", FALSE),       \
    ORBAT_NAME_KEY ("quality", FALSE)

const OrbatActionType orbat_unit_actions[] = {
  { "add-unit", add_unit,
    ORBAT_KEYS (ORBAT_FORCE_KEYS, ORBAT_ID_KEY ("id", FALSE), ORBAT_NAME_KEY ("unit", FALSE),
                BUILD_KEYS) },
  { "edit-unit", edit_unit, ORBAT_KEYS (ORBAT_UNIT_KEYS, BUILD_KEYS) },
  { "add-men", add_men,
    ORBAT_KEYS (ORBAT_UNIT_KEYS, ORBAT_COUNT_KEY ("men", 1), ORBAT_EQUIPMENT_KEY (FALSE)) },
  { "remove-unit", remove_unit, ORBAT_KEYS (ORBAT_UNIT_KEYS) },
  { NULL },
};
