/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Words and numbers as list builders and people write them. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/import/roster/private.h"

char *
orbat_roster_tidy (const char *text)
{
  return orbat_text_tidy (text != NULL ? text : "", ORBAT_MAX_NAME, "");
}

void
orbat_roster_set_name (char **field, const char *text)
{
  char *tidy = orbat_roster_tidy (text);

  g_free (*field);
  *field = tidy;
}

void
orbat_roster_add_name (GPtrArray *names, const char *text)
{
  g_autofree char *name = orbat_roster_tidy (text);

  if (*name != '\0' && names->len < ORBAT_MAX_ITEMS &&
      !g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
    g_ptr_array_add (names, g_steal_pointer (&name));
}

/* Lower-case words with a space on each side. "Anti-tank" is one word, so that it is no tank. */
static char *
fold (const char *text)
{
  GString *words = g_string_new (" ");

  for (const char *c = text; *c != '\0' && words->len < ORBAT_MAX_NOTE; c++) {
    if (g_ascii_isalnum (*c) || (guchar) *c >= 0x80)
      g_string_append_c (words, g_ascii_tolower (*c));
    else if (words->str[words->len - 1] != ' ' && !g_str_has_suffix (words->str, " anti"))
      g_string_append_c (words, ' ');
  }
  if (words->str[words->len - 1] != ' ')
    g_string_append_c (words, ' ');
  return g_string_free (words, FALSE);
}

static gboolean
match (const char *text, const char *phrases, gboolean at_start, gboolean at_end)
{
  g_autofree char *words = fold (text);

  for (const char *gap = words; gap != NULL; gap = at_start ? NULL : strchr (gap + 1, ' ')) {
    for (const char *phrase = phrases; *phrase != '\0';) {
      gsize length = strcspn (phrase, "|");

      if (strncmp (gap + 1, phrase, length) == 0) {
        const char *end = gap + 1 + length;

        end += *end == 's';
        if (*end == ' ' && (!at_end || end[1] == '\0'))
          return TRUE;
      }
      phrase += length + (phrase[length] == '|');
    }
  }
  return FALSE;
}

gboolean
orbat_text_mentions (const char *text, const char *phrases)
{
  return match (text, phrases, FALSE, FALSE);
}

gboolean
orbat_text_starts_with (const char *text, const char *phrases)
{
  return match (text, phrases, TRUE, FALSE);
}

gboolean
orbat_text_ends_with (const char *text, const char *phrases)
{
  return match (text, phrases, FALSE, TRUE);
}

gboolean
orbat_text_is (const char *text, const char *phrases)
{
  return match (text, phrases, TRUE, TRUE);
}

gboolean
orbat_text_is_points (const char *cost_name)
{
  return orbat_text_is (cost_name, "pt|point|point s");
}

static gboolean
find_quality (const char *text, gboolean whole, OrbatQuality *quality)
{
  static const char *const words[ORBAT_N_QUALITIES] = {
    "inexperienced|inexp|inex",
    "regular|experienced|reg",
    "veteran|vet",
  };

  for (int i = 0; i < ORBAT_N_QUALITIES; i++) {
    if (match (text, words[i], whole, whole)) {
      *quality = i;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
orbat_text_is_quality (const char *text, OrbatQuality *quality)
{
  return find_quality (text, TRUE, quality);
}

gboolean
orbat_text_mentions_quality (const char *text, OrbatQuality *quality)
{
  return find_quality (text, FALSE, quality);
}

gboolean
orbat_text_to_number (const char *text, const char *units, int *number)
{
  g_autofree char *typed = orbat_roster_tidy (text);
  g_autofree char *tidy = g_utf8_normalize (typed, -1, G_NORMALIZE_NFKC);
  const char *start = tidy + (*tidy == '-' || *tidy == '+');
  gsize digits = strspn (start, "0123456789");
  const char *rest = start + digits;
  gint64 value = g_ascii_strtoll (start, NULL, 10);

  if (digits == 0 || digits > 8)
    return FALSE;

  /* Nothing here has a fraction, so three digits after a mark are thousands. With more than one
   * before it, as in "50.000", they could as well be decimals. */
  if (*rest != '\0' && strchr (",.' ", *rest) && strspn (rest + 1, "0123456789") == 3) {
    if (digits > 1 || value == 0)
      return FALSE;
    value = value * 1000 + g_ascii_strtoll (rest + 1, NULL, 10);
    rest += 4;
  }
  if ((*rest == '.' || *rest == ',') && rest[1] == '0')
    rest += 1 + strspn (rest + 1, "0");

  if (*rest != '\0' && !orbat_text_is (rest, units))
    return FALSE;
  *number = (int) (*tidy == '-' ? -value : value);
  return TRUE;
}

gboolean
orbat_roster_get_number (JsonObject *object, const char *key, int *number)
{
  if (!orbat_json_is_number (orbat_json_get (object, key)))
    return orbat_text_to_number (orbat_json_get_text (object, key, ""), "", number);

  *number = orbat_json_get_int (object, key, 0);
  return TRUE;
}

const char *
orbat_text_skip_count (const char *text, int *count)
{
  const char *mark = text + strspn (text, "0123456789");

  *count = 0;
  if (mark == text)
    return text;

  mark += *mark == ' ';
  if (!g_str_has_prefix (mark, "x ") && !g_str_has_prefix (mark, "× "))
    return text;

  *count = (int) CLAMP (g_ascii_strtoll (text, NULL, 10), 1, ORBAT_MAX_MEN);
  return g_utf8_next_char (mark) + 1;
}

int
orbat_text_get_damage (const char *text)
{
  gint64 damage = g_ascii_strtoll (text + strcspn (text, "0123456789"), NULL, 10);

  return damage <= ORBAT_MAX_ROSTER_DAMAGE ? (int) damage : 0;
}

int
orbat_text_get_crew (const char *text)
{
  static const char *const leads[] = { " team ", " crew " };
  g_autofree char *words = fold (text);

  for (guint i = 0; i < G_N_ELEMENTS (leads); i++) {
    const char *lead = strstr (words, leads[i]);
    char *end = NULL;
    gint64 men = lead != NULL ? g_ascii_strtoll (lead + strlen (leads[i]), &end, 10) : 0;

    if (men > 0 && men <= ORBAT_MAX_MEN && *end == ' ')
      return (int) men;
  }
  return 0;
}
