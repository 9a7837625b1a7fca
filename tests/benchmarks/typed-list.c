/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/import/roster/roster.h"
#include "tests/benchmarks/figures.h"

#include <string.h>

/* Reads a typed list as the preview does at each key, and then far longer texts. */

#define ROUNDS 5
#define TARGET_MS 20

static const char ten_lines[] = "1st Lt + 1 man (vet) 103\n"
                                "2x Reg inf sqd (10 men, NCO w/ SMG, LMG) - 123 each\n"
                                "Grenadiers, 8 men 80\n"
                                "  + 2 Panzerfausts 10\n"
                                "Support\n"
                                "3 inch mortar 50\n"
                                "PIAT team, Regular, 40 pts\n"
                                "Sherman 75mm @ 185pts\n"
                                "Panzer IV H 235\n"
                                "Sd.Kfz 251/1 89\n";

static double
time_reading (const char *part, gsize times, int rounds)
{
  g_autoptr (GString) text = g_string_new (NULL);
  double best = G_MAXDOUBLE;

  for (gsize i = 0; i < times; i++)
    g_string_append (text, part);
  for (int round = 0; round < rounds; round++) {
    double start = figures_get_time ();
    g_autoptr (OrbatRoster) roster = orbat_roster_read_text (text->str, NULL);

    g_assert_true (part != ten_lines || (roster != NULL && roster->units->len == 9 * times));
    best = MIN (best, figures_get_time () - start);
  }
  return best;
}

static double
time_junk (const char *piece, gsize line_length)
{
  g_autoptr (GString) line = g_string_new (NULL);

  while (line->len + strlen (piece) < line_length)
    g_string_append (line, piece);
  g_string_append_c (line, '\n');
  return time_reading (line->str, (gsize) ORBAT_MAX_ROSTER_TEXT / line->len, 1);
}

int
main (void)
{
  static const char *const junk[] = {
    "a, ", "1", "lorem ipsum ", "(", "Lt 50 ", "x", " ", "1 pts"
  };
  double first = time_reading (ten_lines, 4, 1);
  double usual = time_reading (ten_lines, 4, ROUNDS);
  double longer = time_reading (ten_lines, 16, ROUNDS);
  double longest = time_reading (ten_lines, 160, ROUNDS);
  double slowest = 0;

  for (guint i = 0; i < G_N_ELEMENTS (junk); i++) {
    double time = MAX (time_junk (junk[i], ORBAT_MAX_ROSTER_LINE), time_junk (junk[i], 120));

    slowest = MAX (slowest, time);
  }

  g_print ("Processor time. The first 40 lines take %.1f ms, 160 take %.0f, and 1,600 take %.0f.\n",
           first, longer, longest);
  figures_compare ("Read and match a list of 40 lines", usual, "ms", TARGET_MS);
  figures_compare ("Ten times as many lines, from 160", longest / longer, "times", 12);
  g_print ("The slowest 2 MiB of junk is read or refused in %.0f ms.\n", slowest);
  return 0;
}
