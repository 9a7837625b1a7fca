/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The lines of a pasted or typed list, without what a chat or a forum adds to them. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/base/chat-start.h"
#include "core/import/roster/private.h"

/* Ordinary spaces, and no invisible marks. */
static char *
clean (const char *line)
{
  GString *text = g_string_sized_new (strlen (line));

  for (const char *p = line; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (c != '\t' && (g_unichar_isspace (c) || g_unichar_iscntrl (c)))
      g_string_append_c (text, ' ');
    else if (g_unichar_type (c) != G_UNICODE_FORMAT || c == 0x200c || c == 0x200d)
      g_string_append_unichar (text, c);
  }
  return g_strchomp (g_string_free (text, FALSE));
}

GPtrArray *
orbat_roster_take_lines (OrbatRoster *self, const char *text, GError **error)
{
  g_auto (GStrv) raw = g_strsplit (text, "\n", ORBAT_MAX_ROSTER_ROWS + 1);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  g_array_set_size (self->lines, 0);
  if (g_strv_length (raw) > ORBAT_MAX_ROSTER_ROWS) {
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("A roster can have at most %d lines."),
                ORBAT_MAX_ROSTER_ROWS);
    return NULL;
  }

  for (int i = 0; raw[i] != NULL && (*raw[i] != '\0' || raw[i + 1] != NULL); i++) {
    g_autofree char *line = NULL;
    int start;

    if (strlen (raw[i]) > ORBAT_MAX_ROSTER_LINE) {
      orbat_fail (error, ORBAT_ERROR_INVALID, _ ("The line is longer than %d bytes."),
                  ORBAT_MAX_ROSTER_LINE);
      orbat_prefix_line (error, i + 1);
      return NULL;
    }

    line = clean (raw[i]);
    orbat_roster_add_line (self, line);
    start = orbat_chat_measure_start (line, NULL);
    g_ptr_array_add (lines, g_strdup (line + MAX (0, start)));
  }
  return g_steal_pointer (&lines);
}

void
orbat_roster_warn_of_line (OrbatRoster *self, int number)
{
  g_autofree char *shown =
    orbat_roster_tidy (g_array_index (self->lines, OrbatRosterLine, number - 1).text);

  orbat_roster_warn (self,
                     _ ("Line %d, “%s”, is not read as a unit. If it is one, give its points as in "
                        "“Rifle squad 70 pts”."),
                     number, shown);
}
