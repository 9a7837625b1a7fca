/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/profile.h"

/* What a catalogue's names say. Letter case never matters. */

/* Where @text has one of @words, which are parted by "|", as a whole word or phrase; or NULL. A
 * word that ends in "*" may run on. */
const char *cat_find_word (const char *text, const char *words);

/* The number that stands just before one of @words, as in "4 men" or "3-man"; or 0. */
int cat_number_before (const char *text, const char *words);

/* The first number in @text, or 0. */
int cat_first_number (const char *text);

/* How many weapons a name such as "4 light autocannons", "MMG x2" or "Twin HMG" stands for. */
int cat_count_weapons (const char *name);

/* The one quality that @text names, or -1 if it names none or several. */
int cat_find_quality (const char *text);

/* @text with single spaces, cut to the length of a name. */
char *cat_tidy (const char *text);

/* An id for an army list or an option. */
char *cat_slug (const char *text);
