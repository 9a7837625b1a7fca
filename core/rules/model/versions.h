/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

/* Rules change; the past does not. Each entry of the journal is replayed under the version of the
 * rules that it was made under, which its action's draft carries. */

#define ORBAT_RULES_VERSION 2

/* Every difference between versions: its name, and the first version to have it. A rule asks for
 * one by name, as in `ORBAT_DRAFT_FOLLOWS (draft, KNOWN_NATIONS)`, and keeps its old way for when
 * the answer is no. Nothing else looks at a version's number. */
typedef enum {
  /* A skill that is barred to a nation is barred however the force's nation was written, and an
   * effect says what was understood. In version 1, only the rule set's own spellings counted. */
  ORBAT_SINCE_KNOWN_NATIONS = 2,

  /* The warning of a battle entered twice looks at recent battles. Version 1 looked at all. */
  ORBAT_SINCE_RECENT_DOUBLES = 2,

  /* A unit that joins a force which has mustered is said to be outside that muster. */
  ORBAT_SINCE_NEWCOMERS = 2,

  /* When a week's points change, so do those of its open games that had the old figure. */
  ORBAT_SINCE_GAMES_FOLLOW_WEEK = 2,

  /* A result recorded without the open plan of the same forces is said to leave that open. */
  ORBAT_SINCE_OPEN_PLANS = 2,

  /* Naming a scenario that ships gives the campaign a copy of it, and so its add-ons. */
  ORBAT_SINCE_STOCK_SCENARIOS = 2,
} OrbatRuleChange;
