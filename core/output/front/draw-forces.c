/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the staff drew on the map: who holds what, the front, the attacks, and the key to them. */

#include <math.h>

#include "core/output/front/front-private.h"

#define HATCH_PITCH 0.6 /* In ems. */

typedef gboolean (*BorderTest) (const OrbatSituation *situation, int cell, int beyond, int power);

static void
dip_in_colour (const OrbatPen *self, int index, double alpha)
{
  const OrbatPower *power = orbat_situation_get_power (self->front->situation, index);
  OrbatColour colour = orbat_get_colour (power != NULL ? power->colour : -1, self->dark);

  cairo_set_source_rgba (self->cr, colour.red, colour.green, colour.blue, alpha);
}

static gboolean
is_region (const OrbatSituation *situation, int cell)
{
  return cell >= 0 && cell < situation->n_holdings;
}

static gboolean
bounds_power (const OrbatSituation *situation, int cell, int beyond, int power)
{
  return situation->holdings[cell].holder == power &&
         (!is_region (situation, beyond) || situation->holdings[beyond].holder != power);
}

static gboolean
is_inner (const OrbatSituation *situation, int cell, int beyond, int power)
{
  return is_region (situation, beyond) && beyond < cell;
}

static gboolean
is_outer (const OrbatSituation *situation, int cell, int beyond, int power)
{
  return beyond >= situation->n_holdings;
}

static gboolean
is_front (const OrbatSituation *situation, int cell, int beyond, int power)
{
  return is_inner (situation, cell, beyond, power) &&
         orbat_situation_is_front (situation, cell, beyond);
}

static void
trace_borders (const OrbatPen *self, BorderTest test, int power)
{
  const OrbatLand *land = self->front->land;

  for (guint i = 0; i < land->borders->len; i++) {
    const OrbatBorder *border = &g_array_index (land->borders, OrbatBorder, i);

    if (is_region (self->front->situation, border->cell) &&
        test (self->front->situation, border->cell, border->beyond, power))
      orbat_land_trace_border (land, self->cr, border);
  }
}

/* A wash, which is deeper along its edge. */
static void
draw_ground_held (const OrbatPen *self, int power)
{
  const OrbatFront *front = self->front;

  for (int i = 0; i < front->situation->n_holdings; i++)
    if (front->situation->holdings[i].holder == power)
      orbat_land_trace_cell (front->land, self->cr, i);
  if (front->situation->n_holdings > ORBAT_MANY_REGIONS) {
    dip_in_colour (self, power, 0.22);
    cairo_fill (self->cr);
    return;
  }
  dip_in_colour (self, power, self->dark ? 0.15 : 0.125);
  cairo_fill_preserve (self->cr);
  cairo_save (self->cr);
  cairo_clip (self->cr);
  trace_borders (self, bounds_power, power);
  dip_in_colour (self, power, front->background != NULL ? 0.2 : 0.36);
  cairo_set_line_width (self->cr, 0.95 * self->em);
  cairo_stroke (self->cr);
  cairo_restore (self->cr);
}

/* Hatches the inside of the path. */
static void
hatch (const OrbatPen *self, int power)
{
  double pitch = HATCH_PITCH * self->em;
  double left, top, right, bottom;

  cairo_path_extents (self->cr, &left, &top, &right, &bottom);
  cairo_save (self->cr);
  cairo_clip (self->cr);
  for (int i = (int) ((left + top) / pitch); i * pitch < right + bottom; i++) {
    cairo_move_to (self->cr, i * pitch - top, top);
    cairo_line_to (self->cr, i * pitch - bottom, bottom);
  }
  dip_in_colour (self, power, 0.42);
  cairo_set_line_width (self->cr, 0.11 * self->em);
  cairo_stroke (self->cr);
  cairo_restore (self->cr);
}

static void
stroke_front (const OrbatPen *self)
{
  orbat_pen_dip (self, ORBAT_INK_PAPER, 0.9);
  cairo_set_line_width (self->cr, 0.5 * self->em);
  cairo_stroke_preserve (self->cr);
  orbat_pen_stroke (self, ORBAT_INK_BLACK, 1, 0.28);
}

static void
stroke_route (const OrbatPen *self)
{
  const double dashes[] = { 0.4 * self->em, 0.35 * self->em };

  if (self->front->background != NULL) {
    orbat_pen_dip (self, ORBAT_INK_PAPER, 0.75);
    cairo_set_line_width (self->cr, 0.34 * self->em);
    cairo_stroke_preserve (self->cr);
  }
  cairo_set_dash (self->cr, dashes, 2, 0);
  orbat_pen_stroke (self, ORBAT_INK_BLACK, 0.8, 0.12);
  cairo_set_dash (self->cr, NULL, 0, 0);
}

/* Bowed a little, so as not to seem to call at a region that lies between. */
static void
trace_route (const OrbatPen *self, int from, int to)
{
  OrbatMapPoint a = self->front->stations[MIN (from, to)].point;
  OrbatMapPoint b = self->front->stations[MAX (from, to)].point;
  OrbatMapPoint run = { (b.x - a.x) / 3, (b.y - a.y) / 3 };
  double bow = self->front->background != NULL ? 0.15 : 0.4;

  cairo_move_to (self->cr, a.x, a.y);
  cairo_rel_curve_to (self->cr, run.x - bow * run.y, run.y + bow * run.x, 2 * run.x - bow * run.y,
                      2 * run.y + bow * run.x, 3 * run.x, 3 * run.y);
}

/* On a club's picture every link is a route, since our borders are not its own. */
static void
draw_routes (const OrbatPen *self)
{
  const OrbatFront *front = self->front;
  int count = front->situation->n_holdings;

  for (int i = 0; i < count; i++)
    for (int j = 0; j < i; j++)
      if (orbat_situation_links (front->situation, i, j) &&
          (front->background != NULL || !front->land->touching[i * count + j]))
        trace_route (self, i, j);
  stroke_route (self);
}

/* Mountains stand between regions that touch but are not linked. */
static void
draw_barriers (const OrbatPen *self)
{
  const OrbatSituation *situation = self->front->situation;
  const OrbatLand *land = self->front->land;
  const OrbatMapPoint *points = &g_array_index (land->points, OrbatMapPoint, 0);

  for (guint i = 0; i < land->borders->len; i++) {
    const OrbatBorder *border = &g_array_index (land->borders, OrbatBorder, i);
    guint steps = border->last - border->first;
    double length = hypot (points[border->last].x - points[border->first].x,
                           points[border->last].y - points[border->first].y);
    guint peaks = 1 + (guint) (length / (0.95 * self->em));

    if (!is_region (situation, border->cell) ||
        !is_inner (situation, border->cell, border->beyond, 0) ||
        orbat_situation_links (situation, border->cell, border->beyond))
      continue;
    for (guint peak = 0; peak < peaks; peak++)
      orbat_pen_draw_peak (self, points[border->first + (2 * peak + 1) * steps / (2 * peaks)]);
  }
}

/* It sweeps to its own left, so that two that meet pass each other. */
static void
draw_arrow (const OrbatPen *self, OrbatArrow arrow, int power, gboolean solid)
{
  cairo_t *cr = self->cr;
  double length = hypot (arrow.head.x - arrow.tail.x, arrow.head.y - arrow.tail.y);
  double head = fmin (1.7 * self->em, 0.45 * length);
  double neck = length - head;
  double bow = -0.16 * neck;

  cairo_save (cr);
  cairo_translate (cr, arrow.tail.x, arrow.tail.y);
  cairo_rotate (cr, atan2 (arrow.head.y - arrow.tail.y, arrow.head.x - arrow.tail.x));
  cairo_move_to (cr, 0, -0.45 * head);
  cairo_curve_to (cr, neck / 3, bow - 0.36 * head, 2 * neck / 3, bow - 0.3 * head,
                  neck + 0.05 * head, -0.45 * head);
  cairo_line_to (cr, neck + 0.08 * head, -0.85 * head);
  cairo_line_to (cr, length, 0);
  cairo_line_to (cr, neck - 0.22 * head, 0.38 * head);
  cairo_line_to (cr, neck - 0.05 * head, -0.03 * head);
  cairo_curve_to (cr, 2 * neck / 3, bow + 0.15 * head, neck / 3, bow + 0.25 * head, 0.15 * head,
                  0.4 * head);
  cairo_line_to (cr, 0.3 * head, -0.1 * head);
  cairo_close_path (cr);

  orbat_pen_dip (self, ORBAT_INK_PAPER, 1);
  cairo_set_line_width (cr, 0.32 * self->em);
  cairo_stroke_preserve (cr);
  cairo_fill_preserve (cr);
  dip_in_colour (self, power, 1);
  if (solid)
    cairo_fill_preserve (cr);
  cairo_set_line_width (cr, 0.13 * self->em);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
trace_pill (cairo_t *cr, cairo_rectangle_t box, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, box.x + box.width - radius, box.y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, box.x + box.width - radius, box.y + box.height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, box.x + radius, box.y + box.height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, box.x + radius, box.y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

/* A holder's counter is square, and nobody's is round. */
static void
draw_counter (const OrbatPen *self, cairo_rectangle_t box, int power, PangoLayout *worth)
{
  double line = 0.07 * self->em;
  OrbatCaption initials = { NULL, { box.x, box.y, 0, box.height } };

  if (power == ORBAT_NO_POWER) {
    trace_pill (self->cr, box, box.height / 2);
    orbat_pen_dip (self, ORBAT_INK_PAPER, 1);
    cairo_fill_preserve (self->cr);
    orbat_pen_stroke (self, ORBAT_INK_BLACK, 1, 0.09);
  } else {
    initials.text = self->front->initials->pdata[power];
    initials.box.width = worth != NULL ? 1.9 * self->em : box.width;
    cairo_rectangle (self->cr, box.x, box.y, box.width, box.height);
    dip_in_colour (self, power, 1);
    cairo_fill (self->cr);
    orbat_pen_dip (self, ORBAT_INK_PAPER, 1);
    if (worth != NULL)
      cairo_rectangle (self->cr, box.x + initials.box.width, box.y + line,
                       box.width - initials.box.width - line, box.height - 2 * line);
    cairo_fill (self->cr);
    orbat_caption_draw (&initials, self->cr);
  }
  if (worth != NULL) {
    OrbatCaption figure = { worth, box };

    figure.box.x += initials.box.width;
    figure.box.width -= initials.box.width;
    orbat_pen_dip (self, ORBAT_INK_BLACK, 1);
    orbat_caption_draw (&figure, self->cr);
  }
}

static void
draw_name (const OrbatPen *self, const OrbatCaption *name, double cover)
{
  trace_pill (self->cr, name->box, 0.25 * self->em);
  orbat_pen_dip (self, ORBAT_INK_PAPER, cover);
  cairo_fill (self->cr);
  orbat_pen_dip (self, ORBAT_INK_BLACK, 1);
  orbat_caption_draw (name, self->cr);
}

/* A line back to the region from whatever had to be moved off it. */
static void
trace_leader (const OrbatPen *self, OrbatMapPoint point, cairo_rectangle_t box, double slack)
{
  OrbatMapPoint nearest = { CLAMP (point.x, box.x, box.x + box.width),
                            CLAMP (point.y, box.y, box.y + box.height) };

  if (box.width > 0 && hypot (nearest.x - point.x, nearest.y - point.y) > slack) {
    cairo_move_to (self->cr, point.x, point.y);
    cairo_line_to (self->cr, nearest.x, nearest.y);
  }
}

static void
draw_stations (const OrbatPen *self)
{
  const OrbatFront *front = self->front;

  for (int i = 0; i < front->situation->n_holdings; i++) {
    trace_leader (self, front->stations[i].point, front->stations[i].counter, 0);
    trace_leader (self, front->stations[i].point, front->stations[i].name.box, 2 * self->em);
  }
  orbat_pen_stroke (self, ORBAT_INK_BLACK, 0.8, 0.08);
  for (int i = 0; i < front->situation->n_holdings; i++) {
    const OrbatStation *station = &front->stations[i];

    if (station->counter.width > 0)
      draw_counter (self, station->counter, front->situation->holdings[i].holder, station->worth);
    if (station->name.text != NULL)
      draw_name (self, &station->name, front->background != NULL ? 0.9 : 0.66);
  }
}

static void
draw_sign (const OrbatPen *self, const OrbatKeyEntry *entry)
{
  double em = self->em;
  OrbatMapPoint left = { entry->caption.box.x - (ORBAT_SIGN_WIDTH - 0.3) * em,
                         entry->caption.box.y + entry->caption.box.height / 2 };
  OrbatMapPoint right = { left.x + 2.2 * em, left.y };
  cairo_rectangle_t box = { left.x, left.y - 0.65 * em, 2.2 * em, 1.3 * em };
  OrbatCaption figure;

  switch (entry->sign) {
  case ORBAT_SIGN_NONE:
    break;
  case ORBAT_SIGN_POWER:
    draw_counter (self, box, entry->power, NULL);
    break;
  case ORBAT_SIGN_WORTH:
    figure = orbat_caption_new (self->front, "1", 0.9 * em, TRUE, box.width, 1);
    box.x += box.width - box.height;
    box.width = box.height;
    draw_counter (self, box, ORBAT_NO_POWER, figure.text);
    g_object_unref (figure.text);
    break;
  case ORBAT_SIGN_FRONT:
  case ORBAT_SIGN_ROUTE:
    cairo_move_to (self->cr, left.x, left.y);
    cairo_curve_to (self->cr, left.x + em, left.y - em, right.x - em, right.y + em, right.x,
                    right.y);
    (entry->sign == ORBAT_SIGN_FRONT ? stroke_front : stroke_route) (self);
    break;
  case ORBAT_SIGN_PLANNED:
  case ORBAT_SIGN_DECLARED:
    left.y = right.y += 0.2 * em;
    draw_arrow (self, (OrbatArrow){ left, right }, ORBAT_NO_POWER,
                entry->sign == ORBAT_SIGN_PLANNED);
    break;
  case ORBAT_SIGN_TAKEN:
    cairo_rectangle (self->cr, box.x, box.y, box.width, box.height);
    hatch (self, ORBAT_NO_POWER);
    cairo_rectangle (self->cr, box.x, box.y, box.width, box.height);
    orbat_pen_stroke (self, ORBAT_INK_BLACK, 0.5, 0.06);
    break;
  case ORBAT_SIGN_BARRIER:
    for (int i = 0; i < 3; i++)
      orbat_pen_draw_peak (self, (OrbatMapPoint){ left.x + (0.35 + 0.75 * i) * em, left.y });
    break;
  }
}

static void
draw_background (const OrbatPen *self)
{
  const OrbatFront *front = self->front;
  double scale = front->frame.width / cairo_image_surface_get_width (front->background);

  orbat_pen_dip (self, ORBAT_INK_PAPER, 1);
  cairo_paint (self->cr);
  cairo_save (self->cr);
  cairo_translate (self->cr, front->frame.x, front->frame.y);
  cairo_scale (self->cr, scale, scale);
  cairo_set_source_surface (self->cr, front->background, 0, 0);
  if (front->options.moving)
    cairo_pattern_set_filter (cairo_get_source (self->cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (self->cr);
  cairo_restore (self->cr);
}

static void
draw_map (const OrbatPen *self)
{
  const OrbatFront *front = self->front;
  const OrbatSituation *situation = front->situation;

  if (front->background != NULL) {
    draw_background (self);
  } else {
    orbat_pen_draw_terrain (self);
    orbat_pen_draw_grid (self);
  }
  for (int i = 0; i < (int) situation->powers->len; i++)
    if (orbat_situation_get_power (situation, i)->regions > 0)
      draw_ground_held (self, i);
  for (int i = 0; i < situation->n_holdings; i++) {
    if (situation->holdings[i].holder != situation->holdings[i].former) {
      orbat_land_trace_cell (front->land, self->cr, i);
      hatch (self, situation->holdings[i].holder);
    }
  }
  if (front->background == NULL) {
    trace_borders (self, is_inner, 0);
    trace_borders (self, is_outer, 0);
    orbat_pen_stroke (self, ORBAT_INK_BLACK, 0.55, 0.075);
    if (situation->has_links)
      draw_barriers (self);
  }
  draw_routes (self);
  trace_borders (self, is_front, 0);
  stroke_front (self);
  for (guint i = 0; i < situation->thrusts->len; i++) {
    const OrbatThrust *thrust = &g_array_index (situation->thrusts, OrbatThrust, i);

    draw_arrow (self, front->arrows[i], thrust->power, thrust->planned);
  }
  draw_stations (self);
}

/* A club's picture is the same on any ground, and so is what is drawn on it. */
static OrbatPen
begin (const OrbatFront *self, cairo_t *cr, gboolean dark_ground)
{
  gboolean hurried = self->situation->n_holdings > ORBAT_MANY_REGIONS || self->options.moving;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, hurried ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, hurried ? CAIRO_LINE_JOIN_BEVEL : CAIRO_LINE_JOIN_ROUND);
  cairo_set_tolerance (cr, 0.25);
  if (hurried)
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_rectangle (cr, self->frame.x, self->frame.y, self->frame.width, self->frame.height);
  cairo_clip (cr);
  return (OrbatPen){ self, cr, dark_ground && self->background == NULL, self->em };
}

void
orbat_front_draw (const OrbatFront *self, cairo_t *cr, gboolean dark_ground)
{
  OrbatPen pen = begin (self, cr, dark_ground);

  draw_map (&pen);
  cairo_restore (cr);

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  pen = (OrbatPen){ self, cr, dark_ground, self->options.text_size };
  orbat_pen_draw_frame (&pen);
  for (guint i = 0; i < self->key->len; i++) {
    const OrbatKeyEntry *entry = &g_array_index (self->key, OrbatKeyEntry, i);

    draw_sign (&pen, entry);
    orbat_pen_dip (&pen, ORBAT_INK_BLACK, 1);
    orbat_caption_draw (&entry->caption, cr);
  }
  cairo_restore (cr);
}

void
orbat_front_draw_selection (const OrbatFront *self, cairo_t *cr, int region, gboolean dark_ground)
{
  const OrbatStation *station;
  OrbatPen pen;

  if (!is_region (self->situation, region))
    return;

  station = &self->stations[region];
  pen = begin (self, cr, dark_ground);
  orbat_land_trace_cell (self->land, cr, region);
  orbat_pen_dip (&pen, ORBAT_INK_SAND, 0.3);
  cairo_fill_preserve (cr);
  orbat_pen_dip (&pen, ORBAT_INK_BLACK, 1);
  cairo_set_line_width (cr, 0.46 * pen.em);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 0.96, 0.7, 0.1);
  cairo_set_line_width (cr, 0.28 * pen.em);
  cairo_stroke (cr);
  for (int i = 0; i < self->situation->n_holdings; i++)
    if (orbat_situation_links (self->situation, region, i))
      trace_route (&pen, region, i);
  stroke_route (&pen);
  draw_stations (&pen);

  if (station->numbered) {
    OrbatCaption name = orbat_caption_new (self, self->situation->holdings[region].region->name,
                                           self->options.text_size, TRUE, self->frame.width, 2);

    name.box.x = fmax (self->frame.x, fmin (station->point.x - name.box.width / 2,
                                            self->frame.x + self->frame.width - name.box.width));
    name.box.y =
      fmin (station->point.y + pen.em, self->frame.y + self->frame.height - name.box.height);
    draw_name (&pen, &name, 1);
    g_object_unref (name.text);
  }
  cairo_restore (cr);
}
