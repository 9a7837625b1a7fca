/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/window/sidebar.h"

#include <glib/gi18n-lib.h>

#include "ui/session/follow.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"

#define ICON_WIDTH 28

struct _OrbatSidebar {
  AdwBin parent_instance;

  GtkListBox *list;
  int n_pages;

  OrbatSession *session;
  GVariant *selected; /* The target of the marked row. */
};

G_DEFINE_FINAL_TYPE (OrbatSidebar, orbat_sidebar, ADW_TYPE_BIN)

static GtkWidget *
row_new (GtkWidget *icon, const char *title, const char *subtitle, const char *action,
         GVariant *target)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_widget_set_size_request (icon, ICON_WIDTH, -1);
  gtk_widget_set_valign (lines, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (lines), orbat_line_new (title, ""));
  if (*subtitle)
    gtk_box_append (GTK_BOX (lines), orbat_line_new (subtitle, "caption dim-label"));
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), lines);

  orbat_set_accessible_name (row, title);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (row), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), action);
  return row;
}

static void
mark_row (OrbatSidebar *self, GtkWidget *row)
{
  GVariant *target = gtk_actionable_get_action_target_value (GTK_ACTIONABLE (row));
  gboolean current = target && self->selected && g_variant_equal (target, self->selected);

  orbat_set_style (row, "current", current);
  gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_SELECTED, current, -1);
}

static GtkWidget *
force_row_new (OrbatSidebar *self, const OrbatForce *force)
{
  GtkWidget *row = row_new (orbat_badge_new (force, ICON_WIDTH), force->name,
                            force->retired ? _ ("Retired") : force->player, "win.show-force",
                            g_variant_new_int32 (force->id));

  gtk_widget_add_css_class (row, "force");
  mark_row (self, row);
  return row;
}

static void
refresh (GtkWidget *widget)
{
  OrbatSidebar *self = ORBAT_SIDEBAR (widget);
  GPtrArray *forces = orbat_session_get_campaign (self->session)->forces;
  g_autoptr (GString) summary = g_string_new (NULL);
  GtkListBoxRow *row;

  for (guint i = 0; i < forces->len; i++) {
    const OrbatForce *force = forces->pdata[i];

    g_string_append_printf (summary, "%d %d %s\n%s\n", force->id, force->retired, force->name,
                            force->player);
  }
  if (!orbat_is_outdated (widget, summary->str))
    return;

  while ((row = gtk_list_box_get_row_at_index (self->list, self->n_pages)))
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (guint i = 0; i < forces->len; i++)
    gtk_list_box_append (self->list, force_row_new (self, forces->pdata[i]));
  gtk_list_box_append (self->list, row_new (orbat_ornament_new ("list-add-symbolic"),
                                            _ ("Add Force…"), "", "win.add-force", NULL));
}

static void
update_header_cb (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  if (gtk_list_box_row_get_index (row) != ORBAT_SIDEBAR (data)->n_pages)
    gtk_list_box_row_set_header (row, NULL);
  else if (!gtk_list_box_row_get_header (row))
    gtk_list_box_row_set_header (
      row, orbat_line_new (_ ("Forces"), "caption-heading dim-label section"));
}

static void
orbat_sidebar_dispose (GObject *object)
{
  OrbatSidebar *self = ORBAT_SIDEBAR (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->selected, g_variant_unref);

  G_OBJECT_CLASS (orbat_sidebar_parent_class)->dispose (object);
}

static void
orbat_sidebar_class_init (OrbatSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_sidebar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/window/sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatSidebar, list);
}

static void
orbat_sidebar_init (OrbatSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_header_func (self->list, update_header_cb, self, NULL);
}

OrbatSidebar *
orbat_sidebar_new (OrbatSession *session)
{
  OrbatSidebar *self = g_object_new (ORBAT_TYPE_SIDEBAR, NULL);

  self->session = g_object_ref (session);
  orbat_follow_session (GTK_WIDGET (self), session, refresh);
  return self;
}

void
orbat_sidebar_add_page (OrbatSidebar *self, const char *name, const char *title, const char *icon)
{
  GtkWidget *row =
    row_new (orbat_ornament_new (icon), title, "", "win.show-page", g_variant_new_string (name));

  gtk_list_box_insert (self->list, row, self->n_pages++);
}

void
orbat_sidebar_set_page_visible (OrbatSidebar *self, int index, gboolean visible)
{
  gtk_widget_set_visible (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, index)), visible);
}

void
orbat_sidebar_select (OrbatSidebar *self, const char *page, int force)
{
  GtkListBoxRow *row;

  g_clear_pointer (&self->selected, g_variant_unref);
  self->selected =
    g_variant_ref_sink (force ? g_variant_new_int32 (force) : g_variant_new_string (page));
  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)); i++)
    mark_row (self, GTK_WIDGET (row));
}
