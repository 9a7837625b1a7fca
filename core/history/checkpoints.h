/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/history/entry.h"

/* Campaigns that replays have passed through, so that the next need not start from the beginning.
 * Each is known by its lineage: a digest of the entries that gave it, as they were amended. */

typedef struct OrbatCheckpoints OrbatCheckpoints;

OrbatCheckpoints *orbat_checkpoints_new (void);
void orbat_checkpoints_free (OrbatCheckpoints *self);

guint64 orbat_lineage_extend (guint64 lineage, const OrbatEntry *entry);

/* The guint64 lineage of the first 0, 1, 2... of @entries, up to all of them. */
GArray *orbat_lineages_list (GPtrArray *entries);

/* Keeps @campaign, which @length of @total entries gave, if it is worth keeping: more of them are
 * towards the end, where most corrections fall. */
void orbat_checkpoints_offer (OrbatCheckpoints *self, guint length, guint total, guint64 lineage,
                              const OrbatCampaign *campaign, gboolean tentative);

/* The furthest along @lineages that is no longer than @length, which it then sets; or NULL. */
const OrbatCampaign *orbat_checkpoints_find (OrbatCheckpoints *self, GArray *lineages,
                                             guint *length);

/* A tentative one rests on entries or dice that are not yet saved, and shares their fate. */
void orbat_checkpoints_settle (OrbatCheckpoints *self, gboolean saved);
