/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* A list whose rows are radio buttons, each with a sentence. Rows are known by their places. */

/* The first row starts chosen. @chosen is called with @object whenever another is. */
void orbat_choice_rows_add (GtkListBox *list, const char *title, const char *sentence,
                            GCallback chosen, gpointer object);
int orbat_choice_rows_get (GtkListBox *list);
void orbat_choice_rows_set (GtkListBox *list, int place);
