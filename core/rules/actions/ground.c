/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/actions/ground.h"

#include "core/rules/actions/muster.h"
#include "core/rules/season/attacks.h"
#include "core/rules/table/add-ons.h"

#include <glib/gi18n-lib.h>

const OrbatRegion *
orbat_draft_read_region (OrbatDraft *draft, GError **error)
{
  const char *name = orbat_json_get_text (draft->action, "region", "");
  const OrbatRegion *region = orbat_campaign_find_region (draft->campaign, name);

  if (region)
    orbat_draft_settle_text (draft, draft->action, "region", region->name);
  else if (orbat_campaign_has_map (draft->campaign))
    orbat_refuse (error, "region", ORBAT_ERROR_NOT_FOUND, _ ("There is no region called “%s”."),
                  name);
  else
    orbat_refuse (error, "region", ORBAT_ERROR_NOT_FOUND,
                  _ ("There is no region called “%s”: the campaign has no map."), name);
  return region;
}

void
orbat_draft_put_map (OrbatDraft *draft, OrbatMap *map)
{
  orbat_map_unref (draft->campaign->map);
  draft->campaign->map = map;
}

OrbatRegion *
orbat_draft_edit_region (OrbatDraft *draft, const OrbatRegion *region)
{
  int position = region->position;

  orbat_draft_put_map (draft, orbat_map_copy_for_region (draft->campaign->map, position));
  return draft->campaign->map->regions->pdata[position];
}

void
orbat_draft_tell_holder (OrbatDraft *draft, OrbatEffectCode code, OrbatHolder holder,
                         const char *region, const char *other)
{
  orbat_draft_tell (draft, NULL, NULL,
                    (OrbatEffect){ code, holder.force,
                                   .subject = orbat_campaign_name_holder (draft->campaign, holder),
                                   .text = region, .other = other });
}

void
orbat_draft_warn_of_reach (OrbatDraft *draft, const OrbatForce *force, const OrbatRegion *region)
{
  if (orbat_holder_includes (region->owner, force))
    ORBAT_TELL (draft, force, NULL, OWN_GROUND, .text = region->name);
  else if (!orbat_campaign_is_in_reach (draft->campaign, force, region))
    ORBAT_TELL (draft, force, NULL, OUT_OF_REACH, .text = region->name);
}

static const OrbatForce *
get_force (OrbatDraft *draft, const OrbatParty *party)
{
  return orbat_campaign_get_force (draft->campaign, party->force);
}

/* NULL where the side is a guest. */
static const OrbatForce *
get_first_force (OrbatDraft *draft, const OrbatBattle *battle, int side)
{
  for (guint i = 0; i < battle->parties->len; i++)
    if (((const OrbatParty *) battle->parties->pdata[i])->side == side)
      return get_force (draft, battle->parties->pdata[i]);
  return NULL;
}

static gboolean
holds (OrbatDraft *draft, const OrbatBattle *battle, int side, const OrbatRegion *region)
{
  return orbat_campaign_is_on_side (draft->campaign, battle, side, region->owner);
}

static gboolean
is_third_partys (OrbatDraft *draft, const OrbatBattle *battle, const OrbatRegion *region)
{
  return !orbat_holder_is_nobody (region->owner) && !holds (draft, battle, 1, region) &&
         !holds (draft, battle, 2, region);
}

/* The plan's attacker, even if the battle lists its sides the other way round. */
static int
follow_attacker (const OrbatBattle *battle, const OrbatBattle *plan)
{
  for (guint i = 0; plan->attacker && i < plan->parties->len; i++) {
    const OrbatParty *planned = plan->parties->pdata[i];
    const OrbatParty *party = orbat_battle_find_party (battle, planned->force);

    if (party)
      return party->side == planned->side ? plan->attacker : 3 - plan->attacker;
  }
  return plan->attacker;
}

/* A region adds its own to the campaign's, unless it plays none at all. */
static guint
get_add_ons (const OrbatCampaign *campaign, const OrbatRegion *region)
{
  if (g_str_equal (region->add_ons, ORBAT_ADD_ONS_NONE))
    return 0;
  return orbat_add_ons_parse (region->add_ons) | orbat_campaign_get_add_ons (campaign);
}

/* The battle has moved from @left to @region, either of which may be NULL. */
static void
take_terms (OrbatDraft *draft, OrbatBattle *battle, const OrbatRegion *left,
            const OrbatRegion *region)
{
  const OrbatCampaign *campaign = draft->campaign;

  if (!*orbat_json_get_text (draft->action, "scenario", "")) {
    if (region && *region->scenario)
      orbat_set_text (&battle->scenario, region->scenario);
    else if (left && *left->scenario && g_str_equal (left->scenario, battle->scenario))
      orbat_set_text (&battle->scenario,
                      orbat_campaign_get_week (campaign, battle->week)->scenario);
  }

  if (orbat_json_has (draft->action, "add_ons"))
    return;
  if (region && *region->add_ons)
    orbat_battle_set_add_ons (battle, get_add_ons (campaign, region));
  else if (left &&
           get_add_ons (campaign, left) == orbat_campaign_get_battle_add_ons (campaign, battle))
    orbat_set_text (&battle->add_ons, "");
}

gboolean
orbat_draft_read_attack (OrbatDraft *draft, OrbatBattle *battle, const OrbatBattle *plan,
                         GError **error)
{
  const OrbatRegion *planned =
    plan ? orbat_campaign_find_region (draft->campaign, plan->region) : NULL;
  const OrbatRegion *region = orbat_json_has (draft->action, "region") ? NULL : planned;

  if (*orbat_json_get_text (draft->action, "region", "")) {
    region = orbat_draft_read_region (draft, error);
    if (!region)
      return FALSE;
  }

  orbat_set_text (&battle->region, region ? region->name : "");
  battle->attacker = orbat_json_get_int (
    draft->action, "attacker", plan && region == planned ? follow_attacker (battle, plan) : 0);
  if (region && !battle->attacker &&
      holds (draft, battle, 1, region) != holds (draft, battle, 2, region))
    battle->attacker = holds (draft, battle, 1, region) ? 2 : 1;
  if (region != planned)
    take_terms (draft, battle, planned, region);
  return TRUE;
}

/* It is enough that one of a team reaches the region. */
static void
warn_of_attackers (OrbatDraft *draft, const OrbatBattle *battle, const OrbatRegion *region)
{
  const OrbatForce *first = get_first_force (draft, battle, battle->attacker);

  for (guint i = 0; i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];

    if (party->side == battle->attacker &&
        orbat_campaign_is_in_reach (draft->campaign, get_force (draft, party), region))
      return;
  }
  if (first)
    orbat_draft_warn_of_reach (draft, first, region);
}

static void
tell_denial (OrbatDraft *draft, const OrbatBattle *battle, const OrbatForce *force)
{
  const OrbatRegion *target = orbat_campaign_get_target (draft->before, force);
  OrbatDenial denial = orbat_attacks_explain (draft->before, force, battle);

  if (denial)
    ORBAT_TELL (draft, force, NULL, ATTACK_DENIED, .text = target->name, .value = (int) denial,
                .other = orbat_campaign_name_holder (draft->before, target->owner));
}

void
orbat_draft_launch_attack (OrbatDraft *draft, const OrbatBattle *battle, const OrbatBattle *plan)
{
  const OrbatRegion *region = orbat_campaign_find_region (draft->campaign, battle->region);
  g_autofree char *attackers = NULL;

  if (!region || (plan && g_str_equal (plan->region, battle->region) &&
                  follow_attacker (battle, plan) == battle->attacker))
    return;

  if (battle->attacker)
    attackers = orbat_campaign_name_side (draft->campaign, battle, battle->attacker);
  ORBAT_TELL (draft, NULL, NULL, REGION_CONTESTED, .subject = attackers, .text = region->name);
  warn_of_attackers (draft, battle, region);
  if (orbat_battle_is_open (battle) && is_third_partys (draft, battle, region))
    orbat_draft_tell_holder (draft, ORBAT_EFFECT_THIRD_PARTY, region->owner, region->name, NULL);

  /* A result that is entered late is not the game that an attack elsewhere waits for. */
  for (guint i = 0; i < battle->parties->len; i++) {
    OrbatForce *force = orbat_draft_edit_party_force (draft, battle->parties->pdata[i]);

    if (orbat_battle_is_open (battle))
      tell_denial (draft, battle, force);
    if (orbat_battle_is_open (battle) || g_str_equal (force->attack, region->name))
      orbat_set_text (&force->attack, "");
  }
}

void
orbat_draft_move_front (OrbatDraft *draft, const OrbatBattle *battle)
{
  const OrbatRegion *region = orbat_campaign_find_region (draft->campaign, battle->region);
  const OrbatForce *winner = get_first_force (draft, battle, battle->result);

  if (!region)
    return;

  if (is_third_partys (draft, battle, region)) {
    orbat_draft_tell_holder (draft, ORBAT_EFFECT_THIRD_PARTY, region->owner, region->name, NULL);
  } else if (!winner || holds (draft, battle, battle->result, region)) {
    orbat_draft_tell_holder (draft, ORBAT_EFFECT_REGION_KEPT, region->owner, region->name, NULL);
  } else {
    OrbatHolder taker = orbat_campaign_get_holder (draft->campaign, winner);

    orbat_draft_tell_holder (draft, ORBAT_EFFECT_REGION_TAKEN, taker, region->name,
                             orbat_campaign_name_holder (draft->campaign, region->owner));
    orbat_region_capture (orbat_draft_edit_region (draft, region), taker, battle->week, battle->id);
  }
}

static void
pay_force (OrbatDraft *draft, const OrbatForce *force)
{
  g_autoptr (GPtrArray) ground = orbat_campaign_list_ground (draft->campaign, force);
  gboolean pays_rp = ORBAT_USES (draft->campaign, REQUISITIONS);
  int supply = 0, rp = 0, paying = 0;
  OrbatForce *paid;

  for (guint i = 0; i < ground->len; i++) {
    const OrbatRegion *region = ground->pdata[i];

    supply += region->supply;
    rp += region->rp;
    paying += region->supply || (pays_rp && region->rp);
  }
  if (!paying)
    return;

  paid = orbat_draft_edit_force (draft, force);
  ORBAT_TELL (draft, paid, NULL, REGIONS_PAID, .total = paying);
  if (supply)
    orbat_draft_gain_supply (draft, paid, supply);
  if (rp)
    orbat_draft_gain_rp (draft, paid, rp);
}

void
orbat_draft_pay_income (OrbatDraft *draft)
{
  GPtrArray *forces = draft->campaign->forces;

  for (guint i = 0; orbat_campaign_has_map (draft->campaign) && i < forces->len; i++)
    if (!((const OrbatForce *) forces->pdata[i])->retired)
      pay_force (draft, forces->pdata[i]);
}

static gboolean
is_manned (const OrbatCampaign *campaign, OrbatHolder holder)
{
  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    if (!force->retired && orbat_holder_includes (holder, force))
      return TRUE;
  }
  return FALSE;
}

void
orbat_draft_warn_of_empty_ground (OrbatDraft *draft, OrbatHolder holder)
{
  g_autoptr (GPtrArray) held = orbat_campaign_list_held (draft->campaign, holder);

  if (held->len && !orbat_holder_is_nobody (holder) && !is_manned (draft->campaign, holder))
    ORBAT_TELL (draft, NULL, NULL, REGIONS_LEFT, holder.force,
                .subject = orbat_campaign_name_holder (draft->campaign, holder),
                .total = (int) held->len);
}

void
orbat_draft_claim_ground (OrbatDraft *draft, const OrbatForce *force)
{
  OrbatHolder namesake = { 0, force->name };
  OrbatMap *map;
  guint index;

  if (!g_ptr_array_find_with_equal_func (draft->campaign->map->alliances, force->name,
                                         (GEqualFunc) orbat_same_name, &index) ||
      is_manned (draft->campaign, namesake))
    return;

  map = orbat_map_copy (draft->campaign->map);
  g_ptr_array_remove_index (map->alliances, index);
  for (guint i = 0; i < map->regions->len; i++) {
    OrbatRegion *region = map->regions->pdata[i];

    if (!region->captures->len && orbat_holder_equal (region->first, namesake))
      orbat_region_set_first (region, (OrbatHolder){ force->id, "" });
  }
  orbat_draft_put_map (draft, map);
}
