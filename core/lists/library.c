/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/lists/library.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "core/lists/rule-set-reader.h"

static const char *const built_in_lists[] = {
  "/org/orbat/Orbat/data/lists/" ORBAT_DEFAULT_LIST ".xml",
};

static GPtrArray *
read_built_in_lists (void)
{
  GPtrArray *lists = g_ptr_array_new ();

  for (guint i = 0; i < G_N_ELEMENTS (built_in_lists); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) xml = g_resources_lookup_data (built_in_lists[i], 0, &error);
    OrbatArmyList *list = xml != NULL ? orbat_army_list_read (xml, &error) : NULL;

    if (list != NULL)
      g_ptr_array_add (lists, list);
    else
      g_critical ("%s: %s", built_in_lists[i], error->message);
  }
  return lists;
}

GPtrArray *
orbat_library_get_lists (void)
{
  static GPtrArray *lists;

  if (g_once_init_enter (&lists))
    g_once_init_leave (&lists, read_built_in_lists ());
  return lists;
}

const OrbatArmyList *
orbat_library_find_list (const char *id_or_name)
{
  GPtrArray *lists = orbat_library_get_lists ();

  for (guint i = 0; i < lists->len; i++) {
    const OrbatArmyList *list = lists->pdata[i];

    if (orbat_same_name (list->id, id_or_name) || orbat_same_name (list->name, id_or_name))
      return list;
  }
  return NULL;
}

static char *
join_list_ids (void)
{
  GPtrArray *lists = orbat_library_get_lists ();
  GString *ids = g_string_new (NULL);

  for (guint i = 0; i < lists->len; i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "",
                            ((OrbatArmyList *) lists->pdata[i])->id);
  return g_string_free (ids, FALSE);
}

/* The first entry that has a word beginning with each word of @type. */
static const OrbatProfile *
suggest_entry (const OrbatArmyList *list, const char *type)
{
  for (guint i = 0; i < list->entries->len; i++) {
    const OrbatProfile *profile = list->entries->pdata[i];

    if (g_str_match_string (type, profile->type, TRUE))
      return profile;
  }
  return NULL;
}

static OrbatProfile *
find_profile (const char *list_name, const char *type, GError **error)
{
  const OrbatArmyList *list =
    orbat_library_find_list (list_name != NULL && *list_name ? list_name : ORBAT_DEFAULT_LIST);
  const OrbatProfile *profile;

  if (list == NULL) {
    g_autofree char *ids = join_list_ids ();

    orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("There is no army list “%s”. The lists are: %s."),
                list_name, ids);
    return NULL;
  }

  profile = orbat_army_list_find (list, type);
  if (profile != NULL)
    return orbat_profile_ref (profile);

  profile = suggest_entry (list, type);
  if (profile != NULL)
    orbat_fail (error, ORBAT_ERROR_NOT_FOUND,
                _ ("The army list “%s” has no “%s”. Did you mean “%s”?"), list->id, type,
                profile->type);
  else
    orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("The army list “%s” has no “%s”."), list->id,
                type);
  return NULL;
}

const OrbatLibrary *
orbat_library_get (void)
{
  static const OrbatLibrary library = {
    .read_rule_set = orbat_rule_set_read,
    .find_profile = find_profile,
  };

  return &library;
}
