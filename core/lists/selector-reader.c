/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/file-read.h"
#include "core/base/xml.h"
#include "core/lists/selector-reader.h"
#include "core/rules/model/battle.h"

#include <glib/gi18n-lib.h>

#include "core/lists/kinds.h"

/* Items with commas between them. */
static GStrv
dup_items (const xmlNode *node, const char *attribute)
{
  g_autofree char *text = orbat_xml_dup_text (node, attribute);
  g_autofree char *lower = g_utf8_strdown (text, -1);
  GStrv items = g_strsplit (lower, ",", -1);

  for (GStrv item = items; *item; item++)
    g_strstrip (*item);
  return items;
}

static OrbatArrival
get_arrival (const xmlNode *node, const char *attribute)
{
  g_autofree char *id = orbat_xml_dup_text (node, attribute);
  OrbatArrival arrival = ORBAT_ARRIVAL_GROUND;

  orbat_arrival_from_id (id, &arrival);
  return arrival;
}

static gboolean
read_roles (const OrbatSelectorSet *set, const xmlNode *node, const char *attribute,
            GPtrArray *roles, GError **error)
{
  g_auto (GStrv) ids = orbat_xml_dup_words (node, attribute);

  for (GStrv id = ids; *id; id++) {
    const OrbatRole *role = orbat_selector_set_find_role (set, *id);

    if (!role)
      return orbat_xml_fail (node, error, _ ("There is no role “%s”."), *id);
    g_ptr_array_add (roles, (gpointer) role);
  }
  return TRUE;
}

static gboolean
read_role (OrbatSelectorSet *set, const xmlNode *node, GError **error)
{
  OrbatRole *role = orbat_selector_set_add_role (set);

  role->id = orbat_xml_dup_text (node, "id");
  if (orbat_selector_set_find_role (set, role->id) != role)
    return orbat_xml_fail (node, error, _ ("The id “%s” is used twice."), role->id);

  ORBAT_XML_FOREACH (child, node, "match") {
    OrbatRoleMatch *match = orbat_role_add_match (role);

    match->kinds = orbat_xml_get_kinds (child);
    match->words = dup_items (child, "words");
    match->not_words = dup_items (child, "not-words");
    match->nations = dup_items (child, "nations");
    match->max_damage = orbat_xml_get_int (child, "max-damage");
  }
  return TRUE;
}

static gboolean
read_slot (const OrbatSelectorSet *set, OrbatSlot *slot, const xmlNode *node, GError **error)
{
  slot->name = orbat_xml_dup_text (node, "name");
  slot->min = orbat_xml_get_int (node, "min");
  slot->max = orbat_xml_has (node, "max") ? orbat_xml_get_int (node, "max") : MAX (1, slot->min);
  slot->once = orbat_xml_get_flag (node, "once");
  slot->from = orbat_xml_get_int (node, "from-year") * 100 + orbat_xml_get_int (node, "from-month");
  if (slot->max < slot->min)
    return orbat_xml_fail (node, error, _ ("“max” cannot be less than “min”."));
  return read_roles (set, node, "roles", slot->roles, error) &&
         read_roles (set, node, "per", slot->per, error);
}

static gboolean
read_selector (OrbatSelectorSet *set, const xmlNode *node, GError **error)
{
  OrbatSelector *selector = orbat_selector_set_add_selector (set);
  g_auto (GStrv) editions = orbat_xml_dup_words (node, "editions");
  int edition;

  selector->id = orbat_xml_dup_text (node, "id");
  selector->name = orbat_xml_dup_text (node, "name");
  selector->note = orbat_xml_dup_text (node, "note");
  selector->needs = orbat_xml_dup_text (node, "needs");
  selector->nations = dup_items (node, "nations");
  selector->arrival = get_arrival (node, "arrives");
  for (GStrv id = editions; *id; id++)
    if (orbat_setting_parse (ORBAT_SETTING_EDITION, *id, &edition, NULL))
      selector->editions |= 1U << edition;

  if (orbat_selector_set_find (set, selector->id) != selector)
    return orbat_xml_fail (node, error, _ ("The id “%s” is used twice."), selector->id);
  if (*selector->needs && !orbat_selector_set_find (set, selector->needs))
    return orbat_xml_fail (node, error, _ ("No selector “%s” comes before this one."),
                           selector->needs);

  ORBAT_XML_FOREACH (child, node, "slot")
    if (!read_slot (set, orbat_selector_add_slot (selector), child, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_carrier (OrbatSelectorSet *set, const xmlNode *node, GError **error)
{
  OrbatCarrier *carrier = orbat_selector_set_add_carrier (set);
  g_autoptr (GPtrArray) roles = g_ptr_array_new ();

  carrier->name = orbat_xml_dup_text (node, "name");
  carrier->limit = orbat_xml_dup_text (node, "limit");
  if (!read_roles (set, node, "role", roles, error))
    return FALSE;
  carrier->role = roles->len ? roles->pdata[0] : NULL;
  carrier->arrival = carrier->role ? ORBAT_ARRIVAL_CRAFT : ORBAT_ARRIVAL_GLIDER;

  ORBAT_XML_FOREACH (child, node, "load") {
    GPtrArray *load = orbat_carrier_add_load (carrier);

    ORBAT_XML_FOREACH (part, child, "room") {
      OrbatRoom *room = orbat_load_add_room (load);

      room->men = orbat_xml_get_int (part, "men");
      room->units = orbat_xml_get_int (part, "units");
      if (!read_roles (set, part, "roles", room->roles, error))
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean
read_item (OrbatSelectorSet *set, const xmlNode *node, GError **error)
{
  if (orbat_xml_is (node, "role"))
    return read_role (set, node, error);
  if (orbat_xml_is (node, "selector"))
    return read_selector (set, node, error);
  if (orbat_xml_is (node, "arrival"))
    return read_roles (set, node, "roles", set->may_arrive[get_arrival (node, "by")], error);
  return read_carrier (set, node, error);
}

OrbatSelectorSet *
orbat_selector_set_read (GBytes *xml, GError **error)
{
  g_autoptr (OrbatSelectorSet) set = orbat_selector_set_new ();
  g_autoptr (xmlDoc) doc = orbat_xml_load_saved (ORBAT_XML_SELECTORS, xml, error);

  if (!doc)
    return NULL;

  ORBAT_XML_FOREACH (node, xmlDocGetRootElement (doc), NULL)
    if (!read_item (set, node, error))
      return NULL;
  return g_steal_pointer (&set);
}

GBytes *
orbat_selector_set_dup_built_in (void)
{
  return g_resources_lookup_data ("/org/orbat/Orbat/data/rules/selectors.xml",
                                  G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

char *
orbat_selector_set_dup_user_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "orbat", "selectors.xml", NULL);
}

static OrbatSelectorSet *
load (GError **error)
{
  g_autofree char *path = orbat_selector_set_dup_user_path ();
  g_autoptr (GBytes) built_in = orbat_selector_set_dup_built_in ();
  g_autoptr (GBytes) own =
    g_file_test (path, G_FILE_TEST_EXISTS) ? orbat_source_load (path, error) : NULL;
  OrbatSelectorSet *set = own ? orbat_selector_set_read (own, error) : NULL;

  if (own && !set)
    g_prefix_error (error, "%s: ", path);
  return set ? set : orbat_selector_set_read (built_in, NULL);
}

const OrbatSelectorSet *
orbat_selector_set_get (GError **error)
{
  static OrbatSelectorSet *set;
  static GError *fault;

  if (g_once_init_enter (&set))
    g_once_init_leave (&set, load (&fault));
  if (fault)
    g_propagate_error (error, g_error_copy (fault));
  return set;
}

char *
orbat_selector_set_ensure_user_file (GError **error)
{
  g_autofree char *path = orbat_selector_set_dup_user_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GBytes) xml = orbat_selector_set_dup_built_in ();

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);

  /* If the folder cannot be made, writing the file says why. */
  g_mkdir_with_parents (folder, 0700);
  if (!g_file_set_contents (path, g_bytes_get_data (xml, NULL), (gssize) g_bytes_get_size (xml),
                            error))
    return NULL;
  return g_steal_pointer (&path);
}
