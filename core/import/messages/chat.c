/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/messages/chat.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/base/chat-start.h"
#include "core/base/error.h"
#include "core/base/text.h"

/* One kind of space, no invisible marks, and no marks of quotation. */
static char *
clean (const char *start, const char *end)
{
  GString *line = g_string_sized_new (end - start);

  for (const char *p = start; p < end; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);
    gboolean joins = c == 0x200c || c == 0x200d; /* These are part of some scripts' spelling. */

    if (g_unichar_isspace (c) || g_unichar_iscntrl (c))
      c = ' ';
    if ((g_unichar_type (c) != G_UNICODE_FORMAT || joins) && (line->len || (c != ' ' && c != '>')))
      g_string_append_unichar (line, c);
  }
  return g_strchomp (g_string_free (line, FALSE));
}

static void
clear_line (gpointer data)
{
  OrbatChatLine *line = data;

  g_free (line->speaker);
  g_free (line->text);
}

/* If @line starts a message, cuts that start off and notes who speaks. */
static void
read_start (OrbatChatLine *line)
{
  g_autofree char *whole = NULL;
  g_autofree char *speaker = NULL;
  int end = orbat_chat_measure_start (line->text, &speaker);

  if (end < 0)
    return;

  whole = line->text;
  line->text = clean (whole + end, whole + strlen (whole));
  line->message++;
  if (speaker && *g_strstrip (speaker)) {
    g_free (line->speaker);
    line->speaker = g_steal_pointer (&speaker);
  }
}

static gboolean
check_length (const char *text, GError **error)
{
  int n_lines = 0;

  for (const char *p = text; (p = strchr (p, '\n')); p++)
    n_lines++;
  return orbat_check_size (strlen (text), (gsize) ORBAT_MAX_CHAT_BYTES, error) &&
         (n_lines <= ORBAT_MAX_CHAT_LINES ||
          orbat_fail (error, ORBAT_ERROR_INVALID,
                      _ ("This text has more than %d lines. Paste less of it at a time."),
                      ORBAT_MAX_CHAT_LINES));
}

GArray *
orbat_chat_split (const char *text, GError **error)
{
  OrbatChatLine line = { .speaker = "" };
  GArray *lines;

  if (!check_length (text, error))
    return NULL;

  lines = g_array_new (FALSE, FALSE, sizeof (OrbatChatLine));
  g_array_set_clear_func (lines, clear_line);
  while (*text) {
    const char *end = text + strcspn (text, "\n");

    line =
      (OrbatChatLine){ line.number + 1, line.message, g_strdup (line.speaker), clean (text, end) };
    read_start (&line);
    g_array_append_val (lines, line);
    text = *end ? end + 1 : end;
  }
  orbat_chat_sort (lines);
  return lines;
}
