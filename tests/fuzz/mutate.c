/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/fuzz/mutate.h"

#define BELOW(random, n) ((guint) g_rand_int_range (random, 0, (int) (n)))

typedef struct {
  gssize start;
  gssize length;
} Span;

static const char *const numbers[] = {
  "0",
  "1",
  "-1",
  "200",
  "201",
  "500",
  "1000",
  "99999",
  "100000",
  "-100000",
  "1999999",
  "2000000",
  "1000000000",
  "2147483647",
  "1e308",
  "0.5",
  "4294967297",
  "-2147483648",
  "9223372036854775807",
};
static const char *const literals[] = { "null", "true", "false", "[]", "{}", "[1, 2]", "[{}]" };
static const char *const oddities[] = { "", " ", "%s%n", "&lt;b&gt;", "戦", "e\u0301", "\\n", "İ" };

/* Numbers, the insides of quotes other than JSON's keys, and lines. */
static void
find_spans (const GString *text, GArray *digits, GArray *quotes, GArray *lines)
{
  gssize line = 0;
  gssize quote = -1;

  for (gssize i = 0; i < (gssize) text->len; i++) {
    const char *c = text->str + i;

    if (g_ascii_isdigit (*c) && (i == 0 || !g_ascii_isalnum (c[-1])))
      g_array_append_vals (digits, &(Span){ i, (gssize) strspn (c, "0123456789") }, 1);
    if (*c == '"' && quote >= 0 && c[1] != ':')
      g_array_append_vals (quotes, &(Span){ quote, i - quote }, 1);
    if (*c == '"')
      quote = quote < 0 ? i + 1 : -1;
    if (*c == '\n') {
      g_array_append_vals (lines, &(Span){ line, i + 1 - line }, 1);
      line = i + 1;
      quote = -1;
    }
  }
}

static Span
pick (GRand *random, GArray *spans)
{
  return g_array_index (spans, Span, BELOW (random, spans->len));
}

static char *
copy_any (GRand *random, const GString *text, GArray *spans)
{
  Span span = pick (random, spans);

  return g_strndup (text->str + span.start, span.length);
}

static char *
invent_number (GRand *random)
{
  guint choice = BELOW (random, 8);

  if (choice == 0)
    return g_strdup (literals[BELOW (random, G_N_ELEMENTS (literals))]);
  if (choice < 4)
    return g_strdup (numbers[BELOW (random, G_N_ELEMENTS (numbers))]);
  return g_strdup_printf ("%u", BELOW (random, choice < 6 ? 7 : 40));
}

static char *
invent_text (GRand *random, GStrv words)
{
  const char *word = words[BELOW (random, g_strv_length (words))];
  guint choice = BELOW (random, 8);

  if (choice == 0)
    return g_strnfill (BELOW (random, 30) + 180, 'W');
  if (choice == 1)
    return g_strdup (oddities[BELOW (random, G_N_ELEMENTS (oddities))]);
  return g_strndup (word + 1, strlen (word) - 2);
}

gboolean
mutate (GString *text, GStrv words, guint seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GArray) digits = g_array_new (FALSE, FALSE, sizeof (Span));
  g_autoptr (GArray) quotes = g_array_new (FALSE, FALSE, sizeof (Span));
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Span));
  GArray *kinds[] = { digits, digits, quotes, quotes, lines };
  GArray *spans = kinds[BELOW (random, G_N_ELEMENTS (kinds))];
  gboolean borrows = BELOW (random, 3) == 0;
  g_autofree char *replacement = NULL;
  Span span;

  find_spans (text, digits, quotes, lines);
  if (spans->len == 0)
    return FALSE;

  span = pick (random, spans);
  if (spans == lines) {
    replacement = borrows ? g_strdup ("") : copy_any (random, text, lines);
    span.length = borrows ? span.length : 0;
  } else if (borrows) {
    replacement = copy_any (random, text, spans);
  } else {
    replacement = spans == digits ? invent_number (random) : invent_text (random, words);
  }
  g_string_erase (text, span.start, span.length);
  g_string_insert (text, span.start, replacement);
  return TRUE;
}
