/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>

#include "core/output/sheets/book.h"
#include "core/output/site/site.h"
#include "core/store/backup.h"
#include "tests/benchmarks/campaigns.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/camera.h"

/* The same campaign with photographs and without. */

#define PHOTOGRAPHS 300
#define ROUNDS 15
#define TARGET_RATIO 1.2
#define ONE_FILE_TARGET_MB 8
#define MEGABYTE (1024.0 * 1024)

enum {
  OPENING,
  RECORDING,
  AS_A_COMMAND,
  N_TASKS
};

static void
add_photographs (Desk *desk)
{
  for (guint i = 0; i < PHOTOGRAPHS; i++) {
    g_autoptr (GBytes) shot = camera_shoot (1600, 1200, i);
    g_autoptr (OrbatImage) image = orbat_image_import (shot, NULL);
    const GPtrArray *battles = desk_campaign (desk)->battles;

    desk_do (desk, "'do': 'add-picture', 'hash': '%s', 'width': 1600, 'height': 1200, 'battle': %d",
             image->hash, ((const OrbatBattle *) battles->pdata[i % battles->len])->id);
  }
}

static void
time_round (Desk *desk, double *best)
{
  double start;
  double opened;
  double recorded;

  desk_close (desk);
  start = figures_get_time ();
  desk_reopen (desk);
  opened = figures_get_time ();
  orbat_document_set_scratch (desk->document);
  desk_do (desk, "'do': 'battle', 'winner': 1, 'forces': [{'force': %d}, {'force': %d}]",
           ((const OrbatForce *) desk_campaign (desk)->forces->pdata[0])->id,
           ((const OrbatForce *) desk_campaign (desk)->forces->pdata[1])->id);
  recorded = figures_get_time ();
  g_assert_true (orbat_back_up (desk->path, ORBAT_BACKUP_LATEST, NULL));

  best[OPENING] = MIN (best[OPENING], opened - start);
  best[RECORDING] = MIN (best[RECORDING], recorded - opened);
  best[AS_A_COMMAND] = MIN (best[AS_A_COMMAND], figures_get_time () - start);
}

static double
weigh (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  GStatBuf status;
  double sum = 0;

  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    g_autofree char *inner = g_build_filename (path, name, NULL);

    sum += weigh (inner);
  }
  return dir || g_stat (path, &status) != 0 ? sum : (double) status.st_size / MEGABYTE;
}

static void
measure_telling (Desk *desk)
{
  g_autofree char *file = g_build_filename (desk->folder, ORBAT_SITE_ONE_FILE, NULL);
  g_autofree char *pdf = g_build_filename (desk->folder, "book.pdf", NULL);
  g_autoptr (OrbatSite) site = orbat_site_new (desk->document, NULL);
  g_autoptr (OrbatSheet) book = NULL;
  g_autofree char *notice = NULL;
  double start = figures_get_time ();
  double built;

  g_assert_true (orbat_site_write_one_file (site, file, NULL));
  notice = orbat_site_dup_notice (site);
  g_print ("The single file took %.0f ms. %s\n", figures_get_time () - start, notice ? notice : "");
  figures_compare ("The single file", weigh (file) * MEGABYTE / 1e6, "MB", ONE_FILE_TARGET_MB);

  start = figures_get_time ();
  book = orbat_sheet_new_book (desk->document, NULL);
  built = figures_get_time ();
  g_assert_true (orbat_sheet_write_pdf (book, ORBAT_PAPER_A4, pdf, NULL));
  g_print ("The book, of %.0f MB, took %.0f ms on the main thread and %.0f ms off it.\n",
           weigh (pdf), built - start, figures_get_time () - built);
}

int
main (void)
{
  const char *const names[] = { "Open", "Record a battle", "Open, record and back up" };
  g_autoptr (Desk) plain = campaigns_open (1);
  g_autoptr (Desk) full = campaigns_open (1);
  g_autofree char *plain_backups = g_build_filename (plain->folder, "backups", NULL);
  g_autofree char *full_backups = g_build_filename (full->folder, "backups", NULL);
  double without[N_TASKS] = { G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE };
  double with[N_TASKS] = { G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE };

  add_photographs (full);
  for (int round = 0; round < ROUNDS; round++) {
    g_setenv ("ORBAT_BACKUP_DIR", plain_backups, TRUE);
    time_round (plain, without);
    g_setenv ("ORBAT_BACKUP_DIR", full_backups, TRUE);
    time_round (full, with);
  }

  g_print ("200 battles, with %d photographs (%.0f MB) and without (%.1f MB). Processor time, the "
           "best of %d:\n",
           PHOTOGRAPHS, weigh (full->path), weigh (plain->path), ROUNDS);
  for (int task = 0; task < N_TASKS; task++) {
    g_autofree char *name =
      g_strdup_printf ("%s: %.2f ms to %.2f", names[task], with[task], without[task]);

    figures_compare (name, with[task] / without[task], "times", TARGET_RATIO);
  }
  figures_compare ("Three backups, with the photographs", weigh (full_backups), "MB",
                   weigh (full->path) + TARGET_RATIO * weigh (plain_backups));
  measure_telling (full);
  return 0;
}
