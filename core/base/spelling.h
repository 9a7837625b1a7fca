/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Comparing what people type with what they mean. All text is valid UTF-8. */

typedef struct {
  char *text;        /* In lower case, without accents. */
  const char *start; /* Where it lies in the text that it came from. */
  const char *end;
} OrbatWord;

/* The runs of letters and digits in @text, as OrbatWord. “×” counts as the letter x. */
GArray *orbat_split_words (const char *text);

/* Those words with a space between each two, so that letter case, accents and punctuation make no
 * difference. */
char *orbat_fold_words (const char *text);

/* Of @names, the one that @typed is most likely a slip or short for; or NULL if none is near. */
const char *orbat_find_near_miss (GPtrArray *names, const char *typed);
