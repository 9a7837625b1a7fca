/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* A layout manager for a GtkLabel that wraps at word-char or is cut short. Left to itself, such a
 * label shapes its text afresh for each question about its size, and to find its least width it
 * breaks the text after every letter. With this, text that fits on its line is shaped once. */

#define ORBAT_TYPE_TEXT_LAYOUT (orbat_text_layout_get_type ())
G_DECLARE_FINAL_TYPE (OrbatTextLayout, orbat_text_layout, ORBAT, TEXT_LAYOUT, GtkLayoutManager)

/* Gives one to each such label at or under @widget. */
void orbat_text_layout_use (GtkWidget *widget);
