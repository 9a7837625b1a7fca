/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Times the main thread's answer to a click, in milliseconds of its processor time. */

typedef struct {
  double answer;  /* From the click to the end of the next frame, apart from drawing it. */
  double drawing; /* Counted apart, since here the processor does a graphics card's job. */
  double stall;   /* The longest that anything done afterwards kept it from the next click. */
} Lap;

/* Call these just before the click and just after. The second runs the main loop until it rests. */
void stopwatch_start (void);
Lap stopwatch_stop (GtkWidget *window);
