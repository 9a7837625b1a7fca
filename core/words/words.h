/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/base/language.h"
#include "core/rules/model/effect.h"
#include "core/rules/model/queries.h"
#include "core/rules/model/round.h"

/* The campaign in the user's language. All of it is plain text, never markup. */

const char *orbat_quality_get_name (OrbatQuality quality);
const char *orbat_kind_get_name (OrbatKind kind);    /* "Squad" */
const char *orbat_kind_get_heading (OrbatKind kind); /* "Squads" */

const char *orbat_setting_get_title (OrbatSetting setting);
const char *orbat_setting_get_help (OrbatSetting setting);
char *orbat_setting_describe_value (OrbatSetting setting, int value);

const char *orbat_field_get_name (const char *key); /* "supply" gives "Supply limit". */
char *orbat_date_describe (const char *date);       /* From YYYY-MM-DD; "" for "". */
char *orbat_cost_line_describe (const OrbatCostLine *line, const OrbatUnit *unit);
char *orbat_equipment_describe (const OrbatUnit *unit); /* "LMG, 2 × SMG" */
char *orbat_unit_describe (const OrbatUnit *unit);      /* "Regular · Rifle squad" */
char *orbat_unit_describe_men (const OrbatUnit *unit); /* "7 men, 3 vacancies"; "" for a vehicle. */
/* "Wiped out in week 3" */
char *orbat_unit_describe_fate (const OrbatCampaign *campaign, const OrbatUnit *unit);
const char *orbat_skill_get_name (const OrbatRuleSet *rules, const char *id);
char *orbat_force_describe_record (const OrbatForce *force); /* "2 won, 0 drawn, 1 lost" */
char *orbat_attention_describe (const OrbatAttention *attention);

/* "A beat B" or "A drew with B". */
char *orbat_result_describe (const char *first, const char *second, int result);

/* "A v B" for a plan, "A beat B" once fought, and so on. */
char *orbat_battle_describe (const OrbatCampaign *campaign, const OrbatBattle *battle);

/* One sentence, without the effect's dice. */
char *orbat_effect_describe (const OrbatEffect *effect);

/* "rolled 6 2 1, needing 5+" or "typed 4"; "" with no dice. */
char *orbat_effect_describe_dice (const OrbatEffect *effect);

/* For a line of the RP ledger, which is an ORBAT_EFFECT_RP_CHANGED: what it was for. */
const char *orbat_effect_describe_rp_cause (const OrbatEffect *effect);

char *orbat_supply_describe (int used, int limit);

/* "Week 2: beat Blue" */
char *orbat_battle_describe_for (const OrbatCampaign *campaign, const OrbatBattle *battle,
                                 int side);

/* Adds @name to a list such as "LMG, SMG", unless it is empty. */
void orbat_names_add (GString *names, const char *name);

/* Adds @part to a line such as "Week 2 · 500 points", unless it is NULL or empty. */
void orbat_facts_add (GString *facts, const char *part);
void orbat_facts_take (GString *facts, char *part);

/* @text without what cannot be drawn. */
char *orbat_dup_printable (const char *text, gboolean keep_lines);
