/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/scratch.h"

#include <glib/gstdio.h>

static char *folder;

void
scratch_remove (const char *path)
{
  if (!g_file_test (path, G_FILE_TEST_IS_SYMLINK)) {
    g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
    const char *name;

    while (dir && (name = g_dir_read_name (dir))) {
      g_autofree char *child = g_build_filename (path, name, NULL);

      scratch_remove (child);
    }
  }
  g_remove (path);
}

static void
remove_folder_cb (gpointer data)
{
  scratch_remove (folder);
  g_clear_pointer (&folder, g_free);
}

const char *
scratch_get_folder (void)
{
  if (folder == NULL) {
    folder = g_dir_make_tmp ("orbat-test-XXXXXX", NULL);
    g_assert_nonnull (folder);
    g_test_queue_destroy (remove_folder_cb, NULL);
  }
  return folder;
}
