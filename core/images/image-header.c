/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/images/image-private.h"

#include <glib/gi18n-lib.h>

/* The decoders show what there is of a picture that was cut short, and only after working through
 * it. Following its segments to their end finds that out at once. */

#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"
#define PNG_CHUNK_FRAME 12 /* Its length, type and checksum. */

#define JPEG_SIGNATURE "\xff\xd8\xff"
#define JPEG_END 0xd9
#define JPEG_SCAN 0xda
#define JPEG_MAX_SCANS                                                                             \
  100 /* Each is a pass over every pixel. Cameras and editors make about ten. */

static gboolean
has_at (GBytes *bytes, gsize offset, const char *text)
{
  const void *start = g_bytes_get_region (bytes, 1, offset, strlen (text));

  return start && memcmp (start, text, strlen (text)) == 0;
}

static const char *
name_other_format (GBytes *bytes)
{
  static const struct {
    gsize offset;
    const char *mark;
    const char *name;
  } formats[] = {
    { 4, "ftypavi", "AVIF" }, { 4, "ftyphe", "HEIC" },  { 4, "ftypmif", "HEIC" },
    { 4, "ftypmsf", "HEIC" }, { 8, "WEBPVP8", "WebP" }, { 0, "GIF87a", "GIF" },
    { 0, "GIF89a", "GIF" },   { 0, "II*", "TIFF" },     { 4, "JXL \r\n", "JPEG XL" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (has_at (bytes, formats[i].offset, formats[i].mark))
      return formats[i].name;
  return NULL;
}

gboolean
orbat_looks_like_image (GBytes *bytes)
{
  return has_at (bytes, 0, PNG_SIGNATURE) || has_at (bytes, 0, JPEG_SIGNATURE) ||
         name_other_format (bytes);
}

static gsize
read_number (const guint8 *data, int length)
{
  gsize number = 0;

  for (int i = 0; i < length; i++)
    number = number << 8 | data[i];
  return number;
}

static gboolean
walk_png (OrbatImage *self, const guint8 *data, gsize size)
{
  gsize at = strlen (PNG_SIGNATURE);

  if (size < at + PNG_CHUNK_FRAME + 8 || !has_at (self->bytes, at + 4, "IHDR"))
    return FALSE;
  self->width = (int) MIN (read_number (data + at + 8, 4), G_MAXINT);
  self->height = (int) MIN (read_number (data + at + 12, 4), G_MAXINT);

  while (size - at >= PNG_CHUNK_FRAME &&
         read_number (data + at, 4) <= size - at - PNG_CHUNK_FRAME) {
    if (has_at (self->bytes, at + 4, "IEND"))
      return TRUE;
    at += PNG_CHUNK_FRAME + read_number (data + at, 4);
  }
  return FALSE;
}

/* Padding, a byte of a scan's data, and the markers that restart a scan. */
static gboolean
starts_no_segment (guint8 marker)
{
  return marker == 0xff || marker <= 0x01 || (marker >= 0xd0 && marker <= 0xd7);
}

static gboolean
starts_frame (guint8 marker)
{
  return (marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
}

static gboolean
walk_jpeg (OrbatImage *self, const guint8 *data, gsize size)
{
  const guint8 *end = data + size;
  int scans = 0;

  for (const guint8 *at = data + 2; (at = memchr (at, 0xff, end - at)) && end - at >= 2;) {
    guint8 marker = *++at;
    gsize length;

    if (marker == JPEG_END)
      return scans > 0 && scans <= JPEG_MAX_SCANS;
    if (starts_no_segment (marker))
      continue;

    length = end - ++at >= 2 ? read_number (at, 2) : 0;
    if (length < 2 || length > (gsize) (end - at))
      return FALSE;
    if (starts_frame (marker) && length >= 7 && !self->width) {
      self->height = (int) read_number (at + 3, 2);
      self->width = (int) read_number (at + 5, 2);
    }
    scans += marker == JPEG_SCAN;
    at += length;
  }
  return FALSE;
}

gboolean
orbat_image_fail_as_damaged (GError **error)
{
  return orbat_fail (error, ORBAT_ERROR_INVALID,
                     _ ("The picture is damaged or cut short. Ask for it to be sent again."));
}

gboolean
orbat_image_read_header (OrbatImage *self, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (self->bytes, &size);
  const char *other = name_other_format (self->bytes);
  gboolean whole;

  self->is_png = has_at (self->bytes, 0, PNG_SIGNATURE);
  if (!self->is_png && !has_at (self->bytes, 0, JPEG_SIGNATURE))
    return other ? orbat_fail (error, ORBAT_ERROR_INVALID,
                               _ ("Orbat cannot read %s pictures. Save it as a JPEG or PNG first."),
                               other)
                 : orbat_fail (error, ORBAT_ERROR_INVALID, _ ("It is not a JPEG or PNG picture."));
  if (size > ORBAT_MAX_IMAGE_BYTES)
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("A picture can be at most %d MB."),
                       ORBAT_MAX_IMAGE_BYTES / 1024 / 1024);

  whole = self->is_png ? walk_png (self, data, size) : walk_jpeg (self, data, size);
  if (MAX (self->width, self->height) > ORBAT_MAX_IMAGE_SIDE ||
      self->width * self->height > ORBAT_MAX_IMAGE_MEGAPIXELS * 1000000)
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("The picture is too large: %d × %d pixels. The limit is %d megapixels, "
                          "and %d pixels on a side."),
                       self->width, self->height, ORBAT_MAX_IMAGE_MEGAPIXELS, ORBAT_MAX_IMAGE_SIDE);
  return (whole && self->width > 0 && self->height > 0) || orbat_image_fail_as_damaged (error);
}
