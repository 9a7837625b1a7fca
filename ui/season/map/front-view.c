/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/map/front-view.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/rules/maps/walk.h"
#include "core/words/words-region.h"
#include "ui/compat/toolkit.h"
#include "ui/season/map/picture-view.h"
#include "ui/widgets/widgets.h"

#define MIN_WIDTH 240
#define MIN_HEIGHT 120
#define INSET_SHAPE 0.7
#define HANDLE_RADIUS 10

struct _OrbatFrontView {
  GtkWidget parent_instance;

  OrbatFrontViewKind kind;
  OrbatCampaign *campaign;
  int week;
  int selected;
  int anchor;
  OrbatFront *front; /* As last laid out, or NULL. */
  OrbatFrontOptions options;
};

G_DEFINE_FINAL_TYPE (OrbatFrontView, orbat_front_view, GTK_TYPE_WIDGET)

static guint selected_signal;
static guint activated_signal;

static int
count_regions (OrbatFrontView *self)
{
  return self->campaign ? (int) self->campaign->map->regions->len : 0;
}

static const OrbatFront *
lay_out (OrbatFrontView *self, int width)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));
  gboolean inset = self->kind == ORBAT_FRONT_VIEW_INSET;
  OrbatFrontOptions options = {
    .width = MAX (width, MIN_WIDTH),
    .height =
      MAX (inset ? width * INSET_SHAPE : gtk_widget_get_height (GTK_WIDGET (self)), MIN_HEIGHT),
    .text_size = orbat_get_picture_text_size (context),
    .key_below = inset,
    .week = self->week,
  };

  if (!self->front || options.width != self->options.width ||
      options.height != self->options.height || options.text_size != self->options.text_size) {
    g_clear_pointer (&self->front, orbat_front_free);
    self->options = options;
    self->front = orbat_front_new (self->campaign, context, &options);
  }
  return self->front;
}

const OrbatFront *
orbat_front_view_get_front (OrbatFrontView *self)
{
  return lay_out (self, gtk_widget_get_width (GTK_WIDGET (self)));
}

static void
draw_handles (OrbatFrontView *self, cairo_t *cr)
{
  GdkRGBA accent = orbat_get_theme_colour (GTK_WIDGET (self), "accent_bg_color");
  OrbatMapPoint at = orbat_front_locate_region (self->front, self->selected);

  cairo_new_path (cr);
  cairo_arc (cr, at.x, at.y, HANDLE_RADIUS, 0, 2 * G_PI);
  if (self->anchor >= 0 && self->anchor < count_regions (self)) {
    OrbatMapPoint from = orbat_front_locate_region (self->front, self->anchor);

    cairo_move_to (cr, at.x, at.y);
    cairo_line_to (cr, from.x, from.y);
  }
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 4);
  cairo_stroke_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &accent);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static void
orbat_front_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  OrbatFrontView *self = ORBAT_FRONT_VIEW (widget);
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  cairo_t *cr;

  if (!self->campaign)
    return;

  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                       (float) gtk_widget_get_height (widget)));
  orbat_front_draw (orbat_front_view_get_front (self), cr, dark);
  if (self->selected >= 0)
    orbat_front_draw_selection (self->front, cr, self->selected, dark);
  if (self->selected >= 0 && self->kind == ORBAT_FRONT_VIEW_EDITOR)
    draw_handles (self, cr);
  cairo_destroy (cr);
}

static GtkSizeRequestMode
orbat_front_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
orbat_front_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  OrbatFrontView *self = ORBAT_FRONT_VIEW (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = MIN_WIDTH;
  else if (self->kind == ORBAT_FRONT_VIEW_INSET && self->campaign && for_size >= MIN_WIDTH)
    *minimum = *natural = (int) ceil (orbat_front_get_height (lay_out (self, for_size)));
  else
    *minimum = *natural = MIN_HEIGHT;
}

static void
update_name (OrbatFrontView *self)
{
  g_autofree char *name =
    self->selected < 0
      ? g_strdup (_ ("Map of the regions"))
      : orbat_region_summarise (self->campaign, self->campaign->map->regions->pdata[self->selected],
                                self->week);
  g_autofree char *whole =
    self->selected < 0 ? orbat_front_describe (self->campaign, self->week) : g_strdup ("");

  orbat_set_accessible_name (GTK_WIDGET (self), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, whole,
                                  -1);
}

void
orbat_front_view_select (OrbatFrontView *self, int region)
{
  if (region >= count_regions (self))
    region = ORBAT_NO_REGION;
  if (region == self->selected)
    return;

  self->selected = region;
  update_name (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, selected_signal, 0);
}

int
orbat_front_view_get_selected (OrbatFrontView *self)
{
  return self->selected;
}

void
orbat_front_view_set_anchor (OrbatFrontView *self, int region)
{
  self->anchor = region;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
orbat_front_view_show (OrbatFrontView *self, const OrbatCampaign *campaign, int week)
{
  g_clear_pointer (&self->front, orbat_front_free);
  g_clear_pointer (&self->campaign, orbat_campaign_unref);
  self->campaign = orbat_campaign_ref (campaign);
  self->week = week;
  orbat_front_view_select (self, self->selected);
  update_name (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

gboolean
orbat_read_arrow_key (guint key, OrbatMapPoint *way)
{
  way->x = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
           (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
  way->y =
    (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);
  return way->x != 0 || way->y != 0;
}

static int
find_next (OrbatFrontView *self, OrbatMapPoint way)
{
  int n = count_regions (self);
  g_autofree OrbatSpot *spots = g_new (OrbatSpot, n);

  for (int i = 0; i < n; i++) {
    OrbatMapPoint at = orbat_front_locate_region (orbat_front_view_get_front (self), i);

    spots[i] = (OrbatSpot){ at.x, at.y };
  }
  return orbat_walk_spots (spots, n, self->selected, (OrbatSpot){ way.x, way.y });
}

static gboolean
key_pressed_cb (OrbatFrontView *self, guint key, guint code, GdkModifierType state)
{
  int n = count_regions (self);
  OrbatMapPoint way;

  if (n == 0 || state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SHIFT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    g_signal_emit (self, activated_signal, 0);
  else if (self->kind == ORBAT_FRONT_VIEW_INSET)
    return GDK_EVENT_PROPAGATE;
  else if (orbat_read_arrow_key (key, &way))
    orbat_front_view_select (self, self->selected < 0 ? 0 : find_next (self, way));
  else if (key == GDK_KEY_space)
    orbat_front_view_select (self, (self->selected + 1) % n);
  else if (key == GDK_KEY_Escape && self->selected >= 0)
    orbat_front_view_select (self, ORBAT_NO_REGION);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
released_cb (OrbatFrontView *self, int presses, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  orbat_front_view_select (self, orbat_front_find_region (orbat_front_view_get_front (self), x, y));
  if (self->kind == ORBAT_FRONT_VIEW_INSET)
    g_signal_emit (self, activated_signal, 0);
}

static void
orbat_front_view_finalize (GObject *object)
{
  OrbatFrontView *self = ORBAT_FRONT_VIEW (object);

  g_clear_pointer (&self->front, orbat_front_free);
  g_clear_pointer (&self->campaign, orbat_campaign_unref);
  G_OBJECT_CLASS (orbat_front_view_parent_class)->finalize (object);
}

static void
orbat_front_view_class_init (OrbatFrontViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_front_view_finalize;
  widget_class->get_request_mode = orbat_front_view_get_request_mode;
  widget_class->measure = orbat_front_view_measure;
  widget_class->snapshot = orbat_front_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "frontview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  selected_signal = g_signal_new ("selected", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  activated_signal = g_signal_new ("activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
orbat_front_view_init (OrbatFrontView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->selected = self->anchor = ORBAT_NO_REGION;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

OrbatFrontView *
orbat_front_view_new (OrbatFrontViewKind kind)
{
  OrbatFrontView *self = g_object_new (ORBAT_TYPE_FRONT_VIEW, NULL);

  self->kind = kind;
  if (kind != ORBAT_FRONT_VIEW_EDITOR) {
    GtkGesture *click = gtk_gesture_click_new ();

    g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
    gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  }
  return self;
}
