/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Whether two names mean one nation: "USA" and "American" do, in any letter case. */
gboolean orbat_same_nation (const char *a, const char *b);

/* What to store for a nation typed in the user's language: the inverse of orbat_translate(). Any
 * other name is given back. */
const char *orbat_nation_to_english (const char *typed);
