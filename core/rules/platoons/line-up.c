/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/actions/loan.h"
#include "core/rules/platoons/line-up-private.h"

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

/* Free units and landing craft stand outside every platoon. */
static gboolean
needs_a_slot (const OrbatPlacing *placing)
{
  return placing->unit && !placing->muster->free && !placing->craft;
}

static void
open_platoon (Sorter *self, int platoon)
{
  const OrbatSelector *selector = self->line_up->platoons->pdata[platoon];

  for (guint i = 0; i < selector->slots->len; i++) {
    const OrbatSlot *slot = selector->slots->pdata[i];
    Opening opening = { slot, platoon, .times = !slot->per->len };
    gboolean shared = FALSE;

    for (guint j = 0; slot->once && j < self->openings->len; j++)
      shared |= g_str_equal (OPENING (j)->slot->name, slot->name);
    if (!shared)
      g_array_append_val (self->openings, opening);
  }
}

/* Marking a unit's arrival is how it is put in the platoon that arrives that way. */
static gboolean
suits_platoon (Sorter *self, const OrbatPlacing *placing, int platoon)
{
  OrbatArrival arrival = get_platoon_arrival (self, platoon);

  if (!placing->arrival || placing->arrival == arrival)
    return TRUE;
  if (arrival)
    return !some_platoon_arrives (self, placing->arrival) &&
           !some_platoon_arrives (self, ORBAT_ARRIVAL_GROUND);
  return may_arrive_alone (self, placing) || !some_platoon_arrives (self, placing->arrival);
}

static int
count_platoons (GPtrArray *platoons, const OrbatSelector *selector)
{
  int count = 0;

  for (guint i = 0; i < platoons->len; i++)
    count += platoons->pdata[i] == selector;
  return count;
}

#define MOST_DEMANDS 2

/* The platoons that ask least of a unit fill first, so that none drops, or needs a transport, who
 * could have gone without. */
static int
weigh_demands (const OrbatSelector *selector)
{
  if (selector->arrival)
    return MOST_DEMANDS;
  for (guint i = 0; i < selector->slots->len; i++) {
    const OrbatSlot *slot = selector->slots->pdata[i];

    if (slot->per->len && slot->min)
      return 1;
  }
  return 0;
}

static void
open_platoons (Sorter *self)
{
  GPtrArray *platoons = self->line_up->platoons;

  for (GStrv id = self->line_up->ids; *id; id++) {
    const OrbatSelector *selector = orbat_selector_set_find (self->set, *id);

    if (selector)
      g_ptr_array_add (platoons, (gpointer) selector);
    else
      add_finding (self, (OrbatFinding){ ORBAT_FINDING_UNKNOWN_PLATOON, .text = *id });
  }

  for (int demands = 0; demands <= MOST_DEMANDS; demands++)
    for (int i = 0; i < (int) platoons->len; i++)
      if (weigh_demands (platoons->pdata[i]) == demands)
        open_platoon (self, i);

  for (guint i = 0; i < platoons->len; i++) {
    const OrbatSelector *selector = platoons->pdata[i];
    const OrbatSelector *needed = orbat_selector_set_find (self->set, selector->needs);
    guint first = 0;

    g_ptr_array_find (platoons, selector, &first);
    if (needed && first == i &&
        count_platoons (platoons, selector) > count_platoons (platoons, needed))
      add_finding (self, (OrbatFinding){ ORBAT_FINDING_OUTNUMBERS, (int) i, .text = needed->name });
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
    add_finding (self, (OrbatFinding){ full ? ORBAT_FINDING_OVER : ORBAT_FINDING_NO_PLACE,
                                       .placing = placing, .slot = full });
    return;
  }

  placing->platoon = OPENING (self->opening[unit])->platoon;
  placing->slot = OPENING (self->opening[unit])->slot;
  platoon = self->line_up->platoons->pdata[placing->platoon];
  if (!placing->arrival)
    placing->arrival = platoon->arrival;
  if (platoon->arrival && placing->arrival != platoon->arrival)
    add_finding (self, (OrbatFinding){ ORBAT_FINDING_APART, placing->platoon, .placing = placing });
  if (platoon->arrival && placing->unit->quality == ORBAT_INEXPERIENCED)
    add_finding (self, (OrbatFinding){ ORBAT_FINDING_UNTRAINED, .placing = placing });
  if (platoon->arrival && placing->unit->quality == ORBAT_REGULAR &&
      orbat_profile_get_price (placing->unit->profile, placing->unit->rank, ORBAT_VETERAN) !=
        ORBAT_NO_PRICE)
    add_finding (self, (OrbatFinding){ ORBAT_FINDING_NOT_VETERAN, .placing = placing });
  if (self->date < placing->slot->from)
    add_finding (
      self, (OrbatFinding){ ORBAT_FINDING_TOO_EARLY, .placing = placing, .slot = placing->slot });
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
        suits_platoon (self, placing, OPENING (i)->platoon) &&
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
      add_finding (self, (OrbatFinding){ ORBAT_FINDING_MISSING, OPENING (i)->platoon,
                                         OPENING (i)->slot, .count = missing });
  }
  for (guint unit = 0; unit < self->n; unit++)
    if (needs_a_slot (PLACING (unit)))
      judge_placing (self, unit);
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
  Sorter sorter = { self,
                    set,
                    force->nation,
                    year ? year * 100 + campaign->settings[ORBAT_SETTING_MONTH] : G_MAXINT,
                    openings,
                    party->muster->len,
                    campaign->settings[ORBAT_SETTING_EDITION] };

  self->glider_seats = campaign->settings[ORBAT_SETTING_GLIDER_SEATS];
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
  orbat_sorter_check_arrivals (&sorter);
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

const OrbatPlacing *
orbat_line_up_find_unit (const OrbatLineUp *self, int unit)
{
  for (guint i = 0; i < self->placings->len; i++)
    if (orbat_line_up_get (self, i)->muster->unit == unit)
      return orbat_line_up_get (self, i);
  return NULL;
}

const OrbatPlacing *
orbat_line_up_find_craft (const OrbatLineUp *self, int number)
{
  for (guint i = 0; i < self->placings->len; i++)
    if (orbat_line_up_get (self, i)->craft && orbat_line_up_get (self, i)->carrier == number)
      return orbat_line_up_get (self, i);
  return NULL;
}

int
orbat_line_up_count_gliders (const OrbatLineUp *self)
{
  int gliders = 0;

  for (guint i = 0; i < self->placings->len; i++)
    if (orbat_line_up_get (self, i)->arrival == ORBAT_ARRIVAL_GLIDER)
      gliders = MAX (gliders, orbat_line_up_get (self, i)->carrier);
  return gliders;
}

const OrbatPlacing *
orbat_line_up_get (const OrbatLineUp *self, guint index)
{
  return &g_array_index (self->placings, OrbatPlacing, index);
}

/* A drop or a landing is for one game, so only a muster on the ground sets a habit. */
const char *
orbat_force_get_usual_platoons (const OrbatForce *force, const OrbatCampaign *campaign,
                                const OrbatSelectorSet *set)
{
  for (guint i = campaign->battles->len; i-- > 0;) {
    const OrbatParty *party = orbat_battle_find_party (campaign->battles->pdata[i], force->id);
    g_auto (GStrv) ids =
      party && party->muster->len ? g_strsplit (party->platoons, "\n", ORBAT_MAX_PLATOONS) : NULL;
    gboolean usual = ids != NULL;

    for (GStrv id = ids; usual && *id; id++) {
      const OrbatSelector *selector = orbat_selector_set_find (set, *id);

      usual = selector && !selector->arrival &&
              selector->editions & (1U << campaign->settings[ORBAT_SETTING_EDITION]);
    }
    if (usual)
      return party->platoons;
  }
  return "";
}
