/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/window/welcome/recent.h"

#define MOST_RECENT 6

static void
recent_free (gpointer data)
{
  OrbatRecent *self = data;

  g_free (self->path);
  g_free (self->name);
  g_free (self);
}

static OrbatRecent *
recent_new (const char *path, const char *name)
{
  OrbatRecent *self = g_new (OrbatRecent, 1);

  self->path = g_strdup (path);
  self->name = g_strdup (name);
  return self;
}

static char *
locate_list (void)
{
  return g_build_filename (g_get_user_state_dir (), "orbat", "recent.ini", NULL);
}

GPtrArray *
orbat_recent_list (void)
{
  g_autofree char *location = locate_list ();
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (GStrv) uris = NULL;
  GPtrArray *list = g_ptr_array_new_with_free_func (recent_free);

  if (!g_key_file_load_from_file (file, location, G_KEY_FILE_NONE, NULL))
    return list;

  uris = g_key_file_get_groups (file, NULL);
  for (guint i = 0; uris[i]; i++) {
    g_autofree char *path = g_filename_from_uri (uris[i], NULL, NULL);
    g_autofree char *name = g_key_file_get_string (file, uris[i], "Name", NULL);

    if (path && name)
      g_ptr_array_add (list, recent_new (path, name));
  }
  return list;
}

static void
save (GPtrArray *list)
{
  g_autofree char *location = locate_list ();
  g_autofree char *folder = g_path_get_dirname (location);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  for (guint i = 0; i < MIN (list->len, MOST_RECENT); i++) {
    const OrbatRecent *recent = list->pdata[i];
    g_autofree char *uri = g_filename_to_uri (recent->path, NULL, NULL);

    if (uri)
      g_key_file_set_string (file, uri, "Name", recent->name);
  }

  g_mkdir_with_parents (folder, 0700);
  g_key_file_save_to_file (file, location, NULL);
}

static void
remove_path (GPtrArray *list, const char *path)
{
  for (guint i = list->len; i > 0; i--)
    if (g_str_equal (((OrbatRecent *) list->pdata[i - 1])->path, path))
      g_ptr_array_remove_index (list, i - 1);
}

void
orbat_recent_note (const char *path, const char *name)
{
  g_autoptr (GPtrArray) list = orbat_recent_list ();
  const OrbatRecent *latest = list->len > 0 ? list->pdata[0] : NULL;

  if (latest && g_str_equal (latest->path, path) && g_str_equal (latest->name, name))
    return;

  remove_path (list, path);
  g_ptr_array_insert (list, 0, recent_new (path, name));
  save (list);
}

void
orbat_recent_forget (const char *path)
{
  g_autoptr (GPtrArray) list = orbat_recent_list ();

  remove_path (list, path);
  save (list);
}
