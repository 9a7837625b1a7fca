/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/columns.h"

#define GAP 18
#define COLUMN_WIDTH 340

struct _OrbatColumns {
  GtkWidget parent_instance;

  int side_width;
};

G_DEFINE_FINAL_TYPE (OrbatColumns, orbat_columns, GTK_TYPE_WIDGET)

static int
get_narrowest (GtkWidget *widget)
{
  int narrowest = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child)) {
    int minimum;

    gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
    narrowest = MAX (narrowest, minimum);
  }
  return narrowest;
}

/* Gives the height that @width needs, and if @place puts the children there. */
static int
lay_out (GtkWidget *widget, int width, gboolean place)
{
  int narrowest = get_narrowest (widget);
  gboolean split = width >= 2 * MAX (COLUMN_WIDTH, narrowest) + GAP;
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int even = split ? (width - GAP) / 2 : MAX (width, narrowest);
  int wanted = ORBAT_COLUMNS (widget)->side_width;
  int side = split && wanted ? MIN (even, MAX (wanted, narrowest)) : even;
  int bottoms[2] = { 0 };
  int index = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child)) {
    int column = split ? index % 2 : 0;
    int each = column ? side : 2 * even - side;
    GtkAllocation box = { column != mirrored ? width - each : 0, bottoms[column], each };

    if (!gtk_widget_should_layout (child))
      continue;
    gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, each, NULL, &box.height, NULL, NULL);
    if (place)
      gtk_widget_size_allocate (child, &box, -1);
    bottoms[column] += box.height + GAP;
    index++;
  }
  return MAX (0, MAX (bottoms[0], bottoms[1]) - GAP);
}

static void
orbat_columns_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = get_narrowest (widget);
    *natural = 2 * MAX (COLUMN_WIDTH, *minimum) + GAP;
  } else
    *minimum = *natural = lay_out (widget, for_size < 0 ? 2 * COLUMN_WIDTH + GAP : for_size, FALSE);
}

static void
orbat_columns_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (widget, width, TRUE);
}

static GtkSizeRequestMode
orbat_columns_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
orbat_columns_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))))
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (orbat_columns_parent_class)->dispose (object);
}

static void
orbat_columns_class_init (OrbatColumnsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_columns_dispose;
  widget_class->measure = orbat_columns_measure;
  widget_class->size_allocate = orbat_columns_size_allocate;
  widget_class->get_request_mode = orbat_columns_get_request_mode;
}

static void
orbat_columns_init (OrbatColumns *self)
{
}

void
orbat_columns_set_side_width (OrbatColumns *self, int width)
{
  self->side_width = width;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
