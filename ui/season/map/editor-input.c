/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/season/map/editor-private.h"

#define NUDGE 0.02

static void
move (OrbatMapEditor *self, int region, OrbatSpot spot)
{
  orbat_sketch_move (self->sketch, region, spot);
  orbat_map_editor_refresh (self);
}

static void
add_at (OrbatMapEditor *self, double x, double y)
{
  OrbatMapPoint at = orbat_front_to_map (orbat_front_view_get_front (self->view), x, y);

  orbat_map_editor_add (self, (OrbatSpot){ at.x, at.y });
}

/* While regions are being added, only a region's marker is taken: its ground is free. */
static void
drag_begin_cb (OrbatMapEditor *self, double x, double y)
{
  const OrbatFront *front = orbat_front_view_get_front (self->view);

  self->pressed = orbat_front_find_marker (front, x, y);
  if (self->pressed < 0 && (self->anchor >= 0 || !gtk_toggle_button_get_active (self->add_button)))
    self->pressed = orbat_front_find_region (front, x, y);
  if (self->pressed >= 0) {
    const OrbatRegion *region = orbat_sketch_get_region (self->sketch, self->pressed);

    self->grip = orbat_front_from_map (front, (OrbatMapPoint){ region->x, region->y });
  }
  self->dragged = FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
drag_update_cb (OrbatMapEditor *self, double across, double down)
{
  OrbatMapPoint at;

  if (!self->dragged &&
      !gtk_drag_check_threshold (GTK_WIDGET (self->view), 0, 0, (int) across, (int) down))
    return;
  if (!self->dragged)
    orbat_sketch_end_run (self->sketch);
  self->dragged = TRUE;
  if (!orbat_sketch_get_region (self->sketch, self->pressed) || self->anchor >= 0)
    return;

  at = orbat_front_to_map (orbat_front_view_get_front (self->view), self->grip.x + across,
                           self->grip.y + down);
  orbat_front_view_select (self->view, self->pressed);
  move (self, self->pressed, (OrbatSpot){ at.x, at.y });
}

static void
drag_end_cb (OrbatMapEditor *self, double across, double down, GtkGestureDrag *drag)
{
  GdkModifierType state =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag));
  int selected = orbat_front_view_get_selected (self->view);
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  if (self->dragged)
    orbat_sketch_end_run (self->sketch);
  else if (self->anchor >= 0)
    orbat_map_editor_link (self, self->anchor, self->pressed);
  else if (state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK) && selected >= 0)
    orbat_map_editor_link (self, selected,
                           orbat_front_find_region (orbat_front_view_get_front (self->view), x, y));
  else if (self->pressed < 0 && gtk_toggle_button_get_active (self->add_button))
    add_at (self, x, y);
  else
    orbat_front_view_select (self->view, self->pressed);
}

static void
activated_cb (OrbatMapEditor *self)
{
  if (self->anchor >= 0)
    orbat_map_editor_link (self, self->anchor, orbat_front_view_get_selected (self->view));
  else
    orbat_region_form_focus_name (self->form);
}

static gboolean
key_pressed_cb (OrbatMapEditor *self, guint key, guint code, GdkModifierType state)
{
  int selected = orbat_front_view_get_selected (self->view);
  const OrbatRegion *region = orbat_sketch_get_region (self->sketch, selected);
  gboolean links = gdk_keyval_to_lower (key) == GDK_KEY_l;
  OrbatMapPoint way;

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (self->anchor >= 0 && (links || key == GDK_KEY_Escape))
    orbat_map_editor_link (self, self->anchor, links ? selected : ORBAT_NO_REGION);
  else if (key == GDK_KEY_Insert || gdk_keyval_to_lower (key) == GDK_KEY_n)
    orbat_map_editor_add (self, orbat_sketch_find_room (self->sketch));
  else if (region && state & GDK_SHIFT_MASK && orbat_read_arrow_key (key, &way))
    move (self, selected, (OrbatSpot){ region->x + way.x * NUDGE, region->y + way.y * NUDGE });
  else if (region && links)
    orbat_map_editor_set_anchor (self, selected);
  else if (region && key == GDK_KEY_F2)
    orbat_region_form_focus_name (self->form);
  else if (region && (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete))
    gtk_widget_activate_action (GTK_WIDGET (self), "editor.remove", NULL);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
drop_cb (GtkWidget *self, const GValue *value)
{
  g_autofree char *path = g_file_get_path (g_value_get_object (value));

  if (path)
    orbat_map_editor_use_picture (self, path, NULL);
  return path != NULL;
}

void
orbat_map_editor_take_input (OrbatMapEditor *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  g_signal_connect_swapped (self->view, "activated", G_CALLBACK (activated_cb), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->view), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self->view), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}
