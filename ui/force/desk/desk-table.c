/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The desk's rows: one for each unit of the force on show. */

#include "ui/force/desk/desk-private.h"

#include "ui/widgets/widgets.h"

#define NARROW_WIDTH 1000

void
orbat_desk_go_to_row (OrbatDeskDialog *self, gpointer row)
{
  if (row) {
    gtk_list_box_select_row (self->rows, row);
    gtk_widget_grab_focus (row);
  }
}

/* Tab may take the keyboard to another row's cell, and the keys must act on that row. */
static void
row_entered_cb (OrbatDeskDialog *self, GtkEventController *focus)
{
  gtk_list_box_select_row (self->rows, GTK_LIST_BOX_ROW (gtk_event_controller_get_widget (focus)));
}

static GtkListBoxRow *
add_row (OrbatDeskDialog *self)
{
  GtkWidget *row = orbat_desk_row_new (self->narrow);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_object (row, "ticked", G_CALLBACK (orbat_desk_ticked_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "chosen", G_CALLBACK (orbat_desk_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "enter", G_CALLBACK (row_entered_cb), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (row, focus);
  gtk_list_box_append (self->rows, row);
  return GTK_LIST_BOX_ROW (row);
}

static void
drop_rows_from (OrbatDeskDialog *self, guint index)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->rows, (int) index)))
    gtk_list_box_remove (self->rows, GTK_WIDGET (row));
}

/* Rows are refilled rather than rebuilt, which keeps the place in a long table. The keyboard goes
 * to the unit @current, or else to the first. */
static void
show_rows (OrbatDeskDialog *self, int current)
{
  const OrbatCampaign *campaign = get_campaign (self);
  g_autoptr (GPtrArray) units = orbat_force_list_units (get_force (self), NULL);
  const OrbatParty *muster = get_muster (self);
  int index = 0;

  drop_rows_from (self, units->len);
  for (guint i = 0; i < units->len; i++) {
    const OrbatUnit *unit = units->pdata[i];
    GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->rows, (int) i);

    orbat_desk_row_show (ORBAT_DESK_ROW (row ? row : add_row (self)), campaign, unit,
                         orbat_party_find_unit (muster, unit->id) != NULL);
    if (unit->id == current)
      index = (int) i;
  }
  gtk_widget_set_visible (self->empty, units->len == 0);
  gtk_widget_set_sensitive (self->everyone, units->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->rows), units->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->headings), units->len > 0 && !self->narrow);
  orbat_desk_go_to_row (self, gtk_list_box_get_row_at_index (self->rows, index));
  if (units->len == 0)
    gtk_widget_grab_focus (self->add);
}

static int
get_current_unit (OrbatDeskDialog *self)
{
  return get_row (self) ? orbat_desk_row_get_unit (get_row (self)) : 0;
}

/* The keyboard stays on its unit, unless one has just joined, which is still to be ticked. */
static int
choose_unit (OrbatDeskDialog *self)
{
  GPtrArray *units = get_force (self)->units;
  int current = get_current_unit (self);

  if (orbat_force_get_unit (get_force (self), current) && units->len > 0 &&
      !gtk_list_box_get_row_at_index (self->rows, (int) units->len - 1))
    return ((const OrbatUnit *) units->pdata[units->len - 1])->id;
  return current;
}

static void
width_changed_cb (GdkSurface *surface, GParamSpec *spec, OrbatDeskDialog *self)
{
  gboolean narrow = gdk_surface_get_width (surface) < orbat_scale_with_text (NARROW_WIDTH);
  int current = get_current_unit (self);

  if (narrow == self->narrow)
    return;
  self->narrow = narrow;
  orbat_set_style (GTK_WIDGET (self), "desk-narrow", narrow);
  drop_rows_from (self, 0);
  show_rows (self, current);
}

void
orbat_desk_realize_cb (OrbatDeskDialog *self)
{
  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (self)), "notify::width",
                           G_CALLBACK (width_changed_cb), self, 0);
}

void
orbat_desk_show_rows (OrbatDeskDialog *self)
{
  show_rows (self, choose_unit (self));
}
