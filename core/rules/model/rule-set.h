/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/profile.h"
#include "core/rules/model/settings.h"

/* The figures and words of the campaign rules. Text is English; words/words.h translates it.
 * No string or array is ever NULL. A rule set never changes once its reader has filled it. */

#define ORBAT_MAX_RULE_SET (1 << 20) /* The length of its XML. */
#define ORBAT_FIRST_MISSION 2
#define ORBAT_LAST_MISSION 12

typedef struct {
  const char *name;
  const char *objective;
} OrbatMission;

typedef struct {
  const char *id;
  const char *name;        /* A column heading: one or two words. */
  const char *description; /* What counts as one. */
  int xp;
  int cap;     /* 0: none. */
  guint kinds; /* A bit (1 << kind) for each kind of unit that can earn it. */
} OrbatDeed;

typedef struct {
  const char *id;
  const char *name;
  const char *effect;
  const char *needs_trait;
  int min_damage;
  guint kinds;            /* Bits, as for deeds; 0: any kind. */
  GPtrArray *not_nations; /* Strings: every spelling of the nations that may not take it. */
  int survival_bonus;
} OrbatSkill;

typedef struct {
  const char *id;
  guint kinds;
  const char *skills[6];  /* A skill's id for each face; empty: roll again. */
  const char *effects[6]; /* The skill's effect on this table, where it differs. */
} OrbatSkillTable;

typedef struct {
  GStringChunk
    *texts; /* Owns the strings below, and those of the missions, deeds, skills and tables. */
  const char *name;
  const char *xml; /* The whole source. */
  int settings[ORBAT_N_SETTINGS];
  OrbatMission missions[ORBAT_LAST_MISSION + 1]; /* By 2D6 total. */
  GPtrArray *deeds;                              /* OrbatDeed */
  GPtrArray *skills;                             /* OrbatSkill */
  GPtrArray *tables;                             /* OrbatSkillTable */

  int morale[ORBAT_N_QUALITIES];
  int damage[ORBAT_N_QUALITIES];   /* For men on foot. */
  int survival[ORBAT_N_QUALITIES]; /* Each of these five is "N or more" on one die. */
  int vehicle_survival;
  int crew_keeps_quality;
  int recruit_arrives;
  int recruits_keep_quality;

  int survival_xp;
  int quality_xp;
  int rank_xp;
  GArray *skill_xp; /* int: the price of the first skill, the second, and so on. */
  int requisition_rp;

  /* The step in price that is proposed where a profile has none. */
  int step_per_man;
  int step_percent_on_foot;
  int step_percent_heavy;

  int bye_rp;
  int bye_territory;
  int no_show_rp;
  int no_show_territory;
  int late_supply_per_week;
} OrbatRuleSet;

/* A blank rule set, whose strings are all "" and whose settings are the defaults. */
OrbatRuleSet *orbat_rule_set_new (void);

/* Frees the string in @field, and puts a copy of @text there; "" for NULL. */
void orbat_set_text (char **field, const char *text);

OrbatRuleSet *orbat_rule_set_ref (const OrbatRuleSet *self);
void orbat_rule_set_unref (OrbatRuleSet *self);

/* Each of these gives NULL where there is none. */
const OrbatMission *orbat_rule_set_get_mission (const OrbatRuleSet *self, int total);
const OrbatDeed *orbat_rule_set_find_deed (const OrbatRuleSet *self, const char *id);
const OrbatSkill *orbat_rule_set_find_skill (const OrbatRuleSet *self, const char *id);
const OrbatSkillTable *orbat_rule_set_get_table (const OrbatRuleSet *self, OrbatKind kind);

const char *orbat_rule_set_get_skill_effect (const OrbatRuleSet *self, const char *id,
                                             OrbatKind kind);
gboolean orbat_deed_suits (const OrbatDeed *self, OrbatKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatRuleSet, orbat_rule_set_unref)
