/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* A GtkDropDown of names that stand for ids. Long names shorten, and typing the start of one
 * chooses it without opening the list. Follow it with "notify::selected". */

/* @none is the first item, whose id is 0; or NULL to have no such item. */
GtkWidget *orbat_choice_new (const char *accessible_name, const char *none);
void orbat_choice_add (GtkWidget *choice, int id, const char *name);
void orbat_choice_clear (GtkWidget *choice); /* Leaves the item for none. */
int orbat_choice_get (GtkWidget *choice);
void orbat_choice_set (GtkWidget *choice, int id);
