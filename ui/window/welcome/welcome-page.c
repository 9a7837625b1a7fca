/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/window/welcome/welcome-page.h"

#include <glib/gi18n-lib.h>

#include "ui/widgets/paths.h"
#include "ui/widgets/widgets.h"
#include "ui/window/welcome/main-menu.h"
#include "ui/window/welcome/recent.h"

struct _OrbatWelcomePage {
  AdwBin parent_instance;

  AdwHeaderBar *header;
  GtkWidget *new_campaign;
  GtkWidget *recent_group;
  GtkListBox *recent_list;
};

G_DEFINE_FINAL_TYPE (OrbatWelcomePage, orbat_welcome_page, ADW_TYPE_BIN)

static void
forget_cb (OrbatWelcomePage *self, GtkWidget *button)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW);
  GVariant *path = gtk_actionable_get_action_target_value (GTK_ACTIONABLE (row));

  orbat_recent_forget (g_variant_get_bytestring (path));
  gtk_list_box_remove (self->recent_list, row);
  gtk_widget_set_visible (self->recent_group,
                          gtk_list_box_get_row_at_index (self->recent_list, 0) != NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
add_recent (OrbatWelcomePage *self, const OrbatRecent *recent)
{
  g_autofree char *place = orbat_path_describe (recent->path);
  g_autofree char *hint = g_strdup_printf (_ ("Take “%s” off This List"), recent->name);
  GtkWidget *row = orbat_row_new (recent->name, place);
  GtkWidget *forget = orbat_icon_button_new ("window-close-symbolic", hint);

  g_object_set (row, "activatable", TRUE, "title-lines", 1, "subtitle-lines", 1, "icon-name",
                "orbat-flag-symbolic", NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "^ay", recent->path);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.open-path");
  g_signal_connect_object (forget, "clicked", G_CALLBACK (forget_cb), self, G_CONNECT_SWAPPED);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), forget);
  gtk_list_box_append (self->recent_list, row);
}

/* Enter takes up the latest campaign, or begins the first. */
static gboolean
orbat_welcome_page_grab_focus (GtkWidget *widget)
{
  OrbatWelcomePage *self = ORBAT_WELCOME_PAGE (widget);
  GtkListBoxRow *latest = gtk_list_box_get_row_at_index (self->recent_list, 0);

  return gtk_widget_grab_focus (latest ? GTK_WIDGET (latest) : self->new_campaign);
}

static void
orbat_welcome_page_class_init (OrbatWelcomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = orbat_welcome_page_grab_focus;
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/window/welcome/welcome-page.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatWelcomePage, header);
  gtk_widget_class_bind_template_child (widget_class, OrbatWelcomePage, new_campaign);
  gtk_widget_class_bind_template_child (widget_class, OrbatWelcomePage, recent_group);
  gtk_widget_class_bind_template_child (widget_class, OrbatWelcomePage, recent_list);
}

static void
orbat_welcome_page_init (OrbatWelcomePage *self)
{
  g_autoptr (GPtrArray) recent = orbat_recent_list ();

  gtk_widget_init_template (GTK_WIDGET (self));
  orbat_add_main_menu (self->header);

  for (guint i = 0; i < recent->len; i++)
    add_recent (self, recent->pdata[i]);
  gtk_widget_set_visible (self->recent_group, recent->len > 0);
}

GtkWidget *
orbat_welcome_page_new (void)
{
  return g_object_new (ORBAT_TYPE_WELCOME_PAGE, NULL);
}
