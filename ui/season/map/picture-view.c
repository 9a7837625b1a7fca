/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/map/picture-view.h"

#include <glib/gi18n-lib.h>

#include "core/output/pictures/picture.h"
#include "ui/session/follow.h"
#include "ui/widgets/in-sight.h"
#include "ui/widgets/widgets.h"

#define MIN_WIDTH 240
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
  gboolean seen;         /* It is blank until first scrolled to, which speeds the start. */
};

G_DEFINE_FINAL_TYPE (OrbatPictureView, orbat_picture_view, GTK_TYPE_WIDGET)

double
orbat_get_picture_text_size (PangoContext *context)
{
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double size = pango_units_to_double (pango_font_description_get_size (font));
  double resolution = pango_cairo_context_get_resolution (context);

  if (!pango_font_description_get_size_is_absolute (font))
    size *= (resolution > 0 ? resolution : 96) / 72;
  return size * TEXT_SCALE;
}

static int
get_usual_height (OrbatPictureView *self)
{
  return self->kind == ORBAT_PICTURE_MAP ? MAP_HEIGHT : CHART_HEIGHT;
}

static const OrbatPicture *
lay_out (OrbatPictureView *self, int width)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));

  if (!self->picture || (int) self->picture->width != width) {
    g_clear_pointer (&self->picture, orbat_picture_free);
    self->picture =
      orbat_picture_new (self->kind, orbat_session_get_campaign (self->session), context,
                         orbat_get_picture_text_size (context), width, get_usual_height (self));
  }
  return self->picture;
}

static void
redraw (OrbatPictureView *self)
{
  g_clear_pointer (&self->picture, orbat_picture_free);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
orbat_picture_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const OrbatPicture *picture;
  cairo_t *cr;

  if (!ORBAT_PICTURE_VIEW (widget)->seen)
    return;

  picture = lay_out (ORBAT_PICTURE_VIEW (widget), MAX (gtk_widget_get_width (widget), MIN_WIDTH));
  cr = gtk_snapshot_append_cairo (
    snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) picture->width, (float) picture->height));
  orbat_picture_draw (picture, cr, adw_style_manager_get_dark (adw_style_manager_get_default ()));
  cairo_destroy (cr);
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
  } else if (for_size < MIN_WIDTH || !ORBAT_PICTURE_VIEW (widget)->seen) {
    *minimum = *natural = MIN_HEIGHT;
  } else {
    *minimum = *natural =
      MAX (MIN_HEIGHT, (int) lay_out (ORBAT_PICTURE_VIEW (widget), for_size)->height);
  }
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

  g_clear_pointer (&self->picture, orbat_picture_free);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (orbat_picture_view_parent_class)->finalize (object);
}

static void
orbat_picture_view_class_init (OrbatPictureViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_picture_view_finalize;
  widget_class->get_request_mode = orbat_picture_view_get_request_mode;
  widget_class->system_setting_changed = orbat_picture_view_system_setting_changed;
  widget_class->measure = orbat_picture_view_measure;
  widget_class->snapshot = orbat_picture_view_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
orbat_picture_view_init (OrbatPictureView *self)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (redraw),
                           self, G_CONNECT_SWAPPED);
}

static void
seen_cb (GtkWidget *widget, gpointer data)
{
  ORBAT_PICTURE_VIEW (widget)->seen = TRUE;
  gtk_widget_queue_resize (widget);
}

static GtkWidget *
picture_view_new (OrbatSession *session, OrbatPictureKind kind, const char *name)
{
  OrbatPictureView *self = g_object_new (ORBAT_TYPE_PICTURE_VIEW, NULL);

  self->session = g_object_ref (session);
  self->kind = kind;
  orbat_fill_in_sight (GTK_WIDGET (self), get_usual_height (self), seen_cb, NULL);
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
  return picture_view_new (session, ORBAT_PICTURE_CHART, _ ("Chart of territory over the season"));
}
