/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Groups a line's terms into entries, each with a name, a count and a price. */

#include "config.h"

#include <string.h>

#include "core/import/roster/typed.h"

#define CHEAPEST_TEAM 30 /* Below this, an "MMG" is a vehicle's and no team. */
#define DEAREST_OPTION 70

static void
clear_entry (gpointer data)
{
  OrbatEntry *entry = data;

  g_array_unref (entry->terms);
  g_free (entry->name);
  g_free (entry->type);
}

GArray *
orbat_entries_new (void)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (OrbatEntry));

  g_array_set_clear_func (entries, clear_entry);
  return entries;
}

gboolean
orbat_entry_has (const OrbatEntry *self, OrbatTermType type)
{
  for (guint i = 0; i < self->terms->len; i++)
    if (ORBAT_TERM (self->terms, i)->type == type)
      return TRUE;
  return FALSE;
}

gboolean
orbat_sense_is_option (OrbatSense sense, int price)
{
  if (sense & ORBAT_SENSE_OPTION)
    return price <= DEAREST_OPTION;
  return (sense & ORBAT_SENSE_WEAPON) && price != ORBAT_NO_PRICE && price < CHEAPEST_TEAM;
}

/* The index of the next term of @type from @from on, or @end. */
static guint
find (GArray *terms, guint from, guint end, OrbatTermType type)
{
  while (from < end && ORBAT_TERM (terms, from)->type != type)
    from++;
  return MIN (from, end);
}

/* Whether @whole is beyond doubt the sum of the @others, as in "100 + 20 = 120", "120 (100 + 20)"
 * and "LMG 20 pts, 120 pts". */
static gboolean
states_sum (const OrbatTerm *whole, const OrbatTerm *last, gint64 others, gboolean added)
{
  if (last->join == ORBAT_JOIN_EQUALS)
    return TRUE;
  if (others == 0 || others > whole->number)
    return FALSE;
  if (others == whole->number && last->bracketed && !whole->bracketed)
    return TRUE;
  if (last->join == ORBAT_JOIN_PLUS)
    return FALSE;
  return last == whole ? others == whole->number || last[-1].type == ORBAT_TERM_POINTS
                       : others == whole->number && !added;
}

/* Of several prices, one is the whole and the others are its parts, unless they are to be added. */
static void
read_prices (OrbatEntry *self, GArray *terms, guint first, guint end)
{
  const OrbatTerm *whole = NULL;
  const OrbatTerm *each = NULL;
  const OrbatTerm *last = NULL;
  gboolean plus = FALSE;
  gboolean added = FALSE;
  gboolean times = FALSE;
  gint64 sum = 0;

  for (guint i = first; i < end; i++) {
    const OrbatTerm *term = ORBAT_TERM (terms, i);

    plus |= last != NULL && term->join == ORBAT_JOIN_PLUS;
    times |= last != NULL && term->type == ORBAT_TERM_TIMES && term[-1].type == ORBAT_TERM_POINTS;
    if (term->type == ORBAT_TERM_EACH)
      each = last != NULL ? last : term;
    if (term->type != ORBAT_TERM_POINTS)
      continue;

    added |= plus && (!term->bracketed || term->join == ORBAT_JOIN_PLUS);
    if (term->join == ORBAT_JOIN_AT || (each != NULL && each->type == ORBAT_TERM_EACH))
      each = term;
    if (whole == NULL || term->number >= whole->number)
      whole = term;
    sum += term->number;
    last = term;
  }
  if (last == NULL)
    return;

  self->summed = states_sum (whole, last, sum - whole->number, added);
  if (last->join == ORBAT_JOIN_EQUALS)
    whole = last;

  self->price = whole->number;
  self->price_bracketed = whole->bracketed;
  self->extras = self->summed ? 0 : (int) MIN (sum - whole->number, ORBAT_MAX_COST);
  self->reading = added ? ORBAT_READ_ADDED : 0;
  if (each == whole || (times && sum == whole->number))
    self->reading |= ORBAT_READ_EACH;
  else if (each != NULL || (self->summed && sum > whole->number))
    self->extras = 0; /* The other prices are for one of them, as in "2x Jeep @ 21 = 42". */
  else
    self->doubts |= ORBAT_READ_EACH;
}

/* In "HQ: Lieutenant" and "“Fury” (Sherman)", it is the second words that give the type. */
static gboolean
introduces (const OrbatEntry *self, const OrbatTerm *next, gboolean colon)
{
  OrbatSense label = ORBAT_SENSE_GROUP | ORBAT_SENSE_SLOT | ORBAT_SENSE_FORMATION;
  OrbatSense sense = orbat_term_get_sense (next);

  if (self->sense & (ORBAT_SENSE_OPTION | ORBAT_SENSE_TOTAL | ORBAT_SENSE_SUBTOTAL) ||
      next->join >= ORBAT_JOIN_WITH)
    return FALSE;
  if (sense & (ORBAT_SENSE_TOTAL | ORBAT_SENSE_SUBTOTAL))
    return !(self->sense & ORBAT_SENSE_UNIT) || (self->sense & ORBAT_SENSE_GROUP);
  if (sense == 0)
    return colon && (self->sense & (ORBAT_SENSE_GROUP | ORBAT_SENSE_SLOT));
  if ((sense & ORBAT_SENSE_WEAPON) && !colon)
    return FALSE;
  return (sense & ORBAT_SENSE_UNIT) &&
         ((self->sense & label) || !(self->sense & ORBAT_SENSE_UNIT) ||
          (colon && !(sense & ORBAT_SENSE_WEAPON)));
}

/* A quality that leads a name, as in "Veteran squad", stays in it. */
static char *
get_name (GArray *terms, guint first, guint i)
{
  OrbatTerm name = *ORBAT_TERM (terms, i);
  char *text;

  if (i > first && name.join == ORBAT_JOIN_NONE &&
      ORBAT_TERM (terms, i - 1)->type == ORBAT_TERM_QUALITY)
    name.start = ORBAT_TERM (terms, i - 1)->start;
  text = orbat_term_get_text (&name);
  if (g_str_has_prefix (text, "a ") || g_str_has_prefix (text, "an "))
    memmove (text, strchr (text, ' ') + 1, strlen (strchr (text, ' ')));
  return text;
}

/* Gives the index of the words that say what the entry is, or @end. */
static guint
read_name (OrbatEntry *self, GArray *terms, guint first, guint end)
{
  guint name = find (terms, first, end, ORBAT_TERM_WORDS);
  guint next = find (terms, name + 1, end, ORBAT_TERM_WORDS);
  gboolean label;

  /* "6 men with rifles" has no name. */
  if (name == end || (name > first && ORBAT_TERM (terms, name)->join == ORBAT_JOIN_WITH)) {
    self->name = g_strdup ("");
    self->type = g_strdup ("");
    return end;
  }

  self->name = get_name (terms, first, name);
  self->sense = orbat_term_get_sense (ORBAT_TERM (terms, name));
  if (next == end || find (terms, name, next, ORBAT_TERM_POINTS) < next ||
      !introduces (self, ORBAT_TERM (terms, next),
                   ORBAT_TERM (terms, name + 1)->join == ORBAT_JOIN_COLON)) {
    self->type = g_strdup (self->name);
    return name;
  }

  label = (self->sense & (ORBAT_SENSE_GROUP | ORBAT_SENSE_FORMATION | ORBAT_SENSE_TALK)) ||
          ((self->sense & ORBAT_SENSE_SLOT) && strpbrk (self->name, " 0123456789") == NULL);
  self->type = get_name (terms, first, next);
  self->sense = orbat_term_get_sense (ORBAT_TERM (terms, next));
  if (label)
    orbat_set_text (&self->name, self->type);
  return next;
}

/* Whether the term at @i counts the whole entry, and not an @option that stands before it. */
static gboolean
counts_entry (GArray *terms, guint i, guint end, guint name, gboolean option)
{
  const OrbatTerm *term = ORBAT_TERM (terms, i);

  if (term->type == ORBAT_TERM_TIMES)
    return !option || term[-1].type == ORBAT_TERM_POINTS;
  if (term->type != ORBAT_TERM_COUNT)
    return FALSE;
  return (name < end && i < name) ||
         (!option && (i + 1 == end || term[1].type != ORBAT_TERM_WORDS));
}

static void
add_entry (GArray *entries, GArray *terms, guint first, guint end, int line, int depth)
{
  OrbatEntry entry = { line, depth, g_array_new (FALSE, FALSE, sizeof (OrbatTerm)),
                       .price = ORBAT_NO_PRICE };
  guint name = read_name (&entry, terms, first, end);
  gboolean option = FALSE; /* The last words were an option's. */

  entry.plus = first == 0 && ORBAT_TERM (terms, 0)->join == ORBAT_JOIN_PLUS;
  for (guint i = first; i < end; i++) {
    OrbatTerm term = *ORBAT_TERM (terms, i);

    entry.dice |= term.type == ORBAT_TERM_DICE;
    if (term.type == ORBAT_TERM_WORDS ||
        term.bracketed != (i > first && ORBAT_TERM (terms, i - 1)->bracketed))
      option = term.type == ORBAT_TERM_WORDS && i != name;

    if (entry.count == 0 && counts_entry (terms, i, end, name, option))
      entry.count = term.number;
    else if (term.type != ORBAT_TERM_POINTS && term.type != ORBAT_TERM_EACH &&
             (term.type != ORBAT_TERM_WORDS || name == end || i > name))
      g_array_append_val (entry.terms, term);
  }
  read_prices (&entry, terms, first, end);
  g_array_append_val (entries, entry);
}

/* Where the unit begins whose words are at @i: with the count, quality or men that lead them. */
static guint
find_start (GArray *terms, guint i, gboolean price_first)
{
  while (i > 0 && ORBAT_TERM (terms, i)->join == ORBAT_JOIN_NONE) {
    OrbatTermType type = ORBAT_TERM (terms, i - 1)->type;

    if (type != ORBAT_TERM_COUNT && type != ORBAT_TERM_QUALITY && type != ORBAT_TERM_MEN)
      break;
    i--;
  }
  return i - (price_first && i > 0 && ORBAT_TERM (terms, i - 1)->type == ORBAT_TERM_POINTS);
}

static int
count_unit_names (GArray *terms)
{
  int names = 0;

  for (guint i = 0; i < terms->len; i++) {
    const OrbatTerm *term = ORBAT_TERM (terms, i);

    names += !term->bracketed && term->join != ORBAT_JOIN_WITH &&
             (orbat_term_get_sense (term) & ORBAT_SENSE_UNIT);
  }
  return names;
}

void
orbat_entries_add_line (GArray *entries, GArray *terms, int line, int depth)
{
  guint end = terms->len;
  guint price = find (terms, 0, end, ORBAT_TERM_POINTS); /* The first of the present entry. */
  guint name = find (terms, 0, end, ORBAT_TERM_WORDS);
  gboolean price_first = price < name;
  /* Without points, only a run of units' names shows that they are several. */
  gboolean run = price == end && end > 2 && count_unit_names (terms) > 2;
  guint first = 0;

  for (guint i = name + 1; i < end && (run || price < end); i++) {
    const OrbatTerm *term = ORBAT_TERM (terms, i);
    guint start;
    guint next;
    OrbatSense sense;

    if (term->type != ORBAT_TERM_WORDS || term->bracketed)
      continue;
    start = find_start (terms, i, price_first);
    next = find (terms, start, end, ORBAT_TERM_POINTS);
    if (start <= name || ORBAT_TERM (terms, start)->join == ORBAT_JOIN_WITH ||
        (run ? ORBAT_TERM (terms, start)->join == ORBAT_JOIN_COLON : price >= start || next == end))
      continue;

    sense = orbat_term_get_sense (term);
    if (run ? !(sense & ORBAT_SENSE_UNIT)
            : (sense & ORBAT_SENSE_OPTION) ||
                orbat_sense_is_option (sense, ORBAT_TERM (terms, next)->number) ||
                (sense == 0 && (ORBAT_TERM (terms, next)->number < CHEAPEST_TEAM ||
                                ORBAT_TERM (terms, next)->join == ORBAT_JOIN_EQUALS)))
      continue;

    add_entry (entries, terms, first, start, line, depth);
    first = start;
    name = i;
    price = next;
  }
  if (end > 0)
    add_entry (entries, terms, first, end, line, depth);
}
