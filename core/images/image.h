/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <cairo.h>

#include "core/base/error.h"

/* The bytes of a stored picture: a photograph, a map's background or a scenario's table. Actions
 * and campaigns name one only by its hash. An image never changes, and all of this suits any
 * thread. */

#define ORBAT_IMAGE_SIDE 1600 /* The most pixels on a side, once it is stored. */

/* What may be handed over. */
#define ORBAT_MAX_IMAGE_BYTES (32 * 1024 * 1024)
#define ORBAT_MAX_IMAGE_MEGAPIXELS 70
#define ORBAT_MAX_IMAGE_SIDE 30000

typedef struct {
  char *hash; /* The SHA-256 of the bytes. */
  GBytes *bytes;
  gboolean is_png; /* Or else a JPEG. */
  int width;
  int height;
} OrbatImage;

/* Makes a user's JPEG or PNG upright, small enough and free of metadata. That takes a moment, so
 * the window does it on another thread. Hold the image while applying an action that names its
 * hash, under any key: the document then stores the bytes with that step. */
OrbatImage *orbat_image_import (GBytes *bytes, GError **error);
OrbatImage *orbat_image_import_file (const char *path, GError **error); /* Errors name the file. */

/* The image with @hash, from an import that is still held or from any open campaign. It is NULL if
 * @hash is empty or the picture is missing, damaged or erased: leave it out. */
OrbatImage *orbat_image_find (const char *hash);

OrbatImage *orbat_image_ref (const OrbatImage *self);
void orbat_image_unref (OrbatImage *self);

/* A copy with at most @side pixels on a side: a JPEG, unless it has transparent parts. It is the
 * same image if that takes fewer bytes, and NULL if it cannot be decoded. */
OrbatImage *orbat_image_shrink (const OrbatImage *self, int side);

const char *orbat_image_get_extension (const OrbatImage *self); /* "jpg" or "png" */
const char *orbat_image_get_mime_type (const OrbatImage *self);

/* Its pixels, at most @side on a side, or NULL. At full size a JPEG goes into a PDF or an SVG as it
 * is. Decoding is slow, so keep the surface of whatever is drawn often. */
cairo_surface_t *orbat_image_to_surface (const OrbatImage *self, int side);

/* Stretches it over @area. */
void orbat_image_draw (const OrbatImage *self, cairo_t *cr, cairo_rectangle_t area);

/* Whether @bytes begin as a picture of any kind does, even one that Orbat refuses. */
gboolean orbat_looks_like_image (GBytes *bytes);

/* For core/store: somewhere that orbat_image_find() looks, until it is freed. */
typedef struct OrbatImageSource OrbatImageSource;
typedef GBytes *(*OrbatImageReader) (const char *path, const char *hash);

OrbatImageSource *orbat_image_source_new (const char *path, OrbatImageReader read);
void orbat_image_source_free (OrbatImageSource *self);

/* Stored @bytes as an image; NULL unless they are a sound picture that has @hash. */
OrbatImage *orbat_image_new_checked (GBytes *bytes, const char *hash);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatImage, orbat_image_unref)
