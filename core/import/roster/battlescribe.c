/* SPDX-License-Identifier: GPL-3.0-or-later */
/* BattleScribe's roster XML, from version 1.14 on, which New Recruit also writes. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/import/roster/private.h"

static gboolean
read_number (const xmlNode *node, const char *attribute, double *number, GError **error)
{
  g_autofree char *text = orbat_xml_dup_text (node, attribute);
  char *end;

  if (*text == '\0')
    return TRUE;

  *number = g_ascii_strtod (text, &end);
  return (*end == '\0' && isfinite (*number)) ||
         orbat_xml_fail (node, error, _ ("“%s” is not a number."), text);
}

/* Leaves @points alone if @node states none. */
static gboolean
read_points (const xmlNode *node, double *points, GError **error)
{
  ORBAT_XML_FOREACH (cost, orbat_xml_first (node, "costs"), "cost") {
    g_autofree char *name = orbat_xml_dup_text (cost, "name");

    if (orbat_text_is_points (name))
      return read_number (cost, "value", points, error);
  }
  return read_number (node, "points", points, error);
}

static void
read_profile (OrbatPick *pick, const xmlNode *node)
{
  g_autoptr (JsonObject) figures = json_object_new ();
  g_autofree char *name = orbat_xml_dup_text (node, "name");
  g_autofree char *type =
    orbat_xml_dup_text (node, orbat_xml_has (node, "typeName") ? "typeName" : "profileTypeName");

  ORBAT_XML_FOREACH (item, orbat_xml_first (node, "characteristics"), NULL) {
    g_autofree char *key = orbat_xml_dup_text (item, "name");
    g_autofree char *text =
      orbat_xml_dup_text (item, orbat_xml_has (item, "value") ? "value" : NULL);

    json_object_set_string_member (figures, key, text);
  }
  orbat_pick_add_profile (pick, name, type, figures);
}

static void
read_details (OrbatPick *pick, const xmlNode *node)
{
  ORBAT_XML_FOREACH (item, orbat_xml_first (node, "categories"), NULL) {
    g_autofree char *name = orbat_xml_dup_text (item, "name");

    orbat_roster_add_name (pick->categories, name);
  }
  ORBAT_XML_FOREACH (item, orbat_xml_first (node, "rules"), NULL) {
    g_autofree char *name = orbat_xml_dup_text (item, "name");

    orbat_pick_add_rule (pick, name);
  }
  ORBAT_XML_FOREACH (item, orbat_xml_first (node, "profiles"), NULL)
    read_profile (pick, item);
}

static gboolean
read_selections (OrbatPick *parent, const xmlNode *holder, const char *category, GError **error)
{
  ORBAT_XML_FOREACH (node, orbat_xml_first (holder, "selections"), NULL) {
    g_autofree char *name = orbat_xml_dup_text (node, "name");
    g_autofree char *custom_name = orbat_xml_dup_text (node, "customName");
    g_autofree char *type = orbat_xml_dup_text (node, "type");
    OrbatPick *pick = orbat_pick_add (parent, name, error);
    double number = 1;

    if (pick == NULL || !read_number (node, "number", &number, error) ||
        !read_points (node, &pick->points, error))
      return FALSE;

    orbat_roster_set_name (&pick->custom_name, custom_name);
    orbat_pick_set_type (pick, type);
    orbat_pick_set_number (pick, number);
    orbat_roster_add_name (pick->categories, category);
    read_details (pick, node);
    if (!read_selections (pick, node, "", error))
      return FALSE;
  }
  return TRUE;
}

/* Selections lie under the roster in 1.14, under a force's categories in 2.00, and under the force
 * since then. */
static gboolean
read_force (OrbatPick *root, const xmlNode *force, GError **error)
{
  if (!read_selections (root, force, "", error))
    return FALSE;

  ORBAT_XML_FOREACH (node, orbat_xml_first (force, "categories"), NULL) {
    g_autofree char *name = orbat_xml_dup_text (node, "name");

    if (!read_selections (root, node, name, error))
      return FALSE;
  }
  ORBAT_XML_FOREACH (node, orbat_xml_first (force, "forces"), NULL)
    if (!read_force (root, node, error))
      return FALSE;
  return TRUE;
}

gboolean
orbat_battlescribe_read (OrbatRoster *roster, OrbatPick *root, const xmlNode *node, GError **error)
{
  g_autofree char *name = orbat_xml_dup_text (node, "name");
  g_autofree char *game = orbat_xml_dup_text (node, "gameSystemName");
  const xmlNode *force = orbat_xml_first (orbat_xml_first (node, "forces"), NULL);
  g_autofree char *catalogue = force != NULL ? orbat_xml_dup_text (force, "catalogueName") : NULL;
  double total = ORBAT_NO_PRICE;

  roster->format = N_ ("BattleScribe roster");
  orbat_roster_set_name (&roster->name, name);
  orbat_roster_set_name (&roster->game, game);
  if (!read_points (node, &total, error))
    return FALSE;

  orbat_roster_state_catalogue (roster, catalogue);
  orbat_roster_state_total (roster, total);
  return read_force (root, node, error);
}
