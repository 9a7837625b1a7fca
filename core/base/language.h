/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* What Orbat stores is English, whatever the user's language, and is translated when shown. */

/* Adopts the user's locale. ORBAT_LOCALE_DIR overrides the folder of @installed translations. */
void orbat_language_init (const char *installed);

/* From now on, words, dates and numbers are the same for every user, as scripts need. */
void orbat_language_drop (void);

/* A name or sentence from a rule set or army list, or a nation, translated if Orbat ships it. */
const char *orbat_translate (const char *text);
