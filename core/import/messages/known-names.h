/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Finds known names in a typed line. A name may hold commas, colons or anything else, so the line
 * is never cut up first: each name is tried against it. Letter case and accents do not matter. */

typedef struct {
  const char *text;
  gconstpointer data;
  int number;
} OrbatName;

/* A list of OrbatName. Each is borrowed, and also goes by its translation. */
GArray *orbat_known_names_new (void);
void orbat_known_names_add (GArray *names, const char *text, gconstpointer data, int number);

/* The longest name that *@text starts with, after any words such as "for". It must be followed by
 * the end, punctuation, a word such as "with", or a count such as "x2". *@text is moved past it.
 * Gives NULL if there is none, or if two fit equally well. */
const OrbatName *orbat_known_names_take (GArray *names, const char **text);

/* What stands at the start of @text where a name was looked for: its words up to the first comma or
 * colon. @near_miss gets the name that it was probably meant for, or NULL. */
char *orbat_known_names_dup_miss (GArray *names, const char *text, const char **near_miss);

/* Whether the text from @start to @end has punctuation that parts one item from the next. */
gboolean orbat_text_separates (const char *start, const char *end);
