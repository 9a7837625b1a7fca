/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/catalogue/catalogue.h"
#include "core/import/catalogue/facts.h"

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

/* Appends to @profiles the JSON of each unit that @tree offers, with the root's name as "family".
 */
void cat_read_units (CatTree *tree, const char *categories, GPtrArray *profiles,
                     OrbatCatalogue *result);

/* Adds the unit's options to @profile, and returns how many weapons they can add. */
int cat_read_options (const CatUnit *unit, JsonObject *profile);

/* Appends "@name: reason" to @notes, which are a result's skipped entries or its warnings. */
void cat_note (GPtrArray *notes, const char *name, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Whether @points is a whole number, within what a price may be. */
gboolean cat_is_price (double points);
