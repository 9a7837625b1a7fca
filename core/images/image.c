/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/images/image-private.h"

/* A hash names the same bytes wherever they lie, so one list of places serves every campaign that
 * is open. That is how a sheet, which knows nothing of files, gets its pictures. */

struct OrbatImageSource {
  char *path;
  OrbatImageReader read;
};

static GMutex lock; /* Of both lists, and of letting an image go. */
static GSList *offered;
static GSList *sources;

OrbatImage *
orbat_image_new (GBytes *bytes, GError **error)
{
  g_autoptr (OrbatImage) self = g_atomic_rc_box_new0 (OrbatImage);

  self->bytes = g_bytes_ref (bytes);
  if (!orbat_image_read_header (self, error))
    return NULL;
  self->hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  return g_steal_pointer (&self);
}

OrbatImage *
orbat_image_new_checked (GBytes *bytes, const char *hash)
{
  g_autoptr (OrbatImage) self = bytes ? orbat_image_new (bytes, NULL) : NULL;

  if (!self || !g_str_equal (self->hash, hash) ||
      MAX (self->width, self->height) > ORBAT_IMAGE_SIDE)
    return NULL;
  return g_steal_pointer (&self);
}

OrbatImage *
orbat_image_ref (const OrbatImage *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
clear_image (gpointer data)
{
  OrbatImage *self = data;

  offered = g_slist_remove (offered, self);
  g_free (self->hash);
  g_bytes_unref (self->bytes);
}

void
orbat_image_unref (OrbatImage *self)
{
  g_mutex_lock (&lock);
  g_atomic_rc_box_release_full (self, clear_image);
  g_mutex_unlock (&lock);
}

const char *
orbat_image_get_extension (const OrbatImage *self)
{
  return self->is_png ? "png" : "jpg";
}

const char *
orbat_image_get_mime_type (const OrbatImage *self)
{
  return self->is_png ? "image/png" : "image/jpeg";
}

void
orbat_image_offer (OrbatImage *self)
{
  g_mutex_lock (&lock);
  offered = g_slist_prepend (offered, self);
  g_mutex_unlock (&lock);
}

OrbatImageSource *
orbat_image_source_new (const char *path, OrbatImageReader read)
{
  OrbatImageSource *self = g_atomic_rc_box_new (OrbatImageSource);

  *self = (OrbatImageSource){ g_strdup (path), read };
  g_mutex_lock (&lock);
  sources = g_slist_append (sources, self);
  g_mutex_unlock (&lock);
  return self;
}

static void
clear_source (gpointer data)
{
  g_free (((OrbatImageSource *) data)->path);
}

static void
release_source (gpointer data)
{
  g_atomic_rc_box_release_full (data, clear_source);
}

void
orbat_image_source_free (OrbatImageSource *self)
{
  g_mutex_lock (&lock);
  sources = g_slist_remove (sources, self);
  g_mutex_unlock (&lock);
  release_source (self);
}

OrbatImage *
orbat_image_find (const char *hash)
{
  g_autoptr (GPtrArray) places = g_ptr_array_new_with_free_func (release_source);
  OrbatImage *image = NULL;

  if (!*hash)
    return NULL;

  g_mutex_lock (&lock);
  for (GSList *link = offered; link && !image; link = link->next)
    if (g_str_equal (((OrbatImage *) link->data)->hash, hash))
      image = orbat_image_ref (link->data);
  for (GSList *link = sources; link; link = link->next)
    g_ptr_array_add (places, g_atomic_rc_box_acquire (link->data));
  g_mutex_unlock (&lock);

  for (guint i = 0; i < places->len && !image; i++) {
    const OrbatImageSource *source = places->pdata[i];
    g_autoptr (GBytes) bytes = source->read (source->path, hash);

    image = orbat_image_new_checked (bytes, hash);
  }
  return image;
}
