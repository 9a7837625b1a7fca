/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/paper/galley-private.h"

/* Stored pictures stand in rows of one height, each over its caption. */

#define ROW_HEIGHT 190
#define LARGE_HEIGHT 300
#define NARROWEST 70 /* Of a caption. */
#define PER_ROW 2

static double
get_aspect (const OrbatImage *image)
{
  return (double) image->width / image->height;
}

static void
add_row (OrbatGalley *self, OrbatImage **images, const char **captions, guint n, double tallest)
{
  OrbatStrip *strip = orbat_galley_add_strip (self, GUTTER, ORBAT_KEEP_NONE);
  double room = self->width - (n - 1) * GUTTER;
  double aspects = 0;
  double height;
  double x = 0;

  /* A sliver of a picture is given the room of a portrait, for its caption. */
  for (guint i = 0; i < n; i++)
    aspects += MAX (get_aspect (images[i]), NARROWEST / tallest);
  height = MIN (tallest, room / aspects);

  for (guint i = 0; i < n; i++) {
    double width = height * MAX (get_aspect (images[i]), NARROWEST / tallest);

    orbat_strip_add_image (
      strip, (cairo_rectangle_t){ x, 0, height * get_aspect (images[i]), height }, images[i]);
    orbat_galley_put_text (self, strip, captions[i], LABEL_SIZE, FALSE,
                           orbat_at (x, height + 2, width), PANGO_ALIGN_LEFT);
    x += width + GUTTER;
  }
}

void
orbat_galley_add_photos (OrbatGalley *self, const OrbatBlock *block)
{
  g_autoptr (GPtrArray) images =
    g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_image_unref);
  g_autoptr (GPtrArray) captions = g_ptr_array_new ();
  guint per_row = block->prominent ? 1 : PER_ROW;

  for (guint i = 0; i < block->phrases->len; i++) {
    const OrbatPhrase *phrase = block->phrases->pdata[i];
    OrbatImage *image = orbat_image_find (phrase->label);

    if (image) {
      g_ptr_array_add (images, image);
      g_ptr_array_add (captions, phrase->text);
    }
  }
  for (guint i = 0; i < images->len; i += per_row)
    add_row (self, (OrbatImage **) images->pdata + i, (const char **) captions->pdata + i,
             MIN (per_row, images->len - i), block->prominent ? LARGE_HEIGHT : ROW_HEIGHT);
}
