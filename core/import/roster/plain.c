/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A list typed by hand, a unit to a line, reworded as a list builder's text. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/base/text.h"
#include "core/import/roster/private.h"

/* A number is points if it says so, or if it ends the line after a mark: "Squad 2" has none. */
#define NAMED_POINTS "(?<!\\d)(?<!\\d[.,])(\\d[,.]\\d{3}|\\d{1,8}) ?(?:pts?|points?)\\b\\.?"
#define LAST_NUMBER "(?:(?<!\\d),|, |[;:=\\t]| [-–—] ) {0,9}(\\d{1,8})$"
#define BETWEEN_PARTS "[,;:=\\t]| [-–—](?= |$)"

typedef struct {
  GRegex *named_points;
  GRegex *last_number;
  GRegex *between_parts;
} Patterns;

/* Gives the points as they were typed, or NULL, and leaves a comma in their place. */
static char *
cut_points (const GRegex *pattern, GString *line)
{
  g_autoptr (GMatchInfo) match = NULL;
  char *points;
  int start;
  int end;

  if (!g_regex_match (pattern, line->str, 0, &match))
    return NULL;
  points = g_match_info_fetch (match, 1);
  g_match_info_fetch_pos (match, 0, &start, &end);
  g_string_insert_c (g_string_erase (line, start, end - start), start, ',');
  return points;
}

/* "1st Squad, 10 men, LMG, 100" becomes "10x 1st Squad [100pts]: LMG". NULL if it has no points. */
static char *
reword (const Patterns *patterns, const char *text)
{
  g_autoptr (GString) line = g_string_new (text);
  g_autoptr (GString) options = g_string_new (NULL);
  g_autofree char *points = cut_points (patterns->named_points, line);
  g_auto (GStrv) parts = NULL;
  const char *name = NULL;
  int men = 0;

  if (points == NULL)
    points = cut_points (patterns->last_number, line);
  if (points == NULL)
    return NULL;

  parts = g_regex_split (patterns->between_parts, line->str, 0);
  for (char **part = parts; *part != NULL; part++) {
    int number;

    if (*g_strstrip (*part) == '\0')
      continue;
    if (orbat_text_to_number (*part, "", &number))
      return NULL; /* Either number could be the points. */
    if (name == NULL)
      name = *part;
    else if (!orbat_text_to_number (*part, "man|men|model", &men))
      g_string_append_printf (options, "%s%s", options->len > 0 ? ", " : ": ", *part);
  }
  if (name == NULL)
    return NULL;
  return men > 0 ? g_strdup_printf ("%dx %s [%spts]%s", men, name, points, options->str)
                 : g_strdup_printf ("%s [%spts]%s", name, points, options->str);
}

char *
orbat_plain_reword (OrbatRoster *roster, const char *text)
{
  g_autoptr (GRegex) named_points = g_regex_new (NAMED_POINTS, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GRegex) last_number = g_regex_new (LAST_NUMBER, 0, 0, NULL);
  g_autoptr (GRegex) between_parts = g_regex_new (BETWEEN_PARTS, 0, 0, NULL);
  g_auto (GStrv) lines = g_strsplit (text, "\n", ORBAT_MAX_ROSTER_ROWS + 1);
  g_autoptr (GString) reworded = g_string_new (NULL);
  Patterns patterns = { named_points, last_number, between_parts };
  gboolean priced = FALSE;

  for (int i = 0; lines[i] != NULL; i++) {
    int bullets = 0;
    const char *words = orbat_pasted_skip_bullets (g_strchomp (lines[i]), &bullets);
    g_autofree char *unit = reword (&patterns, words);

    priced |= unit != NULL;
    g_string_append (reworded, i > 0 ? "\n" : "");
    if (unit != NULL) {
      g_string_append (reworded, unit);
    } else if (*words != '\0') {
      g_autofree char *shown = orbat_roster_tidy (words);

      orbat_roster_warn (roster,
                         _ ("Line %d, “%s”, is not read as a unit. If it is one, give its points "
                            "as in “Rifle squad 70 pts”."),
                         i + 1, shown);
    }
  }
  return priced ? g_strdup (reworded->str) : NULL;
}
