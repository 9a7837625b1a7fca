/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/form/pairing-actions.h"

#include <glib/gi18n-lib.h>

#include "core/rules/form/form.h"
#include "core/rules/model/round.h"

static const OrbatBattle *
find_postponed (const OrbatCampaign *campaign, OrbatPair pair)
{
  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];
    const OrbatParty *first = orbat_battle_find_party (battle, pair.first);
    const OrbatParty *second = orbat_battle_find_party (battle, pair.second);

    if (battle->state == ORBAT_BATTLE_POSTPONED && battle->parties->len == 2 && first && second &&
        first->side != second->side)
      return battle;
  }
  return NULL;
}

static JsonObject *
build_game (const OrbatCampaign *campaign, OrbatPair pair)
{
  const OrbatBattle *postponed = find_postponed (campaign, pair);
  JsonObject *action;

  if (postponed)
    return orbat_plan_to_resumption (campaign, postponed);

  action = orbat_action_new ("plan-battle", 0, 0);
  orbat_action_add_party (action, pair.first, 0, NULL);
  orbat_action_add_party (action, pair.second, 0, NULL);
  return action;
}

void
orbat_pairings_append_actions (const OrbatCampaign *campaign, GArray *pairs, GPtrArray *actions)
{
  for (guint i = 0; i < pairs->len; i++) {
    OrbatPair pair = g_array_index (pairs, OrbatPair, i);

    g_ptr_array_add (actions, pair.second ? build_game (campaign, pair)
                                          : orbat_action_new ("bye", pair.first, 0));
  }
}

GPtrArray *
orbat_pairings_expand (const OrbatCampaign *campaign, JsonObject *action, GError **error)
{
  static const OrbatKey keys[] = { { "do", ORBAT_KEY_ANY }, { NULL } };
  g_autoptr (GArray) pairs = NULL;
  GPtrArray *actions;

  if (!orbat_json_check (action, keys, error))
    return NULL;

  pairs = orbat_campaign_propose_pairings (campaign);
  if (!pairs->len) {
    orbat_fail (error, ORBAT_ERROR_REFUSED,
                orbat_round_text (campaign, _ ("No force is waiting for a game in week %d.")),
                campaign->week);
    return NULL;
  }
  actions = orbat_action_list_new ();
  orbat_pairings_append_actions (campaign, pairs, actions);
  return actions;
}
