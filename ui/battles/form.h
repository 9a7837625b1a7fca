/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/campaign.h"

/* What has been typed about a battle, apart from any widget. It converts to and from actions, and
 * checks no rule. Replace a string with orbat_set_text(); none is NULL. */

#define ORBAT_FORM_NO_WINNER (-1)
#define ORBAT_FORM_UNREADABLE (-1) /* A count whose text is not a number. */

typedef struct {
  int unit;
  gboolean fought; /* Or, in a plan, is mustered. */
  int lost;
  int leader_lost;   /* 0 or 1. */
  GHashTable *deeds; /* Counts by id. */
  int donor;         /* A unit's id, or 0 to leave it to the rules. */
  char *survival_dice;
  char *crew_dice;
} OrbatFormUnit;

typedef struct {
  int force; /* 0 until it is chosen. */
  int side;
  int mission; /* A total, or 0. */
  char *mission_dice;
  gboolean mission_done;
  GPtrArray *units; /* OrbatFormUnit, borrowed: the force's units in the order of its sheet. */
} OrbatFormParty;

typedef struct {
  int plan;   /* Or 0. */
  char *date; /* "" for today. */
  int points;
  char *scenario;
  int winner;
  char *territory_dice;
  GPtrArray *parties; /* OrbatFormParty */
  GHashTable *units;  /* OrbatFormUnit by id. They outlast a change of force. */
} OrbatForm;

/* A form for a new battle, with this week's terms and one party on each side. */
OrbatForm *orbat_form_new (const OrbatCampaign *campaign);
OrbatForm *orbat_form_new_for_plan (const OrbatCampaign *campaign, const OrbatBattle *plan);

/* From a checked `battle` action, whose forces and units must be in @campaign. */
OrbatForm *orbat_form_new_for_action (const OrbatCampaign *campaign, JsonObject *action);
void orbat_form_free (OrbatForm *self);

OrbatFormParty *orbat_form_add_party (OrbatForm *self, int side);

/* Lists the units of @force, which may be NULL. Those new to the form start ticked if they can
 * fight. */
void orbat_form_set_force (OrbatForm *self, OrbatFormParty *party, const OrbatForce *force);
gboolean orbat_form_has_forces (const OrbatForm *self); /* Every party has one. */

int orbat_form_unit_get_deed (const OrbatFormUnit *self, const char *id);
void orbat_form_unit_set_deed (OrbatFormUnit *self, const char *id, int count);

/* The `battle` action; until a winner is chosen it is a draw. */
JsonObject *orbat_form_to_battle (const OrbatForm *self);

/* The `plan-battle` action or, where the form has a plan, `replan-battle`. */
JsonObject *orbat_form_to_plan (const OrbatForm *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatForm, orbat_form_free)
