/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/roster/private.h"

/* The steps in reading a list that a player typed. A line is cut into terms, and its terms are
 * grouped into entries. Each entry is then found to be a unit, a part of one, a heading or a total,
 * and the totals settle whatever could be read in two ways. */

typedef enum {
  ORBAT_TERM_DICE,      /* "12 order dice" */
  ORBAT_TERM_POINTS,    /* "50 pts" */
  ORBAT_TERM_EXTRA_MEN, /* "2 extra men" */
  ORBAT_TERM_MEN,       /* "10 men" */
  ORBAT_TERM_SOME_MEN,  /* "6 riflemen", who may not be the whole unit. */
  ORBAT_TERM_QUALITY,
  ORBAT_TERM_EACH,
  ORBAT_TERM_COUNT, /* "2x", of what follows. */
  ORBAT_TERM_TIMES, /* "x2", of what went before. */
  ORBAT_TERM_WORDS,
  ORBAT_TERM_NUMBER, /* A bare number, until its neighbours have shown what it is. */
} OrbatTermType;

/* What stands between a term and the one before it. Of several marks, the last here counts. */
typedef enum {
  ORBAT_JOIN_NONE,
  ORBAT_JOIN_COMMA, /* Or a dash, a bar, a tab or a bracket. */
  ORBAT_JOIN_COLON,
  ORBAT_JOIN_WITH,
  ORBAT_JOIN_AND,
  ORBAT_JOIN_PLUS,
  ORBAT_JOIN_AT,
  ORBAT_JOIN_EQUALS,
} OrbatJoin;

typedef struct {
  OrbatTermType type;
  OrbatJoin join;
  gboolean bracketed;
  int number;
  const char *start; /* In the line's text, which outlives it. */
  const char *end;
} OrbatTerm;

/* What words suggest. Several may hold at once. */
typedef enum {
  ORBAT_SENSE_UNIT = 1 << 0,      /* "Sherman" */
  ORBAT_SENSE_BODY = 1 << 1,      /* "Rifle squad", which can be nothing but a unit. */
  ORBAT_SENSE_OPTION = 1 << 2,    /* "LMG" */
  ORBAT_SENSE_WEAPON = 1 << 3,    /* "MMG", which is a team or an option. */
  ORBAT_SENSE_NCO = 1 << 4,       /* "Sergeant" */
  ORBAT_SENSE_GROUP = 1 << 5,     /* "Infantry" */
  ORBAT_SENSE_SLOT = 1 << 6,      /* "Tank" or "Squad 2", which may introduce the real name. */
  ORBAT_SENSE_FORMATION = 1 << 7, /* "Green Company" */
  ORBAT_SENSE_TOTAL = 1 << 8,
  ORBAT_SENSE_SUBTOTAL = 1 << 9,
  ORBAT_SENSE_TALK = 1 << 10, /* "See you on Thursday" */
} OrbatSense;

/* The questions that an entry may leave open. */
typedef enum {
  ORBAT_READ_EACH = 1 << 0,    /* Its price is for each of its count, not for all together. */
  ORBAT_READ_ADDED = 1 << 1,   /* Its options' points come on top of its price. */
  ORBAT_READ_HEADING = 1 << 2, /* Its price is a sum of the units below, and it is none itself. */
} OrbatReadings;

typedef struct {
  int line;
  int depth;     /* Of its indent and bullets. */
  GArray *terms; /* OrbatTerm: all but its name, count and prices. A unit gains its parts'. */
  char *name;    /* Or "". */
  char *type;    /* Its name, unless it has a nickname too. */
  OrbatSense sense;
  gboolean plus; /* It begins with a plus sign. */
  gboolean dice; /* It counts order dice. */
  int count;     /* Or 0. */
  int price;     /* Or ORBAT_NO_PRICE. */
  int extras;    /* The points of its options. */
  gboolean price_bracketed;
  gboolean summed; /* Its price is the result of a sum. */
  OrbatReadings reading;
  OrbatReadings doubts; /* Which of those could as well be otherwise. */
  OrbatLineRole role;
} OrbatEntry;

#define ORBAT_TERM(terms, i) (&g_array_index (terms, OrbatTerm, i))
#define ORBAT_ENTRY(entries, i) (&g_array_index (entries, OrbatEntry, i))

/* typed-words.c */
OrbatSense orbat_words_get_sense (const char *words);
OrbatSense orbat_term_get_sense (const OrbatTerm *self);
char *orbat_term_get_text (const OrbatTerm *self);

/* typed-terms.c: no term that it gives is a bare number. @n_pieces grows by its words and marks.
 * It takes the marks of emphasis out of @text. */
GArray *orbat_terms_split (char *text, int *depth, guint *n_pieces);

/* typed-entries.c */
GArray *orbat_entries_new (void);
void orbat_entries_add_line (GArray *entries, GArray *terms, int line, int depth);
gboolean orbat_entry_has (const OrbatEntry *self, OrbatTermType type);

/* Whether words with this @sense and @price are an option, where a unit stands before them. */
gboolean orbat_sense_is_option (OrbatSense sense, int price);

/* typed-roles.c: gives each entry its role, and each unit what its parts say. */
void orbat_entries_find_roles (GArray *entries);

/* typed-units.c */
OrbatKind orbat_entry_guess_kind (const OrbatEntry *self);

/* Sets the likeliest reading of a unit's count and price, from its kind and men. */
void orbat_entry_weigh (OrbatEntry *self);
int orbat_entry_get_points (const OrbatEntry *self); /* Of all its units; 0 if it is none. */
gboolean orbat_entry_add_units (const OrbatEntry *self, OrbatRoster *roster, GError **error);

/* typed-totals.c: settles doubts by the list's totals, and warns of what they leave open. */
void orbat_entries_settle (GArray *entries, OrbatRoster *roster);
