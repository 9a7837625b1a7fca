/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "app/platform.h"

#ifdef G_OS_WIN32

#include <fcntl.h>
#include <gdk/win32/gdkwin32.h>
#include <gtk/gtk.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

/* It comes with Orbat. Windows' own is smaller than libadwaita's styles expect. */
#define FONT "Noto Sans 10"

char **
orbat_platform_dup_arguments (char **argv)
{
  return g_win32_get_command_line ();
}

/* A Windows program is moved with its folder, so the prefix that it was built for means nothing. */
char *
orbat_platform_dup_locale_folder (void)
{
  g_autofree char *top = g_win32_get_package_installation_directory_of_module (NULL);
  g_autofree char *folder = g_build_filename (top, "share", "locale", NULL);

  return g_win32_locale_filename_from_utf8 (folder);
}

static gboolean
is_console (DWORD stream)
{
  DWORD mode;

  return GetConsoleMode (GetStdHandle (stream), &mode);
}

/* A console reads bytes by its own code page, so it is given UTF-16. */
static void
write_to_console (DWORD stream, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  glong length;
  g_autofree gunichar2 *wide = g_utf8_to_utf16 (valid, -1, NULL, &length, NULL);
  DWORD written;

  WriteConsoleW (GetStdHandle (stream), wide, length, &written, NULL);
}

static void
print_cb (const char *text)
{
  write_to_console (STD_OUTPUT_HANDLE, text);
}

static void
printerr_cb (const char *text)
{
  write_to_console (STD_ERROR_HANDLE, text);
}

/* Text mode would end the input at a byte 26, and double the CR of a CSV file's CRLF. */
static void
make_binary (FILE *stream)
{
  /* The window's program has no streams. */
  if (_fileno (stream) >= 0)
    _setmode (_fileno (stream), _O_BINARY);
}

void
orbat_platform_init (void)
{
  /* Only fontconfig knows of the fonts that come with Orbat. */
  g_setenv ("PANGOCAIRO_BACKEND", "fc", FALSE);
  /* This asks nothing of the graphics driver. */
  g_setenv ("GSK_RENDERER", "cairo", FALSE);

  /* At a keyboard that byte, Ctrl+Z, is the only way to end the input. */
  if (!is_console (STD_INPUT_HANDLE))
    make_binary (stdin);
  make_binary (stdout);
  make_binary (stderr);

  if (is_console (STD_OUTPUT_HANDLE))
    g_set_print_handler (print_cb);
  if (is_console (STD_ERROR_HANDLE))
    g_set_printerr_handler (printerr_cb);
}

static HWND
get_handle (GtkWindow *window)
{
  GdkSurface *surface = window ? gtk_native_get_surface (GTK_NATIVE (window)) : NULL;

  return surface ? gdk_win32_surface_get_handle (surface) : NULL;
}

/* Over its parent, or else in the middle of the screen. If it cannot all be on the screen, its
 * top left corner is. */
static void
centre_cb (GdkFrameClock *clock, GtkWindow *window)
{
  HWND handle = get_handle (window);
  HWND parent = get_handle (gtk_window_get_transient_for (window));
  MONITORINFO screen = { .cbSize = sizeof screen };
  RECT own;
  RECT over;
  LONG width;
  LONG height;
  LONG x;
  LONG y;

  g_signal_handlers_disconnect_by_func (clock, centre_cb, window);
  if (!GetWindowRect (handle, &own) || IsZoomed (handle) ||
      !GetMonitorInfoW (MonitorFromWindow (parent ? parent : handle, MONITOR_DEFAULTTONEAREST),
                        &screen))
    return;
  if (!parent || !GetWindowRect (parent, &over))
    over = screen.rcWork;

  width = own.right - own.left;
  height = own.bottom - own.top;
  x = MIN ((over.left + over.right - width) / 2, screen.rcWork.right - width);
  y = MIN ((over.top + over.bottom - height) / 2, screen.rcWork.bottom - height);
  SetWindowPos (handle, NULL, MAX (x, screen.rcWork.left), MAX (y, screen.rcWork.top), 0, 0,
                SWP_NOSIZE | SWP_NOZORDER | SWP_NOACTIVATE);
}

/* GTK 4.8 places a window before it has a size, which comes only with its first frame. */
static gboolean
map_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_WINDOW (widget))
    g_signal_connect_object (gtk_widget_get_frame_clock (widget), "after-paint",
                             G_CALLBACK (centre_cb), widget, G_CONNECT_AFTER);
  return TRUE;
}

void
orbat_platform_init_windows (void)
{
  /* Full hinting, which GTK asks for, takes the dots off this font's i and ä. */
  g_object_set (gtk_settings_get_default (), "gtk-font-name", FONT, "gtk-xft-hintstyle",
                "hintslight", "gtk-xft-rgba", "none", NULL);
  g_type_class_unref (g_type_class_ref (GTK_TYPE_WIDGET));
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, map_cb, NULL, NULL);
}

#else

char **
orbat_platform_dup_arguments (char **argv)
{
  return g_strdupv (argv);
}

char *
orbat_platform_dup_locale_folder (void)
{
  return g_strdup (LOCALEDIR);
}

void
orbat_platform_init (void)
{
}

void
orbat_platform_init_windows (void)
{
}

#endif
