/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/messages/wordings.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "core/base/spelling.h"

#define RESOURCE "/org/orbat/Orbat/data/orders/wordings.ini"
#define MOST_LEADS 8
#define LARGEST_NUMBER 9999

static const char *const keys[ORBAT_N_WORDINGS] = {
  "promote", "rank",   "skill",  "recruits", "supply",  "men",   "rearm",   "repair", "add",
  "remove",  "rename", "muster", "attack",   "heading", "week",  "count",   "end",    "lead",
  "link",    "as",     "people", "nothing",  "numbers", "times", "manners",
};

typedef struct {
  char *language;
  char *written;
  GStrv words; /* Folded, but for "*" and "#". */
  guint index; /* Among its language's wordings for the key. */
} Pattern;

static Pattern
pattern_parse (const char *language, const char *written, guint index)
{
  g_auto (GStrv) parts = g_strsplit (written, " ", -1);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (char **part = parts; *part; part++) {
    g_autofree char *word = strpbrk (*part, "*#") ? g_strdup (*part) : orbat_fold_words (*part);

    if (*word)
      g_strv_builder_add (words, word);
  }
  return (Pattern){ g_strdup (language), g_strdup (written), g_strv_builder_end (words), index };
}

/* Every language's Pattern for @wording. */
static GArray *
get_patterns (OrbatWording wording)
{
  static GArray *patterns[ORBAT_N_WORDINGS];
  static gsize loaded;

  if (g_once_init_enter (&loaded)) {
    g_autoptr (GBytes) bytes = g_resources_lookup_data (RESOURCE, 0, NULL);
    g_autoptr (GKeyFile) file = g_key_file_new ();
    g_auto (GStrv) languages = NULL;

    g_key_file_load_from_bytes (file, bytes, 0, NULL);
    languages = g_key_file_get_groups (file, NULL);
    for (int key = 0; key < ORBAT_N_WORDINGS; key++) {
      patterns[key] = g_array_new (FALSE, FALSE, sizeof (Pattern));
      for (char **language = languages; *language; language++) {
        g_auto (GStrv) list = g_key_file_get_string_list (file, *language, keys[key], NULL, NULL);

        for (guint i = 0; list && list[i]; i++)
          g_array_append_vals (patterns[key], (Pattern[]){ pattern_parse (*language, list[i], i) },
                               1);
      }
    }
    g_once_init_leave (&loaded, 1);
  }
  return patterns[wording];
}

/* A long chat makes millions of these comparisons, and most end at the first letter. */
static gboolean
same_word (const char *one, const char *other)
{
  return *one == *other && g_str_equal (one, other);
}

static const Pattern *
find_word (OrbatWording wording, const char *word)
{
  GArray *patterns = get_patterns (wording);

  for (guint i = 0; i < patterns->len; i++)
    if (same_word (g_array_index (patterns, Pattern, i).words[0], word))
      return &g_array_index (patterns, Pattern, i);
  return NULL;
}

gboolean
orbat_wordings_has_word (OrbatWording wording, const char *word)
{
  return find_word (wording, word) != NULL;
}

int
orbat_wordings_read_number (const char *word)
{
  const char *digits = word + (*word == 'x');
  const char *end = digits + strspn (digits, "0123456789");
  const Pattern *spelt;

  if (end > digits && (!*end || g_str_equal (end, "x")))
    return (int) MIN (g_ascii_strtoull (digits, NULL, 10), LARGEST_NUMBER);

  spelt = find_word (ORBAT_WORDING_NUMBERS, word);
  spelt = spelt ? spelt : find_word (ORBAT_WORDING_TIMES, word);
  return spelt ? (int) spelt->index + 1 : 0;
}

#define WORD(i) (&g_array_index (words, OrbatWord, i))

/* Matches @pattern, up to its end or its *, from word *@at on. Gives what is left of the pattern,
 * or NULL if it does not match. */
static char **
match_words (char **pattern, GArray *words, guint *at, int *number)
{
  for (; *pattern && **pattern != '*'; pattern++, (*at)++) {
    if (*at >= words->len)
      return NULL;
    if (**pattern != '#') {
      if (!same_word (*pattern, WORD (*at)->text))
        return NULL;
      continue;
    }

    /* An x may stand apart, on either side. */
    *at += *at + 1 < words->len && g_str_equal (WORD (*at)->text, "x");
    *number = orbat_wordings_read_number (WORD (*at)->text);
    if (!*number)
      return NULL;
    *at += *at + 1 < words->len && g_str_equal (WORD (*at + 1)->text, "x");
  }
  return pattern;
}

static gboolean
match_line (const Pattern *pattern, const char *line, GArray *words, guint at,
            OrbatReading *reading)
{
  char **star = match_words (pattern->words, words, &at, &reading->number);
  guint after = star && *star ? g_strv_length (star + 1) : 0;
  guint last = words->len - after;
  const char *start;
  const char *end;

  if (!star || (!*star && at < words->len) || at + after > words->len)
    return FALSE;

  start = at > 0 ? WORD (at - 1)->end : line;
  end = after ? WORD (last)->start : start + strlen (start);
  if (*star && (start >= end || !match_words (star + 1, words, &last, &reading->number)))
    return FALSE;

  reading->rest = *star ? g_strstrip (g_strndup (start, end - start)) : g_strdup ("");
  reading->sure =
    star != pattern->words && (reading->wording != ORBAT_WORDING_HEADING || pattern->index == 0);
  /* The more of the line that is wording rather than name, the likelier. */
  reading->weight = (int) (*star ? at + after : words->len) * 2 + reading->sure;
  return TRUE;
}

static void
clear_reading (gpointer reading)
{
  g_free (((OrbatReading *) reading)->rest);
}

static int
compare_readings (gconstpointer a, gconstpointer b)
{
  return ((const OrbatReading *) b)->weight - ((const OrbatReading *) a)->weight;
}

GArray *
orbat_wordings_read (const char *line, OrbatWording first, OrbatWording last)
{
  g_autoptr (GArray) words = orbat_split_words (line);
  GArray *readings = g_array_new (FALSE, FALSE, sizeof (OrbatReading));
  guint leads = 0;

  while (leads < MIN (words->len, MOST_LEADS) && find_word (ORBAT_WORDING_LEAD, WORD (leads)->text))
    leads++;

  g_array_set_clear_func (readings, clear_reading);
  for (OrbatWording wording = first; wording <= last; wording++) {
    GArray *patterns = get_patterns (wording);

    for (guint i = 0; i < patterns->len; i++) {
      for (guint at = 0; at <= leads; at++) {
        OrbatReading reading = { wording };

        if (match_line (&g_array_index (patterns, Pattern, i), line, words, at, &reading))
          g_array_append_val (readings, reading);
      }
    }
  }
  g_array_sort (readings, compare_readings);
  return readings;
}

static gboolean
has_all_words (GArray *words, char **pattern)
{
  for (; *pattern; pattern++) {
    gboolean found = **pattern == '*' || **pattern == '#';

    for (guint i = 0; !found && i < words->len; i++)
      found = same_word (*pattern, WORD (i)->text);
    if (!found)
      return FALSE;
  }
  return TRUE;
}

gboolean
orbat_wordings_may_hold (const char *line, OrbatWording wording)
{
  g_autoptr (GArray) words = orbat_split_words (line);
  GArray *patterns = get_patterns (wording);

  for (guint i = 0; i < patterns->len; i++)
    if (has_all_words (words, g_array_index (patterns, Pattern, i).words))
      return TRUE;
  return FALSE;
}

int
orbat_wordings_cut_number (char *line, OrbatWording wording)
{
  g_autoptr (GArray) words = orbat_split_words (line);
  GArray *patterns = get_patterns (wording);

  for (guint start = words->len; start-- > 0;) {
    for (guint i = 0; i < patterns->len; i++) {
      guint end = start;
      int number = 0;

      if (match_words (g_array_index (patterns, Pattern, i).words, words, &end, &number)) {
        memmove (line + (WORD (start)->start - line), WORD (end - 1)->end,
                 strlen (WORD (end - 1)->end) + 1);
        return number;
      }
    }
  }
  return 0;
}

const char *
orbat_wordings_get (OrbatWording wording, OrbatRound round)
{
  /* Translators: the name of your language's group in data/orders/wordings.ini. */
  const char *language = C_ ("language of orders", "en");
  GArray *patterns = get_patterns (wording);
  guint place = wording == ORBAT_WORDING_WEEK ? round : 0;

  for (guint i = 0; i + place < patterns->len; i++)
    if (g_str_equal (g_array_index (patterns, Pattern, i).language, language))
      return g_array_index (patterns, Pattern, i + place).written;
  return g_array_index (patterns, Pattern, place).written;
}
