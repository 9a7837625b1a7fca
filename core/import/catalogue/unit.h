/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/catalogue/facts.h"
#include "core/import/catalogue/notes.h"

/* A unit at one quality and its least size. */
typedef struct {
  CatBuild *build; /* NULL if the quality is not on offer. */
  double price;
  int men;             /* Those that are entries of their own. */
  const CatEntry *man; /* What adds one plain man, or NULL. */
  CatBuild *with_man;
  double man_price;
  int extra_men;
} CatOffer;

/* A top-level entry, or one of its variants, on its way to becoming a profile. */
typedef struct {
  const CatEntry *entry;
  CatOffer offers[ORBAT_N_QUALITIES];
  const CatOffer *usual; /* Regular, where there is that. */
  CatFacts *facts;       /* Of the usual offer. */
  OrbatKind kind;
  int men;
  int max_men;
  const OrbatWeapon *sidearm; /* What each man carries, or NULL. */
} CatUnit;

/* Where the units of one top-level entry go. */
typedef struct {
  CatAccount account;
  const char *categories; /* The names of all that it is listed under. */
  GPtrArray *profiles;
} CatReader;

/* Appends @entry's JSON to the profiles, with the root's name as "family"; or says why it cannot.
 */
void cat_read_unit (const CatReader *reader, const CatBuild *build, const CatEntry *entry);

/* Adds the unit's options to @profile, and returns how many weapons they can add. */
int cat_read_options (const CatUnit *unit, JsonObject *profile);

/* Whether @points is a whole number, within what a price may be. */
gboolean cat_is_price (double points);
