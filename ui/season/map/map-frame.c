/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/season/map/map-frame.h"

#include "ui/widgets/widgets.h"

#define PANEL_WIDTH 330
#define MIN_MAP_WIDTH 380
#define MAP_SHARE 0.58 /* Of the height, with the panel below. */

struct _OrbatMapFrame {
  GtkWidget parent_instance;

  GtkWidget *map;
  GtkWidget *panel;
};

G_DEFINE_FINAL_TYPE (OrbatMapFrame, orbat_map_frame, GTK_TYPE_WIDGET)

static int
get_least (GtkWidget *child, GtkOrientation orientation)
{
  int least;

  gtk_widget_measure (child, orientation, -1, &least, NULL, NULL, NULL);
  return least;
}

static void
orbat_map_frame_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  int map = get_least (ORBAT_MAP_FRAME (widget)->map, orientation);
  int panel = get_least (ORBAT_MAP_FRAME (widget)->panel, orientation);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? MAX (map, panel) : map + panel;
}

static void
orbat_map_frame_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  OrbatMapFrame *self = ORBAT_MAP_FRAME (widget);
  int side = get_least (self->panel, GTK_ORIENTATION_HORIZONTAL);
  GtkAllocation map = { 0, 0, width, height };
  GtkAllocation panel = map;

  side = MAX (side, orbat_scale_with_text (PANEL_WIDTH));
  if (width >= side + MIN_MAP_WIDTH) {
    panel.width = side;
    map.width -= side;
    if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
      map.x = side;
    else
      panel.x = map.width;
  } else {
    int least = get_least (self->map, GTK_ORIENTATION_VERTICAL);
    int most = height - get_least (self->panel, GTK_ORIENTATION_VERTICAL);

    panel.y = map.height = CLAMP ((int) (height * MAP_SHARE), least, most);
    panel.height -= map.height;
  }
  gtk_widget_size_allocate (self->map, &map, -1);
  gtk_widget_size_allocate (self->panel, &panel, -1);
}

static void
orbat_map_frame_dispose (GObject *object)
{
  g_clear_pointer (&ORBAT_MAP_FRAME (object)->map, gtk_widget_unparent);
  g_clear_pointer (&ORBAT_MAP_FRAME (object)->panel, gtk_widget_unparent);
  G_OBJECT_CLASS (orbat_map_frame_parent_class)->dispose (object);
}

static void
orbat_map_frame_class_init (OrbatMapFrameClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = orbat_map_frame_dispose;
  GTK_WIDGET_CLASS (klass)->measure = orbat_map_frame_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = orbat_map_frame_size_allocate;
}

static void
orbat_map_frame_init (OrbatMapFrame *self)
{
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}

GtkWidget *
orbat_map_frame_new (GtkWidget *map, GtkWidget *panel)
{
  OrbatMapFrame *self = g_object_new (ORBAT_TYPE_MAP_FRAME, NULL);
  GtkWidget *viewport =
    g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", panel, NULL);

  gtk_widget_add_css_class (panel, "map-panel");
  self->map = map;
  self->panel = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                              "child", viewport, NULL);
  gtk_widget_set_parent (self->map, GTK_WIDGET (self));
  gtk_widget_set_parent (self->panel, GTK_WIDGET (self));
  return GTK_WIDGET (self);
}
