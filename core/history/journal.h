/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/history/change.h"

/* The journal in memory. Entries and dice are only ever added; what is not yet saved can be
 * dropped again. */

typedef struct {
  int entry;
  guint index; /* Into the entry's dice. */
} OrbatUnsavedDie;

typedef struct {
  char *campaign_id;  /* A UUID, which the store sets. */
  GPtrArray *entries; /* OrbatEntry */
  guint n_saved;
  GArray *unsaved_dice; /* OrbatUnsavedDie */
  GArray *old_digests;  /* Of the entries revised since the last save. */
  GArray *done;         /* int: the steps that undo would take back, the latest last. */
  GArray *undone;       /* int: those that redo would bring back. */
} OrbatJournal;

OrbatJournal *orbat_journal_new (void);
void orbat_journal_free (OrbatJournal *self);

OrbatEntry *orbat_journal_get (const OrbatJournal *self, int number); /* Or NULL. */

/* A new entry in @step, or in a step of its own if that is 0. Fold the journal afterwards. */
OrbatEntry *orbat_journal_append (OrbatJournal *self, OrbatEntryKind kind, int step, int target,
                                  JsonObject *action);
void orbat_journal_add_die (OrbatJournal *self, OrbatEntry *entry, const OrbatDie *die);

/* Makes the end of @replay the outcome of @change, and notes the entries that now read
 * differently, so that a later replay in the same step compares with those. */
void orbat_journal_adopt (OrbatJournal *self, OrbatChange *change, const OrbatChange *replay);

void orbat_journal_mark_saved (OrbatJournal *self);
void orbat_journal_drop_unsaved (OrbatJournal *self, gboolean keep_dice_of_saved_entries);

/* Works out every entry's status. It fails if the entries contradict each other. */
gboolean orbat_journal_fold (OrbatJournal *self, GError **error);

/* The same for a new @step of ordinary entries, which changes no other entry's status. */
gboolean orbat_journal_fold_step (OrbatJournal *self, int step, GError **error);

/* The entries that count, in the order that they take effect. Borrowed. */
GPtrArray *orbat_journal_list_counting (const OrbatJournal *self);

/* The action that stands for an ordinary or inserted entry: its latest amendment's, or its own. */
JsonObject *orbat_journal_get_standing_action (const OrbatJournal *self, OrbatEntry *entry,
                                               GError **error);

/* The dice that go with it: those typed in amendments, the latest first, then the entry's own. */
GArray *orbat_journal_dup_standing_dice (const OrbatJournal *self, const OrbatEntry *entry);

/* The dice that refused inserts have left for the next try @before that entry. */
GArray *orbat_journal_dup_attempted_dice (const OrbatJournal *self, int before);

int orbat_journal_get_undo_step (const OrbatJournal *self);
int orbat_journal_get_redo_step (const OrbatJournal *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatJournal, orbat_journal_free)
