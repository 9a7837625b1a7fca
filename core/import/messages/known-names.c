/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/import/messages/known-names.h"

#include "core/base/json.h"
#include "core/base/language.h"
#include "core/base/spelling.h"
#include "core/import/messages/wordings.h"

/* No more of a line than this is looked at for one name, however long the line. */
#define WINDOW (2 * ORBAT_MAX_NAME)
#define MOST_LINKS 3

#define WORD(words, i) (&g_array_index (words, OrbatWord, i))

GArray *
orbat_known_names_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (OrbatName));
}

void
orbat_known_names_add (GArray *names, const char *text, gconstpointer data, int number)
{
  OrbatName both[] = { { orbat_translate (text), data, number }, { text, data, number } };

  g_array_append_vals (names, both, g_str_equal (both[0].text, text) ? 1 : 2);
}

static gboolean
holds_any (const char *start, const char *end, const char *marks)
{
  for (const char *p = start; p < end; p = g_utf8_next_char (p))
    if (g_utf8_strchr (marks, -1, g_utf8_get_char (p)))
      return TRUE;
  return FALSE;
}

gboolean
orbat_text_separates (const char *start, const char *end)
{
  return holds_any (start, end, ",;:：，、(+&=>→–—/") || g_strstr_len (start, end - start, " - ");
}

static gboolean
has_comma_before (GArray *words, guint i)
{
  return holds_any (WORD (words, i - 1)->end, WORD (words, i)->start, ",;:");
}

/* Whether a name may end just before word @i. */
static gboolean
may_end_before (GArray *typed, guint i)
{
  const char *next = i < typed->len ? WORD (typed, i)->text : NULL;

  return !next || orbat_text_separates (WORD (typed, i - 1)->end, WORD (typed, i)->start) ||
         orbat_wordings_has_word (ORBAT_WORDING_LINK, next) ||
         orbat_wordings_has_word (ORBAT_WORDING_AS, next) ||
         orbat_wordings_has_word (ORBAT_WORDING_TIMES, next) || g_str_equal (next, "x") ||
         (strchr (next, 'x') && orbat_wordings_read_number (next));
}

/* How well @name fits @line from its word @at on, or 0. @end gets where it stops. */
static int
score (const char *name, const char *line, GArray *typed, guint at, const char **end)
{
  g_autoptr (GArray) words = orbat_split_words (name);
  g_autofree char *wanted = orbat_fold_name (name);
  g_autofree char *span = NULL;
  g_autofree char *given = NULL;
  guint next = at + words->len;
  const char *start = at > 0 ? WORD (typed, at - 1)->end : line;

  if (next > typed->len || (words->len > 0 && !may_end_before (typed, next)))
    return 0;
  for (guint i = 0; i < words->len; i++)
    if (!g_str_equal (WORD (words, i)->text, WORD (typed, at + i)->text) ||
        (i > 0 && has_comma_before (typed, at + i) && !has_comma_before (words, i)))
      return 0;

  span =
    next < typed->len ? g_strndup (start, WORD (typed, next)->start - start) : g_strdup (start);
  if (words->len == 0) {
    /* A name that is all symbols. */
    *end = strstr (span, name) ? strstr (start, name) + strlen (name) : NULL;
    return *end ? WINDOW * WINDOW * WINDOW + (int) strlen (name) : 0;
  }

  /* Between names with the same words, the one whose accents and punctuation were typed wins. */
  given = orbat_fold_name (span);
  *end = WORD (typed, next - 1)->end;
  if (g_str_has_prefix (*end, WORD (words, words->len - 1)->end))
    *end += strlen (WORD (words, words->len - 1)->end);
  return (int) (next * 4 * WINDOW + (strstr (given, wanted) ? strlen (wanted) : 0));
}

static char *
dup_window (const char *text)
{
  const char *end = text;

  for (int i = 0; i < WINDOW && *end; i++)
    end = g_utf8_next_char (end);
  return g_strndup (text, end - text);
}

static guint
count_links (GArray *typed)
{
  guint links = 0;

  while (links < MIN (typed->len, MOST_LINKS) &&
         orbat_wordings_has_word (ORBAT_WORDING_LINK, WORD (typed, links)->text))
    links++;
  return links;
}

const OrbatName *
orbat_known_names_take (GArray *names, const char **text)
{
  g_autofree char *line = dup_window (*text);
  g_autoptr (GArray) typed = orbat_split_words (line);
  const OrbatName *best = NULL;
  const char *best_end = NULL;
  gboolean tied = FALSE;
  int best_score = 0;

  for (guint at = 0; !best && at <= count_links (typed); at++) {
    for (guint i = 0; i < names->len; i++) {
      const OrbatName *name = &g_array_index (names, OrbatName, i);
      const char *end = NULL;
      int fit = score (name->text, line, typed, at, &end);

      if (fit > best_score) {
        best = name;
        best_end = end;
        best_score = fit;
        tied = FALSE;
      } else if (best && fit == best_score && !orbat_same_name (name->text, best->text)) {
        tied |= name->data != best->data || name->number != best->number;
      }
    }
  }
  if (!best || tied)
    return NULL;
  *text += best_end - line;
  return best;
}

char *
orbat_known_names_dup_miss (GArray *names, const char *text, const char **near_miss)
{
  g_autofree char *line = dup_window (text);
  g_autoptr (GArray) typed = orbat_split_words (line);
  g_autoptr (GPtrArray) known = g_ptr_array_new ();
  guint first = 0;
  guint last;
  char *miss;

  *near_miss = NULL;
  if (typed->len == 0)
    return g_strdup (g_strstrip (line));

  first = MIN (count_links (typed), typed->len - 1);
  for (last = first; last + 1 < typed->len && !has_comma_before (typed, last + 1); last++)
    if (orbat_wordings_has_word (ORBAT_WORDING_AS, WORD (typed, last + 1)->text))
      break;
  miss =
    g_strndup (WORD (typed, first)->start, WORD (typed, last)->end - WORD (typed, first)->start);

  for (guint i = 0; i < names->len; i++)
    g_ptr_array_add (known, (gpointer) g_array_index (names, OrbatName, i).text);
  *near_miss = orbat_find_near_miss (known, miss);
  return miss;
}
