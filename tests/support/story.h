/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <string.h>

#include "core/rules/actions/apply.h"
#include "core/rules/model/queries.h"

/* Tells the story of a campaign in memory, one action at a time, under the built-in rules.
 *
 * Actions are written as printf formats of JSON members, with ' for " and no outer braces:
 *
 *   story_do (story, "'do': 'promote', 'force': 'Red', 'unit': '%s'", name);
 *
 * A die that the action does not give shows a 6, so that nobody dies; skill dice count up from 1.
 */

#define STORY_TODAY "2027-03-04"

typedef struct {
  OrbatDice dice;
  OrbatCampaign *campaign;
  OrbatOutcome *outcome; /* Of the last action that was accepted or previewed. */
  GError *error;         /* Of the last action that was refused. */
  int entries;
} Story;

Story *story_new (void);
Story *story_new_with_forces (void); /* Red (Germany) and Blue (Great Britain), with no units. */
void story_free (Story *self);

JsonObject *story_action (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Each of these fails the test if the rules decide otherwise. */
void story_apply (Story *self, JsonObject *action);
void story_do (Story *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void story_preview (Story *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void story_refuse (Story *self, OrbatErrorCode code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* The same, for a refusal whose code does not matter but whose message must hold @words. */
void story_refuse_saying (Story *self, const char *words, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

void story_set (Story *self, const char *setting, const char *value);
void story_add_force (Story *self, const char *name, const char *nation);

/* Buys a unit of the default list's @type, with @men, or its base size if that is 0. */
void story_add_unit (Story *self, const char *force, const char *name, const char *type, int men);

/* Red beats Blue, fielding the units whose JSON objects @format gives. Blue fields nobody. */
void story_fight (Story *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Red's @unit fights alone and unharmed, with no deeds, until it has gained @xp. */
void story_earn (Story *self, const char *unit, int xp);

/* These fail the test if there is none. A unit, living or else fallen, is Red's or the next
 * force's to have the name. They are valid until the next action. */
const OrbatForce *story_force (Story *self, const char *name);
const OrbatUnit *story_unit (Story *self, const char *name);
const OrbatBattle *story_last_battle (Story *self);

int story_cost (Story *self, const char *unit);
int story_supply_used (Story *self, const char *force);
const OrbatEffect *story_effect (Story *self, OrbatEffectCode code); /* Or NULL. */
int story_count_dice (Story *self, const char *purpose);

/* @text, with its first @old replaced. It fails the test if there is none. */
char *story_replace (const char *text, const char *old, const char *replacement);

/* Registers test_some_story() as SUITE/some_story. */
#define ADD_TEST(suite, function) story_add_test (suite, #function, function)
void story_add_test (const char *suite, const char *name, GTestFunc function);

/* Sets @text from the variable arguments that follow @format. */
#define FORMAT(text, format)                                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    va_list arguments;                                                                             \
    va_start (arguments, format);                                                                  \
    (text) = g_strdup_vprintf (format, arguments);                                                 \
    va_end (arguments);                                                                            \
  }                                                                                                \
  G_STMT_END

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr ((text), (part)) == NULL)                                                           \
      g_error ("%s: “%s” is not in “%s”", G_STRLOC, (part), (text));                               \
  }                                                                                                \
  G_STMT_END

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Story, story_free)
