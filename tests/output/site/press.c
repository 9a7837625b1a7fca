/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/output/site/press.h"

Desk *
press_new_club (void)
{
  Desk *desk = desk_new_with_forces ();

  desk_do (desk, "'id': 30, 'dice': {'territory': [5]}, " RED_WINS (
                   ", 'lost': 4, 'deeds': {'shot': 2}, 'dice': {'survival': [6, 2, 1, 6]}"));
  desk_do (desk, "'do': 'plan-battle', 'id': 40, 'points': 500, 'scenario': 'Top Secret', "
                 "'forces': [{'force': 'Red', 'units': ['Rifles'], 'dice': {'mission': [1, 2]}}, "
                 "{'force': 'Blue', 'units': ['Tommies'], 'dice': {'mission': [3, 4]}}]");
  return desk;
}

void
press_add_awkward_force (Desk *desk)
{
  desk_do (desk, "'do': 'rename-campaign', 'name': '" AWKWARD_JSON "'");
  desk_do (desk,
           "'do': 'add-force', 'id': 50, 'force': '" AWKWARD_JSON "', 'player': '" AWKWARD_JSON
           "', 'nation': '" AWKWARD_JSON "', 'alliance': '" AWKWARD_JSON "'");
  desk_do (desk, "'do': 'add-unit', 'id': 51, 'force': 50, 'unit': '" AWKWARD_JSON
                 "', 'list': 'generic-2e', 'type': 'Rifle squad'");
  desk_do (desk, "'do': 'note', 'force': 50, 'text': '" AWKWARD_JSON "\\n%0300d'", 0);
  desk_do (desk, "'do': 'battle', 'id': 52, 'winner': 1, 'scenario': '" AWKWARD_JSON "', "
                 "'forces': [{'force': 50, 'units': [{'unit': 51}]}, {'force': 'Blue'}]");
  desk_do (desk, "'do': 'plan-battle', 'id': 53, 'scenario': '" AWKWARD_JSON "', "
                 "'forces': [{'force': 50}, {'force': 'Blue'}]");
}

char *
press_path (const char *name)
{
  return g_build_filename (scratch_get_folder (), "Our site", name, NULL);
}

gboolean
press_try (Desk *desk, OrbatProgressFunc progress, gpointer data, GError **error)
{
  g_autoptr (OrbatSite) site = orbat_site_new (desk->document, NULL);
  g_autofree char *folder = press_path ("");

  return orbat_site_publish (site, folder, ORBAT_PAPER_A4, progress, data, NULL, error);
}

void
press_publish (Desk *desk)
{
  g_autoptr (GError) error = NULL;

  press_try (desk, NULL, NULL, &error);
  g_assert_no_error (error);
}

char *
press_read (const char *name)
{
  g_autofree char *path = press_path (name);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

void
press_write (const char *name, const char *text)
{
  g_autofree char *folder = press_path ("");
  g_autofree char *path = press_path (name);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GPtrArray *
press_list (void)
{
  g_autofree char *folder = press_path ("");
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while ((name = g_dir_read_name (dir)) != NULL)
    g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  return names;
}
