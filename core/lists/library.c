/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/lists/library.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "core/lists/army-list-edits.h"
#include "core/lists/list-folder.h"
#include "core/lists/rule-set-reader.h"
#include "core/lists/stock-scenarios.h"
#include "core/rules/model/nations.h"
#include "core/rules/table/add-ons.h"

#define MAX_ID_STEM 40

static const char *const built_in_ids[] = {
  ORBAT_DEFAULT_LIST,   "generic-3e",       "great-war-british", "great-war-german",
  "great-war-american", "great-war-french", ORBAT_CRAFT_LIST,
};

static OrbatArmyList *built_in[G_N_ELEMENTS (built_in_ids)]; /* Each is read when first wanted. */
static GPtrArray *files;   /* OrbatListFile; NULL until the folder is first read. */
static GPtrArray *current; /* Every list; NULL until it is wanted after a change. */

static const OrbatArmyList *
get_built_in (guint index)
{
  if (built_in[index] == NULL) {
    g_autofree char *path =
      g_strdup_printf ("/org/orbat/Orbat/data/lists/%s.xml", built_in_ids[index]);
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) xml = g_resources_lookup_data (path, 0, &error);

    built_in[index] = xml != NULL ? orbat_army_list_read (xml, &error) : NULL;
    if (built_in[index] == NULL)
      g_error ("%s: %s", path, error->message);
  }
  return built_in[index];
}

static int
find_built_in (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (built_in_ids); i++)
    if (g_str_equal (built_in_ids[i], id))
      return (int) i;
  return -1;
}

static GPtrArray *
get_files (void)
{
  if (files == NULL)
    files = orbat_list_folder_scan (NULL);
  return files;
}

void
orbat_library_refresh (void)
{
  g_autoptr (GPtrArray) known = files;

  files = orbat_list_folder_scan (known);
  g_clear_pointer (&current, g_ptr_array_unref);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(OrbatArmyList *const *) a)->name, (*(OrbatArmyList *const *) b)->name);
}

static GPtrArray *
gather_lists (void)
{
  GPtrArray *lists = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_army_list_unref);

  for (guint i = 0; i < get_files ()->len; i++) {
    const OrbatListFile *file = files->pdata[i];

    if (file->list != NULL && find_built_in (file->list->id) < 0)
      g_ptr_array_add (lists, orbat_army_list_ref (file->list));
  }
  g_ptr_array_sort (lists, compare_names);

  for (guint i = 0; i < G_N_ELEMENTS (built_in_ids); i++) {
    const OrbatListFile *own = orbat_list_folder_find (files, built_in_ids[i]);

    g_ptr_array_insert (lists, (int) i, orbat_army_list_ref (own ? own->list : get_built_in (i)));
  }
  return lists;
}

GPtrArray *
orbat_library_get_lists (void)
{
  if (current == NULL)
    current = gather_lists ();
  return current;
}

/* Spares the commonest request the reading of every other built-in list. */
static const OrbatArmyList *
find_untouched (const char *id)
{
  int index = find_built_in (id);

  return index >= 0 && !orbat_library_is_own (id) ? get_built_in (index) : NULL;
}

const OrbatArmyList *
orbat_library_find_list (const char *id_or_name)
{
  const OrbatArmyList *found = find_untouched (id_or_name);
  GPtrArray *lists = found == NULL ? orbat_library_get_lists () : NULL;

  for (guint i = 0; lists != NULL && i < lists->len; i++) {
    const OrbatArmyList *list = lists->pdata[i];

    if (orbat_same_name (list->id, id_or_name))
      return list;
    if (found == NULL && orbat_same_name (list->name, id_or_name))
      found = list;
  }
  return found;
}

const OrbatArmyList *
orbat_library_get_usual_list (const OrbatCampaign *campaign, const char *nation)
{
  GPtrArray *lists = orbat_library_get_lists ();
  const OrbatArmyList *generic = NULL;
  const OrbatArmyList *national = NULL;

  /* The organiser's own lists come last, and so win. */
  for (guint i = 0; i < lists->len; i++) {
    const OrbatArmyList *list = lists->pdata[i];

    if (!(list->editions & (1U << campaign->settings[ORBAT_SETTING_EDITION])))
      continue;
    if (*list->nation == '\0')
      generic = list;
    else if (orbat_army_list_suits (list, nation))
      national = list;
  }
  if (national != NULL)
    return national;
  return generic != NULL ? generic : orbat_library_find_list (ORBAT_DEFAULT_LIST);
}

const OrbatArmyList *
orbat_library_get_force_list (const OrbatCampaign *campaign, const OrbatForce *force)
{
  const OrbatArmyList *chosen = *force->list ? orbat_library_find_list (force->list) : NULL;

  return chosen != NULL ? chosen : orbat_library_get_usual_list (campaign, force->nation);
}

gboolean
orbat_library_offers_list (const OrbatCampaign *campaign, const OrbatArmyList *list,
                           const char *nation)
{
  return orbat_army_list_suits (list, nation) &&
         (list->editions != 1U << ORBAT_EDITION_GREAT_WAR ||
          orbat_campaign_plays (campaign, ORBAT_ADD_ON_GREAT_WAR));
}

GPtrArray *
orbat_library_list_for_force (const OrbatCampaign *campaign, const OrbatForce *force)
{
  const OrbatArmyList *first = orbat_library_get_force_list (campaign, force);
  GPtrArray *lists = orbat_library_get_lists ();
  GPtrArray *suited = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_army_list_unref);

  g_ptr_array_add (suited, orbat_army_list_ref (first));
  for (guint i = 0; i < lists->len; i++) {
    OrbatArmyList *list = lists->pdata[i];

    if (list != first && orbat_library_offers_list (campaign, list, force->nation))
      g_ptr_array_add (suited, orbat_army_list_ref (list));
  }
  return suited;
}

static gboolean
has_same_type (gconstpointer a, gconstpointer b)
{
  return orbat_same_name (((const OrbatProfile *) a)->type, ((const OrbatProfile *) b)->type);
}

static void
add_profile (GPtrArray *profiles, const OrbatProfile *profile)
{
  if (!g_ptr_array_find_with_equal_func (profiles, profile, has_same_type, NULL))
    g_ptr_array_add (profiles, orbat_profile_ref (profile));
}

static void
add_used (GPtrArray *profiles, const OrbatForce *force)
{
  for (guint i = 0; i < force->units->len; i++)
    g_ptr_array_add (profiles, ((const OrbatUnit *) force->units->pdata[i])->profile);
  for (guint i = 0; i < force->fallen->len; i++)
    g_ptr_array_add (profiles, ((const OrbatUnit *) force->fallen->pdata[i])->profile);
}

GPtrArray *
orbat_library_list_used (const OrbatCampaign *campaign, const OrbatForce *force)
{
  GPtrArray *profiles = g_ptr_array_new ();

  add_used (profiles, force);
  for (guint i = 0; *force->nation != '\0' && i < campaign->forces->len; i++) {
    const OrbatForce *other = campaign->forces->pdata[i];

    if (other->id != force->id && orbat_same_nation (other->nation, force->nation))
      add_used (profiles, other);
  }
  return profiles;
}

GPtrArray *
orbat_library_list_profiles (const OrbatCampaign *campaign, const OrbatForce *force)
{
  GPtrArray *profiles = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_profile_unref);
  GPtrArray *own = orbat_library_get_force_list (campaign, force)->entries;
  GPtrArray *craft = orbat_library_find_list (ORBAT_CRAFT_LIST)->entries;

  for (guint i = 0; i < own->len; i++)
    add_profile (profiles, own->pdata[i]);
  for (guint i = 0; i < force->units->len; i++)
    add_profile (profiles, ((const OrbatUnit *) force->units->pdata[i])->profile);
  for (guint i = 0; i < force->fallen->len; i++)
    add_profile (profiles, ((const OrbatUnit *) force->fallen->pdata[i])->profile);
  for (guint i = 0; campaign->settings[ORBAT_SETTING_AMPHIBIOUS] && i < craft->len; i++)
    add_profile (profiles, craft->pdata[i]);
  return profiles;
}

gboolean
orbat_library_is_built_in (const char *id)
{
  return find_built_in (id) >= 0;
}

gboolean
orbat_library_is_own (const char *id)
{
  return orbat_list_folder_find (get_files (), id) != NULL;
}

/* With an @id, only the problem of the file that is named after it. */
static GStrv
dup_problems (const char *id)
{
  g_autoptr (GStrvBuilder) problems = g_strv_builder_new ();
  g_autofree char *name = id ? g_strconcat (G_DIR_SEPARATOR_S, id, ".xml", NULL) : g_strdup ("");

  for (guint i = 0; i < get_files ()->len; i++) {
    const OrbatListFile *file = files->pdata[i];

    if (file->problem != NULL && g_str_has_suffix (file->path, name))
      g_strv_builder_add (problems, file->problem);
  }
  return g_strv_builder_end (problems);
}

GStrv
orbat_library_dup_problems (void)
{
  return dup_problems (NULL);
}

static char *
invent_id (const char *name)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  g_autoptr (GString) stem = g_string_new ("own");

  for (const char *p = ascii; *p != '\0' && stem->len < MAX_ID_STEM; p++) {
    if (!g_ascii_isalnum (*p))
      continue;
    if (p == ascii || !g_ascii_isalnum (p[-1]))
      g_string_append_c (stem, '-');
    g_string_append_c (stem, g_ascii_tolower (*p));
  }

  for (int copy = 1;; copy++) {
    g_autofree char *id =
      copy == 1 ? g_strdup (stem->str) : g_strdup_printf ("%s-%d", stem->str, copy);

    if (!orbat_library_is_own (id))
      return g_steal_pointer (&id);
  }
}

OrbatArmyList *
orbat_library_start_list (const char *name, GError **error)
{
  GPtrArray *chart = orbat_library_find_list (ORBAT_DEFAULT_LIST)->weapons;
  g_autofree char *id = invent_id (name);
  g_autoptr (OrbatArmyList) list = orbat_army_list_new (id, "", "");

  for (guint i = 0; i < chart->len; i++)
    orbat_army_list_chart_weapon (list, chart->pdata[i]);
  return orbat_army_list_with_title (list, name, "", error);
}

gboolean
orbat_library_save (const OrbatArmyList *list, GError **error)
{
  /* It may be one that the refresh lets go of. */
  g_autoptr (OrbatArmyList) held = orbat_army_list_ref (list);

  orbat_library_refresh ();
  return orbat_list_folder_save (files, held, error);
}

gboolean
orbat_library_remove (const char *id, GError **error)
{
  g_autofree char *held = g_strdup (id);
  gboolean removed;

  orbat_library_refresh ();
  removed = orbat_list_folder_remove (files, held, error);
  orbat_library_refresh ();
  return removed;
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
  const char *wanted = list_name != NULL && *list_name ? list_name : ORBAT_DEFAULT_LIST;
  const OrbatArmyList *list = orbat_library_find_list (wanted);
  g_auto (GStrv) problems = dup_problems (wanted);
  const OrbatProfile *profile;

  /* The built-in prices must not silently take the place of the organiser's corrections. */
  if (*problems != NULL && !orbat_library_is_own (wanted)) {
    orbat_fail (error, ORBAT_ERROR_INVALID, "%s", *problems);
    return NULL;
  }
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
    .get_scenarios = orbat_stock_scenarios_get,
  };

  return &library;
}
