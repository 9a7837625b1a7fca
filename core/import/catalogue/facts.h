/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/catalogue/build.h"
#include "core/rules/model/profile.h"

/* What the profiles and rules of a build's entries say. */
typedef struct {
  GPtrArray *weapons; /* OrbatWeapon, each with how many the unit has. */
  GPtrArray *rules;   /* Names. */
  int damage;         /* 0 if it has no vehicle's profile. */
  int seats;
  int crew;    /* The men that a rule or a profile states, or 0. */
  char *title; /* The name on the unit's own profile, or NULL. */
} CatFacts;

CatFacts *cat_facts_new (const CatBuild *build);
void cat_facts_free (CatFacts *self);
OrbatWeapon *cat_facts_find_weapon (const CatFacts *self, const char *name);

/* The first weapon, other than @usual, of which @more has more than @fewer; or NULL. */
const OrbatWeapon *cat_facts_find_surplus (const CatFacts *more, const CatFacts *fewer,
                                           const OrbatWeapon *usual);

/* Whether a man carries @weapon as well as his own, not in its place. */
gboolean cat_is_carried_besides (const OrbatWeapon *weapon);

/* The weapon that @text names first, out of all in the book; or NULL. */
OrbatWeapon *cat_weapon_new_for_text (const CatBuild *build, const char *text);
JsonObject *cat_weapon_to_json (const OrbatWeapon *self, int count);

/* @categories has the names of all that the unit is listed under. */
OrbatKind cat_facts_get_kind (const CatFacts *self, const char *name, const char *categories,
                              int men);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CatFacts, cat_facts_free)
