/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/effect.h"
#include "core/rules/model/standings.h"

/* What screens and sheets ask of the rules. Whether an action is allowed, and what it would do, is
 * found by previewing it instead. */

/* Whether the campaign is played with MISSIONS, CASUALTIES, EXPERIENCE or REQUISITIONS. What a
 * force had of one that is switched off is kept, unseen and unused, until it is switched on. */
#define ORBAT_USES(campaign, name) orbat_settings_use ((campaign)->settings, ORBAT_SETTING_##name)

/* Refuses, naming @setting, what has no meaning while that is switched off. */
gboolean orbat_campaign_require (const OrbatCampaign *self, OrbatSetting setting, GError **error);

/* The unit as screens and sheets show it: without the XP, skills, scars and vacancies that the
 * campaign has switched off. */
OrbatUnit *orbat_campaign_dup_shown_unit (const OrbatCampaign *self, const OrbatUnit *unit);

/* FALSE for an effect of something that has since been switched off. Only the history tells it. */
gboolean orbat_campaign_shows_effect (const OrbatCampaign *self, const OrbatEffect *effect);

/* The party's mission, or NULL if it has none or missions are off. */
const OrbatMission *orbat_campaign_get_mission (const OrbatCampaign *self, const OrbatParty *party);

/* FALSE in a plain league, where nothing carries over from a battle and a roster is optional. */
gboolean orbat_campaign_needs_rosters (const OrbatCampaign *self);

/* Whether only Fresh Recruits fills a dead man's place. Otherwise any man who is bought does. */
gboolean orbat_campaign_reserves_vacancies (const OrbatCampaign *self);

/* Whether edit-unit may rebuild the unit. */
gboolean orbat_campaign_may_edit_unit (const OrbatCampaign *self, const OrbatUnit *unit);

/* Whether a new unit may start at @quality, and the quality that it starts at unless told. */
gboolean orbat_campaign_may_start_at (const OrbatCampaign *self, const OrbatProfile *profile,
                                      int rank, OrbatQuality quality);
OrbatQuality orbat_campaign_get_start_quality (const OrbatCampaign *self,
                                               const OrbatProfile *profile, int rank);

/* How many more men the unit may buy. */
int orbat_campaign_get_room_for_men (const OrbatCampaign *self, const OrbatUnit *unit);

/* How many Increase Supply Limit requisitions make up @shortfall; 0 if none ever would. */
int orbat_campaign_count_supply_steps (const OrbatCampaign *self, int shortfall);
int orbat_campaign_price_supply (const OrbatCampaign *self, int shortfall); /* In RP. */

/* The XP that the unit's next skill costs, or -1 if it can have no more. */
int orbat_campaign_get_skill_price (const OrbatCampaign *self, const OrbatUnit *unit);

/* The skills that the unit may still take, as borrowed OrbatSkill in the order of its table. */
GPtrArray *orbat_campaign_list_open_skills (const OrbatCampaign *self, const OrbatUnit *unit);

/* The same for an entry of any version: see ORBAT_SINCE_KNOWN_NATIONS. */
GPtrArray *orbat_campaign_list_skills_for (const OrbatCampaign *self, const OrbatUnit *unit,
                                           gboolean by_known_nation);

typedef enum {
  ORBAT_PURCHASE_QUALITY = 1 << 0,
  ORBAT_PURCHASE_RANK = 1 << 1,
  ORBAT_PURCHASE_SKILL = 1 << 2,
} OrbatPurchases;

/* What the unit has left to buy with XP, and which of those it has the XP for. */
OrbatPurchases orbat_campaign_get_open_purchases (const OrbatCampaign *self, const OrbatUnit *unit);
OrbatPurchases orbat_campaign_get_purchases (const OrbatCampaign *self, const OrbatUnit *unit);

/* Proposes what a promotion lacks. Either is ORBAT_NO_PRICE where the profile needs none. */
void orbat_campaign_propose_price (const OrbatCampaign *self, const OrbatUnit *unit,
                                   OrbatPurchases purchase, int *price, int *man_price);

/* A muster's points and order dice: as fought, or for a plan as its units stand today.
 * @battle is NULL for a muster that is kept. */
int orbat_campaign_get_muster_points (const OrbatCampaign *self, const OrbatBattle *battle,
                                      const OrbatParty *party);
int orbat_party_count_order_dice (const OrbatParty *self);

/* The force's first planned game of this week, or else of any; NULL if it has none. A postponed
 * game is not next until it is taken up again. */
const OrbatBattle *orbat_campaign_get_next_game (const OrbatCampaign *self, int force);

/* Its side of that game, or else the muster that it keeps. */
const OrbatParty *orbat_campaign_get_next_party (const OrbatCampaign *self,
                                                 const OrbatForce *force);

/* What a survival die must show for one of the unit's models. */
int orbat_campaign_get_survival_need (const OrbatCampaign *self, const OrbatUnit *unit);

/* The most pressing come first. */
typedef enum {
  ORBAT_ATTENTION_NO_UNITS,
  ORBAT_ATTENTION_NO_OFFICER,
  ORBAT_ATTENTION_OVER_SUPPLY,
  ORBAT_ATTENTION_NOT_MUSTERED, /* The unit joined after its force mustered. */
  ORBAT_ATTENTION_XP_TO_SPEND,
  ORBAT_ATTENTION_WAITING,
  ORBAT_ATTENTION_SHORT,
  ORBAT_ATTENTION_RP_AT_CAP,
  ORBAT_N_ATTENTION_KINDS
} OrbatAttentionKind;

/* All that needs looking at in one force. */
typedef struct {
  OrbatAttentionKind kind; /* The most pressing. */
  const OrbatForce *force;
  const OrbatUnit *unit;               /* If it concerns just one of its units; or NULL. */
  int counts[ORBAT_N_ATTENTION_KINDS]; /* How many units have each; 1 if the force itself does. */
  const OrbatUnit *examples[ORBAT_N_ATTENTION_KINDS]; /* One of those units, or NULL. */
} OrbatAttention;

/* What the organiser should look at: one OrbatAttention for each force that has anything. */
GArray *orbat_campaign_list_attention (const OrbatCampaign *self);

/* A name such as "Rifle squad 2" that no unit of the force has had. */
char *orbat_force_number_unit (const OrbatForce *self, const char *type);
