/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/camera.h"

/* What becomes of a picture on its way in. */

#define SECRET "Secret place"

static gboolean
holds (GBytes *bytes, const char *text)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (gsize at = 0; at + strlen (text) <= size; at++)
    if (memcmp (data + at, text, strlen (text)) == 0)
      return TRUE;
  return FALSE;
}

/* As a phone would give it: with EXIF that says which way up it is, XMP, a comment and a trailer.
 */
static GBytes *
shoot_with_phone (int width, int height, guint8 orientation)
{
  guint8 head[] = "\xff\xd8"
                  "\xff\xe1\0\x2e"
                  "Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0\0" SECRET
                  "\xff\xe1\0\x2b"
                  "http://ns.adobe.com/xap/1.0/\0" SECRET "\xff\xfe\0\x0e" SECRET;
  g_autoptr (GBytes) plain = camera_shoot (width, height, 1);
  GByteArray *file = g_byte_array_new ();

  *(guint8 *) memchr (head, '?', sizeof head) = orientation;
  g_byte_array_append (file, head, sizeof head - 1);
  g_byte_array_append (file, (const guint8 *) g_bytes_get_data (plain, NULL) + 2,
                       g_bytes_get_size (plain) - 2);
  g_byte_array_append (file, (const guint8 *) SECRET, strlen (SECRET));
  return g_byte_array_free_to_bytes (file);
}

/* 0 to 3: top left, top right, bottom left, bottom right. */
static int
find_red_corner (const OrbatImage *image)
{
  cairo_surface_t *surface = orbat_image_to_surface (image, 16);
  int found = -1;

  for (int corner = 0; corner < 4; corner++) {
    gsize x = corner % 2 ? cairo_image_surface_get_width (surface) - 1 : 0;
    gsize y = corner / 2 ? cairo_image_surface_get_height (surface) - 1 : 0;
    guint32 pixel;

    memcpy (&pixel,
            cairo_image_surface_get_data (surface) + y * cairo_image_surface_get_stride (surface) +
              4 * x,
            sizeof pixel);
    if ((pixel >> 16 & 0xff) > 150)
      found = corner;
  }
  cairo_surface_destroy (surface);
  return found;
}

static void
test_upright_and_bare (void)
{
  /* Where the EXIF standard puts the first row's first pixel, for orientations 1 to 8. */
  const int corners[] = { 0, 1, 3, 2, 0, 1, 3, 2 };

  for (guint8 orientation = 1; orientation <= 8; orientation++) {
    g_autoptr (GBytes) shot = shoot_with_phone (120, 80, orientation);
    g_autoptr (OrbatImage) image = orbat_image_import (shot, NULL);

    g_assert_cmpint (image->width, ==, orientation <= 4 ? 120 : 80);
    g_assert_cmpint (find_red_corner (image), ==, corners[orientation - 1]);
    g_assert_false (holds (image->bytes, SECRET) || holds (image->bytes, "Exif"));
  }
}

static void
test_scaled_down (void)
{
  g_autoptr (GBytes) shot = shoot_with_phone (2400, 600, 6);
  g_autoptr (GBytes) sliver = camera_shoot_png (5000, 1, 1);
  g_autoptr (OrbatImage) image = orbat_image_import (shot, NULL);
  g_autoptr (OrbatImage) small = orbat_image_shrink (image, 200);
  g_autoptr (OrbatImage) line = orbat_image_import (sliver, NULL);

  g_assert_cmpint (image->width, ==, 400);
  g_assert_cmpint (image->height, ==, 1600);
  g_assert_cmpint (find_red_corner (image), ==, 1);
  g_assert_cmpint (small->width, ==, 50);
  g_assert_cmpint (small->height, ==, 200);
  g_assert_cmpint (line->width, ==, 1600);
  g_assert_cmpint (line->height, ==, 1);
}

static void
test_png (void)
{
  g_autoptr (GBytes) drawing = camera_shoot_png (60, 40, 1);
  g_autoptr (GBytes) photograph = camera_shoot_png (1400, 1000, 1);
  g_autoptr (OrbatImage) small = orbat_image_import (drawing, NULL);
  g_autoptr (OrbatImage) large = orbat_image_import (photograph, NULL);

  g_assert_true (holds (drawing, SECRET));
  g_assert_false (holds (small->bytes, SECRET));
  g_assert_true (small->is_png);
  g_assert_false (large->is_png);
}

static void
assert_refused (const void *data, gsize size, const char *words)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;

  g_assert_null (orbat_image_import (bytes, &error));
  g_assert_error (error, ORBAT_ERROR, ORBAT_ERROR_INVALID);
  g_assert_nonnull (strstr (error->message, words));
}

#define REFUSED(literal, words) assert_refused (literal, sizeof (literal) - 1, words)

static void
test_refusals (void)
{
  gsize size;
  g_autofree char *png = g_bytes_unref_to_data (camera_shoot_png (60, 40, 1), &size);

  REFUSED ("", "not a JPEG");
  REFUSED ("Dear organiser", "not a JPEG");
  REFUSED ("\0\0\0\030ftypheic\0\0\0\0", "HEIC");
  REFUSED ("RIFF\0\0\0\0WEBPVP8 ", "WebP");
  REFUSED ("\xff\xd8\xff\xc0\0\x08\x08\x27\x10\x27\x10\x03", "10000 × 10000");
  REFUSED ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff\xff\xff\xff\xff\xff\xff\xff\x08\x02\0\0\0",
           "too large");

  png[size / 2] ^= 0x55;
  assert_refused (png, size, "damaged");
}

static void
test_cut_short_anywhere (void)
{
  g_autoptr (GBytes) jpeg = camera_shoot (24, 16, 1);
  g_autoptr (GBytes) png = camera_shoot_png (24, 16, 1);

  for (gsize size = 8; size < g_bytes_get_size (jpeg); size++)
    assert_refused (g_bytes_get_data (jpeg, NULL), size, "cut short");
  for (gsize size = 8; size < g_bytes_get_size (png); size++)
    assert_refused (g_bytes_get_data (png, NULL), size, "cut short");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/images/upright-and-bare", test_upright_and_bare);
  g_test_add_func ("/images/scaled-down", test_scaled_down);
  g_test_add_func ("/images/png", test_png);
  g_test_add_func ("/images/refusals", test_refusals);
  g_test_add_func ("/images/cut-short-anywhere", test_cut_short_anywhere);
  return g_test_run ();
}
