/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Gives the main window its keys, from the table that orbat_show_shortcuts() shows. */
void orbat_add_shortcuts (GtkWindow *window);

void orbat_show_shortcuts (GtkWindow *parent);
