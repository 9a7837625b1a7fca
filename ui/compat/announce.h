/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* A screen reader says @text, which may be NULL, after the name of @widget, and at once if that has
 * the focus. Set any tooltip first, since it replaces the description. */
void orbat_set_accessible_description (GtkWidget *widget, const char *text);

/* Has a screen reader say @text, in the window that holds @widget. */
void orbat_announce (GtkWidget *widget, const char *text);
