/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>

#include "core/images/image.h"
#include "core/output/front/front-private.h"

#define BACKGROUND "orbat-front-background"
#define BACKGROUND_HASH "orbat-front-background-hash"

#define INSET 0.34    /* Of the usual distance between regions. */
#define BORDER 0.55   /* In ems: the frame's own width. */
#define CROWDED 5.6   /* Text shrinks once regions are fewer ems apart than this... */
#define SMALLEST 0.68 /* ...down to this part of its size. */
#define LARGEST 1.15
#define LARGEST_ON_POSTER 1.35

static void
key_entry_clear (gpointer entry)
{
  g_object_unref (((OrbatKeyEntry *) entry)->caption.text);
}

static OrbatArrow
aim (const OrbatFront *self, const OrbatThrust *thrust, int earlier)
{
  OrbatMapPoint to = self->stations[thrust->to].point;
  OrbatMapPoint from;
  double length;
  double angle;
  double short_by;

  if (thrust->from >= 0) {
    from = self->stations[thrust->from].point;
    length = hypot (from.x - to.x, from.y - to.y);
    angle = atan2 (from.y - to.y, from.x - to.x);
  } else {
    /* With no ground to start from, it comes from outside, or from within if there is no room. */
    angle = atan2 (to.y - self->frame.y - self->frame.height / 2,
                   to.x - self->frame.x - self->frame.width / 2) +
            0.9 * earlier;
    length = 6.5 * self->em;
    for (int turn = 0; turn < 8; turn++) {
      from = (OrbatMapPoint){ to.x + 0.7 * length * cos (angle) - self->frame.x,
                              to.y + 0.7 * length * sin (angle) - self->frame.y };
      if (from.x > 0 && from.x < self->frame.width && from.y > 0 && from.y < self->frame.height)
        break;
      angle += G_PI / 4;
    }
  }
  short_by = fmin (0.25 * length, (1.1 + 0.8 * fabs (cos (angle))) * self->em);
  return (OrbatArrow){
    { to.x + (length - short_by) * cos (angle), to.y + (length - short_by) * sin (angle) },
    { to.x + short_by * cos (angle), to.y + short_by * sin (angle) },
  };
}

/* The map, in the full width and the @height below @top. A club's picture keeps its shape. */
static void
lay_out_map (OrbatFront *self, double top, double height)
{
  const OrbatSituation *situation = self->situation;
  double size = self->options.text_size;
  double border = BORDER * size;
  cairo_rectangle_t frame = { border, top + border, fmax (self->options.width - 2 * border, 1),
                              fmax (height - 2 * border, 1) };

  if (self->background != NULL) {
    double shape = (double) cairo_image_surface_get_width (self->background) /
                   cairo_image_surface_get_height (self->background);

    frame.height = fmin (frame.height, frame.width / shape);
    frame.x += (frame.width - frame.height * shape) / 2;
    frame.width = frame.height * shape;
  }
  /* Cairo clips to whole pixels at no cost. */
  frame = (cairo_rectangle_t){ round (frame.x), round (frame.y), fmax (floor (frame.width), 1),
                               fmax (floor (frame.height), 1) };
  self->frame = frame;
  g_clear_pointer (&self->land, orbat_land_free);
  self->land = orbat_land_new (situation, frame, self->inset);
  self->em = CLAMP (self->land->spacing / CROWDED, SMALLEST * size,
                    (self->options.titled ? LARGEST_ON_POSTER : LARGEST) * size);

  orbat_front_clear_stations (self);
  for (int i = 0; i < situation->n_holdings; i++)
    self->stations[i].point = orbat_front_from_map (self, situation->holdings[i].point);
  for (guint i = 0; i < situation->thrusts->len; i++) {
    const OrbatThrust *thrusts = &g_array_index (situation->thrusts, OrbatThrust, 0);
    int earlier = 0;

    for (guint j = 0; j < i; j++)
      earlier += thrusts[j].to == thrusts[i].to;
    self->arrows[i] = aim (self, &thrusts[i], earlier);
  }
  orbat_front_place_stations (self);
}

/* The key's own height is known beforehand, but the index's only once the map is laid out. */
static void
lay_out (OrbatFront *self)
{
  const OrbatFrontOptions *options = &self->options;
  double gap = (BORDER + 0.4) * options->text_size;
  double top = options->titled ? orbat_front_add_title (self, 0) : 0;
  guint title_end = self->key->len;
  double below = options->key_below ? 0 : orbat_front_add_key (self, gap);
  double room = options->height - top;

  for (int attempt = 0; attempt < 5; attempt++) {
    g_array_set_size (self->key, title_end);
    lay_out_map (self, top, options->key_below ? room : fmax (room - below, room / 3));
    self->height = orbat_front_add_key (self, self->frame.y + self->frame.height + gap);
    if (!options->key_below && !options->titled)
      break;
    self->height = orbat_front_add_index (self, self->height);
    if (options->key_below || self->height <= options->height)
      break;
    below += self->height - options->height + attempt * options->text_size;
  }
  self->height = options->key_below ? ceil (self->height) : options->height;
}

/* Decoding takes longer than a frame, so @context keeps the last picture that it was used with. */
static cairo_surface_t *
load_background (PangoContext *context, const char *hash, int side)
{
  if (g_strcmp0 (g_object_get_data (G_OBJECT (context), BACKGROUND_HASH), hash) != 0) {
    g_autoptr (OrbatImage) whole = orbat_image_find (hash);
    g_autoptr (OrbatImage) small = whole && side > 0 ? orbat_image_shrink (whole, side) : NULL;

    if (whole == NULL)
      return NULL;
    g_object_set_data_full (G_OBJECT (context), BACKGROUND_HASH, g_strdup (hash), g_free);
    g_object_set_data_full (G_OBJECT (context), BACKGROUND,
                            orbat_image_to_surface (small ? small : whole, ORBAT_IMAGE_SIDE),
                            (GDestroyNotify) cairo_surface_destroy);
  }
  return cairo_surface_reference (g_object_get_data (G_OBJECT (context), BACKGROUND));
}

OrbatFront *
orbat_front_new (const OrbatCampaign *campaign, PangoContext *context,
                 const OrbatFrontOptions *options)
{
  OrbatFront *self = g_new0 (OrbatFront, 1);
  OrbatSituation *situation = orbat_situation_new (campaign, options->week);

  if (options->moving && options->moved >= 0 && options->moved < situation->n_holdings)
    situation->holdings[options->moved].point = options->moved_to;
  self->situation = situation;
  self->context = g_object_ref (context);
  self->options = *options;
  self->background = load_background (context, campaign->map->picture, options->picture_side);
  self->inset = self->background != NULL ? 0 : INSET / sqrt (MAX (situation->n_holdings, 16));
  self->stations = g_new0 (OrbatStation, situation->n_holdings + 1);
  self->arrows = g_new0 (OrbatArrow, situation->thrusts->len + 1);
  self->initials = g_ptr_array_new_with_free_func (g_object_unref);
  self->key = g_array_new (FALSE, FALSE, sizeof (OrbatKeyEntry));
  g_array_set_clear_func (self->key, key_entry_clear);
  lay_out (self);

  for (int i = 0; i < (int) situation->powers->len; i++) {
    const char *initials = orbat_situation_get_power (situation, i)->initials;
    double size = (g_utf8_strlen (initials, -1) > 2 ? 0.72 : 0.88) * self->em;

    g_ptr_array_add (self->initials,
                     orbat_caption_new (self, initials, size, TRUE, 9 * size, 1).text);
  }
  return self;
}

void
orbat_front_free (OrbatFront *self)
{
  orbat_front_clear_stations (self);
  g_free (self->stations);
  g_free (self->arrows);
  g_ptr_array_unref (self->initials);
  g_array_unref (self->key);
  orbat_land_free (self->land);
  g_clear_pointer (&self->background, cairo_surface_destroy);
  g_object_unref (self->context);
  orbat_situation_free (self->situation);
  g_free (self);
}

double
orbat_front_get_width (const OrbatFront *self)
{
  return self->options.width;
}

double
orbat_front_get_height (const OrbatFront *self)
{
  return self->height;
}

static gboolean
contains (cairo_rectangle_t box, double x, double y)
{
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

int
orbat_front_find_marker (const OrbatFront *self, double x, double y)
{
  for (int i = 0; i < self->situation->n_holdings; i++)
    if (contains (self->stations[i].counter, x, y) || contains (self->stations[i].name.box, x, y))
      return i;
  for (int i = 0; i < self->situation->n_holdings; i++)
    if (hypot (x - self->stations[i].point.x, y - self->stations[i].point.y) < self->em)
      return i;
  return ORBAT_NO_REGION;
}

int
orbat_front_find_region (const OrbatFront *self, double x, double y)
{
  int region = orbat_front_find_marker (self, x, y);

  if (region == ORBAT_NO_REGION && contains (self->frame, x, y))
    region = orbat_land_find_cell (self->land, (OrbatMapPoint){ x, y });
  return region >= 0 && region < self->situation->n_holdings ? region : ORBAT_NO_REGION;
}

OrbatMapPoint
orbat_front_locate_region (const OrbatFront *self, int region)
{
  return self->stations[region].point;
}

OrbatMapPoint
orbat_front_to_map (const OrbatFront *self, double x, double y)
{
  double across = ((x - self->frame.x) / self->frame.width - self->inset) / (1 - 2 * self->inset);
  double down = ((y - self->frame.y) / self->frame.height - self->inset) / (1 - 2 * self->inset);

  return (OrbatMapPoint){ CLAMP (across, 0, 1), CLAMP (down, 0, 1) };
}

OrbatMapPoint
orbat_front_from_map (const OrbatFront *self, OrbatMapPoint point)
{
  return (OrbatMapPoint){
    self->frame.x + (self->inset + point.x * (1 - 2 * self->inset)) * self->frame.width,
    self->frame.y + (self->inset + point.y * (1 - 2 * self->inset)) * self->frame.height,
  };
}
