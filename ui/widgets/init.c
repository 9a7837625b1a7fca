/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/init.h"

#include <adwaita.h>

#include "ui/compat/accessible-names.h"

#define DATA "/org/orbat/Orbat/data/"

static void
load_styles (GdkDisplay *display)
{
  g_auto (GStrv) names = g_resources_enumerate_children (DATA "styles/", 0, NULL);

  for (guint i = 0; names && names[i]; i++) {
    g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
    g_autofree char *path = g_strconcat (DATA "styles/", names[i], NULL);

    gtk_css_provider_load_from_resource (provider, path);
    gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                                GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  }
}

static void
orphan (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

/* A closed dialog that a task still holds would otherwise point at its parent after that is freed.
 */
static gboolean
unrealize_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (&values[0]);
  GtkWindow *parent = GTK_IS_WINDOW (widget) ? gtk_window_get_transient_for (widget) : NULL;

  if (parent && gtk_widget_get_realized (GTK_WIDGET (parent)))
    g_signal_connect_object (parent, "unrealize", G_CALLBACK (orphan), widget, G_CONNECT_SWAPPED);
  else if (parent)
    orphan (widget);
  return TRUE;
}

void
orbat_ui_init (void)
{
  static gboolean done;
  GdkDisplay *display;

  if (done)
    return;
  done = TRUE;

  adw_init ();
  orbat_accessible_names_init ();
  g_type_class_unref (g_type_class_ref (GTK_TYPE_WIDGET));
  g_signal_add_emission_hook (g_signal_lookup ("unrealize", GTK_TYPE_WIDGET), 0, unrealize_cb, NULL,
                              NULL);
  display = gdk_display_get_default ();
  load_styles (display);
  gtk_icon_theme_add_resource_path (gtk_icon_theme_get_for_display (display), DATA "icons");
}
