/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/benchmarks/figures.h"

#include <time.h>

double
figures_get_time (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

void
figures_compare (const char *name, double value, const char *unit, double target)
{
  g_print ("%-46s %8.2f %-5s (at most %g)%s\n", name, value, unit, target,
           value > target ? "  OVER" : "");
}
