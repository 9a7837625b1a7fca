/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/common/init.h"

#include <adwaita.h>

#include "ui/compat/spoken.h"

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

void
orbat_ui_init (void)
{
  static gboolean done;
  GdkDisplay *display;

  if (done)
    return;
  done = TRUE;

  adw_init ();
  orbat_spoken_init ();
  display = gdk_display_get_default ();
  load_styles (display);
  gtk_icon_theme_add_resource_path (gtk_icon_theme_get_for_display (display), DATA "icons");
}
