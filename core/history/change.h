/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/history/entry.h"

/* What one entry did. */
typedef struct {
  int entry;
  GPtrArray *effects; /* OrbatEffect */
} OrbatAccount;

/* A later entry that a correction breaks. */
typedef struct {
  int entry;
  char *reason;
  gboolean undecided; /* In a preview: dice that are not rolled yet might let it hold. */
} OrbatBreak;

/* What one step did, or in a preview would do. */
typedef struct {
  OrbatCampaign *before;
  OrbatCampaign *after;
  GPtrArray *accounts;     /* OrbatAccount: one for each new entry. */
  GPtrArray *revised;      /* OrbatAccount: older entries that now read differently. */
  GPtrArray *breaks;       /* OrbatBreak */
  GPtrArray *effects;      /* OrbatEffect, borrowed: those of the new entries, end to end. */
  GHashTable *passed_over; /* In a set of orders: why, by the index of each action that was. */
  gboolean undecided;
} OrbatChange;

OrbatChange *orbat_change_new (const OrbatCampaign *before);
void orbat_change_free (OrbatChange *self);

OrbatAccount *orbat_account_new (int entry, GPtrArray *effects);
GPtrArray *orbat_account_list_new (void);
void orbat_change_add_break (OrbatChange *self, int entry, const char *reason, gboolean undecided);
void orbat_change_add_account (OrbatChange *self, OrbatEntry *entry, GPtrArray *effects);

/* Makes @campaign the outcome, without letting the counter of ids go back. */
void orbat_change_move_to (OrbatChange *self, const OrbatCampaign *campaign);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatChange, orbat_change_free)
