/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/wrap-box.h"

struct _OrbatWrapBox {
  GtkWidget parent_instance;

  int gap;
  int line_gap;
};

G_DEFINE_FINAL_TYPE (OrbatWrapBox, orbat_wrap_box, GTK_TYPE_WIDGET)

enum {
  PROP_GAP = 1,
  PROP_LINE_GAP
};

typedef struct {
  GtkWidget *widget;
  int min;
  int width;
} Item;

static GArray *
list_items (GtkWidget *widget)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (Item));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child)) {
    Item item = { .widget = child };

    if (!gtk_widget_should_layout (child))
      continue;
    gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &item.min, &item.width, NULL, NULL);
    g_array_append_val (items, item);
  }
  return items;
}

static gboolean
expands (const Item *item)
{
  return gtk_widget_compute_expand (item->widget, GTK_ORIENTATION_HORIZONTAL);
}

/* Settles the widths of as many of @items as fit on one line, and returns how many that is. */
static guint
fill_line (OrbatWrapBox *self, Item *items, guint n_items, int width)
{
  int spare = width + self->gap;
  int expanding = 0;
  guint n;

  for (n = 0; n < n_items; n++) {
    items[n].width = MAX (items[n].min, MIN (items[n].width, width));
    if (n > 0 && items[n].width + self->gap > spare)
      break;
    spare -= items[n].width + self->gap;
    expanding += expands (&items[n]);
  }
  for (guint i = 0; i < n && expanding > 0 && spare > 0; i++) {
    if (expands (&items[i]))
      items[i].width += spare / expanding;
  }
  return n;
}

/* Returns the height that the children need at @width. */
static int
lay_out (OrbatWrapBox *self, int width, gboolean allocate)
{
  g_autoptr (GArray) items = list_items (GTK_WIDGET (self));
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  int y = 0;

  for (guint first = 0; first < items->len;) {
    Item *line = &g_array_index (items, Item, first);
    guint n = fill_line (self, line, items->len - first, width);
    int height = 0;
    int x = 0;

    for (guint i = 0; i < n; i++) {
      int natural;

      gtk_widget_measure (line[i].widget, GTK_ORIENTATION_VERTICAL, line[i].width, NULL, &natural,
                          NULL, NULL);
      height = MAX (height, natural);
    }
    for (guint i = 0; allocate && i < n; i++) {
      GtkAllocation place = { mirrored ? width - x - line[i].width : x, y, line[i].width, height };

      gtk_widget_size_allocate (line[i].widget, &place, -1);
      x += line[i].width + self->gap;
    }
    y += height + self->line_gap;
    first += n;
  }
  return MAX (y - self->line_gap, 0);
}

static void
orbat_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  OrbatWrapBox *self = ORBAT_WRAP_BOX (widget);
  g_autoptr (GArray) items = NULL;

  if (orientation == GTK_ORIENTATION_VERTICAL) {
    *minimum = *natural = lay_out (self, for_size < 0 ? G_MAXSHORT : for_size, FALSE);
    return;
  }

  items = list_items (widget);
  *minimum = *natural = 0;
  for (guint i = 0; i < items->len; i++) {
    const Item *item = &g_array_index (items, Item, i);

    *minimum = MAX (*minimum, item->min);
    *natural += item->width + (i > 0 ? self->gap : 0);
  }
}

static void
orbat_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (ORBAT_WRAP_BOX (widget), width, TRUE);
}

static GtkSizeRequestMode
orbat_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
orbat_wrap_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  OrbatWrapBox *self = ORBAT_WRAP_BOX (object);

  if (id == PROP_GAP)
    self->gap = g_value_get_int (value);
  else if (id == PROP_LINE_GAP)
    self->line_gap = g_value_get_int (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
orbat_wrap_box_dispose (GObject *object)
{
  orbat_wrap_box_clear (ORBAT_WRAP_BOX (object));

  G_OBJECT_CLASS (orbat_wrap_box_parent_class)->dispose (object);
}

static void
orbat_wrap_box_class_init (OrbatWrapBoxClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  object_class->set_property = orbat_wrap_box_set_property;
  object_class->dispose = orbat_wrap_box_dispose;
  widget_class->measure = orbat_wrap_box_measure;
  widget_class->size_allocate = orbat_wrap_box_size_allocate;
  widget_class->get_request_mode = orbat_wrap_box_get_request_mode;

  g_object_class_install_property (object_class, PROP_GAP,
                                   g_param_spec_int ("gap", NULL, NULL, 0, 100, 6, flags));
  g_object_class_install_property (object_class, PROP_LINE_GAP,
                                   g_param_spec_int ("line-gap", NULL, NULL, 0, 100, 6, flags));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
orbat_wrap_box_init (OrbatWrapBox *self)
{
}

GtkWidget *
orbat_wrap_box_new (int gap, int line_gap)
{
  return g_object_new (ORBAT_TYPE_WRAP_BOX, "gap", gap, "line-gap", line_gap, NULL);
}

void
orbat_wrap_box_append (OrbatWrapBox *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}

void
orbat_wrap_box_clear (OrbatWrapBox *self)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))))
    gtk_widget_unparent (child);
}
