/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is switched off leaves a force's page and dialogs, even while the page is on show. */

#include "tests/support/switches.h"
#include "tests/ui/force/club.h"
#include "ui/force/page/force-page.h"

static void
add_labels (GString *all, gpointer root)
{
  g_autofree char *text = drive_read (root);

  g_string_append_printf (all, "%s\n", text);
}

static char *
read_everything (Club *club)
{
  static const char *const buttons[] = { "*Muster…", "Adjust…", "More Men…", "Edit…", "Rearm*…" };
  GString *all = g_string_new (NULL);

  drive_settle ();
  add_labels (all, club->page);
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++) {
    GtkWidget *button = drive_try_find (club->page, buttons[i]);
    GtkWindow *dialog;

    if (!button || !gtk_widget_is_sensitive (button))
      continue;
    dialog = club_open (club, buttons[i]);
    add_labels (all, dialog);
    gtk_window_destroy (dialog);
    drive_settle ();
  }
  return g_string_free (all, FALSE);
}

static void
test_each_vanishes (Club *club, gconstpointer data)
{
  int unit = club_add_squad (club, "Able", 8);

  club_earn (club, unit, 12);
  club_bury (club, unit, 2);
  drive_apply (club->session, "{'do': 'buy-skill', 'force': %d, 'unit': %d}", club->force, unit);
  drive_apply (club->session, "{'do': 'add-scar', 'force': %d, 'unit': %d, 'scar': 'Shaken'}",
               club->force, unit);
  drive_apply (club->session, "{'do': 'remove-unit', 'force': %d, 'unit': %d}", club->force,
               club_add_squad (club, "Baker", 5));
  orbat_force_page_show_unit (ORBAT_FORCE_PAGE (club->page), unit);

  /* A force's page never has missions. */
  for (guint i = 1; i < G_N_ELEMENTS (switches); i++) {
    g_autofree char *before = read_everything (club);
    g_autofree char *after = NULL;

    g_assert_true (switch_is_mentioned (&switches[i], before));
    drive_apply (club->session, "{'do': 'set', 'setting': '%s', 'value': 'off'}",
                 switches[i].setting);
    after = read_everything (club);
    switch_assert_unmentioned (&switches[i], after);
    orbat_session_undo (club->session);
  }
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  club_add_test ("/force/switches/each-vanishes", test_each_vanishes);
  return g_test_run ();
}
