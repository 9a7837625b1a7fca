/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>

#include "core/output/site/site.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/desk.h"
#include "tests/support/season.h"

#define FORCES 20
#define BATTLES 200
#define ROUNDS 7
#define MAIN_THREAD_TARGET_MS 100
#define TARGET_MS 2000

static void
plan_week (Desk *desk)
{
  for (guint i = 0; i < FORCES; i += 2) {
    GPtrArray *forces = desk_campaign (desk)->forces;

    desk_do (desk, "'do': 'plan-battle', 'forces': [{'force': %d}, {'force': %d}]",
             ((const OrbatForce *) forces->pdata[i])->id,
             ((const OrbatForce *) forces->pdata[i + 1])->id);
  }
}

static double
measure_megabytes (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  GStatBuf status;

  g_assert_cmpint (g_stat (path, &status), ==, 0);
  return (double) status.st_size / 1e6;
}

int
main (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (Desk) desk = desk_new ();
  double reading = G_MAXDOUBLE;
  double writing = G_MAXDOUBLE;
  double megabytes = 0;

  orbat_document_seed_dice (desk->document, 1);
  season_play (random, desk->document, FORCES, BATTLES);
  plan_week (desk);

  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr (Desk) empty = desk_new_bare ();
    double start = figures_get_time ();
    g_autoptr (OrbatSite) site = orbat_site_new (desk->document, NULL);
    double middle = figures_get_time ();

    g_assert_true (
      orbat_site_publish (site, empty->folder, ORBAT_PAPER_A4, NULL, NULL, NULL, NULL));
    writing = MIN (writing, figures_get_time () - middle);
    reading = MIN (reading, middle - start);
    megabytes = measure_megabytes (empty->folder, ORBAT_SITE_ONE_FILE);
  }

  g_print ("%d forces, %d battles and %d plans. Processor time, the best of %d:\n", FORCES, BATTLES,
           FORCES / 2, ROUNDS);
  figures_compare ("Read the history, on the main thread", reading, "ms", MAIN_THREAD_TARGET_MS);
  figures_compare ("Write the site, its PDFs and the one file", writing, "ms", TARGET_MS);
  g_print ("%-46s %8.2f MB\n", "The one file", megabytes);
  return 0;
}
