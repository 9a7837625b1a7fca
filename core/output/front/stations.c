/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds room for each region's counter and name. */

#include <math.h>

#include "core/output/front/front-private.h"
#include "core/words/words.h"

/* In ems. */
#define COUNTER_HEIGHT 1.3
#define PADDING 0.25
#define GAP 0.12
#define NAME_WIDTH 8.5

OrbatCaption
orbat_caption_new (const OrbatFront *self, const char *text, double size, gboolean bold,
                   double width, int lines)
{
  PangoLayout *layout = pango_layout_new (self->context);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_autofree char *printable = orbat_dup_printable (text, FALSE);
  PangoRectangle extents;

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("liga=0,clig=0"));
  pango_attr_list_insert (
    attributes, pango_attr_line_height_new_absolute (pango_units_from_double (size * 1.15)));
  pango_layout_set_font_description (layout, font);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_width (layout, pango_units_from_double (MAX (width - 2 * PADDING * size, 1)));
  pango_layout_set_height (layout, -lines);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_text (layout, printable, -1);
  pango_layout_get_extents (layout, NULL, &extents);
  return (OrbatCaption){ layout,
                         { 0, 0, pango_units_to_double (extents.width) + 2 * PADDING * size,
                           pango_units_to_double (extents.height) } };
}

void
orbat_caption_draw (const OrbatCaption *self, cairo_t *cr)
{
  PangoRectangle extents;

  pango_layout_get_extents (self->text, NULL, &extents);
  cairo_move_to (
    cr, self->box.x + self->box.width / 2 - pango_units_to_double (extents.x + extents.width / 2),
    self->box.y + self->box.height / 2 - pango_units_to_double (extents.y + extents.height / 2));
  pango_cairo_show_layout (cr, self->text);
  cairo_new_path (cr);
}

static gboolean
overlap (const cairo_rectangle_t *a, const cairo_rectangle_t *b, double gap)
{
  return b->width > 0 && a->x < b->x + b->width + gap && b->x < a->x + a->width + gap &&
         a->y < b->y + b->height + gap && b->y < a->y + a->height + gap;
}

static gboolean
is_free (const OrbatFront *self, const cairo_rectangle_t *box)
{
  const cairo_rectangle_t *frame = &self->frame;
  double gap = 0.9 * GAP * self->em;

  if (box->x < frame->x || box->x + box->width > frame->x + frame->width || box->y < frame->y ||
      box->y + box->height > frame->y + frame->height)
    return FALSE;
  for (int i = 0; i < self->situation->n_holdings; i++)
    if (overlap (box, &self->stations[i].counter, gap) ||
        overlap (box, &self->stations[i].name.box, gap))
      return FALSE;
  return TRUE;
}

static gboolean
hides_an_arrow (const OrbatFront *self, const cairo_rectangle_t *box)
{
  for (guint i = 0; i < self->situation->thrusts->len; i++) {
    const OrbatArrow *arrow = &self->arrows[i];

    for (int step = 0; step <= 5; step++) {
      cairo_rectangle_t spot = { arrow->head.x + (arrow->tail.x - arrow->head.x) * step / 6,
                                 arrow->head.y + (arrow->tail.y - arrow->head.y) * step / 6, 1, 1 };

      if (overlap (box, &spot, 0.4 * self->em))
        return TRUE;
    }
  }
  return FALSE;
}

/* The nearest free place to @point for something of that size, or an empty box. */
static cairo_rectangle_t
find_room (const OrbatFront *self, OrbatMapPoint point, double width, double height)
{
  for (int ring = 0; ring < 24; ring++) {
    for (int i = 0, count = MAX (1, 4 * ring); i < count; i++) {
      double angle = 2 * G_PI * i / count;
      cairo_rectangle_t box = { point.x - width / 2 + ring * 0.5 * self->em * sin (angle),
                                point.y - height / 2 + ring * 0.5 * self->em * cos (angle), width,
                                height };

      if (is_free (self, &box))
        return box;
    }
  }
  return (cairo_rectangle_t){ 0 };
}

/* Moves @box to a free place that touches @counter. */
static gboolean
place_beside (const OrbatFront *self, cairo_rectangle_t counter, cairo_rectangle_t *box,
              gboolean spare_arrows)
{
  double gap = GAP * self->em;
  double centre =
    fmax (self->frame.x + gap, fmin (counter.x + (counter.width - box->width) / 2,
                                     self->frame.x + self->frame.width - box->width - gap));
  double middle = counter.y + (counter.height - box->height) / 2;
  double below = counter.y + counter.height + gap;
  double above = counter.y - box->height - gap;
  double flush_right = counter.x + counter.width - box->width;
  const OrbatMapPoint places[] = {
    { centre, below },
    { centre, above },
    { counter.x + counter.width + gap, middle },
    { counter.x - box->width - gap, middle },
    { counter.x, below },
    { flush_right, below },
    { counter.x, above },
    { flush_right, above },
  };

  for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
    box->x = places[i].x;
    box->y = places[i].y;
    if (is_free (self, box) && !(spare_arrows && hides_an_arrow (self, box)))
      return TRUE;
  }
  return FALSE;
}

static void
place_counter (OrbatFront *self, int region)
{
  const OrbatHolding *holding = &self->situation->holdings[region];
  OrbatStation *station = &self->stations[region];
  double height = COUNTER_HEIGHT * self->em;
  double width = holding->holder != ORBAT_NO_POWER ? 1.9 * self->em : 0;

  if (self->situation->has_values) {
    g_autofree char *value = g_strdup_printf ("%d", holding->region->value);
    OrbatCaption worth = orbat_caption_new (self, value, 0.9 * self->em, TRUE, 9 * self->em, 1);

    station->worth = worth.text;
    width += fmax (worth.box.width, holding->holder != ORBAT_NO_POWER ? 0 : height);
  } else if (holding->holder == ORBAT_NO_POWER) {
    width = height = 0.75 * self->em;
  }
  station->counter = find_room (self, station->point, width, height);
}

static void
place_number (OrbatFront *self, int region, cairo_rectangle_t box)
{
  OrbatStation *station = &self->stations[region];

  station->numbered = TRUE;
  station->name.box = place_beside (self, station->counter, &box, FALSE)
                        ? box
                        : find_room (self, station->point, box.width, box.height);
}

/* Puts @name in the place of the station's number, if there is room. */
static void
try_name (OrbatFront *self, OrbatStation *station, OrbatCaption name, gboolean spare_arrows)
{
  cairo_rectangle_t number = station->name.box;

  if (!station->numbered || station->counter.width == 0 || pango_layout_is_ellipsized (name.text))
    return;
  station->name.box = (cairo_rectangle_t){ 0 };
  station->numbered = !place_beside (self, station->counter, &name.box, spare_arrows);
  station->name.box = station->numbered ? number : name.box;
}

/* Room is kept for every region's number before any name takes some. */
void
orbat_front_place_stations (OrbatFront *self)
{
  int count = self->situation->n_holdings;
  g_autofree OrbatCaption *names = g_new (OrbatCaption, count + 1);
  double size = 0.95 * self->em;
  OrbatCaption widest =
    orbat_caption_new (self, count < 100 ? "00" : "000", size, FALSE, 9 * size, 1);

  g_object_unref (widest.text);
  for (int i = 0; i < count; i++)
    place_counter (self, i);
  for (int i = 0; i < count; i++) {
    place_number (self, i, widest.box);
    names[i] = orbat_caption_new (self, self->situation->holdings[i].region->name, size, TRUE,
                                  NAME_WIDTH * size, 3);
  }
  for (int pass = 0; pass < 3; pass++)
    for (int i = 0; i < count; i++)
      try_name (self, &self->stations[i], names[i], pass == 0);

  for (int i = 0; i < count; i++) {
    OrbatStation *station = &self->stations[i];
    g_autofree char *number = g_strdup_printf ("%d", i + 1);

    if (station->numbered) {
      g_clear_object (&names[i].text);
      if (station->name.box.width > 0)
        names[i] = orbat_caption_new (self, number, size, FALSE, 9 * size, 1);
    }
    station->name.text = names[i].text;
  }
}

void
orbat_front_clear_stations (OrbatFront *self)
{
  for (int i = 0; i < self->situation->n_holdings; i++) {
    g_clear_object (&self->stations[i].worth);
    g_clear_object (&self->stations[i].name.text);
    self->stations[i] = (OrbatStation){ 0 };
  }
}
