/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/preferences.h"

#define LARGEST_WINDOW 8192
#define SCREEN_MARGIN 72 /* For the desktop's panel. */

static char *
locate (void)
{
  return g_build_filename (g_get_user_state_dir (), "orbat", "preferences.ini", NULL);
}

static GKeyFile *
load (void)
{
  g_autofree char *path = locate ();
  GKeyFile *file = g_key_file_new ();

  g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL);
  return file;
}

static void
save (GKeyFile *file)
{
  g_autofree char *path = locate ();
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_key_file_save_to_file (file, path, NULL);
}

static gboolean
close_requested_cb (GtkWindow *window)
{
  g_autoptr (GKeyFile) file = load ();
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_key_file_set_integer (file, "Window", "Width", width);
  g_key_file_set_integer (file, "Window", "Height", height);
  g_key_file_set_boolean (file, "Window", "Maximized", gtk_window_is_maximized (window));
  save (file);
  return GDK_EVENT_PROPAGATE;
}

/* Some desktops let a tall window hang over the edge, with its last rows out of reach. */
static void
fit_screen (GtkWindow *window)
{
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (window)));
  g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, 0);
  GdkRectangle screen;
  int width;
  int height;

  if (monitor == NULL)
    return;

  gdk_monitor_get_geometry (monitor, &screen);
  gtk_window_get_default_size (window, &width, &height);
  gtk_window_set_default_size (window, width, MIN (height, screen.height - SCREEN_MARGIN));
}

/* GTK forgets a request made while it builds the window, and Weston 10 ends a program that asks
 * before the window is drawn. */
static void
first_active_cb (GtkWindow *window)
{
  g_signal_handlers_disconnect_by_func (window, first_active_cb, NULL);
  gtk_window_maximize (window);
}

void
orbat_preferences_keep_size (GtkWindow *window)
{
  g_autoptr (GKeyFile) file = load ();
  int width = g_key_file_get_integer (file, "Window", "Width", NULL);
  int height = g_key_file_get_integer (file, "Window", "Height", NULL);

  if (MIN (width, height) > 0 && MAX (width, height) <= LARGEST_WINDOW)
    gtk_window_set_default_size (window, width, height);
  else
    fit_screen (window);

  if (g_key_file_get_boolean (file, "Window", "Maximized", NULL))
    g_signal_connect (window, "notify::is-active", G_CALLBACK (first_active_cb), NULL);
  g_signal_connect (window, "close-request", G_CALLBACK (close_requested_cb), NULL);
}

static const char *
name_paper (OrbatPaper paper)
{
  return paper == ORBAT_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4;
}

OrbatPaper
orbat_preferences_get_paper (void)
{
  g_autoptr (GKeyFile) file = load ();
  g_autofree char *name = g_key_file_get_string (file, "Paper", "Size", NULL);

  return g_str_equal (name ? name : gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER)
           ? ORBAT_PAPER_LETTER
           : ORBAT_PAPER_A4;
}

GtkPaperSize *
orbat_preferences_dup_paper_size (void)
{
  return gtk_paper_size_new (name_paper (orbat_preferences_get_paper ()));
}

void
orbat_preferences_set_paper (OrbatPaper paper)
{
  g_autoptr (GKeyFile) file = load ();

  g_key_file_set_string (file, "Paper", "Size", name_paper (paper));
  save (file);
}
