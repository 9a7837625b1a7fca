/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* The usual English name of the nation that @typed means, as "United States" for "US Army",
 * "Americans" or "USMC"; "" if it names none that Orbat knows. It is the same in every language. */
const char *orbat_nation_resolve (const char *typed);

/* Whether two names mean one nation: "USA" and "American" do, in any letter case. */
gboolean orbat_same_nation (const char *a, const char *b);

/* What to store for a nation typed in the user's language: the inverse of orbat_translate(). Any
 * other name is given back. */
const char *orbat_nation_to_english (const char *typed);
