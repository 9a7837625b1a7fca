/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/pictures/symbols.h"

#include <math.h>

/* A symbol's frame, measured along the middle of its line. */
typedef struct {
  cairo_t *cr;
  double line;
  double width;
  double height;
} Frame;

/* Points are given as fractions of the frame. */
static void
add_line (const Frame *frame, double x1, double y1, double x2, double y2)
{
  cairo_move_to (frame->cr, x1 * frame->width, y1 * frame->height);
  cairo_line_to (frame->cr, x2 * frame->width, y2 * frame->height);
}

static void
add_circle (const Frame *frame, double x, double y, double radius)
{
  cairo_new_sub_path (frame->cr);
  cairo_arc (frame->cr, x * frame->width, y * frame->height, radius * frame->height, 0, 2 * G_PI);
  cairo_close_path (frame->cr);
}

static void
fill_dot (const Frame *frame, double x, double y, double radius)
{
  add_circle (frame, x, y, radius);
  cairo_fill (frame->cr);
}

/* Headquarters: a flag on its staff. */
static void
draw_officer (const Frame *frame)
{
  double staff = round (frame->width * 0.32);
  double top = round (frame->height * 0.2) - frame->line / 2;

  cairo_rectangle (frame->cr, staff, top, round (frame->width * 0.36) + frame->line / 2,
                   round (frame->height * 0.36));
  cairo_fill (frame->cr);
  cairo_move_to (frame->cr, staff, top);
  cairo_rel_line_to (frame->cr, 0, frame->height - 2 * top);
}

static void
draw_medic (const Frame *frame)
{
  double edge = frame->line / 2;
  double width = frame->width + frame->line;
  double height = frame->height + frame->line;
  double tip = round (height * 0.2);
  double top = round (height * 0.4);
  double left = round ((width - height) / 2);

  cairo_rectangle (frame->cr, left + top - edge, tip - edge, height - 2 * top, height - 2 * tip);
  cairo_rectangle (frame->cr, left + tip - edge, top - edge, height - 2 * tip, height - 2 * top);
  cairo_fill (frame->cr);
}

/* An observation post. */
static void
draw_observer (const Frame *frame)
{
  fill_dot (frame, 0.5, 0.6, 0.085);
  add_line (frame, 0.26, 0.8, 0.5, 0.2);
  cairo_line_to (frame->cr, 0.74 * frame->width, 0.8 * frame->height);
  cairo_close_path (frame->cr);
}

/* Infantry: crossed belts. */
static void
draw_squad (const Frame *frame)
{
  add_line (frame, 0, 0, 1, 1);
  add_line (frame, 0, 1, 1, 0);
}

/* Infantry, with the bar that marks heavy weapons. */
static void
draw_team (const Frame *frame)
{
  cairo_rectangle (frame->cr, 0, 0, round (frame->width * 0.17) + frame->line / 2, frame->height);
  cairo_fill (frame->cr);
  add_line (frame, 0.17, 0, 1, 1);
  add_line (frame, 0.17, 1, 1, 0);
}

/* A cannonball. */
static void
draw_artillery (const Frame *frame)
{
  fill_dot (frame, 0.5, 0.5, 0.22);
}

/* Reconnaissance, on wheels. */
static void
draw_soft_skin (const Frame *frame)
{
  fill_dot (frame, 0.55, 0.76, 0.11);
  fill_dot (frame, 0.8, 0.76, 0.11);
  add_line (frame, 0, 1, 1, 0);
}

/* A tank's track. */
static void
draw_armoured (const Frame *frame)
{
  double radius = frame->height / 2 - round (frame->height * 0.26);

  cairo_arc (frame->cr, frame->width * 0.83 - radius, frame->height / 2, radius, -G_PI_2, G_PI_2);
  cairo_arc (frame->cr, frame->width * 0.17 + radius, frame->height / 2, radius, G_PI_2,
             3 * G_PI_2);
  cairo_close_path (frame->cr);
}

/* A spoked wheel. */
static void
draw_transport (const Frame *frame)
{
  const double radius = 0.32;

  add_circle (frame, 0.5, 0.5, radius);
  for (int spoke = 0; spoke < 3; spoke++) {
    double x = cos (spoke * G_PI / 3) * radius * frame->height / frame->width;
    double y = sin (spoke * G_PI / 3) * radius;

    add_line (frame, 0.5 - x, 0.5 - y, 0.5 + x, 0.5 + y);
  }
}

/* Each fills what is solid, and leaves a path to be stroked with the frame. */
static void (*const emblems[ORBAT_N_KINDS]) (const Frame *frame) = {
  [ORBAT_KIND_OFFICER] = draw_officer,     [ORBAT_KIND_MEDIC] = draw_medic,
  [ORBAT_KIND_OBSERVER] = draw_observer,   [ORBAT_KIND_SQUAD] = draw_squad,
  [ORBAT_KIND_TEAM] = draw_team,           [ORBAT_KIND_ARTILLERY] = draw_artillery,
  [ORBAT_KIND_SOFT_SKIN] = draw_soft_skin, [ORBAT_KIND_ARMOURED] = draw_armoured,
  [ORBAT_KIND_TRANSPORT] = draw_transport,
};

void
orbat_draw_symbol (cairo_t *cr, OrbatKind kind, double width, double height)
{
  double line = MAX (1, round (height / 16));
  Frame frame = { cr, line, width - line, height - line };

  g_return_if_fail ((guint) kind < ORBAT_N_KINDS);

  if (frame.width <= 0 || frame.height <= 0)
    return;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, line / 2, line / 2);
  cairo_set_line_width (cr, line);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  emblems[kind](&frame);
  cairo_rectangle (cr, 0, 0, frame.width, frame.height);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
orbat_draw_chevrons (cairo_t *cr, OrbatQuality quality, double width, double height)
{
  int count = (int) quality + 1;
  double pitch = height >= 12 ? floor (height / 4) : height / 4;
  double thickness = pitch * 0.62;
  double rise = pitch * 1.35;
  double reach = MIN (width / 2, height * 0.45);
  double top = (height - ((count - 1) * pitch + rise + thickness)) / 2;

  cairo_save (cr);
  cairo_new_path (cr);
  for (int i = 0; i < count; i++) {
    cairo_move_to (cr, width / 2 - reach, top + i * pitch + rise);
    cairo_rel_line_to (cr, reach, -rise);
    cairo_rel_line_to (cr, reach, rise);
    cairo_rel_line_to (cr, 0, thickness);
    cairo_rel_line_to (cr, -reach, -rise);
    cairo_rel_line_to (cr, -reach, rise);
    cairo_close_path (cr);
  }
  cairo_fill (cr);
  cairo_restore (cr);
}
