/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <adwaita.h>

#include "tests/benchmarks/probe.h"

/* The yardstick: a header bar and nothing else, at the size of Orbat's window. */
static void
activate_cb (GtkApplication *application)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "content", box, "default-width", 1080, "default-height", 740,
                                    NULL));
}

int
main (void)
{
  g_autoptr (AdwApplication) application =
    adw_application_new ("org.orbat.Empty", G_APPLICATION_DEFAULT_FLAGS);

  probe_first_paint (NULL);
  g_signal_connect (application, "activate", G_CALLBACK (activate_cb), NULL);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
