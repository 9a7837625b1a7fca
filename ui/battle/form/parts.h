/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/form/form.h"
#include "ui/session/session.h"

/* Small pieces that the battle screens share. All text is plain. */

char *orbat_describe_terms (const OrbatCampaign *campaign, const OrbatBattle *battle,
                            gboolean with_week);
char *orbat_describe_muster (int points, int agreed, int order_dice);
char *orbat_describe_mission (const OrbatRuleSet *rules, int total); /* "7 · Name" */
const char *orbat_describe_waiting (void);

GtkWidget *orbat_outcome_tag_new (const OrbatBattle *battle, int side); /* "Victory" */

/* A force's badge and name, over @detail. */
GtkWidget *orbat_force_heading_new (const OrbatForce *force, const char *detail);

/* The same for a guest, alone and as a card. */
GtkWidget *orbat_guest_badge_new (int size);
GtkWidget *orbat_guest_heading_new (const char *name, const char *detail);
GtkWidget *orbat_guest_card_new (const char *name, const char *detail);

/* Whether every force in @plan has a muster. Pairing makes plans with none. */
gboolean orbat_plan_is_mustered (const OrbatBattle *plan);

/* Whether any force in @plan has a roster to muster from. */
gboolean orbat_plan_has_rosters (const OrbatBattle *plan, const OrbatCampaign *campaign);

/* A unit's symbol and name, over @detail; @label, which may be NULL, gets the detail's label. */
GtkWidget *orbat_unit_heading_new (const OrbatUnit *unit, const OrbatForce *force,
                                   const char *detail, GtkLabel **label);

/* A dice entry that shows @dice. Emptied, it shows any that fell, since those still stand. */
GtkWidget *orbat_form_dice_entry_new (const OrbatFormDice *dice, const char *name, int count);

/* The first effect with @code that is about @force and @unit. @effects may be NULL. */
const OrbatEffect *orbat_effects_find (GPtrArray *effects, OrbatEffectCode code, int force,
                                       int unit);

/* The sides' badges, over the battle in words and its terms. */
GtkWidget *orbat_banner_new (const OrbatCampaign *campaign, const OrbatBattle *battle);
