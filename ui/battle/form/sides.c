/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/form/sides.h"

#include "ui/widgets/widgets.h"

#define GAP 18
#define NARROWEST_COLUMN 340

struct _OrbatSides {
  GtkWidget parent_instance;

  GtkWidget *boxes[2];
};

G_DEFINE_FINAL_TYPE (OrbatSides, orbat_sides, GTK_TYPE_WIDGET)

static int
measure_box (GtkWidget *box, GtkOrientation orientation, int for_size)
{
  int minimum, natural;

  gtk_widget_measure (box, orientation, for_size, &minimum, &natural, NULL, NULL);
  return orientation == GTK_ORIENTATION_HORIZONTAL ? minimum : natural;
}

static int
get_least_width (OrbatSides *self)
{
  return MAX (measure_box (self->boxes[0], GTK_ORIENTATION_HORIZONTAL, -1),
              measure_box (self->boxes[1], GTK_ORIENTATION_HORIZONTAL, -1));
}

static int
get_paired_width (OrbatSides *self)
{
  int least = get_least_width (self);

  return 2 * MAX (least, orbat_scale_with_text (NARROWEST_COLUMN)) + GAP;
}

static void
orbat_sides_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  OrbatSides *self = ORBAT_SIDES (widget);
  gboolean paired = for_size < 0 || for_size >= get_paired_width (self);
  int width = paired && for_size >= 0 ? (for_size - GAP) / 2 : for_size;
  int first, second;

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = get_least_width (self);
    *natural = get_paired_width (self);
    return;
  }
  first = measure_box (self->boxes[0], orientation, width);
  second = measure_box (self->boxes[1], orientation, width);
  *minimum = *natural = paired ? MAX (first, second) : first + GAP + second;
}

static void
orbat_sides_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  OrbatSides *self = ORBAT_SIDES (widget);
  gboolean paired = width >= get_paired_width (self);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  GtkAllocation place = { .width = paired ? (width - GAP) / 2 : width };

  for (int i = 0; i < 2; i++) {
    place.x = (i == 1) != mirrored ? width - place.width : 0;
    place.height =
      paired ? height : measure_box (self->boxes[i], GTK_ORIENTATION_VERTICAL, place.width);
    gtk_widget_size_allocate (self->boxes[i], &place, -1);
    if (!paired)
      place.y += place.height + GAP;
  }
}

static GtkSizeRequestMode
orbat_sides_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
orbat_sides_dispose (GObject *object)
{
  OrbatSides *self = ORBAT_SIDES (object);

  g_clear_pointer (&self->boxes[0], gtk_widget_unparent);
  g_clear_pointer (&self->boxes[1], gtk_widget_unparent);
  G_OBJECT_CLASS (orbat_sides_parent_class)->dispose (object);
}

static void
orbat_sides_class_init (OrbatSidesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_sides_dispose;
  widget_class->measure = orbat_sides_measure;
  widget_class->size_allocate = orbat_sides_size_allocate;
  widget_class->get_request_mode = orbat_sides_get_request_mode;
}

static void
orbat_sides_init (OrbatSides *self)
{
  for (int i = 0; i < 2; i++) {
    self->boxes[i] = gtk_box_new (GTK_ORIENTATION_VERTICAL, GAP);
    gtk_widget_set_parent (self->boxes[i], GTK_WIDGET (self));
  }
}

void
orbat_sides_append (OrbatSides *self, int side, GtkWidget *child)
{
  g_return_if_fail (side == 1 || side == 2);

  gtk_box_append (GTK_BOX (self->boxes[side - 1]), child);
}

void
orbat_sides_clear (OrbatSides *self)
{
  orbat_clear (self->boxes[0]);
  orbat_clear (self->boxes[1]);
}
