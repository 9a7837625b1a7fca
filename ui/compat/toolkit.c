/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/compat/toolkit.h"

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

/* From GTK 4.10: GtkUriLauncher. */
void
orbat_launch_uri (GtkWindow *parent, const char *uri)
{
  gtk_show_uri (parent, uri, GDK_CURRENT_TIME);
}

/* From GTK 4.10: gtk_widget_get_color(), on a widget styled with the colour. */
GdkRGBA
orbat_get_theme_colour (GtkWidget *widget, const char *name)
{
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  GdkRGBA colour;

  if (!name || !gtk_style_context_lookup_color (style, name, &colour))
    gtk_style_context_get_color (style, &colour);
  return colour;
}

/* From libadwaita 1.8: AdwShortcutLabel. */
GtkWidget *
orbat_keycaps_new (const char *accelerator)
{
  return gtk_shortcut_label_new (accelerator);
}

/* From libadwaita 1.4: adw_expander_row_add_suffix(). */
void
orbat_expander_row_add_suffix (AdwExpanderRow *row, GtkWidget *suffix)
{
  adw_expander_row_add_action (row, suffix);
}

/* From libadwaita 1.5: AdwAboutDialog. */
GtkWindow *
orbat_about_new (const char *first_property, ...)
{
  GObject *self;
  va_list properties;

  va_start (properties, first_property);
  self = g_object_new_valist (ADW_TYPE_ABOUT_WINDOW, first_property, properties);
  va_end (properties);
  return GTK_WINDOW (self);
}

void
orbat_about_add_credits (GtkWindow *self, const char *title, const char **names)
{
  adw_about_window_add_credit_section (ADW_ABOUT_WINDOW (self), title, names);
}

G_GNUC_END_IGNORE_DEPRECATIONS
