/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What keeps long pages quick: rows built when they are in sight, and text that is shaped once. */

#include "tests/ui/support/drive.h"
#include "ui/widgets/in-sight.h"
#include "ui/widgets/text-layout.h"

#define N_ROWS 200
#define ROW_HEIGHT 50

static void
fill_cb (GtkWidget *row, gpointer built)
{
  ++*(int *) built;
  gtk_widget_set_size_request (row, -1, ROW_HEIGHT);
}

static void
test_rows (void)
{
  int built[N_ROWS] = { 0 };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, NULL);
  GtkWindow *window;

  for (int i = 0; i < N_ROWS; i++) {
    gtk_box_append (GTK_BOX (box), adw_bin_new ());
    orbat_fill_in_sight (gtk_widget_get_last_child (box), ROW_HEIGHT, fill_cb, &built[i]);
  }
  window = drive_show (scroller);
  for (int i = 0; i < gtk_widget_get_height (scroller) / ROW_HEIGHT; i++)
    g_assert_cmpint (built[i], ==, 1);
  g_assert_cmpint (built[N_ROWS - 1], ==, 0);

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                            N_ROWS * ROW_HEIGHT);
  drive_settle ();
  g_assert_cmpint (built[0], ==, 1);
  g_assert_cmpint (built[N_ROWS - 1], ==, 1);
  g_assert_cmpint (built[N_ROWS / 2], ==, 0);
  gtk_window_destroy (window);
}

static int
get_natural (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int natural;

  gtk_widget_measure (widget, orientation, for_size, NULL, &natural, NULL, NULL);
  return natural;
}

static void
test_labels_measure_as_gtk_does (void)
{
  static const char *const texts[] = { "Rifle squad", "Two\nlines", "",
                                       "The 1st Marlow Rifles held the bridge until dusk" };
  g_autoptr (GtkWidget) plain = g_object_ref_sink (
    g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  g_autoptr (GtkWidget) ours = g_object_ref_sink (
    g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));

  orbat_text_layout_use (ours);
  g_assert_true (ORBAT_IS_TEXT_LAYOUT (gtk_widget_get_layout_manager (ours)));
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    gtk_label_set_text (GTK_LABEL (plain), texts[i]);
    gtk_label_set_text (GTK_LABEL (ours), texts[i]);
    g_assert_cmpint (get_natural (ours, GTK_ORIENTATION_HORIZONTAL, -1), ==,
                     get_natural (plain, GTK_ORIENTATION_HORIZONTAL, -1));
    for (int width = 40; width < 500; width += 23)
      g_assert_cmpint (get_natural (ours, GTK_ORIENTATION_VERTICAL, width), ==,
                       get_natural (plain, GTK_ORIENTATION_VERTICAL, width));
  }
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/long-pages/rows", test_rows);
  g_test_add_func ("/long-pages/labels-measure-as-gtk-does", test_labels_measure_as_gtk_does);
  return g_test_run ();
}
