/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

/* Waits for this program's first window to be painted. Once the window has had a moment to settle
 * it is closed, and one line is printed: the monotonic clock and the processor time at that paint,
 * in microseconds, and then the resident memory in KiB. */
void probe_first_paint (void);
