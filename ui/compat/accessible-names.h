/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* GTK 4.8 leaves parts of its own widgets nameless to a screen reader, such as the button inside a
 * drop-down, and tells it of pages that are not on show. From this call on, each widget is put
 * right as it appears. A name that a widget has been given is left alone. */
void orbat_accessible_names_init (void);

/* Names the row that @widget is or fills, now that it has been given new contents. */
void orbat_accessible_names_update (GtkWidget *widget);
