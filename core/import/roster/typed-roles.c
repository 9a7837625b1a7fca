/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds what each entry of a typed list is, from its words and from the entries around it. */

#include "config.h"

#include <string.h>

#include "core/import/roster/typed.h"

#define LONGEST_NAME 6   /* Words. More are a sentence, unless they have a price. */
#define CHEAPEST_UNIT 30 /* Of those that are indented and that Orbat does not know. */
#define DEAREST_UNIT 700 /* A first line that costs more is a title. */
#define LOOK_AHEAD 4     /* Entries between a name and a price of its own. */

typedef struct {
  GArray *entries;
  guint index;
  OrbatEntry *unit; /* The one that parts would belong to, or NULL. */
  int n_units;
  int sum;         /* Of the units before that one. */
  gboolean priced; /* Most of the list's units have points. */
  int n_totals;    /* Entries that call themselves a total. */
} Reader;

static gboolean
is_priced (const OrbatEntry *entry)
{
  return entry->price != ORBAT_NO_PRICE;
}

static gboolean
has_men (const OrbatEntry *entry)
{
  return orbat_entry_has (entry, ORBAT_TERM_MEN) || orbat_entry_has (entry, ORBAT_TERM_SOME_MEN) ||
         orbat_entry_has (entry, ORBAT_TERM_EXTRA_MEN);
}

static gboolean
is_described (const OrbatEntry *entry)
{
  return entry->count > 0 || has_men (entry) || orbat_entry_has (entry, ORBAT_TERM_QUALITY);
}

static gboolean
is_total (const OrbatEntry *entry)
{
  return (entry->sense & (ORBAT_SENSE_TOTAL | ORBAT_SENSE_SUBTOTAL)) ||
         (entry->dice && !(entry->sense & (ORBAT_SENSE_UNIT | ORBAT_SENSE_OPTION)));
}

static gboolean
is_detail (const OrbatEntry *entry)
{
  return !is_total (entry) &&
         (*entry->name == '\0' || orbat_sense_is_option (entry->sense, entry->price));
}

static OrbatEntry *
peek (const Reader *self, guint ahead)
{
  return self->index + ahead < self->entries->len ? ORBAT_ENTRY (self->entries, self->index + ahead)
                                                  : NULL;
}

/* Whether the lines below say of this one what only a unit can have. */
static gboolean
has_details_below (const Reader *self)
{
  for (guint i = 1; i <= LOOK_AHEAD && peek (self, i) != NULL && is_detail (peek (self, i)); i++) {
    const OrbatEntry *next = peek (self, i);

    if (*next->name == '\0' && (is_described (next) || (is_priced (next) && self->n_units > 0)))
      return TRUE;
  }
  return FALSE;
}

static int
count_words (const char *text)
{
  int words = 1;

  for (; *text != '\0'; text++)
    words += *text == ' ';
  return words;
}

/* "Mortar" above "Medium mortar team" is its heading. */
static gboolean
heads_next (const Reader *self, const OrbatEntry *entry)
{
  const OrbatEntry *next = peek (self, 1);

  if (next == NULL || is_detail (next) || is_total (next) || is_described (entry))
    return FALSE;
  if (next->depth > entry->depth && (next->sense & ORBAT_SENSE_UNIT) &&
      !(next->sense & ORBAT_SENSE_WEAPON) && !(entry->sense & ORBAT_SENSE_BODY))
    return self->priced || !(entry->sense & ORBAT_SENSE_UNIT) || (entry->sense & ORBAT_SENSE_SLOT);
  return self->priced && (entry->sense & ORBAT_SENSE_SLOT) && is_priced (next);
}

static OrbatLineRole
judge_unpriced (const Reader *self, const OrbatEntry *entry)
{
  gboolean known = (entry->sense & ORBAT_SENSE_UNIT) != 0;
  gboolean wordy = count_words (entry->name) > LONGEST_NAME;

  if ((entry->sense & ORBAT_SENSE_TALK) || wordy)
    return ORBAT_LINE_LEFT_OUT;
  if (entry->sense & ORBAT_SENSE_FORMATION)
    return ORBAT_LINE_HEADING;
  if (self->unit != NULL && !(entry->sense & (ORBAT_SENSE_GROUP | ORBAT_SENSE_SLOT)) &&
      (entry->plus || entry->depth > self->unit->depth) && !has_details_below (self) &&
      (self->priced || !known || (entry->sense & ORBAT_SENSE_WEAPON)))
    return ORBAT_LINE_PART;
  if (has_details_below (self))
    return ORBAT_LINE_UNIT;
  if (((entry->sense & ORBAT_SENSE_GROUP) && !is_described (entry)) || heads_next (self, entry))
    return ORBAT_LINE_HEADING;
  /* "US Airborne" could name a squad, but as the first line it names the force. */
  if (self->index == 0 && peek (self, 1) != NULL && !is_described (entry) &&
      !(entry->sense & ORBAT_SENSE_BODY) && self->priced &&
      orbat_entry_guess_kind (entry) == ORBAT_KIND_SQUAD)
    return ORBAT_LINE_HEADING;
  if (known || has_men (entry) || entry->count > 0)
    return ORBAT_LINE_UNIT;
  if (self->n_units == 0)
    return ORBAT_LINE_HEADING;
  return self->priced || count_words (entry->name) > LONGEST_NAME / 2 ? ORBAT_LINE_LEFT_OUT
                                                                      : ORBAT_LINE_UNIT;
}

static OrbatLineRole
judge_priced (const Reader *self, const OrbatEntry *entry)
{
  if (entry->sense & ORBAT_SENSE_FORMATION && !has_men (entry))
    return ORBAT_LINE_HEADING;
  if (entry->sense & ORBAT_SENSE_TALK && !(entry->sense & ORBAT_SENSE_BODY))
    return self->n_units == 0 ? ORBAT_LINE_HEADING : ORBAT_LINE_LEFT_OUT;
  if (self->n_units == 0 && entry->price > DEAREST_UNIT && entry->count == 0 &&
      !(entry->sense & ORBAT_SENSE_UNIT) && peek (self, 1) != NULL)
    return ORBAT_LINE_HEADING;
  if (self->unit != NULL && !(entry->sense & ORBAT_SENSE_UNIT) && entry->price < CHEAPEST_UNIT &&
      (entry->plus || entry->depth > self->unit->depth))
    return ORBAT_LINE_PART;
  return ORBAT_LINE_UNIT;
}

/* Whether a price that stands alone, or is called a total, is that of the unit above. */
static gboolean
closes_unit (const Reader *self, const OrbatEntry *entry)
{
  const OrbatEntry *unit = self->unit;

  if (unit == NULL || unit->summed || entry->dice)
    return FALSE;
  if (!is_priced (unit))
    return !is_total (entry) || self->n_totals > 1;
  if (is_total (entry) && self->n_totals == 1)
    return FALSE;
  return entry->price == unit->price + unit->extras ||
         entry->price == (unit->price + unit->extras) * unit->count ||
         (entry->price == unit->price && unit->extras > 0) ||
         (entry->summed && entry->price < self->sum + unit->price);
}

static OrbatLineRole
judge_nameless (const Reader *self, OrbatEntry *entry)
{
  const OrbatEntry *unit = self->unit;

  /* "10 riflemen 100" is a unit if there is none that they could belong to. */
  if (has_men (entry) && !orbat_entry_has (entry, ORBAT_TERM_EXTRA_MEN) && !entry->plus &&
      (unit == NULL || (is_priced (entry) && is_priced (unit) && entry->depth <= unit->depth &&
                        (has_men (unit) || !(unit->sense & ORBAT_SENSE_BODY))))) {
    for (guint i = 0; i < entry->terms->len && *entry->name == '\0'; i++)
      if (ORBAT_TERM (entry->terms, i)->type == ORBAT_TERM_SOME_MEN ||
          ORBAT_TERM (entry->terms, i)->type == ORBAT_TERM_MEN) {
        g_autofree char *men = orbat_term_get_text (ORBAT_TERM (entry->terms, i));

        orbat_set_text (&entry->name, men);
        orbat_set_text (&entry->type, men);
      }
    return ORBAT_LINE_UNIT;
  }
  if (is_priced (entry) && !is_described (entry) && !entry->plus && entry->terms->len == 0)
    return closes_unit (self, entry) ? ORBAT_LINE_PART : ORBAT_LINE_TOTAL;
  return unit != NULL ? ORBAT_LINE_PART : ORBAT_LINE_LEFT_OUT;
}

static OrbatLineRole
judge (const Reader *self, OrbatEntry *entry)
{
  if (is_total (entry))
    return is_priced (entry) && closes_unit (self, entry) ? ORBAT_LINE_PART : ORBAT_LINE_TOTAL;
  if (*entry->name == '\0')
    return judge_nameless (self, entry);
  if (self->unit != NULL &&
      (is_detail (entry) || ((entry->sense & ORBAT_SENSE_OPTION) && !is_priced (self->unit))))
    return ORBAT_LINE_PART;
  return is_priced (entry) ? judge_priced (self, entry) : judge_unpriced (self, entry);
}

static void
add_words (OrbatEntry *unit, const OrbatEntry *part)
{
  OrbatTerm count = { ORBAT_TERM_COUNT, ORBAT_JOIN_PLUS, .number = part->count };
  OrbatTerm name = { ORBAT_TERM_WORDS, part->count > 0 ? ORBAT_JOIN_NONE : ORBAT_JOIN_COMMA,
                     .start = part->name, .end = part->name + strlen (part->name) };
  guint first;

  if (part->count > 0 && *part->name != '\0')
    g_array_append_val (unit->terms, count);
  if (*part->name != '\0')
    g_array_append_val (unit->terms, name);

  first = unit->terms->len;
  g_array_append_vals (unit->terms, part->terms->data, part->terms->len);
  if (*part->name == '\0' && part->terms->len > 0)
    ORBAT_TERM (unit->terms, first)->join = part->plus ? ORBAT_JOIN_PLUS : ORBAT_JOIN_COMMA;
}

static void
add_part (OrbatEntry *unit, const OrbatEntry *part)
{
  gboolean alone = is_total (part) || (*part->name == '\0' && !has_men (part) && !part->plus);

  if (!is_total (part))
    add_words (unit, part);
  if (!is_priced (part))
    return;

  if (alone || (part->summed && part->price > unit->price + unit->extras)) {
    unit->summed = is_priced (unit) || unit->extras > 0 || part->summed;
    unit->price = part->price;
    unit->extras = part->extras;
    unit->reading = part->reading;
    unit->doubts = part->doubts;
  } else if (!is_priced (unit) && unit->extras == 0 && orbat_entry_has (part, ORBAT_TERM_MEN)) {
    unit->price = part->price;
    unit->extras = part->extras;
    unit->reading = part->reading;
    unit->doubts = part->doubts;
  } else {
    int times = part->reading & ORBAT_READ_EACH ? MAX (1, part->count) : 1;

    unit->extras = MIN (unit->extras + part->price * times + part->extras, ORBAT_MAX_COST);
    if (part->plus || !part->price_bracketed)
      unit->reading |= ORBAT_READ_ADDED;
  }
}

static void
close_unit (Reader *self)
{
  if (self->unit == NULL)
    return;
  orbat_entry_weigh (self->unit);
  self->sum = MIN (self->sum + orbat_entry_get_points (self->unit), ORBAT_MAX_COST);
  self->unit = NULL;
}

static void
survey (Reader *self)
{
  int prices = 0;
  int bare_units = 0;

  for (guint i = 0; i < self->entries->len; i++) {
    const OrbatEntry *entry = ORBAT_ENTRY (self->entries, i);

    self->n_totals += is_total (entry) && is_priced (entry);
    if (is_total (entry) || (entry->sense & (ORBAT_SENSE_FORMATION | ORBAT_SENSE_GROUP)))
      continue;
    prices += is_priced (entry);
    bare_units += !is_priced (entry) && (entry->sense & ORBAT_SENSE_UNIT);
  }
  self->priced = prices > 0 && 2 * prices >= bare_units;
}

void
orbat_entries_find_roles (GArray *entries)
{
  Reader self = { entries };

  survey (&self);
  for (; self.index < entries->len; self.index++) {
    OrbatEntry *entry = peek (&self, 0);

    entry->role = judge (&self, entry);
    if (entry->role == ORBAT_LINE_PART && self.unit != NULL) {
      add_part (self.unit, entry);
    } else if (entry->role != ORBAT_LINE_LEFT_OUT || is_priced (entry) || is_described (entry)) {
      close_unit (&self);
    }

    if (entry->role == ORBAT_LINE_UNIT) {
      self.unit = entry;
      self.n_units++;
    }
  }
  close_unit (&self);
}
