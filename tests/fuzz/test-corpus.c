/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives each target its corpus: the seeds, and an input for each fault that fuzzing has found.
 * An input is accepted unless its name says “refused”, and is run in full if it says “thorough”. */

#include "core/base/file-read.h"
#include "tests/fuzz/club.h"
#include "tests/fuzz/targets.h"

static void
test_corpus (gconstpointer data)
{
  const FuzzTarget *target = data;
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "fuzz/corpus", target->name, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);
  const char *name;

  g_assert_nonnull (dir);
  target->run (nothing, FALSE);
  while ((name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autoptr (GBytes) input = orbat_source_load (path, NULL);
    gboolean refused = strstr (name, "refused") != NULL;

    g_test_message ("%s", name);
    if (target->run (input, g_test_thorough () || strstr (name, "thorough")) == refused)
      g_test_fail_printf ("%s was %s", name, refused ? "accepted" : "refused");
  }
}

int
main (int argc, char **argv)
{
  g_autofree char *source = NULL;
  int status;

  g_test_init (&argc, &argv, NULL);
  for (const FuzzTarget *target = fuzz_targets; target->name != NULL; target++) {
    g_autofree char *path = g_strconcat ("/corpus/", target->name, NULL);

    g_test_add_data_func (path, target, test_corpus);
  }

  source = g_test_build_filename (G_TEST_DIST, "fuzz", NULL);
  club_open (source);
  status = g_test_run ();
  club_close ();
  return status;
}
