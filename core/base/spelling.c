/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/base/spelling.h"

#include <string.h>

#define TIMES_SIGN 0x00d7
#define LONGEST_COMPARED 200 /* Characters. */

static gboolean
is_in_word (const char *p)
{
  gunichar c = g_utf8_get_char (p);

  if (c < 0x80)
    return g_ascii_isalnum (c);
  return g_unichar_isalnum (c) || g_unichar_type (c) == G_UNICODE_NON_SPACING_MARK ||
         g_unichar_type (c) == G_UNICODE_SPACING_MARK || c == TIMES_SIGN;
}

static char *
fold_unicode (const char *start, const char *end)
{
  g_autofree char *apart = g_utf8_normalize (start, end - start, G_NORMALIZE_NFKD);
  g_autofree char *lower = g_utf8_casefold (apart, -1);
  GString *word = g_string_new (NULL);

  for (const char *p = lower; *p; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    /* Unicode takes Ł and Ø for letters of their own, but people type them as L and O. */
    if (c == TIMES_SIGN || c == L'ł' || c == L'ø')
      g_string_append_c (word, c == TIMES_SIGN ? 'x' : c == L'ł' ? 'l' : 'o');
    else if (g_unichar_type (c) != G_UNICODE_NON_SPACING_MARK)
      g_string_append_unichar (word, c);
  }
  return g_string_free (word, FALSE);
}

/* Most words are ASCII, and a long chat has tens of thousands. */
static char *
fold_word (const char *start, const char *end)
{
  for (const char *p = start; p < end; p++)
    if (*p & 0x80)
      return fold_unicode (start, end);
  return g_ascii_strdown (start, end - start);
}

static void
clear_word (gpointer word)
{
  g_free (((OrbatWord *) word)->text);
}

GArray *
orbat_split_words (const char *text)
{
  GArray *words = g_array_new (FALSE, FALSE, sizeof (OrbatWord));

  g_array_set_clear_func (words, clear_word);
  for (const char *p = text; *p;) {
    OrbatWord word = { .start = p, .end = p };

    while (is_in_word (word.end))
      word.end = g_utf8_next_char (word.end);
    p = word.end > p ? word.end : g_utf8_next_char (p);
    word.text = word.end > word.start ? fold_word (word.start, word.end) : NULL;
    if (word.text && *word.text)
      g_array_append_val (words, word);
    else
      g_free (word.text);
  }
  return words;
}

char *
orbat_fold_words (const char *text)
{
  g_autoptr (GArray) words = orbat_split_words (text);
  GString *folded = g_string_new (NULL);

  for (guint i = 0; i < words->len; i++) {
    if (i > 0)
      g_string_append_c (folded, ' ');
    g_string_append (folded, g_array_index (words, OrbatWord, i).text);
  }
  return g_string_free (folded, FALSE);
}

/* How many letters must be added, dropped or changed to turn @from into @to. */
static int
count_edits (const char *from, const char *to)
{
  int row[LONGEST_COMPARED + 1] = { 0 };
  int length = (int) MIN (g_utf8_strlen (to, -1), LONGEST_COMPARED);

  for (int j = 0; j <= length; j++)
    row[j] = j;
  for (const char *f = from; *f; f = g_utf8_next_char (f)) {
    const char *t = to;
    int diagonal = row[0]++;

    for (int j = 1; j <= length; j++, t = g_utf8_next_char (t)) {
      int changed = diagonal + (g_utf8_get_char (f) != g_utf8_get_char (t));

      diagonal = row[j];
      row[j] = MIN (changed, MIN (row[j], row[j - 1]) + 1);
    }
  }
  return row[length];
}

const char *
orbat_find_near_miss (GPtrArray *names, const char *typed)
{
  g_autofree char *wanted = orbat_fold_words (typed);
  int length = (int) g_utf8_strlen (wanted, -1);
  const char *nearest = NULL;
  int fewest = G_MAXINT;

  for (guint i = 0; length > 0 && length <= LONGEST_COMPARED && i < names->len; i++) {
    g_autofree char *name = orbat_fold_words (names->pdata[i]);
    int edits = count_edits (wanted, name);
    gboolean within =
      length >= 3 && strlen (name) >= 3 && (strstr (name, wanted) || strstr (wanted, name));

    if (edits < fewest && (within || edits <= (length + 1) / 3)) {
      nearest = names->pdata[i];
      fewest = edits;
    }
  }
  return nearest;
}
