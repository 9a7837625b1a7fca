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
#define PAGE_TARGET_KB 200
#define ONE_FILE_TARGET_MB 8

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

static double
measure_heaviest_force (const char *folder, GPtrArray *forces)
{
  double heaviest = 0;

  for (guint i = 0; i < forces->len; i++) {
    g_autofree char *name =
      g_strdup_printf ("force-%d.html", ((const OrbatForce *) forces->pdata[i])->id);

    heaviest = MAX (heaviest, measure_megabytes (folder, name));
  }
  return heaviest;
}

int
main (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (Desk) desk = desk_new ();
  double reading = G_MAXDOUBLE;
  double writing = G_MAXDOUBLE;
  double megabytes = 0;
  double page = 0;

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
    page = measure_heaviest_force (empty->folder, desk_campaign (desk)->forces);
  }

  g_print ("%d forces, %d battles and %d plans. Processor time, the best of %d:\n", FORCES, BATTLES,
           FORCES / 2, ROUNDS);
  figures_compare ("Read the history, on the main thread", reading, "ms", MAIN_THREAD_TARGET_MS);
  figures_compare ("Write the site, its PDFs and the one file", writing, "ms", TARGET_MS);
  figures_compare ("The heaviest force's page", page * 1000, "KB", PAGE_TARGET_KB);
  figures_compare ("The one file", megabytes, "MB", ONE_FILE_TARGET_MB);
  return 0;
}
