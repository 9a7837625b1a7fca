/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/output/sheets/sheet.h"

/* What Orbat remembers of its user from one run to the next. Losing it costs nothing, so a file
 * that cannot be read or written is passed over. */

/* Gives @window the size at which one was last closed, and notes its own when it closes. */
void orbat_preferences_keep_size (GtkWindow *window);

/* The paper last chosen, or else the locale's. */
OrbatPaper orbat_preferences_get_paper (void);
GtkPaperSize *orbat_preferences_dup_paper_size (void);
void orbat_preferences_set_paper (OrbatPaper paper);
