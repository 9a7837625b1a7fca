/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells the lines of a chat that cannot be orders: reports, rosters and Orbat's own replies. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/import/messages/chat.h"
#include "core/import/messages/wordings.h"
#include "core/rules/model/round.h"

#define LINE(lines, i) (&g_array_index (lines, OrbatChatLine, i))
#define LONGEST_LINE 1000 /* Bytes. A longer one is no heading, and no unit of a roster. */
#define REPORT_WORDS 200  /* The most lines from a report's title to its code. */
#define ROSTER_GAP 2      /* Lines of plain words that may stand between two units. */
#define EMPHASIS "*_~` "

/* Orbat's own phrases as glob patterns: in English or the user's language, and for any round. */
static GPtrArray *
compile_phrases (const char *const *formats)
{
  g_autoptr (GRegex) slot = g_regex_new ("%(?:\\d\\$)?[sd]", 0, 0, NULL);
  g_autoptr (GRegex) space = g_regex_new ("\\p{Zs}", 0, 0, NULL);
  GPtrArray *patterns = g_ptr_array_new_with_free_func ((GDestroyNotify) g_pattern_spec_free);

  for (; *formats; formats++) {
    const char *languages[] = { *formats, _ (*formats) };

    for (guint i = 0; i < G_N_ELEMENTS (languages) * ORBAT_N_ROUNDS; i++) {
      const char *phrase = orbat_round_text_as (i % ORBAT_N_ROUNDS, languages[i / ORBAT_N_ROUNDS]);
      g_autofree char *starred = g_regex_replace_literal (slot, phrase, -1, 0, "*", 0, NULL);
      /* A chat's lines come with one kind of space, and French has others before punctuation. */
      g_autofree char *glob = g_regex_replace_literal (space, starred, -1, 0, " ", 0, NULL);

      g_ptr_array_add (patterns, g_pattern_spec_new (glob));
    }
  }
  return patterns;
}

static gboolean
is_phrase (GPtrArray *patterns, const char *text)
{
  g_autofree char *bare = g_strdup (text + strspn (text, EMPHASIS));
  gsize length = strlen (bare);

  while (length > 0 && strchr (EMPHASIS, bare[length - 1]))
    bare[--length] = '\0';
  for (guint i = 0; length <= LONGEST_LINE && i < patterns->len; i++)
    if (g_pattern_spec_match_string (patterns->pdata[i], bare))
      return TRUE;
  return FALSE;
}

static gboolean
goes_on (GArray *lines, guint i)
{
  return i < lines->len && LINE (lines, i)->message == LINE (lines, i - 1)->message;
}

static void
mark (GArray *lines, guint first, guint last, OrbatChatKind kind)
{
  for (guint i = first; i <= last; i++)
    LINE (lines, i)->kind = kind;
}

static void
mark_reports (GArray *lines)
{
  g_autoptr (GPtrArray) title =
    compile_phrases ((const char *[]){ N_ ("Report of %s, week %d"), "Report of %s", NULL });
  g_autoptr (GRegex) opening = g_regex_new ("ORBAT\\W{0,3}R\\d", G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GRegex) code =
    g_regex_new ("^\\W*+(?:[0-9A-Z]{8}\\W*+)*+(?:[0-9A-Z]{1,7}\\W*+)?(?:OVER\\W*+)?$", 0, 0, NULL);

  for (guint i = 0; i < lines->len; i++) {
    guint first = i;

    if (!g_regex_match (opening, LINE (lines, i)->text, 0, NULL))
      continue;
    for (guint j = i; j > 0 && i - j < REPORT_WORDS && goes_on (lines, j) && first == i &&
                      LINE (lines, j - 1)->kind != ORBAT_CHAT_REPORT;
         j--)
      if (is_phrase (title, LINE (lines, j - 1)->text))
        first = j - 1;
    while (!strstr (LINE (lines, i)->text, "OVER") && goes_on (lines, i + 1) &&
           g_regex_match (code, LINE (lines, i + 1)->text, 0, NULL))
      i++;
    mark (lines, first, i, ORBAT_CHAT_REPORT);
  }
}

static gboolean
starts_with_any (const char *text, const char *const *marks)
{
  for (; *marks; marks++)
    if (g_str_has_prefix (text, *marks))
      return TRUE;
  return FALSE;
}

/* A reply is its heading and the marked lines below it, up to a blank line. */
static void
mark_replies (GArray *lines)
{
  g_autoptr (GPtrArray) headings = compile_phrases ((const char *[]){
    N_ ("%s: accepted"), N_ ("%s: not taken yet"), N_ ("%s: refused, and nothing was changed"),
    N_ ("%s: recorded"), N_ ("Week %d: still to come"), NULL });
  g_autoptr (GPtrArray) ending = compile_phrases ((const char *[]){ N_ ("Left: %s"), NULL });
  gboolean within = FALSE;

  for (guint i = 0; i < lines->len; i++) {
    OrbatChatLine *line = LINE (lines, i);

    within = within && goes_on (lines, i) && *line->text;
    if (is_phrase (headings, line->text)) {
      within = TRUE;
      line->kind = ORBAT_CHAT_REPLY;
    } else if (within && is_phrase (ending, line->text)) {
      within = FALSE;
      line->kind = ORBAT_CHAT_REPLY;
    } else if (g_str_has_prefix (line->text, "✗") ||
               (within && starts_with_any (line->text, (const char *[]){ "•", "▸", "!", NULL }))) {
      line->kind = ORBAT_CHAT_REPLY;
    } else if (within) {
      /* It is a wrapped line of the reply, unless the player has gone straight on to new orders. */
      g_autoptr (GArray) readings =
        orbat_wordings_read (line->text, ORBAT_WORDING_HEADING, ORBAT_WORDING_HEADING);

      within = readings->len == 0;
    }
  }
}

static gboolean
opens_with (const char *text, OrbatWording first, OrbatWording last)
{
  g_autoptr (GArray) readings = orbat_wordings_read (text, first, last);

  for (guint i = 0; i < readings->len; i++)
    if (g_array_index (readings, OrbatReading, i).sure)
      return TRUE;
  return FALSE;
}

/* "Field gun [60pts]" is a unit, though it reads as a muster; "Add Sniper (50 pts)" is an order. */
static gboolean
is_unit (GRegex *price, const OrbatChatLine *line)
{
  return line->kind == ORBAT_CHAT_TALK && strlen (line->text) <= LONGEST_LINE &&
         g_regex_match (price, line->text, 0, NULL) && !strstr (line->text, " · ") &&
         !opens_with (line->text, ORBAT_WORDING_PROMOTE, ORBAT_WORDING_SKILL) &&
         !opens_with (line->text, ORBAT_WORDING_SUPPLY, ORBAT_WORDING_RENAME);
}

/* A list builder's headings, and the men and options under a unit. */
static gboolean
is_roster_detail (const OrbatChatLine *line)
{
  return line->kind == ORBAT_CHAT_TALK &&
         starts_with_any (line->text,
                          (const char *[]){ "+", "#", ".", "•", "◦", "- ", "* ", NULL });
}

/* The last line of the roster whose first unit is at @first, or 0 if it has no second. */
static guint
find_roster_end (GArray *lines, GRegex *price, guint first)
{
  guint last = first;
  int units = 1;
  int gap = 0;

  for (guint i = first + 1; goes_on (lines, i) && gap <= ROSTER_GAP; i++) {
    const OrbatChatLine *line = LINE (lines, i);

    if (is_unit (price, line)) {
      units++;
      gap = 0;
      last = i;
    } else if (is_roster_detail (line)) {
      last = last == i - 1 ? i : last;
    } else if (line->kind != ORBAT_CHAT_TALK || strlen (line->text) > LONGEST_LINE ||
               opens_with (line->text, ORBAT_WORDING_PROMOTE, ORBAT_WORDING_HEADING)) {
      break;
    } else {
      gap += *line->text != '\0';
    }
  }
  return units > 1 ? last : 0;
}

static void
mark_rosters (GArray *lines)
{
  g_autoptr (GRegex) price =
    g_regex_new ("\\d ?(?:pts?|points)\\.?(?:[\\])]|\\W*$)", G_REGEX_CASELESS, 0, NULL);

  for (guint i = 0; i < lines->len; i++) {
    guint first = i;
    guint last = 0;

    if (starts_with_any (LINE (lines, i)->text,
                         (const char *[]){ "{\"", "<?xml ", "<roster ", NULL }))
      for (last = i; goes_on (lines, last + 1) && *LINE (lines, last + 1)->text;)
        last++;
    else if (!is_unit (price, LINE (lines, i)) || !(last = find_roster_end (lines, price, i)))
      continue;

    while (first > 0 && goes_on (lines, first) &&
           LINE (lines, first - 1)->kind == ORBAT_CHAT_TALK &&
           strspn (LINE (lines, first - 1)->text, "+#") > 0)
      first--;
    mark (lines, first, last, ORBAT_CHAT_ROSTER);
    i = last;
  }
}

void
orbat_chat_sort (GArray *lines)
{
  mark_replies (lines);
  mark_reports (lines);
  mark_rosters (lines);
}
