/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/catalogue/build.h"

/* An entry's values once its modifiers have run, as far as their conditions hold in @build. */

gboolean cat_is_hidden (const CatBuild *build, const CatEntry *entry);
double cat_get_cost (const CatBuild *build, const CatEntry *entry);

/* 0 or G_MAXINT if there is none. */
int cat_get_limit (const CatBuild *build, const CatEntry *entry, gboolean is_max);

/* @text, which is the @field of a rule or profile of @entry, after @modifiers. */
char *cat_modify_text (const CatBuild *build, const CatEntry *entry, GPtrArray *modifiers,
                       const char *field, const char *text);
