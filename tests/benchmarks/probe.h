/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Waits for this program's first window to be painted, and to be @ready if that is given. Once the
 * window has had a moment to settle it is closed, and one line is printed: the monotonic clock and
 * the processor time at that paint, in microseconds, and then the resident memory in KiB. */
void probe_first_paint (gboolean (*ready) (gpointer window));
