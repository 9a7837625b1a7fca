/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Puts off building part of a page until it is scrolled to, so that showing a page costs what fits
 * in the window, however long the campaign. */

typedef void (*OrbatFillFunc) (GtkWidget *widget, gpointer data);

/* Calls @fill once: before the first frame in which @widget can be seen, or between frames as it
 * comes near. Until then @widget asks for at least @height, a guess at what it will need. A second
 * call replaces the first. @data must outlive @widget's place in the window. */
void orbat_fill_in_sight (GtkWidget *widget, int height, OrbatFillFunc fill, gpointer data);

/* Does at once whatever was put off for @widget. */
void orbat_fill_now (GtkWidget *widget);
