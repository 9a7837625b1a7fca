/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/gallery/photo-view.h"

#include <glib/gi18n-lib.h>

#include "core/images/image.h"
#include "ui/widgets/background.h"
#include "ui/widgets/widgets.h"

typedef struct {
  char *hash;
  int side;
  GWeakRef picture;
} Request;

static void
request_free (gpointer data)
{
  Request *self = data;

  g_free (self->hash);
  g_weak_ref_clear (&self->picture);
  g_free (self);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  g_autoptr (OrbatImage) image = orbat_image_find (request->hash);

  g_task_return_pointer (task, image ? orbat_image_to_surface (image, request->side) : NULL,
                         (GDestroyNotify) cairo_surface_destroy);
}

/* Takes over @surface. */
static GdkTexture *
make_texture (cairo_surface_t *surface)
{
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels =
    g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), height * stride,
                                (GDestroyNotify) cairo_surface_destroy, surface);

  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, pixels, stride);
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Request *request = data;
  cairo_surface_t *surface = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autoptr (GdkTexture) texture = surface ? make_texture (surface) : NULL;
  g_autoptr (GtkWidget) picture = g_weak_ref_get (&request->picture);
  GtkWidget *overlay = picture ? gtk_widget_get_parent (picture) : NULL;
  GtkWidget *label;

  if (!overlay)
    return;
  gtk_picture_set_paintable (GTK_PICTURE (picture), GDK_PAINTABLE (texture));
  if (texture)
    return;

  label = orbat_label_new (_ ("Not in this file"), "dim-label");
  gtk_widget_set_halign (label, GTK_ALIGN_CENTER);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), label);
}

static void
map_cb (GtkWidget *picture)
{
  Request *request = g_object_steal_data (G_OBJECT (picture), "request");
  g_autoptr (GTask) task = request ? g_task_new (NULL, NULL, loaded_cb, request) : NULL;

  if (!task)
    return;
  request->side *= gtk_widget_get_scale_factor (picture);
  g_task_set_task_data (task, request, request_free);
  orbat_run_in_background (task, load_in_thread);
}

GtkWidget *
orbat_photo_view_new (const char *hash, const char *description, int side, GtkContentFit fit)
{
  GtkWidget *overlay = gtk_overlay_new ();
  GtkWidget *picture = gtk_picture_new ();
  Request *request = g_new0 (Request, 1);

  request->hash = g_strdup (hash);
  request->side = side;
  g_weak_ref_init (&request->picture, picture);
  g_object_set_data_full (G_OBJECT (picture), "request", request, request_free);
  g_signal_connect (picture, "map", G_CALLBACK (map_cb), NULL);

  gtk_picture_set_content_fit (GTK_PICTURE (picture), fit);
  orbat_set_accessible_name (picture, description);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), picture);
  gtk_widget_set_overflow (overlay, GTK_OVERFLOW_HIDDEN);
  return overlay;
}
