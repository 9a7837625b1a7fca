/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>

#include "core/store/backup.h"
#include "tests/benchmarks/campaigns.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/camera.h"

/* The same campaign with photographs and without. */

#define PHOTOGRAPHS 300
#define ROUNDS 15
#define TARGET_RATIO 1.2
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
  return 0;
}
