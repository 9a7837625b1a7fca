/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/messages/order-details.h"

#include <glib/gi18n-lib.h>

#include "core/base/spelling.h"
#include "core/import/messages/wordings.h"
#include "core/lists/names.h"
#include "core/rules/offers/offers.h"
#include "core/words/words.h"

enum {
  OPTION,
  HELD,
  QUALITY,
  RANK
};

#define WORD(i) (&g_array_index (words, OrbatWord, i))

gboolean
orbat_order_has_words (const char *text)
{
  for (; *text; text = g_utf8_next_char (text))
    if (g_unichar_isalnum (g_utf8_get_char (text)))
      return TRUE;
  return FALSE;
}

const OrbatName *
orbat_order_take_name (GArray *names, const char **text, const char *missing, OrbatMiss *miss,
                       GError **error)
{
  const OrbatName *name = orbat_known_names_take (names, text);
  const char *meant;

  if (name)
    return name;

  miss->typed = orbat_known_names_dup_miss (names, *text, &meant);
  miss->meant = g_strdup (meant);
  if (!orbat_order_has_words (*text))
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("A name is missing."));
  else if (miss->meant)
    /* Translators: what was typed, then words such as "is not a unit of Red", then a name. */
    orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("“%s” %s. Did you mean “%s”?"), miss->typed,
                missing, miss->meant);
  else
    orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("“%s” %s."), miss->typed, missing);
  return NULL;
}

int
orbat_order_take_count (const char **text)
{
  g_autoptr (GArray) words = orbat_split_words (*text);
  guint at = words->len > 1 && g_str_equal (WORD (0)->text, "x");
  gboolean marked =
    at || (words->len > 0 && (strchr (WORD (0)->text, 'x') ||
                              orbat_wordings_has_word (ORBAT_WORDING_TIMES, WORD (0)->text)));
  int count = marked ? orbat_wordings_read_number (WORD (at)->text) : 0;

  /* In "LMG, 2x SMG" the count belongs to what follows it. */
  if (!count ||
      (at + 1 < words->len && !orbat_text_separates (WORD (at)->end, WORD (at + 1)->start) &&
       !orbat_wordings_has_word (ORBAT_WORDING_LINK, WORD (at + 1)->text)))
    return 0;
  *text = WORD (at)->end;
  return count;
}

void
orbat_known_names_add_qualities (GArray *names, int number)
{
  for (int quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    orbat_known_names_add (names, orbat_quality_get_name (quality), orbat_quality_to_id (quality),
                           number);
    orbat_known_names_add (names, orbat_quality_to_id (quality), orbat_quality_to_id (quality),
                           number);
  }
}

static GArray *
list_names (const OrbatProfile *profile, GPtrArray *held)
{
  g_autoptr (GPtrArray) options = orbat_profile_list_options (profile);
  GArray *names = orbat_known_names_new ();

  for (guint i = 0; i < options->len; i++)
    orbat_known_names_add (names, ((const OrbatOption *) options->pdata[i])->name,
                           options->pdata[i], OPTION);
  for (guint i = 0; held && options->len == 0 && i < held->len; i++)
    orbat_known_names_add (names, ((const OrbatEquipment *) held->pdata[i])->name, held->pdata[i],
                           HELD);
  for (guint i = 0; !held && profile->kind == ORBAT_KIND_OFFICER && i < profile->ranks->len; i++) {
    const char *rank = ((const OrbatRank *) profile->ranks->pdata[i])->name;

    orbat_known_names_add (names, rank, rank, RANK);
  }
  if (!held)
    orbat_known_names_add_qualities (names, QUALITY);
  return names;
}

/* Adds to @names whatever @text calls an option of @profile, such as "Bren". Gives those words, for
 * the caller to keep while it uses @names. */
static GPtrArray *
add_other_names (GArray *names, const char *text, const OrbatProfile *profile)
{
  const guint longest = 4;
  g_autoptr (GArray) words = orbat_split_words (text);
  GPtrArray *others = g_ptr_array_new_with_free_func (g_free);

  for (guint first = 0; first < MIN (words->len, ORBAT_MAX_NAME); first++) {
    for (guint last = first; last < MIN (words->len, first + longest); last++) {
      g_autofree char *name =
        g_strndup (WORD (first)->start, WORD (last)->end - WORD (first)->start);
      const OrbatOption *option = orbat_names_is_weapon (name) && !strpbrk (name, ",;:")
                                    ? orbat_names_find_option (profile, name)
                                    : NULL;

      if (option != NULL) {
        orbat_known_names_add (names, name, option, OPTION);
        g_ptr_array_add (others, g_steal_pointer (&name));
      }
    }
  }
  return others;
}

/* Takes a number from the start of *@text. @alone says whether it counts men, and nothing after it.
 */
static int
take_number (const char **text, gboolean *alone)
{
  g_autoptr (GArray) words = orbat_split_words (*text);
  guint at = 0;
  int number;

  while (at + 1 < words->len && orbat_wordings_has_word (ORBAT_WORDING_LINK, WORD (at)->text))
    at++;
  at += at + 1 < words->len && g_str_equal (WORD (at)->text, "x");
  number = at < words->len ? orbat_wordings_read_number (WORD (at)->text) : 0;
  if (!number)
    return 0;

  at += at + 1 < words->len && g_str_equal (WORD (at + 1)->text, "x");
  *alone = at + 1 == words->len || orbat_text_separates (WORD (at)->end, WORD (at + 1)->start) ||
           orbat_wordings_has_word (ORBAT_WORDING_LINK, WORD (at + 1)->text);
  if (!*alone && orbat_wordings_has_word (ORBAT_WORDING_PEOPLE, WORD (at + 1)->text)) {
    *alone = TRUE;
    at++;
  }
  *text = WORD (at)->end;
  return number;
}

/* A unit that comes from no army list has no options, so its player says what each thing costs. */
static gboolean
take_priced (const char **text, int count, GPtrArray *equipment)
{
  g_autoptr (GRegex) priced =
    g_regex_new ("^\\W*([^,;()]{1,100}?) ?\\(([+-]?\\d{1,4})\\D{0,8}\\)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_auto (GStrv) parts = NULL;

  if (!g_regex_match (priced, *text, 0, &match))
    return FALSE;
  parts = g_match_info_fetch_all (match);
  *text += strlen (parts[0]);
  g_ptr_array_add (
    equipment,
    orbat_equipment_new (parts[1], "", (int) g_ascii_strtoll (parts[2], NULL, 10), MAX (count, 1)));
  return TRUE;
}

static void
add_detail (OrbatOrderDetails *details, const OrbatName *name, int count)
{
  const OrbatEquipment *held = name->data;

  if (name->number == QUALITY)
    details->quality = name->data;
  else if (name->number == RANK)
    details->rank = name->data;
  else if (name->number == OPTION)
    g_ptr_array_add (details->equipment, orbat_option_to_equipment (name->data, count));
  else
    g_ptr_array_add (details->equipment,
                     orbat_equipment_new (held->name, "", held->points,
                                          count                       ? count
                                          : held->count == ORBAT_EACH ? ORBAT_EACH
                                                                      : 1));
}

gboolean
orbat_order_read_details (const char *text, const OrbatProfile *profile, GPtrArray *held,
                          OrbatOrderDetails *details, OrbatMiss *miss, GError **error)
{
  g_autoptr (GArray) names = list_names (profile, held);
  G_GNUC_UNUSED g_autoptr (GPtrArray) others = add_other_names (names, text, profile);
  g_autofree char *all = orbat_fold_words (text);
  gboolean listed = profile->options->len > 0;
  g_autofree char *missing = g_strdup_printf (
    listed ? _ ("is not an option of %s") : _ ("has no price for %s; give one, as in “LMG (20)”"),
    orbat_translate (profile->type));

  if (orbat_wordings_has_word (ORBAT_WORDING_NOTHING, all))
    return TRUE;

  while (orbat_order_has_words (text)) {
    const char *start = text;
    const OrbatName *name = orbat_known_names_take (names, &text);
    gboolean alone = FALSE;
    int count = name ? 0 : take_number (&text, &alone);

    if (alone) {
      details->men += count;
      continue;
    }
    if (!listed && (!name || name->number == HELD) &&
        take_priced (name ? &start : &text, count, details->equipment)) {
      text = MAX (text, start);
      continue;
    }

    name = name ? name : orbat_order_take_name (names, &text, missing, miss, error);
    if (!name)
      return FALSE;
    add_detail (details, name, count ? count : orbat_order_take_count (&text));
  }
  return TRUE;
}
