/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/messages/chat.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/base/error.h"
#include "core/base/text.h"

/* clang-format off */
#define DATE "\\d{1,4}[./-]\\d{1,2}[./-]\\d{1,4}\\.?"
#define TIME "\\d{1,2}[:.h]\\d{2}(?::\\d{2})?(?: ?[ap]\\.? ?m\\.?| Uhr)?"
#define STAMP "(?:(?:" DATE "|\\d{1,2}/\\d{1,2}),? (?:à |at |um )?" TIME "|" TIME "(?:,? " DATE ")?)"
#define SPEAKER "(?<speaker>[^:]{1,60}?) ?:(?: |$)"

/* Each matches what is added at the start of a message. The rest of the line is its text. */
static const char *const message_starts[] = {
  /* WhatsApp on an iPhone or a desktop, and Discord's compact view. */
  "\\[" STAMP "\\] ?(?:" SPEAKER ")?",
  /* WhatsApp on Android. */
  STAMP " [-–] (?:" SPEAKER ")?",
  /* Discord, Slack and Telegram give the name and the time a line of their own. */
  "(?<speaker>.{0,60}?) ?[—–] (?:[\\pL’']+ \\pL+ )?" STAMP "$",
  "(?<speaker>.{1,60}?) - (?:[\\pL’']+ \\pL+ " TIME "|" STAMP ")$",
  "(?<speaker>[^:]{1,60}?)(?:  |,? \\[)" STAMP "\\]?$",
  /* E-mail: headers, the line before a quotation, and the start of a signature. */
  "(?:From|Von|De) ?: (?<speaker>[^<]{0,60}).*",
  "(?:To|Cc|Date|Sent|Subject|An|Datum|Gesendet|Betreff|À|Envoyé|Objet) ?: .*",
  "(?:On|Am|Le) .*(?:wrote|schrieb.*|a écrit) ?:$",
  "(?:--|-{3,} ?\\pL[^-]*-{3,}|Sent from my .*|Von meinem .* gesendet|Envoyé de mon .*)$",
};
/* clang-format on */

/* No header is as long as this, and it keeps the patterns quick. */
#define LONGEST_START 300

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

static GRegex *
compile_starts (void)
{
  g_autoptr (GString) pattern = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (message_starts); i++)
    g_string_append_printf (pattern, "%s(?:%s)", i ? "|" : "", message_starts[i]);
  return g_regex_new (pattern->str, G_REGEX_CASELESS | G_REGEX_ANCHORED | G_REGEX_DUPNAMES, 0,
                      NULL);
}

/* If @line starts a message, cuts that start off and notes who speaks. */
static void
read_start (OrbatChatLine *line, GRegex *starts)
{
  g_autofree char *head =
    g_utf8_substring (line->text, 0, MIN (g_utf8_strlen (line->text, -1), LONGEST_START));
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *whole = NULL;
  g_autofree char *speaker = NULL;
  int end;

  if (!g_regex_match (starts, head, 0, &match))
    return;

  g_match_info_fetch_pos (match, 0, NULL, &end);
  whole = line->text;
  line->text = clean (whole + end, whole + strlen (whole));
  line->message++;
  speaker = g_match_info_fetch_named (match, "speaker");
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
  g_autoptr (GRegex) starts = compile_starts ();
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
    read_start (&line, starts);
    g_array_append_val (lines, line);
    text = *end ? end + 1 : end;
  }
  orbat_chat_sort (lines);
  return lines;
}
