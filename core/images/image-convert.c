/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/file-read.h"
#include "core/images/image-private.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>

/* Decoding and encoding. Only pixels pass from one to the other, so no metadata survives. */

#define JPEG_QUALITY "82"

/* A PNG that takes more is a photograph, as when one is pasted, and is far smaller as a JPEG. */
#define MAX_DRAWING_BYTES (1024 * 1024)

static GdkPixbuf *
decode (const OrbatImage *self, int side)
{
  g_autoptr (GdkPixbufLoader) loader =
    gdk_pixbuf_loader_new_with_type (self->is_png ? "png" : "jpeg", NULL);
  double scale = (double) side / MAX (self->width, self->height);
  gboolean sound;

  if (!loader)
    return NULL;

  if (scale < 1)
    gdk_pixbuf_loader_set_size (loader, MAX (1, (int) (self->width * scale + 0.5)),
                                MAX (1, (int) (self->height * scale + 0.5)));
  sound = gdk_pixbuf_loader_write_bytes (loader, self->bytes, NULL);
  if (!gdk_pixbuf_loader_close (loader, NULL) || !sound || !gdk_pixbuf_loader_get_pixbuf (loader))
    return NULL;
  return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
}

static const guint8 *
get_row (GdkPixbuf *pixels, int y)
{
  return gdk_pixbuf_read_pixels (pixels) + (gsize) y * gdk_pixbuf_get_rowstride (pixels);
}

static gboolean
is_opaque (GdkPixbuf *pixels)
{
  int width = gdk_pixbuf_get_width (pixels);

  for (int y = 0; gdk_pixbuf_get_has_alpha (pixels) && y < gdk_pixbuf_get_height (pixels); y++) {
    const guint8 *row = get_row (pixels, y);

    for (int x = 0; x < width; x++)
      if (row[4 * x + 3] != 0xff)
        return FALSE;
  }
  return TRUE;
}

static OrbatImage *
encode (GdkPixbuf *pixels, gboolean as_png)
{
  g_autoptr (GBytes) bytes = NULL;
  char *data;
  gsize size;

  if (as_png ? !gdk_pixbuf_save_to_buffer (pixels, &data, &size, "png", NULL, NULL)
             : !gdk_pixbuf_save_to_buffer (pixels, &data, &size, "jpeg", NULL, "quality",
                                           JPEG_QUALITY, NULL))
    return NULL;
  bytes = g_bytes_new_take (data, size);
  return orbat_image_new (bytes, NULL);
}

OrbatImage *
orbat_image_import (GBytes *bytes, GError **error)
{
  OrbatImage original = { .bytes = bytes };
  g_autoptr (GdkPixbuf) pixels = NULL;
  OrbatImage *self;

  if (!orbat_image_read_header (&original, error))
    return NULL;

  pixels = decode (&original, ORBAT_IMAGE_SIDE);
  self = pixels ? encode (pixels, original.is_png) : NULL;
  if (self && self->is_png && g_bytes_get_size (self->bytes) > MAX_DRAWING_BYTES &&
      is_opaque (pixels)) {
    orbat_image_unref (self);
    self = encode (pixels, FALSE);
  }

  if (self)
    orbat_image_offer (self);
  else
    orbat_image_fail_as_damaged (error);
  return self;
}

OrbatImage *
orbat_image_import_file (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GBytes) bytes = orbat_source_load_within (path, ORBAT_MAX_IMAGE_BYTES, error);
  OrbatImage *self = bytes ? orbat_image_import (bytes, error) : NULL;

  if (!self)
    g_prefix_error (error, _ ("“%s” could not be added. "), name);
  return self;
}

OrbatImage *
orbat_image_shrink (const OrbatImage *self, int side)
{
  gboolean fits = MAX (self->width, self->height) <= side;
  g_autoptr (GdkPixbuf) pixels = NULL;
  g_autoptr (OrbatImage) copy = NULL;

  if (fits && !self->is_png)
    return orbat_image_ref (self);

  pixels = decode (self, side);
  copy = pixels ? encode (pixels, !is_opaque (pixels)) : NULL;
  if (copy && g_bytes_get_size (copy->bytes) >= g_bytes_get_size (self->bytes))
    return orbat_image_ref (self);
  return g_steal_pointer (&copy);
}

/* Cairo wants each pixel as one word, with its colours multiplied by its opacity. */
static cairo_surface_t *
copy_to_surface (GdkPixbuf *pixels)
{
  int width = gdk_pixbuf_get_width (pixels);
  int channels = gdk_pixbuf_get_n_channels (pixels);
  cairo_surface_t *surface =
    cairo_image_surface_create (channels == 4 ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, width,
                                gdk_pixbuf_get_height (pixels));
  guint32 *to = (void *) cairo_image_surface_get_data (surface);

  for (int y = 0; to && y < gdk_pixbuf_get_height (pixels); y++) {
    const guint8 *from = get_row (pixels, y);

    for (int x = 0; x < width; x++, from += channels) {
      guint32 alpha = channels == 4 ? from[3] : 0xff;

      to[x] = alpha << 24 | from[0] * alpha / 0xff << 16 | from[1] * alpha / 0xff << 8 |
              from[2] * alpha / 0xff;
    }
    to += cairo_image_surface_get_stride (surface) / sizeof *to;
  }
  cairo_surface_mark_dirty (surface);
  return surface;
}

static void
attach_jpeg (const OrbatImage *self, cairo_surface_t *surface)
{
  cairo_surface_set_mime_data (surface, CAIRO_MIME_TYPE_JPEG, g_bytes_get_data (self->bytes, NULL),
                               g_bytes_get_size (self->bytes),
                               (cairo_destroy_func_t) orbat_image_unref, orbat_image_ref (self));
  /* So that a PDF holds it once, however many pages show it. */
  cairo_surface_set_mime_data (surface, CAIRO_MIME_TYPE_UNIQUE_ID, (const guint8 *) self->hash,
                               strlen (self->hash), (cairo_destroy_func_t) orbat_image_unref,
                               orbat_image_ref (self));
}

cairo_surface_t *
orbat_image_to_surface (const OrbatImage *self, int side)
{
  g_autoptr (GdkPixbuf) pixels = decode (self, side);
  cairo_surface_t *surface = pixels ? copy_to_surface (pixels) : NULL;

  if (surface && !self->is_png && MAX (self->width, self->height) <= side)
    attach_jpeg (self, surface);
  return surface;
}

void
orbat_image_draw (const OrbatImage *self, cairo_t *cr, cairo_rectangle_t area)
{
  cairo_surface_t *surface;

  /* A PDF takes a JPEG's bytes, and never looks at its pixels. */
  if (!self->is_png && cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_PDF) {
    surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, self->width, self->height);
    cairo_surface_mark_dirty (surface);
    attach_jpeg (self, surface);
  } else {
    surface = orbat_image_to_surface (self, ORBAT_IMAGE_SIDE);
  }
  if (!surface)
    return;

  cairo_save (cr);
  cairo_translate (cr, area.x, area.y);
  cairo_scale (cr, area.width / self->width, area.height / self->height);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (surface);
}
