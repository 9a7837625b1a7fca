/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* The settings that switch a part of the rules off, and the words that must then be gone. */

typedef struct {
  const char *setting;
  const char *words; /* A pattern for how they start. */
} Switch;

static const Switch switches[] = {
  { "missions", "mission" },
  { "casualties", "casualties:|vacanc|scars?\\b|died|wiped out|roll of honour|fresh "
                  "recruits|survival and|repair" },
  { "experience", "XP\\b|experience|skill|promot|deed" },
  { "requisitions", "RP\\b|requisition|increase supply|fresh recruits" },
};

static inline gboolean
switch_is_mentioned (const Switch *self, const char *text)
{
  g_autofree char *pattern = g_strdup_printf ("\\b(%s)", self->words);

  return g_regex_match_simple (pattern, text, G_REGEX_CASELESS, 0);
}

static inline void
switch_assert_unmentioned (const Switch *self, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", 0);

  for (GStrv line = lines; *line; line++) {
    if (switch_is_mentioned (self, *line)) {
      g_printerr ("With %s off: %s\n", self->setting, *line);
      g_test_fail ();
    }
  }
}
