/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>
#include <gtk/gtk.h>

#include "app/application.h"
#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/platform.h"
#include "core/base/language.h"

/* A bare word that names no file is far more likely a mistyped command than a lost campaign. */
static gboolean
is_campaign_argument (const char *argument)
{
  if (argument[0] == '-' || orbat_command_find (argument) != NULL)
    return FALSE;

  return strpbrk (argument, "./" G_DIR_SEPARATOR_S) != NULL ||
         g_file_test (argument, G_FILE_TEST_IS_REGULAR);
}

static int
open_window (const char *program, const char *path)
{
  g_autofree char *quoted = NULL;

  if (gtk_init_check ()) {
    orbat_platform_init_windows ();
    return orbat_application_run (program, path);
  }

  orbat_console_complain (_ ("There is no display to open the window on."));
  g_printerr ("%s\n", _ ("Commands need none. Try:"));
  if (path != NULL) {
    quoted = g_shell_quote (path);
    g_printerr ("  %s show %s\n", program, quoted);
  } else {
    g_printerr ("  %s new demo.orbat --demo && %s show demo.orbat\n", program, program);
  }
  g_printerr ("  %s --help\n", program);

  return ORBAT_EXIT_REFUSED;
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) arguments = orbat_platform_dup_arguments (argv);
  g_autofree char *locale_folder = orbat_platform_dup_locale_folder ();
  /* A launcher script gives its own name, so that suggested commands can be pasted. */
  const char *launcher = g_getenv ("ORBAT_LAUNCHER");
  guint n_arguments = g_strv_length (arguments);

  orbat_language_init (locale_folder);
  g_set_prgname ("orbat");
  orbat_console_init ();
  orbat_platform_init ();

  if (n_arguments == 0)
    return ORBAT_EXIT_USAGE;

  if (n_arguments == 1 || (n_arguments == 2 && is_campaign_argument (arguments[1])))
    return open_window (launcher != NULL ? launcher : arguments[0], arguments[1]);

  return orbat_command_dispatch (arguments + 1);
}
