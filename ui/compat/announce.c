/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/compat/announce.h"

#define USUAL "orbat-usual-description"

void
orbat_set_accessible_description (GtkWidget *widget, const char *text)
{
  g_object_set_data (G_OBJECT (widget), USUAL, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text ? text : "", -1);
}

/* GTK's functions for tests are the only ones that read what is accessible. */
static char *
read_description (GtkAccessible *widget)
{
  char *text =
    gtk_test_accessible_has_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION)
      ? gtk_test_accessible_check_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "")
      : NULL;

  return text ? text : g_strdup ("");
}

static void
focus_changed_cb (GtkWidget *focus, GParamSpec *pspec, GtkWidget *speaker)
{
  g_autofree char *usual = NULL;

  if (gtk_widget_has_focus (focus))
    return;
  usual = g_object_steal_data (G_OBJECT (speaker), USUAL);
  if (usual)
    orbat_set_accessible_description (speaker, usual);
  g_signal_handlers_disconnect_by_func (focus, focus_changed_cb, speaker);
}

/* From GTK 4.14: gtk_accessible_announce(). Until then the text is lent to whatever has the focus,
 * as its description. */
void
orbat_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;
  GtkWidget *speaker;
  char *usual;

  if (!focus)
    return;
  speaker = GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : focus;
  usual = g_object_steal_data (G_OBJECT (speaker), USUAL);
  if (!usual) {
    usual = read_description (GTK_ACCESSIBLE (speaker));
    g_signal_connect_object (focus, "notify::has-focus", G_CALLBACK (focus_changed_cb), speaker, 0);
  }
  orbat_set_accessible_description (speaker, text);
  g_object_set_data_full (G_OBJECT (speaker), USUAL, usual, g_free);
}
