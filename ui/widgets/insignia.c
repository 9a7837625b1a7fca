/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/insignia.h"

#include <glib/gi18n-lib.h>

#include "core/output/pictures/colours.h"
#include "core/output/pictures/symbols.h"
#include "core/words/words.h"
#include "ui/compat/toolkit.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

#define PIP_PITCH 10
#define PIP_GROUP 5
#define PIP_GAP 3
#define MOST_PIPS 20
#define DIE_SIZE 22

/* What a drawing shows. */
typedef struct {
  OrbatColour colours[2]; /* On a light ground, then a dark one. */
  int value;
  int more;
  int limit;
  char *text;
} Figure;

static void
figure_free (gpointer data)
{
  Figure *self = data;

  g_free (self->text);
  g_free (self);
}

static Figure *
figure_new (const OrbatForce *force, int value, int more)
{
  Figure *self = g_new0 (Figure, 1);

  self->colours[0] = orbat_force_get_colour (force, FALSE);
  self->colours[1] = orbat_force_get_colour (force, TRUE);
  self->value = value;
  self->more = more;
  return self;
}

static GtkWidget *
drawing_new (int width, int height, GtkDrawingAreaDrawFunc draw, Figure *figure, const char *name)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                  "content-width", width, "content-height", height, "halign",
                                  GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, figure, figure_free);
  orbat_set_accessible_name (area, name);
  return area;
}

static gboolean
is_dark (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ());
}

static void
use_force_colour (cairo_t *cr, const Figure *figure, double alpha)
{
  OrbatColour colour = figure->colours[is_dark () ? 1 : 0];

  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, alpha);
}

static void
use_theme_colour (cairo_t *cr, GtkDrawingArea *area, const char *name, double alpha)
{
  GdkRGBA colour = orbat_get_theme_colour (GTK_WIDGET (area), name);

  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, colour.alpha * alpha);
}

static void
trace_rounded (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static void
show_centred (cairo_t *cr, GtkDrawingArea *area, const char *text, double size, int box)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoRectangle ink;

  pango_attr_list_insert (attributes, pango_attr_size_new_absolute ((int) (size * PANGO_SCALE)));
  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, (box - ink.width) / 2.0 - ink.x, (box - ink.height) / 2.0 - ink.y);
  pango_cairo_show_layout (cr, layout);
}

static void
draw_symbol (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Figure *figure = data;

  use_force_colour (cr, figure, 1);
  orbat_draw_symbol (cr, (OrbatKind) figure->value, width, height);
}

GtkWidget *
orbat_symbol_new (OrbatKind kind, const OrbatForce *force)
{
  return drawing_new (36, 26, draw_symbol, figure_new (force, (int) kind, 0),
                      orbat_kind_get_name (kind));
}

static void
draw_badge (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Figure *figure = data;
  double ink = is_dark () ? 0.1 : 1;
  double size = width;

  /* A shield. */
  cairo_new_sub_path (cr);
  cairo_arc (cr, size * 0.16, size * 0.14, size * 0.12, G_PI, 3 * G_PI_2);
  cairo_arc (cr, size * 0.84, size * 0.14, size * 0.12, -G_PI_2, 0);
  cairo_line_to (cr, size * 0.96, size * 0.54);
  cairo_curve_to (cr, size * 0.96, size * 0.80, size * 0.70, size * 0.92, size * 0.5, size);
  cairo_curve_to (cr, size * 0.30, size * 0.92, size * 0.04, size * 0.80, size * 0.04, size * 0.54);
  use_force_colour (cr, figure, 1);
  cairo_fill (cr);

  cairo_set_source_rgb (cr, ink, ink, ink);
  cairo_translate (cr, 0, -size * 0.06);
  show_centred (cr, area, figure->text, size * (g_utf8_strlen (figure->text, -1) > 2 ? 0.33 : 0.4),
                width);
}

GtkWidget *
orbat_badge_new (const OrbatForce *force, int size)
{
  Figure *figure = figure_new (force, 0, 0);

  figure->text = force ? orbat_make_initials (force->name) : g_strdup ("?");
  return drawing_new (size, size, draw_badge, figure, force ? force->name : _ ("Guest"));
}

static void
draw_chevrons (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Figure *figure = data;

  use_theme_colour (cr, area, NULL, 1);
  orbat_draw_chevrons (cr, (OrbatQuality) figure->value, width, height);
}

GtkWidget *
orbat_chevrons_new (OrbatQuality quality)
{
  const char *name = orbat_quality_get_name (quality);
  GtkWidget *area = drawing_new (14, 18, draw_chevrons, figure_new (NULL, (int) quality, 0), name);

  orbat_set_tooltip (area, name);
  return area;
}

static int
place_pip (int index)
{
  return index * PIP_PITCH + index / PIP_GROUP * PIP_GAP;
}

static void
draw_pips (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Figure *figure = data;

  cairo_set_line_width (cr, 1.2);
  for (int i = 0; i < figure->value + figure->more; i++) {
    gboolean filled = i < figure->value;

    cairo_new_sub_path (cr);
    cairo_arc (cr, place_pip (i) + PIP_PITCH / 2.0, height / 2.0, filled ? 3.8 : 3.2, 0, 2 * G_PI);
    use_theme_colour (cr, area, NULL, filled ? 1 : 0.65);
    if (filled)
      cairo_fill (cr);
    else
      cairo_stroke (cr);
  }
}

GtkWidget *
orbat_pips_new (int filled, int hollow, const char *accessible_name)
{
  int count = filled + hollow;
  GtkWidget *pips;

  if (count > MOST_PIPS) {
    g_autofree char *figures = g_strdup_printf ("● %d  ○ %d", filled, hollow);

    pips = gtk_label_new (figures);
    orbat_set_accessible_name (pips, accessible_name);
  } else
    pips = drawing_new (count > 0 ? place_pip (count - 1) + PIP_PITCH : 0, PIP_PITCH, draw_pips,
                        figure_new (NULL, filled, hollow), accessible_name);

  gtk_widget_set_halign (pips, GTK_ALIGN_START);
  orbat_set_tooltip (pips, accessible_name);
  return pips;
}

/* A die that passed is solid, and one that failed is hollow and struck through. */
static void
draw_die (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  /* For each face, a bit for each of the nine places that holds a spot. */
  static const guint spots[] = { 0, 0020, 0104, 0124, 0505, 0525, 0555 };
  const Figure *figure = data;
  int face = figure->value;
  gboolean judged = figure->more > 0 && face > 0;
  gboolean passed = judged && face >= figure->more;
  const char *ink = judged && !passed ? "error_color" : NULL;

  trace_rounded (cr, 0.5, 0.5, width - 1, height - 1, 4.5);
  if (passed)
    use_theme_colour (cr, area, "success_bg_color", 1);
  else
    use_theme_colour (cr, area, ink, 0.06);
  cairo_fill_preserve (cr);
  if (!passed)
    use_theme_colour (cr, area, ink, 0.6);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  if (ink) {
    cairo_move_to (cr, 2, 2);
    cairo_line_to (cr, width - 2, height - 2);
    cairo_stroke (cr);
  }

  use_theme_colour (cr, area, passed ? "success_fg_color" : ink, 1);
  if (face == 0)
    show_centred (cr, area, "?", width * 0.6, width);
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      if (spots[face] & (1U << (row * 3 + column))) {
        cairo_arc (cr, width * (column + 1) / 4.0, height * (row + 1) / 4.0, width * 0.09, 0,
                   2 * G_PI);
        cairo_fill (cr);
      }
}

GtkWidget *
orbat_die_face_new (int face, int need)
{
  g_autofree char *name = NULL;

  face = CLAMP (face, 0, 6);
  if (face == 0)
    name = g_strdup (_ ("Die not rolled yet"));
  else if (need <= 0)
    name = g_strdup_printf (_ ("Die showing %d"), face);
  else if (face >= need)
    name = g_strdup_printf (_ ("Die showing %d, passed"), face);
  else
    name = g_strdup_printf (_ ("Die showing %d, failed"), face);
  return drawing_new (DIE_SIZE, DIE_SIZE, draw_die, figure_new (NULL, face, need), name);
}

static GtkWidget *
dice_new (const OrbatEffect *effect)
{
  g_autofree char *words = orbat_effect_describe_dice (effect);
  GtkWidget *box = orbat_wrap_box_new (3, 3);
  GtkWidget *caption = orbat_label_new (words, "caption dim-label");

  for (int i = 0; i < effect->n_dice; i++)
    orbat_wrap_box_append (ORBAT_WRAP_BOX (box),
                           orbat_die_face_new (effect->dice[i].face, effect->need));
  gtk_widget_set_margin_start (caption, 5);
  orbat_wrap_box_append (ORBAT_WRAP_BOX (box), caption);
  return box;
}

GtkWidget *
orbat_effect_line_new (const OrbatEffect *effect)
{
  static const char *const styles[] = {
    [ORBAT_TONE_PLAIN] = "",
    [ORBAT_TONE_GOOD] = "success",
    [ORBAT_TONE_BAD] = "error",
    [ORBAT_TONE_WARNING] = "warning",
  };
  g_autofree char *sentence = orbat_effect_describe (effect);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  const char *style = effect->undecided ? "dim-label" : styles[orbat_effect_get_tone (effect)];

  gtk_widget_add_css_class (line, "effect-line");
  gtk_box_append (GTK_BOX (line), orbat_label_new (sentence, style));
  if (effect->n_dice > 0)
    gtk_box_append (GTK_BOX (line), dice_new (effect));
  return line;
}

static void
fill_span (cairo_t *cr, double from, double to, int height)
{
  cairo_rectangle (cr, from, 0, MAX (to - from, 0), height);
  cairo_fill (cr);
}

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Figure *figure = data;
  int total = figure->value + figure->more;
  int solid = MIN (figure->value, total);
  double scale = (double) width / MAX (MAX (total, figure->limit), 1);

  if (gtk_widget_get_direction (GTK_WIDGET (area)) == GTK_TEXT_DIR_RTL) {
    cairo_translate (cr, width, 0);
    cairo_scale (cr, -1, 1);
  }
  trace_rounded (cr, 0, 0, width, height, height / 2.0);
  cairo_clip (cr);

  use_theme_colour (cr, area, NULL, 0.14);
  fill_span (cr, 0, figure->limit > 0 ? figure->limit * scale : width, height);
  use_force_colour (cr, figure, 0.45);
  fill_span (cr, 0, MIN (total, figure->limit) * scale, height);
  use_force_colour (cr, figure, 1);
  fill_span (cr, 0, MIN (solid, figure->limit) * scale, height);

  /* The excess is striped, which tells it from a red force. */
  use_theme_colour (cr, area, "error_color", 1);
  for (int x = (int) (figure->limit * scale); total > figure->limit && x < width; x += 6)
    fill_span (cr, x, x + 4, height);
}

GtkWidget *
orbat_bar_new (void)
{
  GtkWidget *bar = drawing_new (40, 8, draw_bar, figure_new (NULL, 0, 0), "");

  gtk_widget_set_halign (bar, GTK_ALIGN_FILL);
  return bar;
}

void
orbat_bar_set (GtkWidget *bar, const OrbatForce *force, int value, int pending, int limit,
               const char *accessible_name)
{
  Figure *figure = figure_new (force, value, pending);

  figure->limit = limit;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (bar), draw_bar, figure, figure_free);
  orbat_set_accessible_name (bar, accessible_name);
}
