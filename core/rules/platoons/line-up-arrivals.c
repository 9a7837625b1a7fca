/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/platoons/line-up-private.h"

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
  add_finding (self, (OrbatFinding){ ORBAT_FINDING_OVERLOADED, .carrier = carrier, .count = number,
                                     .text = name });
}

/* A club's own number of seats takes the place of every load of men. */
static void
check_glider (Sorter *self, const OrbatCarrier *glider, int number)
{
  gboolean only_men = TRUE;
  int men = 0;

  for (guint i = 0; i < self->n; i++) {
    if (is_aboard (PLACING (i), glider, number)) {
      OrbatKind kind = PLACING (i)->unit->profile->kind;

      only_men &= kind != ORBAT_KIND_ARTILLERY && !orbat_kind_is_vehicle (kind);
      men += PLACING (i)->unit->men;
    }
  }
  if (!self->line_up->glider_seats || !only_men)
    check_load (self, glider, number, NULL);
  else if (men > self->line_up->glider_seats)
    add_finding (self,
                 (OrbatFinding){ ORBAT_FINDING_OVERLOADED, .carrier = glider, .count = number });
}

/* The force's own come first, the oldest first, so that the muster's order does not matter. */
static OrbatPlacing *
find_unnumbered_craft (Sorter *self)
{
  OrbatPlacing *first = NULL;

  for (guint i = 0; i < self->n; i++) {
    OrbatPlacing *placing = PLACING (i);
    int id = placing->muster->unit;

    if (placing->craft && !placing->carrier &&
        (!first || (id && (!first->muster->unit || id < first->muster->unit))))
      first = placing;
  }
  return first;
}

static void
number_craft (Sorter *self)
{
  OrbatPlacing *craft;
  int number = 1;

  for (guint i = 0; i < self->n; i++)
    if (PLACING (i)->craft &&
        orbat_line_up_find_craft (self->line_up, PLACING (i)->carrier) != PLACING (i))
      PLACING (i)->carrier = 0;

  while ((craft = find_unnumbered_craft (self))) {
    while (orbat_line_up_find_craft (self->line_up, number))
      number++;
    craft->carrier = number;
  }
}

/* Whether its nation has a platoon that arrives as it is marked to, with a slot for it. */
static gboolean
could_join_platoon (Sorter *self, const OrbatPlacing *placing)
{
  g_autoptr (GPtrArray) selectors =
    orbat_selector_set_list (self->set, self->edition, self->nation);

  for (guint i = 0; i < selectors->len; i++) {
    const OrbatSelector *selector = selectors->pdata[i];

    for (guint j = 0; selector->arrival == placing->arrival && j < selector->slots->len; j++)
      if (orbat_unit_has_any_role (placing->unit, self->nation,
                                   ((const OrbatSlot *) selector->slots->pdata[j])->roles))
        return TRUE;
  }
  return FALSE;
}

static void
check_arrival (Sorter *self, OrbatPlacing *placing)
{
  gboolean with_platoon = placing->muster->free
                            ? some_platoon_arrives (self, placing->arrival)
                            : get_platoon_arrival (self, placing->platoon) != ORBAT_ARRIVAL_GROUND;

  if (placing->arrival == ORBAT_ARRIVAL_CRAFT && !placing->carrier)
    placing->carrier = 1;
  if (placing->arrival == ORBAT_ARRIVAL_CRAFT &&
      !orbat_line_up_find_craft (self->line_up, placing->carrier))
    add_finding (self, (OrbatFinding){ ORBAT_FINDING_NO_CRAFT, .placing = placing });
  if (placing->arrival && !with_platoon && !may_arrive_alone (self, placing))
    add_finding (self,
                 (OrbatFinding){ could_join_platoon (self, placing) ? ORBAT_FINDING_NEEDS_PLATOON
                                                                    : ORBAT_FINDING_CANNOT_ARRIVE,
                                 .placing = placing });
}

void
orbat_sorter_check_arrivals (Sorter *self)
{
  int gliders = orbat_line_up_count_gliders (self->line_up);

  number_craft (self);
  for (guint i = 0; i < self->n; i++)
    if (PLACING (i)->unit && !PLACING (i)->craft)
      check_arrival (self, PLACING (i));

  for (guint i = 0; i < self->n; i++)
    if (PLACING (i)->craft)
      check_load (self, PLACING (i)->craft, PLACING (i)->carrier, PLACING (i)->unit->name);

  /* A unit that names no glider has one to itself. */
  for (guint i = 0; i < self->set->carriers->len; i++) {
    const OrbatCarrier *carrier = self->set->carriers->pdata[i];

    for (int number = 1; carrier->arrival == ORBAT_ARRIVAL_GLIDER && number <= gliders; number++)
      check_glider (self, carrier, number);
  }
}
