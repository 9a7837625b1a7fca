/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/text-layout.h"

#define EXTENT "orbat-text-extent"

struct _OrbatTextLayout {
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (OrbatTextLayout, orbat_text_layout, GTK_TYPE_LAYOUT_MANAGER)

/* The text with all the room that it wants. A label makes a new PangoLayout when its text changes,
 * so this is kept there. */
typedef struct {
  guint fonts; /* The serial of the Pango context. */
  int width;
  int height;
  int baseline;
} Extent;

static gboolean
is_suited (GtkLabel *label)
{
  gboolean cut = gtk_label_get_ellipsize (label) != PANGO_ELLIPSIZE_NONE;

  if (gtk_label_get_selectable (label) ||
      (gtk_label_get_use_markup (label) && strstr (gtk_label_get_label (label), "</a>")) ||
      gtk_label_get_lines (label) > 0 || gtk_label_get_single_line_mode (label))
    return FALSE;
  return gtk_label_get_wrap (label)
           ? !cut && gtk_label_get_wrap_mode (label) == PANGO_WRAP_WORD_CHAR
           : cut;
}

static void
fit (PangoLayout *layout, const Extent *extent, int width)
{
  pango_layout_set_width (layout, width > 0 && width < extent->width ? width * PANGO_SCALE : -1);
}

static const Extent *
get_extent (GtkLabel *label)
{
  PangoLayout *layout = gtk_label_get_layout (label);
  PangoContext *context = pango_layout_get_context (layout);
  Extent *extent = g_object_get_data (G_OBJECT (layout), EXTENT);

  if (extent && extent->fonts == pango_context_get_serial (context))
    return extent;

  extent = g_new (Extent, 1);
  g_object_set_data_full (G_OBJECT (layout), EXTENT, extent, g_free);
  pango_layout_set_width (layout, -1);
  pango_layout_get_pixel_size (layout, &extent->width, &extent->height);
  extent->baseline = pango_layout_get_baseline (layout) / PANGO_SCALE;
  extent->fonts = pango_context_get_serial (context);
  fit (layout, extent, gtk_widget_get_width (GTK_WIDGET (label)));
  return extent;
}

static int
get_width_of_chars (GtkLabel *label, int count)
{
  PangoFontMetrics *metrics;
  int each;

  if (count <= 0)
    return 0;

  metrics =
    pango_context_get_metrics (gtk_widget_get_pango_context (GTK_WIDGET (label)), NULL, NULL);
  each = MAX (pango_font_metrics_get_approximate_char_width (metrics),
              pango_font_metrics_get_approximate_digit_width (metrics));
  pango_font_metrics_unref (metrics);
  return PANGO_PIXELS_CEIL (count * each);
}

static int
get_wrapped_width (GtkLabel *label, int room)
{
  PangoLayout *layout = pango_layout_copy (gtk_label_get_layout (label));
  int width;

  pango_layout_set_width (layout, room * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &width, NULL);
  g_object_unref (layout);
  return width;
}

static void
measure_width (GtkLabel *label, int *minimum, int *natural)
{
  const Extent *extent = get_extent (label);
  int least = get_width_of_chars (label, gtk_label_get_width_chars (label));
  int most = get_width_of_chars (label, gtk_label_get_max_width_chars (label));

  /* No letter or ellipsis is much wider than the text is high. */
  *minimum = MAX (least, MIN (extent->width, extent->baseline));
  *natural = extent->width;
  if (gtk_label_get_max_width_chars (label) >= 0 && most < extent->width)
    *natural = gtk_label_get_wrap (label) ? get_wrapped_width (label, MAX (most, *minimum)) : most;
  *natural = MAX (*natural, *minimum);
}

static void
orbat_text_layout_measure (GtkLayoutManager *manager, GtkWidget *widget, GtkOrientation orientation,
                           int for_size, int *minimum, int *natural, int *minimum_baseline,
                           int *natural_baseline)
{
  GtkLabel *label = GTK_LABEL (widget);
  const Extent *extent = is_suited (label) ? get_extent (label) : NULL;

  if (extent && orientation == GTK_ORIENTATION_HORIZONTAL) {
    measure_width (label, minimum, natural);
  } else if (extent && (for_size < 0 || for_size >= extent->width || !gtk_label_get_wrap (label))) {
    *minimum = *natural = extent->height;
    *minimum_baseline = *natural_baseline = extent->baseline;
  } else {
    GTK_WIDGET_GET_CLASS (widget)->measure (widget, orientation, for_size, minimum, natural,
                                            minimum_baseline, natural_baseline);
  }
}

static void
orbat_text_layout_allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height,
                            int baseline)
{
  GtkLabel *label = GTK_LABEL (widget);

  if (is_suited (label))
    fit (gtk_label_get_layout (label), get_extent (label), width);
  else
    GTK_WIDGET_GET_CLASS (widget)->size_allocate (widget, width, height, baseline);
}

static GtkSizeRequestMode
orbat_text_layout_get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_WIDGET_GET_CLASS (widget)->get_request_mode (widget);
}

static void
orbat_text_layout_class_init (OrbatTextLayoutClass *klass)
{
  GtkLayoutManagerClass *manager_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  manager_class->get_request_mode = orbat_text_layout_get_request_mode;
  manager_class->measure = orbat_text_layout_measure;
  manager_class->allocate = orbat_text_layout_allocate;
}

static void
orbat_text_layout_init (OrbatTextLayout *self)
{
}

void
orbat_text_layout_use (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) && !gtk_widget_get_layout_manager (widget) &&
      (gtk_label_get_wrap (GTK_LABEL (widget)) || gtk_label_get_ellipsize (GTK_LABEL (widget))))
    gtk_widget_set_layout_manager (widget, g_object_new (ORBAT_TYPE_TEXT_LAYOUT, NULL));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    orbat_text_layout_use (child);
}
