/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/catalogue/entry.h"

/* A unit as a list builder would hold it: some entries picked, and the rest at their defaults. */
typedef struct {
  CatTree *tree;
  int *picked;           /* By entry: the least that was asked for. */
  int *counts;           /* By entry, for each one of its owner. Groups have none. */
  const CatEntry *guess; /* A choice that costs points, made for want of a default; or NULL. */
} CatBuild;

CatBuild *cat_build_new (CatTree *tree);

/* A copy of @self with at least @count of @entry. */
CatBuild *cat_build_with (const CatBuild *self, const CatEntry *entry, int count);
void cat_build_free (CatBuild *self);

/* How many of @entry the whole unit has; for a group, how many of its owner. */
double cat_build_get_total (const CatBuild *self, const CatEntry *entry);
double cat_build_get_price (const CatBuild *self);

/* The price that a catalogue has put on groups, where list builders ignore it. */
double cat_build_get_group_price (const CatBuild *self);

/* The men that are entries of their own within @unit. */
int cat_build_count_men (const CatBuild *self, const CatEntry *unit);

/* How many more of @entry its own limit and its groups' allow; G_MAXINT if there is no limit. */
int cat_build_get_room (const CatBuild *self, const CatEntry *entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CatBuild, cat_build_free)
