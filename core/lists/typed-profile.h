/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/lists/army-list.h"

/* A unit's profile as someone types it, in their own language. */
typedef struct {
  const OrbatArmyList *list; /* Lends its weapons' figures and its officers' ranks. Or NULL. */
  const OrbatProfile
    *original; /* What it is an edit of, which gives all that is not here. Or NULL. */
  const char *type;
  OrbatKind kind;
  int price[ORBAT_N_QUALITIES];
  int man_price[ORBAT_N_QUALITIES];
  int men, max_men, damage;
  const char *weapons; /* Parted by commas; NULL keeps the original's. */
  const char *rules;   /* Likewise. */
  GPtrArray *traits;
} OrbatTypedProfile;

/* An error says what is still missing. */
OrbatProfile *orbat_typed_profile_read (const OrbatTypedProfile *self, GError **error);
