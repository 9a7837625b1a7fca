/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/rows.h"

#include "ui/widgets/in-sight.h"

#define SLOT "orbat-row-slot"

typedef struct {
  const OrbatRows *rows;
  guint index;
  char *key; /* NULL until the row is built. */
} Slot;

static void
slot_free (gpointer data)
{
  g_free (((Slot *) data)->key);
  g_free (data);
}

static void
put_row (GtkListBox *list, int position, GtkWidget *row, Slot slot)
{
  GtkWidget *old = GTK_WIDGET (gtk_list_box_get_row_at_index (list, position));

  g_object_set_data_full (G_OBJECT (row), SLOT, g_memdup2 (&slot, sizeof slot), slot_free);
  gtk_list_box_insert (list, row, position);
  if (old && gtk_widget_is_focus (old))
    gtk_widget_grab_focus (row);
  if (old)
    gtk_list_box_remove (list, old);
}

static void
build_cb (GtkWidget *blank, gpointer owner)
{
  Slot slot = *(Slot *) g_object_get_data (G_OBJECT (blank), SLOT);

  slot.key = slot.rows->dup_key (owner, slot.index);
  put_row (GTK_LIST_BOX (gtk_widget_get_parent (blank)),
           gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (blank)),
           slot.rows->create (owner, slot.index), slot);
}

static gboolean
is_current (GtkListBoxRow *row, gpointer owner)
{
  const Slot *slot = g_object_get_data (G_OBJECT (row), SLOT);
  g_autofree char *key = slot->key ? slot->rows->dup_key (owner, slot->index) : NULL;

  return g_strcmp0 (key, slot->key) == 0;
}

void
orbat_rows_show (GtkListBox *list, int first, guint count, const OrbatRows *rows, gpointer owner)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, first + (int) count)))
    gtk_list_box_remove (list, GTK_WIDGET (row));

  for (guint i = 0; i < count; i++) {
    GtkWidget *blank;

    row = gtk_list_box_get_row_at_index (list, first + (int) i);
    if (row && is_current (row, owner))
      continue;

    blank = gtk_list_box_row_new ();
    orbat_fill_in_sight (
      blank, row ? MAX (gtk_widget_get_height (GTK_WIDGET (row)), rows->height) : rows->height,
      build_cb, owner);
    put_row (list, first + (int) i, blank, (Slot){ rows, i, NULL });
  }
}
