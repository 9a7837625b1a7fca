/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/benchmarks/campaigns.h"

#include <glib/gstdio.h>

#include "tests/support/season.h"

static OrbatDocument *
play (int times, const char *path)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (Desk) desk = desk_new ();

  orbat_document_set_scratch (desk->document);
  season_play (random, desk->document, 20 * times, 200 * times);
  g_remove (path);
  g_assert_true (orbat_document_save_copy (desk->document, path, NULL));
  return orbat_document_open_read_only (path, NULL);
}

Desk *
campaigns_open (int times)
{
  g_autofree char *path = g_strdup_printf ("season-times-%d.orbat", times);
  Desk *desk = desk_new_bare ();
  g_autoptr (OrbatDocument) kept = orbat_document_open_read_only (path, NULL);

  if (!kept || !orbat_document_check (kept, NULL)) {
    g_clear_object (&kept);
    kept = play (times, path);
  }
  g_assert_true (orbat_document_save_copy (kept, desk->path, NULL));
  desk_reopen (desk);
  return desk;
}

Desk *
campaigns_lay_out (int times)
{
  Desk *desk = times > 0 ? campaigns_open (times) : desk_new_bare ();

  if (times == 0)
    desk->document = orbat_document_create_demo (desk->path, &desk->error);
  g_assert_no_error (desk->error);
  desk_close (desk);
  return desk;
}
