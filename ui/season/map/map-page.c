/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/map/map-page.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/ownership.h"
#include "core/rules/model/round.h"
#include "ui/season/map/front-view.h"
#include "ui/season/map/map-frame.h"
#include "ui/season/map/region-panel.h"
#include "ui/session/follow.h"
#include "ui/widgets/text-layout.h"
#include "ui/widgets/widgets.h"

struct _OrbatMapPage {
  AdwBin parent_instance;

  GtkBox *column;
  GtkWidget *earlier_button;
  GtkWidget *later_button;
  GtkLabel *week_label;

  OrbatSession *session;
  OrbatFrontView *view;
  GtkBox *panel;
  int shown;      /* The week on show, or 0 for the start. */
  int week;       /* The same, as OrbatFrontOptions has it. */
  char *selected; /* The region's name, which outlasts its position; or "". */
};

G_DEFINE_FINAL_TYPE (OrbatMapPage, orbat_map_page, ADW_TYPE_BIN)

static void
fill_panel (OrbatMapPage *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  int position = orbat_front_view_get_selected (self->view);
  const OrbatRegion *region = position < 0 ? NULL : campaign->map->regions->pdata[position];

  orbat_set_text (&self->selected, region ? region->name : "");
  orbat_region_panel_fill (self->panel, self->session, region, self->week);
  orbat_text_layout_use (GTK_WIDGET (self->panel));
}

static void
show_week (OrbatMapPage *self, int week)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  const OrbatRegion *region = orbat_campaign_find_region (campaign, self->selected);
  int shown = CLAMP (week, 0, campaign->week);
  g_autofree char *title =
    shown ? orbat_round_describe (campaign, shown) : g_strdup (_ ("The Start"));
  GtkWidget *buttons[] = { self->earlier_button, self->later_button };

  self->shown = shown;
  self->week = shown == campaign->week ? 0 : shown ? shown : -1;
  gtk_label_set_text (self->week_label, title);
  orbat_set_tooltip (self->earlier_button, orbat_round_text (campaign, _ ("The Week Before")));
  orbat_set_tooltip (self->later_button, orbat_round_text (campaign, _ ("The Week After")));
  for (int i = 0; i < 2; i++) {
    gboolean usable = i == 0 ? shown > 0 : self->week != 0;

    if (!usable && gtk_widget_is_focus (buttons[i]))
      gtk_widget_grab_focus (GTK_WIDGET (self->view));
    gtk_widget_set_sensitive (buttons[i], usable);
    orbat_set_accessible_name (buttons[i], gtk_widget_get_tooltip_text (buttons[i]));
  }

  g_signal_handlers_block_by_func (self->view, fill_panel, self);
  orbat_front_view_show (self->view, campaign, self->week);
  orbat_front_view_select (self->view, region ? region->position : ORBAT_NO_REGION);
  g_signal_handlers_unblock_by_func (self->view, fill_panel, self);
  fill_panel (self);
}

/* Any change brings the page back to the present, where it can be seen. */
static void
refresh (GtkWidget *widget)
{
  show_week (ORBAT_MAP_PAGE (widget), ORBAT_MAX_WEEKS);
}

static void
step_cb (GtkWidget *widget, const char *name, GVariant *step)
{
  OrbatMapPage *self = ORBAT_MAP_PAGE (widget);

  show_week (self, self->shown + g_variant_get_int32 (step));
}

static void
earlier_cb (GtkWidget *self)
{
  gtk_widget_activate_action (self, "map.step", "i", -1);
}

static void
later_cb (GtkWidget *self)
{
  gtk_widget_activate_action (self, "map.step", "i", 1);
}

static void
activated_cb (OrbatMapPage *self)
{
  if (!self->week)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.plan-attack", "s", self->selected);
}

static gboolean
orbat_map_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ORBAT_MAP_PAGE (widget)->view));
}

static void
orbat_map_page_finalize (GObject *object)
{
  g_clear_object (&ORBAT_MAP_PAGE (object)->session);
  g_free (ORBAT_MAP_PAGE (object)->selected);
  G_OBJECT_CLASS (orbat_map_page_parent_class)->finalize (object);
}

static void
orbat_map_page_class_init (OrbatMapPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_map_page_finalize;
  widget_class->grab_focus = orbat_map_page_grab_focus;
  gtk_widget_class_install_action (widget_class, "map.step", "i", step_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Up, 0, "map.step", "i", -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Down, 0, "map.step", "i", 1);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/season/map/map-page.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatMapPage, column);
  gtk_widget_class_bind_template_child (widget_class, OrbatMapPage, earlier_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatMapPage, later_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatMapPage, week_label);
  gtk_widget_class_bind_template_callback (widget_class, earlier_cb);
  gtk_widget_class_bind_template_callback (widget_class, later_cb);
}

static void
orbat_map_page_init (OrbatMapPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->selected = g_strdup ("");
  self->view = orbat_front_view_new (ORBAT_FRONT_VIEW_PAGE);
  self->panel = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  gtk_box_append (self->column,
                  orbat_map_frame_new (GTK_WIDGET (self->view), GTK_WIDGET (self->panel)));
  g_signal_connect_swapped (self->view, "selected", G_CALLBACK (fill_panel), self);
  g_signal_connect_swapped (self->view, "activated", G_CALLBACK (activated_cb), self);
}

GtkWidget *
orbat_map_page_new (OrbatSession *session)
{
  OrbatMapPage *self = g_object_new (ORBAT_TYPE_MAP_PAGE, NULL);

  self->session = g_object_ref (session);
  orbat_follow_session (GTK_WIDGET (self), session, refresh);
  return GTK_WIDGET (self);
}

void
orbat_map_page_show_region (OrbatMapPage *self, int position)
{
  GPtrArray *regions = orbat_session_get_campaign (self->session)->map->regions;

  if (position >= 0 && position < (int) regions->len)
    orbat_set_text (&self->selected, ((const OrbatRegion *) regions->pdata[position])->name);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  show_week (self, self->week ? self->shown : ORBAT_MAX_WEEKS);
}

static void
refresh_inset (GtkWidget *widget)
{
  orbat_front_view_show (
    ORBAT_FRONT_VIEW (widget),
    orbat_session_get_campaign (g_object_get_data (G_OBJECT (widget), "session")), 0);
}

static void
inset_activated_cb (OrbatFrontView *view)
{
  int region = orbat_front_view_get_selected (view);

  orbat_front_view_select (view, ORBAT_NO_REGION);
  gtk_widget_activate_action (GTK_WIDGET (view), "win.show-region", "i", region);
}

GtkWidget *
orbat_map_inset_new (OrbatSession *session)
{
  GtkWidget *view = GTK_WIDGET (orbat_front_view_new (ORBAT_FRONT_VIEW_INSET));

  g_object_set_data_full (G_OBJECT (view), "session", g_object_ref (session), g_object_unref);
  gtk_widget_set_cursor_from_name (view, "pointer");
  gtk_widget_add_css_class (view, "inset");
  g_signal_connect (view, "activated", G_CALLBACK (inset_activated_cb), NULL);
  orbat_follow_session (view, session, refresh_inset);
  return view;
}
