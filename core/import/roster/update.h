/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/roster/roster.h"

/* A roster that is sent again brings only the units that its force does not have yet. Where
 * requisitions are off it is the force's new list, so it also refits those that differ and removes
 * those that it lacks. */

typedef struct {
  int n_known;   /* Units of the roster that the force has. */
  int n_new;     /* The rest. */
  int n_changed; /* To refit or remove. With neither these nor new ones, there is nothing to do. */
  GPtrArray *remarks; /* Translated sentences: what differs, and what the roster lacks. */
} OrbatRosterUpdate;

/* Sets `known` on each unit that @force has, and leaves it out unless it is to be refitted;
 * orbat_roster_to_actions() then adds the rest. Units are matched by name, and then by type, the
 * most alike first. For a spreadsheet of several forces, choose the force's rows first. */
OrbatRosterUpdate *orbat_roster_leave_out_known (OrbatRoster *self, const OrbatCampaign *campaign,
                                                 const OrbatForce *force);
void orbat_roster_update_free (OrbatRosterUpdate *self);

/* Undoes that. */
void orbat_roster_take_back_known (OrbatRoster *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatRosterUpdate, orbat_roster_update_free)
