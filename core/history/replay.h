/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/history/journal.h"

/* Playing the entries that count into a fresh campaign. */

/* A dice source that looks in a bag first. */
typedef struct {
  OrbatDice source;
  GArray *bag;
  OrbatDice *fallback;
} OrbatKeptDice;

void orbat_kept_dice_init (OrbatKeptDice *self, GArray *bag, OrbatDice *fallback);

/* Applies the entry's standing action with its dice. Any that it lacks come from @context, and are
 * added to the entry. */
OrbatOutcome *orbat_replay_entry (OrbatJournal *journal, OrbatEntry *entry,
                                  const OrbatCampaign *campaign, const OrbatContext *context,
                                  GError **error);

/* The campaign as it stood just before @entry took effect; with NULL, at the end. */
OrbatCampaign *orbat_replay_until (OrbatJournal *journal, const OrbatEntry *entry,
                                   const OrbatLibrary *library, GError **error);

OrbatCampaign *orbat_replay_week (OrbatJournal *journal, int week, const OrbatLibrary *library,
                                  GError **error); /* As it ended. */

/* Plays on from @start, the campaign before @first (NULL: the end); with no @start, from the
 * beginning. The result has, as `revised`, the entries that now read differently and, as `breaks`,
 * those that no longer hold, which are passed over. */
OrbatChange *orbat_replay (OrbatJournal *journal, const OrbatCampaign *start,
                           const OrbatEntry *first, const OrbatContext *context, GError **error);

/* Fails if @replay met an entry that does not hold, or a die that is missing. */
gboolean orbat_replay_check_whole (const OrbatChange *replay, GError **error);

/* Whether a refusal might not have come had undecided dice fallen another way. */
gboolean orbat_refusal_hangs_on_dice (const GError *error);
