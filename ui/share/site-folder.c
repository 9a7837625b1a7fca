/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/share/site-folder.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-write.h"
#include "ui/widgets/paths.h"

#define KEY "Folder"

static char *
locate_list (void)
{
  return g_build_filename (g_get_user_state_dir (), "orbat", "sites.ini", NULL);
}

static GKeyFile *
load_list (void)
{
  g_autofree char *location = locate_list ();
  GKeyFile *list = g_key_file_new ();

  g_key_file_load_from_file (list, location, G_KEY_FILE_NONE, NULL);
  return list;
}

static char *
to_uri (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_get_uri (file);
}

/* The demo lies in a new place each time that it is tried. */
static char *
name_group (OrbatDocument *document)
{
  return orbat_document_is_scratch (document) ? g_strdup ("Demo")
                                              : to_uri (orbat_document_get_path (document));
}

static char *
propose (OrbatDocument *document)
{
  const char *path = orbat_document_get_path (document);
  g_autofree char *parent = orbat_document_is_scratch (document) ? orbat_get_documents_folder ()
                                                                 : g_path_get_dirname (path);
  g_autofree char *stem = g_filename_display_basename (path);
  g_autofree char *title = NULL;
  g_autofree char *name = NULL;

  if (g_str_has_suffix (stem, ".orbat"))
    *strrchr (stem, '.') = '\0';
  /* Translators: a folder's name. %s is the name of a campaign's file. */
  title = g_strdup_printf (_ ("%s Site"), stem);
  name = orbat_make_file_name (title, NULL);
  return g_build_filename (parent, name, NULL);
}

char *
orbat_site_folder_recall (OrbatDocument *document)
{
  g_autoptr (GKeyFile) list = load_list ();
  g_autofree char *group = name_group (document);
  g_autofree char *uri = g_key_file_get_string (list, group, KEY, NULL);
  char *folder = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;

  return folder != NULL ? folder : propose (document);
}

void
orbat_site_folder_remember (OrbatDocument *document, const char *folder)
{
  g_autoptr (GKeyFile) list = load_list ();
  g_autofree char *group = name_group (document);
  g_autofree char *uri = to_uri (folder);
  g_autofree char *location = locate_list ();
  g_autofree char *parent = g_path_get_dirname (location);

  g_key_file_set_string (list, group, KEY, uri);
  g_mkdir_with_parents (parent, 0700);
  g_key_file_save_to_file (list, location, NULL);
}
