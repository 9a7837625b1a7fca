/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/in-sight.h"

#include "ui/compat/accessible-names.h"
#include "ui/widgets/text-layout.h"

#define WATCH "orbat-sight-watch"

/* Filling asks for another layout, and GDK gives up after four in one frame. */
#define MOST_PASSES 2

/* So much is built ahead, that the keyboard always has somewhere to go. */
#define NEAR_PIXELS 400

typedef struct {
  OrbatFillFunc fill;
  gpointer data;
} Order;

typedef struct {
  int passes; /* Layouts so far in this frame. */
  guint idle;
} Watch;

static GHashTable *orders; /* From a widget to its Order. */

/* How far @widget lies outside what its scrolled window shows. */
static float
get_distance (GtkWidget *widget)
{
  GtkWidget *view = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  if (!view || !gtk_widget_compute_bounds (widget, view, &bounds))
    return 0;
  return MAX (0, MAX (bounds.origin.y - (float) gtk_widget_get_height (view),
                      -bounds.origin.y - bounds.size.height));
}

/* The waiting widgets within @reach of sight in @clock's window. */
static GPtrArray *
list_waiting (GdkFrameClock *clock, float reach)
{
  GPtrArray *widgets = g_ptr_array_new_with_free_func (g_object_unref);
  GHashTableIter iter;
  gpointer widget;

  g_hash_table_iter_init (&iter, orders);
  while (g_hash_table_iter_next (&iter, &widget, NULL))
    if (gtk_widget_get_mapped (widget) && gtk_widget_get_frame_clock (widget) == clock &&
        gtk_widget_get_width (widget) > 0 && get_distance (widget) <= reach)
      g_ptr_array_add (widgets, g_object_ref (widget));
  return widgets;
}

static void
fill_waiting (GdkFrameClock *clock)
{
  g_autoptr (GPtrArray) widgets = list_waiting (clock, 0);

  for (guint i = 0; i < widgets->len; i++)
    if (gtk_widget_get_mapped (widgets->pdata[i]))
      orbat_fill_now (widgets->pdata[i]);
}

static int
compare_distances (gconstpointer a, gconstpointer b)
{
  return (int) (get_distance (*(GtkWidget *const *) a) - get_distance (*(GtkWidget *const *) b));
}

/* One for each frame, since most of the cost comes when that frame lays it out. */
static gboolean
fill_nearest_cb (gpointer clock)
{
  Watch *watch = g_object_get_data (clock, WATCH);
  g_autoptr (GPtrArray) widgets = list_waiting (clock, NEAR_PIXELS);

  watch->idle = 0;
  g_ptr_array_sort (widgets, compare_distances);
  if (widgets->len > 0) {
    orbat_fill_now (widgets->pdata[0]);
    gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
  }
  return G_SOURCE_REMOVE;
}

static void
layout_cb (GdkFrameClock *clock, Watch *watch)
{
  if (watch->passes++ < MOST_PASSES)
    fill_waiting (clock);
}

static void
after_paint_cb (GdkFrameClock *clock, Watch *watch)
{
  if (watch->passes > 0 && !watch->idle)
    watch->idle = g_idle_add (fill_nearest_cb, clock);
  watch->passes = 0;
}

static void
watch_free (gpointer data)
{
  g_clear_handle_id (&((Watch *) data)->idle, g_source_remove);
  g_free (data);
}

static void
watch_frames (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);

  if (!g_object_get_data (G_OBJECT (clock), WATCH)) {
    Watch *watch = g_new0 (Watch, 1);

    g_object_set_data_full (G_OBJECT (clock), WATCH, watch, watch_free);
    g_signal_connect_after (clock, "layout", G_CALLBACK (layout_cb), watch);
    g_signal_connect (clock, "after-paint", G_CALLBACK (after_paint_cb), watch);
  }
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
}

static void
forget_cb (gpointer data, GObject *widget)
{
  g_hash_table_remove (orders, widget);
}

void
orbat_fill_in_sight (GtkWidget *widget, int height, OrbatFillFunc fill, gpointer data)
{
  Order *order = g_new (Order, 1);

  *order = (Order){ fill, data };
  if (!orders)
    orders = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  if (g_hash_table_insert (orders, widget, order)) {
    g_object_weak_ref (G_OBJECT (widget), forget_cb, NULL);
    g_signal_connect (widget, "map", G_CALLBACK (watch_frames), NULL);
  }
  gtk_widget_set_size_request (widget, -1, height);
  if (gtk_widget_get_mapped (widget))
    watch_frames (widget);
}

void
orbat_fill_now (GtkWidget *widget)
{
  g_autofree Order *order = NULL;

  if (!orders || !g_hash_table_steal_extended (orders, widget, NULL, (gpointer *) &order))
    return;

  g_object_weak_unref (G_OBJECT (widget), forget_cb, NULL);
  g_signal_handlers_disconnect_by_func (widget, watch_frames, NULL);
  gtk_widget_set_size_request (widget, -1, -1);
  order->fill (widget, order->data);
  orbat_text_layout_use (widget);
  orbat_accessible_names_update (widget);
}
