/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/benchmarks/stopwatch.h"

#include <time.h>

#include "ui/widgets/background.h"

#define REST_USEC (60 * G_TIME_SPAN_MILLISECOND)

static double started;
static double drawing;
static int frames;

static double
get_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static gboolean
count_drawing_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer ended)
{
  static double began;

  if (ended && began > 0) {
    drawing += get_time () - began;
    frames++;
  }
  began = ended ? 0 : get_time ();
  return TRUE;
}

void
stopwatch_start (void)
{
  static gboolean hooked;

  if (!hooked) {
    g_signal_add_emission_hook (g_signal_lookup ("paint", GDK_TYPE_FRAME_CLOCK), 0,
                                count_drawing_cb, NULL, NULL);
    g_signal_add_emission_hook (g_signal_lookup ("after-paint", GDK_TYPE_FRAME_CLOCK), 0,
                                count_drawing_cb, GINT_TO_POINTER (TRUE), NULL);
    hooked = TRUE;
  }
  frames = 0;
  drawing = 0;
  started = get_time ();
}

static double
run_until_rest (void)
{
  gint64 last_busy = g_get_monotonic_time ();
  double longest = 0;

  while (orbat_background_is_busy () || g_get_monotonic_time () - last_busy < REST_USEC) {
    double began = get_time () - drawing;

    if (g_main_context_iteration (NULL, FALSE))
      last_busy = g_get_monotonic_time ();
    else
      g_usleep (2 * G_TIME_SPAN_MILLISECOND);
    longest = MAX (longest, get_time () - drawing - began);
  }
  return longest;
}

Lap
stopwatch_stop (GtkWidget *window)
{
  Lap lap;

  gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (window), GDK_FRAME_CLOCK_PHASE_PAINT);
  while (frames == 0)
    g_main_context_iteration (NULL, TRUE);
  lap.answer = get_time () - started - drawing;
  lap.drawing = drawing;
  lap.stall = run_until_rest ();
  return lap;
}
