/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/map/map-view.h"

#include <glib/gi18n-lib.h>

#include "core/output/pictures/picture.h"
#include "ui/session/follow.h"
#include "ui/widgets/background.h"
#include "ui/widgets/in-sight.h"
#include "ui/widgets/widgets.h"

#define MIN_WIDTH 240
#define NATURAL_WIDTH 480
#define MIN_HEIGHT 80
#define MAP_HEIGHT 520
#define CHART_HEIGHT 280
#define TEXT_SCALE 0.82

/* All that a drawing depends on. */
typedef struct {
  OrbatPictureKind kind;
  OrbatCampaign *campaign;
  PangoFontDescription *font;
  cairo_font_options_t *font_options;
  double text_size;
  int width;
  int scale;
  gboolean dark;
} Request;

struct _OrbatPictureView {
  GtkWidget parent_instance;
  OrbatSession *session;
  OrbatPictureKind kind;
  GdkTexture *texture; /* The latest drawing, or NULL. */
  int height;          /* Its height, or a guess. */
  int width;           /* The width last asked for. */
  gboolean drawing;
  gboolean stale; /* Something changed while it was being drawn. */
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

static Request *
request_new (OrbatPictureView *self)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));
  const cairo_font_options_t *options = pango_cairo_context_get_font_options (context);
  Request *request = g_new (Request, 1);

  *request = (Request){
    .kind = self->kind,
    .campaign = orbat_campaign_ref (orbat_session_get_campaign (self->session)),
    .font = pango_font_description_copy (pango_context_get_font_description (context)),
    .font_options = options ? cairo_font_options_copy (options) : cairo_font_options_create (),
    .text_size = get_text_size (context),
    .width = MAX (self->width, MIN_WIDTH),
    .scale = gtk_widget_get_scale_factor (GTK_WIDGET (self)),
    .dark = adw_style_manager_get_dark (adw_style_manager_get_default ()),
  };
  return request;
}

static void
request_free (gpointer data)
{
  Request *request = data;

  orbat_campaign_unref (request->campaign);
  pango_font_description_free (request->font);
  cairo_font_options_destroy (request->font_options);
  g_free (request);
}

static GdkTexture *
render (const OrbatPicture *picture, int scale, gboolean dark)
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
  orbat_picture_draw (picture, cr, dark);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

/* Pango's objects belong to the thread that made them, so only pixels come back. */
static void
draw_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  OrbatPicture *picture;
  GdkTexture *texture;

  pango_context_set_font_description (context, request->font);
  pango_cairo_context_set_font_options (context, request->font_options);
  picture = orbat_picture_new (request->kind, request->campaign, context, request->text_size,
                               request->width,
                               request->kind == ORBAT_PICTURE_MAP ? MAP_HEIGHT : CHART_HEIGHT);
  texture = render (picture, request->scale, request->dark);
  orbat_picture_free (picture);
  g_object_unref (context);
  g_task_return_pointer (task, texture, g_object_unref);
}

static void redraw (OrbatPictureView *self);

static void
drawn_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (OrbatPictureView) self = data;
  const Request *request = g_task_get_task_data (G_TASK (result));

  g_clear_object (&self->texture);
  self->texture = g_task_propagate_pointer (G_TASK (result), NULL);
  self->height = gdk_texture_get_height (self->texture) / request->scale;
  self->drawing = FALSE;
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_BUSY, FALSE, -1);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  if (self->stale)
    redraw (self);
}

static gboolean
start_cb (gpointer data)
{
  OrbatPictureView *self = data;
  g_autoptr (GTask) task = g_task_new (NULL, NULL, drawn_cb, self);

  self->stale = FALSE;
  g_task_set_task_data (task, request_new (self), request_free);
  orbat_run_in_background (task, draw_in_thread);
  return G_SOURCE_REMOVE;
}

/* The frame in hand goes first. */
static void
in_sight_cb (GtkWidget *widget, gpointer data)
{
  OrbatPictureView *self = ORBAT_PICTURE_VIEW (widget);

  self->stale = TRUE;
  if (self->drawing)
    return;

  self->drawing = TRUE;
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_BUSY, TRUE, -1);
  g_idle_add (start_cb, g_object_ref (self));
}

static void
redraw (OrbatPictureView *self)
{
  orbat_fill_in_sight (GTK_WIDGET (self), -1, in_sight_cb, NULL);
}

/* Until the next drawing is ready the last is stretched to fit. */
static void
orbat_picture_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  OrbatPictureView *self = ORBAT_PICTURE_VIEW (widget);

  if (self->texture != NULL)
    gtk_snapshot_append_texture (
      snapshot, self->texture,
      &GRAPHENE_RECT_INIT (0, 0, (float) self->width, (float) self->height));
}

static void
orbat_picture_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                            int *minimum, int *natural, int *minimum_baseline,
                            int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = MIN_WIDTH;
    *natural = NATURAL_WIDTH;
  } else {
    *minimum = *natural = MAX (MIN_HEIGHT, ORBAT_PICTURE_VIEW (widget)->height);
  }
}

static void
orbat_picture_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  OrbatPictureView *self = ORBAT_PICTURE_VIEW (widget);

  if (width != self->width)
    redraw (self);
  self->width = width;
}

static void
orbat_picture_view_system_setting_changed (GtkWidget *widget, GtkSystemSetting setting)
{
  GTK_WIDGET_CLASS (orbat_picture_view_parent_class)->system_setting_changed (widget, setting);
  redraw (ORBAT_PICTURE_VIEW (widget));
}

static void
refresh (GtkWidget *widget)
{
  OrbatPictureView *self = ORBAT_PICTURE_VIEW (widget);
  g_autofree char *words =
    orbat_picture_describe (self->kind, orbat_session_get_campaign (self->session));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words,
                                  -1);
  redraw (self);
}

static void
orbat_picture_view_finalize (GObject *object)
{
  OrbatPictureView *self = ORBAT_PICTURE_VIEW (object);

  g_clear_object (&self->texture);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (orbat_picture_view_parent_class)->finalize (object);
}

static void
orbat_picture_view_class_init (OrbatPictureViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_picture_view_finalize;
  widget_class->size_allocate = orbat_picture_view_size_allocate;
  widget_class->system_setting_changed = orbat_picture_view_system_setting_changed;
  widget_class->measure = orbat_picture_view_measure;
  widget_class->snapshot = orbat_picture_view_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
orbat_picture_view_init (OrbatPictureView *self)
{
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (redraw), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (redraw),
                           self, G_CONNECT_SWAPPED);
}

static GtkWidget *
picture_view_new (OrbatSession *session, OrbatPictureKind kind, const char *name)
{
  OrbatPictureView *self = g_object_new (ORBAT_TYPE_PICTURE_VIEW, NULL);

  self->session = g_object_ref (session);
  self->kind = kind;
  self->height = kind == ORBAT_PICTURE_MAP ? MAP_HEIGHT : CHART_HEIGHT;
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
