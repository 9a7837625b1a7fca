/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* All that pairing needs to know of the games so far. Each array goes by the forces' positions. */
typedef struct {
  const OrbatCampaign *campaign; /* Borrowed. */
  int forces;
  int *met;   /* How often each two have met, or are planned to: see ORBAT_MET(). */
  int *games; /* The opponents that each has met, counting repeats. */
  int *byes;
  int *players; /* The same number for forces that share a player, */
  int *sides;   /* or an alliance. */
} OrbatMeetings;

#define ORBAT_MET(self, first, second) ((self)->met[(first) * (self)->forces + (second)])

/* Any game that is not cancelled counts, but a no-show only in a round robin, where it uses up a
 * fixture. */
gboolean orbat_battle_is_meeting (const OrbatBattle *battle, const OrbatCampaign *campaign);

/* Counts the games of every week up to @last_week. */
OrbatMeetings *orbat_meetings_new (const OrbatCampaign *campaign, int last_week);
void orbat_meetings_free (OrbatMeetings *self);

/* Counts one more between the forces with these ids; a bye if @second is 0. */
void orbat_meetings_add (OrbatMeetings *self, int first, int second);

/* Whom each force is due to meet next in a round robin: a position, or -1 for a bye. */
int *orbat_meetings_dup_turns (const OrbatMeetings *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatMeetings, orbat_meetings_free)
