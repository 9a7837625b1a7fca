/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/lists/army-list.h"
#include "ui/common/session.h"

/* A searchable list of what a force can buy: an army list's entries, the custom units already in
 * the campaign, and a row for typing a new one.
 *
 * Signals:
 *   "picked" ()      the selection changed
 *   "confirmed" ()   the selection was clicked, or Enter pressed */

#define ORBAT_TYPE_CATALOGUE (orbat_catalogue_get_type ())
G_DECLARE_FINAL_TYPE (OrbatCatalogue, orbat_catalogue, ORBAT, CATALOGUE, GtkBox)

void orbat_catalogue_set_up (OrbatCatalogue *self, OrbatSession *session, int force);

/* Clears the search and the selection, and takes in any new custom unit. */
void orbat_catalogue_restart (OrbatCatalogue *self);

/* Takes in a change to the list, and selects the entry called @type. */
void orbat_catalogue_reload (OrbatCatalogue *self, const char *type);

/* The list that has @profile; NULL for one that is only used in the campaign. */
const OrbatArmyList *orbat_catalogue_find_source (OrbatCatalogue *self,
                                                  const OrbatProfile *profile);

const OrbatArmyList *orbat_catalogue_get_list (OrbatCatalogue *self);
const char *orbat_catalogue_get_search (OrbatCatalogue *self);
gboolean orbat_catalogue_wants_custom (OrbatCatalogue *self);
const OrbatProfile *orbat_catalogue_get_profile (OrbatCatalogue *self); /* Or NULL. */
