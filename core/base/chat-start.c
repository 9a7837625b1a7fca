/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/chat-start.h"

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

static const GRegex *
get_starts (void)
{
  static GRegex *starts;
  static gsize compiled;

  if (g_once_init_enter (&compiled)) {
    g_autoptr (GString) pattern = g_string_new (NULL);

    for (guint i = 0; i < G_N_ELEMENTS (message_starts); i++)
      g_string_append_printf (pattern, "%s(?:%s)", i ? "|" : "", message_starts[i]);
    starts =
      g_regex_new (pattern->str, G_REGEX_CASELESS | G_REGEX_ANCHORED | G_REGEX_DUPNAMES, 0, NULL);
    g_once_init_leave (&compiled, 1);
  }
  return starts;
}

int
orbat_chat_measure_start (const char *line, char **speaker)
{
  g_autofree char *head = g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), LONGEST_START));
  g_autoptr (GMatchInfo) match = NULL;
  int end = -1;

  if (!g_regex_match (get_starts (), head, 0, &match))
    return -1;

  g_match_info_fetch_pos (match, 0, NULL, &end);
  if (speaker != NULL)
    *speaker = g_match_info_fetch_named (match, "speaker");
  return end;
}
