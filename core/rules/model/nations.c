/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/model/nations.h"

#include <glib/gi18n-lib.h>

#include "core/base/json.h"
#include "core/base/language.h"

/* Each nation's usual name, then the other ways of writing it, as fold() leaves them. This is a
 * rule: once released, a change to it needs a line in versions.h. */
static const struct {
  const char *name;
  const char *spellings;
} nations[] = {
  { N_ ("United States"),
    "united state|us|usa|u "
    "s|america|american|usarmy|usmc|usaaf|usn|yank|yankee|gi|gis|doughboy|etat uni|"
    "americain|amerika|amerikaner|amerikanisch|vereinigte staaten|stati uniti|americani|"
    "estado unido" },
  { N_ ("Great Britain"),
    "great britain|britain|british|brit|uk|u k|united kingdom|gb|england|english|commonwealth|"
    "scotland|scottish|welsh|royal marine|bef|desert rat|tommie|grossbritannien|briten|"
    "grande bretagne|royaume uni|britannique|gran bretagna|gran bretana" },
  { N_ ("Germany"), "germany|german|deutschland|deutsch|deutsche|wehrmacht|heer|waffen|luftwaffe|"
                    "fallschirmjager|fallschirmjaeger|afrika korp|afrikakorp|dak|volkssturm|"
                    "third reich|allemagne|allemand|germania|alemania" },
  { N_ ("Soviet Union"), "soviet|ussr|u s s r|russia|russian|red army|rkka|cccp|ссср|urs|udssr|"
                         "sowjetunion|rote armee|union sovietique" },
  { N_ ("France"), "france|french|francai|vichy|frankreich" },
  { N_ ("Italy"), "italy|italian|italia|regio esercito|italien|italie" },
  { N_ ("Japan"), "japan|japanese|ija|ijn|snlf|nippon|japon" },
  { N_ ("Poland"), "poland|polish|pole|polska|armia krajowa|polen|pologne" },
  { N_ ("Finland"), "finland|finnish|finn|suomi|finnland|finlande" },
  { N_ ("Hungary"), "hungary|hungarian|magyar|honved|ungarn|hongrie" },
  { N_ ("Romania"), "romania|romanian|rumania|rumanian" },
  { N_ ("Bulgaria"), "bulgaria|bulgarian" },
  { N_ ("Belgium"), "belgium|belgian|belgique|belgie" },
  { N_ ("Netherlands"), "netherland|holland|dutch|nederland|knil" },
  { N_ ("Norway"), "norway|norwegian|norge" },
  { N_ ("Greece"), "greece|greek" },
  { N_ ("China"), "china|chinese|kuomintang" },
  { N_ ("Australia"), "australia|australian|aussie" },
  { N_ ("Canada"), "canada|canadian|french canadian" },
  /* These hold a nation's name, but do not mean it. */
  { "", "south america|south american|latin america|latin american|central america|"
        "central american|austria hungary|austro hungarian" },
};

/* The words of @name between single spaces, in lower case, and without accents or a final S:
 * "U.S. Marines" gives " u s marine ". */
static char *
fold (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *lower = g_utf8_casefold (valid, -1);
  g_autofree char *parted = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  g_autofree char *text = g_strconcat (parted, " ", NULL);
  GString *words = g_string_new (" ");
  int length = 0;

  for (const char *p = text; *p; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (g_unichar_isalnum (c)) {
      g_string_append_unichar (words, c);
      length++;
    } else if (length && !g_unichar_ismark (c)) {
      if (length > 3 && words->str[words->len - 1] == 's')
        g_string_truncate (words, words->len - 1);
      g_string_append_c (words, ' ');
      length = 0;
    }
  }
  return g_string_free (words, FALSE);
}

const char *
orbat_nation_resolve (const char *typed)
{
  g_autofree char *words = fold (typed);

  /* The first nation named is the one, as in "Polish (British kit)"; and the longest spelling. */
  for (const char *word = words + 1; *word; word = strchr (word, ' ') + 1) {
    const char *found = NULL;
    gsize longest = 0;

    for (guint i = 0; i < G_N_ELEMENTS (nations); i++) {
      for (const char *spelling = nations[i].spellings; *spelling;) {
        gsize length = strcspn (spelling, "|");

        if (length > longest && strncmp (word, spelling, length) == 0 && word[length] == ' ') {
          found = nations[i].name;
          longest = length;
        }
        spelling += length + (spelling[length] == '|');
      }
    }
    if (found)
      return found;
  }
  return "";
}

gboolean
orbat_same_nation (const char *a, const char *b)
{
  const char *known;

  if (orbat_same_name (a, b))
    return TRUE;
  known = orbat_nation_resolve (a);
  return *known && g_str_equal (known, orbat_nation_resolve (b));
}

const char *
orbat_nation_to_english (const char *typed)
{
  for (guint i = 0; i < G_N_ELEMENTS (nations); i++) {
    const char *shown = *nations[i].name ? orbat_translate (nations[i].name) : "";

    if (!g_str_equal (shown, nations[i].name) && orbat_same_name (shown, typed))
      return nations[i].name;
  }
  return typed;
}
