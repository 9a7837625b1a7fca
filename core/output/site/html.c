/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/site/html.h"

void
orbat_html_append_text (GString *html, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append (html, escaped);
}

void
orbat_html_append (GString *html, const char *format, ...)
{
  g_autofree char *markup = NULL;
  va_list arguments;

  va_start (arguments, format);
  markup = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  g_string_append (html, markup);
}
