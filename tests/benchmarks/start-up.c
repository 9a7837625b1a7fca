/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/benchmarks/campaigns.h"
#include "tests/benchmarks/figures.h"

/* Usage: start-up EMPTY-WINDOW ORBAT-WINDOW */

#define ROUNDS 7
#define MOST_TIMES 2
#define MOST_MEBIBYTES 30

typedef struct {
  double elapsed;
  double processor;
  double memory;
} Start;

static void
measure (const char *program, const char *path, Start *best)
{
  const char *argv[] = { program, path, NULL };
  gint64 began = g_get_monotonic_time ();
  g_autoptr (GError) error = NULL;
  g_autofree char *output = NULL;
  g_auto (GStrv) fields = NULL;

  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output, NULL, NULL,
                &error);
  g_assert_no_error (error);
  fields = g_strsplit (output, " ", -1);
  g_assert_cmpuint (g_strv_length (fields), ==, 3);

  best->elapsed = MIN (best->elapsed, (g_ascii_strtod (fields[0], NULL) - (double) began) / 1000);
  best->processor = MIN (best->processor, g_ascii_strtod (fields[1], NULL) / 1000);
  best->memory = MIN (best->memory, g_ascii_strtod (fields[2], NULL) / 1024);
}

static void
print_start (const char *name, const Start *start)
{
  g_print ("%-28s %6.0f ms elapsed %6.0f ms of processor %6.1f MiB\n", name, start->elapsed,
           start->processor, start->memory);
}

static void
compare (const Start *start, const Start *empty)
{
  figures_compare ("  First paint, elapsed", start->elapsed / empty->elapsed, "times", MOST_TIMES);
  figures_compare ("  First paint, processor time", start->processor / empty->processor, "times",
                   MOST_TIMES);
  figures_compare ("  Memory above the empty window's", start->memory - empty->memory, "MiB",
                   MOST_MEBIBYTES);
}

int
main (int argc, char **argv)
{
  g_autoptr (Desk) usual = campaigns_lay_out (1);
  Start empty = { G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE };
  Start orbat = empty;

  g_assert_cmpint (argc, ==, 3);
  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  for (int round = 0; round < ROUNDS; round++) {
    measure (argv[1], NULL, &empty);
    measure (argv[2], usual->path, &orbat);
  }

  g_print ("From launch to first paint, the best of %d:\n", ROUNDS);
  print_start ("An empty window", &empty);
  print_start ("The usual campaign", &orbat);
  compare (&orbat, &empty);
  return 0;
}
