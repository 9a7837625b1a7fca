/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/output/pictures/picture-private.h"
#include "core/rules/model/round.h"

/* In hexes. Provinces lie in rows, and boxes of this size, set alike in each, never overlap. */
#define LABEL_WIDTH 9.3
#define LABEL_HEIGHT 7.9
#define LABEL_FOOT 5.6 /* From the centre down to the foot of the box. */
#define MARGIN 5.9

/* In ems. */
#define LARGEST_HEX 2.2
#define LEAST_FOR_NAME 8.5
#define KEY_COLUMN 13
#define LETTER_COLUMN 2.3
#define SYMBOL_WIDTH 1.4

static const OrbatProvince *
get_province (const OrbatPicture *self, guint index)
{
  return &g_array_index (self->atlas->provinces, OrbatProvince, index);
}

static void
place_frame (OrbatPicture *self, double height)
{
  OrbatMapPoint least = { 0, 0 };
  OrbatMapPoint most = { 0, 0 };
  double across, down, unit;

  for (guint i = 0; i < self->atlas->provinces->len; i++) {
    OrbatMapPoint centre = orbat_hex_locate (get_province (self, i)->centre);

    least = (OrbatMapPoint){ MIN (least.x, centre.x), MIN (least.y, centre.y) };
    most = (OrbatMapPoint){ MAX (most.x, centre.x), MAX (most.y, centre.y) };
  }
  across = most.x - least.x + 2 * MARGIN;
  down = most.y - least.y + 2 * MARGIN;
  unit = MIN (MIN (self->width / across, height / down), LARGEST_HEX * self->text_size);

  self->unit = (OrbatMapPoint){ unit, unit };
  self->frame = (cairo_rectangle_t){ 0, 0, self->width, round (down * unit) };
  self->origin = (OrbatMapPoint){ (self->width - (least.x + most.x) * unit) / 2,
                                  (self->frame.height - (least.y + most.y) * unit) / 2 };
}

/* Beneath the force's land, or as far down as the province's own box allows. */
static void
place_label (OrbatPicture *self, const OrbatProvince *province, OrbatLabel *label)
{
  OrbatMapPoint centre = orbat_hex_locate (province->centre);
  OrbatMapPoint home = orbat_hex_locate (province->hexes[0]);
  double unit = self->unit.x;
  double slack = MAX (0, LABEL_WIDTH - label->box.width / unit) / 2;
  double foot = home.y;

  for (int i = 0; i < MAX (province->held, province->held_before); i++)
    foot = MAX (foot, orbat_hex_locate (province->hexes[i]).y);
  label->box.x = self->origin.x + CLAMP (home.x, centre.x - slack, centre.x + slack) * unit -
                 label->box.width / 2;
  label->box.y =
    self->origin.y + MIN ((foot + 0.75) * unit, (centre.y + LABEL_FOOT) * unit - label->box.height);
}

/* A to Z, then AA, AB and so on. */
static OrbatLabel *
add_letter (OrbatPicture *self, const OrbatForce *force)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  for (int n = force->position; n >= 0; n = n / 26 - 1)
    g_string_prepend_c (letters, (char) ('A' + n % 26));
  return orbat_picture_add_label (self, ORBAT_LABEL_LETTER, force, letters->str, self->width);
}

/* Lists the forces by letter from @y down, and gives the y of the list's foot. */
static double
add_key (OrbatPicture *self, double y)
{
  GPtrArray *forces = self->campaign->forces;
  guint columns = MAX (1, (guint) (self->width / (KEY_COLUMN * self->text_size)));
  double pitch = self->width / columns;
  double indent = (forces->len > 26 ? LETTER_COLUMN : SYMBOL_WIDTH + 0.3) * self->text_size;
  double foot = y;

  for (guint i = 0; i < forces->len; i++) {
    OrbatLabel *letter = add_letter (self, forces->pdata[i]);
    OrbatLabel *name = orbat_picture_add_force (self, forces->pdata[i], pitch - indent - 4, 2);

    if (i % columns == 0)
      y = foot;
    letter->box.x = i % columns * pitch;
    letter->box.y = name->box.y = y;
    name->box.x = letter->box.x + MAX (indent, letter->box.width);
    foot = MAX (foot, y + MAX (name->box.height, letter->box.height) + 0.25 * self->text_size);
  }
  return foot + 0.25 * self->text_size;
}

/* Adds an entry to the legend at @pen, which runs on like a line of text. */
static void
explain (OrbatPicture *self, OrbatMapPoint *pen, OrbatLabelKind kind, const char *text)
{
  double symbol = kind == ORBAT_LABEL_NOTE ? 0 : SYMBOL_WIDTH * self->text_size;
  OrbatLabel *label = orbat_picture_add_label (self, kind, NULL, text, self->width - symbol);

  if (pen->x > 0 && pen->x + symbol + label->box.width > self->width)
    *pen = (OrbatMapPoint){ 0, pen->y + label->box.height + 0.25 * self->text_size };
  label->box.x = pen->x + symbol;
  label->box.y = pen->y;
  pen->x += symbol + label->box.width + 0.7 * self->text_size;
}

static void
add_legend (OrbatPicture *self, double y)
{
  const OrbatAtlas *atlas = self->atlas;
  g_autofree char *gained = g_strdup_printf (
    orbat_round_text (self->campaign, _ ("Gained in week %d")), atlas->marked_week);
  g_autofree char *lost =
    g_strdup_printf (orbat_round_text (self->campaign, _ ("Lost in week %d")), atlas->marked_week);
  g_autofree char *scale =
    g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "One hex is %d territory",
                                  "One hex is up to %d territory", atlas->per_hex),
                     atlas->per_hex);
  OrbatMapPoint pen = { 0, y };
  gboolean any_gained = FALSE;
  gboolean any_lost = FALSE;

  for (guint i = 0; i < atlas->provinces->len; i++) {
    any_gained |= get_province (self, i)->held > get_province (self, i)->held_before;
    any_lost |= get_province (self, i)->held < get_province (self, i)->held_before;
  }
  explain (self, &pen, ORBAT_LABEL_HOME, C_ ("map", "Home"));
  if (any_gained)
    explain (self, &pen, ORBAT_LABEL_GAINED, gained);
  if (any_lost)
    explain (self, &pen, ORBAT_LABEL_LOST, lost);
  explain (self, &pen, ORBAT_LABEL_NOTE, scale);
}

void
orbat_map_lay_out (OrbatPicture *self, double height)
{
  double room, y;
  gboolean named;

  self->atlas = orbat_atlas_new (self->campaign);
  place_frame (self, height);
  room = LABEL_WIDTH * self->unit.x;
  named = room >= LEAST_FOR_NAME * self->text_size;

  for (guint i = 0; i < self->atlas->provinces->len; i++) {
    const OrbatProvince *province = get_province (self, i);
    OrbatLabel *label = named ? orbat_picture_add_force (self, province->force, room, 2)
                              : add_letter (self, province->force);

    if (named || (label->box.width <= room && label->box.height <= LABEL_HEIGHT * self->unit.y))
      place_label (self, province, label);
    else
      g_ptr_array_remove (self->labels, label);
  }

  y = self->frame.height + 0.6 * self->text_size;
  add_legend (self, named ? y : add_key (self, y));
}
