/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/actions/draft.h"

/* What planning a battle and recording one share. Private to core/rules. */

extern const OrbatKey orbat_borrowed_keys[];
extern const OrbatKey orbat_arrival_keys[];

/* clang-format off */
#define ORBAT_BATTLE_KEYS \
  ORBAT_DO_KEY, ORBAT_POINTS_KEY ("points"), ORBAT_NAME_KEY ("scenario", FALSE), \
  { "date", ORBAT_KEY_DATE }, { "week", ORBAT_KEY_NUMBER, FALSE, 1, ORBAT_MAX_WEEKS }, \
  { "add_ons", ORBAT_KEY_TEXTS }, ORBAT_NAME_KEY ("region", FALSE), \
  { "attacker", ORBAT_KEY_NUMBER, FALSE, 0, 2 }
#define ORBAT_PARTY_KEYS \
  { "force", ORBAT_KEY_REFERENCE }, ORBAT_NAME_KEY ("guest", FALSE), \
  { "side", ORBAT_KEY_NUMBER, FALSE, 1, 2 }, \
  { "mission", ORBAT_KEY_NUMBER, FALSE, ORBAT_FIRST_MISSION, ORBAT_LAST_MISSION }, \
  ORBAT_LINE_UP_KEYS
#define ORBAT_LINE_UP_KEYS \
  { "platoons", ORBAT_KEY_TEXTS }, { "arrivals", ORBAT_KEY_OBJECTS, .keys = orbat_arrival_keys }, \
  { "borrowed", ORBAT_KEY_OBJECTS, .keys = orbat_borrowed_keys }
/* clang-format on */

/* The open battle that the action's "plan" names. */
const OrbatBattle *orbat_draft_read_plan (OrbatDraft *draft, GError **error);

/* A new battle with the action's id, week, date, points and scenario, or else those of @plan. */
OrbatBattle *orbat_draft_new_battle (OrbatDraft *draft, const OrbatBattle *plan, GError **error);

/* Reads the action's "forces" into @battle. The objects that became parties are added to
 * @sources, in the parties' order. */
gboolean orbat_draft_read_sides (OrbatDraft *draft, OrbatBattle *battle, const OrbatBattle *plan,
                                 GPtrArray *sources, GError **error);

OrbatForce *orbat_draft_edit_party_force (OrbatDraft *draft, const OrbatParty *party);
OrbatUnit *orbat_draft_muster_unit (OrbatDraft *draft, OrbatParty *party, JsonNode *reference,
                                    GError **error);

/* Reads a party's platoons, loans and arrivals. Each that is not given stays as it was @planned. */
gboolean orbat_draft_read_line_up (OrbatDraft *draft, OrbatParty *party, JsonObject *source,
                                   const OrbatParty *planned, GError **error);

void orbat_draft_warn_of_muster (OrbatDraft *draft, const OrbatBattle *battle,
                                 const OrbatParty *party);
void orbat_draft_warn_of_limits (OrbatDraft *draft, const OrbatBattle *battle,
                                 const OrbatParty *party, int max_points, const OrbatWeek *week);

/* Empties the muster that the party's force keeps, now that it has a game. */
void orbat_draft_drop_kept_muster (OrbatDraft *draft, const OrbatParty *party);

/* A muster that a force chose for itself is kept for its next game. */
void orbat_draft_cancel_plan (OrbatDraft *draft, const OrbatBattle *plan);

void orbat_draft_tell_battle (OrbatDraft *draft, const OrbatBattle *battle, OrbatEffectCode code);
