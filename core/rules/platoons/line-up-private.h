/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/platoons/line-up.h"

/* What sorting a muster into platoons and checking its arrivals share. */

#define PLACING(i) (&g_array_index (self->line_up->placings, OrbatPlacing, i))

typedef struct {
  OrbatLineUp *line_up;
  const OrbatSelectorSet *set;
  const char *nation;
  int date;
  GArray *openings;
  guint n; /* Placings. */
  int edition;
  int *opening;   /* Where each placing is, or -1. */
  gboolean *fits; /* For each opening, for each placing. */
} Sorter;

static inline void
add_finding (Sorter *self, OrbatFinding finding)
{
  g_array_append_val (self->line_up->findings, finding);
}

static inline OrbatArrival
get_platoon_arrival (Sorter *self, int platoon)
{
  return platoon < 0 ? ORBAT_ARRIVAL_GROUND
                     : ((const OrbatSelector *) self->line_up->platoons->pdata[platoon])->arrival;
}

static inline gboolean
some_platoon_arrives (Sorter *self, OrbatArrival arrival)
{
  for (guint i = 0; i < self->line_up->platoons->len; i++)
    if (get_platoon_arrival (self, (int) i) == arrival)
      return TRUE;
  return FALSE;
}

static inline gboolean
may_arrive_alone (Sorter *self, const OrbatPlacing *placing)
{
  GPtrArray *roles = self->set->may_arrive[placing->arrival];

  return !roles->len || orbat_unit_has_any_role (placing->unit, self->nation, roles);
}

void orbat_sorter_check_arrivals (Sorter *self);
