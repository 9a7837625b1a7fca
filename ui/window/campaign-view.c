/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/window/campaign-view.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/ownership.h"
#include "core/rules/model/round.h"
#include "ui/battle/page/battles-page.h"
#include "ui/compat/split-view.h"
#include "ui/compat/toolkit.h"
#include "ui/force/page/force-page.h"
#include "ui/history/page/history-page.h"
#include "ui/inbox/inbox-page.h"
#include "ui/season/house-rules/house-rules-page.h"
#include "ui/season/map/map-page.h"
#include "ui/season/overview/overview-page.h"
#include "ui/table/table-page.h"
#include "ui/widgets/text-layout.h"
#include "ui/window/print-menu.h"
#include "ui/window/safety/file-notice.h"
#include "ui/window/sidebar.h"
#include "ui/window/welcome/main-menu.h"

typedef struct {
  const char *name;
  GtkWidget *(*create) (OrbatSession *session);
  const char *title;
  const char *icon;
  gboolean (*is_used) (const OrbatCampaign *campaign); /* NULL if it always is. */
} Page;

static const Page pages[] = {
  { "overview", orbat_overview_page_new, N_ ("Overview"), "orbat-flag-symbolic" },
  { "map", orbat_map_page_new, N_ ("Map"), "orbat-map-symbolic", orbat_campaign_has_map },
  { "inbox", orbat_inbox_page_new, N_ ("Inbox"), "orbat-inbox-symbolic" },
  { "battles", orbat_battles_page_new, N_ ("Battles"), "orbat-battle-symbolic" },
  /* Translators: the gaming table; this page has the dice that a game needs. */
  { "table", orbat_table_page_new, N_ ("Table"), "orbat-die-symbolic" },
  { "history", orbat_history_page_new, N_ ("History"), "orbat-history-symbolic" },
  { "house-rules", orbat_house_rules_page_new, N_ ("House Rules"), "orbat-rules-symbolic" },
};
static const Page force_page = { "force", orbat_force_page_new };

struct _OrbatCampaignView {
  AdwBin parent_instance;

  OrbatSplitView *split;
  GtkBox *sidebar_pane;
  AdwHeaderBar *sidebar_header;
  AdwWindowTitle *campaign_title;
  AdwWindowTitle *page_title;
  GtkMenuButton *print_button;
  GtkWidget *demo_banner;
  OrbatFileNotice *file_notice;
  GtkOverlay *toasts;
  GtkStack *stack;
  OrbatSidebar *sidebar;

  OrbatSession *session;
  const Page *page;
  int force;
};

G_DEFINE_FINAL_TYPE (OrbatCampaignView, orbat_campaign_view, ADW_TYPE_BIN)

static void
update_titles (OrbatCampaignView *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  const OrbatForce *force = orbat_campaign_get_force (campaign, self->force);
  g_autofree char *week = orbat_round_describe (campaign, campaign->week);

  adw_window_title_set_title (self->campaign_title, campaign->name);
  adw_window_title_set_subtitle (self->campaign_title, campaign->ended ? _ ("Ended") : week);
  adw_window_title_set_title (self->page_title, force ? force->name : _ (self->page->title));
}

static GtkWidget *
show (OrbatCampaignView *self, const Page *page, int force)
{
  GtkWidget *widget = gtk_stack_get_child_by_name (self->stack, page->name);

  if (!widget) {
    widget = page->create (self->session);
    orbat_text_layout_use (widget);
    gtk_stack_add_named (self->stack, widget, page->name);
  }
  if (force)
    orbat_force_page_set_force (ORBAT_FORCE_PAGE (widget), force);

  self->page = page;
  self->force = force;
  gtk_stack_set_visible_child (self->stack, widget);
  orbat_split_view_show_content (self->split);
  orbat_sidebar_select (self->sidebar, page->name, force);
  update_titles (self);
  return widget;
}

static gboolean
is_used (OrbatCampaignView *self, const Page *page)
{
  return !page->is_used || page->is_used (orbat_session_get_campaign (self->session));
}

static void
update_sidebar (OrbatCampaignView *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    orbat_sidebar_set_page_visible (self->sidebar, (int) i, is_used (self, &pages[i]));
}

static void
changed_cb (OrbatCampaignView *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);

  update_sidebar (self);
  if (!is_used (self, self->page) ||
      (self->force && !orbat_campaign_get_force (campaign, self->force)))
    show (self, &pages[0], 0);
  else
    update_titles (self);
}

static void
toast_cb (OrbatCampaignView *self, AdwToast *toast)
{
  orbat_toast_show (self->toasts, toast);
}

static void
create_print_menu_cb (GtkMenuButton *button, gpointer data)
{
  OrbatCampaignView *self = data;
  g_autoptr (GMenuModel) menu =
    orbat_print_menu_new (orbat_session_get_campaign (self->session), self->force);

  gtk_menu_button_set_menu_model (button, menu);

  /* GTK leaves the focus in a closed submenu, where it swallows every shortcut. */
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed",
                           G_CALLBACK (gtk_widget_grab_focus), button,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

/* The focus starts in the page, not on Undo. */
static gboolean
orbat_campaign_view_grab_focus (GtkWidget *widget)
{
  GtkStack *stack = ORBAT_CAMPAIGN_VIEW (widget)->stack;

  return gtk_widget_grab_focus (gtk_stack_get_visible_child (stack)) ||
         gtk_widget_child_focus (GTK_WIDGET (stack), GTK_DIR_TAB_FORWARD);
}

static void
orbat_campaign_view_dispose (GObject *object)
{
  OrbatCampaignView *self = ORBAT_CAMPAIGN_VIEW (object);

  if (self->session)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (orbat_campaign_view_parent_class)->dispose (object);
}

static void
orbat_campaign_view_class_init (OrbatCampaignViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_campaign_view_dispose;
  widget_class->grab_focus = orbat_campaign_view_grab_focus;

  g_type_ensure (ORBAT_TYPE_FILE_NOTICE);
  g_type_ensure (ORBAT_TYPE_SPLIT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/window/campaign-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatCampaignView, split);
  gtk_widget_class_bind_template_child (widget_class, OrbatCampaignView, sidebar_pane);
  gtk_widget_class_bind_template_child (widget_class, OrbatCampaignView, sidebar_header);
  gtk_widget_class_bind_template_child (widget_class, OrbatCampaignView, campaign_title);
  gtk_widget_class_bind_template_child (widget_class, OrbatCampaignView, page_title);
  gtk_widget_class_bind_template_child (widget_class, OrbatCampaignView, print_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatCampaignView, demo_banner);
  gtk_widget_class_bind_template_child (widget_class, OrbatCampaignView, file_notice);
  gtk_widget_class_bind_template_child (widget_class, OrbatCampaignView, toasts);
  gtk_widget_class_bind_template_child (widget_class, OrbatCampaignView, stack);
}

static void
orbat_campaign_view_init (OrbatCampaignView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  orbat_add_main_menu (self->sidebar_header);
  gtk_menu_button_set_create_popup_func (self->print_button, create_print_menu_cb, self, NULL);
}

OrbatCampaignView *
orbat_campaign_view_new (OrbatSession *session)
{
  OrbatCampaignView *self = g_object_new (ORBAT_TYPE_CAMPAIGN_VIEW, NULL);
  OrbatDocument *document = orbat_session_get_document (session);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "toast", G_CALLBACK (toast_cb), self, G_CONNECT_SWAPPED);

  self->sidebar = orbat_sidebar_new (session);
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    orbat_sidebar_add_page (self->sidebar, pages[i].name, _ (pages[i].title), pages[i].icon);
  update_sidebar (self);
  gtk_box_append (self->sidebar_pane, GTK_WIDGET (self->sidebar));

  gtk_widget_set_visible (self->demo_banner, orbat_document_is_scratch (document));
  orbat_file_notice_watch (self->file_notice, session);
  orbat_text_layout_use (GTK_WIDGET (self));
  show (self, &pages[0], 0);
  return self;
}

void
orbat_campaign_view_show_page (OrbatCampaignView *self, const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_str_equal (pages[i].name, name) && is_used (self, &pages[i]))
      show (self, &pages[i], 0);
}

void
orbat_campaign_view_show_force (OrbatCampaignView *self, int force)
{
  if (orbat_campaign_get_force (orbat_session_get_campaign (self->session), force))
    show (self, &force_page, force);
}

void
orbat_campaign_view_show_unit (OrbatCampaignView *self, int id)
{
  const OrbatUnit *unit = orbat_campaign_get_unit (orbat_session_get_campaign (self->session), id);

  if (unit)
    orbat_force_page_show_unit (ORBAT_FORCE_PAGE (show (self, &force_page, unit->force)), id);
}

void
orbat_campaign_view_show_region (OrbatCampaignView *self, int position)
{
  orbat_campaign_view_show_page (self, "map");
  if (ORBAT_IS_MAP_PAGE (gtk_stack_get_visible_child (self->stack)))
    orbat_map_page_show_region (ORBAT_MAP_PAGE (gtk_stack_get_visible_child (self->stack)),
                                position);
}

void
orbat_campaign_view_search (OrbatCampaignView *self)
{
  orbat_campaign_view_show_page (self, "history");
  orbat_history_page_search (ORBAT_HISTORY_PAGE (gtk_stack_get_visible_child (self->stack)));
}

int
orbat_campaign_view_get_force (OrbatCampaignView *self)
{
  return self->force;
}

void
orbat_campaign_view_catch_up (OrbatCampaignView *self)
{
  orbat_file_notice_look (self->file_notice);
}
