/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/profile.h"

typedef struct {
  char *id;
  char *name;
  char *nation;   /* Empty for a generic list. */
  guint editions; /* A bit for each value of the edition setting that it is the usual list for. */
  GPtrArray *entries; /* OrbatProfile, each complete with its weapons' figures. */
  GPtrArray *weapons; /* OrbatWeapon: the list's whole chart, for custom units. */
} OrbatArmyList;

/* For whoever builds a list; once it is shared, it never changes. The chart keeps the first
 * figures that it is given for a name, and takes in an appended entry's weapons. */
OrbatArmyList *orbat_army_list_new (const char *id, const char *name, const char *nation);
void orbat_army_list_chart_weapon (OrbatArmyList *self, const OrbatWeapon *weapon);
void orbat_army_list_append (OrbatArmyList *self, const OrbatProfile *profile);

/* An error names its line. */
OrbatArmyList *orbat_army_list_read (GBytes *xml, GError **error);
GBytes *orbat_army_list_write (const OrbatArmyList *self);

OrbatArmyList *orbat_army_list_ref (const OrbatArmyList *self);
void orbat_army_list_unref (OrbatArmyList *self);

gboolean orbat_army_list_suits (const OrbatArmyList *self, const char *nation);
const OrbatProfile *orbat_army_list_find (const OrbatArmyList *self, const char *type);
const OrbatWeapon *orbat_army_list_find_weapon (const OrbatArmyList *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatArmyList, orbat_army_list_unref)
