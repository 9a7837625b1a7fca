/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/file-read.h"
#include "core/base/xml.h"
#include "core/lists/selector-reader.h"
#include "core/rules/model/battle.h"

#include <glib/gi18n-lib.h>

#include "core/lists/kinds.h"

/* Gives @item, which is now the last of @list. */
static gpointer
append (GPtrArray *list, gpointer item)
{
  g_ptr_array_add (list, item);
  return item;
}

#define NEW_LIST(set) append ((set)->lists, g_ptr_array_new ())
#define NEW_ITEM(set, list, type) append (list, append (set->blocks, g_new0 (type, 1)))

/* Items with commas between them. */
static GStrv
read_items (OrbatSelectorSet *set, const xmlNode *node, const char *attribute)
{
  g_autofree char *text = orbat_xml_dup_text (node, attribute);
  g_autofree char *lower = g_utf8_strdown (text, -1);
  GStrv items = g_strsplit (lower, ",", -1);

  for (GStrv item = items; *item; item++)
    g_strstrip (append (set->blocks, *item));
  return append (set->blocks, items);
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
  OrbatRole *role = NEW_ITEM (set, set->roles, OrbatRole);

  role->id = append (set->blocks, orbat_xml_dup_text (node, "id"));
  role->matches = NEW_LIST (set);
  role->morale_bonus = orbat_xml_get_int (node, "morale-bonus");
  role->morale_range = orbat_xml_get_int (node, "morale-range");
  if (orbat_selector_set_find_role (set, role->id) != role)
    return orbat_xml_fail (node, error, _ ("The id “%s” is used twice."), role->id);

  ORBAT_XML_FOREACH (child, node, "match") {
    OrbatRoleMatch *match = NEW_ITEM (set, role->matches, OrbatRoleMatch);
    g_autofree char *quality = orbat_xml_dup_text (child, "min-quality");

    match->kinds = orbat_xml_get_kinds (child);
    match->words = read_items (set, child, "words");
    match->not_words = read_items (set, child, "not-words");
    match->nations = read_items (set, child, "nations");
    match->max_damage = orbat_xml_get_int (child, "max-damage");
    if (*quality)
      orbat_quality_from_id (quality, &match->min_quality, NULL);
  }
  return TRUE;
}

static gboolean
read_slot (OrbatSelectorSet *set, OrbatSlot *slot, const xmlNode *node, GError **error)
{
  slot->name = append (set->blocks, orbat_xml_dup_text (node, "name"));
  slot->roles = NEW_LIST (set);
  slot->per = NEW_LIST (set);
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
  OrbatSelector *selector = NEW_ITEM (set, set->selectors, OrbatSelector);
  g_auto (GStrv) editions = orbat_xml_dup_words (node, "editions");
  int edition;

  selector->id = append (set->blocks, orbat_xml_dup_text (node, "id"));
  selector->name = append (set->blocks, orbat_xml_dup_text (node, "name"));
  selector->note = append (set->blocks, orbat_xml_dup_text (node, "note"));
  selector->needs = append (set->blocks, orbat_xml_dup_text (node, "needs"));
  selector->nations = read_items (set, node, "nations");
  selector->slots = NEW_LIST (set);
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
    if (!read_slot (set, NEW_ITEM (set, selector->slots, OrbatSlot), child, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_carrier (OrbatSelectorSet *set, const xmlNode *node, GError **error)
{
  OrbatCarrier *carrier = NEW_ITEM (set, set->carriers, OrbatCarrier);
  g_autoptr (GPtrArray) roles = g_ptr_array_new ();

  carrier->name = append (set->blocks, orbat_xml_dup_text (node, "name"));
  carrier->loads = NEW_LIST (set);
  carrier->limit = append (set->blocks, orbat_xml_dup_text (node, "limit"));
  if (!read_roles (set, node, "role", roles, error))
    return FALSE;
  carrier->role = roles->len ? roles->pdata[0] : NULL;
  carrier->arrival = carrier->role ? ORBAT_ARRIVAL_CRAFT : ORBAT_ARRIVAL_GLIDER;

  ORBAT_XML_FOREACH (child, node, "load") {
    GPtrArray *load = append (carrier->loads, NEW_LIST (set));

    ORBAT_XML_FOREACH (part, child, "room") {
      OrbatRoom *room = NEW_ITEM (set, load, OrbatRoom);

      room->roles = NEW_LIST (set);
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
  g_autoptr (OrbatSelectorSet) set = NULL;
  g_autoptr (xmlDoc) doc = orbat_xml_load_saved (ORBAT_XML_SELECTORS, xml, error);

  if (!doc)
    return NULL;

  set = g_new (OrbatSelectorSet, 1);
  set->blocks = g_ptr_array_new_with_free_func (g_free);
  set->lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  set->roles = NEW_LIST (set);
  set->selectors = NEW_LIST (set);
  set->carriers = NEW_LIST (set);
  for (int i = 0; i < ORBAT_N_ARRIVALS; i++)
    set->may_arrive[i] = NEW_LIST (set);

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
