/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Checks a typed list against its own totals, and lets them choose between its readings. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/import/roster/typed.h"

#define LONGEST_RUN 200 /* Entries under one heading or subtotal. */
#define MOST_DOUBTS 40  /* More are only changed all together. */
#define NEAR_PERCENT 3  /* A list is often a little under the limit that it gives as its total. */
#define ALL_READINGS (ORBAT_READ_EACH | ORBAT_READ_ADDED | ORBAT_READ_HEADING)

static int
add_up (GArray *entries)
{
  int sum = 0;

  for (guint i = 0; i < entries->len; i++)
    sum = MIN (sum + orbat_entry_get_points (ORBAT_ENTRY (entries, i)), ORBAT_MAX_COST);
  return sum;
}

/* How many units, from the entry at @index in the direction of @step, add up to its price; or 0. */
static int
count_run (GArray *entries, guint index, int step)
{
  int left = ORBAT_ENTRY (entries, index)->price;
  int units = 0;

  for (guint i = index + step, n = 0; i < entries->len && n < LONGEST_RUN && left > 0;
       i += step, n++) {
    int points = orbat_entry_get_points (ORBAT_ENTRY (entries, i));

    left -= points;
    units += points > 0;
  }
  return left == 0 ? units : 0;
}

/* "Infantry 200" may be a unit, or the sum of the units below it; and so may a first line. */
static void
find_priced_headings (GArray *entries)
{
  int below = 0; /* The points of all units after the entry. */
  guint first = 0;

  while (first < entries->len && ORBAT_ENTRY (entries, first)->role != ORBAT_LINE_UNIT)
    first++;

  for (guint i = entries->len; i-- > first;) {
    OrbatEntry *entry = ORBAT_ENTRY (entries, i);
    gboolean known = (entry->sense & ORBAT_SENSE_UNIT) != 0;

    if (entry->role == ORBAT_LINE_UNIT && entry->price > 0 && entry->count == 1 &&
        entry->terms->len == 0 && below > 0) {
      gboolean above = entry[1].role == ORBAT_LINE_UNIT && entry[1].depth > entry->depth;
      int run = count_run (entries, i, 1);
      gboolean limit = entry->price % 50 == 0 && entry->price >= 250 &&
                       ABS (entry->price - below) <= entry->price / 10;
      gboolean title = i == first && !(entry->sense & ORBAT_SENSE_BODY) &&
                       (entry->price == below ? run > 1 + known
                                              : limit && (!known || above || entry->price >= 500));

      if (title || (run > 0 && ((entry->sense & ORBAT_SENSE_GROUP) || (above && run > 1))))
        entry->reading |= ORBAT_READ_HEADING;
      if ((entry->reading & ORBAT_READ_HEADING) || (entry->sense & ORBAT_SENSE_GROUP) ||
          (i == first && !known && entry->price >= 250))
        entry->doubts |= ORBAT_READ_HEADING;
    }
    below = MIN (below + orbat_entry_get_points (entry), ORBAT_MAX_COST);
  }
}

static gboolean
is_heading (const OrbatEntry *entry)
{
  return entry->role == ORBAT_LINE_HEADING ||
         (entry->role == ORBAT_LINE_UNIT && (entry->reading & ORBAT_READ_HEADING));
}

/* The list's own total: its largest, or the sum of its platoons', whichever is nearer to @sum. */
static int
find_total (GArray *entries, int sum, const OrbatEntry **source)
{
  const OrbatEntry *largest = NULL;
  const OrbatEntry *title = NULL;
  int totals = 0;
  int headings = 0;
  gboolean begun = FALSE;

  for (guint i = 0; i < entries->len; i++) {
    const OrbatEntry *entry = ORBAT_ENTRY (entries, i);

    begun |= orbat_entry_get_points (entry) > 0;
    if (entry->price <= 0)
      continue;
    if (is_heading (entry)) {
      title = title == NULL && !begun ? entry : title;
      headings = MIN (headings + entry->price, ORBAT_MAX_COST);
    } else if (entry->role == ORBAT_LINE_TOTAL) {
      totals = MIN (totals + entry->price, ORBAT_MAX_COST);
      if (!(entry->sense & ORBAT_SENSE_SUBTOTAL) &&
          (largest == NULL || entry->price >= largest->price || entry->price == sum) &&
          (largest == NULL || largest->price != sum))
        largest = entry;
    }
  }

  *source = largest != NULL ? largest : title;
  if (*source == NULL)
    return totals == sum && sum > 0 ? sum : ORBAT_NO_PRICE;
  totals = largest != NULL ? totals : headings;
  if (ABS (totals - sum) < ABS ((*source)->price - sum)) {
    *source = NULL;
    return totals;
  }
  /* The first of several groups is no title. */
  if (largest == NULL && (title->sense & ORBAT_SENSE_GROUP) && title->price < sum) {
    *source = NULL;
    return ORBAT_NO_PRICE;
  }
  return (*source)->price;
}

/* By how much the units fall short of the list's total, or G_MAXINT if they are not near it. */
static int
get_gap (GArray *entries)
{
  const OrbatEntry *source;
  int sum = add_up (entries);
  int total = find_total (entries, sum, &source);

  return total >= sum && total - sum <= total * NEAR_PERCENT / 100 ? total - sum : G_MAXINT;
}

typedef struct {
  OrbatEntry *entry;
  OrbatReadings reading;
} Doubt;

typedef struct {
  GArray *entries;
  GArray *doubts;
  int gap;         /* The smallest so far. */
  GArray *changed; /* The readings that gave it, one for each doubt. */
} Search;

static void
flip (Search *self, guint i)
{
  Doubt *doubt = &g_array_index (self->doubts, Doubt, i);

  doubt->entry->reading ^= doubt->reading;
}

static void
try_reading (Search *self, int most_gap)
{
  int gap = self->gap > 0 ? get_gap (self->entries) : G_MAXINT;

  if (gap >= self->gap || gap > most_gap)
    return;
  self->gap = gap;
  for (guint i = 0; i < self->doubts->len; i++)
    g_array_index (self->changed, OrbatReadings, i) =
      g_array_index (self->doubts, Doubt, i).entry->reading;
}

static void
set_all (Search *self, OrbatReadings wanted, OrbatReadings kinds)
{
  for (guint i = 0; i < self->doubts->len; i++) {
    Doubt *doubt = &g_array_index (self->doubts, Doubt, i);

    if (doubt->reading & kinds & (doubt->entry->reading ^ wanted))
      flip (self, i);
  }
}

static void
restore (Search *self, GArray *readings)
{
  for (guint i = 0; i < self->doubts->len; i++)
    g_array_index (self->doubts, Doubt, i).entry->reading =
      g_array_index (readings, OrbatReadings, i);
}

/* A player mostly keeps to one habit, so that is tried before one or two lines alone. */
static gboolean
choose_readings (GArray *entries, GArray *doubts)
{
  g_autoptr (GArray) best = g_array_new (FALSE, TRUE, sizeof (OrbatReadings));
  g_autoptr (GArray) likeliest = NULL;
  Search self = { entries, doubts, get_gap (entries), best };

  for (guint i = 0; i < doubts->len; i++)
    g_array_append_val (best, g_array_index (doubts, Doubt, i).entry->reading);
  likeliest = g_array_copy (best);

  for (OrbatReadings kinds = 1; kinds < ORBAT_READ_HEADING; kinds++) {
    for (OrbatReadings wanted = 0; wanted <= kinds; wanted++) {
      set_all (&self, wanted, kinds);
      try_reading (&self, G_MAXINT);
      restore (&self, likeliest);
    }
  }

  for (guint apart = 0; apart < doubts->len && doubts->len <= MOST_DOUBTS; apart++) {
    for (guint i = 0; i + apart < doubts->len; i++) {
      flip (&self, i);
      if (apart > 0)
        flip (&self, i + apart);
      try_reading (&self, 0);
      restore (&self, likeliest);
    }
  }
  restore (&self, best);
  return self.gap == 0;
}

static void
warn_of_doubts (const OrbatEntry *entry, OrbatRoster *roster)
{
  if (entry->doubts & ORBAT_READ_EACH)
    orbat_roster_warn (roster,
                       entry->reading & ORBAT_READ_EACH
                         ? _ ("Line %d: the points of “%s” are read as each unit’s. Give the "
                              "list’s total to make sure.")
                         : _ ("Line %d: the points of “%s” are shared among its units. If they are "
                              "each unit’s, write “each” after them."),
                       entry->line, entry->name);
  if (entry->doubts & ORBAT_READ_ADDED)
    orbat_roster_warn (roster,
                       entry->reading & ORBAT_READ_ADDED
                         ? _ ("Line %d: the options of “%s” are added to its points. Give the "
                              "list’s total to make sure.")
                         : _ ("Line %d: the points of “%s” are read as including its options. Give "
                              "the list’s total to make sure."),
                       entry->line, entry->name);
  if (entry->doubts & entry->reading & ORBAT_READ_HEADING)
    orbat_roster_warn (roster, _ ("Line %d, “%s”, is read as a heading and not as a unit."),
                       entry->line, entry->name);
}

static void
check_subtotals (GArray *entries, const OrbatEntry *total, OrbatRoster *roster)
{
  gboolean begun = FALSE;

  for (guint i = 0; i < entries->len; i++) {
    const OrbatEntry *entry = ORBAT_ENTRY (entries, i);

    begun |= entry->role == ORBAT_LINE_UNIT;
    if (entry == total || entry->price <= 0 || entry->price == roster->stated_total ||
        (entry->role != ORBAT_LINE_TOTAL && entry->role != ORBAT_LINE_HEADING))
      continue;
    /* A title often gives the limit of the game. */
    if (!begun && total != NULL && entry->price > total->price)
      continue;
    if (count_run (entries, i, 1) == 0 && count_run (entries, i, -1) == 0)
      orbat_roster_warn (
        roster,
        ngettext ("Line %d gives %d point, but no units beside it add up to that.",
                  "Line %d gives %d points, but no units beside it add up to that.", entry->price),
        entry->line, entry->price);
  }
}

/* If the units with prices make the total by themselves, the others are a nation's free ones. */
static void
find_free_units (GArray *entries, OrbatRoster *roster)
{
  if (roster->stated_total <= 0 || roster->stated_total != add_up (entries))
    return;

  for (guint i = 0; i < entries->len; i++) {
    OrbatEntry *entry = ORBAT_ENTRY (entries, i);

    if (entry->role == ORBAT_LINE_UNIT && entry->price == ORBAT_NO_PRICE &&
        orbat_entry_get_points (entry) == 0) {
      entry->price = 0;
      orbat_roster_warn (roster, _ ("Line %d gives no points for “%s”."), entry->line, entry->name);
    }
  }
}

void
orbat_entries_settle (GArray *entries, OrbatRoster *roster)
{
  g_autoptr (GArray) doubts = g_array_new (FALSE, FALSE, sizeof (Doubt));
  const OrbatEntry *source = NULL;
  gboolean confirmed;

  find_priced_headings (entries);
  for (guint i = 0; i < entries->len; i++) {
    for (OrbatReadings reading = 1; reading & ALL_READINGS; reading <<= 1) {
      Doubt doubt = { ORBAT_ENTRY (entries, i), reading };

      if (doubt.entry->role == ORBAT_LINE_UNIT && (doubt.entry->doubts & reading))
        g_array_append_val (doubts, doubt);
    }
  }

  confirmed = choose_readings (entries, doubts);
  for (guint i = 0; i < entries->len; i++) {
    OrbatEntry *entry = ORBAT_ENTRY (entries, i);

    if (entry->role == ORBAT_LINE_UNIT && !confirmed)
      warn_of_doubts (entry, roster);
    if (is_heading (entry))
      entry->role = ORBAT_LINE_HEADING;
  }
  orbat_roster_state_total (roster, find_total (entries, add_up (entries), &source));
  check_subtotals (entries, source, roster);
  find_free_units (entries, roster);
}
