/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/lists/list-folder.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "core/base/error.h"
#include "core/base/file-read.h"
#include "core/base/file-write.h"

static char *
dup_folder_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "orbat", "lists", NULL);
}

static void
free_file (gpointer data)
{
  OrbatListFile *file = data;

  g_free (file->path);
  g_free (file->stamp);
  g_free (file->problem);
  g_clear_pointer (&file->list, orbat_army_list_unref);
  g_free (file);
}

static char *
dup_stamp (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info = g_file_query_info (
    file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE, 0, NULL, NULL);

  if (info == NULL)
    return g_strdup ("");
  return g_strdup_printf ("%s %" G_GOFFSET_FORMAT, g_file_info_get_etag (info),
                          g_file_info_get_size (info));
}

static OrbatListFile *
file_new (const char *path)
{
  OrbatListFile *file = g_new0 (OrbatListFile, 1);

  file->path = g_strdup (path);
  file->stamp = dup_stamp (path);
  return file;
}

static OrbatArmyList *
read_unless_known (const OrbatListFile *file, GPtrArray *known, GError **error)
{
  g_autoptr (GBytes) xml = NULL;

  for (guint i = 0; known != NULL && i < known->len; i++) {
    const OrbatListFile *old = known->pdata[i];

    if (old->list && g_str_equal (old->path, file->path) && g_str_equal (old->stamp, file->stamp))
      return orbat_army_list_ref (old->list);
  }
  xml = orbat_source_load (file->path, error);
  return xml != NULL ? orbat_army_list_read (xml, error) : NULL;
}

static void
add_file (GPtrArray *files, const char *path, GPtrArray *known)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GError) error = NULL;
  OrbatListFile *file = file_new (path);
  g_autoptr (OrbatArmyList) list = read_unless_known (file, known, &error);

  if (list != NULL && orbat_list_folder_find (files, list->id) != NULL)
    orbat_fail (&error, ORBAT_ERROR_INVALID, _ ("Another list in the folder has the id “%s”."),
                list->id);
  if (error != NULL)
    /* Translators: a file, then a sentence that gives the reason. */
    file->problem = g_strdup_printf (_ ("Could not read “%s”. %s"), name, error->message);
  else
    file->list = g_steal_pointer (&list);
  g_ptr_array_add (files, file);
}

/* Shorter names first, so that a list comes before a copy that was made of it. */
static int
compare_names (gconstpointer a, gconstpointer b)
{
  const char *first = *(const char *const *) a;
  const char *second = *(const char *const *) b;
  int longer = (int) strlen (first) - (int) strlen (second);

  return longer != 0 ? longer : strcmp (first, second);
}

GPtrArray *
orbat_list_folder_scan (GPtrArray *known)
{
  g_autofree char *folder = dup_folder_path ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *files = g_ptr_array_new_with_free_func (free_file);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *lower = g_ascii_strdown (name, -1);

    if (*name != '.' && g_str_has_suffix (lower, ".xml"))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  }
  g_ptr_array_sort (paths, compare_names);
  for (guint i = 0; i < paths->len; i++)
    add_file (files, paths->pdata[i], known);
  return files;
}

OrbatListFile *
orbat_list_folder_find (GPtrArray *files, const char *id)
{
  for (guint i = 0; i < files->len; i++) {
    OrbatListFile *file = files->pdata[i];

    if (file->list != NULL && g_str_equal (file->list->id, id))
      return file;
  }
  return NULL;
}

/* A file that cannot be read may be someone's work in progress, so it is never written over. */
static char *
find_free_path (const char *folder, const char *id)
{
  for (int copy = 1;; copy++) {
    g_autofree char *extension = copy == 1 ? g_strdup ("xml") : g_strdup_printf ("%d.xml", copy);
    g_autofree char *name = orbat_make_file_name (id, extension);
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (!g_file_test (path, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&path);
  }
}

static gboolean
fail_on (const char *path, int cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  return orbat_fail (error, ORBAT_ERROR_IO, _ ("Could not change “%s”: %s."), name,
                     g_strerror (cause));
}

gboolean
orbat_list_folder_save (GPtrArray *files, const OrbatArmyList *list, GError **error)
{
  OrbatListFile *old = orbat_list_folder_find (files, list->id);
  g_autofree char *folder = dup_folder_path ();
  g_autofree char *path = old ? g_strdup (old->path) : find_free_path (folder, list->id);
  g_autoptr (GBytes) xml = orbat_army_list_write (list);
  OrbatListFile *file;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return fail_on (folder, errno, error);
  if (!orbat_write_output (path, g_bytes_get_data (xml, NULL), g_bytes_get_size (xml), error))
    return FALSE;

  file = file_new (path);
  file->list = orbat_army_list_ref (list);
  g_ptr_array_remove (files, old);
  g_ptr_array_add (files, file);
  return TRUE;
}

gboolean
orbat_list_folder_remove (GPtrArray *files, const char *id, GError **error)
{
  const OrbatListFile *file = orbat_list_folder_find (files, id);

  return file == NULL || g_remove (file->path) == 0 || fail_on (file->path, errno, error);
}
