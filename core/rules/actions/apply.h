/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/base/error.h"
#include "core/rules/model/action.h"
#include "core/rules/model/campaign.h"
#include "core/rules/model/effect.h"
#include "core/rules/model/versions.h"

/* Checks an action's keys and their types, but no rule. */
gboolean orbat_action_check (JsonObject *action, GError **error);

/* A copy of a complete action with the dice of @bag written into it. */
JsonObject *orbat_action_with_dice (JsonObject *action, GArray *bag);

/* What the rules need from outside, since they read no files. */
typedef struct {
  OrbatRuleSet *(*read_rule_set) (const char *xml, GError **error);
  OrbatProfile *(*find_profile) (const char *list, const char *type, GError **error);
  GPtrArray *(*get_scenarios) (void); /* The OrbatScenario that ship, borrowed. */
} OrbatLibrary;

/* What was read from an action that never changes, kept for when it is replayed again. */
typedef struct {
  OrbatProfile *profile;
  OrbatRuleSet *rules;
} OrbatMemo;

typedef struct {
  const OrbatLibrary *library;
  OrbatDice *dice;
  const char *today; /* The date of a battle that gives none; may be NULL. */
  int entry;         /* The history entry that the action is. */
  int first_id;      /* No new id is lower than this. */
  int version;       /* Of the rules. With 0, the action's "version" decides, or else today's. */
  gboolean replay;   /* The action is checked and complete, and is not copied. */
  OrbatMemo *memo;   /* Or NULL. */

  /* For a run of actions, each applied to the outcome of the last: the campaign that it began with.
   * That stays as it is, but each outcome spoils the one before, whose lists of battles and of the
   * fallen it changes in place. Copying those for every action would make a long run quadratic. */
  const OrbatCampaign *run_start;
} OrbatContext;

typedef struct {
  OrbatCampaign *campaign;
  JsonObject *action; /* Complete: names resolved, ids and profiles filled in, and no dice. */
  GPtrArray *effects; /* OrbatEffect */
  GArray *dice;       /* OrbatDie: every die used. */
  GArray *typed;      /* OrbatDie: those that the action brought, used or not. */
  int version;        /* Of the rules that it followed. */
  gboolean undecided; /* Some die was left undecided, and taken to be harmless. */
} OrbatOutcome;

/* The one way to change a campaign. Neither @campaign nor @action is touched. */
OrbatOutcome *orbat_apply (const OrbatCampaign *campaign, JsonObject *action,
                           const OrbatContext *context, GError **error);
void orbat_outcome_free (OrbatOutcome *self);

/* The unit that an add-unit, edit-unit, add-men or rearm action would leave, whatever it costs in
 * supply or RP: for showing a price while the organiser is still choosing. */
OrbatUnit *orbat_quote_unit (const OrbatCampaign *campaign, JsonObject *action,
                             const OrbatLibrary *library, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatOutcome, orbat_outcome_free)
