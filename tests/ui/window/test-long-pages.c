/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What keeps long pages quick: rows built when they are in sight, and text that is shaped once. */

#include "tests/ui/support/drive.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/text-layout.h"

#define N_ROWS 200
#define ROW_HEIGHT 50

typedef struct {
  int values[N_ROWS];
  int built[N_ROWS];
} Table;

static char *
dup_key (gpointer table, guint index)
{
  return g_strdup_printf ("%d", ((Table *) table)->values[index]);
}

static GtkWidget *
create (gpointer table, guint index)
{
  ((Table *) table)->built[index]++;
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "height-request", ROW_HEIGHT, NULL);
}

static void
painted_cb (gboolean *painted)
{
  *painted = TRUE;
}

/* Not drive_settle(), which builds every row. */
static void
wait_for_paint (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gboolean painted = FALSE;

  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (painted_cb), &painted);
  gtk_widget_queue_draw (widget);
  while (!painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (clock, &painted);
}

static void
test_rows (void)
{
  static const OrbatRows rows = { dup_key, create, ROW_HEIGHT };
  Table table = { 0 };
  GtkListBox *list = GTK_LIST_BOX (gtk_list_box_new ());
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, NULL);
  GtkWindow *window = drive_show (scroller);

  orbat_rows_show (list, 0, N_ROWS, &rows, &table);
  wait_for_paint (scroller);
  for (int i = 0; i < gtk_widget_get_height (scroller) / ROW_HEIGHT; i++)
    g_assert_cmpint (table.built[i], ==, 1);
  g_assert_cmpint (table.built[N_ROWS - 1], ==, 0);

  table.values[1]++;
  orbat_rows_show (list, 0, N_ROWS, &rows, &table);
  wait_for_paint (scroller);
  g_assert_cmpint (table.built[0], ==, 1);
  g_assert_cmpint (table.built[1], ==, 2);

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                            N_ROWS * ROW_HEIGHT);
  wait_for_paint (scroller);
  g_assert_cmpint (table.built[N_ROWS - 1], ==, 1);
  g_assert_cmpint (table.built[N_ROWS / 2], ==, 0);

  orbat_rows_show (list, 0, 1, &rows, &table);
  g_assert_null (gtk_list_box_get_row_at_index (list, 1));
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
