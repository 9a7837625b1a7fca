/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes units of a typed list's entry: their number, men, quality, options and points. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/import/roster/typed.h"

#define SMALLEST_SQUAD 5
#define FULL_SQUAD 10
#define CHEAPEST_MAN 7 /* Only a likelihood, as are the other prices here. */
#define CHEAPEST_SQUAD 50
#define CHEAPEST_TEAM 28
#define CHEAPEST_TRANSPORT 15
#define CHEAPEST_ARMOUR 70

typedef struct {
  int stated; /* The men of the whole unit, or 0. */
  int added;  /* To those, or to its usual number. */
} Men;

static gboolean
adds (const OrbatTerm *term)
{
  return term->join == ORBAT_JOIN_PLUS || term->join == ORBAT_JOIN_AND;
}

/* "10 men, NCO with SMG" is ten men, and so are "NCO + 9 men" and "NCO, 8 riflemen, 1 gunner". */
static Men
count_men (const OrbatEntry *self, gboolean has_leader)
{
  Men men = { 0 };
  int listed = 0;
  gboolean nco = FALSE;

  for (guint i = 0; i < self->terms->len && i < ORBAT_MAX_ITEMS; i++) {
    const OrbatTerm *term = ORBAT_TERM (self->terms, i);
    gboolean armed = i + 1 < self->terms->len && term[1].join == ORBAT_JOIN_WITH;
    gboolean first = men.stated == 0 && listed == 0;

    if (term->type == ORBAT_TERM_WORDS) {
      if (orbat_term_get_sense (term) & ORBAT_SENSE_NCO) {
        men.stated += !nco && men.stated > 0 && men.stated != FULL_SQUAD && adds (term);
        nco = TRUE;
      }
    } else if (term->type == ORBAT_TERM_EXTRA_MEN) {
      men.added += term->number;
    } else if (term->type != ORBAT_TERM_MEN && term->type != ORBAT_TERM_SOME_MEN) {
      continue;
    } else if ((term->join == ORBAT_JOIN_PLUS && (men.stated > 0 || (first && !nco))) ||
               (has_leader && (adds (term) || term->join == ORBAT_JOIN_WITH ||
                               term->type == ORBAT_TERM_SOME_MEN))) {
      men.added += term->number;
    } else if (term->type == ORBAT_TERM_SOME_MEN || adds (term) || !first ||
               (armed && term->number < FULL_SQUAD) || (nco && term->number < FULL_SQUAD)) {
      listed += term->number;
    } else {
      men.stated = term->number;
    }
  }

  /* One or two named men, such as a gunner and his loader, are not the whole squad. */
  if (listed + nco >= SMALLEST_SQUAD - 1 || !(self->sense & ORBAT_SENSE_BODY))
    men.stated = MAX (men.stated, listed > 0 ? listed + nco : 0);
  if (has_leader && men.stated == 0 && men.added > 0)
    men.stated = 1;
  return men;
}

OrbatKind
orbat_entry_guess_kind (const OrbatEntry *self)
{
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  OrbatRosterUnit unit = { .name = self->name, .type = self->type, .rules = none };

  orbat_guess_kind (&unit, none);
  return unit.kind;
}

static int
get_lowest_price (OrbatKind kind, int men)
{
  if (kind == ORBAT_KIND_SQUAD)
    return men > 0 ? men * CHEAPEST_MAN : CHEAPEST_SQUAD;
  if (kind == ORBAT_KIND_ARMOURED)
    return CHEAPEST_ARMOUR;
  return orbat_kind_is_vehicle (kind) ? CHEAPEST_TRANSPORT : CHEAPEST_TEAM;
}

/* "8x Grenadiers" counts men, and "5x Rifle squad 500" counts squads. */
static gboolean
counts_men (const OrbatEntry *self)
{
  if (self->count < SMALLEST_SQUAD)
    return FALSE;
  if (self->price == ORBAT_NO_PRICE || (self->reading & ORBAT_READ_EACH))
    return self->price < CHEAPEST_TEAM && !g_str_has_suffix (self->type, "squads") &&
           !g_str_has_suffix (self->type, "sections");
  return self->price < self->count * CHEAPEST_TEAM;
}

/* What bare men cost at each quality. */
static gboolean
is_price_of_men (int points, int men)
{
  return men > 0 && (points == men * 7 || points == men * 10 || points == men * 13);
}

void
orbat_entry_weigh (OrbatEntry *self)
{
  OrbatKind kind = self->count > 1 ? orbat_entry_guess_kind (self) : ORBAT_KIND_SQUAD;
  Men men = self->count > 1 || self->extras > 0 ? count_men (self, FALSE) : (Men){ 0 };

  if (kind == ORBAT_KIND_SQUAD && men.stated == 0 && counts_men (self)) {
    OrbatTerm term = { ORBAT_TERM_MEN, .number = self->count };

    g_array_prepend_val (self->terms, term);
    men.stated = self->count;
    if ((self->reading & ORBAT_READ_EACH) && self->price != ORBAT_NO_PRICE)
      self->price *= self->count;
    self->count = 1;
  }
  self->count = MAX (1, self->count);

  if (self->price == ORBAT_NO_PRICE && self->extras > 0) {
    self->price = self->extras;
    self->extras = 0;
    self->doubts |= ORBAT_READ_EACH;
  }

  if (self->count == 1 || self->price <= 0)
    self->doubts &= ~ORBAT_READ_EACH;
  else if ((self->doubts & ORBAT_READ_EACH) &&
           (self->price % self->count != 0 ||
            self->price < self->count * get_lowest_price (kind, men.stated)))
    self->reading |= ORBAT_READ_EACH;

  if (self->extras > self->price) {
    self->reading |= ORBAT_READ_ADDED;
  } else if (self->extras > 0) {
    self->doubts |= ORBAT_READ_ADDED;
    if (is_price_of_men (self->price, men.stated + men.added))
      self->reading |= ORBAT_READ_ADDED;
    else if (is_price_of_men (self->price - self->extras, men.stated + men.added))
      self->reading &= ~ORBAT_READ_ADDED;
  }
}

int
orbat_entry_get_points (const OrbatEntry *self)
{
  gint64 points = MAX (0, self->price) + (self->reading & ORBAT_READ_ADDED ? self->extras : 0);

  if (self->role != ORBAT_LINE_UNIT || (self->reading & ORBAT_READ_HEADING))
    return 0;
  return (int) MIN (points * (self->reading & ORBAT_READ_EACH ? self->count : 1), ORBAT_MAX_COST);
}

static gboolean
read_quality (const OrbatTerm *term, OrbatQuality *quality)
{
  g_autofree char *words = orbat_term_get_text (term);

  if (term->type == ORBAT_TERM_QUALITY && strlen (words) == 1)
    orbat_set_text (&words, strchr ("iI", *words)   ? "inexp"
                            : strchr ("rR", *words) ? "reg"
                                                    : "vet");
  return orbat_text_mentions_quality (words, quality);
}

static void
read_terms (const OrbatEntry *self, OrbatRosterUnit *unit)
{
  gboolean rated = FALSE;

  for (guint i = 0; i < self->terms->len && i < ORBAT_MAX_ITEMS; i++) {
    const OrbatTerm *term = ORBAT_TERM (self->terms, i);
    g_autofree char *words = NULL;
    g_autofree char *counted = NULL;
    int count = 1;

    if (term->type != ORBAT_TERM_WORDS) {
      rated = rated || (term->start != NULL && read_quality (term, &unit->quality));
      continue;
    }
    if (i > 0 && term->join == ORBAT_JOIN_NONE && term[-1].type == ORBAT_TERM_COUNT)
      count = term[-1].number;
    else if (i > 0 && term->join == ORBAT_JOIN_WITH &&
             (term[-1].type == ORBAT_TERM_SOME_MEN ||
              (term[-1].type == ORBAT_TERM_MEN && term[-1].number < SMALLEST_SQUAD)))
      count = term[-1].number;
    else if (i + 1 < self->terms->len && term[1].type == ORBAT_TERM_TIMES)
      count = term[1].number;

    words = orbat_term_get_text (term);
    counted = g_strdup_printf ("%d × %s", count, words);
    if (!orbat_text_is (words, "nco|sgt|sergeant|cpl|corporal|leader|squad leader|rifle"))
      orbat_roster_add_name (unit->equipment, count > 1 ? counted : words);
  }
  if (!rated)
    orbat_guess_quality (unit);
}

/* One of "2 MMG teams" is an "MMG team". */
static void
set_name (char **field, const char *name, int count)
{
  gsize length = strlen (name);

  orbat_set_text (field, name);
  if (count > 1 && length > 3 && name[length - 1] == 's' && !strchr ("aeiosu ", name[length - 2]))
    (*field)[length - 1] = '\0';
}

static void
describe (const OrbatEntry *self, OrbatRosterUnit *unit)
{
  g_autoptr (GPtrArray) categories = g_ptr_array_new ();
  Men men;

  unit->line = self->line;
  set_name (&unit->name, self->name, self->count);
  set_name (&unit->type, self->type, self->count);
  orbat_guess_kind (unit, categories);
  read_terms (self, unit);

  men = count_men (self, orbat_kind_has_leader (unit->kind));
  if (men.stated == 0 || orbat_kind_is_vehicle (unit->kind))
    orbat_guess_men (unit);
  else
    unit->men = men.stated;
  if (!orbat_kind_is_vehicle (unit->kind))
    unit->men = CLAMP (unit->men + men.added, 1, ORBAT_MAX_MEN);
  if (men.added > 0)
    unit->guessed &= ~ORBAT_GUESSED_MEN;
  if (self->price == ORBAT_NO_PRICE)
    unit->guessed |= ORBAT_GUESSED_POINTS;
}

gboolean
orbat_entry_add_units (const OrbatEntry *self, OrbatRoster *roster, GError **error)
{
  int points = orbat_entry_get_points (self);

  if (points > ORBAT_MAX_POINTS)
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("The points of “%s” are not a number from 0 to %d."), self->name,
                       ORBAT_MAX_POINTS);

  for (int i = 0; i < self->count; i++) {
    OrbatRosterUnit *unit = orbat_roster_add_unit (roster, error);

    if (unit == NULL)
      return FALSE;
    unit->points = points / self->count + (i < points % self->count);
    describe (self, unit);
  }
  return TRUE;
}
