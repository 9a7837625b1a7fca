/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>

#include "core/output/pictures/picture-private.h"
#include "core/output/pictures/terrain.h"

/* In ems. */
#define HAIRLINE 0.06
#define ROUNDING 0.6
#define SYMBOL_SIZE 1.15

#define OLD_LAND 0.42 /* How much of the force's colour it has. */

static void
trace_rounded (cairo_t *cr, cairo_rectangle_t box, double radius)
{
  double left = box.x + radius;
  double right = box.x + box.width - radius;
  double top = box.y + radius;
  double foot = box.y + box.height - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, foot, radius, 0, G_PI_2);
  cairo_arc (cr, left, foot, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_arc (cr, right, top, radius, 3 * G_PI_2, 2 * G_PI);
  cairo_close_path (cr);
}

/* @share of @colour, on the ground's own. */
static void
set_wash (cairo_t *cr, OrbatColour colour, double share, gboolean dark)
{
  double ground = (dark ? 0.12 : 1) * (1 - share);

  cairo_set_source_rgb (cr, colour.red * share + ground, colour.green * share + ground,
                        colour.blue * share + ground);
}

static void
trace_hexes (cairo_t *cr, const OrbatHex *hexes, int first, int end)
{
  for (int i = first; i < end; i++)
    orbat_trace_hex (cr, hexes[i]);
}

static void
draw_star (cairo_t *cr, OrbatHex hex)
{
  OrbatMapPoint at = orbat_hex_locate (hex);

  for (int i = 0; i < 10; i++) {
    double radius = i % 2 ? 0.17 : 0.42;

    cairo_line_to (cr, at.x + radius * sin (i * G_PI / 5), at.y - radius * cos (i * G_PI / 5));
  }
  cairo_fill (cr);
}

/* Solid, with a cross cut out: it stands out in grey as well. */
static void
draw_gains (cairo_t *cr, const OrbatHex *hexes, int first, int end, OrbatColour colour,
            gboolean dark)
{
  trace_hexes (cr, hexes, first, end);
  orbat_set_colour (cr, colour, 1);
  cairo_fill (cr);

  for (int i = first; i < end; i++) {
    OrbatMapPoint at = orbat_hex_locate (hexes[i]);

    cairo_rectangle (cr, at.x - 0.22, at.y - 0.055, 0.44, 0.11);
    cairo_rectangle (cr, at.x - 0.055, at.y - 0.22, 0.11, 0.44);
  }
  set_wash (cr, colour, 0, dark);
  cairo_fill (cr);
}

static void
draw_losses (cairo_t *cr, const OrbatHex *hexes, int first, int end, OrbatColour colour)
{
  for (int i = first; i < end; i++) {
    OrbatMapPoint at = orbat_hex_locate (hexes[i]);

    orbat_trace_hex (cr, hexes[i]);
    cairo_move_to (cr, at.x - 0.2, at.y);
    cairo_rel_line_to (cr, 0.4, 0);
  }
  orbat_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, 0.06);
  cairo_stroke (cr);
}

static gboolean
holds (const OrbatProvince *province, OrbatHex hex)
{
  for (int i = 0; i < province->held; i++) {
    if (province->hexes[i].q == hex.q && province->hexes[i].r == hex.r)
      return TRUE;
  }
  return FALSE;
}

static void
draw_province (cairo_t *cr, const OrbatProvince *province, double hairline, gboolean dark)
{
  OrbatColour colour = orbat_force_get_colour (province->force, dark);
  gboolean home_is_new = province->held > 0 && province->held_before == 0;
  const OrbatHex *hexes = province->hexes;

  draw_losses (cr, hexes, province->held, province->held_before, colour);
  trace_hexes (cr, hexes, 0, province->held);
  set_wash (cr, colour, province->force->retired ? OLD_LAND / 2 : OLD_LAND, dark);
  cairo_fill (cr);
  draw_gains (cr, hexes, MAX (province->held_before, 1), province->held, colour, dark);

  orbat_set_colour (cr, colour, 1);
  if (home_is_new) {
    orbat_trace_hex (cr, hexes[0]);
    cairo_fill (cr);
  }
  if (province->held > 0)
    orbat_set_ink (cr, home_is_new != dark, 0.9);
  draw_star (cr, hexes[0]);

  trace_hexes (cr, hexes, 0, province->held);
  set_wash (cr, colour, 0.08, dark);
  cairo_set_line_width (cr, MIN (hairline, 0.08));
  cairo_stroke (cr);

  for (int i = 0; i < province->held; i++) {
    for (int side = 0; side < 6; side++) {
      if (!holds (province, orbat_hex_step (hexes[i], side)))
        orbat_trace_side (cr, hexes[i], side);
    }
  }
  orbat_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, MAX (0.12, 1.5 * hairline));
  cairo_stroke (cr);
}

static void
draw_legend_symbol (const OrbatPicture *self, cairo_t *cr, const OrbatLabel *label, gboolean dark)
{
  OrbatColour colour = orbat_force_get_colour (NULL, dark);
  double size = SYMBOL_SIZE * self->text_size;
  OrbatHex hex = { 0, 0 };

  cairo_save (cr);
  cairo_translate (cr, label->box.x - 0.6 * size, label->box.y + label->box.height / 2);
  cairo_scale (cr, size, size);
  orbat_set_colour (cr, colour, 1);
  if (label->kind == ORBAT_LABEL_HOME)
    draw_star (cr, hex);
  else if (label->kind == ORBAT_LABEL_GAINED)
    draw_gains (cr, &hex, 0, 1, colour, dark);
  else
    draw_losses (cr, &hex, 0, 1, colour);
  cairo_restore (cr);
}

static void
draw_behind_label (const OrbatPicture *self, cairo_t *cr, const OrbatLabel *label, gboolean dark)
{
  OrbatColour colour = orbat_force_get_colour (label->force, dark);
  gboolean on_map = label->box.y < self->frame.height;

  if (label->kind == ORBAT_LABEL_LETTER || (label->kind == ORBAT_LABEL_FORCE && on_map)) {
    trace_rounded (cr, label->box, self->text_size / 5);
    set_wash (cr, colour, label->kind == ORBAT_LABEL_LETTER ? 1 : 0.04, dark);
    cairo_fill_preserve (cr);
    orbat_set_colour (cr, colour, 1);
    cairo_set_line_width (cr, 1.4 * HAIRLINE * self->text_size);
    cairo_stroke (cr);
  } else if (label->kind != ORBAT_LABEL_NOTE && label->kind != ORBAT_LABEL_FORCE) {
    draw_legend_symbol (self, cr, label, dark);
  }
}

void
orbat_map_draw (const OrbatPicture *self, cairo_t *cr, gboolean dark)
{
  GArray *provinces = self->atlas->provinces;
  double hairline = HAIRLINE * self->text_size / self->unit.x;

  cairo_save (cr);
  trace_rounded (cr, self->frame, ROUNDING * self->text_size);
  cairo_clip (cr);
  cairo_translate (cr, self->origin.x, self->origin.y);
  cairo_scale (cr, self->unit.x, self->unit.y);
  orbat_terrain_draw (self->atlas, cr, hairline, dark);
  for (guint i = 0; i < provinces->len; i++)
    draw_province (cr, &g_array_index (provinces, OrbatProvince, i), hairline, dark);
  cairo_restore (cr);

  for (guint i = 0; i < self->labels->len; i++)
    draw_behind_label (self, cr, self->labels->pdata[i], dark);
}
