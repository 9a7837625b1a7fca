/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/line-up.h"
#include "core/rules/loan.h"

#define PLACING(i) (&g_array_index (self->line_up->placings, OrbatPlacing, i))
#define OPENING(i) (&g_array_index (self->openings, Opening, i))

/* One platoon's slot. */
typedef struct {
  const OrbatSlot *slot;
  int platoon;
  int times; /* What its min and max are multiplied by. */
  int room;  /* What it may hold in the present round. */
  int filled;
  gboolean tried;
} Opening;

typedef struct {
  OrbatLineUp *line_up;
  const OrbatSelectorSet *set;
  const char *nation;
  int date;
  GArray *openings;
  guint n;        /* Placings. */
  int *opening;   /* Where each placing is, or -1. */
  gboolean *fits; /* For each opening, for each placing. */
} Sorter;

static void
report (Sorter *self, OrbatFinding finding)
{
  g_array_append_val (self->line_up->findings, finding);
}

/* Free units and landing craft stand outside every platoon. */
static gboolean
needs_a_slot (const OrbatPlacing *placing)
{
  return placing->unit && !placing->muster->free && !placing->craft;
}

static void
open_platoon (Sorter *self, const OrbatSelector *selector)
{
  for (guint i = 0; i < selector->slots->len; i++) {
    const OrbatSlot *slot = selector->slots->pdata[i];
    Opening opening = { slot, (int) self->line_up->platoons->len, .times = !slot->per->len };
    gboolean shared = FALSE;

    for (guint j = 0; slot->once && j < self->openings->len; j++)
      shared |= g_str_equal (OPENING (j)->slot->name, slot->name);
    if (!shared)
      g_array_append_val (self->openings, opening);
  }
  g_ptr_array_add (self->line_up->platoons, (gpointer) selector);
}

static int
count_platoons (GPtrArray *platoons, const OrbatSelector *selector)
{
  int count = 0;

  for (guint i = 0; i < platoons->len; i++)
    count += platoons->pdata[i] == selector;
  return count;
}

static void
open_platoons (Sorter *self)
{
  GPtrArray *platoons = self->line_up->platoons;

  for (GStrv id = self->line_up->ids; *id; id++) {
    const OrbatSelector *selector = orbat_selector_set_find (self->set, *id);

    if (selector)
      open_platoon (self, selector);
    else
      report (self, (OrbatFinding){ ORBAT_FINDING_UNKNOWN_PLATOON, .text = *id });
  }

  for (guint i = 0; i < platoons->len; i++) {
    const OrbatSelector *selector = platoons->pdata[i];
    const OrbatSelector *needed = orbat_selector_set_find (self->set, selector->needs);
    guint first = 0;

    g_ptr_array_find (platoons, selector, &first);
    if (needed && first == i &&
        count_platoons (platoons, selector) > count_platoons (platoons, needed))
      report (self, (OrbatFinding){ ORBAT_FINDING_OUTNUMBERS, (int) i, .text = needed->name });
  }
}

/* Finds the unit an opening, moving others to theirs if that makes room. An opening never ends up
 * with fewer than it had, so what earlier rounds filled stays filled. */
static gboolean
place (Sorter *self, guint unit)
{
  for (guint pass = 0; pass < 2; pass++) {
    for (guint i = 0; i < self->openings->len; i++) {
      Opening *opening = OPENING (i);
      gboolean has_room = opening->filled < opening->room;

      if (opening->tried || !self->fits[i * self->n + unit] || (!pass && !has_room))
        continue;

      opening->tried = TRUE;
      opening->filled += has_room;
      for (guint other = 0; !has_room && other < self->n; other++)
        has_room = self->opening[other] == (int) i && place (self, other);
      if (has_room) {
        self->opening[unit] = (int) i;
        return TRUE;
      }
    }
  }
  return FALSE;
}

static void
fill (Sorter *self, gboolean to_max)
{
  for (guint i = 0; i < self->openings->len; i++)
    OPENING (i)->room =
      OPENING (i)->times * (to_max ? OPENING (i)->slot->max : OPENING (i)->slot->min);

  for (guint unit = 0; unit < self->n; unit++) {
    for (guint i = 0; i < self->openings->len; i++)
      OPENING (i)->tried = FALSE;
    if (self->opening[unit] < 0)
      place (self, unit);
  }
}

static void
count_passengers (Sorter *self)
{
  for (guint i = 0; i < self->openings->len; i++) {
    Opening *opening = OPENING (i);

    for (guint unit = 0; opening->slot->per->len && unit < self->n; unit++)
      opening->times +=
        self->opening[unit] >= 0 && OPENING (self->opening[unit])->platoon == opening->platoon &&
        orbat_unit_has_any_role (PLACING (unit)->unit, self->nation, opening->slot->per);
  }
}

static void
judge_placing (Sorter *self, guint unit)
{
  OrbatPlacing *placing = PLACING (unit);
  const OrbatSelector *platoon;

  if (self->opening[unit] < 0) {
    const OrbatSlot *full = NULL;

    for (guint i = 0; i < self->openings->len; i++)
      full = self->fits[i * self->n + unit] ? OPENING (i)->slot : full;
    report (self, (OrbatFinding){ full ? ORBAT_FINDING_OVER : ORBAT_FINDING_NO_PLACE,
                                  .placing = placing, .slot = full });
    return;
  }

  placing->platoon = OPENING (self->opening[unit])->platoon;
  placing->slot = OPENING (self->opening[unit])->slot;
  platoon = self->line_up->platoons->pdata[placing->platoon];
  if (!placing->arrival)
    placing->arrival = platoon->arrival;
  if (platoon->arrival && placing->unit->quality == ORBAT_INEXPERIENCED)
    report (self, (OrbatFinding){ ORBAT_FINDING_UNTRAINED, .placing = placing });
  if (self->date < placing->slot->from)
    report (self,
            (OrbatFinding){ ORBAT_FINDING_TOO_EARLY, .placing = placing, .slot = placing->slot });
}

static void
sort_into_platoons (Sorter *self)
{
  g_autofree gboolean *fits = g_new0 (gboolean, (gsize) self->openings->len * self->n + 1);
  g_autofree int *opening = g_new0 (int, self->n + 1);

  self->fits = fits;
  self->opening = opening;
  for (guint unit = 0; unit < self->n; unit++) {
    const OrbatPlacing *placing = PLACING (unit);

    opening[unit] = -1;
    for (guint i = 0; needs_a_slot (placing) && i < self->openings->len; i++)
      fits[i * self->n + unit] =
        orbat_unit_has_any_role (placing->unit, self->nation, OPENING (i)->slot->roles);
  }

  /* Required slots come first. Transports come last, as they hang on who else is there. */
  fill (self, FALSE);
  fill (self, TRUE);
  count_passengers (self);
  fill (self, FALSE);
  fill (self, TRUE);

  for (guint i = 0; i < self->openings->len; i++) {
    int missing = OPENING (i)->times * OPENING (i)->slot->min - OPENING (i)->filled;

    if (missing > 0)
      report (self, (OrbatFinding){ ORBAT_FINDING_MISSING, OPENING (i)->platoon, OPENING (i)->slot,
                                    .count = missing });
  }
  for (guint unit = 0; unit < self->n; unit++)
    if (needs_a_slot (PLACING (unit)))
      judge_placing (self, unit);
}

static gboolean
is_aboard (const OrbatPlacing *placing, const OrbatCarrier *carrier, int number)
{
  return placing->unit && !placing->craft && placing->arrival == carrier->arrival &&
         placing->carrier == number;
}

static gboolean
load_holds (Sorter *self, GPtrArray *load, const OrbatCarrier *carrier, int number)
{
  g_autofree OrbatRoom *used = g_new0 (OrbatRoom, load->len + 1);

  for (guint i = 0; i < self->n; i++) {
    const OrbatUnit *unit = PLACING (i)->unit;
    gboolean stowed = !is_aboard (PLACING (i), carrier, number);

    for (guint j = 0; !stowed && j < load->len; j++) {
      const OrbatRoom *room = load->pdata[j];

      stowed = orbat_unit_has_any_role (unit, self->nation, room->roles) &&
               (!room->men || used[j].men + unit->men <= room->men) &&
               (!room->units || used[j].units < room->units);
      used[j].men += stowed * unit->men;
      used[j].units += stowed;
    }
    if (!stowed)
      return FALSE;
  }
  return TRUE;
}

static void
check_load (Sorter *self, const OrbatCarrier *carrier, int number, const char *name)
{
  for (guint i = 0; i < carrier->loads->len; i++)
    if (load_holds (self, carrier->loads->pdata[i], carrier, number))
      return;
  report (self, (OrbatFinding){ ORBAT_FINDING_OVERLOADED, .carrier = carrier, .count = number,
                                .text = name });
}

static void
check_arrivals (Sorter *self)
{
  int crafts = 0;
  int gliders = 0;

  for (guint i = 0; i < self->n; i++)
    if (PLACING (i)->craft)
      PLACING (i)->carrier = ++crafts;

  for (guint i = 0; i < self->n; i++) {
    OrbatPlacing *placing = PLACING (i);
    GPtrArray *roles = self->set->may_arrive[placing->arrival];
    const OrbatSelector *platoon =
      placing->platoon >= 0 ? self->line_up->platoons->pdata[placing->platoon] : NULL;

    if (!placing->unit || placing->craft)
      continue;
    if (placing->arrival == ORBAT_ARRIVAL_CRAFT && !placing->carrier)
      placing->carrier = 1;
    if (placing->arrival == ORBAT_ARRIVAL_CRAFT && placing->carrier > crafts)
      report (self, (OrbatFinding){ ORBAT_FINDING_NO_CRAFT, .placing = placing });
    if (placing->arrival == ORBAT_ARRIVAL_GLIDER)
      gliders = MAX (gliders, placing->carrier);
    if (roles->len && !(platoon && platoon->arrival == placing->arrival) &&
        !orbat_unit_has_any_role (placing->unit, self->nation, roles))
      report (self, (OrbatFinding){ ORBAT_FINDING_CANNOT_ARRIVE, .placing = placing });
  }

  for (guint i = 0; i < self->n; i++)
    if (PLACING (i)->craft)
      check_load (self, PLACING (i)->craft, PLACING (i)->carrier, PLACING (i)->unit->name);

  /* A unit that names no glider has one to itself. */
  for (guint i = 0; i < self->set->carriers->len; i++) {
    const OrbatCarrier *carrier = self->set->carriers->pdata[i];

    for (int number = 1; carrier->arrival == ORBAT_ARRIVAL_GLIDER && number <= gliders; number++)
      check_load (self, carrier, number, NULL);
  }
}

static void
clear_placing (gpointer data)
{
  g_clear_pointer (&((OrbatPlacing *) data)->unit, orbat_unit_unref);
}

OrbatLineUp *
orbat_line_up_new (const OrbatSelectorSet *set, const OrbatCampaign *campaign,
                   const OrbatParty *party)
{
  const OrbatForce *force = orbat_campaign_get_force (campaign, party->force);
  int year = campaign->settings[ORBAT_SETTING_YEAR];
  g_autoptr (GArray) openings = g_array_new (FALSE, FALSE, sizeof (Opening));
  OrbatLineUp *self = g_new (OrbatLineUp, 1);
  Sorter sorter = {
    self,          set,
    force->nation, year ? year * 100 + campaign->settings[ORBAT_SETTING_MONTH] : G_MAXINT,
    openings,      party->muster->len
  };

  self->ids = g_strsplit (party->platoons, "\n", ORBAT_MAX_PLATOONS);
  self->platoons = g_ptr_array_new ();
  self->findings = g_array_new (FALSE, FALSE, sizeof (OrbatFinding));
  self->placings = g_array_new (FALSE, FALSE, sizeof (OrbatPlacing));
  g_array_set_clear_func (self->placings, clear_placing);

  for (guint i = 0; i < party->muster->len; i++) {
    const OrbatMuster *muster = party->muster->pdata[i];
    const OrbatUnit *own = orbat_force_get_unit (force, muster->unit);
    OrbatPlacing placing = { muster, own ? orbat_unit_ref (own) : orbat_muster_dup_loan (muster),
                             -1, .arrival = muster->arrival, .carrier = muster->carrier };

    placing.craft = placing.unit ? orbat_selector_set_find_craft (set, placing.unit) : NULL;
    g_array_append_val (self->placings, placing);
  }

  open_platoons (&sorter);
  if (self->platoons->len)
    sort_into_platoons (&sorter);
  check_arrivals (&sorter);
  return self;
}

void
orbat_line_up_free (OrbatLineUp *self)
{
  g_strfreev (self->ids);
  g_ptr_array_unref (self->platoons);
  g_array_unref (self->placings);
  g_array_unref (self->findings);
  g_free (self);
}
