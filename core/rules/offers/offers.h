/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/actions/apply.h"

/* What a force can buy, at what price, and why not. Each offer is found by applying its action, so
 * no rule is written here a second time. Every screen, sheet and form shows these. */

typedef enum {
  ORBAT_OFFER_SUPPLY,
  ORBAT_OFFER_PROMOTION,
  ORBAT_OFFER_RANK,
  ORBAT_OFFER_SKILL,
  ORBAT_OFFER_RECRUITS,
  ORBAT_OFFER_MAN,
  ORBAT_OFFER_OPTION, /* One more of it, by Rearm and Resupply. */
  ORBAT_OFFER_REPAIR,
  ORBAT_OFFER_UNIT,
} OrbatOfferKind;

typedef struct {
  OrbatOfferKind kind;
  OrbatUnit *unit;  /* As it is now; NULL for supply and for a new unit. */
  OrbatUnit *after; /* As it would be if the dice were kind; NULL for supply, or if barred. */
  char *name; /* In English: the rank, chosen skill, option, scar or new unit's type; or "". */

  int xp;
  int rp;
  int points; /* What it adds to the supply used. For Fresh Recruits, the most that it may. */
  int supply; /* What it adds to the supply limit. */
  int
    refilled; /* What a promoted unit will cost once its vacancies are filled; 0 if it has none. */
  int room;   /* For men, how many may be added. */
  gboolean
    estimate; /* The army list has no price, and this is the one that the rule set proposes. */

  JsonObject *action;
  GError *refusal; /* Why it cannot be had now, or NULL. */
  gboolean barred; /* No XP, RP or supply would buy it, so it has no price. */
} OrbatOffer;

/* Each gives a list of OrbatOffer. A force's has supply, then each unit's in the order of the
 * roster, then a new unit of each of @profiles, which may be NULL. What the campaign has switched
 * off is left out, but that orbat_offers_for_supply() gives its one offer, barred. */
GPtrArray *orbat_offers_for_supply (const OrbatCampaign *campaign, const OrbatForce *force);
GPtrArray *orbat_offers_for_unit (const OrbatCampaign *campaign, const OrbatUnit *unit);
GPtrArray *orbat_offers_for_new_units (const OrbatCampaign *campaign, const OrbatForce *force,
                                       GPtrArray *profiles);
GPtrArray *orbat_offers_for_force (const OrbatCampaign *campaign, const OrbatForce *force,
                                   GPtrArray *profiles);

/* A copy of @campaign in which @force lacks for no XP, RP or supply. */
OrbatCampaign *orbat_offers_enrich (const OrbatCampaign *campaign, const OrbatForce *force);

/* Whether @force may have a unit of @profile at all. */
gboolean orbat_offers_check_type (const OrbatForce *force, const OrbatProfile *profile,
                                  GError **error);

/* Whether a new unit could carry what @unit does, as far as @options go, which are some of its
 * profile's own. Limits on a whole force are left out. */
gboolean orbat_offers_check_options (const OrbatUnit *unit, GPtrArray *options, GError **error);

/* How many of @option the unit has. What every man takes counts as one. */
int orbat_unit_count_option (const OrbatUnit *unit, const OrbatOption *option);

/* The one offer of a promotion at a price that was typed. Either may be ORBAT_NO_PRICE. */
GPtrArray *orbat_offers_for_promotion (const OrbatCampaign *campaign, const OrbatUnit *unit,
                                       gboolean in_rank, int price, int man_price);

/* Whether @offer is worth a player's notice: it can be had, or only supply stands in its way. */
gboolean orbat_offer_is_in_reach (const OrbatOffer *offer);

/* Whether the campaign has offers of @kind at all. */
gboolean orbat_campaign_offers (const OrbatCampaign *campaign, OrbatOfferKind kind);

const char *orbat_offer_kind_to_id (OrbatOfferKind kind);

/* A promotion, at the proposed price where the army list has none. */
JsonObject *orbat_offers_build_promotion (const OrbatCampaign *campaign, const OrbatUnit *unit,
                                          gboolean in_rank, gboolean *estimate);

/* One of @option, or one for each man, as a line of equipment. */
OrbatEquipment *orbat_option_to_equipment (const OrbatOption *option, int count);

/* Adds to @equipment the cheapest of whatever a unit of @profile must choose and has not. */
void orbat_equipment_list_complete (GPtrArray *equipment, const OrbatProfile *profile);

/* Every option of @profile that is no group, borrowed. */
GPtrArray *orbat_profile_list_options (const OrbatProfile *profile);
