/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/import/catalogue/catalogue.h"
#include "tests/benchmarks/figures.h"

#include <sys/resource.h>

/* Converts a real catalogue in a process of its own, in turns with xmllint reading the same file.
 */

#define ROUNDS 7

static double
get_children_time (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return 1e3 * (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         1e-3 * (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

static double
time_program (const char *program, const char *flag, const char *path)
{
  const char *argv[] = { program, flag, path, NULL };
  double start = get_children_time ();
  int status = 1;

  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status,
                NULL);
  g_assert_cmpint (status, ==, 0);
  return get_children_time () - start;
}

int
main (int argc, char **argv)
{
  const char *samples = g_getenv ("ORBAT_SAMPLES");
  double reading = G_MAXDOUBLE;
  double converting = G_MAXDOUBLE;
  g_autofree char *path = NULL;
  struct rusage usage;

  if (argc == 3) {
    g_autoptr (OrbatCatalogue) list =
      orbat_catalogue_convert (argv[2], NULL, NULL, NULL, NULL, NULL);

    return list == NULL;
  }
  if (!samples) {
    g_print ("Skipped: ORBAT_SAMPLES is not set.\n");
    return 0;
  }

  path = g_build_filename (samples, "catalogues", "2e", "BA2 - Armies of Germany.cat", NULL);
  for (int round = 0; round < ROUNDS; round++) {
    double read = time_program ("xmllint", "--noout", path);
    double converted = time_program (argv[0], "--convert", path);

    reading = MIN (reading, read);
    converting = MIN (converting, converted);
  }

  getrusage (RUSAGE_CHILDREN, &usage);
  g_print ("Processor time, the best of %d: xmllint %.0f ms, Orbat %.0f ms\n", ROUNDS, reading,
           converting);
  figures_compare ("Convert the German catalogue", converting / reading, "times", 5);
  figures_compare ("Peak memory", (double) usage.ru_maxrss / 1024, "MiB", 100);
  return 0;
}
