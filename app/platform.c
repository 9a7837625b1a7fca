/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "app/platform.h"

#ifdef G_OS_WIN32

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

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

void
orbat_platform_prepare_console (void)
{
  SetConsoleOutputCP (CP_UTF8);

  /* Text mode would end the input at a byte 26, and double the CR of a CSV file's CRLF. */
  _setmode (_fileno (stdin), _O_BINARY);
  _setmode (_fileno (stdout), _O_BINARY);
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
orbat_platform_prepare_console (void)
{
}

#endif
