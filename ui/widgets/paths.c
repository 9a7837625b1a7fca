/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/paths.h"

char *
orbat_get_documents_folder (void)
{
  const char *documents = g_get_user_special_dir (G_USER_DIRECTORY_DOCUMENTS);
  g_autofree char *folder =
    documents ? g_strdup (documents) : g_build_filename (g_get_home_dir (), "Documents", NULL);

  return g_strdup (g_file_test (folder, G_FILE_TEST_IS_DIR) ? folder : g_get_home_dir ());
}

char *
orbat_path_describe (const char *path)
{
  const char *home = g_get_home_dir ();
  /* On Windows, where a tilde would mean nothing, no slash follows. */
  gboolean at_home = g_str_has_prefix (path, home) && path[strlen (home)] == '/';
  g_autofree char *short_path = at_home ? g_strconcat ("~", path + strlen (home), NULL) : NULL;

  return g_filename_display_name (at_home ? short_path : path);
}
