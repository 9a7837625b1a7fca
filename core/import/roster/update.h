/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/roster/roster.h"

/* A roster that is sent again brings only the units that its force does not have yet. */

typedef struct {
  int n_known;        /* Units of the roster that the force has. */
  int n_new;          /* The rest. With none, there is nothing to import. */
  GPtrArray *remarks; /* Translated sentences: what differs, and what the roster lacks. */
} OrbatRosterUpdate;

/* Leaves out each unit that @force has, and sets its `known`; orbat_roster_to_actions() then adds
 * the rest. Units are matched by name, and then by type, the most alike first. For a spreadsheet
 * of several forces, choose the force's rows first. */
OrbatRosterUpdate *orbat_roster_leave_out_known (OrbatRoster *self, const OrbatForce *force);
void orbat_roster_update_free (OrbatRosterUpdate *self);

/* Undoes that. */
void orbat_roster_take_back_known (OrbatRoster *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatRosterUpdate, orbat_roster_update_free)
