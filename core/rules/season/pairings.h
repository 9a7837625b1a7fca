/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/action.h"
#include "core/rules/season/meetings.h"

typedef struct {
  int first;  /* The force that stands higher, or in a round robin that joined first. */
  int second; /* 0: a bye. */
  const OrbatRegion *region; /* Borrowed from the campaign, or NULL. */
  int attacker;              /* 1 for the first, 2 for the second, or 0. */
} OrbatPair;

/* The forces that still need a game this week, in the order of the standings. Borrowed. */
GPtrArray *orbat_campaign_list_unpaired (const OrbatCampaign *self);

/* How often two forces have met, or are planned to. */
int orbat_campaign_count_meetings (const OrbatCampaign *self, int first, int second);

/* The best OrbatPair list for those forces, from the top of the standings, with any bye last.
 * Two whose game was postponed this week get that game back. On a map, declared attacks come next.
 * For the rest, in order of weight:
 * nobody has a second bye before everybody has had one; no player meets himself; pairs go across
 * alliances; fewest rematches; the bye goes low; a border to fight over; nearest in the standings.
 *
 * A round robin has its fixtures in place of the alliances and the standings. There a second bye is
 * better than a rematch, and a force that has games to make up gets a bye last. */
GArray *orbat_campaign_propose_pairings (const OrbatCampaign *self);

/* The same for only @forces, which are in the order of the standings. The regions of @chosen, a
 * list of other games or NULL, are not free. */
GArray *orbat_campaign_pair_forces (const OrbatCampaign *self, GPtrArray *forces, GArray *chosen);

/* The same after the games that @self holds, which may include some still to be planned. */
GArray *orbat_meetings_pair (const OrbatMeetings *self, GPtrArray *forces);

/* The postponed game between just these two, or NULL. In a round robin, one from an earlier week is
 * a fixture of its own, and so is not given. */
const OrbatBattle *orbat_campaign_find_postponed (const OrbatCampaign *self, OrbatPair pair);
