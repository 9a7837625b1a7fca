/* SPDX-License-Identifier: GPL-3.0-or-later */
/* New Recruit's JSON, which mirrors BattleScribe's XML. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/import/roster/private.h"

static const char *
get_name (JsonObject *object, const char *key, guint index)
{
  return orbat_json_get_text (orbat_json_get_object_item (object, key, index), "name", "");
}

/* Leaves @points alone if @object states none. */
static gboolean
read_points (JsonObject *object, double *points, GError **error)
{
  for (guint i = 0; i < orbat_json_get_length (object, "costs"); i++) {
    JsonObject *cost = orbat_json_get_object_item (object, "costs", i);
    JsonNode *value = orbat_json_get (cost, "value");
    int whole;

    if (!orbat_text_is_points (get_name (object, "costs", i)))
      continue;

    if (orbat_json_is_number (value))
      *points = json_node_get_double (value);
    else if (orbat_text_to_number (orbat_json_get_text (cost, "value", ""), "", &whole))
      *points = whole;
    else
      return orbat_fail (error, ORBAT_ERROR_INVALID,
                         _ ("The points of “%s” are not a number from 0 to %d."),
                         orbat_json_get_text (object, "name", ""), ORBAT_MAX_POINTS);
    break;
  }
  return TRUE;
}

static void
read_profile (OrbatPick *pick, JsonObject *profile)
{
  g_autoptr (JsonObject) figures = json_object_new ();

  for (guint i = 0; i < orbat_json_get_length (profile, "characteristics"); i++) {
    JsonObject *item = orbat_json_get_object_item (profile, "characteristics", i);
    JsonNode *value = orbat_json_get (item, "$text");
    g_autofree char *number = orbat_json_is_number (value) ? json_to_string (value, FALSE) : NULL;

    json_object_set_string_member (figures, orbat_json_get_text (item, "name", ""),
                                   number != NULL ? number
                                                  : orbat_json_get_text (item, "$text", ""));
  }
  orbat_pick_add_profile (pick, orbat_json_get_text (profile, "name", ""),
                          orbat_json_get_text (profile, "typeName", ""), figures);
}

static gboolean
read_selections (OrbatPick *parent, JsonObject *holder, GError **error)
{
  for (guint i = 0; i < orbat_json_get_length (holder, "selections"); i++) {
    JsonObject *object = orbat_json_get_object_item (holder, "selections", i);
    OrbatPick *pick = orbat_pick_add (parent, orbat_json_get_text (object, "name", ""), error);
    int number;

    if (pick == NULL || !read_points (object, &pick->points, error))
      return FALSE;

    orbat_roster_set_name (&pick->custom_name, orbat_json_get_text (object, "customName", ""));
    orbat_pick_set_type (pick, orbat_json_get_text (object, "type", ""));
    if (orbat_roster_get_number (object, "number", &number))
      orbat_pick_set_number (pick, number);
    for (guint j = 0; j < orbat_json_get_length (object, "categories"); j++)
      orbat_roster_add_name (pick->categories, get_name (object, "categories", j));
    for (guint j = 0; j < orbat_json_get_length (object, "rules"); j++)
      orbat_pick_add_rule (pick, get_name (object, "rules", j));
    for (guint j = 0; j < orbat_json_get_length (object, "profiles"); j++)
      read_profile (pick, orbat_json_get_object_item (object, "profiles", j));

    if (!read_selections (pick, object, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_forces (OrbatPick *root, JsonObject *holder, GError **error)
{
  for (guint i = 0; i < orbat_json_get_length (holder, "forces"); i++) {
    JsonObject *force = orbat_json_get_object_item (holder, "forces", i);

    if (!read_selections (root, force, error) || !read_forces (root, force, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
orbat_new_recruit_read (OrbatRoster *roster, OrbatPick *root, JsonObject *object, GError **error)
{
  double total = ORBAT_NO_PRICE;

  roster->format = N_ ("New Recruit roster");
  orbat_roster_set_name (&roster->name, orbat_json_get_text (object, "name", ""));
  orbat_roster_set_name (&roster->game, orbat_json_get_text (object, "gameSystemName", ""));
  if (!read_points (object, &total, error))
    return FALSE;

  orbat_roster_state_catalogue (
    roster,
    orbat_json_get_text (orbat_json_get_object_item (object, "forces", 0), "catalogueName", ""));
  orbat_roster_state_total (roster, total);
  return read_forces (root, object, error);
}
