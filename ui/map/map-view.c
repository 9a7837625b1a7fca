/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/map/map-view.h"

#include <glib/gi18n-lib.h>

#include "core/report/picture.h"
#include "ui/common/follow.h"
#include "ui/common/widgets.h"

#define MIN_WIDTH 240
#define MAX_WIDTH 8192
#define NATURAL_WIDTH 480
#define MIN_HEIGHT 80
#define MAP_HEIGHT 520
#define CHART_HEIGHT 280
#define TEXT_SCALE 0.82

struct _OrbatPictureView {
  GtkWidget parent_instance;
  OrbatSession *session;
  OrbatPictureKind kind;
  OrbatPicture *picture; /* As last laid out, or NULL. */
  guint fonts;           /* The serial of the Pango context at that time. */
  GdkTexture *texture;   /* That picture as last drawn, or NULL. */
};

G_DEFINE_FINAL_TYPE (OrbatPictureView, orbat_picture_view, GTK_TYPE_WIDGET)

static double
get_text_size (PangoContext *context)
{
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double size = pango_units_to_double (pango_font_description_get_size (font));
  double resolution = pango_cairo_context_get_resolution (context);

  if (!pango_font_description_get_size_is_absolute (font))
    size *= (resolution > 0 ? resolution : 96) / 72;
  return size * TEXT_SCALE;
}

static const OrbatPicture *
lay_out (OrbatPictureView *self, int width)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));

  if (self->picture != NULL && self->picture->campaign == campaign &&
      (int) self->picture->width == width && self->fonts == pango_context_get_serial (context))
    return self->picture;

  g_clear_pointer (&self->picture, orbat_picture_free);
  g_clear_object (&self->texture);
  self->picture = orbat_picture_new (self->kind, campaign, context, get_text_size (context), width,
                                     self->kind == ORBAT_PICTURE_MAP ? MAP_HEIGHT : CHART_HEIGHT);
  self->fonts = pango_context_get_serial (context);
  return self->picture;
}

static GdkTexture *
render (const OrbatPicture *picture, int scale)
{
  int width = (int) picture->width * scale;
  int height = (int) picture->height * scale;
  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_ARGB32, width);
  guchar *pixels = g_malloc0_n (height, stride);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, (gsize) height * stride);
  cairo_surface_t *surface =
    cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, width, height, stride);
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, scale, scale);
  cr = cairo_create (surface);
  orbat_picture_draw (picture, cr, adw_style_manager_get_dark (adw_style_manager_get_default ()));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

static void
orbat_picture_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  OrbatPictureView *self = ORBAT_PICTURE_VIEW (widget);
  const OrbatPicture *picture = lay_out (self, MAX (gtk_widget_get_width (widget), MIN_WIDTH));

  if (self->texture == NULL)
    self->texture = render (picture, gtk_widget_get_scale_factor (widget));
  gtk_snapshot_append_texture (
    snapshot, self->texture,
    &GRAPHENE_RECT_INIT (0, 0, (float) picture->width, (float) picture->height));
}

static GtkSizeRequestMode
orbat_picture_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
orbat_picture_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                            int *minimum, int *natural, int *minimum_baseline,
                            int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = MIN_WIDTH;
    *natural = NATURAL_WIDTH;
    return;
  }

  /* GTK probes with an absurd width, and expects the same answer as for no width at all. */
  *minimum = MIN_HEIGHT;
  if (for_size >= MIN_WIDTH && for_size <= MAX_WIDTH)
    *minimum = MAX (*minimum, (int) lay_out (ORBAT_PICTURE_VIEW (widget), for_size)->height);
  *natural = *minimum;
}

static void
redraw_cb (OrbatPictureView *self)
{
  g_clear_object (&self->texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
refresh (GtkWidget *widget)
{
  OrbatPictureView *self = ORBAT_PICTURE_VIEW (widget);
  g_autofree char *words =
    orbat_picture_describe (self->kind, orbat_session_get_campaign (self->session));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words,
                                  -1);
  gtk_widget_queue_resize (widget);
}

static void
orbat_picture_view_finalize (GObject *object)
{
  OrbatPictureView *self = ORBAT_PICTURE_VIEW (object);

  g_clear_pointer (&self->picture, orbat_picture_free);
  g_clear_object (&self->texture);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (orbat_picture_view_parent_class)->finalize (object);
}

static void
orbat_picture_view_class_init (OrbatPictureViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_picture_view_finalize;
  widget_class->get_request_mode = orbat_picture_view_get_request_mode;
  widget_class->measure = orbat_picture_view_measure;
  widget_class->snapshot = orbat_picture_view_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
orbat_picture_view_init (OrbatPictureView *self)
{
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (redraw_cb), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (redraw_cb),
                           self, G_CONNECT_SWAPPED);
}

static GtkWidget *
picture_view_new (OrbatSession *session, OrbatPictureKind kind, const char *name)
{
  OrbatPictureView *self = g_object_new (ORBAT_TYPE_PICTURE_VIEW, NULL);

  self->session = g_object_ref (session);
  self->kind = kind;
  orbat_set_accessible_name (GTK_WIDGET (self), name);
  orbat_follow_session (GTK_WIDGET (self), session, refresh);
  return GTK_WIDGET (self);
}

GtkWidget *
orbat_map_view_new (OrbatSession *session)
{
  return picture_view_new (session, ORBAT_PICTURE_MAP, _ ("Map of each force’s territory"));
}

GtkWidget *
orbat_chart_view_new (OrbatSession *session)
{
  return picture_view_new (session, ORBAT_PICTURE_CHART, _ ("Chart of territory by week"));
}
