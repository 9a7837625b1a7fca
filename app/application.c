/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "app/application.h"

#include <glib/gi18n-lib.h>

#include "ui/widgets/init.h"
#include "ui/window/window.h"

static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (GList *item = windows; item; item = item->next)
    gtk_window_close (item->data);
}

static void
startup_cb (GtkApplication *application)
{
  static const GActionEntry actions[] = { { "quit", quit_cb } };

  orbat_ui_init ();
  gtk_window_set_default_icon_name (ORBAT_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  gtk_application_set_accels_for_action (application, "app.quit",
                                         (const char *[]){ "<Control>q", NULL });
}

static void
activate_cb (GtkApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (application);

  gtk_window_present (window ? window : GTK_WINDOW (orbat_window_new (application)));
}

static void
open_cb (GtkApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++) {
    g_autofree char *path = g_file_get_path (files[i]);
    OrbatWindow *window = path ? orbat_window_find (application, path) : NULL;

    if (!window)
      window = orbat_window_find (application, NULL);
    if (!window)
      window = orbat_window_new (application);
    if (path)
      orbat_window_open (window, path);
    gtk_window_present (GTK_WINDOW (window));
  }
}

int
orbat_application_run (const char *program, const char *path)
{
  g_autoptr (AdwApplication) application =
    adw_application_new (ORBAT_APP_ID, G_APPLICATION_HANDLES_OPEN);
  /* An absolute path cannot be mistaken for an option or a URI. */
  g_autofree char *file = path ? g_canonicalize_filename (path, NULL) : NULL;
  char *argv[] = { (char *) program, file, NULL };

  g_set_application_name (_ ("Orbat"));
  g_signal_connect (application, "startup", G_CALLBACK (startup_cb), NULL);
  g_signal_connect (application, "activate", G_CALLBACK (activate_cb), NULL);
  g_signal_connect (application, "open", G_CALLBACK (open_cb), NULL);
  return g_application_run (G_APPLICATION (application), file ? 2 : 1, argv);
}
