/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/actions/draft.h"

/* Everything that follows a battle, in the rules' order. Private to core/rules.
 * @donors maps a unit's id to the id of the squad that its player named to refill its crew. */
void orbat_draft_settle_battle (OrbatDraft *draft, OrbatBattle *battle, const OrbatBattle *plan,
                                GHashTable *donors);
