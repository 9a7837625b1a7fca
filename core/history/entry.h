/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/actions/apply.h"

typedef enum {
  ORBAT_ENTRY_ORDINARY,
  ORBAT_ENTRY_INSERT, /* An ordinary action, put in before its target. */
  ORBAT_ENTRY_VOID,
  ORBAT_ENTRY_AMEND,
  ORBAT_ENTRY_UNDO, /* The target of these two is a step. */
  ORBAT_ENTRY_REDO,
  ORBAT_ENTRY_ATTEMPT, /* A refused insert, kept for its dice. It never counts. */
} OrbatEntryKind;

typedef enum {
  ORBAT_STATUS_COUNTS,
  ORBAT_STATUS_UNDONE,
  ORBAT_STATUS_VOIDED,
} OrbatEntryStatus;

/* One line of the journal. */
typedef struct {
  int number; /* From 1, with no gaps. */
  int step;   /* The number of its step's first entry. */
  OrbatEntryKind kind;
  int target;
  int version;  /* Of the rules that it, and any amendment of it, is replayed under. */
  char *time;   /* ISO 8601, UTC. */
  char *text;   /* The action as stored, without its dice. */
  GArray *dice; /* OrbatDie: every die that belongs to it. */

  /* Found by folding the journal. */
  OrbatEntryStatus status;
  int voided_by;  /* An entry, or 0. */
  int amended_by; /* The latest amendment that counts, or 0. */

  /* Kept by the journal and the store. */
  JsonObject *action;
  OrbatMemo memo;
  guint64 digest;
} OrbatEntry;

OrbatEntry *orbat_entry_new (void);
OrbatEntry *orbat_entry_ref (const OrbatEntry *self);
void orbat_entry_unref (OrbatEntry *self);

/* The entry's action without its dice, parsed on first use. */
JsonObject *orbat_entry_get_action (OrbatEntry *self, GError **error);

/* Whether void and amend may aim at it, and insert go before it. */
gboolean orbat_entry_can_be_corrected (const OrbatEntry *self);

const char *orbat_entry_kind_to_id (OrbatEntryKind kind);
gboolean orbat_entry_kind_from_id (const char *id, OrbatEntryKind *kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatEntry, orbat_entry_unref)
