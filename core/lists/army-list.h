/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/profile.h"

typedef struct {
  char *id;
  char *name;
  char *nation;       /* Empty for a generic list. */
  GPtrArray *entries; /* OrbatProfile, each complete with its weapons' figures. */
  GPtrArray *weapons; /* OrbatWeapon: the list's whole chart, for custom units. */
} OrbatArmyList;

OrbatArmyList *orbat_army_list_new (const char *id, const char *name, const char *nation);

/* An error names its line. */
OrbatArmyList *orbat_army_list_read (GBytes *xml, GError **error);
OrbatArmyList *orbat_army_list_ref (const OrbatArmyList *self);
void orbat_army_list_unref (OrbatArmyList *self);

const OrbatProfile *orbat_army_list_find (const OrbatArmyList *self, const char *type);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatArmyList, orbat_army_list_unref)
