/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* The code in a player's report, which data/site/report.js writes and docs/data-formats.md
 * describes: pairs of a tag and a number. A pair whose number is 0 is left out. */

typedef enum {
  ORBAT_TAG_CAMPAIGN, /* The mark of its name. */
  ORBAT_TAG_DEEDS,    /* The mark of the rule set's deeds. */
  ORBAT_TAG_BATTLE,
  ORBAT_TAG_AUTHOR, /* A force; none if the report speaks for all. */
  ORBAT_TAG_WINNER, /* A side; none for a draw. */

  ORBAT_TAG_SIDE,  /* Starts a party, which the next five describe. */
  ORBAT_TAG_FORCE, /* None for a guest. */
  ORBAT_TAG_NAME,  /* The mark of the force's name. */
  ORBAT_TAG_TOLD,  /* The report speaks for this party. */
  ORBAT_TAG_MISSION,
  ORBAT_TAG_MISSION_DONE,

  ORBAT_TAG_UNIT,  /* Starts one of the party's units that fought, which the rest describe. */
  ORBAT_TAG_STATE, /* The mark of the unit as the form showed it. */
  ORBAT_TAG_LOST,
  ORBAT_TAG_LEADER_LOST,
  ORBAT_TAG_FIRST_DEED, /* The others follow, in the rule set's order. */

  /* A 1.0 site writes none of these. */
  ORBAT_TAG_DONOR = 40,       /* The squad that refills the unit's crew. */
  ORBAT_TAG_DATE,             /* Of the battle, in days since 1 January 1970. */
  ORBAT_TAG_PHONE,            /* A random number that the browser keeps with the form. */
  ORBAT_TAG_REVISION,         /* How many times the form has been changed there. */
  ORBAT_TAG_WORDS_LENGTH,     /* How many ASCII letters and digits the words above the code have. */
  ORBAT_TAG_WORDS,            /* The mark of those, in capitals. */
  ORBAT_TAG_WORDS_START,      /* The mark of the first ORBAT_WORDS_START_LENGTH of them. */
  ORBAT_TAG_POINTS_DESTROYED, /* By the party, plus 1 so that 0 can be given. */
  ORBAT_TAG_STORY, /* The bytes in the party's account, which follow at five bits to a digit. */
} OrbatReportTag;

#define ORBAT_WORDS_START_LENGTH 12
#define ORBAT_REPORT_MAX_STORY 2000 /* Characters that the form takes. */
#define ORBAT_REPORT_MAX_DEEDS 20   /* As many as a rule set may have. */

/* Marks are short hashes, never 0, that tell whether the form was made from the same thing. */
int orbat_mark_name (const char *name);
int orbat_mark_deeds (const OrbatRuleSet *rules);
int orbat_mark_unit (const OrbatUnit *unit);
int orbat_mark_words (const char *letters, gsize length);

/* FNV-1a, which the form's script also uses for the check that ends a code. */
guint32 orbat_report_hash (const char *text, gsize length);
