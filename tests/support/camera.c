/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/camera.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define GRAIN 20

static GBytes *
shoot (int width, int height, guint32 seed, const char *type, const char *key, const char *value)
{
  g_autoptr (GdkPixbuf) pixels = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  char *data = NULL;
  gsize size = 0;

  for (int y = 0; y < height; y++) {
    guint8 *pixel = gdk_pixbuf_get_pixels (pixels) + (gsize) y * gdk_pixbuf_get_rowstride (pixels);

    for (int x = 0; x < width; x++, pixel += 3) {
      memset (pixel, g_rand_int_range (random, 0, GRAIN), 3);
      pixel[x < width / 2 && y < height / 2 ? 0 : 2] += 200;
    }
  }
  g_assert_true (gdk_pixbuf_save_to_buffer (pixels, &data, &size, type, NULL, key, value, NULL));
  return g_bytes_new_take (data, size);
}

GBytes *
camera_shoot (int width, int height, guint32 seed)
{
  return shoot (width, height, seed, "jpeg", "quality", "92");
}

GBytes *
camera_shoot_png (int width, int height, guint32 seed)
{
  return shoot (width, height, seed, "png", "tEXt::Comment", "Secret place");
}
