/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/profile.h"

/* From what players call things (data/lists/names.ini) to the entries and options of any list.
 * Letter case, accents, spaces, punctuation and a plural's s make no difference. */

typedef struct {
  const OrbatProfile *entry; /* The finder's. */
  int rank;
  gboolean sure;  /* Only the first can be. */
  gboolean alike; /* The words that name the first may as well mean this one. */
  gboolean whole; /* The text says nothing else. */
  int score;      /* For ordering only. */
} OrbatFound;

typedef struct OrbatFinder OrbatFinder;

/* Looks among @entries, which are OrbatProfile. @nation, which may be "", settles a name that
 * several nations use. Make one for many lookups. */
OrbatFinder *orbat_finder_new (GPtrArray *entries, const char *nation);
void orbat_finder_free (OrbatFinder *self);

/* What @typed may mean, as OrbatFound, the likeliest first. It may hold other words too. */
GArray *orbat_finder_find (const OrbatFinder *self, const char *typed);

/* The option of @profile that @typed means, as its LMG for "Bren and loader"; or NULL. */
const OrbatOption *orbat_names_find_option (const OrbatProfile *profile, const char *typed);

/* Whether @typed holds a name that players give to any unit. */
gboolean orbat_names_mention_unit (const char *typed);

/* The usual name of the weapon or kit that @typed speaks of, as "SMG" for "NCO with MP40"; or
 * NULL. */
const char *orbat_names_find_weapon (const char *typed);

/* Whether @typed is the name of a weapon or of kit, and nothing else. */
gboolean orbat_names_is_weapon (const char *typed);

/* The other names of @entry, at any rank. The strings are borrowed. */
GPtrArray *orbat_names_list (const OrbatProfile *entry);

/* For a search as it is typed: 2 if @search is surely another name for @entry, 1 if it may be or
 * is the start of one, and otherwise 0. */
int orbat_names_rate (const OrbatProfile *entry, const char *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatFinder, orbat_finder_free)
