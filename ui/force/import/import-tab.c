/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/import/import-tab.h"

#include <glib/gi18n-lib.h>

#include "ui/widgets/widgets.h"

#define TITLE_CHARS 22

struct _OrbatImportTab {
  GtkBox parent_instance;

  GtkWidget *button;
  GtkLabel *title;
  GtkLabel *state;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE (OrbatImportTab, orbat_import_tab, GTK_TYPE_BOX)

static guint chosen_signal;
static guint removed_signal;

static const char *
describe_state (const OrbatRoster *roster, gboolean ready)
{
  if (!roster || !ready)
    return _ ("Needs attention");
  return roster->warnings->len > 0 ? _ ("Has warnings") : _ ("Ready");
}

void
orbat_import_tab_show (OrbatImportTab *self, OrbatImportPreview *preview, gboolean ready,
                       gboolean current)
{
  const OrbatRoster *roster = orbat_import_preview_get_roster (preview);
  const char *name = orbat_destination_get_name (orbat_import_preview_get_destination (preview));
  const char *title = *name != '\0' ? name : _ ("A New Force");
  int points = roster ? orbat_roster_get_total (roster) : 0;
  g_autoptr (GString) state = g_string_new (NULL);
  g_autofree char *show = g_strdup_printf (_ ("Show the List of %s"), title);
  g_autofree char *remove = g_strdup_printf (_ ("Leave Out the List of %s"), title);

  g_string_printf (state, ngettext ("%d point", "%d points", points), points);
  g_string_append_printf (state, " · %s", describe_state (roster, ready));
  gtk_label_set_text (self->title, title);
  gtk_label_set_width_chars (self->title, MIN (g_utf8_strlen (title, -1), TITLE_CHARS));
  gtk_label_set_text (self->state, state->str);
  orbat_set_style (GTK_WIDGET (self->state), "warning",
                   !ready || (roster && roster->warnings->len > 0));
  orbat_set_style (GTK_WIDGET (self), "current", current);

  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->button), current);
  orbat_set_accessible_name (self->button, show);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, state->str, -1);
  orbat_set_tooltip (self->remove, remove);
  orbat_set_accessible_name (self->remove, remove);
}

static void
clicked_cb (OrbatImportTab *self, GtkWidget *button)
{
  g_signal_emit (self, button == self->remove ? removed_signal : chosen_signal, 0);
}

static void
orbat_import_tab_class_init (OrbatImportTabClass *klass)
{
  chosen_signal = g_signal_new ("chosen", ORBAT_TYPE_IMPORT_TAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  removed_signal = g_signal_new ("removed", ORBAT_TYPE_IMPORT_TAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
orbat_import_tab_init (OrbatImportTab *self)
{
  GtkBox *words = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  self->title = GTK_LABEL (orbat_line_new ("", "heading"));
  self->state = GTK_LABEL (orbat_tag_new ("", "caption numeric"));
  gtk_label_set_max_width_chars (self->title, TITLE_CHARS);
  gtk_widget_set_halign (GTK_WIDGET (self->state), GTK_ALIGN_START);
  gtk_box_append (words, GTK_WIDGET (self->title));
  gtk_box_append (words, GTK_WIDGET (self->state));

  self->button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", words, "has-frame", FALSE, NULL);
  self->remove = orbat_icon_button_new ("window-close-symbolic", _ ("Leave Out"));
  g_signal_connect_object (self->button, "clicked", G_CALLBACK (clicked_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->remove, "clicked", G_CALLBACK (clicked_cb), self,
                           G_CONNECT_SWAPPED);

  gtk_widget_add_css_class (GTK_WIDGET (self), "import-tab");
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
  gtk_box_append (GTK_BOX (self), self->button);
  gtk_box_append (GTK_BOX (self), self->remove);
}
