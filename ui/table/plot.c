/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/table/plot.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/words/words-table.h"
#include "ui/widgets/widgets.h"

#define MARGIN 30    /* Pixels. */
#define LEAST_SPAN 9 /* Inches. */
#define APPROACH 4
#define SCALE_BAR 6

#define INPUT(name) (self->throw.inputs.values[ORBAT_INPUT_##name])

struct _OrbatPlot {
  GtkDrawingArea parent_instance;

  OrbatThrow throw; /* With no dice, it has only a procedure, inputs and a bearing. */
  double chances[ORBAT_MAX_TOTAL + 1];
  int reach;

  double scale;      /* Pixels to the inch. */
  OrbatPoint origin; /* The aim point, in pixels. */
};

G_DEFINE_FINAL_TYPE (OrbatPlot, orbat_plot, GTK_TYPE_DRAWING_AREA)

static const GdkRGBA chalk = { 0.98F, 0.97F, 0.92F, 1 };
static const GdkRGBA amber = { 1, 0.8F, 0.3F, 1 };
static const GdkRGBA fire = { 1, 0.45F, 0.22F, 1 };
static const GdkRGBA ground = { 0.15F, 0.18F, 0.1F, 1 };

static void
use (cairo_t *cr, const GdkRGBA *colour, double alpha)
{
  cairo_set_source_rgba (cr, colour->red, colour->green, colour->blue, alpha);
}

static gboolean
is (OrbatPlot *self, const char *id)
{
  return orbat_procedure_is (self->throw.procedure, id);
}

static OrbatPoint
along (double bearing, double inches)
{
  return orbat_point_move ((OrbatPoint){ 0 }, bearing, inches);
}

static OrbatPoint
to_pixels (OrbatPlot *self, OrbatPoint point)
{
  return (OrbatPoint){ self->origin.x + point.x * self->scale,
                       self->origin.y - point.y * self->scale };
}

static void
include (OrbatPoint *low, OrbatPoint *high, OrbatPoint point, double radius)
{
  *low = (OrbatPoint){ MIN (low->x, point.x - radius), MIN (low->y, point.y - radius) };
  *high = (OrbatPoint){ MAX (high->x, point.x + radius), MAX (high->y, point.y + radius) };
}

/* Chooses the scale and origin at which everything is in view. */
static void
frame (OrbatPlot *self, int width, int height)
{
  const OrbatThrow *throw = &self->throw;
  OrbatPoint low = { 0 }, high = { 0 };

  if (is (self, "scatter")) {
    include (&low, &high, along (0, 0), throw->n_dice ? 1 : self->reach);
    include (&low, &high, orbat_throw_get_landing (throw), INPUT (BLAST) / 2.0);
  } else {
    include (&low, &high, along (INPUT (BEARING), -APPROACH), 0);
    include (&low, &high, along (throw->bearing, MAX (self->reach, INPUT (OBSTACLE))), 1);
    include (&low, &high, orbat_throw_get_landing (throw), 1);
  }
  if (throw->n_dice && is (self, "jump"))
    include (&low, &high, orbat_throw_get_jumper (throw, INPUT (MEN) - 1), 1);
  if (throw->n_dice && is (self, "glider"))
    include (&low, &high, along (throw->bearing, throw->distance - ORBAT_GLIDER_LENGTH),
             ORBAT_GLIDER_WIDTH / 2.0);

  self->scale = MAX (1, MIN ((width - 2 * MARGIN) / MAX (LEAST_SPAN, high.x - low.x),
                             (height - 2 * MARGIN) / MAX (LEAST_SPAN, high.y - low.y)));
  self->origin = (OrbatPoint){ (width - (low.x + high.x) * self->scale) / 2,
                               (height + (low.y + high.y) * self->scale) / 2 };
}

/* Until cairo_restore(), the origin is @inches along @bearing, and that bearing is up. */
static void
face (OrbatPlot *self, cairo_t *cr, int bearing, double inches)
{
  OrbatPoint spot = to_pixels (self, along (bearing, inches));

  cairo_save (cr);
  cairo_translate (cr, spot.x, spot.y);
  cairo_rotate (cr, bearing * G_PI / 180);
}

static void
stroke_line (cairo_t *cr, double x0, double y0, double x1, double y1, double width)
{
  cairo_move_to (cr, x0, y0);
  cairo_line_to (cr, x1, y1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
trace_disc (cairo_t *cr, OrbatPoint centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

static void
fill_arrowhead (cairo_t *cr, double x, double y, double size)
{
  cairo_move_to (cr, x, y);
  cairo_rel_line_to (cr, size / 2, size);
  cairo_rel_line_to (cr, -size, 0);
  cairo_close_path (cr);
  cairo_fill (cr);
}

static void
show_text (OrbatPlot *self, cairo_t *cr, OrbatPoint centre, const char *text, int size,
           const GdkRGBA *colour)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width, height;

  pango_attr_list_insert (attributes, pango_attr_size_new_absolute (size * PANGO_SCALE));
  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, centre.x - width / 2.0, centre.y - height / 2.0);
  use (cr, colour, 1);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
show_inches (OrbatPlot *self, cairo_t *cr, OrbatPoint centre, int inches, int size,
             const GdkRGBA *colour)
{
  g_autofree char *text = g_strdup_printf (_ ("%d″"), inches);

  show_text (self, cr, centre, text, size, colour);
}

static void
draw_grid (OrbatPlot *self, cairo_t *cr, int width, int height)
{
  int inches = (int) (MAX (width, height) / self->scale) + 1;

  for (int i = -inches; i <= inches; i++) {
    OrbatPoint line = to_pixels (self, (OrbatPoint){ i, i });

    use (cr, &chalk, i % SCALE_BAR ? 0.055 : 0.15);
    stroke_line (cr, floor (line.x) + 0.5, 0, floor (line.x) + 0.5, height, 1);
    stroke_line (cr, 0, floor (line.y) + 0.5, width, floor (line.y) + 0.5, 1);
  }
}

static void
draw_legend (OrbatPlot *self, cairo_t *cr, int width, int height)
{
  int inches = self->scale * SCALE_BAR > width / 4.0 ? SCALE_BAR / 2 : SCALE_BAR;
  double end = 14 + inches * self->scale;

  use (cr, &chalk, 0.9);
  stroke_line (cr, 14, height - 15, end, height - 15, 2);
  stroke_line (cr, 14, height - 20, 14, height - 10, 2);
  stroke_line (cr, end, height - 20, end, height - 10, 2);
  stroke_line (cr, width - 20, 20, width - 20, 34, 2);
  fill_arrowhead (cr, width - 20, 10, 11);
  show_inches (self, cr, (OrbatPoint){ end + 15, height - 15 }, inches, 13, &chalk);
  show_text (self, cr, (OrbatPoint){ width - 20, 45 }, C_ ("north", "N"), 13, &chalk);
}

/* The likelier a distance, the heavier its ring or its dot. */
static void
draw_chances (OrbatPlot *self, cairo_t *cr)
{
  gboolean rings = is (self, "scatter");

  for (int inches = 0; inches <= self->reach; inches++) {
    double chance = self->chances[inches];

    use (cr, &amber, rings ? MIN (0.85, 0.12 + 5 * chance) : 0.9);
    if (chance > 0 && rings) {
      trace_disc (cr, self->origin, inches * self->scale);
      cairo_set_line_width (cr, self->scale * 0.7);
      cairo_stroke (cr);
    } else if (chance > 0) {
      trace_disc (cr, to_pixels (self, along (self->throw.bearing, inches)),
                  self->scale * MIN (0.45, sqrt (chance)));
      cairo_fill (cr);
    }
  }
}

static void
draw_approach (OrbatPlot *self, cairo_t *cr)
{
  static const double dashes[] = { 5, 5 };

  face (self, cr, INPUT (BEARING), 0);
  use (cr, &chalk, 0.6);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  stroke_line (cr, 0, APPROACH * self->scale, 0, INPUT (TWIST) ? -APPROACH * self->scale : 0, 1.5);
  cairo_restore (cr);

  if (INPUT (OBSTACLE)) {
    face (self, cr, self->throw.bearing, INPUT (OBSTACLE));
    use (cr, &fire, 1);
    stroke_line (cr, -2.5 * self->scale, -3, 2.5 * self->scale, -3, 6);
    cairo_restore (cr);
  }
}

static void
draw_stick (OrbatPlot *self, cairo_t *cr)
{
  double side = ORBAT_MARKER_SIZE * self->scale;

  for (int i = 0; i < INPUT (MEN); i++)
    trace_disc (cr, to_pixels (self, orbat_throw_get_jumper (&self->throw, i)),
                ORBAT_BASE_SIZE / 2 * self->scale);
  use (cr, &chalk, 1);
  cairo_fill_preserve (cr);
  use (cr, &ground, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  face (self, cr, self->throw.bearing, self->throw.distance);
  use (cr, &fire, 1);
  cairo_rectangle (cr, -side / 2, -side / 2, side, side);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* Its footprint, and an aircraft within it. */
static void
draw_glider (OrbatPlot *self, cairo_t *cr)
{
  static const OrbatPoint half[] = { { 0, 0 },      { 0.35, 0.4 }, { 0.5, 1.3 }, { 0.5, 3 },
                                     { 1.5, 3.3 },  { 1.5, 4.7 },  { 0.5, 5 },   { 0.2, 10.4 },
                                     { 1.1, 10.9 }, { 1.1, 11.7 }, { 0, 12 } };
  int n = G_N_ELEMENTS (half);

  face (self, cr, self->throw.bearing, self->throw.distance);
  cairo_scale (cr, self->scale, self->scale);
  cairo_rectangle (cr, -ORBAT_GLIDER_WIDTH / 2.0, 0, ORBAT_GLIDER_WIDTH, ORBAT_GLIDER_LENGTH);
  use (cr, &chalk, 0.1);
  cairo_fill_preserve (cr);
  use (cr, &chalk, 0.9);
  cairo_set_line_width (cr, 1.5 / self->scale);
  cairo_stroke (cr);

  for (int i = 0; i < n; i++)
    cairo_line_to (cr, half[i].x, half[i].y);
  for (int i = n - 1; i >= 0; i--)
    cairo_line_to (cr, -half[i].x, half[i].y);
  use (cr, &chalk, 0.35);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw_blast (OrbatPlot *self, cairo_t *cr)
{
  trace_disc (cr, to_pixels (self, orbat_throw_get_landing (&self->throw)),
              INPUT (BLAST) / 2.0 * self->scale);
  use (cr, &fire, 0.45);
  cairo_fill_preserve (cr);
  use (cr, &fire, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static void
draw_arrow (OrbatPlot *self, cairo_t *cr)
{
  const OrbatThrow *throw = &self->throw;
  double length = throw->distance * self->scale;
  double aside = 26 / self->scale + (is (self, "glider") ? ORBAT_GLIDER_WIDTH / 2.0 : 0);

  face (self, cr, throw->bearing, 0);
  use (cr, &amber, 1);
  stroke_line (cr, 0, 0, 0, MIN (0, 10 - length), 3);
  fill_arrowhead (cr, 0, -length, MIN (13, length));
  cairo_restore (cr);
  show_inches (self, cr,
               to_pixels (self, orbat_point_move (along (throw->bearing, throw->distance / 2.0),
                                                  throw->bearing + 90, aside)),
               throw->distance, 22, &amber);
}

static void
draw_cross (OrbatPlot *self, cairo_t *cr)
{
  OrbatPoint at = self->origin;

  for (int pass = 0; pass < 2; pass++) {
    use (cr, pass ? &chalk : &ground, 1);
    stroke_line (cr, at.x - 9, at.y - 9, at.x + 9, at.y + 9, pass ? 2.5 : 5);
    stroke_line (cr, at.x - 9, at.y + 9, at.x + 9, at.y - 9, pass ? 2.5 : 5);
  }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  OrbatPlot *self = ORBAT_PLOT (area);

  if (!self->throw.procedure)
    return;

  frame (self, width, height);
  draw_grid (self, cr, width, height);
  if (!is (self, "scatter"))
    draw_approach (self, cr);

  if (self->throw.n_dice == 0)
    draw_chances (self, cr);
  else if (is (self, "scatter"))
    draw_blast (self, cr);
  else if (is (self, "glider"))
    draw_glider (self, cr);

  if (self->throw.distance > 0)
    draw_arrow (self, cr);
  if (self->throw.n_dice && is (self, "jump"))
    draw_stick (self, cr);
  draw_cross (self, cr);
  draw_legend (self, cr, width, height);
}

static GtkSizeRequestMode
orbat_plot_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
orbat_plot_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural =
    orientation == GTK_ORIENTATION_VERTICAL ? CLAMP (for_size / 2, 250, 440) : 200;
}

static void
orbat_plot_class_init (OrbatPlotClass *klass)
{
  GTK_WIDGET_CLASS (klass)->get_request_mode = orbat_plot_get_request_mode;
  GTK_WIDGET_CLASS (klass)->measure = orbat_plot_measure;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
orbat_plot_init (OrbatPlot *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

static void
update (OrbatPlot *self, gboolean visible, const char *description)
{
  orbat_set_accessible_name (GTK_WIDGET (self), description);
  gtk_widget_set_visible (GTK_WIDGET (self), visible);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
orbat_plot_show_odds (OrbatPlot *self, const OrbatProcedure *procedure, const OrbatInputs *inputs,
                      const OrbatThrowOdds *odds)
{
  g_autofree char *description = NULL;

  self->throw = (OrbatThrow){ procedure, *inputs, .bearing = orbat_inputs_get_course (inputs) };
  self->reach = 0;
  for (int inches = 0; inches <= ORBAT_MAX_TOTAL; inches++) {
    self->chances[inches] = odds->chances[ORBAT_MEASURE_DISTANCE][inches].value;
    if (self->chances[inches] > 0)
      self->reach = inches;
  }
  description =
    g_strdup_printf (_ ("Plan of the table: it may end up to %d″ from the cross."), self->reach);
  update (self, self->reach > 0 || is (self, "scatter"), description);
}

void
orbat_plot_show_throw (OrbatPlot *self, const OrbatThrow *throw)
{
  g_autofree char *headline = orbat_throw_describe_headline (throw);
  g_autofree char *position = orbat_throw_describe_position (throw);
  g_autofree char *description =
    g_strdup_printf (_ ("Plan of the table: %s. %s"), headline, position);

  self->throw = *throw;
  self->reach = 0;
  update (self, throw->distance != ORBAT_NOT_MEASURED || throw->result == ORBAT_RESULT_HIT,
          description);
}
