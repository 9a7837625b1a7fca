/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/language.h"
#include "core/rules/actions/equipment.h"

#include <glib/gi18n-lib.h>

const OrbatKey orbat_equipment_keys[] = {
  ORBAT_NAME_KEY ("name", FALSE),
  ORBAT_NAME_KEY ("option", FALSE),
  { "points", ORBAT_KEY_NUMBER, FALSE, -ORBAT_MAX_POINTS, ORBAT_MAX_POINTS },
  { "count", ORBAT_KEY_ANY },
  { NULL },
};

static gboolean
read_count (JsonObject *object, const OrbatOption *option, int *count, GError **error)
{
  JsonNode *node = orbat_json_get (object, "count");

  if (!node)
    *count = option && option->each ? ORBAT_EACH : 1;
  else if (g_str_equal (orbat_json_get_text (object, "count", ""), "each"))
    *count = ORBAT_EACH;
  else if (orbat_json_check_value (node, &(OrbatKey) ORBAT_COUNT_KEY ("count", 1), NULL))
    *count = orbat_json_get_int (object, "count", 1);
  else
    return orbat_refuse (
      error, "equipment", ORBAT_ERROR_INVALID,
      _ ("An equipment line’s “count” must be “each” or a whole number from 1 to %d."),
      ORBAT_MAX_MEN);
  return TRUE;
}

/* A roster's price stands, so a unit may keep the line that makes it up, though no list has it. */
static gboolean
keeps_price_difference (const OrbatUnit *unit, JsonObject *object)
{
  const OrbatEquipment *held = orbat_unit_find_price_difference (unit);

  return held && g_str_equal (orbat_json_get_text (object, "name", ""), held->name) &&
         orbat_json_get_int (object, "points", 0) == held->points;
}

static gboolean
read_line (GPtrArray *lines, JsonObject *object, const OrbatUnit *unit, gboolean listed,
           GError **error)
{
  const OrbatProfile *profile = unit->profile;
  g_autofree char *name = orbat_json_dup_name (object, "name");
  g_autofree char *id = orbat_json_dup_name (object, "option");
  const char *wanted = *id ? id : name;
  const OrbatOption *option = *wanted ? orbat_profile_find_option (profile, wanted) : NULL;
  int points;
  int count = 1;

  if (!*wanted)
    return orbat_refuse (error, "equipment", ORBAT_ERROR_INVALID,
                         _ ("An equipment line needs a “name”."));
  if (option && option->options->len)
    option = NULL;
  if (!option &&
      ((listed && profile->options->len && !keeps_price_difference (unit, object)) || !*name))
    return orbat_refuse (error, "equipment", ORBAT_ERROR_REFUSED, _ ("%s cannot take “%s”."),
                         orbat_translate (profile->type), wanted);

  points = orbat_json_get_int (object, "points", option ? option->points : 0);
  if (listed && option && points != option->points)
    return orbat_refuse (error, "equipment", ORBAT_ERROR_REFUSED,
                         _ ("The army list prices %s at %d, not %d."),
                         orbat_translate (option->name), option->points, points);
  if (!read_count (object, option, &count, error))
    return FALSE;

  g_ptr_array_add (lines, orbat_equipment_new (option && !*name ? option->name : name,
                                               option ? option->id : "", points, count));
  return TRUE;
}

GPtrArray *
orbat_draft_read_equipment (OrbatDraft *draft, const OrbatUnit *unit, gboolean listed,
                            GError **error)
{
  g_autoptr (GPtrArray) lines = orbat_equipment_list_new ();

  for (guint i = 0; i < orbat_json_get_length (draft->action, "equipment"); i++)
    if (!read_line (lines, orbat_json_get_object_item (draft->action, "equipment", i), unit, listed,
                    error))
      return NULL;

  if (!draft->context->replay && lines->len)
    json_object_set_array_member (draft->action, "equipment", orbat_equipment_list_to_json (lines));
  return g_steal_pointer (&lines);
}

/* How many of an option, or of everything in a group, @lines hold. What every man takes is one
 * choice, however many men there are. */
static int
count_taken (const OrbatOption *option, GPtrArray *lines, int men)
{
  int count = 0;

  for (guint i = 0; i < option->options->len; i++) {
    const OrbatOption *inner = option->options->pdata[i];
    int taken = count_taken (inner, lines, men);

    count += inner->each || inner->options->len ? MIN (taken, 1) : taken;
  }

  for (guint i = 0; lines && !option->options->len && i < lines->len; i++) {
    const OrbatEquipment *line = lines->pdata[i];

    if (g_str_equal (line->option, option->id))
      count += line->count == ORBAT_EACH ? men : line->count;
  }
  return count;
}

static gboolean
check_links (const OrbatUnit *unit, const OrbatOption *option, GError **error)
{
  for (guint i = 0; i < option->requires->len; i++) {
    const OrbatOption *other =
      orbat_profile_find_option (unit->profile, option->requires->pdata[i]);

    if (!count_taken (other, unit->equipment, unit->men))
      return orbat_refuse (error, "equipment", ORBAT_ERROR_REFUSED,
                           _ ("%s can be taken only with %s."), orbat_translate (option->name),
                           orbat_translate (other->name));
  }
  for (guint i = 0; i < option->excludes->len; i++) {
    const OrbatOption *other =
      orbat_profile_find_option (unit->profile, option->excludes->pdata[i]);

    if (count_taken (other, unit->equipment, unit->men))
      return orbat_refuse (error, "equipment", ORBAT_ERROR_REFUSED,
                           _ ("%s cannot be taken with %s."), orbat_translate (option->name),
                           orbat_translate (other->name));
  }
  return TRUE;
}

static gboolean
check_option (const OrbatUnit *unit, const OrbatOption *option, GPtrArray *held, GError **error)
{
  int taken = count_taken (option, unit->equipment, unit->men);
  gboolean more = taken > count_taken (option, held, unit->men);
  const char *name = orbat_translate (*option->name ? option->name : unit->profile->type);

  if (taken < option->min)
    return orbat_refuse (error, "equipment", ORBAT_ERROR_REFUSED, _ ("%s: take at least %d."), name,
                         option->min);
  if (!taken)
    return TRUE;

  if (option->each && more && taken != unit->men)
    return orbat_refuse (error, "equipment", ORBAT_ERROR_REFUSED,
                         _ ("%s: every man takes it, or none."), name);
  if (!option->each && option->max && taken > option->max)
    return orbat_refuse (error, "equipment", ORBAT_ERROR_REFUSED, _ ("%s: take at most %d."), name,
                         option->max);
  if (more && unit->men < option->min_men)
    return orbat_refuse (
      error, "equipment", ORBAT_ERROR_CONDITION,
      ngettext ("%s needs a unit of %d man.", "%s needs a unit of %d men.", option->min_men), name,
      option->min_men);
  return check_links (unit, option, error);
}

static gboolean
check_options (const OrbatUnit *unit, GPtrArray *options, GPtrArray *held, GError **error)
{
  for (guint i = 0; i < options->len; i++) {
    const OrbatOption *option = options->pdata[i];

    if (!check_options (unit, option->options, held, error) ||
        !check_option (unit, option, held, error))
      return FALSE;
  }
  return TRUE;
}

/* How many of @weapon the lines displace, counting a man for each loader. */
static int
count_displaced (const OrbatUnit *unit, GPtrArray *lines, const OrbatWeapon *weapon)
{
  int displaced = 0;

  for (guint i = 0; lines && i < lines->len; i++) {
    const OrbatEquipment *line = lines->pdata[i];
    const OrbatOption *option =
      *line->option ? orbat_profile_find_option (unit->profile, line->option) : NULL;

    if (option && orbat_same_name (option->replaces, weapon->name))
      displaced += (line->count == ORBAT_EACH ? unit->men : line->count) * (option->loader ? 2 : 1);
  }
  return displaced;
}

static gboolean
check_hands (const OrbatUnit *unit, GPtrArray *held, GError **error)
{
  for (guint i = 0; i < unit->profile->weapons->len; i++) {
    const OrbatWeapon *weapon = unit->profile->weapons->pdata[i];
    int displaced = count_displaced (unit, unit->equipment, weapon);
    int carried = weapon->count ? weapon->count : unit->men;

    if (displaced > carried && displaced > count_displaced (unit, held, weapon))
      return orbat_refuse (
        error, "equipment", ORBAT_ERROR_CONDITION,
        _ ("That takes the place of %d × %s, counting loaders, and the unit has %d."), displaced,
        orbat_translate (weapon->name), carried);
  }
  return TRUE;
}

/* How many more of @option than of @rival a force has, were @unit to hold @lines. */
static int
count_lead (const OrbatForce *force, const OrbatUnit *unit, GPtrArray *lines,
            const OrbatOption *option, const OrbatOption *rival)
{
  int lead = count_taken (option, lines, unit->men) - count_taken (rival, lines, unit->men);

  for (guint i = 0; force && i < force->units->len; i++) {
    const OrbatUnit *other = force->units->pdata[i];

    if (other->id != unit->id)
      lead += count_taken (option, other->equipment, other->men) -
              count_taken (rival, other->equipment, other->men);
  }
  return lead;
}

/* Losses may leave a force past such a limit, so only a change that makes it worse is refused. */
static gboolean
check_shares (const OrbatForce *force, const OrbatUnit *unit, GPtrArray *options, GPtrArray *held,
              GError **error)
{
  for (guint i = 0; i < options->len; i++) {
    const OrbatOption *option = options->pdata[i];
    const OrbatOption *rival = *option->no_more_than
                                 ? orbat_profile_find_option (unit->profile, option->no_more_than)
                                 : NULL;

    if (rival && count_lead (force, unit, unit->equipment, option, rival) >
                   MAX (0, count_lead (force, unit, held, option, rival)))
      return orbat_refuse (error, "equipment", ORBAT_ERROR_REFUSED,
                           _ ("%s: a force needs one %s for each that it has."),
                           orbat_translate (option->name), orbat_translate (rival->name));
    if (!check_shares (force, unit, option->options, held, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
orbat_unit_check_options (const OrbatUnit *unit, GPtrArray *options, GPtrArray *held,
                          GError **error)
{
  return check_options (unit, options, held, error) && check_hands (unit, held, error);
}

gboolean
orbat_draft_check_equipment (OrbatDraft *draft, const OrbatUnit *unit, GPtrArray *held,
                             GError **error)
{
  const OrbatForce *force = orbat_campaign_get_force (draft->campaign, unit->force);

  if (unit->equipment->len > ORBAT_MAX_ITEMS)
    return orbat_refuse (error, "equipment", ORBAT_ERROR_REFUSED,
                         _ ("A unit can have at most %d lines of equipment."), ORBAT_MAX_ITEMS);
  return draft->quoting || (orbat_unit_check_options (unit, unit->profile->options, held, error) &&
                            check_shares (force, unit, unit->profile->options, held, error));
}
