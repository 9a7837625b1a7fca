/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/settings.h"

/* The words of players' orders in every language, from data/orders/wordings.ini. That file
 * explains its keys. */

typedef enum {
  ORBAT_WORDING_PROMOTE,
  ORBAT_WORDING_RANK,
  ORBAT_WORDING_SKILL,
  ORBAT_WORDING_RECRUITS,
  ORBAT_WORDING_SUPPLY,
  ORBAT_WORDING_MEN,
  ORBAT_WORDING_REARM,
  ORBAT_WORDING_REPAIR,
  ORBAT_WORDING_ADD,
  ORBAT_WORDING_REMOVE,
  ORBAT_WORDING_RENAME,
  ORBAT_WORDING_MUSTER,
  ORBAT_WORDING_ATTACK, /* The last that is an order. Receipts depend on these numbers. */
  ORBAT_WORDING_HEADING,
  ORBAT_WORDING_WEEK,
  ORBAT_WORDING_COUNT,
  ORBAT_WORDING_END,
  ORBAT_WORDING_LEAD, /* From here on they are single words. */
  ORBAT_WORDING_LINK,
  ORBAT_WORDING_AS,
  ORBAT_WORDING_PEOPLE,
  ORBAT_WORDING_NOTHING,
  ORBAT_WORDING_NUMBERS,
  ORBAT_WORDING_TIMES,
  ORBAT_WORDING_MANNERS,
  ORBAT_N_WORDINGS
} OrbatWording;

/* One way to understand a line. */
typedef struct {
  OrbatWording wording;
  char *rest;    /* What the * stands for, as it was typed; or "". */
  int number;    /* What the # stands for, or 0. */
  gboolean sure; /* It opens with the wording, which for a heading is the language's first. */
  int weight;
} OrbatReading;

/* Each OrbatReading of @line as a wording from @first to @last, the likeliest first. */
GArray *orbat_wordings_read (const char *line, OrbatWording first, OrbatWording last);

/* Whether @line has the words of @wording, in any order: a quick way to rule most lines out. */
gboolean orbat_wordings_may_hold (const char *line, OrbatWording wording);

/* Cuts @wording, which has a #, out of @line wherever it stands, and gives its number; or 0. The
 * last is taken if there are several. */
int orbat_wordings_cut_number (char *line, OrbatWording wording);

/* Whether @word, as orbat_split_words() gives it, is one of the single words of @wording. */
gboolean orbat_wordings_has_word (OrbatWording wording, const char *word);

/* The number that @word is, as "2", "x2", "2x", "two" or "twice"; or 0. */
int orbat_wordings_read_number (const char *word);

/* How to write @wording in the user's language, with its * or # still in it. */
const char *orbat_wordings_get (OrbatWording wording, OrbatRound round);
