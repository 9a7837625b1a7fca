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

static gboolean animations_paused;

static void
pause_animations (void)
{
  GtkSettings *settings = gtk_settings_get_default ();
  gboolean enabled;

  g_object_get (settings, "gtk-enable-animations", &enabled, NULL);
  if (enabled) {
    animations_paused = TRUE;
    g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
  }
}

static void
resume_animations (void)
{
  if (animations_paused)
    gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
  animations_paused = FALSE;
}

/* libadwaita 1.2 crashes if a toast goes while it is still sliding in. So the overlay is kept from
 * animating, both here and when a dismissal brings on the next toast. The style sheet slides it. */
void
orbat_toast_show (AdwToastOverlay *overlay, AdwToast *toast)
{
  g_signal_connect (toast, "dismissed", pause_animations, NULL);
  g_signal_connect_after (toast, "dismissed", resume_animations, NULL);
  pause_animations ();
  adw_toast_overlay_add_toast (overlay, g_object_ref (toast));
  resume_animations ();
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
