/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/window/welcome/demo.h"

#include <glib/gstdio.h>

#include "core/store/map-demo.h"

#define SCRATCH_FOLDER "orbat-scratch-folder"

static void
discard_folder (gpointer data)
{
  g_autofree char *folder = data;
  GDir *dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir && (name = g_dir_read_name (dir))) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    g_remove (path);
  }
  g_clear_pointer (&dir, g_dir_close);
  g_rmdir (folder);
}

OrbatDocument *
orbat_demo_open_scratch (gboolean with_map, GError **error)
{
  char *folder = g_dir_make_tmp ("orbat-demo-XXXXXX", error);
  g_autofree char *path = NULL;
  OrbatDocument *document;

  if (!folder)
    return NULL;

  path = g_build_filename (folder, "demo.orbat", NULL);
  document = with_map ? orbat_document_create_map_demo (path, error)
                      : orbat_document_create_demo (path, error);
  if (!document) {
    discard_folder (folder);
    return NULL;
  }

  orbat_document_set_scratch (document);
  g_object_set_data_full (G_OBJECT (document), SCRATCH_FOLDER, folder, discard_folder);
  return document;
}
