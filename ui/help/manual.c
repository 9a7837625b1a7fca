/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/help/manual.h"

#include <gio/gio.h>

static GBytes *
load (const char *page)
{
  g_autofree char *path = g_strconcat ("/org/orbat/Orbat/docs/", page, NULL);

  return g_resources_lookup_data (path, 0, NULL);
}

char *
orbat_manual_dup_anchor (const OrbatPassage *heading)
{
  GString *anchor = g_string_new (NULL);

  for (const char *c = heading->text->str; *c; c = g_utf8_next_char (c)) {
    gunichar letter = g_unichar_tolower (g_utf8_get_char (c));

    if (g_unichar_isalnum (letter) || letter == '-' || letter == ' ')
      g_string_append_unichar (anchor, letter == ' ' ? '-' : letter);
  }
  return g_string_free (anchor, FALSE);
}

static char *
resolve_cb (const char *target, gconstpointer from)
{
  g_autofree char *place = g_strconcat (*target == '#' ? from : "", target, NULL);
  g_autofree char *page = g_strndup (place, strcspn (place, "#"));
  g_autoptr (GBytes) source = load (page);

  return source ? g_steal_pointer (&place) : NULL;
}

GPtrArray *
orbat_manual_read (const char *page)
{
  g_autoptr (GBytes) source = load (page);

  return source ? orbat_markdown_read_manual (source, resolve_cb, page) : NULL;
}
