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
} OrbatReportTag;

#define ORBAT_REPORT_MAX_DEEDS 20 /* As many as a rule set may have. */

/* Marks are short hashes, never 0, that tell whether the form was made from the same thing. */
int orbat_mark_name (const char *name);
int orbat_mark_deeds (const OrbatRuleSet *rules);
int orbat_mark_unit (const OrbatUnit *unit);

/* FNV-1a, which the form's script also uses for the check that ends a code. */
guint32 orbat_report_hash (const char *text, gsize length);
