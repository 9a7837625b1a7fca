/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/catalogue/words.h"

#include "core/base/text.h"

/* Both leave room for a suffix that tells two of a name apart. */
#define MAX_NAME (ORBAT_MAX_NAME - 20)
#define MAX_SLUG 50

const char *
cat_find_word (const char *text, const char *words)
{
  for (const char *start = text; *start != '\0'; start++) {
    char initial = g_ascii_tolower (*start);

    if (start > text && g_ascii_isalpha (start[-1]))
      continue;

    for (const char *word = words; word != NULL; word = strchr (word, '|')) {
      gsize length;

      word += *word == '|';
      if (*word != initial)
        continue;
      length = strcspn (word, "|*");
      if (g_ascii_strncasecmp (start, word, length) == 0 &&
          (word[length] == '*' || !g_ascii_isalpha (start[length])))
        return start;
    }
  }
  return NULL;
}

int
cat_first_number (const char *text)
{
  return (int) MIN (g_ascii_strtoull (text + strcspn (text, "0123456789"), NULL, 10),
                    ORBAT_MAX_MEN);
}

int
cat_number_before (const char *text, const char *words)
{
  const char *start = cat_find_word (text, words);

  while (start != NULL && start > text && (start[-1] == ' ' || start[-1] == '-'))
    start--;
  while (start != NULL && start > text && g_ascii_isdigit (start[-1]))
    start--;
  return start != NULL && g_ascii_isdigit (*start) ? cat_first_number (start) : 0;
}

/* Whether the digit at @c counts weapons, and is no calibre, mark or number of men. */
static gboolean
is_count (const char *name, const char *c)
{
  const char *mount = cat_find_word (name, "mounted|facing");
  const char *next = c + 1 + (c[1] == 'x');

  if (c > name + 1 && c[-1] == 'x' && strchr (" (", c[-2]) != NULL)
    return c[1] == '\0' || c[1] == ')';
  if (*next != ' ' || !g_ascii_isalpha (next[1]) ||
      cat_find_word (next, "pdr|pounder|in|inch|cm|mm|ton|man|men|soldier*|crew*") == next + 1)
    return FALSE;
  return c == name || (mount != NULL && strchr (mount, ' ') == c - 1);
}

int
cat_count_weapons (const char *name)
{
  static const char *const words[] = { "two|twin|dual", "three|triple", "four|quad|quadruple" };

  /* These describe a choice, and their numbers may count anything. */
  if (cat_find_word (name, "may|replace*|and|variant|version"))
    return 1;
  for (const char *c = name; *c != '\0'; c++)
    if (*c >= '2' && *c <= '9' && is_count (name, c))
      return *c - '0';
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (cat_find_word (name, words[i]) && !cat_find_word (name, "purpose|pounder|inch|man"))
      return (int) i + 2;
  return 1;
}

int
cat_find_quality (const char *text)
{
  static const char *const words[] = { "inexp*", "regular|regulars|experienced", "veteran*" };
  int found = -1;

  for (int quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    if (cat_find_word (text, words[quality]) == NULL)
      continue;
    if (found >= 0)
      return -1;
    found = quality;
  }
  return found;
}

char *
cat_tidy (const char *text)
{
  return orbat_text_tidy (text, MAX_NAME, "…");
}

char *
cat_slug (const char *text)
{
  g_autofree char *ascii = g_str_to_ascii (text, "C");
  GString *slug = g_string_new (NULL);

  for (const char *c = ascii; *c != '\0' && slug->len < MAX_SLUG; c++) {
    if (!g_ascii_isalnum (*c))
      continue;
    if (slug->len > 0 && !g_ascii_isalnum (c[-1]))
      g_string_append_c (slug, '-');
    g_string_append_c (slug, g_ascii_tolower (*c));
  }
  if (slug->len == 0)
    g_string_printf (slug, "%x", g_str_hash (text));
  return g_string_free (slug, FALSE);
}
