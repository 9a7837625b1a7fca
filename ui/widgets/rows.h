/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* The rows of a GtkListBox, each built when it comes into sight and kept until it changes. */

typedef struct {
  /* Text that differs whenever row @index would look or act differently. */
  char *(*dup_key) (gpointer owner, guint index);
  GtkWidget *(*create) (gpointer owner, guint index);
  int height; /* A row's usual height. */
} OrbatRows;

/* Makes @list hold @count rows after its @first, which are left alone. @rows and @owner must
 * outlive it, and the call must be repeated after a change, before the list is next drawn. */
void orbat_rows_show (GtkListBox *list, int first, guint count, const OrbatRows *rows,
                      gpointer owner);
