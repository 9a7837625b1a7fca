/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/lists/army-list.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/xml.h"
#include "core/rules/model/settings.h"

/* Each entry is turned into the JSON of a profile, so that a unit from a list passes the same
 * checks as one that was typed in. */

#define MAX_GROUP_DEPTH 4

typedef struct {
  OrbatArmyList *list;
  GHashTable *option_ids;
  GPtrArray *options; /* The xmlNode of each option and group. */
  GPtrArray *weapons; /* The names of the weapons that it has or can have. */
} Entry;

static gboolean
read_chart (OrbatArmyList *self, const xmlNode *chart, GError **error)
{
  ORBAT_XML_FOREACH (node, chart, NULL) {
    g_autofree char *name = orbat_xml_dup_text (node, "name");
    OrbatWeapon *weapon;

    if (orbat_army_list_find_weapon (self, name) != NULL)
      return orbat_xml_fail (node, error, _ ("The weapon “%s” is listed twice."), name);

    weapon = g_new0 (OrbatWeapon, 1);
    weapon->name = g_steal_pointer (&name);
    weapon->range = orbat_xml_dup_text (node, "range");
    weapon->shots = orbat_xml_dup_text (node, "shots");
    weapon->penetration = orbat_xml_dup_text (node, "penetration");
    weapon->notes = orbat_xml_dup_text (node, "notes");
    g_ptr_array_add (self->weapons, weapon);
  }
  return TRUE;
}

static void
set_text (JsonObject *object, const char *key, const char *text)
{
  if (*text != '\0')
    json_object_set_string_member (object, key, text);
}

static void
copy_text (JsonObject *object, const xmlNode *node, const char *attribute)
{
  g_autofree char *key = g_strdelimit (g_strdup (attribute), "-", '_');
  g_autofree char *text = orbat_xml_dup_text (node, attribute);

  set_text (object, key, text);
}

static void
copy_int (JsonObject *object, const xmlNode *node, const char *attribute)
{
  g_autofree char *key = g_strdelimit (g_strdup (attribute), "-", '_');

  if (orbat_xml_has (node, attribute))
    json_object_set_int_member (object, key, orbat_xml_get_int (node, attribute));
}

static void
copy_flag (JsonObject *object, const xmlNode *node, const char *attribute)
{
  if (orbat_xml_get_flag (node, attribute))
    json_object_set_boolean_member (object, attribute, TRUE);
}

static void
copy_words (JsonObject *object, const xmlNode *node, const char *attribute)
{
  g_auto (GStrv) words = orbat_xml_dup_words (node, attribute);

  for (guint i = 0; words[i] != NULL; i++)
    json_array_add_string_element (orbat_json_ensure_array (object, attribute), words[i]);
}

static void
copy_prices (JsonObject *object, const char *key, const xmlNode *node)
{
  JsonObject *prices = orbat_json_ensure_object (object, key);

  for (OrbatQuality quality = 0; quality < ORBAT_N_QUALITIES; quality++)
    copy_int (prices, node, orbat_quality_to_id (quality));
}

/* An entry may give a weapon figures of its own. */
static void
copy_figure (JsonObject *object, const xmlNode *node, const char *attribute, const char *charted)
{
  if (orbat_xml_has (node, attribute))
    copy_text (object, node, attribute);
  else
    set_text (object, attribute, charted);
}

static gboolean
copy_weapon (Entry *entry, JsonObject *object, const xmlNode *node, GError **error)
{
  g_autofree char *name = orbat_xml_dup_text (node, "weapon");
  const OrbatWeapon *weapon = orbat_army_list_find_weapon (entry->list, name);

  if (weapon == NULL)
    return orbat_xml_fail (node, error, _ ("There is no weapon called “%s” in <weapons>."), name);

  set_text (object, "name", weapon->name);
  copy_figure (object, node, "range", weapon->range);
  copy_figure (object, node, "shots", weapon->shots);
  copy_figure (object, node, "penetration", weapon->penetration);
  copy_figure (object, node, "notes", weapon->notes);
  copy_int (object, node, "count");
  g_ptr_array_add (entry->weapons, weapon->name);
  return TRUE;
}

static gboolean
copy_option (Entry *entry, JsonObject *parent, xmlNode *node, int depth, GError **error)
{
  JsonObject *option = orbat_json_append_object (parent, "options");
  g_autofree char *id = orbat_xml_dup_text (node, "id");

  if (depth > MAX_GROUP_DEPTH)
    return orbat_xml_fail (node, error, _ ("Groups are nested too deeply here."));
  if (!g_hash_table_add (entry->option_ids, g_strdup (id)))
    return orbat_xml_fail (node, error, _ ("This entry already has an option “%s”."), id);
  g_ptr_array_add (entry->options, node);

  set_text (option, "id", id);
  copy_text (option, node, "name");
  copy_text (option, node, "replaces");
  copy_text (option, node, "no-more-than");
  copy_int (option, node, "points");
  copy_int (option, node, "min");
  copy_int (option, node, "max");
  copy_int (option, node, "min-men");
  copy_flag (option, node, "each");
  copy_flag (option, node, "loader");
  copy_flag (option, node, "estimate");
  copy_words (option, node, "requires");
  copy_words (option, node, "excludes");

  ORBAT_XML_FOREACH (child, node, NULL)
    if (!copy_option (entry, option, child, depth + 1, error))
      return FALSE;

  return !orbat_xml_has (node, "weapon") ||
         copy_weapon (entry, orbat_json_ensure_object (option, "weapon"), node, error);
}

static gboolean
check_option_ids (Entry *entry, const xmlNode *node, const char *attribute, GError **error)
{
  g_auto (GStrv) ids = orbat_xml_dup_words (node, attribute);

  for (guint i = 0; ids[i] != NULL; i++)
    if (!g_hash_table_contains (entry->option_ids, ids[i]))
      return orbat_xml_fail (node, error, _ ("This entry has no option “%s”."), ids[i]);
  return TRUE;
}

static gboolean
check_option (Entry *entry, const xmlNode *node, GError **error)
{
  g_autofree char *replaces = orbat_xml_dup_text (node, "replaces");

  if (*replaces != '\0' &&
      !g_ptr_array_find_with_equal_func (entry->weapons, replaces, g_str_equal, NULL))
    return orbat_xml_fail (node, error, _ ("This entry carries no “%s” to replace."), replaces);
  if (orbat_xml_has (node, "max") &&
      orbat_xml_get_int (node, "min") > orbat_xml_get_int (node, "max"))
    return orbat_xml_fail (node, error, _ ("This group’s “min” is more than its “max”."));

  return check_option_ids (entry, node, "requires", error) &&
         check_option_ids (entry, node, "excludes", error) &&
         check_option_ids (entry, node, "no-more-than", error);
}

static gboolean
copy_part (Entry *entry, JsonObject *profile, xmlNode *node, GError **error)
{
  if (orbat_xml_is (node, "price")) {
    copy_prices (profile, "price", node);
  } else if (orbat_xml_is (node, "man-price")) {
    copy_prices (profile, "man_price", node);
  } else if (orbat_xml_is (node, "rank")) {
    JsonObject *rank = orbat_json_append_object (profile, "ranks");

    copy_text (rank, node, "name");
    copy_prices (rank, "price", node);
  } else if (orbat_xml_is (node, "rule")) {
    g_autofree char *rule = orbat_xml_dup_text (node, NULL);

    json_array_add_string_element (orbat_json_ensure_array (profile, "rules"), rule);
  } else if (orbat_xml_is (node, "carries")) {
    return copy_weapon (entry, orbat_json_append_object (profile, "weapons"), node, error);
  } else {
    return copy_option (entry, profile, node, 1, error);
  }
  return TRUE;
}

/* A type is typed in actions and matched by selectors, so a pasted no-break space is a plain one.
 */
static char *
dup_type (const xmlNode *node)
{
  g_autofree char *text = orbat_xml_dup_text (node, "type");
  GString *type = g_string_new (text);

  g_string_replace (type, "\u00a0", " ", 0);
  return g_string_free (type, FALSE);
}

static gboolean
read_entry (OrbatArmyList *self, const xmlNode *node, GHashTable *types, GError **error)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (GHashTable) option_ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) options = g_ptr_array_new ();
  g_autoptr (GPtrArray) weapons = g_ptr_array_new ();
  g_autofree char *type = dup_type (node);
  Entry entry = { self, option_ids, options, weapons };
  OrbatProfile *profile;

  if (!g_hash_table_add (types, orbat_fold_name (type)))
    return orbat_xml_fail (node, error, _ ("The entry “%s” is listed twice."), type);

  set_text (object, "type", type);
  set_text (object, "nation", self->nation);
  copy_text (object, node, "kind");
  copy_int (object, node, "men");
  copy_int (object, node, "max-men");
  copy_int (object, node, "damage");
  copy_flag (object, node, "estimate");
  copy_words (object, node, "traits");

  ORBAT_XML_FOREACH (part, node, NULL)
    if (!copy_part (&entry, object, part, error))
      return FALSE;
  for (guint i = 0; i < options->len; i++)
    if (!check_option (&entry, options->pdata[i], error))
      return FALSE;

  profile = orbat_profile_from_json (object, error);
  if (profile == NULL) {
    orbat_prefix_line (error, (int) xmlGetLineNo (node));
    return FALSE;
  }
  g_ptr_array_add (self->entries, profile);
  return TRUE;
}

static guint
read_editions (const xmlNode *root)
{
  g_auto (GStrv) ids = orbat_xml_dup_words (root, "editions");
  guint editions = 0;
  int edition;

  for (char **id = ids; *id != NULL; id++)
    if (orbat_setting_parse (ORBAT_SETTING_EDITION, *id, &edition, NULL))
      editions |= 1U << edition;
  return editions;
}

OrbatArmyList *
orbat_army_list_read (GBytes *xml, GError **error)
{
  g_autoptr (xmlDoc) document = orbat_xml_load_saved (ORBAT_XML_ARMY_LIST, xml, error);
  g_autoptr (OrbatArmyList) self = NULL;
  g_autoptr (GHashTable) types = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *id = NULL;
  g_autofree char *name = NULL;
  g_autofree char *nation = NULL;
  const xmlNode *root;

  if (document == NULL)
    return NULL;

  root = xmlDocGetRootElement (document);
  id = orbat_xml_dup_text (root, "id");
  name = orbat_xml_dup_text (root, "name");
  nation = orbat_xml_dup_text (root, "nation");
  self = orbat_army_list_new (id, name, nation);
  self->editions = read_editions (root);

  if (!read_chart (self, orbat_xml_first (root, "weapons"), error))
    return NULL;
  ORBAT_XML_FOREACH (node, root, "entry")
    if (!read_entry (self, node, types, error))
      return NULL;
  return g_steal_pointer (&self);
}
