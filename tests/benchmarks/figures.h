/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Milliseconds of processor time that this program has used, which other work hardly disturbs. */
double figures_get_time (void);

/* Prints a line that sets @value against @target, and says so if it is over. */
void figures_compare (const char *name, double value, const char *unit, double target);
