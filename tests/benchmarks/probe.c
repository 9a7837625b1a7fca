/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/benchmarks/probe.h"

#include <gtk/gtk.h>
#include <time.h>

#define SETTLE_MS 400

static gboolean (*is_ready) (gpointer window);
static gint64 painted_at;
static gint64 processor_time;

static gboolean
report_cb (gpointer window)
{
  g_autofree char *status = NULL;
  const char *line = g_file_get_contents ("/proc/self/status", &status, NULL, NULL)
                       ? strstr (status, "VmRSS:")
                       : NULL;

  if (line)
    g_print ("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n", painted_at,
             processor_time, g_ascii_strtoll (line + strlen ("VmRSS:"), NULL, 10));
  gtk_window_destroy (window);
  return G_SOURCE_REMOVE;
}

static void
after_paint_cb (GdkFrameClock *frames, gpointer window)
{
  if (is_ready && !is_ready (window))
    return;

  painted_at = g_get_monotonic_time ();
  processor_time = (gint64) clock () * G_USEC_PER_SEC / CLOCKS_PER_SEC;
  g_signal_handlers_disconnect_by_func (frames, after_paint_cb, window);
  g_timeout_add (SETTLE_MS, report_cb, window);
}

static void
map_cb (GtkWidget *window)
{
  g_signal_connect_object (gtk_widget_get_frame_clock (window), "after-paint",
                           G_CALLBACK (after_paint_cb), window, G_CONNECT_AFTER);
}

static void
window_added_cb (GListModel *windows)
{
  g_autoptr (GtkWindow) window = g_list_model_get_item (windows, 0);

  g_signal_handlers_disconnect_by_func (windows, window_added_cb, NULL);
  g_signal_connect (window, "map", G_CALLBACK (map_cb), NULL);
}

void
probe_first_paint (gboolean (*ready) (gpointer window))
{
  is_ready = ready;
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (window_added_cb),
                    NULL);
}
