/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/actions/draft.h"
#include "core/rules/model/ownership.h"

/* What the map adds to other actions. Private to core/rules. */

/* The region that the action's "region" names, which is settled as the map spells it. */
const OrbatRegion *orbat_draft_read_region (OrbatDraft *draft, GError **error);

/* Takes over @map. */
void orbat_draft_put_map (OrbatDraft *draft, OrbatMap *map);
OrbatRegion *orbat_draft_edit_region (OrbatDraft *draft, const OrbatRegion *region);

/* Records an effect whose subject is @holder. */
void orbat_draft_tell_holder (OrbatDraft *draft, OrbatEffectCode code, OrbatHolder holder,
                              const char *region, const char *other);

/* Warns if @force cannot reach @region. */
void orbat_draft_warn_of_reach (OrbatDraft *draft, const OrbatForce *force,
                                const OrbatRegion *region);

/* Gives a battle, whose sides are read, its region and attacker, and what the region plays. */
gboolean orbat_draft_read_attack (OrbatDraft *draft, OrbatBattle *battle, const OrbatBattle *plan,
                                  GError **error);

/* After the headline: says where the battle is, unless @plan already did, and spends the attacks
 * that its forces declared. */
void orbat_draft_launch_attack (OrbatDraft *draft, const OrbatBattle *battle,
                                const OrbatBattle *plan);

/* Gives the region of a battle that has its result to whoever won it. */
void orbat_draft_move_front (OrbatDraft *draft, const OrbatBattle *battle);

void orbat_draft_pay_income (OrbatDraft *draft);

/* Warns if @holder has regions, and no force that plays to defend them. */
void orbat_draft_warn_of_empty_ground (OrbatDraft *draft, OrbatHolder holder);

/* A map that came before its forces took each owner for an alliance. This gives @force, which has
 * just joined, the regions that were meant for it. */
void orbat_draft_claim_ground (OrbatDraft *draft, const OrbatForce *force);
