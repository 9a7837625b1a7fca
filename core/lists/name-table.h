/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* data/lists/names.ini, read once. Private to names.c. */

typedef enum {
  ORBAT_ALIAS_PERHAPS,  /* It may mean something else. */
  ORBAT_ALIAS_GENERAL,  /* Such as "infantry": it gives way to a specific one. */
  ORBAT_ALIAS_SPECIFIC, /* Such as "Fallschirmjäger". */
} OrbatAliasStrength;

/* A type of unit, a rank or a weapon. */
typedef struct {
  const char *title;
  gboolean weapon;
  GPtrArray *names; /* OrbatAlias */
} OrbatMeaning;

typedef struct {
  const char *text;
  const char *joined; /* As orbat_name_join() gives it. */
  const char *nation; /* Or "". */
  OrbatAliasStrength strength;
  const OrbatMeaning *meaning;
} OrbatAlias;

/* A name that some words hold, from @start up to @end. */
typedef struct {
  const OrbatAlias *name;
  guint start, end;
  gboolean inside; /* It is part of a longer one, as "Sherman" is of "Sherman Firefly". */
} OrbatMention;

/* The words of @text in their usual spelling, with letters and digits parted: "Pz.IV H" gives
 * "panzer", "4" and "h". */
GPtrArray *orbat_name_split (const char *text);

/* The words from @start up to @end run together, by which names are compared. */
char *orbat_name_join (GPtrArray *words, guint start, guint end);

/* Every OrbatMention in @words, of weapons or else of units. */
GArray *orbat_name_table_scan (GPtrArray *words, gboolean weapons);

/* @words with each that is one slip from a word of some name put right; NULL if none is. */
GPtrArray *orbat_name_table_respell (GPtrArray *words);
