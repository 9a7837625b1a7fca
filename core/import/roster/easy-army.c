/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Easy Army's JSON: platoons of units, each a list of rows. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/import/roster/private.h"

static const char *
get_text (JsonObject *object, const char *key)
{
  return orbat_json_get_text (object, key, "");
}

static void
read_weapon (OrbatPick *pick, JsonObject *item)
{
  const char *name = get_text (item, "ItemName");
  const char *with = g_str_has_prefix (name, "with ") ? name : strstr (name, " with ");

  orbat_pick_add_weapon (pick, with != NULL ? strchr (with + 1, ' ') + 1 : name,
                         get_text (item, "ItemRange"), get_text (item, "ItemROF"),
                         orbat_json_get_text (item, "ItemPEN", get_text (item, "ItemPen")),
                         get_text (item, "ItemNotes"));
}

/* A row is a vehicle, some men, a vehicle's gun, a spotter or a special rule. */
static gboolean
read_item (OrbatPick *unit, JsonObject *item, GError **error)
{
  const char *name = get_text (item, "ItemName");
  gboolean armed = *get_text (item, "ItemRange") != '\0';
  OrbatPick *men;
  int quantity = 1;

  if (orbat_json_has (item, "ItemDamageValue")) {
    g_auto (GStrv) rules = g_strsplit (get_text (item, "ItemNotes"), ",", ORBAT_MAX_ITEMS);

    unit->damage = orbat_text_get_damage (get_text (item, "ItemDamageValue"));
    for (guint i = 0; rules[i] != NULL; i++)
      orbat_pick_add_rule (unit, rules[i]);
    return TRUE;
  }

  if (!orbat_roster_get_number (item, "ItemQuantity", &quantity) &&
      !orbat_text_is (name, "spotter")) {
    if (armed)
      read_weapon (unit, item);
    else
      orbat_pick_add_rule (unit, name);
    return TRUE;
  }

  men = orbat_pick_add (unit, name, error);
  if (men == NULL)
    return FALSE;

  /* A row such as "with Panzerfaust" arms men who are already counted. */
  men->type = g_str_has_prefix (name, "with ") ? ORBAT_PICK_OTHER : ORBAT_PICK_MODEL;
  if (men->type == ORBAT_PICK_OTHER)
    orbat_roster_set_name (&men->name, name + strlen ("with "));
  men->base_men = orbat_text_get_crew (get_text (item, "ItemNotes"));
  orbat_pick_set_number (men, quantity);
  if (armed)
    read_weapon (men, item);
  return TRUE;
}

static gboolean
read_unit (OrbatPick *root, JsonObject *object, GError **error)
{
  OrbatPick *unit = orbat_pick_add (root, get_text (object, "UnitName"), error);
  int points = 0;

  if (unit == NULL)
    return FALSE;
  if (!orbat_roster_get_number (object, "UnitPoints", &points))
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("The points of “%s” are not a number from 0 to %d."), unit->name,
                       ORBAT_MAX_POINTS);

  unit->points = points;
  orbat_roster_add_name (unit->categories, get_text (object, "SectionName"));
  orbat_roster_add_name (unit->qualities, get_text (object, "UnitSkill"));
  for (guint i = 0; i < orbat_json_get_length (object, "UnitItems"); i++)
    if (!read_item (unit, orbat_json_get_object_item (object, "UnitItems", i), error))
      return FALSE;

  /* An upgrade is listed as a unit with no quality and no models. */
  if (orbat_json_has (object, "UnitSkill") && unit->qualities->len == 0 &&
      unit->children->len == 0 && unit->damage == 0)
    orbat_roster_add_name (unit->categories, "Configuration");
  return TRUE;
}

gboolean
orbat_easy_army_read (OrbatRoster *roster, OrbatPick *root, JsonObject *object, GError **error)
{
  g_autofree char *name =
    g_strdup (get_text (orbat_json_get_object_item (object, "Platoons", 0), "PlatoonSubName"));
  g_autofree char *decoded = g_uri_unescape_string (g_strdelimit (name, "+", ' '), NULL);
  int total;

  roster->format = N_ ("Easy Army list");
  orbat_roster_set_name (&roster->name, decoded != NULL ? decoded : name);
  orbat_roster_set_name (&roster->nation,
                         get_text (orbat_json_get_object_item (object, "PickList", 0), "Country"));
  if (orbat_roster_get_number (object, "TotalPoints", &total))
    orbat_roster_state_total (roster, total);

  for (guint i = 0; i < orbat_json_get_length (object, "Platoons"); i++) {
    JsonObject *platoon = orbat_json_get_object_item (object, "Platoons", i);

    for (guint j = 0; j < orbat_json_get_length (platoon, "Units"); j++)
      if (!read_unit (root, orbat_json_get_object_item (platoon, "Units", j), error))
        return FALSE;
  }
  return TRUE;
}
