/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/output/pictures/picture-private.h"
#include "core/rules/model/round.h"
#include "core/rules/season/season.h"

/* In ems. */
#define LEADER 1.9 /* From the end of a line to its label. */
#define LINE 1.4
#define WEEK_ROOM 2.2
#define MARKER 0.3

#define LABEL_SHARE 0.47
#define MAX_LABEL_LINES 3
#define LEAST_TOP 5
#define MAX_GRID_LINES 6

static int
find_top (const OrbatCampaign *campaign, int *step)
{
  int most = LEAST_TOP;

  for (guint i = 0; i < campaign->forces->len; i++) {
    for (int week = 1; week <= campaign->week; week++)
      most = MAX (most, orbat_force_get_territory_after (campaign->forces->pdata[i], week));
  }
  *step = orbat_find_round_step (most, MAX_GRID_LINES);
  return (most + *step - 1) / *step * *step;
}

static OrbatMapPoint
locate (const OrbatPicture *self, int week, int territory)
{
  return (OrbatMapPoint){ self->origin.x + week * self->unit.x,
                          self->origin.y - territory * self->unit.y };
}

static OrbatLabel *
add_number (OrbatPicture *self, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  return orbat_picture_add_label (self, ORBAT_LABEL_NOTE, NULL, text, self->width);
}

static int
compare_labels (gconstpointer first, gconstpointer second)
{
  return (*(OrbatLabel *const *) second)->force->territory -
         (*(OrbatLabel *const *) first)->force->territory;
}

/* Sets each of the first @count labels level with its line. Those that would collide are stacked
 * about the mean of where they want to be. */
static void
place_forces (OrbatPicture *self, guint count, double pitch)
{
  g_autofree double *tops = g_new (double, count + 1); /* Of each stack, less the labels above. */
  g_autofree guint *ends = g_new0 (guint, count + 1);
  double lowest = self->origin.y + pitch / 2 - count * pitch;
  guint stacks = 0;

  for (guint i = 0; i < count; i++) {
    const OrbatLabel *label = self->labels->pdata[i];
    double top = locate (self, 0, label->force->territory).y - (i + 0.5) * pitch;

    for (; stacks > 0 && tops[stacks] > top; stacks--) {
      guint above = ends[stacks] - ends[stacks - 1];
      guint below = i + 1 - ends[stacks];

      top = (tops[stacks] * above + top * below) / (above + below);
    }
    tops[++stacks] = top;
    ends[stacks] = i + 1;
  }

  for (guint stack = 1; stack <= stacks; stack++) {
    for (guint i = ends[stack - 1]; i < ends[stack]; i++) {
      OrbatLabel *label = self->labels->pdata[i];

      label->box.x = self->frame.x + self->frame.width + LEADER * self->text_size;
      label->box.y = MAX (0, MIN (tops[stack], lowest)) + i * pitch;
    }
  }
}

static void
add_weeks (OrbatPicture *self)
{
  int weeks = self->campaign->week;
  double room = (WEEK_ROOM + (weeks > 99)) * self->text_size;
  int step = orbat_find_round_step (weeks, MAX (1, (int) (self->frame.width / room)));
  double y = self->origin.y + 0.85 * self->text_size;
  OrbatLabel *title = orbat_picture_add_label (
    self, ORBAT_LABEL_NOTE, NULL, orbat_round_text (self->campaign, _ ("Week")), self->frame.width);

  title->box.x = self->frame.x + (self->frame.width - title->box.width) / 2;
  title->box.y = y + title->box.height + 1;
  for (int week = step; week <= weeks; week += step) {
    OrbatLabel *label = add_number (self, week);

    label->box.x = locate (self, week, 0).x - label->box.width / 2;
    label->box.y = y;
  }
}

void
orbat_chart_lay_out (OrbatPicture *self, double height)
{
  GPtrArray *forces = self->campaign->forces;
  double em = self->text_size;
  double pitch = LINE * em;
  double room = MIN (height, self->width) - 4.3 * em;
  int lines = (int) CLAMP (room / (MAX (forces->len, 1) * pitch), 1, MAX_LABEL_LINES);
  double names = 0;
  int step;
  int top = find_top (self->campaign, &step);
  OrbatLabel *highest;

  for (guint i = 0; i < forces->len; i++) {
    OrbatLabel *label =
      orbat_picture_add_force (self, forces->pdata[i], LABEL_SHARE * self->width, lines);

    names = MAX (names, label->box.width);
    pitch = MAX (pitch, label->box.height + 0.05 * em);
  }
  g_ptr_array_sort (self->labels, compare_labels);

  highest = add_number (self, top);
  self->frame.x = highest->box.width + 0.2 * em;
  self->frame.y = pitch / 2;
  self->frame.width = MAX (self->width - self->frame.x - names - LEADER * em, em);
  self->frame.height = MAX (room, MAX (forces->len * pitch, MAX_GRID_LINES * LINE * em));
  self->origin = (OrbatMapPoint){ self->frame.x, self->frame.y + self->frame.height };
  self->unit =
    (OrbatMapPoint){ self->frame.width / self->campaign->week, self->frame.height / top };

  for (int territory = 0; territory <= top; territory += step) {
    OrbatLabel *label = territory == top ? highest : add_number (self, territory);

    label->box.x = MAX (0, highest->box.width - label->box.width);
    label->box.y = locate (self, 0, territory).y - label->box.height / 2;
  }
  place_forces (self, forces->len, pitch);
  add_weeks (self);
}

/* A disc, a square, a diamond or a triangle either way up. Five shapes and twelve colours go a
 * long way before any pair of them repeats. */
static void
trace_marker (cairo_t *cr, const OrbatForce *force, OrbatMapPoint at, double radius)
{
  static const struct {
    int corners;
    double turn;
    double size;
  } shapes[] = {
    { 16, 0, 0.9 }, { 4, G_PI_4, 1.15 }, { 3, 0, 1.3 }, { 4, 0, 1.2 }, { 3, G_PI, 1.3 },
  };
  guint shape = (guint) force->position % G_N_ELEMENTS (shapes);

  radius *= shapes[shape].size;
  cairo_new_sub_path (cr);
  for (int i = 0; i < shapes[shape].corners; i++) {
    double angle = shapes[shape].turn + 2 * G_PI * i / shapes[shape].corners;

    cairo_line_to (cr, at.x + radius * sin (angle), at.y - radius * cos (angle));
  }
  cairo_close_path (cr);
}

static void
draw_line (const OrbatPicture *self, cairo_t *cr, const OrbatLabel *label, gboolean dark)
{
  const OrbatForce *force = label->force;
  double em = self->text_size;
  double dashes[] = { 0.35 * em, 0.4 * em };
  int last = self->campaign->week;
  int first = CLAMP (force->joined_week - 1, 0, last);
  OrbatMapPoint end = locate (self, last, force->territory);
  OrbatMapPoint tag = { label->box.x - 0.35 * em, label->box.y + label->box.height / 2 };

  while (first > 0 && orbat_force_get_territory_after (force, first) > 0)
    first--;

  orbat_set_colour (cr, orbat_force_get_colour (force, dark), 1);
  for (int week = first; week <= last; week++) {
    OrbatMapPoint at = locate (self, week, orbat_force_get_territory_after (force, week));

    cairo_line_to (cr, at.x, at.y);
  }
  cairo_set_line_width (cr, 0.15 * em);
  cairo_set_dash (cr, dashes, force->retired ? 2 : 0, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);

  for (int week = self->unit.x >= em ? first + 1 : last; week <= last; week++)
    trace_marker (cr, force, locate (self, week, orbat_force_get_territory_after (force, week)),
                  0.8 * MARKER * em);
  trace_marker (cr, force, tag, MARKER * em);
  cairo_fill (cr);

  cairo_move_to (cr, end.x, end.y);
  cairo_line_to (cr, tag.x, tag.y);
  cairo_set_line_width (cr, 0.05 * em);
  cairo_stroke (cr);
}

void
orbat_chart_draw (const OrbatPicture *self, cairo_t *cr, gboolean dark)
{
  int step;
  int top = find_top (self->campaign, &step);

  cairo_set_line_width (cr, 0.07 * self->text_size);
  for (int territory = 0; territory <= top; territory += step) {
    cairo_move_to (cr, self->frame.x, locate (self, 0, territory).y);
    cairo_rel_line_to (cr, self->frame.width, 0);
    orbat_set_ink (cr, dark, territory == 0 ? 0.55 : 0.14);
    cairo_stroke (cr);
  }

  /* The leader last, so that it lies on top. */
  for (guint i = self->campaign->forces->len; i-- > 0;)
    draw_line (self, cr, self->labels->pdata[i], dark);
}
