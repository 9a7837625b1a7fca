/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/lists/army-list.h"
#include "core/rules/actions/apply.h"

/* The army lists that Orbat knows: those built in, and the organiser's own, which are files in the
 * user's data folder. An own list stands in for a built-in one that has its id.
 *
 * Only the main thread may call these; a replay needs none of them. What they lend is valid until
 * the next refresh, save or removal. Take a reference to keep it longer. */

#define ORBAT_DEFAULT_LIST "generic-2e"
#define ORBAT_CRAFT_LIST "landing-craft" /* Every force may buy from it, besides its own. */

GPtrArray *orbat_library_get_lists (void); /* OrbatArmyList, borrowed. */
const OrbatArmyList *orbat_library_find_list (const char *id_or_name);

/* The list for a @nation that has chosen none, in the campaign's edition. Never NULL. */
const OrbatArmyList *orbat_library_get_usual_list (const OrbatCampaign *campaign,
                                                   const char *nation);

/* The list that @force has chosen, if this computer has it, or else its usual one. Never NULL. */
const OrbatArmyList *orbat_library_get_force_list (const OrbatCampaign *campaign,
                                                   const OrbatForce *force);

/* Whether @list suits @nation, and is of a period that the campaign plays. */
gboolean orbat_library_offers_list (const OrbatCampaign *campaign, const OrbatArmyList *list,
                                    const char *nation);

/* A new array that holds each OrbatArmyList whose units @force may field, its own first. */
GPtrArray *orbat_library_list_for_force (const OrbatCampaign *campaign, const OrbatForce *force);

/* What @force may buy, as OrbatProfile: each entry of its own list, then any other type of unit
 * that it has had, and landing craft where they are played. */
GPtrArray *orbat_library_list_profiles (const OrbatCampaign *campaign, const OrbatForce *force);

/* The OrbatProfile of each unit that @force has had, and then of those that other forces of its
 * nation have. They are borrowed. */
GPtrArray *orbat_library_list_used (const OrbatCampaign *campaign, const OrbatForce *force);

gboolean orbat_library_is_built_in (const char *id);
gboolean orbat_library_is_own (const char *id);

/* Takes in whatever has changed in the folder. */
void orbat_library_refresh (void);

/* A sentence for each file in the folder that could not be read. */
GStrv orbat_library_dup_problems (void);

/* An empty list with the default chart, and an id that no other has. It is not saved yet. */
OrbatArmyList *orbat_library_start_list (const char *name, GError **error);

/* Makes @list the organiser's own list of its id. */
gboolean orbat_library_save (const OrbatArmyList *list, GError **error);

/* Deletes an own list, which brings back any built-in one that it stood in for. */
gboolean orbat_library_remove (const char *id, GError **error);

/* The readers that orbat_apply() calls. */
const OrbatLibrary *orbat_library_get (void);
