/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window keeps up with a hasty organiser, and with a file that changes beneath it. */

#include <glib/gstdio.h>

#include "tests/ui/support/hall.h"

static gboolean
has_passed (gpointer deadline)
{
  return g_get_monotonic_time () > *(gint64 *) deadline;
}

static void
wait_ms (int milliseconds)
{
  gint64 deadline = g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND;

  drive_wait (has_passed, &deadline);
}

static void
test_undo_held_down (void)
{
  OrbatWindow *window = hall_open_new ();

  for (int i = 0; i < 12; i++)
    drive_apply (orbat_window_get_session (window), "{'do': 'add-force', 'force': 'Force %d'}", i);
  for (int i = 0; i < 12; i++) {
    gtk_widget_activate_action (GTK_WIDGET (window), "win.undo", NULL);
    wait_ms (10);
  }
  wait_ms (600);
  g_assert_cmpuint (hall_campaign (window)->forces->len, ==, 0);
  drive_assert_shows (window, "Undone: Force 0 joined");
  hall_close (window);
}

static void
test_older_copy_under_history (gconstpointer last_page)
{
  OrbatWindow *window = hall_open_new ();
  OrbatDocument *document = orbat_session_get_document (orbat_window_get_session (window));
  g_autofree char *older = drive_scratch_path ("older.orbat");
  int red = hall_add_force (window, "Red");
  GtkWidget *page;

  g_assert_true (orbat_document_save_copy (document, older, NULL));
  hall_fight (window, red, hall_add_force (window, "Blue"), 3);
  page = hall_go (window, "History");
  drive_assert_shows (page, "Red beat Blue");
  hall_go (window, last_page);

  g_assert_cmpint (g_rename (older, orbat_document_get_path (document)), ==, 0);
  g_assert_true (orbat_document_refresh (document, NULL));
  drive_settle ();
  gtk_window_destroy (drive_get_dialog (window));

  /* Other entries now take the numbers of those that were lost. */
  hall_add_force (window, "Green");
  hall_go (window, "History");
  drive_assert_shows (page, "Red joined");
  drive_assert_shows (page, "Green joined");
  drive_assert_hides (page, "Blue");
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/haste/undo-held-down", test_undo_held_down);
  g_test_add_data_func ("/haste/older-copy/history-shown", "History",
                        test_older_copy_under_history);
  g_test_add_data_func ("/haste/older-copy/history-hidden", "Overview",
                        test_older_copy_under_history);
  return g_test_run ();
}
