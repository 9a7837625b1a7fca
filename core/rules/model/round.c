/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/model/round.h"

#include <glib/gi18n-lib.h>

/* Appends the form for @round from the "{a|b|c|d}" at @text. Gives what follows it, or NULL if
 * there is no such choice there. */
static const char *
append_choice (GString *out, const char *text, OrbatRound round)
{
  const char *end = *text == '{' ? strchr (text, '}') : NULL;
  g_autofree char *inside = end ? g_strndup (text + 1, end - text - 1) : NULL;
  g_auto (GStrv) forms = inside ? g_strsplit (inside, "|", -1) : NULL;

  if (!forms || g_strv_length (forms) != ORBAT_N_ROUNDS)
    return NULL;
  g_string_append (out, forms[round]);
  return end + 1;
}

/* Likewise for the English noun, which keeps its capital. */
static const char *
append_noun (GString *out, const char *text, OrbatRound round)
{
  const char *noun = orbat_setting_get_info (ORBAT_SETTING_ROUND)->choices[round];

  if (!g_str_has_prefix (text, "week") && !g_str_has_prefix (text, "Week"))
    return NULL;
  g_string_append_c (out, *text == 'W' ? g_ascii_toupper (*noun) : *noun);
  g_string_append (out, noun + 1);
  return text + strlen ("week");
}

const char *
orbat_round_text_as (OrbatRound round, const char *text)
{
  static GMutex lock;
  static GStringChunk *kept;
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  while (*text) {
    const char *rest = append_choice (out, text, round);

    if (!rest)
      rest = append_noun (out, text, round);
    if (rest)
      text = rest;
    else
      g_string_append_c (out, *text++);
  }
  if (!kept)
    kept = g_string_chunk_new (1024);
  return g_string_chunk_insert_const (kept, out->str);
}

const char *
orbat_round_text (const OrbatCampaign *campaign, const char *text)
{
  return orbat_round_text_as (campaign ? campaign->settings[ORBAT_SETTING_ROUND] : ORBAT_ROUND_WEEK,
                              text);
}

char *
orbat_round_describe (const OrbatCampaign *campaign, int week)
{
  return g_strdup_printf (orbat_round_text (campaign, _ ("Week %d")), week);
}
