/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/language.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

void
orbat_language_init (const char *installed)
{
  const char *folder = g_getenv ("ORBAT_LOCALE_DIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder ? folder : installed);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

void
orbat_language_drop (void)
{
  /* On Windows gettext heeds this whatever the locale. */
  g_setenv ("LANGUAGE", "C", TRUE);
  setlocale (LC_MESSAGES, "C");
  setlocale (LC_COLLATE, "C");
  setlocale (LC_NUMERIC, "C");
  setlocale (LC_TIME, "C");
}

const char *
orbat_translate (const char *text)
{
  /* For the empty string gettext gives the catalogue's header. */
  return text && *text ? g_dgettext (GETTEXT_PACKAGE, text) : text;
}
