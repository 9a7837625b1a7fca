/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/season/pairings.h"

/* How a map shapes a week's pairings. docs/map.md has the rules. */

/* The region that @force has declared an attack on, or NULL. */
const OrbatRegion *orbat_campaign_get_target (const OrbatCampaign *self, const OrbatForce *force);

/* Appends a pair for each attack that can be granted, from the foot of the standings up, and takes
 * its forces out of @waiting. @pairs and @chosen, which may be NULL, hold the games made so far. */
void orbat_attacks_grant (const OrbatMeetings *meetings, GPtrArray *waiting, GArray *pairs,
                          GArray *chosen);

/* Gives a region and an attacker to each game of @pairs that has none, where there is one that its
 * forces can fight for. No two games share a region unless they must. */
void orbat_attacks_propose_regions (const OrbatCampaign *campaign, GArray *pairs, GArray *chosen);

/* Whether each two of @forces have ground to fight for that is in reach: a flag at [i * len + j].
 */
guint8 *orbat_attacks_dup_borders (const OrbatCampaign *campaign, GPtrArray *forces);

/* These numbers are kept in the journal's effects. */
typedef enum {
  ORBAT_DENIAL_NONE,
  ORBAT_DENIAL_OWN_GROUND,
  ORBAT_DENIAL_FIXTURES,
  ORBAT_DENIAL_REGION_BUSY,
  ORBAT_DENIAL_DEFENDING,
  ORBAT_DENIAL_HOLDER_AWAY,
  ORBAT_DENIAL_HOLDER_BUSY,
  ORBAT_DENIAL_OTHER_GAME,
} OrbatDenial;

/* Why @battle, which is about to join the campaign, is not the attack that @force declared. */
OrbatDenial orbat_attacks_explain (const OrbatCampaign *campaign, const OrbatForce *force,
                                   const OrbatBattle *battle);
