/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/compat/toolkit.h"

#include "ui/compat/announce.h"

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

/* An animation skips to its end when its widget is unmapped. */
static void
finish_animations (GtkWidget *widget)
{
  if (gtk_widget_get_mapped (widget)) {
    gtk_widget_unmap (widget);
    gtk_widget_map (widget);
  }
}

/* A toast that shows progress has no title. */
static void
announce_toast (GtkWidget *widget, AdwToast *toast)
{
  const char *title = adw_toast_get_title (toast);
  g_autofree char *text = NULL;

  if (title && *title && pango_parse_markup (title, -1, 0, NULL, &text, NULL, NULL))
    orbat_announce (widget, text);
}

/* libadwaita 1.2 crashes if a toast goes while it is still sliding in, so the slide is ended first.
 * The toasts have a layer to themselves, which can be unmapped without disturbing the page. */
void
orbat_toast_show (GtkOverlay *overlay, AdwToast *toast)
{
  GtkWidget *layer = g_object_get_data (G_OBJECT (overlay), "orbat-toasts");

  if (!layer) {
    layer = g_object_new (ADW_TYPE_TOAST_OVERLAY, "halign", GTK_ALIGN_CENTER, "valign",
                          GTK_ALIGN_END, NULL);
    gtk_overlay_add_overlay (overlay, layer);
    g_object_set_data (G_OBJECT (overlay), "orbat-toasts", layer);
  }
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (finish_animations), layer,
                           G_CONNECT_SWAPPED);
  if (adw_toast_get_priority (toast) == ADW_TOAST_PRIORITY_HIGH)
    finish_animations (layer);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (layer), g_object_ref (toast));
  announce_toast (layer, toast);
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
